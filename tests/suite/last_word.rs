//! The lecturer's overrides, own trees and versions.

use crate::classes::{Class, right, roster};
use crate::support::{Folder, records, refusals, text};

/// Five students. One is right, one cannot be read, one mistyped their ID, one answered twice,
/// and one is absent.
fn troubled_class() -> Class {
    let class = Class::new(5, "--seed 2");
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|n| right(&class.keys[n]));
    let (_, rest) = second.split_once(',').unwrap();
    let rows =
        format!("7000,{first}\n7001,fifty,{rest}\n7020,{third}\n7003,{fourth}\n7003,0,A,none\n");
    class.folder.write("form.csv", format!("id,Root value,Best move,Pruned leaves\n{rows}"));
    class
}

#[test]
fn overrides_settle_every_doubt_and_leave_the_responses_as_they_were_sent() {
    let class = troubled_class();
    let sent = class.folder.read("form.csv");
    assert_eq!(class.scores(""), ["3", "", "", "", ""]);
    assert_eq!(class.scores("--unreadable zero"), ["3", "2", "", "", ""]);
    let value = &class.keys[1]["value"];
    let overrides = format!(
        "id;Root value;move;score;row;why\n7000;;A;;;\ns1@example.org;{value};;;;spelt out\n7002;;;;4;\n7003;;;;5;\nGiven4 Family4;;;1,5;;oral\n"
    );
    class.folder.write("last.csv", overrides);
    let (marks, said) = class.graded("--overrides last.csv");
    assert_eq!(
        marks.iter().map(|row| &row["score"]).collect::<Vec<_>>(),
        ["2", "3", "3", "3", "1.5"]
    );
    assert!(
        said.contains("5 students have overrides") && said.contains("`why` is no question"),
        "{said}"
    );
    assert!(!said.contains("unknown student") && class.folder.read("form.csv") == sent);

    class
        .folder
        .write("last.csv", format!("id,value,best_move,pruned\n7004,{}\n", right(&class.keys[4])));
    assert_eq!(class.scores("--overrides last.csv"), ["3", "", "", "", "3"]);
}

#[test]
fn an_override_that_is_unclear_is_refused() {
    let class = troubled_class();
    for (overrides, cause) in [
        ("name,score\nAnn,1\n", "no column `id`"),
        ("id,valeu\n7000,1\n", "nothing to correct"),
        ("id,score\n9,1\n", "row 2: unknown student"),
        ("id,score\n7000,4\n", "limits of 0 to 3"),
        ("id,score\n7000,1\n7000,2\n", "same thing twice"),
        ("id,value\n7001,sixty\n", "cannot read `sixty`"),
        ("id,pruned\n7001,05-Apr\n", "is a date"),
        ("id,pruned\n7001,4,5\n", "under no heading"),
        ("id,row\n7001,9\n", "no row 9"),
        ("id,row\n7001,4\n7002,4\n", "two students"),
    ] {
        class
            .folder
            .write("last.csv", overrides)
            .refuses("grade exam form.csv --overrides last.csv", cause);
    }
    class.folder.refuses("grade exam form.csv --overrides last.csv -o last.csv", "is an input");
}

#[test]
fn a_gradebook_has_no_row_that_would_erase_a_mark() {
    let class = troubled_class();
    for (gradebook, rows) in [("canvas", 2), ("moodle", 1)] {
        let (import, said) = class.graded(&format!("--gradebook {gradebook}"));
        assert!(import.len() == rows && said.contains("are left out"), "{import:?}");
    }
    for (heading, cell, choice) in [
        ("Username", "ao@example.org", "Username"),
        ("Student ID", "7001", "ID number"),
        ("Mail", "ao@example.org", "Email address"),
    ] {
        let folder = Folder::new();
        folder
            .write("class.csv", format!("Name,{heading}\nAnn Ode,{cell}\n"))
            .run("worksheet --students class.csv --ask value -o .");
        let said = folder
            .write("form.csv", "name,value\nAnn Ode,1\n")
            .run("grade . form.csv --gradebook moodle -o marks.csv");
        assert!(said.contains(&format!("\"{choice}\" under \"Map to\"")), "{said}");
    }
}

