//! Tic-tac-toe in the lab.

use std::sync::Arc;

use crate::experiment::figure::{Figure, Unit};
use crate::experiment::forecast::Forecast;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::lab_game::{GameRow, LabGame, Opened, Profile};
use crate::experiment::positions::{
    PositionCache, PositionFormat, PositionSet, Start, check_count,
};
use crate::experiment::setting::Choice;
use crate::experiment::setup::Setup;
use crate::experiment::trials::{GameTrials, PreparedCell};
#[cfg(feature = "front")]
use crate::game::Diagram;
use crate::game::Game;
use crate::game::tic_tac_toe::{Squares, TicTacToe};
use crate::input::InputError;

const NAME: &str = "tic-tac-toe";
const EMPTY: &str = ".........";

pub(crate) static ROW: GameRow = GameRow {
    name: NAME,
    keys: &[],
    open,
    scenario: NAME,
    mcts_scenario: Some("tic-tac-toe-mcts"),
    generators: &[],
};

const FORMAT: PositionFormat = PositionFormat {
    built_in: &[("empty", EMPTY)],
    read: read_positions,
    read_one: |text| Ok(if text.is_empty() { EMPTY } else { text }.parse::<Squares>()?.to_string()),
};

#[derive(Debug)]
struct LabTicTacToe {
    positions: Arc<PositionSet>,
}

fn open(choice: &mut Choice, cache: &mut PositionCache) -> Opened {
    Ok(Arc::new(LabTicTacToe { positions: cache.read(choice, &FORMAT)? }))
}

impl LabGame for LabTicTacToe {
    fn profile(&self) -> Profile {
        use Figure::*;
        Profile {
            reach: 0.15,
            unit: Unit::Nodes,
            figures: &[NodesMean, LeavesMean, Published, Ratio, FirstCutoffRate],
            knows_its_length: true,
            positions: Some(Arc::clone(&self.positions)),
            ..Profile::plain(NAME, TicTacToe.offers())
        }
    }

    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError> {
        Ok(Forecast::for_positions(self.positions.count, setup.depth))
    }

    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool {
        heuristics.has::<TicTacToe>(name)
    }

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell> {
        let set = Arc::clone(&self.positions);
        let root = move |_: &TicTacToe, trial| set.position(trial);
        let mut trials = GameTrials::new(Arc::new(TicTacToe), root, setup, heuristics);
        trials.describe = self.positions.blank_trials();
        Box::new(trials)
    }

    #[cfg(feature = "front")]
    fn diagram(&self, trial: u64) -> Option<Diagram> {
        TicTacToe.diagram(&self.positions.starts.get(trial as usize)?.text.parse().ok()?)
    }
}

/// A position on each line. A `#` starts a comment.
fn read_positions(set: &mut PositionSet, text: &str, wanted: usize) -> Result<(), InputError> {
    let lines =
        (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or_default().trim()));
    let lines = lines.filter(|(_, content)| !content.is_empty());
    check_count(lines.clone().count())?;
    for (line, content) in lines.take(wanted) {
        let text =
            (FORMAT.read_one)(content).map_err(|error| error.at(format_args!("line {line}")))?;
        set.push(Start { text: text.into(), line, score: None });
    }
    Ok(())
}
