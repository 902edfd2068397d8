//! From a tree and its conventions to a trace: what is refused, and which search runs.

use super::Conventions;
use super::mixed::MixedSearch;
use super::record::{self, TreeGame};
use super::trace::{self, Trace};
use super::unknown;
use super::values::Values;
use crate::input::{InputError, refuse};
use crate::score::Score;
use crate::tree::{Kind, TypedTree};

/// The nodes times the passes of iterative deepening.
const MOST_VISITS: usize = 2_000_000;

/// The two searches give the same steps wherever both apply, and a test holds them to that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Engine {
    Shared,
    Mixed,
}

/// Whether MAX and MIN take turns on every path.
pub(super) fn alternate(tree: &TypedTree, kinds: &[Kind]) -> bool {
    let root = kinds[0].player();
    let mut nodes = tree.nodes.iter().zip(kinds);
    nodes.all(|(node, kind)| root.is_some_and(|root| kind.player() == Some(root.after(node.ply))))
}

/// Refuses conventions that have no meaning on this tree, and leaves that break them.
fn check(tree: &TypedTree, kinds: &[Kind], conventions: &Conventions) -> Result<(), InputError> {
    if conventions.negamax && !alternate(tree, kinds) {
        refuse!(
            "--negamax: it needs two players who take turns, and this tree has a chance node or a repeated layer"
        );
    }
    if conventions.deepening && tree.nodes.len() * tree.depth() > MOST_VISITS {
        refuse!(
            "--deepening: this tree's nodes times its depth pass the limit of {MOST_VISITS}; use -d for a nearer horizon"
        );
    }
    let may_stop_at =
        |&node: &usize| tree.nodes[node].leaf.is_some() || conventions.deepening && node > 0;
    for node in (0..tree.nodes.len()).filter(may_stop_at) {
        let value = tree.value_at_horizon(node)?;
        let what = if tree.nodes[node].leaf.is_some() { "leaf" } else { "static value" };
        if value.is_infinite() && tree.ancestors(node).any(|above| kinds[above] == Kind::Chance) {
            refuse!(
                "{}: an infinite {what} cannot be averaged by the chance node above it; use a large number",
                tree.place(node)
            );
        }
        if let Some(range) = &conventions.leaf_range
            && !(&range.low.value..=&range.high.value).contains(&&value.value)
        {
            refuse!(
                "{}: the {what} {} is outside `--leaf-range {range}`",
                tree.place(node),
                value.text
            );
        }
    }
    Ok(())
}

impl Trace {
    /// Searches `tree` under conventions that have passed their check.
    pub(crate) fn new(tree: TypedTree, conventions: Conventions) -> Result<Self, InputError> {
        if tree.unknowns().next().is_some() {
            let search = |tree| Self::preferring(Engine::Shared, tree, conventions.clone());
            return unknown::solve(tree, &conventions, search);
        } else if conventions.supposed.is_some() {
            refuse!("--unknown: no leaf of this tree is `?`; make one so, or leave it out");
        }
        Self::preferring(Engine::Shared, tree, conventions)
    }

    pub(super) fn preferring(
        engine: Engine,
        tree: TypedTree,
        conventions: Conventions,
    ) -> Result<Self, InputError> {
        let kinds = tree.kinds(conventions.root, &conventions.layers.0);
        check(&tree, &kinds, &conventions)?;
        let mut values = Values::new(&tree);
        let true_values = values.of_every_node(&tree, &kinds)?;
        let ranks = values.ranks();
        let truth: Vec<Score> = true_values.iter().map(|&value| ranks.of(value)).collect();
        let game =
            TreeGame { tree: &tree, kinds: &kinds, conventions: &conventions, truth: &truth };
        let rearranged = record::rearranged(&game);

        let is_plain_alpha_beta = conventions.prunes()
            && conventions.leaf_range.is_none()
            && !conventions.deepening
            && alternate(&tree, &kinds);
        let engine = if is_plain_alpha_beta { engine } else { Engine::Mixed };
        let (journal, ranks, best_child) = if engine == Engine::Shared {
            let (journal, best_child) = record::record(&game);
            (journal, ranks, best_child)
        } else {
            let order = search_order(&tree, &rearranged, conventions.right_to_left);
            MixedSearch::new(&tree, &kinds, &conventions, &true_values, &mut values, order).run()?
        };
        let single_search = || {
            Self::preferring(
                Engine::Shared,
                tree.clone(),
                Conventions { deepening: false, ..conventions.clone() },
            )
        };
        let single_search = conventions.deepening.then(single_search).transpose()?;
        Ok(Self {
            examined_without_deepening: single_search.map(|trace| trace.last().totals.examined),
            unknown: None,
            pass_starts: journal.pass_starts,
            steps: journal.steps,
            fates: journal.fates,
            names: trace::names(&tree),
            truth: true_values.iter().map(|&value| ranks.of(value)).collect(),
            numbers: ranks.numbers,
            has_chance: kinds.contains(&Kind::Chance),
            alternates: alternate(&tree, &kinds),
            tree,
            kinds,
            conventions,
            rearranged,
            best_child,
            notes_on_the_text: Vec::new(),
            leaf_sign: "#",
        })
    }

    /// What was doubtful about the tree's text, and what was chosen and makes no difference to this search.
    pub(crate) fn notes(&self) -> Vec<String> {
        let (own, usual) = (&self.conventions, Conventions::default());
        let has_pruning_rules = own.fail_hard != usual.fail_hard
            || own.deep_cutoffs != usual.deep_cutoffs
            || own.moves_bound_first != usual.moves_bound_first
            || own.leaf_range.is_some();
        let mut notes = self.notes_on_the_text.clone();
        if !own.prunes() && has_pruning_rules {
            notes.push("minimax prunes nothing, so the rules for pruning are not used; `--algorithm alpha-beta` uses them".into());
        } else if own.leaf_range.is_some() && !self.has_chance {
            notes.push("`--leaf-range` lets chance nodes prune, and this tree has none".into());
        }
        if own.prunes() && self.tree.cut_ties.is_some_and(|its_own| its_own != own.cut_ties) {
            notes.push("the tree's text has a rule for ties, and the chosen `--ties` or `--course` overrides it".into());
        }
        if let Some(node) =
            self.tree.first_static().filter(|_| !own.deepening && !self.tree.has_horizon)
        {
            notes.push(format!("{}: the values on inner nodes are not used; the search goes down to the leaves unless -d sets a horizon or `--deepening` is on", self.tree.place(node)));
        }
        notes
    }
}

/// Each node's children in the order in which the search tries them.
fn search_order(
    tree: &TypedTree,
    rearranged: &[Vec<usize>],
    right_to_left: bool,
) -> Vec<Vec<usize>> {
    let as_drawn = tree
        .nodes
        .iter()
        .enumerate()
        .map(|(index, node)| rearranged.get(index).unwrap_or(&node.children));
    let mut order: Vec<Vec<usize>> = as_drawn.cloned().collect();
    if right_to_left {
        order.iter_mut().for_each(|children| children.reverse());
    }
    order
}
