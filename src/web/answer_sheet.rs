//! Practice that is checked at the end: a sheet to fill in, graded as `plylab check` grades.

use minijinja::{Value, context};

use super::address::Address;
use super::controls;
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

/// Whether a setting is something that the student wrote on the sheet.
pub(super) fn is_a_field(name: &str) -> bool {
    ["value", "best-move", "pruned", "checked"].contains(&name)
        || name.starts_with("returns-")
        || name.starts_with("window-")
}

fn inner_nodes(trace: &Trace) -> impl Iterator<Item = usize> {
    (1..trace.tree.nodes.len()).filter(|&node| trace.tree.nodes[node].leaf.is_none())
}

fn answer(address: &Address, trace: &Trace) -> Result<Answer, InputError> {
    let Some(value) = address.get("value") else { refuse!("give the value of the root first") };
    let reader = Reader::new(trace);
    let value = reader.value(value).map_err(|error| error.at("--value"))?;
    let mut answer = Answer { value: Some(value), ..Answer::default() };
    if trace.conventions.prunes() {
        answer.pruned = Some(reader.leaves(address.get("pruned").unwrap_or("none"))?);
    }
    answer.moves = address.get("best-move").map(|typed| reader.moves(typed)).transpose()?;
    for node in inner_nodes(trace) {
        let at_the_node = |error: InputError| error.at(trace.title(node));
        if let Some(typed) = address.get(&format!("returns-{node}")) {
            answer.nodes.push((node, reader.returned(typed).map_err(at_the_node)?));
        }
        if let Some(typed) = address.get(&format!("window-{node}")) {
            answer.windows.push((node, reader.window(typed).map_err(at_the_node)?));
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

    /// The drawing, the sheet and the verdict.
    pub(super) fn parts(&self, address: &Address) -> (Value, Value, Vec<String>) {
        let (trace, nodes) = (&self.trace, &self.trace.tree.nodes);
        let written = |name: &str| address.get(name).unwrap_or_default().to_owned();
        let is_struck =
            |node: usize| nodes[node].leaves.clone().all(|leaf| self.marked.contains(&leaf));
        let leaves = (0..nodes.len()).filter(|&node| nodes[node].leaf.is_some());
        let rows = inner_nodes(trace).map(|node| context! { node, name => trace.title(node), returns => written(&format!("returns-{node}")), window => written(&format!("window-{node}")) });
        let moves = nodes[0]
            .children
            .iter()
            .enumerate()
            .map(|(place, &child)| (place.to_string(), format!("to {}", trace.title(child))));
        let values = context! {
            prunes => trace.conventions.prunes(),
            value => written("value"),
            has_moves => trace.best_child.is_some(),
            moves => controls::menu("best-move", "Best move", [(String::new(), "not given".to_owned())].into_iter().chain(moves), &written("best-move")),
            leaves => leaves.map(|node| context! { node, number => trace.leaf_label(nodes[node].leaves.start), is_marked => is_struck(node) }).collect::<Vec<_>>(),
            rows => rows.collect::<Vec<_>>(),
        };
        let scene = Scene { as_typed: true, ..Scene::finished(trace) };
        let figure = match self.is_solved() {
            true => controls::figure(&scene, None, Vec::new()),
            false => controls::figure(
                &scene.after(0),
                None,
                (0..nodes.len()).filter(|&node| is_struck(node)).collect(),
            ),
        };
        let said = self.verdict.iter().flat_map(|verdict| {
            [verdict.word().to_owned()].into_iter().chain(verdict.feedback(trace))
        });
        (figure, markup(template::html(include_str!("html/sheet.html"), values)), said.collect())
    }
}
