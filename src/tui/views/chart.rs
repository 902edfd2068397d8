//! The table as a chart: the leading figure, the savings, or one cell's spread.

use ratatui::layout::Rect;

use super::{bars, plot, spread};
use crate::experiment::Figure;
use crate::state::ChartKind;
use crate::state::Session;
use crate::tui::widgets::Screen;

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let charts = session.lab.charts();
    match charts[session.chart % charts.len()] {
        ChartKind::Figure(figure) => draw_measure(session, screen, area, figure),
        ChartKind::Spread => spread::draw(session, screen, area),
    }
}

pub(super) fn draw_measure(session: &Session, screen: &mut Screen, area: Rect, measure: Figure) {
    let chart = session.lab.chart(measure);
    if chart.categories.is_empty() {
        let inner =
            screen.section(area, &format!("{} by {}", chart.y_label, chart.x_label.to_lowercase()));
        return plot::draw(screen, inner, &chart, session.lab.entry().series);
    }
    bars::draw(screen, area, &chart, measure, session.lab.selected, session.lab.further.rows);
}
