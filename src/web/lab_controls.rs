//! The Lab's side panel as HTML.

use std::sync::LazyLock;

use minijinja::{Value, context};

use super::controls::menu;
use super::lab_edits::{self, ACCURACY, SLID};
use super::lab_limits;
use super::wording::worded;
use crate::experiment::Figure;
use crate::experiment::games::tree::MODEL;
use crate::experiment::presentation::{CHART, COLUMNS, ROWS};
use crate::experiment::setting::{DEPTH, Key, Named, ORDER, SHOW};
use crate::input::capitalised;
use crate::output::number::Style;
use crate::output::template::{self, markup};
use crate::report::words;
use crate::scenario::{Scenario, TOPICS};
use crate::state::Lab;

/// Each topic with its scenarios. Their titles are read once.
static SCENARIOS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let scenario = |&(name, _): &(&'static str, &str)| {
        let title = Scenario::open(name).map_or(name.into(), |scenario| scenario.about.title);
        context! { name, title }
    };
    let topics = TOPICS.iter().map(|topic| {
        let scenarios: Vec<Value> = topic.scenarios.iter().map(scenario).collect();
        context! { name => topic.name, scenarios }
    });
    topics.collect()
});

/// The sliders that mean something in this scenario.
fn sliders(lab: &Lab) -> Vec<Value> {
    let mut sliders = Vec::new();
    let widest = if lab.plan().is_mcts() { 500 } else { 40 };
    for key in SLID {
        let (least, most) = if key.is(&DEPTH) { (1, 16) } else { (2, widest) };
        if let Some(&value) = lab_edits::numbers(lab, key).last() {
            sliders.push(context! {
                name => key.name,
                label => capitalised(key.name),
                least,
                most => value.max(most),
                step => 1,
                value,
                shown => value,
            });
        }
    }
    let orderings = lab.spelled_values(&ORDER);
    let accuracies: Vec<&str> =
        orderings.iter().filter_map(|ordering| ordering.strip_prefix(ACCURACY)).collect();
    // One slider cannot stand for a whole sweep of accuracies.
    if lab.entry().cell.shape().is_some() && accuracies.len() <= 1 {
        let accuracy = accuracies.first().copied();
        sliders.push(context! {
            name => "accuracy",
            label => "Best move first",
            least => 0,
            most => 1,
            step => "0.05",
            value => accuracy.unwrap_or("0.5"),
            shown => accuracy.unwrap_or("not in use"),
        });
    }
    sliders
}

/// The usual figures, those that the scenario shows, and the published ones.
fn figure_menu(lab: &Lab) -> Value {
    let overview = lab.overview();
    let mut figures = overview.figures();
    for figure in overview.listed() {
        if !figures.contains(&figure)
            && figure.style() != Style::Text
            && figure != Figure::Published
        {
            figures.push(figure);
        }
    }
    let choice = |figure: Figure| (figure.name().to_owned(), words::full_heading(figure));
    let mut choices = vec![(String::new(), "The usual".to_owned())];
    choices.extend(figures.into_iter().map(choice));
    if let Some(pair) = overview.with_the_published() {
        choices.push((pair.map(Figure::name).join(","), "Beside the published".into()));
    }
    menu(SHOW.name, "Figure", choices, lab.scenario.overrides.text(&SHOW).unwrap_or_default())
}

fn menus(lab: &Lab) -> Vec<Value> {
    let as_named = |name: &'static str| (name, name);
    let mut menus = Vec::new();
    for (key, name, label) in [(&ROWS, "down", "Rows"), (&COLUMNS, "across", "Columns")] {
        let (current, choices) = lab.dimension(key);
        let choices = choices.iter().map(|choice| (choice.name(), choice.name()));
        menus.push(menu(name, label, choices, &current.name()));
    }
    menus.push(figure_menu(lab));
    let chart = lab.overview().chart_kind().name();
    menus.push(menu(CHART.name, "Chart", CHART.choices().into_iter().map(as_named), chart));
    if lab.entry().cell.shape().is_some() {
        let models = MODEL.choices().into_iter().map(as_named);
        menus.push(menu(
            MODEL.name,
            "Model of trees",
            models,
            &lab.spelled_values(&MODEL).join(","),
        ));
    }
    menus
}

/// What can be removed: each term that has a share, and each search that is no subset of those.
fn searches(lab: &Lab) -> Vec<Value> {
    let term = |term: &String| context! { control => "remove-term", value => term.clone(), name => term.clone() };
    let mut searches: Vec<Value> = lab_edits::shared_terms(lab).iter().map(term).collect();
    let (plan, mut names) = (lab.plan(), Vec::new());
    for (entry, own) in plan.entries.iter().enumerate() {
        let name = lab.search_of(own);
        let is_a_subset = plan.subsets.iter().any(|subsets| subsets.entries.contains(&entry));
        if !is_a_subset && !names.contains(&name) {
            names.push(name);
            searches.push(context! { control => "remove", value => entry, name });
        }
    }
    searches
}

/// A field for the whole list of each setting that has a slider.
fn lists(lab: &Lab) -> Vec<Value> {
    let in_use = SLID.into_iter().filter(|key| !lab_edits::numbers(lab, key).is_empty());
    let field = |key: &Key| {
        let label = if key.is(&DEPTH) { "Depths, as 3..6" } else { "Branching, as 4,8" };
        context! { name => key.name, label, value => lab.current(key) }
    };
    in_use.map(field).collect()
}

/// A field for each setting that means something here.
fn form(lab: &Lab) -> Vec<Value> {
    let field = |key: &Key| {
        context! {
            name => key.name,
            given => lab.scenario.setting(key).unwrap_or_default(),
            in_force => lab.in_force(key),
            help => worded(&(key.help)()),
        }
    };
    lab.form().into_iter().filter(|key| !lab_limits::is_for_the_command(key)).map(field).collect()
}

pub(super) fn html(lab: &Lab, race: &str) -> Value {
    let values = context! {
        topics => SCENARIOS.clone(),
        chosen => lab.scenario.source.clone(),
        sliders => sliders(lab),
        lists => lists(lab),
        menus => menus(lab),
        searches => searches(lab),
        terms => lab.usable_terms(),
        form => form(lab),
        command => lab.plan().command.clone(),
        is_finished => lab.results.unfinished() == 0,
        race => markup(race),
    };
    markup(template::html(include_str!("html/lab_controls.html"), values))
}
