//! Results that are true and would be misread, each with the sentence that prevents it.

use super::model::Overview;
use crate::experiment::games::tree::MODEL;
use crate::experiment::models::{EVAL_NOISE, correlated};
use crate::experiment::setting::{Key, WITHIN};
use crate::experiment::{Cell, Entry, Figure, Plan, Results, Row};
use crate::input::all_of;
use crate::order::Term;
use crate::output::number;
use crate::search::{Rules, TableCutoffs};

/// `accuracy:P` is taken for an engine's rate of first cutoffs only where P looks like one.
const AN_ENGINES_RATE: f64 = 0.7;
const A_MISLEADING_GAP: f64 = 0.03;
/// A bound must come from a great-grandparent to cut deeply.
const PLIES_OF_A_DEEP_CUTOFF: u32 = 4;

/// One sentence, which a front ends in its own terms if there is a remedy.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Note {
    claim: String,
    pub remedy: Option<Remedy>,
}

/// A change of one setting, under which the result would mean what people take it to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Remedy {
    pub key: &'static Key,
    pub value: &'static str,
    /// What the change gives, such as "correlated trees".
    pub gives: &'static str,
}

impl Note {
    fn plain(claim: String) -> Self {
        Self { claim, remedy: None }
    }

    /// `how` says what to do for a remedy, such as "press m".
    pub(crate) fn sentence(&self, how: impl FnOnce(Remedy) -> String) -> String {
        match self.remedy {
            Some(remedy) => format!("{}; {} for {}.", self.claim, how(remedy), remedy.gives),
            None => format!("{}.", self.claim),
        }
    }

    /// For the command line, and for the files that it writes.
    pub(crate) fn with_a_flag(&self) -> String {
        self.sentence(|Remedy { key, value, .. }| format!("use --{} {value}", key.name))
    }
}

impl Overview<'_> {
    /// The most misleading comes first.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let (results, plan) = (self.results, self.plan());
        let plain = [
            leaves_counted_once(results),
            quiescence_in_full(results),
            shares_depend(results),
            accuracy_is_no_rate(results),
            plies_need_two_depths(plan),
            a_rate_is_no_forecast(plan),
            table_without_transpositions(plan),
            too_shallow_for_deep_cutoffs(plan),
            natural_is_random(plan),
            deepening_costs(results),
            scouting_in_a_bad_order(results),
        ];
        let with_a_remedy = [nothing_to_learn(plan), ratio_mixes_two_changes(plan)];
        let plain = plain.into_iter().flatten().map(Note::plain);
        with_a_remedy.into_iter().flatten().chain(plain).collect()
    }
}

fn cells(plan: &Plan) -> impl Iterator<Item = &Cell> {
    plan.entries.iter().map(|entry| &entry.cell)
}

/// Each cell of the shared search that has a baseline, with the rules of the two.
fn pairs(plan: &Plan) -> impl Iterator<Item = (&Cell, Rules, Rules)> {
    plan.pairs().filter_map(|(entry, baseline)| {
        Some((&entry.cell, entry.cell.setup.rules()?, baseline.cell.setup.rules()?))
    })
}

/// The names, each once, with the verb that agrees with them.
fn subject<'a>(names: impl Iterator<Item = &'a str>, one: &str, many: &str) -> Option<String> {
    let mut distinct = Vec::new();
    for name in names {
        if !distinct.contains(&name) {
            distinct.push(name);
        }
    }
    let verb = if distinct.len() == 1 { one } else { many };
    (!distinct.is_empty()).then(|| format!("{} {verb}", all_of(distinct)))
}

fn nothing_to_learn(plan: &Plan) -> Option<Note> {
    let learners =
        subject(cells(plan).flat_map(Cell::idle_learners).map(Term::name), "saves", "save")?;
    let model =
        cells(plan).find(|cell| cell.idle_learners().next().is_some())?.setting(&MODEL).to_string();
    if model == correlated::ROW.name {
        return Some(Note::plain(format!(
            "{learners} nothing where only chance-weight is above zero, since no move is then good twice and there is nothing to learn"
        )));
    }
    let claim = format!(
        "{learners} nothing on {model} trees, where a good move does not recur and so there is nothing to learn"
    );
    let remedy = Remedy { key: &MODEL, value: correlated::ROW.name, gives: "correlated trees" };
    let has_both = cells(plan).any(|cell| cell.profile.good_moves_recur);
    Some(Note { claim, remedy: (!has_both).then_some(remedy) })
}

