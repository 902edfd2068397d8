//! Connect 4 in the lab.

use std::sync::Arc;

use super::self_play::{BEGIN, EASY, END, HARD, MEDIUM, MIDDLE, connect4 as class};
use crate::experiment::figure::{Figure, Unit};
use crate::experiment::forecast::Forecast;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::lab_game::{GameRow, LabGame, Opened, Profile};
use crate::experiment::methods::{ALGORITHM, LabAlgorithm};
use crate::experiment::positions::{
    MOST_NOTES, PositionCache, PositionFormat, PositionSet, Start, built_in_sets, check_count,
};
use crate::experiment::setting::{Choice, DEPTH, Key, settings};
use crate::experiment::setup::Setup;
use crate::experiment::trial::Trial;
use crate::experiment::trials::{GameTrials, OwnSolver, PreparedCell};
#[cfg(feature = "front")]
use crate::game::Diagram;
use crate::game::connect4::lines::{Line, LineReader};
use crate::game::connect4::{Board, Connect4, notation};
use crate::game::{Game, Hint};
use crate::input::{InputError, refuse};
use crate::meter::{Meter, Stopped};
use crate::order::Term;
use crate::score::Score;
use crate::solver::Solver;

const NAME: &str = "connect4";

pub(crate) static ROW: GameRow = GameRow {
    name: NAME,
    keys: KEYS,
    open,
    scenario: "connect4-columns",
    mcts_scenario: Some("connect4-mcts"),
    generators: &[
        ("end-easy", |seed| class(END, EASY, seed)),
        ("middle-easy", |seed| class(MIDDLE, EASY, seed)),
        ("middle-medium", |seed| class(MIDDLE, MEDIUM, seed)),
        ("begin-easy", |seed| class(BEGIN, EASY, seed)),
        ("begin-medium", |seed| class(BEGIN, MEDIUM, seed)),
        ("begin-hard", |seed| class(BEGIN, HARD, seed)),
    ],
};

const FORMAT: PositionFormat = PositionFormat {
    built_in: built_in_sets!(".txt":
        "end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"),
    read: read_positions,
    read_one: |text| {
        let columns = text.strip_prefix(notation::PREFIX).unwrap_or(text);
        columns.parse::<Board>().map(|_| columns.into())
    },
};

settings! {
    WEAK("weak", Game(NAME), Flag = false): "Connect 4: find only win, draw or loss";
    NON_LOSING("non-losing", Game(NAME), Switch = false):
        "Connect 4: skip moves that lose at once", only_the_search: true;
    SYMMETRY("symmetry", Game(NAME), Switch = false):
        "Connect 4: give mirror images one table entry", only_the_search: true;
}

#[derive(Debug)]
struct LabConnect4 {
    rules: Connect4,
    positions: Arc<PositionSet>,
    to_the_end: bool,
}

fn open(choice: &mut Choice, cache: &mut PositionCache) -> Opened {
    let algorithm = choice.peek(&ALGORITHM);
    let rules = Connect4 {
        weak: !matches!(algorithm, LabAlgorithm::Mcts) && choice.read(&WEAK),
        non_losing: matches!(algorithm, LabAlgorithm::Shared(_)) && choice.read(&NON_LOSING),
        symmetry: choice.read(&SYMMETRY),
        centre_first: false,
    };
    let to_the_end = choice.read(&DEPTH).is_none();
    if rules.non_losing && !to_the_end {
        refuse!(
            "`--non-losing on` looks past the horizon and would change the value; drop `--depth`"
        );
    }
    Ok(Arc::new(LabConnect4 { rules, positions: cache.read(choice, &FORMAT)?, to_the_end }))
}

impl LabGame for LabConnect4 {
    fn profile(&self) -> Profile {
        use Figure::*;
        Profile {
            title: "Connect 4".into(),
            usual_order: Term::Hint(Hint::Centre),
            reach: 0.1,
            unit: Unit::Nodes,
            figures: &[NodesMean, NodesMedian, Published, Ratio, FirstCutoffRate],
            is_solvable: self.to_the_end,
            knows_its_length: true,
            positions: Some(Arc::clone(&self.positions)),
            ..Profile::plain(NAME, self.rules.offers())
        }
    }

    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError> {
        Ok(Forecast::for_positions(self.positions.count, setup.depth))
    }

    fn idle_settings(&self, setup: &Setup) -> Vec<&'static Key> {
        let has_table = setup.rules().is_some() && setup.table_mb.is_some();
        if has_table { Vec::new() } else { vec![&SYMMETRY] }
    }

    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool {
        heuristics.has::<Connect4>(name)
    }

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell> {
        let centre_first = setup.ordering.is(&Term::Hint(Hint::Centre));
        let game = Connect4 { centre_first, ..self.rules };
        let set = Arc::clone(&self.positions);
        let root = move |_: &Connect4, trial| set.position(trial);
        let mut trials = GameTrials::new(Arc::new(game), root, setup, heuristics);
        trials.is_listed |= centre_first;
        if self.to_the_end {
            trials.new_solver = Some(|megabytes| Ok(Box::new(Solver::try_new(megabytes)?)));
        }
        let set = Arc::clone(&self.positions);
        let finds_the_score = self.to_the_end && setup.mcts().is_none();
        trials.describe = Box::new(move |trial| {
            let start = &set.starts[trial as usize];
            let score = start.score.filter(|_| finds_the_score);
            Trial {
                position: format!("{}{}", notation::PREFIX, start.text),
                expected: score.map(|score| game.root_window().clamp(score)),
                ..Trial::default()
            }
        });
        Box::new(trials)
    }

    #[cfg(feature = "front")]
    fn diagram(&self, trial: u64) -> Option<Diagram> {
        self.rules.diagram(&self.positions.starts.get(trial as usize)?.text.parse().ok()?)
    }
}

impl OwnSolver<Connect4> for Solver {
    fn begin(&mut self, root: &Board) {
        self.set_weak(false);
        self.forget(root);
    }

    fn value(&mut self, board: &Board, meter: &Meter) -> Result<Score, Stopped> {
        self.score(board, meter).map(Score::from)
    }

    fn answer(
        &mut self,
        game: &Connect4,
        root: &Board,
        meter: &Meter,
    ) -> Result<(Score, String), Stopped> {
        self.set_weak(game.weak);
        let score = self.score(root, meter)?;
        // Published counts are those of finding the score, so finding the move is not counted.
        let column = self.best_column(root, score, &Meter::new(meter.signal, None))?;
        Ok((score.into(), column.map(|column| (column + 1).to_string()).unwrap_or_default()))
    }
}

fn read_positions(set: &mut PositionSet, text: &str, wanted: usize) -> Result<(), InputError> {
    let mut reader = LineReader::default();
    let mut found = 0;
    for (line, content) in (1..).zip(text.lines()) {
        match reader.read(content) {
            Ok(Line::Nothing) => continue,
            Ok(Line::Title(note)) => set.notes.push(format!("line {line}: {note}")),
            Ok(Line::Position { columns, score, .. }) if set.starts.len() < wanted => {
                set.push(Start { text: columns.into(), line, score });
            }
            // Column 0 anywhere means that the lines before it were misread too.
            Err(error) if set.starts.len() < wanted || reader.counts_from_zero() => {
                return Err(error.at(format_args!("line {line}")));
            }
            Ok(Line::Position { .. }) | Err(_) => {}
        }
        found += 1;
        check_count(found - set.notes.len().min(MOST_NOTES))?;
    }
    Ok(())
}
