//! The Lesson tab as HTML.

use minijinja::{Value, context};

use super::controls::{self, Marks};
use super::lesson::{LessonTab, OVERLAYS};
use super::wording::worded;
use super::{examples, lesson_edits};
use crate::lesson::Source;
use crate::lesson::trees::BUILT_IN;
use crate::output::template::{self, markup};
use crate::state::{Lesson, Overlay};

/// Every function of the pseudocode, with the line that the step is at.
fn pseudocode(lesson: &Lesson) -> Value {
    let code = lesson.trace.pseudocode();
    let (function, line) = code.place(&lesson.trace, lesson.cursor);
    let owned = |lines: Vec<&str>| lines.into_iter().map(String::from).collect::<Vec<_>>();
    let functions: Vec<_> = code.functions().into_iter().map(owned).collect();
    context! { functions, function, line }
}

/// The numbers that shape the tree: those of a seeded one, or the branching of a flat list.
fn shape(tab: &LessonTab, is_built_in: bool) -> Vec<Value> {
    let field = |name: &str, label: &str, value: String| context! { name, label, value };
    let trace = &tab.lesson.trace;
    match tab.lesson.request.source {
        Source::Seeded(recipe) => vec![
            field("branching", "Branching", recipe.branching.to_string()),
            field("depth", "Depth", recipe.depth.to_string()),
            field("seed", "Seed", trace.conventions.seed.to_string()),
        ],
        Source::Typed(_) if !is_built_in && trace.tree.read_as.contains("flat list") => {
            let branching = tab.address.get("branching").unwrap_or_default();
            vec![field("branching", "Branching of the flat list", branching.into())]
        }
        Source::Typed(_) => Vec::new(),
    }
}

/// What stands under each node, and the range in which an unknown leaf is supposed to lie.
fn view_menus(tab: &LessonTab) -> Vec<Value> {
    let trace = &tab.lesson.trace;
    let overlays = OVERLAYS
        .iter()
        .filter(|(_, overlay)| *overlay != Overlay::NodeTypes || trace.has_node_types())
        .map(|(name, _)| (*name, name.replace('-', " ")));
    let chosen = tab.address.get("overlay").unwrap_or("windows");
    let mut menus = vec![controls::menu("overlay", "Under each node", overlays, chosen)];
    if let Some(unknown) = &trace.unknown {
        let ranges: Vec<_> = unknown
            .cases
            .iter()
            .map(|case| (case.sample().text, case.interval.to_string()))
            .collect();
        let chosen = ranges[unknown.current()].0.clone();
        menus.push(controls::menu("range", "The unknown", ranges, &chosen));
    }
    menus
}

pub(super) fn html(tab: &LessonTab) -> String {
    let (lesson, trace, scene) = (&tab.lesson, &tab.lesson.trace, tab.lesson.scene());
    let typed = tab.address.get("tree").unwrap_or_default();
    let is_built_in = BUILT_IN.iter().any(|(name, ..)| *name == typed);
    let followed = trace.steps[lesson.cursor].node;
    let marks = Marks { followed, picked: lesson.picked, can_drag: true, ..Marks::default() };
    let values = context! {
        figure => controls::figure(&scene, marks),
        step => lesson.cursor + 1,
        steps => trace.steps.len(),
        sentence => trace.sentence(lesson.cursor),
        counts => trace.counts(lesson.cursor),
        cost => trace.whole_cost(),
        findings => if tab.is_finished() { trace.cases() } else { Vec::new() },
        code => pseudocode(lesson),
        course => examples::course(&tab.search()),
        view_menus => view_menus(tab),
        nodes => controls::node_menu(&scene, lesson.picked),
        editor => lesson_edits::controls(lesson),
        unless_picked => markup(if lesson.picked.is_some() { "" } else { " disabled" }),
        text => if is_built_in || typed.is_empty() { format!("{:#}", trace.tree) } else { typed.into() },
        shape => shape(tab, is_built_in),
        reading => worded(&trace.tree.reading()),
        notes => trace.notes().iter().map(|note| worded(note)).collect::<Vec<_>>(),
        conventions => controls::conventions(&tab.address, &trace.conventions),
        in_force => scene.conventions(),
        legend => scene.legend_with_dashes(),
    };
    template::html(include_str!("html/lesson.html"), values)
}
