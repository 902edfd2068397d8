//! Writes results and scenarios to files, with the same writers as `plylab run`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::app::{App, Mode, Purpose};
use super::worker::Message;
use crate::experiment::{Job, PositionSet};
use crate::input::{InputError, refuse};
use crate::platform::file::PendingFile;
use crate::report::raw::RawWriter;
use crate::report::{self, Format};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Export {
    Summary(Format),
    Raw,
    Plot,
    Scenario,
}

impl Export {
    /// Each kind, its name, and how its usual file name ends.
    pub(super) const ALL: [(Self, &str, &str); 8] = [
        (Self::Summary(Format::Csv), "CSV summary", ".csv"),
        (Self::Raw, "CSV of trials", "-raw.csv"),
        (Self::Summary(Format::Json), "JSON", ".json"),
        (Self::Summary(Format::Markdown), "Markdown", ".md"),
        (Self::Summary(Format::Latex), "LaTeX", ".tex"),
        (Self::Summary(Format::Text), "Text", ".txt"),
        (Self::Plot, "Plot (SVG)", ".svg"),
        (Self::Scenario, "Scenario", ".toml"),
    ];
}

impl App {
    pub(super) fn ask_file(&mut self, export: Export) {
        let ending =
            Export::ALL.iter().find(|(kind, ..)| *kind == export).map_or("", |(.., ending)| ending);
        let stem = self.scenario.about.name.replace(|c: char| !c.is_alphanumeric(), "-");
        self.ask(Purpose::File(export), &format!("{}{ending}", stem.trim_matches('-')));
    }

    /// What a file would hold. The trials are not kept, so their CSV has to be searched again.
    pub(super) fn content(&self, export: Export) -> Option<String> {
        match export {
            Export::Summary(format) => Some(report::summary(&self.results, format)),
            Export::Plot => Some(report::plot(&self.results)),
            Export::Scenario => Some(self.portable_scenario()),
            Export::Raw => None,
        }
    }

    /// The scenario in a form that works from any folder, without words that no longer hold.
    fn portable_scenario(&self) -> String {
        let mut scenario = self.scenario.clone();
        if !scenario.is_as_written() {
            scenario.about =
                crate::experiment::About { name: scenario.about.name, ..Default::default() };
        }
        let file =
            self.scenario.setting("positions").filter(|name| !PositionSet::is_built_in(name));
        let absolute = file.and_then(|file| std::path::absolute(file).ok());
        absolute
            .and_then(|path| scenario.clone().with("positions", &path.to_string_lossy()).ok())
            .unwrap_or(scenario)
            .to_toml()
    }

    pub(super) fn export(&mut self, export: Export, typed: &str) -> Result<(), InputError> {
        let path: PathBuf = match (typed.strip_prefix("~/"), std::env::home_dir()) {
            _ if typed.is_empty() => refuse!("type a file name"),
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        if path.is_file() {
            self.mode = Mode::Overwrite(export, path);
        } else {
            self.notice.text = self.write(export, &path)?;
        }
        Ok(())
    }

    /// Returns what to tell the user.
    pub(super) fn write(&mut self, export: Export, path: &Path) -> Result<String, InputError> {
        if self.exporting.is_some() {
            refuse!("an export is still running; wait for it, or cancel it with Esc");
        }
        let (mut file, saved) =
            (PendingFile::create(path)?, format!("Saved to {}", path.display()));
        let Some(content) = self.content(export) else {
            let plan = Arc::clone(&self.results.plan);
            self.exporting = Some(self.mail.spawn(move |signal, send| {
                let mut rows = RawWriter::new(&plan, Format::Csv, false);
                Job::raw(&plan, signal).run(&mut |event| rows.follow(&mut file, &event))?;
                send(Message::Exported(
                    rows.finish(&mut file)
                        .and_then(|()| file.commit())
                        .map(|()| saved)
                        .map_err(|error| error.to_string()),
                ));
                Ok(())
            }));
            return Ok("Searching every trial again to write its row; Esc cancels.".into());
        };
        file.write_all(content.as_bytes())
            .and_then(|()| file.commit())
            .map_err(|error| InputError::new(error.to_string()))?;
        Ok(match self.results.unfinished() {
            missing if missing > 0 && export != Export::Scenario => {
                format!("Unfinished: {missing} cells are missing. {saved}")
            }
            _ => saved,
        })
    }
}
