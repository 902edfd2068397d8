//! Random trees, written in each notation by code that shares nothing with the readers.

use proptest::prelude::*;

use super::read;
use crate::testing::seeded;
use crate::tree::Player;

/// A tree to write. Each node has a name of its own.
#[derive(Debug, Clone)]
struct Node {
    name: String,
    ply: usize,
    value: String,
    children: Vec<Node>,
}

impl Node {
    fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    fn name_all(&mut self, name: String, ply: usize) {
        for (index, child) in self.children.iter_mut().enumerate() {
            child.name_all(format!("{name}{index}"), ply + 1);
        }
        (self.name, self.ply) = (name, ply);
    }

    /// The node and all below it, parents first.
    fn all(&self) -> Vec<&Node> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::all)).collect()
    }

    fn each(&self, between: &str, write: impl Fn(&Node) -> String) -> String {
        self.children.iter().map(write).collect::<Vec<_>>().join(between)
    }

    /// Writes a leaf by one pattern and an inner node by another. In them, NAME, VALUE and KIDS
    /// stand for the node's own, and LABEL for its player under a MIN root.
    fn written(&self, leaf: &str, inner: &str, between: &str) -> String {
        let pattern = if self.is_leaf() { leaf } else { inner };
        pattern
            .replace("NAME", &self.name)
            .replace("VALUE", &self.value)
            .replace("LABEL", ["MIN", "MAX"][self.ply % 2])
            .replace("INDENT", &"  ".repeat(self.ply))
            .replace("KIDS", &self.each(between, |child| child.written(leaf, inner, between)))
    }

    /// A line or an entry for each inner node, and one for each leaf.
    fn entries(&self, inner: &str, leaf: &str, child: &str) -> [Vec<String>; 2] {
        let (leaves, inners): (Vec<&Node>, Vec<&Node>) =
            self.all().into_iter().partition(|node| node.is_leaf());
        let of_inner = |node: &&Node| {
            let kids = node.each(", ", |kid| child.replace("NAME", &kid.name));
            inner.replace("NAME", &node.name).replace("KIDS", &kids)
        };
        let of_leaf = |node: &&Node| node.written(leaf, "", "");
        [inners.iter().map(of_inner).collect(), leaves.iter().map(of_leaf).collect()]
    }

    fn berkeley(&self) -> String {
        let edges = self.all().into_iter().flat_map(|node| {
            node.children.iter().map(|child| format!("{} go {}\n", node.name, child.name))
        });
        let [_, values] = self.entries("", "NAME VALUE\n", "");
        let [_, ends] = self.entries("", "NAME", "");
        format!(
            "class: \"GraphGameTreeTest\"\nalg: \"AlphaBetaAgent\"\ndepth: \"9\"\nnum_agents: \"2\"\nstart_state: \"n\"\n\
             win_states: \"{}\"\nlose_states: \"\"\nsuccessors: \"\"\"\n{}\"\"\"\nevaluation: \"\"\"\n{}\"\"\"\n",
            ends.join(" "),
            edges.collect::<String>(),
            values.concat()
        )
    }
}

fn value() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => (-120..1200).prop_map(|whole: i32| whole.to_string()),
        2 => "-?[1-9]\\.[0-9]{1,22}",
        1 => "-?inf|1e3"
    ]
}

fn tree() -> impl Strategy<Value = Node> {
    let node = |value, children| Node { name: String::new(), ply: 0, value, children };
    let leaf = value().prop_map(move |value| node(value, Vec::new()));
    let inner = move |children| node(String::new(), children);
    let subtree = leaf
        .prop_recursive(4, 40, 3, move |child| prop::collection::vec(child, 1..4).prop_map(inner));
    prop::collection::vec(subtree, 2..4).prop_map(move |children| {
        let mut root = inner(children);
        root.name_all("n".into(), 0);
        root
    })
}

