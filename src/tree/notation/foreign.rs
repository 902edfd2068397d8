//! Names the notations that people bring and plylab does not read. This only words a refusal.

use super::found::Notation;

/// What a refused text looks like, and the notation that it is easiest to turn it into.
pub(super) fn looks_like(text: &str) -> Option<(&'static str, Notation)> {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let packed: String = text.chars().filter(|c| !c.is_whitespace()).take(200).collect();
    let is_statement = |line: &str| {
        let starts = ["import ", "from ", "def ", "class ", "#include", "public ", "function "];
        starts.iter().any(|start| line.trim_start().starts_with(start))
    };
    Some(if has(&["digraph", "graph {", "graph TD", "flowchart "]) {
        ("a Graphviz or Mermaid graph", Notation::Lines)
    } else if has(&["\\Tree", "\\node", "tikzpicture"]) {
        ("a TikZ or qtree picture", Notation::Forest)
    } else if packed.starts_with('<') && has(&["</", "/>"]) {
        ("XML", Notation::Objects)
    } else if text.lines().any(is_statement) {
        ("a whole program", Notation::NestedLists)
    } else if has(&["->", "→"]) || packed.starts_with("{(") && packed.contains(")}{(") {
        ("a list of edges", Notation::Lines)
    } else if has(&["├", "└", "|--", "/ \\", "/  \\"]) {
        ("a tree drawn in characters", Notation::Outline)
    } else if has(&["children:"]) && !has(&["{"]) {
        ("YAML", Notation::Objects)
    } else {
        return None;
    })
}
