//! `trace`, `check` and `worksheet`, with the faults that other classroom tools have.

use serde_json::{Value, json};

use crate::support::{Folder, Record, records, refusals, run, text, trace};

fn returns(traced: &Value, node: &str) -> (Value, Value) {
    let step = traced["steps"]
        .as_array()
        .unwrap()
        .iter()
        .find(|step| step["action"] == "return" && step["node"] == node)
        .unwrap();
    (step["bound"].clone(), step["value"].clone())
}

#[test]
fn known_trees_give_their_value_move_leaves_and_cutoffs() {
    let equal = "1 ".repeat(81);
    let cases = [
        ("[[3,12,8],[2,4,6],[14,5,2]]", "", json!([3, 0, 7])),
        ("[[3,12,8],[2,4,6],[14,5,2]]", "--direction right-to-left", json!([3, 0, 9])),
        ("[[10],[10,0]]", "", json!([10, 0, 2])),
        ("[10,[20,[1,[4,2]]]]", "", json!([10, 0, 4])),
        ("[10,[20,[1,[4,2]]]]", "--deep-cutoffs off", json!([10, 0, 5])),
        ("[[0.2,0.3],[0.7,0.9]]", "", json!([0.7, 1, 4])),
        ("[[-inf,5],[-inf,7]]", "", json!(["-inf", 0, 2])),
        ("[0,[-2,1],5]", "--root min", json!([0, 0, 4])),
        (&equal, "-b 3", json!([1, 0, 17])),
        (&equal, "-b 3 --ties search", json!([1, 0, 81])),
        ("min(max(3,5), 4)", "", json!([4, 1, 3])),
        ("7", "", json!([7, null, 1])),
    ];
    for (tree, flags, wanted) in cases {
        let traced = trace(tree, flags);
        assert_eq!(
            json!([traced["value"], traced["best_move"], traced["leaves_examined"]]),
            wanted,
            "{tree} {flags}"
        );
    }
    let last_move = trace("[0,[-2,1],5]", "--root min");
    assert_eq!(json!([last_move["cutoffs"], last_move["pruned_leaves"]]), json!([1, []]));
}

#[test]
fn the_built_in_trees_are_the_published_ones() {
    let cases = [
        ("aima", "3", 7),
        ("wikipedia", "6", 9),
        ("deep-cutoff", "10", 4),
        ("pi", "2", 31),
        ("pi --deep-cutoffs off", "2", 36),
    ];
    for (tree, value, leaves) in cases {
        let traced: Value =
            serde_json::from_str(&run(&format!("trace {tree} --format json"))).unwrap();
        assert_eq!(
            (traced["value"].to_string(), &traced["leaves_examined"]),
            (value.into(), &json!(leaves))
        );
    }
}

#[test]
fn a_bound_is_shown_as_a_bound() {
    assert_eq!(returns(&trace("[[10],[10,0]]", ""), "C"), (json!("at most"), json!(10)));
    assert_eq!(returns(&trace("[[5,6],[4,7]]", ""), "C"), (json!("at most"), json!(4)));
    assert_eq!(returns(&trace("[[5,6],[4,7]]", "--fail hard"), "C"), (json!("at most"), json!(5)));
    assert!(run("trace [[10],[10,0]] --true-values").contains("true 0"));
    assert!(
        run("trace [[5,6],[4,7]] --negamax").contains("C returns -4: its value is at least -4.")
    );
    assert!(
        run("trace deep-cutoff").contains("Deep cutoff at D: v = 4 <= alpha = 10, which A set.")
    );
}

#[test]
fn every_format_states_the_conventions_and_keeps_names_as_text() {
    for (format, name) in [
        ("text", "<b>&%_"),
        ("svg", "&lt;b&gt;&amp;%_"),
        ("html", "&lt;b&gt;&amp;%_"),
        ("dot", "<b>&amp;%_"),
        ("latex", r"\&\%\_"),
    ] {
        let written =
            run(&format!("trace \"['<b>&%_', 1, 2.50]\" --ties search --format {format}"));
        assert!(
            written.contains("ties search") && written.contains(name) && written.contains("2.50"),
            "{written}"
        );
        assert!(format != "html" || !written.contains("<b>"));
    }
}

