//! Keeps a user's text as text in every format.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

use crate::input::printable;

/// An apostrophe in front stops a spreadsheet from running the text as a formula.
pub(crate) fn spreadsheet(text: &str) -> String {
    let risky =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if risky { format!("'{text}") } else { text.into() }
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
        '\u{fffe}' | '\u{ffff}' => out.push(' '),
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
        '±' => out.push_str(r"$\pm$"),
        _ if c.is_ascii() || is_portable_letter(c) || "‘’“”–—".contains(c) => {
            out.push(c)
        }
        // Unicode engines set the letter. pdfLaTeX would stop, so it gets the nearest that it has.
        _ => {
            let base = std::iter::once(c).nfd().next().filter(char::is_ascii_alphabetic);
            let stand_in = base.map_or_else(|| format!("(U+{:04X})", u32::from(c)), String::from);
            write!(out, r"\ifdefined\Umathcode {c}\else {stand_in}\fi{{}}").ok();
        }
    })
}
