//! The temporary files and folders that an interrupted program must remove.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// While this is held, an interruption waits. So what is done under it is done whole.
pub(super) fn lock() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes everything that is half-written, then calls `exit` before more can be begun.
pub(crate) fn abandon_all(exit: impl FnOnce()) {
    let paths = lock();
    for path in paths.iter() {
        fs::remove_file(path).or_else(|_| fs::remove_dir_all(path)).ok();
    }
    exit();
}
