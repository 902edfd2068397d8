//! What makes an exercise the one that it is, apart from the student's work on it.

use minijinja::Value;

use super::address::Address;
use super::searched;
use crate::input::InputError;
use crate::lesson::{Chosen, Request, Source, Trace};
use crate::tree::Reading;

/// Each level's name, branching factor and depth.
pub(super) const LEVELS: [(&str, &str, &str); 3] =
    [("easy", "3", "2"), ("medium", "2", "4"), ("hard", "3", "3")];

pub(super) const MODES: [(&str, &str); 5] = [
    ("steps", "Check each step"),
    ("end", "Check at the end"),
    ("puzzle", "Reordering puzzle"),
    ("next", "Which move next?"),
    ("playouts", "Monte Carlo"),
];

/// What each kind of exercise puts on the stage, from the top down.
pub(super) struct Parts {
    pub figure: Value,
    pub form: Value,
    pub verdict: String,
    /// Whether the verdict says right or wrong. It may say neither.
    pub is_right: Option<bool>,
    pub below: Value,
}

/// Whether a setting is something that the student wrote on the answer sheet.
pub(super) fn is_a_field(name: &str) -> bool {
    ["value", "best-move", "pruned", "checked"].contains(&name)
        || name.starts_with("returns-")
        || name.starts_with("window-")
}

fn is_work(name: &str, address: &Address) -> bool {
    // In a game, the moves lead to the exercise. In a puzzle, they are the answer.
    is_a_field(name) || name == "answers" || name == "moves" && !address.is_of_a_game()
}

pub(super) fn is_begun(address: &Address) -> bool {
    address.settings.iter().any(|(name, _)| is_work(name, address))
}

/// The exercise as it was set.
pub(super) fn unanswered(address: &Address) -> Address {
    let mut blank = address.clone();
    blank.settings.retain(|(name, _)| !is_work(name, address));
    blank.without(&["node", "start"])
}

pub(super) fn mode(address: &Address) -> &str {
    address.get("mode").unwrap_or("steps")
}

pub(super) fn level(address: &Address) -> Option<&'static str> {
    let shape = ["tree", "branching", "depth"].map(|name| address.get(name));
    let level = LEVELS.iter().find(|(_, b, d)| shape == [None, Some(*b), Some(*d)]);
    level.map(|(name, ..)| *name)
}

pub(super) fn request(address: &Address) -> Result<Request, InputError> {
    searched::request(&unanswered(address).without(&["mode"]))
}

/// It is the same for every link to one exercise, however the link spells it.
pub(super) fn name(address: &Address) -> Result<String, InputError> {
    if address.is_of_a_game() {
        // The seed only led to the position, unless it also plays the rollouts.
        let idle: &[&str] = if address.is_mcts() { &["mode"] } else { &["mode", "seed"] };
        let search = unanswered(address).without(idle);
        return Ok(format!("next {}", search.sorted_line()));
    }
    let request = request(address)?;
    let tree = request.reading()?.tree;
    let conventions = request.chosen.conventions(Some(&tree))?;
    Ok(format!("{} {tree} {}", mode(address), conventions.line()))
}

/// The same search, on a tree whose children already stand in the order of the search.
pub(super) fn as_drawn(request: &Request) -> Result<(Request, Trace), InputError> {
    let ordered = request.trace()?.supposing();
    let drawn = Request {
        source: Source::Typed(Reading { tree: ordered.drawn_tree(), notes: Vec::new() }),
        horizon: None,
        chosen: Chosen {
            order: None,
            supposed: ordered.conventions.supposed,
            ..request.chosen.clone()
        },
    };
    let trace = drawn.trace()?;
    Ok((drawn, trace))
}

/// The search that the student is to perform. Nobody could know a random order, so it is drawn.
pub(super) fn trace(address: &Address) -> Result<Trace, InputError> {
    let request = request(address)?;
    let trace = request.trace()?.supposing();
    if trace.conventions.is_seeded() { Ok(as_drawn(&request)?.1) } else { Ok(trace) }
}
