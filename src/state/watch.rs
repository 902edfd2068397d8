//! Which single searches the third view shows, and how far their animation has got.

use std::sync::Arc;

use super::sight::{FRAMES, Seen, lanes};
use super::work::{Outbox, Task, Work};
use crate::experiment::{Identity, Plan};

#[derive(Default)]
pub(crate) struct Watch {
    pub trial: u64,
    /// Pages of root moves.
    pub scroll: usize,
    pub frame: u64,
    paused: bool,
    /// The trial and the cells that `seen` is, or will be, a picture of.
    subject: Option<(u64, Vec<Identity>)>,
    pub seen: Option<Seen>,
    task: Option<Task>,
}

impl Watch {
    /// Starts looking at what the selection now calls for, unless that is already in hand.
    pub(super) fn follow(&mut self, plan: &Arc<Plan>, selected: usize, outbox: &mut Outbox) {
        let cell = &plan.entries[selected].cell;
        if cell.shape().is_none() {
            self.trial = self.trial.min(cell.trials - 1);
        }
        let entries = if cell.shape().is_some() && !plan.is_mcts() {
            lanes(plan, selected)
        } else {
            vec![selected]
        };
        let cells = entries.iter().map(|&index| plan.entries[index].cell.identity());
        let subject = Some((self.trial, cells.collect()));
        if subject != self.subject {
            let trial = self.trial;
            let task = outbox.order(Work::Look { plan: Arc::clone(plan), entries, trial });
            *self = Self { trial, subject, task: Some(task), ..Self::default() };
        }
    }

    /// Takes what a task saw, unless that task has been replaced.
    pub(super) fn receive(&mut self, task: u64, seen: Seen) {
        if self.task.take_if(|own| own.number == task).is_some() {
            self.seen = Some(seen);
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
        self.frame = 0;
        self.paused = false;
    }
}
