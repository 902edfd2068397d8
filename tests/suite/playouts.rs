//! Lessons on Monte Carlo search.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::{Folder, refusals, rows, run, seeded};

fn traced(settings: &str) -> Value {
    serde_json::from_str(&run(&format!("trace {settings} --format json"))).unwrap()
}

fn list<'a>(of: &'a Value, key: &str) -> &'a [Value] {
    of[key].as_array().unwrap()
}

fn steps<'a>(trace: &'a Value, action: &'a str) -> impl Iterator<Item = &'a Value> {
    list(trace, "steps").iter().filter(move |step| step["action"] == action)
}

fn numbers(items: &[Value], key: &str) -> Vec<f64> {
    items.iter().map(|item| item[key].as_f64().unwrap()).collect()
}

fn last_words(trace: &Value) -> &str {
    list(trace, "steps").last().unwrap()["text"].as_str().unwrap()
}

#[track_caller]
fn assert_near(got: &[f64], wanted: &[f64]) {
    let is_near = got.iter().zip(wanted).all(|(one, other)| (one - other).abs() < 1e-9);
    assert!(is_near && got.len() == wanted.len(), "{got:?} is not {wanted:?}");
}

/// A node of the textbook's tree. Its total is of the rewards of the player who moves into it.
#[derive(Debug, Clone, Default)]
struct Node {
    name: String,
    leaf: f64,
    children: Vec<Node>,
    visits: f64,
    total: f64,
}

/// UCT as the textbooks give it, with a limit on the children that a node may have tried.
struct Textbook<'a> {
    c: f64,
    width: fn(f64) -> usize,
    /// The random moves of each playout. They are all that it takes from plylab.
    rollouts: Box<dyn Iterator<Item = &'a Value> + 'a>,
    /// The scores of each selection.
    scores: Vec<Vec<f64>>,
}

impl Textbook<'_> {
    /// Returns MAX's reward.
    fn playout(&mut self, node: &mut Node, is_max: bool, is_root: bool) -> f64 {
        node.visits += 1.0;
        let reward = if node.children.is_empty() || node.visits == 1.0 && !is_root {
            let mut end = &*node;
            for name in list(self.rollouts.next().unwrap(), "rollout") {
                end = end.children.iter().find(|child| *name == child.name).unwrap();
            }
            assert!(end.children.is_empty(), "a rollout stopped short of a leaf");
            end.leaf
        } else {
            let open = &node.children[..node.children.len().min((self.width)(node.visits))];
            let chosen = open.iter().position(|child| child.visits == 0.0).unwrap_or_else(|| {
                let ucb = |child: &Node| {
                    child.total / child.visits + self.c * (node.visits.ln() / child.visits).sqrt()
                };
                let scores: Vec<f64> = open.iter().map(ucb).collect();
                let highest = scores.iter().copied().fold(0.0, f64::max);
                self.scores.push(scores.clone());
                scores.iter().position(|&score| score > highest - 1e-12).unwrap()
            });
            self.playout(&mut node.children[chosen], !is_max, false)
        };
        node.total += if is_max { 1.0 - reward } else { reward };
        reward
    }
}

fn any_tree() -> impl Strategy<Value = Node> {
    let leaf = (0.0..1.0).prop_map(|leaf| Node { leaf, ..Node::default() });
    let over = |children| Node { children, ..Node::default() };
    let below =
        leaf.prop_recursive(3, 30, 4, move |own| prop::collection::vec(own, 1..5).prop_map(over));
    prop::collection::vec(below, 2..6).prop_map(over)
}

