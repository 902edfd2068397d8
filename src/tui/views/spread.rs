//! How the selected cell's trials spread, with the mean and the published sample marked.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::output::number;
use crate::state::Session;
use crate::state::overview::Overview;
use crate::tui::look::{self, ACCENT, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Screen, bottom};

/// Every bin takes equally many whole numbers. Otherwise the wider ones would stand out as false peaks.
struct Bins {
    first: f64,
    size: f64,
    count: usize,
}

impl Bins {
    fn new(low: f64, high: f64, most: usize) -> Self {
        let first = low.floor();
        let span = high.ceil() - first + 1.0;
        let size = (span / most.max(1) as f64).ceil();
        Self { first, size, count: (span / size).ceil() as usize }
    }

    /// Where a value lies, measured in bins.
    fn place(&self, value: f64) -> f64 {
        (value - self.first + 0.5) / self.size
    }

    fn last(&self) -> f64 {
        self.first + self.size * self.count as f64 - 1.0
    }
}

pub(super) fn draw(session: &Session, overview: &Overview, screen: &mut Screen, area: Rect) {
    let unit = session.lab.plan().unit();
    let what = unit.plural();
    let inner =
        screen.section(area, &format!("Trials by their {what}: {}", session.lab.selected_name()));
    let found = session
        .lab
        .searched_row()
        .and_then(|row| Ok((row, row.sample_of(unit).ok_or("This search counts no leaves.")?)));
    let (row, sample) = match found {
        Ok(found) => found,
        Err(reason) => return screen.text(inner, [reason]),
    };
    if row.summary.stored.is_some() {
        return screen.text(
            inner,
            ["A summary does not hold its trials. Open the run's shards to see them."],
        );
    }
    let published = row.entry.published.as_ref().filter(|_| unit == row.cell.profile.unit);
    let published = published.map(|published| published.count);
    let counts = || sample.histogram.iter().map(|(count, _)| count as f64);
    let (low, high) = counts()
        .chain(published)
        .fold((f64::MAX, f64::MIN), |(low, high), count| (low.min(count), high.max(count)));
    if low >= high {
        return screen.text(
            inner,
            [format!("Every trial has {} {what}, so there is no spread.", number::count(low))],
        );
    }
    let (bars, labels) = bottom(inner, 4);
    let most_bins = ((row.summary.trials as f64).sqrt() as usize).clamp(8, 40);
    let bins = Bins::new(low, high, most_bins.min(inner.width.into()));
    let thickness = (usize::from(inner.width) / bins.count).max(1);
    let width = bins.count * thickness;
    let column = |count: f64| ((bins.place(count) * thickness as f64) as usize).min(width - 1);
    let mut heights = vec![0; bins.count];
    for (count, times) in sample.histogram.iter() {
        heights[column(count as f64) / thickness] += times;
    }
    let tallest = heights.iter().copied().max().unwrap_or(1);
    let style = look::series(overview.colour_of(session.lab.selected));
    screen
        .columns(bars, (0..width).map(|x| (heights[x / thickness] as f64 / tallest as f64, style)));
    screen.put_right(
        bars,
        0,
        &format!("Tallest bar: {}", number::counted(tallest, "trial", "trials")),
        FAINT,
    );
    screen.put(labels, (0, 0), &"─".repeat(width), FAINT);
    screen.put(labels, (0, 1), &number::count(low), PLAIN);
    screen.put_right(
        Rect { width: (width as u16).min(labels.width), ..labels },
        1,
        &number::count(bins.last()),
        PLAIN,
    );
    for (y, name, value, style) in
        [(2, "mean", sample.moments.mean(), STRONG), (3, "published", published, ACCENT)]
    {
        let Some(value) = value else { continue };
        let (x, text) = (column(value), format!("{name} {}", number::count(value)));
        screen.put(labels, (x, 0), "┼", style);
        match x.checked_sub(text.width() + 1).filter(|_| x > width / 2) {
            Some(start) => screen.put(labels, (start, y), &format!("{text} ▲"), style),
            None => screen.put(labels, (x, y), &format!("▲ {text}"), style),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_even_spread_fills_every_bin_but_the_last_alike() {
        for (high, most) in (12..200).flat_map(|high| [(high, 8), (high, 31)]) {
            let bins = Bins::new(11.0, high.into(), most);
            let mut heights = vec![0; bins.count];
            (11..=high).for_each(|count| heights[bins.place(count.into()) as usize] += 1);
            let last = heights.pop().unwrap();
            assert!(bins.count <= most && last > 0 && heights.iter().all(|h| *h == heights[0]));
        }
    }
}
