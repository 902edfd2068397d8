//! The `.test` files of Berkeley's CS188: `key: "value"` lines, and blocks between `"""` lines.

use std::collections::{HashMap, HashSet};

use super::found::{Found, Notation};
use crate::input::{self, InputError, quote, refuse};
use crate::tree::draft::{DEEPEST, Draft, Tally};
use crate::tree::number::Number;
use crate::tree::player::Kind;
use crate::tree::spot::Spot;

const KEYS: [&str; 10] = [
    "class",
    "alg",
    "depth",
    "num_agents",
    "start_state",
    "win_states",
    "lose_states",
    "successors",
    "evaluation",
    "diagram",
];
const BLOCK_MARK: &str = r#"""""#;

/// The lines of one key's value, each with its place.
type Value<'a> = Vec<(Spot, &'a str)>;

pub(super) fn recognises(text: &str) -> bool {
    let starts = |line: &str, key: &str| {
        line.trim_start().strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with('"'))
    };
    text.lines().any(|line| starts(line, "start_state:") || starts(line, "class:"))
}

struct File<'a>(HashMap<&'a str, Value<'a>>);

impl<'a> File<'a> {
    fn parse(text: &'a str) -> Result<Self, InputError> {
        let mut values = HashMap::new();
        let mut lines =
            (1..).zip(text.lines()).map(|(line, text)| (Spot::whole_line(line), text.trim()));
        while let Some((spot, line)) = lines.next() {
            let line = line.split('#').next().unwrap_or_default().trim_end();
            if line.is_empty() {
                continue;
            }
            let Some((key, value)) = line.split_once(':') else {
                refuse!(r#"{spot}: a line must be `key: "value"`"#)
            };
            let value = match value.trim() {
                BLOCK_MARK => {
                    if lines.clone().all(|(_, line)| line != BLOCK_MARK) {
                        refuse!("{spot}: this `{BLOCK_MARK}` is never closed; close it");
                    }
                    let block = lines.by_ref().take_while(|(_, line)| *line != BLOCK_MARK);
                    block.filter(|(_, line)| !line.is_empty()).collect()
                }
                quoted => vec![(spot, quoted.trim_matches('"'))],
            };
            let key = key.trim();
            if key == "class"
                && value.first().is_some_and(|(_, class)| *class != "GraphGameTreeTest")
            {
                refuse!(
                    "{spot}: a test of class {} holds no tree; give a test that has a graph",
                    quote(value[0].1)
                );
            } else if !KEYS.contains(&key) {
                refuse!("{spot}: the key {} is unknown; check its spelling", quote(key));
            } else if values.insert(key, value).is_some() {
                refuse!(
                    "{spot}: `{key}` is given twice, so a second tree may start here; give one tree at a time"
                );
            }
        }
        Ok(Self(values))
    }

    fn lines(&self, key: &str) -> &[(Spot, &'a str)] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    fn one(&self, key: &str) -> Result<(Spot, &'a str), InputError> {
        match self.lines(key) {
            [only] => Ok(*only),
            _ => refuse!("`{key}` must be given, with one value"),
        }
    }

    fn number(&self, key: &str) -> Result<usize, InputError> {
        let (spot, text) = self.one(key)?;
        Ok(input::whole(text, 1..=DEEPEST as u64).map_err(|error| error.at(spot))? as usize)
    }
}

struct Game<'a> {
    successors: HashMap<&'a str, Value<'a>>,
    evaluations: HashMap<&'a str, (Spot, &'a str)>,
    finished: HashSet<&'a str>,
    agents: usize,
    /// The ply at which the search stops.
    horizon: usize,
    /// The kind of every agent but the first.
    opponent: Kind,
    reached: HashSet<&'a str>,
    tally: Tally,
}

pub(super) fn read(text: &str, found: &mut Found) -> Result<Draft, InputError> {
    found.notation = Notation::Berkeley;
    let file = File::parse(text)?;
    let (agents, depth) = (file.number("num_agents")?, file.number("depth")?);
    let ends = [file.lines("win_states"), file.lines("lose_states")].concat();
    let mut game = Game {
        successors: HashMap::new(),
        evaluations: HashMap::new(),
        finished: ends.iter().flat_map(|(_, states)| states.split_whitespace()).collect(),
        agents,
        horizon: agents * depth,
        opponent: read_algorithm(&file, found)?,
        reached: HashSet::new(),
        tally: Tally::default(),
    };
    for &(spot, line) in file.lines("successors") {
        let [state, _action, next] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            refuse!("{spot}: a successor must be a state, an action and the next state")
        };
        game.successors.entry(state).or_default().push((spot, next));
    }
    for &(spot, line) in file.lines("evaluation") {
        let [state, value] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            refuse!("{spot}: an evaluation must be a state and a number")
        };
        if game.evaluations.insert(state, (spot, value)).is_some() {
            refuse!("{spot}: {} has two evaluations; keep one", quote(state));
        }
    }
    let root = game.node(file.one("start_state")?, 0)?;
    let states = game.evaluations.keys().chain(game.successors.keys());
    if let Some(state) = states.filter(|state| !game.reached.contains(*state)).min() {
        found.note("unreached", || {
            format!("the search to `depth: {depth}` does not reach every state; {} is one that is left out", quote(state))
        });
    }
    Ok(root)
}

/// Takes the file's algorithm into account, and returns the kind of the opponents' nodes.
fn read_algorithm(file: &File, found: &mut Found) -> Result<Kind, InputError> {
    match file.lines("alg") {
        [] => {}
        [(_, "AlphaBetaAgent")] => found.cut_ties = Some(false),
        [(_, "MinimaxAgent")] => found.unpruned = true,
        [(_, "ExpectimaxAgent")] => {
            found.unpruned = true;
            return Ok(Kind::Chance);
        }
        [(spot, other), ..] => refuse!(
            "{spot}: the algorithm {} is unknown; it must be MinimaxAgent, AlphaBetaAgent or ExpectimaxAgent",
            quote(other)
        ),
    }
    Ok(Kind::Min)
}

impl<'a> Game<'a> {
    fn node(&mut self, (spot, state): (Spot, &'a str), ply: usize) -> Result<Draft, InputError> {
        self.tally.add_node(spot, ply)?;
        self.reached.insert(state);
        if ply == self.horizon || self.finished.contains(state) {
            let Some(&(spot, value)) = self.evaluations.get(state) else {
                refuse!(
                    "{spot}: the search stops at {}, which has no evaluation; give it one",
                    quote(state)
                )
            };
            return Draft::parse_leaf(value, spot)?.named(state);
        }
        let Some(successors) = self.successors.get(state).cloned() else {
            refuse!(
                "{spot}: {} has no successors, and is not among the win or lose states; add it to one of them",
                quote(state)
            )
        };
        let children = successors.into_iter().map(|next| self.node(next, ply + 1));
        let children = children.collect::<Result<_, _>>()?;
        let kind = if ply.is_multiple_of(self.agents) { Kind::Max } else { self.opponent };
        let static_value =
            self.evaluations.get(state).and_then(|(_, value)| Number::parse(value).ok());
        Draft { kind: Some(kind), spot, static_value, ..Draft::over(children) }.named(state)
    }
}
