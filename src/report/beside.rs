//! What is pinned, in words.

use crate::experiment::games::GAME;
use crate::experiment::keys::KEYS;
use crate::experiment::setting::{Key, TRIALS, Value};
use crate::experiment::{Comparison, Ratio, Results};
use crate::output::number;

/// A ratio's 95% interval, unless it has no width.
pub(crate) fn interval_text(ratio: Ratio) -> Option<String> {
    ratio.interval.filter(|(low, high)| low < high).map(number::ratio_range)
}

pub(crate) fn pinned_name(name: &str) -> String {
    format!("Pinned: {name}")
}

/// Says what is pinned: by the settings in which it differs, or by its command if it is another game.
pub(crate) fn pinned_line(current: &Results, comparison: &Comparison) -> String {
    if comparison.is_idle() {
        return "Pinned: the same cells as these. Change a setting to compare.".into();
    }
    let (own, other) = (&*current.plan, &*comparison.pinned.plan);
    let differs = |key: &Key| own.values(key) != other.values(key);
    // The trials follow from the other settings, as a rule.
    let mut keys: Vec<&Key> =
        KEYS.iter().copied().filter(|key| differs(key) && !other.values(key).is_empty()).collect();
    if keys.len() > 1 {
        keys.retain(|key| !key.is(&TRIALS));
    }
    if keys.is_empty() || differs(&GAME) || own.is_mcts() != other.is_mcts() {
        return pinned_name(&other.command);
    }
    let said: Vec<String> =
        keys.iter().map(|key| format!("{} {}", key.name, spelled(&other.values(key)))).collect();
    format!("Pinned, with {}.", said.join("; "))
}

fn spelled(values: &[&Value]) -> String {
    let follows = |pair: &[&Value]| matches!(pair, [Value::Whole(a), Value::Whole(b)] if b.checked_sub(*a) == Some(1));
    match values {
        [first, _, .., last] if values.windows(2).all(follows) => format!("{first}..{last}"),
        _ => values.iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" and "),
    }
}
