//! The lesson's state: a recorded search, a cursor into it, and the edits that record it anew.

use std::collections::BTreeSet;

use super::action::{Action, Keystroke, Teach};
use super::editor::Editor;
use super::history::{History, MOST_CHANGES};
use crate::input::{self, InputError, refuse};
use crate::lesson::figure::Scene;
use crate::lesson::quiz::Quiz;
use crate::lesson::trees::BUILT_IN;
use crate::lesson::{self, Chosen, Edit, Request, Shape, Trace};
use crate::tree::{Kind, Number};

const TICKS_PER_STEP: u32 = 15;
const PAGE: isize = 10;
/// Very large trees get a shorter history, so that memory stays bounded.
const NODES_IN_HISTORY: usize = 2_000_000;

/// What is written under each inner node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Overlay {
    Windows,
    NodeTypes,
    TrueValues,
}

pub(crate) struct Lesson {
    pub request: Request,
    /// The search of that request.
    pub trace: Trace,
    pub cursor: usize,
    /// The node that edits apply to. Without one, it is the node of the current step.
    pub picked: Option<usize>,
    pub folded: BTreeSet<usize>,
    pub overlay: Overlay,
    pub playing: bool,
    ticks: u32,
    pub quiz: Option<Quiz>,
    pub answer: Editor,
    history: History<Moment>,
}

/// All that undo puts back.
struct Moment {
    request: Request,
    cursor: usize,
    picked: Option<usize>,
    folded: BTreeSet<usize>,
}

impl Lesson {
    pub(crate) fn new(request: Request, trace: Trace) -> Self {
        Self {
            request,
            trace: trace.supposing(),
            cursor: 0,
            picked: None,
            folded: BTreeSet::new(),
            overlay: Overlay::Windows,
            playing: false,
            ticks: 0,
            quiz: None,
            answer: Editor::default(),
            history: History::default(),
        }
    }

    /// The lesson that the UI holds until another is asked for.
    pub(crate) fn first() -> Result<Self, InputError> {
        let request = Request::new(Some(BUILT_IN[0].0), Shape::default(), Chosen::default())?;
        let trace = request.trace()?;
        Ok(Self::new(request, trace))
    }

    fn end(&self) -> usize {
        self.trace.steps.len() - 1
    }

