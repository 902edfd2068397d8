//! The Lesson tab: one search, stepped through and edited.

use super::address::Address;
use super::searched::{self, OF_THE_TREE};
use super::{controls, examples, lesson_edits};
use crate::input::{self, InputError, refuse};
use crate::lesson::figure::{FigureWriter, svg};
use crate::lesson::trees::BUILT_IN;
use crate::lesson::{Edit, Source};
use crate::state::{Action, Lesson, Overlay, Teach};

/// The settings that change what is in view, and not the search.
const OF_THE_VIEW: [&str; 3] = ["step", "node", "overlay"];
pub(super) const OVERLAYS: [(&str, Overlay); 3] = [
    ("windows", Overlay::Windows),
    ("node-types", Overlay::NodeTypes),
    ("true-values", Overlay::TrueValues),
];

pub(super) struct LessonTab {
    pub address: Address,
    pub lesson: Lesson,
}

impl LessonTab {
    /// `earlier` saves searching again when only the view has changed.
    pub(super) fn open(mut address: Address, earlier: Option<&Self>) -> Result<Self, InputError> {
        if OF_THE_TREE.iter().all(|name| address.get(name).is_none()) {
            address = address.with("tree", BUILT_IN[0].0);
        }
        let search = address.clone().without(&OF_THE_VIEW);
        let request = searched::request(&search)?;
        let trace = match earlier {
            Some(tab) if tab.search() == search => tab.lesson.trace.clone(),
            _ => request.trace()?,
        };
        let mut lesson = Lesson::new(request, trace);
        let steps = lesson.trace.steps.len() as u64;
        let step = if address.get("step") == Some("end") {
            steps
        } else {
            address.whole("step", steps)?.unwrap_or(1)
        };
        lesson.cursor = step.saturating_sub(1) as usize;
        lesson.picked = address
            .whole("node", lesson.trace.tree.nodes.len() as u64 - 1)?
            .map(|node| node as usize);
        lesson.overlay =
            input::choose("overlay", address.get("overlay").unwrap_or("windows"), &OVERLAYS)?;
        Ok(Self { address, lesson })
    }

    /// The address without what only changes the view.
    pub(super) fn search(&self) -> Address {
        self.address.clone().without(&OF_THE_VIEW)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.lesson.cursor + 1 == self.lesson.trace.steps.len()
    }

    /// The address that a control leads to, and a note for each choice that lapses on the way.
    pub(super) fn act(
        &self,
        name: &str,
        value: &str,
    ) -> Result<(Address, Vec<String>), InputError> {
        let (address, lesson) = (self.address.clone(), &self.lesson);
        if let Some((node, edit)) =
            lesson_edits::asked_for(&lesson.trace, lesson.picked, name, value)?
        {
            // If the parent were picked next, a second click would remove that too.
            let picks_a_node = edit != Edit::Remove;
            let (changed, picked) = lesson.request.edited(&lesson.trace, node, edit)?;
            let address = searched::with_tree_of(&changed.trace, address);
            let address = searched::with_choices_of(&changed.request, address);
            let picked = if picks_a_node { picked.to_string() } else { String::new() };
            // The edited search is shown at its end, so that the count can be seen to move. In the
            // middle of a lecture, that would give the end away.
            let is_under_way = lesson.cursor > 0 && !self.is_finished();
            let step = match lesson.cursor + 1 {
                step if is_under_way && step < changed.trace.steps.len() => step.to_string(),
                _ => "end".into(),
            };
            return Ok((address.with("node", picked).with("step", step), changed.notes()));
        }
        let unstarted = address.without(&["step", "node"]);
        let with_another_tree = match name {
            "tree" if value.trim().is_empty() => {
                refuse!("the tree is empty; write one such as [[3,5],[2,9]]")
            }
            "tree" => unstarted.without(&OF_THE_TREE).with("tree", value.trim_end()),
            "example" => match examples::address_of(value, unstarted) {
                Some(game) if game.is_of_a_game() => return Ok((game, Vec::new())),
                tree => tree.unwrap_or(self.address.clone()),
            },
            "random" if matches!(lesson.request.source, Source::Seeded(_)) => {
                unstarted.with("seed", lesson.trace.conventions.seed.wrapping_add(1))
            }
            "random" => unstarted.without(&OF_THE_TREE).with("branching", 3).with("depth", 2),
            "branching" | "depth" | "seed" => unstarted.with(name, value.trim()),
            "practise" => {
                return Ok((Address { tab: "practice".into(), ..self.search() }, Vec::new()));
            }
            _ => return Ok((self.with_the_same_tree(name, value)?, Vec::new())),
        };
        searched::fitted(with_another_tree, &OF_THE_VIEW)
    }

    fn with_the_same_tree(&self, name: &str, value: &str) -> Result<Address, InputError> {
        let address = self.address.clone();
        let movement = match name {
            "first" => Action::JumpToStart,
            "last" => Action::JumpToEnd,
            "back" => Action::Move(0, -1),
            "forward" => Action::Move(0, 1),
            "cut" => Action::Lesson(Teach::NextCut),
            "node" | "overlay" => return Ok(address.with(name, value)),
            "range" => return Ok(self.with_search_changed(address.with("unknown", value))),
            _ => return Ok(self.with_search_changed(controls::set(address, name, value))),
        };
        let mut moved = Lesson::new(self.lesson.request.clone(), self.lesson.trace.clone());
        moved.cursor = self.lesson.cursor;
        moved.act(movement)?;
        Ok(address.with("step", moved.cursor + 1))
    }

    /// Step numbers mean nothing in another search. A finished one stays finished.
    fn with_search_changed(&self, address: Address) -> Address {
        address.with("step", if self.is_finished() { "end" } else { "" })
    }

    pub(super) fn figure_file(&self) -> String {
        let mut bytes = Vec::new();
        svg::Writer.write(&mut bytes, &self.lesson.scene()).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
