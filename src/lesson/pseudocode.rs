//! The algorithm as a textbook would print it under these conventions, and each step's line in it.

use super::{Action, Trace};
use crate::tree::Kind;

/// What a line of the pseudocode does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Job {
    Enter,
    Leaf,
    Update,
    Cut,
    /// A chance node's second test, against beta.
    CutHigh,
    Narrow,
    Return,
    /// No step stops here.
    Other,
}

struct Function {
    /// The kind of node that it searches, if it is for one kind only.
    kind: Option<Kind>,
    lines: Vec<(Job, String)>,
}

/// The functions of the algorithm, each as its lines.
pub(crate) struct Pseudocode(Vec<Function>);

impl Pseudocode {
    /// The lines in the longest function that there can be.
    pub(crate) const MOST_LINES: usize = 8;

    pub(crate) fn functions(&self) -> Vec<Vec<&str>> {
        self.0
            .iter()
            .map(|function| function.lines.iter().map(|(_, text)| text.as_str()).collect())
            .collect()
    }

    /// The function that a step is in, and its line there.
    pub(crate) fn place(&self, trace: &Trace, index: usize) -> (usize, usize) {
        let step = &trace.steps[index];
        let kind = trace.kinds[step.node];
        let job = match step.action {
            Action::Enter => Job::Enter,
            Action::Leaf => Job::Leaf,
            Action::Update { improves: true, .. }
                if kind != Kind::Chance
                    && trace.conventions.moves_bound_first
                    && trace.conventions.prunes() =>
            {
                Job::Narrow
            }
            Action::Update { narrows: false, .. } => Job::Update,
            Action::Update { narrows: true, .. } => Job::Narrow,
            Action::Cut { .. } if kind == Kind::Chance && !trace.falls_short(index) => Job::CutHigh,
            Action::Cut { .. } => Job::Cut,
            Action::Return => Job::Return,
        };
        let mut functions = self.0.iter().enumerate();
        let found = functions.find_map(|(place, function)| {
            let line = function.lines.iter().position(|(own, _)| *own == job)?;
            function.kind.is_none_or(|own| own == kind).then_some((place, line))
        });
        found.unwrap_or_default()
    }
}

impl Trace {
    pub(crate) fn pseudocode(&self) -> Pseudocode {
        if self.conventions.negamax {
            return Pseudocode(vec![Function { kind: None, ..self.player_function(Kind::Max) }]);
        }
        if self.alternates {
            return Pseudocode(
                [Kind::Max, Kind::Min].map(|kind| self.player_function(kind)).into(),
            );
        }
        let is_used = |kind: &Kind| {
            self.tree
                .nodes
                .iter()
                .zip(&self.kinds)
                .any(|(node, own)| node.leaf.is_none() && own == kind)
        };
        let kinds: Vec<Kind> =
            [Kind::Max, Kind::Min, Kind::Chance].into_iter().filter(is_used).collect();
        let functions = kinds.iter().map(|&kind| match kind {
            Kind::Max | Kind::Min => self.player_function(kind),
            Kind::Chance => self.chance_function(),
        });
        Pseudocode([self.dispatcher(&kinds)].into_iter().chain(functions).collect())
    }

    /// The arguments after the node, which minimax does not have.
    fn window_arguments(&self, window: &str) -> String {
        if self.conventions.prunes() { format!(", {window}") } else { String::new() }
    }

    fn leaf_line(&self, value: &str) -> String {
        let stop =
            if self.conventions.deepening { "at a leaf or the horizon" } else { "node is a leaf" };
        format!("  if {stop}: return {value}")
    }

    fn result_line(&self) -> (Job, String) {
        let clamps = self.conventions.fail_hard && self.conventions.prunes();
        (
            Job::Return,
            format!("  return v{}", if clamps { " clamped to the given window" } else { "" }),
        )
    }

