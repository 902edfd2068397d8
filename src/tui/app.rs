//! A session in a terminal: keys and clicks go in, and its work runs on other threads.

use std::sync::mpsc::{self, Receiver, Sender};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::look::Look;
use super::{burst, frame, keymap};
use crate::experiment::RunError;
use crate::platform::threads;
use crate::state::{Action, Keystroke, Mode, News, Session};

pub(super) enum Message {
    /// Events that arrived together.
    Input(std::io::Result<Vec<Event>>),
    News(News),
}

/// What a key asks of the terminal itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
    Redraw,
    Suspend,
}

pub(super) struct App {
    pub session: Session,
    pub look: Look,
    pub request: Option<Request>,
    pub sender: Sender<Message>,
    pub inbox: Receiver<Message>,
    /// What a click on each part of the last frame does.
    targets: Vec<(Rect, Action)>,
}

impl App {
    pub(super) fn new(session: Session, look: Look) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { session, look, request: None, sender, inbox, targets: Vec::new() }
    }

    /// Gives each of the session's new orders a thread.
    pub(super) fn start_work(&mut self) {
        for order in self.session.take_orders() {
            let number = order.number;
            let sender = self.sender.clone();
            // Nobody listens once the user has quit.
            let send = move |news| drop(sender.send(Message::News(news)));
            if let Err(failed) = threads::spawn(move || order.carry_out(&send)) {
                self.session.receive(News::Failed(number, RunError::from(failed).to_string()));
            }
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.targets = frame::draw(&self.session, self.look, frame);
    }

    pub(super) fn receive(&mut self, message: Message) -> std::io::Result<()> {
        match message {
            Message::Input(events) => self.burst(&events?),
            Message::News(news) => self.session.receive(news),
        }
        Ok(())
    }

    pub(super) fn burst(&mut self, events: &[Event]) {
        match burst::pasted(events, &self.session) {
            Some(text) => self.session.paste(&text),
            None => events.iter().for_each(|event| self.input(event)),
        }
    }

    pub(super) fn input(&mut self, event: &Event) {
        match event {
            Event::Key(key) => self.key(*key),
            Event::Paste(text) => self.session.paste(text),
            Event::Mouse(mouse) if matches!(self.session.mode, Mode::Browsing) => {
                self.mouse(*mouse)
            }
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let place = Position::new(mouse.column, mouse.row);
        let under = self.targets.iter().find(|(area, _)| area.contains(place));
        match (mouse.kind, under) {
            (MouseEventKind::ScrollUp, _) => self.session.act(Action::Move(-1, 0)),
            (MouseEventKind::ScrollDown, _) => self.session.act(Action::Move(1, 0)),
            (MouseEventKind::Down(MouseButton::Left), Some(&(_, action))) => {
                self.session.act(action)
            }
            _ => {}
        }
    }

    fn key(&mut self, key: KeyEvent) {
        let session = &mut self.session;
        // AltGr arrives as Ctrl and Alt together, and is ordinary typing.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) != KeyModifiers::CONTROL {
            return session.press(keystroke(key), keymap::action(session.keyed_view(), key.code));
        }
        match key.code {
            KeyCode::Char('c' | 'C') => session.act(Action::Quit),
            KeyCode::Char('l') => self.request = Some(Request::Redraw),
            KeyCode::Char('z') => self.request = Some(Request::Suspend),
            _ if session.is_typing() || session.is_quizzing() => {
                session.press(keystroke(key), None)
            }
            _ => {}
        }
    }
}

fn keystroke(key: KeyEvent) -> Keystroke {
    use KeyCode::{Backspace, Char, Down, Enter, Esc, Left, Right, Tab, Up};
    match (key.code, key.modifiers) {
        // The editor expects these with Meta, which terminals send as Alt.
        (Char('b') | Left, KeyModifiers::ALT) => Keystroke::Edit(InputRequest::GoToPrevWord),
        (Char('f') | Right, KeyModifiers::ALT) => Keystroke::Edit(InputRequest::GoToNextWord),
        (Char('d'), KeyModifiers::ALT) => Keystroke::Edit(InputRequest::DeleteNextWord),
        (Backspace, KeyModifiers::CONTROL) => Keystroke::Edit(InputRequest::DeletePrevWord),
        (Char('j'), KeyModifiers::CONTROL) | (Enter, KeyModifiers::ALT) => Keystroke::Char('\n'),
        (Tab, _) => Keystroke::Char('\t'),
        (Up, _) => Keystroke::Up,
        (Down, _) => Keystroke::Down,
        (Enter, _) => Keystroke::Enter,
        (Esc, _) => Keystroke::Esc,
        _ => match to_input_request(&Event::Key(key)) {
            Some(InputRequest::InsertChar(typed)) => Keystroke::Char(typed),
            Some(request) => Keystroke::Edit(request),
            None => Keystroke::Other,
        },
    }
}
