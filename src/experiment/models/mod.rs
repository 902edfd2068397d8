//! The models of synthetic trees. Each is one file with a `ROW`, and its name below.

mod closed_forms;
mod definition;
mod trees;

pub(crate) use trees::{BRANCHING, EVAL_NOISE, KEYS as SHARED_KEYS, ModelRow, VALUES};

macro_rules! models {
    ($($file:ident),*) => {
        $(pub(crate) mod $file;)*

        pub(crate) static ALL: &[&ModelRow] = &[$(&$file::ROW),*];
    };
}

models!(independent, correlated, win_loss);
