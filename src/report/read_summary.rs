//! Reads a summary CSV back, as plylab wrote it or as a spreadsheet saved it again.

use std::collections::HashMap;
use std::sync::Arc;

use csv::StringRecord;

use super::beside_tables::{CURRENT, PINNED, PINNED_CELL, RUN, ratio_columns};
use crate::experiment::keys::KEYS;
use crate::experiment::setting::{Key, Scope, TRIALS};
use crate::experiment::{
    Field, Figure, Identity, Plan, Published, Ratio, Ratios, Results, Source, Stored, Summary,
};
use crate::input::{self, InputError, Sheet, quote, refuse};
use crate::output::Datum;
use crate::output::number::Style;
use crate::scenario::recovered::{self, SavedCell};

/// One row, and the headings that name its cells.
struct Line<'a> {
    sheet: &'a Sheet<'a>,
    number: u64,
    cells: StringRecord,
    has_decimal_commas: bool,
}

/// The pinned cells of a file, by their full names.
type PinnedCells = HashMap<String, Identity>;

impl Line<'_> {
    /// `None` if there is no such column.
    fn text(&self, column: &str) -> Option<&str> {
        let text = self.cells.get(self.sheet.column(column)?)?;
        // An apostrophe guards text that a spreadsheet would take for a formula.
        Some(
            text.strip_prefix('\'')
                .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
                .unwrap_or(text),
        )
    }

    fn with_a_point(&self, number: &str) -> String {
        if self.has_decimal_commas { number.replace(',', ".") } else { number.into() }
    }

    /// Whether any figure is written like `2,5`.
    fn has_a_decimal_comma(&self) -> bool {
        let numeric = Figure::ALL.iter().filter(|figure| figure.style() != Style::Text);
        numeric.filter_map(|figure| self.text(figure.name())).any(|text| text.contains(','))
    }

    fn number(&self, name: &str) -> Result<Datum, InputError> {
        let Some(text) = self.text(name).filter(|text| !text.is_empty()) else {
            return Ok(Datum::Empty);
        };
        if self.has_decimal_commas && text.contains('.') {
            refuse!(
                "column `{name}`: {} has a point, and other numbers have commas; save the file without thousands separators",
                quote(text)
            );
        }
        let digits = self.with_a_point(text);
        if let Ok(whole) = digits.strip_suffix(".0").unwrap_or(&digits).parse::<u128>() {
            return Ok(whole.into());
        }
        let is_a_gain =
            [Figure::Savings, Figure::PliesGained].iter().any(|gain| gain.name() == name);
        // Version 0.1.0 wrote bounds below zero.
        let may_be_negative = is_a_gain || name.ends_with("_ci_low");
        match digits.parse::<f64>() {
            Ok(number) if number < 0.0 && !may_be_negative => {
                refuse!(
                    "column `{name}`: {} is below zero; correct it, or export the summary again",
                    quote(text)
                )
            }
            Ok(number) if number.is_finite() => Ok(number.into()),
            _ => refuse!(
                "column `{name}`: {} is not a number; write one such as 3 or 0.5",
                quote(text)
            ),
        }
    }

    fn pinned_ratio(&self, figure: Figure) -> Result<Option<Ratio>, InputError> {
        let [value, low, high] = ratio_columns(figure).map(|name| self.number(&name));
        let interval = low?.number().zip(high?.number());
        Ok(value?.number().map(|value| Ratio { value, interval }))
    }

    fn summary(&self, pinned: &PinnedCells) -> Result<Summary, InputError> {
        let mut figures = HashMap::new();
        for &figure in Figure::ALL {
            if let Some(text) = self.text(figure.name()) {
                let is_text = figure.style() == Style::Text;
                figures.insert(
                    figure,
                    if is_text { text.into() } else { self.number(figure.name())? },
                );
            }
        }
        let sources = [Source::Searched, Source::Formula, Source::Stopped]
            .map(|source| (source.name(), source));
        let source = input::choose("source", self.text("source").unwrap_or_default(), &sources)?;
        let trials = input::whole(self.text("trials").unwrap_or_default(), 0..=u64::MAX)
            .map_err(|error| error.at("column `trials`"))?;
        let mut stored = Stored::new(figures);
        if let Some(other) = self.text(PINNED_CELL).and_then(|name| pinned.get(name)) {
            let (usual, work) =
                (self.pinned_ratio(Figure::Ratio)?, self.pinned_ratio(Figure::WorkRatio)?);
            stored.pinned = Some((other.clone(), Ratios { usual, work }));
        }
        Ok(Summary::of_stored(source, trials, stored))
    }

    fn setting(&self, key: &'static Key) -> Option<(&'static Key, String)> {
        let text = self.text(&Field::Setting(key).name()).filter(|text| !text.is_empty())?;
        // A formula cell has no trials, and the column `baseline` is a figure.
        if key.scope == Scope::Run || key.is(&TRIALS) && text == "0" {
            return None;
        }
        Some((key, if key.is_numeric() { self.with_a_point(text) } else { text.into() }))
    }

    fn cell(&self) -> SavedCell {
        SavedCell {
            line: self.number,
            label: self.text("label").unwrap_or_default().into(),
            settings: KEYS.iter().filter_map(|key| self.setting(key)).collect(),
        }
    }
}

