//! A comparison shows all its costs and all its differences, and no interval that cannot be.

use crate::support::{Folder, numbers, prose, rows, run};

const CHESS: &str = "--game chess -d 3 --limit 20 --order captures,mvv-lva,see";

#[test]
fn work_is_every_node_and_its_ratio_is_paired() {
    let raw = rows(&format!("{CHESS},shallow:1+see --raw"));
    for row in &raw {
        let parts =
            ["nodes", "quiescence_nodes", "ordering_nodes"].map(|column| row.number(column));
        assert_eq!(row.number("work"), parts.iter().sum::<f64>());
    }
    let work = numbers(&raw, "work");
    let logs: f64 = (0..20).map(|trial| (work[20 + trial] / work[trial]).ln()).sum();
    let row = &rows(CHESS)[1];
    assert!((row.number("work_ratio") - (logs / 20.0).exp()).abs() < 1e-12);
    assert_eq!(row.number("work_mean"), work[20..40].iter().sum::<f64>() / 20.0);
    assert!(row.number("work_ratio_ci_high") < row.number("ratio_ci_low"));
}

#[test]
fn work_is_shown_wherever_ordering_or_quiescence_does_any() {
    let folder = Folder::new();
    for (flags, does_work) in [
        (CHESS, true),
        ("-d 3 --order random,shallow:2", true),
        ("-d 2..3 --order random,eval", true),
        ("--game connect4 --limit 9 --order centre,perfect", true),
        ("-d 2..3 --order random,killer,perfect", false),
        ("--game chess -d 2 --quiescence off", false),
    ] {
        for format in ["text", "markdown", "latex", "text --raw"] {
            let report = folder.run(&format!("run {flags} --format {format} --plot p.svg"));
            let says_work = |text: &str| text.to_lowercase().contains("work");
            assert_eq!(says_work(&report), does_work, "{flags}: {report}");
            assert_eq!(says_work(&folder.read("p.svg")), does_work, "{flags}");
        }
    }
    assert!(prose(&format!("{CHESS} --show leaves_mean")).contains("Add work_mean or work_ratio"));
}

#[test]
fn monte_carlo_search_shows_what_its_ordering_costs() {
    let search = "--algorithm mcts -b 20 --visits 50 --widening sqrt --trials 5";
    assert!(!prose(&format!("{search} --order random,perfect")).contains("Work"));
    assert!(prose(&format!("{search} --order random,shallow:2")).contains("Depth Work"));
    let work = numbers(&rows(&format!("{search} --order random,shallow:2")), "work_mean");
    // A visit enters at most four nodes, and ordering the root alone takes over twenty.
    assert!(work[0] <= 200.0 && work[1] > work[0] + 20.0, "{work:?}");
}

#[test]
fn a_report_names_the_settings_that_an_algorithm_turned_on() {
    let said = prose("-d 3 --order random --algorithm alpha-beta,pvs,mtdf");
    for sentence in [
        "--deepening is on for \"mtdf\"; otherwise off.",
        "--table-cutoffs is on for \"mtdf\"; otherwise off.",
    ] {
        assert!(said.contains(sentence), "{said}");
    }
    // A table that never fills gives the same counts at any size.
    assert!(!said.contains("--table-mb"), "{said}");
    let tuned = prose("-d 3 --order random,killer --killer-slots 3");
    assert!(tuned.contains("seed 1, killer-slots 3.") && !tuned.contains("differ"), "{tuned}");
    assert!(prose("-d 3 --late-moves 2").contains("late-moves 2, reduction 1."));
    assert!(!prose("-d 2..4").contains("differ"));
    assert!(!prose("first-cut -d 3").contains("--win-chance"));
}

#[test]
fn no_bound_is_impossible() {
    let mut clamped = 0;
    for flags in [
        "--game connect4 --limit 8 --order random,worst",
        "--game chess -d 2 --limit 2",
        "-b 2,3 -d 2..4 --trials 2 --order random,eval --seed 1..5",
        "--algorithm mcts -b 20 --visits 20 --trials 2 --seed 1..5",
    ] {
        for row in rows(flags) {
            let known = |column: &str| row.0.get(column).and_then(|text| text.parse::<f64>().ok());
            for (figure, least, most) in [
                ("leaves", known("minimal_leaves").unwrap_or(0.0), known("minimax_leaves")),
                ("nodes", 1.0, None),
                ("work", 1.0, None),
                ("regret", 0.0, Some(1.0)),
            ] {
                let Some(low) = known(&format!("{figure}_ci_low")) else { continue };
                let high = row.number(&format!("{figure}_ci_high"));
                assert!(
                    least <= low && low <= high && most.is_none_or(|most| high <= most),
                    "{row:?}"
                );
                clamped += u32::from(low == least && low < high);
            }
        }
    }
    assert!(clamped > 10);
}

