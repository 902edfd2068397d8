//! After any pastes, edits and choices, each front shows what `trace` gives.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;

use crate::lesson::{self, Edit, Trace};
use crate::state::Lesson;
use crate::testing::seeded;
use crate::tree::Number;
use crate::web::lesson_edits;
use crate::web::page::Page;
use crate::web::wording::worded;

/// A text that can be pasted. A `{}` stands for each of four leaves, and an edit changes only those.
const NOTATIONS: [&str; 8] = [
    "[[{},{}],[{},{}]]",
    "min(max({},{}),max({},{}))",
    "[max[{},{}],[{},{}]]",
    "max(chance({},{}),chance({},{}))",
    "max(min(min({},{}),min({},{})))",
    "[@1=[{},{}],@2=[{},{}]]",
    concat!(
        "class: \"GraphGameTreeTest\"\nalg: \"AlphaBetaAgent\"\ndepth: \"3\"\nnum_agents: \"2\"\n",
        "start_state: \"a\"\nwin_states: \"d e f g\"\nlose_states: \"\"\n",
        "successors: \"\"\"\na L b\na R c\nb L d\nb R e\nc L f\nc R g\n\"\"\"\n",
        "evaluation: \"\"\"\nd {}\ne {}\nf {}\ng {}\n\"\"\"\n"
    ),
    concat!(
        "class: \"GraphGameTreeTest\"\nalg: \"MinimaxAgent\"\ndepth: \"3\"\nnum_agents: \"2\"\n",
        "start_state: \"a\"\nwin_states: \"d e f g\"\nlose_states: \"\"\n",
        "successors: \"\"\"\na L b\na R c\nb L d\nb R e\nc L f\nc R g\n\"\"\"\n",
        "evaluation: \"\"\"\nd {}\ne {}\nf {}\ng {}\n\"\"\"\n"
    ),
];

/// None of these is ever what holds anyway, unless a tree says so.
const CHOICES: [(&str, &str); 8] = [
    ("fail", "hard"),
    ("direction", "right-to-left"),
    ("bound-update", "before-cut"),
    ("deep-cutoffs", "off"),
    ("order", "perfect"),
    ("deepening", "on"),
    ("negamax", "on"),
    ("leaf-range", "1.."),
];

#[derive(Debug, Clone)]
enum Deed {
    Paste(usize, [u8; 4]),
    EditLeaf(usize, u8),
    Choose(usize),
}

/// What the person has done, kept as text for `trace`.
#[derive(Clone)]
struct Memory {
    notation: usize,
    leaves: [u8; 4],
    chosen: BTreeMap<&'static str, &'static str>,
}

impl Memory {
    fn text(&self) -> String {
        let fill = |text: String, leaf: &u8| text.replacen("{}", &leaf.to_string(), 1);
        self.leaves.iter().fold(NOTATIONS[self.notation].into(), fill)
    }

    fn sentences(&self) -> Option<Vec<String>> {
        let chosen: Vec<_> = self.chosen.iter().map(|(name, value)| (*name, *value)).collect();
        Some(lesson::trace(&self.text(), &chosen).ok()?.sentences().collect())
    }

    fn forget_what_the_tree_refuses(&mut self) {
        for (name, value) in self.chosen.clone() {
            if lesson::trace(&self.text(), &[(name, value)]).is_err() {
                self.chosen.remove(name);
            }
        }
    }
}

fn sentences(trace: &Trace) -> Vec<String> {
    (0..trace.steps.len()).map(|step| trace.sentence(step)).collect()
}

