//! The algorithms of the shared search. Each is one file with an `ALGORITHM`, and its name below.

mod definition;

pub(crate) use definition::{Algorithm, Root};

macro_rules! algorithms {
    ($($file:ident),*) => {
        $(pub(crate) mod $file;)*

        pub(crate) static ALL: &[&Algorithm] = &[$(&$file::ALGORITHM),*];
    };
}

algorithms!(minimax, alpha_beta, pvs, negascout, aspiration, mtdf, sss, dual, bisection);
