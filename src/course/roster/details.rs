//! The columns of a roster that say who a student is. A gradebook needs them back.

use super::columns::Columns;
use super::headings::{Identity, identifies, identity};
use crate::course::table::{self, Row, folded, is_column_of};

/// Canvas wants these back too, although they tell nobody apart.
const ALSO_KEPT: [&str; 3] = ["section", "integrationid", "rootaccount"];

/// One kept cell of a student's row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Detail {
    pub heading: String,
    pub text: String,
}

impl Detail {
    /// Whether it is an ID, a username or an address.
    pub(crate) fn is_identifier(&self) -> bool {
        identity(&self.heading) == Some(Identity::Identifier) || self.text.contains('@')
    }
}

/// Each column to keep, with its heading. Marks and other records are left behind.
pub(super) fn kept(heading: Option<&Row>, rows: &[Row], columns: &Columns) -> Vec<(usize, String)> {
    let width = table::width(heading, rows);
    let mut kept: Vec<(usize, String)> = Vec::new();
    for column in 0..width {
        let own = heading.map_or("", |heading| heading.cell(column));
        let holds_addresses = is_column_of(rows, column, |cell| cell.contains('@'));
        let is_wanted = identifies(own)
            || ALSO_KEPT.contains(&folded(own, "").as_str())
            || columns.id == Some(column) && !own.is_empty();
        let name = if own.is_empty() { "Email" } else { own };
        if (is_wanted || holds_addresses) && kept.iter().all(|(_, earlier)| earlier != name) {
            kept.push((column, name.into()));
        }
    }
    kept
}

pub(super) fn of(row: &Row, kept: &[(usize, String)]) -> Vec<Detail> {
    let detail = |(column, heading): &(usize, String)| Detail {
        heading: heading.clone(),
        text: row.cell(*column).into(),
    };
    kept.iter().map(detail).collect()
}
