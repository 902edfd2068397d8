//! The words that a screen shows with the table.

use super::misreadings::Remedy;
use super::model::Overview;
use crate::report::{shares, verdict};

impl Overview<'_> {
    /// What else is worth reading, after the headline and the notes.
    pub(crate) fn findings(&self) -> Vec<String> {
        let (results, plan) = (self.results, self.plan());
        let mut paragraphs = Vec::new();
        if plan.as_written && !plan.about.look_for.is_empty() {
            paragraphs.push(plan.about.look_for.replace('\n', " "));
        }
        if results.unfinished() == 0 {
            paragraphs.extend(self.figure.is_of_shares().then(|| shares::explanation(results)));
            paragraphs.extend(verdict::findings(results));
        }
        paragraphs
    }

    /// All that is said of the results, the most important first. `how` words a remedy.
    pub(crate) fn paragraphs(&self, how: impl Fn(Remedy) -> String) -> Vec<String> {
        let notes = self.notes().into_iter().map(|note| note.sentence(&how));
        self.headline().into_iter().chain(notes).chain(self.findings()).collect()
    }
}
