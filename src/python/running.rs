//! Runs a plan for Python, which hears of its progress and can interrupt it.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use super::error::refusal;
use crate::cli::progress::Progress;
use crate::experiment::{Event, Job, Plan, Trial};
use crate::meter::Signal;
use crate::report::cautions;

/// Python notices Ctrl-C only when it is asked, which is this often.
const HEARTBEAT: Duration = Duration::from_millis(50);

/// Shows each event to `follow`. `report` is a function that takes a line about the progress.
pub(super) fn run(
    report: &Bound<PyAny>,
    plan: &Arc<Plan>,
    follow: &mut (dyn FnMut(&Event) + Send),
) -> PyResult<()> {
    let (python, report) = (report.py(), report.as_unbound());
    let (job, signal) = (Job::summary(Arc::clone(plan)), Signal::default());
    let mut progress = Progress::new(&job, &signal, false);
    let (mut raised, mut last_beat) = (None, Instant::now());
    let mut listen = |event: &Event| {
        if let Event::Trial { entry, trial: Trial { miss: Some(miss), .. }, .. } = event {
            return Err(refusal(cautions::miss(plan, &plan.entries[*entry], *miss)));
        }
        follow(event);
        progress.follow(event);
        if last_beat.elapsed() < HEARTBEAT {
            return Ok(());
        }
        last_beat = Instant::now();
        Python::attach(|python| {
            python.check_signals().and_then(|()| report.call1(python, (progress.line(),))).map(drop)
        })
    };
    let mut sink = |event: Event| {
        listen(&event).map_err(|error| {
            raised = Some(error);
            io::Error::other("Python has raised an exception")
        })
    };
    let ending = if plan.entries[0].cell.profile.offers.is_hosted {
        // Where it was called from, Ctrl-C and a debugger can stop a Python game anywhere.
        job.run_on_this_thread(&signal, &mut sink)
    } else {
        python.detach(|| job.run(&signal, &mut sink))
    };
    raised.map_or(ending.map_err(refusal), Err)
}
