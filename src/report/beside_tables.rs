//! An experiment and the pinned one in one table.

use super::beside::interval_text;
use super::{data, tidy, words};
use crate::experiment::presentation::Detail;
use crate::experiment::{Comparison, Figure, Results};
use crate::output::table::{Column, Table};
use crate::output::{Datum, number};

/// The column that tells the two experiments apart, and its two values.
pub(super) const RUN: &str = "run";
pub(super) const CURRENT: &str = "current";
pub(super) const PINNED: &str = "pinned";
pub(super) const PINNED_CELL: &str = "pinned_cell";

/// The columns of a ratio to the pinned cell, and of the two ends of its interval.
pub(super) fn ratio_columns(figure: Figure) -> [String; 3] {
    ["", "_ci_low", "_ci_high"].map(|ending| format!("pinned_{}{ending}", figure.name()))
}

/// Each changed cell and its counterpart in one unit, which the two reports need not share.
pub(crate) fn side_by_side(current: &Results, comparison: &Comparison, measure: Figure) -> Table {
    let figure = comparison.unit(current).ratio();
    let line = |index: usize| {
        let own = current.row(index)?;
        let other = comparison.pinned.row(comparison.other(&current.plan, index)?)?;
        let ratio = comparison.ratio(index, figure);
        Some(vec![
            own.plan.full_name(own.entry).into(),
            words::leading_text(&own, measure).into(),
            other.plan.full_name(other.entry).into(),
            words::leading_text(&other, measure).into(),
            ratio.map(|ratio| number::ratio(ratio.value)).into(),
            ratio.and_then(interval_text).into(),
        ])
    };
    let columns = vec![
        Column::left("Search"),
        Column::right("Current"),
        Column::left("Pinned cell"),
        Column::attached("Pinned"),
        Column::right("Paired ratio"),
        Column::attached("95%"),
    ];
    let rows = (0..current.plan.entries.len()).filter_map(line).collect();
    Table { columns, rows }.without_empty_columns()
}

/// The current rows and then the pinned ones, with every column that either has.
pub(crate) fn table(current: &Results, comparison: &Comparison) -> Table {
    let mut table = data::summary(current, false);
    let finished = || (0..current.plan.entries.len()).filter(|&index| current.row(index).is_some());
    let mut add = |name: &str, value: &dyn Fn(usize) -> Datum| {
        table.add_column(Column::named(name), finished().map(value));
    };
    add(RUN, &|_| CURRENT.into());
    let plan = &comparison.pinned.plan;
    add(PINNED_CELL, &|index| {
        comparison.counterpart(index).map(|place| plan.full_name(&plan.entries[place])).into()
    });
    for figure in [Figure::Ratio, Figure::WorkRatio] {
        let [value, low, high] = ratio_columns(figure);
        let interval = |index| comparison.ratio(index, figure)?.interval;
        add(&value, &|index| comparison.ratio(index, figure).map(|ratio| ratio.value).into());
        add(&low, &|index| interval(index).map(|(low, _)| low).into());
        add(&high, &|index| interval(index).map(|(_, high)| high).into());
    }
    let mut earlier = data::summary(&comparison.pinned, false);
    earlier.add_column(Column::named(RUN), std::iter::repeat(PINNED.into()));
    table.append(&earlier);
    table
}

/// The `--detail` of both experiments as one table for programs.
pub(crate) fn tidy_table(current: &Results, comparison: &Comparison, detail: Detail) -> Table {
    let marked = |results: &Results, run: &str| {
        let mut table = tidy::for_programs(results, detail);
        table.add_column(Column::named(RUN), std::iter::repeat(run.into()));
        table
    };
    let mut both = marked(current, CURRENT);
    both.append(&marked(&comparison.pinned, PINNED));
    both
}
