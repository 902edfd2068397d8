//! What a drawing shows of a search, in words that hold for every format.

use crate::input;
use crate::lesson::{Notation, Status, Trace};
use crate::tree::Kind;

/// A recorded search at one step.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub trace: &'a Trace,
    /// The last step that has happened, or `None` for a blank exercise.
    pub cursor: Option<usize>,
    pub true_values: bool,
    pub node_types: bool,
    pub notation: Notation,
    /// Draw the children as they were typed, as an exercise must, and not in the order searched.
    pub as_typed: bool,
    /// Whether the words around the drawing are wanted.
    pub has_caption: bool,
    /// A bare tree is the answer's figure only if there is an open unknown. Else it is a question.
    pub tells_result: bool,
    /// In a build, the lines that every frame keeps for its outcome, so that all have one size.
    pub outcome_lines: usize,
    /// On a worksheet, the height that the tree is to fill, as a share of its width.
    pub page_shape: Option<f64>,
    /// Under each inner node are two empty boxes, for alpha and beta.
    pub has_boxes: bool,
    /// It is for an audience: it fills a slide, and does not say how the tree's text was read.
    pub is_slide: bool,
    pub has_pseudocode: bool,
}

/// The words at one node of a drawing.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Labels {
    pub status: Status,
    /// A leaf's name, or else its number.
    pub name: String,
    pub value: String,
    /// Under an inner node: its window, or what was asked for instead.
    pub note: String,
    /// The probability on the edge above it, if there is one.
    pub edge: String,
}

impl<'a> Scene<'a> {
    /// The search at its end. With an open unknown there is no one search, so the tree is bare.
    pub(crate) fn finished(trace: &'a Trace) -> Self {
        Self {
            trace,
            cursor: (!trace.is_open()).then_some(trace.steps.len() - 1),
            true_values: false,
            node_types: false,
            notation: Notation::Symbols,
            as_typed: trace.is_open(),
            has_caption: true,
            tells_result: true,
            outcome_lines: 0,
            page_shape: None,
            has_boxes: false,
            is_slide: false,
            has_pseudocode: false,
        }
    }

    /// The same search after so many `steps`. After none it is unsolved.
    pub(crate) fn after(self, steps: usize) -> Self {
        Self { cursor: steps.checked_sub(1), tells_result: steps > 0, ..self }
    }

    /// The node of the step, unless the search has not begun or is over.
    pub(super) fn current_node(&self) -> Option<usize> {
        let cursor = self.cursor.filter(|cursor| cursor + 1 < self.trace.steps.len())?;
        Some(self.trace.steps[cursor].node)
    }

