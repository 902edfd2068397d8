//! The recorded search against a textbook's, and the readers against any text at all.

mod deepening;
mod mixed;
mod unknown;

use proptest::prelude::*;

use super::quiz::Quiz;
use super::*;
use crate::testing::seeded;
use crate::tree::{self, Kind, Player, Reading, TypedTree};

#[derive(Debug, Clone)]
enum Plain {
    Leaf(f64),
    Inner(Vec<Plain>),
}

impl Plain {
    fn text(&self) -> String {
        match self {
            Self::Leaf(value) => value.to_string(),
            Self::Inner(children) => {
                format!("[{}]", children.iter().map(Self::text).collect::<Vec<_>>().join(","))
            }
        }
    }

    fn leaves(&self) -> usize {
        if let Self::Inner(children) = self { children.iter().map(Self::leaves).sum() } else { 1 }
    }

    fn minimax(&self, max: bool) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Inner(children) => children
                .iter()
                .map(|child| child.minimax(!max))
                .reduce(if max { f64::max } else { f64::min })
                .unwrap(),
        }
    }
}

/// Russell and Norvig's MAX-VALUE and MIN-VALUE, sharing no code with the product.
struct Textbook<'a> {
    rules: &'a Conventions,
    examined: Vec<usize>,
    cutoffs: usize,
    returned: Vec<f64>,
}

impl Textbook<'_> {
    /// The children with the number of each one's first leaf, in the order of the search.
    fn ordered<'t>(
        &self,
        children: &'t [Plain],
        first: usize,
        max: bool,
    ) -> Vec<(usize, &'t Plain)> {
        let starts = children
            .iter()
            .scan(first, |next, child| Some(std::mem::replace(next, *next + child.leaves())));
        let mut ordered: Vec<_> = starts.zip(children).collect();
        if self.rules.right_to_left {
            ordered.reverse();
        }
        let sign = match self.rules.order.to_string().as_str() {
            "perfect" => 1.0,
            "worst" => -1.0,
            _ => return ordered,
        };
        let merit = |child: &Plain| child.minimax(!max) * if max { sign } else { -sign };
        ordered.sort_by(|a, b| merit(b.1).partial_cmp(&merit(a.1)).unwrap());
        ordered
    }

    fn value(
        &mut self,
        node: &Plain,
        first: usize,
        max: bool,
        mut alpha: f64,
        mut beta: f64,
    ) -> f64 {
        let Plain::Inner(children) = node else {
            self.examined.push(first);
            return node.minimax(max);
        };
        let (given, deep, ties) = ((alpha, beta), self.rules.deep_cutoffs, self.rules.cut_ties);
        let mut v = if max { -f64::INFINITY } else { f64::INFINITY };
        for (first, child) in self.ordered(children, first, max) {
            if max {
                v = v.max(self.value(
                    child,
                    first,
                    false,
                    alpha,
                    if deep { beta } else { f64::INFINITY },
                ));
                alpha = alpha.max(v);
            } else {
                v = v.min(self.value(
                    child,
                    first,
                    true,
                    if deep { alpha } else { -f64::INFINITY },
                    beta,
                ));
                beta = beta.min(v);
            }
            if if max { v > beta || ties && v == beta } else { v < alpha || ties && v == alpha } {
                self.cutoffs += 1;
                break;
            }
        }
        self.returned.push(if self.rules.fail_hard { v.max(given.0).min(given.1) } else { v });
        self.returned[self.returned.len() - 1]
    }
}

fn ragged() -> impl Strategy<Value = Plain> {
    let leaf = prop_oneof![20 => (-3..=3).prop_map(|half| f64::from(half) / 2.0), 1 => Just(f64::INFINITY), 1 => Just(-f64::INFINITY)];
    let node = leaf.prop_map(Plain::Leaf).prop_recursive(5, 60, 3, |child| {
        prop::collection::vec(child, 1..4).prop_map(Plain::Inner)
    });
    prop::collection::vec(node, 1..4).prop_map(Plain::Inner)
}

fn every_convention() -> impl Iterator<Item = Conventions> {
    let all = (0..96).map(|bits: usize| Conventions {
        root: Player::Max.after(bits & 1),
        cut_ties: bits & 2 == 0,
        fail_hard: bits & 4 != 0,
        right_to_left: bits & 8 != 0,
        deep_cutoffs: bits & 16 == 0,
        order: ["natural", "perfect", "worst"][bits / 32].parse().unwrap(),
        ..Conventions::default()
    });
    all.filter(|conventions| conventions.check().is_ok())
}

fn typed(text: &str) -> TypedTree {
    tree::read(text, None).unwrap().tree
}

