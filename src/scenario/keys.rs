//! Every setting, defined once for flags, scenario files, the form and the manual.

use crate::input::{self, InputError, quote, refuse};

/// The values that a setting takes. Any of them but a flag or text may be a list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Whole(u64, u64),
    Decimal(f64, f64),
    Choice(&'static [&'static str]),
    /// `on` or `off`.
    Switch,
    /// A switch that its flag turns on by standing alone.
    Flag,
    Game,
    Ordering,
    Schedule,
    Figure,
    Text,
}

/// What a setting applies to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Any,
    /// The whole run, not its cells. It takes one value.
    Run,
    Trees,
    Correlated,
    RealGames,
    Connect4,
    Chess,
    AlphaBeta,
    Mcts,
}

impl Scope {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Any => "Settings",
            Self::Run => "The run",
            Self::Trees | Self::Correlated => "Synthetic trees",
            Self::RealGames | Self::Connect4 | Self::Chess => "Real games",
            Self::AlphaBeta => "The alpha-beta family",
            Self::Mcts => "Monte Carlo search",
        }
    }

    /// What to set for a setting of this scope to apply.
    pub(super) fn requirement(self) -> &'static str {
        match self {
            Self::Any | Self::Run => "",
            Self::Trees => "`--game tree`",
            Self::Correlated => "`--model correlated`",
            Self::RealGames => "`--game connect4` or `--game chess`",
            Self::Connect4 => "`--game connect4`",
            Self::Chess => "`--game chess`",
            Self::AlphaBeta => "an algorithm of the alpha-beta family",
            Self::Mcts => "`--algorithm mcts`",
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Key {
    pub name: &'static str,
    pub short: Option<char>,
    pub kind: Kind,
    pub scope: Scope,
    /// Empty where the default depends on other settings, or there is none.
    pub default: &'static str,
    pub help: &'static str,
}

impl Key {
    pub(crate) fn is_flag(&self) -> bool {
        self.kind == Kind::Flag
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Whole(..) | Kind::Decimal(..))
    }

    /// The usual words for its value, where they are few.
    pub(crate) fn choices(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Choice(choices) => choices,
            Kind::Switch | Kind::Flag => &["off", "on"],
            Kind::Game => &["tree", "connect4", "chess"],
            Kind::Schedule => &["none", "sqrt", "log", "linear", "5+sqrt"],
            _ => &[],
        }
    }
}

const fn key(
    name: &'static str,
    scope: Scope,
    kind: Kind,
    default: &'static str,
    help: &'static str,
) -> Key {
    Key { name, short: None, kind, scope, default, help }
}

const ALGORITHMS: &[&str] =
    &["minimax", "alpha-beta", "pvs", "aspiration", "mtdf", "bisection", "solver", "mcts"];
const WEIGHT: Kind = Kind::Decimal(0.0, 1000.0);