/// Labelled cells are left alone, since a ladder changes several things on purpose.
fn ratio_mixes_two_changes(plan: &Plan) -> Option<Note> {
    let differs_twice = |entry: &&Entry| {
        let Some(baseline) = entry.baseline.map(|index| &plan.entries[index]) else { return false };
        let (own, other) = (&entry.cell.setup, &baseline.cell.setup);
        let has_a_fairer_baseline = cells(plan).any(|cell| {
            cell.setup.algorithm() == other.algorithm() && cell.setup.ordering == own.ordering
        });
        own.algorithm() != other.algorithm()
            && own.ordering != other.ordering
            && entry.label.is_empty()
            && has_a_fairer_baseline
    };
    let mixed = plan.entries.iter().find(differs_twice).filter(|_| plan.within.is_empty())?;
    let claim = format!(
        "The ratio of \"{}\" is to another algorithm and another order at once",
        mixed.search
    );
    let remedy = Remedy { key: &WITHIN, value: "order", gives: "ratios in the same order" };
    Some(Note { claim, remedy: Some(remedy) })
}

fn leaves_counted_once(results: &Results) -> Option<String> {
    let plan = &*results.plan;
    if !plan.counts_leaves_differently() {
        return None;
    }
    let once = cells(plan).filter(|cell| cell.setup.counts_a_leaf_once());
    let algorithms = subject(once.map(|cell| cell.setup.algorithm()), "counts", "count")?;
    let on_equal_terms = |row: Row| {
        let baseline = results.row(row.entry.baseline?)?;
        let [own, other] = [row, baseline].map(|row| row.value(Figure::LeafVisitsMean));
        let [own_once, other_once] = [row, baseline].map(|row| row.cell.setup.counts_a_leaf_once());
        let (name, times) = (plan.full_name(row.entry), number::ratio(own? / other?));
        (own_once != other_once)
            .then(|| format!(", and by them \"{name}\" needs {times} times its baseline's mean"))
    };
    let example = results.rows().filter_map(on_equal_terms).last().unwrap_or_default();
    Some(format!(
        "{algorithms} a leaf only on the first visit, and so does the ratio; leaf visits are counted alike for all{example}"
    ))
}

fn quiescence_in_full(results: &Results) -> Option<String> {
    let rows = || {
        results
            .rows()
            .filter(|row| row.cell.setup.counts_a_leaf_once() && row.cell.profile.quiescence)
    };
    let algorithms = subject(rows().map(|row| row.cell.setup.algorithm()), "keeps", "keep")?;
    let shares = rows()
        .filter_map(|row| row.totals())
        .map(|sum| sum.quiescence_nodes as f64 / sum.work() as f64);
    Some(format!(
        "{algorithms} each leaf's exact value, for which plylab runs quiescence with a full window: that takes up to {} of the work, and is no cost of best-first search itself, so compare with quiescence off",
        number::percent(shares.reduce(f64::max)?)
    ))
}

fn shares_depend(results: &Results) -> Option<String> {
    let cell = &results.plan.entries[*results.sharing().first()?].cell;
    if cell.setup.ordering.stages.len() < 2 {
        return None;
    }
    let mut claim = "Shares depend on the priority in which the terms were typed, and under another they can swap places".to_owned();
    if cell.setup.ordering.has(&Term::Hash) {
        claim += if cell.settings.value(&EVAL_NOISE).is_some() {
            "; the hash move's share falls as eval-noise rises"
        } else {
            "; the hash move's share also depends on the evaluation"
        };
    }
    Some(claim)
}

fn accuracy_is_no_rate(results: &Results) -> Option<String> {
    let gap = |row: Row| {
        let [Term::Accuracy(chance)] = row.cell.setup.ordering.stages[0][..] else { return None };
        let rate = row.value(Figure::FirstCutoffRate)?;
        (chance >= AN_ENGINES_RATE && rate - chance >= A_MISLEADING_GAP).then_some((chance, rate))
    };
    let (chance, rate) = results.rows().filter_map(gap).last()?;
    Some(format!(
        "accuracy:{chance} cuts on the first move {} of the time, since a move need not be the best to cut; first-cut:{chance} is the ordering with that rate of first cutoffs",
        number::percent(rate)
    ))
}

