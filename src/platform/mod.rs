//! What plylab needs from the operating system.

#[cfg(feature = "cli")]
pub(crate) mod child;
pub(crate) mod clock;
#[cfg(feature = "cli")]
mod family;
pub(crate) mod file;
pub(crate) mod folder;
pub(crate) mod memory;
pub(crate) mod read;
#[cfg(feature = "cli")]
pub(crate) mod signals;
pub(crate) mod threads;
pub(crate) mod unfinished;
