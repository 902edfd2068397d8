//! Decides which number is swept, what each series is called, and who is paired with whom.

use std::collections::{HashMap, HashSet};

use super::keys::KEYS;
use super::planner::identity;
use crate::experiment::{Cell, Entry, Extensions, Sweep};
use crate::input::{self, InputError, capitalised, quote, refuse};
use crate::order::{Ordering, Term};

/// A cell, and where it came from.
pub(super) struct Draft {
    pub cell: Cell,
    pub label: String,
    pub variant: usize,
    /// The settings that its variant gave as lists.
    pub listed: Vec<&'static str>,
}

pub(super) fn arrange(drafts: Vec<Draft>) -> (Vec<Entry>, Vec<String>, Option<Sweep>) {
    let sweep = swept_setting(&drafts).or_else(|| swept_parameter(&drafts));
    let swept = |name: &str| matches!(sweep, Some(Sweep::Setting(key)) if key == name);
    let unlabelled: Vec<&Draft> = drafts.iter().filter(|draft| draft.label.is_empty()).collect();
    let mixed_variants = unlabelled.iter().any(|draft| draft.variant != unlabelled[0].variant);
    let differing = |name: &&str| {
        let pruning = unlabelled
            .iter()
            .filter(|draft| !draft.cell.is_minimax() || !["algorithm", "order"].contains(name));
        distinct(pruning.map(|draft| &draft.cell), name) > 1
    };
    let varied: Vec<&str> = KEYS.iter().map(|key| key.name).filter(differing).collect();
    let mut series = Vec::new();
    let entry = |draft: &Draft| {
        let told = |name: &&str| match draft.label.is_empty() {
            true => {
                varied.contains(name)
                    && (draft.listed.contains(name) || mixed_variants && *name != "trials")
            }
            false => draft.listed.contains(name),
        };
        let telling: Vec<&str> =
            KEYS.iter().map(|key| key.name).filter(|name| told(name) && !swept(name)).collect();
        let name = describe(draft, &telling);
        let (x, line) = match &sweep {
            Some(Sweep::Setting(key)) => (draft.cell.setting(key).number(), name.clone()),
            Some(Sweep::Parameter(swept)) => {
                match draft.cell.ordering.terms().find(|term| term.name() == swept) {
                    Some(term) => (term.parameter(), name.replace(&term.to_string(), swept)),
                    None => (None, name.clone()),
                }
            }
            None => (None, name.clone()),
        };
        let number = series.iter().position(|known| *known == line).unwrap_or_else(|| {
            series.push(line);
            series.len() - 1
        });
        let (cell, label) = (draft.cell.clone(), draft.label.clone());
        let (search_identity, formula) = (identity(&cell, &["budget", "full"]), cell.is_formula());
        let identity = identity(&cell, &[]);
        Entry {
            cell,
            identity,
            search_identity,
            label,
            name,
            series: number,
            x,
            baseline: None,
            published: None,
            formula,
        }
    };
    let entries = drafts.iter().map(entry).collect();
    (entries, series, sweep)
}

fn distinct<'a>(cells: impl Iterator<Item = &'a Cell>, key: &str) -> usize {
    let values = cells.map(|cell| cell.setting(key)).filter(|value| !value.is_empty());
    values.map(|value| value.to_string()).collect::<HashSet<_>>().len()
}

/// The numeric list with the most values. Depth wins a tie.
fn swept_setting(drafts: &[Draft]) -> Option<Sweep> {
    let listed = KEYS.iter().filter(|key| {
        key.is_numeric() && drafts.iter().any(|draft| draft.listed.contains(&key.name))
    });
    let sized = listed.map(|key| {
        (distinct(drafts.iter().map(|draft| &draft.cell), key.name), key.name == "depth", key.name)
    });
    sized
        .rev()
        .max_by_key(|&(size, is_depth, _)| (size, is_depth))
        .filter(|best| best.0 > 1)
        .map(|best| Sweep::Setting(best.2))
}

