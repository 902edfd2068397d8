//! A class of 200, from a course system's export to its import.

use rust_xlsxwriter::Workbook;

use crate::support::{Folder, Record, in_project, records, text};
use crate::teaching::answers;

const CLASS: usize = 200;
const EXAM: &str = "--students class.csv --title Midterm --marks value=2,pruned=7 --seed 9";

/// A student's answers to value, move and pruned, and the mark that the stated rule gives them.
fn planted(number: usize, key: &Record) -> Option<([String; 3], Option<f64>)> {
    let pruned: Vec<&str> = key["pruned_leaves"].split(' ').collect();
    let letter = |place: f64| if place == 0.0 { "B" } else { "c" }.to_owned();
    let mut answer = [key["value"].to_owned(), letter(key.number("best_move")), pruned.join(", ")];
    let mut mark = Some(10.0);
    let one_slip = Some(6.5);
    match number % 10 {
        0 => return None,
        1 => (answer[0], mark) = ((key.number("value") + 1.0).to_string(), Some(8.0)),
        2 => (answer[1], mark) = (letter(1.0 - key.number("best_move")), Some(9.0)),
        3 => (answer[2], mark) = (pruned[1..].join(" and "), one_slip),
        4 => (answer[2], mark) = (answer[2].clone() + ", 0", one_slip),
        5 => (answer[2], mark) = ("0-15".into(), Some(3.0)),
        6 => (answer[0], mark) = ("about fifty".into(), None),
        7 => answer[0] += ".0",
        _ => {}
    }
    Some((answer, mark))
}

/// Checks that only the students with a mark are imported, and gives their numbers.
fn assert_marks_as_planted(imported: &[Record], keys: &[Record]) -> Vec<usize> {
    let marked = keys.iter().enumerate().filter_map(|(n, key)| Some((n, planted(n, key)?.1?)));
    let (numbers, marks): (Vec<usize>, Vec<f64>) = marked.unzip();
    assert_eq!(crate::support::numbers(imported, "Midterm"), marks);
    numbers
}

#[test]
fn from_a_canvas_export_and_a_google_form_to_a_canvas_import() {
    let folder = Folder::new();
    let mut export = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77),Current Score\n\
        ,,,,,Manual Posting,\n    Points Possible,,,,,10.00,(read only)\n"
        .to_owned();
    for n in 0..CLASS {
        // One student's SIS ID is another's Canvas ID.
        export += &format!(
            "\"Family{n}, Given\",{},{},u{n}@example.org,L{},7,70\n",
            500 + n,
            501 + n,
            n % 3
        );
    }
    export += "\"Student, Test\",999,,0123456789abcdef0123456789abcdef01234567,L0,,\n";
    let keys = answers(folder.write("class.csv", &export), EXAM);

    let mut form = "Timestamp,Email Address,Score,What is the value of the root?,Which move is best?,Which leaves does alpha-beta prune?\n".to_owned();
    for (n, key) in keys.iter().enumerate().rev() {
        if let Some((answer, _)) = planted(n, key) {
            form +=
                &format!("1/2/2027 9:00:00,U{n}@example.org,0 / 3,\"{}\"\n", answer.join("\",\""));
        }
    }
    let output = folder
        .write("form.csv", form)
        .feed("grade made/here form.csv --gradebook canvas -o import.csv", "");
    let import = folder.read("import.csv");
    assert!(import.starts_with(
        "Student,ID,SIS User ID,SIS Login ID,Section,Midterm\r\nPoints Possible,,,,,10\r\n"
    ));
    let imported = &records(&import)[1..];
    let exported = &records(&export)[2..];
    for (now, n) in imported.iter().zip(assert_marks_as_planted(imported, &keys)) {
        let then = &exported[n];
        for column in ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"] {
            assert_eq!(&now[column], &then[column]);
        }
    }
    let (summary, notes) = (text(&output.stdout), text(&output.stderr));
    assert!(
        summary.contains("Marked 160 of 200") && summary.contains("40  A leaf was cut"),
        "{summary}"
    );
    assert_eq!(notes.matches("cannot read `about fifty`").count(), 20);
    assert!(notes.starts_with("note: form.csv: row 5: `Family196, Given (696)`"), "{notes}");
}

