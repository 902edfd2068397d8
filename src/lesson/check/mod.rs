//! Reads a student's answer and grades it, part by part. Each part is worth one point.

mod answer;
mod credit;
mod nodes;
mod pruned;
mod read;
mod root;
mod tolerance;
mod verdict;
mod when;

pub(crate) use answer::Answer;
pub(crate) use credit::{Rule, Slips};
pub(crate) use read::Reader;
pub(crate) use verdict::{Cause, Mark, Mistake, Part, Slip, Verdict};