#[test]
fn the_median_and_the_ratio_lead_where_the_mean_has_no_sound_interval() {
    let skewed = prose("--game connect4 --order random,centre");
    assert!(
        skewed.contains("Search Median nodes Ratio 95%") && skewed.contains("too skewed"),
        "{skewed}"
    );
    let few = prose("-d 3,4 --trials 3");
    assert!(few.contains("Median leaves") && few.contains("too few"), "{few}");
    assert!(!prose("-d 3,4 --trials 8").contains("median"));
    assert_eq!(&rows("--game connect4")[0]["interval_doubt"], "skewed");
}

#[test]
fn first_play_decides_whether_every_open_move_is_tried() {
    let search = "--algorithm mcts -b 50 --visits 200 --widening none --trials 20 --order random";
    let tried = |flags: &str| numbers(&rows(&format!("{search} {flags}")), "root_children_mean");
    let [open, parent, loss] = tried("--policy puct --first-play open,parent,0")[..] else {
        panic!()
    };
    assert!(open == 50.0 && loss < parent && parent < open, "{parent} {loss}");
    // With no exploration, an unvisited move beats the others exactly if its value does.
    assert_eq!(tried("--policy uct,puct --exploration 0 --first-play 0,1"), [1.0, 50.0, 1.0, 50.0]);
}

#[test]
fn scenarios_are_listed_by_topic_with_their_names_first() {
    let list = run("scenarios");
    let mut topics: Vec<&str> = list.lines().map(|line| line[20..32].trim()).collect();
    topics.dedup();
    assert_eq!(
        topics,
        ["Basics", "Theory", "Heuristics", "Algorithms", "Connect 4", "Chess", "MCTS"]
    );
    assert!(list.starts_with("branching-10 "));
}

#[test]
fn a_stop_that_the_judge_may_have_caused_says_so() {
    let said = prose("--game chess -d 4 --limit 1 --late-moves 1 --reduction 3 --budget 3000");
    assert!(said.contains("the full one that judges it"), "{said}");
}

#[test]
fn a_scenario_s_own_figures_cannot_hide_work_or_doubt_that_a_flag_brings() {
    let shallow = "heuristics -d 4 --trials 50 --order random,shallow:3";
    assert!(prose(shallow).contains("Work ratio"));
    assert!(!prose(&format!("{shallow} --show leaves_mean")).contains("Work ratio"));
    assert!(prose("heuristics -d 3 --trials 3").contains(" Median "));
}

#[test]
fn an_option_that_would_do_nothing_is_refused_or_warned_of() {
    let folder = Folder::new();
    folder.write("iid.toml", "depth = 2\n[[variant]]\norder = \"killer\"\niid = \"on\"\n");
    folder.refuses("run iid.toml", "needs `hash`");
    folder.refuses("run --algorithm mcts --order subsets:eval+perfect", "saves none");
    let guesses = "run first-guess --trials 2 --first-guess -40,-20";
    assert!(folder.run(guesses).contains("--first-guess -40,-20"));
    let output = folder.feed(&format!("{guesses} --order hash"), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("starts only the search of depth 1"));
}

#[test]
fn without_leaves_out_one_search_and_changes_no_other() {
    let flags = "-d 2..3 --trials 9 --algorithm alpha-beta,pvs --order random,killer";
    let mut all = rows(flags);
    all.retain(|row| (&row["algorithm"], &row["ordering"]) != ("pvs", "killer"));
    assert_eq!(rows(&format!("{flags} --without 'pvs, killer'")), all);
    let left = rows("-d 1..3 --without 'minimax; Perfect order'");
    assert!(left.len() == 3 && left.iter().all(|row| &row["ordering"] == "random"));
    let folder = Folder::new();
    folder.refuses("run --without minimx", "the nearest is `Minimax`");
    folder.refuses("run --without 'minimax;random order;perfect order'", "no search at all");
    let fewer = folder.run("run shapley -d 3 --without killer");
    assert!(fewer.contains("hash+killer") && !fewer.contains("Shapley"));
}
