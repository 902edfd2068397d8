//! What a person is doing in the lab or a lesson, with no terminal and no page in it.
//!
//! A front turns keys and clicks into [`Action`]s for a [`Session`], carries out the [`Order`]s
//! that the session gives, hands back their [`News`], and draws what the session then holds.

pub(crate) mod overview;

#[cfg(feature = "front")]
mod action;
#[cfg(feature = "front")]
mod arranging;
#[cfg(feature = "front")]
mod cache;
#[cfg(feature = "front")]
mod columns;
#[cfg(feature = "front")]
pub(crate) mod details;
#[cfg(feature = "front")]
mod editor;
#[cfg(feature = "front")]
mod edits;
#[cfg(feature = "front")]
mod export;
#[cfg(feature = "front")]
mod form;
#[cfg(feature = "front")]
mod game_lesson;
#[cfg(feature = "front")]
pub(crate) mod game_request;
#[cfg(feature = "front")]
mod game_session;
#[cfg(feature = "front")]
mod history;
#[cfg(feature = "front")]
mod lab;
#[cfg(feature = "front")]
mod lesson;
#[cfg(feature = "front")]
mod lesson_export;
#[cfg(feature = "front")]
mod opening;
#[cfg(feature = "front")]
mod pinned;
#[cfg(feature = "front")]
mod saving;
#[cfg(feature = "front")]
mod session;
#[cfg(feature = "front")]
mod shelf;
#[cfg(feature = "front")]
pub(crate) mod sight;
#[cfg(feature = "front")]
mod switching;
#[cfg(feature = "front")]
mod typed_game;
#[cfg(feature = "front")]
mod typing;
#[cfg(feature = "front")]
mod update;
#[cfg(feature = "front")]
mod view;
#[cfg(feature = "front")]
mod watch;
#[cfg(feature = "front")]
mod work;

#[cfg(feature = "front")]
pub(crate) use {
    action::{Action, Keystroke, Teach},
    arranging::SIDE_BY_SIDE,
    editor::Editor,
    export::Export,
    game_lesson::GameLesson,
    game_request::GameRequest,
    lesson::Lesson,
    session::{Mode, Purpose, Session},
    view::View,
    work::News,
};
#[cfg(all(feature = "front", any(test, feature = "web")))]
pub(crate) use {
    history::{History, MOST_CHANGES},
    lab::Lab,
    lesson::Overlay,
};
