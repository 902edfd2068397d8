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

use app::{App, Message, Request};
pub(crate) use look::Look;
pub(crate) use terminal::restore;

use crate::state::Session;

/// The pace of animations.
const FRAME: Duration = Duration::from_millis(60);
/// With nothing to do, the loop wakes this often to see that its terminal is still there.
const WATCH: Duration = Duration::from_secs(1);

pub(crate) fn run(session: Session, look: Look) -> io::Result<()> {
    let (_guard, mut display) = terminal::enter(look.mouse)?;
    let mut app = App::new(session, look);
    let keys = app.sender.clone();
    std::thread::spawn(move || while keys.send(Message::Input(burst::read())).is_ok() {});
    let mut next_tick = Instant::now();
    while !app.session.quitting {
        if let Some(request) = app.request.take() {
            if request == Request::Suspend {
                terminal::suspend(look.mouse)?;
            }
            terminal::blank(&mut display)?;
        }
        app.start_work();
        display.draw(|frame| app.draw(frame))?;
        let first = if app.session.is_animating() {
            app.inbox.recv_timeout(next_tick.saturating_duration_since(Instant::now())).ok()
        } else {
            Some(next_message(&app)?)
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

/// Sleeps until a message comes or the terminal closes. While messages flow, drawing finds that out.
fn next_message(app: &App) -> io::Result<Message> {
    while !terminal::is_closed() {
        if let Ok(message) = app.inbox.recv_timeout(WATCH) {
            return Ok(message);
        }
    }
    Err(io::Error::other("the terminal was closed"))
}
