//! CSV, for spreadsheets and pandas.

use std::io::{self, Write};

use super::exporter::{Exporter, Label, Shape};
use crate::output::{Datum, csv};

pub(super) struct Writer;

impl Exporter for Writer {
    fn label(&self) -> Label {
        Label {
            name: "csv",
            extension: "csv",
            title: "CSV summary",
            description: "A row for each cell, with every figure and setting, for spreadsheets and pandas.",
            is_for_programs: true,
        }
    }

    fn begin_table(
        &self,
        out: &mut dyn Write,
        shape: &Shape,
        headings: &[Datum],
    ) -> io::Result<()> {
        csv::write_row(out, &shape.columns, headings)
    }

    fn row(&self, out: &mut dyn Write, shape: &Shape, row: &[Datum], _: bool) -> io::Result<()> {
        csv::write_row(out, &shape.columns, row)
    }
}
