//! Goes over to another experiment: a scenario, or the results in a file.

use std::path::PathBuf;

use super::session::Session;
use super::work::Work;
use crate::input::{InputError, refuse};
use crate::platform::read;
use crate::report::saved;
use crate::scenario::Scenario;

impl Session {
    pub(crate) fn open(&mut self, scenario: Scenario) -> Result<(), InputError> {
        self.switch_to(scenario, None)
    }

    /// Opens what a typed path names. Results can be large, so they are read in the background.
    pub(super) fn open_typed(&mut self, typed: &str) -> Result<(), InputError> {
        if typed.is_empty() {
            refuse!("type the name of a file or a folder");
        }
        let path = read::typed_path(typed, &self.folder);
        if !read::is_file(&path) && !read::is_folder(&path) {
            refuse!("there is no {}; check the name", path.display());
        }
        if saved::is_results(&path) || read::is_folder(&path) {
            self.read_results(path);
            return Ok(());
        }
        self.open(Scenario::from_file(&path)?)
    }

    pub(super) fn read_results(&mut self, path: PathBuf) {
        self.opening = Some(self.outbox.order(Work::Open(path)));
        self.tell("Reading the results; Esc cancels.");
    }
}
