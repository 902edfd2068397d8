//! A state of a Python game, with what a search has to know about it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::error::refusal;

/// So many different moves have an id of their own. Later ones share.
pub(super) const MOVE_IDS: u32 = 1 << 16;
/// After so many states, a search forgets them all, which bounds its memory. Its table then misses them.
const MOST_KEYS: usize = 1_000_000;

/// What the positions of one search share. Each search has its own, so none can sway another.
pub(super) struct Shared {
    /// The player to move at the root, for whom the game is asked its utilities.
    pub first: Py<PyAny>,
    second: OnceLock<Py<PyAny>>,
    /// Python's hashes collide (those of -1 and -2 are equal), so dictionaries give out numbers instead.
    move_ids: Py<PyDict>,
    keys: Py<PyDict>,
    keys_given: Counter,
    pub moves_played: Counter,
}

#[derive(Default)]
pub(super) struct Counter(AtomicU64);

impl Counter {
    /// Counts from 0.
    pub(super) fn next(&self) -> u64 {
        self.0.fetch_add(1, Relaxed)
    }
}

/// The number that `item` has in a dictionary, which it gets from `fresh` if it has none.
fn numbered(
    numbers: &Bound<PyDict>,
    item: &Bound<PyAny>,
    fresh: impl FnOnce() -> u64,
) -> PyResult<u64> {
    if let Some(number) = numbers.get_item(item)? {
        return number.extract();
    }
    let number = fresh();
    numbers.set_item(item, number).map(|()| number)
}

impl Shared {
    pub(super) fn new(first: Bound<PyAny>) -> Self {
        let empty = || PyDict::new(first.py()).unbind();
        let (move_ids, keys) = (empty(), empty());
        let (second, keys_given, moves_played) = Default::default();
        Self { first: first.unbind(), second, move_ids, keys, keys_given, moves_played }
    }

    pub(super) fn is_first(&self, player: &Bound<PyAny>) -> PyResult<bool> {
        if player.is(&self.first) || player.eq(&self.first)? {
            return Ok(true);
        }
        let second = self.second.get_or_init(|| player.clone().unbind());
        if !player.is(second) && !player.eq(second)? {
            let [first, second] = [&self.first, second].map(|own| own.bind(player.py()));
            return Err(refusal(format!(
                "the game has the players {first:?}, {second:?} and {player:?}; plylab takes two, and no chance"
            )));
        }
        Ok(false)
    }

    /// It is never 0, which stands for a pass.
    pub(super) fn move_id(&self, chosen: &Bound<PyAny>) -> PyResult<u32> {
        let ids = self.move_ids.bind(chosen.py());
        let number = numbered(ids, chosen, || ids.len() as u64)?;
        Ok(1 + (number % u64::from(MOVE_IDS - 1)) as u32)
    }

    pub(super) fn key(&self, key: &Bound<PyAny>) -> PyResult<u64> {
        let keys = self.keys.bind(key.py());
        if keys.len() >= MOST_KEYS {
            keys.clear();
        }
        numbered(keys, key, || self.keys_given.next())
    }
}

pub(super) struct Position {
    pub shared: Arc<Shared>,
    pub state: Py<PyAny>,
    pub plies: u32,
    /// The search's own sides always alternate, whatever the game's players do.
    pub is_firsts_turn: bool,
    /// The same player moves again in `state`, so the side whose turn it is can only pass.
    pub must_pass: bool,
    pub is_over: bool,
    /// Listed when they are first asked for. A move of the search is a place in this list.
    pub moves: OnceLock<Vec<Py<PyAny>>>,
}

impl Position {
    /// The undecided position of the same `state`, after the pass.
    pub(super) fn after_passing(&self, python: Python) -> Self {
        Self {
            shared: Arc::clone(&self.shared),
            state: self.state.clone_ref(python),
            plies: self.plies,
            is_firsts_turn: !self.is_firsts_turn,
            must_pass: false,
            is_over: false,
            moves: OnceLock::new(),
        }
    }
}
