//! Doubt holds a mark, and says why.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::classes::{Class, leaves, listed, right, roster};
use crate::support::{Folder, Record, records, text};

const USUAL: &str = "value,best_move,pruned";

#[test]
fn a_late_add_without_the_seed_is_reported_and_its_key_marks_nobody() {
    let class = Class::new(200, "--seed 2027");
    class.answers(USUAL, |_, key| right(key));
    let remade = |flags: &str| {
        text(
            &class
                .folder
                .feed(&format!("worksheet --students class.csv {flags} -o exam"), "")
                .stderr,
        )
    };
    assert_eq!(remade("--seed 2027"), "");
    class.folder.write("class.csv", roster(201));
    let said = remade("");
    assert!(
        said.contains("the trees of 200 of 200 students changed") && said.contains("`--seed 2027`"),
        "{said}"
    );
    class.folder.refuses("grade exam form.csv -o marks.csv", "earlier-1 far better");
    assert!(!class.folder.names(".").contains(&"marks.csv".into()));
    assert!(class.graded("--trust-key").1.contains("Marked 200 of 201"));

    remade("--seed 2027");
    assert!(class.graded("").1.contains("Marked 200 of 201 students. The mean is 3 of 3."));
    class.folder.write("class.csv", roster(202));
    let said = remade("--seed 2027");
    assert!(
        said.contains("no tree changed for the 201 students of before; 1 student added"),
        "{said}"
    );
}

#[test]
fn an_identical_rerun_with_exports_changes_nothing() {
    let flags = "--seed 4 --export moodle,qti";
    let class = Class::new(1, flags);
    let again = class.folder.feed(&format!("worksheet --students class.csv {flags} -o exam"), "");
    assert!(again.stderr.is_empty() && !class.folder.names("exam").contains(&"earlier-1".into()));
}

#[test]
fn one_student_whose_tree_has_changed_is_held_and_the_others_are_marked() {
    let class = Class::new(8, "--seed 3");
    class.answers(USUAL, |_, key| right(key));
    let corrected =
        |file: &str| class.folder.write(file, class.folder.read(file).replace("7002", "9002"));
    corrected("form.csv");
    corrected("class.csv").run("worksheet --students class.csv --seed 3 -o exam");
    assert_eq!(class.scores("").join(","), "3,3,,3,3,3,3,3");
}

#[test]
fn another_students_key_gets_a_remark_and_a_class_of_them_stops_the_marking() {
    let class = Class::new(200, "--seed 11");
    let with_slips = |n: usize, key: &Record| match n {
        0 | 1 => right(&class.keys[1 - n]),
        2 => right(&class.keys[100]),
        _ if n.is_multiple_of(3) => {
            format!("{},B,{}", &key["value"], listed(leaves(key).into_iter().skip(1)))
        }
        _ if n % 3 == 1 => format!("{},B,{}", key.number("value") + 1.0, listed(leaves(key))),
        _ => right(key),
    };
    let (marks, said) = class.answers(USUAL, with_slips).graded("");
    assert_eq!(said.matches("exactly the key of").count(), 3, "{said}");
    assert!(said.contains(
        "row 4: `Given2 Family2 (7002)`: these answers are exactly the key of `Given100"
    ));
    assert!(marks.iter().all(|row| !row["score"].is_empty() && !row["feedback"].contains("Given")));

    class.answers(USUAL, |n, _| right(&class.keys[(n + 1) % 200]));
    class.folder.refuses("grade exam form.csv", "fit other sheets far better");
    // Among so many sheets, any one value is somebody's.
    assert!(!class.graded("--ask value,move").1.contains("exactly the key"));
    // One key that goes round the class is no fault of the table.
    assert!(class.answers(USUAL, |_, _| right(&class.keys[0])).graded("").1.contains("Marked 200"));
}

#[test]
fn answers_to_an_exam_that_the_folder_never_held_get_a_note() {
    let (printed, other) = (Class::new(20, "--seed 1"), Class::new(20, "--seed 2"));
    let (_, said) = other.answers(USUAL, |n, _| right(&printed.keys[n])).graded("");
    assert!(said.contains("values are nowhere in their student's tree"), "{said}");
}

