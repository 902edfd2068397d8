//! The progress bar. It is drawn only on a terminal, and only once a run has taken a moment.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::experiment::{Event, Job};
use crate::meter::Signal;
use crate::output::number;

const STEPS: f64 = 1000.0;
const REDRAW: Duration = Duration::from_millis(100);

pub(crate) struct Progress<'a> {
    signal: &'a Signal,
    bar: ProgressBar,
    /// The share of the work in one trial of each entry.
    shares: Vec<f64>,
    done: f64,
    cells: usize,
    drawn: Instant,
}

impl<'a> Progress<'a> {
    pub(crate) fn new(job: &Job, signal: &'a Signal, visible: bool) -> Self {
        let entries = &job.plan.entries;
        let efforts: Vec<f64> = entries
            .iter()
            .map(
                |entry| {
                    if entry.cell.forecast.is_formula { 0.0 } else { entry.cell.forecast.effort }
                },
            )
            .collect();
        let total: f64 =
            efforts.iter().zip(entries).map(|(effort, entry)| effort * entry.rows() as f64).sum();
        let shares =
            efforts.iter().map(|effort| effort * job.shard.count as f64 / total.max(1.0)).collect();
        let bar = if visible { ProgressBar::new(STEPS as u64) } else { ProgressBar::hidden() };
        if let Ok(style) = ProgressStyle::with_template("[{bar:24}] {percent:>3}% {elapsed} {msg}")
        {
            bar.set_style(style.progress_chars("=> "));
        }
        Self { signal, bar, shares, done: 0.0, cells: 0, drawn: Instant::now() }
    }

    pub(crate) fn follow(&mut self, event: &Event) {
        match event {
            Event::Trial { entry, .. } => self.done += self.shares[*entry],
            Event::Finished(_) => self.cells += 1,
            Event::Tick => {}
        }
        if self.drawn.elapsed() >= REDRAW {
            self.drawn = Instant::now();
            self.bar.set_position((self.done * STEPS) as u64);
            self.bar.set_message(self.counts());
        }
    }

    fn counts(&self) -> String {
        let nodes = number::thousands(self.signal.nodes());
        format!("{} of {} cells, {nodes} nodes", self.cells, self.shares.len())
    }

    /// What the bar says, for a front that draws none.
    #[cfg(feature = "python")]
    pub(crate) fn line(&self) -> String {
        format!("{:.0}%: {}", 100.0 * self.done, self.counts())
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
