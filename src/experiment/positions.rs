//! The starting positions of a real game: a file, or a set that is built in.

use std::path::Path;

use crate::game::chess::epd;
use crate::game::connect4::notation;
use crate::input::{self, InputError, refuse};
use crate::seed;

const MOST_POSITIONS: usize = 1_000_000;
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
            None => input::read_file(Path::new(name), LARGEST_FILE_MB)?,
        };
        let mut set = Self::parse(kind, &text, limit).map_err(|error| error.at(name))?;
        set.warnings.iter_mut().for_each(|warning| *warning = format!("{name}: {warning}"));
        Ok(Self { name: name.into(), ..set })
    }

    pub(crate) fn parse(kind: PositionKind, text: &str, limit: u64) -> Result<Self, InputError> {
        let mut set = Self::default();
        match kind {
            PositionKind::Connect4 => {
                let lines = notation::lines(text, MOST_POSITIONS + 1)?;
                set.fill(lines, limit, |line, _| {
                    Ok((line.board().map(|_| line.columns.into())?, line.score()?))
                })?;
            }
            PositionKind::Chess => {
                let lines = (1..)
                    .zip(text.lines())
                    .skip_while(|(_, line)| !epd::holds_position(line, true));
                let lines = lines.filter(|(_, line)| epd::holds_position(line, false));
                let lines = lines.take(MOST_POSITIONS + 1).collect();
                set.fill(lines, limit, |line, mended| {
                    Ok((epd::read(line, mended)?.to_string(), None))
                })?;
            }
        }
        Ok(set)
    }

    fn fill<L>(
        &mut self,
        lines: Vec<(usize, L)>,
        limit: u64,
        read: impl Fn(L, &mut Vec<String>) -> Result<(String, Option<f64>), InputError>,
    ) -> Result<(), InputError> {
        match lines.len() {
            0 => refuse!("holds no positions"),
            1..=MOST_POSITIONS => {}
            _ => refuse!("holds more than the limit of {MOST_POSITIONS} positions"),
        }
        for (line, content) in lines.into_iter().take(limit.try_into().unwrap_or(usize::MAX)) {
            let mut mended = Vec::new();
            let (text, score) = read(content, &mut mended)
                .map_err(|error| error.at(format_args!("line {line}")))?;
            self.warnings.extend(mended.iter().map(|defect| format!("line {line}: {defect}")));
            self.fingerprint =
                seed::text_key(self.fingerprint ^ score.map_or(1, f64::to_bits), &text);
            self.starts.push(Start { text: text.into(), line, score });
            self.count += 1;
        }
        Ok(())
    }
}
