//! Running a class: who is in it, a tree for each student, their worksheets and their marks.

pub(crate) mod answers;
pub(crate) mod constraints;
pub(crate) mod exam;
#[cfg(feature = "cli")]
pub(crate) mod export;
pub(crate) mod grade;
pub(crate) mod guess;
#[cfg(feature = "cli")]
pub(crate) mod judge;
pub(crate) mod paper;
pub(crate) mod rerun;
pub(crate) mod roster;
mod sheet;
pub(crate) mod stored;
mod table;
pub(crate) mod worksheet;
