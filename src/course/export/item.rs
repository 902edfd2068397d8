//! One tree as a question of a pool, in words that hold for every course system.

use std::io;

use minijinja::context;

use super::gaps::{self, Gap};
use crate::course::exam::Exam;
use crate::course::paper::Paper;
use crate::course::sheet;
use crate::lesson::Trace;
use crate::lesson::figure::{Scene, png};
use crate::output::number::counted;
use crate::output::template;

/// The room that a quiz page has for a picture, in pixels.
const FRAME: (f32, f32) = (900.0, 600.0);

pub(super) struct Item<'a> {
    /// From 1, in the order of the table of answers. Any student may draw it, so it names none.
    pub number: usize,
    pub picture: Vec<u8>,
    pub gaps: Vec<Gap>,
    pub trace: &'a Trace,
    paper: &'a Paper,
}

fn unsolved(trace: &Trace) -> Scene<'_> {
    Scene { cursor: None, has_caption: false, as_typed: true, ..Scene::finished(trace) }
}

impl<'a> Item<'a> {
    pub(super) fn all(exam: &'a Exam) -> io::Result<Vec<Self>> {
        let mut items = Vec::new();
        for (place, exercise) in exam.exercises.iter().enumerate() {
            let (trace, paper) = (&exercise.trace, &exam.paper);
            let picture = png::picture(&unsolved(trace), FRAME)?;
            let gaps = gaps::all(trace, paper);
            items.push(Self { number: place + 1, picture, gaps, trace, paper });
        }
        Ok(items)
    }

    pub(super) fn name(&self) -> String {
        format!("Tree {:04}", self.number)
    }

    /// The question as HTML, up to its gaps. `source` is the address of its picture.
    pub(super) fn task(&self, source: &str) -> String {
        let (trace, scene) = (self.trace, unsolved(self.trace));
        let mut above = self.paper.instructions.clone();
        above.push(scene.task(None));
        above.push(trace.instructions());
        let leaves = counted(trace.tree.leaf_count() as u64, "leaf", "leaves");
        let nodes: Vec<String> =
            trace.inner_nodes().into_iter().map(|node| in_words(trace, node)).collect();
        template::html(include_str!("task.html"), context! { above, source, leaves, nodes })
    }

    /// What a student reads after answering, as HTML: the result, and why each cut falls.
    pub(super) fn feedback(&self) -> String {
        let mut lines = vec![sheet::result(self.trace)];
        lines.extend(self.trace.earlier_passes());
        lines.extend(sheet::cuts(self.trace));
        let paragraphs = "{% for line in lines %}<p>{{ line }}</p>{% endfor %}";
        template::html(paragraphs, context! { lines })
    }
}

/// All that the picture shows of one inner node, for a student who cannot see it.
fn in_words(trace: &Trace, node: usize) -> String {
    let child_in_words = |&child: &usize| {
        let mut words = trace.title(child);
        if let Some(value) = &trace.tree.nodes[child].leaf {
            words += &format!(", worth {}", value.text);
        }
        if let Some(probability) = trace.probability(child) {
            words += &format!(", with probability {}", probability.text);
        }
        words
    };
    let vertex = &trace.tree.nodes[node];
    let children: Vec<String> = vertex.children.iter().map(child_in_words).collect();
    let static_value = match &vertex.static_value {
        Some(value) if trace.conventions.deepening => format!(" with static value {}", value.text),
        _ => String::new(),
    };
    format!(
        "{} is a {} node{static_value}. Its children, from the left: {}.",
        trace.title(node),
        trace.kinds[node].name(),
        children.join("; ")
    )
}
