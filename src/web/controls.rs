//! The parts of a page that several tabs have: menus, the conventions and the drawn tree.

use minijinja::{Value, context};

use super::address::Address;
use crate::lesson::figure::{Scene, svg};
use crate::lesson::{Conventions, Trace};
use crate::output::template::{self, markup};
use crate::state::game_request::OF_A_TYPED_TREE;

/// A menu whose choice becomes the setting `name`. Each choice is its value and its words. A link
/// may have `chosen` something else, which is then offered too.
pub(super) fn menu<V: ToString, W: ToString>(
    name: &str,
    label: &str,
    choices: impl IntoIterator<Item = (V, W)>,
    chosen: &str,
) -> Value {
    let mut choices: Vec<(String, String)> =
        choices.into_iter().map(|(value, words)| (value.to_string(), words.to_string())).collect();
    if choices.iter().all(|(value, _)| value != chosen) {
        choices.push((chosen.into(), chosen.into()));
    }
    let choices = choices.into_iter().map(|(value, words)| context! { value, words });
    markup(template::html(
        include_str!("html/menu.html"),
        context! { name, label, chosen, choices => choices.collect::<Vec<_>>() },
    ))
}

/// Each convention's flag, its label and its choices. The first choice is the usual one.
const CONVENTIONS: [(&str, &str, &[&str]); 10] = [
    ("algorithm", "Algorithm", &["alpha-beta", "minimax", "mcts"]),
    ("order", "Order", &["natural", "worst", "random", "perfect"]),
    ("root", "First to move", &["max", "min"]),
    ("ties", "On a tie", &["cut", "search"]),
    ("fail", "Fail", &["soft", "hard"]),
    ("bound-update", "Bound moves", &["after-cut", "before-cut"]),
    ("direction", "Direction", &["left-to-right", "right-to-left"]),
    ("deep-cutoffs", "Deep cutoffs", &["on", "off"]),
    ("deepening", "Deepening", &["off", "on"]),
    ("negamax", "Negamax", &["off", "on"]),
];

/// Each convention that is typed: its flag, its label and an example.
const FIELDS: [(&str, &str, &str); 2] =
    [("layers", "Layers", "max,chance"), ("leaf-range", "Leaf range", "0..10")];

/// The label of a convention's control.
pub(super) fn label(name: &str) -> Option<&'static str> {
    let menus = CONVENTIONS.into_iter().map(|(name, label, _)| (name, label));
    let mut all = menus.chain(FIELDS.map(|(name, label, _)| (name, label)));
    all.find(|(own, _)| *own == name).map(|(_, label)| label)
}

/// A control for each convention, showing the one in force.
pub(super) fn conventions(address: &Address, rules: &Conventions) -> Value {
    let courses = [
        ("", "none"),
        ("aima", "Russell and Norvig, 3rd edition"),
        ("aima-4", "Russell and Norvig, 4th edition"),
        ("cs188", "Berkeley CS188"),
        ("mit-6034", "MIT 6.034"),
    ];
    let mut menus =
        vec![menu("course", "Course", courses, address.get("course").unwrap_or_default())];
    for (name, label, choices) in CONVENTIONS {
        let in_force = rules.value_of(name);
        let chosen = in_force.as_deref().unwrap_or(choices[0]);
        menus.push(menu(name, label, choices.iter().map(|choice| (choice, choice)), chosen));
    }
    let fields = FIELDS.map(|(name, label, example)| context! { name, label, example, value => rules.value_of(name).unwrap_or_default() });
    markup(template::html(
        include_str!("html/conventions.html"),
        context! { menus, fields => fields.to_vec() },
    ))
}

/// Changes one setting. A course takes over its own rules, or choosing one would seem to do nothing.
pub(super) fn set(mut address: Address, name: &str, value: &str) -> Address {
    if (name, value) == ("algorithm", "mcts") {
        // It has no use for the conventions of alpha-beta.
        address
            .settings
            .retain(|(own, _)| OF_A_TYPED_TREE.contains(&own.as_str()) || own == "seed");
    }
    address
        .without(if name == "course" { &["ties", "bound-update"] } else { &[] })
        .with(name, value.trim())
}

/// What the page adds to a drawn tree.
#[derive(Default)]
pub(super) struct Marks {
    /// The node that a tree too large for the screen scrolls to.
    pub followed: usize,
    /// It gets a ring.
    pub picked: Option<usize>,
    /// They are crossed out.
    pub struck: Vec<usize>,
    pub can_drag: bool,
    /// In a game, a node's number stands for another node at another step.
    pub step: usize,
}

impl Marks {
    /// For a tree that is read from its first leaf on.
    pub(super) fn from_the_left(trace: &Trace) -> Self {
        let first_leaf = trace.tree.nodes.iter().position(|node| node.leaf.is_some());
        Self { followed: first_leaf.unwrap_or(0), ..Self::default() }
    }
}

pub(super) fn figure(scene: &Scene, marks: Marks) -> Value {
    framed(svg::screen_drawing(scene), scene.trace.tree.to_string(), marks)
}

/// A drawing of this width and height in its frame. `tree` changes when another tree is drawn.
pub(super) fn framed(
    (drawing, width, height): (String, usize, usize),
    tree: String,
    marks: Marks,
) -> Value {
    let values = context! {
        drawing => markup(drawing),
        width,
        height,
        tree,
        step => marks.step,
        followed => marks.followed,
        picked => Vec::from_iter(marks.picked),
        struck => marks.struck,
        can_drag => marks.can_drag,
    };
    markup(template::html(include_str!("html/figure.html"), values))
}

/// A menu of all the nodes, since a drawing cannot be clicked with a keyboard.
pub(super) fn node_menu(scene: &Scene, picked: Option<usize>) -> Value {
    let nodes = scene
        .trace
        .drawn_nodes()
        .into_iter()
        .map(|node| (node.to_string(), scene.trace.title(node)));
    let choices = [(String::new(), "none".to_owned())].into_iter().chain(nodes);
    menu("node", "Node", choices, &picked.map(|node| node.to_string()).unwrap_or_default())
}

/// Buttons that put an infinity into the field with this `id`, since a phone has no key for one.
pub(super) fn infinities(id: &str, is_a_window: bool) -> Value {
    markup(template::html(include_str!("html/infinities.html"), context! { id, is_a_window }))
}
