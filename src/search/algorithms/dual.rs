//! DUAL*: SSS* with the players' parts exchanged, so its passes raise a bound from minus infinity.

use super::{Algorithm, mtdf, sss};
use crate::score::Score;

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "dual",
    aliases: &["dual*", "dual-star"],
    relatives: &["mt-dual", "mt-dual*", "ab-dual", "ab-dual*"],
    drive: |root, _| mtdf::close_in(root, Score::NEG_INFINITY, mtdf::beside_the_latest),
    ..sss::ALGORITHM
};
