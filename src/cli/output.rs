//! Where output goes and in which format, settled before any work.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::settings::MOST_USED;
use crate::input::{self, InputError, refuse};
use crate::platform::file::{self, PendingFile};
use crate::report::{Format, plot};

#[derive(Args, Default)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputArgs {
    #[arg(long, help = format_help(&formats()), help_heading = MOST_USED)]
    pub format: Option<String>,
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE", help_heading = MOST_USED)]
    pub output: Option<PathBuf>,
    /// Give a row for each trial
    #[arg(long)]
    pub raw: bool,
    /// Also draw the results, in a file that ends in .svg or .png
    #[arg(long, value_name = "FILE", help_heading = MOST_USED)]
    pub plot: Option<PathBuf>,
    /// Add times, which differ from run to run
    #[arg(long)]
    pub timing: bool,
    /// Start a CSV with a byte-order mark, for Excel
    #[arg(long)]
    pub bom: bool,
}

/// Each format of results, with its name and its extension.
fn formats() -> Vec<(Format, &'static str, &'static str)> {
    Format::ALL
        .iter()
        .map(|&format| (format, format.label().name, format.label().extension))
        .collect()
}

pub(super) fn format_help<F>(formats: &[(F, &str, &str)]) -> String {
    input::alternatives(formats.iter().map(|(_, name, _)| *name))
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

/// Refuses an output that is one of the command's own inputs, by any name. `-` is standard input.
pub(super) fn refuse_overwriting<'a>(
    output: Option<&Path>,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), InputError> {
    let Some(output) = output else { return Ok(()) };
    let is_output = |input: &Path| {
        if input.as_os_str() == "-" {
            file::is_standard_input(output)
        } else {
            file::is_same(output, input)
        }
    };
    if inputs.into_iter().any(is_output) {
        refuse!(
            "{}: is an input of this command, and would be overwritten; write to another file",
            output.display()
        );
    }
    Ok(())
}

impl OutputArgs {
    pub(super) fn refuse_overwriting(&self, inputs: &[PathBuf]) -> Result<(), InputError> {
        let inputs = || inputs.iter().map(PathBuf::as_path);
        refuse_overwriting(self.output.as_deref(), inputs())?;
        refuse_overwriting(self.plot.as_deref(), inputs())
    }

    pub(super) fn format(&self) -> Result<Option<Format>, InputError> {
        choose_format(&formats(), self.format.as_deref(), self.output.as_deref())
    }

    pub(super) fn open_plot(&self) -> Result<Option<PendingFile>, InputError> {
        let Some(path) = &self.plot else { return Ok(None) };
        let is_svg =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        if !is_svg && !plot::is_png(path) {
            refuse!("--plot: {} must end in .svg or .png", path.display());
        }
        let absolute = |path: &Path| std::path::absolute(path).ok();
        if self
            .output
            .as_deref()
            .is_some_and(|output| absolute(output) == absolute(path) || file::is_same(output, path))
        {
            refuse!(
                "--plot: {} is also the output file; give the plot a name of its own",
                path.display()
            );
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
        // Replacing the file behind standard output would lose what `>>` is adding to.
        match path.filter(|path| path.as_os_str() != "-" && !file::is_standard_output(path)) {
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
