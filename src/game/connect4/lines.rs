//! A file of positions, read a line at a time. `run` and `solve` share these rules.

use super::board::{Board, CELLS, COLUMNS};
use super::notation::PREFIX;
use crate::input::{self, InputError, quote, refuse};

/// The headings of a column of positions, the surest first. A heading need only start with one.
const POSITION_HEADINGS: [&str; 7] = ["position", "moves", "seq", "pos", "col", "board", "game"];
const SCORE_HEADINGS: [&str; 6] = ["score", "value", "eval", "result", "outcome", "expected"];
const CELL_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What a line turned out to be.
#[derive(Debug)]
pub(crate) enum Line {
    /// A blank line, a comment or the heading.
    Nothing,
    /// Words above the first position. The note says that they were skipped.
    Title(String),
    Position {
        columns: String,
        #[cfg_attr(not(feature = "front"), expect(dead_code))]
        board: Board,
        score: Option<f64>,
    },
}

/// Where the heading puts each cell.
#[derive(Debug, Clone, Copy)]
struct Heading {
    position: usize,
    /// `None` if no heading is known as the score's.
    score: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct LineReader {
    heading: Option<Heading>,
    past_the_top: bool,
    /// An earlier line had a score, so a second number is one.
    has_scores: bool,
    /// An earlier line played column 7, so the file counts from 1.
    counts_from_one: bool,
    /// A line played column 0 before any played column 7.
    counts_from_zero: bool,
}

/// The part of a line before any comment.
fn uncommented(text: &str) -> &str {
    if input::starts_with_cell_error(text) {
        return text;
    }
    let text = text.split('#').next().unwrap_or_default();
    text.split("//").next().unwrap_or_default()
}

fn words(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || ",;|\"'=".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// The cells of a row, the empty ones too.
fn cells(text: &str) -> Vec<&str> {
    let text = text.trim_start_matches(' ').trim_start_matches('|');
    if text.contains(CELL_SEPARATORS) { text.split(CELL_SEPARATORS).collect() } else { words(text) }
}

fn is_moves(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '1'..='7'))
}

fn parse_score(typed: &str) -> Result<f64, InputError> {
    let limit = f64::from(CELLS / 2);
    match input::decimal(&input::plain_signs(typed), -limit..=limit) {
        Ok(score) if score.fract() == 0.0 => Ok(score),
        _ => refuse!(
            "the score {} is not a whole number from -21 to 21; correct it or leave it out",
            quote(typed)
        ),
    }
}

/// Whether a line lists a board's cells, or a row of them, and not the moves that filled them.
fn is_board_cells(text: &str, words: &[&str]) -> bool {
    let is_cell =
        |word: &&&str| word.trim_matches(['[', ']']).trim_start_matches('-').chars().count() == 1;
    let is_drawn = |word: &&str| {
        word.len() >= COLUMNS as usize && word.chars().all(|c| "xoXObry._-".contains(c))
    };
    let mut marks: Vec<&str> = words.iter().filter(is_cell).copied().collect();
    let many = marks.len() >= COLUMNS as usize;
    marks.sort_unstable();
    marks.dedup();
    let is_analysis = words[0].len() > 1 && is_moves(words[0].trim_start_matches(PREFIX));
    text.trim_start().starts_with(['{', '['])
        || words.iter().any(is_drawn)
        || many && marks.len() <= 3 && !is_analysis
}

impl LineReader {
    pub(crate) fn counts_from_zero(&self) -> bool {
        self.counts_from_zero
    }

    pub(crate) fn read(&mut self, text: &str) -> Result<Line, InputError> {
        let text = uncommented(text);
        let words = words(text);
        let is_a_rule = words.iter().all(|word| word.chars().all(|c| c == '-' || c == ':'))
            && text.contains("--");
        if words.is_empty()
            || is_a_rule
            || !self.past_the_top && text.starts_with("sep=")
            || text.starts_with("```")
        {
            return Ok(Line::Nothing);
        }
        let is_cells = is_board_cells(text, &words);
        if !self.past_the_top
            && !is_cells
            && let Some(line) = self.title_or_heading(text, &words)?
        {
            return Ok(line);
        }
        self.past_the_top = true;
        if is_cells && self.heading.is_none_or(|heading| heading.score.is_none()) {
            refuse!(
                "this looks like the cells of a board; plylab needs the columns played, in order, such as 4453"
            );
        }
        let (columns, score) = match self.heading {
            Some(heading) => under_heading(heading, text)?,
            None => self.without_heading(text, &words)?,
        };
        let columns = columns.strip_prefix(PREFIX).unwrap_or(columns);
        let board = self.board(columns)?;
        self.has_scores |= score.is_some();
        Ok(Line::Position { columns: columns.into(), board, score })
    }

