//! The terminal UI without a terminal: snapshots of each view, and keys at random.

use std::collections::HashMap;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::widgets::Screen;
use super::*;
use crate::report::Format;
use crate::scenario::Scenario;
use crate::state::{Export, News, View};
use crate::testing::seeded;

const TREES: &str = "depth=1..4 trials=50";
const CONNECT4: &str = "connect4-columns limit=20";
const CHESS: &str = "chess-orders limit=3 depth=2";
const MCTS: &str = "widening-500 branching=40 visits=200 trials=10 widening=sqrt,log";

struct Driver {
    app: App,
    folder: tempfile::TempDir,
}

impl Driver {
    /// Opens a scenario, by default the first, with `key=value` overrides.
    fn new(words: &str) -> Self {
        let base = Scenario::open(
            words.split(' ').find(|word| !word.contains('=')).unwrap_or("branching-10"),
        )
        .unwrap();
        let scenario = words
            .split(' ')
            .filter_map(|word| word.split_once('='))
            .fold(base, |scenario, (key, value)| scenario.with(key, value).unwrap());
        let (mut app, folder) = (
            App::new(Session::new(scenario).unwrap(), Look { colour: true, ..Look::default() }),
            tempfile::tempdir().unwrap(),
        );
        app.session.folder = folder.path().into();
        Self { app, folder }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                typed => KeyCode::Char(typed),
            };
            self.app.input(&Event::Key(code.into()));
        }
        self
    }

    /// Waits for all work, and runs any animation to its end.
    fn settle(&mut self) -> &mut Self {
        let app = &mut self.app;
        app.start_work();
        while app.session.lab.search.is_some()
            || app.session.exporting.is_some()
            || app.session.opening.is_some()
            || app.session.view == View::Watch && app.session.watch.seen.is_none()
        {
            app.receive(app.inbox.recv_timeout(Duration::from_secs(120)).unwrap()).unwrap();
        }
        while app.session.is_animating() {
            app.session.tick();
        }
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    fn sized(&mut self, width: u16, height: u16) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        self.buffer(width, height)
            .content
            .chunks(usize::from(width).max(1))
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn text(&mut self) -> String {
        self.sized(80, 24)
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        assert!(self.text().contains(wanted), "{wanted:?} is not on:\n{}", self.text());
        self
    }
}

#[test]
fn every_view_looks_as_it_should() {
    let views = [
        ("table", TREES, "jjj"),
        ("chart", TREES, "2"),
        ("savings", TREES, "2c"),
        ("spread", TREES, "jjj2cc"),
        ("map", TREES, "jjj3"),
        ("why", TREES, "jjjl4"),
        ("settings", TREES, "5jjj\n5..2\n"),
        ("scenarios", TREES, "6j"),
        ("export", TREES, "7jjj"),
        ("lesson", TREES, "8c"),
        ("quiz", TREES, "8u3\ny"),
        ("help", TREES, "?"),
        ("list", CONNECT4, "j"),
        ("bars", CONNECT4, "2"),
        ("connect4", CONNECT4, "j3n"),
        ("chess", CHESS, "jj3n"),
        ("widening", MCTS, "3"),
        ("widening_why", MCTS, "4"),
    ];
    for (name, settings, keys) in views {
        insta::assert_snapshot!(name, Driver::new(settings).settle().press(keys).settle().text());
    }
    for (name, keys) in [("large_table", ""), ("large_settings", "5"), ("large_lesson", "8c")] {
        insta::assert_snapshot!(name, Driver::new(TREES).settle().press(keys).sized(200, 60));
    }
    insta::assert_snapshot!("too_small", Driver::new(TREES).sized(40, 10));
}

#[test]
fn every_view_clips_to_any_area() {
    for settings in [TREES, CONNECT4, CHESS, MCTS] {
        let mut driver = Driver::new(settings);
        for (view, key) in View::ALL.into_iter().zip('1'..) {
            driver.press(&key.to_string()).settle();
            for (chart, (width, height)) in (0..4).flat_map(|chart| {
                [(0, 0), (1, 1), (3, 9), (40, 10), (200, 3)].map(|size| (chart, size))
            }) {
                let (area, mut buffer) = (
                    Rect::new(1, 1, width, height),
                    Buffer::empty(Rect::new(0, 0, width + 2, height + 2)),
                );
                driver.app.session.chart = chart;
                views::draw(
                    view,
                    &driver.app.session,
                    &mut Screen { buffer: &mut buffer, targets: Vec::new(), ascii: false },
                    area,
                );
                let mut outside =
                    buffer.area.positions().filter(|position| !area.contains(*position));
                assert!(
                    outside.all(|position| buffer[position].symbol() == " "),
                    "{view:?} at {width}x{height}"
                );
            }
        }
    }
}

