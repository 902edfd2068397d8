//! The choices on which courses differ.

use crate::input::{InputError, refuse};
use crate::order::{Ordering, Term};
use crate::search::Rules;
use crate::tree::Player;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Conventions {
    pub root: Player,
    pub cut_ties: bool,
    pub fail_hard: bool,
    pub right_to_left: bool,
    pub deep_cutoffs: bool,
    pub order: Ordering,
    /// Seeds a random order.
    pub seed: u64,
    /// Show each value for the side to move, not for MAX.
    pub negamax: bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            root: Player::Max,
            cut_ties: true,
            fail_hard: false,
            right_to_left: false,
            deep_cutoffs: true,
            order: Ordering::single(Term::Natural),
            seed: 1,
            negamax: false,
        }
    }
}

impl Conventions {
    pub(crate) fn check(&self) -> Result<(), InputError> {
        if self.fail_hard && !self.cut_ties {
            refuse!(
                "`--fail hard` cannot go with `--ties search`: a clamped value only ever ties with the bound, so cuts would be lost"
            );
        }
        let known = |term: &&Term| {
            matches!(
                term,
                Term::Natural | Term::Random | Term::Perfect | Term::Worst | Term::Accuracy(_)
            )
        };
        match self.order.terms().find(|term| !known(term)) {
            Some(term) => refuse!(
                "--order: `{term}` needs an evaluation or moves with identities, which a typed tree lacks; use natural, random, perfect, worst or accuracy:P"
            ),
            None => Ok(()),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        let Self { cut_ties, fail_hard, deep_cutoffs, .. } = *self;
        Rules { cut_ties, fail_hard, deep_cutoffs, ..Rules::default() }
    }

    /// Each convention as its flag and value.
    pub(crate) fn flags(&self) -> Vec<(&'static str, String)> {
        let pick = |condition, yes: &str, no: &str| if condition { yes } else { no }.to_owned();
        let mut flags = vec![
            ("root", self.root.name().to_lowercase()),
            ("ties", pick(self.cut_ties, "cut", "search")),
            ("fail", pick(self.fail_hard, "hard", "soft")),
            ("direction", pick(self.right_to_left, "right-to-left", "left-to-right")),
            ("deep-cutoffs", pick(self.deep_cutoffs, "on", "off")),
            ("order", self.order.to_string()),
        ];
        flags.extend(self.is_seeded().then(|| ("seed", self.seed.to_string())));
        flags
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.order.terms().any(|term| matches!(term, Term::Random | Term::Accuracy(_)))
    }

    /// The conventions on one line, in the words of their flags.
    pub(crate) fn line(&self) -> String {
        let said = self.flags().into_iter().map(|(flag, value)| match flag {
            "direction" => value,
            _ => format!("{flag} {value}"),
        });
        said.chain(self.negamax.then(|| "negamax".into())).collect::<Vec<_>>().join(", ")
    }

    /// The conventions as instructions to a student.
    pub(crate) fn instructions(&self) -> String {
        let direction = if self.right_to_left { "right to left" } else { "left to right" };
        let order = match self.order.is(&Term::Natural) {
            true => format!("from {direction}"),
            false => format!("in {} order, and equal ones from {direction}", self.order),
        };
        let cut = if self.cut_ties {
            "reaches the bound, so a tie cuts"
        } else {
            "passes the bound, so a tie does not cut"
        };
        let deep = if self.deep_cutoffs {
            "Bounds pass down from every ancestor"
        } else {
            "A node knows only its parent's bound"
        };
        format!(
            "{} moves first. Try the children {order}. Cut as soon as a value {cut}. {deep}.",
            self.root.name()
        )
    }
}
