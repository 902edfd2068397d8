//! The terminal UI. Keys and workers send messages, [`App`] changes, and the views draw it.

mod app;
mod cache;
mod editor;
mod edits;
mod export;
mod frame;
mod keymap;
mod lesson;
mod look;
mod terminal;
#[cfg(test)]
mod tests;
mod update;
mod views;
mod watch;
mod widgets;
mod worker;

use std::io;
use std::time::{Duration, Instant};

pub(crate) use app::App;
pub(crate) use look::Look;
pub(crate) use terminal::restore;
use worker::Message;

/// The pace of animations. Without one, the loop sleeps until a message comes.
const FRAME: Duration = Duration::from_millis(60);

pub(crate) fn run(mut app: App) -> io::Result<()> {
    let (_guard, mut screen) = terminal::enter(app.look.mouse)?;
    let keys = app.mail.sender.clone();
    std::thread::spawn(
        move || while keys.send(Message::Input(crossterm::event::read())).is_ok() {},
    );
    let mut next_tick = Instant::now();
    while !app.quitting {
        app.keep_up();
        screen.draw(|frame| frame::draw(&mut app, frame))?;
        let inbox = &app.mail.inbox;
        let first = match app.is_animating() {
            true => inbox.recv_timeout(next_tick.saturating_duration_since(Instant::now())).ok(),
            false => inbox.recv().ok(),
        };
        for message in first.into_iter().chain(inbox.try_iter()).collect::<Vec<_>>() {
            match message {
                Message::Input(event) => app.input(&event?),
                report => app.receive(report),
            }
        }
        if Instant::now() >= next_tick {
            app.tick();
            next_tick = Instant::now() + FRAME;
        }
    }
    Ok(())
}