/// The patterns of a leaf, of an inner node and of the gap between children.
const NESTED: [[&str; 3]; 21] = [
    ["VALUE", "[KIDS]", ", "],
    ["VALUE", "(KIDS)", " "],
    ["VALUE", "{KIDS}", ","],
    ["VALUE", "vec![KIDS]", ", "],
    ["VALUE", "List.of(KIDS)", ", "],
    ["VALUE", "(NAME KIDS\n)", " "],
    ["NAME=VALUE", "NAME=[KIDS]", ", "],
    ["('NAME', VALUE)", "['NAME', KIDS]", ", "],
    ["VALUE", "LABEL(KIDS)", ", "],
    ["VALUE", "LABEL([KIDS])", ", "],
    ["VALUE", "('NAME', [KIDS])", ", "],
    ["('NAME', VALUE)", "('NAME', 'LABEL', [KIDS])", ", "],
    ["('NAME', VALUE)", "('NAME', None, KIDS)", ",\n"],
    ["('NAME', VALUE, [])", "('NAME', None, [KIDS])", ", "],
    [r#"{"value": VALUE}"#, r#"{"children": [KIDS]}"#, ", "],
    ["VALUE", r#"{"name": "NAME", "type": "LABEL", "children": [KIDS]}"#, ",\n"],
    [
        "{'id': 'NAME', 'score': VALUE, 'children': []}",
        "{'value': None, 'children': [KIDS],}",
        ", ",
    ],
    ["INDENTNAME: VALUE", "INDENTNAME\nKIDS", "\n"],
    ["INDENT- VALUE", "INDENT- LABEL\nKIDS", "\n"],
    ["INDENTVALUE", "INDENTNAME (LABEL)\nKIDS", "\n"],
    ["VALUE", "[LABEL, KIDS]", ", "],
];

const WRAPPERS: [&str; 9] = [
    "tree = LIST",
    "const leaves = LIST;",
    "tree: list[list[int]] = LIST",
    "static int[][] tree = new int[][]BRACES;",
    "std::vector<std::vector<int>> tree BRACES;",
    "np.array(LIST, dtype=float)",
    "best = minimax(LIST)",
    "print(alpha_beta(LIST))",
    "(define tree LIST)",
];

/// The tree in every notation, and whether that text labels the root as MIN.
fn texts(root: &Node) -> Vec<(String, bool)> {
    let has_only_child = |node: &&Node| node.children.len() == 1 && node.children[0].is_leaf();
    let mut texts: Vec<(String, bool)> = NESTED
        .iter()
        // `(n0 3)` is a leaf with a name, so Lisp cannot write a named node over one leaf.
        .filter(|[_, inner, _]| {
            !inner.starts_with("(NAME") || !root.all().iter().any(has_only_child)
        })
        .map(|[leaf, inner, between]| (root.written(leaf, inner, between), inner.contains("LABEL")))
        .collect();
    let forest = root.written("[$VALUE$, draw]", "[{NAME}, LABEL % a node\nKIDS]", " ");
    texts.push((format!("\\begin{{forest}} for tree={{l=[2]}}\n{forest}\n\\end{{forest}}"), true));

    let [inner, leaves] =
        root.entries("'NAME': [KIDS]", "'NAME': VALUE", "'NAME'").map(|entries| entries.join(", "));
    let [inner_lines, leaf_lines] =
        root.entries("NAME: [KIDS]", "NAME=VALUE", "NAME").map(|lines| lines.join("\n"));
    let (list, braces) =
        (root.written("VALUE", "[KIDS]", ", "), root.written("VALUE", "{KIDS}", ", "));
    let wrapped = WRAPPERS.map(|wrapper| wrapper.replace("LIST", &list).replace("BRACES", &braces));
    let others = [
        format!("{{{leaves}, {inner}}}"),
        format!("edges = {{{inner}}}\nscores = {{{leaves}}}"),
        format!("{{'values': {{{leaves}}}, 'tree': {{{inner}}}}}"),
        format!("{inner_lines}\n{leaf_lines}\n"),
        root.berkeley(),
    ];
    texts.extend(others.into_iter().chain(wrapped).map(|text| (text, false)));
    texts
}

fn leaf_at<'a>(mut node: &'a mut Node, path: &[prop::sample::Index]) -> &'a mut Node {
    for step in path {
        if !node.is_leaf() {
            node = step.get_mut(&mut node.children);
        }
    }
    node
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_tree_reads_back_from_every_notation_with_exactly_its_leaves(root in tree()) {
        let written: Vec<(usize, &str)> = root.all().iter().map(|node| (node.ply, node.value.as_str())).collect();
        for (text, labelled) in texts(&root) {
            let tree = read(&text, None).unwrap_or_else(|error| panic!("{text}\n{error}")).tree;
            let nodes = tree.nodes.iter().map(|node| (node.ply, node.leaf.as_ref().map_or("", |leaf| &leaf.text)));
            prop_assert_eq!(&nodes.collect::<Vec<_>>(), &written, "{}", text);
            prop_assert_eq!(tree.root() == Some(Player::Min), labelled, "{}", text);
        }
    }

#[test]
    fn an_unknown_for_any_leaf_is_read_in_every_notation(mut root in tree(), path in prop::collection::vec(any::<prop::sample::Index>(), 6)) {
        leaf_at(&mut root, &path).value = "?".into();
        let wanted = root.all().iter().position(|node| node.value == "?");
        for (text, _) in texts(&root) {
            let tree = read(&text, None).unwrap_or_else(|error| panic!("{text}\n{error}")).tree;
            prop_assert_eq!((tree.unknowns().next(), tree.nodes.len()), (wanted, root.all().len()), "{}", text);
        }
    }

    #[test]
    fn rows_read_back_as_one_node_each(rows in prop::collection::vec(prop::collection::vec(value(), 3..6), 2..6)) {
        let joined = |within, between| rows.iter().map(|row| row.join(within)).collect::<Vec<_>>().join(between);
        let nested = format!("[[{}]]", joined(",", "],["));
        for (within, between) in [(" ", "\n"), ("\t", "\n"), (",", "\n"), (";", "\n"), (" ", "; "), (", ", ";\n")] {
            for text in [joined(within, between), format!("[{}]", joined(within, between))] {
                prop_assert_eq!(&read(&text, None).unwrap().tree.to_string(), &nested, "{}", text);
            }
        }
    }

    #[test]
    fn a_placeholder_for_any_leaf_is_refused_in_every_notation(
        mut root in tree(),
        placeholder in prop::sample::select(vec!["null", "None", "??", "n/a", "#N/A"]),
        path in prop::collection::vec(any::<prop::sample::Index>(), 6),
    ) {
        leaf_at(&mut root, &path).value = placeholder.into();
        // Straight after the root's name, `None` starts the notation of that name.
        let is_that_notation = |text: &str| ["(n None", "(n null", "['n', None", "['n', null", "[MIN, None", "[MIN, null"].iter().any(|start| text.starts_with(start));
        for (text, _) in texts(&root).into_iter().filter(|(text, _)| !is_that_notation(text)) {
            prop_assert!(read(&text, None).is_err(), "{}", text);
        }
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause_and_a_notation_that_works() {
    let cases = [
        ("[[null,12],[2,4]]", "it is a placeholder"),
        ("['B', None, 4, 6]", "it is a placeholder"),
        ("3,,5", "empty cell"),
        ("3;;5", "empty cell"),
        (",5,1\n3,2,9", "column 2: a leaf is missing"),
        ("x=,5", "has no value"),
        ("3,5,1\n,2,9", "empty cell"),
        ("[1,000,5]", "thousands"),
        ("[1,250, 3,400]", "thousands"),
        ("[1 250, 3 400]", "thousands"),
        ("1\u{202f}250 7", "thousands"),
        ("A\n  B: 1,500\n  C: 2", "thousands"),
        ("\\begin{forest}[[1,500][2]]\\end{forest}", "thousands"),
        ("1,5;2,5", "decimal comma"),
        ("[1,2]\n[3,4]", "second tree"),
        ("a = [1,2]\nb = [3,4]", "second tree"),
        ("1 2\n3 4\n\n5 6\n7 8", "second tree"),
        ("\\begin{forest}[[1][2]]\\end{forest} \\begin{forest}[[3]]\\end{forest}", "second tree"),
        ("\\begin{forest}[[$\\frac{1}{2}$][2]]\\end{forest}", "not a number"),
        ("[{'children': [1]}, {'children': [2]}]", "second tree"),
        ("{'children': [{'value': 1, 'value': 2}]}", "duplicate field `value`"),
        ("{'children': [{'value': 1, 'weight': 2}]}", "`weight` is unknown"),
        (
            "[[1/4: 3, 1/2: 4], 5]",
            "line 1, column 2: the probabilities of this chance node sum to 3/4",
        ),
        ("[0.33: 1, 0.33: 2, 0.33: 3]", "write a third as 1/3"),
        ("chance(-0.5: 3, 1.5: 4)", "line 1, column 8: the probability `-0.5` is negative"),
        ("chance(1/2: 3, 4)", "line 1, column 16: this child of a chance node has no probability"),
        ("chance((8, 0.5), (2, 0.5))", "sum to 10"),
        ("min(1/2: 3, 1/2: 4)", "this is a MIN node, but its children carry probabilities"),
        ("Node(0, [Node(3), Node(5)])", "constructor"),
        ("[float('inf'), 3]", "infinity as `inf`"),
        ("1. 3 12 8\n2. 2 4 6", "starts with a label"),
        ("B: 3, 12, 8\nC: 2, 4, 6", "starts with a label"),
        ("matrix(c(1, 2, 3, 4), nrow=2)", "other arguments"),
        ("minimax([[3,5],[2,9]], 2)", "other arguments"),
        ("int leaves[8] = {1, 2, 3, 4};", "room for 8 leaves"),
        ("('A', None, ('B', 4, ('C', 1)))", "every inner node needs it"),
        ("{1: [2, 3]} {2: 7}", "`3` has no entry"),
        ("{A: {B: 3, C: 5}}", "holds a dictionary"),
        ("digraph { a -> b }", "Graphviz"),
        ("import numpy\ntree = [1, 2]", "a whole program"),
    ];
    for (text, cause) in cases {
        let said = read(text, None).map(|read| read.tree.to_string()).expect_err(text).to_string();
        assert!(said.contains(cause) && said.contains("This looks like"), "{text}: {said}");
    }
}

#[test]
fn kinds_and_probabilities_are_read_in_every_notation() {
    let weighted = [
        "chance(0.25: 1, 0.75: 3)",
        "[0.25: 1, 0.75: 3]",
        "[(0.25, 1), (0.75, 3)]",
        "('chance', [(0.25, 1), (0.75, 3)])",
        "(CHANCE (0.25, 1) (0.75, 3))",
        "[25%: 1, 75%: 3]",
        "{'children': [{'value': 1, 'p': 0.25}, {'value': 3, 'p': 0.75}]}",
        "Chance\n  0.25: 1\n  0.75: 3",
        "{chance: [(0.25, 1), (0.75, 3)]}",
        r"\begin{forest}[[1, edge label={node{0.25}}][3, edge label={node{0.75}}]]\end{forest}",
    ];
    let repeated = ["min(min(1,3))", "(MIN (MIN 1 3))", "MIN\n  MIN\n    1\n    3"];
    for (texts, tree) in [(&weighted[..], "chance[0.25:1,0.75:3]"), (&repeated, "min[min[1,3]]")] {
        for text in texts {
            assert_eq!(
                read(text, None).map(|read| read.tree.to_string()).as_deref(),
                Ok(tree),
                "{text}"
            );
        }
    }
}

#[test]
fn a_static_value_is_read_in_every_notation() {
    let texts = [
        "B@-5=[1,3]",
        "(B@-5 1 3)",
        "('B@-5', [1, 3])",
        "(max B@-5 1 3)",
        "B @ -5\n  1\n  3",
        "@-5 B\n  1\n  3",
        "{B: [1, 3]} {B: -5}",
        "{'B@-5': [1, 3]}",
        "{'name': 'B', 'value': -5, 'children': [1, 3]}",
        r"\begin{forest}[B@-5 [1][3]]\end{forest}",
    ];
    for text in texts {
        assert_eq!(
            read(text, None).map(|read| read.tree.to_string()).as_deref(),
            Ok("\"B@-5\"=[1,3]"),
            "{text}"
        );
    }
}

#[test]
fn a_doubtful_reading_is_kept_with_a_note() {
    let cases = [
        ("1 2 3 4 5 6 7 8 9", "[1,2,3,4,5,6,7,8,9]", "`-b 3`"),
        ("{1, 2,\n 3, 4}", "[1,2,3,4]", "`-b 2`"),
        ("[[3,12],[x,4,6]]", r#"[[3,12],"x"=[4,6]]"#, "`x` was read as the name"),
        ("chance(1/4 2 3/4 9)", "chance[1/4,2,3/4,9]", "if some are probabilities"),
        ("chance([0.5, 8], [0.5, 2])", "chance[[0.5,8],[0.5,2]]", "if some are probabilities"),
        ("[(8, 0.5), (2, 0.5)]", "[[8,0.5],[2,0.5]]", "for a chance node"),
        ("[[(0.5, 8), (0.5, 2)], [(1, 4)]]", "[chance[0.5:8,0.5:2],[[1,4]]]", "for a chance node"),
        ("(max (random 3 4) (b 1 2))", r#"["random"=[3,4],"b"=[1,2]]"#, "call it `chance`"),
        ("[A, [3, 5]]", r#""A"=[[3,5]]"#, "`A` was read as the name"),
        ("2 2\n3 5 2 9", "[[2,2],[3,5,2,9]]", "this row has 4 leaves"),
        ("1,5\n2,5", "[[1,5],[2,5]]", "decimal"),
        ("(3 (3 3 8) (2 2 4))", "[3,[3,3,8],[2,2,4]]", "own value"),
        ("(3 5\n 2 9)", "[3,5,2,9]", "`-b 2`"),
        ("[3 5\n 2 9]", "[[3,5],[2,9]]", "one long list"),
        ("0,1,2\n3,12,8", "[[0,1,2],[3,12,8]]", "number the columns"),
        ("(0, [3, 5])", "[0,[3,5]]", "own value"),
        ("{1: [2, 3]}", r#""1"=[2,3]"#, "not as a node's number"),
        (r#"{"value": "nan", "children": [3, 5]}"#, "[3,5]", "so it is not used"),
    ];
    for (text, tree, note) in cases {
        let reading = read(text, None).unwrap();
        assert_eq!(reading.tree.to_string(), tree);
        assert!(reading.notes.concat().contains(note), "{text}: {:?}", reading.notes);
    }
    for plain in [
        "[[3,5],[2,9]]",
        "(A (B 3 5) (C 2 9))",
        "3 5 2",
        "3 5\n2 9",
        "sep=;\n3;5\n2;9",
        "[100,200,300]",
        "List.of(List.of(3, 5), List.of(2, 9))",
        "[('A', 3), ('B', 5)]",
    ] {
        assert_eq!(read(plain, None).unwrap().notes, [""; 0], "{plain}");
    }
}

#[test]
fn odd_forms_of_format_version_1_keep_their_reading() {
    let cases = [
        ("3, (x, 12)", r#"[3,"x"=12]"#),
        ("'n m'={x: 1, y: 2}", r#""n m"=["x"=1,"y"=2]"#),
        ("{{left=1}, 2}", r#"[["left"=1],2]"#),
        ("(min(3 4) (5 6))", "[[3,4],[5,6]]"),
        ("(A(B 3 5)(C 2 9))", r#""A"=["B"=[3,5],"C"=[2,9]]"#),
        ("{root: [left, right], left: [1, 2], right: 3}", r#""root"=["left"=[1,2],"right"=3]"#),
    ];
    for (text, tree) in cases {
        assert_eq!(read(text, None).unwrap().tree.to_string(), tree);
    }
}

#[test]
fn a_label_counts_however_it_is_joined_to_a_name() {
    let named =
        ["min-node", "Min_A", "MIN-A", "minA", "A_min"].map(|name| format!("{name}: [3, 5]"));
    let others = ["min_value([3, 5])", r"\begin{forest}[A, label=left:MIN [3][5]]\end{forest}"];
    for text in named.iter().map(String::as_str).chain(others) {
        let tree = read(text, None).unwrap().tree;
        assert_eq!((tree.root(), tree.depth()), (Some(Player::Min), 1), "{text}");
    }
    assert_eq!(read("mind: [3, 5]", None).unwrap().tree.root(), None);
}

#[test]
fn json_names_are_unescaped_and_the_deepest_tree_is_read() {
    let named = read(r#"{"name": "caf\u00e9", "children": [1]}"#, None).unwrap();
    assert_eq!(named.tree.nodes[0].name, "café");
    let nested =
        |plies: usize| format!("{}1{}", r#"{"children":["#.repeat(plies), "]}".repeat(plies));
    assert_eq!(read(&nested(250), None).unwrap().tree.depth(), 250);
    assert!(read(&nested(251), None).unwrap_err().to_string().contains("limit of 250"));
}
