//! The searches and registered heuristics that orderings are handed from above.

use std::cell::RefCell;

use super::arena::Arena;
use crate::game::connect4::Board;
use crate::game::{Game, Hint};
use crate::meter::{Meter, Stopped};
use crate::order::{Cost, Heuristic, Ordering, Picker, Probe, ProbeKind, Supplies, Term};
use crate::score::Score;
use crate::search::{Rules, SearchProbe};
use crate::solver::Solver;

/// Supplies the orderings of one search.
pub(super) struct Supplier<'a, G: Game> {
    pub arena: &'a Arena<G>,
    pub meter: &'a Meter<'a>,
    pub solver: &'a RefCell<Option<Solver>>,
}

impl<'a, G: Game + 'static> Supplies<'a, G> for Supplier<'a, G> {
    fn probe(&self, kind: ProbeKind) -> Box<dyn Probe<G> + 'a> {
        let Self { arena, meter, solver } = *self;
        if let (ProbeKind::Oracle, Some(as_board)) = (kind, arena.as_board) {
            return Box::new(SolverProbe { solver, as_board, meter, nodes: 0 });
        }
        let quiescence =
            kind != ProbeKind::Static && arena.cell.rules().is_some_and(|rules| rules.quiescence);
        let rules = Rules { quiescence, ..Rules::default() };
        let hints = arena.game.offers().hints;
        let hint = [Hint::MvvLva, Hint::Centre].into_iter().find(|hint| hints.contains(hint));
        let ordering = Ordering::single(hint.map_or(Term::Natural, Term::Hint));
        Box::new(SearchProbe::new(
            &*arena.game,
            rules,
            Picker::unaided(&ordering, &*arena.game, 0),
            meter,
        ))
    }

    fn heuristic(&self, name: &str) -> Option<Box<dyn Heuristic<G>>> {
        self.arena.extensions.factory::<G>(name).map(|make| make())
    }
}

struct SolverProbe<'a, G: Game> {
    solver: &'a RefCell<Option<Solver>>,
    as_board: fn(&G::Position) -> Board,
    meter: &'a Meter<'a>,
    nodes: u64,
}

impl<G: Game> Probe<G> for SolverProbe<'_, G> {
    fn value(&mut self, position: &G::Position, _depth: u32) -> Result<Score, Stopped> {
        let before = self.meter.spent();
        let mut solver = self.solver.borrow_mut();
        let score =
            solver.as_mut().ok_or(Stopped)?.score(&(self.as_board)(position), self.meter)?;
        self.nodes += self.meter.spent() - before;
        Ok(score.into())
    }

    /// The solver does not tell leaves from nodes, so each node counts as an evaluation.
    fn cost(&self) -> Cost {
        Cost { evaluations: self.nodes, nodes: self.nodes }
    }
}
