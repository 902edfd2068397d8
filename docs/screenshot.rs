//! Photographs the real terminal UI as SVG.
//!
//! Usage: `screenshot COLUMNS ROWS KEYS TEXT PROGRAM [ARGUMENT...]`. It starts the program,
//! presses KEYS, waits until TEXT has appeared and the screen is still, and prints the picture.

#[path = "../tests/common/terminal.rs"]
mod terminal;

use std::time::Duration;

use terminal::Terminal;

const CELL: (usize, usize) = (9, 18);
const MARGIN: usize = 12;
const BACKGROUND: &str = "#1c2026";
const FOREGROUND: &str = "#dde2e8";
const PALETTE: [&str; 9] = [
    "#000", "#f0717a", "#8fd18a", "#e5c07b", "#6cb0f5", "#d79bf0", "#5fd0dc", "#dde2e8", "#7d8590",
];

/// Blocks are drawn as shapes, since fonts leave gaps between them.
fn glyph(text: &str, x: usize, y: usize, paint: &str) -> String {
    let (width, height) = CELL;
    let shade = [("█", 1.0), ("▓", 0.75), ("▒", 0.5), ("░", 0.25)]
        .into_iter()
        .find(|(block, _)| *block == text);
    match (text, shade) {
        ("" | " ", _) => String::new(),
        (_, Some((_, share))) => format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill-opacity="{share}" {paint}/>"#
        ),
        ("─", _) => {
            format!(r#"<rect x="{x}" y="{}" width="{width}" height="1" {paint}/>"#, y + height / 2)
        }
        _ => format!(
            r#"<text x="{x}" y="{}" {paint}>{}</text>"#,
            y + 14,
            text.replace('&', "&amp;").replace('<', "&lt;")
        ),
    }
}

fn picture(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let (width, height) =
        (usize::from(columns) * CELL.0 + 2 * MARGIN, usize::from(rows) * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans Mono, monospace" font-size="15"><rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>"#
    );
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let (x, y) = (MARGIN + usize::from(column) * CELL.0, MARGIN + usize::from(row) * CELL.1);
        let mut colour = match cell.fgcolor() {
            vt100::Color::Idx(index) => PALETTE[usize::from(index) % PALETTE.len()],
            _ => FOREGROUND,
        };
        if cell.inverse() {
            svg += &glyph("█", x, y, &format!(r#"fill="{colour}""#));
            colour = BACKGROUND;
        }
        let weight = if cell.bold() {
            r#" font-weight="bold""#
        } else if cell.dim() {
            r#" opacity="0.6""#
        } else {
            ""
        };
        svg += &glyph(cell.contents(), x, y, &format!(r#"fill="{colour}"{weight}"#));
    }
    svg + "</svg>"
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [columns, rows, keys, awaited, program, rest @ ..] = &arguments[..] else {
        return Err("usage: screenshot COLUMNS ROWS KEYS TEXT PROGRAM [ARGUMENT...]".into());
    };
    let program = std::path::absolute(program)?.display().to_string();
    let command: Vec<&str> = [&program].into_iter().chain(rest).map(String::as_str).collect();
    let mut terminal =
        Terminal::start(&command, &std::env::current_dir()?, (columns.parse()?, rows.parse()?));
    terminal.wait_for("quit").press(keys).wait_for(awaited);
    while terminal.read(Duration::from_secs(1)) {}
    println!("{}", picture(terminal.parser.screen()));
    Ok(())
}
