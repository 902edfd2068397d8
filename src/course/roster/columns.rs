//! Which columns hold a student's name and ID.

use std::collections::HashSet;

use super::headings::{self, Heading, Role};
use super::options::Options;
use crate::course::table::{
    self, Row, column_called, counts_rows, folded, is_column_of, is_like_an_id,
};
use crate::input::{InputError, quote, refuse};

#[derive(Debug, Default)]
pub(super) struct Columns {
    pub name: Vec<usize>,
    /// What stands between the parts of a name.
    joint: &'static str,
    /// The ID that a student's tree is drawn from.
    pub id: Option<usize>,
    /// An ID that is only shown, because format version 1 draws these students' trees from their names.
    pub shown_id: Option<usize>,
    /// Addresses and usernames, which tell namesakes apart.
    pub contacts: Vec<usize>,
    pub membership: Option<usize>,
    /// Zero where there is no heading.
    pub heading_width: usize,
    pub is_from_a_course_system: bool,
    pub description: String,
}

impl Columns {
    pub(super) fn name_of(&self, row: &Row) -> String {
        let parts =
            self.name.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(self.joint)
    }

    /// Every column that tells one student from another, the best first.
    pub(super) fn identifying(&self) -> impl Iterator<Item = usize> {
        self.id.into_iter().chain(self.shown_id).chain(self.contacts.iter().copied())
    }
}

pub(super) fn choose(
    heading: Option<&Row>,
    rows: &[Row],
    separator: u8,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<Columns, InputError> {
    let width = table::width(heading, rows);
    let known = heading.filter(|row| row.filled().any(|(_, cell)| headings::identifies(cell)));
    let mut columns = match known {
        // In a list of one column, a comma is part of the name.
        Some(heading) if heading.cells.len() == 1 => {
            Columns { name: (0..width).collect(), joint: ", ", ..Columns::default() }
        }
        Some(heading) => Headed { heading, rows, options }.columns(width)?,
        None => by_content(rows, width, separator),
    };
    columns.heading_width = heading.map_or(0, |heading| heading.cells.len());
    if let Some(given) = &options.id_column {
        let is_none = given.eq_ignore_ascii_case("none");
        columns.id = if is_none {
            None
        } else {
            Some(column_called(given, heading, width).map_err(|error| error.at("--id-column"))?)
        };
        columns.shown_id = None;
        columns.name.retain(|&column| Some(column) != columns.id);
    }
    if !options.name_columns.is_empty() {
        let each = options.name_columns.iter().map(|given| column_called(given, heading, width));
        columns.name = each.collect::<Result<_, _>>().map_err(|error| error.at("--name-column"))?;
    } else if known.is_none() {
        refuse_several_people(rows, &columns)?;
    } else if columns.name.is_empty() && width > columns.identifying().count() {
        notes.push(
            "no heading is known as a name, so the sheets show IDs; give one with `--name-column`"
                .into(),
        );
    }
    notes.extend(doubt_half_a_name(&columns, heading, options));
    columns.description = describe(&columns, heading);
    Ok(columns)
}

/// A note where the only known column of names holds given names alone, or family names alone.
fn doubt_half_a_name(
    columns: &Columns,
    heading: Option<&Row>,
    options: &Options,
) -> Option<String> {
    let [column] = columns.name[..] else { return None };
    let cell = heading?.cell(column);
    let is_half = matches!(headings::recognise(cell)?.role, Role::GivenName | Role::FamilyName);
    let has_unknown = heading?.filled().any(|(_, cell)| headings::recognise(cell).is_none());
    (is_half && has_unknown && options.name_columns.is_empty()).then(|| {
        format!(
            "{} may be only a part of the name; give `--name-column` once for each part",
            quote(cell)
        )
    })
}

fn describe(columns: &Columns, heading: Option<&Row>) -> String {
    let called = |&column: &usize| match heading.map_or("", |heading| heading.cell(column)) {
        "" => format!("column {}", column + 1),
        text => quote(text),
    };
    let names: Vec<String> = columns.name.iter().map(called).collect();
    let names = if names.is_empty() {
        "no names".into()
    } else {
        format!("names from {}", names.join(" and "))
    };
    match columns.id.or(columns.shown_id) {
        Some(id) => format!("{names}, IDs from {}", called(&id)),
        None => format!("{names}, no IDs"),
    }
}

/// The columns of numbers or addresses. The first student may lack one.
fn id_columns(rows: &[Row], width: usize) -> Vec<usize> {
    let body = &rows[usize::from(rows.len() > 1)..];
    (0..width)
        .filter(|&column| width > 1 && body.iter().all(|row| is_like_an_id(row.cell(column))))
        .collect()
}

/// The first column of IDs. Row numbers would change with the roster, so they are none.
fn first_id_column(rows: &[Row], width: usize) -> Option<usize> {
    let is_distinct = |column: usize| {
        rows.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len() > 1 || rows.len() == 1
    };
    id_columns(rows, width)
        .into_iter()
        .find(|&column| !counts_rows(rows, column) && is_distinct(column))
}

/// With no known heading, IDs are the column of numbers or addresses, and the rest is the name.
fn by_content(rows: &[Row], width: usize, separator: u8) -> Columns {
    let ids = id_columns(rows, width);
    let is_used = |column: usize| is_column_of(rows, column, |_| true);
    Columns {
        name: (0..width).filter(|column| !ids.contains(column) && is_used(*column)).collect(),
        joint: if separator == b',' { ", " } else { " " },
        id: first_id_column(rows, width),
        contacts: (0..width)
            .filter(|&column| {
                is_column_of(rows, column, |cell| is_like_an_id(cell) && cell.contains('@'))
            })
            .collect(),
        ..Columns::default()
    }
}

/// Names that were typed side by side must not be joined into one student.
fn refuse_several_people(rows: &[Row], columns: &Columns) -> Result<(), InputError> {
    let is_full_name = |cell: &str| {
        let words: Vec<&str> = cell.split(' ').collect();
        words.len() > 1
            && words.iter().all(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1)
    };
    let holds_people = |&&column: &&usize| {
        let distinct: HashSet<&str> = rows.iter().map(|row| row.cell(column)).collect();
        is_column_of(rows, column, is_full_name)
            && distinct.len() == rows.len()
            && !rows[0].cell(column).is_empty()
    };
    let is_one_long_row =
        rows.len() == 1 && (columns.name.len() > 2 || rows[0].text().matches('@').count() > 1);
    if is_one_long_row || columns.name.iter().filter(holds_people).count() > 1 {
        refuse!(
            "line {}: it is ambiguous whether {} is one student or several; put each on a line of their own, or give `--name-column` once for each column of the name",
            rows[0].line,
            rows[0].quoted()
        );
    }
    Ok(())
}

/// A roster with headings that plylab knows.
struct Headed<'a> {
    heading: &'a Row,
    rows: &'a [Row],
    options: &'a Options,
}

