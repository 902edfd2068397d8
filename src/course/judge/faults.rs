//! The mistakes that students are known to make, each as a search that makes it.
//!
//! A fault is named only if its search gives the program's answer on every tree.

use super::assignment::Assignment;
use super::node::Node;
use super::reply::Reply;
use super::round::Round;
use crate::lesson::Conventions;
use crate::tree::Player;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fault {
    OtherAlgorithm,
    OtherTieRule,
    OtherDeepCutoffs,
    AlphaNotCarried,
    BestStartsAtZero,
    BestStartsAtZeroFor(Player),
    AlphaStartsAtZero,
    OtherTieRuleFor(Player),
    NoCutsFor(Player),
    OtherDirection,
    OtherRoot,
    Clamps,
    Truncates,
    Rounds,
    InfinityIs(f64),
}

impl Fault {
    /// The simpler explanations come first.
    fn all() -> Vec<Self> {
        let mut all = vec![
            Self::OtherAlgorithm,
            Self::OtherTieRule,
            Self::OtherDeepCutoffs,
            Self::AlphaNotCarried,
            Self::BestStartsAtZero,
            Self::AlphaStartsAtZero,
            Self::OtherDirection,
            Self::OtherRoot,
            Self::Clamps,
            Self::Truncates,
            Self::Rounds,
        ];
        for player in [Player::Max, Player::Min] {
            all.push(Self::BestStartsAtZeroFor(player));
            all.extend([Self::OtherTieRuleFor(player), Self::NoCutsFor(player)]);
        }
        let too_small = [100.0, 999.0, 1e3, 9_999.0, 1e4, 99_999.0, 1e5];
        all.extend(too_small.map(Self::InfinityIs));
        all
    }

    /// A short name, which is the same under all conventions.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::OtherAlgorithm => "algorithm",
            Self::OtherTieRule | Self::OtherTieRuleFor(_) => "tie-rule",
            Self::OtherDeepCutoffs => "deep-cutoffs",
            Self::AlphaNotCarried => "alpha-not-carried",
            Self::BestStartsAtZero | Self::BestStartsAtZeroFor(_) => "best-starts-at-0",
            Self::AlphaStartsAtZero => "alpha-starts-at-0",
            Self::NoCutsFor(_) => "one-sided-cuts",
            Self::OtherDirection => "direction",
            Self::OtherRoot => "root",
            Self::Clamps => "fail-hard",
            Self::Truncates | Self::Rounds => "rounding",
            Self::InfinityIs(_) => "small-infinity",
        }
    }

    pub(super) fn explanation(self, asked: &Conventions) -> String {
        let ties = match asked.cut_ties {
            true => "searches on when a value equals the bound, but here a tie cuts",
            false => "cuts when a value equals the bound, but here a tie does not cut",
        };
        let zero = "It must start at -infinity for MAX, and at +infinity for MIN.";
        match self {
            Self::OtherAlgorithm if asked.prunes() => "No pruning. The program looks at every leaf, as minimax does.".into(),
            Self::OtherAlgorithm => "Pruning. The program is alpha-beta, but minimax looks at every leaf.".into(),
            Self::OtherTieRule => format!("The other tie rule. The program {ties}."),
            Self::OtherTieRuleFor(player) => format!("The other tie rule at {} nodes. There the program {ties}.", player.name()),
            Self::OtherDeepCutoffs if asked.deep_cutoffs => "No deep cutoffs. A node gets only its parent's bound, but alpha and beta must both pass down from every ancestor.".into(),
            Self::OtherDeepCutoffs => "Deep cutoffs. Bounds pass down from every ancestor, but here a node knows only its parent's.".into(),
            Self::AlphaNotCarried => format!(
                "{} is not carried across the root. Each of the root's children is searched with a full window, as if it were the first.",
                if asked.root == Player::Max { "Alpha" } else { "Beta" }
            ),
            Self::BestStartsAtZero => format!("The best value starts at 0. {zero}"),
            Self::BestStartsAtZeroFor(player) => format!("The best value starts at 0 for {}. {zero}", player.name()),
            Self::AlphaStartsAtZero => "Alpha starts at 0. At the root it must start at -infinity.".into(),
            Self::NoCutsFor(player) => format!("No cutoffs at {} nodes. Both players must test their bound, and both must move it.", player.name()),
            Self::OtherDirection => format!(
                "The other direction. The children must be tried from the {}.",
                if asked.right_to_left { "right" } else { "left" }
            ),
            Self::OtherRoot => format!("The wrong player at the root. {} moves first.", asked.root.name()),
            Self::Clamps => "Values are clamped to the window (fail-hard). A clamped value only ties with the bound, so cuts are lost; return the best value found.".into(),
            Self::Truncates | Self::Rounds => "Decimals are rounded. A leaf's value need not be a whole number.".into(),
            Self::InfinityIs(_) => "A number that is too small stands for infinity. Leaves range from -1,000,000 to 1,000,000.".into(),
        }
    }
}

