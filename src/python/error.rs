//! How a failure gets back to Python.
//!
//! The methods of a `Game` cannot fail, but Python's can. So the first exception is kept, and the
//! stack is unwound to the function that Python called, which raises it again with its traceback.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(plylab, Error, PyValueError, "plylab refuses a setting, a tree or a game.");

pub(super) fn refusal(cause: impl Display) -> PyErr {
    Error::new_err(cause.to_string())
}

#[derive(Default)]
pub(super) struct Failure(Mutex<Option<PyErr>>);

impl Failure {
    fn kept(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The result of some `work` in Python. If it raises an exception, the search ends here.
    pub(super) fn of<T>(&self, work: impl FnOnce(Python) -> PyResult<T>) -> T {
        Python::attach(work).unwrap_or_else(|error| {
            // A worker thread reports this text, and the terminal UI shows it.
            let text = error.to_string();
            self.kept().get_or_insert(error);
            // Unlike a panic, this prints nothing.
            resume_unwind(Box::new(text))
        })
    }

    /// Does `work`, and returns the exception that ended any search within it.
    pub(super) fn catch<T>(&self, work: impl FnOnce() -> T) -> PyResult<T> {
        let ending = catch_unwind(AssertUnwindSafe(work));
        let kept = self.kept().take();
        match kept {
            Some(error) => Err(error),
            None => Ok(ending.unwrap_or_else(|panic| resume_unwind(panic))),
        }
    }
}
