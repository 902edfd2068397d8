//! The verdict on a program, for a student, a script or Gradescope.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::case::{self, Case};
use super::marks::Tally;
use super::node::json_number;
use super::program::{Run, Trouble};
use super::reply::Reply;
use super::results::TestResults;
use super::shrink::Example;
use crate::lesson::Trace;
use crate::lesson::figure::{FigureWriter, Scene, text};
use crate::output::text::wrapped;

const KEEPS_STATE: &str = "Something is kept from one tree to the next, such as the list of visited leaves. A tree that fails among the others is answered rightly by itself.";
const SEARCHES_AGAIN: &str = "Parts of the tree are searched twice, perhaps once for the value and once for the move. Search each child once, and keep what it returns.";
const MEMORISED: &str = "The answers seem to be learnt. The program does far better on the trees that never change than on fresh ones, so the fresh ones give its mark.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Gradescope,
}

impl TestResults {
    pub(crate) fn report(&self, format: Format) -> String {
        match format {
            Format::Text => self.text(),
            Format::Json => format!("{:#}", self.json()),
            Format::Gradescope => format!("{:#}", self.gradescope()),
        }
    }

    /// The run that the verdict speaks of.
    fn run(&self) -> &Run {
        &self.telling_round().first_run
    }

    fn fresh_tally(&self) -> Option<Tally> {
        self.fresh.as_ref().map(|fresh| Tally::of_whole("Fresh trees", fresh))
    }

    fn tallies(&self) -> Vec<Tally> {
        Tally::of_each_group(&self.fixed).into_iter().chain(self.fresh_tally()).collect()
    }

    fn headline(&self) -> String {
        let Tally { trees, right, .. } = Tally::of_whole("", self.telling_round());
        let which = if self.fixed.is_right() { "fresh" } else { "fixed" };
        match &self.run().trouble {
            Some(trouble) => {
                let answered = self.run().replies.len();
                format!("Wrong. {}", trouble.explanation(answered, trees, self.seconds))
            }
            None if right == trees => {
                let trees: usize = self.tallies().iter().map(|tally| tally.trees).sum();
                let has_moves = self.fixed.answers().all(|(_, reply)| reply.chosen.is_some());
                let what = match has_moves {
                    true => "value, leaves and move",
                    false => "value and the right leaves",
                };
                format!("Right. All {trees} trees have the right {what}.")
            }
            None => {
                format!("Wrong. The program fails on {} of {trees} {which} trees.", trees - right)
            }
        }
    }

    /// Each known fault that the program has, as its name and its explanation.
    fn causes(&self) -> Vec<(&'static str, String)> {
        let mut causes =
            Vec::from_iter(self.keeps_state.then(|| ("kept-state", KEEPS_STATE.into())));
        causes.extend(self.searches_again.then(|| ("repeated-search", SEARCHES_AGAIN.into())));
        causes.extend(self.is_memorised.then(|| ("memorised", MEMORISED.into())));
        causes.extend(
            self.faults
                .iter()
                .map(|fault| (fault.name(), fault.explanation(&self.assignment.conventions))),
        );
        causes
    }

    fn text(&self) -> String {
        let mut paragraphs = vec![wrapped(&self.headline())];
        // The smallest tree's own message fits the drawing.
        let run = self.example.as_ref().map_or(self.run(), |example| &example.run);
        if self.run().trouble.is_some() && !run.last_words.is_empty() {
            paragraphs.push(format!("Its standard error ends:\n  {}", run.last_words.join("\n  ")));
        }
        if !self.is_right() && self.fixed.answers().next().is_some() {
            let row = |tally: &Tally| format!("  {:<17}{}", tally.name, tally.in_words());
            paragraphs.push(self.tallies().iter().map(row).collect::<Vec<_>>().join("\n"));
        }
        for (_, explanation) in self.causes() {
            paragraphs.push(wrapped(&format!("Likely cause: {explanation}")));
        }
        paragraphs.extend(self.example.iter().map(|example| self.drawn(example)));
        let has_hung = self.run().trouble == Some(Trouble::Hang);
        if let Some(case) = self.telling_round().stopped_at().filter(|_| has_hung) {
            let line = case.tree.line();
            paragraphs.push(format!(
                "If it writes each answer at once, it was stuck on this input:\n{line}"
            ));
        }
        paragraphs
            .extend(self.run().remarks.iter().map(|remark| wrapped(&format!("Remark: {remark}"))));
        paragraphs.push(wrapped(&self.assignment.conventions.sentence()));
        paragraphs.join("\n\n")
    }

    fn drawn(&self, Example { case, run }: &Example) -> String {
        let trace = case::traced(&case.tree, &self.assignment.conventions);
        let mut drawing = Vec::new();
        let scene = Scene { has_caption: false, ..Scene::finished(&trace) };
        text::Writer.write(&mut drawing, &scene).expect("a vector takes any bytes");
        let mut lines = vec![
            format!("The smallest failing tree that was found, searched rightly: {}\n", trace.tree),
            String::from_utf8_lossy(&drawing).into(),
            format!("Input:    {}", case.tree.line()),
            format!("Right:    {}", case.right),
        ];
        match run.replies.first() {
            Some(given) => {
                lines.push(format!("Answered: {given}"));
                let differences =
                    [difference(given, &case.right, &trace), wrong_move(given, case, &trace)];
                lines.extend(differences.iter().flatten().map(|words| wrapped(words)));
            }
            None => lines.push("Answered: nothing".into()),
        }
        lines.join("\n")
    }

