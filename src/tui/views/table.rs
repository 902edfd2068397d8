//! The table, filled in as cells finish, with the selected cell in detail.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{View, chart, searched_row, selected_name};
use crate::experiment::{Row, Source, figures};
use crate::output::number;
use crate::report::overview;
use crate::report::verdict;
use crate::report::words::{self, heading, measure_text, text_of};
use crate::tui::app::App;
use crate::tui::keymap::Action;
use crate::tui::look::{self, FAINT, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, clipped, left, top, window};

const GAP: usize = 2;
const DETAIL_HEIGHT: u16 = 8;
const PENDING: &str = "…";

/// One column as it is drawn. Each line has its text, and the entry that it belongs to.
struct Column {
    heading: String,
    series: Option<usize>,
    lines: Vec<(String, Option<usize>)>,
}

impl Column {
    fn width(&self) -> usize {
        self.lines
            .iter()
            .map(|(text, _)| text.width())
            .fold(self.heading.width().min(30), usize::max)
            .min(44)
    }
}

fn columns(app: &App) -> Vec<Column> {
    let plan = app.plan();
    let line = |entry: Option<usize>, text: &dyn Fn(&Row) -> String| {
        (
            entry
                .map(|entry| app.results.row(entry).map_or(PENDING.into(), |row| text(&row)))
                .unwrap_or_default(),
            entry,
        )
    };
    if !plan.is_grid() {
        let entries = || (0..plan.entries.len()).map(Some);
        let names = entries()
            .zip(&plan.entries)
            .map(|(index, entry)| (words::full_name(plan, entry), index));
        let figure = |name: &'static str| {
            let text = |row: &Row| {
                if name == plan.measure { measure_text(row) } else { text_of(row, name) }
            };
            Column {
                heading: heading(name).into(),
                series: None,
                lines: entries().map(|entry| line(entry, &text)).collect(),
            }
        };
        let filled = |column: &Column| {
            column.heading == heading(plan.measure)
                || column.lines.iter().any(|(text, _)| !text.is_empty() && text != PENDING)
        };
        let figures = overview::listed_figures(plan, false).into_iter().map(figure).filter(filled);
        return [Column { heading: "Search".into(), series: None, lines: names.collect() }]
            .into_iter()
            .chain(figures)
            .collect();
    }
    let grid = plan.grid();
    let xs = grid.iter().map(|(x, _)| (number::setting(*x), None)).collect();
    let mut columns = vec![Column { heading: words::sweep_heading(plan), series: None, lines: xs }];
    for (series, name) in plan.series.iter().enumerate() {
        let column = |heading: &str, text: &dyn Fn(&Row) -> String| Column {
            heading: heading.into(),
            series: Some(series),
            lines: grid.iter().map(|(_, row)| line(row[series], text)).collect(),
        };
        columns.push(column(name, &measure_text));
        columns.extend(
            overview::has_savings(plan, series)
                .then(|| column("Savings", &|row| text_of(row, Figure::Savings))),
        );
    }
    columns
}

pub(in crate::tui) fn figure_columns(app: &App) -> usize {
    (columns(app).len() - 1).max(1)
}

pub(super) fn draw(app: &App, screen: &mut Screen, area: Rect) {
    let columns = columns(app);
    let (settings, area) = top(area, 1);
    screen.put(
        settings,
        (0, 0),
        &clipped(&verdict::setting_line(app.plan()), settings.width.into()),
        FAINT,
    );
    let height = (columns[0].lines.len() as u16)
        .saturating_add(2)
        .min(area.height.saturating_sub(DETAIL_HEIGHT));
    let (table, rest) = top(area, height);
    draw_columns(app, screen, table, &columns);
    let (detail, rest) = top(rest, DETAIL_HEIGHT);
    draw_detail(app, screen, detail);
    let (words, picture) = if rest.height >= 14 && rest.width >= 130 {
        left(rest, rest.width / 3)
    } else {
        (rest, Rect::ZERO)
    };
    if words.height >= 3 {
        let look_for = Some(app.plan().about.look_for.replace('\n', " "))
            .filter(|text| app.plan().as_written && !text.is_empty());
        let findings =
            verdict::findings(&app.results).into_iter().filter(|_| app.results.unfinished() == 0);
        let paragraphs: Vec<String> = look_for
            .into_iter()
            .chain(findings)
            .flat_map(|text| [crate::input::printable(&text), String::new()])
            .collect();
        if !paragraphs.is_empty() {
            let inner = screen.section(words, "What to look for");
            screen.text(inner, paragraphs);
        }
    }
    if !picture.is_empty() {
        chart::draw_measure(app, screen, picture, app.plan().measure);
    }
}

