//! Takes the terminal over, and gives it back exactly once, however the program ends.

use std::io::{self, Stdout};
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

pub(super) fn enter(mouse: bool) -> io::Result<(Guard, Terminal<CrosstermBackend<Stdout>>)> {
    let (usual_hook, interface) = (std::panic::take_hook(), std::thread::current().id());
    // A worker's panic is shown as a message, and must not tear the screen down.
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == interface {
            restore();
            usual_hook(panic);
        }
    }));
    TAKEN.store(true, SeqCst);
    let guard = Guard;
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Old Windows consoles lack this; a paste then arrives as keys.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    if mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    Ok((guard, Terminal::new(CrosstermBackend::new(io::stdout()))?))
}
