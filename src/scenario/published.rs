//! Finds the cells that published figures stand beside.

use std::collections::BTreeMap;

use super::lists::{combinations, expand};
use super::planner::identity;
use super::{Positions, Scenario};
use crate::experiment::{Extensions, Published};
use crate::input::InputError;

/// Settings that change how well a figure is measured, not what it is.
pub(super) const UNPUBLISHED: &[&str] = &["seed", "trials", "budget", "full"];

impl Scenario {
    /// The published figures, by the settings that they were measured with.
    pub(super) fn published(
        &self,
        extensions: &Extensions,
        positions: &mut Positions,
    ) -> Result<BTreeMap<String, Published>, InputError> {
        let mut published = BTreeMap::new();
        for reference in &self.references {
            let lists = expand(&reference.settings, extensions)?;
            let mut identities = Vec::new();
            for choice in combinations(&lists)? {
                // Figures for positions that cannot be read here match no cell.
                let cell = choice.cell(extensions, positions);
                identities.push(cell.map(|cell| identity(&cell, UNPUBLISHED)).unwrap_or_default());
            }
            identities.dedup_by(|a, b| a == b && !a.is_empty());
            if identities.len() != reference.counts.len() {
                let (counts, cells) = (reference.counts.len(), identities.len());
                return Err(self.located(InputError::new(format!(
                    "a `published` table has {counts} counts, but its settings make {cells} cells"
                ))));
            }
            for (index, identity) in identities.into_iter().enumerate() {
                let savings = reference.savings.get(index).cloned().unwrap_or_default();
                published.insert(
                    identity,
                    Published {
                        count: reference.counts[index],
                        savings,
                        credit: reference.credit.clone(),
                    },
                );
            }
        }
        Ok(published)
    }
}
