//! Turns a cell into searches: this is where the game, the ordering and the observer meet.
//! Dispatch happens here, once for each search.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Instant;

use super::inspect::{Inspection, Snapshot};
use super::trial::Outcome;
use super::{Cell, Extensions, GameSpec, Method, Model, Trial};
use crate::game::chess::{Chess, ChessPosition};
use crate::game::connect4::{Board, Connect4, notation};
use crate::game::synthetic::{CorrelatedTree, IndependentTree};
use crate::game::{Game, Hint, Offers};
use crate::meter::{Meter, Signal, Stopped};
use crate::order::{
    Cost, Heuristic, Listed, Orderer, Ordering, Picker, Probe, ProbeKind, Supplies, Term,
};
use crate::score::Score;
use crate::search::{
    Algorithm, Counts, Found, Observer, Rules, Search, SearchProbe, Table, split_minimax,
};
use crate::seed;
use crate::solver::Solver;

/// Tables that one worker keeps from trial to trial, since emptying is cheaper than allocating.
#[derive(Default)]
pub(crate) struct Scratch {
    table: Option<Table>,
    solver: RefCell<Option<Solver>>,
}

/// A cell that is ready to run, whatever its game.
pub(crate) trait Subject: Send + Sync {
    fn search(&self, trial: u64, scratch: &mut Scratch, meter: &Meter) -> Result<Outcome, Stopped>;

    /// The same search, watched closely enough to draw.
    fn inspect(&self, trial: u64, meter: &Meter) -> Result<Inspection, Stopped>;

    /// The same Monte Carlo search, with a picture of the root at each of `frames` stages.
    fn watch(&self, trial: u64, frames: u64, meter: &Meter) -> Result<Vec<Snapshot>, Stopped>;
}

type Start<G> = Box<dyn Fn(&G, u64) -> <G as Game>::Position + Send + Sync>;

pub(super) struct Arena<G: Game> {
    pub game: Arc<G>,
    pub start: Start<G>,
    pub cell: Cell,
    extensions: Extensions,
    /// The game's own list is already in the cell's order.
    pub listed: bool,
    /// The position as a board, if the Connect 4 solver can answer for this cell.
    as_board: Option<fn(&G::Position) -> Board>,
}

impl GameSpec {
    pub(crate) fn offers(&self) -> Offers {
        match self {
            Self::Tree(_, shape) => shape.offers(),
            Self::Connect4(game, _) => game.offers(),
            Self::Chess(_) => Chess.offers(),
            Self::Custom(game) => game.offers.clone(),
        }
    }
}

impl Cell {
    pub(crate) fn prepare(&self, extensions: &Extensions) -> Box<dyn Subject> {
        const CHECKED: &str = "positions are checked when their file is read";
        let seed = self.seed;
        match self.game.clone() {
            GameSpec::Tree(Model::Independent, shape) => {
                let start = move |game: &IndependentTree, trial| game.root(seed, trial);
                Box::new(Arena::new(Arc::new(IndependentTree::new(shape)), start, self, extensions))
            }
            GameSpec::Tree(Model::Correlated(weights), shape) => {
                let start = move |game: &CorrelatedTree, trial| game.root(seed, trial);
                Box::new(Arena::new(
                    Arc::new(CorrelatedTree::new(shape, weights)),
                    start,
                    self,
                    extensions,
                ))
            }
            GameSpec::Connect4(game, set) => {
                let centre_first = self.ordering.is(&Term::Hint(Hint::Centre));
                let start =
                    move |_: &_, trial| set.starts[trial as usize].text.parse().expect(CHECKED);
                let mut arena = Arena::new(
                    Arc::new(Connect4 { centre_first, ..game }),
                    start,
                    self,
                    extensions,
                );
                arena.listed |= centre_first;
                arena.as_board = self.depth.is_none().then_some(|board| *board);
                Box::new(arena)
            }
            GameSpec::Chess(set) => {
                let start = move |_: &_, trial| -> ChessPosition {
                    set.starts[trial as usize].text.parse().expect(CHECKED)
                };
                Box::new(Arena::new(Arc::new(Chess), start, self, extensions))
            }
            GameSpec::Custom(game) => (game.prepare)(self, extensions),
        }
    }

