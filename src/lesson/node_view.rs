//! How each node looks at a given step.

use super::trace::Step;
use super::{Action, Bound, Notation, Trace};
use crate::counts::NodeType;
use crate::score::Window;
use crate::tree::{Exact, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Unseen,
    Open,
    Done,
    Pruned,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NodeView {
    pub status: Status,
    /// A leaf's number, or what an inner node returned: `=3`, `≤2` or `≥5`.
    pub value: String,
    /// `[alpha,beta]`, once the node has been entered. Minimax has none, and shows its value so far.
    pub window: String,
    /// PV, CUT or ALL, once the node has returned.
    pub node_type: &'static str,
}

impl Trace {
    /// The step at which a node returns in the last pass. A pruned node has none.
    pub(crate) fn last_step_at(&self, node: usize) -> Option<&Step> {
        self.steps_so_far(node, self.steps.len() - 1).last().map(|&step| &self.steps[step])
    }

    /// A node's window when it returns. A cutoff gives it a second one, since textbooks differ on
    /// whether the bound moves first. A pruned node has none.
    pub(crate) fn last_windows(&self, node: usize) -> Vec<Window> {
        let mut windows = Vec::from_iter(self.last_step_at(node).map(|step| step.window));
        let steps = self.steps_so_far(node, self.steps.len() - 1);
        if let [.., before, update, cut, _] = *steps
            && matches!(self.steps[cut].action, Action::Cut { .. })
        {
            let (unmoved, value) = (self.steps[before].window, self.steps[update].value);
            let moved = match self.kinds[node] {
                Kind::Max => Window { alpha: unmoved.alpha.max(value), ..unmoved },
                Kind::Min => Window { beta: unmoved.beta.min(value), ..unmoved },
                Kind::Chance => unmoved,
            };
            windows.extend([unmoved, moved].into_iter().find(|other| *other != windows[0]));
        }
        windows
    }

    /// A step's alpha and beta, as they read at its node.
    pub(super) fn window_of(&self, step: &Step) -> [Exact; 2] {
        self.ends_at(step.node, step.window).map(|end| self.number_at(step.node, end).value)
    }

    /// A node after the step `cursor`.
    pub(crate) fn view(&self, node: usize, cursor: usize, notation: Notation) -> NodeView {
        let last_step = self.steps_so_far(node, cursor).last().map(|&step| &self.steps[step]);
        let status = match last_step.map(|step| &step.action) {
            None if self.is_pruned(node, cursor) => Status::Pruned,
            None => Status::Unseen,
            Some(Action::Leaf | Action::Return) => Status::Done,
            Some(_) => Status::Open,
        };
        let mut view =
            NodeView { status, value: String::new(), window: String::new(), node_type: "" };
        match (&self.tree.nodes[node].leaf, last_step) {
            (Some(number), _)
                if number.is_unknown()
                    && let Some(supposed) = &self.conventions.supposed =>
            {
                view.value = format!("?={}", supposed.text)
            }
            (Some(number), _) => view.value = number.text.clone(),
            (None, None) => {}
            (None, Some(step)) if step.action == Action::Leaf => {
                view.value = format!("={}", self.value_at(node, step.value, notation));
            }
            (None, Some(step)) => {
                if self.conventions.prunes() {
                    view.window =
                        format!("[{}]", self.bounds_at(node, step.window, notation).join(","));
                } else if status == Status::Open && step.action != Action::Enter {
                    let label = if self.kinds[node] == Kind::Chance { "sum" } else { "v" };
                    view.window = format!("{label}={}", self.value_at(node, step.value, notation));
                }
                if status == Status::Done {
                    let sign = match (self.bound_at(node, step.bound), notation) {
                        (Bound::Exact, _) => "=",
                        (Bound::AtMost, Notation::Symbols) => "≤",
                        (Bound::AtLeast, Notation::Symbols) => "≥",
                        (Bound::AtMost, Notation::Ascii) => "<=",
                        (Bound::AtLeast, Notation::Ascii) => ">=",
                    };
                    view.value = format!("{sign}{}", self.value_at(node, step.value, notation));
                    view.node_type = match self.fates[node].node_type {
                        Some(NodeType::Cut) => "CUT",
                        Some(NodeType::All) => "ALL",
                        _ => "PV",
                    };
                }
            }
        }
        view
    }

    /// PV, CUT and ALL describe one pass of alpha-beta between two players.
    pub(crate) fn has_node_types(&self) -> bool {
        self.conventions.prunes() && !self.has_chance && !self.conventions.deepening
    }

    /// A node's true value, whatever the search learned of it.
    pub(crate) fn true_value(&self, node: usize, notation: Notation) -> String {
        self.value_at(node, self.truth[node], notation)
    }
}
