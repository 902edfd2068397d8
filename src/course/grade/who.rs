//! Which columns say who answered. They are known by holding the class's IDs, addresses and names.

use std::collections::HashSet;

use super::class::Class;
use super::columns::{NamedColumns, parts_in};
use super::register::{Author, Identifier};
use crate::course::roster::{Identity, identity};
use crate::course::table::times::holds_times;
use crate::course::table::{Row, column_called, folded, is_anonymous, is_column_of, numbers_in};
use crate::input::{self, InputError, keyword, refuse};
use crate::output::escape;

#[derive(Debug, Default)]
pub(super) struct Who {
    /// IDs, usernames and addresses.
    identifiers: Vec<usize>,
    /// Each entry gives a whole name, from one column or from several.
    names: Vec<Vec<usize>>,
}

/// The text of a row's cells in these columns, unless it says nothing.
fn joined(row: &Row, columns: &[usize]) -> Option<String> {
    let cells: Vec<String> =
        columns.iter().map(|&at| escape::from_spreadsheet(row.cell(at))).collect();
    Some(cells.join(" ").trim().to_owned()).filter(|text| !text.is_empty() && !is_anonymous(text))
}

impl Who {
    /// The columns that are `taken` hold something else.
    pub(super) fn choose(
        heading: &Row,
        rows: &[Row],
        class: &Class,
        given: &NamedColumns,
        taken: &[usize],
    ) -> Result<Self, InputError> {
        let mut who = Search { heading, rows, class }.columns(taken);
        let called = |name: &String| column_called(name, Some(heading), heading.cells.len());
        match &given.id {
            Some(none) if keyword(none) == "none" => who.identifiers.clear(),
            Some(id) => {
                who.identifiers = vec![called(id).map_err(|error| error.at("--id-column"))?]
            }
            None => {}
        }
        if !given.names.is_empty() {
            let parts = given.names.iter().map(called).collect::<Result<_, _>>();
            who.names = vec![parts.map_err(|error| error.at("--name-column"))?];
        }
        if who.columns().is_empty() {
            refuse!("no column says who answered; name one with `--id-column` or `--name-column`");
        }
        Ok(who)
    }

    pub(super) fn columns(&self) -> Vec<usize> {
        self.identifiers.iter().chain(self.names.iter().flatten()).copied().collect()
    }

    pub(super) fn author(&self, heading: &Row, row: &Row) -> Author {
        let identifier = |&column: &usize| {
            Some(Identifier { heading: heading.cell(column).into(), text: joined(row, &[column])? })
        };
        Author {
            identifiers: self.identifiers.iter().filter_map(identifier).collect(),
            names: self.names.iter().filter_map(|parts| joined(row, parts)).collect(),
        }
    }
}

/// One column, or several that make a name, with the student that it gives for each row.
struct Candidate {
    columns: Vec<usize>,
    owners: Vec<Option<usize>>,
    filled: usize,
}

impl Candidate {
    fn known(&self) -> usize {
        self.owners.iter().flatten().count()
    }

    fn holds_students(&self) -> bool {
        self.known() > 0 && 2 * self.known() >= self.filled
    }

    /// Whether the two give the same student in most rows where both give one.
    fn agrees_with(&self, other: &Self) -> bool {
        let pairs =
            self.owners.iter().zip(&other.owners).filter_map(|(one, other)| one.zip(*other));
        let (same, different): (Vec<_>, Vec<_>) = pairs.partition(|(one, other)| one == other);
        same.len() > different.len() || different.is_empty()
    }
}

struct Search<'a> {
    heading: &'a Row,
    rows: &'a [Row],
    class: &'a Class<'a>,
}

