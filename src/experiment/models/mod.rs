//! The models of synthetic trees. Each is one file with a `ROW`, and its name below.

mod closed_forms;
mod definition;
mod trees;

pub(crate) use trees::{BRANCHING, KEYS as SHARED_KEYS, ModelRow, VALUES};

macro_rules! models {
    ($($file:ident),*) => {
        $(pub(super) mod $file;)*

        pub(crate) static ALL: &[&ModelRow] = &[$(&$file::ROW),*];
    };
}

models!(independent, correlated, win_loss);
