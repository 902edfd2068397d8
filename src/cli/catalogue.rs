//! The commands that hand out material: scenarios and test positions.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::PositionArgs;
use crate::experiment::selfplay::{self, CLASSES};
use crate::input;
use crate::scenario::{self, BUILT_IN, Scenario};

pub(super) fn scenarios(name: Option<&str>) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    if let Some(name) = name {
        out.write_all(scenario::find_built_in(name)?.1.as_bytes())?;
    } else {
        for (name, _) in BUILT_IN {
            writeln!(out, "{name:<20}{}", Scenario::open(name)?.about.title)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn positions(args: &PositionArgs) -> anyhow::Result<ExitCode> {
    let classes: Vec<_> = CLASSES
        .iter()
        .map(|&(name, class)| (name, (name, Some(class))))
        .chain([("chess", ("chess", None))])
        .collect();
    let (name, class) = input::choose("class", &args.class, &classes)?;
    let lines: Box<dyn Iterator<Item = String>> = match class {
        Some(class) => Box::new(selfplay::connect4(class, args.seed)),
        None => Box::new(selfplay::chess(args.seed)),
    };
    let mut out = io::stdout().lock();
    writeln!(out, "# plylab positions {name} --count {} --seed {}", args.count, args.seed)?;
    for line in lines.take(args.count as usize) {
        writeln!(out, "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}
