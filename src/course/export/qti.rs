//! A QTI 1.2 package as Canvas imports it: a quiz that draws one question from a group.

use std::io::{self, Cursor, Write};

use minijinja::{Value, context};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::gaps::{Gap, Right};
use super::item::Item;
use super::spellings;
use crate::course::paper::Paper;
use crate::output::{escape, template};
use crate::seed;

pub(super) fn package(paper: &Paper, items: &[Item]) -> io::Result<Vec<u8>> {
    // Canvas replaces what it has imported under the same identifier, so each exam has its own.
    let searches =
        items.iter().map(|item| format!("{} {}", item.trace.tree, item.trace.conventions.line()));
    let words = searches
        .chain(paper.instructions.clone())
        .chain(paper.questions.iter().map(ToString::to_string));
    let key = words.fold(seed::text_key(0, &paper.title), |key, text| seed::text_key(key, &text));
    let quiz = format!("plylab_{key:016x}");
    let values = context! {
        quiz => quiz.clone(),
        title => paper.title.clone(),
        marks => paper.total_marks(),
        items => items.iter().map(|item| question(&quiz, item)).collect::<Vec<_>>(),
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, form) in [
        ("imsmanifest.xml".into(), include_str!("qti_manifest.xml")),
        (format!("{quiz}/assessment_meta.xml"), include_str!("qti_meta.xml")),
        (format!("{quiz}/{quiz}.xml"), include_str!("qti_quiz.xml")),
    ] {
        zip.start_file(name, stored)?;
        zip.write_all(template::html(form, values.clone()).as_bytes())?;
    }
    for item in items {
        zip.start_file(picture_file(&quiz, item), stored)?;
        zip.write_all(&item.picture)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn picture_file(quiz: &str, item: &Item) -> String {
    format!("images/{quiz}_{}.png", item.number)
}

fn question(quiz: &str, item: &Item) -> Value {
    let picture = picture_file(quiz, item);
    let mut html = item.task(&format!("%24IMS-CC-FILEBASE%24/{picture}"));
    let mut blanks = Vec::new();
    for gap in &item.gaps {
        let name = format!("plylab_{}", gap.name);
        let is_list = matches!(gap.right, Right::Leaves { .. });
        let hint = if is_list { ", rising and with commas, or none" } else { "" };
        html += &format!("<p>{}{hint}: [{name}]</p>\n", escape::xml(&gap.label));
        blanks.push(context! { name, accepted => accepted(gap) });
    }
    context! {
        id => format!("{quiz}_{}", item.number),
        name => item.name(),
        share => format!("{:.2}", 100.0 / blanks.len() as f64),
        // The template escapes this HTML once more, as QTI asks.
        feedback => item.feedback(),
        picture,
        html,
        blanks,
    }
}

/// Canvas compares every blank as text.
fn accepted(gap: &Gap) -> Vec<String> {
    match &gap.right {
        Right::Decimal { spellings, .. } | Right::Words(spellings) => spellings.clone(),
        Right::Move(moves) => {
            moves.iter().filter(|(_, is_best)| *is_best).map(|(name, _)| name.clone()).collect()
        }
        Right::Leaves { pruned, .. } => spellings::list(pruned),
    }
}
