//! The puzzle: reorder a tree until alpha-beta examines no more leaves than under a perfect order.

use minijinja::context;

use super::address::Address;
use super::controls::{self, Marks};
use super::exercise::{self, Parts};
use super::lesson_edits;
use crate::input::{self, InputError, refuse};
use crate::lesson::figure::Scene;
use crate::lesson::{Edit, Request, Trace};
use crate::order::{Ordering, Term};
use crate::output::number::counted;
use crate::output::template::{self, markup};

const MOST_MOVES: usize = 300;

pub(super) struct Puzzle {
    /// The search of the tree after the moves so far.
    pub trace: Trace,
    request: Request,
    /// The leaves that a perfect order examines.
    target: usize,
    picked: Option<usize>,
    moves: usize,
}

fn examined(trace: &Trace) -> usize {
    trace.last().totals.examined
}

/// The tree of a request, drawn in one of the orders that know the true values.
fn ordered(request: &Request, term: Term) -> Result<(Request, Trace), InputError> {
    let mut request = request.clone();
    request.chosen.order = Some(Ordering::single(term));
    exercise::as_drawn(&request)
}

impl Puzzle {
    /// A tree that needs no move starts from its worst order, and the `address` then says so.
    pub(super) fn open(address: &mut Address) -> Result<Self, InputError> {
        let (mut request, mut trace) = exercise::as_drawn(&exercise::request(address)?)?;
        let target = examined(&ordered(&request, Term::Perfect)?.1);
        if examined(&trace) <= target && address.get("moves").is_none() {
            *address = address.clone().with("start", "worst");
        }
        if let Some(start) = address.get("start") {
            (request, trace) =
                ordered(&request, input::choose("start", start, &[("worst", Term::Worst)])?)?;
            if examined(&trace) <= target {
                refuse!(
                    "the worst order examines no more leaves here than the best, so this is no puzzle; choose another tree or other conventions"
                );
            }
        }
        let moves: Vec<&str> =
            address.get("moves").map(|moves| moves.split(',').collect()).unwrap_or_default();
        if moves.len() > MOST_MOVES {
            refuse!("a puzzle takes at most {MOST_MOVES} moves; start again");
        }
        let mut picked = None;
        for typed in &moves {
            let (from, to) =
                lesson_edits::dragged(&trace, typed).map_err(|error| error.at("moves"))?;
            let (changed, moved) = request.edited(&trace, from, Edit::Move(to))?;
            (request, trace, picked) = (changed.request, changed.trace, Some(moved));
        }
        let chosen = address.whole("node", trace.tree.nodes.len() as u64 - 1)?;
        let picked = chosen.map(|node| node as usize).or(picked);
        Ok(Self { trace, request, target, picked, moves: moves.len() })
    }

    pub(super) fn is_solved(&self) -> bool {
        examined(&self.trace) <= self.target
    }

    /// `name` is `drag`, `left` or `right`.
    pub(super) fn with_move(
        &self,
        address: Address,
        name: &str,
        value: &str,
    ) -> Result<Address, InputError> {
        let Some((from, Edit::Move(to))) =
            lesson_edits::asked_for(&self.trace, self.picked, name, value)?
        else {
            return Ok(address);
        };
        // A node that lands where it was has not been moved.
        if self.request.edited(&self.trace, from, Edit::Move(to))?.1 == from {
            return Ok(address.with("node", from));
        }
        let earlier = address.get("moves").map(|moves| format!("{moves},")).unwrap_or_default();
        Ok(address.without(&["node"]).with("moves", format!("{earlier}{from}-{to}")))
    }

    fn verdict(&self) -> String {
        let (target, moves) = (self.target, self.moves);
        let leaves = counted(examined(&self.trace) as u64, "leaf", "leaves");
        // On an uneven tree, or with ties, some order may beat the one that puts the best move first.
        let is_minimal = self.trace.minimal_leaves() == Some(target as u128);
        match (self.is_solved(), is_minimal) {
            (true, true) => format!("Solved: {leaves} is the minimal tree. Moves: {moves}."),
            (true, false) => {
                format!(
                    "Solved: {leaves}, where the best move first examines {target}. Moves: {moves}."
                )
            }
            (false, true) => format!(
                "This order examines {leaves}. The best one examines {target}. Moves so far: {moves}."
            ),
            (false, false) => format!(
                "This order examines {leaves}. Bring that down to {target}. Moves so far: {moves}."
            ),
        }
    }

    pub(super) fn parts(&self) -> Parts {
        let scene = Scene::finished(&self.trace);
        let values = context! {
            nodes => controls::node_menu(&scene, self.picked),
            is_picked => self.picked.is_some(),
        };
        let marks =
            Marks { picked: self.picked, can_drag: true, ..Marks::from_the_left(&self.trace) };
        Parts {
            figure: controls::figure(&scene, marks),
            form: markup(template::html(include_str!("html/puzzle.html"), values)),
            verdict: self.verdict(),
            is_right: self.is_solved().then_some(true),
            below: markup(""),
        }
    }
}
