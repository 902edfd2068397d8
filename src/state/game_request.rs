//! Asks the lab for one of its own searches, step by step. This is where the two wings join.

use crate::experiment::games::tree::{self, MODEL};
use crate::experiment::games::{self, GAME};
use crate::experiment::keys::{self, KEYS};
use crate::experiment::methods::{ALGORITHM, LEAF_VALUE, VISITS, WIDENING};
use crate::experiment::models::BRANCHING;
use crate::experiment::setting::{
    BUDGET, DEPTH, FULL, Key, LIMIT, ORDER, POSITIONS, SEED, Scope, TRIALS,
};
use crate::experiment::{Cell, Extensions, GIVEN_PREFIX, Plan, WorkerTables};
use crate::input::{self, InputError, capitalised, quote, refuse};
use crate::lesson::game::GameTrace;
use crate::lesson::game::examples::Example;
use crate::lesson::game::typed::TypedGame;
use crate::mcts::Policy;
use crate::order::Term;
use crate::output::number::thousands;
use crate::recording::{MOST_NODES, MOST_PLAYOUTS};
use crate::scenario::Scenario;

/// The settings that choose the root. All others are the lab's.
pub(crate) const OF_THE_ROOT: [&str; 3] = ["position", "trial", "moves"];
/// The settings that say which typed tree it is, and how its leaves are read.
pub(crate) const OF_A_TYPED_TREE: [&str; 6] =
    ["tree", "branching", "depth", "values", "root", "leaf-range"];
/// Each step of a wider tree would list too many moves.
const MOST_MOVES: u32 = 1000;

/// What the lab calls a typed tree.
const TYPED: &str = "typed-tree";

/// Settings by the names of their flags. A list of two values puts two searches side by side.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct GameRequest(pub Vec<(String, String)>);

/// One search, or two that go side by side, with a note for each setting that has no effect.
type Searched = (Vec<GameTrace>, Vec<String>);

/// Whether a setting of the lab means something for one search.
pub(crate) fn suits_a_lesson(key: &Key) -> bool {
    key.scope != Scope::Run && !key.is_among(&[&TRIALS, &LIMIT, &BUDGET, &FULL])
}

/// Refuses a search that needs static values which a `typed` tree lacks. Priors can do without, and get a note.
fn lack_of_statics(typed: &TypedGame, cell: &Cell) -> Result<Option<String>, InputError> {
    let Some(config) = cell.mcts().filter(|_| !typed.can_be_evaluated()) else { return Ok(None) };
    let evaluates = |term: &Term| matches!(term, Term::Eval | Term::Shallow(_));
    if !config.rollouts
        || config.policy == Policy::Uct && cell.setup.ordering.terms().any(evaluates)
    {
        refuse!(
            "this search evaluates inner nodes, and the tree lacks their static values; write each as in `B@5=[4,6]`, or use `--leaf-value rollout` and another order"
        );
    }
    let note = "PUCT's priors come from the leaves and static values just below; a node with neither is rated 0.5";
    Ok((config.policy != Policy::Uct).then(|| note.into()))
}

impl GameRequest {
    pub(crate) fn of_example(example: &Example) -> Self {
        example
            .settings
            .iter()
            .fold(Self::default(), |request, (name, value)| request.with(name, value))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// An empty `value` takes the setting out.
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        let (place, value) = (self.0.iter().position(|(own, _)| own == name), value.to_string());
        match place {
            Some(place) if value.is_empty() => _ = self.0.remove(place),
            Some(place) => self.0[place].1 = value,
            None => self.0.extend((!value.is_empty()).then(|| (name.into(), value))),
        }
        self
    }

    /// The moves that have been played from the position.
    pub(crate) fn moves(&self) -> Vec<&str> {
        self.get("moves")
            .unwrap_or_default()
            .split([',', ' '])
            .filter(|name| !name.is_empty())
            .collect()
    }

    pub(crate) fn after_playing(&self, more: &[String]) -> Self {
        let moves: Vec<&str> =
            self.moves().into_iter().chain(more.iter().map(String::as_str)).collect();
        self.clone().with("moves", moves.join(","))
    }

    pub(crate) fn taken_back(&self) -> Result<Self, InputError> {
        match self.moves().split_last() {
            Some((_, earlier)) => Ok(self.clone().with("moves", earlier.join(","))),
            None => {
                refuse!("no move has been played from the position, so there is none to take back")
            }
        }
    }

    /// The same root under another `algorithm`. If that is of the other family, it keeps only the
    /// settings that the two share, and takes its own usual ordering.
    pub(crate) fn searched_by(&self, algorithm: &str) -> Self {
        let mut request = self.clone().with(ALGORITHM.name, algorithm);
        if request.is_mcts() != self.is_mcts() {
            let is_of_a_family =
                |key: &Key| [Scope::AlphaBeta, Scope::Mcts].contains(&key.scope) || key.is(&ORDER);
            request.0.retain(|(name, _)| !keys::find(name).is_ok_and(is_of_a_family));
        }
        request
    }

