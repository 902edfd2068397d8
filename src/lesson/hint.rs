//! Many wrong answers are right under the convention of another course.

use super::{Conventions, Trace};

impl Trace {
    /// Changes one convention at a time, and names the first under which the answer `fits`. That is
    /// given the convention's flag and the search under it.
    pub(super) fn hint_of_convention(&self, fits: impl Fn(&str, &Trace) -> bool) -> Option<String> {
        let own = &self.conventions;
        let mut others = vec![
            (
                "tie rule",
                "ties",
                Conventions { cut_ties: !own.cut_ties, fail_hard: false, ..own.clone() },
            ),
            (
                "direction",
                "direction",
                Conventions { right_to_left: !own.right_to_left, ..own.clone() },
            ),
            (
                "rule for deep cutoffs",
                "deep-cutoffs",
                Conventions { deep_cutoffs: !own.deep_cutoffs, ..own.clone() },
            ),
        ];
        if own.cut_ties {
            others.push((
                "rule for returning",
                "fail",
                Conventions { fail_hard: !own.fail_hard, ..own.clone() },
            ));
        }
        let (what, flag, other) = others.into_iter().find(|(_, flag, other)| {
            self.under(other.clone()).is_ok_and(|other| fits(flag, &other))
        })?;
        let (_, value) = other.flags().into_iter().find(|(known, _)| *known == flag)?;
        Some(format!("The answer would be right under the other {what} (--{flag} {value})."))
    }
}