#[test]
fn every_notation_reads_as_the_same_tree() {
    let forms = [
        "((1 8) (6 4))",
        "{{1,8},{6,4},}",
        "tree = [[1, 8],  # left\n [6, 4]];",
        "(top (left 1 8) (right 6 4))",
        "['r', ['a', ('w', 1), ('x', 8)], ['b', ('y', 6), ('z', 4)]]",
        "r\n\ta:\n\t\tw: 1\n\t\tx = 8\n\tb\n\t\t6\n\t\t4\n",
        "{'a': ['w', 8], 'r': ['a', 'b'], 'b': [6, 4], 'w': 1}",
        "MAX(MIN(1,8), MIN(6,4))",
    ];
    for form in forms {
        let traced = trace(form, "");
        assert_eq!(
            json!([traced["value"], traced["best_move"], traced["leaves_examined"]]),
            json!([4, 1, 4]),
            "{form}"
        );
    }
    assert_eq!(trace("1;8;6;4", "-b 2")["tree"], "[[1,8],[6,4]]");
    assert!(run("trace '-1 8 6 4' -b 2").contains("Value 4"));
}

#[test]
fn a_malformed_tree_gets_its_place_and_cause() {
    refusals(&[
        ("trace '[[1,2],\n [3,4'", "line 2, column 2: this `[` is unclosed"),
        ("trace [[1,2),3]", "line 1, column 6: `)` does not close"),
        ("trace [1,,2]", "line 1, column 4: a leaf is missing"),
        ("trace [[1,x],2]", "line 1, column 5: the leaf `x` is not a number"),
        ("trace [[1],[]]", "line 1, column 6: this node is empty"),
        ("trace '1,5 2,5' -b 2", "decimal comma"),
        (
            "trace '1 2 3 4 5 6' -b 2",
            "6 leaves do not fill a tree of branching 2; 4 or 8 would fit",
        ),
        ("trace [[1,2,3],[4]] -b 2", "a shape of its own"),
        ("trace {a:[b,c],b:[c],c:1}", "two parents"),
        ("trace {a:[a]}", "cycle"),
        ("trace 'min(1,2)' --root max", "its root is min"),
        ("trace aima --fail hard --ties search", "cuts would be lost"),
        ("trace aima --order killer", "use natural"),
        ("trace wikipeda", "the nearest built-in one is `wikipedia`"),
        ("check aima --value 3 --pruned 9", "numbered from 0 to 8"),
    ]);
}

#[test]
fn check_catches_missing_and_extra_cuts() {
    let graded = |arguments: &str| {
        let output = Folder::new().feed(&format!("check {arguments}"), "");
        (output.status.code().unwrap(), text(&output.stdout).replace('\n', " "))
    };
    assert_eq!(graded("[[5,6],[4,7]] --value 5.0 --pruned 3").0, 0);
    assert_eq!(graded("wikipedia --value 6 --pruned 4,8,J").0, 0);
    assert_eq!(graded("[[-1,-2]] --value -2 --pruned ''").0, 0);
    let wrong = [
        (
            "[[5,6],[4,7]] --value 5 --pruned none",
            "Missing cuts: the search also prunes leaf #3. The first wrong step is step 12: Cutoff at C",
        ),
        (
            "[[5,6],[4,7]] --value 5 --pruned 1,3",
            "Extra cuts: the search has to examine leaf #1. The first wrong step is step 5",
        ),
        ("[[5,6],[4,7]] --value 4 --pruned 3", "The value is 5, not 4."),
        ("[[10],[10,0]] --value 10", "right under the other tie rule (--ties search)"),
        ("aima --value 3 --pruned 5,6", "numbered from 1"),
    ];
    for (arguments, wanted) in wrong {
        let (status, said) = graded(arguments);
        assert!(status == 1 && said.contains(wanted), "{said}");
    }
}

pub fn answers(folder: &Folder, arguments: &str) -> Vec<Record> {
    folder.run(&format!("worksheet {arguments} -o made/here"));
    records(&folder.read("made/here/answers.csv"))
}

#[test]
fn worksheets_differ_meet_their_constraints_and_have_right_keys() {
    let folder = Folder::new();
    let sheets = answers(&folder, "--count 12 --pruned 4..5 --need-deep-cutoff --root min");
    assert_eq!(
        sheets.iter().map(|sheet| &sheet["tree"]).collect::<std::collections::HashSet<_>>().len(),
        12
    );
    for sheet in &sheets {
        let examined = sheet.number("leaves_examined");
        assert!(
            [11.0, 12.0].contains(&examined)
                && trace(&sheet["tree"], "--root min --deep-cutoffs off")["leaves_examined"]
                    .as_f64()
                    > Some(examined)
        );
        folder.run(&format!(
            "check {} --root min --value {} --pruned '{}'",
            &sheet["tree"], &sheet["value"], &sheet["pruned_leaves"]
        ));
        for extension in ["html", "tex"] {
            let [exercise, key] = [("exercises", ""), ("keys", "-key")].map(|(inner, end)| {
                folder.read(&format!("made/here/{inner}/{}{end}.{extension}", &sheet["file"]))
            });
            assert!(
                key.contains(&format!("Value {},", &sheet["value"]))
                    && exercise.contains("MIN moves first")
            );
            assert!(
                ["Cutoff", "class=\"cut\"", "class=\"pruned\"", "dashed"]
                    .iter()
                    .all(|tell| !exercise.contains(tell))
            );
        }
    }
}

