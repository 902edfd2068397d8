//! The Lab's results as HTML: all that the text report has, and the chart.

use minijinja::{Value, context};

use super::gathering::Progress;
use super::wording::worded;
use super::{controls, lab_controls, lab_tables};
use crate::experiment::Figure;
use crate::output::table::GAP;
use crate::output::template::{self, markup};
use crate::output::text::PAGE;
use crate::report::format::exporter::Block;
use crate::report::{plot, tidy, verdict};
use crate::state::Lab;
use crate::state::details::details;
use crate::state::overview::{Note, Overview, Table};

/// With room for fewer digits than this, a chart is drawn small.
const NARROW: usize = 60;

fn note(note: &Note) -> Value {
    let remedy = note.remedy.map(|remedy| {
        context! { name => remedy.key.name, value => remedy.value, gives => remedy.gives }
    });
    context! { text => worded(&note.sentence(|_| "use the button".into())), remedy }
}

fn chart(overview: &Overview, room: usize) -> Value {
    let picture = overview.picture(None);
    let piece = |piece: plot::pieces::Piece| {
        context! { title => piece.title, svg => markup(piece.svg), width => piece.width }
    };
    context! {
        pieces => plot::pieces::of(&picture, room < NARROW).into_iter().map(piece).collect::<Vec<_>>(),
        words => picture.subtitles.join(" "),
        footnote => picture.unsure_tiles().unwrap_or_default(),
    }
}

/// What follows the leading table in the report.
fn further(lab: &Lab, overview: &Overview, room: usize) -> Vec<Value> {
    let plan = lab.plan();
    let tidy = plan.presentation.detail.map(|detail| tidy::for_people(&lab.results, detail));
    let block = |block: Block| match block {
        Block::Table(table) => context! { text => "", table => lab_tables::of_plain(&table, room) },
        Block::Title(text) | Block::Paragraph(text) | Block::Command(text) => {
            context! { text => worded(&text), table => "" }
        }
    };
    tidy.map(Block::Table).into_iter().chain(overview.further_blocks()).map(block).collect()
}

/// The selected cell's figures, and a menu of the others.
fn selected(lab: &Lab) -> Value {
    let plan = lab.plan();
    let cells = plan.entries.iter().map(|entry| plan.full_name(entry)).enumerate();
    let row = lab.results.row(lab.selected);
    let figures = row.iter().flat_map(details).map(|(label, text)| context! { label, text });
    context! {
        menu => controls::menu("cell", "Click a figure in the table, or choose its cell", cells, &lab.selected.to_string()),
        figures => figures.collect::<Vec<_>>(),
        is_finished => row.is_some(),
        can_be_the_baseline => !plan.is_mcts(),
    }
}

pub(super) fn html(
    lab: &Lab,
    progress: Progress,
    is_halted: bool,
    race: &str,
    room: usize,
) -> String {
    let (plan, overview) = (lab.plan(), lab.overview());
    let is_finished = lab.results.unfinished() == 0;
    let mut table = overview.table();
    // A grid in many parts cannot be taken in at a glance, and its details follow in any case.
    if table.is_grid && !overview.figure.is_of_shares() {
        table = table.fitted((2 * room).max(PAGE + GAP), None);
    }
    let Table { columns, pages, .. } = table;
    let remarks = plan.warnings.iter().chain(&plan.notes).map(|remark| worded(remark));
    let meanings = overview.meanings().into_iter();
    let values = context! {
        title => verdict::title(plan),
        is_as_written => plan.as_written,
        own_title => plan.about.title.clone(),
        question => plan.about.question.clone(),
        look_for => worded(&plan.about.look_for),
        settings => overview.setting_line(),
        baseline => overview.baseline_line().unwrap_or_default(),
        has_savings => columns.iter().any(|column| column.figure == Some(Figure::Savings)),
        status => progress.text,
        share => progress.share,
        is_finished,
        is_halted => is_halted && !is_finished,
        table => lab_tables::of_columns(columns, &pages, Some(lab.selected), room),
        headline => overview.headline(),
        notes => overview.notes().iter().map(note).collect::<Vec<_>>(),
        remarks => remarks.collect::<Vec<_>>(),
        meanings => meanings.map(|(heading, text)| context! { heading, text }).collect::<Vec<_>>(),
        chart => chart(&overview, room),
        panel => lab_controls::html(lab, race),
        selected => selected(lab),
        // While cells come in, these would change faster than anyone could read them.
        further => if is_finished || is_halted { further(lab, &overview, room) } else { Vec::new() },
    };
    template::html(include_str!("html/lab.html"), values)
}
