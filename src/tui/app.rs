//! A session in a terminal: keys and clicks go in, and its work runs on other threads.

use std::sync::mpsc::{self, Receiver, Sender};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use super::look::Look;
use super::{frame, keymap};
use crate::experiment::RunError;
use crate::platform::threads;
use crate::state::{Action, Editor, Keystroke, Mode, News, Session};

pub(super) enum Message {
    Input(std::io::Result<Event>),
    News(News),
}

pub(super) struct App {
    pub session: Session,
    pub look: Look,
    pub sender: Sender<Message>,
    pub inbox: Receiver<Message>,
    /// What a click on each part of the last frame does.
    targets: Vec<(Rect, Action)>,
}

impl App {
    pub(super) fn new(session: Session, look: Look) -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { session, look, sender, inbox, targets: Vec::new() }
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
            Message::Input(event) => self.input(&event?),
            Message::News(news) => self.session.receive(news),
        }
        Ok(())
    }

    pub(super) fn input(&mut self, event: &Event) {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(*key),
            Event::Paste(text) => {
                if let Some(editor) = self.session.editor() {
                    editor.insert(text.trim());
                }
            }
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
            return session.press(keystroke(key.code), keymap::action(session.view, key.code));
        }
        match (key.code, session.editor()) {
            (KeyCode::Char('c' | 'C'), _) => session.act(Action::Quit),
            (KeyCode::Char('u'), Some(editor)) => *editor = Editor::default(),
            _ => {}
        }
    }
}

fn keystroke(code: KeyCode) -> Keystroke {
    match code {
        KeyCode::Char(typed) => Keystroke::Char(typed),
        KeyCode::Backspace => Keystroke::Backspace,
        KeyCode::Delete => Keystroke::Delete,
        KeyCode::Left => Keystroke::Left,
        KeyCode::Right => Keystroke::Right,
        KeyCode::Up => Keystroke::Up,
        KeyCode::Down => Keystroke::Down,
        KeyCode::Home => Keystroke::Home,
        KeyCode::End => Keystroke::End,
        KeyCode::Enter => Keystroke::Enter,
        KeyCode::Esc => Keystroke::Esc,
        _ => Keystroke::Other,
    }
}
