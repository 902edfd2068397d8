//! One value of a result table.

use std::fmt;

use serde::ser::{Error, Serialize, Serializer};

use super::json;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Datum {
    /// Unknown or not applicable. It is never written as zero.
    #[default]
    Empty,
    Text(String),
    Whole(u128),
    Real(f64),
}

impl Datum {
    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            Self::Empty | Self::Text(_) => None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::Empty
    }
}

impl fmt::Display for Datum {
    /// Numbers are written in full, with no separators and no exponent.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => out.write_str(text),
            Self::Whole(number) => write!(out, "{number}"),
            Self::Real(number) => write!(out, "{number}"),
        }
    }
}

impl Serialize for Datum {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => out.serialize_none(),
            Self::Text(text) => out.serialize_str(text),
            Self::Whole(_) | Self::Real(_) => {
                json::digits(self.to_string()).map_err(Error::custom)?.serialize(out)
            }
        }
    }
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Datum {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }
}

impl From<f64> for Datum {
    /// A ratio with nothing under it is unknown.
    fn from(number: f64) -> Self {
        if number.is_finite() { Self::Real(number + 0.0) } else { Self::Empty }
    }
}

macro_rules! from_whole {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Datum {
            fn from(number: $whole) -> Self {
                Self::Whole(number.into())
            }
        }
    )*};
}
from_whole!(u32, u64, u128);

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(known: Option<T>) -> Self {
        known.map_or(Self::Empty, Into::into)
    }
}