    fn json(&self) -> Value {
        let reply = |reply: &Reply| json!({"value": json_number(reply.value), "visited": reply.visited, "move": reply.chosen});
        let example = |Example { case, run }: &Example| {
            json!({
                "tree": case::traced(&case.tree, &self.assignment.conventions).tree.to_string(),
                "input": case.tree.line(),
                "expected": reply(&case.right),
                "answered": run.replies.first().map(reply),
            })
        };
        let group = |tally: &Tally| {
            let Tally { name, trees, answered, right, right_values, .. } = tally;
            json!({"name": name, "trees": trees, "answered": answered, "right": right, "right_values": right_values})
        };
        let fault = |(name, explanation)| json!({"name": name, "explanation": explanation});
        let verdict = match &self.run().trouble {
            Some(trouble) => trouble.verdict(),
            None if self.is_right() => "right",
            None => "wrong",
        };
        json!({
            "right": self.is_right(),
            "verdict": verdict,
            "message": self.headline(),
            "faults": self.causes().into_iter().map(fault).collect::<Value>(),
            "smallest": self.example.as_ref().map(example),
            "groups": self.tallies().iter().map(group).collect::<Value>(),
            "stderr": self.run().last_words,
            "remarks": self.run().remarks,
            "conventions": self.assignment.conventions.by_key(),
            "seed": self.assignment.conventions.seed,
        })
    }

    fn gradescope(&self) -> Value {
        // Gradescope shows output as HTML unless it is told otherwise, and a student wrote some of it.
        let test = |name: &str, score: f64, most: f64, output: String| {
            let status = if score == most { "passed" } else { "failed" };
            json!({
                "name": name,
                "score": score,
                "max_score": most,
                "status": status,
                "output": output,
                "output_format": "text",
            })
        };
        // The verdict has marks of its own, so that only a right program gets them all.
        let has_earned = self.fixed.is_right() && !self.is_memorised;
        let mut verdict = self.text();
        if has_earned && !self.is_right() {
            verdict += "\n\nThe fresh trees change from run to run, so this fault costs no marks.";
        }
        let mut tests = vec![test("Verdict", if has_earned { 2.0 } else { 0.0 }, 2.0, verdict)];
        let ceiling = self.fresh_tally().filter(|_| self.is_memorised);
        for tally in Tally::of_each_group(&self.fixed) {
            let (mut score, mut words) = (tally.score(), tally.in_words());
            if let Some(fresh) = &ceiling {
                score = score.min(fresh.score());
                words += &format!(", but of the fresh trees {}", fresh.in_words());
            }
            tests.push(test(tally.name, score, 1.0, words));
        }
        let total: f64 = tests.iter().filter_map(|test| test["score"].as_f64()).sum();
        json!({"score": (100.0 * total).round() / 100.0, "tests": tests})
    }
}

/// How the leaves that a program visited differ from the right ones.
fn difference(given: &Reply, right: &Reply, trace: &Trace) -> Option<String> {
    let [seen, needed] = [given, right].map(|reply| BTreeSet::from_iter(reply.visited.clone()));
    let listed = |some: &BTreeSet<usize>, but: &BTreeSet<usize>| {
        trace.leaf_list(some.difference(but).map(|&leaf| leaf..leaf + 1))
    };
    if given.value.is_nan() {
        Some("The value is missing or infinite. Does every call return the best value that it found?".into())
    } else if given.visited == right.visited {
        None
    } else if seen.is_empty() {
        Some("The program lists no leaf. In a starter, read each leaf through `evaluate`, which records it.".into())
    } else if seen.last() >= Some(&trace.tree.leaf_count()) {
        Some("The program lists a leaf that this tree lacks; use each leaf's id.".into())
    } else if !needed.is_subset(&seen) {
        Some(format!(
            "The program skips {}, which the search must look at.",
            listed(&needed, &seen)
        ))
    } else if seen != needed {
        Some(format!("The program looks at {}, which the search prunes.", listed(&seen, &needed)))
    } else {
        Some(
            "These are the right leaves, but each must be listed once, in the order searched."
                .into(),
        )
    }
}

/// What is wrong with the move that a program gave.
fn wrong_move(given: &Reply, case: &Case, trace: &Trace) -> Option<String> {
    if case.accepts_move(given) {
        return None;
    }
    let moves = &trace.tree.nodes[0].children;
    let worth = |node: usize| trace.exact(trace.truth[node]).text;
    Some(match given.chosen {
        None => "The answer has no move, or one that is not a number.".into(),
        Some(chosen) if chosen >= moves.len() => {
            "The root has no such move. Its children are counted from 0, from the left.".into()
        }
        Some(chosen) => format!(
            "Move {chosen} is worth {}, but move {} is worth {}.",
            worth(moves[chosen]),
            case.best_moves[0],
            worth(0)
        ),
    })
}
