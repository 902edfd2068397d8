//! Gives trees to a student's program, and reads what it answers.

use std::ffi::OsString;
use std::time::Duration;

use super::case::Case;
use super::output::Output;
use super::reply::Reply;
use crate::input::{InputError, printable, quote};
use crate::output::number::counted;
use crate::platform::child::{self, Ending, MOST_OUTPUT_MB};
use crate::platform::clock;

/// How much of the end of standard error a verdict repeats.
const LAST_LINES: usize = 8;
const LONGEST_LINE: usize = 160;

pub(crate) struct Program {
    pub command: Vec<OsString>,
    /// The seconds that it may take for one set of trees.
    pub seconds: u64,
}

/// A way to fail other than by a wrong answer.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Trouble {
    Hang,
    Flood,
    /// With how it ended.
    Crash(String),
    /// With the line.
    Nonsense(String),
    TooFew,
    TooMany,
}

/// What one run of the program gave.
#[derive(Debug, Clone)]
pub(super) struct Run {
    /// The replies to the first trees, in order.
    pub replies: Vec<Reply>,
    pub trouble: Option<Trouble>,
    /// The last lines of its standard error.
    pub last_words: Vec<String>,
    /// What was passed over in its output.
    pub remarks: Vec<String>,
}

impl Run {
    /// The place of the first case that was answered wrongly.
    pub(super) fn first_wrong(&self, cases: &[Case]) -> Option<usize> {
        self.replies.iter().zip(cases).position(|(reply, case)| !case.accepts(reply))
    }
}

impl Program {
    pub(super) fn limit(&self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    /// Runs it once, and takes what that lasted from the `time_left`.
    pub(super) fn run(&self, cases: &[Case], time_left: &mut Duration) -> Result<Run, InputError> {
        let input: String = cases.iter().map(|case| case.tree.line() + "\n").collect();
        let (outcome, seconds) = clock::timed(|| child::run(&self.command, &input, *time_left));
        *time_left = time_left.saturating_sub(Duration::from_secs_f64(seconds));
        let outcome = outcome.map_err(|error| {
            InputError::new(format!(
                "cannot run {}: {error}; give the command as you would type it, such as `-- python3 search.py`",
                quote(&self.command[0].to_string_lossy())
            ))
        })?;
        let Output { mut replies, misfit, mut remarks } =
            Output::read(&outcome.output, cases.len());
        let has_too_many = replies.len() > cases.len();
        let trouble = match (outcome.ending, misfit) {
            (Ending::Flooded, _) => Some(Trouble::Flood),
            _ if has_too_many => Some(Trouble::TooMany),
            (Ending::TimedOut, _) => Some(Trouble::Hang),
            (Ending::Exited(status), _) if !status.success() => {
                Some(Trouble::Crash(status.to_string()))
            }
            _ if replies.len() == cases.len() => None,
            (_, Some((replies_before, line))) => {
                // The later replies may belong to other trees than their places say.
                replies.truncate(replies_before);
                remarks.clear();
                Some(Trouble::Nonsense(line))
            }
            (_, None) => Some(Trouble::TooFew),
        };
        // With extra answers, nobody can tell which belongs to which tree.
        if has_too_many {
            replies.clear();
        }
        Ok(Run { replies, trouble, last_words: last_lines(&outcome.errors), remarks })
    }
}

fn last_lines(text: &str) -> Vec<String> {
    let clipped = |line: &str| printable(&line.chars().take(LONGEST_LINE).collect::<String>());
    let mut lines: Vec<String> =
        text.trim_end().lines().rev().take(LAST_LINES).map(clipped).collect();
    lines.reverse();
    lines
}

impl Trouble {
    pub(super) fn verdict(&self) -> &'static str {
        match self {
            Self::Hang => "timeout",
            Self::Flood => "flood",
            Self::Crash(_) => "crash",
            Self::Nonsense(_) | Self::TooFew | Self::TooMany => "nonsense",
        }
    }

    /// What happened, after the program had `answered` so many of the `total` trees.
    pub(super) fn explanation(&self, answered: usize, total: usize, seconds: u64) -> String {
        let so_far = format!("It had answered {answered} of {total} trees.");
        let advice = match answered == total {
            true => " It must end quietly when its input does.",
            false => "",
        };
        match self {
            Self::Hang => format!(
                "The program did not finish within {}, and was stopped. {so_far}{advice}",
                counted(seconds, "second", "seconds")
            ),
            Self::Flood => format!(
                "The program wrote more than {MOST_OUTPUT_MB} MB, and was stopped. Look for a print in a loop that never ends."
            ),
            Self::Crash(how) => format!("The program crashed ({how}). {so_far}{advice}"),
            Self::Nonsense(line) => format!(
                r#"The program wrote {}, which is no answer. {so_far} An answer is one line of JSON with a number and a list, such as {{"value": 3, "visited": [0, 1, 3]}}."#,
                quote(line)
            ),
            Self::TooFew => {
                format!("The program ended early. {so_far} It must answer every line of its input.")
            }
            Self::TooMany => format!(
                "The program wrote more answers than the {total} trees that it was given. It must write one line for each."
            ),
        }
    }
}
