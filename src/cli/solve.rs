//! `plylab solve`: Pons's line protocol, on all cores, with answers in the order of the input.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use super::args::SolveArgs;
use super::{BAD_INPUT, say};
use crate::game::connect4::Board;
use crate::game::connect4::lines::{Line, LineReader};
use crate::input::{self, InputError, refuse};
use crate::solver::Solver;

/// Lines read and not yet answered.
const BACKLOG: usize = 4096;
const FULL_COLUMN: i32 = -1000;

struct Question {
    columns: String,
    board: Board,
    reply: Sender<String>,
}

/// Where a line's answer will arrive, or why it gets none.
type Ticket = Result<Receiver<String>, InputError>;

pub(super) fn solve(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let (ask, questions) = mpsc::channel();
    let (issue, tickets) = mpsc::sync_channel(BACKLOG);
    let questions = Arc::new(Mutex::new(questions));
    let threads = args.threads.map_or_else(
        || thread::available_parallelism().map_or(1, usize::from),
        |threads| threads as usize,
    );
    let solvers = (0..threads).map(|_| Solver::try_new(args.table_mb as u32));
    // The threads are left running on an error, so that a closed pipe ends the program at once.
    for mut solver in solvers.collect::<Result<Vec<_>, _>>()? {
        let (questions, analyse) = (Arc::clone(&questions), args.analyse);
        solver.set_weak(args.weak);
        thread::Builder::new().spawn(move || {
            let next = || questions.lock().unwrap_or_else(PoisonError::into_inner).recv();
            while let Ok(Question { columns, board, reply }) = next() {
                reply.send(format!("{columns} {}", answer(&mut solver, &board, analyse))).ok();
            }
        })?;
    }
    // If every worker fails, the queue must close rather than leave answers waiting for ever.
    drop(questions);
    let reader = thread::spawn(move || read(&ask, &issue));
    let (mut out, mut all_valid) = (io::stdout().lock(), true);
    for ticket in tickets {
        match ticket {
            Ok(answer) => writeln!(
                out,
                "{}",
                answer.recv().map_err(|_| anyhow::anyhow!("the solver failed"))?
            )?,
            Err(error) => {
                all_valid = false;
                say(&format!("error: {error}"));
                writeln!(out)?;
            }
        }
        out.flush()?;
    }
    reader
        .join()
        .map_err(|_| anyhow::anyhow!("reading standard input failed"))?
        .map_err(|error| error.at("standard input"))?;
    Ok(if all_valid { ExitCode::SUCCESS } else { BAD_INPUT.into() })
}

fn read(ask: &Sender<Question>, issue: &SyncSender<Ticket>) -> Result<(), InputError> {
    let mut reader = LineReader::default();
    let mut number = 0;
    let (mut has_titles, mut has_data) = (false, false);
    input::each_line(io::stdin().lock(), |text| {
        number += 1;
        let ticket = match reader.read(text) {
            Ok(Line::Nothing) => return true,
            Ok(Line::Title(note)) => {
                has_titles = true;
                say(&format!("note: line {number}: {note}"));
                return true;
            }
            Ok(Line::Position { columns, board, .. }) => {
                let (reply, answer) = mpsc::channel();
                ask.send(Question { columns, board, reply }).ok();
                Ok(answer)
            }
            Err(error) => Err(error.at(format_args!("line {number}"))),
        };
        has_data = true;
        issue.send(ticket).is_ok()
    })?;
    if has_titles && !has_data {
        refuse!("holds no positions; a position is the columns played, such as 4453");
    }
    Ok(())
}

fn answer(solver: &mut Solver, board: &Board, analyse: bool) -> String {
    if analyse {
        return solver
            .analyse(board)
            .map(|score| score.unwrap_or(FULL_COLUMN).to_string())
            .join(" ");
    }
    let started = Instant::now();
    let solution = solver.solve(board);
    format!("{} {} {}", solution.score, solution.nodes, started.elapsed().as_micros())
}