#[test]
fn columns_are_known_by_what_they_hold() {
    let class = Class::new(30, "--seed 6");
    let layouts = [
        ("Aika,Sähköposti,Kaveri,K1,K2,K3", "1.2.2027 9:00,EMAIL,FRIEND,ANSWERS"),
        ("Etunimi;Sukunimi;K1;K2;K3;Pisteet", "GivenN;FamilyN;ANSWERS;0"),
        ("Who,How many leaves are pruned?,Root,Move,List them", "ID,COUNT,ANSWERS"),
        ("Email,Which move?,Value of the root,Leaves", "EMAIL,ANSWERS"),
        ("Email,Section,Q1,Best move,Q3,Points - Best move", "EMAIL,B,ANSWERS,1"),
    ];
    for (headings, pattern) in layouts {
        let separator = if headings.contains(';') { ";" } else { "," };
        let row = |(n, key): (usize, &Record)| {
            let cells = [
                ("ANSWERS", right(key).replace(',', separator)),
                ("COUNT", leaves(key).len().to_string()),
                ("EMAIL", format!("s{n}@example.org")),
                ("FRIEND", format!("s{}@example.org", (n + 1) % 30)),
                ("ID", key["id"].into()),
                ("N", n.to_string()),
            ];
            cells.iter().fold(format!("{pattern}\n"), |row, (name, cell)| row.replace(name, cell))
        };
        let rows: String = class.keys.iter().enumerate().map(row).collect();
        class.folder.write("form.csv", format!("{headings}\n{rows}"));
        class.assert_all_score("", "3");
    }
    class.answers("value,best_move,How many leaves are pruned?", |_, key| {
        format!("{},B,{}", &key["value"], leaves(key).len())
    });
    class.folder.refuses("grade exam form.csv", "no column holds answers for `pruned`");
    class.answers("Pisteet,value,best_move", |_, key| format!("2 / 3,{},B", &key["value"]));
    class.folder.refuses("grade exam form.csv", "no column holds answers for `pruned`");
    // A column with the key in it must not win by being right.
    class.answers("Response,Right answer", |n, key| {
        format!("{},{}", &class.keys[n - n % 4 / 3]["value"], &key["value"])
    });
    class.folder.refuses("grade exam form.csv --ask value", "both `Response` and `Right answer`");
}

#[test]
fn a_table_with_a_row_for_each_question_is_read_attempt_by_attempt() {
    let class = Class::new(3, "--seed 6");
    let mut table = "Käyttäjä,Attempt,Kysymys,Vastaus,Pisteet\n".to_owned();
    for (n, key) in class.keys.iter().enumerate() {
        for (attempt, answers) in [(2, right(key)), (1, format!("{},B,none", &key["value"]))] {
            for (question, answer) in answers.split(',').enumerate() {
                table += &format!("s{n}@example.org,{attempt},K{question},{answer},0\n");
            }
        }
    }
    class.folder.write("form.csv", table + "Total,,,,0\n");
    class.assert_all_score("", "");
    class.assert_all_score("--repeats last", "3");
}

#[test]
fn a_forms_row_counter_is_never_the_sheet() {
    let folder = Folder::new();
    folder.run("worksheet --count 5 -o exam");
    let keys = records(&folder.read("exam/answers.csv"));
    let form = |heading: &str, cell: fn(usize) -> String| {
        let row =
            |n: usize| format!("{},2.1.27 9:00,{},{}\n", n + 1, cell(4 - n), right(&keys[4 - n]));
        folder.write(
            "form.csv",
            format!("Id,Startzeit,{heading},F1,F2,F3\n{}", (0..5).map(row).collect::<String>()),
        )
    };
    let marks = records(&form("Blatt", |sheet| (sheet + 1).to_string()).run("grade exam form.csv"));
    assert!(marks.iter().all(|row| &row["score"] == "3"));
    form("Versuch", |_| "1".into()).refuses("grade exam form.csv", "no column says who");
}

#[test]
fn a_date_is_held_with_its_cause_and_an_id_keeps_its_zeros() {
    let (folder, padded, dated) = (
        Folder::new(),
        Format::new().set_num_format("000000"),
        Format::new().set_num_format("d-mmm"),
    );
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Name", "ID", "value"]).unwrap().write(1, 0, "Ann Ode").unwrap();
    sheet.write_with_format(1, 1, 7, &padded).unwrap();
    sheet.write_with_format(1, 2, ExcelDateTime::from_ymd(2026, 11, 2).unwrap(), &dated).unwrap();
    folder.write("both.xlsx", workbook.save_to_buffer().unwrap());
    folder.run("worksheet --students both.xlsx --ask value -o exam");
    let marks = records(&folder.run("grade exam both.xlsx"));
    assert_eq!([&marks[0]["id"], &marks[0]["score"]], ["000007", ""]);
    assert!(marks[0]["feedback"].contains("`2026-11-02` is a date"));
}

