//! A list of students, as spreadsheets and course systems save it.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::input::{InputError, Sheet, printable, quote, refuse};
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
}

/// Nameless sheets, numbered from 1.
pub(crate) fn numbered(count: usize) -> Vec<Student> {
    let sheet = |number| Student {
        name: format!("Sheet {number}"),
        id: String::new(),
        key: format!("sheet {number}"),
        file_stem: format!("sheet-{number:03}"),
    };
    (1..=count).map(sheet).collect()
}

const FULL: &[&str] = &[
    "name",
    "names",
    "fullname",
    "studentname",
    "student",
    "students",
    "displayname",
    "participant",
];
const GIVEN: &[&str] =
    &["firstname", "first", "givenname", "forename", "prenom", "vorname", "nombre"];
const FAMILY: &[&str] =
    &["lastname", "last", "surname", "familyname", "nom", "nachname", "apellido", "apellidos"];
/// The most lasting kind first.
const ID: &[&str] = &[
    "studentid",
    "idnumber",
    "studentnumber",
    "studentno",
    "sid",
    "matriculation",
    "matrikelnummer",
    "id",
    "userid",
    "username",
    "netid",
    "login",
    "email",
    "emailaddress",
    "mail",
];

/// Lower-case ASCII letters and digits, with `gap` for each run of anything else.
fn folded(text: &str, gap: &str) -> String {
    let plain: String =
        text.nfd().filter(|c| !unicode_normalization::char::is_combining_mark(*c)).collect();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(gap).to_lowercase()
}

fn tidy(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

type Rows = Vec<(u64, Vec<String>)>;

/// The columns that make the name, and the column of IDs.
struct Columns {
    name: Vec<usize>,
    id: Option<usize>,
}

fn rows_of(sheet: &Sheet) -> Result<Rows, InputError> {
    let cells = |row: csv::StringRecord| row.iter().map(tidy).collect::<Vec<_>>();
    let rows = sheet.rows().map(|row| row.map(|(line, row)| (line, cells(row))));
    let said = rows.filter(|row| {
        !row.as_ref()
            .is_ok_and(|(_, cells)| cells[0].starts_with("# ") || cells[0].starts_with("```"))
    });
    let rows = said.take(MOST_STUDENTS + 1).collect::<Result<Rows, _>>()?;
    if rows.len() > MOST_STUDENTS {
        refuse!("holds more than the limit of {MOST_STUDENTS} students");
    }
    Ok(rows)
}

fn headed(sheet: &Sheet) -> Result<Columns, InputError> {
    let headings: Vec<String> = sheet.headings.iter().map(|heading| folded(heading, "")).collect();
    let find = |words: &[&str]| {
        let Some(word) = words.iter().find(|word| headings.iter().any(|heading| heading == *word))
        else {
            return Ok(None);
        };
        match (0..headings.len()).filter(|&column| headings[column] == *word).collect::<Vec<_>>()[..]
        {
            [column] => Ok(Some(column)),
            _ => Err(InputError::new(format!(
                "two columns are headed `{word}`, so it is ambiguous which to use; rename one"
            ))),
        }
    };
    let (full, id) = (find(FULL)?, find(ID)?);
    let name = match (find(GIVEN)?, find(FAMILY)?, full) {
        // Beside a first name, a plain "Name" is the family name.
        (Some(given), None, Some(family)) if headings[family] == "name" => vec![given, family],
        (Some(given), Some(family), _) => vec![given, family],
        (_, _, Some(full)) => vec![full],
        (given, family, None) => given.or(family).or(id).into_iter().collect(),
    };
    Ok(Columns { name, id })
}

/// With no known heading, IDs are the column of numbers or addresses, and the rest is the name.
fn guessed(rows: &mut Rows) -> Columns {
    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
    // A title is narrower than every row under it, or the only row with a gap after it.
    let narrow =
        rows.len() > 2 && rows[1..].iter().all(|(_, cells)| filled(cells) > filled(&rows[0].1));
    let apart = rows.len() > 2 && rows[1].0 > rows[0].0 + 1 && rows[2].0 == rows[1].0 + 1;
    if narrow || apart && rows[0].1.concat().contains(|c: char| c.is_ascii_digit() || c == ':') {
        rows.remove(0);
    }
    let like_an_id = |cells: &[String], column: usize| {
        cells.get(column).is_some_and(|cell| {
            !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit() || c == '@')
        })
    };
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let body = &rows[usize::from(rows.len() > 1)..];
    let ids: Vec<usize> = (0..width)
        .filter(|&column| width > 1 && body.iter().all(|(_, cells)| like_an_id(cells, column)))
        .collect();
    // Row numbers would change with the roster, so they are no IDs.
    let counts_rows = |column: usize| {
        body.iter().all(|(_, cells)| {
            cells[column].parse::<usize>().is_ok_and(|number| number <= rows.len())
        })
    };
    let id = ids.iter().copied().find(|&column| !counts_rows(column));
    if ids.first().is_some_and(|&column| !like_an_id(&rows[0].1, column)) {
        rows.remove(0);
    }
    Columns { name: (0..width).filter(|column| !ids.contains(column)).collect(), id }
}

