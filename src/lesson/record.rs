//! Runs the one search on a typed tree, and writes down what it does in MAX's terms.

use super::Conventions;
use super::journal::Journal;
use super::trace::{Action, Bound};
use crate::counts::NodeType;
use crate::game::{Game, Offers};
use crate::meter::{Meter, Signal};
use crate::order::{Node, Orderer, Picker, Term};
use crate::score::{Score, Window};
use crate::search::{Ending, Observer, Search};
use crate::seed;
use crate::tree::{Kind, Player, TypedTree};

/// A typed tree as a game. Positions and moves are both node numbers.
pub(super) struct TreeGame<'a> {
    pub tree: &'a TypedTree,
    pub kinds: &'a [Kind],
    pub conventions: &'a Conventions,
    /// Every node's true value, as a rank.
    pub truth: &'a [Score],
}

impl TreeGame<'_> {
    /// The side to move, as negamax has it: the opponent of whoever chose this node.
    fn player(&self, node: usize) -> Player {
        let chooser = self.tree.nodes[node].parent.and_then(|parent| self.kinds[parent].player());
        chooser.map_or(self.conventions.root, |chooser| chooser.after(1))
    }
}

impl Game for TreeGame<'_> {
    type Position = usize;
    type Move = usize;

    fn moves(&self, &node: &usize, moves: &mut Vec<usize>) {
        let children = self.tree.nodes[node].children.iter();
        if self.conventions.right_to_left {
            moves.extend(children.rev())
        } else {
            moves.extend(children)
        }
    }

    fn play(&self, _: &usize, child: usize) -> usize {
        child
    }

    fn outcome(&self, node: &usize) -> Option<Score> {
        self.tree.nodes[*node].leaf.as_ref().map(|_| self.true_value(node))
    }

    /// Never called: a typed tree is always searched to its leaves.
    fn evaluate(&self, _: &usize) -> Score {
        0.0
    }

    fn notation(&self, _: &usize, child: usize) -> String {
        child.to_string()
    }

    fn offers(&self) -> Offers {
        Offers { true_values: true, ..Offers::default() }
    }

    fn true_value(&self, &node: &usize) -> Score {
        self.truth[node] * self.player(node).sign()
    }
}

/// A node on the current line.
struct Open {
    node: usize,
    window: Window,
    value: Score,
    /// The nodes that set alpha and beta.
    holders: [Option<usize>; 2],
    child: usize,
}

struct Recorder<'a> {
    game: &'a TreeGame<'a>,
    line: Vec<Open>,
    journal: Journal<'a>,
    /// For each node, the range that the leaves examined so far leave open for its value.
    proved: Vec<Window>,
}

/// A window of the side to move as MAX sees it.
fn for_max(player: Player, window: Window) -> Window {
    if player == Player::Max { window } else { window.flipped() }
}

impl Recorder<'_> {
    fn push(&mut self, action: Action, bound: Bound) {
        let Some(&Open { node, window, value, .. }) = self.line.last() else { return };
        self.journal.push(node, action, window, value, bound);
    }

    fn cut(&mut self) {
        let [.., open] = &self.line[..] else { return };
        let (player, tree) = (self.game.player(open.node), self.game.tree);
        let by = open.holders[usize::from(player == Player::Max)];
        // It is deep only if the parent's own best would not have cut as well.
        let parent = self.line.iter().rev().nth(1);
        let margin = |parent: &Open| (open.value - parent.value) * player.sign();
        let shallow = parent.is_some_and(|parent| {
            Some(parent.node) == by
                || margin(parent) > 0.0
                || margin(parent) == 0.0 && self.game.conventions.cut_ties
        });
        let unseen = tree.nodes[open.node]
            .children
            .iter()
            .copied()
            .filter(|&child| self.journal.fates[child].steps.is_empty());
        let skipped = unseen.collect();
        self.push(Action::Cut { by, deep: by.is_some() && !shallow, skipped }, Bound::Exact);
    }

    fn finish(&mut self, value: Score, action: Action) {
        let Some(open) = self.line.last_mut() else { return };
        let (node, player) = (open.node, self.game.player(open.node));
        open.value = value * player.sign();
        let pick = if player == Player::Max { Score::max } else { Score::min };
        let below = self.game.tree.nodes[node].children.iter().map(|&child| self.proved[child]);
        let range = below.reduce(|a, b| Window::new(pick(a.alpha, b.alpha), pick(a.beta, b.beta)));
        let range = range.unwrap_or(Window::new(open.value, open.value));
        self.proved[node] = range;
        let bound = Bound::of(range.alpha >= open.value, range.beta <= open.value);
        self.push(action, bound);
        self.line.pop();
    }
}

