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
    /// The move: the place of a child of the root, from 0.
    pub chosen: Option<usize>,
}

/// Stands for anything that cannot be the number of a leaf or of a child.
const NO_NUMBER: usize = usize::MAX;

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
        let number =
            |id: &Value| id.as_u64().and_then(|id| id.try_into().ok()).unwrap_or(NO_NUMBER);
        let visited = fields.get("visited")?.as_array()?.iter().map(number).collect();
        let chosen = fields.get("move").filter(|chosen| chosen.is_number()).map(number);
        Some(Self { value, visited, chosen })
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

    /// Whether the two searches were the same. Their moves may differ.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.has_value_of(other) && self.visited == other.visited
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const MOST_SHOWN: usize = 40;
        let shown = |&leaf: &usize| if leaf == NO_NUMBER { "?".into() } else { leaf.to_string() };
        let mut leaves: Vec<String> = self.visited.iter().take(MOST_SHOWN).map(shown).collect();
        leaves.extend((self.visited.len() > MOST_SHOWN).then(|| "...".into()));
        let chosen =
            self.chosen.map_or(String::new(), |chosen| format!(r#", "move": {}"#, shown(&chosen)));
        write!(
            out,
            r#"{{"value": {}, "visited": [{}]{chosen}}}"#,
            json_number(self.value),
            leaves.join(", ")
        )
    }
}
