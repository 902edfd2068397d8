//! The nodes that are drawn at one step: the line from the root with the siblings at each ply, or
//! the whole tree if that fits. A finished subtree folds into its value and its count of leaves.

use super::number::number;
use super::playouts::Grown;
use super::trace::GameTrace;
use crate::game::Diagram;
use crate::lesson::{Bound, Status};
use crate::output::number::counted;
use crate::recording::Event;

/// How much a drawing can hold.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    /// The cards in a row.
    pub across: usize,
    /// A tree that needs at most so many columns is drawn whole.
    pub whole: usize,
    /// The moves that are still to come stand as the game lists them, so as to give nothing away.
    /// In Monte Carlo search it is the next selection that is left open.
    pub hides_the_order: bool,
}

/// One node of a drawing.
#[derive(Debug, Clone)]
pub(crate) struct Card {
    /// The card above it.
    pub parent: Option<usize>,
    /// The moves that lead to it, each by its place in the game's list.
    pub line: Vec<usize>,
    /// Its middle, in columns from the left.
    pub column: f64,
    /// The move that leads to it.
    pub name: String,
    pub status: Status,
    pub is_here: bool,
    /// A row that is too wide is cut down around this card: its latest, or at the end the best move.
    pub is_central: bool,
    /// Its window while it is open, and then its value. In Monte Carlo search, its visits and mean.
    pub note: String,
    /// The leaves of a subtree that is folded, or the true value of a move.
    pub aside: String,
    /// How many siblings to its left, and to its right, have no room.
    pub left_out: [usize; 2],
    pub board: Option<Diagram>,
    /// The cells of the board that its move changed.
    pub changed: Vec<usize>,
}

/// The cards at one step, each after its parent, and the columns that they take.
pub(crate) struct Cards {
    pub all: Vec<Card>,
    pub columns: usize,
}

struct Dealer<'a> {
    trace: &'a GameTrace,
    cursor: usize,
    /// The visits from the root to the current node.
    path: Vec<usize>,
    /// Only Monte Carlo search has it.
    grown: Option<Grown<'a>>,
    room: Room,
    is_whole: bool,
    cards: Vec<Card>,
    /// In a whole tree, the first column that is still free.
    next_column: usize,
}

impl GameTrace {
    /// The columns that the whole search below a visit needs, or any number above `most`.
    fn columns_below(&self, visit: usize, most: usize) -> usize {
        let own = &self.visits[visit];
        if own.children.is_empty() {
            return 1;
        }
        let mut columns = self.untried(visit);
        for &child in &own.children {
            // A move that is searched twice has two subtrees, and only one place.
            if columns > most || self.visits[child].repeats.is_some() {
                return most + 1;
            }
            columns += self.columns_below(child, most - columns);
        }
        columns
    }

    pub(crate) fn cards(&self, cursor: usize, room: Room) -> Cards {
        let cursor = cursor.min(self.steps.len() - 1);
        let grown = self.moment(cursor).map(|moment| match room.hides_the_order {
            true => moment.grown_for_a_question(),
            false => moment.grown(),
        });
        let to_the_step = || self.path_to(self.steps[cursor].visit);
        let path = grown.as_ref().map_or_else(to_the_step, |grown| grown.path.clone());
        let whole = self.columns_below(path[0], room.whole);
        let has_inner_search = |&visit: &usize| self.visits[visit].repeats.is_some();
        let is_whole = whole <= room.whole && !path.iter().any(has_inner_search);
        let (root, widest) = (path[0], self.positions.moves(&[]).len());
        let mut dealer = Dealer {
            trace: self,
            cursor,
            path,
            grown,
            room,
            is_whole,
            cards: Vec::new(),
            next_column: 0,
        };
        let state = match &dealer.grown {
            Some(grown) => (Status::Open, grown.root_note(), String::new()),
            None => dealer.state(root),
        };
        dealer.deal(None, Vec::new(), String::new(), Some(root), state);
        let mut all = dealer.cards;
        if is_whole {
            return Cards { all, columns: whole };
        }
        // Each row is centred. The root's moves decide the width, so that it stays as the line grows.
        let in_row = |ply: usize| all.iter().filter(|card| card.line.len() == ply).count();
        let rows: Vec<usize> = (0..=dealer.path.len()).map(in_row).collect();
        let columns = rows.iter().copied().fold(widest.min(room.across), usize::max);
        for card in &mut all {
            card.column += (columns - rows[card.line.len()]) as f64 / 2.0;
        }
        Cards { all, columns }
    }
}

