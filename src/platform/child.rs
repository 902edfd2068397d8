//! Runs another program on some input, within limits of time and of output.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{family, unfinished};

/// The most that is taken from each of a program's two outputs.
pub(crate) const MOST_OUTPUT_MB: usize = 16;
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(crate) struct Outcome {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// Gathers what comes out of a pipe, so that the program never has to wait to write.
struct Gatherer {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Gatherer {
    fn start(mut pipe: impl Read + Send + 'static, is_flooded: &Arc<AtomicBool>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let (gathered, is_flooded) = (Arc::clone(&bytes), Arc::clone(is_flooded));
        let reader = thread::spawn(move || {
            let mut piece = [0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut piece) {
                let mut gathered = gathered.lock().unwrap_or_else(PoisonError::into_inner);
                gathered.extend(&piece[..length]);
                if gathered.len() > MOST_OUTPUT_MB << 20 {
                    return is_flooded.store(true, Ordering::SeqCst);
                }
            }
        });
        Self { bytes, reader }
    }

    fn text(self) -> String {
        // A process that could not be killed may hold the pipe open for ever.
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(PAUSE);
        }
        String::from_utf8_lossy(&self.bytes.lock().unwrap_or_else(PoisonError::into_inner)).into()
    }
}

/// Runs the `words` of a command. Before this returns, it and its descendants are killed.
pub(crate) fn run(words: &[OsString], input: &str, limit: Duration) -> io::Result<Outcome> {
    // From a file, a program can read all its input before it answers, or read none of it.
    let mut input_file = tempfile::tempfile().map_err(|error| {
        io::Error::other(format!(
            "no temporary file could be made for its input ({})",
            error.kind()
        ))
    })?;
    input_file.write_all(input.as_bytes())?;
    input_file.rewind()?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(input_file).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (output, errors) = uninterrupted(|| family::start(command))?;

    let is_flooded = Arc::new(AtomicBool::new(false));
    let output = Gatherer::start(output, &is_flooded);
    let errors = Gatherer::start(errors, &is_flooded);
    let deadline = Instant::now() + limit;
    let ending = loop {
        match family::ending() {
            Ok(None) if is_flooded.load(Ordering::SeqCst) => break Ok(Ending::Flooded),
            Ok(None) if Instant::now() >= deadline => break Ok(Ending::TimedOut),
            Ok(None) => thread::sleep(PAUSE),
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Err(error) => break Err(error),
        }
    };
    uninterrupted(family::kill);
    let (output, errors) = (output.text(), errors.text());
    // A flood closes the pipe, of which the program may die before it is seen to flood.
    let ending = if is_flooded.load(Ordering::SeqCst) { Ending::Flooded } else { ending? };
    Ok(Outcome { ending, output, errors })
}

/// Ctrl-C waits for this work, and once Ctrl-C is being handled the work never starts.
fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = unfinished::lock();
    work()
}
