//! plylab beside its peers, interleaved in one run, so that only ratios are reported as findings.
//!
//! `cargo bench --features peers [-- SECTION...]` runs the named sections, or all of them.

mod chess;
mod connect4;
mod fast_paths;
mod heuristics;
mod mcts;
mod measure;
mod product;
mod same_game;
#[path = "../../tests/common/terminal.rs"]
mod terminal;
mod trees;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [role, engine, playouts] = &wanted[..]
        && role == mcts::CHILD
    {
        return mcts::report_own_memory(engine, playouts.parse().unwrap());
    }
    let sections: [(&str, fn()); 11] = [
        ("same-game", same_game::run),
        ("fast-paths", fast_paths::run),
        ("trees", trees::against_peers),
        ("heuristics", heuristics::run),
        ("scaling", trees::scaling),
        ("connect4", connect4::run),
        ("chess", chess::run),
        ("mcts", mcts::run),
        ("commands", product::commands),
        ("grade", product::grading),
        ("tui", product::interface),
    ];
    let names = sections.map(|(name, _)| name);
    assert!(wanted.iter().all(|name| names.contains(&name.as_str())), "the sections are {names:?}");
    println!("Each figure is the median of its rounds, then their range.");
    for (name, run) in sections
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|asked| asked == name))
    {
        println!("\n== {name} ==");
        run();
    }
}
