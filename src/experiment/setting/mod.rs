//! Typed settings. Text becomes a [`Value`] once, and code reads it through a [`Setting`].

mod choice;
mod key;
mod shared;
mod value;

pub(crate) use choice::{Choice, InForce};
pub(crate) use key::{Key, Kind, Scope, Setting, settings, type_of};
pub(crate) use shared::*;
pub(crate) use value::{Named, Typed, Value, Word, named, words};
