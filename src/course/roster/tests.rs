//! Random classes in random layouts, and the rosters that must be refused.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{Options, Roster, read};
use crate::testing::seeded;

/// Some of these are also headings, or words that titles and totals have.
const GIVEN: [&str; 8] = ["Alpha", "Beta", "Sid", "Zoë", "Summer", "Mail", "Nom", "Gamma"];
const FAMILY: [&str; 8] = ["One", "Two", "Last", "O'Three", "Date", "List", "Student", "de Four"];

/// A heading, and the pattern of its cells. A layout has one kind of name and any of the others.
type Column = (&'static str, &'static str);

const NAMES: [&[Column]; 6] = [
    &[("Name", "GIVEN FAMILY")],
    &[("Student", "FAMILY, GIVEN")],
    &[("Name of the Student", "GIVEN FAMILY")],
    &[("First name", "GIVEN"), ("Last name", "FAMILY")],
    &[("SURNAME", "FAMILY"), ("Name", "GIVEN")],
    &[("Prénom", "GIVEN"), ("Nom de famille", "FAMILY")],
];
const OTHERS: [Column; 5] = [
    ("Student ID", "70NUMBER"),
    ("Email address", "sNUMBER@example.org"),
    ("ID number", ""),
    ("Section", "A"),
    ("Quiz 1", "7.5"),
];

fn roster(text: &str) -> Roster {
    read(text.as_bytes(), &Options::default()).unwrap_or_else(|error| panic!("{text:?}\n{error}"))
}

fn class() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    prop::collection::btree_set((select(&GIVEN[..]), select(&FAMILY[..])), 2..12)
        .prop_flat_map(|people| Just(Vec::from_iter(people)).prop_shuffle())
}

fn columns() -> impl Strategy<Value = Vec<Column>> {
    (select(&NAMES[..]), subsequence(&OTHERS[..], 0..=4))
        .prop_flat_map(|(names, others)| Just([names, &others].concat()).prop_shuffle())
}

fn written(rows: &[Vec<String>], separator: u8) -> String {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).flexible(true).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn rows_of(class: &[(&str, &str)], columns: &[Column]) -> Vec<Vec<String>> {
    let row = |(number, (given, family)): (usize, &(&str, &str))| {
        let cell = |(_, pattern): &Column| {
            pattern
                .replace("GIVEN", given)
                .replace("FAMILY", family)
                .replace("NUMBER", &(100 + number).to_string())
        };
        columns.iter().map(cell).collect()
    };
    class.iter().enumerate().map(row).collect()
}

fn is_whole(roster: &Roster, class: &[(&str, &str)]) -> bool {
    let is_named = |(student, (given, family)): (&super::Student, &(&str, &str))| {
        student.name.contains(given) && student.name.contains(family)
    };
    roster.students.len() == class.len() && roster.students.iter().zip(class).all(is_named)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_class_under_headings_reads_back_exactly(
        class in class(),
        columns in columns(),
        separator in select(&b",;\t"[..]),
        titles in subsequence(&["Class list, autumn 2027", "Course: CS 101"][..], 0..=2),
        has_total in any::<bool>(),
    ) {
        let mut rows: Vec<Vec<String>> = titles.iter().map(|title| vec![title.to_string()]).collect();
        rows.push(columns.iter().map(|(heading, _)| heading.to_string()).collect());
        rows.extend(rows_of(&class, &columns));
        if has_total {
            let total = |(_, pattern): &Column| if pattern.contains("GIVEN") { format!("Total: {}", class.len()) } else { String::new() };
            rows.push(columns.iter().map(total).collect());
        }
        let text = written(&rows, separator);
        let read = roster(&text);
        prop_assert!(is_whole(&read, &class), "{:?}\n{:?}", text, read.notes);
        let skipped = read.notes.iter().filter(|note| note.contains("skipped")).count();
        prop_assert_eq!(skipped, titles.len() + usize::from(has_total));
    }

    #[test]
    fn a_class_with_no_heading_reads_back_exactly_or_names_the_flag_that_settles_it(
        class in class(),
        columns in columns(),
        separator in select(&b",;\t"[..]),
    ) {
        let text = written(&rows_of(&class, &columns), separator);
        let settled = |error: crate::InputError| {
            assert!(error.to_string().contains("--header off"), "{text:?}\n{error}");
            read(text.as_bytes(), &Options { header: Some(false), ..Options::default() }).unwrap()
        };
        let read = read(text.as_bytes(), &Options::default()).unwrap_or_else(settled);
        prop_assert!(is_whole(&read, &class), "{:?}\n{:?}", text, read.notes);
    }
}