    /// Runs one trial of this cell, which `subject` was prepared from.
    pub(crate) fn run(
        &self,
        subject: &dyn Subject,
        index: u64,
        scratch: &mut Scratch,
        signal: &Signal,
    ) -> Trial {
        scratch.reserve(self);
        let started = Instant::now();
        let outcome = subject.search(index, scratch, &Meter::new(signal, self.budget)).ok();
        let mut trial =
            Trial { outcome, seconds: started.elapsed().as_secs_f64(), ..Trial::default() };
        match &self.game {
            GameSpec::Connect4(game, set) => {
                let start = &set.starts[index as usize];
                let exact = start.score.filter(|_| self.depth.is_none() && self.mcts().is_none());
                trial.expected = exact.map(|score| game.root_window().clamp(score));
                trial.position = format!("{}{}", notation::PREFIX, start.text);
            }
            GameSpec::Chess(set) => trial.position = set.starts[index as usize].text.to_string(),
            GameSpec::Tree(..) | GameSpec::Custom(_) => {}
        }
        trial
    }
}

/// The table of a solver that only answers for an ordering or a judge.
const ORACLE_TABLE_MB: u32 = 16;

impl Scratch {
    /// Allocates what `cell` needs, so that this is not timed as search.
    pub(super) fn reserve(&mut self, cell: &Cell) {
        let solving = matches!(cell.method, Method::Solver);
        let table_mb = cell.table_mb.filter(|_| !solving);
        if table_mb.is_some() && self.table.as_ref().map(Table::megabytes) != table_mb {
            // The old one goes first, so that the two are never held together.
            self.table = None;
            self.table = table_mb.map(Table::new);
        }
        let solver_mb = cell.table_mb.filter(|_| solving).unwrap_or(ORACLE_TABLE_MB);
        let solver = self.solver.get_mut();
        if cell.counts_nodes() && solver.as_ref().map(Solver::table_mb) != Some(solver_mb) {
            *solver = Some(Solver::new(solver_mb));
        }
    }
}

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
        let rules = Rules { quiescence, ..Rules::plain(Algorithm::AlphaBeta) };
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

/// Minimax is split across cores from this size.
const WORTH_SPLITTING: f64 = 1e6;

