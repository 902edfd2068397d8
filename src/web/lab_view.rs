//! The Lab tab as HTML: the table, the chart and the controls.

use minijinja::{Value, context};

use super::controls;
use super::wording::worded;
use crate::experiment::models::BRANCHING;
use crate::experiment::setting::{self, DEPTH, Key, ORDER};
use crate::output::template::{self, markup};
use crate::report::chart::Picture;
use crate::report::{plot, verdict};
use crate::scenario::TOPICS;
use crate::state::Lab;
use crate::state::overview::{Note, Page, Table};

pub(super) const ACCURACY: &str = "accuracy:";
/// The characters that a table has room for before it leaves out its intervals.
const TABLE_WIDTH: usize = 80;

/// The least and the greatest value of a whole-number setting in the plan.
pub(super) fn span(lab: &Lab, key: &Key) -> Option<(u64, u64)> {
    let whole = |value: &setting::Value| {
        if let setting::Value::Whole(number) = *value { Some(number) } else { None }
    };
    let numbers: Vec<u64> = lab.plan().values(key).into_iter().filter_map(whole).collect();
    Some((*numbers.iter().min()?, *numbers.iter().max()?))
}

/// The sliders that mean something in this scenario.
fn sliders(lab: &Lab) -> Vec<Value> {
    let mut sliders = Vec::new();
    let widest = if lab.plan().is_mcts() { 500 } else { 40 };
    for (key, label, least, most) in
        [(&BRANCHING.key, "Branching", 2, widest), (&DEPTH.key, "Depth", 1, 16)]
    {
        if let Some((_, value)) = span(lab, key) {
            sliders.push(context! { name => key.name, label, least, most => value.max(most), step => 1, value, shown => value });
        }
    }
    let orderings = lab.spelled_values(&ORDER);
    let accuracies: Vec<&str> =
        orderings.iter().filter_map(|ordering| ordering.strip_prefix(ACCURACY)).collect();
    // One slider cannot stand for a whole sweep of accuracies.
    if lab.entry().cell.shape().is_some() && accuracies.len() <= 1 {
        let accuracy = accuracies.first().copied();
        sliders.push(context! { name => "accuracy", label => "Best move first", least => 0, most => 1, step => "0.05", value => accuracy.unwrap_or("0.5"), shown => accuracy.unwrap_or("not in use") });
    }
    sliders
}

pub(super) fn html(lab: &Lab, race: &str) -> String {
    let (plan, results) = (lab.plan(), &lab.results);
    let overview = lab.overview();
    let Table { columns, pages, .. } = overview.table().fitted(TABLE_WIDTH, None);
    let row =
        |line: usize| columns.iter().map(|column| column.lines[line].0.clone()).collect::<Vec<_>>();
    let page = |page: Page| context! { title => page.title, rows => page.lines.map(row).collect::<Vec<_>>() };
    let scenarios = TOPICS.iter().flat_map(|topic| {
        topic.scenarios.iter().map(|(name, _)| (*name, format!("{}: {name}", topic.name)))
    });
    let note = |note: &Note| {
        let remedy = note.remedy.map(|remedy| context! { name => remedy.key.name, value => remedy.value, gives => remedy.gives });
        context! { text => worded(&note.sentence(|_| "use the button".into())), remedy }
    };
    let mut words = overview.findings();
    words.extend(plan.warnings.iter().chain(&plan.notes).cloned());
    let values = context! {
           title => verdict::title(plan),
           settings => overview.setting_line(),
           headings => columns.iter().map(|column| column.heading.clone()).collect::<Vec<_>>(),
           pages => pages.into_iter().map(page).collect::<Vec<_>>(),
    width => columns.len(),
           unfinished => results.unfinished(),
           cells => plan.entries.len(),
           headline => overview.headline(),
        notes => overview.notes().iter().map(note).collect::<Vec<_>>(),
        words => words.iter().map(|said| worded(said)).collect::<Vec<_>>(),
           chart => markup(plot::svg(&Picture { footnotes: Vec::new(), ..overview.picture(None) })),
           race => markup(race),
           scenarios => controls::menu("scenario", "Scenario", scenarios, &lab.scenario.source),
           sliders => sliders(lab),
           command => plan.command.clone(),
       };
    template::html(include_str!("html/lab.html"), values)
}
