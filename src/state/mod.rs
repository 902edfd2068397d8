//! What a person is doing in the lab or a lesson, with no terminal and no page in it.
//!
//! A front turns keys and clicks into [`Action`]s for a [`Session`], carries out the [`Order`]s
//! that the session gives, hands back their [`News`], and draws what the session then holds.

mod action;
mod arranging;
mod cache;
mod columns;
pub(crate) mod details;
mod editor;
mod edits;
mod export;
mod form;
mod history;
mod lab;
mod lesson;
mod lesson_export;
mod opening;
pub(crate) mod overview;
mod pinned;
mod saving;
mod session;
mod shelf;
pub(crate) mod sight;
mod switching;
mod typing;
mod update;
mod view;
mod watch;
mod work;

pub(crate) use action::{Action, Keystroke, Teach};
pub(crate) use arranging::SIDE_BY_SIDE;
pub(crate) use editor::Editor;
pub(crate) use export::Export;
#[cfg(feature = "web")]
pub(crate) use lab::Lab;
pub(crate) use lesson::Lesson;
#[cfg(feature = "web")]
pub(crate) use lesson::Overlay;
pub(crate) use session::{Mode, Purpose, Session};
pub(crate) use view::View;
pub(crate) use work::News;