    /// `None` if the line holds data after all.
    fn title_or_heading(&mut self, text: &str, words: &[&str]) -> Result<Option<Line>, InputError> {
        let is_lettered_moves =
            |word: &str| word.chars().all(|c| matches!(c.to_ascii_lowercase(), 'a'..='g'));
        let is_data = |word: &&str| word.starts_with(PREFIX) || word.len() > 2 && is_moves(word);
        let is_worded = words[0].starts_with(|c: char| !c.is_ascii_digit() && c != '#')
            && words.iter().any(|word| {
                word.chars().filter(|c| c.is_alphabetic()).count() > 1 && !is_lettered_moves(word)
            });
        if !is_worded || words.iter().any(is_data) {
            return Ok(None);
        }
        let cells: Vec<String> =
            cells(text).iter().map(|cell| input::keyword(&cell.replace(['"', '\''], ""))).collect();
        let find = |headings: &[&str]| {
            headings
                .iter()
                .find_map(|heading| cells.iter().position(|cell| cell.starts_with(heading)))
        };
        let (position, score) = (find(&POSITION_HEADINGS), find(&SCORE_HEADINGS));
        let is_table = text.contains(CELL_SEPARATORS) || words.len() == 1 || score.is_some();
        let Some(position) = position.filter(|_| is_table) else {
            // In `n/a,18` the position is missing.
            let is_scored = matches!(&cells[..], [_, score, ..] if text.contains(CELL_SEPARATORS) && parse_score(score).is_ok());
            if is_scored || self.heading.is_some() {
                return Ok(None);
            }
            return Ok(Some(Line::Title(format!("skipped a title: {}", quote(text.trim())))));
        };
        // One column alone leaves the lines under it to be read by their own shape.
        let is_alone = position == 0 && cells[1..].iter().all(String::is_empty);
        self.heading = (!is_alone).then_some(Heading { position, score });
        if score.is_some_and(|score| score < position) {
            refuse!("the column of positions must come before the column of scores");
        }
        Ok(Some(Line::Nothing))
    }

    /// The position comes first. Its score may follow, or whatever `solve` answered for it.
    fn without_heading<'a>(
        &self,
        text: &str,
        words: &[&'a str],
    ) -> Result<(&'a str, Option<f64>), InputError> {
        let (first, rest) = (words[0], &words[1..]);
        let before = &text[..text.find(first).unwrap_or(0)];
        let could_be_a_score = rest.is_empty() && parse_score(first).is_ok();
        let is_indented = before.contains('\t') || self.has_scores && before.contains([' ', '"']);
        if before.contains([',', ';']) || could_be_a_score && is_indented {
            return Err(empty_position());
        }
        let in_step = |word: &&str| word.len() == first.len() && is_moves(word);
        let is_spaced_out = match (first.len(), rest) {
            (1, [_]) => !self.has_scores && words.iter().all(in_step),
            (1 | 2, [_, _, ..]) => words[..3].iter().all(in_step),
            _ => false,
        };
        if is_spaced_out {
            refuse!(
                "these may be moves with spaces or commas between them; join them, as in 4453, or write a position with its score as `{PREFIX}{first} {}`",
                rest[0]
            );
        }
        // `solve -a` gives the score of each column, not of the position.
        let is_analysis =
            rest.len() == COLUMNS as usize && rest.iter().all(|word| word.parse::<i32>().is_ok());
        match rest.first().filter(|_| !is_analysis) {
            // A bad position is the more useful thing to hear of.
            Some(score) if is_moves(first.trim_start_matches(PREFIX)) => {
                Ok((first, Some(parse_score(score)?)))
            }
            _ => Ok((first, None)),
        }
    }

    fn board(&mut self, columns: &str) -> Result<Board, InputError> {
        if columns.contains(['E', 'e']) && columns.parse::<f64>().is_ok() {
            refuse!(
                "{} is a position that a spreadsheet rounded; save that column as text",
                quote(columns)
            );
        }
        self.counts_from_one |= columns.contains('7');
        let zero = columns.find('0').filter(|_| columns.bytes().all(|byte| byte.is_ascii_digit()));
        if let (Some(at), false) = (zero, self.counts_from_one) {
            self.counts_from_zero = true;
            refuse!(
                "move {}: column 0 is out of range; this file counts columns from 0, so add 1 to each, on every line",
                at + 1
            );
        }
        columns.parse()
    }
}

fn empty_position() -> InputError {
    InputError::new(format!("the position's cell is empty; write the empty board as `{PREFIX}`"))
}

fn under_heading(heading: Heading, text: &str) -> Result<(&str, Option<f64>), InputError> {
    let cells = cells(text);
    let words_in = |place: usize| words(cells.get(place).unwrap_or(&""));
    let columns = match words_in(heading.position)[..] {
        [] => return Err(empty_position()),
        [columns] => columns,
        _ => refuse!(
            "the position {} has spaces in it; join its moves, as in 4453",
            quote(cells[heading.position].trim())
        ),
    };
    let is_one_move =
        |cell: &&str| matches!(words(cell)[..], [word] if word.len() == 1 && is_moves(word));
    if cells.iter().skip(heading.position).take_while(|cell| is_one_move(cell)).count() > 2 {
        refuse!("these may be moves with spaces or commas between them; join them, as in 4453");
    }
    let score = match heading.score {
        Some(place) => words_in(place).first().map(|typed| parse_score(typed)).transpose()?,
        // Under a heading that is not known, the next cell is the score if it can be.
        None => words_in(heading.position + 1).first().and_then(|typed| parse_score(typed).ok()),
    };
    Ok((columns, score))
}
