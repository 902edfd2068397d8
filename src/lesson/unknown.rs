//! One unknown leaf. A search can change course only where the unknown, or an average that holds
//! it, equals some other node's value. So one search at each such point, and one in each gap
//! between them, covers every number.

use num_traits::Zero;

use super::cases::{Case, Unknown};
use super::interval::{Condition, Interval};
use super::values::chance_of;
use super::{Conventions, Trace};
use crate::input::{InputError, refuse};
use crate::tree::{Exact, Fraction, Kind, Number, TypedTree, UNKNOWN, whole};

/// The work grows as the nodes times the points, so both have a limit.
const MOST_NODES: usize = 500;
const MOST_POINTS: usize = 500;

/// `slope * ? + offset`: what an ancestor is worth when its value comes from the unknown.
#[derive(Clone)]
struct Line {
    slope: Fraction,
    offset: Fraction,
}

impl Line {
    fn at(&self, unknown: &Number) -> Option<Exact> {
        Some(Exact::Finite(&self.slope * unknown.value.finite()? + &self.offset))
    }

    fn formula(&self, in_decimals: bool) -> String {
        let text =
            |part: &Fraction| Number::computed(Exact::Finite(part.clone()), in_decimals).text;
        let scaled = if self.slope == whole(1) {
            UNKNOWN.into()
        } else {
            format!("{} * ?", text(&self.slope))
        };
        match text(&self.offset).as_str() {
            "0" => scaled,
            offset => format!("{scaled} + {offset}").replace("+ -", "- "),
        }
    }
}

/// The unknown's own line, and then that of each chance node above it.
fn lines(trace: &Trace, leaf: usize) -> Vec<Line> {
    let mut line = Line { slope: whole(1), offset: whole(0) };
    let mut lines = vec![line.clone()];
    let mut below = leaf;
    for above in trace.tree.ancestors(leaf) {
        if trace.kinds[above] == Kind::Chance {
            let chance = chance_of(&trace.tree, below);
            line = Line { slope: line.slope * &chance, offset: line.offset * &chance };
            for &other in trace.tree.nodes[above].children.iter().filter(|&&other| other != below) {
                let value = trace.exact(trace.truth[other]).value;
                line.offset += chance_of(&trace.tree, other)
                    * value.finite().expect("it is under a chance node");
            }
            lines.push(line.clone());
        }
        below = above;
    }
    lines
}

/// The values of the unknown at which one of its `lines` meets a value that does not depend on it.
fn points(trace: &Trace, leaf: usize, lines: &[Line]) -> Vec<Number> {
    let tree = &trace.tree;
    let path: Vec<usize> = tree.ancestors(leaf).chain([leaf]).collect();
    let elsewhere = (0..tree.nodes.len()).filter(|node| !path.contains(node));
    let statics = tree.nodes.iter().filter_map(|node| node.static_value.clone());
    let fixed = elsewhere.map(|node| trace.exact(trace.truth[node])).chain(statics);
    let (mut points, in_decimals) = (Vec::new(), tree.has_decimals());
    for value in fixed.filter_map(|number| number.value.finite().cloned()) {
        for line in lines.iter().filter(|line| !line.slope.is_zero()) {
            let point = (&value - &line.offset) / &line.slope;
            points.push(Number::computed(Exact::Finite(point), in_decimals));
        }
    }
    points
}

fn check(tree: &TypedTree, conventions: &Conventions, leaf: usize) -> Result<(), InputError> {
    let place = tree.place(leaf);
    let has_chance = tree.kinds(conventions.root, &conventions.layers.0).contains(&Kind::Chance);
    if let Some(second) = tree.unknowns().nth(1) {
        refuse!(
            "{}: this is a second unknown, after the one at {place}; only one leaf may be `?`",
            tree.place(second)
        );
    } else if tree.nodes.len() > MOST_NODES {
        refuse!(
            "{place}: a tree with an unknown has a limit of {MOST_NODES} nodes, and this one has {}; use a smaller tree",
            tree.nodes.len()
        );
    } else if conventions.leaf_range.is_some() {
        refuse!("{place}: an unknown stands for every number, so it cannot go with `--leaf-range`");
    } else if conventions.deepening && has_chance {
        refuse!("{place}: an unknown cannot go with `--deepening` on a tree with chance nodes");
    }
    Ok(())
}

/// Runs `search` with numbers in place of the unknown. The steps suppose the value that the conventions give, or
/// else one from the first case.
pub(super) fn solve(
    tree: TypedTree,
    conventions: &Conventions,
    search: impl Fn(TypedTree) -> Result<Trace, InputError>,
) -> Result<Trace, InputError> {
    let leaf = tree.unknowns().next().expect("the caller has seen it");
    check(&tree, conventions, leaf)?;
    let search_with = |value: &Number| {
        let mut tree = tree.clone();
        tree.nodes[leaf].leaf = Some(value.clone());
        search(tree)
    };
    let first = search_with(&0.into())?;
    let lines = lines(&first, leaf);
    let pieces = Interval::pieces(points(&first, leaf, &lines));
    if pieces.len() / 2 > MOST_POINTS {
        refuse!(
            "{}: the unknown must be compared with {} values, and the limit is {MOST_POINTS}",
            tree.place(leaf),
            pieces.len() / 2
        );
    }

    let of_root = &lines[lines.len() - 1];
    let mut unknown = Unknown {
        supposed: 0.into(),
        formula: of_root.formula(tree.has_decimals()),
        cases: Vec::new(),
        optimal: vec![Condition::default(); tree.nodes[0].children.len()],
    };
    for interval in pieces {
        let sample = interval.sample();
        let trace = search_with(&sample)?;
        let value = trace.exact(trace.last().value);
        let follows = !interval.is_point()
            && !of_root.slope.is_zero()
            && of_root.at(&sample).as_ref() == Some(&value.value);
        trace.best_moves().into_iter().for_each(|place| unknown.optimal[place].add(&interval));
        unknown.add(Case {
            interval,
            value: (!follows).then_some(value),
            best_move: trace.best_move(),
            pruned_leaves: trace.pruned_leaves(),
        });
    }
    unknown.supposed =
        conventions.supposed.clone().unwrap_or_else(|| unknown.cases[0].interval.sample());
    let trace = search_with(&unknown.supposed)?;
    Ok(Trace { tree, unknown: Some(unknown), ..trace })
}

impl Trace {
    /// Whether there is an unknown for which nobody has chosen a value, so no steps may be shown.
    pub(crate) fn is_open(&self) -> bool {
        self.unknown.is_some() && self.conventions.supposed.is_none()
    }

    /// Declares the value that the steps suppose, so that they can be shown.
    #[cfg(feature = "front")]
    pub(crate) fn supposing(mut self) -> Self {
        self.conventions.supposed = self.unknown.as_ref().map(|unknown| unknown.supposed.clone());
        self
    }
}
