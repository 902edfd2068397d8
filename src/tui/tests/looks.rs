//! How each view looks, at any size.

use super::*;

#[test]
fn every_view_looks_as_it_should() {
    let views = [
        ("table", TREES, "jjj"),
        ("chart", TREES, "2"),
        ("savings", TREES, "2nn"),
        ("spread", TREES, "jjj2ccc"),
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
            // Five sizes under each of four charts, since the chart changes with every size.
            for (width, height) in [(0, 0), (1, 1), (3, 9), (40, 10), (200, 3)].repeat(4) {
                let (area, mut buffer) = (
                    Rect::new(1, 1, width, height),
                    Buffer::empty(Rect::new(0, 0, width + 2, height + 2)),
                );
                if view == View::Chart {
                    driver.press("c");
                }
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
    for keys in ["1", "2", "c", "c", "c", "3", "4", "5", "6", "7", "8c", "G"] {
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
fn wide_and_long_tables_scroll() {
    let mut list = Driver::new("depth=3 trials=9");
    assert!(!list.settle().text().contains("95th pct"));
    list.press("llllllll").shows("95th pct").shows("◀");
    let mut grid = Driver::new(
        "branching=2..40 depth=2 order=random,perfect,worst,eval,accuracy:0.5 trials=9",
    );
    assert!(!grid.settle().text().contains("accuracy"));
    grid.press("Gllll").shows("accuracy").shows("branching 40").shows("↑");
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
