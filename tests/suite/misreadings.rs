//! A result that is true and would be misread comes with a sentence, and no other result does.

use crate::orderings::by_term;
use crate::support::{Folder, prose, rows, text};

const NOTHING_TO_LEARN: &str = "nothing to learn";

#[test]
fn every_learner_is_excused_on_trees_with_nothing_to_learn() {
    let chance_alone = "correlated --side-weight 0 --sibling-weight 0 --reply-weight 0";
    for order in ["killer", "history", "countermove", "continuation", "sum:history:continuation"] {
        for model in ["independent", "win-loss", chance_alone] {
            let flags = format!("-d 3 --trials 9 --order random,{order} --model {model}");
            assert!(prose(&flags).contains(NOTHING_TO_LEARN), "{flags}");
        }
        let flags = format!("-d 3 --trials 9 --order random,{order} --model correlated");
        assert!(!prose(&flags).contains(NOTHING_TO_LEARN), "{flags}");
    }
    // The hash move comes from a search of this very position, and so it helps on any tree.
    assert!(!prose("-d 3 --trials 9 --order random,hash").contains(NOTHING_TO_LEARN));
    assert!(!prose("--game chess -d 2 --limit 2 --order killer").contains(NOTHING_TO_LEARN));
}

#[test]
fn the_sentence_reaches_every_format_and_never_a_programs_rows() {
    let folder = Folder::new();
    let command = "run -d 3 --trials 9 --order random,killer";
    let has_it = |text: &str| {
        text.split_whitespace().collect::<Vec<_>>().join(" ").matches(NOTHING_TO_LEARN).count()
    };
    for (format, in_the_output) in
        [("text", 1), ("markdown", 1), ("latex", 1), ("csv", 0), ("json", 0), ("csv --raw", 0)]
    {
        let output = folder.feed(&format!("{command} --format {format}"), "");
        assert_eq!(has_it(&text(&output.stdout)), in_the_output, "{format}");
        assert_eq!(has_it(&text(&output.stderr)), 1 - in_the_output, "{format}");
    }
    folder.run(&format!("{command} --plot a.svg"));
    assert!(folder.read("a.svg").contains("killer saves nothing"));
}

#[test]
fn each_other_misreading_has_its_sentence_only_where_it_holds() {
    let chess = "--game chess -d 2 --limit 3 --algorithm alpha-beta,sss";
    for (sentence, where_it_holds, where_it_does_not) in [
        ("Leaf visits", "-d 3 --algorithm sss,mtdf", "-d 3 --algorithm pvs,mtdf"),
        ("another order at once", "-d 3 --algorithm alpha-beta,pvs", "best-first -d 3"),
        (
            "two plies apart, such as 3,5",
            "first-cut -d 5 --trials 20",
            "first-cut -d 2,4 --trials 20",
        ),
        ("no forecast", "-d 3 --order first-cut:0.8,0.9", "-d 3 --order random,first-cut:0.9"),
        ("with a full window", chess, &format!("{chess} --quiescence off")),
        ("depend on the priority", "shapley -d 3", "heuristics -d 3"),
        (
            "first-cut:0.88 is",
            "accuracy --order accuracy:0.88 --model correlated",
            "accuracy -d 3 --order accuracy:1",
        ),
        (
            "Table cutoffs save nothing",
            "-d 3 --table-cutoffs off,on",
            "connect4-columns --limit 3 --table-cutoffs off,on",
        ),
        ("Deep cutoffs save nothing", "deep-cutoffs -d 2,3", "deep-cutoffs -d 3,4"),
        (
            "are one search",
            "-d 3 --order natural,random",
            "connect4-columns --limit 3 --order natural,random",
        ),
        ("every shallower search", "side-by-side -b 3 -d 2", "side-by-side -d 4"),
        (
            "bets that the first",
            "-d 4 --algorithm alpha-beta,pvs --order random",
            "-d 4 --algorithm alpha-beta,pvs --order strong",
        ),
    ] {
        assert!(prose(where_it_holds).contains(sentence), "{where_it_holds}");
        assert!(!prose(where_it_does_not).contains(sentence), "{where_it_does_not}");
    }
}

#[test]
fn one_search_under_two_names_is_said_to_be_level() {
    let said = prose("-b 8 -d 4 --order natural --algorithm sss,mtdf --first-guess 1000");
    assert!(said.contains("\"mtdf\" needs 1.00 times its baseline's mean"), "{said}");
}

#[test]
fn what_is_said_of_shares_is_so() {
    let shares = |flags: &str| {
        let table = rows(&format!("shapley --trials 20 {flags}"));
        by_term(table.last().unwrap(), "shapley_shares")
    };
    let [killer, _, history] = shares("--order subsets:killer+hash+history")[..] else { panic!() };
    assert!(killer < history);
    let [history, _, killer] = shares("--order subsets:history+hash+killer")[..] else { panic!() };
    assert!(history < killer);
    let of_the_hash_move = [0, 4, 16].map(|noise| shares(&format!("--eval-noise {noise}"))[0]);
    assert!(of_the_hash_move.is_sorted_by(|a, b| a > b), "{of_the_hash_move:?}");
}

#[test]
fn a_published_sample_is_called_typical_only_if_it_is() {
    let folder = Folder::new();
    for (count, is_typical) in [(400, true), (900, false)] {
        let cell = "branching = 10\ndepth = 3\norder = \"random\"\n";
        folder.write("mine.toml", format!("{cell}[[published]]\n{cell}counts = [{count}]\n"));
        let report = folder.run("run mine.toml").replace('\n', " ");
        assert_eq!(report.contains("as near our mean as a typical tree"), is_typical, "{report}");
    }
}