#[test]
fn plain_terminals_get_neither_colour_nor_symbols() {
    let mut driver = Driver::new(TREES);
    driver.app.look = Look { ascii: true, colour: false, mouse: false };
    for keys in ["1", "2", "cc", "3", "4", "5", "6", "7", "8c", "G"] {
        let buffer = driver.press(keys).settle().buffer(80, 24);
        assert!(
            buffer.content.iter().all(|cell| cell.symbol().is_ascii() && cell.fg == Color::Reset),
            "{keys}"
        );
        assert_eq!(
            driver.text().matches('?').count(),
            1 + usize::from(keys == "6"),
            "{}",
            driver.text()
        );
    }
}

#[test]
fn finished_cells_are_kept_when_the_settings_change() {
    let mut driver = Driver::new(TREES);
    assert_eq!(driver.settle().press("d").app.session.lab.results.unfinished(), 3);
    assert_eq!(driver.settle().press("a\n").app.session.lab.results.unfinished(), 5);
    assert_eq!(driver.settle().press("D5").app.session.lab.results.unfinished(), 0);
    driver.shows("plylab run -d 1..4 --order random,perfect,eval --trials 50");
}

#[test]
fn formula_cells_can_be_searched_for_real() {
    let mut driver = Driver::new("depth=4 budget=5000");
    assert_eq!(
        driver.settle().shows("formula 10,000").press("f").app.session.lab.results.unfinished(),
        1
    );
    assert!(!driver.settle().shows("10,000").text().contains("formula"));
    driver.press("f").shows("formula 10,000").shows("Done");
}

#[test]
fn wide_and_long_tables_scroll() {
    let mut list = Driver::new("depth=3 trials=9");
    assert!(!list.settle().text().contains("95th pct"));
    list.press("llllllll").shows("95th pct").shows("◀");
    let mut grid =
        Driver::new("branching=2..40 depth=2 order=random,perfect,worst,history,killer trials=9");
    assert!(!grid.settle().text().contains("killer"));
    grid.press("Gllll").shows("killer").shows("1,600").shows("↑");
}

#[test]
fn trouble_is_shown_and_the_results_stay() {
    let mut driver = Driver::new(TREES);
    std::fs::write(driver.folder.path().join("broken.toml"), "depht = 3").unwrap();
    driver.settle().press("6\n").shows("unknown key").press("1").shows("Done: 12 cells");
    driver.press("eno/such/folder.csv\n").shows("Error:").press("\x1b").shows("10,000");
}

#[test]
fn a_worker_that_panics_is_reported() {
    let mut driver = Driver::new("widening-500 branching=40 visits=20 trials=2 widening=sqrt");
    let broken = crate::mcts::Schedule::new("broken", |_| panic!("on purpose"));
    let extensions = crate::experiment::Extensions::default().schedule(broken);
    let lab = &mut driver.app.session.lab;
    let scenario = lab.scenario.clone().with("widening", "broken").unwrap();
    lab.results = crate::experiment::Results::new(scenario.plan_with(&extensions).unwrap().into());
    driver.settle().shows("Error: a worker failed: on purpose").shows("Cancelled at 0/");
}

#[test]
fn an_export_asks_before_overwriting_and_admits_to_being_unfinished() {
    let mut driver = Driver::new(TREES);
    let path = driver.folder.path().join("branching-10.csv");
    std::fs::write(&path, "old").unwrap();
    driver.settle().press("e\n").shows("Overwrite").press("n");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    driver.press("de\ny").shows("Unfinished: 3 cells are missing. Saved to");
    assert!(std::fs::read_to_string(&path).unwrap().contains("unfinished_cells"));
}

#[test]
fn saved_settings_open_as_the_same_experiment() {
    let mut driver = Driver::new(TREES);
    let shown = crate::report::summary(
        &driver.press("bs5wmine.toml\n").settle().app.session.lab.results,
        Format::Csv,
    );
    let saved = Scenario::from_file(&driver.folder.path().join("mine.toml"))
        .unwrap()
        .plan()
        .unwrap()
        .run()
        .unwrap();
    assert_eq!(crate::report::summary(&saved, Format::Csv), shown);
}

