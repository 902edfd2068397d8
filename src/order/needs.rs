//! What each term needs from a game and an algorithm, checked before any search.

use super::places;
use super::spec::Ordering;
use super::term::{BUILT_IN, Family, Term};
use crate::game::{Hint, Offers};
use crate::input::{InputError, refuse};

impl Term {
    /// Whether it bets that a move which cut off in one position will cut off in another.
    pub(crate) fn learns_across_positions(&self) -> bool {
        self.family() == Family::Learner
    }

    /// The built-in terms that a game and an algorithm support.
    pub(crate) fn usable(offers: &Offers, has_cutoffs: bool) -> Vec<Self> {
        let terms = BUILT_IN.into_iter().map(|(_, term)| match term {
            Term::Places(_) => Term::Places(places::EXAMPLE.into()),
            other => other,
        });
        terms.filter(|term| term.obstacle(offers, has_cutoffs).is_none()).collect()
    }

    /// Why the term cannot work here, if it cannot.
    fn obstacle(&self, offers: &Offers, has_cutoffs: bool) -> Option<&'static str> {
        use Term::*;
        let of_learning = if !has_cutoffs {
            Some("learns from cutoffs, and Monte Carlo search has none")
        } else {
            (offers.move_ids == 0).then_some(offers.want_of_move_ids())
        };
        match self {
            Hint(hint) if offers.hints.contains(hint) => None,
            Hint(self::Hint::Centre) => Some("needs the columns of Connect 4, or tic-tac-toe"),
            Hint(self::Hint::Threats) => Some("needs the columns of Connect 4"),
            Hint(_) => Some("needs the pieces of chess"),
            FirstCut(_) => {
                (!has_cutoffs).then_some("counts cutoffs, and Monte Carlo search has none")
            }
            Hash => of_learning.or((!offers.keys).then_some(offers.want_of_keys())),
            CaptureHistory if offers.capture_ids == 0 => Some("needs a game with captures"),
            Killer | History | Countermove | Continuation | CaptureHistory => of_learning,
            Natural | Random | Perfect | Worst | Accuracy(_) | Strong | Places(_) | Eval
            | Shallow(_) | Custom(_) => None,
        }
    }
}

impl Ordering {
    /// Refuses an ordering that `game` or the algorithm cannot support, naming what would work.
    pub(crate) fn check(
        &self,
        game: &str,
        offers: &Offers,
        has_cutoffs: bool,
    ) -> Result<(), InputError> {
        let obstacle = |term: &Term| term.obstacle(offers, has_cutoffs);
        let Some((term, reason)) = self.terms().find_map(|term| Some((term, obstacle(term)?)))
        else {
            return Ok(());
        };
        let usable = Term::usable(offers, has_cutoffs);
        let usable: Vec<&str> = usable.iter().map(Term::name).collect();
        refuse!("`{term}` {reason}; with `{game}` use {}", usable.join(", "))
    }

    /// Refuses an oracle whose places a tree of this `branching` does not have.
    pub(crate) fn check_places(&self, branching: u32) -> Result<(), InputError> {
        for term in self.terms() {
            let fewest = if let Term::Places(chances) = term {
                places::fewest_moves(chances)
            } else if *term == Term::Strong {
                places::FEWEST_FOR_STRONG
            } else {
                continue;
            };
            if branching < fewest {
                refuse!(
                    "`{term}` needs a `--branching` of at least {fewest}, so that each of its chances has a place"
                );
            }
        }
        Ok(())
    }

    /// Whether it searches or evaluates positions of its own.
    pub(crate) fn takes_work(&self, offers: &Offers) -> bool {
        self.terms().any(|term| {
            term.family() == Family::Lookahead || term.is_an_oracle() && !offers.true_values
        })
    }

    /// Whether the game's own list is already in this order.
    pub(crate) fn is_listed(&self, offers: &Offers) -> bool {
        self.is(&Term::Natural) || offers.shuffled && self.is(&Term::Random)
    }

    /// Whether some term orders captures, so that the learners can keep to quiet moves.
    pub(super) fn orders_captures(&self) -> bool {
        self.terms().any(|term| {
            matches!(
                term,
                Term::CaptureHistory | Term::Hint(Hint::Captures | Hint::MvvLva | Hint::See)
            )
        })
    }
}
