//! The page that steps through a typed tree, with a whole drawing for each step of a game.

use minijinja::context;
use serde_json::json;

use super::slides;
use super::timeline::Timeline;
use super::trace::GameTrace;
use crate::lesson::figure::html::{self, script_data};
use crate::output::number::thousands;
use crate::output::template::markup;

/// Each step holds a drawing, so a page ends after so many.
const MOST_STEPS: usize = 300;

pub(crate) fn page(traces: &[GameTrace]) -> String {
    let (timeline, first) = (Timeline::of(traces), &traces[0]);
    let taken: Vec<usize> = (1..=timeline.steps().min(MOST_STEPS)).collect();
    let drawings = slides::slides(traces, &taken, false);
    let step = |(cursor, drawing): (usize, &String)| {
        let of_each = |say: fn(&GameTrace, usize) -> String| {
            let said = traces.iter().zip(timeline.at(cursor)).map(|(trace, step)| match traces {
                [_] => say(trace, step),
                _ => format!("{}: {}", trace.name, say(trace, step)),
            });
            said.collect::<Vec<_>>().join(" ")
        };
        let cut = timeline.ends_a_round(cursor) || traces.iter().any(|own| own.is_cut(cursor));
        let [text, counts] = [GameTrace::sentence, GameTrace::counts].map(of_each);
        json!({ "drawing": drawing, "cut": cut, "text": text, "counts": counts })
    };
    let result = match timeline.steps() {
        steps if steps > MOST_STEPS => format!(
            "This page holds the first {MOST_STEPS} of {} steps. {}",
            thousands(steps as u64),
            first.sentence(usize::MAX)
        ),
        _ => String::new(),
    };
    let values = context! {
        has_caption => true,
        reading => traces.iter().map(|own| own.about.as_str()).collect::<Vec<_>>().join(" "),
        conventions => "",
        drawing => markup(drawings[0].as_str()),
        narrowest => 480,
        lowest => 240,
        result,
        functions => Vec::<String>::new(),
        legend => first.legend() + slides::key_to_the_pieces(first),
        landmark => if first.playouts.is_some() { "playout" } else { "cut" },
        has_steps => true,
        first => 0,
        steps => script_data(drawings.iter().enumerate().map(step)),
    };
    html::page("A search, step by step", values)
}
