//! A LaTeX fragment that needs no package.

use std::io::{self, Write};

use minijinja::{Value, context};

use super::exporter::{Block, Exporter, FOR_PEOPLE, Label, Layout, spaced};
use crate::output::table::Table;
use crate::output::text::PAGE;
use crate::output::{Datum, template};

/// A LaTeX table cannot break across pages, so a long one is cut into several.
const ROWS_ON_A_PAGE: usize = 36;

pub(super) struct Writer;

impl Exporter for Writer {
    fn label(&self) -> Label {
        Label {
            name: "latex",
            extension: "tex",
            title: "LaTeX",
            description: FOR_PEOPLE,
            is_for_programs: false,
        }
    }

    fn begin_table(
        &self,
        out: &mut dyn Write,
        layout: &Layout,
        headings: &[Datum],
    ) -> io::Result<()> {
        let alignments = layout.alignments("l", "r");
        write_part(out, context! { part => "begin", alignments })?;
        self.row(out, layout, headings, true)?;
        write_part(out, context! { part => "rule" })
    }

    fn row(
        &self,
        out: &mut dyn Write,
        _: &Layout,
        row: &[Datum],
        _is_first: bool,
    ) -> io::Result<()> {
        let cells: Vec<String> = row.iter().map(Datum::to_string).collect();
        write_part(out, context! { part => "row", cells })
    }

    fn end_table(&self, out: &mut dyn Write) -> io::Result<()> {
        write_part(out, context! { part => "end" })
    }

    fn block(&self, out: &mut dyn Write, block: &Block) -> io::Result<()> {
        match block {
            Block::Title(text) => write_part(out, context! { part => "title", text }),
            Block::Paragraph(text) => write_part(out, context! { part => "paragraph", text }),
            Block::Table(table) => spaced(out, &table.fitted(PAGE), write_centred),
            Block::Command(text) => write_part(out, context! { part => "command", text }),
        }
    }
}

fn write_centred(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    for rows in table.rows.chunks(ROWS_ON_A_PAGE) {
        let mut tabular = Vec::new();
        Writer
            .table(&mut tabular, &Table { columns: table.columns.clone(), rows: rows.to_vec() })?;
        let tabular = template::markup(String::from_utf8_lossy(&tabular));
        write_part(out, context! { part => "centred", tabular })?;
    }
    Ok(())
}

fn write_part(out: &mut dyn Write, values: Value) -> io::Result<()> {
    out.write_all(template::latex(include_str!("report.tex"), values).as_bytes())
}
