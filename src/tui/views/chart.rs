//! The table as a chart: the leading figure, the savings, or one cell's spread.

use ratatui::layout::Rect;

use super::{plot, spread};
use crate::experiment::Figure;
use crate::report::chart::Chart;
use crate::report::words;
use crate::state::ChartKind;
use crate::state::Session;
use crate::tui::look;
use crate::tui::widgets::{Bar, Screen, window};

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let charts = session.lab.charts();
    match charts[session.chart % charts.len()] {
        ChartKind::Figure(figure) => draw_measure(session, screen, area, figure),
        ChartKind::Spread => spread::draw(session, screen, area),
    }
}

pub(super) fn draw_measure(session: &Session, screen: &mut Screen, area: Rect, measure: Figure) {
    let chart = Chart::new(&session.lab.results, measure);
    if chart.categories.is_empty() {
        let inner =
            screen.section(area, &format!("{} by {}", chart.y_label, chart.x_label.to_lowercase()));
        return plot::draw(screen, inner, &chart, session.lab.entry().series);
    }
    // Bars are read from zero, so a log scale is kept for ranges that need one.
    let values = || chart.lines.iter().flat_map(|line| &line.points).map(|point| point.y);
    let highest = values().fold(f64::MIN_POSITIVE, f64::max);
    let logarithmic = chart.y.logarithmic && values().any(|value| value < highest / 100.0);
    let length =
        |value: f64| if logarithmic { chart.y.fraction(value) } else { value / highest }.max(0.001);
    let heading = if logarithmic { chart.y_label.clone() } else { words::full_heading(measure) };
    let inner = screen.section(area, &heading);
    let bar = |(index, name): (usize, &String)| -> Bar {
        let row = session.lab.results.row(index);
        let share = row.and_then(|row| row.value(measure)).map_or(0.0, length);
        let figure = row.map_or("…".into(), |row| words::leading_text(&row, measure));
        (format!("{} {name}", if index == session.lab.selected { '▶' } else { ' ' }), share, figure)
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
    let shown = window(session.lab.selected, bars.len(), inner.height.into());
    screen.bars(inner, &bars[shown], look::series(1));
}
