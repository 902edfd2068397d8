//! Tests a student's own search program, and says what is wrong with it.

mod assignment;
mod case;
mod diagnosis;
mod faults;
mod faulty;
mod groups;
mod marks;
mod node;
mod output;
mod program;
mod reply;
mod report;
mod results;
mod round;
mod shrink;

pub(crate) use assignment::Assignment;
pub(crate) use program::Program;
pub(crate) use report::Format;
pub(crate) use results::test;

/// For each language, a program that reads and answers as it must, with the search left to write.
pub(crate) const STARTERS: [(&str, &str); 2] =
    [("python", include_str!("starter.py")), ("java", include_str!("Search.java"))];
