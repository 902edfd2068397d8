//! An Excel workbook, as the CSV that its sheet would be saved as.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::{InputError, choose, decode, printable, refuse};

/// A workbook may unpack to this many times the limit on its own size.
const MOST_UNPACKING: u64 = 8;
const MOST_COLUMNS: u32 = 2_000;

/// The filled cells of each row, by their numbers from 0.
type Rows = BTreeMap<u32, BTreeMap<u32, String>>;

/// Whether the bytes are a zip archive with a workbook in it.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    zip::ZipArchive::new(Cursor::new(bytes))
        .is_ok_and(|zip| zip.index_for_name("xl/workbook.xml").is_some())
}

/// The text of a table that was saved as text, or as a workbook with the `wanted` sheet in it.
pub(crate) fn table_as_text(
    bytes: &[u8],
    wanted: Option<&str>,
    limit_mb: u64,
) -> Result<String, InputError> {
    if is_workbook(bytes) {
        workbook_as_csv(bytes, wanted, limit_mb)
    } else if wanted.is_some() {
        refuse!("is not a workbook, so `--sheet` has nothing to choose")
    } else {
        decode(bytes)
    }
}

/// The `wanted` sheet, or else the only one with anything in it. Each row keeps its number as a line.
pub(crate) fn workbook_as_csv(
    bytes: &[u8],
    wanted: Option<&str>,
    limit_mb: u64,
) -> Result<String, InputError> {
    let most_mb = limit_mb * MOST_UNPACKING;
    let unpacked =
        zip::ZipArchive::new(Cursor::new(bytes)).ok().and_then(|zip| zip.decompressed_size());
    if unpacked.is_some_and(|size| size > u128::from(most_mb << 20)) {
        refuse!("unpacks to more than the limit of {most_mb} MB; save the one sheet as CSV");
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let shown = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible || wanted.is_some());
    let mut names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    if let Some(wanted) = wanted {
        let choices: Vec<_> = names.iter().map(|name| (name.as_str(), name.clone())).collect();
        names = vec![choose("sheet", wanted, &choices)?];
    }
    let mut filled = Vec::new();
    for name in names {
        let rows = read_rows(&mut workbook, &name, limit_mb)?;
        filled.extend((!rows.is_empty()).then_some((name, rows)));
    }
    match &filled[..] {
        [] => Ok(String::new()),
        [(_, rows)] => Ok(as_csv(rows)),
        several => {
            let names: Vec<&str> = several.iter().map(|(name, _)| name.as_str()).collect();
            refuse!(
                "has several sheets ({}), so it is ambiguous which to read; name one with `--sheet`",
                names.join(", ")
            )
        }
    }
}

fn damaged(error: XlsxError) -> InputError {
    InputError::new(format!("the workbook is damaged: {error}; save it again, or as CSV"))
}

/// Goes cell by cell, since one stray cell in a far corner would make a whole grid enormous.
fn read_rows(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    limit_mb: u64,
) -> Result<Rows, InputError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut rows = Rows::new();
    let (mut text_size, mut width) = (0, 0);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map_or("", |format| &format.format_code);
        let text = printable(&as_shown(cell.get_value().clone().into(), format));
        if text.trim().is_empty() {
            continue;
        }
        if column >= MOST_COLUMNS {
            refuse!(
                "row {}: passes the limit of {MOST_COLUMNS} columns; delete the unused ones",
                row + 1
            );
        }
        rows.entry(row).or_default().insert(column, text.clone());
        (text_size, width) = (text_size + text.len(), width.max(column as usize + 1));
        // As CSV, every empty cell takes a byte too.
        let size = text_size as u64 + rows.len() as u64 * width as u64;
        if size > limit_mb << 20 {
            refuse!(
                "holds more text than the limit of {limit_mb} MB; check that it is the right file, or split it"
            );
        }
    }
    Ok(rows)
}

/// A workbook keeps a date as a count of days, and an ID such as 000007 as 7 with a `format`.
fn as_shown(data: Data, format: &str) -> String {
    let is_padded = format.bytes().all(|byte| byte == b'0');
    match data {
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            if moment.as_f64().fract() == 0.0 {
                date
            } else {
                format!("{date} {hour:02}:{minute:02}:{second:02}")
            }
        }
        Data::Float(number) if is_padded && number.fract() == 0.0 => {
            format!("{number:0digits$}", digits = format.len())
        }
        _ => data.to_string(),
    }
}

/// A sheet stores no empty cells, so each row is padded to the widest, as a CSV of it would be.
fn as_csv(rows: &Rows) -> String {
    let last_column = last_column(rows);
    let mut csv = String::new();
    let mut line = 0;
    for (&number, cells) in rows {
        csv += &"\n".repeat((number - line) as usize);
        line = number;
        let mut place = 0;
        for (&column, text) in cells {
            csv += &",".repeat((column - place) as usize);
            csv += &format!("\"{}\"", text.replace('"', "\"\""));
            place = column;
        }
        csv += &",".repeat((last_column - place) as usize);
    }
    csv
}

fn last_column(rows: &Rows) -> u32 {
    rows.values().filter_map(|cells| cells.keys().next_back()).copied().max().unwrap_or(0)
}
