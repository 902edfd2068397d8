//! A Python game as a `Game`. `plylab/_rules.py` has brought it into one shape.

use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;

use super::error::{Failure, refusal};
use super::position::{MOVE_IDS, Position, Shared};
use crate::experiment::Extensions;
use crate::experiment::games::hosted::Hosted;
use crate::game::{Game, Offers};
use crate::input::printable;
use crate::order::{Heuristic, Node};
use crate::score::Score;

/// A longer line is taken for a game that never ends, before it can overflow the stack.
const MOST_PLIES: u32 = 1000;
/// `result` is checked for the first moves of a search, and then for one move in so many.
const FIRST_CHECKED: u64 = 32;
const CHECKED_EVERY: u64 = 1000;

type Function = Py<PyAny>;

/// The attributes of Python's `Rules`.
#[derive(FromPyObject)]
pub(super) struct Rules {
    name: String,
    starts: Vec<Py<PyAny>>,
    actions: Function,
    result: Function,
    checked_result: Function,
    is_over: Function,
    utility: Function,
    to_move: Function,
    evaluate: Option<Function>,
    key: Option<Function>,
    has_move_ids: bool,
    heuristics: Vec<(String, Function)>,
}

pub(super) struct PythonGame {
    rules: Rules,
    pub failure: Failure,
}

/// The number that the function called `name` has returned for a `state`.
fn number(returned: &Bound<PyAny>, name: &str, state: &Py<PyAny>) -> PyResult<f64> {
    match returned.extract::<f64>() {
        Ok(number) if !number.is_nan() => Ok(number),
        _ => Err(refusal(format!(
            "`{name}` must return a number other than NaN, and it returned {returned:?} for {}",
            described(state.bind(returned.py()))
        ))),
    }
}

/// A state in a message.
fn described(state: &Bound<PyAny>) -> String {
    const LONGEST: usize = 300;
    format!("the state {}", format!("{state:?}").chars().take(LONGEST).collect::<String>())
}

impl PythonGame {
    pub(super) fn new(rules: Rules) -> Arc<Self> {
        Arc::new(Self { rules, failure: Failure::default() })
    }

    /// The game and its heuristics, by name.
    pub(super) fn extensions(self: &Arc<Self>) -> Extensions {
        let mut extensions = Extensions::default().hosting(Arc::clone(self));
        for (index, (name, _)) in self.rules.heuristics.iter().enumerate() {
            extensions = extensions.heuristic::<Self, _>(name, move || OwnHeuristic(index));
        }
        extensions
    }

    fn root(&self, state: &Bound<PyAny>) -> PyResult<Arc<Position>> {
        let python = state.py();
        Ok(Arc::new(Position {
            shared: Arc::new(Shared::new(self.rules.to_move.bind(python).call1((state,))?)),
            state: state.clone().unbind(),
            plies: 0,
            is_firsts_turn: true,
            must_pass: false,
            is_over: self.rules.is_over.bind(python).call1((state,))?.is_truthy()?,
            moves: OnceLock::new(),
        }))
    }

    /// The game's own moves in an undecided position.
    pub(super) fn listed<'a>(&self, position: &'a Position) -> &'a [Py<PyAny>] {
        let list = |python: Python| {
            let listed = self.rules.actions.bind(python).call1((&position.state,))?;
            let mut moves = Vec::new();
            // A function that forgets to return has no moves either.
            if !listed.is_none() {
                for own in listed.try_iter()? {
                    moves.push(own?.unbind());
                }
            }
            if moves.is_empty() {
                return Err(refusal(format!(
                    "the game is not over, but it has no moves in {}; end it there, or list a move that passes",
                    described(position.state.bind(python))
                )));
            }
            Ok(moves)
        };
        position.moves.get_or_init(|| self.failure.of(list))
    }

    fn child(&self, python: Python, position: &Position, place: u32) -> PyResult<Position> {
        // A game that is written in C would otherwise never notice Ctrl-C.
        python.check_signals()?;
        if position.plies == MOST_PLIES && !position.must_pass {
            return Err(refusal(format!(
                "the game goes on past the limit of {MOST_PLIES} plies, and may never end; give a `depth`"
            )));
        } else if position.must_pass {
            return Ok(position.after_passing(python));
        }
        let (rules, shared) = (&self.rules, &position.shared);
        let played = shared.moves_played.next();
        let is_checked = played < FIRST_CHECKED || played.is_multiple_of(CHECKED_EVERY);
        let result = if is_checked { &rules.checked_result } else { &rules.result };
        let state =
            result.bind(python).call1((&position.state, &self.listed(position)[place as usize]))?;
        let is_over = rules.is_over.bind(python).call1((&state,))?.is_truthy()?;
        let must_pass = !is_over
            && shared.is_first(&rules.to_move.bind(python).call1((&state,))?)?
                == position.is_firsts_turn;
        Ok(Position {
            shared: Arc::clone(shared),
            state: state.unbind(),
            plies: position.plies + 1,
            is_firsts_turn: !position.is_firsts_turn,
            must_pass,
            is_over,
            moves: OnceLock::new(),
        })
    }

    /// As in the textbook's search, only the root's player is asked, so a utility of 1 or 0 works too.
    fn utility(&self, position: &Position) -> Score {
        let Position { state, shared, .. } = position;
        let utility = self.failure.of(|python| {
            number(
                &self.rules.utility.bind(python).call1((state, &shared.first))?,
                "utility",
                state,
            )
        });
        if position.is_firsts_turn { utility } else { -utility }
    }
}