fn number(trace: &Trace, rank: f64) -> f64 {
    trace.exact(rank).text.parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_search_sweeps_across_the_tree_as_it_is_drawn(plain in ragged(), seed in 0..50u64, right_to_left: bool) {
        for order in ["random", "perfect", "worst", "accuracy:0.5"] {
            let rules = Conventions { order: order.parse().unwrap(), seed, right_to_left, ..Conventions::default() };
            let trace = Trace::new(typed(&plain.text()), rules).unwrap();
            let natural = Conventions { right_to_left, ..Conventions::default() };
            let again = Trace::new(typed(&trace.drawn_tree().to_string()), natural).unwrap();
            let drawn = trace.drawn_nodes();
            let visited: Vec<usize> = trace.steps.iter().map(|step| step.node).collect();
            prop_assert_eq!(again.steps.iter().map(|step| drawn[step.node]).collect::<Vec<_>>(), visited);
        }
    }

    #[test]
    fn the_search_is_the_textbooks_under_every_convention(plain in ragged()) {
        let tree = typed(&plain.text());
        for rules in every_convention() {
            let (trace, max) = (Trace::new(tree.clone(), rules.clone()).unwrap(), rules.root == Player::Max);
            let mut book = Textbook { rules: &rules, examined: Vec::new(), cutoffs: 0, returned: Vec::new() };
            let value = book.value(&plain, 0, max, -f64::INFINITY, f64::INFINITY);
            let steps = |action: Action| trace.steps.iter().filter(move |step| step.action == action);
            prop_assert_eq!((number(&trace, trace.last().value), value), (plain.minimax(max), plain.minimax(max)));
            prop_assert_eq!(steps(Action::Leaf).map(|step| tree.nodes[step.node].leaves.start).collect::<Vec<_>>(), book.examined.clone());
            prop_assert_eq!(steps(Action::Return).map(|step| number(&trace, step.value)).collect::<Vec<_>>(), book.returned.clone());
            prop_assert_eq!((trace.last().totals.cutoffs, trace.last().totals.pruned), (book.cutoffs, plain.leaves() - book.examined.len()));

            let Plain::Inner(children) = &plain else { unreachable!() };
            let best = book.ordered(children, 0, max).into_iter().find(|(_, child)| child.minimax(!max) == value).unwrap().0;
            prop_assert_eq!(tree.nodes[trace.best_child.unwrap()].leaves.start, best);
        }
    }

    #[test]
    fn every_bound_shown_is_true_and_every_cut_names_its_holder(plain in ragged()) {
        let tree = typed(&plain.text());
        for trace in every_convention().map(|rules| Trace::new(tree.clone(), rules).unwrap()) {
            for (index, step) in trace.steps.iter().enumerate() {
                let truth = trace.truth[step.node];
                match (&step.action, step.bound) {
                    (Action::Return, Bound::Exact) => prop_assert_eq!(truth, step.value),
                    (Action::Return, Bound::AtMost) => prop_assert!(truth <= step.value),
                    (Action::Return, Bound::AtLeast) => prop_assert!(truth >= step.value),
                    (&Action::Cut { by: Some(holder), .. }, _) => {
                        prop_assert!(tree.ancestors(step.node).any(|above| above == holder) && trace.kinds[holder] != trace.kinds[step.node]);
                        let held = trace.steps[..index].iter().rfind(|earlier| earlier.node == holder).unwrap().value;
                        prop_assert_eq!(held, if trace.kinds[holder] == Kind::Max { step.window.alpha } else { step.window.beta });
                    }
                    (Action::Cut { by: None, .. }, _) => prop_assert!(step.value.is_infinite()),
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn a_printed_tree_reads_back_the_same(plain in ragged(), names in prop::collection::vec("[a-zA-Z0-9 \"'\\\\,#é\\[]{0,5}", 8)) {
        let mut tree = typed(&plain.text());
        tree.nodes.iter_mut().zip(names).for_each(|(node, name)| node.name = name);
        let parts = |tree: TypedTree| tree.nodes.into_iter().map(|node| (node.name, node.leaf, node.children)).collect::<Vec<_>>();
        prop_assert_eq!(parts(typed(&tree.to_string())), parts(tree));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_text_makes_a_reader_panic(text in "([\\[\\](){},:;=\"'# \n\t.eAB0-9∞−-]|max|min|chance|1/2|name|id|None|children|value|\\\\begin\\{forest\\}|\\PC){0,24}", branching in prop::option::of(1..4usize)) {
        if let Ok(trace) = tree::read(&text, branching).and_then(|Reading { tree, .. }| Trace::new(tree, Conventions::default())) {
            prop_assert!((0..trace.steps.len()).all(|index| !trace.sentence(index).is_empty()));
            let reader = check::Reader::new(&trace);
            let answer = check::Answer {
                value: reader.value(&text).ok(),
                pruned: reader.leaves(&text).ok(),
                moves: reader.moves(&text).ok(),
                nodes: reader.each_returned(&format!("A{text}")).unwrap_or_default(),
                windows: reader.each_window(&format!("A={text}")).unwrap_or_default(),
                ..Default::default()
            };
            _ = answer.grade(&trace);
        }
        if let Ok(roster) = crate::course::roster::read(text.as_bytes(), &Default::default()) {
            prop_assert!(roster.students.iter().all(|student| !student.name.is_empty()));
        }
    }
}

#[test]
fn the_quiz_scores_answers_and_explains_mistakes() {
    let trace = Trace::new(typed("[[5,6],[4,7]]"), Conventions::default()).unwrap();
    let mut quiz = Quiz::new(&trace);
    assert!(quiz.answer(&trace, "five").is_err());
    for answer in ["5", "n", "5", "5", "n", "4", "n"] {
        let shown = trace.sentence(quiz.cursor().unwrap());
        assert!(!quiz.wants_yes_or_no() || !shown.contains("v becomes"), "{shown}");
        quiz.answer(&trace, answer).unwrap();
    }
    let reply = quiz.last_reply.as_ref().unwrap().to_string();
    assert!(reply.starts_with("Wrong. Cutoff at C: v = 4 <= alpha = 5, which A set."), "{reply}");
    quiz.answer(&trace, "5.0").unwrap();
    assert_eq!(quiz.prompt(&trace), "Quiz over. Score: 7 of 8.");
}
