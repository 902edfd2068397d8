//! `first-cut:P` is `accuracy:A`, for the A under which a share P of the cutoffs come first.
//!
//! A move need not be the best one to cut, so A lies below P, by an amount that depends on the
//! game. No formula gives it, and so it is found by searching the cell's own trials.

use std::sync::{Arc, OnceLock};

use super::heuristics::Heuristics;
use super::lab_game::LabGame;
use super::setup::Setup;
use super::trial::{Miss, Trial};
#[cfg(feature = "front")]
use super::trials::{Inspection, Snapshot};
use super::trials::{PreparedCell, WorkerTables};
use crate::meter::Signal;
use crate::platform::memory::NoMemory;
#[cfg(feature = "front")]
use crate::{input::InputError, recording::Recording};

/// The measured rate is promised to lie this near to the one asked for.
const HALF_A_POINT: f64 = 0.005;
/// The guessing ends at once this near, which leaves room for trials that it has not seen.
const NEAR_ENOUGH: f64 = 0.001;
const MOST_GUESSES: usize = 12;
/// With few trials the rate jumps about. So many accuracies on each side are then tried as well.
const NEIGHBOURS: i32 = 20;
const NEIGHBOUR_STEP: f64 = 0.005;
/// Synthetic trees are alike, so once there are this many of both, more would not move the rate.
const ENOUGH_TREES: u64 = 1000;
const ENOUGH_CUTOFFS: u64 = 200_000;

/// A trial with no outcome, which says why the cell has no counts.
type Failure = Box<Trial>;

/// An accuracy, and the rate of first cutoffs that it gave.
#[derive(Clone, Copy)]
struct Guess {
    accuracy: f64,
    rate: f64,
}

/// A cell whose ordering has the term `first-cut`.
pub(super) struct FirstCut {
    pub game: Arc<dyn LabGame>,
    pub setup: Setup,
    pub heuristics: Heuristics,
    pub trials: u64,
    pub wanted: f64,
    /// The first worker finds the accuracy, and the others wait for it.
    pub found: OnceLock<Result<f64, Failure>>,
}

impl FirstCut {
    fn with_accuracy(&self, accuracy: f64) -> Box<dyn PreparedCell> {
        let setup =
            Setup { ordering: self.setup.ordering.with_accuracy(accuracy), ..self.setup.clone() };
        self.game.prepare(&setup, &self.heuristics)
    }

