//! Which single searches the third view shows, and how far their animation has got.

use std::sync::Arc;

use super::worker::{Mail, Message, Task};
use crate::experiment::inspect::{Inspection, Snapshot};
use crate::experiment::{Cell, GameSpec, Method, Plan, Scratch};
use crate::game::synthetic::Shape;
use crate::meter::Meter;
use crate::platform::memory::NoMemory;
use crate::theory;

/// The frames of an animation.
pub(super) const FRAMES: u64 = 100;
/// The map's tree is cut down to this many leaves, or a screen could show nothing of it.
const MOST_MAP_LEAVES: u128 = 20_000;
const MOST_LANES: usize = 12;

pub(super) enum Seen {
    /// One tree under each ordering. A search that was stopped has no inspection.
    Race(Shape, Vec<(String, Option<Inspection>)>),
    Root(Inspection),
    Growth(Vec<Snapshot>),
    /// Why there is nothing to show.
    Nothing(String),
}

#[derive(Default)]
pub(super) struct Watch {
    pub trial: u64,
    /// Pages of root moves.
    pub scroll: usize,
    pub frame: u64,
    paused: bool,
    /// Names what `seen` is, or will be, a picture of.
    subject: String,
    pub seen: Option<Seen>,
    task: Option<Task>,
}

/// The cells that race: those that search the same trees as the selected one.
pub(super) fn lanes(plan: &Plan, selected: usize) -> Vec<usize> {
    let is_grid = plan.is_grid();
    let trees = |index: usize| {
        let entry = &plan.entries[index];
        (
            ["model", "branching", "depth", "values", "seed"].map(|key| entry.cell.setting(key)),
            entry.x.filter(|_| is_grid),
        )
    };
    let wanted = trees(selected);
    let alike: Vec<usize> =
        (0..plan.entries.len()).filter(|&index| trees(index) == wanted).collect();
    let place = alike.iter().position(|&index| index == selected).unwrap_or(0);
    alike.into_iter().skip(place / MOST_LANES * MOST_LANES).take(MOST_LANES).collect()
}

/// The cell on a tree that is small enough to draw.
fn drawable(cell: &Cell) -> Cell {
    let mut small = cell.clone();
    if let (GameSpec::Tree(_, shape), Method::Search(_)) = (&mut small.game, &cell.setup.method) {
        let fits = |depth: &u32| {
            theory::minimax_leaves(shape.branching, *depth)
                .is_some_and(|leaves| leaves <= MOST_MAP_LEAVES)
        };
        shape.depth = (1..=shape.depth.min(14)).rev().find(fits).unwrap_or(1);
        (small.depth, small.budget) = (Some(shape.depth), None);
    }
    small
}

fn look_at(
    plan: &Plan,
    entries: &[usize],
    trial: u64,
    signal: &crate::meter::Signal,
) -> Result<Seen, NoMemory> {
    let prepared = |index: usize| {
        let cell = drawable(&plan.entries[index].cell);
        let mut scratch = Scratch::default();
        scratch.reserve(&cell)?;
        Ok((cell.prepare(&plan.extensions), scratch, Meter::new(signal, cell.setup.budget)))
    };
    let inspect = |index: usize| {
        let (subject, mut scratch, meter) = prepared(index)?;
        Ok(subject.inspect(trial, &mut scratch, &meter).ok())
    };
    let cell = drawable(&plan.entries[entries[0]].cell);
    let seen = match (&cell.setup.method, cell.shape()) {
        (Method::Solver, _) => Some(Seen::Nothing(
            "The solver has a search of its own, which cannot be watched. Choose another row."
                .into(),
        )),
        (Method::Mcts(_), _) => {
            let (subject, mut scratch, meter) = prepared(entries[0])?;
            subject.watch(trial, FRAMES, &mut scratch, &meter).ok().map(Seen::Growth)
        }
        (_, Some(shape)) => {
            let lane = |&index: &usize| Ok((plan.entries[index].name.clone(), inspect(index)?));
            Some(Seen::Race(shape, entries.iter().map(lane).collect::<Result<_, NoMemory>>()?))
        }
        (_, None) => inspect(entries[0])?.map(Seen::Root),
    };
    Ok(seen.unwrap_or_else(|| Seen::Nothing("This search passed its budget.".into())))
}

impl Watch {
    /// Starts looking at what the selection now calls for, unless that is already in hand.
    pub(super) fn follow(&mut self, plan: &Arc<Plan>, selected: usize, mail: &mut Mail) {
        let cell = &plan.entries[selected].cell;
        if cell.shape().is_none() {
            self.trial = self.trial.min(cell.trials - 1);
        }
        let entries = if cell.shape().is_some() && !plan.is_mcts() {
            lanes(plan, selected)
        } else {
            vec![selected]
        };
        let identities: Vec<&str> =
            entries.iter().map(|&index| plan.entries[index].identity.as_str()).collect();
        let subject = format!("{} {}", self.trial, identities.join(" "));
        if subject != self.subject {
            let (plan, trial, name) = (Arc::clone(plan), self.trial, subject.clone());
            let task = mail.spawn(move |signal, send| {
                let seen = look_at(&plan, &entries, trial, signal)?;
                if !signal.is_cancelled() {
                    send(Message::Watched(name, seen));
                }
                Ok(())
            });
            *self = Self { trial, subject, task: Some(task), ..Self::default() };
        }
    }

    pub(super) fn receive(&mut self, subject: &str, seen: Seen) {
        if subject == self.subject {
            (self.seen, self.task) = (Some(seen), None);
        }
    }

    pub(super) fn give_up(&mut self, failed: u64, cause: &str) {
        if self.task.take_if(|task| task.number == failed).is_some() {
            self.seen = Some(Seen::Nothing(cause.into()));
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        !self.paused
            && self.frame < FRAMES
            && matches!(self.seen, Some(Seen::Race(..) | Seen::Growth(_)))
    }

    pub(super) fn tick(&mut self) {
        self.frame += u64::from(self.is_playing());
    }

    pub(super) fn toggle(&mut self) {
        if self.frame == FRAMES { self.restart() } else { self.paused = !self.paused }
    }

    pub(super) fn restart(&mut self) {
        (self.frame, self.paused) = (0, false);
    }
}
