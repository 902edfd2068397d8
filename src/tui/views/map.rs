//! The pruning map: one tree under each ordering, racing at the same leaves a second.

use ratatui::layout::Rect;

use crate::experiment::Inspection;
use crate::game::synthetic::Shape;
use crate::output::number;
use crate::state::Session;
use crate::state::overview::Overview;
use crate::state::sight::{self, FRAMES};
use crate::tui::look::{self, FAINT, GOOD, PLAIN};
use crate::tui::widgets::{Screen, bottom, clipped, left, top};

const NARROWEST_LANE: u16 = 20;
const MARGIN: u16 = 5;

pub(super) fn draw(
    session: &Session,
    overview: &Overview,
    screen: &mut Screen,
    area: Rect,
    shape: Shape,
    lanes: &[(String, Option<Inspection>)],
) {
    let Shape { branching, depth, .. } = shape;
    let total = u64::from(branching).pow(depth);
    let cut_down =
        if session.lab.entry().cell.setup.depth == Some(depth) { "" } else { " (cut down to fit)" };
    let title = format!(
        "Tree {}: branching {branching}, depth {depth}{cut_down}, {} leaves",
        session.watch.trial,
        number::thousands(total)
    );
    let (inner, legend) = bottom(screen.section(area, &title), 1);
    screen.put(
        legend,
        (0, 0),
        "█ all visited   ▓ most   ▒ some   ░ few   · pruned, or not reached yet",
        FAINT,
    );

    let longest =
        lanes.iter().filter_map(|(_, seen)| Some(seen.as_ref()?.leaves)).max().unwrap_or(0);
    // The clock speeds up, so that the short searches can be seen and the long one still ends.
    let clock = (u128::from(longest) * u128::from(session.watch.frame).pow(3))
        .div_ceil(u128::from(FRAMES).pow(3)) as u64;
    let (margin, mut rest) = left(inner, MARGIN);
    let bands = top(margin, 2).1;
    let band = (usize::from(bands.height) / depth as usize).max(1);
    for ply in 1..=depth as usize {
        screen.put(bands, (0, (ply - 1) * band), &format!("ply{ply:>2}"), FAINT);
    }

    let entries = sight::lanes(session.lab.plan(), session.lab.selected);
    let room = usize::from((rest.width + 2) / (NARROWEST_LANE + 2)).clamp(1, lanes.len());
    let chosen = entries.iter().position(|&entry| entry == session.lab.selected).unwrap_or(0);
    let first = (chosen + 1).saturating_sub(room);
    let width = ((rest.width + 2) / room as u16).saturating_sub(2);
    screen.put(
        margin,
        (0, 0),
        &format!(
            "{} {}",
            if first > 0 { '◀' } else { ' ' },
            if first + room < lanes.len() { '▶' } else { ' ' }
        ),
        PLAIN,
    );
    for ((name, seen), &entry) in lanes.iter().zip(&entries).skip(first).take(room) {
        let (lane, others) = left(rest, width);
        rest = others;
        let style = look::series(overview.colour_of(entry));
        screen.put(lane, (0, 0), &clipped(name, width.into()), style.bold());
        let Some(seen) = seen else { continue };
        let (count, done) =
            (number::counted(seen.leaves.min(clock), "leaf", "leaves"), clock >= seen.leaves);
        screen.put(
            lane,
            (0, 1),
            &if done { format!("{count} ✓ done") } else { count },
            if done { GOOD } else { PLAIN },
        );
        for ply in 1..=depth {
            let mut visited = vec![false; (branching as usize).pow(ply)];
            let reached = seen
                .visits
                .iter()
                .take_while(|visit| u64::from(visit.time) < clock)
                .filter(|visit| visit.ply == ply);
            for visit in reached {
                visited[visit.place as usize] = true;
            }
            let strip = top(
                top(lane, 2 + (ply as u16 - 1) * band as u16).1,
                (band - usize::from(band > 2)) as u16,
            )
            .0;
            draw_band(screen, strip, &visited, style);
        }
    }
}

/// One ply. Its nodes run down each column and then across, so a subtree stays under its root.
fn draw_band(screen: &mut Screen, area: Rect, visited: &[bool], style: ratatui::style::Style) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let rows = if visited.len() >= width * height { height } else { 1 };
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let edge = |cell: usize| cell * visited.len() / (width * rows);
        let cell = x * rows + y % rows;
        let nodes = &visited[edge(cell)..edge(cell + 1).max(edge(cell) + 1)];
        let (shade, style) = match nodes.iter().filter(|&&seen| seen).count() {
            0 => ("·", FAINT),
            seen if seen == nodes.len() => ("█", style),
            seen if 2 * seen > nodes.len() => ("▓", style),
            seen if 6 * seen > nodes.len() => ("▒", style),
            _ => ("░", style),
        };
        screen.put(area, (x, y), shade, style);
    }
}
