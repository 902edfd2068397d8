//! Turns a cell into searches: this is where the game, the ordering and the observer meet.
//! Dispatch happens here, once for each search.

use std::sync::Arc;
use std::time::Instant;

use super::inspect::{Inspection, Snapshot};
use super::scratch::Scratch;
use super::supplier::Supplier;
use super::trial::Outcome;
use super::{Cell, Extensions, GameSpec, Method, Model, Trial};
use crate::counts::Counts;
use crate::game::chess::{Chess, ChessPosition};
use crate::game::connect4::{Board, Connect4, notation};
use crate::game::synthetic::{CorrelatedTree, IndependentTree};
use crate::game::{Game, Hint, Offers};
use crate::meter::{Meter, Signal, Stopped};
use crate::order::{Cost, Listed, Orderer, Ordering, Picker, Term};
use crate::search::{Found, Observer, Search, Table, split_minimax};
use crate::seed;

/// A cell that is ready to run, whatever its game.
pub(crate) trait Subject: Send + Sync {
    fn search(&self, trial: u64, scratch: &mut Scratch, meter: &Meter) -> Result<Outcome, Stopped>;

    /// The same search, watched closely enough to draw.
    fn inspect(
        &self,
        trial: u64,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<Inspection, Stopped>;

    /// The same Monte Carlo search, with a picture of the root at each of `frames` stages.
    fn watch(
        &self,
        trial: u64,
        frames: u64,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<Vec<Snapshot>, Stopped>;
}

type Start<G> = Box<dyn Fn(&G, u64) -> <G as Game>::Position + Send + Sync>;

pub(super) struct Arena<G: Game> {
    pub game: Arc<G>,
    pub start: Start<G>,
    pub cell: Cell,
    pub extensions: Extensions,
    /// The game's own list is already in the cell's order.
    pub listed: bool,
    /// The position as a board, if the Connect 4 solver can answer for this cell.
    pub as_board: Option<fn(&G::Position) -> Board>,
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

    /// Runs one trial of this cell, which `subject` was prepared from and `scratch` reserved for.
    pub(crate) fn run(
        &self,
        subject: &dyn Subject,
        index: u64,
        scratch: &mut Scratch,
        signal: &Signal,
    ) -> Trial {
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

    fn inspect(
        &self,
        trial: u64,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<Inspection, Stopped> {
        self.watch_search(trial, scratch, meter)
    }

    fn watch(
        &self,
        trial: u64,
        frames: u64,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<Vec<Snapshot>, Stopped> {
        let mut snapshots = Vec::new();
        let (root, supplier, _) = self.begin(trial, scratch, meter);
        let config = self.cell.mcts().ok_or(Stopped)?;
        self.widen(trial, config, root, &supplier, frames, &mut |snapshot| {
            snapshots.push(snapshot)
        })?;
        Ok(snapshots)
    }
}
