//! What plylab needs from the operating system.

#[cfg(feature = "cli")]
pub(crate) mod child;
pub(crate) mod clock;
#[cfg(feature = "cli")]
mod family;
#[cfg(feature = "front")]
pub(crate) mod file;
#[cfg(feature = "cli")]
pub(crate) mod folder;
pub(crate) mod memory;
pub(crate) mod read;
#[cfg(feature = "cli")]
pub(crate) mod signals;
pub(crate) mod threads;
#[cfg(feature = "front")]
pub(crate) mod unfinished;
