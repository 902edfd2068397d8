//! The front for a browser. The page's script sends requests as JSON, and gets HTML back.
//!
//! The address holds the whole state. A control only makes a new address, which is then opened as
//! a link would be, so links and the Back button need nothing of their own.

mod address;
mod answer_sheet;
mod bad_link;
mod controls;
mod examples;
mod exercise;
mod exports;
mod game;
mod game_view;
mod gathering;
mod lab;
mod lab_controls;
mod lab_edits;
mod lab_limits;
mod lab_tables;
mod lab_view;
mod lesson;
mod lesson_edits;
mod lesson_view;
mod memory;
mod messages;
mod page;
mod practice;
mod puzzle;
mod race;
mod searched;
mod step_by_step;
mod tabs;
#[cfg(test)]
mod tests;
mod wording;
mod work;
