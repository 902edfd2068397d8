//! Gives each row of a roster the key that its tree is drawn from.

use std::collections::HashMap;

use super::columns::Columns;
use super::details::Detail;
use crate::course::table::{Row, counts_rows, folded, has_digit, is_like_an_id};
use crate::input::{self, InputError, printable, quote, refuse};
use crate::seed;

pub(crate) const MOST_STUDENTS: usize = 10_000;
const LONGEST_NAME: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    /// Empty if the roster has none.
    pub id: String,
    /// What the student's tree is drawn from: the ID, or else the name.
    pub key: String,
    /// A name that is safe for a file on any system.
    pub file_stem: String,
    /// The same columns for every student of a roster.
    pub details: Vec<Detail>,
}

impl Student {
    fn new(name: &str, id: &str, key: String) -> Self {
        let stem: String = folded(name, "-").chars().take(40).collect();
        let stem = if stem.is_empty() { "student" } else { &stem };
        let file_stem = format!("{stem}-{:08x}", seed::text_key(0, &key) as u32);
        Self {
            name: printable(without_hash(name)),
            id: printable(without_hash(id)),
            key,
            file_stem,
            details: Vec::new(),
        }
    }

    /// Somebody who is known only from a response.
    pub(crate) fn responding(name: &str, id: &str, details: Vec<Detail>) -> Self {
        Self {
            details,
            ..Self::new(if name.is_empty() { id } else { name }, id, format!("{name}\n{id}"))
        }
    }

    /// What the name of the student's file keeps of the key. The rest of it spells the name.
    pub(crate) fn fingerprint(&self) -> &str {
        self.file_stem.rsplit('-').next().unwrap_or_default()
    }

    /// The number of a nameless sheet.
    pub(crate) fn sheet_number(&self) -> Option<&str> {
        self.name.strip_prefix("Sheet ").filter(|_| self.fingerprint().len() < 8)
    }

    /// The name, and the ID in brackets if that adds anything.
    pub(crate) fn name_and_id(&self) -> String {
        if self.id.is_empty() || self.id == self.name {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }
}

pub(super) fn too_many() -> InputError {
    InputError::new(format!(
        "holds more than the limit of {MOST_STUDENTS} students; split the class"
    ))
}

/// Brightspace puts `#` before every ID.
fn without_hash(cell: &str) -> &str {
    cell.strip_prefix('#').filter(|rest| !rest.is_empty()).unwrap_or(cell)
}

/// Nameless sheets, numbered from 1.
pub(crate) fn numbered(count: usize) -> Vec<Student> {
    let sheet = |number| Student {
        name: format!("Sheet {number}"),
        id: String::new(),
        key: format!("sheet {number}"),
        file_stem: format!("sheet-{number:03}"),
        details: Vec::new(),
    };
    (1..=count).map(sheet).collect()
}

/// A row that has been checked, before namesakes are told apart.
struct Person<'a> {
    row: &'a Row,
    name: String,
    id: &'a str,
    key: String,
}

impl<'a> Person<'a> {
    fn new(row: &'a Row, columns: &Columns) -> Result<Self, InputError> {
        let line = row.line;
        let id = columns.id.map_or("", |column| row.cell(column));
        let name =
            Some(columns.name_of(row)).filter(|name| !name.is_empty()).unwrap_or_else(|| id.into());
        let overflows = columns.heading_width > 1
            && row.filled().any(|(column, _)| column >= columns.heading_width);
        if name.is_empty() {
            refuse!(
                "line {line}: {} has neither a name nor an ID; fill one in, or give `--name-column`",
                row.quoted()
            );
        } else if name.chars().count().max(id.len()) > LONGEST_NAME {
            refuse!(
                "line {line}: {} is longer than the limit of {LONGEST_NAME} characters; shorten it",
                quote(&name)
            );
        } else if overflows && !(is_like_an_id(id) && name.contains(char::is_alphabetic)) {
            refuse!(
                "line {line}: {} has more cells than the heading; put a name with a comma in quotation marks",
                row.quoted()
            );
        } else if input::starts_with_cell_error(&name) || input::starts_with_cell_error(id) {
            refuse!(
                "line {line}: {} has a spreadsheet's error in place of a name or an ID; mend that cell and save again",
                row.quoted()
            );
        }
        // A spreadsheet drops an ID's leading zeros, and pandas adds a point.
        let key =
            if id.is_empty() { &name } else { id.trim_start_matches('0').trim_end_matches(".0") };
        Ok(Self { row, key: key.to_lowercase(), name, id })
    }
}

