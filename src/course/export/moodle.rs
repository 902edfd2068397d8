//! Moodle XML: a category with one Cloze question for each tree.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use minijinja::{Value, context};

use super::gaps::{Gap, Right};
use super::item::Item;
use crate::course::paper::Paper;
use crate::output::{escape, template};

/// The least width of a box, in characters.
const NARROWEST: usize = 8;

pub(super) fn pool(paper: &Paper, items: &[Item]) -> String {
    // One slash would start a category within this one.
    let category = paper.title.replace('/', "//");
    let gaps = items.iter().flat_map(|item| &item.gaps);
    let widest = gaps.flat_map(typed_options).map(|option| option.chars().count()).max();
    let width = widest.unwrap_or(0).max(NARROWEST);
    let questions: Vec<Value> = items.iter().map(|item| question(item, width)).collect();
    template::html(include_str!("moodle.xml"), context! { category, questions })
}

fn question(item: &Item, width: usize) -> Value {
    // A brace in the lecturer's words could open a gap. An invisible word joiner prevents that.
    let without_gaps = |html: String| html.replace('{', "{\u{2060}");
    let mut text = without_gaps(item.task("@@PLUGINFILE@@/tree.png"));
    for gap in &item.gaps {
        text +=
            &format!("<p>{}: {}</p>\n", without_gaps(escape::xml(&gap.label)), cloze(gap, width));
    }
    // This HTML cannot end its CDATA section, since every `>` in its words is escaped.
    context! {
        name => item.name(),
        text => template::markup(text),
        picture => template::markup(BASE64.encode(&item.picture)),
        feedback => template::markup(item.feedback()),
    }
}

/// The right answers of a gap that is typed into.
fn typed_options(gap: &Gap) -> Vec<String> {
    match &gap.right {
        Right::Decimal { value, leeway, .. } => vec![format!("{value}:{leeway}")],
        Right::Words(spellings) => {
            // A star matches anything, so this takes all the digits that a calculator shows.
            let has_four_decimals = |words: &&String| {
                !words.contains(',')
                    && words.split('.').nth(1).is_some_and(|after| after.len() == 4)
            };
            let longer =
                spellings.iter().filter(has_four_decimals).map(|words| format!("{words}*"));
            spellings.iter().cloned().chain(longer).collect()
        }
        Right::Move(_) | Right::Leaves { .. } => Vec::new(),
    }
}

/// A gap as `{weight:KIND:option~option}`, where `=` marks a right option.
fn cloze(gap: &Gap, width: usize) -> String {
    // A box is as wide as its longest option, so a wrong one of this `width` hides the answer's.
    let right = typed_options(gap).into_iter().map(|option| format!("={option}"));
    let typed = right.chain([format!("%0%{}", "9".repeat(width))]).collect();
    let (kind, options) = match &gap.right {
        Right::Decimal { .. } => ("NUMERICAL", typed),
        Right::Words(_) => ("SHORTANSWER", typed),
        Right::Move(moves) => ("MULTICHOICE", moves.iter().map(menu_option).collect()),
        Right::Leaves { pruned, total } => ("MULTIRESPONSE_H", tick_boxes(pruned, *total)),
    };
    format!("{{{}:{kind}:{}}}", gap.weight, options.join("~"))
}

/// A node's name is the lecturer's text, and these signs would be Cloze or HTML.
fn menu_option((name, is_best): &(String, bool)) -> String {
    let plain = name.replace("leaf #", "leaf ").replace(|c| "~{}#=%&<>\\\"".contains(c), "_");
    format!("{}{plain}", if *is_best { "=" } else { "" })
}

/// Moodle adds up the ticks, so it cannot halve a mark. As near as it comes is that the right
/// ticks share the mark, and each wrong one costs half of it.
fn tick_boxes(pruned: &[usize], total: usize) -> Vec<String> {
    let cost = 100_usize.div_ceil(total - pruned.len()).max(50);
    let mut boxes = vec![if pruned.is_empty() { "=none" } else { "%-100%none" }.to_owned()];
    for leaf in 0..total {
        let worth = if pruned.contains(&leaf) { "=".into() } else { format!("%-{cost}%") };
        boxes.push(format!("{worth}leaf {leaf}"));
    }
    boxes
}
