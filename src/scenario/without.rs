//! Leaves named searches out of a plan. The others keep the names that they had beside them.

use super::layout::Layout;
use crate::experiment::Entry;
use crate::input::{self, InputError, quote, refuse};

/// The names in the text of `--without`.
pub(crate) fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').map(str::trim).filter(|name| !name.is_empty())
}

/// A name as `--without` takes it.
pub(crate) fn spelled(name: &str) -> String {
    name.replace(';', " ").trim().into()
}

/// Whether `name` is that of the entry, or of its search under every swept setting.
pub(crate) fn is_named(entry: &Entry, name: &str) -> bool {
    [&entry.name, &entry.search]
        .iter()
        .any(|own| input::keyword(&spelled(own)) == input::keyword(name))
}

/// Returns the places that the remaining entries had before.
pub(super) fn leave_out(layout: &mut Layout, text: &str) -> Result<Vec<usize>, InputError> {
    let entries = &layout.entries;
    if let Some(unknown) =
        names(text).find(|name| !entries.iter().any(|entry| is_named(entry, name)))
    {
        let nearest = input::nearest(unknown, entries.iter().map(|entry| entry.search.as_str()));
        refuse!(
            "no search is named {}; the nearest is {}",
            quote(unknown),
            quote(nearest.unwrap_or_default())
        );
    }
    let stays = |&place: &usize| !names(text).any(|name| is_named(&entries[place], name));
    let kept: Vec<usize> = (0..entries.len()).filter(stays).collect();
    if kept.is_empty() {
        refuse!("that would leave no search at all; keep at least one");
    }
    keep_only(layout, &kept);
    Ok(kept)
}

fn keep_only(layout: &mut Layout, kept: &[usize]) {
    let new_place = |old: usize| kept.binary_search(&old).ok();
    let mut entries: Vec<Entry> = kept.iter().map(|&old| layout.entries[old].clone()).collect();
    for entry in &mut entries {
        entry.baseline = entry.baseline.and_then(new_place);
    }
    // Shares need every subset.
    layout.subsets.retain(|subsets| subsets.entries.iter().all(|&old| new_place(old).is_some()));
    for subsets in &mut layout.subsets {
        subsets.entries = subsets.entries.iter().filter_map(|&old| new_place(old)).collect();
    }
    layout.sweep.take_if(|_| entries.iter().all(|entry| entry.x.is_none()));
    layout.entries = entries;
}
