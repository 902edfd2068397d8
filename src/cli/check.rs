//! `plylab check`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use serde_json::{Value, json};

use super::messages::note_all;
use super::output::choose_format;
use super::tree_args::TreeArgs;
use crate::lesson::Trace;
use crate::lesson::check::{Answer, Verdict};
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

/// A score to six decimals, which tell one leaf from none, and without them if it is whole.
fn rounded(score: f64) -> Value {
    let score = (score * 1e6).round() / 1e6;
    if score.fract() == 0.0 { json!(score as u64) } else { json!(score) }
}

fn score(verdict: &Verdict) -> Value {
    rounded(verdict.marks.iter().map(|mark| mark.score).sum())
}

/// Two decimals, rounded down so that a wrong answer never shows a full score.
fn shown_score(verdict: &Verdict) -> f64 {
    let score: f64 = verdict.marks.iter().map(|mark| mark.score).sum();
    (score * 100.0 + 1e-9).floor() / 100.0
}

fn as_json(verdict: &Verdict, trace: &Trace) -> String {
    let parts =
        verdict.marks.iter().map(|mark| json!({"part": mark.part, "score": rounded(mark.score)}));
    let graded = json!({
        "right": verdict.is_right,
        "score": score(verdict),
        "max_score": verdict.marks.len(),
        "feedback": verdict.feedback,
        "parts": parts.collect::<Vec<_>>(),
        "read_as": trace.tree.read_as,
        "conventions": trace.conventions.by_key(),
    });
    format!("{graded:#}")
}

fn as_text(verdict: &Verdict, trace: &Trace) -> String {
    let mut said = vec![if verdict.is_right { "Right." } else { "Wrong." }.to_owned()];
    said.extend(verdict.feedback.iter().cloned());
    said.extend(
        (!verdict.is_right)
            .then(|| format!("Score: {} of {}.", shown_score(verdict), verdict.marks.len())),
    );
    said.extend([Scene::finished(trace).conventions(), trace.tree.reading()]);
    said.iter().map(|sentence| wrapped(sentence)).collect::<Vec<_>>().join("\n")
}

pub(super) fn check(args: &CheckArgs) -> anyhow::Result<ExitCode> {
    let formats = [(false, "text", "txt"), (true, "json", "json")];
    let in_json = choose_format(&formats, args.format.as_deref(), None)?.unwrap_or(false);
    let (searched, notes) = args.tree.trace(None)?;
    let answer = Answer {
        value: args.value.clone(),
        pruned: args.pruned.clone(),
        best_move: args.best_move.clone(),
        nodes: args.node.clone(),
        windows: args.window.clone(),
        when: args.when.clone(),
        ignores_pruning: false,
    };
    let verdict = answer.grade(&searched)?;
    note_all(&notes);
    let said = if in_json { as_json(&verdict, &searched) } else { as_text(&verdict, &searched) };
    let written = writeln!(io::stdout(), "{said}");
    // A closed pipe must not turn a wrong answer into a success.
    if verdict.is_right { Ok(written.map(|()| ExitCode::SUCCESS)?) } else { Ok(ExitCode::FAILURE) }
}
