//! Ends the program cleanly when it is told to stop.
//!
//! Without these handlers a signal still stops the program, so failing to set one is no error.

use super::family;
use super::unfinished::abandon_all;

/// On a signal to stop, removes temporary files, kills any child and calls `restore`. The
/// process then dies of the signal, since a shell ends a loop only if its child did.
#[cfg(unix)]
pub(crate) fn leave_cleanly(restore: fn()) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let heeded =
        [SIGINT, SIGQUIT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            abandon_all(|| {
                family::kill();
                restore();
                signal_hook::low_level::emulate_default_handler(signal).ok();
            });
        }
    });
}

/// Whether the program was started with this signal ignored, as `nohup` starts it.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // Only Linux tells. `nohup` never leaves standard error on a terminal.
        None => signal == signal_hook::consts::SIGHUP && !std::io::stderr().is_terminal(),
    }
}

/// On Ctrl-C, removes temporary files, kills any child, calls `restore` and exits.
#[cfg(not(unix))]
pub(crate) fn leave_cleanly(restore: fn()) {
    const INTERRUPTED: i32 = 130;
    let leave = move || {
        abandon_all(|| {
            family::kill();
            restore();
            std::process::exit(INTERRUPTED)
        })
    };
    ctrlc::set_handler(leave).ok();
}
