//! The terminal UI. It maps keys to a [`Session`]'s actions, and draws the session.

mod app;
mod burst;
mod field;
mod frame;
mod keymap;
mod look;
mod terminal;
#[cfg(test)]
mod tests;
mod views;
mod widgets;

use std::io;
use std::time::{Duration, Instant};

use app::{App, Message};
pub(crate) use look::Look;
pub(crate) use terminal::restore;

use crate::state::Session;

/// The pace of animations. Without one, the loop sleeps until a message comes.
const FRAME: Duration = Duration::from_millis(60);

pub(crate) fn run(session: Session, look: Look) -> io::Result<()> {
    let (_guard, mut screen) = terminal::enter(look.mouse)?;
    let mut app = App::new(session, look);
    let keys = app.sender.clone();
    std::thread::spawn(move || while keys.send(Message::Input(burst::read())).is_ok() {});
    let mut next_tick = Instant::now();
    while !app.session.quitting {
        app.start_work();
        screen.draw(|frame| app.draw(frame))?;
        let first = if app.session.is_animating() {
            app.inbox.recv_timeout(next_tick.saturating_duration_since(Instant::now())).ok()
        } else {
            app.inbox.recv().ok()
        };
        let messages: Vec<Message> = first.into_iter().chain(app.inbox.try_iter()).collect();
        for message in messages {
            app.receive(message)?;
        }
        if Instant::now() >= next_tick {
            app.session.tick();
            next_tick = Instant::now() + FRAME;
        }
    }
    Ok(())
}
