//! Which vector instructions this processor has.

use std::sync::LazyLock;

use fearless_simd::Level;

static WIDEST: LazyLock<Level> = LazyLock::new(Level::new);

#[inline(always)]
pub(super) fn widest() -> Level {
    *WIDEST
}
