//! The Practice tab: the student performs the search, on seeded trees without end.

use minijinja::{Value, context};

use super::address::Address;
use super::answer_sheet::AnswerSheet;
use super::controls;
use super::exercise::{self, LEVELS, MODES};
use super::memory::Memory;
use super::puzzle::Puzzle;
use super::searched::{self, OF_THE_TREE};
use super::step_by_step::StepByStep;
use super::wording::worded;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::figure::Scene;
use crate::output::template;

/// How many seeds are looked through for an unsolved exercise, and how many of those are tried.
const MOST_SEEDS: u64 = 2000;
const MOST_TRIES: usize = 20;

enum Exercise {
    Steps(StepByStep),
    Sheet(AnswerSheet),
    Puzzle(Box<Puzzle>),
}

pub(super) struct PracticeTab {
    pub address: Address,
    pub name: String,
    exercise: Exercise,
}

fn at_level(address: Address, (_, branching, depth): (&str, &str, &str)) -> Address {
    address.without(&OF_THE_TREE).with("branching", branching).with("depth", depth)
}

/// The tree that an exercise starts with, if it can be opened. A puzzle's may be reordered.
fn starting_tree(address: &Address) -> Option<String> {
    let tab = PracticeTab::open(exercise::unanswered(address)).ok()?;
    Some(tab.trace().tree.to_string())
}

/// The first exercise like `address`, from its seed on, that is not solved and has no `known_tree`.
fn unsolved(address: &Address, memory: &Memory, known_tree: Option<&str>) -> Option<Address> {
    let first = address.whole("seed", u64::MAX).ok()?.unwrap_or(1);
    let later = (1..MOST_SEEDS).map(|step| address.clone().with("seed", first.wrapping_add(step)));
    let is_unsolved =
        |own: &Address| !exercise::name(own).is_ok_and(|name| memory.is_solved(&name));
    let mut tries = [address.clone()].into_iter().chain(later).filter(is_unsolved).take(MOST_TRIES);
    tries.find(|own| starting_tree(own).is_some_and(|tree| Some(tree.as_str()) != known_tree))
}

/// The exercise for someone who has asked for none.
pub(super) fn first(memory: &Memory) -> Address {
    let easy = at_level(Address::of("practice"), LEVELS[0]);
    unsolved(&easy, memory, None).unwrap_or(easy)
}

impl PracticeTab {
    /// An address that gives no tree gets an easy one.
    pub(super) fn with_a_tree(address: Address) -> Address {
        let has_one = OF_THE_TREE.iter().any(|name| address.get(name).is_some());
        if has_one || address.is_of_a_game() { address } else { at_level(address, LEVELS[0]) }
    }

    pub(super) fn open(address: Address) -> Result<Self, InputError> {
        let mut address = Self::with_a_tree(address);
        let exercise = match exercise::mode(&address) {
            "steps" => Exercise::Steps(StepByStep::open(&address, exercise::trace(&address)?)?),
            "end" => Exercise::Sheet(AnswerSheet::open(&address, exercise::trace(&address)?)?),
            "puzzle" => Exercise::Puzzle(Box::new(Puzzle::open(&mut address)?)),
            other => refuse!("{} is not a mode; use steps, end, puzzle or next", quote(other)),
        };
        Ok(Self { name: exercise::name(&address)?, address, exercise })
    }

