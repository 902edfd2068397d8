//! Shares a saving out among the terms of an ordering.
//!
//! A term's Shapley value is what adding it saves, on average over every order in which the terms
//! could be added. Savings multiply, so they are taken on the logarithm of each trial's count.

use crate::stats::Moments;

/// The cells that run every subset of some terms, and are otherwise alike.
#[derive(Debug, Clone)]
pub(crate) struct Subsets {
    pub terms: Vec<String>,
    /// The entry of each subset. Bit `i` of its place says whether it has term `i`.
    pub entries: Vec<usize>,
}

impl Subsets {
    /// The entry that has every term.
    pub(crate) fn whole(&self) -> usize {
        self.entries[self.entries.len() - 1]
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Share {
    pub term: String,
    /// The terms' factors multiply to the paired ratio of all of them against none.
    pub factor: f64,
    pub factor_interval: Option<(f64, f64)>,
    /// The terms' shares sum to 1. There are none unless the terms together clearly save something.
    pub share: Option<f64>,
    pub share_interval: Option<(f64, f64)>,
}

/// Each term's Shapley value, given the `cost` of each subset.
fn values(costs: &[f64], terms: usize) -> Vec<f64> {
    let factorial = |count: usize| (1..=count).product::<usize>() as f64;
    // The share of the orders in which a term comes just after one given set of so many others.
    let weights: Vec<f64> = (0..terms)
        .map(|others| factorial(others) * factorial(terms - 1 - others) / factorial(terms))
        .collect();
    let mut values = vec![0.0; terms];
    for (subset, cost) in costs.iter().enumerate() {
        for term in (0..terms).filter(|term| subset & (1 << term) == 0) {
            let saving = cost - costs[subset | 1 << term];
            values[term] += weights[subset.count_ones() as usize] * saving;
        }
    }
    values
}

/// Each call of `trials` gives, for each trial in turn, the count of every subset.
pub(super) fn shares<I>(terms: &[String], trials: impl Fn() -> I) -> Vec<Share>
where
    I: Iterator<Item = Vec<u64>>,
{
    let savings_by_trial = || {
        trials().map(|counts| {
            let costs: Vec<f64> = counts.iter().map(|&count| libm::log(count as f64)).collect();
            values(&costs, terms.len())
        })
    };
    let mut whole = Moments::default();
    let mut parts = vec![Moments::default(); terms.len()];
    for savings in savings_by_trial() {
        whole.push(savings.iter().sum());
        for (part, saving) in parts.iter_mut().zip(savings) {
            part.push(saving);
        }
    }
    let total = whole.mean().unwrap_or(0.0);
    let saves_clearly = whole.interval().map_or(total, |(low, _)| low) > 0.0;
    let shares: Vec<f64> = parts.iter().map(|part| part.mean().unwrap_or(0.0) / total).collect();

    // A share is a ratio of two means. The delta method gives each trial a number whose mean is the
    // share and whose spread is that of the ratio, so that Student's interval applies.
    let mut pulled = vec![Moments::default(); terms.len()];
    for savings in savings_by_trial() {
        let own_total: f64 = savings.iter().sum();
        for (term, &share) in shares.iter().enumerate() {
            pulled[term].push(share + (savings[term] - share * own_total) / total);
        }
    }
    let factor = |saving: f64| libm::exp(-saving);
    let share_of = |term: usize| Share {
        term: terms[term].clone(),
        factor: factor(parts[term].mean().unwrap_or(0.0)),
        factor_interval: parts[term].interval().map(|(low, high)| (factor(high), factor(low))),
        share: saves_clearly.then_some(shares[term]),
        share_interval: pulled[term].interval().filter(|_| saves_clearly),
    };
    (0..terms.len()).map(share_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glove_game_has_its_textbook_values() {
        // A pair needs the one left glove, which is term 2, and either right glove.
        let costs = [0.0, 0.0, 0.0, 0.0, 0.0, -1.0, -1.0, -1.0];
        for (value, known) in values(&costs, 3).into_iter().zip([1.0 / 6.0, 1.0 / 6.0, 2.0 / 3.0]) {
            assert!((value - known).abs() < 1e-12);
        }
    }
}
