//! Where the selected cell's cutoffs came from, and how it compares with its baseline.

use ratatui::layout::Rect;

use crate::counts::Counts;
use crate::experiment::{Figure, Row, Share};
use crate::output::number;
use crate::report::shares;
use crate::report::words::{bare_text, interval_text};
use crate::state::Session;
use crate::tui::look::{self, ACCENT};
use crate::tui::widgets::{Bar, Screen, bottom, clipped, left, top};

/// Each count as its share of them all.
fn shares(counts: impl IntoIterator<Item = (String, u64)>) -> Vec<Bar> {
    let counts: Vec<(String, u64)> = counts.into_iter().collect();
    let total = counts.iter().map(|(_, count)| count).sum::<u64>().max(1) as f64;
    counts
        .into_iter()
        .map(|(label, count)| (label, count as f64 / total, number::percent(count as f64 / total)))
        .collect()
}

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let (title, area) = top(area, 1);
    screen.put(title, (0, 0), &clipped(&session.lab.selected_name(), title.width.into()), ACCENT);
    let row = match session.lab.searched_row() {
        Ok(row) => row,
        Err(reason) => return screen.text(area, [reason]),
    };
    let Some(counts) = row.counters() else { return draw_without_cutoffs(screen, area, &row) };
    let area = draw_shares(session, screen, area);
    let (area, pairing) = bottom(area, 3);
    let (upper, lower) = top(
        area,
        (area.height / 2).max(Counts::PLACES as u16 + 1).min(area.height.saturating_sub(4)),
    );
    let ([by_move, by_ply], [types, terms]) = [upper, lower]
        .map(|half| <[Rect; 2]>::from(left(half, half.width.saturating_sub(2) / 2)))
        .into();
    let places =
        counts.cutoffs_by_index.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
    let place = |index: usize| {
        format!("move {}{}", index + 1, if index + 1 == Counts::PLACES { "+" } else { "" })
    };
    let plies = counts.types_by_ply.iter().enumerate().map(|(ply, types)| (ply, types[1]));
    // Plies are grouped where there are more of them than lines.
    let group = counts
        .types_by_ply
        .len()
        .div_ceil(usize::from(by_ply.height).saturating_sub(1).max(1))
        .max(1);
    let plies: Vec<_> = plies.collect();
    let grouped = plies.chunks(group).map(|run| {
        let label = if run.len() == 1 {
            format!("ply {}", run[0].0)
        } else {
            format!("ply {}-{}", run[0].0, run[run.len() - 1].0)
        };
        (label, run.iter().map(|(_, cutoffs)| cutoffs).sum())
    });
    let kinds = ["PV: exact", "Cut: failed high", "All: failed low"].map(String::from);
    let panels = [
        (
            by_move,
            "Cutoffs by the move that cut",
            shares((0..places).map(|index| (place(index), counts.cutoffs_by_index[index]))),
        ),
        (by_ply, "Cutoffs by ply", shares(grouped.filter(|_| places > 0))),
        (types, "Inner nodes by type", shares(kinds.into_iter().zip(counts.node_types()))),
        (terms, "Cutoffs by the term that placed it", shares(row.cutoffs_by_term())),
    ];
    for (index, (panel, title, bars)) in panels.into_iter().enumerate() {
        let inner = screen.section(panel, title);
        screen.text(inner, bars.is_empty().then_some("This search made no cutoffs."));
        // Every panel's bars are equally thick.
        let pitch = (upper.height.saturating_sub(1) / Counts::PLACES as u16).max(1);
        let (snug, _) = top(inner, pitch.saturating_mul(bars.len() as u16));
        screen.bars(snug, &bars, look::series(index));
    }
    let inner = screen.section(pairing, "Against the baseline, trial by trial");
    screen.text(inner, [against_baseline(&row)]);
}

/// Draws the Shapley shares of the subsets that the selected cell is among, and returns the room left.
fn draw_shares(session: &Session, screen: &mut Screen, area: Rect) -> Rect {
    let lab = &session.lab;
    let subsets = lab.plan().subsets.iter().find(|subsets| subsets.entries.contains(&lab.selected));
    let whole = lab.results.row(subsets.map_or(lab.selected, |subsets| subsets.whole()));
    let Some(whole) = whole.filter(|whole| !whole.shares.is_empty()) else { return area };
    let (panel, rest) = top(area, whole.shares.len() as u16 + 1);
    let bar = |share: &Share| {
        (share.term.clone(), share.share.unwrap_or(0.0).clamp(0.0, 1.0), shares::in_words(share))
    };
    let inner = screen.section(panel, "Each term's Shapley share of the saving");
    screen.bars(inner, &whole.shares.iter().map(bar).collect::<Vec<_>>(), look::series(1));
    rest
}

fn against_baseline(row: &Row) -> String {
    let unit = row.plan.unit();
    // A summary from version 0.1.0 has no ratio of work.
    let unit = if row.value(unit.ratio()).is_some() { unit } else { row.cell.profile.unit };
    if row.value(unit.ratio()).is_none() {
        return match (row.baseline_name(), row.cell.is_minimax()) {
            (Some(_), _) => "The baseline has no counts to compare with.",
            (None, true) => "Minimax prunes nothing, so it is not paired.",
            (None, false) => {
                "This is the baseline. Choose another cell to see its ratio to this one."
            }
        }
        .into();
    }
    let interval =
        interval_text(row, unit.ratio()).map(|text| format!(" (95%: {text})")).unwrap_or_default();
    let worst = row.pairing(unit.ratio()).map_or(&[][..], |pairing| &pairing.worst);
    let worst: Vec<String> = worst
        .iter()
        .map(|(trial, ratio)| format!("{} in trial {trial}", number::ratio(*ratio)))
        .collect();
    let worst =
        if worst.is_empty() { String::new() } else { format!(" Worst: {}.", worst.join(", ")) };
    let what = unit.plural();
    let baseline = crate::input::printable(&row.baseline_name().unwrap_or_default());
    format!("{} times the {what} of {baseline}{interval}.{worst}", bare_text(row, unit.ratio()))
}

fn draw_without_cutoffs(screen: &mut Screen, area: Rect, row: &Row) {
    if row.cell.mcts().is_none() {
        return screen.text(area, ["The solver counts only nodes.".into(), against_baseline(row)]);
    }
    let rates = [
        ("Root moves open", Figure::RootShare),
        ("Best move open", Figure::BestOpenRate),
        ("Best move chosen", Figure::BestChosenRate),
    ];
    let bars = rates.map(|(label, figure)| {
        (label.to_owned(), row.value(figure).unwrap_or(0.0), bare_text(row, figure))
    });
    let (inner, rest) = top(screen.section(area, "A move must be open before it can be chosen"), 4);
    screen.bars(inner, &bars, look::series(1));
    let regret = format!(
        "{} {}",
        bare_text(row, Figure::RegretMean),
        interval_text(row, Figure::RegretMean).unwrap_or_default()
    );
    screen.text(rest, [format!("Mean regret: {regret}. That is the true reward, from 0 to 1, that the chosen move gives up against the best.")]);
}
