//! The settings that belong to no one game, model or algorithm.

use super::key::settings;

settings! {
    DEPTH("depth", Any, Whole(1, 1000)):
        "Plies to search. Connect 4 without it searches to the game's end", short: Some('d');
    ORDER("order", Any, Ordering):
        "Orderings, such as random,accuracy:0.9,hash+killer+history",
        only_the_search: true, names_itself: true;
    TRIALS("trials", Trees, Whole(1, 100_000_000)):
        "Random trees to average over. The default shrinks with the tree's size", only_the_search: true;
    SEED("seed", Any, Whole(0, u64::MAX) = 1): "Chooses the trees and the shuffles";
    POSITIONS("positions", RealGames, Text):
        "A file of positions, built-in:NAME or given:POSITION. Each is one trial";
    LIMIT("limit", RealGames, Whole(1, u64::MAX)):
        "Use only the first N positions", takes_a_list: false;
    BUDGET("budget", Any, Whole(1, u64::MAX) = 200_000_000):
        "The most nodes that one search may take, ordering and quiescence included",
        only_the_search: true;
    FULL("full", Any, Flag = false):
        "Search everything, with no budget", only_the_search: true, takes_a_list: false;
    BASELINE("baseline", Run, Text):
        "The ordering or label that the others are paired with. The default is the first";
    WITHIN("within", Run, Text):
        "Pair each cell with a baseline that has the same value of these settings, such as order";
    SHOW("show", Run, Figure):
        "Summary columns to show in text, Markdown and LaTeX. The first fills the table and the plot",
        takes_a_list: true;
    WITHOUT("without", Run, Text):
        "Searches to leave out, named as in the table, with a semicolon between two names";
    FAST_PATHS("fast-paths", Run, Switch = true):
        "With off, every node goes through the general search and picker. No count changes";
    THREADS("threads", Run, Whole(1, 1024)): "Worker threads. The default is all cores";
    SHARD("shard", Run, Text): "Run part I of N, written I/N, as raw CSV for `plylab merge`";
}
