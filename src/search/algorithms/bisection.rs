//! Bisection: passes with null windows that halve the range of whole-number values.

use super::{Algorithm, alpha_beta, mtdf};
use crate::score::{Score, Window};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "bisection",
    relatives: &["c*", "negac*", "mtd(bi)", "mtd-bi"],
    drive: |root, _| mtdf::close_in(root, 0.0, bisection_test),
    narrows_windows: true,
    needs_whole_scores: true,
    ..alpha_beta::ALGORITHM
};

/// Bisection tests the middle, but no nearer to zero than half a bound: quick wins are cheap to
/// prove and to refute.
fn bisection_test(bounds: Window, _latest: Score) -> Score {
    let middle = ((bounds.alpha + bounds.beta) / 2.0).floor();
    if middle <= 0.0 {
        middle.min((bounds.alpha / 2.0).trunc()).max(bounds.alpha)
    } else {
        middle.max((bounds.beta / 2.0).trunc())
    }
}
