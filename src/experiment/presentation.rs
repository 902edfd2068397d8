//! The settings that choose how results are shown. They change no search, and no summary's rows.

use super::figure::Figure;
use super::setting::{Key, SHOW, named, settings};
use super::sweep::Sweep;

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

/// What can run down a table, across it, or through its pages.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Dimension {
    /// All that tells the cells apart and has no dimension of its own. Among shares, it is the term.
    Search,
    /// Several figures of each cell. They can only run across.
    Figures,
    Sweep(Sweep),
}

impl Dimension {
    /// Its value of `--rows` or `--columns`.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Search => "search".into(),
            Self::Figures => "figures".into(),
            Self::Sweep(sweep) => sweep.name(),
        }
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self, Self::Sweep(sweep) if sweep.is_numeric())
    }
}

/// What was chosen. Where nothing was, the view model has a default that suits the cells.
#[derive(Debug, Clone, Default)]
pub(crate) struct Presentation {
    pub rows: Option<Dimension>,
    pub columns: Option<Dimension>,
    pub chart: Option<ChartKind>,
    pub detail: Option<Detail>,
    /// The first figure of `show`, which may be one of the shares.
    pub leading: Option<Figure>,
}
