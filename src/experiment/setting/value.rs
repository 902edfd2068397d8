//! One checked value of a setting, and the Rust types that it can be read as.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::experiment::figure::Figure;
use crate::mcts::{FirstPlay, Schedule};
use crate::order::Ordering;
use crate::output::Datum;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Whole(u64),
    Decimal(f64),
    Switch(bool),
    /// The name of one of a setting's choices.
    Word(&'static str),
    Text(String),
    Ordering(Ordering),
    /// Stands for every subset of the stages. No cell is given this.
    Subsets(Ordering),
    Schedule(Schedule),
    Figure(Figure),
}

/// No setting accepts NaN, so every value equals itself.
impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_string().hash(hasher);
    }
}

impl From<&Value> for Datum {
    fn from(value: &Value) -> Self {
        match value {
            Value::Whole(number) => (*number).into(),
            Value::Decimal(number) => (*number).into(),
            Value::Switch(on) => if *on { "on" } else { "off" }.into(),
            Value::Word(word) => (*word).into(),
            Value::Text(text) => text.as_str().into(),
            Value::Ordering(ordering) => ordering.to_string().into(),
            Value::Subsets(ordering) => format!("subsets:{ordering}").into(),
            Value::Schedule(schedule) => schedule.to_string().into(),
            Value::Figure(figure) => figure.name().into(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Datum::from(self).fmt(out)
    }
}

/// A type that a setting is read as. `Option` of one stands for a setting that may be absent.
pub(crate) trait Typed: Sized {
    fn to_value(&self) -> Option<Value>;

    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! typed {
    ($($variant:ident($type:ty)),*) => {$(
        impl Typed for $type {
            fn to_value(&self) -> Option<Value> {
                Some(Value::$variant(self.clone()))
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner.clone()) } else { None }
            }
        }
    )*};
}

typed!(Whole(u64), Decimal(f64), Switch(bool), Text(String));
typed!(Ordering(Ordering), Schedule(Schedule), Figure(Figure));

impl Typed for FirstPlay {
    fn to_value(&self) -> Option<Value> {
        Some(match *self {
            Self::Open => Value::Word("open"),
            Self::Parent => Value::Word("parent"),
            Self::Value(reward) => Value::Decimal(reward),
        })
    }

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Decimal(reward) => Some(Self::Value(reward)),
            _ => [Self::Open, Self::Parent]
                .into_iter()
                .find(|word| word.to_value().as_ref() == Some(value)),
        }
    }
}

impl<T: Typed> Typed for Option<T> {
    fn to_value(&self) -> Option<Value> {
        self.as_ref()?.to_value()
    }

    fn from_value(value: &Value) -> Option<Self> {
        T::from_value(value).map(Some)
    }
}

/// A type with a few values, each of which has a name.
pub(crate) trait Named: Sized {
    fn all() -> Vec<Self>;

    fn name(&self) -> &'static str;

    /// Other spellings of the name.
    fn aliases(&self) -> &'static [&'static str] {
        &[]
    }

    /// Names of things that are not built in, and whose nearest relative this is.
    fn relatives(&self) -> &'static [&'static str] {
        &[]
    }
}

/// Names the variants of a plain enum.
macro_rules! named {
    ($type:ty { $($variant:ident: $name:literal),* }) => {
        impl $crate::experiment::setting::Named for $type {
            fn all() -> Vec<Self> {
                vec![$(Self::$variant),*]
            }

            fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }
    };
}
pub(crate) use named;

impl<T: Named> Typed for T {
    fn to_value(&self) -> Option<Value> {
        Some(Value::Word(self.name()))
    }

    fn from_value(value: &Value) -> Option<Self> {
        T::all().into_iter().find(|choice| *value == Value::Word(choice.name()))
    }
}

/// One choice of a setting, as the parser and the help know it.
pub(crate) struct Word {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub relatives: &'static [&'static str],
}

pub(crate) fn words<T: Named>() -> Vec<Word> {
    T::all()
        .iter()
        .map(|choice| Word {
            name: choice.name(),
            aliases: choice.aliases(),
            relatives: choice.relatives(),
        })
        .collect()
}