    /// The search at this step, as it is drawn.
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene {
            cursor: Some(self.cursor),
            true_values: self.overlay == Overlay::TrueValues,
            node_types: self.overlay == Overlay::NodeTypes && self.trace.has_node_types(),
            ..Scene::finished(&self.trace)
        }
    }

    /// The node in view: the picked one, or that of the step, or the fold that hides either.
    pub(crate) fn focus(&self) -> usize {
        let node = self.picked.unwrap_or(self.trace.steps[self.cursor].node);
        self.trace
            .tree
            .ancestors(node)
            .filter(|above| self.folded.contains(above))
            .last()
            .unwrap_or(node)
    }

    fn go(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.end());
        self.picked = None;
        self.playing &= self.cursor < self.end();
    }

    pub(super) fn tick(&mut self) {
        self.ticks = (self.ticks + 1) % TICKS_PER_STEP;
        if self.playing && self.ticks == 0 {
            self.go(self.cursor + 1);
        }
    }

    /// Takes a new search, so that no mark can be left from before. A finished search stays finished.
    fn record(&mut self, request: Request, trace: Trace) {
        self.remember();
        let finished = self.cursor == self.end();
        (self.request, self.trace) = (request, trace.supposing());
        self.cursor = if finished { self.end() } else { 0 };
        self.playing = false;
        self.quiz = None;
    }

    fn moment(&self) -> Moment {
        Moment {
            request: self.request.clone(),
            cursor: self.cursor,
            picked: self.picked,
            folded: self.folded.clone(),
        }
    }

    fn remember(&mut self) {
        let most = (NODES_IN_HISTORY / self.trace.tree.nodes.len()).clamp(2, MOST_CHANGES);
        self.history.note(self.moment(), most);
    }

    pub(super) fn undo(&mut self, redo: bool) -> Result<(), InputError> {
        let now = self.moment();
        let moment = if redo { self.history.redo(now) } else { self.history.undo(now) }?;
        let overlay = self.overlay;
        let trace = moment.request.trace()?;
        self.start_again(moment.request, trace);
        (self.cursor, self.picked, self.overlay) = (moment.cursor, moment.picked, overlay);
        self.folded = moment.folded;
        Ok(())
    }

    fn start_again(&mut self, request: Request, trace: Trace) {
        *self = Self { history: std::mem::take(&mut self.history), ..Self::new(request, trace) };
    }

    /// Chooses a convention. Going back to what would hold anyway takes the choice back.
    pub(crate) fn choose(&mut self, name: &str, value: &str) -> Result<(), InputError> {
        let unchosen = self.request.chosen.without(&[name]);
        let mut chosen = unchosen.clone();
        chosen.set(name, Some(value))?;
        let tree = Some(&self.trace.tree);
        if chosen.conventions(tree) == unchosen.conventions(tree) {
            chosen = unchosen;
        }
        let request = Request { chosen, ..self.request.clone() };
        let trace = request.trace()?;
        self.record(request, trace);
        Ok(())
    }

    /// Chooses the one of these `values` that follows the one in force.
    fn choose_next(&mut self, name: &str, values: &[&str]) -> Result<(), InputError> {
        let in_force = self.trace.conventions.value_of(name);
        let place = values.iter().position(|value| Some(*value) == in_force.as_deref());
        self.choose(name, values[place.map_or(0, |place| (place + 1) % values.len())])
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), InputError> {
        match action {
            Action::Move(0, steps) => self.go(self.cursor.saturating_add_signed(steps)),
            Action::Move(nodes, _) => self.pick(nodes > 0),
            Action::Page(pages) => self.go(self.cursor.saturating_add_signed(pages * PAGE)),
            Action::JumpToStart => self.go(0),
            Action::JumpToEnd => self.go(self.end()),
            Action::Select(node) => {
                self.picked = Some(node).filter(|&node| node < self.trace.tree.nodes.len())
            }
            Action::Play => {
                self.go(if self.cursor == self.end() { 0 } else { self.cursor });
                self.playing = !self.playing;
                self.ticks = 0;
            }
            Action::Back => {
                self.playing = false;
                self.quiz = None;
                self.picked = None;
            }
            Action::Lesson(teach) => return self.teach(teach),
            _ => {}
        }
        Ok(())
    }

    fn pick(&mut self, forwards: bool) {
        let (tree, from) = (&self.trace.tree, self.focus());
        let shown = |&node: &usize| !tree.ancestors(node).any(|above| self.folded.contains(&above));
        let mut nodes = self.trace.drawn_nodes();
        if !forwards {
            nodes.reverse();
        }
        let next = nodes.into_iter().skip_while(|&node| node != from).skip(1).find(shown);
        self.picked = next.or(Some(from));
    }

    /// Edits the node in view. Returns a note for each choice that has lapsed.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<Vec<String>, InputError> {
        let keeps_the_numbers = !matches!(edit, Edit::AddChild | Edit::Remove | Edit::Move(_));
        let (changed, picked) = self.request.edited(&self.trace, self.focus(), edit)?;
        let notes = changed.notes();
        self.record(changed.request, changed.trace);
        self.picked = Some(picked);
        if !keeps_the_numbers {
            self.folded.clear();
        }
        Ok(notes)
    }

    fn teach(&mut self, teach: Teach) -> Result<(), InputError> {
        match teach {
            Teach::NextCut => {
                let is_cut = |&index: &usize| {
                    matches!(self.trace.steps[index].action, lesson::Action::Cut { .. })
                };
                self.go((self.cursor + 1..self.end()).find(is_cut).unwrap_or(self.end()));
            }
            Teach::Swap(rightwards) => {
                self.edit(Edit::Move(self.trace.neighbour(self.focus(), rightwards)?))?;
            }
            Teach::Order => {
                self.choose_next("order", &["natural", "worst", "random", "perfect"])?
            }
            Teach::Overlay => {
                self.overlay = match self.overlay {
                    Overlay::Windows if self.trace.has_node_types() => Overlay::NodeTypes,
                    Overlay::Windows => Overlay::TrueValues,
                    Overlay::NodeTypes => Overlay::TrueValues,
                    Overlay::TrueValues => Overlay::Windows,
                };
            }
            Teach::Fold => {
                let (node, vertex) = (self.focus(), &self.trace.tree.nodes[self.focus()]);
                let inner = if vertex.leaf.is_some() { vertex.parent } else { Some(node) };
                if !self.folded.remove(&node) {
                    self.folded.extend(inner);
                }
            }
            Teach::Quiz => self.start_quiz(),
            Teach::Algorithm => self.choose_next("algorithm", &["minimax", "alpha-beta"])?,
            Teach::Ties | Teach::Fail | Teach::DeepCutoffs | Teach::BoundUpdate
                if !self.trace.conventions.prunes() =>
            {
                refuse!("minimax prunes nothing, so it has no such rule; press a for alpha-beta")
            }
            Teach::Root => self.choose_next("root", &["max", "min"])?,
            Teach::Ties => self.choose_next("ties", &["cut", "search"])?,
            Teach::Fail => self.choose_next("fail", &["soft", "hard"])?,
            Teach::BoundUpdate => self.choose_next("bound-update", &["before-cut", "after-cut"])?,
            Teach::Direction => {
                self.choose_next("direction", &["left-to-right", "right-to-left"])?
            }
            Teach::DeepCutoffs => self.choose_next("deep-cutoffs", &["on", "off"])?,
            Teach::Deepening => self.choose_next("deepening", &["on", "off"])?,
            Teach::NextRange => {
                let Some(unknown) = &self.trace.unknown else {
                    refuse!("no leaf is unknown; pick one, press e and type ?")
                };
                self.choose("unknown", &unknown.next_sample().text)?;
            }
            Teach::Negamax => {
                // The steps are the same, so the lesson stays where it is.
                let (cursor, quiz) = (self.cursor, self.quiz.clone());
                self.choose_next("negamax", &["on", "off"])?;
                (self.cursor, self.quiz) = (cursor, quiz);
            }
            Teach::EditNode | Teach::NewTree | Teach::Export => {}
            // Only a lesson on a game has keys for these.
            Teach::StepOver
            | Teach::Playouts(_)
            | Teach::MonteCarlo
            | Teach::PlayMoves
            | Teach::TakeBack
            | Teach::Table
            | Teach::Setting => {}
        }
        Ok(())
    }

    /// What a person is offered to type over: the value of the node in view, if it has one.
    pub(crate) fn value_in_view(&self) -> String {
        let node = &self.trace.tree.nodes[self.focus()];
        let value = node.leaf.as_ref().or(node.static_value.as_ref());
        value.map(|value| value.text.clone()).unwrap_or_default()
    }

    /// The edit that `typed` asks for at the node in view.
    pub(super) fn edit_meant_by(&self, typed: &str) -> Result<Edit, InputError> {
        let is_leaf = self.trace.tree.nodes[self.focus()].leaf.is_some();
        Ok(match (input::keyword(typed).as_str(), typed.strip_prefix("p=")) {
            ("add", _) => Edit::AddChild,
            ("remove", _) => Edit::Remove,
            ("max", _) => Edit::Kind(Kind::Max),
            ("min", _) => Edit::Kind(Kind::Min),
            ("chance", _) => Edit::Kind(Kind::Chance),
            (_, Some(chance)) => Edit::Probability(Number::parse(chance)?),
            _ if is_leaf => Edit::Leaf(Number::parse_leaf(typed)?),
            ("", _) => Edit::StaticValue(None),
            _ => Edit::StaticValue(Some(Number::parse(typed)?)),
        })
    }

    /// The tree's text, if it is short enough to edit on one line.
    pub(super) fn short_text(&self) -> String {
        let tree = &self.trace.tree;
        if tree.nodes.len() <= 200 { format!("{tree:#}") } else { String::new() }
    }

    /// Returns a note for each choice that has lapsed.
    pub(crate) fn replace_tree(&mut self, typed: &str) -> Result<Vec<String>, InputError> {
        let chosen = self.request.chosen.clone();
        let changed = Request::new(Some(typed), Shape::default(), chosen)?.fitted()?;
        let notes = changed.notes();
        self.remember();
        self.start_again(changed.request, changed.trace);
        Ok(notes)
    }

    pub(super) fn start_quiz(&mut self) {
        let quiz = Quiz::new(&self.trace);
        self.go(quiz.cursor().unwrap_or(usize::MAX));
        self.quiz = Some(quiz);
        self.playing = false;
        self.overlay = Overlay::Windows;
        self.answer = Editor::default();
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.cursor().is_some())
    }

    pub(super) fn answer_with(&mut self, key: Keystroke) -> Result<(), InputError> {
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        match key {
            Keystroke::Esc => self.quiz = None,
            // A habitual Enter after y or n is no answer to the next question.
            Keystroke::Enter if self.answer.text().is_empty() => {}
            Keystroke::Enter => {
                quiz.answer(&self.trace, std::mem::take(&mut self.answer).text())?
            }
            Keystroke::Char(typed) if quiz.wants_yes_or_no() => {
                quiz.answer(&self.trace, &typed.to_string())?
            }
            _ => self.answer.press(key),
        }
        let cursor =
            self.quiz.as_ref().map_or(self.cursor, |quiz| quiz.cursor().unwrap_or(usize::MAX));
        self.go(cursor);
        Ok(())
    }
}
