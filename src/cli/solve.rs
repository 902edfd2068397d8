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
use crate::game::connect4::notation::Line;
use crate::input::{self, InputError};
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
    // The threads are left running on an error, so that a closed pipe ends the program at once.
    for _ in 0..threads {
        let (questions, weak, analyse, table_mb) =
            (Arc::clone(&questions), args.weak, args.analyse, args.table_mb);
        thread::Builder::new().spawn(move || {
            let mut solver = Solver::new(table_mb as u32);
            solver.set_weak(weak);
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
    reader.join().map_err(|_| anyhow::anyhow!("reading standard input failed"))??;
    Ok(if all_valid { ExitCode::SUCCESS } else { BAD_INPUT.into() })
}

fn read(ask: &Sender<Question>, issue: &SyncSender<Ticket>) -> io::Result<()> {
    let (mut number, mut at_top) = (0, true);
    input::each_line(io::stdin().lock(), |text| {
        number += 1;
        let Some(line) = Line::split(text, at_top) else { return true };
        at_top = false;
        let ticket =
            line.board().map_err(|error| error.at(format_args!("line {number}"))).map(|board| {
                let (reply, answer) = mpsc::channel();
                ask.send(Question { columns: line.columns.into(), board, reply }).ok();
                answer
            });
        issue.send(ticket).is_ok()
    })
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
