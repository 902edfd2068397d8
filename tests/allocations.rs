//! The search allocates for each trial and each ply, never for each node.
//! This is a program of its own, since it counts every allocation in the process.

use std::alloc::System;

use plylab::scenario::Scenario;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn a_chess_search_allocates_nothing_for_a_node() {
    let settings = "game = 'chess'\nlimit = 3\ndepth = 6\nthreads = 1\norder = 'hash+see+killer+sum:history:continuation'";
    let plan = Scenario::from_toml("allocations", settings).unwrap().plan().unwrap();
    let region = Region::new(ALLOCATOR);
    let nodes = plan.run().unwrap().rows().next().unwrap().totals().unwrap().nodes;
    let allocations = region.change().allocations + region.change().reallocations;
    assert!(nodes > 200_000 && allocations < 2000, "{allocations} allocations for {nodes} nodes");
}
