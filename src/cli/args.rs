//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::check::CheckArgs;
use super::grade::GradeArgs;
#[cfg(feature = "tui")]
use super::interactive::{LessonArgs, TuiArgs};
use super::judge::JudgeArgs;
use super::output::OutputArgs;
use super::run::RunArgs;
use super::settings::PresentingArgs;
use super::trace::TraceArgs;
use super::worksheet::WorksheetArgs;

const WAYS_IN: &str = "\
Explore:  plylab
          plylab tui heuristics
Export:   plylab run -b 10 -d 1..8 --order random,eval,perfect -o leaves.csv
Teach:    plylab lesson aima
          plylab worksheet --count 30 -o sheets

`plylab COMMAND --help` describes a command.";

/// A laboratory for move ordering in game-tree search.
///
/// With no command, plylab opens the terminal UI on the branching-factor-10 table. Without a
/// terminal it prints that table, as `plylab run` does.
#[derive(Parser)]
#[command(name = "plylab", version, max_term_width = 100)]
#[command(after_help = WAYS_IN)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the terminal UI
    #[command(after_help = "Examples:\n  plylab tui heuristics\n  plylab tui -b 5 -d 1..8 --ascii")]
    #[cfg(feature = "tui")]
    Tui(TuiArgs),
    /// Run an experiment and print it
    #[command(
        after_help = "Each setting may be a list: 8, or 2,4,6, or 1..10, or 0.1..1by0.1.\n\n\
        Examples:\n  plylab run\n  plylab run heuristics --plot heuristics.svg\n  \
        plylab run -b 5 -d 2..8 --order random,accuracy:0.9 -o leaves.csv"
    )]
    Run(RunArgs),
    /// Step through a small tree or a game in the terminal UI
    #[command(
        after_help = "Examples:\n  plylab lesson\n  plylab lesson -b 3 -d 3 --seed 7 --quiz\n  plylab lesson killer\n  plylab lesson --game connect4 -d 3 --order natural,centre"
    )]
    #[cfg(feature = "tui")]
    Lesson(LessonArgs),
    /// Search one small tree or a game, and explain each step
    #[command(
        after_help = "Examples:\n  plylab trace '[[3,12,8],[2,4,6],[14,5,2]]'\n  plylab trace '3 5 2 9' -b 2 --ties search\n  plylab trace wikipedia -o steps.html\n  plylab trace --game tic-tac-toe --position xo..x...o --order killer"
    )]
    Trace(TraceArgs),
    /// List the built-in scenarios, or print one as TOML
    #[command(after_help = "Examples:\n  plylab scenarios\n  plylab scenarios ties > mine.toml")]
    Scenarios {
        /// The scenario to print
        name: Option<String>,
    },
    /// Grade a value and a list of pruned leaves; exit 0 only if they are right
    #[command(after_help = "Example:\n  plylab check aima --value 3 --pruned 4,5")]
    Check(CheckArgs),
    /// Write a different exercise for each student, with keys
    #[command(
        after_help = "The default tree has branching 2, depth 4 and no ties.\n\nExamples:\n  plylab worksheet --count 30 -o sheets\n  plylab worksheet --students roster.csv --need-deep-cutoff --pruned 4..6 -o exam"
    )]
    Worksheet(WorksheetArgs),
    /// Mark a class's answers to its worksheets, for you or for a gradebook
    #[command(
        after_help = "A row that is in doubt is listed, and gets no mark.\n\nExamples:\n  plylab grade exam responses.csv -o marks.csv\n  plylab grade exam form.xlsx --gradebook canvas -o import.csv"
    )]
    Grade(GradeArgs),
    /// Test a student's own minimax or alpha-beta; exit 0 only if it is right
    #[command(
        after_help = "The program reads one JSON tree a line, such as [{\"id\":0,\"value\":3},{\"id\":1,\"value\":5}], and answers each with a line such as {\"value\":5,\"visited\":[0,1],\"move\":1}. It runs with your rights: this is no sandbox.\n\nExamples:\n  plylab judge --starter > search.py\n  plylab judge --course cs188 -- python3 search.py\n  plylab judge --starter java > Search.java\n  plylab judge --ask move --leaves whole -- java Search"
    )]
    Judge(JudgeArgs),
    /// Solve Connect 4 positions from standard input
    ///
    /// Each line holds the columns played, from 1 to 7. Each answer is `position score nodes
    /// microseconds`. An invalid line gets a message and an empty answer.
    #[command(after_help = "Example:\n  echo 32164625 | plylab solve")]
    Solve(SolveArgs),
    /// Generate seeded test positions
    #[command(
        after_help = "Examples:\n  plylab positions middle-easy --count 20\n  plylab positions chess --seed 7"
    )]
    Positions(PositionArgs),
    /// Join the raw CSV of shards
    #[command(after_help = "Example:\n  plylab merge shard-1.csv shard-2.csv -o summary.csv")]
    Merge {
        /// Every shard of one run, in any order
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        shown: PresentingArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print shell completions
    #[command(
        after_help = "Example:\n  plylab completions bash > ~/.local/share/bash-completion/completions/plylab"
    )]
    Completions {
        /// The shell to write them for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct SolveArgs {
    /// Give only -1, 0 or 1 for loss, draw or win
    #[arg(short, long)]
    pub weak: bool,
    /// Give the score of each of the seven columns, -1000 where it is full
    #[arg(short, long, visible_alias = "analyze")]
    pub analyse: bool,
    /// Table memory for each thread
    #[arg(long, value_name = "N", default_value = "64", value_parser = super::settings::whole(1, 4096))]
    pub table_mb: u64,
    /// Positions to solve at once. The default is all cores
    #[arg(long, value_name = "N", value_parser = super::settings::whole(1, 1024))]
    pub threads: Option<u64>,
}

#[derive(Args)]
pub(super) struct PositionArgs {
    /// chess, or a class of Connect 4: end-easy, middle-easy, middle-medium, begin-easy, begin-medium, begin-hard
    pub class: String,
    /// How many positions to make
    #[arg(long, value_name = "N", default_value = "50", value_parser = super::settings::whole(1, 1_000_000))]
    pub count: u64,
    /// Chooses the games
    #[arg(long, value_name = "S", default_value = "1", value_parser = super::settings::whole(0, u64::MAX))]
    pub seed: u64,
}
