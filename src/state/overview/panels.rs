//! Turns each page of a pivot into a panel of lines, of bars or of tiles.

use super::pinned_table::{Sides, changed_columns};
use super::pivot::{Line as PivotLine, Pivot, Place, Spot, with_its_name};
use super::{reading, scales};
use crate::experiment::{Cell, Comparison, Figure, Results, Unit};
use crate::report::axis::Axis;
use crate::report::beside::pinned_name;
use crate::report::chart::{Bar, Bars, Chart, Heat, Line, Lines, Mark, Measured, Panel};

/// What the panels of one picture are made from.
pub(super) struct Material<'a> {
    pub results: &'a Results,
    pub comparison: Option<&'a Comparison>,
    pub figure: Figure,
    pub pivot: &'a Pivot,
    pub chosen: Option<Spot>,
}

/// One column of the pivot, as a line or as a column of tiles.
struct Series {
    name: String,
    column: usize,
    is_pinned: bool,
}

impl Material<'_> {
    fn mark(&self, results: &Results, spot: Spot, is_chosen: bool) -> Mark {
        Mark {
            text: reading::text(results, spot, self.figure, self.figure),
            measured: reading::measured(results, spot, self.figure),
            is_chosen,
        }
    }

    fn own_mark(&self, spot: Spot) -> Mark {
        self.mark(self.results, spot, self.chosen == Some(spot))
    }

    fn mark_in(&self, line: &PivotLine, series: &Series) -> Option<Mark> {
        if series.is_pinned {
            return Some(self.mark(&self.comparison?.pinned, line.pinned[series.column]?, false));
        }
        line.spots[series.column].map(|spot| self.own_mark(spot))
    }

    /// The current columns, and then the pinned ones that add something. `name` names a column.
    fn series(&self, name: impl Fn(usize) -> String) -> Vec<Series> {
        let own = self.pivot.places.iter().map(|place| place.column + 1).max().unwrap_or(0);
        let mut series: Vec<Series> = (0..own)
            .map(|column| Series { name: name(column), column, is_pinned: false })
            .collect();
        for column in self
            .comparison
            .map(|comparison| changed_columns(self.pivot, comparison))
            .unwrap_or_default()
        {
            series.push(Series { name: pinned_name(&name(column)), column, is_pinned: true });
        }
        series
    }

    /// Everything that is drawn, so that all the panels can share one scale.
    fn measured(&self) -> Vec<Measured> {
        let of = |results: &Results, places: &[Place]| -> Vec<Measured> {
            places
                .iter()
                .filter_map(|place| reading::measured(results, place.spot, self.figure))
                .collect()
        };
        let pinned = self.comparison.map(|comparison| of(&comparison.pinned, &self.pivot.pinned));
        [of(self.results, &self.pivot.places), pinned.unwrap_or_default()].concat()
    }

    /// A panel for each page, from that page's lines.
    fn panels(&self, chart: impl Fn(&[PivotLine]) -> Chart) -> Vec<Panel> {
        let panel = |lines: &[PivotLine]| Panel {
            title: self.pivot.page_title(lines[0].page),
            is_chosen: self.chosen.is_some()
                && lines.iter().any(|line| line.spots.contains(&self.chosen)),
            chart: chart(lines),
        };
        self.pivot.lines().chunk_by(|a, b| a.page == b.page).map(panel).collect()
    }

    /// The closed forms, where `x` places each cell. Among small multiples they would only crowd.
    fn theory(&self, x: impl Fn(&Place) -> f64, xs: &[f64]) -> Vec<Line> {
        if self.figure.unit() != Some(Unit::Leaves) || self.pivot.pages.all.len() > 1 {
            return Vec::new();
        }
        let cell = |place: &Place| (x(place), &self.results.plan.entries[place.spot.entry].cell);
        scales::theory_lines(&self.pivot.places.iter().map(cell).collect::<Vec<(f64, &Cell)>>(), xs)
    }

    pub(super) fn lines(&self) -> Vec<Panel> {
        let rows = &self.pivot.rows.all;
        let is_numeric = self.pivot.arrangement.rows.is_numeric();
        let x_of = |row: usize| if is_numeric { rows[row].number } else { Some(row as f64) };
        let xs: Vec<f64> = (0..rows.len()).filter_map(x_of).collect();
        let x = match is_numeric {
            true => Axis::swept(xs.clone()),
            false => Axis::named(rows.iter().map(|row| row.text.clone()).collect()),
        };
        let theory =
            self.theory(|place| x_of(place.row).or(xs.first().copied()).unwrap_or(0.0), &xs);
        let known: Vec<f64> =
            theory.iter().flat_map(|line| &line.points).map(|(_, known)| known.value).collect();
        let y = scales::for_lines(&self.measured(), &known, self.figure);
        let all = self.series(|column| self.pivot.column_name(column));
        let line = |series: &Series, page: &[PivotLine]| {
            let mut line = Line { name: series.name.clone(), points: Vec::new(), is_chosen: false };
            for (row, mark) in
                page.iter().filter_map(|own| Some((own.row, self.mark_in(own, series)?)))
            {
                // A cell that the sweep does not touch is a level line across it.
                let own_xs = x_of(row).map_or(xs.clone(), |x| vec![x]);
                line.points.extend(own_xs.into_iter().filter_map(|x| Some((x, mark.measured?))));
                line.is_chosen |= mark.is_chosen;
            }
            line.points.sort_by(|a, b| a.0.total_cmp(&b.0));
            line
        };
        self.panels(|page| {
            let lines = all.iter().map(|series| line(series, page)).collect();
            Chart::Lines(Lines { x: x.clone(), y: y.clone(), lines, theory: theory.clone() })
        })
    }

    pub(super) fn heat(&self) -> Vec<Panel> {
        let scale = scales::for_heat(&self.measured(), self.figure);
        let all = self.series(|column| self.pivot.columns.text(column).into());
        // A tile has no room for its interval, and its shade would make noise look like a finding.
        let tile = |line: &PivotLine, series: &Series| {
            let mut mark = self.mark_in(line, series)?;
            if mark.is_unsure(&scale) {
                mark.text += "?";
            }
            Some(mark)
        };
        let row = |line: &PivotLine| {
            let tiles = all.iter().map(|series| tile(line, series));
            (self.pivot.rows.text(line.row).into(), tiles.collect())
        };
        self.panels(|page| {
            let columns = all.iter().map(|series| series.name.clone()).collect();
            Chart::Heat(Heat {
                scale: scale.clone(),
                columns,
                rows: page.iter().map(row).collect(),
            })
        })
    }

    pub(super) fn bars(&self) -> Vec<Panel> {
        // Among bars, only a closed form that is the same for all makes a line.
        let forms = self.theory(|_| 0.0, &[0.0]);
        let theory: Vec<(String, f64)> =
            forms.into_iter().map(|line| (line.name, line.points[0].1.value)).collect();
        let known: Vec<f64> = theory.iter().map(|(_, value)| *value).collect();
        let scale = scales::for_bars(&self.measured(), &known, self.figure);
        let bar = |place: &Place| {
            let row = with_its_name(&self.pivot.arrangement.rows, self.pivot.rows.text(place.row));
            let mut parts = vec![row, self.pivot.column_name(place.column)];
            parts.retain(|part| !part.is_empty());
            Bar { name: parts.join(", "), colour: place.colour, mark: self.own_mark(place.spot) }
        };
        let mut places: Vec<&Place> = self.pivot.places.iter().collect();
        places.sort_by_key(|place| (place.row, place.column));
        self.panels(|page| {
            let bars =
                places.iter().filter(|place| place.page == page[0].page).map(|place| bar(place));
            Chart::Bars(Bars { scale: scale.clone(), bars: bars.collect(), theory: theory.clone() })
        })
    }

    /// A bar for each current cell and then for its pinned counterpart, whatever their arrangement.
    pub(super) fn bars_beside_pinned(&self, sides: &Sides) -> Vec<Panel> {
        let pinned = &*sides.comparison.pinned;
        let name = |results: &Results, spot: Spot| {
            results.plan.full_name(&results.plan.entries[spot.entry])
        };
        let mut is_drawn = vec![false; pinned.plan.entries.len()];
        let mut bars = Vec::new();
        let (spots, others) = sides.lines();
        for (spot, other) in spots.into_iter().zip(others) {
            bars.extend(spot.map(|spot| Bar {
                name: name(self.results, spot),
                colour: 1,
                mark: self.own_mark(spot),
            }));
            if let Some(other) = other.filter(|other| !is_drawn[other.entry]) {
                is_drawn[other.entry] = true;
                let mark = self.mark(pinned, other, false);
                bars.push(Bar { name: pinned_name(&name(pinned, other)), colour: 0, mark });
            }
        }
        let measured: Vec<Measured> = bars.iter().filter_map(|bar| bar.mark.measured).collect();
        let scale = scales::for_bars(&measured, &[], self.figure);
        let chart = Chart::Bars(Bars { scale, bars, theory: Vec::new() });
        vec![Panel { title: String::new(), is_chosen: true, chart }]
    }
}
