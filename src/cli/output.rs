//! Where output goes and in which format, settled before any work.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::input::{self, InputError, refuse};
use crate::report::Format;
use crate::report::file::PendingFile;

#[derive(Args, Default)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// text, csv, json, markdown or latex
    #[arg(long)]
    pub format: Option<String>,
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Give a row for each trial
    #[arg(long)]
    pub raw: bool,
    /// Also draw the results
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
    /// Add times, which differ from run to run
    #[arg(long)]
    pub timing: bool,
}

/// The format that was named, or else that of the file's extension. `None` if neither says.
pub(super) fn choose_format<F: Copy>(
    formats: &[(F, &str, &str)],
    named: Option<&str>,
    file: Option<&Path>,
) -> Result<Option<F>, InputError> {
    let spelt = |word: &str| {
        let word = input::keyword(word);
        formats
            .iter()
            .find(|(_, name, extension)| word == *name || word == *extension)
            .map(|known| known.0)
    };
    if let Some(named) = named {
        let names: Vec<_> = formats.iter().map(|&(format, name, _)| (name, format)).collect();
        return spelt(named)
            .map_or_else(|| input::choose("format", named, &names), Ok)
            .map(Some)
            .map_err(|error| error.at("--format"));
    }
    let Some((file, extension)) = file.and_then(|file| Some((file, file.extension()?))) else {
        return Ok(None);
    };
    let known: Vec<String> =
        formats.iter().map(|(.., extension)| format!(".{extension}")).collect();
    match spelt(&extension.to_string_lossy()) {
        None => refuse!(
            "{}: its extension names no format; use {} or give `--format`",
            file.display(),
            known.join(", ")
        ),
        format => Ok(format),
    }
}

impl OutputArgs {
    pub(super) fn format(&self) -> Result<Option<Format>, InputError> {
        choose_format(&Format::ALL, self.format.as_deref(), self.output.as_deref())
    }

    pub(super) fn open_plot(&self) -> Result<Option<PendingFile>, InputError> {
        let Some(path) = &self.plot else { return Ok(None) };
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            refuse!("--plot: {} must end in .svg", path.display());
        }
        if self.output.as_ref() == Some(path) {
            refuse!("--plot: {} is also the output file", path.display());
        }
        PendingFile::create(path).map(Some)
    }
}

pub(super) enum Destination {
    Standard(BufWriter<Stdout>),
    File(PendingFile),
}

impl Destination {
    pub(super) fn open(path: Option<&Path>) -> Result<Self, InputError> {
        match path.filter(|path| path.as_os_str() != "-") {
            Some(path) => PendingFile::create(path).map(Self::File),
            None => Ok(Self::Standard(BufWriter::new(io::stdout()))),
        }
    }

    pub(super) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Standard(out) => out,
            Self::File(out) => out,
        }
    }

    pub(super) fn commit(self) -> io::Result<()> {
        match self {
            Self::Standard(mut out) => out.flush(),
            Self::File(out) => out.commit(),
        }
    }
}