/// Each student as `name|id|key`.
fn summary(roster: &Roster) -> Vec<String> {
    roster
        .students
        .iter()
        .map(|student| format!("{}|{}|{}", student.name, student.id, student.key))
        .collect()
}

#[test]
fn course_systems_exports_load_unedited_and_keep_their_keys() {
    let cases = [
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Essay (9)\n,,,,,Muted\n  Points Possible,,,,,5\n\"Ode, Ann\",41,U7,ao,A,4\n\"Student, Test\",99,,f00,A,\n",
            "Ode, Ann|41|41",
        ),
        (
            "First name,Last name,ID number,Institution,Email address\nAnn,Ode,,,ao@example.org\n",
            "Ann Ode||ann ode",
        ),
        (
            "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Availability\"\nOde\tAnn\tao\t\tYes\nLi_PreviewUser\tBo\tbl_previewuser\t\tYes\n",
            "Ann Ode||ann ode",
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#007,#ao,Ode,Ann,#\n",
            "Ann Ode|ao|#ao",
        ),
        (
            "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#007,Ode,Ann,#\n",
            "Ann Ode|007|ann ode",
        ),
        (
            "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,9\nDate,Ann,ad@example.org,8\n",
            "Ann Date|ad@example.org|ad@example.org",
        ),
        (
            "Name,SID,Email,Role\nAnn Ode,7001,ao@example.org,Student\nBo Li,,bl@example.org,Instructor\n",
            "Ann Ode|7001|7001",
        ),
        (
            "Nombre,Apellido paterno,Apellido materno,Matrícula\nAna,Gil,Paz,7001\n",
            "Ana Gil Paz|7001|7001",
        ),
        ("Surname,Other Names,Matric No\nOde,Ann,7001\n", "Ann Ode|7001|7001"),
        ("Nimi,Numero\nAnn Ode,7001\n", "Ann Ode|7001|7001"),
        ("| Name | ID |\n|---|---|\n| Ann Ode | 7001 |\n", "Ann Ode|7001|7001"),
    ];
    for (text, student) in cases {
        assert_eq!(summary(&roster(text)), [student], "{text}");
    }
}

#[test]
fn namesakes_are_told_apart_by_their_addresses_in_any_order() {
    let key_of_second = |addresses: &[&str]| {
        let rows: String =
            addresses.iter().map(|address| format!("Ann,Ode,,{address}@example.org\n")).collect();
        let read = roster(&format!("First name,Last name,ID number,Email address\n{rows}"));
        read.students.into_iter().find(|student| student.id == "a2@example.org").unwrap().key
    };
    assert_eq!(key_of_second(&["a1", "a2", "a3"]), key_of_second(&["a2", "a1"]));
    assert!(roster("Ann Ode\nBo Li\nAnn Ode\n").notes[0].contains("only their order"));
}

#[test]
fn ids_that_count_the_rows_keep_their_meaning_with_a_note() {
    let read = roster("ID,Name\n1,Ann Ode\n2,Bo Li\n");
    assert_eq!(summary(&read), ["Ann Ode|1|1", "Bo Li|2|2"]);
    assert!(read.notes[0].contains("inserting a student"));
}

