//! The settings of Monte Carlo search.

use crate::experiment::setting::{Choice, named, settings};
use crate::mcts::{Config, FirstPlay, Policy, Schedule};

settings! {
    WIDENING("widening", Mcts, Schedule = Schedule::sqrt()):
        "Schedules: none, sqrt, log, linear, K+sqrt or C*visits^A", names_itself: true;
    VISITS("visits", Mcts, Whole(1, 1_000_000_000) = 1000): "Playouts in one search";
    POLICY("policy", Mcts, Choice(PolicyKind) = PolicyKind::Uct):
        "uct, or puct, which sorts moves by their priors", names_itself: true;
    EXPLORATION("exploration", Mcts, Decimal(0.0, 1000.0) = 0.5):
        "The constant c of UCT and PUCT, for rewards from 0 to 1";
    LEAF_VALUE("leaf-value", Mcts, Choice(LeafValue) = LeafValue::Eval):
        "Value a new node by eval or by rollout", names_itself: true;
    PRIOR_NOISE("prior-noise", Mcts, Decimal(0.0, 1000.0) = 0.0):
        "PUCT: blur each move's evaluated reward by up to this";
    PRIOR_TEMPERATURE("prior-temperature", Mcts, Decimal(1e-6, 1000.0) = 0.05):
        "PUCT: lower makes the priors sharper";
    FIRST_PLAY("first-play", Mcts, FirstPlay = FirstPlay::Open):
        "An unvisited move is tried at once (open), or competes with its parent's mean (parent) or a reward from 0 to 1";
}

pub(crate) enum PolicyKind {
    Uct,
    Puct,
}
named!(PolicyKind { Uct: "uct", Puct: "puct" });

#[derive(PartialEq)]
pub(crate) enum LeafValue {
    Eval,
    Rollout,
}
named!(LeafValue { Eval: "eval", Rollout: "rollout" });

pub(super) fn read_config(choice: &mut Choice) -> Config {
    let policy = match choice.read(&POLICY) {
        PolicyKind::Uct => Policy::Uct,
        PolicyKind::Puct => Policy::Puct {
            noise: choice.read(&PRIOR_NOISE),
            temperature: choice.read(&PRIOR_TEMPERATURE),
        },
    };
    Config {
        schedule: choice.read(&WIDENING),
        visits: choice.read(&VISITS),
        policy,
        first_play: choice.read(&FIRST_PLAY),
        exploration: choice.read(&EXPLORATION),
        rollouts: choice.read(&LEAF_VALUE) == LeafValue::Rollout,
    }
}
