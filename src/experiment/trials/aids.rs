//! The searches and registered heuristics that orderings are handed from above.

use super::tables::SharedSolver;
use crate::experiment::heuristics::Heuristics;
use crate::game::{Game, Hint};
use crate::meter::{Meter, Stopped};
use crate::order::{
    Cost, Heuristic, Learning, Ordering, OrderingSupport, Picker, Probe, ProbeKind, Term,
};
use crate::score::Score;
use crate::search::{Rules, SearchProbe};

/// What the ordering of one search may call on.
pub(super) struct OrderingAids<'a, G: Game> {
    pub game: &'a G,
    pub quiescence: bool,
    pub heuristics: &'a Heuristics,
    pub meter: &'a Meter<'a>,
    pub learning: Learning,
    pub solver: Option<&'a SharedSolver<G>>,
}

impl<'a, G: Game + 'static> OrderingSupport<'a, G> for OrderingAids<'a, G> {
    fn probe(&self, kind: ProbeKind) -> Box<dyn Probe<G> + 'a> {
        let Self { game, meter, .. } = *self;
        if let (ProbeKind::Oracle, Some(solver)) = (kind, self.solver) {
            return Box::new(SolverProbe { solver, meter, nodes: 0 });
        }
        let quiescence = kind != ProbeKind::Static && self.quiescence;
        let rules = Rules { quiescence, ..Rules::default() };
        let hints = game.offers().hints;
        let hint = [Hint::MvvLva, Hint::Centre].into_iter().find(|hint| hints.contains(hint));
        let ordering = Ordering::single(hint.map_or(Term::Natural, Term::Hint));
        Box::new(SearchProbe::new(game, rules, Picker::unaided(&ordering, game, 0), meter))
    }

    fn learning(&self) -> Learning {
        self.learning
    }

    fn heuristic(&self, name: &str) -> Option<Box<dyn Heuristic<G>>> {
        self.heuristics.factory::<G>(name).map(|make| make())
    }
}

struct SolverProbe<'a, G: Game> {
    solver: &'a SharedSolver<G>,
    meter: &'a Meter<'a>,
    nodes: u64,
}

impl<G: Game> Probe<G> for SolverProbe<'_, G> {
    fn value(&mut self, position: &G::Position, _depth: u32) -> Result<Score, Stopped> {
        let before = self.meter.spent();
        let value = self.solver.borrow_mut().value(position, self.meter)?;
        self.nodes += self.meter.spent() - before;
        Ok(value)
    }

    /// The solver does not tell leaves from nodes, so each node counts as an evaluation.
    fn cost(&self) -> Cost {
        Cost { evaluations: self.nodes, nodes: self.nodes }
    }
}
