//! One position of a real game, and what each root move cost.

use ratatui::layout::Rect;

use super::selected_name;
use crate::experiment::GameSpec;
use crate::experiment::inspect::Inspection;
use crate::game::chess::{ChessPosition, MATE};
use crate::game::connect4::{Board, COLUMNS, ROWS};
use crate::output::number;
use crate::tui::app::App;
use crate::tui::look::{self, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Bar, Screen, bottom, left, top};

/// A square's letter, by its column and its row from the top.
type Squares = Box<dyn Fn(usize, usize) -> Option<(char, usize)>>;

struct Diagram {
    squares: Squares,
    files: &'static str,
    ranks: usize,
    caption: [&'static str; 2],
}

fn diagram(app: &App) -> Option<Diagram> {
    let game = &app.entry().cell.game;
    let text = &game.positions()?.starts.get(app.watch.trial as usize)?.text;
    if let GameSpec::Connect4(..) = game {
        let board: Board = text.parse().ok()?;
        let squares = move |x: usize, y: usize| {
            board
                .owner(x as u32, ROWS - 1 - y as u32)
                .map(|side| (['X', 'O'][side as usize], side as usize))
        };
        let mover = ["X to move", "O to move"][board.stones() as usize % 2];
        return Some(Diagram {
            squares: Box::new(squares),
            files: &"1234567"[..COLUMNS as usize],
            ranks: ROWS as usize,
            caption: [mover, ""],
        });
    }
    let position: ChessPosition = text.parse().ok()?;
    let mover = if position.white_to_move() { "White to move" } else { "Black to move" };
    let squares = move |x, y: usize| {
        position.letter(x, 7 - y).map(|letter| (letter, usize::from(letter.is_uppercase())))
    };
    Some(Diagram {
        squares: Box::new(squares),
        files: "abcdefgh",
        ranks: 8,
        caption: [mover, "White is in capitals"],
    })
}

pub(super) fn draw(app: &App, screen: &mut Screen, area: Rect, seen: Result<&Inspection, &str>) {
    let Some(diagram) = diagram(app) else {
        let inner = screen.section(area, &selected_name(app));
        return screen.text(inner, seen.err());
    };
    let (across, down) = if area.width >= 140 && area.height >= 36 { (5, 2) } else { (2, 1) };
    let (side, moves) = left(area, (8 * across + 5) as u16);
    let side = screen
        .section(side, &format!("Position {} of {}", app.watch.trial + 1, app.entry().cell.trials));
    for (x, file) in diagram.files.chars().enumerate() {
        for y in 0..diagram.ranks {
            let (letter, style) = (diagram.squares)(x, y)
                .map_or(('·', FAINT), |(letter, side)| (letter, look::series(side).bold()));
            screen.put(side, (0, 1 + y * down), &(diagram.ranks - y).to_string(), FAINT);
            screen.put(side, (3 + x * across, 1 + y * down), &letter.to_string(), style);
        }
        screen.put(side, (3 + x * across, 1 + diagram.ranks * down), &file.to_string(), STRONG);
    }
    let mut notes: Vec<String> =
        diagram.caption.iter().filter(|line| !line.is_empty()).map(|&line| line.into()).collect();
    let moves = screen.section(moves, &format!("Root moves as tried: {}", selected_name(app)));
    match seen {
        Err(reason) => screen.text(moves, [reason]),
        Ok(seen) => {
            let mate = MATE - seen.value.abs();
            let value = if mate < 1000.0 {
                format!("{} in {} plies", if seen.value > 0.0 { "mates" } else { "mated" }, mate)
            } else {
                seen.value.to_string()
            };
            notes.extend([
                String::new(),
                format!("Best move: {}", seen.best_move),
                format!("Value: {value}"),
            ]);
            draw_moves(app, screen, moves, seen);
        }
    }
    screen.text(top(side, (3 + diagram.ranks * down) as u16).1, notes);
}

fn draw_moves(app: &App, screen: &mut Screen, area: Rect, seen: &Inspection) {
    if seen.root_moves.is_empty() {
        return screen.text(area, ["The rules decide this position, so no move was searched."]);
    }
    let most = seen.root_moves.iter().map(|played| played.nodes).max().unwrap_or(1);
    let bars: Vec<Bar> = (1..)
        .zip(&seen.root_moves)
        .map(|(place, played)| {
            let mark = if played.name == seen.best_move { '*' } else { ' ' };
            (
                format!("{place:>2}{mark} {:<7} {:<9}", played.name, played.term),
                played.nodes as f64 / most as f64,
                number::thousands(played.nodes),
            )
        })
        .collect();
    let (area, legend) = bottom(area, 1);
    let (heading, area) = top(area, 1);
    screen.put(
        heading,
        (0, 0),
        "    Move    Placed by Nodes in the last iteration",
        PLAIN.underlined(),
    );
    let pages: Vec<&[Bar]> = bars.chunks(area.height.max(1).into()).collect();
    let page = app.watch.scroll % pages.len();
    screen.bars(area, pages[page], look::series(1));
    let paging = if pages.len() > 1 {
        format!("   Page {} of {}; PgDn turns it", page + 1, pages.len())
    } else {
        String::new()
    };
    screen.put(legend, (0, 0), &format!("* best move{paging}"), FAINT);
}
