//! Decides which cell each is compared with, trial by trial.

use std::collections::HashMap;

use super::layout::Layout;
use crate::experiment::{Entry, Extensions, Sweep};
use crate::input::{self, InputError, quote, refuse};
use crate::order::Ordering;

/// Gives each entry the baseline that searched the same trees: the one `asked` for by label or
/// ordering, or else the first that prunes.
pub(super) fn pair(
    layout: &mut Layout,
    asked: Option<&str>,
    extensions: &Extensions,
) -> Result<(), InputError> {
    let (entries, sweep) = (&mut layout.entries, &layout.sweep);
    let ordering =
        asked.and_then(|text| Ordering::parse(text, &extensions.heuristics.names()).ok());
    let is_eligible = |entry: &Entry| match asked {
        None => !entry.cell.is_minimax(),
        Some(asked) => {
            answers_to(entry, asked, ordering.as_ref()) || entry.full_name(sweep.as_ref()) == asked
        }
    };
    if let Some(asked) = asked
        && !entries.iter().any(is_eligible)
    {
        refuse!(
            "{} is not among this run's orderings or labels; the nearest is {}",
            quote(asked),
            quote(&nearest(asked, entries))
        );
    }
    let pairs_within_rows = matches!(sweep, Some(Sweep::Setting(key)) if !key.tunes_one_feature());
    let trees = |entry: &Entry| {
        let x = entry.x.filter(|_| pairs_within_rows);
        (entry.cell.searched_trees(), x.map(f64::to_bits))
    };
    let mut candidates: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        if is_eligible(entry) && entry.cell.mcts().is_none() {
            candidates.entry(trees(entry)).or_default().push(index);
        }
    }
    for index in 0..entries.len() {
        let cell = &entries[index].cell;
        let Some(group) = candidates.get(&trees(&entries[index])) else { continue };
        // An ordering is compared under each algorithm apart.
        let is_alike = |other: &&usize| {
            ordering.is_some() && entries[**other].cell.setup.algorithm() == cell.setup.algorithm()
        };
        let baseline = *group.iter().find(is_alike).unwrap_or(&group[0]);
        if baseline != index && !cell.is_minimax() {
            entries[index].baseline = Some(baseline);
        }
    }
    Ok(())
}

/// Whether `asked`, which may also read as an `ordering`, names this entry.
fn answers_to(entry: &Entry, asked: &str, ordering: Option<&Ordering>) -> bool {
    let setup = &entry.cell.setup;
    let names = [&entry.label, &entry.name, setup.algorithm()];
    names.iter().any(|name| input::keyword(name) == input::keyword(asked))
        || ordering == Some(&setup.ordering) && !setup.is_minimax()
}

fn nearest(asked: &str, entries: &[Entry]) -> String {
    let name = |entry: &Entry| {
        if entry.label.is_empty() {
            entry.cell.setup.ordering.to_string()
        } else {
            entry.label.clone()
        }
    };
    let names: Vec<String> = entries.iter().map(name).collect();
    input::nearest(asked, names.iter().map(String::as_str)).unwrap_or_default().into()
}
