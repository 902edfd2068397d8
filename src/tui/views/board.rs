//! One position of a real game, and what each root move cost.

use ratatui::layout::Rect;

use crate::experiment::Inspection;
use crate::game::Pieces;
use crate::output::number;
use crate::state::Session;
use crate::tui::look::{self, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Bar, Screen, bottom, left, top};

pub(super) fn draw(
    session: &Session,
    screen: &mut Screen,
    area: Rect,
    seen: Result<&Inspection, &str>,
) {
    let game = &session.lab.entry().cell.game;
    let Some(diagram) = game.diagram(session.watch.trial) else {
        let inner = screen.section(area, &session.lab.selected_name());
        return screen.text(inner, seen.err());
    };
    let ranks = diagram.rows();
    let (across, down) = if area.width >= 140 && area.height >= 36 { (5, 2) } else { (2, 1) };
    let (side, moves) = left(area, (8 * across + 5) as u16);
    let side = screen.section(
        side,
        &format!("Position {} of {}", session.watch.trial + 1, session.lab.entry().cell.trials),
    );
    let (files, first_colour) = match diagram.pieces {
        Pieces::Marks => ("", 0),
        Pieces::Discs => ("1234567", 0),
        Pieces::Chessmen => ("abcdefgh", 1),
    };
    for (cell, piece) in diagram.cells.iter().enumerate() {
        let (x, y) = (3 + cell % diagram.columns * across, cell / diagram.columns);
        let colour = |letter| look::series(diagram.side_of(letter) ^ first_colour).bold();
        let (letter, style) = piece.map_or(('·', FAINT), |letter| (letter, colour(letter)));
        screen.put(side, (x, 1 + y * down), &letter.to_string(), style);
        if let Some(file) = files.chars().nth(cell % diagram.columns) {
            screen.put(side, (0, 1 + y * down), &(ranks - y).to_string(), FAINT);
            screen.put(side, (x, 1 + ranks * down), &file.to_string(), STRONG);
        }
    }
    let mut notes = vec![format!("{} to move", diagram.players[0])];
    notes.extend((diagram.pieces == Pieces::Chessmen).then(|| "White is in capitals".into()));
    let moves =
        screen.section(moves, &format!("Root moves as tried: {}", session.lab.selected_name()));
    match seen {
        Err(reason) => screen.text(moves, [reason]),
        Ok(seen) => {
            let value = game.value_in_words(seen.value);
            notes.extend([
                String::new(),
                format!("Best move: {}", seen.best_move),
                format!("Value: {value}"),
            ]);
            draw_moves(session, screen, moves, seen);
        }
    }
    screen.text(top(side, (3 + ranks * down) as u16).1, notes);
}

fn draw_moves(session: &Session, screen: &mut Screen, area: Rect, seen: &Inspection) {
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
    let page = session.watch.scroll % pages.len();
    screen.bars(area, pages[page], look::series(1));
    let paging = if pages.len() > 1 {
        format!("   Page {} of {}; PgDn turns it", page + 1, pages.len())
    } else {
        String::new()
    };
    screen.put(legend, (0, 0), &format!("* best move{paging}"), FAINT);
}