#[test]
fn what_a_form_adds_is_no_part_of_a_student() {
    let cases = [
        (
            "Aika,Osoite,Kuka,Ryhmä\n1.2.2027 9:00,ao@example.org,Ann\tOde,B\n",
            "Ann Ode|ao@example.org|ao@example.org",
        ),
        (
            "ID,Start time,Email,Name,Your name\n1,2/1/27 9:00,anonymous,,Ann Ode\n",
            "Ann Ode||ann ode",
        ),
        // Trees have been drawn from this counter, so it stays.
        ("ID,Start time,Email,Name\n1,2/1/27 9:00,ao@example.org,Ann Ode\n", "Ann Ode|1|1"),
    ];
    for (text, student) in cases {
        assert_eq!(summary(&roster(text)), [student], "{text}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_and_a_flag_settles_it() {
    let header = |header| Options { header: Some(header), ..Options::default() };
    let name = |column: &str| Options { name_columns: vec![column.into()], ..Options::default() };
    let id = |column: &str| Options { id_column: Some(column.into()), ..Options::default() };
    let cases = [
        ("Ann Ode,ao\nBo Li,bl2\n", "--header off", header(false), "Ann Ode|ao|ao, Bo Li|bl2|bl2"),
        ("Who,Code\nAnn,a1\n", "--header on", header(true), "Ann|a1|a1"),
        (
            "Ann,7001\nName,ID\nBo,7002\n",
            "--header on",
            header(true),
            "Ann|7001|7001, Bo|7002|7002",
        ),
        ("Name,Name\nAnn,Bo\n", "--name-column", name("2"), "Bo||bo"),
        (
            "Ann Ode,Bo Li\nCy Ng,Di Po\n",
            "--name-column",
            name("1"),
            "Ann Ode||ann ode, Cy Ng||cy ng",
        ),
        ("Name,ID,Seat\nAnn,7,s1\nBo,7,s2\n", "--id-column", id("seat"), "Ann|s1|s1, Bo|s2|s2"),
    ];
    for (text, flag, options, students) in cases {
        let said = read(text.as_bytes(), &Options::default()).expect_err(text).to_string();
        assert!(said.contains(flag), "{text}: {said}");
        assert_eq!(summary(&read(text.as_bytes(), &options).unwrap()).join(", "), students);
    }
}

#[test]
fn a_row_that_would_swallow_or_shift_others_is_refused() {
    let cases = [
        ("Name,Notes\nAnn,\"late\nBo,\nCy,\n", "line 2: a quotation mark"),
        ("Name,Notes\nAnn,\"late\nBo,\"early\"\n", "line 2: a quotation mark"),
        ("Name,Group\nAnn,\"\nBo,\"\n", "line 2: a quotation mark"),
        ("Name,ID\nOde, Ann,7001\n", "more cells than the heading"),
        ("Ann Ode, Bo Li, Cy Ng\n", "one student or several"),
        ("Ann <a@example.org>; Bo <b@example.org>\n", "several people"),
        ("Name     Student ID\nAnn Ode  7001\n", "only spaces between"),
        ("[\n\"Ann Ode\",\n\"Bo Li\"\n]\n", "looks like JSON"),
        ("Ann Ode\nao@example.org\nBo Li\nbl@example.org\n", "the name above it"),
        ("Name,ID\n#REF!,7001\n", "spreadsheet's error"),
    ];
    for (text, cause) in cases {
        let said = read(text.as_bytes(), &Options::default()).expect_err(text).to_string();
        assert!(said.contains(cause), "{text}: {said}");
    }
    assert_eq!(roster("Name,Notes\nAnn,\"late,\ntwice\"\nBo,\n").students.len(), 2);
}

#[test]
fn what_stands_between_the_students_is_skipped_or_doubted() {
    let printed = roster(
        "Section A\nAnn Ode\nBo Li\nCy Ng\nGroup 2\nDi Po\nEd Page\nPage 1 of 1\nPrinted on 3 May\n",
    );
    assert_eq!((printed.students.len(), printed.notes.len()), (5, 4));
    assert_eq!(roster("Group 1\nGroup 2\nGroup 3\n").students.len(), 3);

    let cases = [
        ("Name,ID\nAnn Ode,7001\nEvening,\nBo Li,7002\n", "`Evening` has only one cell"),
        ("Ann Ode\nBo Li & Cy Ng\nDi Po\n", "unlike the other names"),
        ("Surname,Etunimi,ID\nOde,Ann,7001\n", "only a part of the name"),
    ];
    for (text, note) in cases {
        assert!(roster(text).notes.concat().contains(note), "{text}");
    }
}
