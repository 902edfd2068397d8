//! The table as a picture.

use super::arrangement::Arrangement;
use super::model::Overview;
use super::panels::Material;
use super::pivot::{Pivot, Spot};
use super::reading::is_against_the_baseline;
use super::table::heading_of;
use crate::experiment::Plan;
use crate::experiment::presentation::{ChartKind, Dimension};
use crate::report::chart::Picture;
use crate::report::{beside, verdict};

impl Overview<'_> {
    /// The kind that was chosen. Otherwise a swept number gets lines, and anything else bars.
    pub(crate) fn chart_kind(&self) -> ChartKind {
        let has_a_number = self.drawn_as(self.plan(), ChartKind::Lines).rows.is_numeric();
        let usual = if has_a_number { ChartKind::Lines } else { ChartKind::Bars };
        self.plan().presentation.chart.unwrap_or(usual)
    }

    /// How a kind of picture arranges the cells of `plan`. It follows the table where it can.
    fn drawn_as(&self, plan: &Plan, kind: ChartKind) -> Arrangement {
        let mut chosen = self.plan().presentation.clone();
        if kind != ChartKind::Bars {
            // A picture has one figure, so it has room for a setting where the table has figures.
            chosen.columns.take_if(|columns| *columns == Dimension::Figures);
            if chosen.rows.is_none() && chosen.columns.is_none() && plan.swept().is_empty() {
                chosen.rows = plan.sweep.clone().map(Dimension::Sweep);
            }
        }
        let mut arrangement = Arrangement::new(plan, &chosen, self.figure.is_of_shares());
        let Arrangement { rows, columns, .. } = &mut arrangement;
        if kind == ChartKind::Lines && !rows.is_numeric() && columns.is_numeric() {
            std::mem::swap(rows, columns);
        }
        arrangement
    }

    /// `chosen` is the spot that a person has selected, if the picture is to mark one.
    pub(crate) fn picture(&self, chosen: Option<Spot>) -> Picture {
        let (results, figure, kind) = (self.results, self.figure, self.chart_kind());
        let mut pivot =
            Pivot::new(results, self.drawn_as(self.plan(), kind), figure.is_of_shares());
        let sides = self.sides().filter(|sides| sides.comparison.has_other_cells());
        let comparison = sides.as_ref().map(|sides| sides.comparison).filter(|comparison| {
            let is_alike = self.drawn_as(&comparison.pinned.plan, kind) == pivot.arrangement;
            is_alike && kind != ChartKind::Bars && pivot.arrangement.is_grid()
        });
        if let Some(comparison) = comparison {
            pivot.add_pinned(&comparison.pinned.plan);
        }
        let material = Material { results, comparison, figure, pivot: &pivot, chosen };
        let panels = match (kind, &sides) {
            (_, Some(sides)) if comparison.is_none() => material.bars_beside_pinned(sides),
            (ChartKind::Lines, _) => material.lines(),
            (ChartKind::Bars, _) => material.bars(),
            (ChartKind::Heat, _) => material.heat(),
        };
        let Arrangement { rows, columns, .. } = &pivot.arrangement;
        Picture {
            title: verdict::title(self.plan()),
            subtitles: self.subtitles(),
            footnotes: self.notes().iter().map(|note| note.with_a_flag()).collect(),
            figure: self.figure_name(),
            rows: heading_of(rows, figure),
            columns: if pivot.arrangement.is_grid() {
                heading_of(columns, figure)
            } else {
                String::new()
            },
            panels,
        }
    }

    fn subtitles(&self) -> Vec<String> {
        let results = self.results;
        let mut sentences = Vec::new();
        if results.unfinished() > 0 {
            sentences.push("Unfinished.".into());
        }
        if results.rows().any(|row| row.doubt_of(self.figure).is_some()) {
            sentences.push("Intervals in doubt are left out.".into());
        }
        sentences.push(format!(
            "{}: {}.",
            self.mean_or_figure(),
            verdict::shared_settings(self.plan())
        ));
        if !is_against_the_baseline(self.figure) {
            sentences.extend(self.baseline_line());
        }
        let pinned = self.comparison.map(|comparison| beside::pinned_line(results, comparison));
        [sentences.join(" ")].into_iter().chain(pinned).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::chart::Chart;
    use crate::scenario::Scenario;

    fn chart(depths: &str) -> Chart {
        let settings = [("depth", depths), ("order", "random,perfect"), ("trials", "20")];
        let scenario = settings
            .into_iter()
            .try_fold(Scenario::new("mine"), |scenario, (key, value)| scenario.with(key, value));
        let results = scenario.unwrap().plan().unwrap().run().unwrap();
        Overview::new(&results).picture(None).panels.remove(0).chart
    }

    #[test]
    fn the_whole_tree_leaves_the_chart_instead_of_squeezing_it() {
        let Chart::Lines(rising) = chart("4..7") else { panic!() };
        assert!(rising.y.fraction(rising.lines[0].points[3].1.value) > 0.75);
        // The axis ends at 10^6, which the line reaches at depth 6, two thirds of the way along.
        let &(x, y) = rising.path(&rising.theory[0]).last().unwrap();
        assert!((x - 2.0 / 3.0).abs() < 1e-9 && (y - 1.0).abs() < 1e-9, "{x} {y}");
        let Chart::Bars(level) = chart("7") else { panic!() };
        assert_eq!(level.theory[0], ("Whole tree, b^d".into(), 1e7));
        assert!(level.scale.ticks.iter().all(|(tick, _)| *tick < 1e6));
    }
}