/// Names the nodes, and writes the tree as nested lists.
fn written(node: &mut Node, name: String) -> String {
    let below = node.children.iter_mut().enumerate();
    let below: Vec<String> =
        below.map(|(place, own)| written(own, format!("{name}{place}"))).collect();
    node.name = name;
    match below.is_empty() {
        true => format!("{}={}", node.name, node.leaf),
        false => format!("{}=[{}]", node.name, below.join(",")),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..seeded(40) })]

    #[test]
    fn every_selection_is_that_of_a_textbook_uct(
        mut tree in any_tree(),
        c in select(vec![0.2, 0.5, 1.41]),
        widens: bool,
        is_max: bool,
        seed in 0..100,
    ) {
        let (text, root) = (written(&mut tree, "n".into()), if is_max { "max" } else { "min" });
        let widening = if widens { "sqrt" } else { "none" };
        let trace = traced(&format!(
            "'{text}' --algorithm mcts --visits 60 --exploration {c} --widening {widening} --root {root} --seed {seed}"
        ));
        let width = if widens { |visits: f64| visits.sqrt() as usize } else { |_| usize::MAX };
        let rollouts = Box::new(steps(&trace, "simulate"));
        let mut textbook = Textbook { c, width, rollouts, scores: Vec::new() };
        (0..60).for_each(|_| _ = textbook.playout(&mut tree, is_max, true));

        prop_assert_eq!(steps(&trace, "select").count(), textbook.scores.len());
        for (step, scores) in steps(&trace, "select").zip(&textbook.scores) {
            assert_near(&numbers(list(step, "children"), "score"), scores);
        }
        let of_the_root = |figure: fn(&Node) -> f64| tree.children.iter().map(figure).collect::<Vec<_>>();
        assert_near(&numbers(list(&trace, "root_moves"), "visits"), &of_the_root(|own| own.visits));
        assert_near(&numbers(list(&trace, "root_moves"), "mean"), &of_the_root(|own| own.total / own.visits));
    }

    #[test]
    fn a_lesson_ends_as_the_labs_own_search_does(
        root in select(vec![
            ("--model correlated -b 12 -d 3", "--trials 3"),
            ("--model independent -b 4 -d 5", "--trials 3"),
            ("--game tic-tac-toe --positions given:x...o....", ""),
            ("--game connect4 --positions built-in:end-easy", "--limit 3"),
        ]),
        search in select(vec!["--order random", "--order worst", "--order eval", "--policy puct --prior-noise 0.2"]),
        leaf_value in select(vec!["eval", "rollout"]),
        first_play in select(vec!["open", "parent", "0"]),
        widening in select(vec!["none", "sqrt", "log"]),
        seed in 0..100,
    ) {
        let settings = format!(
            "{} {search} --algorithm mcts --visits 70 --leaf-value {leaf_value} --first-play {first_play} --widening {widening} --seed {seed}",
            root.0
        );
        let trials = rows(&format!("{settings} {} --raw", root.1));
        let (row, trace) = (trials.last().unwrap(), traced(&format!("{settings} --trial {}", trials.len() - 1)));
        let open = list(&trace, "root_moves");
        prop_assert_eq!(trace["best_move"].as_str().unwrap(), &row["best_move"]);
        prop_assert_eq!(trace["nodes"].as_f64().unwrap(), row.number("nodes"));
        prop_assert_eq!(open.len() as f64, row.number("root_children"));
        prop_assert_eq!(numbers(open, "visits").iter().sum::<f64>(), 70.0);
        prop_assert_eq!(steps(&trace, "back-up").count(), 70);
        assert_near(&[trace["value"].as_f64().unwrap()], &[row.number("value")]);
    }
}

#[test]
fn a_selection_under_puct_follows_its_formula_and_counts_the_untried_move() {
    let trace = traced(
        "--game tic-tac-toe --algorithm mcts --policy puct --prior-temperature 1 --first-play parent --widening none --visits 40 --exploration 2",
    );
    for step in steps(&trace, "select") {
        let children = list(step, "children");
        let score = |child: &Value| {
            let [mean, prior, visits] =
                ["mean", "prior", "visits"].map(|key| child[key].as_f64().unwrap());
            mean + 2.0 * prior * step["visits"].as_f64().unwrap().sqrt() / (1.0 + visits)
        };
        assert_near(&numbers(children, "score"), &children.iter().map(score).collect::<Vec<_>>());
        let chosen = children.iter().find(|child| child["node"] == step["child"]).unwrap();
        assert!(children.iter().all(|child| score(child) <= score(chosen) + 1e-12));
    }
    assert!(steps(&trace, "select").any(|step| step["text"].as_str().unwrap().contains("untried")));
}

