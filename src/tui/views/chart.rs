//! The table as a chart: the leading figure, the savings, or one cell's spread.

use ratatui::layout::Rect;

use super::{plot, spread};
use crate::report::chart::Chart;
use crate::report::words;
use crate::tui::app::App;
use crate::tui::look;
use crate::tui::widgets::{Bar, Screen, window};

pub(super) fn draw(app: &App, screen: &mut Screen, area: Rect) {
    let plan = app.plan();
    let others: &[Option<&str>] = match app.entry().cell.shape() {
        _ if plan.is_mcts() => {
            &[Some(Figure::BestOpenRate), Some(Figure::BestChosenRate), Some(Figure::RootChildrenMean)]
        }
        Some(_) => &[Some(Figure::Savings), None],
        None => &[Some(Figure::FirstCutoffRate), None],
    };
    let kinds = [&[Some(plan.measure)], others].concat();
    match kinds[app.chart % kinds.len()] {
        Some(measure) => draw_measure(app, screen, area, measure),
        None => spread::draw(app, screen, area),
    }
}

pub(super) fn draw_measure(app: &App, screen: &mut Screen, area: Rect, measure: &str) {
    let chart = Chart::new(&app.results, measure);
    if chart.categories.is_empty() {
        let inner =
            screen.section(area, &format!("{} by {}", chart.y_label, chart.x_label.to_lowercase()));
        return plot::draw(screen, inner, &chart, app.entry().series);
    }
    // Bars are read from zero, so a log scale is kept for ranges that need one.
    let values = || chart.lines.iter().flat_map(|line| &line.points).map(|point| point.y);
    let highest = values().fold(f64::MIN_POSITIVE, f64::max);
    let logarithmic = chart.y.logarithmic && values().any(|value| value < highest / 100.0);
    let length =
        |value: f64| if logarithmic { chart.y.fraction(value) } else { value / highest }.max(0.001);
    let inner =
        screen.section(area, if logarithmic { &chart.y_label } else { words::heading(measure) });
    let bar = |(index, name): (usize, &String)| -> Bar {
        let row = app.results.row(index);
        let share = row.and_then(|row| row.number(measure)).map_or(0.0, length);
        let figure = row.map_or("…".into(), |row| {
            if measure == row.plan.measure {
                words::measure_text(&row)
            } else {
                words::text_of(&row, measure)
            }
        });
        (format!("{} {name}", if index == app.selected { '▶' } else { ' ' }), share, figure)
    };
    let mut bars: Vec<Bar> = chart.categories.iter().enumerate().map(bar).collect();
    for line in chart.lines.iter().filter(|line| line.theory) {
        let level = line.points[0].y;
        bars.push((
            format!("  {} (formula)", line.name),
            length(level),
            crate::output::number::count(level),
        ));
    }
    let shown = window(app.selected, bars.len(), inner.height.into());
    screen.bars(inner, &bars[shown], look::series(1));
}
