//! How `grade` reads answers and finds students, and what it leaves unmarked.

use crate::support::{Folder, Record, records, text};
use crate::teaching::answers;

const HEADINGS: &str =
    "student,id,file,tree,value,pruned_leaves,root,ties,fail,direction,deep_cutoffs,order";
/// The textbook's tree: the value is 3, by move B, and leaves 4 and 5 are pruned.
const AIMA: &str = r#""[[3,12,8],[2,4,6],[14,5,2]]",3,4 5"#;
const RIGHT: &str = "3,B,4 5";

/// An exam in which everybody has the same tree.
fn exam(students: &[&str], key: &str) -> Folder {
    let rows = students
        .iter()
        .enumerate()
        .map(|(n, who)| format!("{who},f{n},{key},max,cut,soft,left-to-right,on,natural\n"));
    let folder = Folder::new();
    folder.write("answers.csv", format!("{HEADINGS}\n{}", rows.collect::<String>()));
    folder
}

/// The marks, and all that was said about them.
fn graded(folder: &Folder, responses: &str, flags: &str) -> (Vec<Record>, String) {
    let output = folder.write("said.csv", responses).feed(&format!("grade . said.csv {flags}"), "");
    assert!(output.status.success(), "{}", text(&output.stderr));
    (records(&text(&output.stdout)), text(&output.stderr))
}

fn scores(marks: &[Record]) -> Vec<&str> {
    marks.iter().map(|row| &row["score"]).collect()
}

/// Checks the score of each answer to one question. An empty score is an answer that was held back.
#[track_caller]
fn assert_scores(key: &str, question: &str, flags: &str, cases: &[(&str, &str)]) {
    let students: Vec<String> = (0..cases.len()).map(|n| format!("S{n},{n}x")).collect();
    let folder = exam(&students.iter().map(String::as_str).collect::<Vec<_>>(), key);
    let rows = cases.iter().enumerate().map(|(n, (typed, _))| format!("{n}x,\"{typed}\"\n"));
    let responses = format!("id,{question}\n{}", rows.collect::<String>());
    let (marks, notes) = graded(&folder, &responses, &format!("--ask {question} {flags}"));
    for (n, (row, (typed, score))) in marks.iter().zip(cases).enumerate() {
        assert_eq!(&row["score"], *score, "{typed}: {row:?}");
        assert_eq!(notes.contains(&format!("row {}:", n + 2)), score.is_empty(), "{typed}");
    }
}

fn all<'a>(typed: &'a str, score: &'a str) -> Vec<(&'a str, &'a str)> {
    typed.split('|').map(|typed| (typed, score)).collect()
}

#[test]
fn values_are_read_as_students_type_them() {
    let cases = [
        all(
            "3|3.0|3,0| +3 |v = 3|A=3|6/2|The value is 3.|3.01|2.99|B=3|3 (B)|≈3|Value: 3|3 (MAX)",
            "1",
        ),
        all("4|−3|'-3|- 3|3.011|inf|v = -3|idk|No idea!|I don't know|?", "0"),
        all("three|3 or 4|3,000|<=3|#N/A|=1+2|Value - 3|Value -3|Value-3|B=3, C=2|3 = 4|3 5/2", ""),
        all("46064|2026-11-02|02-Nov|11/2/2026", ""),
    ];
    assert_scores(AIMA, "value", "", &cases.concat());
    let thirds = r#""max(chance(3,3,4),1)",10/3,"#;
    let right = "10/3|3.33|3,3333|3.34|3.3333333333333335|3 1/3|3⅓|10 / 3|10/3 ≈ 3.33|3.33...";
    assert_scores(thirds, "value", "", &[all(right, "1"), all("3.3|3.32|3", "0")].concat());
    // 0.332 is within 0.01 of the value, but it is nearer to the other leaf.
    let close = r#""[0.331,0.335]",0.335,"#;
    assert_scores(
        close,
        "value",
        "",
        &[all("0.335|0.334|0.34", "1"), all("0.332|0.33", "0")].concat(),
    );
    let negative = r#""[-3,-5]",-3,"#;
    assert_scores(
        negative,
        "value",
        "",
        &[all("value -3|v: - 3", "1"), all("value - 3", "")].concat(),
    );
}

