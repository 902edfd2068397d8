//! Turns a scenario into a plan, and refuses or warns of settings that do not fit.

use std::collections::{BTreeSet, HashSet};

use super::cells::Choice;
use super::keys::{KEYS, Key, Scope};
use super::layout::{self, Draft};
use super::lists::{combinations, covers, expand};
use super::published::UNPUBLISHED;
use super::values::MOST_CELLS;
use super::{Positions, Scenario, Settings, Variant};
use crate::experiment::figures::{self, Family};
use crate::experiment::{Cell, Extensions, Plan, Shard};
use crate::input::{self, InputError, quote, refuse};
use crate::output::number::Style;
use crate::seed;

const MOST_SHARDS: u64 = 100_000;

/// Names a cell by its settings, apart from those in `ignored`.
pub(super) fn identity(cell: &Cell, ignored: &[&str]) -> String {
    let named = KEYS.iter().filter(|key| !ignored.contains(&key.name) && key.name != "positions");
    let values = named.map(|key| cell.setting(key.name).to_string());
    let fingerprint = cell.game.positions().map(|set| set.fingerprint.to_string());
    values.chain(fingerprint).collect::<Vec<_>>().join("|")
}

impl Scenario {
    /// The variants as overrides leave them. One that has been overridden loses its label.
    pub(super) fn effective_variants(&self) -> Vec<Variant> {
        let stripped = |variant: &Variant| {
            let mut kept = variant.clone();
            for (key, _) in
                variant.settings.iter().filter(|(key, _)| self.overrides.get(key.name).is_some())
            {
                kept.settings.remove(key.name);
                kept.label.clear();
            }
            kept
        };
        self.variants.iter().map(stripped).collect()
    }

    /// Whether a setting of this scope means anything under the current settings.
    pub(crate) fn covers(&self, scope: Scope) -> bool {
        covers(&self.written.under(&self.overrides), scope)
    }

    /// The settings of a variant. Written ones that an override has made meaningless are left out.
    pub(super) fn applicable(&self, variant: &Settings) -> Settings {
        let written = self.written.under(variant);
        let mut merged = written.under(&self.overrides);
        for (key, _) in written.iter().filter(|(key, _)| self.overrides.get(key.name).is_none()) {
            let scope = if key.name == "show" && covers(&written, Scope::Mcts) {
                Scope::Mcts
            } else {
                key.scope
            };
            if covers(&written, scope) && !covers(&merged, scope) {
                merged.remove(key.name);
            }
        }
        merged
    }

    pub(crate) fn plan_from(
        &self,
        extensions: &Extensions,
        positions: &mut Positions,
    ) -> Result<Plan, InputError> {
        let mut variants = self.effective_variants();
        variants.extend(variants.is_empty().then(Variant::default));
        let (mut drafts, mut seen) = (Vec::new(), HashSet::new());
        for (number, variant) in variants.iter().enumerate() {
            let settings = self.applicable(&variant.settings);
            let lists = expand(&settings, extensions)?;
            let choices = combinations(&lists)?;
            self.check_scopes(&settings, variant, &choices)?;
            let listed: Vec<_> = lists
                .iter()
                .filter(|(_, values)| values.len() > 1)
                .map(|(key, _)| key.name)
                .collect();
            for choice in &choices {
                let cell =
                    choice.cell(extensions, positions).map_err(|error| self.located(error))?;
                if seen.insert((identity(&cell, &[]), variant.label.clone())) {
                    drafts.push(Draft {
                        cell,
                        label: variant.label.clone(),
                        variant: number,
                        listed: listed.clone(),
                    });
                }
            }
            if drafts.len() > MOST_CELLS {
                refuse!("the variants make more than the limit of {MOST_CELLS} cells");
            }
        }
        if drafts.iter().any(|draft| draft.cell.mcts().is_some() != drafts[0].cell.mcts().is_some())
        {
            refuse!("`mcts` has figures of its own, so run it apart from the other algorithms");
        }
        self.assemble(drafts, extensions, positions)
    }

    /// Names the file in an error that no single key caused.
    pub(super) fn located(&self, error: InputError) -> InputError {
        let from_file =
            super::BUILT_IN.iter().all(|(name, _)| *name != self.source) && !self.source.is_empty();
        if from_file { error.at(&self.source) } else { error }
    }

    /// Refuses a setting that belongs to another game, model or algorithm.
    fn check_scopes(
        &self,
        settings: &Settings,
        variant: &Variant,
        choices: &[Choice],
    ) -> Result<(), InputError> {
        for (key, given) in settings.iter() {
            let shared = variant.settings.get(key.name).is_none();
            let elsewhere = || {
                shared
                    && self
                        .variants
                        .iter()
                        .any(|other| covers(&self.applicable(&other.settings), key.scope))
            };
            if !choices.iter().any(|choice| choice.covers(key.scope)) && !elsewhere() {
                let advice = if key.name == "trials" {
                    "; a real game has one trial for each position, so use `--limit`"
                } else {
                    ""
                };
                refuse!("{}: needs {}{advice}", given.origin, key.scope.requirement());
            }
        }
        match (settings.get("budget"), choices.first().and_then(|choice| choice.0.get("full"))) {
            (Some(budget), Some(&"on")) => refuse!(
                "{}: cannot be set together with `full`, which lifts the budget",
                budget.origin
            ),
            _ => Ok(()),
        }
    }

