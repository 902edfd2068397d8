//! PGN. Each game gives the position at the end of its main line.

use cozy_chess::Board;

use super::{ChessPosition, epd, moves};
use crate::input::{InputError, quote, refuse};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// One game, cut out of its file and not yet played.
#[derive(Debug, Default)]
pub(super) struct Game<'a> {
    pub line: usize,
    tags: Vec<(&'a str, &'a str)>,
    /// Each move with its line.
    moves: Vec<(usize, &'a str)>,
}

/// The name and value of `[Name "value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    let name = name.trim();
    let is_a_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_a_name.then_some((name, value.trim_end().strip_suffix('"')?))
}

/// Whether a line is a tag, or starts a game's moves.
pub(super) fn starts_a_game(line: &str) -> bool {
    let first_move =
        line.trim_start().strip_prefix("1.").and_then(|rest| rest.split_whitespace().next());
    tag(line).is_some()
        || first_move.is_some_and(|first| moves::play(&mut Board::startpos(), first).is_ok())
}

/// Whether a line is a game's first moves with no numbers, as in `e4 e5`.
pub(super) fn opens_unnumbered(line: &str) -> bool {
    let mut board = Board::startpos();
    let first_two: Vec<&str> = line.split_whitespace().take(2).collect();
    first_two.len() == 2 && first_two.iter().all(|played| moves::play(&mut board, played).is_ok())
}

/// Cuts a text into games, a line at a time.
#[derive(Debug, Default)]
pub(super) struct Splitter<'a> {
    pub games: Vec<Game<'a>>,
    /// The last game has had no result yet.
    is_open: bool,
    /// The lines on which the open comment and the open variations began.
    comment: Option<usize>,
    variations: Vec<usize>,
    /// Games after this many are only counted.
    wanted: usize,
}

impl<'a> Splitter<'a> {
    pub(super) fn wanting(wanted: usize) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// The game that is being read, or a new one if that has ended.
    fn game(&mut self, line: usize) -> &mut Game<'a> {
        if !std::mem::replace(&mut self.is_open, true) {
            if self.games.len() > self.wanted {
                self.games.last_mut().map(std::mem::take);
            }
            self.games.push(Game { line, ..Game::default() });
        }
        let last = self.games.len() - 1;
        &mut self.games[last]
    }

    pub(super) fn read(&mut self, line: usize, text: &'a str) -> Result<(), InputError> {
        let in_main_line = self.comment.is_none() && self.variations.is_empty();
        // Without this, the next game's first comment would close it, and hide a game.
        if let (Some(start), Some(("Event", _))) = (self.comment, tag(text)) {
            refuse!(
                "line {start}: a comment starts here and is not closed before the next game; add its `}}`"
            );
        }
        let has_moves = self.games.last().is_some_and(|game| !game.moves.is_empty());
        if in_main_line && let Some((name, value)) = tag(text) {
            let is_repeated = self
                .games
                .last()
                .is_some_and(|game| game.tags.iter().any(|(known, _)| *known == name));
            self.is_open &= !has_moves && !is_repeated;
            self.game(line).tags.push((name, value));
            return Ok(());
        }
        // Opening books list a game on each line, with no tags and no result.
        self.is_open &= !(in_main_line && has_moves && starts_a_game(text));
        let mut rest = if in_main_line && text.starts_with(['%', '#', '`']) { "" } else { text };
        loop {
            if self.comment.is_some() {
                let Some((_, after)) = rest.split_once('}') else { return Ok(()) };
                (self.comment, rest) = (None, after);
            }
            rest = rest.trim_start_matches(is_blank);
            let length = match rest.chars().next() {
                None | Some(';') => return Ok(()),
                Some('{' | '(' | ')') => 1,
                Some(_) => rest.find(|c| is_blank(c) || "{();".contains(c)).unwrap_or(rest.len()),
            };
            self.take(line, &rest[..length])?;
            rest = &rest[length..];
        }
    }

    fn take(&mut self, line: usize, token: &'a str) -> Result<(), InputError> {
        match token {
            "{" => self.comment = Some(line),
            "(" => self.variations.push(line),
            ")" if self.variations.pop().is_none() => {
                refuse!("line {line}: this `)` closes no variation; remove it")
            }
            _ if token == ")" || !self.variations.is_empty() => {}
            _ if RESULTS.contains(&token) => {
                self.game(line);
                self.is_open = false;
            }
            _ => {
                if let Some(played) = moves::without_numbering(token) {
                    self.game(line).moves.push((line, played));
                }
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<Game<'a>>, InputError> {
        match self.comment.or(self.variations.first().copied()) {
            Some(line) => {
                refuse!(
                    "line {line}: a comment or a variation starts here and is never closed; close it"
                )
            }
            None => Ok(self.games),
        }
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

impl Game<'_> {
    fn tag(&self, wanted: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|(_, value)| *value)
    }

    /// Errors name their line.
    pub(super) fn last_position(
        &self,
        mended: &mut Vec<String>,
    ) -> Result<ChessPosition, InputError> {
        let usual = [
            "",
            "standard",
            "normal",
            "chess",
            "from position",
            "chess960",
            "chess 960",
            "fischerandom",
        ];
        if let Some(variant) =
            self.tag("Variant").filter(|name| !usual.contains(&name.to_lowercase().as_str()))
        {
            refuse!(
                "line {}: this game is of the variant {}, whose rules plylab lacks; remove that game",
                self.line,
                quote(variant)
            );
        }
        let start = epd::read(self.tag("FEN").unwrap_or("startpos"), mended);
        let mut board = start.map_err(|error| error.at(format_args!("line {}", self.line)))?.board;
        for (line, played) in &self.moves {
            moves::play(&mut board, played)
                .map_err(|error| error.at(format_args!("line {line}")))?;
        }
        Ok(ChessPosition::new(board))
    }
}
