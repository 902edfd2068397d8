//! The clock. It only ever measures; no result depends on it.

/// Does the work, and says how many seconds it took. WebAssembly has no clock, and says zero.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    if cfg!(target_family = "wasm") {
        return (work(), 0.0);
    }
    let started = std::time::Instant::now();
    let result = work();
    (result, started.elapsed().as_secs_f64())
}