    pub(super) fn trace(&self) -> &Trace {
        match &self.exercise {
            Exercise::Steps(steps) => &steps.trace,
            Exercise::Sheet(sheet) => &sheet.trace,
            Exercise::Puzzle(puzzle) => &puzzle.trace,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        match &self.exercise {
            Exercise::Steps(steps) => steps.is_solved(),
            Exercise::Sheet(sheet) => sheet.is_solved(),
            Exercise::Puzzle(puzzle) => puzzle.is_solved(),
        }
    }

    /// The address that a control leads to, and a note for each choice that lapses on the way.
    pub(super) fn act(
        &self,
        name: &str,
        value: &str,
        memory: &Memory,
    ) -> Result<(Address, Vec<String>), InputError> {
        let (address, afresh) = (self.address.clone(), exercise::unanswered(&self.address));
        let address = match (name, &self.exercise) {
            ("next", _) => return Ok(self.another(memory)),
            ("mode", _) if ["next", "playouts"].contains(&value) => {
                Address::of("practice").with(name, value)
            }
            ("level", _) => return self.at_another_level(value, memory),
            ("answer", _) => StepByStep::with_answer(address, value)?,
            ("node" | "prune", Exercise::Sheet(sheet)) => sheet.with_cut(address, value)?,
            ("check", _) => address.with("checked", "on"),
            ("node", Exercise::Puzzle(_)) => address.with(name, value),
            ("drag" | "left" | "right", Exercise::Puzzle(puzzle)) => {
                puzzle.with_move(address, name, value)?
            }
            ("node" | "drag", _) => address,
            ("again", _) => afresh,
            _ if exercise::is_a_field(name) => address.without(&["checked"]).with(name, value),
            _ => controls::set(afresh, name, value),
        };
        Ok((address, Vec::new()))
    }

    /// A tree that is new to the student. It is as like this one as any that can be found.
    fn another(&self, memory: &Memory) -> (Address, Vec<String>) {
        let seed = self.trace().conventions.seed.wrapping_add(1);
        let next = exercise::unanswered(&self.address).with("seed", seed);
        let easy = at_level(next.clone(), LEVELS[0]);
        let alike = if next.get("tree").is_some() { easy.clone() } else { next };
        let plain =
            at_level(Address::of("practice"), LEVELS[0]).with("mode", exercise::mode(&alike));
        let known_tree = starting_tree(&self.address);
        let found = [alike, easy, plain.clone()].into_iter().find_map(|address| {
            let (address, notes) = searched::fitted(address, &["mode"]).ok()?;
            Some((unsolved(&address, memory, known_tree.as_deref())?, notes))
        });
        found.unwrap_or((plain.with("seed", seed), Vec::new()))
    }

    /// The exercise that was left unfinished at a level, or else one that is not solved.
    fn at_another_level(
        &self,
        name: &str,
        memory: &Memory,
    ) -> Result<(Address, Vec<String>), InputError> {
        let level = input::choose("level", name, &LEVELS.map(|level| (level.0, level)))?;
        let asked = at_level(exercise::unanswered(&self.address), level);
        let (asked, notes) = searched::fitted(asked, &["mode"])?;
        let kind = |address: &Address| exercise::name(&address.clone().without(&["seed"])).ok();
        let begun = memory.unfinished().find(|(_, address)| kind(address) == kind(&asked));
        let found =
            begun.map(|(_, address)| address.clone()).or_else(|| unsolved(&asked, memory, None));
        Ok((found.unwrap_or(asked), notes))
    }

    fn level_menu(&self, memory: &Memory) -> Value {
        let choices = LEVELS.map(|(level, ..)| {
            match memory.solved_levels().filter(|own| *own == Some(level)).count() {
                0 => (level, level.to_owned()),
                count => (level, format!("{level} ({count} solved)")),
            }
        });
        let chosen = exercise::level(&self.address).unwrap_or("from the link");
        controls::menu("level", "Level", choices, chosen)
    }

    pub(super) fn html(&self, memory: &Memory) -> String {
        let (address, trace) = (&self.address, self.trace());
        let (parts, rules) = match &self.exercise {
            Exercise::Steps(steps) => {
                (steps.parts(&self.name), trace.instructions_for_every_node())
            }
            Exercise::Sheet(sheet) => (sheet.parts(address), trace.instructions_for_every_node()),
            Exercise::Puzzle(puzzle) => (puzzle.parts(), trace.instructions()),
        };
        let values = context! {
            algorithm => trace.algorithm_name(),
            instructions => format!("{rules} {}", Scene::finished(trace).shapes()),
            figure => parts.figure,
            form => parts.form,
            verdict => worded(&parts.verdict),
            tone => parts.is_right.map_or("", |is_right| if is_right { "right" } else { "wrong" }),
            is_solved => self.is_solved(),
            below => parts.below,
            modes => controls::menu("mode", "Exercise", MODES, exercise::mode(address)),
            levels => self.level_menu(memory),
            progress => memory.progress(&self.name),
            conventions => controls::conventions(address, &trace.conventions),
        };
        template::html(include_str!("html/practice.html"), values)
    }
}
