//! Every Rust item that is public in version 0.1.0, with its signature, fields and traits.
//!
//! The compiler is the test: this file stops compiling if one is removed or changed. Never edit a
//! line that is here. Add a new release's items below them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use plylab::InputError;
use plylab::experiment::{Extensions, Plan, Results, Row, RunError, Source};
use plylab::game::chess::{Chess, ChessMove, ChessPosition, MATE};
use plylab::game::connect4::{Board, COLUMNS, Connect4, ROWS, Stone};
use plylab::game::synthetic::{
    CorrelatedMove, CorrelatedNode, CorrelatedTree, IndependentNode, IndependentTree, Shape,
    Weights,
};
use plylab::game::{Game, Hint, Offers};
use plylab::mcts::Schedule;
use plylab::order::{Heuristic, Node, Ordering};
use plylab::report::{self, Format};
use plylab::scenario::Scenario;
use plylab::score::{Score, Window};
use plylab::solver::{Solution, Solver};
use plylab::theory;

macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty),*) => {{
        fn check<T: $($bounds)*>() {}
        $(check::<$type>();)*
    }};
}

#[test]
fn types_keep_their_traits() {
    implement!([Debug + Clone + Send + Sync + Unpin] Extensions, Plan, Results, Row, Schedule);
    implement!([Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]
        InputError, Source, Chess, ChessMove, ChessPosition, Board, Connect4, Stone, CorrelatedMove,
        CorrelatedNode, CorrelatedTree, IndependentNode, IndependentTree, Shape, Weights, Hint, Offers,
        Ordering, Format, Scenario, Window, Solution);
    implement!([Debug + Send + Sync] Solver, RunError);
    implement!([Copy] Row, Chess, CorrelatedMove, CorrelatedNode, IndependentNode);
    implement!([Copy + PartialEq] Shape, Weights, Window);
    implement!([Copy + Eq] Source, ChessMove, Board, Connect4, Stone, Hint, Format, Solution);
    implement!([PartialEq] Ordering, Scenario);
    implement!([Default] Extensions, Source, Chess, Board, Connect4, Weights, Offers, Scenario);
    implement!([Hash] Board);
    implement!([Error + Eq] InputError);
    implement!([Error + From<std::io::Error>] RunError);
    implement!([FromStr<Err = InputError>] ChessPosition, Board, Schedule, Ordering);
    implement!([Display] ChessPosition, Schedule, Ordering);
    implement!([Game<Position = ChessPosition, Move = ChessMove>] Chess);
    implement!([Game<Position = Board, Move = Stone>] Connect4);
    implement!([Game<Position = CorrelatedNode, Move = CorrelatedMove>] CorrelatedTree);
    implement!([Game<Position = IndependentNode, Move = u32>] IndependentTree);
}

type Checked<T> = Result<T, InputError>;