#[test]
fn leaves_become_rewards_as_the_legend_says() {
    for (settings, rewards, words) in [
        ("[2,14,5]", [0.0, 1.0, 0.25], "as (leaf - 2) / 12"),
        ("[2,14,5] --root min", [1.0, 0.0, 0.75], "MIN gets 1 minus that"),
        ("[-1,1,0]", [0.0, 1.0, 0.5], "as (leaf + 1) / 2"),
        ("[0.2,0.7,1/2]", [0.2, 0.7, 0.5], "as it stands"),
        ("[2,14,5] --leaf-range 0..20", [0.1, 0.7, 0.25], "as (leaf - 0) / 20"),
        ("[4,4,4]", [0.5; 3], "All leaves are equal"),
    ] {
        let trace = traced(&format!("{settings} --algorithm mcts --widening none --visits 9"));
        assert_near(&numbers(list(&trace, "root_moves"), "mean"), &rewards);
        assert_near(&numbers(list(&trace, "root_moves"), "true_reward"), &rewards);
        assert!(trace["rewards"].as_str().unwrap().contains(words), "{settings}");
    }
}

#[test]
fn one_who_reads_only_the_last_line_learns_whether_the_move_is_right() {
    let both = traced("widening");
    assert!(last_words(&both[0]).ends_with("but C is worth 0.7 and is shut out until visit 25."));
    assert!(
        last_words(&both[1]).contains("plays C")
            && last_words(&both[1]).ends_with("No move is truly better.")
    );
    assert_eq!(both[0]["untried_moves"][0]["opens_at"], 25);
    assert_eq!(list(&traced("widening --order worst --visits 25"), "root_moves").len(), 5);
    assert!(last_words(&traced("uct --visits 5")).contains("got too few visits"));
}

#[test]
fn the_example_of_uct_ends_on_the_true_move_whatever_the_seed() {
    for seed in 1..=12 {
        assert_eq!(traced(&format!("uct --seed {seed}"))["best_move"], "C", "seed {seed}");
    }
}

#[test]
fn true_values_that_are_out_of_reach_are_left_out_and_said_to_be() {
    let trace = traced("--game connect4 --algorithm mcts --visits 20");
    assert!(list(&trace, "root_moves").iter().all(|own| own["true_reward"].is_null()));
    assert!(trace["rewards"].as_str().unwrap().contains("too long to find"));
}

#[test]
fn a_tree_from_a_file_makes_slides_with_its_names_as_text() {
    let folder = Folder::new();
    folder.write("t.txt", "\u{feff}[\"<b>\"=[3,5],\r\n\"a&b\"=[2,9]]\r\n");
    folder.run("trace t.txt --algorithm mcts --visits 6 --steps playouts -o slides");
    let frames = folder.names("slides");
    assert_eq!(frames.len(), 7);
    let early = folder.read(&format!("slides/{}", frames[1]));
    assert!(early.contains("opens at 4") && early.contains("&lt;b&gt;") && !early.contains("<b>"));
    folder.refuses("trace t.txt --algorithm mcts -o t.txt", "t.txt");
}

#[test]
fn what_cannot_be_stepped_is_refused_by_name() {
    refusals(&[
        ("trace aima --algorithm mcts --visits 10001", "10,000 playouts"),
        (
            "trace --model independent -b 1000 -d 1 --algorithm mcts --widening none --visits 9000",
            "lower --visits",
        ),
        ("trace --model correlated --algorithm mcts --visits 5,1e9", "10,000 playouts"),
        ("trace aima --visits 20", "needs `--algorithm mcts`"),
        ("trace aima --algorithm uct", "`--algorithm mcts`"),
        ("trace expectimax --algorithm mcts", "chance node"),
        ("trace '[[1,inf],[2,3]]' --algorithm mcts", "has no average"),
        ("trace '[[1,?],[2,3]]' --algorithm mcts", "has no average"),
        ("trace aima --algorithm mcts --leaf-value eval", "static values"),
        ("trace aima --algorithm mcts --leaf-range 0..5", "outside"),
        ("trace aima --algorithm mcts --ties search", "--ties"),
        ("trace aima --algorithm mcts --order killer", "learns from cutoffs"),
        ("trace uct --steps cuts -o slides", "`--steps playouts`"),
        ("trace aima --steps playouts -o slides", "`--steps cuts`"),
        ("trace --game tic-tac-toe --position xxxoo.... --algorithm mcts", "decided"),
        ("trace --game chess --algorithm mcts", "true values"),
    ]);
}
