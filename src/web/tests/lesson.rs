//! The examples, Undo, and links that cannot be opened.

use super::visitor::Visitor;
use crate::web::examples::OF_TREES;

/// The sentences of the whole search in view.
fn told(visitor: &Visitor) -> String {
    let trace = &visitor.page.tabs.lesson.as_ref().unwrap().lesson.trace;
    let steps = (0..trace.steps.len()).map(|step| trace.sentence(step));
    steps.chain([trace.result()]).chain(trace.cases()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_example_shows_what_its_sentence_says() {
    let shown: [&[&str]; OF_TREES.len()] = [
        &["Cutoff at C: v = 2 <= alpha = 3", "7 of 9"],
        &["Value 3", "9 of 9"],
        &["5 of 9"],
        &["Deep cutoff at D: v = 4 <= alpha = 10, which A set", "Pruned: leaf #4."],
        &["Cutoff at D", "#11-#13"],
        &["of 27"],
        &["31 of 81"],
        &["For ? <= 3: value 3, best move 0 (to B), leaves #4, #5 pruned"],
        &["Cutoff at G: v = 4 <= alpha = 5, which A set", "Cutoff at C"],
        &["Value 8, best move 1"],
        &["at most 1 + 1/2 * 10 = 6", "Pruned: leaf #3."],
        &["static value", "last pass"],
    ];
    // Each is reached from the one before, whose conventions must not linger.
    let mut visitor = Visitor::at("");
    for (example, shown) in OF_TREES.iter().zip(shown) {
        visitor.uses("example", example.name);
        visitor.sees(&format!("value=\"{}\" selected", example.name));
        assert!(!visitor.html.contains("own conventions"), "{}", example.name);
        let told = told(&visitor);
        assert!(shown.iter().all(|part| told.contains(part)), "{told}");
    }
}

#[test]
fn a_course_s_convention_stays_through_the_examples_and_the_sentence_is_qualified() {
    let mut visitor = Visitor::at("lesson?tree=aima&course=cs188");
    visitor.uses("example", "pi");
    assert_eq!(visitor.link, "lesson?course=cs188&tree=pi");
    visitor.sees("own conventions");
}

#[test]
fn undo_takes_back_changes_and_passes_over_steps() {
    let mut visitor = Visitor::at("lesson?tree=[[1,2],[3,4]]");
    visitor.uses("node", "2");
    let before = visitor.link.clone();
    visitor.uses("remove", "");
    visitor.tries("remove", "");
    assert_eq!(visitor.error, "Pick a node first.");
    visitor.uses("back", "");
    let after = visitor.link.clone();
    visitor.uses("tab", "practice");
    visitor.uses("level", "hard");
    visitor.uses("tab", "lesson");
    visitor.uses("undo", "");
    assert_eq!(visitor.link, before);
    visitor.uses("redo", "");
    assert_eq!(visitor.link, after);
    assert_eq!(visitor.tomorrow("").link, after);
}

#[test]
fn a_bad_link_is_corrected_in_place_and_is_never_resumed() {
    let mut visitor = Visitor::at("lesson?tree=pi");
    visitor.follow("practice?tree=[[1,2]&ties=cut&ties=search");
    assert_eq!(visitor.link, "practice?tree=[[1,2]&ties=cut&ties=search");
    assert_eq!(visitor.tomorrow("").link, "lesson?tree=pi");
    visitor.tries("link-1", "");
    assert!(visitor.error.contains("unclosed"), "{}", visitor.error);
    visitor.uses("link-0", "[[1,2],3]");
    assert_eq!(visitor.link, "practice?tree=[[1,2],3]&ties=search");
}

#[test]
fn an_edit_in_the_middle_of_a_search_keeps_the_step() {
    for (before, after) in [("11", "step=11"), ("1", "step=end"), ("27", "step=end")] {
        let mut visitor = Visitor::at(&format!("lesson?tree=aima&node=2&step={before}"));
        visitor.uses("leaf", "1");
        assert!(visitor.link.contains(after), "{}", visitor.link);
    }
}