#[test]
fn functions_keep_their_signatures() {
    #[cfg(feature = "cli")]
    let _: fn() -> std::process::ExitCode = plylab::cli::main;
    let _: InputError = InputError::new("cause").at(1).at("place");

    let _: fn(&str) -> Scenario = Scenario::new;
    let _: fn(&str) -> Checked<Scenario> = Scenario::open;
    let _: fn(&str, &str) -> Checked<Scenario> = Scenario::from_toml;
    let _: fn(Scenario, &str, &str) -> Checked<Scenario> = Scenario::with;
    let _: fn(&Scenario) -> String = Scenario::to_toml;
    let _: fn(&Scenario) -> Checked<Plan> = Scenario::plan;
    let _: fn(&Scenario, &Extensions) -> Checked<Plan> = Scenario::plan_with;
    let _: fn(&Plan) -> &[String] = Plan::warnings;
    let _: fn(&Plan) -> Result<Results, RunError> = Plan::run;
    let _: fn(&Results) -> Option<Row> = |results| results.rows().next();
    let _: fn(&Row<'static>) -> Source = Row::source;
    let _: fn(&Row<'static>, &str) -> Option<f64> = Row::number;
    let _: fn(&Row<'static>, &str) -> String = Row::text;
    let _: fn(&Results, Format) -> String = report::summary;
    let _: fn(&Results) -> String = report::plot;
    let _: Extensions = Extensions::default()
        .game::<Least>("least", Least, vec![()])
        .heuristic::<Least, Least>("least", || Least)
        .schedule(Schedule::new("one", |_: u64| 1usize));
    let _: fn(&Schedule, u64) -> usize = Schedule::width;

    let _: fn(u32, u32) -> Shape = Shape::new;
    let _: fn(Shape) -> IndependentTree = IndependentTree::new;
    let _: fn(&IndependentTree, u64, u64) -> IndependentNode = IndependentTree::root;
    let _: fn(Shape, Weights) -> CorrelatedTree = CorrelatedTree::new;
    let _: fn(&CorrelatedTree, u64, u64) -> CorrelatedNode = CorrelatedTree::root;
    let _: fn(CorrelatedMove) -> u32 = CorrelatedMove::id;
    let _: fn(&ChessPosition, ChessMove) -> i32 = ChessPosition::exchange_value;
    let _: fn(&Board) -> u32 = Board::stones;
    let _: fn(&Board, u32, u32) -> Option<u32> = Board::owner;
    let _: fn(Stone) -> u32 = Stone::column;

    let _: fn(u32) -> Solver = Solver::new;
    let _: fn(&mut Solver, bool) = Solver::set_weak;
    let _: fn(&mut Solver, &Board) -> Solution = Solver::solve;
    let _: fn(&mut Solver, &Board) -> [Option<i32>; 7] = Solver::analyse;

    let _: Window = const { Window::new(0.0, 1.0) };
    let _: fn(f64) -> Window = Window::above;
    let _: fn(Window) -> Window = Window::flipped;
    let _: fn(Window, Score) -> f64 = Window::clamp;
    let _: [fn(u32, u32) -> Option<u128>; 2] = [theory::minimax_leaves, theory::minimal_leaves];
    let _: fn(u32, u32) -> f64 = theory::random_leaves;
    let _: fn(u32) -> f64 = theory::random_growth;
    let _: fn(u32) -> u32 = theory::deepest_distinct;
}

#[test]
fn constants_fields_and_variants_stay() {
    assert_eq!((COLUMNS, ROWS, Solver::DEFAULT_TABLE_MB), (7u32, 6u32, 64u32));
    assert_eq!((MATE, Shape::DEFAULT_NOISE), (100_000f64, 1f64));
    assert_eq!(Window::FULL, Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY });
    assert_eq!(Weights::default(), Weights { side: 1.0, sibling: 1.0, reply: 1.0, chance: 1.0 });

    let _ = |Shape { branching, depth, values, eval_noise, .. }| -> (u32, u32, Option<u32>, f64) {
        (branching, depth, values, eval_noise)
    };
    let _ = |rules: Connect4| -> [bool; 3] { [rules.weak, rules.non_losing, rules.symmetry] };
    let _ = |Solution { score, nodes, .. }| -> (i32, u64) { (score, nodes) };
    let _ = |offers: Offers| -> ([u32; 2], [bool; 4], &'static [Hint]) {
        let Offers { keys, transpositions, true_values, shuffled, .. } = offers;
        (
            [offers.move_ids, offers.capture_ids],
            [keys, transpositions, true_values, shuffled],
            offers.hints,
        )
    };
    let _ = |node: Node<'static, Chess>| -> (&Chess, &ChessPosition, usize, u32, Option<u32>) {
        (node.game, node.position, node.ply, node.depth, node.table_move)
    };

    let sources = [Source::Searched, Source::Formula, Source::Stopped];
    assert_eq!(sources.map(|source| source as u8), [0, 1, 2]);
    let formats = [Format::Text, Format::Csv, Format::Json, Format::Markdown, Format::Latex];
    assert_eq!(formats.map(|format| format as u8), [0, 1, 2, 3, 4]);
    let hints = [
        Hint::Centre,
        Hint::Threats,
        Hint::Captures,
        Hint::Checks,
        Hint::Promotions,
        Hint::MvvLva,
        Hint::See,
    ];
    assert_eq!(hints.map(|hint| hint as u8), [0, 1, 2, 3, 4, 5, 6]);
    let _ = [
        RunError::Io(std::io::Error::other("")),
        RunError::Worker(String::new()),
        RunError::Cancelled,
    ];
}

/// Version 0.1.0 gives the counters' type no name, so they are reached through a row.
#[test]
fn the_counters_stay() {
    fn traits<T>(_: &T)
    where
        T: Debug + Clone + Default + Eq + serde::Serialize + serde::de::DeserializeOwned,
    {
    }
    let _ = |row: Row| {
        let Some(sum) = row.totals() else { return };
        traits(sum);
        let _: [u64; 4] = [sum.leaves, sum.nodes, sum.ordering_evals, sum.ordering_nodes];
        let _: [u64; 3] = [sum.quiescence_nodes, sum.table_hits, sum.passes];
        let _: [u64; 4] =
            [sum.earlier_leaves, sum.earlier_nodes, sum.cutoffs(), sum.first_cutoffs()];
        let _: ([u64; 10], [u64; 3], [u64; 2]) =
            (sum.cutoffs_by_index, sum.hash_moves, sum.hash_moves_kept);
        let _: (&Vec<[u64; 3]>, &Vec<u64>) = (&sum.types_by_ply, &sum.cutoffs_by_term);
        let _: [u64; 3] = sum.node_types();
    };
}

/// It implements only what is required, so a new required method would not compile.
struct Least;

impl Game for Least {
    type Position = ();
    type Move = ();

    fn moves(&self, _: &(), _: &mut Vec<()>) {}
    fn play(&self, _: &(), _: ()) {}
    fn outcome(&self, _: &()) -> Option<Score> {
        Some(0.0)
    }
    fn evaluate(&self, _: &()) -> Score {
        0.0
    }
    fn notation(&self, _: &(), _: ()) -> String {
        String::new()
    }
}

impl Heuristic<Least> for Least {
    fn score(&mut self, _: &Node<Least>, _: ()) -> f64 {
        0.0
    }
}

#[test]
fn the_optional_methods_of_the_traits_stay() {
    type G = Connect4;
    let _: fn(&G) -> Offers = G::offers;
    let _: [fn(&G, &Board, Stone) -> u32; 2] = [G::move_id, G::table_id];
    let _: fn(&G, &Board) -> u64 = G::key;
    let _: fn(&G, Score, i32) -> Score = G::aged;
    let _: fn(&G, &Board) -> Score = G::true_value;
    let _: fn(&G, &Board, Stone) -> f64 = G::true_rank;
    let _: fn(&G, Hint, &Board, Stone) -> f64 = G::hint;
    let _: fn(&G, &Board, Stone) -> Option<u32> = G::capture_id;
    let _: fn(&G, &Board, &mut Vec<Stone>) = G::noisy_moves;
    let _: fn(&G, &Board) -> Window = G::value_range;
    let _: fn(&G) -> Window = G::root_window;
    let _: fn(&G, &Board) -> Option<u32> = G::plies_left;
    let _: fn(&G, &Board) -> Option<Stone> = G::deciding_move;
    let _: fn(&G, Score) -> f64 = G::reward;
    let _: Option<(&IndependentTree, &IndependentNode)> = Least.as_independent(&());
    let _: fn(&mut Least, &Node<Least>, ()) = Least::learn;
    let _: Box<dyn Heuristic<Least>> = Box::new(Least);
    let _: Box<dyn Game<Position = (), Move = ()>> = Box::new(Least);
}

#[test]
fn a_registered_name_keeps_its_meaning_when_a_later_release_takes_it() {
    for name in ["strong", "places", "subsets"] {
        let extensions = Extensions::default()
            .game::<Least>("least", Least, vec![()])
            .heuristic::<Least, Least>(name, || Least);
        let scenario = Scenario::new("own").with("game", "least").unwrap();
        let scenario = scenario.with("depth", "1").unwrap().with("order", name).unwrap();
        let results = scenario.plan_with(&extensions).unwrap().run().unwrap();
        assert_eq!(results.rows().next().unwrap().text("ordering"), name);
    }
}

/// The items that became public in version 0.2.0.
#[test]
fn the_items_of_the_second_release_keep_their_signatures() {
    use std::ops::ControlFlow;

    use plylab::experiment::{Answer, Counts, SearchError};
    use plylab::lesson::{self, Traced};

    type Conventions<'a> = &'a [(&'a str, &'a str)];
    let _: fn(&str, Conventions) -> Result<Traced, InputError> = lesson::trace;
    let _: fn(&Traced) -> String = Traced::value;
    let _: fn(&Traced) -> Option<usize> = Traced::best_move;
    let _: fn(&Traced) -> Vec<usize> = Traced::pruned_leaves;
    let _: fn(&Traced) -> &[String] = Traced::notes;
    let _: fn(&Traced) -> Vec<String> = |traced| traced.sentences().collect();
    implement!([Debug + Clone + Send + Sync] Traced, Counts, Answer<u8>);

    let _: fn(&Counts) -> u64 = Counts::work;
    let _: fn(&Results) -> usize = Results::unfinished;
    type Watch = fn(&Results) -> ControlFlow<()>;
    let _: fn(&Plan, Watch) -> Result<Results, RunError> = Plan::follow;
    let _: fn(RunError) -> bool = |error| matches!(error, RunError::Cancelled);

    let _: fn(&Scenario, Least, ()) -> Result<Answer<()>, SearchError> = Scenario::search;
    let _: fn(Answer<u8>) -> (Score, Option<u8>, Counts) =
        |answer| (answer.value, answer.best_move, answer.counts);
    let _: fn(InputError) -> SearchError = SearchError::Settings;
    let _: fn(String) -> SearchError = SearchError::Memory;
    let _ = [SearchError::OverBudget, SearchError::TableFull];
    implement!([Error + Send + Sync] SearchError);
    let _: Option<plylab::game::LastPlies> = None;
}