pub(super) fn identify(
    rows: &[Row],
    columns: &Columns,
    notes: &mut Vec<String>,
) -> Result<Vec<Student>, InputError> {
    if rows.is_empty() {
        refuse!("holds no students; check that it is the right file");
    } else if rows.len() > MOST_STUDENTS {
        return Err(too_many());
    }
    let people = rows.iter().map(|row| Person::new(row, columns)).collect::<Result<Vec<_>, _>>()?;
    let mut sharing_a_key: HashMap<&str, usize> = HashMap::new();
    for person in &people {
        *sharing_a_key.entry(&person.key).or_default() += 1;
    }
    // The lines on which each final key has stood so far.
    let mut lines: HashMap<String, Vec<u64>> = HashMap::new();
    let mut students = Vec::new();
    for Person { row, name, id, key } in &people {
        let is_namesake = id.is_empty() && sharing_a_key[key.as_str()] > 1;
        let contact =
            columns.identifying().map(|column| row.cell(column)).find(|cell| !cell.is_empty());
        let (key, id) = match contact.filter(|_| is_namesake) {
            Some(contact) => {
                notes.push(format!(
                    "line {}: {} has a namesake, so the tree comes from the name with {}; `--id-column` keeps it the same if the namesake leaves",
                    row.line, quote(name), quote(contact)
                ));
                (format!("{key}\n{}", contact.to_lowercase()), contact)
            }
            None => (key.clone(), *id),
        };
        let seen = lines.entry(key.clone()).or_default();
        seen.push(row.line);
        students.push(match seen[..] {
            [_] if id.is_empty() => Student::new(name, columns.shown_id.map_or("", |column| row.cell(column)), key),
            [_] => Student::new(name, id, key),
            [first, ..] if !id.is_empty() => refuse!(
                "line {}: the ID {} is also on line {first}, so it is ambiguous whose it is; mend it, or choose another column with `--id-column`",
                row.line, quote(id)
            ),
            _ => {
                notes.push(format!(
                    "line {}: {} is also on line {}, and only their order tells them apart; add a column of IDs or emails",
                    row.line, quote(name), seen[0]
                ));
                Student::new(&format!("{name} ({})", seen.len()), "", format!("{key}\n{}", seen.len()))
            }
        });
    }
    notes.extend(doubt_ids(rows, columns));
    notes.extend(doubt_rows(rows, columns));
    Ok(students)
}

/// Notes on the rows that got a sheet although they are unlike the others.
fn doubt_rows(rows: &[Row], columns: &Columns) -> Vec<String> {
    let is_bare = |row: &Row| row.width() == 1 && columns.identifying().next().is_some();
    let has_marks = |row: &Row| {
        let name = columns.name_of(row);
        name.contains(' ') && (has_digit(&name) || name.contains([':', '&', '+', '/']))
    };
    let mut notes = Vec::new();
    let mut note_the_few = |is_odd: &dyn Fn(&Row) -> bool, why: &str| {
        let odd: Vec<&Row> = rows.iter().filter(|row| is_odd(row)).collect();
        if 2 * odd.len() < rows.len() {
            notes.extend(odd.iter().map(|row| {
                format!("line {}: {} {why}, and was read as one student", row.line, row.quoted())
            }));
        }
    };
    note_the_few(&is_bare, "has only one cell");
    note_the_few(&|row| has_marks(row) && !is_bare(row), "is unlike the other names");
    notes
}

/// A note on IDs that will not stay with their students.
fn doubt_ids(rows: &[Row], columns: &Columns) -> Option<String> {
    let column = columns.id?;
    let is_rounded =
        |row: &&Row| row.cell(column).contains("E+") && row.cell(column).parse::<f64>().is_ok();
    if let Some(row) = rows.iter().find(is_rounded) {
        return Some(format!(
            "line {}: a spreadsheet has rounded the ID {}; save that column as text",
            row.line,
            quote(row.cell(column))
        ));
    }
    (rows.len() > 1 && counts_rows(rows, column)).then(|| {
        "the IDs only count the rows, so inserting a student and counting again will shift the trees; `--id-column` chooses another column, or `none`".into()
    })
}