    /// Makes the lab take a `typed` tree as its game.
    fn take_typed(&self, typed: &TypedGame, scenario: &mut Scenario) -> Result<(), InputError> {
        if !self.is_mcts() {
            refuse!("--algorithm: this lesson is on `mcts`; open its tree by itself for another");
        } else if typed.most_moves() > MOST_MOVES as usize {
            refuse!("a lesson on `mcts` shows at most {MOST_MOVES} moves in a position");
        }
        scenario.overrides.flag(&GAME, TYPED);
        if !typed.can_be_evaluated() && self.get(LEAF_VALUE.name).is_none() {
            scenario.overrides.flag(&LEAF_VALUE, "rollout");
        }
        Ok(())
    }

    fn plan(&self, typed: Option<&TypedGame>, own: &Extensions) -> Result<Plan, InputError> {
        let (mut scenario, mut extensions) = (Scenario::new("lesson"), own.clone());
        let is_the_labs = |name: &str| {
            !(OF_THE_ROOT.contains(&name) || typed.is_some() && OF_A_TYPED_TREE.contains(&name))
        };
        for (name, value) in self.0.iter().filter(|(name, _)| is_the_labs(name)) {
            let key = keys::find(name).ok().filter(|key| suits_a_lesson(key));
            let Some(key) = key else {
                let what = if self.is_mcts() { "`mcts`" } else { "a game or a trial of a model" };
                refuse!("--{}: {what} has no such setting; leave it out", input::printable(name))
            };
            scenario.overrides.flag(key, value);
        }
        if let Some(typed) = typed {
            self.take_typed(typed, &mut scenario)?;
            extensions = extensions.game(TYPED, typed.clone(), vec![0]);
        }
        let is_a_tree =
            self.get(GAME.name).is_none_or(|game| input::keyword(game) == tree::ROW.name);
        match (self.get("position"), self.get(POSITIONS.name)) {
            (Some(_), _) if is_a_tree => {
                refuse!("--position: it needs --game; a model's tree is chosen by --trial")
            }
            (Some(_), Some(_)) => refuse!("--position: it cannot go with --positions; give one"),
            (position, None) if !is_a_tree => {
                let given = format!("{GIVEN_PREFIX}{}", position.unwrap_or_default());
                scenario.overrides.flag(&POSITIONS, &given);
            }
            _ => {}
        }
        // This comes before planning, which would refuse a huge number with the lab's higher limit.
        let visits =
            self.get(VISITS.name).unwrap_or_default().split(',').flat_map(|own| own.split(".."));
        if visits
            .filter_map(|own| input::whole(own, 0..=u64::MAX).ok())
            .any(|own| own > MOST_PLAYOUTS)
        {
            refuse!(
                "--visits: the limit of a lesson is {} playouts; lower it, or use `plylab run`",
                thousands(MOST_PLAYOUTS)
            );
        }
        let plan = scenario.plan_with(&extensions)?;
        if plan.entries.len() > 2 {
            refuse!(
                "these settings make {} searches, and two fit side by side; shorten the lists",
                plan.entries.len()
            );
        } else if plan
            .entries
            .iter()
            .any(|entry| entry.cell.shape().is_some_and(|shape| shape.branching > MOST_MOVES))
        {
            refuse!(
                "--branching: a lesson shows at most {MOST_MOVES} moves in a position; lower it"
            );
        }
        Ok(plan)
    }

    /// The game and the settings of one of its searches, as a sentence.
    fn about(&self, cell: &Cell, trial: u64) -> String {
        let mut parts = vec![match cell.shape() {
            Some(shape) => format!(
                "Trial {trial} of the {} trees of branching {}",
                cell.setting(&MODEL),
                shape.branching
            ),
            None if cell.profile.offers.is_hosted => cell.profile.title.clone(),
            None if cell.profile.name == TYPED => match self.get("tree") {
                Some(name) if name.chars().all(char::is_alphabetic) => format!("The tree {name}"),
                Some(_) => "A typed tree".into(),
                None => "A seeded tree".into(),
            },
            None if self.get(POSITIONS.name).is_some() => {
                format!("{}, trial {trial}", capitalised(&cell.profile.title))
            }
            None => capitalised(&cell.profile.title),
        }];
        parts.extend(self.get("moves").map(|_| format!("after {}", self.moves().join(" "))));
        let reach = cell.setup.depth.map(|depth| format!("depth {depth}"));
        parts.extend(reach.or(cell.mcts().is_none().then(|| "to the end".into())));
        parts.push(cell.setup.algorithm().into());
        parts.extend(
            (!cell.setup.fixes_its_order).then(|| format!("order {}", cell.setup.ordering)),
        );
        let said: [&Key; _] = [&GAME, &MODEL, &BRANCHING, &DEPTH, &ALGORITHM, &ORDER, &POSITIONS];
        // A switch that an ordering has turned on for itself is said too.
        for key in KEYS.iter().filter(|key| suits_a_lesson(key) && !key.is_among(&said)) {
            let value = cell.setting(key).to_string();
            let is_news = self.get(key.name).is_some()
                || key.is_among(&[&WIDENING, &LEAF_VALUE])
                || value == "on" && key.default_text() != "on";
            parts.extend((is_news && !value.is_empty()).then(|| format!("{} {value}", key.name)));
        }
        parts.join(", ") + "."
    }

