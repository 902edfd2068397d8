//! One page: a student's exercise, or its key.

use minijinja::{Value, context};

use super::exam::{Exam, Exercise, MOST_RANGES};
use super::paper::{Paper, Part};
use crate::lesson::figure::{Scene, latex, svg};
use crate::lesson::{Action, Trace};
use crate::output::template;

/// A key explains this many cutoffs, which is what fits its page.
const MOST_CUTS_EXPLAINED: usize = 12;

/// Courses differ on this, so a question about bounds must say it.
pub(super) const ABOUT_BOUNDS: &str =
    "At a cut, give them with the bound moved or not; both are right.";

/// Courses differ on this too. Under fail-hard, the instructions say it.
pub(super) fn about_nodes(trace: &Trace) -> &'static str {
    let own = &trace.conventions;
    if !own.prunes() || own.fail_hard {
        ""
    } else if trace.has_chance && own.leaf_range.is_some() {
        " A player's node that cuts returns the best value that it has found, and a chance node that cuts returns the bound that it has proved on its average."
    } else {
        " A node that cuts returns the best value that it has found."
    }
}

pub(super) fn is_wide(exam: &Exam) -> bool {
    exam.most_leaves() > latex::WIDEST_UPRIGHT
}

/// The words of one page, the same in every format.
pub(super) struct Sheet<'a> {
    pub title: String,
    above: Vec<String>,
    scene: Scene<'a>,
    /// The lines for a student to fill in.
    blanks: Vec<String>,
    has_name_line: bool,
    below: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub(super) fn exercise(
        Exercise { student, trace }: &'a Exercise,
        paper: &Paper,
        is_wide: bool,
    ) -> Self {
        let scene = Scene {
            cursor: None,
            has_boxes: paper.asks(Part::Bounds),
            ..filling_the_page(trace, is_wide, 0.88)
        };
        let mut above = paper.instructions.clone();
        above.extend([task(&scene, paper), trace.instructions()]);
        Self {
            title: format!("{}: {}", paper.title, student.name_and_id()),
            above,
            scene,
            blanks: blanks(trace, paper),
            has_name_line: student.sheet_number().is_some(),
            below: Vec::new(),
        }
    }

    pub(super) fn key(
        Exercise { student, trace }: &'a Exercise,
        paper: &Paper,
        is_wide: bool,
    ) -> Self {
        let scene = filling_the_page(trace, is_wide, 0.75);
        let (above, mut below) = if trace.is_open() {
            (trace.cases(), vec![trace.conditions().join(" ")])
        } else {
            (vec![result(trace)], trace.earlier_passes())
        };
        if !is_wide && !trace.is_open() {
            below.extend(cuts(trace).take(MOST_CUTS_EXPLAINED.saturating_sub(below.len())));
        }
        below.push(trace.instructions());
        let title = format!("Answer key: {}", student.name_and_id());
        let exam = (paper.title != Paper::usual(&[trace]).title).then(|| paper.title.clone());
        let above = exam.into_iter().chain(above).collect();
        Self { title, above, scene, blanks: Vec::new(), has_name_line: false, below }
    }

    fn values(&self, drawing: Value) -> Value {
        context! {
            title => self.title.clone(),
            above => self.above.clone(),
            has_name_line => self.has_name_line,
            drawing,
            blanks => self.blanks.clone(),
            below => self.below.clone(),
        }
    }

    pub(super) fn html(&self) -> String {
        let drawing = template::markup(svg::drawing(&self.scene));
        template::html(include_str!("sheet.html"), self.values(drawing))
    }

    pub(super) fn latex(&self) -> String {
        template::latex(include_str!("sheet.tex"), self.values(latex::picture(&self.scene)))
    }
}

/// `upright_shape` is the height that an upright page has for the tree, as a share of its width.
fn filling_the_page(trace: &Trace, is_wide: bool, upright_shape: f64) -> Scene<'_> {
    const WIDE_SHAPE: f64 = 0.42;
    let shape = if is_wide { WIDE_SHAPE } else { upright_shape };
    Scene { as_typed: true, page_shape: Some(shape), ..Scene::finished(trace) }
}

/// The answer in words, with every move that ties for best.
pub(super) fn result(trace: &Trace) -> String {
    let best: Vec<String> =
        trace.best_moves().into_iter().map(|place| trace.move_title(place)).collect();
    match best.split_last() {
        Some((last, others)) if !others.is_empty() => format!(
            "{} Moves {} and {last} tie for best, so each is right.",
            trace.result(),
            others.join(", ")
        ),
        _ => trace.result(),
    }
}

/// A sentence for each cutoff that prunes something.
pub(super) fn cuts(trace: &Trace) -> impl Iterator<Item = String> {
    let prunes = |&index: &usize| match &trace.steps[index].action {
        Action::Cut { skipped, .. } => !skipped.is_empty(),
        _ => false,
    };
    trace.last_pass().steps.filter(prunes).map(|index| trace.sentence(index))
}

fn task(scene: &Scene, paper: &Paper) -> String {
    let trace = scene.trace;
    let work = match (trace.conventions.prunes(), paper.asks(Part::Nodes)) {
        _ if trace.is_open() => Some(
            "The leaf ? could be any number. Find the ranges of ? in which the answers stay the same, and use a line for each. The value may be written in terms of ?. Some lines may stay empty.",
        ),
        (true, false) => {
            Some("Write each node's value or bound beside it, and cross out what is pruned.")
        }
        (true, true) => Some("Cross out what is pruned."),
        (false, false) => Some("Write each node's value beside it."),
        (false, true) => None,
    };
    let mut task = scene.task(work);
    if paper.asks(Part::Pruned) {
        task += " If no leaf is pruned, write none.";
    }
    for question in paper.questions.iter().filter(|question| question.part.is_by_node()) {
        let label = question.label(trace);
        task += &if question.part == Part::Nodes {
            format!(" {label} goes beside it.{}", about_nodes(trace))
        } else {
            format!(" {label} go in its two boxes. {ABOUT_BOUNDS}")
        };
    }
    task
}

fn blanks(trace: &Trace, paper: &Paper) -> Vec<String> {
    if trace.is_open() {
        let pruned = if trace.conventions.prunes() { ", pruned leaves" } else { "" };
        return vec![format!("Range, value, best move{pruned}:"); MOST_RANGES];
    }
    let on_lines = paper.questions.iter().filter(|question| !question.part.is_by_node());
    on_lines.map(|question| format!("{}:", question.label(trace))).collect()
}