#[test]
fn an_edited_leaf_leaves_no_marks_from_the_earlier_search() {
    let mut driver = Driver::new(TREES);
    driver
        .press("8n[[5,6],[4,7]]\nG")
        .shows("pruned 1")
        .press("jjjjje9\n")
        .shows("▲A=7")
        .shows("pruned 0");
    driver
        .press("<k<")
        .shows("Whole search: 3 leaves")
        .press("o")
        .shows("order worst")
        .shows("Whole search: 4 leaves");
}

#[test]
fn a_large_lesson_scrolls_and_folds() {
    let mut driver = Driver::new(TREES);
    driver.press("8npi\n").shows("more ▶").press("jz").shows("[+]").press("jzjz").shows("▲A");
    assert!(!driver.text().contains("more"));
}

#[test]
fn a_pasted_outline_keeps_its_lines_and_can_be_edited() {
    let mut driver = Driver::new(TREES);
    let outline = "# mine\r\ntop\r\n\tleft\r\n\t\t3\r\n\t\t5\r\n\t4\r\n";
    driver.press("8").app.input(&Event::Paste(outline.into()));
    insta::assert_snapshot!("pasted", driver.text());
    driver.app.input(&Event::Key(KeyCode::Up.into()));
    driver.press("1\n").shows("Read as an outline: depth 2, 3 leaves").press("G").shows("top=41");
    driver.press("1").app.input(&Event::Paste("q\nd\t".into()));
    driver.shows("Nothing here takes pasted text").shows("[1 Table]");
}

#[test]
fn a_field_has_the_usual_word_keys_and_both_backspaces() {
    let mut driver = Driver::new(TREES);
    let chord = |key, modifiers| Event::Key(KeyEvent::new(KeyCode::Char(key), modifiers));
    driver.press("eone two threee").app.input(&chord('h', KeyModifiers::CONTROL));
    driver.shows("as: one two three\n").app.input(&chord('b', KeyModifiers::ALT));
    driver.app.input(&chord('w', KeyModifiers::CONTROL));
    driver.press("\t").shows("as: one three\n").shows("[1 Table]");
}

/// Chooses a line of the form.
fn setting(driver: &mut Driver, name: &str) {
    let line = driver.app.session.lab.form().iter().position(|key| key.name == name).unwrap();
    driver.press("5g").press(&"j".repeat(line));
}

#[test]
fn the_form_shows_what_is_in_force_and_takes_it_back_unchanged() {
    for settings in ["heuristics depth=2", TREES, CONNECT4, CHESS, MCTS] {
        let mut driver = Driver::new(settings);
        let command = driver.app.session.lab.plan().command.clone();
        for key in driver.app.session.lab.form() {
            assert!(!driver.app.session.lab.in_force(key).is_empty(), "{}", key.name);
            setting(&mut driver, key.name);
            assert!(!driver.press("\n\n").text().contains("Error"), "{}", driver.text());
            assert_eq!(driver.app.session.lab.plan().command, command);
        }
    }
    let mut driver = Driver::new("heuristics depth=2");
    setting(&mut driver, "deepening");
    driver.shows("differs between cells: off or on");
    setting(&mut driver, "eval-noise");
    driver.press("l").shows("Enter apply");
}

#[test]
fn a_long_command_line_is_wrapped_or_says_that_it_is_cut() {
    let orders =
        |count| (1..=count).map(|n| format!("accuracy:0.{n:02}")).collect::<Vec<_>>().join(",");
    Driver::new(&format!("depth=2 order={} seed=77", orders(12))).press("5").shows("--seed 77");
    Driver::new(&format!("depth=2 order={} seed=77", orders(60))).press("5").shows("… and more");
}

#[test]
fn undo_and_redo_walk_through_every_change() {
    let mut driver = Driver::new(TREES);
    let mut seen = vec![driver.settle().app.session.lab.plan().command.clone()];
    for keys in ["ahistory+killer\n", "b", "5gjl", "6jj\n"] {
        seen.push(driver.press(keys).app.session.lab.plan().command.clone());
    }
    driver.shows("U brings them back");
    for command in seen.iter().rev().skip(1) {
        assert_eq!(&driver.press("U").app.session.lab.plan().command, command);
    }
    assert_eq!(driver.app.session.lab.results.unfinished(), 0);
    driver.press("u").shows("nothing to undo");
    for command in &seen[1..] {
        assert_eq!(&driver.press("R").app.session.lab.plan().command, command);
    }
    driver.press("UUsR").shows("nothing to redo");
}