    /// Where a child can be of any kind, one function hands it to the right one.
    fn dispatcher(&self, kinds: &[Kind]) -> Function {
        let window = self.window_arguments("alpha, beta");
        let mut lines = vec![
            (Job::Other, format!("value(node{window}):")),
            (Job::Leaf, self.leaf_line("its value")),
        ];
        for name in kinds.iter().map(|kind| kind.name()) {
            let function = name.to_lowercase();
            lines.push((Job::Other, format!("  if {name}: return {function}_value(node{window})")));
        }
        Function { kind: None, lines }
    }

    fn player_function(&self, kind: Kind) -> Function {
        let rules = &self.conventions;
        let equal = if rules.cut_ties { "=" } else { "" };
        let (pick, other, start, own_limit, cut, shallow) = match kind == Kind::Max {
            true => ("max", "min", "-inf", "alpha", format!(">{equal} beta"), "alpha, inf"),
            false => ("min", "max", "inf", "beta", format!("<{equal} alpha"), "-inf, beta"),
        };
        let (name, callee, leaf, deep, shallow) = if rules.negamax {
            (
                "negamax".into(),
                "-negamax".into(),
                "its value for the mover",
                "-beta, -alpha",
                "-inf, -alpha",
            )
        } else {
            let callee = if self.alternates { format!("{other}_value") } else { "value".into() };
            (format!("{pick}_value"), callee, "its value", "alpha, beta", shallow)
        };
        let passed = self.window_arguments(if rules.deep_cutoffs { deep } else { shallow });
        let mut lines =
            vec![(Job::Enter, format!("{name}(node{}):", self.window_arguments("alpha, beta")))];
        if self.alternates {
            lines.push((Job::Leaf, self.leaf_line(leaf)));
        }
        lines.push((Job::Other, format!("  v = {start}")));
        let first = if rules.deepening { ", the hash move first" } else { "" };
        lines.push((Job::Other, format!("  for each child{first}:")));
        let (call, test) = (format!("{callee}(child{passed})"), format!("    if v {cut}: break"));
        let narrowing = format!("{own_limit} = {pick}({own_limit}, v)");
        if rules.prunes() && rules.moves_bound_first {
            let beats = if kind == Kind::Max { ">" } else { "<" };
            lines.push((Job::Update, format!("    v2 = {call}")));
            lines.push((Job::Narrow, format!("    if v2 {beats} v: v = v2; {narrowing}")));
            lines.push((Job::Cut, test));
        } else {
            lines.push((Job::Update, format!("    v = {pick}(v, {call})")));
            if rules.prunes() {
                lines.extend([(Job::Cut, test), (Job::Narrow, format!("    {narrowing}"))]);
            }
        }
        lines.push(self.result_line());
        Function { kind: Some(kind), lines }
    }

    fn chance_function(&self) -> Function {
        let rules = &self.conventions;
        let mut lines = vec![
            (Job::Enter, format!("chance_value(node{}):", self.window_arguments("alpha, beta"))),
            (Job::Other, "  v = 0".into()),
        ];
        if let Some(range) = rules.leaf_range.as_ref().filter(|_| rules.prunes()) {
            let equal = if rules.cut_ties { "=" } else { "" };
            let [lowest, highest] =
                [&range.low, &range.high].map(|end| format!("v + rest * {}", end.text));
            lines.extend([
                (Job::Other, "  for each child (chance p; later ones, rest):".into()),
                (Job::Other, "    a, b = child values that would cut below".into()),
                (Job::Update, "    v = v + p * value(child, a, b)".into()),
                (Job::Cut, format!("    if {highest} <{equal} alpha: return that")),
                (Job::CutHigh, format!("    if {lowest} >{equal} beta: return that")),
            ]);
        } else {
            let window = self.window_arguments("-inf, inf");
            lines.push((Job::Other, "  for each child, with probability p:".into()));
            lines.push((Job::Update, format!("    v = v + p * value(child{window})")));
        }
        lines.push(self.result_line());
        Function { kind: Some(Kind::Chance), lines }
    }
}