#[test]
fn own_trees_are_numbered_versions_and_students_are_marked_by_theirs() {
    let folder = Folder::new();
    folder.write("second.txt", "min(max(-1,8), max(9,4,5))");
    folder.run("worksheet --tree aima --tree second.txt --ask value,move,pruned,nodes -o exam");
    let sheet = folder.read("exam/exercises/sheet-002.html");
    assert!(
        ["Sheet 2", "Name and ID:", "MIN moves first", "each node returns"]
            .iter()
            .all(|words| sheet.contains(words))
    );
    let [first, second] = ["3,B,4 5,A=3 B=3 C=2 D=2", "8,B,3 4,A=8 B=8 C>=9"];
    let rows = format!(
        "s0@example.org,1,{first}\ns1@example.org,Sheet 2,{second}\ns2@example.org,v1,{first}\ns3@example.org,1,{second}\ns4@example.org,3,{first}\ns5@example.org,,{first}\n"
    );
    folder
        .write("form.csv", format!("Correo,Hoja,P1,P2,P3,P4\n{rows}"))
        .write("class.csv", roster(7));
    for (flags, who, students) in
        [("", "s1@example.org", 6), ("--students class.csv", "Given1 Family1", 7)]
    {
        let output = folder.feed(&format!("grade exam form.csv --version-column Hoja {flags}"), "");
        let (marks, said) = (records(&text(&output.stdout)), text(&output.stderr));
        let scores: Vec<&str> = marks.iter().map(|row| &row["score"]).collect();
        assert_eq!(
            (&scores[..6], scores.len()),
            (&["4", "4", "4", "1.25", "", ""][..], students),
            "{said}"
        );
        assert_eq!([&marks[1]["student"], &marks[1]["sheet"]], [who, "2"]);
        assert!(
            said.contains("exactly the key of `Sheet 2`") && said.contains("`3` is not a sheet"),
            "{said}"
        );
    }
    folder.write("last.csv", "id,sheet\n7003,2\n7004,1\n7005,1\n");
    let import = folder.run("grade exam form.csv --version-column 2 --students class.csv --overrides last.csv --gradebook moodle");
    assert_eq!(import.matches(",4,Right.").count(), 6, "{import}");
    folder.refuses("grade exam form.csv --students class.csv", "`--version-column`");
    folder.write("typed.csv", format!("id,sheet,value,best_move,pruned,nodes\n7000,1,{first}\n"));
    assert!(folder.run("grade exam typed.csv -o marks.csv").contains("These marks are by sheet."));
    troubled_class()
        .folder
        .refuses("grade exam form.csv --version-column 2", "has a student's name");
}

#[test]
fn every_own_tree_comes_back_from_its_folder() {
    for trees in [
        "--tree wikipedia --tree expectimax --tree two-ghosts",
        "--tree '[\"x;+y\"=[1/3,-inf],4,[0.5,[7,8]]]' --export moodle,qti",
        "--tree 'max(min(max(1,2),max(3,0)),min(max(0,1),7))' --layers max,min,min",
        "--tree deepening --deepening on",
        "--tree deepening -d 2",
        "--tree '3 12 8 2' -b 2 --root min",
    ] {
        let folder = Folder::new();
        folder.run(&format!("worksheet {trees} --ask value,move,nodes,bounds -o ."));
        let marks = records(&folder.run("grade . answers.csv"));
        assert!(marks.iter().all(|row| &row["score"] == "4"), "{trees}: {marks:?}");
    }
    refusals(&[
        ("worksheet --tree aima --tree '[1,' -o x", "tree 2"),
        ("worksheet --tree aima --count 2 -o x", "cannot be used with"),
        ("worksheet --tree aima --pruned 2 -o x", "cannot be used with"),
        ("worksheet --tree aima --seed random -o x", "no seed"),
        ("worksheet --tree aima --tree '[?,1]' -o x", "unknown leaf"),
        ("worksheet --tree '[?,1]' --export qti -o x", "cannot mark the ranges"),
        ("worksheet --tree '[[[[[[[1,2]]]]]]]' -o x", "does not fit a page"),
        ("worksheet --tree aima --tree 'chance(1,2)' --ask move -o x", "nobody chooses"),
    ]);
}

#[test]
fn a_sheet_speaks_a_students_language_and_explains_only_its_own_nodes() {
    for (flags, said, unsaid) in [
        ("", "MAX points up and MIN down.", "chance"),
        ("--layers max,chance --algorithm minimax", "MAX points up and a chance node", "MIN"),
        ("-d 1 -b 4", "MAX points up.", "MIN"),
        ("--fail hard --order perfect --negamax", "from the best to the worst", "perfect"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("worksheet --count 1 {flags} --export moodle -o ."));
        for file in ["all-exercises.tex", "moodle.xml"] {
            let written = folder.read(file);
            let words =
                written.split("<file").next().unwrap().split("begin{document}").last().unwrap();
            assert!(words.contains(said), "{flags}: {file}");
            assert!(
                [unsaid, "fail ", "order natural", "Conventions"]
                    .iter()
                    .all(|word| !words.contains(word)),
                "{flags}: {words}"
            );
        }
    }
}
