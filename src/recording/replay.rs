//! Finds a recorded position again by playing the moves that lead to it, so that none is stored.

use std::cell::RefCell;
use std::sync::Arc;

use crate::game::{Diagram, Game, depth_below};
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
    game: Arc<G>,
    pub root: G::Position,
    /// The line that was played last. The next one mostly starts alike, and a user's game may be slow.
    last_line: RefCell<Vec<Played<G>>>,
}

struct Played<G: Game> {
    place: usize,
    name: String,
    position: G::Position,
}

/// A move's name as it is typed in a list of moves, where a comma or a space would split it.
pub(crate) fn as_typed(name: &str) -> String {
    let parts = name.split(|c: char| c.is_whitespace() || ",()[]".contains(c));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

impl<G: Game> Replay<G> {
    pub(crate) fn new(game: Arc<G>, root: G::Position) -> Self {
        Self { game, root, last_line: RefCell::default() }
    }

    fn listed(&self, position: &G::Position) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.game.outcome(position).is_none() {
            self.game.moves(position, &mut moves);
        }
        moves
    }

    /// Makes the last line start with this `line`.
    fn follow(&self, line: &[usize]) {
        let mut played = self.last_line.borrow_mut();
        for (ply, &place) in line.iter().enumerate() {
            if played.get(ply).is_none_or(|own| own.place != place) {
                played.truncate(ply);
                let from = played.last().map_or(&self.root, |own| &own.position);
                let chosen = self.listed(from)[place];
                let (name, position) =
                    (self.game.notation(from, chosen), self.game.play(from, chosen));
                played.push(Played { place, name, position });
            }
        }
    }

    pub(crate) fn position(&self, line: &[usize]) -> G::Position {
        self.follow(line);
        let played = self.last_line.borrow();
        played[..line.len()].last().map_or(&self.root, |own| &own.position).clone()
    }

    /// Moves the root on by the moves with these names. A forced pass may be left out.
    pub(crate) fn play_all(&mut self, typed: &[&str]) -> Result<(), InputError> {
        let mut typed = typed.iter().peekable();
        while let Some(name) = typed.next() {
            self.play(name)?;
            if self.game.must_pass(&self.root) {
                let pass = self.game.notation(&self.root, self.listed(&self.root)[0]);
                typed.next_if(|own| **own == pass);
                self.play(&pass)?;
            }
        }
        Ok(())
    }

    /// A sign of check may be left out of the name.
    fn play(&mut self, typed: &str) -> Result<(), InputError> {
        let moves = self.listed(&self.root);
        let names: Vec<String> =
            moves.iter().map(|&own| as_typed(&self.game.notation(&self.root, own))).collect();
        let bare = |name: &str| name.trim_end_matches(['+', '#']).replace('0', "O");
        let Some(place) = names.iter().position(|name| bare(name) == bare(typed)) else {
            if names.is_empty() {
                refuse!("the game is decided before {}; take that move back", quote(typed));
            }
            let mut legal: Vec<&str> = names.iter().map(String::as_str).take(50).collect();
            legal.sort_unstable();
            refuse!("{} is not a move there; play {}", quote(typed), input::alternatives(legal));
        };
        self.last_line.get_mut().clear();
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
            let below = depth_below(&*self.game, position, depth);
            children.push(self.write_tree(&child, (below, -sign), leaves)?);
        }
        Ok(format!("[{}]", children.join(",")))
    }
}

impl<G: Game> Positions for Replay<G> {
    fn names(&self, line: &[usize]) -> Vec<String> {
        self.follow(line);
        self.last_line.borrow()[..line.len()].iter().map(|own| own.name.clone()).collect()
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