fn swept_parameter(drafts: &[Draft]) -> Option<Sweep> {
    let terms: Vec<&Term> = drafts.iter().flat_map(|draft| draft.cell.ordering.terms()).collect();
    let varies = |name: &&str| {
        let mut named = terms.iter().filter(|term| term.name() == *name);
        named.next().is_some_and(|first| named.any(|other| other != first))
    };
    ["accuracy", "shallow"].into_iter().find(varies).map(|name| Sweep::Parameter(name.into()))
}

/// A cell's name, from its label and the `telling` settings.
fn describe(draft: &Draft, telling: &[&str]) -> String {
    let cell = &draft.cell;
    let own_order = cell.is_minimax() || cell.algorithm() == "solver";
    let said = |key: &&str| match (*key, cell.setting(key).to_string()) {
        (_, value) if value.is_empty() => None,
        ("algorithm" | "order", _) if own_order => None,
        ("algorithm" | "order" | "model" | "widening" | "policy" | "leaf-value", value) => {
            Some(value)
        }
        (key, value) => Some(format!("{key} {value}")),
    };
    let mut parts: Vec<String> = telling.iter().filter_map(said).collect();
    if !draft.label.is_empty() {
        parts.insert(0, draft.label.clone());
    } else if own_order {
        parts.insert(0, capitalised(cell.algorithm()));
    } else if parts.is_empty() {
        parts.push(cell.ordering.to_string());
    }
    match &parts[..] {
        [order] if ["natural", "random", "perfect", "worst"].contains(&order.as_str()) => {
            format!("{} order", capitalised(order))
        }
        _ => parts.join(", "),
    }
}

/// Settings in which paired cells may differ: they change the search, not the trees searched.
const SEARCH_ONLY: &[&str] = &[
    "algorithm",
    "order",
    "trials",
    "eval-noise",
    "deepening",
    "table-cutoffs",
    "deep-cutoffs",
    "table-mb",
    "aspiration-window",
    "non-losing",
    "symmetry",
    "quiescence",
    "budget",
    "full",
];

/// Gives each entry the baseline that searched the same trees: the one `asked` for by label or
/// ordering, or else the first that prunes.
pub(super) fn pair(
    entries: &mut [Entry],
    sweep: Option<&Sweep>,
    asked: Option<&str>,
    extensions: &Extensions,
) -> Result<(), InputError> {
    let ordering = asked.and_then(|text| Ordering::parse(text, &extensions.heuristic_names()).ok());
    let eligible = |entry: &Entry| match asked.map(input::keyword) {
        None => !entry.cell.is_minimax(),
        Some(asked) => {
            [&entry.label, &entry.name, entry.cell.algorithm()]
                .iter()
                .any(|name| input::keyword(name) == asked)
                || ordering.as_ref() == Some(&entry.cell.ordering) && !entry.cell.is_minimax()
        }
    };
    if let (Some(asked), false) = (asked, entries.iter().any(eligible)) {
        let names = entries.iter().map(|entry| {
            if entry.label.is_empty() {
                entry.cell.ordering.to_string()
            } else {
                entry.label.clone()
            }
        });
        let names: Vec<String> = names.collect();
        let nearest = input::nearest(asked, names.iter().map(String::as_str)).unwrap_or_default();
        refuse!(
            "{} is not among this run's orderings or labels; the nearest is {}",
            quote(asked),
            quote(nearest)
        );
    }
    let trees = |entry: &Entry| {
        let x = entry.x.filter(|_| matches!(sweep, Some(Sweep::Setting(_))));
        (identity(&entry.cell, SEARCH_ONLY), x.map(f64::to_bits))
    };
    let mut candidates: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, entry) in entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| eligible(entry) && entry.cell.mcts().is_none())
    {
        candidates.entry(trees(entry)).or_default().push(index);
    }
    for index in 0..entries.len() {
        let entry = &entries[index];
        let group = candidates.get(&trees(entry)).map_or(&[][..], Vec::as_slice);
        // An ordering is compared under each algorithm apart.
        let alike = group.iter().find(|&&other| {
            ordering.is_some() && entries[other].cell.algorithm() == entry.cell.algorithm()
        });
        let baseline = alike.or(group.first()).copied();
        entries[index].baseline =
            baseline.filter(|&baseline| baseline != index && !entry.cell.is_minimax());
    }
    Ok(())
}
