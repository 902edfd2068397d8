//! A report for people, as blocks, and its writers.

use std::io::{self, Write};

use super::table::Table;
use super::{Format, escape};
use crate::input::printable;

pub(crate) const PAGE: usize = 80;

pub(super) enum Block {
    Title(String),
    Paragraph(String),
    Table(Table),
    Command(String),
}

/// Fills a paragraph to the page.
pub(crate) fn wrapped(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let options = textwrap::Options::new(PAGE)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&printable(&words.join(" ")), options)
}

pub(super) fn write(out: &mut dyn Write, blocks: &[Block], format: Format) -> io::Result<()> {
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match (block, format) {
            (Block::Table(table), _) => write_table(out, table, format)?,
            (Block::Title(text), Format::Markdown) => {
                writeln!(out, "## {}", escape::markdown(text))?
            }
            (Block::Title(text), Format::Latex) => {
                writeln!(out, "\\noindent\\textbf{{{}}}", escape::latex(text))?
            }
            (Block::Paragraph(text), Format::Markdown) => {
                writeln!(out, "{}", escape::markdown(text))?
            }
            (Block::Paragraph(text), Format::Latex) => {
                writeln!(out, "\\noindent {}", escape::latex(text))?
            }
            (Block::Command(text), Format::Markdown) => {
                writeln!(out, "Made by: {}", escape::markdown(text))?
            }
            (Block::Command(text), Format::Latex) => {
                writeln!(out, "\\noindent Made by \\texttt{{{}}}", escape::latex(text))?
            }
            (Block::Command(text), _) => writeln!(out, "{}", wrapped(&format!("Made by: {text}")))?,
            (Block::Title(text) | Block::Paragraph(text), _) => writeln!(out, "{}", wrapped(text))?,
        }
    }
    Ok(())
}

/// A LaTeX table cannot break across pages, so a long one is cut into several.
const LATEX_ROWS: usize = 36;

fn write_table(out: &mut dyn Write, table: &Table, format: Format) -> io::Result<()> {
    if format == Format::Markdown {
        return table.write(out, format);
    }
    for (index, part) in table.fitted(PAGE).into_iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        if format == Format::Text {
            part.write(out, format)?;
            continue;
        }
        for rows in part.rows.chunks(LATEX_ROWS) {
            writeln!(out, "\\begin{{center}}\\footnotesize")?;
            Table { columns: part.columns.clone(), rows: rows.to_vec() }.write(out, format)?;
            writeln!(out, "\\end{{center}}")?;
        }
    }
    Ok(())
}
