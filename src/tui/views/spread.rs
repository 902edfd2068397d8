//! How the selected cell's trials spread, with the mean and the published sample marked.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::output::number;
use crate::state::Session;
use crate::tui::look::{self, ACCENT, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Screen, bottom};

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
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
    let most_bins =
        ((row.summary.trials as f64).sqrt() as usize).clamp(8, 40).min((high - low) as usize + 1);
    let thickness = usize::from(inner.width).div_ceil(most_bins).max(1);
    let width = (usize::from(inner.width) / thickness).max(1) * thickness;
    let column =
        |count: f64| (((count - low) / (high - low) * width as f64) as usize).min(width - 1);
    let mut bins = vec![0; width / thickness];
    sample
        .histogram
        .iter()
        .for_each(|(count, times)| bins[column(count as f64) / thickness] += times);
    let tallest = bins.iter().copied().max().unwrap_or(1);
    screen.columns(
        bars,
        (0..width)
            .map(|x| (bins[x / thickness] as f64 / tallest as f64, look::series(row.entry.series))),
    );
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
        &number::count(high),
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
