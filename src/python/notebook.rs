//! The report as HTML, with its chart, for a notebook.

use minijinja::{Value, context};

use crate::experiment::Results;
use crate::output::table::{Table, shown};
use crate::output::template::{self, markup};
use crate::report::format::exporter::Block;
use crate::report::{self, Format};
use crate::state::overview;

fn table(table: &Table) -> Value {
    let cell = |(column, text): (usize, String)| {
        context! { text, side => if table.columns[column].left_aligned { "left" } else { "right" } }
    };
    let headings = table.columns.iter().map(|column| column.heading.clone());
    let rows = table
        .rows
        .iter()
        .map(|row| row.iter().map(shown).enumerate().map(cell).collect::<Vec<_>>());
    context! {
        kind => "table",
        headings => headings.enumerate().map(cell).collect::<Vec<_>>(),
        rows => rows.collect::<Vec<_>>(),
    }
}

pub(super) fn html(results: &Results, timing: bool) -> String {
    let blocks = overview::blocks(results, Format::Markdown, timing);
    let described = |block: &Block| match block {
        Block::Title(text) => context! { kind => "h3", text },
        Block::Paragraph(text) => context! { kind => "p", text },
        Block::Command(text) => context! { kind => "p", text => format!("Made by: {text}") },
        Block::Table(own) => table(own),
    };
    let mut parts: Vec<Value> = blocks.iter().map(described).collect();
    let first_table = blocks.iter().position(|block| matches!(block, Block::Table(_)));
    let chart = context! { kind => "div", text => markup(report::plot(results)) };
    parts.insert(first_table.map_or(0, |place| place + 1), chart);
    template::html(include_str!("notebook.html"), context! { parts })
}
