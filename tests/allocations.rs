//! The search allocates for each trial and each ply, never for each node.
//! This is a program of its own, since it counts every allocation in the process.

use std::alloc::System;

use plylab::scenario::Scenario;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn a_search_allocates_nothing_for_a_node() {
    for search in [
        "game = 'chess'\nlimit = 3\ndepth = 6\norder = 'hash+see+killer+sum:history:continuation'",
        "game = 'chess'\nlimit = 3\ndepth = 6\norder = 'hash+mvv-lva+killer+history'",
        "model = 'correlated'\ntrials = 3\ndepth = 9\norder = 'hash+killer+history'",
        "trials = 3\ndepth = 9\norder = 'eval'",
        "trials = 3\nbranching = 2\ndepth = 22",
    ] {
        let plan = Scenario::from_toml("allocations", &format!("threads = 1\n{search}"))
            .unwrap()
            .plan()
            .unwrap();
        let region = Region::new(ALLOCATOR);
        let nodes = plan.run().unwrap().rows().next().unwrap().totals().unwrap().nodes;
        let allocations = region.change().allocations + region.change().reallocations;
        assert!(nodes > 200_000 && allocations < 2000, "{search}: {allocations} for {nodes} nodes");
    }
}
