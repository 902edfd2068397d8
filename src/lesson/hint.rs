//! Many wrong answers are right under the convention of another course.

use super::check::Cause;
use super::{Chosen, Conventions, Trace};

/// Each convention that courses differ over: what it is called, its name, and a value.
const NEARBY: [(&str, &str, &str); 10] = [
    ("the other tie rule", "ties", "cut"),
    ("the other tie rule", "ties", "search"),
    ("the rule that a chance node hands a window to its last child", "leaf-range", ".."),
    ("the rule that no leaf is negative", "leaf-range", "0.."),
    ("the other direction", "direction", "left-to-right"),
    ("the other direction", "direction", "right-to-left"),
    ("the other rule for deep cutoffs", "deep-cutoffs", "on"),
    ("the other rule for deep cutoffs", "deep-cutoffs", "off"),
    ("the other rule for returning", "fail", "soft"),
    ("the other rule for returning", "fail", "hard"),
];

impl Trace {
    /// Changes one convention at a time, and gives the first under whose search the answer `fits`.
    pub(super) fn convention_under_which(&self, fits: impl Fn(&Trace) -> bool) -> Option<Cause> {
        let (what, name, value) = NEARBY.into_iter().find(|&(_, name, value)| {
            self.conventions_with(name, value)
                .and_then(|other| Trace::new(self.tree.clone(), other).ok())
                .is_some_and(|other| fits(&other))
        })?;
        Some(Cause::Convention { what, name, value })
    }

    /// The conventions with one of them changed, if that is a change and is allowed.
    fn conventions_with(&self, name: &str, value: &str) -> Option<Conventions> {
        let own = &self.conventions;
        let is_the_questions_own = own.leaf_range.is_some() || !self.has_chance;
        if !own.prunes() || name == "leaf-range" && is_the_questions_own {
            return None;
        }
        let mut chosen = Chosen::everything_in(own);
        chosen.set(name, Some(value)).ok()?;
        let other = Conventions { root: own.root, ..chosen.conventions(None).ok()? };
        (other != *own).then_some(other)
    }
}
