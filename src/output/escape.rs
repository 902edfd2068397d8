//! Keeps a user's text as text in every format.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

#[cfg(feature = "front")]
use crate::input::quote;
use crate::input::{is_unprintable, printable};

/// Where a spreadsheet may start a new cell, if it expects another separator than the comma.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\r', '\n'];

fn is_a_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@'])
}

/// An apostrophe in front stops a spreadsheet from running the text, or a part of it, as a formula.
pub(crate) fn spreadsheet(text: &str) -> String {
    // A CSV may be printed on a terminal too.
    let text = text.replace(|c| is_unprintable(c) && !"\t\r\n".contains(c), " ");
    let mut safe = String::from(if text.starts_with(['\t', '\r']) { "'" } else { "" });
    for part in text.split_inclusive(OTHER_SEPARATORS) {
        if is_a_formula(part) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

/// The text that [`spreadsheet`] was given.
#[cfg(feature = "front")]
pub(crate) fn from_spreadsheet(cell: &str) -> String {
    let unescaped = |part| {
        let rest = str::strip_prefix(part, '\'');
        rest.filter(|rest| is_a_formula(rest) || rest.starts_with(['\t', '\r'])).unwrap_or(part)
    };
    cell.split_inclusive(OTHER_SEPARATORS).map(unescaped).collect()
}

fn replacing(text: &str, mut replace: impl FnMut(char, &mut String)) -> String {
    let mut out = String::with_capacity(text.len());
    printable(text).nfc().for_each(|c| replace(c, &mut out));
    out
}

/// For HTML and SVG, inside an element or an attribute.
pub(crate) fn xml(text: &str) -> String {
    replacing(text, |c, out| match c {
        '&' => out.push_str("&amp;"),
        '<' => out.push_str("&lt;"),
        '>' => out.push_str("&gt;"),
        '"' => out.push_str("&quot;"),
        '\'' => out.push_str("&#39;"),
        _ => out.push(c),
    })
}

pub(crate) fn markdown(text: &str) -> String {
    let escaped = replacing(text, |c, out| match c {
        '&' | '<' | '>' => out.push_str(&xml(&c.to_string())),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => out.extend(['\\', c]),
        _ => out.push(c),
    });
    // At the start of a paragraph these would begin a list.
    if escaped.starts_with("- ") || escaped.starts_with("+ ") {
        format!("\\{escaped}")
    } else {
        escaped
    }
}

/// For a quoted Graphviz string.
#[cfg(feature = "front")]
pub(crate) fn dot(text: &str) -> String {
    replacing(text, |c, out| match c {
        '"' | '\\' => out.extend(['\\', c]),
        '&' => out.push_str("&amp;"),
        _ => out.push(c),
    })
}

/// Accented letters that pdfLaTeX sets under any font encoding.
fn is_portable_letter(c: char) -> bool {
    matches!(c, '\u{c0}'..='\u{17e}' | 'Ș'..='ț') && !"ÐðÞþĐđĦħĸĿŀŉŊŋŦŧĄąĘęĮįŲų".contains(c)
}

pub(crate) fn latex(text: &str) -> String {
    replacing(text, |c, out| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => out.extend(['\\', c]),
        // Brackets after a line break would be read as its argument, and so would a star.
        '[' | ']' | '*' => out.extend(['{', c, '}']),
        '\\' => out.push_str(r"\textbackslash{}"),
        '~' => out.push_str(r"\textasciitilde{}"),
        '^' => out.push_str(r"\textasciicircum{}"),
        '<' => out.push_str(r"\textless{}"),
        '>' => out.push_str(r"\textgreater{}"),
        '|' => out.push_str(r"\textbar{}"),
        '-' if out.ends_with('-') => out.push_str("{}-"),
        '−' => out.push_str("$-$"),
        '≤' => out.push_str(r"$\leq$"),
        '≥' => out.push_str(r"$\geq$"),
        '∞' => out.push_str(r"$\infty$"),
        'α' => out.push_str(r"$\alpha$"),
        'β' => out.push_str(r"$\beta$"),
        '×' => out.push_str(r"$\times$"),
        '±' => out.push_str(r"$\pm$"),
        _ if c.is_ascii() || is_portable_letter(c) || "‘’“”–—".contains(c) => {
            out.push(c)
        }
        // A Unicode engine sets the letter if its font has it, and would otherwise leave a gap.
        // pdfLaTeX would stop. Both then get the nearest thing that they have.
        _ => {
            let code = u32::from(c);
            let base = std::iter::once(c).nfd().next().filter(char::is_ascii_alphabetic);
            let stand_in = base.map_or_else(|| format!("(U+{code:04X})"), String::from);
            write!(out, r#"{UNICODE_ENGINE}\iffontchar\font"{code:04X} {c}\else {stand_in}\fi\else {stand_in}\fi{{}}"#).ok();
        }
    })
}

/// Starts what only LuaLaTeX and XeLaTeX are to read.
pub(crate) const UNICODE_ENGINE: &str = r"\ifdefined\Umathcode";

/// A note, if any of these names has a letter that LaTeX may have to replace.
#[cfg(feature = "front")]
pub(crate) fn latex_note<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<String> {
    let name = names.find(|name| latex(name).contains(UNICODE_ENGINE))?;
    Some(format!(
        "{} has letters that pdfLaTeX cannot set; LuaLaTeX sets those that its font has, and any other shows as its base letter or code point",
        quote(name)
    ))
}
