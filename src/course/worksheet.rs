//! Printable exercises, their keys, and the table of answers.

use minijinja::{Value, context};

use super::exercise::{Exercise, MOST_RANGES};
use crate::lesson::figure::{Scene, latex, svg};
use crate::lesson::{Action, Conventions, Trace};
use crate::output::table::{Column, Table};
use crate::output::{Datum, csv, template};

/// A key explains this many cutoffs, which is what fits its page.
const MOST_CUTS_EXPLAINED: usize = 12;

/// What an exam consists of, within its folder. The answers go in last.
pub(crate) const ENTRIES: [&str; 7] = [
    "exercises",
    "keys",
    "all-exercises.html",
    "all-exercises.tex",
    "all-keys.html",
    "all-keys.tex",
    "answers.csv",
];

/// Whether a file is a sheet, and not something made from one, such as its PDF.
pub(crate) fn is_sheet(file: &std::path::Path) -> bool {
    file.extension().is_some_and(|extension| extension == "html" || extension == "tex")
}

fn task(trace: &Trace, scene: &Scene) -> String {
    let work = match trace.conventions.prunes() {
        _ if trace.is_open() => {
            "The leaf ? could be any number. Find the ranges of ? in which the answers stay the same, and use a line for each. The value may be written in terms of ?. Some lines may stay empty."
        }
        true => "Write each node's value or bound beside it, and cross out what is pruned.",
        false => "Write each node's value beside it.",
    };
    format!(
        "Search this tree with {}. {work} {} The leaves are numbered from 0.",
        trace.algorithm_name().to_lowercase(),
        scene.shapes()
    )
}

/// The lines for a student to fill in.
fn blanks(trace: &Trace) -> Vec<&'static str> {
    let Conventions { deepening, .. } = trace.conventions;
    if trace.is_open() {
        let line = if trace.conventions.prunes() {
            "Range, value, best move, pruned leaves:"
        } else {
            "Range, value, best move:"
        };
        return vec![line; MOST_RANGES];
    }
    let asked = [
        ("Value of the root:", true),
        ("Best move:", trace.best_child.is_some()),
        ("Pruned leaves, by number:", trace.conventions.prunes() && !deepening),
        ("Leaves pruned in the last pass, by number:", trace.conventions.prunes() && deepening),
        ("Evaluations in all the passes:", deepening),
    ];
    asked.into_iter().filter(|(_, is_asked)| *is_asked).map(|(blank, _)| blank).collect()
}

/// The words of one page, the same in every format.
struct Sheet<'a> {
    title: String,
    above: Vec<String>,
    scene: Scene<'a>,
    below: Vec<String>,
    blanks: Vec<&'static str>,
}

impl<'a> Sheet<'a> {
    fn new(Exercise { student, trace }: &'a Exercise, key: bool) -> Self {
        let id = if student.id.is_empty() || student.id == student.name {
            String::new()
        } else {
            format!(" ({})", student.id)
        };
        let title = format!(
            "{}: {}{id}",
            if key { "Answer key".into() } else { format!("{} exercise", trace.algorithm_name()) },
            student.name
        );
        let scene = Scene { as_typed: true, ..Scene::finished(trace) };
        if !key {
            let above = vec![task(trace, &scene), trace.conventions.instructions()];
            return Self {
                title,
                above,
                scene: Scene { cursor: None, ..scene },
                below: vec![scene.conventions()],
                blanks: blanks(trace),
            };
        }
        let prunes = |&index: &usize| matches!(&trace.steps[index].action, Action::Cut { skipped, .. } if !skipped.is_empty());
        let room = if trace.tree.leaf_count() > latex::WIDEST_UPRIGHT || trace.is_open() {
            0
        } else {
            MOST_CUTS_EXPLAINED
        };
        let notes = if trace.is_open() {
            vec![trace.conditions().join(" ")]
        } else {
            trace.earlier_passes()
        };
        let cuts = trace
            .last_pass()
            .steps
            .filter(prunes)
            .take(room.saturating_sub(notes.len()))
            .map(|index| trace.sentence(index));
        Self {
            title,
            above: if trace.is_open() { trace.cases() } else { vec![trace.result()] },
            scene,
            below: notes.into_iter().chain(cuts).chain([scene.conventions()]).collect(),
            blanks: Vec::new(),
        }
    }

    fn values(&self, drawing: Value) -> Value {
        context! {
            title => self.title.clone(),
            above => self.above.clone(),
            drawing,
            blanks => self.blanks.clone(),
            below => self.below.clone(),
        }
    }

