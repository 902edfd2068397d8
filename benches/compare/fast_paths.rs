//! Each ordering with and without its fast path. The two do the very same search.

use plylab::experiment::Extensions;

use crate::measure::{ROUNDS, millions, plan, rates, ratio, total};

const SEARCHES: [&str; 8] = [
    "branching=10 depth=8 order=random trials=30",
    "branching=10 depth=8 order=random values=100 trials=20",
    "branching=2 depth=24 order=random trials=20",
    "branching=10 depth=8 order=accuracy:0.7 trials=30",
    "branching=10 depth=8 order=eval trials=60",
    "branching=10 depth=8 model=correlated order=killer trials=30",
    "branching=10 depth=8 model=correlated order=hash+killer+history trials=60",
    "game=chess depth=6 order=hash+mvv-lva+killer+history limit=30 quiescence=off",
];

pub fn run() {
    for search in SEARCHES {
        let [on, off] = ["on", "off"].map(|paths| {
            let settings = format!("{search} algorithm=alpha-beta threads=1 fast-paths={paths}");
            plan(&settings, &Extensions::default())
        });
        let (mut fast, mut general) = (|| total(&on, "nodes_mean"), || total(&off, "nodes_mean"));
        assert_eq!(fast(), general(), "{search}");
        let [fast, general] = rates(ROUNDS, [&mut fast, &mut general]);
        println!(
            "{search}: {} M nodes a second; without fast paths {} M; on to off {}",
            millions(&fast),
            millions(&general),
            ratio(&fast, &general)
        );
    }
}
