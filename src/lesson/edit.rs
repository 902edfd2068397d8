//! The changes that a person can make to a tree, on any front.

use super::Trace;
use super::request::{Changed, Request, Source};
use super::trace::names;
use crate::input::{InputError, refuse};
use crate::tree::{Kind, Number, Reading, TypedTree};

/// A change at one node. Nodes are numbered as they were typed.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Edit {
    Leaf(Number),
    Kind(Kind),
    /// That of the edge above the node. Its siblings share what is left.
    Probability(Number),
    StaticValue(Option<Number>),
    AddChild,
    Remove,
    /// Towards the place where this other node is drawn.
    Move(usize),
}

impl Trace {
    /// The sibling that is drawn next to a node.
    pub(crate) fn neighbour(&self, node: usize, rightwards: bool) -> Result<usize, InputError> {
        let parent = self.tree.nodes[node].parent;
        let siblings = parent.map_or(&[][..], |parent| self.drawn_children(parent));
        let place = siblings.iter().position(|&sibling| sibling == node).unwrap_or(0);
        let next = place.checked_add_signed(if rightwards { 1 } else { -1 });
        match next.and_then(|next| siblings.get(next)) {
            Some(&sibling) => Ok(sibling),
            None => refuse!(
                "{} has no sibling on that side; pick another node, or move it the other way",
                self.title(node)
            ),
        }
    }

    /// The edited tree, and the node to pick in it. Letters are given by place, so they are written
    /// into the tree if the edit would otherwise hand them to other nodes.
    fn edited_tree(&self, node: usize, edit: Edit) -> Result<(TypedTree, usize), InputError> {
        let mut lettered = self.tree.clone();
        for (vertex, name) in lettered.nodes.iter_mut().zip(&self.names) {
            vertex.name.clone_from(name);
        }
        let plain = self.apply(self.tree.clone(), node, edit.clone())?;
        let lettered = self.apply(lettered, node, edit)?;
        Ok(if names(&plain.0) == names(&lettered.0) { plain } else { lettered })
    }

    /// Makes an edit in a copy of this search's `tree`.
    fn apply(
        &self,
        mut tree: TypedTree,
        node: usize,
        edit: Edit,
    ) -> Result<(TypedTree, usize), InputError> {
        // The label that says who moves first may be on a node that is about to go.
        if self.alternates && self.conventions.layers.0.is_empty() && tree.root().is_some() {
            tree.nodes[0].kind = Some(self.kinds[0]);
        }
        let is_leaf = tree.nodes[node].leaf.is_some();
        match edit {
            Edit::Leaf(value) if is_leaf => tree.nodes[node].leaf = Some(value),
            Edit::Leaf(_) => refuse!("only a leaf has a value; pick one"),
            Edit::Kind(_) | Edit::StaticValue(_) if is_leaf => {
                refuse!("only an inner node has a kind or a static value; pick one")
            }
            Edit::Kind(kind) => {
                let mut kinds = self.kinds.clone();
                kinds[node] = kind;
                tree = tree.with_kinds(&kinds);
            }
            Edit::StaticValue(value) => tree.nodes[node].static_value = value,
            Edit::Probability(_) if self.probability(node).is_none() => {
                refuse!("only a child of a chance node has a probability; pick one")
            }
            Edit::Probability(chance) => tree = tree.with_probability(node, chance)?,
            Edit::AddChild => return Ok(tree.with_child(node)),
            Edit::Remove => return tree.without(node),
            Edit::Move(target) => {
                let drawn = self.drawn_nodes();
                let [node, target] =
                    [node, target].map(|own| drawn.iter().position(|&other| other == own));
                let tree = tree.rearranged(&|node| self.drawn_children(node).to_vec());
                return tree.with_moved(node.unwrap_or(0), target.unwrap_or(0));
            }
        }
        Ok((tree, node))
    }
}

impl Request {
    /// Makes an `edit` at a `node` of this request's `trace`. Also returns the node to pick next.
    pub(crate) fn edited(
        &self,
        trace: &Trace,
        node: usize,
        edit: Edit,
    ) -> Result<(Changed, usize), InputError> {
        let now_in_the_tree: &[&str] = match edit {
            // The order in which the children were drawn becomes the order in which they stand.
            Edit::Move(_) => &["order"],
            Edit::Kind(_) => &["root", "layers"],
            Edit::Leaf(_) | Edit::Probability(_) | Edit::StaticValue(_) => &[],
            Edit::AddChild | Edit::Remove => &[],
        };
        let chosen = self.chosen.without(now_in_the_tree);
        let (tree, picked) = trace.edited_tree(node, edit)?;
        let source = Source::Typed(Reading { tree, notes: Vec::new() });
        Ok((Self { source, horizon: None, chosen }.fitted()?, picked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::{Chosen, Shape};

    fn edited(text: &str, node: usize, edit: Edit) -> Trace {
        let request = Request::new(Some(text), Shape::default(), Chosen::default()).unwrap();
        request.edited(&request.trace().unwrap(), node, edit).unwrap().0.trace
    }

    fn letters(trace: &Trace) -> String {
        trace.names.concat()
    }

    #[test]
    fn every_node_keeps_its_letter_through_an_edit() {
        let tree = "[[1,2],[3,4],[[5],6]]";
        assert_eq!(letters(&edited(tree, 1, Edit::Move(4))), "ACBDE");
        assert_eq!(letters(&edited(tree, 1, Edit::Remove)), "ACDE");
        assert_eq!(letters(&edited(tree, 2, Edit::AddChild)), "ABFCDE");
    }

    #[test]
    fn letters_stay_out_of_the_text_while_their_places_give_them() {
        assert_eq!(edited("[[1,2],[3,4]]", 2, Edit::Move(3)).tree.to_string(), "[[2,1],[3,4]]");
    }
}
