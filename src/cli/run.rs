//! `plylab run` and `plylab merge`: two sources of trials, written out the same way.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;

use super::messages::{note_all, say};
use super::output::{Destination, OutputArgs};
use super::progress::Progress;
use super::settings::SettingArgs;
use crate::experiment::{Event, Job, Plan, Results, Sink, Trial};
use crate::input::refuse;
use crate::meter::Signal;
use crate::output::{csv, escape, png};
use crate::report::merge::Merged;
use crate::report::raw::RawWriter;
use crate::report::{self, Format, cautions, verdict};
use crate::scenario;
use crate::state::overview::{self, Note, Overview};

const MOST_WARNINGS: usize = 10;

#[derive(Args, Default)]
pub(super) struct RunArgs {
    /// A built-in name or a TOML file. The default suits the game and algorithm
    pub scenario: Option<String>,
    #[command(flatten)]
    pub settings: SettingArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

pub(super) fn run(args: RunArgs) -> anyhow::Result<ExitCode> {
    args.settings.refuse_detail_of_trials(args.output.raw)?;
    let scenario = args.settings.over(args.scenario.as_deref())?;
    let plan = Arc::new(scenario.plan()?);
    let output = &args.output;
    output.refuse_overwriting(&scenario.files())?;
    if plan.shard.is_some() {
        if output.format()?.is_some_and(|format| format != Format::Csv) || output.plot.is_some() {
            refuse!(
                "--shard: a shard is raw CSV; give other formats and `--plot` to `plylab merge`"
            );
        }
        if output.timing {
            refuse!(
                "--timing: times from different machines cannot be merged; time an unsharded run"
            );
        }
    }
    let raw = output.raw || plan.shard.is_some();
    publish(&plan, output, raw, |sink| {
        let signal = Signal::default();
        let job = if raw { Job::raw(plan.clone()) } else { Job::summary(plan.clone()) };
        // Raw rows on the terminal are their own progress, and a bar would garble them.
        let rows_on_screen = raw && output.output.is_none() && io::stdout().is_terminal();
        let mut progress = Progress::new(&job, &signal, !rows_on_screen);
        Ok(job.run(&signal, &mut |event| {
            progress.follow(&event);
            sink(event)
        })?)
    })
}

pub(super) fn merge(
    files: &[PathBuf],
    shown: SettingArgs,
    output: &OutputArgs,
) -> anyhow::Result<ExitCode> {
    shown.refuse_detail_of_trials(output.raw)?;
    if output.timing {
        refuse!("--timing: shards hold no times; time an unsharded run");
    }
    output.refuse_overwriting(files)?;
    let merged = Merged::read(files)?;
    let mut plan = merged.plan.clone();
    let has_shares = !plan.subsets.is_empty();
    scenario::present(&mut plan, &shown.into_flags(), has_shares)?;
    publish(&plan, output, output.raw, |sink| Ok(merged.replay(sink)?))
}

/// Opens every file, then takes the trials from `source` and writes what was asked for.
fn publish(
    plan: &Plan,
    output: &OutputArgs,
    raw: bool,
    source: impl FnOnce(Sink) -> anyhow::Result<()>,
) -> anyhow::Result<ExitCode> {
    let format =
        output.format()?.unwrap_or(if plan.shard.is_some() { Format::Csv } else { Format::Text });
    if output.bom && format != Format::Csv {
        refuse!("--bom: only a CSV takes a byte-order mark; add `--format csv`");
    }
    let mut plot = output.open_plot()?;
    let mut destination = Destination::open(output.output.as_deref())?;
    for warning in plan.warnings.iter().take(MOST_WARNINGS) {
        say(&format!("warning: {warning}"));
    }
    if plan.warnings.len() > MOST_WARNINGS {
        say(&format!("warning: and {} more", plan.warnings.len() - MOST_WARNINGS));
    }
    note_all(&plan.notes);
    if format == Format::Latex {
        let names = plan.entries.iter().map(|entry| entry.name.as_str());
        note_all(escape::latex_note(names.chain([plan.about.title.as_str()])).as_slice());
    }
    if output.plot.as_deref().is_some_and(report::plot::is_png) {
        let names = plan.entries.iter().map(|entry| &entry.name);
        note_all(png::font_note(names.chain([&plan.about.title])).as_slice());
    }

    let out = destination.writer();
    if output.bom {
        out.write_all(csv::BYTE_ORDER_MARK)?;
    }
    let mut results = Results::new(Arc::new(plan.clone()));
    let mut rows = raw.then(|| RawWriter::new(plan, format, output.timing));
    let mut refusal = None;
    let ending = source(&mut |event| {
        if let Event::Trial { entry, trial: Trial { miss: Some(miss), .. }, .. } = event {
            refusal = Some(cautions::miss(plan, &plan.entries[entry], *miss));
            return Err(io::Error::other("the run is refused"));
        }
        if plan.shard.is_none() {
            results.follow(&event);
        }
        if let Event::Tick = event {
            out.flush()?;
        }
        rows.as_mut().map_or(Ok(()), |rows| rows.follow(out, &event))
    });
    if let Some(cause) = refusal {
        refuse!("{cause}");
    }
    ending?;
    match rows {
        Some(rows) => rows.finish(out)?,
        None => overview::write_summary(out, &results, format, output.timing)?,
    }
    // Both are written before either replaces a file.
    if let Some((plot, path)) = plot.as_mut().zip(output.plot.as_deref()) {
        plot.write_all(&report::plot::file(report::plot(&results), path)?)?;
        plot.flush()?;
    }
    destination.commit()?;
    plot.map_or(Ok(()), |plot| plot.commit())?;

    let told_already = !raw && !format.label().is_for_programs && output.output.is_none();
    if !told_already {
        for stop in cautions::stops(&results) {
            say(&format!("warning: {stop}"));
        }
        note_all(
            &Overview::new(&results).notes().iter().map(Note::with_a_flag).collect::<Vec<_>>(),
        );
    }
    let mismatches = verdict::mismatches(&results);
    for mismatch in &mismatches {
        say(&format!("error: {mismatch}"));
    }
    Ok(if mismatches.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
