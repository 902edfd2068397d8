//! Practice that is checked at the end: a sheet to fill in, graded as `plylab check` grades.

use minijinja::context;

use super::address::Address;
use super::controls::{self, Marks};
use super::exercise::Parts;
use crate::input::{self, InputError, refuse};
use crate::lesson::Trace;
use crate::lesson::check::{Answer, Reader, Verdict};
use crate::lesson::figure::Scene;
use crate::output::template::{self, markup};

pub(super) struct AnswerSheet {
    pub trace: Trace,
    /// The numbers of the leaves that are marked as pruned.
    marked: Vec<usize>,
    verdict: Option<Verdict>,
}

/// The nodes that have fields of their own, in the order of their letters.
fn inner_nodes(trace: &Trace) -> impl Iterator<Item = usize> {
    trace.inner_nodes().into_iter().filter(|&node| node > 0)
}

/// Under negamax too, the root's value is marked as MAX sees it.
fn value_label(trace: &Trace) -> &'static str {
    if trace.conventions.negamax { "Value of the root, for MAX" } else { "Value of the root" }
}

fn node_labels(trace: &Trace, node: usize) -> [String; 2] {
    let name = trace.title(node);
    [format!("{name} returns"), format!("{name}'s last window")]
}

fn answer(address: &Address, trace: &Trace) -> Result<Answer, InputError> {
    let written = |name: &str| address.get(name).filter(|typed| !typed.trim().is_empty());
    let Some(value) = written("value") else { refuse!("{}: fill it in first", value_label(trace)) };
    let reader = Reader::new(trace);
    let value = reader.value(value).map_err(|error| error.at(value_label(trace)))?;
    let mut answer = Answer { value: Some(value), ..Answer::default() };
    if trace.conventions.prunes() {
        answer.pruned = Some(reader.leaves(written("pruned").unwrap_or("none"))?);
    }
    let moves = written("best-move").map(|typed| reader.moves(typed)).transpose();
    answer.moves = moves.map_err(|error| error.at("Best move"))?;
    for node in inner_nodes(trace) {
        let [returns, window] = node_labels(trace, node);
        if let Some(typed) = written(&format!("returns-{node}")) {
            answer.nodes.push((node, reader.returned(typed).map_err(|error| error.at(returns))?));
        }
        if let Some(typed) = written(&format!("window-{node}")) {
            answer.windows.push((node, reader.window(typed).map_err(|error| error.at(window))?));
        }
    }
    Ok(answer)
}

impl AnswerSheet {
    pub(super) fn open(address: &Address, trace: Trace) -> Result<Self, InputError> {
        let leaf = |typed| {
            input::whole(typed, 0..=trace.tree.leaf_count() as u64 - 1).map(|leaf| leaf as usize)
        };
        let marked = address.get("pruned").into_iter().flat_map(|list| list.split(',')).map(leaf);
        let marked = marked.collect::<Result<_, _>>().map_err(|error| error.at("pruned"))?;
        let verdict =
            address.get("checked").map(|_| answer(address, &trace)?.grade(&trace)).transpose()?;
        Ok(Self { trace, marked, verdict })
    }

    pub(super) fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::is_right)
    }

    /// Marks all the leaves under a node as pruned, or clears them if they all are.
    pub(super) fn with_cut(&self, address: Address, node: &str) -> Result<Address, InputError> {
        if !self.trace.conventions.prunes() {
            return Ok(address);
        }
        let node = input::whole(node, 0..=self.trace.tree.nodes.len() as u64 - 1)? as usize;
        let below = &self.trace.tree.nodes[node].leaves;
        let was_cut = below.clone().all(|leaf| self.marked.contains(&leaf));
        let is_marked =
            |leaf: &usize| if below.contains(leaf) { !was_cut } else { self.marked.contains(leaf) };
        let marked: Vec<String> = (0..self.trace.tree.leaf_count())
            .filter(is_marked)
            .map(|leaf| leaf.to_string())
            .collect();
        Ok(address.without(&["checked"]).with("pruned", marked.join(",")))
    }

    pub(super) fn parts(&self, address: &Address) -> Parts {
        let (trace, nodes) = (&self.trace, &self.trace.tree.nodes);
        let written = |name: &str| address.get(name).unwrap_or_default().to_owned();
        let is_struck =
            |&node: &usize| nodes[node].leaves.clone().all(|leaf| self.marked.contains(&leaf));
        let leaf = |node: usize| {
            let number = trace.leaf_label(nodes[node].leaves.start);
            context! { node, number, is_marked => is_struck(&node) }
        };
        let row = |node: usize| {
            context! {
                node,
                labels => node_labels(trace, node).to_vec(),
                returns => written(&format!("returns-{node}")),
                window => written(&format!("window-{node}")),
                infinities => controls::infinities(&format!("set-window-{node}"), true),
            }
        };
        let leaves = (0..nodes.len()).filter(|&node| nodes[node].leaf.is_some());
        let mut moves = vec![(String::new(), "not given".to_owned())];
        for (place, &child) in nodes[0].children.iter().enumerate() {
            moves.push((place.to_string(), format!("to {}", trace.title(child))));
        }
        let values = context! {
            prunes => trace.conventions.prunes(),
            value_label => value_label(trace),
            value => written("value"),
            has_moves => trace.best_child.is_some(),
            moves => controls::menu("best-move", "Best move", moves, &written("best-move")),
            leaves => leaves.map(leaf).collect::<Vec<_>>(),
            rows => inner_nodes(trace).map(row).collect::<Vec<_>>(),
        };
        let scene = Scene { as_typed: true, ..Scene::finished(trace) };
        let struck = (0..nodes.len()).filter(is_struck).collect();
        let said = self.verdict.iter().flat_map(|verdict| {
            [verdict.word().to_owned()].into_iter().chain(verdict.feedback(trace))
        });
        Parts {
            figure: match self.is_solved() {
                true => controls::figure(&scene, Marks::from_the_left(trace)),
                false => controls::figure(
                    &scene.after(0),
                    Marks { struck, ..Marks::from_the_left(trace) },
                ),
            },
            form: markup(template::html(include_str!("html/sheet.html"), values.clone())),
            verdict: said.collect::<Vec<_>>().join(" "),
            is_right: self.verdict.as_ref().map(Verdict::is_right),
            below: markup(template::html(include_str!("html/sheet_nodes.html"), values)),
        }
    }
}
