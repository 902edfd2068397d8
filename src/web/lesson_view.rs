//! The Lesson tab as HTML.

use minijinja::{Value, context};

use super::controls::{self, Marks};
use super::examples::{self, EXAMPLES};
use super::lesson::{LessonTab, OVERLAYS};
use super::lesson_edits;
use super::wording::worded;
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

/// The menu of examples, what to look for in this one, and the name of the next.
fn course(tab: &LessonTab) -> Value {
    let nearest = examples::nearest(&tab.search());
    let example = nearest.map(|(place, _)| &EXAMPLES[place]);
    let numbered =
        (1..).zip(&EXAMPLES).map(|(number, own)| (own.name, format!("{number}. {}", own.title)));
    let choices =
        example.is_none().then(|| ("", "Your own tree".into())).into_iter().chain(numbered);
    let next = nearest.map_or(0, |(place, _)| (place + 1) % EXAMPLES.len());
    context! {
        menu => controls::menu("example", "Examples, in order", choices, example.map_or("", |own| own.name)),
        look_for => example.map_or("", |own| own.look_for),
        is_changed => nearest.is_some_and(|(_, is_exact)| !is_exact),
        next => EXAMPLES[next].name,
    }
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
        course => course(tab),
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