impl<'a> Observer<TreeGame<'a>> for Recorder<'a> {
    fn enter(&mut self, &node: &usize, _: usize, _: u32, window: Window) {
        let player = self.game.player(node);
        let window = for_max(player, window);
        let [alpha, beta] = self.line.last().map_or([None; 2], |parent| parent.holders);
        let holders = [
            alpha.filter(|_| window.alpha > Score::NEG_INFINITY),
            beta.filter(|_| window.beta < Score::INFINITY),
        ];
        self.line.push(Open {
            node,
            window,
            value: Score::NEG_INFINITY * player.sign(),
            holders,
            child: node,
        });
        if self.game.tree.nodes[node].leaf.is_none() {
            self.push(Action::Enter, Bound::Exact);
        }
    }

    fn leaf(&mut self, value: Score) {
        self.finish(value, Action::Leaf);
    }

    fn try_move(&mut self, _: &Node<TreeGame<'a>>, child: usize, _: usize) {
        if let Some(open) = self.line.last_mut() {
            open.child = child;
        }
    }

    fn back_up(&mut self, value: Score, best: Score, window: Window) {
        let Some(open) = self.line.last_mut() else { return };
        let player = self.game.player(open.node);
        let (best, window) = (best * player.sign(), for_max(player, window));
        let conventions = self.game.conventions;
        let cuts = conventions.rules().cuts(value, for_max(player, open.window).beta);
        let may_move = conventions.moves_bound_first || !cuts;
        let (improves, narrows) = (best != open.value, window != open.window && may_move);
        open.value = best;
        if narrows {
            (open.window, open.holders[usize::from(player == Player::Min)]) =
                (window, Some(open.node));
        }
        let update = Action::Update { child: open.child, improves, narrows };
        self.push(update, Bound::Exact);
    }

    fn leave(&mut self, node: &Node<TreeGame<'a>>, ending: &Ending<usize>) {
        self.journal.fates[*node.position].node_type = Some(ending.node_type);
        if ending.node_type == NodeType::Cut {
            self.cut();
        }
        self.finish(ending.value, Action::Return);
    }
}

/// The steps of the search, and the root's best child.
pub(super) fn record<'a>(game: &'a TreeGame<'a>) -> (Journal<'a>, Option<usize>) {
    let (mut journal, proved) = (Journal::new(game.tree), vec![Window::FULL; game.truth.len()]);
    journal.start_pass(game.tree.depth());
    let recorder = Recorder { game, line: Vec::new(), journal, proved };
    let signal = Signal::default();
    let meter = Meter::new(&signal, None);
    let mut search = Search::new(game, game.conventions.rules(), picker(game), recorder, &meter);
    let found = search.run(&0, u32::MAX).expect("there is no budget and nobody can cancel");
    (search.observer.journal, found.best_move)
}

fn picker<'a>(game: &TreeGame<'a>) -> Picker<'a, TreeGame<'a>> {
    let Conventions { order, seed, .. } = game.conventions;
    Picker::unaided(order, game, seed::trial_key(*seed, 0))
}

/// Puts the children of `node`, and of all below it, in the order in which the search tries them.
/// The pruned ones are ordered too, since a node's order depends only on the path to it.
fn rearrange<'a>(
    game: &TreeGame<'a>,
    picker: &mut Picker<'a, TreeGame<'a>>,
    node: usize,
    children: &mut [Vec<usize>],
) {
    let ply = game.tree.nodes[node].ply;
    let at = Node { game, position: &node, ply, depth: u32::MAX - ply as u32, table_move: None };
    for index in 0..picker.open(&at) {
        let child = picker.pick(&at, index).expect("these orders have no budget");
        children[node].push(child);
        rearrange(game, picker, child, children);
    }
    if game.kinds[node] == Kind::Chance {
        // Nobody chooses here, so no child is better than another.
        children[node].sort_unstable();
    } else if game.conventions.right_to_left {
        children[node].reverse();
    }
}

/// Each node's children in the order searched, or nothing if that is the order typed.
pub(super) fn rearranged(game: &TreeGame) -> Vec<Vec<usize>> {
    if game.conventions.order.is(&Term::Natural) {
        return Vec::new();
    }
    let mut children = vec![Vec::new(); game.tree.nodes.len()];
    rearrange(game, &mut picker(game), 0, &mut children);
    if children.iter().all(|siblings| siblings.is_sorted()) { Vec::new() } else { children }
}
