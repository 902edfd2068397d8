//! Finds the cells that published figures stand beside.

use std::collections::HashMap;

use super::definition::{Reference, Scenario};
use super::lists::Lists;
use crate::experiment::setting::{BUDGET, FULL, Key, SEED, TRIALS};
use crate::experiment::{Cell, Entry, Extensions, Identity, PositionCache, Published};
use crate::input::InputError;

/// Settings that change how well a figure is measured, not what it is.
pub(super) static UNPUBLISHED: [&Key; 4] = [&SEED.key, &TRIALS.key, &BUDGET.key, &FULL.key];

impl Reference {
    /// The cell of each count. Figures for positions that cannot be read here have none.
    fn identities(
        &self,
        extensions: &Extensions,
        positions: &mut PositionCache,
    ) -> Result<Vec<Option<Identity>>, InputError> {
        let mut identities = Vec::new();
        for choice in Lists::parse(&self.settings, extensions)?.combinations()? {
            let cell = Cell::new(choice, extensions, positions).ok();
            identities.push(cell.map(|cell| cell.identity().ignoring(&UNPUBLISHED)));
        }
        identities.dedup_by(|a, b| a == b && a.is_some());
        Ok(identities)
    }

    #[cfg(feature = "front")]
    pub(super) fn stands_beside_any(&self, entries: &[Entry]) -> bool {
        let own = self
            .identities(&Extensions::default(), &mut PositionCache::default())
            .unwrap_or_default();
        let mut beside = entries.iter().filter(|entry| entry.published.is_some());
        beside.any(|entry| own.contains(&Some(entry.cell.identity().ignoring(&UNPUBLISHED))))
    }
}

impl Scenario {
    /// Gives each entry the figure that was published for its settings, if there is one.
    pub(super) fn attach_published(
        &self,
        entries: &mut [Entry],
        extensions: &Extensions,
        positions: &mut PositionCache,
    ) -> Result<(), InputError> {
        let mut published = HashMap::new();
        for reference in &self.references {
            let identities = reference.identities(extensions, positions)?;
            let (counts, cells) = (reference.counts.len(), identities.len());
            if counts != cells {
                return Err(self.located(InputError::new(format!(
                    "a `published` table has {counts} counts, but its settings make {cells} cells; give one count for each"
                ))));
            }
            for (index, identity) in identities.into_iter().enumerate() {
                let Some(identity) = identity else { continue };
                let savings = reference.savings.get(index).cloned().unwrap_or_default();
                let credit = reference.credit.clone();
                published.insert(
                    identity,
                    Published { count: reference.counts[index], savings, credit },
                );
            }
        }
        for entry in entries {
            entry.published = published.get(&entry.cell.identity().ignoring(&UNPUBLISHED)).cloned();
        }
        Ok(())
    }
}
