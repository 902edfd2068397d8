//! The figures of one cell as a saved summary holds them, without the trials behind them.

use std::collections::HashMap;

#[cfg(feature = "front")]
use super::cell::Cell;
use super::cell::Identity;
use super::figure::Figure;
use super::pairing::Ratios;
use super::shapley::Share;
#[cfg(feature = "front")]
use super::trial::Limit;
#[cfg(feature = "front")]
use crate::counts::{Counts, NodeType, slot};
use crate::output::Datum;
use crate::stats::Doubt;

#[cfg(feature = "front")]
const MOST_PLIES: usize = 1000;

#[derive(Debug, Clone)]
pub(crate) struct Stored {
    figures: HashMap<Figure, Datum>,
    pub(super) shares: Vec<Share>,
    /// The pinned cell that it was saved beside, and its ratios to that cell.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub pinned: Option<(Identity, Ratios)>,
}

impl Stored {
    pub(crate) fn figure(&self, figure: Figure) -> Datum {
        self.figures.get(&figure).cloned().unwrap_or_default()
    }

    pub(crate) fn number(&self, figure: Figure) -> Option<f64> {
        self.figures.get(&figure)?.number()
    }

    pub(super) fn interval(&self, figure: Figure) -> Option<(f64, f64)> {
        use Figure::*;
        let (low, high) = match figure {
            LeavesMean => (LeavesCiLow, LeavesCiHigh),
            NodesMean => (NodesCiLow, NodesCiHigh),
            WorkMean => (WorkCiLow, WorkCiHigh),
            Ratio => (RatioCiLow, RatioCiHigh),
            WorkRatio => (WorkRatioCiLow, WorkRatioCiHigh),
            RegretMean => (RegretCiLow, RegretCiHigh),
            BestOpenRate => (BestOpenCiLow, BestOpenCiHigh),
            BestChosenRate => (BestChosenCiLow, BestChosenCiHigh),
            _ => return None,
        };
        Some((self.number(low)?.max(0.0), self.number(high)?))
    }

    pub(super) fn doubt(&self) -> Option<Doubt> {
        let word = self.figure(Figure::IntervalDoubt).to_string();
        [Doubt::TooFew, Doubt::TooSkewed].into_iter().find(|doubt| doubt.word() == word)
    }
}

#[cfg(feature = "front")]
impl Stored {
    pub(crate) fn new(figures: HashMap<Figure, Datum>) -> Self {
        use Figure::*;
        let mut stored = Self { figures, shares: Vec::new(), pinned: None };
        stored.shares = stored.read_shares();
        // Version 0.1.0 saved the parts of the work, and not their sum.
        if !stored.figures.contains_key(&WorkMean) {
            let aside: f64 = [OrderingNodesMean, QuiescenceNodesMean]
                .iter()
                .filter_map(|&part| stored.number(part))
                .sum();
            stored
                .figures
                .insert(WorkMean, stored.number(NodesMean).map(|nodes| nodes + aside).into());
        }
        stored
    }

    pub(super) fn ratios_to(&self, other: &Cell) -> Option<Ratios> {
        let (saved_beside, ratios) = self.pinned.as_ref()?;
        (*saved_beside == other.identity()).then_some(*ratios)
    }

    pub(super) fn stopped_by(&self) -> Limit {
        let word = self.figure(Figure::StoppedBy).to_string();
        let named = [Limit::Table, Limit::Rate].into_iter().find(|limit| limit.setting() == word);
        named.unwrap_or(Limit::Budget)
    }

    /// The numbers of a list such as `3 1 0` or `hash=3 killer=1`, with their names if they have any.
    fn list(&self, figure: Figure) -> Vec<(String, f64)> {
        let item = |word: &str| {
            let (name, number) = word.rsplit_once('=').unwrap_or(("", word));
            Some((name.into(), number.parse().ok()?))
        };
        self.figure(figure)
            .to_string()
            .split_whitespace()
            .map(item)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    fn read_shares(&self) -> Vec<Share> {
        let at = |figure, place: usize| Some(self.list(figure).get(place)?.1);
        let share = |(place, (term, factor))| Share {
            term,
            factor,
            factor_interval: None,
            share: at(Figure::ShapleyShares, place),
            share_interval: at(Figure::ShapleyCiLow, place).zip(at(Figure::ShapleyCiHigh, place)),
        };
        self.list(Figure::ShapleyRatios).into_iter().enumerate().map(share).collect()
    }

    /// The counters that explain the cutoffs, summed over so many `trials`.
    pub(super) fn totals(&self, trials: u64) -> Counts {
        // Sums of these must not overflow, whatever a file says.
        let whole = |count: f64| count.round().min(1e15) as u64;
        let total = |mean| whole(self.number(mean).unwrap_or(0.0) * trials as f64);
        let counts =
            |list| self.list(list).into_iter().take(MOST_PLIES).map(|(_, count)| whole(count));
        let mut totals = Counts {
            leaves: total(Figure::LeavesMean),
            nodes: total(Figure::NodesMean),
            ordering_nodes: total(Figure::OrderingNodesMean),
            quiescence_nodes: total(Figure::QuiescenceNodesMean),
            types_by_ply: counts(Figure::CutoffsByPly).map(|cutoffs| [0, cutoffs, 0]).collect(),
            cutoffs_by_term: counts(Figure::CutoffsByTerm).collect(),
            ..Counts::default()
        };
        for (place, cutoffs) in
            totals.cutoffs_by_index.iter_mut().zip(counts(Figure::CutoffsByIndex))
        {
            *place = cutoffs;
        }
        // The file does not say at which plies the other nodes lay, and only their sums are shown.
        let root = slot(&mut totals.types_by_ply, 0);
        root[NodeType::Pv as usize] = total(Figure::PvNodesMean);
        root[NodeType::All as usize] = total(Figure::AllNodesMean);
        totals
    }
}
