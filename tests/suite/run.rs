//! `plylab run`: the table, budgets, formats, and what it refuses.

use crate::support::{Folder, numbers, records, refusals, rows, run, text};

#[test]
fn the_default_table_matches_the_published_columns() {
    let table = records(&run("run --format csv"));
    let column = |ordering: &str| {
        table.iter().filter(|row| row["ordering"] == *ordering).cloned().collect::<Vec<_>>()
    };
    let perfect = [10, 19, 109, 199, 1099, 1999, 10_999, 19_999, 109_999, 199_999].map(f64::from);
    assert_eq!(numbers(&column("perfect"), "leaves_mean"), perfect);
    assert_eq!(
        numbers(&column("natural"), "leaves_mean"),
        (1..=10).map(|depth| 10f64.powi(depth)).collect::<Vec<_>>()
    );
    for row in &table {
        let over_budget = row["algorithm"] == *"minimax" && row.number("depth") > 8.0;
        assert_eq!(&row["source"], if over_budget { "formula" } else { "searched" });
    }
    for row in &column("random")[1..] {
        assert!(
            (row.number("published") - row.number("leaves_mean")).abs()
                < 2.0 * row.number("leaves_sd"),
            "{row:?}"
        );
    }
}

#[test]
fn published_figures_go_when_the_settings_stop_matching() {
    assert_eq!(&rows("-d 3 --seed 9")[1]["published"], "389");
    let edited =
        run("scenarios branching-10").replace("\nbranching = 10", "\nbranching = 9") + "trials = 2";
    let row = Folder::new().write("edited.toml", edited).rows("edited.toml -d 3").remove(1);
    assert_eq!([&row["published"], &row["trials"]], ["", "2"]);
    for changed in ["-b 9", "--values 5", "--model correlated", "--deep-cutoffs off"] {
        assert_eq!(&rows(&format!("-d 3 {changed}"))[1]["published"], "");
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    for settings in [
        "-d 1..7 --order random,hash+killer --trials 9",
        "-d 5 --raw --trials 700",
        "connect4-ladder",
        "uct-puct --trials 9",
    ] {
        let [one, four] =
            [1, 4].map(|threads| run(&format!("run {settings} --format csv --threads {threads}")));
        assert_eq!(one, four);
    }
}

#[test]
fn rows_come_in_the_order_of_the_lists() {
    let table = rows("-b 3,2 -d 2,1 --algorithm alpha-beta,minimax --order worst,random");
    let listed: Vec<String> = table
        .iter()
        .map(|row| [&row["branching"], &row["depth"], &row["ordering"]].join(" "))
        .collect();
    assert_eq!(listed[..4], ["3 2 worst", "3 2 random", "3 2 natural", "3 1 worst"]);
    assert_eq!(listed.len(), 12);
}

#[test]
fn a_budget_is_exact_and_a_stopped_cell_has_no_counts() {
    let settings = "-d 5 --algorithm alpha-beta --order eval --trials 6";
    let spent = rows(&format!("{settings} --raw"))
        .iter()
        .map(|row| row.number("nodes") + row.number("ordering_nodes"))
        .fold(0.0, f64::max);
    assert_eq!(&rows(&format!("{settings} --budget {spent}"))[0]["source"], "searched");
    let output =
        Folder::new().feed(&format!("run {settings} --budget {} --format csv", spent - 1.0), "");
    let stopped = &records(&text(&output.stdout))[0];
    assert_eq!(
        ["source", "leaves_mean", "nodes_mean", "savings"].map(|column| &stopped[column]),
        ["stopped", "", "", ""]
    );
    assert!(text(&output.stderr).contains("--full"));
}

#[test]
fn a_huge_request_is_answered_by_formula() {
    let table = rows("-d 38 --order random,perfect,killer");
    assert!(table.iter().all(|row| row["source"] == *"formula"));
    assert_eq!(
        [&table[2]["leaves_mean"], &table[3]["leaves_mean"]],
        ["19999999999999999999.0", ""]
    );
    assert!(!run("run -d 38").contains("100%"));
}

#[test]
fn one_trial_has_no_deviation() {
    let row = &rows("-d 3 --trials 1")[1];
    assert_eq!(
        ["leaves_sd", "leaves_ci_low", "leaves_ci_high"].map(|column| &row[column]),
        [""; 3]
    );
}

#[test]
fn the_summary_is_that_of_the_raw_rows() {
    let settings = "-d 4 --algorithm alpha-beta --order killer,eval --baseline eval --trials 5";
    let (summary, raw) = (rows(settings), numbers(&rows(&format!("{settings} --raw")), "leaves"));
    let ratios: Vec<f64> = (0..5).map(|trial| raw[trial] / raw[5 + trial]).collect();
    assert!((summary[0].number("ratio") - ratios.iter().product::<f64>().powf(0.2)).abs() < 1e-9);
    let worst = (0..5).max_by(|&a, &b| ratios[a].total_cmp(&ratios[b])).unwrap();
    assert!(
        summary[0]["worst_trials"].starts_with(&worst.to_string())
            && summary[1]["ratio"].is_empty()
    );
    let mut sorted = raw[..5].to_vec();
    sorted.sort_by(f64::total_cmp);
    assert_eq!(
        [summary[0].number("leaves_mean"), summary[0].number("leaves_median")],
        [sorted.iter().sum::<f64>() / 5.0, sorted[2]]
    );
}

#[test]
fn a_row_carries_what_is_needed_to_run_it_again() {
    let sources = [
        "--model correlated -b 4 -d 5 --algorithm aspiration --order eval --values 9 --eval-noise 2 --reply-weight 3 --seed 5",
        "--game connect4 --order hash --weak --symmetry on --limit 7",
        "--algorithm mcts -b 9 --policy puct --prior-noise 0.2 --widening 2*visits^0.3 --order eval --visits 50 --trials 4",
    ];
    for source in sources {
        let row = rows(source).remove(0);
        let help = run("run --help");
        let flags =
            row.0.iter().filter(|(_, value)| !value.is_empty()).map(|(column, value)| {
                (column.replace('_', "-").replace("ordering", "order"), value)
            });
        let known = flags.filter(|(flag, _)| {
            [' ', '['].iter().any(|after| help.contains(&format!(" --{flag}{after}")))
        });
        let again: Vec<String> = known
            .filter(|(flag, _)| flag != "trials" || row["game"] == *"tree")
            .map(|(flag, value)| format!("--{flag}={value}"))
            .collect();
        assert_eq!(rows(&again.join(" ")), [row]);
    }
}

#[test]
fn json_holds_the_same_rows_as_csv() {
    let json: Vec<serde_json::Map<String, serde_json::Value>> =
        serde_json::from_str(&run("run -d 1..3 --format json")).unwrap();
    let table = rows("-d 1..3");
    assert_eq!(json.len(), table.len());
    for (object, row) in json.iter().zip(table) {
        assert!(
            object.len() == row.0.len()
                && object["leaves_mean"].as_f64() == Some(row.number("leaves_mean"))
                && object["values"].is_null()
        );
    }
}

#[test]
fn a_users_text_stays_text_in_every_format() {
    let folder = Folder::new();
    folder.write(
        "odd.toml",
        "name = '=1+1'\ntitle = '<b>5% | a_b'\ndepth = 2\n[[variant]]\nlabel = '@<i>|&'",
    );
    assert_eq!(
        [&folder.rows("odd.toml")[0]["scenario"], &folder.rows("odd.toml --raw")[0]["label"]],
        ["'=1+1", "'@<i>|&"]
    );
    assert!(folder.run("run odd.toml --format json").contains(r#""scenario": "=1+1""#));
    let markdown = folder.run("run odd.toml --format markdown --plot odd.svg");
    assert!(
        markdown.contains(r"## &lt;b&gt;5% \| a\_b") && markdown.contains(r"| @&lt;i&gt;\|&amp; |"),
        "{markdown}"
    );
    assert!(
        folder
            .run("run odd.toml --format latex")
            .contains(r"\textless{}b\textgreater{}5\% \textbar{} a\_b")
    );
    assert!(folder.read("odd.svg").contains("&lt;b&gt;5% | a_b"));
}

#[test]
fn a_file_takes_its_format_from_its_extension() {
    let folder = Folder::new();
    for (file, start) in [
        ("a.CSV", "scenario,"),
        ("a.json", "["),
        ("a.md", "## "),
        ("a.tex", "\\noindent"),
        ("a", "Move ordering"),
    ] {
        assert!(
            folder.run(&format!("run -d 2 -o {file}")).is_empty()
                && folder.read(file).starts_with(start),
            "{file}"
        );
    }
    assert!(
        folder.rows("-d 2 --timing")[0].number("seconds") > 0.0
            && !folder.read("a.CSV").contains("seconds")
    );
}

#[test]
fn a_setting_that_does_nothing_is_pointed_out() {
    let said = |arguments| text(&Folder::new().feed(arguments, "").stderr);
    assert!(said("run -d 2 --table-mb 4").contains("warning: --table-mb: has no effect"));
    assert!(said("run -d 2 --order random+killer").contains("`random` leaves no ties"));
    assert_eq!(said("run -d 2 --table-mb 4 --order hash"), "");
}

#[test]
fn bad_input_gets_one_clear_line() {
    refusals(&[
        ("run -b 0", "--branching: `0` is outside"),
        ("run -b -1", "--branching: `-1` is outside"),
        ("run -d 5..2", "runs backwards"),
        ("run --order accuracy:2", "accuracy: `2` is outside the limits of 0 to 1"),
        ("run --order kiler", "the nearest is `killer`"),
        ("run --order killer+killer", "`killer` is repeated"),
        ("run --order mvv-lva", "needs the pieces of chess; with `tree` use natural, random"),
        ("run --order hash --deepening off", "cannot run with `--deepening off`"),
        ("run --algorithm mtdf --table-cutoffs off", "`mtdf`"),
        ("run --algorithm solver", "--game connect4"),
        ("run --weak", "needs `--game connect4`"),
        ("run --side-weight 2", "needs `--model correlated`"),
        ("run --budget 1,000,000", "write thousands as"),
        ("run --budget 5 --full", "together with `full`"),
        ("run --baseline eval", "not among"),
        ("run --full -o no/such/folder.csv", "its folder does not exist"),
        ("run --full --plot figure.pdf", "must end in .svg or .png"),
        ("run -o table.xlsx", "names no format"),
        ("run -b 10000 -d 1000", "too large to count"),
        ("run -d 38 --full", "floats cannot tell moves apart"),
        ("run branching10x", "the nearest built-in one is `branching-10`"),
        ("run --dept 3", "--depth"),
        ("tui", "plylab run"),
        ("lesson", "plylab trace"),
    ]);
}

#[test]
fn every_command_has_an_example_and_completions() {
    let commands = [
        "tui",
        "run",
        "scenarios",
        "merge",
        "trace",
        "lesson",
        "check",
        "worksheet",
        "solve",
        "positions",
        "completions",
    ];
    let completions = run("completions bash");
    for command in commands {
        assert!(
            run(&format!("{command} --help"))
                .split("Example")
                .nth(1)
                .unwrap()
                .contains(&format!("plylab {command}"))
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn a_flag_does_not_hide_a_files_idle_setting() {
    let folder = Folder::new();
    folder.write("mine.toml", "depth = 2\norder = \"random\"\ntable-mb = 8\n");
    for flags in ["", "--threads 1", "--seed 4", "-d 3"] {
        let said = text(&folder.feed(&format!("run mine.toml {flags}"), "").stderr);
        assert!(said.contains("table-mb") && said.contains("has no effect"), "{flags}: {said}");
    }
}

#[test]
fn no_table_repeats_a_column_or_has_only_the_swept_one() {
    for flags in ["--trials 5,10 -d 2", "-d 2,3 --show ratio", "-d 2,3 --show trials,ratio"] {
        let report = run(&format!("run --order random,killer {flags} --format markdown"));
        let lines: Vec<&str> = report.lines().collect();
        let tables: Vec<_> = lines.windows(2).filter(|pair| pair[1].contains("--:|")).collect();
        assert!(!tables.is_empty());
        for pair in tables {
            let mut headings: Vec<&str> = pair[0].split('|').map(str::trim).collect();
            // These belong to the column before them.
            headings.retain(|heading| !["", "Savings", "95%"].contains(heading));
            let distinct: std::collections::BTreeSet<_> = headings.iter().collect();
            assert!(headings.len() > 1 && distinct.len() == headings.len(), "{flags}: {report}");
        }
    }
}
