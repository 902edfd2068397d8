//! The figure at one spot, in words for a table and as a number for a picture.

use super::pivot::Spot;
use crate::experiment::{Figure, Results, Row, Share, Source};
use crate::output::number;
use crate::report::chart::Measured;
use crate::report::{shares, words};

/// Stands for a figure that is still being searched.
pub(crate) const PENDING: &str = "…";

pub(super) fn text(results: &Results, spot: Spot, figure: Figure, leading: Figure) -> String {
    let Some(row) = results.row(spot.entry) else { return PENDING.into() };
    if figure.is_of_shares() {
        return match share(&row, spot) {
            None if results.unfinished() > 0 => PENDING.into(),
            None => "no shares".into(),
            Some(share) if figure == Figure::ShapleyRatios => number::ratio(share.factor),
            Some(share) => share.share.map_or("no clear saving".into(), shares::percent),
        };
    }
    if figure == leading && is_against_the_baseline(figure) && row.entry.baseline.is_none() {
        return if results.is_a_baseline(spot.entry) { "baseline" } else { "" }.into();
    }
    words::figure_text(&row, figure, leading)
}

pub(super) fn interval_text(results: &Results, spot: Spot, figure: Figure) -> Option<String> {
    let row = results.row(spot.entry)?;
    match figure {
        Figure::ShapleyShares => {
            let (low, high) = share(&row, spot)?.share_interval?;
            Some(format!("±{}", shares::percent((high - low) / 2.0)))
        }
        Figure::ShapleyRatios => share(&row, spot)?.factor_interval.map(number::ratio_range),
        _ => words::interval_text(&row, figure),
    }
}

pub(super) fn measured(results: &Results, spot: Spot, figure: Figure) -> Option<Measured> {
    let row = results.row(spot.entry)?;
    if figure.is_of_shares() {
        let share = share(&row, spot)?;
        let (value, interval) = match figure {
            Figure::ShapleyRatios => (share.factor, share.factor_interval),
            _ => (share.share?, share.share_interval),
        };
        return Some(Measured { value, interval, formula: false });
    }
    if figure.is_a_paired_ratio()
        && row.entry.baseline.is_none()
        && results.is_a_baseline(spot.entry)
    {
        return Some(Measured::exactly(1.0));
    }
    let figure = words::stand_in(&row, figure);
    let is_sound = row.doubt_of(figure).is_none();
    Some(Measured {
        value: row.value(figure)?,
        interval: row.interval(figure).filter(|(low, high)| low < high && is_sound),
        formula: row.source() == Source::Formula,
    })
}

pub(super) fn is_against_the_baseline(figure: Figure) -> bool {
    figure.is_a_paired_ratio() || figure == Figure::PliesGained
}

fn share<'a>(row: &Row<'a>, spot: Spot) -> Option<&'a Share> {
    row.shares.get(spot.term)
}
