//! Stockman's SSS*, as null-window passes that lower a bound from infinity. Plaat, Schaeffer, Pijls
//! and de Bruin showed that these examine its leaves, if the table loses nothing.

use super::{Algorithm, alpha_beta, mtdf};
use crate::score::Score;

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "sss",
    aliases: &["sss*", "sss-star"],
    relatives: &["mt-sss", "mt-sss*", "ab-sss", "ab-sss*", "sss-2", "best-first"],
    drive: |root, _| mtdf::close_in(root, Score::INFINITY, mtdf::beside_the_latest),
    keeps_everything: true,
    narrows_windows: true,
    needs_a_table: true,
    ..alpha_beta::ALGORITHM
};
