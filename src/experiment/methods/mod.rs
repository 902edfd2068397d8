//! Reads how a cell is to be searched: by the shared search, a solver, or Monte Carlo search.

mod algorithm;
mod learning;
mod mcts;
mod search;

pub(crate) use algorithm::{ALGORITHM, LabAlgorithm, is_mcts};
#[cfg(feature = "front")]
pub(crate) use mcts::LEAF_VALUE;
pub(crate) use mcts::{POLICY, VISITS, WIDENING};
pub(crate) use search::{ASPIRATION_WINDOW, TABLE_MB};

use super::lab_game::Profile;
use super::setting::{BUDGET, Choice, DEPTH, FAST_PATHS, FULL, Key, ORDER, SEED};
use super::setup::{Method, Setup};
use crate::input::{InputError, refuse};
use crate::mcts::Policy;
use crate::order::{Ordering, Term};
use crate::search::TableCutoffs;
use crate::solver::Solver;

const USUAL_TABLE_MB: u32 = 16;

pub(super) fn keys() -> Vec<&'static Key> {
    [algorithm::KEYS, search::KEYS, learning::KEYS, mcts::KEYS].concat()
}

/// `is_served` says whether a user's own heuristic was written for this game.
pub(super) fn read_setup(
    choice: &mut Choice,
    game: &Profile,
    is_served: &dyn Fn(&str) -> bool,
) -> Result<Setup, InputError> {
    let asked = asked_ordering(choice, game, is_served)?;
    let method = read_method(choice, game, &asked)?;
    let (own_order, usual_table_mb) = match &method {
        Method::Search(rules) if !rules.algorithm.prunes => (Some(Term::Natural), None),
        Method::Search(rules) => {
            let has_table = rules.table_cutoffs != TableCutoffs::Off || asked.has(&Term::Hash);
            (None, has_table.then_some(USUAL_TABLE_MB))
        }
        Method::Solver => (Some(Term::Natural), Some(Solver::DEFAULT_TABLE_MB)),
        Method::Mcts(config) if config.policy == Policy::Uct => (None, None),
        Method::Mcts(_) => (Some(Term::Eval), None),
    };
    let fixes_its_order = own_order.is_some();
    let ordering = choice.put_in_force(&ORDER, own_order.map_or(asked, Ordering::single));
    Ok(Setup {
        depth: choice.read(&DEPTH).map(|depth| depth as u32),
        method,
        fixes_its_order,
        learning: learning::read_learning(choice, &ordering),
        ordering,
        table_mb: usual_table_mb.map(|usual| choice.read_or(&TABLE_MB, usual.into()) as u32),
        seed: choice.read(&SEED),
        budget: if choice.read(&FULL) { None } else { Some(choice.read(&BUDGET)) },
        fast_paths: choice.peek(&FAST_PATHS),
    })
}

fn asked_ordering(
    choice: &Choice,
    game: &Profile,
    is_served: &dyn Fn(&str) -> bool,
) -> Result<Ordering, InputError> {
    let ordering = choice.peek(&ORDER).unwrap_or(Ordering::single(game.usual_order.clone()));
    ordering.check(&game.name, &game.offers, !is_mcts(choice))?;
    if let Some(shape) = game.shape {
        ordering.check_places(shape.branching)?;
    }
    for term in ordering.terms() {
        if matches!(term, Term::Custom(name) if !is_served(name)) {
            refuse!("`{term}` was written for another game or model; register it for this one");
        }
    }
    Ok(ordering)
}

fn read_method(
    choice: &mut Choice,
    game: &Profile,
    ordering: &Ordering,
) -> Result<Method, InputError> {
    let algorithm = choice.read(&ALGORITHM);
    if algorithm.needs_whole_scores() && !game.is_solvable {
        refuse!("`{algorithm}` needs whole-number scores: use `--game connect4` with no `--depth`");
    }
    Ok(match algorithm {
        LabAlgorithm::Shared(shared) => {
            Method::Search(search::read_rules(choice, *shared, game, ordering)?)
        }
        LabAlgorithm::Solver => Method::Solver,
        LabAlgorithm::Mcts => Method::Mcts(mcts::read_config(choice)),
    })
}
