//! How a plan's results are to be shown.

pub(super) mod settings;

use super::figure::Figure;
use super::sweep::Sweep;
pub(crate) use settings::{CHART, COLUMNS, ChartKind, DETAIL, Detail, PRESENTING, ROWS};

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