#[test]
fn moves_are_read_as_students_type_them() {
    let cases = [
        all(
            "B|b|0|0.0|left|A -> B|A→B|move 0 (to B)|Node B.|L|a1|A_1|B (3)|B=3|B with value 3|A-B|AB|“B”|left (B)",
            "1",
        ),
        all("C|2|middle|right|R|a2|C (2)|B, C, D|B/C|A|Z|-1|7|idk", "0"),
        // 3 is the value, and the others could mean more than one thing.
        all("3|1 (B)|first|B=3, C=2|left, right|B or Z|a0", ""),
    ];
    assert_scores(AIMA, "best_move", "", &cases.concat());
    // Here L is also a node, and H is one under the best move.
    let deep = r#""[[[[9,8],[7,6]],[[9,9],[9,9]]],[[[1,1],[1,1]],[[1,1],[1,1]]]]",8,3 6 7 9 11 12 13 14 15"#;
    assert_scores(
        deep,
        "best_move",
        "",
        &[all("L|A>B>D>H|B, D, H", "1"), all("H|C -> F -> L", "0")].concat(),
    );
    let tied = r#""[[3,4],[1,2],[5,3]]",3,3"#;
    assert_scores(tied, "best_move", "", &[all("B|D|B or D", "1"), all("C|B or C", "0")].concat());
}

#[test]
fn pruned_leaves_are_read_as_students_type_them() {
    let right = "4, 5|4-5|4 – 5|4 to 5|4..5|5 and 4|[4,5]|{4, 5}|Leaf 4;Leaf 5;|leaves 4 & 5.|4.0 5.0|'4-5|4\n5|L4, L5|#4#5|4 + 5|4、5|４，５|l4-l5|#4-#5|4/5|C: 4, 5|C (4, 5)|C 4 5|4\\, 5";
    // A spreadsheet turns 4-5 into a date, and 4,5 into a number.
    let spoilt = "05-Apr|4/5/2027|2027-04-05|46482|4.5|9|5-4|4 -|,|-|4,5 (2 leaves)|2 leaves: 4, 5|4 (6)|2: 4,5|2 pruned: 4 5|1) 4 2) 5|1. 4 2. 5|B: 4, 5|4 5 C|none, 4|4, 6";
    let cases = [
        all(right, "1"),
        all("none|None.|nothing|0-8|0 1 2 3 6 7 8|?|n/a", "0"),
        all(spoilt, ""),
        vec![("4", "0.5"), ("3-5", "0.86"), ("c", "0.86")],
    ];
    assert_scores(AIMA, "pruned", "", &cases.concat());
    assert_scores(
        AIMA,
        "pruned",
        "--penalty 3.5 --marks pruned=4",
        &[("3-5", "2"), ("4", "2"), ("0-8", "0")],
    );
    assert_scores(AIMA, "pruned", "--partial off", &[("3-5", "0"), ("4", "0"), ("4-5", "1")]);
    assert_scores(
        r#""[[1,2],[3,4]]",3,"#,
        "pruned",
        "",
        &[("none", "1"), ("0", ""), ("-", ""), ("n/a", ""), ("idk", "0"), ("0-3", "0")],
    );
}

#[test]
fn bounds_earn_a_share_for_each_node() {
    let cases = [
        ("A=3,inf; B=-inf,3; C=3,inf; D=3,5", "1"),
        ("a [3, ∞] b [−∞, 3]\nc: 3 inf\nd (3,5)", "1"),
        ("A=3,inf; B=-inf,3; C=3,2; D=3,2", "1"),
        ("A: α=3, β=∞; B: β=3, α=-∞; C: alpha = 3 beta = +inf; D: a=3, b=5", "1"),
        ("A=3.0,oo; B=- inf, 2.995; C=3,inf; D=3,14", "0.75"),
        ("A=3,inf; C=pruned", "0.25"),
        ("A=pruned", "0"),
        ("3,inf", ""),
        ("A=3", ""),
        ("A=3,5,inf", ""),
        ("A: α=3, inf", ""),
        ("A=3,inf A=3,inf", ""),
    ];
    assert_scores(AIMA, "bounds", "", &cases);
}