impl Dealer<'_> {
    fn has_begun(&self, visit: usize) -> bool {
        self.trace.visits[visit].steps.start <= self.cursor
    }

    /// The moves at a visit as they are drawn. Each has its place in the game's list, and any visit.
    fn row_below(&self, visit: usize, moves: usize) -> Vec<(usize, Option<usize>)> {
        let visits = &self.trace.visits;
        if let Some(playouts) = &self.trace.playouts {
            let lineup = playouts.lineups[visit].iter().enumerate();
            return lineup
                .map(|(turn, &place)| (place, visits[visit].children.get(turn).copied()))
                .collect();
        }
        let mut row: Vec<(usize, Option<usize>)> = Vec::new();
        for &child in &visits[visit].children {
            let is_hidden = self.room.hides_the_order && !self.has_begun(child);
            match row.last_mut().filter(|_| visits[child].repeats.is_some()) {
                Some(first_try) if self.has_begun(child) => first_try.1 = Some(child),
                None if !is_hidden => row.push((visits[child].place, Some(child))),
                Some(_) | None => {}
            }
        }
        let mut is_drawn = vec![false; moves];
        row.iter().for_each(|&(place, _)| is_drawn[place] = true);
        row.extend((0..moves).filter(|&place| !is_drawn[place]).map(|place| (place, None)));
        // A shallower search of a node stands in for the node while it lasts.
        let on_the_path =
            self.path.get(visits[visit].ply + 1).filter(|_| self.path.contains(&visit));
        for &own in on_the_path.into_iter() {
            row.iter_mut()
                .filter(|(place, _)| *place == visits[own].place)
                .for_each(|slot| slot.1 = Some(own));
        }
        row
    }

    /// The status of a visit, and the two lines under its board.
    fn state(&self, visit: usize) -> (Status, String, String) {
        let (trace, own) = (self.trace, &self.trace.visits[visit]);
        if own.steps.end > self.cursor + 1 {
            let latest =
                (own.steps.start..=self.cursor).rfind(|&index| trace.steps[index].visit == visit);
            let step = &trace.steps[latest.unwrap_or(own.steps.start)];
            let window = GameTrace::window_for_max(own.ply, step.window);
            let note = match step.event {
                _ if trace.rules.algorithm.prunes => {
                    format!("[{},{}]", number(window.alpha), number(window.beta))
                }
                Event::Enter => String::new(),
                _ => format!("v={}", number(GameTrace::for_max(own.ply, step.value))),
            };
            return (Status::Open, note.replace("inf", "∞"), String::new());
        }
        let sign = match trace.bound(visit) {
            Bound::Exact => "=",
            Bound::AtMost => "≤",
            Bound::AtLeast => "≥",
        };
        let last = &trace.steps[own.steps.end - 1];
        let leaves = match last.event {
            Event::Return => counted(
                (last.leaves - trace.steps[own.steps.start].leaves).into(),
                "leaf",
                "leaves",
            ),
            Event::Settled(_) => "known".into(),
            _ => String::new(),
        };
        (Status::Done, format!("{sign}{}", number(GameTrace::for_max(own.ply, last.value))), leaves)
    }

    /// The same for the move in place `slot` of the row below a visit, which may lead to a `child`.
    fn state_of_a_move(
        &self,
        visit: usize,
        slot: usize,
        child: Option<usize>,
    ) -> (Status, String, String) {
        if let Some(grown) = &self.grown {
            return grown.card(visit, slot);
        } else if let Some(child) = child.filter(|&child| self.has_begun(child)) {
            return self.state(child);
        }
        // A cut is the last step before a node returns.
        let before_its_return = self.trace.visits[visit].steps.end - 2;
        let is_cut = self.trace.is_cut(before_its_return) && before_its_return <= self.cursor;
        (if is_cut { Status::Pruned } else { Status::Unseen }, String::new(), String::new())
    }

    /// Adds a node's card, and those below it. Returns its column.
    fn deal(
        &mut self,
        parent: Option<usize>,
        line: Vec<usize>,
        name: String,
        visit: Option<usize>,
        (status, note, aside): (Status, String, String),
    ) -> f64 {
        let (trace, number) = (self.trace, self.cards.len());
        let has_moves = |visit| self.grown.as_ref().is_none_or(|grown| grown.has_moves(visit));
        // Rollouts run through parts that have not joined the tree, so a small one is shown at once.
        let shows_moves = self.is_whole && self.grown.is_some()
            || visit.is_some_and(|visit| self.has_begun(visit) && has_moves(visit));
        let here = self.grown.as_ref().map(Grown::here).or(self.path.last().copied());
        let board = trace.positions.diagram(&line);
        let before = parent.and_then(|parent| self.cards[parent].board.as_ref());
        let changed = board.as_ref().zip(before).map(|(board, before)| board.changes_from(before));
        self.cards.push(Card {
            parent,
            line: line.clone(),
            column: 0.5,
            name,
            status,
            is_here: visit == here,
            is_central: false,
            note,
            aside,
            left_out: [0; 2],
            board,
            changed: changed.unwrap_or_default(),
        });
        let unfolds = |visit: &usize| {
            !trace.visits[*visit].children.is_empty()
                && (self.is_whole || shows_moves && self.path.contains(visit))
        };
        let column = match visit.filter(unfolds) {
            Some(visit) => self.deal_below(number, visit),
            None => {
                self.next_column += 1;
                self.next_column as f64 - 0.5
            }
        };
        if self.is_whole {
            self.cards[number].column = column;
            // What lies below a node is not known before the search gets there, but it keeps its room.
            if !shows_moves {
                self.cards.truncate(number + 1);
            }
        }
        column
    }

    /// Adds the cards below one, and returns the column of their middle in a whole tree.
    fn deal_below(&mut self, card: usize, visit: usize) -> f64 {
        let (trace, line) = (self.trace, self.cards[card].line.clone());
        let moves = trace.positions.moves(&line);
        let row = self.row_below(visit, moves.len());
        let begun = |child: Option<usize>| child.filter(|&child| self.has_begun(child));
        let on_the_path =
            row.iter().position(|(_, own)| own.is_some_and(|own| self.path.contains(&own)));
        let latest = on_the_path.or(row.iter().rposition(|&(_, own)| begun(own).is_some()));
        let is_over = line.is_empty() && self.cursor + 1 == trace.steps.len();
        let best = trace.best_move.as_ref().filter(|_| is_over);
        let central = row.iter().position(|&(place, _)| Some(&moves[place].name) == best);
        let central = central.or(latest).unwrap_or(0);
        let across = if self.is_whole { row.len() } else { self.room.across.min(row.len()) };
        let first = central.saturating_sub(across / 2).min(row.len() - across);
        let mut columns = Vec::new();
        for (slot, &(place, child)) in row[first..first + across].iter().enumerate() {
            let (number, line) = (self.cards.len(), [line.as_slice(), &[place]].concat());
            let state = self.state_of_a_move(visit, first + slot, child);
            columns.push(self.deal(Some(card), line, moves[place].name.clone(), child, state));
            let own = &mut self.cards[number];
            own.is_central = first + slot == central;
            own.left_out[0] = if slot == 0 { first } else { 0 };
            own.left_out[1] = if slot + 1 == across { row.len() - first - across } else { 0 };
            if !self.is_whole {
                own.column = slot as f64 + 0.5;
            }
        }
        (columns[0] + columns[across - 1]) / 2.0
    }
}
