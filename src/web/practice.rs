//! The Practice tab: the student performs the search, on seeded trees without end.

use minijinja::context;

use super::address::Address;
use super::answer_sheet::{self, AnswerSheet};
use super::controls;
use super::puzzle::{self, Puzzle};
use super::searched::{self, OF_THE_TREE};
use super::step_by_step::StepByStep;
use super::wording::worded;
use crate::input::{InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::figure::Scene;
use crate::output::template;

/// Each level's name, branching factor and depth.
const LEVELS: [(&str, &str, &str); 3] =
    [("easy", "3", "2"), ("medium", "2", "4"), ("hard", "3", "3")];
const MODES: [(&str, &str); 3] =
    [("steps", "Check each step"), ("end", "Check at the end"), ("puzzle", "Reordering puzzle")];

enum Exercise {
    Steps(StepByStep),
    Sheet(AnswerSheet),
    Puzzle(Puzzle),
}

pub(super) struct PracticeTab {
    pub address: Address,
    exercise: Exercise,
}

/// The exercise as it was set, without anything that the student has done.
fn unanswered(mut address: Address) -> Address {
    address.settings.retain(|(name, _)| !answer_sheet::is_a_field(name));
    address.without(&["answers", "moves", "node"])
}

impl PracticeTab {
    pub(super) fn open(mut address: Address) -> Result<Self, InputError> {
        if OF_THE_TREE.iter().all(|name| address.get(name).is_none()) {
            address = address.with("branching", LEVELS[0].1).with("depth", LEVELS[0].2);
        }
        let search = || searched::trace(&unanswered(address.clone()).without(&["mode"]));
        let exercise = match address.get("mode").unwrap_or("steps") {
            "steps" => Exercise::Steps(StepByStep::open(&address, search()?)?),
            "end" => Exercise::Sheet(AnswerSheet::open(&address, search()?)?),

            "puzzle" => Exercise::Puzzle(Puzzle::open(&address)?),
            other => refuse!("{} is not a mode; use steps, end or puzzle", quote(other)),
        };
        Ok(Self { address, exercise })
    }

    fn trace(&self) -> &Trace {
        match &self.exercise {
            Exercise::Steps(steps) => &steps.trace,
            Exercise::Sheet(sheet) => &sheet.trace,
            Exercise::Puzzle(puzzle) => &puzzle.trace,
        }
    }

    /// A name for the exercise, once it is solved, for the browser to remember.
    pub(super) fn solved(&self) -> Option<String> {
        let is_solved = match &self.exercise {
            Exercise::Steps(steps) => steps.is_solved(),
            Exercise::Sheet(sheet) => sheet.is_solved(),
            Exercise::Puzzle(puzzle) => puzzle.is_solved(),
        };
        let mut settings = unanswered(self.address.clone()).settings;
        settings.sort();
        is_solved.then(|| format!("{settings:?}"))
    }

    /// The address that a control leads to.
    pub(super) fn act(&self, name: &str, value: &str) -> Result<Address, InputError> {
        let address = self.address.clone();
        let afresh = unanswered(address.clone());
        Ok(match (name, &self.exercise) {
            ("answer", _) => StepByStep::with_answer(address, value)?,
            ("node" | "prune", Exercise::Sheet(sheet)) => sheet.with_cut(address, value)?,
            ("check", _) => address.with("checked", "on"),
            ("node", Exercise::Puzzle(_)) => address.with(name, value),
            ("drag" | "left" | "right", Exercise::Puzzle(puzzle)) => {
                puzzle.with_move(address, name, value)?
            }
            ("node" | "drag", _) => address,
            ("again", _) => afresh,
            ("next", _) => afresh
                .without(&["tree", "from-test"])
                .with("seed", self.trace().conventions.seed.wrapping_add(1)),
            ("mode", _) if value == "puzzle" => puzzle::seeded_part(afresh).with(name, value),
            ("level", _) => match LEVELS.iter().find(|(level, ..)| *level == value) {
                Some((_, branching, depth)) => {
                    afresh.without(&OF_THE_TREE).with("branching", branching).with("depth", depth)
                }
                None => address,
            },
            _ if answer_sheet::is_a_field(name) => {
                address.without(&["checked"]).with(name, value.trim())
            }
            _ => controls::set(afresh, name, value),
        })
    }

    pub(super) fn html(&self) -> String {
        let (address, rules) = (&self.address, &self.trace().conventions);
        let (figure, form, said) = match &self.exercise {
            Exercise::Steps(steps) => steps.parts(),
            Exercise::Sheet(sheet) => sheet.parts(address),
            Exercise::Puzzle(puzzle) => puzzle.parts(),
        };
        let shape = ["tree", "branching", "depth"].map(|name| address.get(name));
        let level = LEVELS
            .iter()
            .find(|(_, branching, depth)| shape == [None, Some(*branching), Some(*depth)])
            .map(|(level, ..)| *level);
        let levels = level
            .is_none()
            .then_some(("", "from the link"))
            .into_iter()
            .chain(LEVELS.map(|(level, ..)| (level, level)));
        let values = context! {
            figure,
            form,
            said => worded(&said.join(" ")),
            modes => controls::menu("mode", "Exercise", MODES, address.get("mode").unwrap_or("steps")),
            levels => controls::menu("level", "Level", levels, level.unwrap_or_default()),
            instructions => format!("{} {}", self.trace().instructions(), Scene::finished(self.trace()).shapes()),
            is_a_puzzle => matches!(self.exercise, Exercise::Puzzle(_)),
            conventions => controls::conventions(address, rules),
        };
        template::html(include_str!("html/practice.html"), values)
    }
}