impl Game for PythonGame {
    type Position = Arc<Position>;
    type Move = u32;

    fn moves(&self, position: &Arc<Position>, moves: &mut Vec<u32>) {
        moves.extend(0..if position.must_pass { 1 } else { self.listed(position).len() as u32 });
    }

    fn play(&self, position: &Arc<Position>, place: u32) -> Arc<Position> {
        Arc::new(self.failure.of(|python| self.child(python, position, place)))
    }

    fn outcome(&self, position: &Arc<Position>) -> Option<Score> {
        position.is_over.then(|| self.utility(position))
    }

    fn evaluate(&self, position: &Arc<Position>) -> Score {
        let Some(evaluate) = &self.rules.evaluate else { return self.utility(position) };
        let state = &position.state;
        let value = self
            .failure
            .of(|python| number(&evaluate.bind(python).call1((state,))?, "evaluate", state));
        if position.must_pass { -value } else { value }
    }

    fn notation(&self, position: &Arc<Position>, place: u32) -> String {
        if position.must_pass {
            return "pass".into();
        }
        let chosen = &self.listed(position)[place as usize];
        self.failure.of(|python| Ok(printable(&chosen.bind(python).str()?.to_string())))
    }

    fn must_pass(&self, position: &Arc<Position>) -> bool {
        position.must_pass
    }

    fn offers(&self) -> Offers {
        let (keys, has_ids) = (self.rules.key.is_some(), self.rules.has_move_ids);
        let move_ids = if has_ids { MOVE_IDS } else { 0 };
        Offers { move_ids, keys, transpositions: keys, is_hosted: true, ..Offers::default() }
    }

    fn move_id(&self, position: &Arc<Position>, place: u32) -> u32 {
        if position.must_pass || !self.rules.has_move_ids {
            return place;
        }
        let chosen = &self.listed(position)[place as usize];
        self.failure.of(|python| position.shared.move_id(chosen.bind(python)))
    }

    fn key(&self, position: &Arc<Position>) -> u64 {
        let Some(key) = &self.rules.key else { return 0 };
        let Position { state, shared, .. } = &**position;
        let number = self.failure.of(|python| shared.key(&key.bind(python).call1((state,))?));
        number << 2 | u64::from(position.must_pass) << 1 | u64::from(position.is_firsts_turn)
    }
}

impl Hosted for PythonGame {
    fn name(&self) -> &str {
        &self.rules.name
    }

    fn starts(&self) -> u64 {
        self.rules.starts.len() as u64
    }

    fn start(&self, index: u64) -> Arc<Position> {
        self.failure.of(|python| self.root(self.rules.starts[index as usize].bind(python)))
    }

    fn afresh(&self, position: &Arc<Position>) -> Arc<Position> {
        self.failure.of(|python| self.root(position.state.bind(python)))
    }

    fn has_an_evaluation(&self) -> bool {
        self.rules.evaluate.is_some()
    }

    fn locked<R>(work: impl FnOnce() -> R) -> R {
        Python::attach(|_| work())
    }
}

/// One of a game's heuristics, by its place among them.
struct OwnHeuristic(usize);

impl Heuristic<PythonGame> for OwnHeuristic {
    /// A pass is never scored, since it is the only move.
    fn score(&mut self, node: &Node<PythonGame>, place: u32) -> f64 {
        let ((name, score), state) = (&node.game.rules.heuristics[self.0], &node.position.state);
        let chosen = &node.game.listed(node.position)[place as usize];
        node.game
            .failure
            .of(|python| number(&score.bind(python).call1((state, chosen))?, name, state))
    }
}
