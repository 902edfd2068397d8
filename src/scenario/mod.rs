//! Flags, TOML files and the form, all into one validated plan.

mod built_in;
mod command;
mod definition;
mod file;
mod layout;
mod lists;
mod one_search;
mod open;
mod pairing;
mod planner;
mod presenting;
mod published;
#[cfg(feature = "front")]
pub(crate) mod recovered;
#[cfg(feature = "front")]
mod saving;
mod settings;
mod subsets;
mod values;
mod warnings;
pub(crate) mod without;

#[cfg(feature = "front")]
pub(crate) use built_in::{TOPICS, find as find_built_in};
#[cfg(feature = "front")]
pub(crate) use command::shell_word;
pub use definition::Scenario;
#[cfg(feature = "front")]
pub(crate) use presenting::present;
#[cfg(feature = "front")]
pub(crate) use saving::has_left_a_built_in;
#[cfg(feature = "front")]
pub(crate) use settings::Settings;
