//! Running a class: who is in it, a tree for each student, and their worksheets.

pub(crate) mod exercise;
pub(crate) mod roster;
pub(crate) mod worksheet;
