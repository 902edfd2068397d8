//! Changes to a tree's shape. Each returns the new tree, numbered afresh, and the node to pick in it.

use super::exact::{Exact, Fraction, whole};
use super::number::Number;
use super::player::Kind;
use super::typed::{TypedTree, Vertex};
use crate::input::{InputError, refuse};

impl TypedTree {
    fn renumbered(&self) -> Self {
        self.rearranged(&|node| self.nodes[node].children.clone())
    }

    /// Typed probabilities no longer sum to 1 once a child comes or goes, so they become equal.
    fn forget_probabilities(&mut self, parent: usize) {
        for child in self.nodes[parent].children.clone() {
            self.nodes[child].probability = None;
        }
    }

    /// Gives a node one more leaf, on the right. A leaf becomes a node over its own value.
    pub(crate) fn with_child(mut self, node: usize) -> (Self, usize) {
        let value = self.nodes[node].leaf.take().unwrap_or(Number::from(0));
        let leaf = Vertex {
            name: String::new(),
            kind: None,
            leaf: Some(value),
            static_value: None,
            children: Vec::new(),
            ..self.nodes[node].clone()
        };
        self.nodes.push(leaf);
        let added = self.nodes.len() - 1;
        self.nodes[node].children.push(added);
        self.forget_probabilities(node);
        (self.renumbered(), node)
    }

    /// Removes a node and all below it.
    pub(crate) fn without(mut self, node: usize) -> Result<(Self, usize), InputError> {
        let Some(parent) = self.nodes[node].parent else {
            refuse!("the root cannot be removed; pick another node")
        };
        if self.nodes[parent].children.len() == 1 {
            refuse!("this is an only child, and a node needs one; remove its parent instead");
        }
        self.nodes[parent].children.retain(|&child| child != node);
        self.forget_probabilities(parent);
        Ok((self.renumbered(), parent))
    }

    /// Moves a node towards the place of `target`, as far as its own siblings reach.
    pub(crate) fn with_moved(
        mut self,
        node: usize,
        target: usize,
    ) -> Result<(Self, usize), InputError> {
        let Some(parent) = self.nodes[node].parent else {
            refuse!("the root has no siblings; pick another node")
        };
        let siblings = &mut self.nodes[parent].children;
        let place = siblings.partition_point(|&sibling| sibling <= target).saturating_sub(1);
        siblings.retain(|&sibling| sibling != node);
        siblings.insert(place, node);
        let tree = self.renumbered();
        let moved = tree.nodes[parent].children[place];
        Ok((tree, moved))
    }

    /// Gives a child of a chance node this probability. The others keep their proportions.
    pub(crate) fn with_probability(
        mut self,
        node: usize,
        chance: Number,
    ) -> Result<Self, InputError> {
        let parent = self.nodes[node].parent.unwrap_or(0);
        let mut others = self.nodes[parent].children.clone();
        others.retain(|&sibling| sibling != node);
        let left = chance.value.finite().map(|chance| whole(1) - chance);
        let Some(left) = left.filter(|left| (whole(0)..=whole(1)).contains(left)) else {
            refuse!("a probability lies from 0 to 1, and {} does not", chance.text)
        };
        if others.is_empty() && left != whole(0) {
            refuse!("an only child has the probability 1; add a sibling first");
        }
        let weight = |other: &usize| self.probability(*other).value.finite().cloned();
        let mut weights: Vec<Fraction> = others.iter().filter_map(weight).collect();
        if weights.iter().all(|weight| *weight == whole(0)) {
            weights.fill(whole(1));
        }
        let total: Fraction = weights.iter().sum();
        for (other, weight) in others.into_iter().zip(weights) {
            let share = Exact::Finite(&left * weight / &total);
            self.nodes[other].probability =
                Some(Number::computed(share, chance.text.contains('.')));
        }
        self.nodes[node].probability = Some(chance);
        self.nodes[parent].kind = Some(Kind::Chance);
        Ok(self)
    }

    /// Labels every inner node with its kind from `kinds`, so that changing one changes no other.
    pub(crate) fn with_kinds(mut self, kinds: &[Kind]) -> Self {
        for (node, &kind) in kinds.iter().enumerate() {
            self.nodes[node].kind = self.nodes[node].leaf.is_none().then_some(kind);
            if kind != Kind::Chance {
                self.forget_probabilities(node);
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::read;

    #[test]
    fn each_edit_gives_the_tree_and_the_node_expected() {
        let tree = || read("[[1,2],[1/4:3,3/4:4],5]", None).unwrap().tree;
        let text = |(tree, picked): (TypedTree, usize)| format!("{tree} {picked}");
        assert_eq!(text(tree().with_child(4)), "[[1,2],chance[3,4,0],5] 4");
        assert_eq!(text(tree().with_child(2)), "[[[1],2],chance[1/4:3,3/4:4],5] 2");
        assert_eq!(text(tree().without(5).unwrap()), "[[1,2],chance[4],5] 4");
        assert_eq!(text(tree().with_moved(1, 7).unwrap()), "[chance[1/4:3,3/4:4],5,[1,2]] 5");
        assert_eq!(text(tree().with_moved(6, 2).unwrap()), "[[1,2],chance[3/4:4,1/4:3],5] 5");
        let likely = |typed| tree().with_probability(5, Number::parse(typed).unwrap());
        assert_eq!(likely("0.6").unwrap().to_string(), "[[1,2],chance[0.6:3,0.4:4],5]");
        assert!(likely("1.5").is_err() && likely("-1").is_err());
        assert!(tree().without(0).is_err() && tree().without(5).unwrap().0.without(5).is_err());
    }
}
