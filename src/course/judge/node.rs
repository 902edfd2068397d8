//! The trees that a program is given.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::tree::{Draft, Number};

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(untagged)]
pub(super) enum Node {
    Leaf(f64),
    Inner(Vec<Node>),
}

/// A whole number has no decimal point, so that a program can read it as an integer.
pub(super) fn json_number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { json!(value as i64) } else { json!(value) }
}

impl Node {
    pub(super) fn children(&self) -> &[Node] {
        match self {
            Self::Leaf(_) => &[],
            Self::Inner(children) => children,
        }
    }

    /// The count of its nodes.
    pub(super) fn size(&self) -> usize {
        1 + self.children().iter().map(Self::size).sum::<usize>()
    }

    pub(super) fn leaf_count(&self) -> usize {
        self.children().iter().map(Self::leaf_count).sum::<usize>().max(1)
    }

    /// The values of its leaves, from left to right.
    pub(super) fn values(&self) -> Vec<f64> {
        match self {
            Self::Leaf(value) => vec![*value],
            Self::Inner(children) => children.iter().flat_map(Self::values).collect(),
        }
    }

    pub(super) fn with_values(&self, change: &impl Fn(f64) -> f64) -> Self {
        match self {
            Self::Leaf(value) => Self::Leaf(change(*value)),
            Self::Inner(children) => {
                Self::Inner(children.iter().map(|child| child.with_values(change)).collect())
            }
        }
    }

    pub(super) fn mirrored(&self) -> Self {
        match self {
            Self::Leaf(_) => self.clone(),
            Self::Inner(children) => {
                Self::Inner(children.iter().rev().map(Self::mirrored).collect())
            }
        }
    }

    /// The line that a program reads.
    pub(super) fn line(&self) -> String {
        self.json(&mut 0).to_string()
    }

    fn json(&self, leaves_before: &mut usize) -> Value {
        match self {
            Self::Leaf(value) => {
                *leaves_before += 1;
                json!({"id": *leaves_before - 1, "value": json_number(*value)})
            }
            Self::Inner(children) => {
                children.iter().map(|child| child.json(leaves_before)).collect()
            }
        }
    }

    pub(super) fn draft(&self) -> Draft {
        match self {
            Self::Leaf(value) => {
                Draft::leaf(Number::parse(&value.to_string()).expect("every leaf is a number"))
            }
            Self::Inner(children) => Draft::over(children.iter().map(Self::draft).collect()),
        }
    }
}
