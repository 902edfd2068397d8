//! Printable exercises, their keys, and the table of answers.

use minijinja::{Value, context};

use super::exercise::Exercise;
use crate::lesson::Action;
use crate::lesson::figure::{Scene, latex, svg};
use crate::output::table::{Column, Table};
use crate::output::{Datum, csv, template};

const TASK: &str = "Search this tree with alpha-beta. Write each node's value or bound beside it, and cross out what is pruned. \
    MAX points up and MIN down. The leaves are numbered from 0.";
const BLANKS: [&str; 3] = ["Value of the root:", "Best move:", "Pruned leaves, by number:"];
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

/// The words of one page, the same in every format.
struct Sheet<'a> {
    title: String,
    above: Vec<String>,
    scene: Scene<'a>,
    below: Vec<String>,
    blanks: &'static [&'static str],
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
            if key { "Answer key" } else { "Alpha-beta exercise" },
            student.name
        );
        let scene = Scene { as_typed: true, ..Scene::finished(trace) };
        if !key {
            let above = vec![TASK.into(), trace.conventions.instructions()];
            return Self {
                title,
                above,
                scene: Scene { cursor: None, ..scene },
                below: vec![scene.conventions()],
                blanks: &BLANKS,
            };
        }
        let prunes = |&index: &usize| matches!(&trace.steps[index].action, Action::Cut { skipped, .. } if !skipped.is_empty());
        let room =
            if trace.tree.leaf_count() > latex::WIDEST_UPRIGHT { 0 } else { MOST_CUTS_EXPLAINED };
        let cuts =
            (0..trace.steps.len()).filter(prunes).take(room).map(|index| trace.sentence(index));
        Self {
            title,
            above: vec![trace.result()],
            scene,
            below: cuts.chain([scene.conventions()]).collect(),
            blanks: &[],
        }
    }

    fn values(&self, drawing: Value) -> Value {
        context! {
            title => self.title.clone(),
            above => self.above.clone(),
            drawing,
            blanks => self.blanks.to_vec(),
            below => self.below.clone(),
        }
    }

    fn html(&self) -> String {
        let drawing = template::markup(svg::drawing(&self.scene, &[]));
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
        write(&format!("all-{folder}"), &format!("Alpha-beta {folder}"), &all_html, &all_tex)?;
    }
    let mut table = if byte_order_mark { csv::BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
    csv::write_table(&mut table, &answers(exercises))?;
    emit("answers.csv".into(), &table)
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
    let names = own.into_iter().chain(conventions.iter().map(|(flag, _)| *flag)).chain(["seed"]);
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
        texts.map(Datum::from).into_iter().chain(counts).chain(settings).collect()
    };
    Table {
        columns: names.map(|name| Column::named(&name.replace('-', "_"))).collect(),
        rows: exercises.iter().map(row).collect(),
    }
}
