//! PGN, in the import format of its standard. Each game gives the position at the end of its main line.

use cozy_chess::Board;

use super::{ChessPosition, epd, moves};
use crate::input::{self, InputError, quote, refuse};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
/// Values of the tag `Variant`, in lower case and without spaces.
const ORDINARY: [&str; 5] = ["", "standard", "normal", "chess", "fromposition"];
const CHESS960: [&str; 3] = ["chess960", "fischerandom", "fischerrandom"];

/// One game, cut out of its file and not yet played.
#[derive(Debug, Default)]
pub(super) struct Game<'a> {
    pub line: usize,
    tags: Vec<(&'a str, &'a str)>,
    /// Each move with its line.
    moves: Vec<(usize, &'a str)>,
}

/// A tag whose `]` has not come yet. Its parts may stand on several lines.
#[derive(Debug, Default)]
struct OpenTag<'a> {
    line: usize,
    name: Option<&'a str>,
    value: Option<&'a str>,
}

/// The name of the tag that a line starts with.
fn first_tag(line: &str) -> Option<&str> {
    let name = line.trim_start().strip_prefix('[')?.split('"').next()?.trim();
    let is_a_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let has_a_value = line.contains('"') || name == "Event";
    (is_a_name && !name.is_empty() && has_a_value).then_some(name)
}

/// Whether a line starts with a game's first move.
fn has_a_first_move(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix("1.").map(str::trim_start) else {
        return false;
    };
    !rest.is_empty() && moves::play(&mut Board::startpos(), &rest[..token_length(rest)]).is_ok()
}

pub(super) fn starts_a_game(line: &str) -> bool {
    first_tag(line).is_some() || has_a_first_move(line)
}

/// The length of the token that some text starts with. Most need no space after them.
fn token_length(text: &str) -> usize {
    let ends_a_word = |c: char| is_blank(c) || "{}()[]<>;*$\"".contains(c);
    let end_from = |start: usize, ends: &dyn Fn(char) -> bool| {
        text[start..].find(ends).map_or(text.len(), |length| start + length)
    };
    match text.chars().next() {
        Some('"') => string_length(text),
        Some('$') => end_from(1, &|c| !c.is_ascii_digit()),
        Some(first) if ends_a_word(first) => first.len_utf8(),
        _ => end_from(0, &ends_a_word),
    }
}

