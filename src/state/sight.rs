//! Single searches, followed closely enough to draw.

use crate::experiment::{Cell, Inspection, Method, Plan, Setup, Snapshot, WorkerTables};
use crate::game::synthetic::Shape;
use crate::meter::Signal;
use crate::platform::memory::NoMemory;
use crate::theory;

/// The frames of an animation.
pub(crate) const FRAMES: u64 = 100;
/// The map's tree is cut down to this many leaves, or a screen could show nothing of it.
const MOST_MAP_LEAVES: u128 = 20_000;
const DEEPEST_MAP: u32 = 14;
const MOST_LANES: usize = 12;

pub(crate) enum Seen {
    /// One tree under each ordering. A search that was stopped has no inspection.
    Race(Shape, Vec<(String, Option<Inspection>)>),
    Root(Inspection),
    Growth(Vec<Snapshot>),
    /// Why there is nothing to show.
    Nothing(String),
}

/// The cells that race: those that search the same trees as the selected one.
pub(crate) fn lanes(plan: &Plan, selected: usize) -> Vec<usize> {
    let cases = plan.cases();
    let trees = |index: usize| (plan.entries[index].cell.searched_trees(), cases[index]);
    let wanted = trees(selected);
    let alike: Vec<usize> =
        (0..plan.entries.len()).filter(|&index| trees(index) == wanted).collect();
    let place = alike.iter().position(|&index| index == selected).unwrap_or(0);
    alike.into_iter().skip(place / MOST_LANES * MOST_LANES).take(MOST_LANES).collect()
}

/// The cell's search, on a tree that is small enough to draw.
fn drawable(cell: &Cell) -> Setup {
    let mut setup = cell.setup.clone();
    if let Some(Shape { branching, depth, .. }) = cell.shape()
        && setup.rules().is_some()
    {
        let fits = |depth: &u32| {
            theory::minimax_leaves(branching, *depth)
                .is_some_and(|leaves| leaves <= MOST_MAP_LEAVES)
        };
        setup.depth = Some((1..=depth.min(DEEPEST_MAP)).rev().find(fits).unwrap_or(1));
        setup.budget = None;
    }
    setup
}

/// Runs one trial of each of these `entries`. Only trees have more than one.
pub(crate) fn look_at(
    plan: &Plan,
    entries: &[usize],
    trial: u64,
    signal: &Signal,
) -> Result<Seen, NoMemory> {
    if plan.lacks_its_positions() {
        return Ok(Seen::Nothing(
            "Saved results do not hold their positions, so there is no board to show.".into(),
        ));
    }
    let prepare = |index: usize| {
        let cell = &plan.entries[index].cell;
        let prepared = cell.prepare(&drawable(cell), &plan.extensions);
        let mut tables = WorkerTables::default();
        prepared.reserve(&mut tables).map(|()| (prepared, tables))
    };
    let inspect = |index: usize| {
        prepare(index).map(|(prepared, mut tables)| prepared.inspect(trial, &mut tables, signal))
    };
    let cell = &plan.entries[entries[0]].cell;
    let seen = match (&cell.setup.method, cell.shape()) {
        (Method::Solver, _) => Some(Seen::Nothing(
            "The solver has a search of its own, which cannot be watched. Choose another row."
                .into(),
        )),
        (Method::Mcts(_), _) => {
            let (prepared, mut tables) = prepare(entries[0])?;
            prepared.snapshots(trial, FRAMES, &mut tables, signal).map(Seen::Growth)
        }
        (Method::Search(_), Some(mut shape)) => {
            shape.depth = drawable(cell).depth.unwrap_or(shape.depth);
            let mut lanes = Vec::new();
            for &index in entries {
                lanes.push((plan.entries[index].name.clone(), inspect(index)?));
            }
            Some(Seen::Race(shape, lanes))
        }
        (Method::Search(_), None) => inspect(entries[0])?.map(Seen::Root),
    };
    Ok(seen.unwrap_or_else(|| Seen::Nothing("This search passed its budget.".into())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    #[test]
    fn cells_of_other_trees_do_not_race() {
        let text = "model = \"correlated\"\norder = [\"random\", \"killer\"]\n\
            [[variant]]\nside-weight = 1\n[[variant]]\nside-weight = 2\n";
        let plan = Scenario::from_toml("weights", text).unwrap().plan().unwrap();
        assert_eq!(lanes(&plan, 3), [2, 3]);
    }
}
