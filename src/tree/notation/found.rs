//! What a reader learns of a text beside the tree itself.

use crate::tree::number::Number;
use crate::tree::spot::Spot;

/// The ways of writing a tree that plylab reads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Notation {
    #[default]
    NestedLists,
    NamedLists,
    Formula,
    ChildTuples,
    NoneTuples,
    FlatList,
    Rows,
    Dictionary,
    TwoDictionaries,
    Lines,
    Objects,
    Outline,
    Forest,
    Berkeley,
}

impl Notation {
    fn name_and_example(self) -> (&'static str, &'static str) {
        match self {
            Self::NestedLists => ("nested lists", "`[[3,5],[2,9]]`"),
            Self::NamedLists => ("named lists", "`(A (B 3 5) (C 2 9))`"),
            Self::Formula => ("a formula", "`max(min(3,5), min(2,9))`"),
            Self::ChildTuples => {
                ("(name, [children]) tuples", "`('A', [('B', [3,5]), ('C', [2,9])])`")
            }
            Self::NoneTuples => {
                ("(name, None, ...) tuples", "`('A', None, ('B', None, ('D', 3)), ('C', 2))`")
            }
            Self::FlatList => ("a flat list of leaves", "`3 5 2 9` with `-b 2`"),
            Self::Rows => ("rows of leaves", "`3 5; 2 9`"),
            Self::Dictionary => ("a dictionary", "`{A: [B, C], B: [3, 5], C: 2}`"),
            Self::TwoDictionaries => {
                ("dictionaries of children and values", "`{A: [B, C]} {B: 3, C: 5}`")
            }
            Self::Lines => {
                ("name: [children] lines", "`A: [B, C]`, `B=3` and `C=5`, each on a line")
            }
            Self::Objects => ("JSON objects", r#"`{"children": [{"value": 3}, {"value": 5}]}`"#),
            Self::Outline => ("an outline", "`A`, with `B: 3` and `C: 5` indented under it"),
            Self::Forest => ("a LaTeX forest", r"`\begin{forest} [A [3] [5]] \end{forest}`"),
            Self::Berkeley => ("a Berkeley CS188 test", "a test of the class GraphGameTreeTest"),
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.name_and_example().0
    }

    pub(super) fn example(self) -> &'static str {
        self.name_and_example().1
    }

    /// Whether text in some foreign notation could also have been taken for this one.
    pub(super) fn is_a_guess(self) -> bool {
        !matches!(self, Self::Objects | Self::Forest | Self::Berkeley)
    }
}

#[derive(Debug, Default)]
pub(super) struct Found {
    pub notation: Notation,
    /// The piece of program that stood around the tree, such as "an assignment".
    pub inside: Option<&'static str>,
    /// Whether a tie cuts, where the text says.
    pub cut_ties: Option<bool>,
    /// The text asks for a search that prunes nothing.
    pub unpruned: bool,
    notes: Vec<(&'static str, String)>,
}

impl Found {
    /// Keeps the first note on each `topic`, since a large tree could repeat one many times.
    pub(super) fn note(&mut self, topic: &'static str, text: impl FnOnce() -> String) {
        if self.notes.iter().all(|(known, _)| *known != topic) {
            self.notes.push((topic, text()));
        }
    }

    /// The value that a notation keeps on an inner node. Programs often leave a placeholder there.
    pub(super) fn static_value(&mut self, text: &str, spot: Spot) -> Option<Number> {
        let value = Number::parse(text).ok();
        if value.is_none() {
            self.note("inner value", || {
                format!("{spot}: this inner node's value is not a number, so it is not used")
            });
        }
        value
    }

    pub(super) fn into_notes(self) -> Vec<String> {
        self.notes.into_iter().map(|(_, text)| text).collect()
    }

    pub(super) fn description(&self) -> String {
        match self.inside {
            Some(wrapper) => format!("{} in {wrapper}", self.notation.name()),
            None => self.notation.name().into(),
        }
    }
}