impl<G: Game + 'static> Arena<G> {
    pub(super) fn new(
        game: Arc<G>,
        start: impl Fn(&G, u64) -> G::Position + Send + Sync + 'static,
        cell: &Cell,
        extensions: &Extensions,
    ) -> Self {
        let listed = cell.ordering.is_listed(&game.offers());
        let (cell, extensions) = (cell.clone(), extensions.clone());
        Self { game, start: Box::new(start), cell, extensions, listed, as_board: None }
    }

    pub(super) fn depth(&self) -> u32 {
        self.cell.depth.unwrap_or(u32::MAX)
    }

    /// Seeds a trial's shuffles, apart from its tree.
    pub(super) fn key(&self, trial: u64) -> u64 {
        seed::text_key(seed::trial_key(self.cell.seed, trial), "order")
    }

    /// The root of a trial, with the tables emptied for it.
    pub(super) fn begin<'a>(
        &'a self,
        trial: u64,
        scratch: &'a mut Scratch,
        meter: &'a Meter,
    ) -> (G::Position, Supplier<'a, G>, Option<&'a mut Table>) {
        let root = (self.start)(&self.game, trial);
        if let (Some(as_board), Some(solver)) = (self.as_board, scratch.solver.get_mut()) {
            solver.set_weak(false);
            solver.forget(&as_board(&root));
        }
        let mut table = scratch.table.as_mut().filter(|_| self.cell.table_mb.is_some());
        if let Some(table) = &mut table {
            table.clear();
            table.offers_moves =
                self.cell.ordering.terms().any(|term| matches!(term, Term::Hash | Term::Custom(_)));
        }
        (root, Supplier { arena: self, meter, solver: &scratch.solver }, table)
    }

    pub(super) fn picker<'a>(&self, trial: u64, supplier: &Supplier<'a, G>) -> Picker<'a, G> {
        let natural = Ordering::single(Term::Natural);
        let ordering = if self.listed { &natural } else { &self.cell.ordering };
        Picker::new(ordering, &*self.game, self.key(trial), supplier)
    }

    pub(super) fn drive<O: Orderer<G>, W: Observer<G>>(
        &self,
        root: &G::Position,
        mut search: Search<G, O, W>,
    ) -> Result<(Found<G::Move>, W, Cost), Stopped> {
        let found = search.run(root, self.depth())?;
        Ok((found, search.observer, search.orderer.cost()))
    }

    fn solve(&self, root: &G::Position, supplier: &Supplier<G>) -> Result<Outcome, Stopped> {
        let mut solver = supplier.solver.borrow_mut();
        let (solver, board) =
            (solver.as_mut().ok_or(Stopped)?, self.as_board.ok_or(Stopped)?(root));
        solver
            .set_weak(matches!(self.cell.game, GameSpec::Connect4(Connect4 { weak: true, .. }, _)));
        let score = solver.score(&board, supplier.meter)?;
        let counts = Counts { nodes: supplier.meter.spent(), ..Counts::default() };
        let column = solver.best_column(&board, score, &Meter::new(supplier.meter.signal, None))?;
        let best_move = column.map(|column| (column + 1).to_string()).unwrap_or_default();
        Ok(Outcome { value: Some(score.into()), best_move, counts, widening: None })
    }
}

impl<G: Game + Send + 'static> Subject for Arena<G> {
    fn search(&self, trial: u64, scratch: &mut Scratch, meter: &Meter) -> Result<Outcome, Stopped> {
        let (game, (root, supplier, table)) = (&*self.game, self.begin(trial, scratch, meter));
        let rules = match &self.cell.method {
            Method::Search(rules) => *rules,
            Method::Solver => return self.solve(&root, &supplier),
            Method::Mcts(config) => {
                return self.widen(trial, config, root, &supplier, 1, &mut |_| {});
            }
        };
        let counts = Counts::default();
        let (found, counts, cost) = if self.cell.is_minimax()
            && self.cell.trials < 8
            && self.cell.effort() >= WORTH_SPLITTING
        {
            let (found, counts) = split_minimax(game, rules, meter, &root, self.depth())?;
            (found, counts, Cost::default())
        } else if self.listed {
            self.drive(
                &root,
                Search::new(game, rules, Listed::new(), counts, meter).with_table(table),
            )?
        } else {
            let picker = self.picker(trial, &supplier);
            self.drive(&root, Search::new(game, rules, picker, counts, meter).with_table(table))?
        };
        Ok(Outcome {
            value: Some(found.value).filter(|value| value.is_finite()),
            best_move: found.best_move.map(|best| game.notation(&root, best)).unwrap_or_default(),
            counts: Counts {
                ordering_evals: cost.evaluations,
                ordering_nodes: cost.nodes,
                ..counts
            },
            widening: None,
        })
    }

    fn inspect(&self, trial: u64, meter: &Meter) -> Result<Inspection, Stopped> {
        self.watch_search(trial, meter)
    }

    fn watch(&self, trial: u64, frames: u64, meter: &Meter) -> Result<Vec<Snapshot>, Stopped> {
        let (mut scratch, mut snapshots) = (Scratch::default(), Vec::new());
        scratch.reserve(&self.cell);
        let (root, supplier, _) = self.begin(trial, &mut scratch, meter);
        let config = self.cell.mcts().ok_or(Stopped)?;
        self.widen(trial, config, root, &supplier, frames, &mut |snapshot| {
            snapshots.push(snapshot)
        })?;
        Ok(snapshots)
    }
}
