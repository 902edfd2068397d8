//! A heuristic of your own, measured beside the built-in ones.
//!
//! Run it with `cargo run --release --example own_ordering`.

use std::error::Error;

use plylab::experiment::{Extensions, Results};
use plylab::game::synthetic::{CorrelatedMove, CorrelatedTree};
use plylab::order::{Heuristic, Node};
use plylab::report::{self, Format};
use plylab::scenario::Scenario;

/// Tries first whatever move last cut off for the same side, at any ply.
#[derive(Default)]
struct LastCut([Option<u32>; 2]);

impl Heuristic<CorrelatedTree> for LastCut {
    fn score(&mut self, node: &Node<CorrelatedTree>, candidate: CorrelatedMove) -> f64 {
        if self.0[node.ply % 2] == Some(candidate.id()) { 1.0 } else { 0.0 }
    }

    fn learn(&mut self, node: &Node<CorrelatedTree>, cutter: CorrelatedMove) {
        self.0[node.ply % 2] = Some(cutter.id());
    }
}

fn measure() -> Result<Results, Box<dyn Error>> {
    let extensions = Extensions::default().heuristic("last-cut", LastCut::default);
    let scenario = Scenario::new("own-ordering")
        .with("model", "correlated")?
        .with("depth", "6")?
        .with("order", "random,last-cut,killer,last-cut+history")?;
    Ok(scenario.plan_with(&extensions)?.run()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", report::summary(&measure()?, Format::Text));
    Ok(())
}

#[test]
fn the_heuristic_beats_a_random_order() {
    let results = measure().unwrap();
    assert!(results.rows().nth(1).unwrap().number("ratio_ci_high").unwrap() < 0.8);
}
