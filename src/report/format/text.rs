//! Plain text, 80 columns wide.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::exporter::{Block, Exporter, FOR_PEOPLE, Label, Layout, spaced};
use crate::output::Datum;
use crate::output::table::{GAP, shown};
use crate::output::text::{PAGE, wrapped};

pub(super) struct Writer;

impl Exporter for Writer {
    fn label(&self) -> Label {
        Label {
            name: "text",
            extension: "txt",
            title: "Text",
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
        self.row(out, layout, headings, true)
    }

    fn row(
        &self,
        out: &mut dyn Write,
        layout: &Layout,
        row: &[Datum],
        _is_first: bool,
    ) -> io::Result<()> {
        let mut cells = Vec::new();
        for ((datum, column), width) in row.iter().zip(&layout.columns).zip(&layout.widths) {
            let text = shown(datum);
            let padding = " ".repeat(width.saturating_sub(text.width()));
            cells.push(if column.left_aligned { text + &padding } else { padding + &text });
        }
        writeln!(out, "{}", cells.join(&" ".repeat(GAP)).trim_end())
    }

    #[cfg(feature = "front")]
    fn rows_to_measure(&self) -> usize {
        1000
    }

    fn block(&self, out: &mut dyn Write, block: &Block) -> io::Result<()> {
        match block {
            Block::Title(text) | Block::Paragraph(text) => writeln!(out, "{}", wrapped(text)),
            Block::Table(table) => {
                spaced(out, &table.fitted(PAGE), |out, part| self.table(out, part))
            }
            Block::Command(text) => writeln!(out, "{}", wrapped(&format!("Made by: {text}"))),
        }
    }
}
