//! `plylab check`.

use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

use super::messages::{conclude, note_all};
use super::output::choose_format;
use super::tree_args::TreeArgs;
use crate::input::{InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::{Answer, Mark, Reader, Verdict};
use crate::lesson::figure::Scene;
use crate::output::text::wrapped;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("answer").required(true).multiple(true))]
pub(super) struct CheckArgs {
    /// The value of the root, for MAX. Without --pruned it also says that nothing is pruned
    #[arg(long, value_name = "V", allow_hyphen_values = true, group = "answer")]
    value: Option<String>,
    /// The pruned leaves, numbered from 0: 4,5 or 3..8, or names, or none
    #[arg(long, value_name = "LIST", allow_negative_numbers = true, group = "answer")]
    pruned: Option<String>,
    /// Any optimal move: its number from 0, or the name of the node that it leads to
    #[arg(long, value_name = "M", allow_negative_numbers = true, group = "answer")]
    best_move: Option<String>,
    /// What a node returns: B=3, 'C<=2' or J=pruned. Repeat it for each node
    #[arg(long, value_name = "NAME=V", group = "answer")]
    node: Vec<String>,
    /// A node's last alpha and beta: C=3,inf. Repeat it for each node
    #[arg(long, value_name = "NAME=A,B", group = "answer")]
    window: Vec<String>,
    /// The values of the leaf `?` for which --pruned or --best-move holds, such as '?<=3'
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, conflicts_with_all = ["value", "node", "window", "unknown"])]
    when: Option<String>,
    /// text or json
    #[arg(long)]
    format: Option<String>,
    #[command(flatten)]
    tree: TreeArgs,
}

impl CheckArgs {
    fn answer(&self, trace: &Trace) -> Result<Answer, InputError> {
        let reader = Reader::new(trace);
        let under = |flag: &'static str| move |error: InputError| error.at(flag);
        let mut answer = Answer { when: self.when.clone(), ..Answer::default() };
        if let Some(typed) = &self.value {
            answer.value = Some(reader.value(typed).map_err(under("--value"))?);
        }
        if let Some(typed) = &self.pruned {
            answer.pruned = Some(reader.leaves(typed).map_err(under("--pruned"))?);
        }
        if let Some(typed) = &self.best_move {
            let moves = reader.moves(typed).map_err(under("--best-move"))?;
            if moves.is_empty() {
                refuse!(
                    "--best-move: {} is not a move; give a number from 0 to {}, or the name of one of the root's children",
                    quote(typed),
                    trace.tree.nodes[0].children.len() - 1
                );
            }
            answer.moves = Some(moves);
        }
        for typed in &self.node {
            answer.nodes.extend(reader.each_returned(typed).map_err(under("--node"))?);
        }
        for typed in &self.window {
            answer.windows.extend(reader.each_window(typed).map_err(under("--window"))?);
        }
        Ok(answer)
    }
}

/// A score to six decimals, which tell one leaf from none, and without them if it is whole.
fn rounded(score: f64) -> Value {
    let score = (score * 1e6).round() / 1e6;
    if score.fract() == 0.0 { json!(score as u64) } else { json!(score) }
}

fn as_json(verdict: &Verdict, trace: &Trace) -> String {
    let part = |mark: &Mark| json!({"part": mark.part.name(trace), "score": rounded(mark.score)});
    let graded = json!({
        "right": verdict.is_right(),
        "score": rounded(verdict.score()),
        "max_score": verdict.marks.len(),
        "feedback": verdict.feedback(trace),
        "parts": verdict.marks.iter().map(part).collect::<Vec<_>>(),
        "read_as": trace.tree.read_as,
        "conventions": trace.conventions.by_key(),
    });
    format!("{graded:#}")
}

fn as_text(verdict: &Verdict, trace: &Trace) -> String {
    let mut said = vec![verdict.word().to_owned()];
    said.extend(verdict.feedback(trace));
    if !verdict.is_right() {
        // It is rounded down, so that a wrong answer never shows a full score.
        let score = (verdict.score() * 100.0 + 1e-9).floor() / 100.0;
        said.push(format!("Score: {score} of {}.", verdict.marks.len()));
    }
    said.extend([Scene::finished(trace).conventions(), trace.tree.reading()]);
    said.iter().map(|sentence| wrapped(sentence)).collect::<Vec<_>>().join("\n")
}

pub(super) fn check(args: &CheckArgs) -> anyhow::Result<ExitCode> {
    let formats = [(false, "text", "txt"), (true, "json", "json")];
    let in_json = choose_format(&formats, args.format.as_deref(), None)?.unwrap_or(false);
    let (_, searched) = args.tree.search(None)?;
    let answer = args.answer(&searched)?;
    let verdict = answer.grade(&searched)?;
    note_all(&searched.notes());
    let said = if in_json { as_json(&verdict, &searched) } else { as_text(&verdict, &searched) };
    Ok(conclude(&said, verdict.is_right())?)
}