    /// A node's children from left to right.
    pub(super) fn children(&self, node: usize) -> &'a [usize] {
        if self.as_typed {
            &self.trace.tree.nodes[node].children
        } else {
            self.trace.drawn_children(node)
        }
    }

    pub(crate) fn labels(&self, node: usize) -> Labels {
        let (trace, vertex) = (self.trace, &self.trace.tree.nodes[node]);
        let view = trace.view(node, self.cursor.unwrap_or(0), self.notation);
        let name = match (&trace.names[node], &vertex.static_value) {
            (name, _) if name.is_empty() => trace.leaf_label(vertex.leaves.start),
            (name, Some(value)) if trace.conventions.deepening => format!("{name}@{}", value.text),
            (name, _) => name.clone(),
        };
        let note = match () {
            () if vertex.leaf.is_some() || self.cursor.is_none() => String::new(),
            () if self.true_values && trace.tree.has_horizon => {
                format!("exact {}", trace.true_value(node, self.notation))
            }
            () if self.true_values => format!("true {}", trace.true_value(node, self.notation)),
            () if self.node_types && view.status == Status::Done => view.node_type.into(),
            () => view.window,
        };
        Labels {
            status: if self.cursor.is_some() { view.status } else { Status::Unseen },
            name,
            value: view.value,
            edge: trace.probability(node).map(|probability| probability.text).unwrap_or_default(),
            note,
        }
    }

    /// Whether the edge into `node` is where a cutoff fell.
    pub(crate) fn is_cut(&self, node: usize) -> bool {
        let pruned =
            |node: usize| self.cursor.is_some_and(|cursor| self.trace.is_pruned(node, cursor));
        pruned(node) && !self.trace.tree.nodes[node].parent.is_some_and(pruned)
    }

    /// How many steps have happened.
    pub(crate) fn steps_taken(&self) -> usize {
        self.cursor.map_or(0, |cursor| cursor + 1)
    }

    /// The result. Before the end it would give the answer away, so the step is told instead.
    pub(super) fn outcome(&self) -> String {
        let steps = self.trace.steps.len();
        match self.cursor {
            Some(cursor) if cursor + 1 < steps => {
                let pass = self
                    .trace
                    .conventions
                    .deepening
                    .then(|| format!(", in pass {}", self.trace.pass_of(cursor).number));
                format!(
                    "Step {} of {steps}{}. {}",
                    cursor + 1,
                    pass.unwrap_or_default(),
                    self.trace.sentence(cursor)
                )
            }
            None if self.tells_result => self.trace.findings().join("\n"),
            _ if self.tells_result => self.trace.result(),
            _ => String::new(),
        }
    }

    pub(crate) fn conventions(&self) -> String {
        self.trace.conventions.sentence()
    }

    /// The small print under a drawing with lines.
    pub(super) fn small_print(&self) -> Vec<String> {
        let reading = (!self.is_slide).then(|| self.trace.tree.reading());
        reading.into_iter().chain([self.conventions(), self.legend_with_dashes()]).collect()
    }

    /// Whether nothing of the search is shown, here or in a later frame.
    fn is_unsolved(&self) -> bool {
        self.cursor.is_none() && self.outcome_lines == 0
    }

    /// How to read the drawing, in words that hold for every format.
    pub(super) fn legend(&self) -> String {
        if self.is_unsolved() {
            return self.shapes();
        }
        let under = match (self.true_values, self.node_types) {
            (true, _) if self.trace.tree.has_horizon => "its exact value at this horizon",
            (true, _) if self.trace.has_chance => "its true value",
            (true, _) => "its true minimax value",
            (_, true) => "its type",
            _ if self.trace.conventions.prunes() => "its [alpha,beta]",
            _ => "its value so far",
        };
        let moved = match self.trace.is_reordered() && !self.as_typed {
            true if self.trace.conventions.deepening => {
                " Children stand in the order searched, except that a hash move goes first. Leaves keep their numbers."
            }
            true => {
                " Children stand in the order searched, and leaves keep the numbers that they were typed with."
            }
            false => "",
        };
        format!("{} Beside a node is what it returned; under it, {under}.{moved}", self.shapes())
    }

    /// The legend for a drawing with lines, where what is pruned is dashed.
    pub(crate) fn legend_with_dashes(&self) -> String {
        let dashes = if self.trace.conventions.prunes() && !self.is_unsolved() {
            " Dashed parts are pruned."
        } else {
            ""
        };
        self.legend() + dashes
    }

    /// The opening of a question. `work` says what the student is to write, if the sheet does not.
    pub(crate) fn task(&self, work: Option<&str>) -> String {
        format!(
            "Search this tree with {}. {}{} The leaves are numbered from #0.",
            self.trace.algorithm_name().to_lowercase(),
            work.map(|work| format!("{work} ")).unwrap_or_default(),
            self.shapes()
        )
    }

    pub(crate) fn shapes(&self) -> String {
        let statics = if self.trace.conventions.deepening {
            " After an @ is a node's static value."
        } else {
            ""
        };
        let trace = self.trace;
        let has =
            |kind: Kind| trace.inner_nodes().into_iter().any(|node| trace.kinds[node] == kind);
        let shapes = [
            (Kind::Max, "MAX points up"),
            (Kind::Min, if has(Kind::Max) { "MIN down" } else { "MIN points down" }),
            (Kind::Chance, "a chance node is a circle with probabilities on its edges"),
        ];
        let drawn = shapes.into_iter().filter(|(kind, _)| has(*kind)).map(|(_, shape)| shape);
        match input::all_of(drawn).as_str() {
            "" => "The tree is one leaf.".into(),
            shapes => format!("{}.{statics}", input::capitalised(shapes)),
        }
    }
}
