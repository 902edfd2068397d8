//! The tree as a `forest` picture, scaled down to the page where it must be.

use super::Scene;
use crate::lesson::Status;
use crate::report::escape::{UNICODE_ENGINE, latex};
use crate::tree::Player;

/// Past these, TeX's own dimensions overflow.
pub(super) const MOST_LEAVES: usize = 256;
pub(super) const DEEPEST: usize = 20;
/// Wider trees get a landscape page.
pub(crate) const WIDEST_UPRIGHT: usize = 36;

/// A whole document. The text fits both A4 and Letter paper.
pub(crate) fn wrap(leaves: usize, body: &str) -> String {
    let page =
        if leaves > WIDEST_UPRIGHT { "landscape,text={245mm,180mm}" } else { "text={180mm,245mm}" };
    // The usual font has no Cyrillic or Greek.
    let font = if body.contains(UNICODE_ENGINE) {
        format!(
            r"{UNICODE_ENGINE}\usepackage{{fontspec}}\IfFontExistsTF{{DejaVu Serif}}{{\setmainfont{{DejaVu Serif}}[Scale=0.88]}}{{}}\fi"
        ) + "\n"
    } else {
        String::new()
    };
    format!(
        r"\documentclass[11pt]{{article}}
\usepackage[{page},centering]{{geometry}}
\usepackage{{amssymb,graphicx,forest}}
{font}\pagestyle{{empty}}
\setlength{{\parindent}}{{0pt}}
\setlength{{\parskip}}{{1.2ex}}
\newsavebox{{\treebox}}
\begin{{document}}
{body}\end{{document}}
"
    )
}

fn subtree(scene: &Scene, node: usize, out: &mut String) {
    let (vertex, labels) = (&scene.trace.tree.nodes[node], scene.labels(node));
    let [name, value, note] = [&labels.name, &labels.value, &labels.note].map(|text| latex(text));
    let content = match (&vertex.leaf, scene.trace.player(node)) {
        (Some(_), _) => format!(r"\fbox{{\strut {value}}}\\{{\scriptsize {name}}}"),
        (None, player) => {
            let mark = if player == Player::Max { r"\bigtriangleup" } else { r"\bigtriangledown" };
            let note = if note.is_empty() { note } else { format!(r"\\{{\scriptsize {note}}}") };
            format!(r"{name}\,${mark}$\,\textbf{{{value}}}{note}")
        }
    };
    let pruned =
        if labels.status == Status::Pruned { ", text=gray, edge={dashed, gray}" } else { "" };
    let cut = if scene.is_cut(node) {
        r", edge label={node[pos=0.6, text=black]{\Large$\times$}}"
    } else {
        ""
    };
    // The inner braces keep forest from reading a comma or an equals sign as its own.
    *out += &format!("{}[{{{content}}}{pruned}{cut}\n", "  ".repeat(vertex.ply));
    vertex.children.iter().for_each(|&child| subtree(scene, child, out));
    *out += &format!("{}]\n", "  ".repeat(vertex.ply));
}

pub(crate) fn picture(scene: &Scene) -> String {
    let mut tree = String::new();
    subtree(scene, 0, &mut tree);
    let gap = if scene.trace.tree.leaf_count() <= 16 { 10 } else { 2 };
    format!(
        r"\begin{{lrbox}}{{\treebox}}\setlength{{\fboxsep}}{{2pt}}%
\begin{{forest}}
for tree={{align=center, anchor=north, tier/.option=level, inner sep=1pt, s sep={gap}pt, l sep=22pt, parent anchor=south, child anchor=north}}
{tree}\end{{forest}}%
\end{{lrbox}}
\ifdim\wd\treebox>\linewidth\sbox{{\treebox}}{{\resizebox{{\linewidth}}{{!}}{{\usebox{{\treebox}}}}}}\fi
\ifdim\dimexpr\ht\treebox+\dp\treebox\relax>0.6\textheight\sbox{{\treebox}}{{\resizebox*{{!}}{{0.6\textheight}}{{\usebox{{\treebox}}}}}}\fi
\begin{{center}}\usebox{{\treebox}}\end{{center}}
"
    )
}

pub(super) fn document(scene: &Scene) -> String {
    let trace = scene.trace;
    let steps: String = (0..trace.steps.len())
        .map(|index| format!("\\item {}\n", latex(&trace.sentence(index))))
        .collect();
    let [reading, conventions, result, legend] =
        [trace.tree.reading(), scene.conventions(), trace.result(), scene.legend()]
            .map(|text| latex(&text));
    let body = format!(
        "{reading} {conventions}\n\n{}\n{result}\n\n{{\\small {legend} Dashed parts are pruned.\n\\begin{{enumerate}}\\setlength{{\\itemsep}}{{-0.5ex}}\n{steps}\\end{{enumerate}}}}\n",
        picture(scene)
    );
    wrap(trace.tree.leaf_count(), &body)
}