fn act(page: &mut Page, name: &str, value: &str) -> String {
    page.answer(&json!({ "act": [name, value] }).to_string())
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        (0..NOTATIONS.len(), prop::array::uniform4(0..4u8))
            .prop_map(|(notation, leaves)| Deed::Paste(notation, leaves)),
        (0..4usize, 0..4u8).prop_map(|(leaf, value)| Deed::EditLeaf(leaf, value)),
        (0..CHOICES.len()).prop_map(Deed::Choose),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_front_shows_what_trace_gives(deeds in prop::collection::vec(deed(), 1..12)) {
        let mut memory = Memory { notation: 0, leaves: [0; 4], chosen: BTreeMap::new() };
        let (mut terminal, mut page) = (Lesson::first().unwrap(), Page::default());
        act(&mut page, "tab", "lesson");
        for deed in [Deed::Paste(0, [0; 4])].into_iter().chain(deeds) {
            match deed {
                Deed::Paste(notation, leaves) => {
                    (memory.notation, memory.leaves) = (notation, leaves);
                    terminal.replace_tree(&memory.text()).unwrap();
                    act(&mut page, "tree", &memory.text());
                }
                Deed::EditLeaf(leaf, value) => {
                    memory.leaves[leaf] = value;
                    let nodes = &terminal.trace.tree.nodes;
                    let node = nodes.iter().rposition(|node| node.leaves == (leaf..leaf + 1));
                    terminal.picked = node;
                    terminal.edit(Edit::Leaf(Number::from(i64::from(value)))).unwrap();
                    act(&mut page, "node", &node.unwrap().to_string());
                    act(&mut page, "leaf", &value.to_string());
                }
                Deed::Choose(choice) => {
                    let (name, value) = CHOICES[choice];
                    memory.chosen.insert(name, value);
                    prop_assert_eq!(terminal.choose(name, value).is_ok(), memory.sentences().is_some());
                    act(&mut page, name, value);
                }
            }
            memory.forget_what_the_tree_refuses();
            let expected = memory.sentences().unwrap();
            prop_assert_eq!(&sentences(&terminal.trace), &expected);
            prop_assert_eq!(&sentences(&page.tabs.lesson.as_ref().unwrap().lesson.trace), &expected);
        }
    }

    /// The page keeps an edited tree as text in its address, and the terminal UI keeps it whole.
    #[test]
    fn the_two_fronts_agree_after_edits_of_every_kind(
        notation in 0..NOTATIONS.len(),
        choice in 0..CHOICES.len(),
        edits in prop::collection::vec((0..9usize, 0..8usize), 1..8),
    ) {
        let text = Memory { notation, leaves: [2, 3, 2, 1], chosen: BTreeMap::new() }.text();
        let (mut terminal, mut page) = (Lesson::first().unwrap(), Page::default());
        act(&mut page, "tab", "lesson");
        terminal.replace_tree(&text).unwrap();
        act(&mut page, "tree", &text);
        let (name, value) = CHOICES[choice];
        _ = terminal.choose(name, value);
        act(&mut page, name, value);
        let controls = [
            ("add", ""), ("remove", ""), ("left", ""), ("right", ""),
            ("kind", "min"), ("kind", "chance"), ("static", "2"), ("probability", "1/3"),
        ];
        for (node, control) in edits {
            let (node, (name, value)) = (node % terminal.trace.tree.nodes.len(), controls[control]);
            terminal.picked = Some(node);
            if let Ok(Some((_, edit))) = lesson_edits::asked_for(&terminal.trace, Some(node), name, value) {
                _ = terminal.edit(edit);
            }
            act(&mut page, "node", &node.to_string());
            act(&mut page, name, value);
            let on_the_page = &page.tabs.lesson.as_ref().unwrap().lesson.trace;
            prop_assert_eq!(sentences(on_the_page), sentences(&terminal.trace), "{}", name);
        }
    }
}

#[test]
fn a_message_has_the_pages_words_for_its_settings_and_keeps_other_text() {
    for (message, said) in [
        (
            "`--fail hard` cannot go with `--ties search`",
            "`Fail: hard` cannot go with `On a tie: search`",
        ),
        ("--root: the tree says", "First to move: the tree says"),
        ("(--leaf-range ..); use -d for a horizon", "(Leaf range: ..); use Depth for a horizon"),
        (
            "raise --budget, or write -inf, a-b or `--x`",
            "raise budget, or write -inf, a-b or `--x`",
        ),
    ] {
        assert_eq!(worded(message), said);
    }
}

/// Each line is a link of version 0.2.0, then the leaves examined and the value that its `trace` gave.
#[test]
fn stored_links_open_the_same_search() {
    for line in include_str!("../../../tests/golden/links.txt").lines() {
        let [link, examined, value] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let settings = link.strip_prefix("#lesson?").unwrap().split('&');
        let settings: Vec<_> = settings.filter_map(|pair| pair.split_once('=')).collect();
        let mut page = Page::default();
        page.answer(&json!({ "open": { "tab": "lesson", "settings": settings } }).to_string());
        let trace = &page.tabs.lesson.as_ref().unwrap().lesson.trace;
        assert_eq!(trace.last().totals.examined.to_string(), examined, "{link}");
        assert_eq!(trace.exact(trace.last().value).text, value, "{link}");
    }
}

#[test]
fn a_choice_that_a_pasted_test_cannot_take_lapses_and_one_that_overrides_it_is_noted() {
    let test = Memory { notation: 6, leaves: [3, 5, 3, 9], chosen: BTreeMap::new() }.text();
    let mut terminal = Lesson::first().unwrap();
    terminal.choose("fail", "hard").unwrap();
    assert!(terminal.replace_tree(&test).unwrap()[0].contains("--fail"));
    assert_eq!(terminal.trace.last().totals.examined, 4);
    terminal.choose("course", "aima-4").unwrap();
    assert_eq!(terminal.trace.last().totals.examined, 3);
    assert!(terminal.trace.notes()[0].contains("overrides it"));
}