#[test]
fn the_last_response_is_the_latest_in_any_order_of_rows() {
    let class = Class::new(1, "--ask value --seed 2");
    let cases = [
        ("attempt", "1", "2", "1"),
        ("submitted", "2027-02-01 09:59:00 UTC", "2027-02-01 10:00:00 UTC", "1"),
        ("Marca temporal", "31/01/2027 23:00:00", "01/02/2027 1:00:00", "1"),
        ("Timestamp", "1/31/27 12:10 AM", "1/31/27 1:05 PM", "1"),
        ("Completed", "31 January 2027 9:00 AM", "1 February 2027 8:00 AM", "1"),
        ("Finalizado", "5 de enero de 2027 9:00", "5 de enero de 2027 10:00", "1"),
        // This is the later only if the day comes first.
        ("Time", "2/1/2027 9:00", "1/2/2027 9:00", ""),
    ];
    for (heading, earlier, later, score) in cases {
        let [wrong, right] = [(earlier, "0"), (later, &class.keys[0]["value"])]
            .map(|(when, value)| format!("7000,{when},{value}\n"));
        for rows in [wrong.clone() + &right, right + &wrong] {
            class.folder.write("form.csv", format!("id,{heading},value\n{rows}"));
            class.assert_all_score("--repeats last", score);
            class.assert_all_score("--repeats first", &score.replace('1', "0"));
        }
    }
}

#[test]
fn an_empty_row_displaces_nothing_and_a_row_in_doubt_holds_its_student() {
    let class = Class::new(3, "--seed 2");
    let form = class.answers(USUAL, |_, key| right(key)).folder.read("form.csv");
    class.folder.write("form.csv", form + "7000,,,\n7001,fifty,B,none\n");
    for flags in ["", "--repeats first", "--repeats last", "--repeats best"] {
        assert_eq!(class.scores(flags), ["3", "", "3"], "{flags}");
    }
}

#[test]
fn students_who_number_from_one_are_all_treated_alike() {
    let class = Class::new(200, "--seed 8");
    let leaves_from_one = |_: usize, key: &Record| {
        format!(
            "{},{},{}",
            &key["value"],
            key.number("best_move") + 1.0,
            listed(leaves(key).iter().map(|leaf| leaf + 1))
        )
    };
    let moves_from_one = |_: usize, key: &Record| {
        format!("{},{},{}", &key["value"], key.number("best_move") + 1.0, listed(leaves(key)))
    };
    for (answer, with_zero) in
        [(&leaves_from_one as &dyn Fn(usize, &Record) -> String, "1"), (&moves_from_one, "2")]
    {
        class.answers(USUAL, answer).assert_all_score("", "");
        assert_eq!(class.graded("").1.matches("`--from-1` accepts\n").count(), 200);
        class.assert_all_score("--from-1", "3");
        class.assert_all_score("--unreadable zero", with_zero);
    }
    let wrong_from_zero = |_: usize, key: &Record| {
        format!("{},{},{}", &key["value"], 1.0 - key.number("best_move"), listed(leaves(key)))
    };
    class.answers(USUAL, wrong_from_zero).assert_all_score("", "2");
}

#[test]
fn the_roster_of_an_exam_is_accepted_whatever_flags_settled_it() {
    for flags in ["--id-column Email", "--id-column none", "--name-column Email"] {
        let class = Class::new(2, flags);
        std::fs::remove_file(class.folder.path().join("exam/roster-columns.csv")).unwrap();
        let rows =
            class.keys.iter().enumerate().map(|(n, key)| format!("{},{}\n", 7000 + n, right(key)));
        class.folder.write("form.csv", format!("id,{USUAL}\n{}", rows.collect::<String>()));
        class.assert_all_score("--students class.csv", "3");
    }
}

#[test]
fn echoed_text_is_no_formula_under_any_separator() {
    let folder = Folder::new();
    folder
        .write("class.csv", "Name,ID\nAnn;=1+1,7001\n")
        .run("worksheet --students class.csv --ask value -o exam");
    let marks = folder
        .write("form.csv", "name,value\nAnn;=1+1,\"x; @SUM(1);\"\"+2\"\n")
        .run("grade exam form.csv");
    assert!(marks.contains("Ann;'=1+1,7001") && marks.contains("cannot read"), "{marks}");
    assert!(
        marks
            .split(';')
            .all(|cell| !cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']))
    );
}
