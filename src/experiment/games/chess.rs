//! Chess in the lab.

use std::sync::Arc;

use super::self_play;
use crate::experiment::forecast::Forecast;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::lab_game::{GameRow, LabGame, Opened, Profile};
use crate::experiment::positions::{
    MOST_POSITIONS, PositionCache, PositionFormat, PositionSet, Start, built_in_sets, check_count,
};
use crate::experiment::setting::{Choice, DEPTH, settings};
use crate::experiment::setup::Setup;
use crate::experiment::trials::{GameTrials, PreparedCell};
#[cfg(feature = "front")]
use crate::game::Diagram;
#[cfg(feature = "front")]
use crate::game::chess::MATE;
use crate::game::chess::unpicked::TargetSquares;
use crate::game::chess::{self, Chess, ChessPosition};
use crate::game::{Game, Hint};
use crate::input::{InputError, refuse};
use crate::order::Term;
#[cfg(feature = "front")]
use crate::score::Score;

const NAME: &str = "chess";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const USUAL_DEPTH: u64 = 4;
const DEEPEST: u64 = 64;

pub(crate) static ROW: GameRow = GameRow {
    name: NAME,
    keys: KEYS,
    open,
    scenario: "chess-orders",
    mcts_scenario: None,
    generators: &[(NAME, self_play::chess)],
};

const FORMAT: PositionFormat = PositionFormat {
    built_in: built_in_sets!(".epd": "self-play"),
    read: read_positions,
    read_one: |text| {
        Ok(if text.is_empty() { START } else { text }.parse::<ChessPosition>()?.to_string())
    },
};

settings! {
    QUIESCENCE("quiescence", Game(NAME), Switch = true):
        "Chess: play out captures beyond the horizon", only_the_search: true;
}

#[derive(Debug)]
struct LabChess {
    positions: Arc<PositionSet>,
    quiescence: bool,
}

fn open(choice: &mut Choice, cache: &mut PositionCache) -> Opened {
    let depth = choice.read_or(&DEPTH, USUAL_DEPTH);
    if depth > DEEPEST {
        refuse!("depth {depth} passes chess's limit of {DEEPEST}; lower `--depth`");
    }
    let positions = cache.read(choice, &FORMAT)?;
    Ok(Arc::new(LabChess { positions, quiescence: choice.read(&QUIESCENCE) }))
}

impl LabGame for LabChess {
    fn profile(&self) -> Profile {
        Profile {
            usual_order: Term::Hint(Hint::MvvLva),
            reach: 50.0,
            quiescence: self.quiescence,
            positions: Some(Arc::clone(&self.positions)),
            ..Profile::plain(NAME, Chess.offers())
        }
    }

    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError> {
        Ok(Forecast::for_positions(self.positions.count, setup.depth))
    }

    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool {
        heuristics.has::<Chess>(name)
    }

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell> {
        let set = Arc::clone(&self.positions);
        let root = move |_: &Chess, trial| set.position(trial);
        let mut trials = GameTrials::new(Arc::new(Chess), root, setup, heuristics);
        trials.order_in_stages::<TargetSquares>();
        trials.describe = self.positions.blank_trials();
        Box::new(trials)
    }

    #[cfg(feature = "front")]
    fn diagram(&self, trial: u64) -> Option<Diagram> {
        Chess.diagram(&self.positions.starts.get(trial as usize)?.text.parse().ok()?)
    }

    #[cfg(feature = "front")]
    fn value_in_words(&self, value: Score) -> String {
        const LONGEST_MATE: f64 = 1000.0;
        let plies = MATE - value.abs();
        if plies >= LONGEST_MATE {
            return value.to_string();
        }
        format!("{} in {plies} plies", if value > 0.0 { "mates" } else { "mated" })
    }
}

fn read_positions(set: &mut PositionSet, text: &str, wanted: usize) -> Result<(), InputError> {
    let records = chess::file::records(text, wanted, MOST_POSITIONS + 1, &mut set.notes)?;
    check_count(records.len())?;
    for record in records.iter().take(wanted) {
        let (line, mut mended) = (record.line, Vec::new());
        let text = record.position(&mut mended)?.to_string();
        set.warnings.extend(mended.iter().map(|defect| format!("line {line}: {defect}")));
        set.push(Start { text: text.into(), line, score: None });
    }
    Ok(())
}
