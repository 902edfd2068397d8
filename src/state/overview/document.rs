//! The overview as a report, and the summary for programs.

use std::io::{self, Write};

use super::model::Overview;
use super::pivot::Spot;
use super::reading::PENDING;
use super::table::{self, Column, Table};
#[cfg(feature = "front")]
use crate::experiment::Comparison;
use crate::experiment::{Figure, Results, Row, Source, Sweep};
use crate::input::capitalised;
use crate::output::table::{self as plain, GAP};
use crate::output::text::PAGE;
use crate::report::format::exporter::{Block, spaced};
use crate::report::{self, Format, cautions, data, shares, tidy, verdict};
#[cfg(feature = "front")]
use crate::report::{beside, beside_tables};

/// The summary of `results` in `format`.
pub fn summary(results: &Results, format: Format) -> String {
    in_memory(&blocks(results, format, false), format)
}

/// A plot of `results`, as SVG.
pub fn plot(results: &Results) -> String {
    report::plot::svg(&Overview::new(results).picture(None))
}

#[cfg(feature = "front")]
pub(crate) fn write_summary(
    out: &mut dyn Write,
    results: &Results,
    format: Format,
    timing: bool,
) -> io::Result<()> {
    write(out, &blocks(results, format, timing), format)
}

/// The two summaries as one table for programs, or as two reports and then their cells side by side.
#[cfg(feature = "front")]
pub(crate) fn summary_beside(current: &Results, comparison: &Comparison, format: Format) -> String {
    if format.label().is_for_programs {
        let table = match current.plan.presentation.detail {
            Some(detail) => beside_tables::tidy_table(current, comparison, detail),
            None => beside_tables::table(current, comparison),
        };
        return in_memory(&[Block::Table(table)], format);
    }
    let mut both = blocks(current, format, false);
    both.extend(blocks(&comparison.pinned, format, false).into_iter().map(|block| match block {
        Block::Title(title) => Block::Title(beside::pinned_name(&title)),
        other => other,
    }));
    let measure = comparison.measure(current);
    let pairs = beside_tables::side_by_side(current, comparison, measure);
    if !pairs.rows.is_empty() {
        let pinned = beside::pinned_line(current, comparison);
        both.push(Block::Title("Current beside pinned".into()));
        both.push(Block::Paragraph(format!("{}. {pinned}", measure.heading())));
        both.push(Block::Table(pairs));
    }
    in_memory(&both, format)
}

fn write(out: &mut dyn Write, blocks: &[Block], format: Format) -> io::Result<()> {
    spaced(out, blocks, |out, block| format.exporter().block(out, block))
}

pub(crate) fn in_memory(blocks: &[Block], format: Format) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes, blocks, format).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

pub(crate) fn blocks(results: &Results, format: Format, timing: bool) -> Vec<Block> {
    let plan = &*results.plan;
    match (plan.presentation.detail, format.label().is_for_programs) {
        (None, true) => vec![Block::Table(data::summary(results, timing))],
        (None, false) => report_blocks(results, timing),
        (Some(detail), true) => vec![Block::Table(tidy::for_programs(results, detail))],
        (Some(detail), false) => {
            let mut blocks = vec![Block::Title(verdict::title(plan))];
            blocks.push(Block::Table(tidy::for_people(results, detail)));
            let notes = Overview::new(results).notes();
            blocks.extend(notes.iter().map(|note| Block::Paragraph(note.with_a_flag())));
            blocks.push(Block::Command(plan.command.clone()));
            blocks
        }
    }
}

fn report_blocks(results: &Results, timing: bool) -> Vec<Block> {
    let plan = &*results.plan;
    let still_holds = |text: &String| plan.as_written && !text.is_empty();
    let leading = Overview { timing, ..Overview::new(results) };
    let mut blocks = vec![Block::Title(verdict::title(plan))];
    blocks.extend(Some(plan.about.question.clone()).filter(still_holds).map(Block::Paragraph));
    blocks.extend(leading.headline().map(Block::Paragraph));
    blocks.extend(leading.table_blocks());
    blocks.extend(leading.notes().iter().map(|note| Block::Paragraph(note.with_a_flag())));

    blocks.extend(leading.further_blocks());
    if still_holds(&plan.about.look_for) {
        blocks.push(Block::Paragraph(format!("What to look for: {}", plan.about.look_for)));
    }
    blocks.push(Block::Command(plan.command.clone()));
    blocks
}

