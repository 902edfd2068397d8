//! The starting positions of a real game: a file, or a set that is built in.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::setting::{Choice, LIMIT, POSITIONS};
use super::trial::Trial;
use crate::input::{self, InputError, quote, refuse};
use crate::platform;
use crate::seed;

pub(super) const MOST_POSITIONS: usize = 1_000_000;
pub(super) const MOST_NOTES: usize = 20;
const LARGEST_FILE_MB: u64 = 256;

/// How one game's positions are written.
pub(crate) struct PositionFormat {
    /// The name and the text of each built-in set. The first is the default.
    pub built_in: &'static [(&'static str, &'static str)],
    /// Adds a text's positions to a set, up to the number wanted.
    pub read: fn(&mut PositionSet, &str, usize) -> Result<(), InputError>,
    /// Checks one position, and spells it as a trial does. With no text it is the game's start.
    pub read_one: fn(&str) -> Result<String, InputError>,
}

/// Names files in `scenarios/positions` as built-in sets.
macro_rules! built_in_sets {
    ($extension:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../scenarios/positions/", $name, $extension)))),*]
    };
}
pub(super) use built_in_sets;

/// Marks a built-in set, so that no file can be mistaken for one.
const BUILT_IN_PREFIX: &str = "built-in:";
/// Marks one position that stands in the setting itself.
pub(crate) const GIVEN_PREFIX: &str = "given:";

/// A checked position, kept as its text.
#[derive(Debug, Clone)]
pub(crate) struct Start {
    pub text: Box<str>,
    pub line: usize,
    /// The score that the file gives.
    pub score: Option<f64>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct PositionSet {
    pub name: String,
    /// Empty in a plan that was rebuilt from shards, which needs only the count.
    pub starts: Vec<Start>,
    pub count: u64,
    /// Tells sets apart by content, whatever their names and line ends.
    pub fingerprint: u64,
    /// Defects that were mended, each with its line.
    pub warnings: Vec<String>,
    /// Lines that were skipped.
    pub notes: Vec<String>,
}

impl PositionSet {
    pub(crate) fn is_a_file(name: &str) -> bool {
        !name.starts_with(BUILT_IN_PREFIX) && !name.starts_with(GIVEN_PREFIX)
    }

    /// Reads the first `limit` positions of a file or a built-in set.
    fn load(format: &PositionFormat, name: &str, limit: u64) -> Result<Self, InputError> {
        if let Some(typed) = name.strip_prefix(GIVEN_PREFIX) {
            let text = (format.read_one)(typed.trim()).map_err(|error| error.at("the position"))?;
            let mut set = Self { name: name.into(), ..Self::default() };
            set.push(Start { text: text.into(), line: 1, score: None });
            return Ok(set);
        }
        let text = match name.strip_prefix(BUILT_IN_PREFIX) {
            Some(set) => input::choose("built-in set", set, format.built_in)?.to_owned(),
            None => platform::read::text(Path::new(name), LARGEST_FILE_MB)?,
        };
        let mut set = Self::parse(format, &text, limit).map_err(|error| error.at(name))?;
        for said in set.warnings.iter_mut().chain(&mut set.notes) {
            *said = format!("{name}: {said}");
        }
        Ok(Self { name: name.into(), ..set })
    }

    fn parse(format: &PositionFormat, text: &str, limit: u64) -> Result<Self, InputError> {
        let mut set = Self::default();
        let wanted = limit.try_into().unwrap_or(usize::MAX);
        (format.read)(&mut set, text, wanted)?;
        if set.starts.is_empty() {
            refuse!("holds no positions; check that it is the right file");
        }
        if set.notes.len() > MOST_NOTES {
            set.notes[MOST_NOTES] =
                format!("and {} more lines were skipped", set.notes.len() - MOST_NOTES);
            set.notes.truncate(MOST_NOTES + 1);
        }
        Ok(set)
    }

    /// The position of one trial.
    pub(super) fn position<P: std::str::FromStr<Err = InputError>>(&self, trial: u64) -> P {
        self.starts[trial as usize].text.parse().expect("positions are checked as they are read")
    }

    /// What gives each trial before its search, where the position is all that is known of it.
    pub(super) fn blank_trials(self: &Arc<Self>) -> Box<dyn Fn(u64) -> Trial + Send + Sync> {
        let set = Arc::clone(self);
        Box::new(move |trial| Trial {
            position: set.starts[trial as usize].text.to_string(),
            ..Trial::default()
        })
    }

    pub(super) fn push(&mut self, start: Start) {
        self.fingerprint =
            seed::text_key(self.fingerprint ^ start.score.map_or(1, f64::to_bits), &start.text);
        self.starts.push(start);
        self.count += 1;
    }
}

pub(super) fn check_count(positions: usize) -> Result<(), InputError> {
    if positions > MOST_POSITIONS {
        refuse!("holds more than the limit of {MOST_POSITIONS} positions; split the file");
    }
    Ok(())
}

/// The sets of positions that a plan uses, each read once.
#[derive(Debug, Default)]
pub(crate) struct PositionCache {
    pub sets: Vec<Arc<PositionSet>>,
    /// Read no files: use only what `sets` already holds.
    sealed: bool,
    /// The set that each name and limit gave.
    loaded: BTreeMap<(String, u64), Arc<PositionSet>>,
}

impl PositionCache {
    /// Sets that are described and not read, as in a shard.
    #[cfg(feature = "front")]
    pub(crate) fn described(sets: impl Iterator<Item = PositionSet>) -> Self {
        Self { sets: sets.map(Arc::new).collect(), sealed: true, ..Self::default() }
    }

    /// The set that the settings choose.
    pub(super) fn read(
        &mut self,
        choice: &mut Choice,
        format: &PositionFormat,
    ) -> Result<Arc<PositionSet>, InputError> {
        let (usual, _) = format.built_in[0];
        let name = choice.read_or(&POSITIONS, format!("{BUILT_IN_PREFIX}{usual}"));
        let limit = choice.peek(&LIMIT).unwrap_or(u64::MAX);
        if self.sealed {
            let fitting = self.sets.iter().filter(|set| set.name == name && set.count <= limit);
            let Some(set) = fitting.max_by_key(|set| set.count) else {
                refuse!("the positions {} are not described", quote(&name))
            };
            return Ok(Arc::clone(set));
        }
        if let Some(set) = self.loaded.get(&(name.clone(), limit)) {
            return Ok(Arc::clone(set));
        }
        let set = Arc::new(PositionSet::load(format, &name, limit)?);
        self.sets.push(Arc::clone(&set));
        self.loaded.insert((name, limit), Arc::clone(&set));
        Ok(set)
    }
}
