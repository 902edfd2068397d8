//! Small trees typed by hand, in the notations that courses use.

mod chances;
mod draft;
#[cfg(feature = "front")]
mod edit;
mod exact;
mod kinds;
mod near_misses;
mod notation;
mod number;
mod player;
mod shape;
mod spot;
mod statics;
mod typed;

#[cfg(feature = "front")]
pub(crate) use draft::Draft;
pub(crate) use draft::{DEEPEST, MOST_LEAVES};
pub(crate) use exact::{Exact, Fraction, check_size, whole};
pub(crate) use notation::{Reading, read};
pub(crate) use number::{Number, UNKNOWN};
pub(crate) use player::{Kind, Player};
pub(crate) use typed::TypedTree;