    fn assemble(
        &self,
        drafts: Vec<Draft>,
        extensions: &Extensions,
        positions: &mut Positions,
    ) -> Result<Plan, InputError> {
        let settings = self.applicable(&Settings::default());
        let lists = expand(&settings, extensions)?;
        let values = |name: &str| {
            lists.iter().find(|(key, _)| key.name == name).map_or(&[][..], |(_, values)| values)
        };
        let mut warnings: Vec<String> =
            positions.sets.iter().flat_map(|set| set.warnings.clone()).collect();
        warnings.extend(self.idle_settings(&drafts));
        warnings.extend(
            drafts
                .iter()
                .filter_map(|draft| draft.cell.ordering.idle_terms())
                .collect::<BTreeSet<_>>(),
        );

        let (mut entries, series, sweep) = layout::arrange(drafts);
        // A written baseline may have been overridden away.
        let baseline = settings.get("baseline");
        if let Err(error) = layout::pair(
            &mut entries,
            sweep.as_ref(),
            baseline.map(|given| given.text.as_str()),
            extensions,
        ) {
            if self.overrides.get("baseline").is_some() || self.overrides.get("order").is_none() {
                return Err(error.at(baseline.map_or("baseline", |given| &given.origin)));
            }
            layout::pair(&mut entries, sweep.as_ref(), None, extensions)?;
        }
        let published = self.published(extensions, positions)?;
        for entry in &mut entries {
            entry.published = published.get(&identity(&entry.cell, UNPUBLISHED)).cloned();
        }
        let (measure, show) = shown_figures(&entries[0].cell, values("show")).map_err(|error| {
            error.at(settings.get("show").map_or("show", |given| &given.origin))
        })?;
        let mut portable = self.clone();
        for name in ["threads", "shard"] {
            portable.written.remove(name);
            portable.overrides.remove(name);
        }
        let highest_seed = entries.iter().map(|entry| entry.cell.seed).max().unwrap_or(0);
        let mut notes: Vec<String> =
            positions.sets.iter().flat_map(|set| set.notes.clone()).collect();
        notes.extend(seed::rounding_note(highest_seed));
        Ok(Plan {
            about: self.about.clone(),
            entries,
            series,
            sweep,
            measure,
            show,
            threads: values("threads").first().and_then(|threads| threads.parse().ok()),
            shard: settings
                .get("shard")
                .map(|given| shard(&given.text).map_err(|error| error.at(&given.origin)))
                .transpose()?,
            extensions: extensions.clone(),
            warnings,
            notes,
            as_written: self.is_as_written(),
            command: self.command(),
            recipe: portable.to_toml(),
        })
    }

    /// Whether overrides leave the scenario's words true.
    pub(crate) fn is_as_written(&self) -> bool {
        let harmless = ["seed", "trials", "threads", "shard", "show", "baseline"];
        self.overrides.iter().all(|(key, _)| harmless.contains(&key.name))
    }

    /// Warns of settings that no cell uses.
    fn idle_settings(&self, drafts: &[Draft]) -> Vec<String> {
        let explicit =
            if self.overrides.iter().next().is_some() { &self.overrides } else { &self.written };
        let used = |key: &Key, text: &str| {
            drafts.iter().any(|Draft { cell, .. }| match key.name {
                "order" => {
                    let own_order = cell.is_minimax()
                        || cell.algorithm() == "solver"
                        || cell.setting("policy") == "puct".into();
                    !own_order || cell.ordering.to_string() == input::keyword(text)
                }
                name => !cell.setting(name).is_empty(),
            })
        };
        let idle = explicit
            .iter()
            .filter(|(key, given)| key.scope != Scope::Run && !used(key, &given.text));
        idle.map(|(_, given)| {
            format!("{}: has no effect with these algorithms and orderings", given.origin)
        })
        .collect()
    }
}

/// The figure to lead with, and the others to show.
fn shown_figures(
    cell: &Cell,
    asked: &[String],
) -> Result<(&'static str, Vec<&'static str>), InputError> {
    let (usual, foreign) = match cell.mcts() {
        Some(_) => ("regret_mean", Family::Search),
        None => (cell.count_column(), Family::Mcts),
    };
    let asked: Vec<_> = asked.iter().filter_map(|name| figures::find(name)).collect();
    if let Some(figure) = asked.iter().find(|figure| figure.family == foreign) {
        refuse!("`{}` is not a figure of `{}`", figure.name, cell.algorithm());
    }
    let measure =
        asked.iter().find(|figure| figure.style != Style::Text).map_or(usual, |figure| figure.name);
    Ok((measure, asked.iter().map(|figure| figure.name).collect()))
}

fn shard(text: &str) -> Result<Shard, InputError> {
    let Some((index, count)) = text.split_once('/') else {
        refuse!("{} must be I/N, such as 2/8", quote(text))
    };
    let count = input::whole(count, 1..=MOST_SHARDS)?;
    Ok(Shard {
        index: input::whole(index, 1..=count).map_err(|error| error.at("I counts from 1"))?,
        count,
    })
}