/// Lists multiply out in this order, the first varying slowest.
#[rustfmt::skip]
pub(crate) static KEYS: [Key; 38] = {
    use Kind::*;
    use Scope::*;
    [
        key("game", Any, Game, "tree", "What to search: tree, connect4 or chess"),
        key("model", Trees, Choice(&["independent", "correlated"]), "", "Leaves are independent (the default), or good moves recur: correlated"),
        Key { short: Some('b'), ..key("branching", Trees, Whole(1, 100_000), "10", "Moves in every position") },
        Key { short: Some('d'), ..key("depth", Any, Whole(1, 1000), "", "Plies to search. Connect 4 without it searches to the game's end") },
        key("algorithm", Any, Choice(ALGORITHMS), "alpha-beta", "minimax, alpha-beta, pvs, aspiration or mtdf; for Connect 4 also bisection or solver; or mcts"),
        key("order", Any, Ordering, "", "Orderings, such as random,accuracy:0.9,hash+killer+history"),
        key("widening", Mcts, Schedule, "sqrt", "Schedules: none, sqrt, log, linear, K+sqrt or C*visits^A"),
        key("visits", Mcts, Whole(1, 1_000_000_000), "1000", "Playouts in one search"),
        key("policy", Mcts, Choice(&["uct", "puct"]), "uct", "uct, or puct, which sorts moves by their priors"),
        key("trials", Trees, Whole(1, 100_000_000), "", "Trees in each cell. The default shrinks with the tree's size"),
        key("seed", Any, Whole(0, u64::MAX), "1", "Chooses the trees and the shuffles"),
        key("values", Trees, Whole(1, 1_000_000_000), "", "Distinct leaf values, to study ties. The default is continuous"),
        key("eval-noise", Trees, Decimal(0.0, 100.0), "1", "The size of the static evaluation's error"),
        key("side-weight", Correlated, WEIGHT, "1", "Weight of the (side, move) term, which history learns"),
        key("sibling-weight", Correlated, WEIGHT, "1", "Weight of the (parent, move) term, which killers learn"),
        key("reply-weight", Correlated, WEIGHT, "1", "Weight of the (previous move, move) term, which countermoves learn"),
        key("chance-weight", Correlated, WEIGHT, "1", "Weight of the term that nothing can learn"),
        key("deepening", AlphaBeta, Switch, "", "Iterative deepening. Off unless the ordering or algorithm needs it"),
        key("table-cutoffs", AlphaBeta, Choice(&["off", "on", "deeper"]), "", "Reuse values of equal depth (on), or of greater too (deeper). Off unless needed"),
        key("deep-cutoffs", AlphaBeta, Switch, "on", "Pass bounds down from every ancestor, not only the parent"),
        key("table-mb", AlphaBeta, Whole(1, 4096), "", "Table memory for each search. The default is 16, and 64 for the solver"),
        key("aspiration-window", AlphaBeta, Decimal(1e-12, 1e9), "", "How far aspiration's first window reaches. The default suits the game"),
        key("positions", RealGames, Text, "", "A file of positions, or built-in:NAME. Each is one trial"),
        key("limit", RealGames, Whole(1, u64::MAX), "", "Use only the first N positions"),
        key("weak", Connect4, Flag, "off", "Connect 4: find only win, draw or loss"),
        key("non-losing", Connect4, Switch, "off", "Connect 4: skip moves that lose at once"),
        key("symmetry", Connect4, Switch, "off", "Connect 4: give mirror images one table entry"),
        key("quiescence", Chess, Switch, "on", "Chess: play out captures beyond the horizon"),
        key("exploration", Mcts, Decimal(0.0, 1000.0), "0.5", "The constant c of UCT and PUCT, for rewards from 0 to 1"),
        key("leaf-value", Mcts, Choice(&["eval", "rollout"]), "eval", "Value a new node by eval or by rollout"),
        key("prior-noise", Mcts, Decimal(0.0, 1000.0), "0", "PUCT: blur each move's evaluated reward by up to this"),
        key("prior-temperature", Mcts, Decimal(1e-6, 1000.0), "0.05", "PUCT: lower makes the priors sharper"),
        key("budget", Any, Whole(1, u64::MAX), "200000000", "The most nodes that one search may take, ordering and quiescence included"),
        key("full", Any, Flag, "off", "Search everything, with no budget"),
        key("baseline", Run, Text, "", "The ordering or label that the others are paired with. The default is the first"),
        key("show", Run, Figure, "", "Summary columns to show in text, Markdown and LaTeX. The first is plotted"),
        key("threads", Run, Whole(1, 1024), "", "Worker threads. The default is all cores"),
        key("shard", Run, Text, "", "Run part I of N, written I/N, as raw CSV for `plylab merge`"),
    ]
};

/// The setting with this name, in any letter case.
pub(crate) fn find(typed: &str) -> Result<&'static Key, InputError> {
    find_among(typed, &[])
}

/// As [`find`], where a misspelling may also be near one of the `other` keys of a file.
pub(super) fn find_among(typed: &str, other: &[&str]) -> Result<&'static Key, InputError> {
    let name = input::keyword(typed).replace("ordering", "order");
    let named = |key: &&Key| {
        key.name.replace('-', "") == name.replace('-', "")
            || key.short.map(String::from) == Some(name.clone())
    };
    if let Some(key) = KEYS.iter().find(named) {
        return Ok(key);
    }
    let nearest =
        input::nearest(typed, KEYS.iter().map(|key| key.name).chain(other.iter().copied()));
    refuse!("unknown key {}; the nearest is `{}`", quote(typed), nearest.unwrap_or_default())
}
