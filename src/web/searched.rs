//! The search that an address asks for: a tree, and the conventions.

use super::address::Address;
use super::controls;
use crate::input::{self, InputError, refuse};
use crate::lesson::{Chosen, MAY_LAPSE, Request, Shape, Source, Trace};

const MOST_NODES: usize = 400;
const DEEPEST: usize = 12;
/// The settings that say which tree, beside the conventions.
pub(super) const OF_THE_TREE: [&str; 5] = ["tree", "branching", "depth", "values", FROM_A_TEST];
/// A Berkeley test names its own search. An edit leaves only nested lists, which cannot say that.
const FROM_A_TEST: &str = "from-test";

fn check_size(nodes: usize, depth: usize) -> Result<(), InputError> {
    if nodes > MOST_NODES || depth > DEEPEST {
        refuse!(
            "the page draws trees of at most {MOST_NODES} nodes, {DEEPEST} deep; the plylab command takes larger ones"
        );
    }
    Ok(())
}

/// Reads the settings as `plylab trace` reads its flags.
pub(super) fn request(address: &Address) -> Result<Request, InputError> {
    let mut chosen = Chosen::default();
    for (name, value) in
        address.settings.iter().filter(|(name, _)| !OF_THE_TREE.contains(&name.as_str()))
    {
        let field = controls::label(name).map_or(input::printable(name), String::from);
        chosen.set(name, Some(value)).map_err(|error| error.at(field))?;
    }
    let number = |name: &str| {
        let whole = |typed| input::whole(typed, 1..=1000).map_err(|error| error.at(name));
        address.get(name).map(|typed| whole(typed).map(|number| number as usize)).transpose()
    };
    let shape = Shape {
        branching: number("branching")?,
        depth: number("depth")?,
        values: number("values")?,
    };
    let mut request = Request::new(address.get("tree"), shape, chosen)?;
    match (&mut request.source, address.get(FROM_A_TEST)) {
        (Source::Seeded(recipe), _) => {
            check_size(recipe.leaves().unwrap_or(usize::MAX), recipe.depth)?;
        }
        (Source::Typed(reading), Some(search)) => {
            let searches = [("alpha-beta", (Some(false), false)), ("minimax", (None, true))];
            let tree = &mut reading.tree;
            (tree.cut_ties, tree.unpruned) = input::choose("search", search, &searches)?;
        }
        (Source::Typed(_), None) => {}
    }
    // Which choices a tree can take does not change its size.
    let tree = Request { chosen: Chosen::default(), ..request.clone() }.reading()?.tree;
    check_size(tree.nodes.len(), tree.depth())?;
    Ok(request)
}

/// The `address` of a new tree, without the choices that it cannot take, and a note on each of those.
/// The `others` are settings that have nothing to do with the search.
pub(super) fn fitted(
    address: Address,
    others: &[&str],
) -> Result<(Address, Vec<String>), InputError> {
    let changed = request(&address.clone().without(others))?.fitted()?;
    Ok((with_choices_of(&changed.request, address), changed.notes()))
}

/// The address without the choices that a changed `request` no longer has.
pub(super) fn with_choices_of(request: &Request, address: Address) -> Address {
    let may_be_gone = MAY_LAPSE.into_iter().chain(["order"]);
    address.without(&may_be_gone.filter(|name| !request.chosen.has(name)).collect::<Vec<_>>())
}

/// The address with the tree of an edited search. Its labels keep what the tree implies.
pub(super) fn with_tree_of(trace: &Trace, address: Address) -> Address {
    let tree = &trace.tree;
    let search = match (tree.unpruned, tree.cut_ties) {
        (true, _) => "minimax",
        (false, Some(_)) => "alpha-beta",
        (false, None) => "",
    };
    address.without(&OF_THE_TREE).with("tree", format!("{tree:#}")).with(FROM_A_TEST, search)
}
