//! Takes the terminal over, and gives it back exactly once, however the program ends.

use std::io::{self, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::platform::unfinished;

/// It is never dropped: ratatui would then print to a terminal that may be gone, and so panic.
pub(super) type Display = ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>;

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {
        // An export may still be running on its own thread.
        unfinished::abandon_all(restore);
    }
}

/// Each step is tried even if one before it fails: there is nothing better to do.
pub(crate) fn restore() {
    if TAKEN.swap(false, SeqCst) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), DisableMouseCapture).ok();
        execute!(io::stdout(), LeaveAlternateScreen, cursor::Show).ok();
        disable_raw_mode().ok();
    }
}

pub(super) fn enter(mouse: bool) -> io::Result<(Guard, Display)> {
    let (usual_hook, interface) = (std::panic::take_hook(), std::thread::current().id());
    // A worker's panic is shown as a message, and must not tear the screen down.
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == interface {
            restore();
            usual_hook(panic);
        }
    }));
    let guard = Guard;
    take(mouse)?;
    Ok((guard, ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?)))
}

fn take(mouse: bool) -> io::Result<()> {
    TAKEN.store(true, SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Old Windows consoles lack this; a paste then arrives as keys.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    if mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    Ok(())
}

/// Clears the screen, so that the next frame is drawn whole.
pub(super) fn blank(display: &mut Display) -> io::Result<()> {
    // Unlike `clear`, this does not ask for the cursor, whose answer the key reader would take.
    let size = display.size()?;
    display.resize(size.into())
}

/// Does what Ctrl-Z does outside raw mode, and returns when the shell resumes the program.
#[cfg(unix)]
pub(super) fn suspend(mouse: bool) -> io::Result<()> {
    restore();
    // The whole group must stop, or a script that started plylab would keep the shell waiting.
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    take(mouse)
}

#[cfg(not(unix))]
pub(super) fn suspend(_mouse: bool) -> io::Result<()> {
    Ok(())
}

/// Reading a closed terminal never fails, so the program has to ask.
pub(super) fn is_closed() -> bool {
    !io::stdin().is_terminal()
}

#[cfg(all(test, unix))]
#[path = "../../tests/common/terminal.rs"]
mod pseudo;

#[cfg(test)]
mod tests {
    /// Runs itself again in a pseudo-terminal, and that second run panics.
    #[test]
    #[cfg(unix)]
    fn a_panic_in_the_interface_gives_the_terminal_back_before_its_message() {
        if std::env::var_os("PLYLAB_TEST_PANIC").is_some() {
            let _taken = super::enter(true).unwrap();
            panic!("on purpose");
        }
        let program = std::env::current_exe().unwrap();
        let command = [
            "PLYLAB_TEST_PANIC=1",
            "RUST_BACKTRACE=0",
            program.to_str().unwrap(),
            "--nocapture",
            "a_panic_in_the_interface",
        ];
        let mut terminal = super::pseudo::Terminal::start(&command, ".".as_ref(), (80, 50));
        assert_eq!(terminal.finish(), 101);
        assert!(String::from_utf8_lossy(&terminal.written).contains("\x1b[?1049h"));
        assert!(terminal.text().contains("on purpose"), "{}", terminal.text());
        terminal.assert_restored();
    }
}