fn draw_columns(app: &App, screen: &mut Screen, area: Rect, columns: &[Column]) {
    let holds_selection =
        |column: &Column| column.lines.iter().position(|(_, entry)| *entry == Some(app.selected));
    let chosen_line = columns.iter().find_map(holds_selection).unwrap_or(0);
    let chosen_column =
        columns.iter().rposition(|column| column.series == Some(app.entry().series)).unwrap_or(0);
    let widths: Vec<usize> = columns.iter().map(|column| column.width() + GAP).collect();
    let room = usize::from(area.width).saturating_sub(widths[0]);
    let starts_group = |&first: &usize| columns[first].heading != "Savings";
    let first = (1..=chosen_column)
        .filter(starts_group)
        .find(|&first| widths[first..=chosen_column].iter().sum::<usize>() < room)
        .unwrap_or(1);
    let scrolled = app.cursors[View::Table as usize].min(columns.len().saturating_sub(2));
    let fits = widths.iter().sum::<usize>() <= area.width.into();
    let first = if app.plan().is_grid() || fits { first } else { 1 + scrolled };
    // Spare room goes between the columns, up to a point.
    let air = (usize::from(area.width).saturating_sub(widths.iter().sum::<usize>() + 1)
        / columns.len())
    .min(6);
    let total = columns[0].lines.len();
    let lines = window(chosen_line, total, usize::from(area.height).saturating_sub(1));
    let (mut x, mut cut_off) = (0, false);
    for index in [0].into_iter().chain(first..columns.len()) {
        let (column, width) = (&columns[index], widths[index] - GAP);
        cut_off = x + width + GAP > usize::from(area.width);
        if cut_off {
            break;
        }
        let named = index == 0 && !app.plan().is_grid();
        let padded = |text: &str| {
            let text = clipped(text, width);
            let padding = " ".repeat(width.saturating_sub(text.width()));
            if named { text + &padding } else { padding + &text }
        };
        screen.put(
            area,
            (x + 1, 0),
            &padded(&column.heading),
            column.series.map_or(STRONG, |series| look::series(series).bold()),
        );
        for (y, (text, entry)) in (1..).zip(&column.lines[lines.clone()]) {
            let unsearched = entry.is_some_and(|entry| {
                app.results.row(entry).is_none_or(|row| row.source() != Source::Searched)
            });
            let chosen = *entry == Some(app.selected);
            let mark = if chosen && (named || app.plan().is_grid() && starts_group(&index)) {
                '▶'
            } else {
                ' '
            };
            let style = if chosen {
                SELECTED
            } else if unsearched {
                FAINT
            } else {
                PLAIN
            };
            let taken =
                screen.put(area, (x, y), &format!("{mark}{} {:air$}", padded(text), ""), style);
            screen.targets.extend(entry.map(|entry| (taken, Action::Select(entry))));
        }
        x += widths[index] + air;
    }
    screen.put(area, (0, 0), if first > 1 { "◀" } else { "" }, STRONG);
    screen.put_right(area, 0, if cut_off { "▶" } else { "" }, STRONG);
    screen.more_marks(top(area, 1).1, lines.start > 0, lines.end < total);
}

/// The figures of the detail panel, most telling first.
const DETAILS: &[(&str, &str)] = &[
    (Figure::LeavesMean, "Mean leaves"),
    (Figure::NodesMean, "Mean nodes"),
    (Figure::LeavesSd, "SD of leaves"),
    (Figure::LeavesMedian, "Median leaves"),
    (Figure::ExpectedLeaves, "Exact mean"),
    (Figure::RegretMean, "Mean regret"),
    (Figure::RootChildrenMean, "Root moves open"),
    (Figure::Published, "Published"),
    (Figure::FirstCutoffRate, "Cut on 1st move"),
    (Figure::CutoffsMean, "Mean cutoffs"),
    (Figure::Ratio, "Ratio to baseline"),
    (Figure::MinimalRatio, "Times the minimum"),
    (Figure::BestOpenRate, "Best move open"),
    (Figure::BestChosenRate, "Best move chosen"),
    (Figure::DepthReachedMean, "Depth reached"),
    (Figure::OrderingEvalsMean, "Ordering evals"),
    (Figure::QuiescenceNodesMean, "Quiescence nodes"),
    (Figure::HashKeptRate, "Hash move kept"),
    (Figure::ScoreMismatches, "Wrong scores"),
];

fn draw_detail(app: &App, screen: &mut Screen, area: Rect) {
    const COLUMN: usize = 40;
    let row = app.results.row(app.selected);
    let trials = searched_row(app)
        .map(|row| format!(": {}", number::counted(row.summary.trials, "trial", "trials")));
    let mut inner = screen
        .section(area, &format!("{}{}", selected_name(app), trials.as_deref().unwrap_or_default()));
    let remark = match (searched_row(app), row.as_ref().and_then(verdict::deviations)) {
        (Err(reason), _) => reason.into(),
        (_, Some(distance)) => format!(
            "The published sample lies {distance:+.1} single-tree deviations from this mean."
        ),
        _ => String::new(),
    };
    if !remark.is_empty() {
        let (line, rest) = top(inner, remark.len().div_ceil(inner.width.max(1).into()) as u16);
        screen.text(line, [Line::raw(remark)]);
        inner = rest;
    }
    let Some(row) = row else { return };
    let telling = |(name, _): &&(&str, &str)| {
        figures::column(&row, name)
            .number()
            .is_some_and(|value| value != 0.0 || !name.ends_with("s_mean"))
    };
    let shown: Vec<_> = DETAILS.iter().filter(telling).collect();
    let height = shown
        .len()
        .div_ceil((usize::from(inner.width) / COLUMN).clamp(1, 3))
        .clamp(1, inner.height.max(1).into());
    for (index, (name, label)) in shown.into_iter().enumerate() {
        let (x, y) = (index / height * COLUMN, index % height);
        let interval = words::interval_text(&row, name)
            .filter(|_| *name == row.plan.measure)
            .map(|text| format!(" {text}"));
        screen.put(inner, (x, y), label, FAINT);
        screen.put(
            inner,
            (x + 18, y),
            &(text_of(&row, name) + &interval.unwrap_or_default()),
            PLAIN,
        );
    }
}