pub(crate) fn parse(text: &str) -> Result<Vec<Student>, InputError> {
    let known =
        |heading: &str| [FULL, GIVEN, FAMILY, ID].concat().contains(&folded(heading, "").as_str());
    let (rows, columns, joint) = match Sheet::find(text, known) {
        // In a list of one column, a comma is part of the name.
        Some(sheet) if sheet.headings.len() == 1 => {
            (rows_of(&sheet)?, Columns { name: (0..4).collect(), id: None }, ", ")
        }
        Some(sheet) => (rows_of(&sheet)?, headed(&sheet)?, " "),
        None => {
            let separator = [b'\t', b';']
                .into_iter()
                .find(|separator| text.as_bytes().contains(separator))
                .unwrap_or(b',');
            let mut rows = rows_of(&Sheet::bare(text, separator))?;
            let columns = guessed(&mut rows);
            (rows, columns, if separator == b',' { ", " } else { " " })
        }
    };
    let (mut students, mut lines) = (Vec::new(), HashMap::new());
    for (line, cells) in &rows {
        let cell =
            |&column: &usize| cells.get(column).map(String::as_str).filter(|cell| !cell.is_empty());
        let id = columns.id.as_ref().and_then(cell).unwrap_or_default();
        let name = columns.name.iter().filter_map(cell).collect::<Vec<_>>().join(joint);
        let name = if name.is_empty() { id.to_owned() } else { name };
        if name.is_empty() {
            refuse!("line {line}: this row has neither a name nor an ID");
        } else if name.chars().count().max(id.len()) > LONGEST_NAME {
            refuse!(
                "line {line}: {} is longer than the limit of {LONGEST_NAME} characters; is a quotation mark unclosed?",
                quote(&name)
            );
        }
        // A spreadsheet drops an ID's leading zeros, and pandas adds a point.
        let base = if id.is_empty() {
            name.to_lowercase()
        } else {
            id.trim_start_matches('0').trim_end_matches(".0").to_lowercase()
        };
        let seen: &mut Vec<u64> = lines.entry(base.clone()).or_default();
        seen.push(*line);
        let (key, name) = match seen[..] {
            [_] => (base, name),
            [first, ..] if !id.is_empty() => refuse!(
                "line {line}: the ID {} is also on line {first}, so it is ambiguous whose it is",
                quote(id)
            ),
            _ => (format!("{base}\n{}", seen.len()), format!("{name} ({})", seen.len())),
        };
        let stem: String = folded(&name, "-").chars().take(40).collect();
        let file_stem = format!(
            "{}-{:08x}",
            if stem.is_empty() { "student" } else { &stem },
            seed::text_key(0, &key) as u32
        );
        students.push(Student { name, id: id.into(), key, file_stem });
    }
    if students.is_empty() {
        refuse!("holds no students");
    }
    Ok(students)
}
