//! The lesson's state: a recorded search, a cursor into it, and the edits that record it anew.

use std::collections::BTreeSet;

use super::action::{Action, Keystroke, Teach};
use super::editor::Editor;
use super::history::{History, MOST_CHANGES};
use crate::input::{InputError, refuse};
use crate::lesson::figure::Scene;
use crate::lesson::quiz::Quiz;
use crate::lesson::trees::{self, BUILT_IN};
use crate::lesson::{self, Algorithm, Conventions, Layers, Trace};
use crate::order::{Ordering, Term};
use crate::tree::{self, Number, Reading, TypedTree};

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
    tree: TypedTree,
    conventions: Conventions,
    cursor: usize,
    picked: Option<usize>,
    folded: BTreeSet<usize>,
}

impl Lesson {
    pub(crate) fn new(trace: Trace) -> Self {
        Self {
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
    pub(super) fn first() -> Result<Self, InputError> {
        let (_, text, branching) = BUILT_IN[0];
        Ok(Self::new(Trace::new(tree::read(text, branching)?.tree, Conventions::default())?))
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

    /// Searches again, so that no mark can be left from before. A finished search stays finished.
    fn record(&mut self, tree: TypedTree, mut conventions: Conventions) -> Result<(), InputError> {
        conventions.check()?;
        conventions.supposed.take_if(|_| tree.unknowns().next().is_none());
        let trace = Trace::new(tree, conventions)?.supposing();
        self.remember();
        let finished = self.cursor == self.end();
        self.trace = trace;
        self.cursor = if finished { self.end() } else { 0 };
        self.playing = false;
        self.quiz = None;
        Ok(())
    }

    fn moment(&self) -> Moment {
        Moment {
            tree: self.trace.tree.clone(),
            conventions: self.trace.conventions.clone(),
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
        self.start_again(Trace::new(moment.tree, moment.conventions)?);
        (self.cursor, self.picked, self.overlay) = (moment.cursor, moment.picked, overlay);
        self.folded = moment.folded;
        Ok(())
    }

    fn start_again(&mut self, trace: Trace) {
        *self = Self { history: std::mem::take(&mut self.history), ..Self::new(trace) };
    }

    fn reconsider(&mut self, change: impl FnOnce(&mut Conventions)) -> Result<(), InputError> {
        let mut conventions = self.trace.conventions.clone();
        change(&mut conventions);
        self.record(self.trace.tree.clone(), conventions)
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), InputError> {
        match action {
            Action::Move(0, steps) => self.go(self.cursor.saturating_add_signed(steps)),
            Action::Move(nodes, _) => self.pick(nodes > 0),
            Action::Page(pages) => self.go(self.cursor.saturating_add_signed(pages * PAGE)),
            Action::Jump(end) => self.go(if end { self.end() } else { 0 }),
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

    /// Swaps siblings of the tree as it is drawn, which then becomes the tree as it was typed.
    fn swap(&mut self, rightwards: bool) -> Result<(), InputError> {
        let focus = self.focus();
        let as_drawn = self.trace.drawn_nodes().iter().position(|&node| node == focus);
        let drawn = self.trace.drawn_tree();
        let Some((tree, moved)) = as_drawn.and_then(|node| drawn.swapped(node, rightwards)) else {
            refuse!("there is no sibling on that side; pick a node with the up and down arrows")
        };
        let order = Ordering::single(Term::Natural);
        self.record(tree, Conventions { order, ..self.trace.conventions.clone() })?;
        self.picked = Some(moved);
        self.folded.clear();
        Ok(())
    }

    fn teach(&mut self, teach: Teach) -> Result<(), InputError> {
        match teach {
            Teach::NextCut => {
                let is_cut = |&index: &usize| {
                    matches!(self.trace.steps[index].action, lesson::Action::Cut { .. })
                };
                self.go((self.cursor + 1..self.end()).find(is_cut).unwrap_or(self.end()));
            }
            Teach::Swap(rightwards) => self.swap(rightwards)?,
            Teach::Order => self.reconsider(|rules| {
                let orders = [Term::Natural, Term::Worst, Term::Random, Term::Perfect];
                let next = orders
                    .iter()
                    .position(|term| rules.order.is(term))
                    .map_or(0, |place| (place + 1) % orders.len());
                rules.order = Ordering::single(orders[next].clone());
            })?,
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
            Teach::Algorithm => self.reconsider(|rules| {
                rules.algorithm =
                    if rules.prunes() { Algorithm::Minimax } else { Algorithm::AlphaBeta };
            })?,
            Teach::Root
                if !self.trace.conventions.layers.0.is_empty()
                    || !self.trace.tree.alternates() && self.trace.tree.root().is_some() =>
            {
                refuse!(
                    "this tree's labels or layers say who moves first; type another tree to change that"
                )
            }
            Teach::Ties | Teach::Fail | Teach::DeepCutoffs if !self.trace.conventions.prunes() => {
                refuse!("minimax prunes nothing, so it has no such rule; press a for alpha-beta")
            }
            Teach::Root => self.reconsider(|rules| rules.root = rules.root.after(1))?,
            Teach::Ties => self.reconsider(|rules| rules.cut_ties ^= true)?,
            Teach::Fail => self.reconsider(|rules| rules.fail_hard ^= true)?,
            Teach::Direction => self.reconsider(|rules| rules.right_to_left ^= true)?,
            Teach::DeepCutoffs => self.reconsider(|rules| rules.deep_cutoffs ^= true)?,
            Teach::Deepening => self.reconsider(|rules| rules.deepening ^= true)?,
            Teach::NextRange => {
                let Some(unknown) = &self.trace.unknown else {
                    refuse!("no leaf is unknown; pick one, press e and type ?")
                };
                let next = unknown.next_sample();
                self.reconsider(|rules| rules.supposed = Some(next))?;
            }
            Teach::Negamax if !self.trace.alternates => {
                refuse!("negamax needs two players who take turns")
            }
            Teach::Negamax => {
                self.remember();
                self.trace.conventions.negamax ^= true;
            }
            Teach::EditLeaf | Teach::NewTree | Teach::Export => {}
        }
        Ok(())
    }

    pub(super) fn picked_leaf(&self) -> Result<String, InputError> {
        match &self.trace.tree.nodes[self.focus()].leaf {
            Some(number) => Ok(number.text.clone()),
            None => refuse!("pick a leaf first, with the up and down arrows"),
        }
    }

    pub(super) fn edit_leaf(&mut self, typed: &str) -> Result<(), InputError> {
        let (mut tree, leaf) = (self.trace.tree.clone(), self.focus());
        tree.nodes[leaf].leaf = Some(Number::parse_leaf(typed)?);
        self.picked = Some(leaf);
        self.record(tree, self.trace.conventions.clone())
    }

    /// The tree's text, if it is short enough to edit on one line.
    pub(super) fn short_text(&self) -> String {
        if self.trace.tree.nodes.len() <= 200 { self.trace.tree.to_string() } else { String::new() }
    }

    /// Returns the notes on the tree's text.
    pub(super) fn replace_tree(&mut self, typed: &str) -> Result<Vec<String>, InputError> {
        let Reading { tree, notes } =
            trees::built_in(typed, None).unwrap_or_else(|| tree::read(typed, None))?;
        let own = &self.trace.conventions;
        // What described the old tree does not carry over to the new one.
        let conventions = Conventions {
            root: tree.root().unwrap_or(own.root),
            layers: Layers::default(),
            leaf_range: None,
            supposed: None,
            deepening: own.deepening && tree.first_static().is_some(),
            negamax: own.negamax && tree.alternates(),
            ..own.clone()
        };
        let trace = Trace::new(tree, conventions)?;
        let notes = [notes, trace.notes()].concat();
        self.remember();
        self.start_again(trace);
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
