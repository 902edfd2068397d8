//! What a format of figures must be able to write.

use std::io::{self, Write};

use super::Scene;
use crate::input::InputError;
use crate::lesson::Trace;

pub(crate) trait FigureWriter: Sync {
    /// The value of `--format`, and the usual file extension.
    fn name_and_extension(&self) -> (&'static str, &'static str);

    /// The search as this format words it.
    fn prepared(&self, trace: Trace) -> Trace {
        trace
    }

    /// Refuses a tree that the format could not show. Returns a note on what it shows imperfectly.
    fn check(&self, _trace: &Trace) -> Result<Option<String>, InputError> {
        Ok(None)
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()>;
}
