//! An exam as a pool of questions that a course system marks by itself.

mod gaps;
mod item;
mod moodle;
mod qti;
mod spellings;
mod system;

pub(crate) use system::{MOST_TREES, System, files};
