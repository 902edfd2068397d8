//! The one table model, and its rows in every format. Rows can be written as they come.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Format, escape};
use crate::experiment::Datum;
use crate::input::printable;

const GAP: usize = 2;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Column {
    pub heading: String,
    pub left_aligned: bool,
    /// It belongs with the column before it, and a narrow page must not part them.
    pub attached: bool,
}

impl Column {
    pub(crate) fn right(heading: &str) -> Self {
        Self { heading: heading.into(), left_aligned: false, attached: false }
    }

    pub(crate) fn left(heading: &str) -> Self {
        Self { left_aligned: true, ..Self::right(heading) }
    }

    pub(crate) fn attached(heading: &str) -> Self {
        Self { attached: true, ..Self::right(heading) }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Datum>>,
}

/// A datum on one line.
pub(crate) fn shown(datum: &Datum) -> String {
    printable(&datum.to_string())
}

impl Table {
    pub(crate) fn widths(&self) -> Vec<usize> {
        let width = |(index, column): (usize, &Column)| {
            self.rows
                .iter()
                .map(|row| shown(&row[index]).width())
                .fold(column.heading.width(), usize::max)
        };
        self.columns.iter().enumerate().map(width).collect()
    }

    fn select(&self, kept: &[usize]) -> Self {
        let columns = kept.iter().map(|&index| self.columns[index].clone()).collect();
        let rows =
            self.rows.iter().map(|row| kept.iter().map(|&index| row[index].clone()).collect());
        Self { columns, rows: rows.collect() }
    }

    pub(crate) fn without_empty_columns(&self) -> Self {
        let filled = |&index: &usize| self.rows.iter().any(|row| !row[index].is_empty());
        self.select(&(0..self.columns.len()).filter(filled).collect::<Vec<_>>())
    }

    /// Splits the table into tables that fit `page` characters, each with the first column.
    pub(crate) fn fitted(&self, page: usize) -> Vec<Self> {
        let widths = self.widths();
        let others: Vec<usize> = (1..self.columns.len()).collect();
        let mut parts = vec![vec![0]];
        for group in others.chunk_by(|_, &next| self.columns[next].attached) {
            let last = parts.len() - 1;
            let needed: usize =
                parts[last].iter().chain(group).map(|&index| widths[index] + GAP).sum();
            if needed > page + GAP && parts[last].len() > 1 {
                parts.push([&[0], group].concat());
            } else {
                parts[last].extend(group);
            }
        }
        parts.iter().map(|kept| self.select(kept)).collect()
    }

    pub(crate) fn write(&self, out: &mut dyn Write, format: Format) -> io::Result<()> {
        let mut writer = RowWriter::begin(out, format, self)?;
        self.rows.iter().try_for_each(|row| writer.row(out, row))?;
        writer.end(out)
    }
}

/// Writes one table, a row at a time.
pub(crate) struct RowWriter {
    format: Format,
    columns: Vec<Column>,
    widths: Vec<usize>,
    rows: u64,
}

impl RowWriter {
    /// Writes the heading. Text columns are as wide as `sample`'s rows need.
    pub(crate) fn begin(out: &mut dyn Write, format: Format, sample: &Table) -> io::Result<Self> {
        let widths = if format == Format::Text { sample.widths() } else { Vec::new() };
        let mut writer = Self { format, columns: sample.columns.clone(), widths, rows: 0 };
        let aligned = |left, right| {
            sample.columns.iter().map(move |column| if column.left_aligned { left } else { right })
        };
        if format == Format::Latex {
            writeln!(
                out,
                "\\begin{{tabular}}{{{}}}\n\\hline",
                aligned("l", "r").collect::<String>()
            )?;
        }
        if format != Format::Json {
            let headings: Vec<Datum> =
                sample.columns.iter().map(|column| column.heading.as_str().into()).collect();
            writer.row(out, &headings)?;
        }
        match format {
            Format::Json => write!(out, "[")?,
            Format::Markdown => writeln!(out, "|{}", aligned(":--|", "--:|").collect::<String>())?,
            Format::Latex => writeln!(out, "\\hline")?,
            Format::Text | Format::Csv => {}
        }
        Ok(writer)
    }

    pub(crate) fn row(&mut self, out: &mut dyn Write, row: &[Datum]) -> io::Result<()> {
        self.rows += 1;
        let joined = |escape: fn(&str) -> String, between| {
            row.iter().map(|datum| escape(&datum.to_string())).collect::<Vec<_>>().join(between)
        };
        match self.format {
            Format::Text => writeln!(out, "{}", self.aligned(row).trim_end()),
            Format::Markdown => writeln!(out, "| {} |", joined(escape::markdown, " | ")),
            Format::Latex => writeln!(out, "{} \\\\", joined(escape::latex, " & ")),
            Format::Csv => out.write_all(&csv_record(&self.columns, row)?),
            Format::Json => {
                write!(out, "{}\n  {{", if self.rows > 1 { "," } else { "" })?;
                for (index, (column, datum)) in self.columns.iter().zip(row).enumerate() {
                    write!(out, "{}\"{}\": ", if index > 0 { ", " } else { "" }, column.heading)?;
                    match datum {
                        Datum::Empty => write!(out, "null")?,
                        Datum::Text(text) => write!(out, "{}", escape::json(text)?)?,
                        number => write!(out, "{number}")?,
                    }
                }
                write!(out, "}}")
            }
        }
    }

    fn aligned(&self, row: &[Datum]) -> String {
        let cell = |((datum, column), width): ((&Datum, &Column), &usize)| {
            let text = shown(datum);
            let padding = " ".repeat(width.saturating_sub(text.width()));
            if column.left_aligned { text + &padding } else { padding + &text }
        };
        row.iter()
            .zip(&self.columns)
            .zip(&self.widths)
            .map(cell)
            .collect::<Vec<_>>()
            .join(&" ".repeat(GAP))
    }

    pub(crate) fn end(self, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Json => writeln!(out, "\n]"),
            Format::Latex => writeln!(out, "\\hline\n\\end{{tabular}}"),
            Format::Text | Format::Csv | Format::Markdown => Ok(()),
        }
    }
}

fn csv_record(columns: &[Column], row: &[Datum]) -> io::Result<Vec<u8>> {
    let field = |(column, datum): (&Column, &Datum)| match datum {
        Datum::Text(text) => escape::spreadsheet(text),
        // Without a point, pandas reads a count past 63 bits as text. A seed must keep every digit.
        _ if column.heading != "seed"
            && datum.number().is_some_and(|size| size >= i64::MAX as f64) =>
        {
            format!("{datum}.0")
        }
        _ => datum.to_string(),
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(1024)
        .from_writer(Vec::new());
    writer.write_record(columns.iter().zip(row).map(field))?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}