    fn html(&self) -> String {
        let drawing = template::markup(svg::drawing(&self.scene));
        template::html(include_str!("sheet.html"), self.values(drawing))
    }

    fn latex(&self) -> String {
        template::latex(include_str!("sheet.tex"), self.values(latex::picture(&self.scene)))
    }
}

/// Every file of a set of worksheets, as a path within their folder and its content.
pub(crate) fn files(
    exercises: &[Exercise],
    byte_order_mark: bool,
    mut emit: impl FnMut(String, &[u8]) -> std::io::Result<()>,
) -> std::io::Result<()> {
    let leaves = exercises.first().map_or(0, |exercise| exercise.trace.tree.leaf_count());
    let algorithm = exercises.first().map_or("", |exercise| exercise.trace.algorithm_name());
    let page_style = format!(
        "@page {{ margin: 15mm;{} }}\n",
        if leaves > latex::WIDEST_UPRIGHT { " size: landscape;" } else { "" }
    );
    for (folder, suffix, key) in [("exercises", "", false), ("keys", "-key", true)] {
        let mut write = |stem: &str, title: &str, html: &str, tex: &str| {
            emit(format!("{stem}.html"), template::page(title, &page_style, html).as_bytes())?;
            emit(format!("{stem}.tex"), latex::document(leaves, tex).as_bytes())
        };
        let (mut all_html, mut all_tex) = (String::new(), String::new());
        for exercise in exercises {
            let sheet = Sheet::new(exercise, key);
            let (html, tex) = (sheet.html(), sheet.latex());
            write(
                &format!("{folder}/{}{suffix}", exercise.student.file_stem),
                &sheet.title,
                &html,
                &tex,
            )?;
            all_html += &html;
            all_tex += &tex;
        }
        write(&format!("all-{folder}"), &format!("{algorithm} {folder}"), &all_html, &all_tex)?;
    }
    let mut table = if byte_order_mark { csv::BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
    csv::write_table(&mut table, &answers(exercises))?;
    emit("answers.csv".into(), &table)
}

const DEPEND_ON_AN_UNKNOWN: [&str; 5] =
    ["value", "best_move", "leaves_examined", "pruned_leaves", "cutoffs"];

/// The columns that only some kinds of exercise have.
fn extra_answers(trace: &Trace) -> Vec<(&'static str, Datum)> {
    if trace.is_open() {
        vec![("ranges", trace.cases().join(" ").into())]
    } else if trace.conventions.deepening {
        vec![("evaluations", (trace.total_cost() as u64).into())]
    } else {
        Vec::new()
    }
}

fn answers(exercises: &[Exercise]) -> Table {
    let own = [
        "student",
        "id",
        "file",
        "tree",
        "value",
        "best_move",
        "leaves_total",
        "leaves_examined",
        "pruned_leaves",
        "cutoffs",
    ];
    let conventions =
        exercises.first().map(|exercise| exercise.trace.conventions.flags()).unwrap_or_default();
    let extras =
        exercises.first().map(|exercise| extra_answers(&exercise.trace)).unwrap_or_default();
    let names = own
        .into_iter()
        .chain(conventions.iter().map(|(flag, _)| *flag))
        .chain(["seed"])
        .chain(extras.iter().map(|(name, _)| *name));
    let row = |Exercise { student, trace }: &Exercise| {
        let (last, count) = (trace.last(), |count: usize| Datum::from(count as u64));
        // Spaces, since a spreadsheet could read 4,5 as one number.
        let pruned =
            trace.pruned_leaves().iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let texts = [
            student.name.clone(),
            student.id.clone(),
            student.file_stem.clone(),
            trace.tree.to_string(),
            trace.exact(last.value).text,
        ];
        let counts = [
            trace.best_move().map(count).into(),
            count(trace.tree.leaf_count()),
            count(last.totals.examined),
            pruned.into(),
            count(last.totals.cutoffs),
        ];
        let settings = conventions
            .iter()
            .map(|(_, value)| value.as_str().into())
            .chain([trace.conventions.seed.into()]);
        let mut row: Vec<Datum> =
            texts.map(Datum::from).into_iter().chain(counts).chain(settings).collect();
        if trace.is_open() {
            for (cell, name) in row.iter_mut().zip(own) {
                if DEPEND_ON_AN_UNKNOWN.contains(&name) {
                    *cell = "".into();
                }
            }
        }
        row.extend(extra_answers(trace).into_iter().map(|(_, answer)| answer));
        row
    };
    Table {
        columns: names.map(|name| Column::named(&name.replace('-', "_"))).collect(),
        rows: exercises.iter().map(row).collect(),
    }
}
