//! Short searches of real games, and by Monte Carlo search, each of which shows one idea.

pub(crate) struct Example {
    pub name: &'static str,
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code))]
    pub title: &'static str,
    pub look_for: &'static str,
    /// Each is a flag of `plylab trace`, and its value.
    pub settings: &'static [(&'static str, &'static str)],
}

const TIC_TAC_TOE: (&str, &str) = ("game", "tic-tac-toe");

pub(crate) static EXAMPLES: [Example; 8] = [
    Example {
        name: "tic-tac-toe",
        title: "Tic-tac-toe: the first cut",
        look_for: "Once X is sure of one result, a single good reply is enough to reject X's next move.",
        settings: &[TIC_TAC_TOE, ("position", ".o.oxxox.")],
    },
    Example {
        name: "centre",
        title: "Connect 4: the centre first",
        look_for: "The centre is best and is tried first, so one reply refutes each other column.",
        settings: &[
            ("game", "connect4"),
            ("position", "111111777777"),
            ("depth", "2"),
            ("order", "centre"),
        ],
    },
    Example {
        name: "killer",
        title: "A killer move",
        look_for: "A reply that causes a cutoff is kept as a killer, and is tried first next time.",
        settings: &[TIC_TAC_TOE, ("position", "..x.x..oo"), ("depth", "2"), ("order", "killer")],
    },
    Example {
        name: "history",
        title: "History counts",
        look_for: "A move gains when it cuts and loses when a later one does. The highest goes first.",
        settings: &[TIC_TAC_TOE, ("position", ".ox...xox"), ("order", "history")],
    },
    Example {
        name: "transposition",
        title: "A transposition",
        look_for: "Two lines reach the same board, and the table answers for it the second time.",
        settings: &[TIC_TAC_TOE, ("position", "o.o..x.xx"), ("table-cutoffs", "on")],
    },
    Example {
        name: "hash-move",
        title: "The hash move in deepening",
        look_for: "The search to depth 1 leaves its best move in the table, and depth 2 starts with it.",
        settings: &[TIC_TAC_TOE, ("position", "xo.oxx..."), ("depth", "2"), ("order", "hash")],
    },
    Example {
        name: "uct",
        title: "Monte Carlo search with UCT",
        look_for: "B looks best under random play. Once MIN has found the 0.1, the visits go to C.",
        settings: &[
            ("tree", "[[1,0.9,0.1],[0.6,0.5,0.7]]"),
            ("algorithm", "mcts"),
            ("widening", "none"),
            ("visits", "60"),
        ],
    },
    Example {
        name: "widening",
        title: "Widening under a bad and a good order",
        look_for: "C is truly best. The worst order keeps it closed to the end, and the best opens it first.",
        settings: &[
            ("tree", "[[0.3,0.4],[0.8,0.7],[0.1,0.6],[0.5,0.9],[0.2,0.5]]"),
            ("algorithm", "mcts"),
            ("order", "worst,perfect"),
            ("visits", "20"),
        ],
    },
];

pub(crate) fn find(typed: &str) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| example.name == crate::input::keyword(typed))
}
