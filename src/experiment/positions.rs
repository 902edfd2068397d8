//! The starting positions of a real game: a file, or a set that is built in.

use std::path::Path;

use crate::game::chess;
use crate::game::connect4::lines::{Line, LineReader};
use crate::input::{self, InputError, refuse};
use crate::platform;
use crate::seed;

const MOST_POSITIONS: usize = 1_000_000;
const MOST_NOTES: usize = 20;
const LARGEST_FILE_MB: u64 = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PositionKind {
    Connect4,
    Chess,
}

macro_rules! built_in {
    ($($kind:ident $name:literal $extension:literal),* $(,)?) => {
        [$((PositionKind::$kind, $name, include_str!(concat!("../../scenarios/positions/", $name, $extension)))),*]
    };
}

const BUILT_IN: [(PositionKind, &str, &str); 7] = built_in![
    Connect4 "end-easy" ".txt",
    Connect4 "middle-easy" ".txt",
    Connect4 "middle-medium" ".txt",
    Connect4 "begin-easy" ".txt",
    Connect4 "begin-medium" ".txt",
    Connect4 "begin-hard" ".txt",
    Chess "self-play" ".epd",
];
/// Marks a built-in set, so that no file can be mistaken for one.
const BUILT_IN_PREFIX: &str = "built-in:";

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
    pub(crate) fn is_built_in(name: &str) -> bool {
        name.starts_with(BUILT_IN_PREFIX)
    }

    /// Reads the first `limit` positions of a file or a built-in set.
    pub(crate) fn load(kind: PositionKind, name: &str, limit: u64) -> Result<Self, InputError> {
        let text = match name.strip_prefix(BUILT_IN_PREFIX) {
            Some(set) => {
                let sets = BUILT_IN.iter().filter(|(own, ..)| *own == kind);
                let sets: Vec<_> = sets.map(|&(_, name, text)| (name, text)).collect();
                input::choose("built-in set", set, &sets)?.to_owned()
            }
            None => platform::read::text(Path::new(name), LARGEST_FILE_MB)?,
        };
        let mut set = Self::parse(kind, &text, limit).map_err(|error| error.at(name))?;
        for said in set.warnings.iter_mut().chain(&mut set.notes) {
            *said = format!("{name}: {said}");
        }
        Ok(Self { name: name.into(), ..set })
    }

    pub(crate) fn parse(kind: PositionKind, text: &str, limit: u64) -> Result<Self, InputError> {
        let mut set = Self::default();
        let wanted = limit.try_into().unwrap_or(usize::MAX);
        match kind {
            PositionKind::Connect4 => set.read_connect4(text, wanted)?,
            PositionKind::Chess => set.read_chess(text, wanted)?,
        }
        if set.starts.is_empty() {
            refuse!("holds no positions");
        }
        if set.notes.len() > MOST_NOTES {
            set.notes[MOST_NOTES] =
                format!("and {} more lines were skipped", set.notes.len() - MOST_NOTES);
            set.notes.truncate(MOST_NOTES + 1);
        }
        Ok(set)
    }

    fn read_connect4(&mut self, text: &str, wanted: usize) -> Result<(), InputError> {
        let mut reader = LineReader::default();
        let mut found = 0;
        for (line, content) in (1..).zip(text.lines()) {
            match reader.read(content) {
                Ok(Line::Nothing) => continue,
                Ok(Line::Title(note)) => self.notes.push(format!("line {line}: {note}")),
                Ok(Line::Position { columns, score, .. }) if self.starts.len() < wanted => {
                    self.push(Start { text: columns.into(), line, score });
                }
                // Column 0 anywhere means that the lines before it were misread too.
                Err(error) if self.starts.len() < wanted || reader.counts_from_zero() => {
                    return Err(error.at(format_args!("line {line}")));
                }
                Ok(Line::Position { .. }) | Err(_) => {}
            }
            found += 1;
            check_count(found - self.notes.len().min(MOST_NOTES))?;
        }
        Ok(())
    }

    fn read_chess(&mut self, text: &str, wanted: usize) -> Result<(), InputError> {
        let records = chess::file::records(text, wanted, MOST_POSITIONS + 1, &mut self.notes)?;
        check_count(records.len())?;
        for record in records.iter().take(wanted) {
            let (line, mut mended) = (record.line, Vec::new());
            let text = record.position(&mut mended)?.to_string();
            self.warnings.extend(mended.iter().map(|defect| format!("line {line}: {defect}")));
            self.push(Start { text: text.into(), line, score: None });
        }
        Ok(())
    }

    fn push(&mut self, start: Start) {
        self.fingerprint =
            seed::text_key(self.fingerprint ^ start.score.map_or(1, f64::to_bits), &start.text);
        self.starts.push(start);
        self.count += 1;
    }
}

fn check_count(positions: usize) -> Result<(), InputError> {
    if positions > MOST_POSITIONS {
        refuse!("holds more than the limit of {MOST_POSITIONS} positions");
    }
    Ok(())
}
