//! The examples, as a short course.

use minijinja::{Value, context};

use super::address::Address;
use super::controls;
use super::searched::OF_THE_TREE;
use crate::lesson::game::examples::{self as of_games, Example};
use crate::output::template::{self, markup};

pub(super) static OF_TREES: [Example; 12] = [
    Example {
        name: "aima",
        title: "A first cutoff",
        look_for: "MAX is sure of 3 from B, so one leaf of 2 rules C out. Watch its other two leaves go unexamined.",
        settings: &[("tree", "aima")],
    },
    Example {
        name: "minimax",
        title: "The same tree under minimax",
        look_for: "It finds the same value, and examines all 9 leaves where alpha-beta needs 7.",
        settings: &[("tree", "aima"), ("algorithm", "minimax")],
    },
    Example {
        name: "best-order",
        title: "The best order",
        look_for: "With the best move first at every node, 5 leaves are enough. Drag B to the right to see what a worse order costs.",
        settings: &[("tree", "aima"), ("order", "perfect")],
    },
    Example {
        name: "deep-cutoff",
        title: "A deep cutoff",
        look_for: "The root's 10 is handed down three plies, and prunes the last leaf. With Deep cutoffs off, that leaf is examined.",
        settings: &[("tree", "deep-cutoff")],
    },
    Example {
        name: "wikipedia",
        title: "An uneven tree, from Wikipedia",
        look_for: "Go from cut to cut. The last one falls just under the root, and prunes a whole subtree.",
        settings: &[("tree", "wikipedia")],
    },
    Example {
        name: "seeded",
        title: "A random tree from a seed",
        look_for: "A seed gives everyone the same tree. Set Order to perfect and then to worst, and compare the leaves examined.",
        settings: &[("branching", "3"), ("depth", "3")],
    },
    Example {
        name: "pi",
        title: "Knuth and Moore's digits of pi",
        look_for: "Alpha-beta examines 31 of the 81 leaves. Watch how the bound from the root's first move prunes the other two.",
        settings: &[("tree", "pi")],
    },
    Example {
        name: "unknown",
        title: "An unknown leaf",
        look_for: "The leaf ? may have any value. The last step says for which values the leaves beside it are pruned.",
        settings: &[("tree", "[[3,12,8],[?,4,6],[14,5,2]]")],
    },
    Example {
        name: "two-ghosts",
        title: "Two opponents in a row",
        look_for: "MIN moves twice running, as two ghosts do in Pacman. MAX's alpha cuts in both of their layers.",
        settings: &[("tree", "two-ghosts")],
    },
    Example {
        name: "expectimax",
        title: "Chance nodes and probabilities",
        look_for: "A circle averages its leaves by the probabilities on its edges. The safest move is not the best on average.",
        settings: &[("tree", "expectimax")],
    },
    Example {
        name: "leaf-range",
        title: "Pruning under a chance node",
        look_for: "No leaf can be above 10, so after the 2 the second average is at most 6. Its other leaf is pruned.",
        settings: &[("tree", "max(chance(8,9),chance(2,7))"), ("leaf-range", "0..10")],
    },
    Example {
        name: "deepening",
        title: "Static values and deepening",
        look_for: "The value after an @ stands in for what lies below it. Each pass tries first what the last one found best.",
        settings: &[("tree", "deepening"), ("deepening", "on")],
    },
];

/// The settings that say what is searched, beside how.
const OF_THE_GAME: [&str; 4] = ["game", "tree", "position", "moves"];

/// The typed trees come first, and then the games.
fn all() -> impl Iterator<Item = &'static Example> {
    OF_TREES.iter().chain(&of_games::EXAMPLES)
}

/// The address of the example with this `name`. From one typed tree to the next, it keeps the
/// conventions in `current` that no example is about.
pub(super) fn address_of(name: &str, current: Address) -> Option<Address> {
    let example = all().find(|example| example.name == name)?;
    let mut address = current.without(&OF_THE_TREE).without(&["seed", "unknown"]);
    if address.is_of_a_game() || of_games::find(name).is_some() {
        address.settings.clear();
    }
    for (name, _) in OF_TREES.iter().flat_map(|example| example.settings) {
        address = address.without(&[name]);
    }
    Some(example.settings.iter().fold(address, |address, (name, value)| address.with(name, value)))
}

fn has_the_tree_of(example: &Example, search: &Address) -> bool {
    let own =
        |name: &str| example.settings.iter().find(|(own, _)| *own == name).map(|(_, value)| *value);
    let names: &[&str] = if search.is_of_a_game() { &OF_THE_GAME } else { &OF_THE_TREE };
    let is_of_its_kind =
        own("game") == search.get("game") && (own("algorithm") == Some("mcts")) == search.is_mcts();
    is_of_its_kind && names.iter().all(|name| own(name) == search.get(name))
}

/// How many settings only one of the example and the `search` has.
fn differences(example: &Example, search: &Address) -> usize {
    let is_shared = |(name, value): &&(&str, &str)| search.get(name) == Some(value);
    let shared = example.settings.iter().filter(is_shared).count();
    example.settings.len() + search.settings.len() - 2 * shared
}

/// The menu of examples, and what to look for in the one that a `search` is nearest to.
pub(super) fn course(search: &Address) -> Value {
    let search = &search.clone().without(&["seed", "unknown"]);
    let is_alike = |(_, own): &(usize, &Example)| {
        has_the_tree_of(own, search) && search.get("model").is_none()
    };
    let nearest =
        all().enumerate().filter(is_alike).min_by_key(|(_, own)| differences(own, search));
    let example = nearest.map(|(_, example)| example);
    let numbered =
        (1..).zip(all()).map(|(number, own)| (own.name, format!("{number}. {}", own.title)));
    let choices = example.is_none().then(|| ("", "Your own".into())).into_iter().chain(numbered);
    let next = nearest.and_then(|(place, _)| all().nth(place + 1)).unwrap_or(&OF_TREES[0]);
    let values = context! {
        menu => controls::menu("example", "Examples, in order", choices, example.map_or("", |own| own.name)),
        look_for => example.map_or("", |own| own.look_for),
        is_changed => example.is_some_and(|own| differences(own, search) > 0),
        next => next.name,
    };
    markup(template::html(include_str!("html/course.html"), values))
}
