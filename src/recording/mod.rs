//! One search of any game, written down as it happens. The lab makes a recording, and a lesson
//! explains it, so the steps that people see are those that the lab counts.

mod phases;
mod playouts;
mod recorder;
mod replay;
mod steps;

pub(crate) use phases::{Credit, Phase, Playouts, Tally};
pub(crate) use playouts::{MOST_PLAYOUTS, MOST_SCORES, PlayoutRecorder, places_of};
pub(crate) use recorder::{MOST_NODES, Recorder};
pub(crate) use replay::{Move, Replay, as_typed};
pub(crate) use steps::{Event, Recording, Settler, Step, Visit, path_to};