#[test]
fn the_values_of_nodes_earn_a_share_for_each_node() {
    let cases = [
        ("A=3; B=3; C=2; D=2", "1"),
        ("a: 3, b: 3, c: ≤2, D <= 2", "1"),
        ("A 3 B 3 C >=2 D 5", "0.5"),
        ("A=pruned; B=pruned; C=pruned; D=pruned", "0"),
        ("3, 3, 2, 2", ""),
        ("A=3; B=3; C<2; D=2", ""),
    ];
    assert_scores(AIMA, "nodes", "", &cases);
    // G is pruned. Saying so earns nothing, and a value for it costs as much as another node earns.
    let deep = r#""[[[5,6],[7,4]],[[1,2],[8,9]]]",6,3 6 7"#;
    let searched = "A=6 B=6 C=2 D=6 E=7 F=2";
    // F fails low, so its exact value may be written as a bound.
    assert_scores(deep, "nodes", "", &[("F<=2", "0.17"), ("F>=2", "0"), ("F=2; Z=1", "")]);
    let [called, valued] = ["G=pruned", "G=9"].map(|more| format!("{searched} {more}"));
    assert_scores(
        deep,
        "nodes",
        "",
        &[(searched, "1"), (&called, "1"), (&valued, "0.83"), ("G=pruned", "0")],
    );
}

#[test]
fn every_kind_of_exam_gives_its_own_key_full_marks() {
    for kind in [
        "--ask value,move,pruned,nodes,bounds --negamax --root min --direction right-to-left",
        "--ask value,move,pruned,nodes,bounds --fail hard --deep-cutoffs off --order perfect",
        "--ask value,pruned,nodes,bounds --layers max,chance,min --leaf-range 0..100 --ties search",
        "--layers max,min,min --algorithm minimax",
        "--deepening on",
    ] {
        let folder = Folder::new();
        answers(&folder, &format!("--count 5 {kind}"));
        let marks = records(&folder.run("grade made/here made/here/answers.csv"));
        assert_eq!(marks.len(), 5);
        marks
            .iter()
            .for_each(|row| assert_eq!(&row["score"], &row["max_score"], "{kind}: {row:?}"));
    }
}

#[test]
fn a_doubtful_student_is_listed_with_the_row_and_gets_no_mark() {
    let folder = exam(
        &["Ann Lee,0041", "Ann Lee,42", "José O'Neil,43", "Bo Wu,44", "Cy Ode,45", "=Di,46"],
        AIMA,
    );
    let who = [
        "41.0,Annie",
        ",\"ONeil, Jose\"",
        ",Ann Lee",
        "99,Bo Wu",
        "45,Bo Wu",
        "77,\"Two\nlines\"",
        ",",
    ];
    let rows: String = who.iter().map(|who| format!("{who},{RIGHT}\n")).collect();
    let (marks, notes) =
        graded(&folder, &format!("Week 4\n\nid,name,value,best_move,pruned\n{rows}"), "");
    assert_eq!(scores(&marks), ["", "", "3", "", "", ""]);
    for note in [
        "row 6: ambiguous",
        "row 7: unknown",
        "row 8: ambiguous",
        "row 9: unknown",
        "row 10: does not say",
    ] {
        assert!(notes.contains(note), "{note}: {notes}");
    }
    assert_eq!(&marks[1]["feedback"], "Not marked: it is unclear whose row 6 is.");
    assert_eq!([&marks[5]["student"], &marks[5]["feedback"]], ["'=Di", "No response."]);
}

#[test]
fn an_address_stands_for_a_username_only_at_the_stated_domain() {
    let folder = exam(&["Ann Lee,alee"], AIMA);
    let responses = format!("Email,value,best_move,pruned\nALee@example.org,{RIGHT}\n");
    for (flags, score) in [("", ""), ("--domain example.com", ""), ("--domain example.org", "3")] {
        assert_eq!(scores(&graded(&folder, &responses, flags).0), [score]);
    }
}

