//! Every setting, gathered from the files that define them.

use std::sync::LazyLock;

use super::presentation::settings as presenting;
use super::setting::{self, Key, Scope};
use super::{games, methods, models};
use crate::input::{self, InputError, quote, refuse};

/// The settings of version 0.1.0. Their order decides that of a plan's cells and a CSV's columns,
/// and goes into the identity of stored shards, so this list never changes.
pub(crate) const FIRST_RELEASED: [&str; 38] = [
    "game",
    "model",
    "branching",
    "depth",
    "algorithm",
    "order",
    "widening",
    "visits",
    "policy",
    "trials",
    "seed",
    "values",
    "eval-noise",
    "side-weight",
    "sibling-weight",
    "reply-weight",
    "chance-weight",
    "deepening",
    "table-cutoffs",
    "deep-cutoffs",
    "table-mb",
    "aspiration-window",
    "positions",
    "limit",
    "weak",
    "non-losing",
    "symmetry",
    "quiescence",
    "exploration",
    "leaf-value",
    "prior-noise",
    "prior-temperature",
    "budget",
    "full",
    "baseline",
    "show",
    "threads",
    "shard",
];

/// Lists multiply out in this order, the first varying slowest.
pub(crate) static KEYS: LazyLock<Vec<&Key>> = LazyLock::new(|| {
    let mut keys = [setting::KEYS, presenting::KEYS, games::KEYS, models::SHARED_KEYS].concat();
    keys.extend(methods::keys());
    keys.extend(games::ALL.iter().flat_map(|game| game.keys));
    keys.extend(models::ALL.iter().flat_map(|model| model.keys));
    keys.sort_by_key(|key| {
        let place = FIRST_RELEASED.iter().position(|name| *name == key.name);
        (key.scope == Scope::Run, place.unwrap_or(usize::MAX))
    });
    keys
});

/// The setting with this name, in any letter case.
pub(crate) fn find(typed: &str) -> Result<&'static Key, InputError> {
    find_among(typed, &[])
}

/// As [`find`], where a misspelling may also be near one of the `other` keys of a file.
pub(crate) fn find_among(typed: &str, other: &[&str]) -> Result<&'static Key, InputError> {
    let name = input::keyword(typed).replace("ordering", "order");
    let is_named = |key: &Key| {
        key.name.replace('-', "") == name.replace('-', "")
            || key.short.is_some_and(|short| short.to_string() == name)
    };
    if let Some(key) = KEYS.iter().find(|key| is_named(key)) {
        return Ok(key);
    }
    let names = KEYS.iter().map(|key| key.name).chain(other.iter().copied());
    let nearest = input::nearest(typed, names).unwrap_or_default();
    refuse!("unknown key {}; the nearest is `{nearest}`", quote(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_setting_is_defined_and_no_name_is_taken_twice() {
        let names: std::collections::BTreeSet<&str> = KEYS.iter().map(|key| key.name).collect();
        assert_eq!(names.len(), KEYS.len());
        assert!(FIRST_RELEASED.iter().all(|name| names.contains(name)));
    }
}
