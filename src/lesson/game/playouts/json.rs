//! Monte Carlo search for programs. Every reward is for the player who moved into its node.

use serde_json::{Value, json};

use super::state::Moment;
use crate::mcts::{Policy, Rival};
use crate::recording::{Credit, Phase, Tally};

impl Moment<'_> {
    /// Adds the keys that a step has beyond its action, its node and its text.
    pub(in crate::lesson::game) fn describe(&self, step: &mut Value) {
        let (trace, node) = (self.trace, self.node());
        let line = trace.line_to(node);
        step["playout"] = self.playout().into();
        match self.phase {
            Phase::Select { visits, chosen, rivals } => {
                let (above, names) = (trace.positions.names(&line), self.lineup(node));
                let child = |(rival, name): (&Rival, &String)| {
                    let node = trace.title_of(&[&above[..], std::slice::from_ref(name)].concat());
                    let Rival { visits, mean, prior, score } = rival;
                    let mut child = json!({ "node": node, "move": name, "visits": visits, "mean": mean, "score": score });
                    if self.playouts.config.policy != Policy::Uct {
                        child["prior"] = json!(prior);
                    }
                    child
                };
                let children: Vec<Value> = rivals.iter().zip(&names).map(child).collect();
                (step["visits"], step["child"]) =
                    (json!(visits), children[*chosen]["node"].clone());
                step["children"] = children.into();
            }
            Phase::Expand { .. } => step["move"] = trace.move_to(node).into(),
            Phase::Simulate { rollout, .. } => {
                step["rollout"] =
                    trace.positions.names(&[&line[..], rollout].concat())[line.len()..].into();
                step["reward"] = trace.steps[self.index].value.into();
            }
            Phase::BackUp(credits) => {
                let updated = |&Credit { node, reward, after, .. }: &Credit| {
                    let Tally { visits, mean } = after;
                    json!({ "node": trace.title(node), "reward": reward, "visits": visits, "mean": mean })
                };
                step["updated"] = credits.iter().map(updated).collect();
            }
        }
    }

    /// Adds the keys of the whole search, whose last step this is.
    pub(in crate::lesson::game) fn summarise(self, search: &mut Value) {
        let (names, playouts) = (self.lineup(0), self.playouts);
        search["nodes"] = playouts.nodes.into();
        search["tree_nodes"] = self.trace.visits.len().into();
        search["rewards"] = self.legend().into();
        let (mut open, mut untried, grown) = (Vec::new(), Vec::new(), self.grown());
        for (turn, name) in names.iter().enumerate() {
            let truth = playouts.true_rewards.get(turn);
            match grown.child(0, turn).map(|child| grown.tallies[child]) {
                Some(Tally { visits, mean }) => open.push(
                    json!({ "move": name, "visits": visits, "mean": mean, "true_reward": truth }),
                ),
                None => untried.push(
                    json!({ "move": name, "opens_at": playouts.opening(turn), "true_reward": truth }),
                ),
            }
        }
        (search["root_moves"], search["untried_moves"]) = (open.into(), untried.into());
    }
}