/// Some `lines` of these columns, without the columns that have nothing in them.
fn plain_table(columns: &[Column], lines: std::ops::Range<usize>) -> plain::Table {
    let mut table = plain::Table { columns: Vec::new(), rows: vec![Vec::new(); lines.len()] };
    for column in columns {
        let heading = plain::Column {
            left_aligned: column.is_text,
            attached: column.is_attached,
            ..plain::Column::right(&column.heading)
        };
        let unfinished = if column.is_attached { "" } else { "unfinished" };
        let texts = column.lines[lines.clone()]
            .iter()
            .map(|(text, _)| if text == PENDING { unfinished } else { text });
        table.add_column(heading, texts.map(Into::into));
    }
    table.without_empty_columns()
}

impl Overview<'_> {
    /// All the tables and sentences that follow the leading table and its notes.
    pub(crate) fn further_blocks(&self) -> Vec<Block> {
        let (results, timing) = (self.results, self.timing);
        let mut blocks = Vec::new();
        // Shares and the cells behind them each have a table. The one that does not lead comes second.
        let cells = Overview { timing, ..Overview::showing(results, results.measure()) };
        if self.figure.is_of_shares() {
            blocks.push(Block::Paragraph(shares::explanation(results)));
            blocks.extend(cells.table_blocks());
        } else if !results.sharing().is_empty() {
            blocks.extend(Overview::showing(results, Figure::ShapleyShares).table_blocks());
            blocks.push(Block::Paragraph(shares::explanation(results)));
        }
        blocks.extend(verdict::findings(results).into_iter().map(Block::Paragraph));
        if !self.figure.is_of_shares() {
            blocks.extend(cells.detail_blocks());
        }
        blocks.extend(cautions::pairing_note(results, &cells.listed()).map(Block::Paragraph));
        blocks
    }

    /// The line that says what the table holds, and then each page under its title.
    fn table_blocks(&self) -> Vec<Block> {
        let mut table = self.table();
        // A list that is too wide is continued below. A grid has its details below in any case.
        if table.is_grid {
            table = table.fitted(PAGE + GAP, None);
        }
        let Table { columns, pages, .. } = table;
        let mut blocks = vec![Block::Paragraph(self.setting_line())];
        for page in pages {
            blocks.extend((!page.title.is_empty()).then(|| Block::Paragraph(page.title + ":")));
            blocks.push(Block::Table(plain_table(&columns, page.lines)));
        }
        blocks
    }

    /// Each search of a grid with more figures, unless that would add nothing to the grid.
    fn detail_blocks(&self) -> Vec<Block> {
        if !self.arrangement().is_grid() {
            return Vec::new();
        }
        let (plan, figures) = (self.plan(), self.listed());
        let mut sweeps = self.arrangement().sweeps();
        sweeps.retain(|sweep| !matches!(sweep, Sweep::Setting(key) if key.only_the_search && !key.is_numeric()));
        let mut searches: Vec<(String, Vec<Option<Spot>>)> = Vec::new();
        for (index, entry) in plan.entries.iter().enumerate() {
            let name = entry.name_without(plan.sweep.as_ref(), &sweeps);
            match searches.iter_mut().rfind(|(known, _)| *known == name) {
                Some((_, spots)) => spots.push(Some(Spot::of(index))),
                None => searches.push((name, vec![Some(Spot::of(index))])),
            }
        }
        let has_more = |row: Row| {
            let was_asked_for = self.timing || plan.show.len() > 1 && !row.cell.is_minimax();
            row.source() == Source::Searched && (was_asked_for || !row.cell.forecast.is_constant)
        };
        let heading = capitalised(
            &sweeps.iter().map(Sweep::name).collect::<Vec<_>>().join(", ").replace('-', " "),
        );
        let values = |spot: Spot| {
            let values = sweeps.iter().filter_map(|sweep| plan.entries[spot.entry].value_of(sweep));
            values.collect::<Vec<_>>().join(", ")
        };
        let mut blocks = Vec::new();
        for (name, spots) in searches {
            let mut columns = vec![Column::of(heading.as_str(), &spots, values)];
            columns.extend(table::figure_columns(self.results, &spots, &figures, self.figure));
            let table = plain_table(&columns, 0..spots.len());
            let mut rows = spots.iter().flatten().filter_map(|spot| self.results.row(spot.entry));
            if rows.any(has_more) && table.columns.len() > 1 {
                blocks
                    .extend([Block::Paragraph(format!("In detail: {name}")), Block::Table(table)]);
            }
        }
        blocks
    }
}
