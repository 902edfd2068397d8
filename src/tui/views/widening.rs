//! The root of one Monte Carlo search as it grows, and the schedules on one chart.

use ratatui::layout::Rect;

use super::plot;
use crate::experiment::Snapshot;
use crate::mcts::Schedule;
use crate::output::number;
use crate::output::number::Style;
use crate::report::axis::Axis;
use crate::report::chart::{Line, Lines, Measured};
use crate::state::Session;
use crate::tui::look::{self, BAD, FAINT, GOOD, PLAIN};
use crate::tui::widgets::{Screen, bottom, top};

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect, snapshots: &[Snapshot]) {
    let (root, schedules) = top(area, area.height / 2 + 1);
    let root = screen.section(
        root,
        &format!(
            "Visits of each root move: {}, trial {}",
            session.lab.selected_name(),
            session.watch.trial
        ),
    );
    let (Some(now), Some(last)) =
        (snapshots.get((session.watch.frame as usize).saturating_sub(1)), snapshots.last())
    else {
        return screen
            .text(root, ["The rules decide this position, so there is nothing to search."]);
    };
    draw_root(screen, root, now, last);
    let inner = screen.section(schedules, "Moves open by visits, from each schedule's formula");
    let chart = schedule_chart(session, now.names.len());
    let inner = plot::draw_legend(screen, inner, [&chart].into_iter());
    plot::draw(screen, inner, &chart);
}

fn draw_root(screen: &mut Screen, area: Rect, now: &Snapshot, last: &Snapshot) {
    let (bars, under) = bottom(area, 4);
    let (moves, open, width) = (now.names.len(), now.visits.len(), usize::from(area.width).max(1));
    // The bars zoom in on the moves that will ever open; the strip below them shows all.
    let zoomed = last.visits.len();
    let (per_column, thickness) = (zoomed.div_ceil(width), (width / zoomed).clamp(1, 8));
    let tallest = f64::from(last.visits.iter().copied().max().unwrap_or(1));
    let group = |x: usize| x / thickness * per_column..(x / thickness + 1) * per_column;
    let column = |x: usize| {
        let visits = group(x)
            .filter_map(|place| now.visits.get(place))
            .max()
            .filter(|_| thickness < 2 || x % thickness < thickness - 1);
        let holds_best = now.best.iter().any(|best| group(x).contains(best));
        (
            visits.map_or(0.0, |&visits| f64::from(visits) / tallest),
            if holds_best { GOOD } else { look::series(1) },
        )
    };
    screen.columns(bars, (0..width).map(column));
    screen.put(under, (now.chosen / per_column * thickness, 0), "▲", PLAIN);
    for &best in now.best.iter().filter(|&&best| best < zoomed) {
        screen.put(
            under,
            (best / per_column * thickness, 0),
            if best == now.chosen { "✓" } else { "*" },
            GOOD,
        );
    }
    let strip: String =
        (0..width).map(|x| if x * moves / width < open { '█' } else { '·' }).collect();
    screen.put(under, (0, 1), &strip, FAINT);
    let best = now.best.first().copied().unwrap_or(0);
    screen.put(under, (best * width / moves, 1), "*", if best < open { GOOD } else { BAD });
    let visits = number::thousands(now.visits.iter().map(|&visits| u64::from(visits)).sum::<u64>());
    let fate = if now.best.contains(&now.chosen) {
        "chosen"
    } else if best < open {
        "open"
    } else {
        "not open"
    };
    let said = format!(
        "{visits} visits; {open} of {moves} moves open. The best move is number {}: {fate}.",
        best + 1
    );
    screen.put(under, (0, 2), &said, PLAIN);
    screen.put(
        under,
        (0, 3),
        "* truly best   ▲ chosen   ✓ both   █ open part of all the moves",
        FAINT,
    );
}

fn schedule_chart(session: &Session, moves: usize) -> Lines {
    let configs = || session.lab.plan().entries.iter().filter_map(|entry| entry.cell.mcts());
    let visits = session.lab.entry().cell.mcts().map_or(1, |config| config.visits);
    let mut schedules: Vec<&Schedule> = Vec::new();
    for config in configs() {
        if schedules.iter().all(|known| known.to_string() != config.schedule.to_string()) {
            schedules.push(&config.schedule);
        }
    }
    let line = |schedule: &&Schedule| {
        let at = (1..=5).map(|fifth| (visits * fifth / 5).max(1));
        let point = |visits: u64| {
            let open = schedule.width(visits).min(moves).min(visits as usize);
            (visits as f64, Measured::exactly(open as f64))
        };
        let points = [1].into_iter().chain(at).map(point).collect();
        Line {
            name: schedule.to_string(),
            points,
            is_chosen: std::ptr::eq(*schedule, schedules[0]),
        }
    };
    let lines: Vec<Line> = schedules.iter().map(line).collect();
    let widest =
        lines.iter().flat_map(|line| &line.points).map(|(_, open)| open.value).fold(1.0, f64::max);
    let (x, y) =
        (Axis::linear(0.0, visits as f64, Style::Count), Axis::linear(0.0, widest, Style::Count));
    Lines { x, y, lines, theory: Vec::new() }
}