impl Headed<'_> {
    /// The columns of these roles, the best first.
    fn all(&self, roles: &[Role]) -> Vec<(usize, Heading)> {
        let known = self
            .heading
            .filled()
            .filter_map(|(column, cell)| Some((column, headings::recognise(cell)?)));
        let mut found: Vec<_> =
            known.filter(|(_, heading)| roles.contains(&heading.role)).collect();
        found.sort_by_key(|(_, heading)| heading.rank);
        found
    }

    /// The best column of these roles. `flag` would settle a tie.
    fn best(&self, roles: &[Role], flag: &str) -> Result<Option<(usize, Heading)>, InputError> {
        match self.all(roles)[..] {
            [(column, one), (_, other), ..] if one == other => refuse!(
                "two columns are headed {}, so it is ambiguous which to use; give its number with `{flag}`",
                quote(self.heading.cell(column))
            ),
            ref found => Ok(found.first().copied()),
        }
    }

    /// The columns of the name, and whether format version 1 makes the same name of them.
    fn name(&self) -> Result<(Vec<usize>, bool), InputError> {
        let best = |role| self.best(&[role], "--name-column");
        let (full, given, family) =
            (best(Role::FullName)?, best(Role::GivenName)?, best(Role::FamilyName)?);
        // Beside one part of a name, a plain "Name" is the other part, unless it holds both.
        let is_other_part = |plain: usize, part: usize| {
            let holds_both = self.rows.iter().all(|row| row.cell(plain).contains(row.cell(part)));
            folded(self.heading.cell(plain), "") == "name" && !holds_both
        };
        let mut parts = match (given, family, full) {
            (Some(given), None, Some(plain)) if is_other_part(plain.0, given.0) => {
                vec![given, plain]
            }
            (None, Some(family), Some(plain)) if is_other_part(plain.0, family.0) => {
                return Ok((vec![plain.0, family.0], false));
            }
            (Some(given), Some(family), None) => vec![given, family],
            (Some(given), Some(family), Some(_))
                if given.1.in_version_1 && family.1.in_version_1 =>
            {
                vec![given, family]
            }
            (.., Some(full)) => vec![full],
            (given, family, None) => given.or(family).into_iter().collect(),
        };
        parts.extend(best(Role::SecondFamilyName)?);
        let in_version_1 =
            !parts.is_empty() && parts.iter().all(|(_, heading)| heading.in_version_1);
        Ok((parts.into_iter().map(|(column, _)| column).collect(), in_version_1))
    }

    fn columns(&self, width: usize) -> Result<Columns, InputError> {
        let (name, name_in_version_1) = match self.name() {
            Err(_) if !self.options.name_columns.is_empty() => (Vec::new(), false),
            name => name?,
        };
        let best_id = match self.options.id_column {
            Some(_) => None,
            None => self.best(&[Role::Id, Role::Contact], "--id-column")?,
        };
        let is_wholly_new = self
            .heading
            .filled()
            .all(|(_, cell)| headings::recognise(cell).is_none_or(|heading| !heading.in_version_1));
        let (id, shown_id) = match best_id {
            Some((column, heading)) if heading.in_version_1 => (Some(column), None),
            best_id if name_in_version_1 => (None, best_id.map(|(column, _)| column)),
            best_id => {
                let by_content = first_id_column(self.rows, width).filter(|_| is_wholly_new);
                (by_content.or(best_id.map(|(column, _)| column)), None)
            }
        };
        let has =
            |spelling: &str| self.heading.cells.iter().any(|cell| folded(cell, "") == spelling);
        Ok(Columns {
            name,
            joint: " ",
            id,
            shown_id,
            contacts: self
                .all(&[Role::Contact])
                .into_iter()
                .chain(self.all(&[Role::Id]))
                .map(|(column, _)| column)
                .collect(),
            membership: self.all(&[Role::Membership]).first().map(|(column, _)| *column),
            is_from_a_course_system: has("student") && has("id") && has("section")
                || has("endoflineindicator"),
            ..Columns::default()
        })
    }
}