#[test]
fn the_lesson_has_a_history_of_its_own() {
    let mut driver = Driver::new(TREES);
    let start = driver.press("b8G").text();
    driver.press("oom").press("n[1,2]\n").press("UUUU").press("G");
    assert_eq!(driver.text(), start);
    driver.press("U").shows("nothing to undo").press("RRRR").shows("b^d = 2");
    driver.press("1").shows("branching 11");
}

#[test]
fn one_key_makes_the_baseline_and_ratios_show_their_intervals() {
    let mut driver = Driver::new(TREES);
    insta::assert_snapshot!("baseline", driver.settle().press("jjl=h").text());
    let lab = &driver.app.session.lab;
    assert_eq!(lab.results.unfinished(), 0);
    let row = lab.results.row(lab.selected).unwrap();
    assert_eq!(
        (row.text("ordering"), row.text("baseline")),
        ("random".into(), "Perfect order".into())
    );
    let mut slots =
        Driver::new("depth=3 trials=9 algorithm=alpha-beta order=killer killer-slots=1..3");
    let rows = &slots.settle().press("G=").app.session.lab.results;
    let baselines: Vec<String> = rows.rows().map(|row| row.text("baseline")).collect();
    assert_eq!(baselines, ["killer, killer-slots 3", "killer, killer-slots 3", ""]);
}

#[test]
fn a_removed_column_stays_out_until_it_is_added_or_undone() {
    let mut driver = Driver::new(TREES);
    let names = |driver: &mut Driver| driver.app.session.lab.plan().series.join("|");
    assert_eq!(names(driver.press("hx")), "Random order|Perfect order");
    assert_eq!(names(driver.press("l=xd")), "Random order");
    driver.press("x").shows("the last search cannot be removed");
    assert_eq!(names(driver.press("aperfect\n")), "Random order|Perfect order");
    driver.press("5").shows("--without Minimax");
    assert_eq!(names(driver.press("UUUUU")), "Minimax|Random order|Perfect order");
}

#[test]
fn bars_are_as_long_as_their_figures_and_wide_ranges_get_dots() {
    let mut driver = Driver::new("depth=4 trials=200 algorithm=alpha-beta order=random,perfect");
    let screen = driver.settle().press("2").sized(200, 24);
    let length = |name: &str| {
        screen.lines().find(|line| line.contains(name)).unwrap().matches('█').count() as f64
    };
    let leaves: Vec<f64> =
        driver.app.session.lab.results.rows().filter_map(|row| row.number("leaves_mean")).collect();
    assert!(
        (length("Random") * leaves[1] / leaves[0] - length("Perfect")).abs() <= 1.0,
        "{screen}"
    );
    insta::assert_snapshot!("dots", Driver::new("depth=6 trials=20").settle().press("2").text());
}

