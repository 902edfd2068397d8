//! What can be opened: a folder's scenarios, the built-in ones, and then the folder's results.

use std::path::{Path, PathBuf};

use crate::input::InputError;
use crate::platform;
use crate::report::saved;
use crate::scenario::{Scenario, TOPICS};

const MOST_FILES: usize = 200;
/// Other tools' files, which would only show as broken scenarios.
const FOREIGN: [&str; 6] = [
    "Cargo.toml",
    "rustfmt.toml",
    "clippy.toml",
    "rust-toolchain.toml",
    "pyproject.toml",
    "deny.toml",
];

pub(crate) struct Listed {
    pub name: String,
    pub topic: &'static str,
    file: Option<PathBuf>,
}

impl Listed {
    /// Its file, if that holds results and not a scenario.
    pub(crate) fn results(&self) -> Option<&Path> {
        self.file.as_deref().filter(|file| saved::is_results(file))
    }

    /// Read afresh, so that a file can be mended while the UI is open.
    pub(crate) fn open(&self) -> Result<Scenario, InputError> {
        self.file.as_deref().map_or_else(|| Scenario::open(&self.name), Scenario::from_file)
    }
}

pub(super) fn shelf(folder: &Path) -> Vec<Listed> {
    let (mut shelf, mut results) = (Vec::new(), Vec::new());
    for path in platform::read::files_in(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = Some(path.strip_prefix(".").unwrap_or(&path).into());
        if saved::is_results(&path) {
            results.push(Listed { name, topic: "Results", file });
        } else if name.to_lowercase().ends_with(".toml") && !FOREIGN.contains(&name.as_str()) {
            shelf.push(Listed { name, topic: "Your files", file });
        }
    }
    shelf.truncate(MOST_FILES);
    for topic in TOPICS {
        for &(name, _) in topic.scenarios {
            shelf.push(Listed { name: name.into(), topic: topic.name, file: None });
        }
    }
    shelf.extend(results.into_iter().take(MOST_FILES));
    shelf
}