#[test]
fn repeated_responses_count_only_by_a_stated_rule() {
    let folder = exam(&["Ann Lee,41", "Bo Wu,42"], AIMA);
    let responses = format!(
        "id,value,best_move,pruned\n41,9,B,4 5\n41,{RIGHT}\n41,9,C,4 5\n42,{RIGHT}\n42,{RIGHT}\n"
    );
    for (flags, score) in
        [("", ""), ("--repeats first", "2"), ("--repeats last", "1"), ("--repeats best", "3")]
    {
        let (marks, notes) = graded(&folder, &responses, flags);
        assert_eq!(scores(&marks), [score, "3"]);
        assert!(notes.contains("in rows 2, 3, 4") && notes.contains("in rows 5, 6"), "{notes}");
    }
}

#[test]
fn a_blank_is_told_from_a_broken_row() {
    let folder = exam(&["A,41", "B,42", "C,43", "D,44"], AIMA);
    let (marks, _) =
        graded(&folder, "id,value,best_move,pruned\n41,3,B,\n42,,,\n43,3,B,4,5\n44,3,4 5\n", "");
    assert_eq!(scores(&marks), ["2", "", "", ""]);
    assert!(
        marks[0]["feedback"].contains("No answer to")
            && marks[2]["feedback"].contains("more cells")
    );
}

#[test]
fn feedback_and_the_summary_name_the_likely_cause() {
    let folder = exam(&["A,41", "B,42"], r#""[[3,4],[3,9]]",3,3"#);
    let (marks, said) = graded(
        &folder,
        "id;Q1;Q2;Q3\n41;3;B;none\n42;3;C;none\n",
        "--column value=Q1 --column move=3 --column pruned=q3",
    );
    assert!(
        marks[0]["feedback"].contains("The first wrong step is step 12: Cutoff at C"),
        "{marks:?}"
    );
    assert!(said.contains("2  The answer would be right under the other tie rule"), "{said}");
}

#[test]
fn what_cannot_be_graded_is_refused() {
    let folder = exam(&["A,41"], AIMA);
    let good = format!("id,value,best_move,pruned\n41,{RIGHT}\n");
    for (responses, flags, cause) in [
        ("41,3,B,4\n", "", "no row of headings"),
        ("id,value,best_move,pruned\n", "", "holds no responses"),
        ("id,value,pruned\n41,3,4\n", "", "--column move=HEADING"),
        (
            "id,Root value,Value of C,move,pruned\n41,3,2,B,4\n",
            "",
            "`--column value=2` or `--column value=3`",
        ),
        ("value,best_move,pruned\n3,B,4\n", "", "no column says who"),
        ("id,value,best_move,pruned\n41,3,B,\"4\n42,3,B,4\n", "", "unclosed"),
        (&good, "--column value=valeu", "the nearest is `value`"),
        (&good, "--column value=pruned", "cannot answer two questions"),
        (&good, "--penalty 0.5", "limits of 1 to 100"),
        (&good, "-o said.csv", "is an input"),
        (&good, "-o answers.csv", "is an input"),
        (&good, "-o marks.xlsx", "end the name in .csv"),
        (&good, "--gradebook canvas --title 'Final Score'", "Canvas ignores"),
    ] {
        folder.write("said.csv", responses).refuses(&format!("grade . said.csv {flags}"), cause);
    }
    folder.refuses("grade said.csv .", "is not a folder with an answers.csv");
    let stored = folder.read("answers.csv");
    folder
        .write("answers.csv", stored.replace("3,12", "9,12"))
        .refuses("grade . said.csv", "has been changed");
    let newer = stored.replace("order", "order,format_version").replace("natural", "natural,4");
    folder.write("answers.csv", newer).refuses("grade . said.csv", "upgrade plylab");
    folder.run("worksheet --count 1 --unknown-leaf -o open");
    folder.refuses("grade open said.csv", "unknown leaf");
}

#[test]
fn a_dash_is_no_answer_and_a_numbered_move_is_pointed_out() {
    let folder = exam(&["A,41", "B,42"], AIMA);
    let (marks, said) = graded(&folder, "id,value,best_move,pruned\n41,-,0,4 5\n42,-,-,-\n", "");
    assert_eq!(scores(&marks), ["2", ""]);
    assert!(said.contains("1 student gave the move as a number"), "{said}");
}