#[test]
fn from_a_moodle_export_and_a_microsoft_form_to_a_moodle_import() {
    let folder = Folder::new();
    let mut export =
        "First name,Last name,ID number,Institution,Department,Email address,Course total (Real)\n"
            .to_owned();
    for n in 0..CLASS {
        export += &format!("Zoë,Family{n},,,,u{n}@example.org,-\n");
    }
    let keys = answers(folder.write("class.csv", &export), EXAM);

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let headings = "ID,Start time,Completion time,Email,Name,Root value,Points - Root value,Best move,Feedback - Best move,Pruned leaves";
    sheet.write_row(0, 0, headings.split(',')).unwrap();
    for (n, key) in keys.iter().enumerate() {
        let Some(([value, best, pruned], _)) = planted(n, key) else { continue };
        let email = if n % 3 == 0 { "anonymous".into() } else { format!("u{n}@example.org") };
        let cells = [
            &email,
            &format!("family{n}, zoe"),
            &value,
            "",
            &best,
            "",
            &(pruned.replace(", ", ";") + ";"),
        ];
        sheet.write(n as u32, 0, n as u32).unwrap().write_row(n as u32, 3, cells).unwrap();
    }
    folder.write("form.xlsx", workbook.save_to_buffer().unwrap());
    let said = folder.run("grade made/here form.xlsx --gradebook moodle -o import.csv");
    assert!(
        said.contains(r#"by `Email address`: choose it under "Map from", and "Email address""#),
        "{said}"
    );
    let imported = records(&folder.read("import.csv"));
    for (now, n) in imported.iter().zip(assert_marks_as_planted(&imported, &keys)) {
        assert_eq!(&now["Email address"], format!("u{n}@example.org"));
        assert_eq!(
            now["Feedback"].contains("first wrong step"),
            (1..=5).contains(&(n % 10)),
            "{now:?}"
        );
    }
}

#[test]
fn a_folder_of_the_release_is_graded() {
    let folder = Folder::new();
    let golden = |name: &str| std::fs::read(in_project("tests/golden").join(name)).unwrap();
    folder.write("answers.csv", golden("numbered-answers.csv"));
    folder.write(
        "said.csv",
        "sheet,value,best_move,pruned\n1,6,0,4-5 15-17 24-26\nSheet 3,6,B,none\n",
    );
    let marks = records(&folder.run("grade . said.csv"));
    assert_eq!(marks.iter().map(|row| &row["score"]).collect::<Vec<_>>(), ["3", "", "1"]);
    folder.refuses("grade . said.csv --gradebook moodle", "no such column for everyone");

    folder.write("answers.csv", golden("roster-answers.csv"));
    folder.write("said.csv", "Email,value,best_move,pruned\none@example.org,23,B,6 7 11 13 15\n");
    folder.write(
        "class.csv",
        "Name,ID,Email\nStudent One,1001,one@example.org\nStudent Two,,two@example.org\n",
    );
    assert_eq!(&records(&folder.run("grade . said.csv"))[0]["score"], "");
    assert_eq!(&records(&folder.run("grade . said.csv --students class.csv"))[0]["score"], "3");
    folder.write("said.csv", "id,value,best_move,pruned\n1001,23,B,none\n");
    // An ID that may not be Canvas's own must stay out of its column.
    let import = &records(&folder.run("grade . said.csv --gradebook canvas"))[1];
    assert_eq!([&import["ID"], &import["SIS User ID"]], ["", "1001"]);
}

#[test]
fn a_folder_of_format_version_2_keeps_its_marks() {
    let golden = in_project("tests/golden/exam-2");
    let at =
        |name: &str| shlex::try_quote(golden.join(name).to_str().unwrap()).unwrap().into_owned();
    let import =
        Folder::new().run(&format!("grade {} {} --gradebook canvas", at(""), at("form.csv")));
    // The second student lists two of three pruned leaves, and so earns 2 + 1 + 7 * 2/3.
    let marks =
        records(&import).into_iter().map(|row| [row["ID"].to_owned(), row["Quiz 3"].to_owned()]);
    assert_eq!(Vec::from_iter(marks), [["", "10"], ["501", "10"], ["502", "7.67"]]);
}
