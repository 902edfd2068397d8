//! Runs the one search on a typed tree, and writes down what it does in MAX's terms.

use super::Conventions;
use super::trace::{self, Action, Bound, Fate, Step, Trace};
use crate::counts::NodeType;
use crate::game::{Game, Offers};
use crate::meter::{Meter, Signal};
use crate::order::{Node, Orderer, Picker, Term};
use crate::score::{Score, Window};
use crate::search::{Ending, Observer, Search};
use crate::seed;
use crate::tree::{Exact, Player, TypedTree};

/// A typed tree as a game. Positions and moves are both node numbers.
struct TreeGame<'a> {
    tree: &'a TypedTree,
    conventions: &'a Conventions,
    truth: &'a [Score],
}

impl TreeGame<'_> {
    fn player(&self, node: usize) -> Player {
        self.conventions.root.after(self.tree.nodes[node].ply)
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
    steps: Vec<Step>,
    fates: Vec<Fate>,
    /// For each node, the range that the leaves examined so far leave open for its value.
    proved: Vec<Window>,
}

/// A window of the side to move as MAX sees it.
fn for_max(player: Player, window: Window) -> Window {
    if player == Player::Max { window } else { window.flipped() }
}

impl Recorder<'_> {
    fn push(&mut self, action: Action) {
        let Some(&Open { node, window, value, .. }) = self.line.last() else { return };
        let (mut examined, mut pruned, mut cutoffs) =
            self.steps.last().map_or((0, 0, 0), |last| (last.examined, last.pruned, last.cutoffs));
        let mut empty_cutoffs = self.steps.last().map_or(0, |last| last.empty_cutoffs);
        match &action {
            Action::Leaf => examined += 1,
            Action::Cut { skipped, .. } => {
                cutoffs += 1;
                empty_cutoffs += usize::from(skipped.is_empty());
                pruned += skipped
                    .iter()
                    .map(|&child| self.game.tree.nodes[child].leaves.len())
                    .sum::<usize>();
            }
            _ => {}
        }
        self.fates[node].steps.push(self.steps.len());
        self.steps.push(Step {
            node,
            action,
            window,
            value,
            examined,
            pruned,
            cutoffs,
            empty_cutoffs,
        });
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
            .filter(|&child| self.fates[child].steps.is_empty());
        let skipped: Vec<usize> = unseen.collect();
        let mut lost = skipped.clone();
        while let Some(node) = lost.pop() {
            self.fates[node].pruned_at = Some(self.steps.len());
            lost.extend(&tree.nodes[node].children);
        }
        self.push(Action::Cut { by, deep: by.is_some() && !shallow, skipped });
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
        self.fates[node].bound =
            Some(match (range.alpha >= open.value, range.beta <= open.value) {
                (true, true) => Bound::Exact,
                (true, false) => Bound::AtLeast,
                (false, _) => Bound::AtMost,
            });
        self.push(action);
        self.line.pop();
    }
}

impl<'a> Observer<TreeGame<'a>> for Recorder<'a> {
    fn enter(&mut self, &node: &usize, _: usize, window: Window) {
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
            self.push(Action::Enter);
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
        // The textbooks return on a cutoff before they move the bound.
        let cuts = self.game.conventions.rules().cuts(value, for_max(player, open.window).beta);
        let (improves, narrows) = (best != open.value, window != open.window && !cuts);
        open.value = best;
        if narrows {
            (open.window, open.holders[usize::from(player == Player::Min)]) =
                (window, Some(open.node));
        }
        let update =
            Action::Update { child: open.child, value: value * player.sign(), improves, narrows };
        self.push(update);
    }

    fn leave(&mut self, node: &Node<TreeGame<'a>>, ending: &Ending<usize>) {
        self.fates[*node.position].node_type = Some(ending.node_type);
        if ending.node_type == NodeType::Cut {
            self.cut();
        }
        self.finish(ending.value, Action::Return);
    }
}

/// Every node's minimax value as a rank, and a leaf of each finite rank.
/// Ranks keep the search exact, however many digits the leaves have.
fn rank(tree: &TypedTree, root: Player) -> (Vec<Score>, Vec<usize>) {
    let mut leaves: Vec<_> = tree
        .nodes
        .iter()
        .enumerate()
        .filter_map(|(index, node)| Some((index, node.leaf.as_ref()?)))
        .collect();
    leaves.sort_by(|a, b| a.1.value.cmp(&b.1.value));
    let (mut truth, mut ranked) = (vec![0.0; tree.nodes.len()], Vec::new());
    for equals in leaves.chunk_by(|a, b| a.1.value == b.1.value) {
        let (first, number) = equals[0];
        let rank = match number.value {
            Exact::MinusInfinity => Score::NEG_INFINITY,
            Exact::Finite(_) => ranked.len() as Score,
            Exact::Infinity => Score::INFINITY,
        };
        ranked.extend(rank.is_finite().then_some(first));
        equals.iter().for_each(|&(leaf, _)| truth[leaf] = rank);
    }
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        let pick = if root.after(node.ply) == Player::Max { Score::max } else { Score::min };
        truth[index] =
            node.children.iter().map(|&child| truth[child]).reduce(pick).unwrap_or(truth[index]);
    }
    (truth, ranked)
}

/// The steps of the search, the fate of each node, and the root's best child.
fn record(game: &TreeGame) -> (Vec<Step>, Vec<Fate>, Option<usize>) {
    let (conventions, nodes) = (game.conventions, game.truth.len());
    let (fates, proved) = (vec![Fate::default(); nodes], vec![Window::FULL; nodes]);
    let recorder = Recorder { game, line: Vec::new(), steps: Vec::new(), fates, proved };
    let signal = Signal::default();
    let meter = Meter::new(&signal, None);
    let mut search = Search::new(game, conventions.rules(), picker(game), recorder, &meter);
    let found = search.run(&0, u32::MAX).expect("there is no budget and nobody can cancel");
    (search.observer.steps, search.observer.fates, found.best_move)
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
    if game.conventions.right_to_left {
        children[node].reverse();
    }
}

/// Each node's children in the order searched, or nothing if that is the order typed.
fn rearranged(game: &TreeGame) -> Vec<Vec<usize>> {
    if game.conventions.order.is(&Term::Natural) {
        return Vec::new();
    }
    let mut children = vec![Vec::new(); game.tree.nodes.len()];
    rearrange(game, &mut picker(game), 0, &mut children);
    if children.iter().all(|siblings| siblings.is_sorted()) { Vec::new() } else { children }
}

impl Trace {
    /// Searches `tree` under conventions that have passed their check.
    pub(crate) fn new(tree: TypedTree, conventions: Conventions) -> Self {
        let (truth, ranked) = rank(&tree, conventions.root);
        let game = TreeGame { tree: &tree, conventions: &conventions, truth: &truth };
        let (steps, fates, best_child) = record(&game);
        let rearranged = rearranged(&game);
        Self {
            names: trace::names(&tree),
            tree,
            conventions,
            steps,
            fates,
            truth,
            ranked,
            rearranged,
            best_child,
        }
    }
}