/// A plain search under the conventions, but for its faults.
struct Faulty<'a> {
    asked: &'a Conventions,
    faults: &'a [Fault],
    infinity: f64,
    visited: Vec<usize>,
}

impl Faulty<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn leaf(&mut self, value: f64, number: usize) -> f64 {
        self.visited.push(number);
        if self.has(Fault::Truncates) {
            value.trunc()
        } else if self.has(Fault::Rounds) {
            value.round_ties_even()
        } else {
            value
        }
    }

    /// The children in the order searched, each with the number of its first leaf.
    fn children<'n>(&self, node: &'n Node, mut first_leaf: usize) -> Vec<(&'n Node, usize)> {
        let mut children = Vec::new();
        for child in node.children() {
            children.push((child, first_leaf));
            first_leaf += child.leaf_count();
        }
        if self.asked.right_to_left != self.has(Fault::OtherDirection) {
            children.reverse();
        }
        children
    }

    fn cuts(&self, player: Player, best: f64, beta: f64) -> bool {
        let prunes = self.asked.prunes() != self.has(Fault::OtherAlgorithm);
        let is_other = self.has(Fault::OtherTieRule) || self.has(Fault::OtherTieRuleFor(player));
        let reaches = best > beta || best == beta && self.asked.cut_ties != is_other;
        prunes && reaches && !self.has(Fault::NoCutsFor(player))
    }

    /// Negamax, so the value and the window are those of the `player` to move.
    fn search(
        &mut self,
        (node, first_leaf): (&Node, usize),
        player: Player,
        (mut alpha, beta): (f64, f64),
        is_root: bool,
    ) -> f64 {
        if let Node::Leaf(value) = node {
            return player.sign() * self.leaf(*value, first_leaf);
        }
        let is_deep = self.asked.deep_cutoffs != self.has(Fault::OtherDeepCutoffs);
        let mut best = -self.infinity;
        if self.has(Fault::BestStartsAtZero) || self.has(Fault::BestStartsAtZeroFor(player)) {
            best = 0.0;
        } else if self.has(Fault::Clamps) {
            best = alpha;
        }
        for child in self.children(node, first_leaf) {
            let window = (if is_deep { -beta } else { -self.infinity }, -alpha);
            best = best.max(-self.search(child, player.after(1), window, false));
            if self.cuts(player, best, beta) {
                return if self.has(Fault::Clamps) { beta } else { best };
            }
            if !(is_root && self.has(Fault::AlphaNotCarried)) {
                alpha = alpha.max(best);
            }
        }
        best
    }
}

/// What a program with these `faults` answers.
fn reply(tree: &Node, asked: &Conventions, faults: &[Fault]) -> Reply {
    let too_small = faults.iter().find_map(|fault| match fault {
        Fault::InfinityIs(number) => Some(*number),
        _ => None,
    });
    let infinity = too_small.unwrap_or(f64::INFINITY);
    let mut faulty = Faulty { asked, faults, infinity, visited: Vec::new() };
    let player = if faulty.has(Fault::OtherRoot) { asked.root.after(1) } else { asked.root };
    let alpha = if faulty.has(Fault::AlphaStartsAtZero) { 0.0 } else { -infinity };
    let window = if player == Player::Max { (alpha, infinity) } else { (-infinity, -alpha) };
    let value = player.sign() * faulty.search((tree, 0), player, window, true);
    Reply { value, visited: faulty.visited }
}

/// The one fault, or else the two, that explain every reply. It is empty if there are none such.
pub(super) fn explaining(round: &Round, assignment: &Assignment) -> Vec<Fault> {
    // A few replies would fit many faults.
    if round.stopped_at().is_some() || round.answers().all(|(case, reply)| case.accepts(reply)) {
        return Vec::new();
    }
    let asked = &assignment.conventions;
    let all = Fault::all();
    let mut suspects: Vec<Vec<Fault>> = all.iter().map(|&fault| vec![fault]).collect();
    for (place, &first) in all.iter().enumerate() {
        suspects.extend(all[place + 1..].iter().map(|&second| vec![first, second]));
    }
    let explains = |faults: &Vec<Fault>| {
        round.answers().all(|(case, given)| given.agrees_with(&reply(&case.tree, asked, faults)))
    };
    suspects.into_iter().find(explains).unwrap_or_default()
}
