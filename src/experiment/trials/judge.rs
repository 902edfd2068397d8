//! Judges the move of a search that may be wrong, against true values or a full search.

use super::aids::OrderingAids;
use crate::experiment::trial::Verdict;
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::order::{OrderingSupport, ProbeKind};
use crate::platform::clock;
use crate::score::Score;

/// The true value of each position at its depth, and the nodes that finding them took.
/// Judging is no part of the search, so it has a budget of its own.
pub(super) fn true_values<G: Game + 'static>(
    aids: &OrderingAids<G>,
    positions: impl IntoIterator<Item = (G::Position, u32)>,
) -> Result<(Vec<Score>, u64), Stopped> {
    let meter = Meter::new(aids.meter.signal, Some(aids.meter.budget));
    let judge = OrderingAids { meter: &meter, ..*aids };
    let mut probe = (!aids.game.offers().true_values).then(|| judge.probe(ProbeKind::Oracle));
    let mut values = Vec::new();
    for (position, depth) in positions {
        values.push(match &mut probe {
            Some(probe) => probe.value(&position, depth)?,
            None => aids.game.true_value(&position),
        });
    }
    meter.check()?;
    Ok((values, meter.spent()))
}

pub(super) fn verdict<G: Game + 'static>(
    aids: &OrderingAids<G>,
    root: &G::Position,
    depth: u32,
    chosen: G::Move,
) -> Result<Verdict, Stopped> {
    let game = aids.game;
    if game.outcome(root).is_some() {
        return Ok(Verdict { is_best: true, ..Verdict::default() });
    }
    let positions = [(root.clone(), depth), (game.play(root, chosen), depth - 1)];
    let (judged, seconds) = clock::timed(|| true_values(aids, positions));
    let (values, judge_nodes) = judged?;
    let limits = game.root_window();
    let (best, got) = (limits.clamp(values[0]), limits.clamp(-values[1]));
    let regret = game.reward(best) - game.reward(got);
    Ok(Verdict { is_best: got >= best, regret, judge_nodes, seconds })
}