/// Writers often leave a quote in a name unescaped, so only one that ends the tag closes a string.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (place, c) in text.char_indices().skip(1) {
        let after = text[place + c.len_utf8()..].trim_start_matches(is_blank);
        let ends_the_line = after.is_empty() || after.trim_end_matches(is_blank) == "]";
        if c == '"' && (ends_the_line || !is_escaped && after.starts_with(']')) {
            return place + 1;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    text.len()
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
    tag: Option<OpenTag<'a>>,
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
        if let (Some(start), Some("Event")) = (self.comment, first_tag(text)) {
            refuse!(
                "line {start}: a comment starts here and is not closed before the next game; add its `}}`"
            );
        }
        // Opening books list a game on each line, with no tags and no result.
        self.is_open &= !(in_main_line && self.has_moves() && has_a_first_move(text));
        let mut rest = if in_main_line && text.starts_with(['%', '#', '`']) { "" } else { text };
        loop {
            if self.comment.is_some() {
                let Some((_, after)) = rest.split_once('}') else { return Ok(()) };
                (self.comment, rest) = (None, after);
            }
            rest = rest.trim_start_matches(is_blank);
            if rest.is_empty() || rest.starts_with(';') {
                return Ok(());
            }
            let length = token_length(rest);
            self.take(line, &rest[..length])?;
            rest = &rest[length..];
        }
    }

    fn has_moves(&self) -> bool {
        self.games.last().is_some_and(|game| !game.moves.is_empty())
    }

    /// A tag after some moves, or one that the game has already, starts the next game.
    fn add_tag(&mut self, line: usize, name: &'a str, value: &'a str) {
        let tags = self.games.last().map_or(&[][..], |game| &game.tags);
        let is_repeated = tags.iter().any(|(known, _)| *known == name);
        self.is_open &= !self.has_moves() && !is_repeated;
        self.game(line).tags.push((name, value));
    }

    fn continue_tag(&mut self, tag: OpenTag<'a>, token: &'a str) -> Result<(), InputError> {
        let string = token.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match (tag.name, tag.value, string) {
            (None, _, None) if token != "]" => {
                self.tag = Some(OpenTag { name: Some(token), ..tag })
            }
            (Some(_), None, Some(_)) => self.tag = Some(OpenTag { value: string, ..tag }),
            (Some(name), Some(value), _) if token == "]" => self.add_tag(tag.line, name, value),
            _ => return Err(tag.malformed()),
        }
        Ok(())
    }

    fn take(&mut self, line: usize, token: &'a str) -> Result<(), InputError> {
        match token {
            "{" => self.comment = Some(line),
            _ if let Some(tag) = self.tag.take() => self.continue_tag(tag, token)?,
            "(" => self.variations.push(line),
            ")" if self.variations.pop().is_none() => {
                refuse!("line {line}: this `)` closes no variation; remove it")
            }
            _ if token == ")" || !self.variations.is_empty() => {}
            "[" => self.tag = Some(OpenTag { line, ..OpenTag::default() }),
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
        if let Some(tag) = self.tag {
            return Err(tag.malformed());
        }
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

impl OpenTag<'_> {
    fn malformed(&self) -> InputError {
        let cause =
            "a tag must be a name and a quoted value in brackets, such as `[Event \"Final\"]`";
        InputError::new(cause).at(format_args!("line {}", self.line))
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
        let variant = self.tag("Variant").unwrap_or_default();
        let squeezed = input::keyword(variant).replace('-', "");
        let is_chess960 = CHESS960.contains(&squeezed.as_str());
        if !is_chess960 && !ORDINARY.contains(&squeezed.as_str()) {
            refuse!(
                "line {}: this game is of the variant {}, whose rules plylab lacks; remove that game",
                self.line,
                quote(variant)
            );
        }
        let fen = self.tag("FEN").unwrap_or("startpos");
        let start =
            epd::read(&if is_chess960 { with_files_of_rooks(fen) } else { fen.into() }, mended);
        let mut board = start.map_err(|error| error.at(format_args!("line {}", self.line)))?.board;
        for (line, played) in &self.moves {
            moves::play(&mut board, played)
                .map_err(|error| error.at(format_args!("line {line}")))?;
        }
        if !board.generate_moves(|_| true) {
            let ending = if board.checkers().is_empty() { "stalemate" } else { "checkmate" };
            mended.push(format!("this game ends in {ending}, so its search is a single leaf"));
        }
        Ok(ChessPosition::new(board))
    }
}

/// In Chess960, the flags `K` and `Q` mean the outermost rook on each side of the king.
fn with_files_of_rooks(fen: &str) -> String {
    let mut fields: Vec<String> = fen.split_whitespace().map(String::from).collect();
    let [placement, _, flags, ..] = &mut fields[..] else { return fen.into() };
    let file_of_its_rook = |flag: char| {
        let is_white = flag.is_ascii_uppercase();
        let (mut ranks, rook) = (placement.split('/'), if is_white { 'R' } else { 'r' });
        let rank = if is_white { ranks.next_back() } else { ranks.next() }?;
        let square = |c: char| c.to_digit(10).map_or(c.into(), |empty| " ".repeat(empty as usize));
        let squares: String = rank.chars().map(square).collect();
        let king = squares.find(if is_white { 'K' } else { 'k' })?;
        let file = match flag.to_ascii_lowercase() {
            'k' => squares.rfind(rook).filter(|&file| file > king)?,
            'q' => squares.find(rook).filter(|&file| file < king)?,
            _ => return None,
        };
        if is_white { "ABCDEFGH" } else { "abcdefgh" }.chars().nth(file)
    };
    *flags = flags.chars().map(|flag| file_of_its_rook(flag).unwrap_or(flag)).collect();
    fields.join(" ")
}
