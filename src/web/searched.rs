//! The search that an address asks for: a tree, and the conventions.

use super::address::Address;
use crate::input::{self, InputError, refuse};
use crate::lesson::trees::{self, Recipe};
use crate::lesson::{Asked, Trace};
use crate::seed;
use crate::tree::{self, Reading};

const MOST_NODES: usize = 400;
const DEEPEST: usize = 12;
/// The settings that say which tree, beside the conventions.
pub(super) const OF_THE_TREE: [&str; 4] = ["tree", "branching", "depth", "values"];

fn check_size(nodes: usize, depth: usize) -> Result<(), InputError> {
    if nodes > MOST_NODES || depth > DEEPEST {
        refuse!(
            "the page draws trees of at most {MOST_NODES} nodes, {DEEPEST} deep; the plylab command takes larger ones"
        );
    }
    Ok(())
}

/// Reads the settings as `plylab trace` reads its flags. Returns the notes on the tree's text too.
pub(super) fn trace(address: &Address) -> Result<(Trace, Vec<String>), InputError> {
    let mut asked = Asked::default();
    for (name, value) in
        address.settings.iter().filter(|(name, _)| !OF_THE_TREE.contains(&name.as_str()))
    {
        asked.set(name, value).map_err(|error| error.at(input::printable(name)))?;
    }
    let number = |name: &str| {
        let whole = |typed| input::whole(typed, 1..=1000).map_err(|error| error.at(name));
        address.get(name).map(|typed| whole(typed).map(|number| number as usize)).transpose()
    };
    let (branching, depth, values) = (number("branching")?, number("depth")?, number("values")?);
    let Reading { mut tree, notes } = match address.get("tree") {
        Some(_) if values.is_some() => {
            refuse!("`values` shapes a seeded tree, so it cannot go with a given one; leave it out")
        }
        Some(text) => trees::built_in(text, branching)
            .unwrap_or_else(|| tree::read(&input::with_plain_line_ends(text), branching))?,
        None => {
            let (recipe, rules) = (
                Recipe { branching: branching.unwrap_or(3), depth: depth.unwrap_or(3), values },
                asked.settle(None)?,
            );
            check_size(recipe.leaves().unwrap_or(usize::MAX), recipe.depth)?;
            Reading {
                tree: recipe.tree_for(seed::trial_key(rules.seed, 0), &rules)?,
                notes: Vec::new(),
            }
        }
    };
    if let Some(depth) = depth {
        tree = tree.within(depth)?;
    }
    check_size(tree.nodes.len(), tree.depth())?;
    let conventions = asked.settle(Some(&tree))?;
    let trace = Trace::new(tree, conventions)?.supposing();
    let notes = [notes, trace.notes()].concat();
    Ok((trace, notes))
}
