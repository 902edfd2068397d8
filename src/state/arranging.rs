//! The keys that change what the results show. Each sets the setting that its flag would.

use super::lab::Overscroll;
use super::session::Session;
use crate::experiment::games::tree::MODEL;
use crate::experiment::models::{correlated, independent};
use crate::experiment::presentation::{CHART, COLUMNS, ChartKind, Dimension, ROWS};
use crate::experiment::setting::{Key, Named, SHOW};
use crate::input::{InputError, refuse};
use crate::scenario::Scenario;

/// The built-in scenario with a random, a heuristic and a perfect order.
pub(crate) const SIDE_BY_SIDE: &str = "side-by-side";

impl Session {
    pub(super) fn next_rows(&mut self) -> Result<(), InputError> {
        let overview = self.lab.overview();
        let (choices, rows) = (overview.dimensions(), overview.arrangement().rows.clone());
        self.next_dimension(&choices, &rows, [&ROWS, &COLUMNS])
    }

    pub(super) fn next_columns(&mut self) -> Result<(), InputError> {
        let overview = self.lab.overview();
        let (mut choices, columns) =
            (overview.dimensions(), overview.arrangement().columns.clone());
        choices.push(Dimension::Figures);
        self.next_dimension(&choices, &columns, [&COLUMNS, &ROWS])
    }

    /// Gives `key` the choice after its `current` one. If the `other` key had that, the two swap.
    fn next_dimension(
        &mut self,
        choices: &[Dimension],
        current: &Dimension,
        [key, other]: [&Key; 2],
    ) -> Result<(), InputError> {
        let place =
            choices.iter().position(|choice| choice == current).map_or(0, |place| place + 1);
        let next = &choices[place % choices.len()];
        if next == current {
            refuse!("only the search varies here; give a setting a list in the Settings view, 5");
        }
        let presentation = &self.lab.plan().presentation;
        let of_the_other = if other.is(&ROWS) { &presentation.rows } else { &presentation.columns };
        let mut scenario = self.lab.scenario.clone();
        scenario.overrides.flag(key, &next.name());
        if of_the_other.as_ref() == Some(next) {
            // Figures cannot run down, so anything else takes the place.
            let stand_in =
                choices.iter().find(|choice| ![next, &Dimension::Figures].contains(choice));
            match Some(current).filter(|current| **current != Dimension::Figures).or(stand_in) {
                Some(swapped) => scenario.overrides.flag(other, &swapped.name()),
                None => scenario = scenario.with_none_of(&[other]),
            }
        }
        self.edit(|lab| lab.present(scenario))?;
        self.tell(self.lab.overview().arrangement().in_words());
        Ok(())
    }

    /// Goes through the usual figures, and after the last back to the scenario's own.
    pub(super) fn next_figure(&mut self) -> Result<(), InputError> {
        let overview = self.lab.overview();
        let (choices, current) = (overview.figures(), overview.figure);
        let was_chosen = self.lab.scenario.overrides.text(&SHOW).is_some();
        let place = choices.iter().position(|&choice| choice == current);
        let next = match place {
            Some(place) if was_chosen => choices.get(place + 1),
            _ => choices.iter().find(|&&choice| choice != current),
        };
        self.edit(|lab| lab.set(&SHOW, next.map_or("", |figure| figure.name())))
    }

    pub(super) fn toggle_published(&mut self) -> Result<(), InputError> {
        let Some(figures) = self.lab.overview().with_the_published() else {
            refuse!(
                "no figures were published for these settings; the first scenario in view 6 has some"
            );
        };
        let is_shown = self.lab.plan().show == figures;
        let show =
            if is_shown { String::new() } else { figures.map(|figure| figure.name()).join(",") };
        self.edit(|lab| lab.set(&SHOW, &show))
    }

    /// Goes to correlated trees, or from those back to independent ones.
    pub(super) fn toggle_model(&mut self) -> Result<(), InputError> {
        if self.lab.entry().cell.shape().is_none() {
            refuse!("only synthetic trees have a model, and this is a real game");
        }
        let is_correlated = self.lab.spelled_values(&MODEL) == [correlated::ROW.name];
        let model = if is_correlated { independent::ROW.name } else { correlated::ROW.name };
        self.edit(|lab| lab.set(&MODEL, model))
    }

    pub(super) fn open_side_by_side(&mut self) -> Result<(), InputError> {
        self.open(Scenario::open(SIDE_BY_SIDE)?)?;
        self.tell("Heuristics need correlated trees, so the counts are new. U goes back.");
        Ok(())
    }

    pub(super) fn turn_page(&mut self, pages: isize) {
        self.lab.select(self.lab.overview().spot_on_another_page(self.lab.spot(), pages));
        self.lab.further = Overscroll::default();
    }

    /// Goes through lines, bars, the heat map, and the spread of the selected cell's trials.
    pub(super) fn next_chart(&mut self) -> Result<(), InputError> {
        let next = match self.lab.overview().chart_kind() {
            _ if std::mem::take(&mut self.shows_spread) => ChartKind::Lines,
            ChartKind::Lines => ChartKind::Bars,
            ChartKind::Bars => ChartKind::Heat,
            ChartKind::Heat if self.lab.plan().is_mcts() => ChartKind::Lines,
            ChartKind::Heat => {
                self.shows_spread = true;
                return Ok(());
            }
        };
        self.edit(|lab| lab.set(&CHART, next.name()))
    }
}
