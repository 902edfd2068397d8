//! The files of an exam: exercises, keys, and the table of answers.

use std::io;

use super::answers;
use super::exam::Exam;
use super::export::System;
use super::sheet::{self, Sheet};
use crate::lesson::figure::latex;
use crate::output::{csv, template};

/// What an exam consists of, within its folder. The answers go in last.
pub(crate) const ENTRIES: [&str; 10] = [
    "exercises",
    "keys",
    "all-exercises.html",
    "all-exercises.tex",
    "all-keys.html",
    "all-keys.tex",
    System::Moodle.file(),
    System::Qti.file(),
    answers::ROSTER_FILE,
    answers::FILE,
];

/// Whether a file is a sheet, and not something made from one, such as its PDF.
pub(crate) fn is_sheet(file: &std::path::Path) -> bool {
    file.extension().is_some_and(|extension| extension == "html" || extension == "tex")
}

/// Every file of a set of worksheets, as a path within their folder and its content.
pub(crate) fn files(
    exam: &Exam,
    byte_order_mark: bool,
    mut emit: impl FnMut(String, &[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let (is_wide, most_leaves) = (sheet::is_wide(exam), exam.most_leaves());
    // These heights fit both A4 and Letter paper.
    let page_style = if is_wide {
        "@page { margin: 15mm; size: landscape; }\n.sheet { width: 245mm; height: 178mm; }\n"
    } else {
        "@page { margin: 15mm; }\n.sheet { width: 180mm; height: 245mm; }\n"
    };
    for (folder, suffix, is_key) in [("exercises", "", false), ("keys", "-key", true)] {
        let mut write = |stem: &str, title: &str, html: &str, tex: &str| {
            emit(format!("{stem}.html"), template::page(title, page_style, html).as_bytes())?;
            emit(format!("{stem}.tex"), latex::document(most_leaves, tex).as_bytes())
        };
        let (mut all_html, mut all_tex) = (String::new(), String::new());
        for exercise in &exam.exercises {
            let sheet = if is_key {
                Sheet::key(exercise, &exam.paper, is_wide)
            } else {
                Sheet::exercise(exercise, &exam.paper, is_wide)
            };
            let (html, tex) = (sheet.html(), sheet.latex());
            let stem = format!("{folder}/{}{suffix}", exercise.student.file_stem);
            write(&stem, &sheet.title, &html, &tex)?;
            all_html += &html;
            all_tex += &tex;
        }
        let title = format!("{}: all {folder}", exam.paper.title);
        write(&format!("all-{folder}"), &title, &all_html, &all_tex)?;
    }
    let tables = [
        (answers::ROSTER_FILE, answers::roster_table(exam)),
        (answers::FILE, Some(answers::table(exam))),
    ];
    for (name, table) in tables {
        let Some(table) = table else { continue };
        let mut bytes = if byte_order_mark { csv::BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
        csv::write_table(&mut bytes, &table)?;
        emit(name.into(), &bytes)?;
    }
    Ok(())
}
