//! The Lesson tab: one search, stepped through and edited.

use minijinja::context;

use super::address::Address;
use super::searched::{self, OF_THE_TREE};
use super::{controls, lesson_edits};
use crate::input::{self, InputError, refuse};
use crate::lesson::figure::{FigureWriter, svg};
use crate::lesson::trees::BUILT_IN;
use crate::output::template;
use crate::state::{Action, Lesson, Overlay, Teach};

/// The settings that change what is in view, and not the search.
const OF_THE_VIEW: [&str; 3] = ["step", "node", "overlay"];
/// The settings that describe one tree, and do not carry over to a built-in one.
const OF_ONE_TREE: [&str; 8] =
    ["step", "node", "root", "layers", "leaf-range", "unknown", "deepening", "negamax"];
const OVERLAYS: [(&str, Overlay); 3] = [
    ("windows", Overlay::Windows),
    ("node-types", Overlay::NodeTypes),
    ("true-values", Overlay::TrueValues),
];

pub(super) struct LessonTab {
    pub address: Address,
    lesson: Lesson,
    notes: Vec<String>,
}

impl LessonTab {
    /// `earlier` saves searching again when only the view has changed.
    pub(super) fn open(mut address: Address, earlier: Option<&Self>) -> Result<Self, InputError> {
        if OF_THE_TREE.iter().all(|name| address.get(name).is_none()) {
            address = address.with("tree", BUILT_IN[0].0);
        }
        let search = address.clone().without(&OF_THE_VIEW);
        let (trace, notes) = match earlier {
            Some(tab) if tab.address.clone().without(&OF_THE_VIEW) == search => {
                (tab.lesson.trace.clone(), tab.notes.clone())
            }
            _ => searched::trace(&search)?,
        };
        let mut lesson = Lesson::new(trace);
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
        Ok(Self { address, lesson, notes })
    }

    pub(super) fn is_finished(&self) -> bool {
        self.lesson.cursor + 1 == self.lesson.trace.steps.len()
    }

    /// The address that a control leads to.
    pub(super) fn act(&self, name: &str, value: &str) -> Result<Address, InputError> {
        let address = self.address.clone();
        let movement = match name {
            "first" | "last" => Action::Jump(name == "last"),
            "back" => Action::Move(0, -1),
            "forward" => Action::Move(0, 1),
            "cut" => Action::Lesson(Teach::NextCut),
            "node" | "overlay" => return Ok(address.with(name, value)),
            "built-in" => {
                let afresh = address.without(&OF_THE_TREE).without(&OF_ONE_TREE);
                let deepening = if value == "deepening" { "on" } else { "" };
                return Ok(afresh.with("tree", value).with("deepening", deepening));
            }
            "tree" if value.trim().is_empty() => {
                refuse!("the tree is empty; write one such as [[3,5],[2,9]]")
            }
            "tree" => {
                return Ok(address
                    .without(&OF_THE_TREE)
                    .without(&["step", "node", "unknown"])
                    .with("tree", value.trim_end()));
            }
            "branching" => return Ok(address.without(&["step", "node"]).with(name, value.trim())),
            "range" => return Ok(self.with_search_changed(address.with("unknown", value))),
            _ if lesson_edits::NAMES.contains(&name) => {
                return lesson_edits::apply(&self.lesson, address, name, value);
            }
            _ => return Ok(self.with_search_changed(controls::set(address, name, value))),
        };
        let mut moved = Lesson::new(self.lesson.trace.clone());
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
                    text => if built_in.is_some() || typed.is_empty() { trace.tree.to_string() } else { typed.into() },
                    reading => trace.tree.reading(),
        is_flat => built_in.is_none() && trace.tree.read_as.contains("flat list"),
        branching => self.address.get("branching").unwrap_or_default(),
                    notes => self.notes.clone(),
                    overlay => controls::menu("overlay", "Under each node", overlays.map(|(name, _)| (*name, name.replace('-', " "))), self.address.get("overlay").unwrap_or("windows")),
                    ranges => ranges.into_iter().collect::<Vec<_>>(),
                    conventions => controls::conventions(&self.address, &trace.conventions),
                    in_force => scene.conventions(),
                    legend => scene.legend_with_dashes(),
                };
        template::html(include_str!("html/lesson.html"), values)
    }
}
