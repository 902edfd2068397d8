//! RFC 4180, in a form that spreadsheets and pandas read as it was meant.

use std::io::{self, Write};

use super::table::Column;
#[cfg(feature = "front")]
use super::table::Table;
use super::{Datum, escape};

/// Excel reads a CSV as UTF-8 only if it starts with this.
#[cfg(feature = "front")]
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[cfg(feature = "front")]
pub(crate) fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    write_row(out, &table.columns, &table.headings())?;
    table.rows.iter().try_for_each(|row| write_row(out, &table.columns, row))
}

pub(crate) fn write_row(out: &mut dyn Write, columns: &[Column], row: &[Datum]) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(1024)
        .from_writer(Vec::new());
    writer.write_record(columns.iter().zip(row).map(|(column, datum)| field(column, datum)))?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn field(column: &Column, datum: &Datum) -> String {
    let is_past_63_bits = datum.number().is_some_and(|size| size >= i64::MAX as f64);
    match datum {
        Datum::Text(text) => escape::spreadsheet(text),
        // Without a point, pandas reads such a count as text.
        _ if is_past_63_bits && !column.keeps_every_digit => format!("{datum}.0"),
        _ => datum.to_string(),
    }
}
