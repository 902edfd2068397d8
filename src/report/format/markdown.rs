//! GitHub Markdown.

use std::io::{self, Write};

use super::exporter::{Block, Exporter, FOR_PEOPLE, Label, Layout};
use crate::output::Datum;
use crate::output::escape::markdown;

pub(super) struct Writer;

impl Exporter for Writer {
    fn label(&self) -> Label {
        Label {
            name: "markdown",
            extension: "md",
            title: "Markdown",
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
        self.row(out, layout, headings, true)?;
        writeln!(out, "|{}", layout.alignments(":--|", "--:|"))
    }

    fn row(
        &self,
        out: &mut dyn Write,
        _: &Layout,
        row: &[Datum],
        _is_first: bool,
    ) -> io::Result<()> {
        let cells: Vec<String> = row.iter().map(|datum| markdown(&datum.to_string())).collect();
        writeln!(out, "| {} |", cells.join(" | "))
    }

    fn block(&self, out: &mut dyn Write, block: &Block) -> io::Result<()> {
        match block {
            Block::Title(text) => writeln!(out, "## {}", markdown(text)),
            Block::Paragraph(text) => writeln!(out, "{}", markdown(text)),
            Block::Table(table) => self.table(out, table),
            Block::Command(text) => writeln!(out, "Made by: {}", markdown(text)),
        }
    }
}
