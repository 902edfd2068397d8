//! Tables as HTML. One that is too wide for the screen goes on below, as in the text report.

use minijinja::{Value, context};
use unicode_width::UnicodeWidthStr;

use crate::output::escape;
use crate::output::table::{self as plain, GAP};
use crate::output::template::{self, markup};
use crate::state::overview::{Column, INTERVAL, Page};

/// The widest part of a text that a browser will not break.
fn widest_word(text: &str) -> usize {
    text.split_inclusive([' ', '+']).map(|word| word.trim_end().width()).max().unwrap_or(0)
}

fn breakable(text: &str) -> Value {
    markup(escape::xml(text).replace('+', "+<wbr>"))
}

fn class(column: &Column) -> String {
    let kind = if column.is_text { "text" } else { "number" };
    format!("{kind}{}", if column.is_attached { " attached" } else { "" })
}

/// The width that a column needs. Headings and names may take several lines, and numbers may not.
fn width(column: &Column, room: usize) -> usize {
    let own = |(text, _): &(String, _)| match column.is_text {
        true => text.width().min(room / 3).max(widest_word(text)),
        false => text.width(),
    };
    // Headings are bold, and so a little wider.
    column.lines.iter().map(own).fold(widest_word(&column.heading) * 11 / 10, usize::max)
}

/// Lets the columns of a group part if they cannot fit together. Each then says whose it is.
fn loosen(columns: &mut [Column], room: usize) {
    let Some((names, others)) = columns.split_first_mut() else { return };
    for group in others.chunk_by_mut(|_, next| next.is_attached) {
        let needed: usize = group.iter().map(|column| width(column, room) + GAP).sum();
        if width(names, room) + GAP + needed > room {
            let owner = group[0].heading.clone();
            for column in group[1..].iter_mut().filter(|column| column.heading != INTERVAL) {
                column.heading = format!("{owner}: {}", column.heading);
                column.is_attached = false;
            }
        }
    }
}

/// `room` is in digits. A figure of the `selected` entry is marked.
pub(super) fn of_columns(
    mut columns: Vec<Column>,
    pages: &[Page],
    selected: Option<usize>,
    room: usize,
) -> Value {
    loosen(&mut columns, room);
    let cell = |column: &Column, line: usize| {
        let (text, spot) = &column.lines[line];
        let entry = spot.map(|spot| spot.entry);
        context! {
            text => breakable(text),
            class => class(column),
            entry => entry.map(|entry| entry.to_string()).unwrap_or_default(),
            is_selected => entry.is_some() && entry == selected,
        }
    };
    let part = |kept: Vec<usize>| {
        let own = || kept.iter().map(|&index| &columns[index]);
        let row = |line: usize| own().map(|column| cell(column, line)).collect::<Vec<_>>();
        let page = |page: &Page| {
            let rows: Vec<_> = page.lines.clone().map(row).collect();
            context! { title => page.title.clone(), rows }
        };
        let heading = |column: &Column| context! { text => breakable(&column.heading), class => class(column) };
        context! {
            width => kept.len(),
            headings => own().map(heading).collect::<Vec<_>>(),
            pages => pages.iter().map(page).collect::<Vec<_>>(),
        }
    };
    let widths: Vec<usize> = columns.iter().map(|column| width(column, room)).collect();
    let parts = plain::parts(&widths, |index| columns[index].is_attached, room.saturating_sub(GAP));
    let parts: Vec<Value> = parts.into_iter().map(part).collect();
    markup(template::html(include_str!("html/table.html"), context! { parts }))
}

/// One of a report's tables.
pub(super) fn of_plain(table: &plain::Table, room: usize) -> Value {
    let column = |(index, own): (usize, &plain::Column)| {
        let lines = table.rows.iter().map(|row| (plain::shown(&row[index]), None));
        let column = Column::new(own.heading.as_str(), lines.collect());
        Column { is_text: own.left_aligned, is_attached: own.attached, ..column }
    };
    let columns = table.columns.iter().enumerate().map(column).collect();
    of_columns(columns, &[Page { title: String::new(), lines: 0..table.rows.len() }], None, room)
}
