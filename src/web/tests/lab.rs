//! The Lab tab holds all that the report does, and loses no work.

use std::collections::BTreeSet;

use super::visitor::Visitor;
use crate::experiment::setting::DEPTH;
use crate::report::{self, Format};
use crate::state::Lab;
use crate::web::lab_edits;

fn lab(visitor: &Visitor) -> &Lab {
    &visitor.page.tabs.lab.as_ref().unwrap().lab
}

fn finished(link: &str) -> Visitor {
    let mut visitor = Visitor::at(link);
    assert_eq!(visitor.error, "");
    visitor.waits_for(usize::MAX);
    visitor.sees("Finished.");
    visitor
}

/// Each number in a text, with the mark of doubt after it if it has one.
fn numbers(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_ascii_digit() && !",.?".contains(c));
    let words = words.map(|word| word.trim_matches([',', '.']));
    words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).collect()
}

#[test]
fn every_number_of_the_report_is_on_the_page_at_any_width() {
    let links = [
        "lab?depth=1..4&trials=9",
        "lab?scenario=shapley&depth=4&branching=4,6&trials=20",
        "lab?scenario=hash-move&depth=2,3&limit=3",
        "lab?scenario=widening-schedules&trials=3&visits=50",
        "lab?depth=3&trials=9&detail=cutoffs",
    ];
    for link in links {
        let mut visitor = finished(link);
        let report = report::summary(&lab(&visitor).results, Format::Text);
        for room in [36, 200] {
            visitor.send(&format!("{{\"room\": {room}}}"));
            let drawn =
                visitor.html.split("<svg").map(|part| part.rsplit("</svg>").next().unwrap());
            let words: String = drawn.collect();
            let missing: Vec<_> = numbers(&report).difference(&numbers(&words)).copied().collect();
            assert!(missing.is_empty(), "{link} lacks {missing:?}");
            let has_a_mark = numbers(&words).iter().any(|number| number.ends_with('?'));
            assert!(has_a_mark || !words.contains("marked ?"), "{link}");
        }
    }
}

#[test]
fn a_slider_that_goes_down_and_back_keeps_the_rows() {
    for link in [
        "lab?",
        "lab?depth=4..6",
        "lab?depth=2,4,7&rows=depth&baseline=perfect",
        "lab?scenario=hash-move",
    ] {
        let mut visitor = Visitor::at(link);
        let before = lab(&visitor).plan().command.clone();
        let top = lab_edits::numbers(lab(&visitor), &DEPTH);
        for depth in [3, 1, 2] {
            visitor.uses("slide-depth", &depth.to_string());
        }
        // The list that it started from is in the link, so a reload keeps it too.
        let mut visitor = Visitor::at(&visitor.link);
        visitor.uses("slide-depth", &top.last().unwrap().to_string());
        assert_eq!(lab(&visitor).plan().command, before);
        assert!(!visitor.link.contains("was-"), "{}", visitor.link);
    }
}

#[test]
fn the_controls_make_the_changes_that_their_flags_would() {
    let mut visitor = Visitor::at("lab?depth=2..4&trials=9");
    for (name, value) in [
        ("add", "killer+history"),
        ("remove", "0"),
        ("model", "correlated"),
        ("down", "search"),
        ("show", "ratio"),
        ("chart", "heat"),
        ("slide-accuracy", "0.8"),
        ("slide-accuracy", "0.9"),
    ] {
        visitor.uses(name, value);
    }
    visitor.waits_for(usize::MAX);
    let searches = lab(&visitor).plan().searches();
    assert_eq!(searches, ["Random order", "Perfect order", "killer+history", "accuracy:0.9"]);
    visitor.sees("Baseline: Random order.");
    visitor.sees("<dt>Ratio</dt>");
    assert_eq!(finished(&visitor.link).html, visitor.html);
    for (name, value) in
        [("add", "kiler"), ("add", ""), ("depth", "5000"), ("trials", "1e8"), ("full", "on")]
    {
        let before = visitor.link.clone();
        visitor.tries(name, value);
        assert!(!visitor.error.is_empty() && visitor.link == before, "{name}");
    }
}

#[test]
fn going_on_after_a_stop_repeats_no_trial_and_gives_the_same_counts() {
    let link = "lab?scenario=chess-orders&depth=2&limit=6";
    let mut visitor = Visitor::at(link);
    let all = visitor.tasks.clone();
    assert_eq!(all.len(), 18);
    visitor.waits_for(8);
    visitor.uses("stop", "Stopped.");
    visitor.sees("Stopped. 1 of 3 cells and 8 of 18 trials are done, which is about 44%");
    visitor.uses("chart", "heat");
    assert!(visitor.tasks.is_empty());
    visitor.uses("undo", "");
    visitor.uses("tab", "lesson");
    visitor.uses("tab", "lab");
    visitor.uses("resume", "");
    assert_eq!(visitor.tasks, all[8..]);
    // Removing a finished search moves the others to new places in the plan.
    visitor.uses("remove", "0");
    visitor.waits_for(3);
    visitor.uses("undo", "");
    assert_eq!(visitor.tasks, all[11..]);
    visitor.waits_for(usize::MAX);
    let alone = lab(&visitor).scenario.plan().unwrap().run().unwrap();
    assert_eq!(visitor.tries("download", "")["download"][1], report::summary(&alone, Format::Csv));
}

#[test]
fn a_trial_that_passes_the_budget_ends_its_cell_at_once() {
    let mut visitor = Visitor::at("lab?scenario=chess-orders&order=mvv-lva&limit=9&budget=50");
    assert_eq!(visitor.tasks.len(), 9);
    visitor.waits_for(1);
    assert!(visitor.tasks.is_empty());
    visitor.sees("stopped");
}

#[test]
fn a_term_that_is_added_or_removed_keeps_the_shares() {
    let mut visitor = Visitor::at("lab?scenario=shapley");
    visitor.sees("name=\"remove-term\" value=\"killer\"");
    visitor.uses("remove-term", "killer");
    visitor.uses("add", "countermove");
    assert_eq!(lab_edits::shared_terms(lab(&visitor)), ["hash", "history", "countermove"]);
    visitor.sees("Shapley share of the saving");
    visitor.uses("add", "random");
    visitor.sees("aria-label=\"Remove Random order\"");
}
