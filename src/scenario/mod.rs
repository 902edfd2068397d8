//! Flags, TOML files and the terminal UI's form, all into one validated plan.

mod built_in;
mod cells;
mod file;
pub(crate) mod keys;
mod layout;
mod lists;
mod planner;
mod positions;
mod published;
mod settings;
mod values;

use std::path::{Path, PathBuf};

pub(crate) use built_in::{BUILT_IN, find as find_built_in};
pub(crate) use positions::Positions;
pub(crate) use settings::Settings;

use crate::experiment::{About, Extensions, Plan};
use crate::input::InputError;
use crate::platform;

/// An experiment as it was written: its words, its settings and any published figures.
///
/// ```
/// let scenario = plylab::scenario::Scenario::new("mine").with("depth", "2..4")?.with("order", "perfect")?;
/// let results = scenario.plan()?.run()?;
/// let leaves: Vec<_> = results.rows().map(|row| row.text("leaves_mean")).collect();
/// assert_eq!(leaves, ["19", "109", "199"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scenario {
    pub(crate) about: About,
    /// The built-in name or the path that opens it again.
    pub(crate) source: String,
    written: Settings,
    /// Flags, or edits in the form. They win over everything that was written.
    pub(crate) overrides: Settings,
    variants: Vec<Variant>,
    references: Vec<Reference>,
}

/// A named set of changes to the scenario's settings.
#[derive(Debug, Clone, Default, PartialEq)]
struct Variant {
    label: String,
    settings: Settings,
}

/// Published figures, one for each cell that their settings make. They take none from the
/// scenario, so that editing it can never attach them to another experiment.
#[derive(Debug, Clone, Default, PartialEq)]
struct Reference {
    settings: Settings,
    counts: Vec<f64>,
    savings: Vec<String>,
    credit: String,
}

impl Scenario {
    /// A scenario with every setting at its default.
    pub fn new(name: &str) -> Self {
        Self { about: About { name: name.into(), ..About::default() }, ..Self::default() }
    }

    /// Opens a built-in scenario by name, or a TOML file by path.
    pub fn open(name_or_path: &str) -> Result<Self, InputError> {
        let path = Path::new(name_or_path);
        let like_a_path = path.extension().is_some() || path.components().count() > 1;
        match built_in::find(name_or_path) {
            Ok((name, text)) => {
                Self::from_toml(name, text).map(|read| Self { source: name.into(), ..read })
            }
            Err(error) if !like_a_path && !platform::read::is_file(path) => Err(error),
            Err(_) => Self::from_file(path),
        }
    }

    pub(crate) fn from_file(path: &Path) -> Result<Self, InputError> {
        const LARGEST_FILE_MB: u64 = 1;
        let text = platform::read::text(path, LARGEST_FILE_MB)?;
        let (name, source) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), path.display().to_string());
        let read = file::read(&name, &text, &source, path.parent())?;
        Ok(Self { source, ..read })
    }

    /// Reads a scenario. It is called `name` unless the text names it.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, InputError> {
        file::read(name, text, name, None)
    }

    /// The built-in scenario that `flags` start from when none is named, with them applied.
    pub(crate) fn for_flags(flags: Settings) -> Result<Self, InputError> {
        let base = Self::open(built_in::default_for(&flags))?;
        Ok(Self { overrides: flags, ..base })
    }

    /// Sets a setting as its flag would, such as `("depth", "1..8")`. The value is checked by
    /// [`Scenario::plan`].
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, InputError> {
        self.overrides.flag(keys::find(key)?, value);
        Ok(self)
    }

    /// The text of a setting, after overrides.
    pub(crate) fn setting(&self, key: &str) -> Option<&str> {
        self.overrides.text(key).or(self.written.text(key))
    }

    /// The files that it is read from: its own, and any positions that it names.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let variants = self.variants.iter().map(|variant| &variant.settings);
        let references = self.references.iter().map(|reference| &reference.settings);
        let settings =
            [&self.written, &self.overrides].into_iter().chain(variants).chain(references);
        let own = Some(self.source.as_str()).filter(|source| built_in::find(source).is_err());
        settings
            .filter_map(|settings| settings.text("positions"))
            .chain(own)
            .map(PathBuf::from)
            .collect()
    }

    /// The scenario as a file, overrides included.
    pub fn to_toml(&self) -> String {
        file::write(self)
    }

    /// Validates everything and makes the cells.
    pub fn plan(&self) -> Result<Plan, InputError> {
        self.plan_with(&Extensions::default())
    }

    /// As [`Scenario::plan`], where settings may also name the user's own `extensions`.
    pub fn plan_with(&self, extensions: &Extensions) -> Result<Plan, InputError> {
        self.plan_from(extensions, &mut Positions::default())
    }

    /// The `plylab run` command that gives the same results.
    pub(crate) fn command(&self) -> String {
        let mut words = vec!["plylab run".to_owned()];
        if self.source != built_in::default_for(&self.overrides) {
            words.push(shell_word(if self.source.is_empty() {
                &self.about.name
            } else {
                &self.source
            }));
        }
        let telling =
            self.overrides.iter().filter(|(key, _)| !["threads", "shard"].contains(&key.name));
        words.extend(telling.map(|(key, given)| match (key.short, given.text.as_str()) {
            (_, "on") if key.is_flag() => format!("--{}", key.name),
            (_, text) if key.is_flag() => format!("--{}={}", key.name, shell_word(text)),
            (Some(short), text) => format!("-{short} {}", shell_word(text)),
            (None, text) => format!("--{} {}", key.name, shell_word(text)),
        }));
        words.join(" ")
    }
}

fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "+,-./:_".contains(c))
    {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
