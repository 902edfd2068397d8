//! What plylab needs from the operating system.

pub(crate) mod file;
pub(crate) mod folder;
pub(crate) mod memory;
pub(crate) mod signals;
pub(crate) mod unfinished;
