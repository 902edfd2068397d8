//! Finds the answers in what a program wrote, and passes over what is plainly not one.

use super::reply::Reply;
use crate::input::quote;
use crate::output::number::counted;

#[derive(Debug, Default)]
pub(super) struct Output {
    pub replies: Vec<Reply>,
    /// A line that is to blame if there are too few replies, with the count of those before it.
    pub misfit: Option<(usize, String)>,
    /// What was passed over.
    pub remarks: Vec<String>,
}

impl Output {
    /// Reads the `text` of a program that was given so many `trees`.
    pub(super) fn read(text: &str, trees: usize) -> Self {
        let bare = Self::reading(text, |line| line);
        if bare.replies.len() >= trees {
            return bare;
        }
        // A print with no line end stands before an answer. But so does the label on a logged copy
        // of one, and so these lines count only if the answers then add up.
        let prefixed = Self::reading(text, |line| &line[line.rfind("{\"").unwrap_or(0)..]);
        if bare.replies.is_empty() || prefixed.replies.len() == trees { prefixed } else { bare }
    }

    /// `answer_in` gives the part of a line that may be an answer.
    fn reading(text: &str, answer_in: fn(&str) -> &str) -> Self {
        let mut output = Self::default();
        let mut strays = Vec::new();
        let mut has_repeats = false;
        for line in text.trim_start_matches('\u{feff}').lines().map(str::trim) {
            let answer = answer_in(line);
            if let Some(mut reply) = Reply::read(answer) {
                has_repeats |= reply.drop_repeats();
                output.replies.push(reply);
                strays.push(&line[..line.len() - answer.len()]);
                continue;
            }
            strays.push(line);
            if output.misfit.is_none() && line.contains("value") && line.contains("visited") {
                output.misfit = Some((output.replies.len(), line.into()));
            }
        }
        strays.retain(|stray| !stray.is_empty());
        if let Some(&first) = strays.first() {
            if output.replies.is_empty() {
                output.misfit.get_or_insert((0, first.into()));
            }
            output.remarks.push(format!(
                "{} with no answer, such as {}, had no effect. Send such lines to standard error.",
                counted(strays.len() as u64, "line", "lines"),
                quote(first)
            ));
        }
        if has_repeats {
            let remark = "A leaf that is listed twice in a row was counted once. A real game would pay for both evaluations.";
            output.remarks.push(remark.into());
        }
        output
    }
}
