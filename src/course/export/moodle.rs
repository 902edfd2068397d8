//! Moodle XML: a category with one Cloze question for each tree.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use minijinja::{Value, context};

use super::gaps::{Gap, Right};
use super::item::Item;
use crate::course::paper::Paper;
use crate::output::{escape, template};

/// A fraction is right if it was rounded to two decimals.
const TOLERANCE: f64 = 0.0051;

pub(super) fn pool(paper: &Paper, items: &[Item]) -> String {
    // One slash would start a category within this one.
    let category = paper.title.replace('/', "//");
    let questions: Vec<Value> = items.iter().map(question).collect();
    template::html(include_str!("moodle.xml"), context! { category, questions })
}

fn question(item: &Item) -> Value {
    // A brace in the lecturer's words could open a gap. An invisible word joiner prevents that.
    let mut text = item.task("@@PLUGINFILE@@/tree.png").replace('{', "{\u{2060}");
    for gap in &item.gaps {
        text += &format!("<p>{}: {}</p>\n", escape::xml(&gap.label), cloze(gap));
    }
    // This HTML cannot end its CDATA section, since every `>` in its words is escaped.
    context! {
        name => item.name(),
        text => template::markup(text),
        picture => template::markup(BASE64.encode(&item.picture)),
        feedback => template::markup(item.feedback()),
    }
}

/// A gap as `{weight:KIND:option~option}`, where `=` marks a right option.
fn cloze(gap: &Gap) -> String {
    let (kind, options) = match &gap.right {
        Right::Number { value, .. } => {
            let tolerance = if value.fract() == 0.0 { 0.0 } else { TOLERANCE };
            ("NUMERICAL", vec![format!("={value}:{tolerance}")])
        }
        Right::Move(moves) => {
            let option = |(name, is_best): &(String, bool)| {
                format!("{}{name}", if *is_best { "=" } else { "" })
            };
            ("MULTICHOICE", moves.iter().map(option).collect())
        }
        Right::Leaves { pruned, total } => ("MULTIRESPONSE_H", tick_boxes(pruned, *total)),
        Right::Words(spellings) => {
            ("SHORTANSWER", spellings.iter().map(|words| format!("={words}")).collect())
        }
    };
    format!("{{{}:{kind}:{}}}", gap.weight, options.join("~"))
}

/// The wrong ticks together cost the whole mark, so ticking everything earns nothing.
fn tick_boxes(pruned: &[usize], total: usize) -> Vec<String> {
    let cost = 100_usize.div_ceil(total - pruned.len());
    let mut boxes = vec![if pruned.is_empty() { "=none" } else { "%-100%none" }.to_owned()];
    for leaf in 0..total {
        let worth = if pruned.contains(&leaf) { "=".into() } else { format!("%-{cost}%") };
        boxes.push(format!("{worth}leaf {leaf}"));
    }
    boxes
}