#[test]
fn a_students_tree_does_not_change_with_the_roster() {
    let tree_of_ann = |roster: &str| {
        let sheets = answers(Folder::new().write("class.csv", roster), "--students class.csv");
        sheets
            .iter()
            .find(|sheet| sheet["student"] == *"Ann Ode")
            .map(|sheet| [sheet["tree"].to_owned(), sheet["file"].to_owned()])
            .unwrap()
    };
    assert_eq!(tree_of_ann("Ann Ode\nBo Li\n"), tree_of_ann("Cy Ng\nBo Li\nBo Li\nAnn Ode\n"));
    assert_eq!(
        tree_of_ann("Name,ID\nAnn Ode,007\n"),
        tree_of_ann("Student ID;First name;Last name\n9;Bo;Li\n7.0;Ann;Ode\n8;Ann;Ode\n")
    );
}

#[test]
fn names_stay_text_in_pages_tables_and_file_names() {
    let folder = Folder::new();
    let sheets = answers(
        folder.write("class.csv", "Name\n=cmd|<b>%\n../../up\nCON\n李明\n"),
        "--students class.csv",
    );
    assert_eq!(&sheets[0]["student"], "'=cmd|<b>%");
    assert!(
        folder.read("made/here/all-exercises.html").contains("=cmd|&lt;b&gt;%")
            && folder.read("made/here/all-keys.tex").contains(r"b\textgreater{}\%")
    );
    let files = folder.names("made/here/exercises");
    assert!(
        files.len() == 8
            && files
                .iter()
                .all(|name| name.split('.').count() == 2 && name.is_ascii() && name.contains('-')),
        "{files:?}"
    );
}

#[test]
fn impossible_worksheets_end_with_a_message_and_write_nothing() {
    let folder = Folder::new();
    folder.write("twice.csv", "Name,ID\nAnn,7\nBo,7\n").write("columns.csv", "Name,Name\nAnn,Bo\n");
    let cases = [
        ("--count 3 --pruned 10..12", "the most is 9 of 16"),
        ("--count 3 -d 3 --need-deep-cutoff", "takes depth 4"),
        ("--count 3 --pruned 0 --need-deep-cutoff", "loosen the constraints"),
        ("--count 9 --values 1", "the same tree"),
        ("--count 3 -b 10", "does not fit a page"),
        ("--students twice.csv", "line 3: the ID `7` is also on line 2"),
        ("--students columns.csv", "two columns are headed"),
    ];
    cases.iter().for_each(|(arguments, cause)| {
        folder.refuses(&format!("worksheet {arguments} -o sheets"), cause)
    });
    assert_eq!(folder.names("."), ["columns.csv", "twice.csv"]);
}

#[test]
fn every_figure_draws_the_children_in_the_order_searched() {
    let text = run("trace aima --order perfect");
    assert!(text.contains("The tree in perfect order:\n[[3,8,12],[2,4,6],[2,5,14]]\n"), "{text}");
    let rows: Vec<String> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let leaves = rows.iter().position(|row| row == "3 8 12 2 4 6 2 5 14").unwrap();
    assert_eq!(rows[leaves + 1..leaves + 3], ["✓ ✓ ✓ ✓ x x ✓ x x", "#0 #2 #1 #3 #4 #5 #8 #7 #6"]);
    for (format, first, later) in [("dot", "#8", "#6"), ("latex", "#8}", "#6}")] {
        let figure = run(&format!("trace aima --order perfect --format {format}"));
        assert!(figure.rfind(first).is_some(), "{figure}");
        let drawing = figure.split_once("[shape").map_or(&figure[..], |(_, nodes)| nodes);
        assert!(drawing.find(first) < drawing.find(later), "{figure}");
    }
    let svg = run("trace aima --order perfect --format svg");
    let across = |value: &str| -> u32 {
        let (before, _) = svg.split_once(&format!(">{value}</text><text class=\"note\"")).unwrap();
        before.rsplit_once(" x=\"").unwrap().1.split('"').next().unwrap().parse().unwrap()
    };
    assert!(across("8") < across("12") && across("5") < across("14"));
}

#[test]
fn cutoffs_that_prune_nothing_are_counted_apart() {
    assert!(run("trace aima").contains("Cutoffs: 2 (1 pruned nothing). Pruned: leaves #4, #5."));
    assert!(run("trace aima --order perfect").contains("Cutoffs: 2. Pruned:"));
    assert_eq!(trace("[0,[-2,1],5]", "--root min")["empty_cutoffs"], 1);
}
