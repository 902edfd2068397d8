//! A file of chess positions: a FEN or EPD on each line, a table with a column of them, or PGN.

use super::{ChessPosition, epd, moves, pgn};
use crate::input::{InputError, Sheet, quote, refuse};

/// One position of a file, found and not yet checked.
#[derive(Debug)]
pub(crate) struct Record<'a> {
    pub line: usize,
    content: Content<'a>,
}

#[derive(Debug)]
enum Content<'a> {
    Line(&'a str),
    Cell(String),
    Game(pgn::Game<'a>),
}

impl Record<'_> {
    /// Harmless defects are mended, and described in `mended`. Errors name their line.
    pub(crate) fn position(&self, mended: &mut Vec<String>) -> Result<ChessPosition, InputError> {
        let at_line = |error: InputError| error.at(format_args!("line {}", self.line));
        match &self.content {
            Content::Line(text) if starts_with_a_move_number(text) => {
                Err(at_line(InputError::new(
                    "these are moves; put them on their position's line, after the word `moves`",
                )))
            }
            Content::Line(text) => epd::read(text, mended).map_err(at_line),
            Content::Cell(text) if text.is_empty() => Err(at_line(InputError::new(
                "the position's cell is empty; fill it in or delete the row",
            ))),
            Content::Cell(text) => epd::read(text, mended).map_err(at_line),
            Content::Game(game) => game.last_position(mended),
        }
    }
}

/// Up to `most` records, of which the first `wanted` can be read. Skipped titles go in `notes`.
pub(crate) fn records<'a>(
    text: &'a str,
    wanted: usize,
    most: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Record<'a>>, InputError> {
    let table = Sheet::find(text, is_heading);
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some(&(number, line)) = lines.peek() {
        if let Some(table) = table.as_ref().filter(|table| table.heading_line() == number as u64) {
            return cells(table, most);
        } else if pgn::starts_a_game(line) {
            return games(lines, wanted, most);
        } else if epd::holds_position(line) {
            break;
        } else if line.split_whitespace().any(moves::is_coordinates) || pgn::opens_unnumbered(line)
        {
            refuse!(
                "line {number}: these moves have no position; put `startpos moves` before them"
            );
        } else if !epd::is_blank(line) && !line.starts_with("sep=") {
            notes.push(format!("line {number}: skipped a title: {}", quote(line.trim())));
        }
        lines.next();
    }
    let filled = lines.filter(|(_, line)| !epd::is_blank(line)).take(most);
    Ok(filled.map(|(line, text)| Record { line, content: Content::Line(text) }).collect())
}

fn starts_with_a_move_number(line: &str) -> bool {
    let is_numbered =
        line.trim_start().split_once('.').is_some_and(|(number, _)| number.parse::<u16>().is_ok());
    is_numbered && !epd::holds_position(line)
}

fn is_heading(keyword: &str) -> bool {
    keyword.split('-').any(|word| word == "fen" || word == "epd") && keyword.len() < 20
        || keyword == "position"
}

fn cells(table: &Sheet, most: usize) -> Result<Vec<Record<'static>>, InputError> {
    let columns: Vec<usize> =
        (0..table.headings.len()).filter(|&column| is_heading(&table.headings[column])).collect();
    let plainest = columns.iter().find(|&&column| table.headings[column] == "fen");
    let column = match (plainest, &columns[..]) {
        (Some(&column), _) | (None, &[column]) | (None, &[column @ 0, ..]) => column,
        _ => refuse!(
            "line {}: several columns could hold the positions; head the right one `FEN`",
            table.heading_line()
        ),
    };
    let mut records = Vec::new();
    for row in table.whole_rows() {
        let (line, row) = row?;
        let whole_row = row.iter().collect::<Vec<_>>().join(",");
        if records.len() == most {
            break;
        } else if epd::is_blank(&whole_row) {
            continue;
        }
        // A board alone has its side to move and its rights in the cells after it.
        let cell = row.get(column).unwrap_or_default();
        let is_split = !cell.is_empty() && !cell.contains(' ') && cell != "startpos";
        let text = if is_split {
            row.iter().skip(column).collect::<Vec<_>>().join(",")
        } else {
            cell.into()
        };
        records.push(Record { line: line as usize, content: Content::Cell(text) });
    }
    Ok(records)
}

fn games<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    wanted: usize,
    most: usize,
) -> Result<Vec<Record<'a>>, InputError> {
    let mut splitter = pgn::Splitter::wanting(wanted);
    for (number, line) in lines {
        splitter.read(number, line)?;
        if splitter.games.len() >= most {
            break;
        }
    }
    let games = splitter.finish()?.into_iter();
    Ok(games.map(|game| Record { line: game.line, content: Content::Game(game) }).collect())
}
