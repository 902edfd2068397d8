//! The commands that hand out material: scenarios and test positions.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::PositionArgs;
use crate::experiment::games;
use crate::input;
use crate::scenario::{self, Scenario, TOPICS};

pub(super) fn scenarios(name: Option<&str>) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    if let Some(name) = name {
        out.write_all(scenario::find_built_in(name)?.1.as_bytes())?;
    } else {
        // Every line starts with a name, which scripts rely on.
        for topic in TOPICS {
            for (name, _) in topic.scenarios {
                writeln!(out, "{name:<20}{:<12}{}", topic.name, Scenario::open(name)?.about.title)?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn positions(args: &PositionArgs) -> anyhow::Result<ExitCode> {
    let generators = games::ALL.iter().flat_map(|game| game.generators);
    let classes: Vec<_> = generators.map(|&(name, generate)| (name, (name, generate))).collect();
    let (name, generate) = input::choose("class", &args.class, &classes)?;
    let mut out = io::stdout().lock();
    writeln!(out, "# plylab positions {name} --count {} --seed {}", args.count, args.seed)?;
    for line in generate(args.seed).take(args.count as usize) {
        writeln!(out, "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}
