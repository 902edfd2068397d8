//! Reads each set of positions once, however many cells use it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::experiment::{PositionKind, PositionSet};
use crate::input::{InputError, quote};

/// The sets of positions that a plan uses, each read once.
#[derive(Debug, Default)]
pub(crate) struct Positions {
    pub(super) sets: Vec<Arc<PositionSet>>,
    /// Read no files: use only what `sets` already holds.
    sealed: bool,
    /// Which set each name and limit gave.
    loaded: BTreeMap<(String, u64), usize>,
}

impl Positions {
    /// Sets that are described and not read, as in a shard.
    pub(crate) fn described(sets: impl Iterator<Item = PositionSet>) -> Self {
        Self { sets: sets.map(Arc::new).collect(), sealed: true, ..Self::default() }
    }

    pub(super) fn load(
        &mut self,
        kind: PositionKind,
        name: &str,
        limit: u64,
    ) -> Result<Arc<PositionSet>, InputError> {
        if self.sealed {
            let fitting = self.sets.iter().filter(|set| set.name == name && set.count <= limit);
            let set = fitting.max_by_key(|set| set.count).cloned();
            return set.ok_or_else(|| {
                InputError::new(format!("the positions {} are not described", quote(name)))
            });
        }
        let key = (name.to_owned(), limit);
        if !self.loaded.contains_key(&key) {
            self.sets.push(Arc::new(PositionSet::load(kind, name, limit)?));
            self.loaded.insert(key.clone(), self.sets.len() - 1);
        }
        Ok(Arc::clone(&self.sets[self.loaded[&key]]))
    }
}
