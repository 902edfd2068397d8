//! Principal variation search: it bets that no later move beats the first, and searches again if one does.

use super::{Algorithm, alpha_beta};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "pvs",
    relatives: &["principal-variation", "principal-variation-search", "pvsplit"],
    scouts: true,
    narrows_windows: true,
    ..alpha_beta::ALGORITHM
};