/// The rows of the CSV that the lab would export.
fn exported(driver: &Driver) -> Vec<HashMap<String, String>> {
    let csv = driver.app.session.lab.content(Export::Summary(Format::Csv)).unwrap();
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_ratio_to_the_pinned_results_is_the_ratio_of_one_run_with_both() {
    let trees = "model=correlated depth=2..4 trials=40 algorithm=alpha-beta";
    let mut driver = Driver::new(&format!("{trees} order=random"));
    driver.settle().press("p").shows("the same cells as these");
    setting(&mut driver, "order");
    insta::assert_snapshot!("pinned", driver.press("\nhistory\n1G").settle().text());
    insta::assert_snapshot!("pinned_chart", driver.press("2").text());
    let (apart, together) = (
        exported(&driver),
        exported(Driver::new(&format!("{trees} order=random,history")).settle()),
    );
    assert_eq!(apart.iter().map(|row| &row["run"][..1]).collect::<String>(), "cccppp");
    for (depth, row) in together.chunks(2).enumerate() {
        assert_eq!(apart[depth + 3]["leaves_mean"], row[0]["leaves_mean"]);
        for column in ["ratio", "ratio_ci_low", "work_ratio_ci_high"] {
            assert_eq!(apart[depth][&format!("pinned_{column}")], row[1][column]);
            assert!(!row[1][column].is_empty());
        }
    }
    driver.press("1s").settle().shows("No pinned cell searched the same trees");
    assert!(exported(&driver).iter().all(|row| row["pinned_ratio"].is_empty()));
    assert!(!driver.press("P").text().contains("Pinned"));
    driver.press("U").shows("Pinned");
}

#[test]
fn any_experiment_can_be_pinned_beside_any_other() {
    let all = [TREES, CONNECT4, CHESS, MCTS];
    for (earlier, later) in all.into_iter().flat_map(|earlier| all.map(|later| (earlier, later))) {
        let mut driver = Driver::new(earlier);
        let cells = driver.settle().press("p").app.session.lab.plan().entries.len();
        let other = Driver::new(later).app.session.lab.scenario;
        let both = cells + other.plan().unwrap().entries.len();
        driver.app.session.open(other).unwrap();
        assert_eq!(exported(driver.settle()).len(), both);
        let last_row = driver.press("G").press(&"j".repeat(cells)).text();
        assert!(!last_row.contains('↓'), "{last_row}");
        if (earlier, later) == (CONNECT4, CHESS) {
            insta::assert_snapshot!("pinned_list", driver.press("g").text());
            insta::assert_snapshot!("pinned_bars", driver.press("2").text());
        }
        driver.press("2").shows("Pinned").press("c").shows("Pinned").press("7").shows("Pinned");
    }
}

#[test]
fn results_pinned_early_go_on_filling_in() {
    let mut driver = Driver::new(TREES);
    assert!(!driver.press("p").settle().press("b").settle().text().contains("unfinished"));
}

#[test]
fn every_scenario_s_summary_opens_whole_and_in_every_view() {
    let mut driver = Driver::new(TREES);
    for (name, _) in crate::scenario::TOPICS.iter().flat_map(|topic| topic.scenarios) {
        let scenario = Scenario::open(name).unwrap().with("budget", "20000").unwrap();
        let fewer = ["trials", "limit"].map(|key| scenario.clone().with(key, "6").unwrap().plan());
        let results = fewer.into_iter().find_map(Result::ok).unwrap().run().unwrap();
        let csv = crate::report::summary(&results, Format::Csv);
        std::fs::write(driver.folder.path().join("night.csv"), &csv).unwrap();
        driver.press("1onight.csv\n").settle().shows("From night.csv");
        let lab = &driver.app.session.lab;
        assert_eq!(lab.content(Export::Summary(Format::Csv)).unwrap(), csv, "{name}");
        assert_eq!(
            (&lab.plan().series, &lab.plan().sweep),
            (&results.plan.series, &results.plan.sweep),
            "{name}"
        );
        for keys in ["2", "c", "c", "4", "G", "5", "7", "jjjj", "j"] {
            assert!(!driver.press(keys).text().contains("Error"));
        }
    }
}

#[test]
fn an_opened_summary_is_shown_as_it_was_and_is_not_searched() {
    let mut driver = Driver::new(CHESS);
    let why = driver.settle().press("j4").text();
    driver.press("pdenight.csv\n");
    let both = exported(driver.settle());
    driver.press("enight.csv\ny6g\nP").press("onight.csv\n").settle();
    insta::assert_snapshot!("opened", driver.text());
    assert_eq!(exported(&driver).len(), both.len());
    driver.press("d").shows("their settings cannot change").press("=").shows("holds no trials");
    driver.press("3").settle().shows("do not hold their positions");

    let mut again = Driver::new(CHESS);
    again.settle().press("eone.csv\noone.csv\n").settle().press("j4");
    assert_eq!(
        again.text().lines().skip(2).take(19).collect::<Vec<_>>(),
        why.lines().skip(2).take(19).collect::<Vec<_>>()
    );
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_screen_as_it_was() {
    let mut driver = Driver::new(TREES);
    let csv = driver.settle().app.session.lab.content(Export::Summary(Format::Csv)).unwrap();
    let repeated = format!("{csv}{}\n", csv.lines().last().unwrap());
    for (content, cause) in [
        ("name,id\nAda,1\n", "neither a summary nor a shard"),
        (&csv[..csv.len() - 90], "line 13: this row has"),
        (&csv.replacen("branching,", "width,", 1), "`branching` is missing"),
        (&csv.replacen("searched,10,", "searched,ten,", 1), "`ten` is not a number"),
        (&repeated, "also on line 13"),
        (csv.lines().next().unwrap(), "no rows"),
    ] {
        std::fs::write(driver.folder.path().join("bad.csv"), content).unwrap();
        driver.press("obad.csv\n").settle().shows("Done: 12 cells").shows("10,000");
        assert!(
            driver.app.session.notice.text.contains(cause),
            "{}",
            driver.app.session.notice.text
        );
    }
    let european = format!("\u{feff}{}", csv.replace(',', ";").replace('.', ","));
    std::fs::write(driver.folder.path().join("excel.csv"), european).unwrap();
    driver.press("oexcel.csv\n").settle().shows("From excel.csv");
    assert_eq!(driver.app.session.lab.content(Export::Summary(Format::Csv)).unwrap(), csv);
}

#[test]
fn the_lesson_exports_its_edited_tree_its_step_and_its_page() {
    let mut driver = Driver::new(TREES);
    driver.press("8jje-7\nrgllw");
    insta::assert_snapshot!("lesson_export", driver.text());
    driver.press("\n\nj\n\nG\n\n");
    let [tree, figure, page] = ["txt", "svg", "html"].map(|kind| {
        std::fs::read_to_string(driver.folder.path().join(format!("tree.{kind}"))).unwrap()
    });
    // MIN chooses among the maxima 12, 6 and 14.
    assert_eq!(crate::lesson::trace(&tree, &[]).unwrap().value(), "6");
    assert!(figure.contains("Step 3 of") && figure.contains(">-7<") && !figure.contains("Value 6"));
    assert!(page.contains("Value 6") && page.contains("Examine leaf 0: -7"));
}

#[test]
fn the_order_key_moves_the_children_and_a_swap_keeps_what_is_drawn() {
    let mut driver = Driver::new(TREES);
    insta::assert_snapshot!("reordered", driver.press("8Gooo").text());
    driver.press("gjj>").shows("order natural");
    assert_eq!(driver.app.session.lesson.trace.tree.to_string(), "[[8,3,12],[2,4,6],[2,5,14]]");
}

#[test]
fn the_help_shows_every_key_whole() {
    let mut driver = Driver::new(TREES);
    for view in '1'..='8' {
        let help = driver.press(&format!("{view}?")).text();
        for binding in keymap::shown(&driver.app.session) {
            assert!(help.contains(binding.help), "{:?} is not on:\n{help}", binding.help);
        }
        driver.press("\x1b");
    }
}

fn any_event() -> impl Strategy<Value = Event> {
    use KeyCode::*;
    let special = prop::sample::select(vec![
        Up, Down, Left, Right, Enter, Enter, Esc, Tab, BackTab, Home, End, PageUp, PageDown,
        Backspace, Delete,
    ]);
    // Without `/`, nothing typed here can write outside the test's folder.
    let typed = prop::sample::select(
        "12345678abBcdDeghijklmnopPrRsStuUwxyz<>= ?+,-[]é".chars().map(Char).collect::<Vec<_>>(),
    );
    let click = |(column, row)| MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    };
    prop_oneof![
        4 => special.prop_map(|code| Event::Key(code.into())),
        8 => typed.prop_map(|code| Event::Key(code.into())),
        1 => prop::sample::select(vec!['a', 'h', 'j', 'l', 'u', 'w', 'z']).prop_map(|key| Event::Key(KeyEvent::new(Char(key), KeyModifiers::CONTROL))),
        1 => prop::sample::select(vec!["a\n\t1\n\t2\n", "界\r\n", "\u{1b}", ""]).prop_map(|text| Event::Paste(text.into())),
        1 => (0..90u16, 0..30u16).prop_map(move |at| Event::Mouse(click(at))),
        1 => prop_oneof![(0..90u16, 0..30u16), (80..220u16, 24..70u16)].prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_keys_clicks_or_resizes_cause_a_panic(
        settings in prop::sample::select(vec![TREES, CONNECT4, CHESS, MCTS]),
        events in prop::collection::vec(any_event(), 150),
    ) {
        let (mut driver, mut size) = (Driver::new(settings), (80, 24));
        driver.settle();
        for event in events {
            if let Event::Resize(width, height) = event {
                size = (width, height);
            }
            driver.app.input(&event);
            driver.app.start_work();
            while let Ok(message) = driver.app.inbox.try_recv() {
                // A typed name may well be a file that holds no results.
                let has_failed = matches!(&message, Message::News(News::Failed(_, cause)) if cause.contains("worker"));
                prop_assert!(!has_failed);
                driver.app.receive(message).unwrap();
            }
            driver.app.session.tick();
            let frame = driver.sized(size.0, size.1);
            if size.0 >= 80 && size.1 >= 24 {
                let tab = format!("[{} ", driver.app.session.view as usize + 1);
                prop_assert!(frame.lines().next().unwrap().contains(&tab), "{frame}");
            }
        }
    }
}
