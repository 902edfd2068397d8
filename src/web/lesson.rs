//! The Lesson tab: one search, stepped through and edited.

use minijinja::context;

use super::address::Address;
use super::searched::{self, OF_THE_TREE};
use super::wording::worded;
use super::{controls, lesson_edits};
use crate::input::{self, InputError, refuse};
use crate::lesson::figure::{FigureWriter, svg};
use crate::lesson::trees::BUILT_IN;
use crate::output::template;
use crate::state::{Action, Lesson, Overlay, Teach};

/// The settings that change what is in view, and not the search.
const OF_THE_VIEW: [&str; 3] = ["step", "node", "overlay"];
const OVERLAYS: [(&str, Overlay); 3] = [
    ("windows", Overlay::Windows),
    ("node-types", Overlay::NodeTypes),
    ("true-values", Overlay::TrueValues),
];

pub(super) struct LessonTab {
    pub address: Address,
    pub lesson: Lesson,
    /// On the choices that lapsed with the last change.
    pub notes: Vec<String>,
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
            Some(tab) if tab.address.clone().without(&OF_THE_VIEW) == search => {
                tab.lesson.trace.clone()
            }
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
        Ok(Self { address, lesson, notes: Vec::new() })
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
            let (changed, picked) = lesson.request.edited(&lesson.trace, node, edit)?;
            let address = searched::with_tree_of(&changed.trace, address);
            let address = searched::with_choices_of(&changed.request, address);
            // The edited search is shown at its end, so that the count can be seen to move.
            return Ok((address.with("node", picked).with("step", "end"), changed.notes()));
        }
        match name {
            "tree" | "built-in" if value.trim().is_empty() => {
                refuse!("the tree is empty; write one such as [[3,5],[2,9]]")
            }
            "tree" | "built-in" => {
                let address = address.without(&OF_THE_TREE).without(&["step", "node"]);
                let address = address.with("tree", value.trim_end());
                let changed =
                    searched::request(&address.clone().without(&OF_THE_VIEW))?.fitted()?;
                Ok((searched::with_choices_of(&changed.request, address), changed.notes()))
            }
            _ => Ok((self.with_the_same_tree(name, value)?, Vec::new())),
        }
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
            "branching" => return Ok(address.without(&["step", "node"]).with(name, value.trim())),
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

    pub(super) fn html(&self) -> String {
        let (lesson, trace, scene) = (&self.lesson, &self.lesson.trace, self.lesson.scene());
        let code = trace.pseudocode();
        let (function, line) = code.place(trace, lesson.cursor);
        let lines: Vec<String> =
            code.functions()[function].iter().map(|line| line.to_string()).collect();
        let typed = self.address.get("tree").unwrap_or_default();
        let built_in = BUILT_IN.iter().map(|(name, ..)| *name).find(|name| *name == typed);
        let trees = built_in
            .is_none()
            .then_some(("", "your own"))
            .into_iter()
            .chain(BUILT_IN.map(|(name, ..)| (name, name)));
        let overlays = OVERLAYS
            .iter()
            .filter(|(_, overlay)| *overlay != Overlay::NodeTypes || trace.has_node_types());
        let ranges = trace.unknown.as_ref().map(|unknown| {
            let choices: Vec<_> = unknown
                .cases
                .iter()
                .map(|case| (case.sample().text, case.interval.to_string()))
                .collect();
            let chosen = choices[unknown.current()].0.clone();
            controls::menu("range", "The unknown", choices, &chosen)
        });
        let values = context! {
                    figure => controls::figure(&scene, lesson.picked, Vec::new()),
                    step => lesson.cursor + 1,
                    steps => trace.steps.len(),
                    sentence => trace.sentence(lesson.cursor),
                    counts => trace.counts(lesson.cursor),
                    cost => trace.whole_cost(),
                    findings => if self.is_finished() { trace.cases() } else { Vec::new() },
                    lines,
                    line,
                    nodes => controls::node_menu(&scene, lesson.picked),
                    editor => lesson_edits::controls(lesson),
                    trees => controls::menu("built-in", "Tree", trees, built_in.unwrap_or_default()),
                    text => if built_in.is_some() || typed.is_empty() { format!("{:#}", trace.tree) } else { typed.into() },
                    reading => worded(&trace.tree.reading()),
        is_flat => built_in.is_none() && trace.tree.read_as.contains("flat list"),
        branching => self.address.get("branching").unwrap_or_default(),
                    notes => trace.notes().iter().chain(&self.notes).map(|note| worded(note)).collect::<Vec<_>>(),
                    overlay => controls::menu("overlay", "Under each node", overlays.map(|(name, _)| (*name, name.replace('-', " "))), self.address.get("overlay").unwrap_or("windows")),
                    ranges => ranges.into_iter().collect::<Vec<_>>(),
                    conventions => controls::conventions(&self.address, &trace.conventions),
                    in_force => scene.conventions(),
                    legend => scene.legend_with_dashes(),
                };
        template::html(include_str!("html/lesson.html"), values)
    }
}
