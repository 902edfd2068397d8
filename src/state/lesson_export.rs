//! What the lesson can write to a file, with the same writers as `plylab trace`.

use super::lesson::Lesson;
use crate::input::InputError;
use crate::lesson::Conventions;
use crate::lesson::figure::{FigureWriter, dot, html, latex, svg};
use crate::tree::{self, Player};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LessonExport {
    Tree,
    Svg,
    Latex,
    Dot,
    Page,
}

impl LessonExport {
    pub(super) const ALL: [Self; 5] = [Self::Tree, Self::Svg, Self::Latex, Self::Dot, Self::Page];

    /// Its title, its description and its usual file name.
    pub(super) fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Tree => (
                "Lesson: tree",
                "The lesson's tree with your edits, to open again with plylab lesson FILE.",
                "tree.txt",
            ),
            Self::Svg => (
                "Lesson: figure (SVG)",
                "The lesson's tree as it stands at this step, for slides.",
                "tree.svg",
            ),
            Self::Latex => (
                "Lesson: LaTeX",
                "The figure at this step and the steps so far, as a document.",
                "tree.tex",
            ),
            Self::Dot => ("Lesson: Graphviz", "The figure at this step, for dot.", "tree.gv"),
            Self::Page => (
                "Lesson: page (HTML)",
                "One file that steps through the whole search in a browser, offline.",
                "tree.html",
            ),
        }
    }

    fn writer(self) -> Option<&'static dyn FigureWriter> {
        match self {
            Self::Tree => None,
            Self::Svg => Some(&svg::Writer),
            Self::Latex => Some(&latex::Writer),
            Self::Dot => Some(&dot::Writer),
            Self::Page => Some(&html::Writer),
        }
    }
}

impl Lesson {
    /// Refuses a tree that the format could not show. Returns a note on what it shows imperfectly.
    pub(super) fn check(&self, export: LessonExport) -> Result<Option<String>, InputError> {
        export.writer().map_or(Ok(None), |writer| writer.check(&self.trace))
    }

    pub(super) fn content(&self, export: LessonExport) -> String {
        let Some(writer) = export.writer() else { return self.tree_file() };
        let mut bytes = Vec::new();
        writer.write(&mut bytes, &self.scene()).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn tree_file(&self) -> String {
        format!(
            "# The same search: plylab lesson FILE{}\n{}\n",
            self.changed_flags(),
            self.tree_text()
        )
    }

    /// The flags for the conventions that are not the usual ones. A tree's file holds only its root.
    pub(super) fn changed_flags(&self) -> String {
        let conventions = &self.trace.conventions;
        let usual = Conventions::default().flags();
        let changed = conventions.flags().into_iter().filter(|flag| !usual.contains(flag));
        let flags: String = changed.map(|(flag, value)| format!(" --{flag} {value}")).collect();
        if conventions.negamax { flags + " --negamax" } else { flags }
    }

    /// The tree, with a label where it would otherwise be read with the other player first.
    fn tree_text(&self) -> String {
        if !self.trace.alternates {
            return self.trace.tree.to_string();
        }
        let root = self.trace.conventions.root;
        let keeps_its_root = |text: &String| {
            tree::read(text, None).is_ok_and(|read| read.tree.root().unwrap_or(Player::Max) == root)
        };
        let mut labelled = self.trace.tree.clone();
        let name = &mut labelled.nodes[0].name;
        *name =
            if name.is_empty() { root.name().into() } else { format!("{name} ({})", root.name()) };
        let plain = self.trace.tree.to_string();
        [plain.clone(), labelled.to_string()].into_iter().find(keeps_its_root).unwrap_or(plain)
    }
}
