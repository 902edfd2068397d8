//! Finds a recorded position again by playing the moves that lead to it, so that none is stored.

use std::sync::Arc;

use crate::game::{Diagram, Game};
use crate::input::{self, InputError, quote, refuse};
use crate::score::Score;

/// The most leaves of a tree that is written out.
const MOST_LEAVES: usize = 100_000;

/// A legal move.
#[derive(Debug, Clone)]
pub(crate) struct Move {
    pub name: String,
    pub id: u32,
    pub table_id: u32,
}

/// The positions of one game below one root. A line gives each move by its place in the game's list.
pub(crate) trait Positions {
    /// The name of each move of the line.
    fn names(&self, line: &[usize]) -> Vec<String>;

    /// The moves at the end of the line. A decided game has none.
    fn moves(&self, line: &[usize]) -> Vec<Move>;

    fn diagram(&self, line: &[usize]) -> Option<Diagram>;

    /// The whole tree to a `depth` as nested lists, with its leaves for the side to move at the root.
    fn tree(&self, depth: u32) -> Result<String, InputError>;
}

pub(crate) struct Replay<G: Game> {
    pub game: Arc<G>,
    pub root: G::Position,
}

impl<G: Game> Replay<G> {
    fn listed(&self, position: &G::Position) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.game.outcome(position).is_none() {
            self.game.moves(position, &mut moves);
        }
        moves
    }

    pub(crate) fn position(&self, line: &[usize]) -> G::Position {
        let play =
            |position, &place: &usize| self.game.play(&position, self.listed(&position)[place]);
        line.iter().fold(self.root.clone(), play)
    }

    /// Moves the root on by a move with this name. A sign of check may be left out.
    pub(crate) fn play(&mut self, typed: &str) -> Result<(), InputError> {
        let moves = self.listed(&self.root);
        let names: Vec<String> =
            moves.iter().map(|&own| self.game.notation(&self.root, own)).collect();
        let bare = |name: &str| name.trim_end_matches(['+', '#']).replace('0', "O");
        let Some(place) = names.iter().position(|name| bare(name) == bare(typed)) else {
            if names.is_empty() {
                refuse!("the game is decided before {}; take that move back", quote(typed));
            }
            let mut legal: Vec<&str> = names.iter().map(String::as_str).take(50).collect();
            legal.sort_unstable();
            refuse!("{} is not a move there; play {}", quote(typed), input::alternatives(legal));
        };
        self.root = self.game.rooted(self.game.play(&self.root, moves[place]));
        Ok(())
    }

    /// `sign` turns a value for the side to move into one for the root's.
    fn write_tree(
        &self,
        position: &G::Position,
        (depth, sign): (u32, Score),
        leaves: &mut usize,
    ) -> Result<String, InputError> {
        let moves = if depth == 0 { Vec::new() } else { self.listed(position) };
        if moves.is_empty() {
            *leaves += 1;
            if *leaves > MOST_LEAVES {
                refuse!("the tree has more than the limit of {MOST_LEAVES} leaves; lower -d");
            }
            let value = self.game.outcome(position).unwrap_or_else(|| self.game.evaluate(position));
            // Adding zero turns -0 into 0.
            return Ok((sign * value + 0.0).to_string());
        }
        let mut children = Vec::new();
        for chosen in moves {
            let child = self.game.play(position, chosen);
            children.push(self.write_tree(&child, (depth - 1, -sign), leaves)?);
        }
        Ok(format!("[{}]", children.join(",")))
    }
}

impl<G: Game> Positions for Replay<G> {
    fn names(&self, line: &[usize]) -> Vec<String> {
        let (mut position, mut names) = (self.root.clone(), Vec::new());
        for &place in line {
            let chosen = self.listed(&position)[place];
            names.push(self.game.notation(&position, chosen));
            position = self.game.play(&position, chosen);
        }
        names
    }

    fn moves(&self, line: &[usize]) -> Vec<Move> {
        let (game, position) = (&self.game, &self.position(line));
        let described = |chosen| Move {
            name: game.notation(position, chosen),
            id: game.move_id(position, chosen),
            table_id: game.table_id(position, chosen),
        };
        self.listed(position).into_iter().map(described).collect()
    }

    fn diagram(&self, line: &[usize]) -> Option<Diagram> {
        self.game.diagram(&self.position(line))
    }

    fn tree(&self, depth: u32) -> Result<String, InputError> {
        self.write_tree(&self.root, (depth, 1.0), &mut 0)
    }
}
