//! The views that a person can be in, with their words.

use super::lab::Lab;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    Table,
    Chart,
    /// The pruning map, the board or the widening root, whichever suits the plan.
    Watch,
    Why,
    Settings,
    Scenarios,
    Export,
    Lesson,
    /// The lesson while it is on a game. It has keys and words of its own, but no tab.
    Game,
    /// The same while it is on Monte Carlo search.
    Playouts,
}

impl View {
    pub(crate) const ALL: [Self; 8] = [
        Self::Table,
        Self::Chart,
        Self::Watch,
        Self::Why,
        Self::Settings,
        Self::Scenarios,
        Self::Export,
        Self::Lesson,
    ];

    /// Whether it shows a search that the lab has recorded.
    pub(crate) fn is_of_a_game(self) -> bool {
        matches!(self, Self::Game | Self::Playouts)
    }

    fn words(self, lab: &Lab) -> (&'static str, &'static str) {
        match self {
            Self::Table => (
                "Table",
                "Means over many trials. Savings are the share of minimax's leaves never looked at. A formula cell was too large to search.",
            ),
            Self::Chart => (
                "Chart",
                "The table as a picture. On a log scale, a straight line is growth by the same factor at every step.",
            ),
            Self::Watch if lab.plan().is_mcts() => (
                "Root",
                "One Monte Carlo search, growing. Moves open from the left, and one that never opens is never tried.",
            ),
            Self::Watch if lab.entry().cell.shape().is_none() => (
                "Board",
                "One position: its moves in the order tried, the term that placed each, and the nodes that each cost.",
            ),
            Self::Watch => (
                "Map",
                "One tree under each ordering, a band for each ply. All evaluate leaves at the same pace, so the least work finishes first.",
            ),
            Self::Why => (
                "Why",
                "Where the chosen cell's cutoffs came from. A good ordering cuts on the first move.",
            ),
            Self::Settings => (
                "Settings",
                "Every flag of plylab run. Most take a list, such as 2,4,6 or 1..10. Finished cells are kept.",
            ),
            Self::Scenarios => (
                "Scenarios",
                "The built-in experiments, and the scenarios and results in the current folder.",
            ),
            Self::Export => ("Export", "The same files that plylab run and plylab trace write."),
            Self::Lesson => (
                "Lesson",
                "Alpha-beta, a step at a time. ▲ is MAX and ▼ is MIN, with [alpha,beta] under each. An x marks what is pruned.",
            ),
            Self::Game => (
                "Lesson",
                "A search of a game, a step at a time. Each line has the moves of one ply. 5=0 is a finished move with its value, 5[0,1] an open one with its window, and (5) a pruned one.",
            ),
            Self::Playouts => (
                "Lesson",
                "Monte Carlo search, a phase at a time. Each line has the moves of one ply. 5:3×0.67 is a move with 3 visits and its player's mean reward, and (5 opens at 9) a closed one.",
            ),
        }
    }

    pub(crate) fn name(self, lab: &Lab) -> &'static str {
        self.words(lab).0
    }

    pub(crate) fn about(self, lab: &Lab) -> &'static str {
        self.words(lab).1
    }
}
