//! The numbers beside the tree: the scores of a selection, or else the root's moves.

use super::state::Moment;
use crate::lesson::game::memory::{Line, Shelf};
use crate::lesson::game::number::number;
use crate::mcts::Rival;
use crate::recording::{Phase, Tally};

/// Of more moves than this, only the leading ones are listed.
pub(super) const MOST_LINES: usize = 9;

pub(super) fn line(label: &str, text: String, is_marked: bool) -> Line {
    Line { label: format!("{label}:"), entries: vec![(text, is_marked)] }
}

/// Of the first `count` of `all` moves, the places of those that rank highest, in their own order,
/// and a line for the rest.
fn leading(count: usize, all: usize, rank: impl Fn(usize) -> f64) -> (Vec<usize>, Option<Line>) {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| rank(other).total_cmp(&rank(one)));
    places.truncate(MOST_LINES);
    places.sort_unstable();
    let rest = match all - places.len() {
        0 => None,
        rest if count > MOST_LINES => Some(format!("and {rest} more")),
        rest => Some(format!("and {rest} that cannot be tried yet")),
    };
    (places, rest.map(|label| Line { label, entries: Vec::new() }))
}

impl Moment<'_> {
    pub(in crate::lesson::game) fn shelf(self) -> Shelf {
        match self.phase {
            Phase::Select { visits, chosen, rivals } => self.scores(*visits, *chosen, rivals),
            Phase::Expand { .. } | Phase::Simulate { .. } | Phase::BackUp(_) => self.root_moves(),
        }
    }

    fn scores(&self, visits: u64, chosen: usize, rivals: &[Rival]) -> Shelf {
        let names = self.lineup(self.node());
        let (shown, rest) = leading(rivals.len(), names.len(), |turn| rivals[turn].score);
        let scored = |turn: usize| {
            line(&names[turn], self.arithmetic(visits, &rivals[turn]), turn == chosen)
        };
        let title = format!("At {}: {}", self.trace.title(self.node()), self.formula());
        Shelf { title, lines: shown.into_iter().map(scored).chain(rest).collect() }
    }

    fn root_moves(self) -> Shelf {
        let (names, playouts, player) = (self.lineup(0), self.playouts, self.trace.player(0));
        let grown = self.grown();
        let tally = |turn: usize| grown.child(0, turn).map(|child| grown.tallies[child]);
        // The best move and the next to open are listed, however few visits they have.
        let best = (0..names.len()).find(|&turn| playouts.is_truly_best(turn));
        let next = (0..names.len()).find(|&turn| tally(turn).is_none());
        let rank = |turn: usize| match [best, next].contains(&Some(turn)) {
            true => f64::INFINITY,
            false => tally(turn).map_or(0.0, |own| own.visits.into()),
        };
        let described = |turn: usize| {
            let state = match tally(turn) {
                Some(Tally { visits: 0, .. }) => "new".into(),
                Some(Tally { visits, mean }) => format!("n {visits}, Q {}", number(mean)),
                None => grown.closure(0, turn).unwrap_or("untried".into()),
            };
            let truth =
                playouts.true_rewards.get(turn).map(|&own| format!(", true {}", number(own)));
            let is_on_the_line = grown.child(0, turn).is_some_and(|own| grown.path.contains(&own));
            line(&names[turn], state + &truth.unwrap_or_default(), is_on_the_line)
        };
        let (shown, rest) = leading(names.len(), names.len(), rank);
        let lines = shown.into_iter().map(described).chain(rest).collect();
        Shelf { title: format!("{player}: visits n, mean Q"), lines }
    }
}