    /// The rate is NaN where there are no cutoffs.
    fn measure(
        &self,
        accuracy: f64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Result<Guess, Failure> {
        let prepared = self.with_accuracy(accuracy);
        let is_synthetic = self.game.profile().shape.is_some();
        let (mut first, mut all) = (0, 0);
        for number in 0..self.trials {
            if is_synthetic && number >= ENOUGH_TREES && all >= ENOUGH_CUTOFFS {
                break;
            }
            let trial = prepared.run(number, tables, signal);
            let Some(outcome) = &trial.outcome else { return Err(trial.into()) };
            first += outcome.counts.first_cutoffs();
            all += outcome.counts.cutoffs();
        }
        Ok(Guess { accuracy, rate: first as f64 / all as f64 })
    }

    fn accuracy(&self, tables: &mut WorkerTables, signal: &Signal) -> Result<f64, Failure> {
        let find =
            || find_accuracy(self.wanted, &mut |accuracy| self.measure(accuracy, tables, signal));
        self.found.get_or_init(find).clone()
    }
}

fn missed(miss: Miss) -> Failure {
    Box::new(Trial { miss: Some(miss), ..Trial::default() })
}

/// The secant method, kept between the accuracies that are known to be too low and too high.
fn find_accuracy(
    wanted: f64,
    measure: &mut dyn FnMut(f64) -> Result<Guess, Failure>,
) -> Result<f64, Failure> {
    let error = |guess: Guess| (guess.rate - wanted).abs();
    let highest = measure(1.0)?;
    if highest.rate.is_nan() {
        // Nothing cuts, as at depth 1, so every accuracy gives the same counts.
        return Ok(wanted);
    }
    let (mut best, mut last) = (highest, highest);
    let (mut too_low, mut too_high) = (None, 1.0);
    let mut accuracy = if wanted > highest.rate + HALF_A_POINT { 0.0 } else { wanted };
    for _ in 0..MOST_GUESSES {
        if error(best) <= NEAR_ENOUGH {
            break;
        }
        let guess = measure(accuracy)?;
        let reach = guess.rate - HALF_A_POINT..=highest.rate + HALF_A_POINT;
        if accuracy == 0.0 && !reach.contains(&wanted) {
            return Err(missed(Miss::OutOfRange { lowest: guess.rate, highest: highest.rate }));
        }
        if error(guess) < error(best) {
            best = guess;
        }
        if guess.rate < wanted {
            too_low = Some(accuracy);
        } else {
            too_high = accuracy;
        }
        accuracy = next_accuracy(wanted, [last, guess], too_low, too_high);
        last = guess;
    }
    let centre = best.accuracy;
    for steps in (1..=NEIGHBOURS).flat_map(|distance| [distance, -distance]) {
        if error(best) <= HALF_A_POINT {
            break;
        }
        let guess = measure((centre + f64::from(steps) * NEIGHBOUR_STEP).clamp(0.0, 1.0))?;
        if error(guess) < error(best) {
            best = guess;
        }
    }
    if error(best) <= HALF_A_POINT {
        return Ok(best.accuracy);
    }
    Err(missed(Miss::TooFewTrials { nearest: best.rate }))
}

/// Where the line through the last two guesses meets the `wanted` rate, if that is still possible.
fn next_accuracy(
    wanted: f64,
    [earlier, later]: [Guess; 2],
    too_low: Option<f64>,
    too_high: f64,
) -> f64 {
    let slope = (later.rate - earlier.rate) / (later.accuracy - earlier.accuracy);
    let on_the_line = later.accuracy + (wanted - later.rate) / slope;
    match too_low {
        _ if too_low.unwrap_or(0.0) < on_the_line && on_the_line < too_high => on_the_line,
        Some(too_low) => (too_low + too_high) / 2.0,
        None => 0.0,
    }
}

impl PreparedCell for FirstCut {
    fn reserve(&self, tables: &mut WorkerTables) -> Result<(), NoMemory> {
        self.with_accuracy(1.0).reserve(tables)
    }

    fn calibrate(&self, tables: &mut WorkerTables, signal: &Signal) {
        // `run` reports a failure, as it does any other.
        self.accuracy(tables, signal).ok();
    }

    fn run(&self, trial: u64, tables: &mut WorkerTables, signal: &Signal) -> Trial {
        match self.accuracy(tables, signal) {
            Ok(accuracy) => {
                let searched = self.with_accuracy(accuracy).run(trial, tables, signal);
                Trial { accuracy: Some(accuracy), ..searched }
            }
            Err(failure) => Trial { position: String::new(), expected: None, ..*failure },
        }
    }

    #[cfg(feature = "front")]
    fn inspect(
        &self,
        trial: u64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Option<Inspection> {
        self.with_accuracy(self.accuracy(tables, signal).ok()?).inspect(trial, tables, signal)
    }

    #[cfg(feature = "front")]
    fn record(
        &self,
        _: u64,
        _: &[&str],
        _: &mut WorkerTables,
    ) -> Result<Option<Recording>, InputError> {
        Err(InputError::new(
            "`first-cut` is a rate over a run's trials; for one search use `accuracy`",
        ))
    }

    /// Monte Carlo search has no cutoffs, so it is never planned with this term.
    #[cfg(feature = "front")]
    fn snapshots(&self, _: u64, _: u64, _: &mut WorkerTables, _: &Signal) -> Option<Vec<Snapshot>> {
        None
    }
}
