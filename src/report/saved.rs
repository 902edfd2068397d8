//! Opens the results of an earlier run, from a summary or from shards, without searching.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::merge::{self, Merged};
use super::read_summary;
use crate::experiment::Results;
use crate::input::{self, InputError, refuse};
use crate::platform::read;
use crate::scenario::shell_word;

const LARGEST_SUMMARY_MB: u64 = 64;

pub(crate) struct Saved {
    /// What to call the file or files.
    pub name: String,
    /// The command that opens them again.
    pub command: String,
    pub results: Results,
    /// A summary that was exported with pinned results has those too.
    pub pinned: Option<Results>,
}

/// Whether a path is named like results, and not like a scenario.
pub(crate) fn is_results(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ["csv", "tsv", "xlsx"].contains(&extension.as_str())
}

/// Several paths are the shards of one run. One path is a summary, a folder of shards, or one
/// shard, whose fellows are then looked for beside it.
pub(crate) fn open(paths: &[PathBuf]) -> Result<Saved, InputError> {
    let [path] = paths else { return shards(paths) };
    let results_in =
        |folder: &Path| read::files_in(folder).into_iter().filter(|file| is_results(file));
    if read::is_folder(path) {
        let found: Vec<PathBuf> =
            results_in(path).filter(|file| merge::run_of(file).is_some()).collect();
        if found.is_empty() {
            refuse!(
                "{}: this folder holds no shards; name a summary or a scenario",
                path.display()
            );
        }
        return shards(&found);
    }
    match merge::run_of(path) {
        Some(run) => {
            let own = read::absolute(path);
            let is_a_fellow =
                |file: &PathBuf| *file != own && merge::run_of(file).as_ref() == Some(&run);
            let mut files: Vec<PathBuf> =
                results_in(own.parent().unwrap_or(&own)).filter(is_a_fellow).collect();
            files.push(path.clone());
            shards(&files)
        }
        None => summary(path),
    }
}

fn command_for(file: &str) -> String {
    format!("plylab tui {}", shell_word(file))
}

fn shards(paths: &[PathBuf]) -> Result<Saved, InputError> {
    let merged = Merged::read(paths)?;
    let mut results = Results::keeping_trials(Arc::new(merged.plan.clone()));
    let replayed = merged.replay(&mut |event| {
        results.follow(&event);
        Ok(())
    });
    replayed.map_err(|error| InputError::new(error.to_string()))?;
    let name = crate::output::number::counted(paths.len() as u64, "shard", "shards");
    let first = paths[0].file_name().unwrap_or_default().to_string_lossy();
    Ok(Saved { name, command: command_for(&first), results, pinned: None })
}

fn summary(path: &Path) -> Result<Saved, InputError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = read::bytes(path, LARGEST_SUMMARY_MB)?;
    let text = if input::is_workbook(&bytes) {
        input::workbook_as_csv(&bytes, None, LARGEST_SUMMARY_MB)
    } else {
        input::decode(&bytes)
    };
    let command = command_for(&name);
    let read = text.and_then(|text| read_summary::read(&text, &command));
    let (results, pinned) = read.map_err(|error| error.at(&name))?;
    Ok(Saved { name, command, results, pinned })
}
