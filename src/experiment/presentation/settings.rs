//! The settings that choose how results are shown. They change no search, and no summary's rows.

use crate::experiment::setting::{Key, SHOW, named, settings};

settings! {
    ROWS("rows", Run, Text):
        "What runs down the table: a setting such as depth, or search. Other swept settings make pages";
    COLUMNS("columns", Run, Text): "What runs across the table: a setting, search, or figures";
    CHART("chart", Run, Choice(ChartKind)): "The kind of picture: lines, bars or heat";
    DETAIL("detail", Run, Choice(Detail)):
        "A tidy table of shares or of cutoffs, in place of the summary";
}

/// Results that are already there can take other values of these.
pub(crate) static PRESENTING: [&Key; 5] =
    [&ROWS.key, &COLUMNS.key, &SHOW.key, &CHART.key, &DETAIL.key];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChartKind {
    Lines,
    Bars,
    Heat,
}
named!(ChartKind { Lines: "lines", Bars: "bars", Heat: "heat" });

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Shares,
    Cutoffs,
}
named!(Detail { Shares: "shares", Cutoffs: "cutoffs" });
