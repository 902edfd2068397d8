//! Where the game, the ordering and the observer meet. Dispatch happens once for each search.

use std::sync::Arc;

use super::aids::OrderingAids;
use super::judge;
use super::tables::{NewSolver, WorkerTables};
use crate::counts::Counts;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::setup::Setup;
use crate::experiment::trial::{Outcome, Trial, Verdict};
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::order::{Listed, Orderer, Ordering, Picker, Term};
use crate::search::{Found, Rules, Search, Table, split_minimax};
use crate::seed;

type Roots<G> = Box<dyn Fn(&G, u64) -> <G as Game>::Position + Send + Sync>;

type FastSearch<G> =
    fn(&GameTrials<G>, Rules, TrialStart<G>) -> Result<(Found<<G as Game>::Move>, Counts), Stopped>;

/// Minimax is split across cores from this many leaves.
const WORTH_SPLITTING: u64 = 1_000_000;

/// The trials of one cell of the game `G`.
pub(crate) struct GameTrials<G: Game> {
    pub(super) game: Arc<G>,
    root: Roots<G>,
    pub(super) setup: Setup,
    heuristics: Heuristics,
    /// The game's own list is already in the cell's order.
    pub is_listed: bool,
    /// Only a uniform tree has one.
    pub branching: Option<u32>,
    pub new_solver: Option<NewSolver<G>>,
    /// The same search with a faster orderer, where the game and the ordering have one.
    pub(super) fast_search: Option<FastSearch<G>>,
    /// What is known of a trial before its search.
    pub describe: Box<dyn Fn(u64) -> Trial + Send + Sync>,
}

/// One trial, with its tables emptied.
pub(super) struct TrialStart<'a, G: Game> {
    pub root: G::Position,
    /// Seeds the trial's shuffles, apart from its tree.
    pub key: u64,
    pub aids: OrderingAids<'a, G>,
    pub table: Option<&'a mut Table>,
}

impl<G: Game + 'static> GameTrials<G> {
    pub(crate) fn new(
        game: Arc<G>,
        root: impl Fn(&G, u64) -> G::Position + Send + Sync + 'static,
        setup: &Setup,
        heuristics: &Heuristics,
    ) -> Self {
        Self {
            is_listed: setup.ordering.is_listed(&game.offers()),
            game,
            root: Box::new(root),
            setup: setup.clone(),
            heuristics: heuristics.clone(),
            branching: None,
            new_solver: None,
            fast_search: None,
            describe: Box::new(|_| Trial::default()),
        }
    }

    pub(super) fn depth(&self) -> u32 {
        self.setup.depth.unwrap_or(u32::MAX)
    }

    pub(super) fn begin<'a>(
        &'a self,
        trial: u64,
        tables: &'a mut WorkerTables,
        meter: &'a Meter,
    ) -> TrialStart<'a, G> {
        let root = (self.root)(&self.game, trial);
        // The worker may still hold tables that an earlier cell needed and this one does not.
        let (table, solver) = tables.lend::<G>();
        let mut table = table.filter(|_| self.setup.table_mb.is_some());
        let solver = solver.filter(|_| self.new_solver.is_some());
        if let Some(solver) = solver {
            solver.borrow_mut().begin(&root);
        }
        if let Some(table) = &mut table {
            let reads_the_move = |term: &Term| matches!(term, Term::Hash | Term::Custom(_));
            table.clear();
            table.keeps_everything = self.setup.counts_a_leaf_once();
            table.offers_moves = self.setup.ordering.terms().any(reads_the_move);
        }
        let aids = OrderingAids {
            game: &*self.game,
            quiescence: self.setup.rules().is_some_and(|rules| rules.quiescence),
            heuristics: &self.heuristics,
            meter,
            solver,
            learning: self.setup.learning,
        };
        let key = seed::text_key(seed::trial_key(self.setup.seed, trial), "order");
        TrialStart { root, key, aids, table }
    }

    pub(super) fn picker<'a>(&self, start: &TrialStart<'a, G>) -> Picker<'a, G> {
        let natural = Ordering::single(Term::Natural);
        let ordering = if self.is_listed { &natural } else { &self.setup.ordering };
        Picker::new(ordering, &*self.game, start.key, &start.aids)
    }

    /// A move's name, or nothing where there is no move.
    pub(super) fn named(&self, root: &G::Position, chosen: Option<G::Move>) -> String {
        chosen.map(|chosen| self.game.notation(root, chosen)).unwrap_or_default()
    }

    /// Runs the shared search.
    pub(super) fn find(
        &self,
        rules: Rules,
        start: TrialStart<G>,
    ) -> Result<(Found<G::Move>, Counts), Stopped> {
        let rules = Rules { hands_over_last_plies: self.setup.fast_paths, ..rules };
        if self.is_worth_splitting() {
            split_minimax(&*self.game, rules, start.aids.meter, &start.root, self.depth())
        } else if self.is_listed {
            self.count(rules, Listed::new(), start)
        } else if let Some(fast_search) = self.fast_search.filter(|_| self.setup.fast_paths) {
            fast_search(self, rules, start)
        } else {
            self.count(rules, self.picker(&start), start)
        }
    }

    /// As `find`, with the result as a trial stores it.
    pub(super) fn search(&self, rules: Rules, start: TrialStart<G>) -> Result<Outcome, Stopped> {
        let root = start.root.clone();
        let aids = OrderingAids { ..start.aids };
        let (found, counts) = self.find(rules, start)?;
        let verdict = match (rules.reductions, found.best_move) {
            (None, _) => None,
            (Some(_), None) => Some(Verdict { is_best: true, ..Verdict::default() }),
            (Some(_), Some(chosen)) => Some(judge::verdict(&aids, &root, self.depth(), chosen)?),
        };
        Ok(Outcome {
            value: Some(found.value).filter(|value| value.is_finite()),
            best_move: self.named(&root, found.best_move),
            counts,
            widening: None,
            verdict,
        })
    }

    fn is_worth_splitting(&self) -> bool {
        let leaves = self.branching.map(|moves| u64::from(moves).saturating_pow(self.depth()));
        self.setup.is_minimax()
            && !self.game.offers().is_hosted
            && leaves.is_none_or(|leaves| leaves >= WORTH_SPLITTING)
    }

    pub(super) fn count(
        &self,
        rules: Rules,
        orderer: impl Orderer<G>,
        start: TrialStart<G>,
    ) -> Result<(Found<G::Move>, Counts), Stopped> {
        let recalled_leaves = rules.algorithm.keeps_everything.then_some(0);
        let counts = Counts { recalled_leaves, ..Counts::default() };
        let search = Search::new(&*self.game, rules, orderer, counts, start.aids.meter);
        let mut search = search.with_table(start.table);
        let found = search.run(&start.root, self.depth())?;
        let cost = search.orderer.cost();
        let mut counts = search.observer;
        counts.ordering_evals += cost.evaluations;
        counts.ordering_nodes += cost.nodes;
        Ok((found, counts))
    }

    /// Runs the game's own solver.
    pub(super) fn solve(
        &self,
        TrialStart { root, aids, .. }: TrialStart<G>,
    ) -> Result<Outcome, Stopped> {
        let solver = aids.solver.expect("only a game with a solver is planned with one");
        let (value, best_move) = solver.borrow_mut().answer(&self.game, &root, aids.meter)?;
        let counts = Counts { nodes: aids.meter.spent(), ..Counts::default() };
        Ok(Outcome { value: Some(value), best_move, counts, ..Outcome::default() })
    }
}
