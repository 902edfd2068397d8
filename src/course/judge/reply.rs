//! A search's answer for one tree.

use std::fmt;

use serde_json::Value;

use super::node::json_number;

/// What a search says of a tree.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Reply {
    /// Not a number, if the search gave none or an infinite one.
    pub value: f64,
    /// The leaves that it looked at, in order.
    pub visited: Vec<usize>,
}

/// Stands in the visited leaves for anything that cannot be a leaf's number.
const NO_LEAF: usize = usize::MAX;

impl Reply {
    /// Reads a line of the right shape. Odd things in it come from a faulty search, and so they
    /// make a wrong answer and not nonsense.
    pub(super) fn read(line: &str) -> Option<Self> {
        // Python writes these, although JSON has no such words.
        let line = ["-Infinity", "Infinity", "NaN"]
            .iter()
            .fold(line.to_owned(), |line, word| line.replace(word, "null"));
        let fields: Value = serde_json::from_str(&line).ok()?;
        let value = match fields.get("value")? {
            Value::Null => f64::NAN,
            number => number.as_f64()?,
        };
        let leaf = |id: &Value| id.as_u64().and_then(|id| id.try_into().ok()).unwrap_or(NO_LEAF);
        Some(Self { value, visited: fields.get("visited")?.as_array()?.iter().map(leaf).collect() })
    }

    /// Lists once a leaf that was evaluated twice running, as for a log. Says whether there was one.
    pub(super) fn drop_repeats(&mut self) -> bool {
        let listed = self.visited.len();
        self.visited.dedup();
        self.visited.len() < listed
    }

    /// A program may work in 32-bit floats.
    pub(super) fn has_value_of(&self, other: &Self) -> bool {
        (self.value - other.value).abs() <= 1e-6 * other.value.abs().max(1.0)
    }

    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.has_value_of(other) && self.visited == other.visited
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const MOST_SHOWN: usize = 40;
        let shown = |&leaf: &usize| if leaf == NO_LEAF { "?".into() } else { leaf.to_string() };
        let mut leaves: Vec<String> = self.visited.iter().take(MOST_SHOWN).map(shown).collect();
        leaves.extend((self.visited.len() > MOST_SHOWN).then(|| "...".into()));
        write!(
            out,
            r#"{{"value": {}, "visited": [{}]}}"#,
            json_number(self.value),
            leaves.join(", ")
        )
    }
}
