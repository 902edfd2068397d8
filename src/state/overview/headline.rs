//! The one sentence for someone who reads nothing else.

use super::model::Overview;
use super::pivot::with_its_name;
use crate::experiment::presentation::Dimension;
use crate::experiment::{Entry, Plan, Row, Share, Sweep};
use crate::input::all_of;
use crate::order::Term;
use crate::output::number;
use crate::report::{shares, words};

impl Overview<'_> {
    /// There is none until every cell is there, since a later one could overturn it.
    pub(crate) fn headline(&self) -> Option<String> {
        if self.results.unfinished() > 0 {
            None
        } else if self.figure.is_of_shares() {
            self.largest_share()
        } else if self.figure.unit().is_some() || self.figure.is_a_paired_ratio() {
            self.telling_ratio()
        } else {
            None
        }
    }

    fn largest_share(&self) -> Option<String> {
        let rows = self.results.sharing().into_iter().filter_map(|entry| self.results.row(entry));
        let rows: Vec<Row> = rows.filter(|row| row.shares.len() > 1).collect();
        if let [row] = &rows[..] {
            let whole: f64 = row.shares.iter().map(|share| share.factor).product();
            let together = format!(
                "Together the terms need {} times the {} of no terms",
                number::ratio(whole),
                self.plan().unit().plural()
            );
            return Some(match clear_leader(row.shares) {
                Some(Share { term, .. }) => {
                    format!("{together}, and {term} has the largest share of that saving.")
                }
                None if row.shares.iter().all(|share| share.share.is_none()) => {
                    format!("{together}, which is no clear saving.")
                }
                None => format!("{together}, and no term clearly has the largest share."),
            });
        }
        // Each leading term, with its shares where it leads.
        let mut leaders: Vec<(&str, Vec<f64>)> = Vec::new();
        for leader in rows.iter().filter_map(|row| clear_leader(row.shares)) {
            match leaders.iter_mut().find(|(term, _)| *term == leader.term) {
                Some((_, shares)) => shares.extend(leader.share),
                None => leaders.push((&leader.term, leader.share.into_iter().collect())),
            }
        }
        leaders.sort_by_key(|(_, shares)| std::cmp::Reverse(shares.len()));
        let cases = rows.len();
        let clause = |(term, shares): &(&str, Vec<f64>)| {
            format!("{term}'s in {} of {cases} cases ({})", shares.len(), span(shares))
        };
        let clauses: Vec<String> = leaders.iter().map(clause).collect();
        let open = cases - leaders.iter().map(|(_, shares)| shares.len()).sum::<usize>();
        let said = all_of(clauses.iter().map(String::as_str));
        match open {
            _ if cases == 0 => None,
            _ if leaders.is_empty() => Some(format!(
                "In none of the {cases} cases does a term clearly have the largest share."
            )),
            0 => Some(format!("The largest share is {said}.")),
            _ => Some(format!(
                "The largest share is {said}; in the other {open}, no term is clearly ahead."
            )),
        }
    }

    /// The most telling ratio of a heuristic, in the last case that has any.
    fn telling_ratio(&self) -> Option<String> {
        let plan = self.plan();
        // A ratio alone would mislead where searches may be wrong, or count in different ways.
        if plan.has_reductions() || plan.counts_leaves_differently() {
            return None;
        }
        // Nor may it pass over a better result that came from another algorithm.
        if plan.pairs().any(changes_the_algorithm) {
            return None;
        }
        let (ratio, cases) = (plan.unit().ratio(), plan.cases());
        let heuristics =
            (0..cases.len()).filter(|&index| is_a_heuristic(plan, &plan.entries[index]));
        let rated = heuristics.filter_map(|index| {
            let row = self.results.row(index)?;
            Some((cases[index], row.value(ratio)?, row))
        });
        let mut rated: Vec<(usize, f64, Row)> = rated.collect();
        let last_case = rated.last()?.0;
        rated.retain(|(case, ..)| *case == last_case);
        rated.sort_by(|a, b| a.1.total_cmp(&b.1));
        let is_clear =
            |row: Row| row.interval(ratio).is_some_and(|(low, high)| high < 1.0 || low > 1.0);
        // Where nothing beats the baseline, as in an ablation, the news is what loses the most.
        let (lowest, highest) = (*rated.first()?, *rated.last()?);
        let saves_clearly = lowest.1 < 1.0 && is_clear(lowest.2);
        let costs_clearly = highest.1 > 1.0 && is_clear(highest.2);
        let (end, (_, value, row)) =
            if costs_clearly && !saves_clearly { ("Highest", highest) } else { ("Lowest", lowest) };

        let swept = plan.swept();
        let setting = |sweep: &Sweep| {
            Some(with_its_name(&Dimension::Sweep(sweep.clone()), &row.entry.value_of(sweep)?))
        };
        let case: Vec<String> = swept.iter().filter_map(setting).collect();
        let case = if case.is_empty() { String::new() } else { format!(" at {}", case.join(", ")) };
        let name = row.entry.name_without(plan.sweep.as_ref(), &swept);
        let (unit, baseline) = (plan.unit().plural(), words::baseline_words(plan)?);
        let claim =
            format!("{name} needs {} times the {unit} of {baseline}{case}", number::ratio(value));
        // One position is no sample: its counts are exact, and say nothing of other positions.
        let doubt = match (is_clear(row), row.cell.positions().is_some() && row.cell.trials == 1) {
            (true, _) => "",
            (false, true) => " on this one position",
            (false, false) => ", which is no clear difference",
        };
        Some(match rated.len() {
            1 => format!("{claim}{doubt}."),
            heuristics => format!("{end} of {heuristics} heuristic orders: {claim}{doubt}."),
        })
    }
}

fn changes_the_algorithm((entry, baseline): (&Entry, &Entry)) -> bool {
    entry.cell.setup.algorithm() != baseline.cell.setup.algorithm()
}

/// An ordering that an engine could have, set beside another ordering.
fn is_a_heuristic(plan: &Plan, entry: &Entry) -> bool {
    let (Some(baseline), setup) = (entry.baseline, &entry.cell.setup) else { return false };
    let other = &plan.entries[baseline].cell.setup;
    let is_no_order = setup.ordering.is(&Term::Natural) || setup.ordering.is(&Term::Random);
    setup.ordering != other.ordering
        && !is_no_order
        && !setup.ordering.terms().any(Term::is_an_oracle)
        && entry.cell.idle_learners().next().is_none()
}

/// The term whose share lies above every other's, intervals and all.
fn clear_leader(shares: &[Share]) -> Option<&Share> {
    let is_ahead = |share: &&Share| {
        let mut others = shares.iter().filter(|other| other.term != share.term);
        others.all(|other| {
            share
                .share_interval
                .zip(other.share_interval)
                .is_some_and(|((low, _), (_, high))| low > high)
        })
    };
    shares.iter().find(is_ahead)
}

fn span(shares: &[f64]) -> String {
    let [low, high] = [f64::min, f64::max]
        .map(|end| shares::percent(shares.iter().copied().reduce(end).unwrap_or(0.0)));
    if low == high { low } else { format!("{low} to {high}") }
}