impl Search<'_> {
    fn columns(&self, taken: &[usize]) -> Who {
        let candidates = self.candidates(taken);
        let trusted =
            candidates.iter().filter(|own| own.holds_students() && self.is_no_coincidence(own));
        let trusted: Vec<&Candidate> = trusted.collect();
        let main = trusted.iter().rev().max_by_key(|own| {
            let students = own.owners.iter().flatten().collect::<HashSet<_>>().len();
            (
                !self.rises_like_a_counter(own),
                students + self.rows_with_their_key(own),
                self.is_headed_so(own),
            )
        });
        let mut who = Who::default();
        for candidate in &candidates {
            let is_trusted = trusted.iter().any(|own| own.columns == candidate.columns);
            let by_content = is_trusted && main.is_some_and(|main| main.agrees_with(candidate));
            // These catch a row whose ID is nobody's, and they are all that an open class has.
            let could_be_anybodys = self.is_headed_so(candidate)
                || self.class.is_open
                    && is_column_of(self.rows, candidate.columns[0], |cell| cell.contains('@'));
            if by_content || could_be_anybodys && !self.rises_like_a_counter(candidate) {
                if self.holds_names(candidate) {
                    who.names.push(candidate.columns.clone());
                } else {
                    who.identifiers.push(candidate.columns[0]);
                }
            }
        }
        who
    }

    fn candidates(&self, taken: &[usize]) -> Vec<Candidate> {
        let free = (0..self.heading.cells.len()).filter(|column| !taken.contains(column));
        let (parts, whole): (Vec<usize>, Vec<usize>) = free
            .partition(|&column| identity(self.heading.cell(column)) == Some(Identity::PartOfName));
        let mut candidates: Vec<Candidate> =
            whole.iter().map(|&at| self.candidate(vec![at])).collect();
        // Under headings of any language, the parts of a name stand side by side.
        let is_unknown_alone = |own: &Candidate| own.filled > 0 && !own.holds_students();
        let pairs = candidates.windows(2).filter(|pair| pair.iter().all(is_unknown_alone));
        let pairs: Vec<Vec<usize>> =
            pairs.map(|pair| vec![pair[0].columns[0], pair[1].columns[0]]).collect();
        candidates.extend(
            pairs.into_iter().map(|pair| self.candidate(pair)).filter(Candidate::holds_students),
        );
        candidates.extend((!parts.is_empty()).then(|| self.candidate(parts)));
        candidates.retain(|own| own.filled > 0);
        candidates
    }

    fn candidate(&self, columns: Vec<usize>) -> Candidate {
        let cells: Vec<Option<String>> =
            self.rows.iter().map(|row| joined(row, &columns)).collect();
        let heading = self.heading.cell(columns[0]);
        let owner =
            |cell: &Option<String>| self.class.register.someone_with(heading, cell.as_ref()?);
        Candidate {
            owners: cells.iter().map(owner).collect(),
            filled: cells.iter().flatten().count(),
            columns,
        }
    }

    fn is_headed_so(&self, candidate: &Candidate) -> bool {
        identity(self.heading.cell(candidate.columns[0])).is_some()
    }

    fn holds_names(&self, candidate: &Candidate) -> bool {
        let names = self.rows.iter().filter_map(|row| joined(row, &candidate.columns));
        match identity(self.heading.cell(candidate.columns[0])) {
            _ if candidate.columns.len() > 1 => true,
            Some(identity) => identity != Identity::Identifier,
            None => {
                2 * names.filter(|name| self.class.register.has_name(name)).count()
                    > candidate.filled
            }
        }
    }

    /// The column's numbers, if it has only those and they are as small as values, scores and counts.
    fn small_numbers(&self, candidate: &Candidate) -> Option<Vec<u64>> {
        let largest = 100 + 2 * self.rows.len().max(self.class.register.students.len()) as u64;
        let cells = self.rows.iter().filter_map(|row| joined(row, &candidate.columns));
        let numbers: Vec<u64> =
            cells.filter_map(|cell| input::whole(&cell, 0..=largest).ok()).collect();
        (2 * numbers.len() > candidate.filled).then_some(numbers)
    }

    fn rises_like_a_counter(&self, candidate: &Candidate) -> bool {
        let rises = |numbers: Vec<u64>| {
            let has_no_long_gaps = numbers.last() <= Some(&(2 * numbers.len() as u64 + 20));
            has_no_long_gaps && numbers.windows(2).all(|pair| pair[0] < pair[1])
        };
        candidate.columns == [0] && self.small_numbers(candidate).is_some_and(rises)
    }

    /// Any column of small numbers holds some sheets' numbers, so it must show more than that.
    fn is_no_coincidence(&self, candidate: &Candidate) -> bool {
        let heading = self.heading.cell(candidate.columns[0]);
        if self.small_numbers(candidate).is_none()
            || folded(heading, " ").contains("sheet") && parts_in(heading).is_empty()
        {
            true
        } else if self.rises_like_a_counter(candidate) && holds_times(self.rows, 1) {
            // A form numbers its responses, and then says when each began.
            false
        } else {
            self.is_headed_so(candidate)
                || 3 * self.rows_with_their_key(candidate) > candidate.known()
        }
    }

    /// The rows in which another cell is the value or the pruned leaves of that student's tree.
    fn rows_with_their_key(&self, candidate: &Candidate) -> usize {
        let has_its_key = |(row, owner): &(&Row, &Option<usize>)| {
            let Some(sheet) = owner.filter(|_| !self.class.has_versions) else { return false };
            let trace = self.class.trace(sheet);
            let (value, pruned) = (trace.exact(trace.last().value).text, trace.pruned_leaves());
            let is_the_list = |cell: &str| {
                pruned.len() > 1
                    && numbers_in(cell)
                        .into_iter()
                        .map(|leaf| leaf as usize)
                        .eq(pruned.iter().copied())
            };
            let mut others = row.filled().filter(|(column, _)| !candidate.columns.contains(column));
            others.any(|(_, cell)| cell == value || is_the_list(cell))
        };
        self.rows.iter().zip(&candidate.owners).filter(has_its_key).count()
    }
}
