//! What a format of results must be able to write.

use std::io::{self, Write};

use crate::output::Datum;
use crate::output::table::{Column, Table};

/// A part of a report.
pub(crate) enum Block {
    Title(String),
    Paragraph(String),
    Table(Table),
    /// The command that makes the report again.
    Command(String),
}

/// How the fronts offer a format.
pub(crate) struct Label {
    /// The value of `--format`.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub name: &'static str,
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub extension: &'static str,
    /// Its name in a menu.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub title: &'static str,
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub description: &'static str,
    /// Programs get one table of everything. People get chosen tables and a verdict.
    pub is_for_programs: bool,
}

pub(super) const FOR_PEOPLE: &str = "The tables and the verdict, for people to read.";

/// What every row of one table shares.
pub(crate) struct Layout {
    pub columns: Vec<Column>,
    pub widths: Vec<usize>,
}

impl Layout {
    /// The columns are as wide as the rows of `sample` need.
    pub(crate) fn of(sample: &Table) -> Self {
        Self { columns: sample.columns.clone(), widths: sample.widths() }
    }

    /// One of two texts for each column, by its alignment.
    pub(super) fn alignments(&self, left: &str, right: &str) -> String {
        self.columns.iter().map(|column| if column.left_aligned { left } else { right }).collect()
    }
}

/// A table is written a row at a time, so that raw rows can go out as their trials finish.
pub(crate) trait Exporter: Sync {
    fn label(&self) -> Label;

    fn begin_table(
        &self,
        out: &mut dyn Write,
        layout: &Layout,
        headings: &[Datum],
    ) -> io::Result<()>;

    fn row(
        &self,
        out: &mut dyn Write,
        layout: &Layout,
        row: &[Datum],
        is_first: bool,
    ) -> io::Result<()>;

    fn end_table(&self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// How many rows the format wants to see before it fixes its columns' widths.
    #[cfg(feature = "front")]
    fn rows_to_measure(&self) -> usize {
        1
    }

    /// Formats for programs are only ever given a table.
    fn block(&self, out: &mut dyn Write, block: &Block) -> io::Result<()> {
        match block {
            Block::Table(table) => self.table(out, table),
            Block::Title(_) | Block::Paragraph(_) | Block::Command(_) => Ok(()),
        }
    }

    fn table(&self, out: &mut dyn Write, table: &Table) -> io::Result<()> {
        let layout = Layout::of(table);
        self.begin_table(out, &layout, &table.headings())?;
        for (index, row) in table.rows.iter().enumerate() {
            self.row(out, &layout, row, index == 0)?;
        }
        self.end_table(out)
    }
}

/// Writes each item, with a blank line between one and the next.
pub(crate) fn spaced<T>(
    out: &mut dyn Write,
    items: &[T],
    write: impl Fn(&mut dyn Write, &T) -> io::Result<()>,
) -> io::Result<()> {
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        write(out, item)?;
    }
    Ok(())
}
