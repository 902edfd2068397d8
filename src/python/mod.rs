//! The Python module `plylab._native`. The package in `python/plylab` gives it its public face.

mod error;
mod game;
mod notebook;
mod position;
mod running;

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::cli;
use crate::experiment::games::hosted::Hosted;
use crate::experiment::games::{self, GAME};
use crate::experiment::{
    self, Event, Extensions, OF_THE_COMMAND, Plan, Results, SearchError, keys,
};
use crate::input::{InputError, refuse};
use crate::report::{self, Format, cautions, verdict};
use crate::scenario::{Scenario, Settings};
use crate::state::overview;
use error::{Error, refusal};
use game::{PythonGame, Rules};

/// Each is the name of a flag, and its value.
type Flags = Vec<(String, String)>;

/// Does some `work` that may call a user's game.
fn with_game<T>(
    rules: Option<Rules>,
    work: impl FnOnce(Option<&Arc<PythonGame>>) -> PyResult<T>,
) -> PyResult<T> {
    match rules.map(PythonGame::new) {
        Some(game) => game.failure.catch(|| work(Some(&game)))?,
        None => work(None),
    }
}

fn overrides(flags: &Flags, game: Option<&Arc<PythonGame>>) -> Result<Settings, InputError> {
    let mut overrides = Settings::default();
    for (name, value) in flags {
        overrides.flag(keys::find(name)?, value);
    }
    if let Some(game) = game {
        overrides.flag(&GAME, game.name());
    }
    Ok(overrides)
}

/// With no `base`, the flags choose a scenario as they do for the command.
fn plan(
    base: Option<Scenario>,
    flags: &Flags,
    game: Option<&Arc<PythonGame>>,
) -> Result<Plan, InputError> {
    let overrides = overrides(flags, game)?;
    let mut scenario = base.map_or_else(|| Scenario::for_flags(overrides.clone()), Ok)?;
    scenario.overrides = overrides;
    let plan = scenario.plan_with(&game.map(PythonGame::extensions).unwrap_or_default())?;
    if plan.shard.is_some() {
        refuse!("shard: only the plylab command writes shards");
    }
    Ok(plan)
}

/// The results in each format, and the warnings. `call` is how the report says that it was made.
#[pyfunction]
fn run(
    scenario: Option<String>,
    flags: Flags,
    rules: Option<Rules>,
    call: String,
    timing: bool,
    report: &Bound<PyAny>,
) -> PyResult<(HashMap<&'static str, String>, Vec<String>)> {
    with_game(rules, |game| {
        let named = scenario.as_deref().map(Scenario::open).transpose().map_err(refusal)?;
        let base = named.or(game.map(|game| Scenario::new(game.name())));
        let mut plan = plan(base, &flags, game).map_err(refusal)?;
        if game.is_some() {
            plan.command = call;
        }
        let plan = Arc::new(plan);
        let mut results = Results::new(Arc::clone(&plan));
        running::run(report, &plan, &mut |event| results.follow(event))?;
        let summary =
            |format| overview::in_memory(&overview::blocks(&results, format, timing), format);
        let written = HashMap::from([
            ("csv", summary(Format::Csv)),
            ("json", summary(Format::Json)),
            ("text", summary(Format::Text)),
            ("html", notebook::html(&results, timing)),
            ("svg", report::plot(&results)),
        ]);
        let of_the_plan = [&plan.warnings[..], &plan.notes].concat();
        Ok((
            written,
            [of_the_plan, cautions::stops(&results), verdict::mismatches(&results)].concat(),
        ))
    })
}

/// The value, the move, the leaves and the nodes, and the warnings.
type Found = (f64, Option<Py<PyAny>>, u64, u64, Vec<String>);

#[pyfunction]
fn search(flags: Flags, rules: Option<Rules>, report: &Bound<PyAny>) -> PyResult<Found> {
    let python = report.py();
    with_game(rules, |game| {
        let plan = Arc::new(plan(Some(Scenario::new("search")), &flags, game).map_err(refusal)?);
        let [entry] = &plan.entries[..] else {
            let cause =
                "these settings make several searches; give each one value, or use `plylab.run`";
            return Err(refusal(cause));
        };
        let setup = &entry.cell.setup;
        if setup.mcts().is_some() {
            return Err(refusal(
                "`mcts` finds no value; use `plylab.trace` or `plylab.run` for it",
            ));
        }
        let (value, chosen, counts) = match game {
            Some(game) => {
                let (root, heuristics) = (game.start(0), &plan.extensions.heuristics);
                let answer =
                    experiment::answer(Arc::clone(game), Arc::clone(&root), setup, heuristics)
                        .map_err(refusal)?;
                let own = |place: u32| game.listed(&root)[place as usize].clone_ref(python);
                (answer.value, answer.best_move.map(own), answer.counts)
            }
            None => {
                let mut outcome = None;
                running::run(report, &plan, &mut |event| {
                    if let Event::Trial { trial, .. } = event {
                        outcome.clone_from(&trial.outcome);
                    }
                })?;
                let outcome = outcome.ok_or_else(|| refusal(SearchError::OverBudget))?;
                let name = Some(outcome.best_move).filter(|name| !name.is_empty());
                let chosen = name.map(|name| PyString::new(python, &name).into_any().unbind());
                (outcome.value.unwrap_or(f64::NAN), chosen, outcome.counts)
            }
        };
        Ok((value, chosen, counts.leaves, counts.nodes, plan.warnings.clone()))
    })
}

/// A search as JSON and as a page, and the notes on it. The `arguments` are those of `plylab trace`.
#[pyfunction]
fn trace(arguments: Vec<String>, rules: Option<Rules>) -> PyResult<(String, String, Vec<String>)> {
    with_game(rules, |game| {
        let own: Extensions = game.map(PythonGame::extensions).unwrap_or_default();
        cli::embedded::trace(&arguments, &own).map_err(refusal)
    })
}

/// Runs the command, and returns its exit status.
#[pyfunction]
fn main(python: Python, arguments: Vec<OsString>, rules: Option<Rules>) -> PyResult<u8> {
    let ending = with_game(rules, |game| {
        if let Some(game) = game {
            OF_THE_COMMAND.get_or_init(|| game.extensions());
        }
        Ok(python.detach(|| cli::carry_out(arguments)))
    })?;
    let code = cli::exit_code(ending);
    Ok((0..=u8::MAX).find(|&status| ExitCode::from(status) == code).unwrap_or(1))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("GAMES", games::ALL.iter().map(|game| game.name).collect::<Vec<_>>())?;
    module.add("Error", module.py().get_type::<Error>())?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    module.add_function(wrap_pyfunction!(search, module)?)?;
    module.add_function(wrap_pyfunction!(trace, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
