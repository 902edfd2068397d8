//! Reinefeld's NegaScout: PVS that makes more of what a failed null window has proved.

use super::{Algorithm, pvs};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "negascout",
    relatives: &["scout"],
    trusts_its_scout: true,
    ..pvs::ALGORITHM
};