/// The results in a summary, and the pinned ones if it has any. `command` is what opens it again.
pub(super) fn read(text: &str, command: &str) -> Result<(Results, Option<Results>), InputError> {
    let sheet = Sheet::find(text, |heading| heading == "algorithm")
        .filter(|sheet| sheet.column("source").is_some());
    let Some(sheet) = sheet else {
        refuse!("is neither a summary nor a shard; write a summary with `plylab run -o FILE.csv`")
    };
    if sheet.column("trial").is_some() {
        refuse!("holds a row for each trial; open the summary, or shards written with `--shard`");
    }
    let width =
        sheet.headings.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
    let mut lines = Vec::new();
    for row in sheet.whole_rows() {
        let (number, cells) = row?;
        if cells.len() < width || cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            refuse!(
                "line {number}: this row has {} cells under {width} headings; it is cut off or edited",
                cells.len()
            );
        }
        lines.push(Line { sheet: &sheet, number, cells, has_decimal_commas: false });
    }
    let has_decimal_commas =
        sheet.may_have_decimal_commas() && lines.iter().any(Line::has_a_decimal_comma);
    let (mut current, mut pinned) = (Vec::new(), Vec::new());
    for line in lines {
        let (number, line) = (line.number, Line { has_decimal_commas, ..line });
        match line.text(RUN).unwrap_or(CURRENT) {
            CURRENT => current.push(line),
            PINNED => pinned.push(line),
            other => refuse!(
                "line {number}: `{RUN}` is {}, and not `{CURRENT}` or `{PINNED}`; correct it",
                quote(other)
            ),
        }
    }
    if current.is_empty() {
        current = std::mem::take(&mut pinned);
    }
    if pinned.is_empty() {
        return Ok((results(&current, command, &PinnedCells::new())?, None));
    }
    let pinned = results(&pinned, &format!("{command} (its pinned rows)"), &PinnedCells::new())?;
    let cells = pinned.rows().map(|row| (row.plan.full_name(row.entry), row.cell.identity()));
    Ok((results(&current, command, &cells.collect())?, Some(pinned)))
}

fn results(lines: &[Line], command: &str, pinned: &PinnedCells) -> Result<Results, InputError> {
    let Some(first) = lines.first() else {
        refuse!("has headings and no rows; export the summary again")
    };
    let summary = |line: &Line| {
        line.summary(pinned).map_err(|error| error.at(format_args!("line {}", line.number)))
    };
    let summaries = lines.iter().map(summary).collect::<Result<Vec<_>, _>>()?;
    let cells: Vec<SavedCell> = lines.iter().map(Line::cell).collect();
    let mut plan =
        recovered::plan_of(first.text("scenario").unwrap_or("saved"), &cells, command.into())?;
    link(&mut plan, &summaries);
    if let Some(missing) = first.text("unfinished_cells").filter(|count| !count.is_empty()) {
        plan.warnings
            .push(format!("Unfinished: {missing} cells were missing when this file was saved."));
    }
    let mut results = Results::keeping_trials(Arc::new(plan));
    for (index, summary) in summaries.into_iter().enumerate() {
        results.record(index, summary);
    }
    Ok(results)
}

/// Gives each entry the baseline and the published figure that its row names.
fn link(plan: &mut Plan, summaries: &[Summary]) {
    let mut places = HashMap::new();
    for (place, entry) in plan.entries.iter().enumerate() {
        places.insert((entry.name.clone(), entry.x.map(f64::to_bits)), place);
        places.insert((plan.full_name(entry), None), place);
    }
    let stored = summaries.iter().filter_map(|summary| summary.stored.as_deref());
    for (entry, stored) in plan.entries.iter_mut().zip(stored) {
        let name = stored.figure(Figure::Baseline).to_string();
        let in_this_row = places.get(&(name.clone(), entry.x.map(f64::to_bits)));
        entry.baseline = in_this_row.or(places.get(&(name, None))).copied();
        let published = |count| Published { count, savings: String::new(), credit: String::new() };
        entry.published = stored.number(Figure::Published).map(published);
    }
}
