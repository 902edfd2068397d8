//! JSON: an array with an object for each row.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::exporter::{Exporter, Label, Layout};
use crate::output::{Datum, json};

pub(super) struct Writer;

impl Exporter for Writer {
    fn label(&self) -> Label {
        Label {
            name: "json",
            extension: "json",
            title: "JSON",
            description: "The CSV summary's rows as an array of objects.",
            is_for_programs: true,
        }
    }

    fn begin_table(&self, out: &mut dyn Write, _: &Layout, _: &[Datum]) -> io::Result<()> {
        write!(out, "[")
    }

    fn row(
        &self,
        out: &mut dyn Write,
        layout: &Layout,
        row: &[Datum],
        is_first: bool,
    ) -> io::Result<()> {
        write!(out, "{}\n  ", if is_first { "" } else { "," })?;
        json::write(out, &Object { layout, row }, 0)
    }

    fn end_table(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n]")
    }
}

struct Object<'a> {
    layout: &'a Layout,
    row: &'a [Datum],
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.layout.columns.iter().map(|column| &column.heading).zip(self.row))
    }
}
