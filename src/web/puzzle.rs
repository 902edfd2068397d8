//! The puzzle: reorder a seeded tree until alpha-beta examines only the minimal tree.

use minijinja::{Value, context};

use super::address::Address;
use super::{controls, lesson_edits, searched};
use crate::input::{InputError, refuse};
use crate::lesson::figure::Scene;
use crate::lesson::{Edit, Trace};
use crate::output::template::{self, markup};

const MOST_MOVES: usize = 300;

pub(super) struct Puzzle {
    /// The search of the tree after the moves so far.
    pub trace: Trace,
    picked: Option<usize>,
    moves: usize,
}

/// The settings that a puzzle is made from.
pub(super) fn seeded_part(mut address: Address) -> Address {
    address.settings.retain(|(name, _)| ["branching", "depth", "seed"].contains(&name.as_str()));
    address
}

impl Puzzle {
    /// The minimal tree can be reached only with distinct leaves and the usual conventions, so the
    /// address gives nothing but the shape, the seed and the moves.
    pub(super) fn open(address: &Address) -> Result<Self, InputError> {
        let seeded = seeded_part(address.clone());
        if address.clone().without(&["mode", "moves", "node"]) != seeded {
            refuse!(
                "a puzzle has a seeded tree and the usual conventions, so it takes only branching, depth and seed"
            );
        }
        let mut request = searched::request(&seeded)?;
        let mut trace = request.trace()?;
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
        Ok(Self { trace, picked: chosen.map(|node| node as usize).or(picked), moves: moves.len() })
    }

    pub(super) fn is_solved(&self) -> bool {
        Some(self.trace.last().totals.examined as u128) == self.trace.minimal_leaves()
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
        let earlier = address.get("moves").map(|moves| format!("{moves},")).unwrap_or_default();
        Ok(address.without(&["node"]).with("moves", format!("{earlier}{from}-{to}")))
    }

    /// The drawing, the controls and the verdict.
    pub(super) fn parts(&self) -> (Value, Value, Vec<String>) {
        let scene = Scene::finished(&self.trace);
        let form = template::html(
            include_str!("html/puzzle.html"),
            context! { nodes => controls::node_menu(&scene, self.picked) },
        );
        let examined = self.trace.last().totals.examined;
        let said = match self.trace.minimal_leaves() {
            Some(minimal) if !self.is_solved() => format!(
                "This order examines {examined} leaves. The best one examines {minimal}. Moves so far: {}.",
                self.moves
            ),
            _ => format!("Solved: {examined} leaves is the minimal tree. Moves: {}.", self.moves),
        };
        (controls::figure(&scene, self.picked, Vec::new()), markup(form), vec![said])
    }
}
