//! The arguments that `worksheet` and `grade` share: the title, the questions and their marks.

use clap::Args;

use crate::course::exam::Exam;
use crate::course::paper::{Part, Question};
use crate::input::InputError;

#[derive(Args)]
#[command(next_help_heading = "Questions")]
pub(super) struct PaperArgs {
    /// The exam's title, on its sheets and in a gradebook
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    title: Option<String>,
    /// The questions: value, move, pruned, nodes, bounds. A new exam asks the first three
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    ask: Vec<Part>,
    /// What questions are worth, such as value=2,pruned=5. A new exam gives each 1
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    marks: Vec<Question>,
}

impl PaperArgs {
    pub(super) fn apply(&self, exam: &mut Exam) -> Result<(), InputError> {
        if let Some(title) = &self.title {
            exam.paper.set_title(title).map_err(|error| error.at("--title"))?;
        }
        if !self.ask.is_empty() {
            exam.ask(&self.ask).map_err(|error| error.at("--ask"))?;
        }
        exam.paper.set_marks(&self.marks).map_err(|error| error.at("--marks"))
    }
}
