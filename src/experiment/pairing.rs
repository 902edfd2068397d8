//! Paired ratios.

use crate::stats::Moments;

/// A cell against its baseline, tree by tree.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pairing {
    logs: Moments,
    /// The trials with the highest ratios, highest first.
    pub worst: Vec<(u64, f64)>,
}

impl Pairing {
    const WORST_KEPT: usize = 3;

    pub(super) fn new(pairs: impl Iterator<Item = (u64, u64)>) -> Self {
        let mut pairing = Self::default();
        for (trial, (own, baseline)) in (0..).zip(pairs) {
            let ratio = own as f64 / baseline as f64;
            pairing.logs.push(libm::log(ratio));
            let rank = pairing.worst.partition_point(|&(_, worse)| worse >= ratio);
            if rank < Self::WORST_KEPT {
                pairing.worst.insert(rank, (trial, ratio));
                pairing.worst.truncate(Self::WORST_KEPT);
            }
        }
        pairing
    }

    /// The geometric mean of the ratios.
    pub(crate) fn ratio(&self) -> Option<f64> {
        self.logs.mean().map(libm::exp)
    }

    pub(crate) fn interval(&self) -> Option<(f64, f64)> {
        self.logs.interval().map(|(low, high)| (libm::exp(low), libm::exp(high)))
    }
}

/// The two ways in which a cell is paired.
#[derive(Debug, Clone)]
pub(crate) struct Pairings {
    /// In the game's own unit.
    pub usual: Pairing,
    pub work: Pairing,
}

impl Pairings {
    #[cfg(feature = "front")]
    pub(super) fn ratios(&self) -> Ratios {
        let of = |pairing: &Pairing| {
            Some(Ratio { value: pairing.ratio()?, interval: pairing.interval() })
        };
        Ratios { usual: of(&self.usual), work: of(&self.work) }
    }
}

/// A paired ratio, without the trials behind it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ratio {
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Ratios {
    pub usual: Option<Ratio>,
    pub work: Option<Ratio>,
}