    /// The searches and what their plan warns of, unless one is too large.
    fn attempt(&self, own: &Extensions) -> Result<Option<Searched>, InputError> {
        let (typed, notes) =
            self.is_of_a_typed_tree().then(|| self.typed_game()).transpose()?.unzip();
        let plan = self.plan(typed.as_ref(), own)?;
        let (mut traces, mut notes) = (Vec::new(), notes.unwrap_or_default());
        for entry in &plan.entries {
            let cell = &entry.cell;
            notes.extend(
                typed.as_ref().map(|typed| lack_of_statics(typed, cell)).transpose()?.flatten(),
            );
            let last = if cell.shape().is_some() { u64::MAX } else { cell.forecast.trials - 1 };
            let trial = input::whole(self.get("trial").unwrap_or("0"), 0..=last)
                .map_err(|error| error.at("--trial"))?;
            let (prepared, mut tables) =
                (cell.prepare(&cell.setup, &plan.extensions), WorkerTables::default());
            prepared.reserve(&mut tables).map_err(|error| InputError::new(error.to_string()))?;
            let Some(recording) = prepared.record(trial, &self.moves(), &mut tables)? else {
                return Ok(None);
            };
            let mut trace =
                GameTrace::new(recording, plan.full_name(entry), self.about(cell, trial));
            if let Some(typed) = &typed {
                trace = trace.of_typed(typed, self.moves().len());
            }
            traces.push(trace);
        }
        notes.dedup();
        Ok(Some((traces, [notes, plan.warnings].concat())))
    }

    /// The greatest depth below its own that can be recorded.
    fn deepest_that_fits(&self, own: &Extensions) -> Option<u32> {
        let asked = self
            .plan(None, own)
            .ok()?
            .entries
            .iter()
            .filter_map(|entry| entry.cell.setup.depth)
            .max();
        let fits =
            |depth: &u32| matches!(self.clone().with(DEPTH.name, depth).attempt(own), Ok(Some(_)));
        (1..asked.unwrap_or(64)).take_while(fits).last()
    }

    /// The searches, or a refusal that says what to lower. They may name a user's `own` game.
    pub(crate) fn traces(&self, own: &Extensions) -> Result<Searched, InputError> {
        if let Some(recorded) = self.attempt(own)? {
            return Ok(recorded);
        }
        if self.is_mcts() {
            refuse!(
                "this search has too many moves and scores to record; lower --visits, or give a narrower --widening or a cheaper ordering"
            );
        }
        // A user's game may be far too slow to search again at every depth.
        let advice = match own.games.is_empty().then(|| self.deepest_that_fits(own)).flatten() {
            Some(depth) => format!("lower -d to {depth}, or start from a later position"),
            None => "give a lower -d, a cheaper ordering or a later position".into(),
        };
        refuse!(
            "this search is too large to record, since the limit is {} nodes; {advice}",
            thousands(MOST_NODES as u64)
        )
    }

    /// A lesson on one `trial` of a cell of the lab, and a sentence that says what it is.
    pub(crate) fn of_cell(
        plan: &Plan,
        entry: usize,
        trial: u64,
        accuracy: Option<f64>,
    ) -> Result<(Self, String), InputError> {
        let (cell, name) = (&plan.entries[entry].cell, plan.full_name(&plan.entries[entry]));
        let is_known =
            games::built_in(&cell.profile.name).is_some() || cell.profile.offers.is_hosted;
        if plan.lacks_its_positions() || !is_known {
            refuse!(
                "these results do not hold their positions, so {} cannot be searched again",
                quote(&name)
            );
        }
        let mut request = Self::default().with(GAME.name, &cell.profile.name);
        for key in KEYS.iter().filter(|key| suits_a_lesson(key)) {
            let value = cell.setting(key).to_string();
            if value != key.default_text() || key.is(&SEED) && cell.shape().is_some() {
                request = request.with(key.name, value);
            }
        }
        if let Some(accuracy) = accuracy {
            request = request.with(ORDER.name, cell.setup.ordering.with_accuracy(accuracy));
        }
        request = request.with("trial", trial);
        let mut said = format!("This is trial {trial} of {name}.");
        if cell.mcts().is_some_and(|config| config.visits > MOST_PLAYOUTS) {
            request = request.with(VISITS.name, MOST_PLAYOUTS);
            said += &format!(" It stops after {} playouts.", thousands(MOST_PLAYOUTS));
        }
        if cell.mcts().is_none() && request.attempt(&plan.extensions)?.is_none() {
            let Some(depth) = request.deepest_that_fits(&plan.extensions) else {
                refuse!("{name} is too large to step through at any depth; choose another cell")
            };
            request = request.with(DEPTH.name, depth);
            said += &format!(
                " That is too large to step through, so it is made shallower: depth {depth}."
            );
        }
        Ok((request, said))
    }
}
