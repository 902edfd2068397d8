//! Opens scenarios by name, path or flags, and saves them.

use std::path::Path;

use super::definition::Scenario;
#[cfg(feature = "front")]
use super::settings::Settings;
use super::{built_in, file};
#[cfg(feature = "front")]
use crate::experiment::{Extensions, games::GAME};
use crate::input::{InputError, quote, refuse};
use crate::platform;

impl Scenario {
    /// Opens a built-in scenario by name, or a TOML file by path.
    pub fn open(name_or_path: &str) -> Result<Self, InputError> {
        let path = Path::new(name_or_path);
        let like_a_path = path.extension().is_some() || path.components().count() > 1;
        let with_extension = format!("{name_or_path}.toml");
        match built_in::find(name_or_path) {
            Ok((name, text)) => {
                Self::from_toml(name, text).map(|read| Self { source: name.into(), ..read })
            }
            Err(_)
                if platform::read::is_file(Path::new(&with_extension))
                    && !platform::read::is_file(path) =>
            {
                refuse!(
                    "no scenario or file is called {}; did you mean {}?",
                    quote(name_or_path),
                    quote(&with_extension)
                )
            }
            Err(error) if !like_a_path && !platform::read::is_file(path) => Err(error),
            Err(_) => Self::from_file(path),
        }
    }

    pub(crate) fn from_file(path: &Path) -> Result<Self, InputError> {
        const LARGEST_FILE_MB: u64 = 1;
        let text = platform::read::text(path, LARGEST_FILE_MB)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let source = path.display().to_string();
        let read = file::read(&name, &text, &source, path.parent())?;
        Ok(Self { source, ..read })
    }

    /// Reads a scenario. It is called `name` unless the text names it.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, InputError> {
        file::read(name, text, name, None)
    }

    /// The built-in scenario that `flags` start from when none is named, with them applied.
    /// A user's own game starts from the defaults.
    #[cfg(feature = "front")]
    pub(crate) fn for_flags(flags: Settings) -> Result<Self, InputError> {
        let own = Extensions::of_the_command().games;
        let base = match own.iter().find(|(name, _)| flags.text(&GAME) == Some(name)) {
            Some((name, _)) => Self::new(name),
            None => Self::open(built_in::default_for(&flags))?,
        };
        Ok(Self { overrides: flags, ..base })
    }

    /// The scenario as a file, overrides included.
    pub fn to_toml(&self) -> String {
        file::write(self)
    }
}
