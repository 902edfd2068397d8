//! The share of its marks that a list of pruned leaves earns.

use std::collections::BTreeSet;

use crate::lesson::Trace;

/// How a list differs from the leaves that are pruned. Each field is a count of leaves.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slips {
    pub pruned: usize,
    pub examined: usize,
    pub missing: usize,
    pub extra: usize,
}

impl Slips {
    pub(crate) fn of(trace: &Trace, listed: &BTreeSet<usize>) -> Self {
        let pruned = trace.pruned_leaves();
        let found = pruned.iter().filter(|leaf| listed.contains(leaf)).count();
        Self {
            pruned: pruned.len(),
            examined: trace.tree.leaf_count() - pruned.len(),
            missing: pruned.len() - found,
            extra: listed.len() - found,
        }
    }

    pub(crate) fn count(self) -> usize {
        self.missing + self.extra
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    /// Each leaf that is missing or extra halves the mark, so a list that ignores the tree earns little.
    Halving,
    /// The share of the pruned leaves that are listed, less `penalty` times the share of the
    /// examined ones that are.
    Shares { penalty: f64 },
}

impl Rule {
    pub(crate) const PLAIN_SHARES: Self = Self::Shares { penalty: 1.0 };

    /// From 0 to 1.
    pub(crate) fn share(self, slips: Slips) -> f64 {
        let of = |some: usize, all: usize| some as f64 / all.max(1) as f64;
        let (missing, extra) = (of(slips.missing, slips.pruned), of(slips.extra, slips.examined));
        match self {
            // Without this, naming no leaf or every leaf would earn something on a small tree.
            Self::Halving if slips.missing > 1 && missing == 1.0 || extra == 1.0 => 0.0,
            Self::Halving => libm::exp2(-(slips.count() as f64)),
            Self::Shares { penalty } => (1.0 - missing - penalty * extra).max(0.0),
        }
    }
}
