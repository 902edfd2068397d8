//! The pruning race: one tree under each ordering, all evaluating leaves at the same pace.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use crate::experiment::setting::DEPTH;
use crate::experiment::{Inspection, Sweep};
use crate::game::synthetic::Shape;
use crate::meter::Signal;
use crate::output::{number, template};
use crate::state::Lab;
use crate::state::sight::{self, Seen};

/// A ply with more nodes than this shares each column among several.
const MOST_COLUMNS: usize = 100;
const MOST_LANES: usize = 6;
/// How long the longest search takes.
const SECONDS: f64 = 5.0;
const TICK_MILLISECONDS: u32 = 125;

/// A bar for each column of a ply that was visited, as SVG path commands. It is as high as the
/// share that was visited, and comes with the number of leaves evaluated before its first visit.
fn bars(seen: &Inspection, shape: Shape, ply: u32) -> Vec<(u32, String)> {
    let nodes = (shape.branching as usize).pow(ply);
    let count = nodes.min(MOST_COLUMNS);
    let mut first_visits = vec![None; nodes];
    for visit in seen.visits.iter().filter(|visit| visit.ply == ply) {
        first_visits[visit.place as usize].get_or_insert(visit.time);
    }
    let bar = |column: usize| {
        let within = &first_visits[column * nodes / count..(column + 1) * nodes / count];
        let first = within.iter().flatten().min()?;
        let height = 0.85 * within.iter().flatten().count() as f64 / within.len() as f64;
        let width = 100.0 / count as f64;
        Some((
            *first,
            format!("M{:.2} {ply}h{width:.2}v-{height:.2}h-{width:.2}z", column as f64 * width),
        ))
    };
    (0..count).filter_map(bar).collect()
}

/// The bars that appear at each tick, as one path. An animation for every bar would slow the search.
fn stages(seen: &Inspection, shape: Shape, seconds_a_leaf: f64) -> Vec<Value> {
    let mut paths: BTreeMap<u32, String> = BTreeMap::new();
    for (leaves, bar) in (1..=shape.depth).flat_map(|ply| bars(seen, shape, ply)) {
        let tick = (f64::from(leaves) * seconds_a_leaf * 1000.0) as u32 / TICK_MILLISECONDS;
        *paths.entry(tick * TICK_MILLISECONDS).or_default() += &bar;
    }
    paths.into_iter().map(|(delay, path)| context! { delay, path }).collect()
}

/// Nothing, unless the lab searches synthetic trees.
pub(super) fn html(lab: &Lab) -> String {
    let plan = lab.plan();
    if lab.entry().cell.shape().is_none() || plan.is_mcts() {
        return String::new();
    }
    // The deepest trees are cut down to the largest that can be drawn.
    let is_by_depth = plan.sweep == Some(Sweep::Setting(&DEPTH));
    let mut entries =
        sight::lanes(plan, if is_by_depth { plan.entries.len() - 1 } else { lab.selected });
    entries.truncate(MOST_LANES);
    let Ok(Seen::Race(shape, lanes)) = sight::look_at(plan, &entries, 0, &Signal::default()) else {
        return String::new();
    };
    let finished: Vec<_> =
        lanes.iter().filter_map(|(name, seen)| Some((name, seen.as_ref()?))).collect();
    let seconds_a_leaf =
        SECONDS / finished.iter().map(|(_, seen)| seen.leaves).max().unwrap_or(1) as f64;
    let lane = |&(name, seen): &(&String, &Inspection)| {
        context! {
            name => name.clone(),
            leaves => number::counted(seen.leaves, "leaf", "leaves"),
            seconds => format!("{:.2}", seen.leaves as f64 * seconds_a_leaf),
            stages => stages(seen, shape, seconds_a_leaf),
        }
    };
    let values = context! { branching => shape.branching, depth => shape.depth, lanes => finished.iter().map(lane).collect::<Vec<_>>() };
    template::html(include_str!("html/race.html"), values)
}