fn plies_need_two_depths(plan: &Plan) -> Option<String> {
    let is_asked = [Figure::PliesGained, Figure::Growth].iter().any(|one| plan.show.contains(one));
    let depth = cells(plan).filter_map(|cell| cell.setup.depth).max()?.max(3);
    (is_asked && plan.two_plies_less_deep().iter().all(Option::is_none)).then(|| {
        format!(
            "Plies gained and growth need two depths that are two plies apart, such as {},{depth}",
            depth - 2
        )
    })
}

fn a_rate_is_no_forecast(plan: &Plan) -> Option<String> {
    let has_a_rate = |entry: &Entry| entry.cell.setup.ordering.first_cut_rate().is_some();
    let is_compared = |entry: &Entry| {
        has_a_rate(entry) && entry.baseline.is_some_and(|index| has_a_rate(&plan.entries[index]))
    };
    plan.entries.iter().any(is_compared).then(|| {
        "What a higher rate of first cutoffs buys depends on the trees, so this is a guide and no forecast for an engine".into()
    })
}

fn table_without_transpositions(plan: &Plan) -> Option<String> {
    let is_idle = |(cell, rules, baseline): (&Cell, Rules, Rules)| {
        let searches_a_node_again =
            rules.algorithm.narrows_windows || rules.iid || !rules.is_exact();
        let is_compared = (rules.table_cutoffs == TableCutoffs::Off)
            != (baseline.table_cutoffs == TableCutoffs::Off);
        let is_the_same_algorithm = rules.algorithm.name == baseline.algorithm.name;
        is_compared
            && is_the_same_algorithm
            && !searches_a_node_again
            && !cell.profile.offers.transpositions
    };
    pairs(plan).any(is_idle).then(|| {
        "Table cutoffs save nothing here, since no position is reached by two lines of play as it is in Connect 4 and chess".into()
    })
}

fn too_shallow_for_deep_cutoffs(plan: &Plan) -> Option<String> {
    let compared =
        pairs(plan).filter(|(_, rules, baseline)| rules.deep_cutoffs != baseline.deep_cutoffs);
    let deepest = compared.map(|(cell, ..)| cell.setup.depth.unwrap_or(u32::MAX)).max()?;
    (deepest < PLIES_OF_A_DEEP_CUTOFF)
        .then(|| format!("Deep cutoffs save nothing here, since they need a depth of {PLIES_OF_A_DEEP_CUTOFF} or more"))
}

fn natural_is_random(plan: &Plan) -> Option<String> {
    let has = |term: Term| {
        cells(plan).any(|cell| {
            cell.profile.offers.shuffled
                && !cell.setup.fixes_its_order
                && cell.setup.ordering.is(&term)
        })
    };
    (has(Term::Natural) && has(Term::Random)).then(|| {
        "The natural and the random order are one search here, since a synthetic tree lists its moves already shuffled".into()
    })
}

/// The last cell that `is_meant`, given its rules and its baseline's, and that clearly costs more.
fn clearly_worse(
    results: &Results,
    is_meant: impl Fn(&Cell, Rules, Rules) -> bool,
) -> Option<String> {
    let plan = &*results.plan;
    let is_worse = |row: &Row| {
        let baseline =
            row.entry.baseline.and_then(|baseline| plan.entries[baseline].cell.setup.rules());
        let rules = row.cell.setup.rules().zip(baseline);
        rules.is_some_and(|(own, baseline)| is_meant(row.cell, own, baseline))
            && row.interval(plan.unit().ratio()).is_some_and(|(low, _)| low > 1.0)
    };
    results.rows().filter(is_worse).last().map(|row| plan.full_name(row.entry))
}

fn deepening_costs(results: &Results) -> Option<String> {
    let name = clearly_worse(results, |cell, own, baseline| {
        cell.setup.ordering.has(&Term::Hash)
            && own.deepening
            && !baseline.deepening
            && !own.algorithm.narrows_windows
    })?;
    Some(format!(
        "The count of \"{name}\" includes every shallower search, which the hash move needs and so small a tree does not repay"
    ))
}

fn scouting_in_a_bad_order(results: &Results) -> Option<String> {
    let name = clearly_worse(results, |cell, own, baseline| {
        let is_unordered =
            [Term::Random, Term::Natural].iter().any(|term| cell.setup.ordering.is(term));
        own.algorithm.scouts && !baseline.algorithm.scouts && is_unordered
    })?;
    Some(format!(
        "\"{name}\" bets that the first move is best and searches again when it is not, so it gains only under a good ordering"
    ))
}
