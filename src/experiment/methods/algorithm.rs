//! The values of `--algorithm`.

use std::fmt;

use crate::experiment::setting::{Choice, Named, settings};
use crate::input::alternatives;
use crate::search::{Algorithm, algorithms};

settings! {
    ALGORITHM("algorithm", Any, Choice(LabAlgorithm) = LabAlgorithm::Shared(&algorithms::alpha_beta::ALGORITHM)):
        help(), only_the_search: true, names_itself: true;
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum LabAlgorithm {
    /// One of those that drive the shared search.
    Shared(&'static Algorithm),
    Solver,
    Mcts,
}

impl Named for LabAlgorithm {
    fn all() -> Vec<Self> {
        let shared = algorithms::ALL.iter().map(|algorithm| Self::Shared(algorithm));
        shared.chain([Self::Solver, Self::Mcts]).collect()
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Shared(algorithm) => algorithm.name,
            Self::Solver => "solver",
            Self::Mcts => "mcts",
        }
    }

    fn aliases(&self) -> &'static [&'static str] {
        match self {
            Self::Shared(algorithm) => algorithm.aliases,
            Self::Solver | Self::Mcts => &[],
        }
    }

    fn relatives(&self) -> &'static [&'static str] {
        match self {
            Self::Shared(algorithm) => algorithm.relatives,
            Self::Solver => &[],
            Self::Mcts => &["uct", "puct", "monte-carlo", "alphazero"],
        }
    }
}

impl fmt::Display for LabAlgorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl LabAlgorithm {
    pub(super) fn needs_whole_scores(self) -> bool {
        match self {
            Self::Shared(algorithm) => algorithm.needs_whole_scores,
            Self::Solver => true,
            Self::Mcts => false,
        }
    }
}

pub(crate) fn is_mcts(choice: &Choice) -> bool {
    matches!(choice.peek(&ALGORITHM), LabAlgorithm::Mcts)
}

fn help() -> String {
    let mut searches = LabAlgorithm::all();
    searches.retain(|algorithm| !matches!(algorithm, LabAlgorithm::Mcts));
    let (solving, general): (Vec<_>, Vec<_>) =
        searches.into_iter().partition(|algorithm| algorithm.needs_whole_scores());
    let listed = |group: Vec<LabAlgorithm>| alternatives(group.iter().map(Named::name));
    format!("{}; for Connect 4 also {}; or mcts", listed(general), listed(solving))
}
