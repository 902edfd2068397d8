//! CSV, for spreadsheets and pandas.

use std::io::{self, Write};

use super::exporter::{Exporter, Label, Layout};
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
        layout: &Layout,
        headings: &[Datum],
    ) -> io::Result<()> {
        csv::write_row(out, &layout.columns, headings)
    }

    fn row(
        &self,
        out: &mut dyn Write,
        layout: &Layout,
        row: &[Datum],
        _is_first: bool,
    ) -> io::Result<()> {
        csv::write_row(out, &layout.columns, row)
    }
}
