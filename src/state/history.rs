//! Undo and redo, as two stacks of earlier and later states.

use std::collections::VecDeque;

use crate::input::{InputError, refuse};

pub(crate) const MOST_CHANGES: usize = 200;

pub(crate) struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }
}

impl<T> History<T> {
    /// Keeps the state from `before` a change, among at most `most`. What was undone is then gone.
    pub(crate) fn note(&mut self, before: T, most: usize) {
        self.past.push_back(before);
        self.past.drain(..self.past.len().saturating_sub(most));
        self.future.clear();
    }

    /// Whether there is anything to undo, and anything to redo.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn offers(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// Takes the state as it is `now`, and gives the one before it.
    pub(crate) fn undo(&mut self, now: T) -> Result<T, InputError> {
        let Some(earlier) = self.past.pop_back() else { refuse!("there is nothing to undo") };
        self.future.push(now);
        Ok(earlier)
    }

    pub(crate) fn redo(&mut self, now: T) -> Result<T, InputError> {
        let Some(later) = self.future.pop() else { refuse!("there is nothing to redo") };
        self.past.push_back(now);
        Ok(later)
    }
}
