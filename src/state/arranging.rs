//! The keys that change what the results show. Each sets the setting that its flag would.

use super::lab::{Lab, Overscroll};
use super::session::Session;
use crate::experiment::games::tree::MODEL;
use crate::experiment::models::{correlated, independent};
use crate::experiment::presentation::{CHART, COLUMNS, ChartKind, Dimension, ROWS};
use crate::experiment::setting::{Key, Named, SHOW};
use crate::input::{InputError, refuse};
use crate::scenario::Scenario;

/// The built-in scenario with a random, a heuristic and a perfect order.
pub(crate) const SIDE_BY_SIDE: &str = "side-by-side";

impl Lab {
    /// What runs down the table or across it, as `key` says, and all that could.
    pub(crate) fn dimension(&self, key: &Key) -> (Dimension, Vec<Dimension>) {
        let overview = self.overview();
        let (arrangement, mut choices) = (overview.arrangement(), overview.dimensions());
        if key.is(&ROWS) {
            return (arrangement.rows.clone(), choices);
        }
        choices.push(Dimension::Figures);
        (arrangement.columns.clone(), choices)
    }

    /// Gives the rows or the columns another dimension. If the other had that, the two swap.
    pub(crate) fn arrange(&mut self, key: &Key, next: &Dimension) -> Result<(), InputError> {
        let (current, choices) = self.dimension(key);
        let chosen = &self.plan().presentation;
        let (other, of_the_other): (&Key, _) =
            if key.is(&ROWS) { (&COLUMNS, &chosen.columns) } else { (&ROWS, &chosen.rows) };
        let mut scenario = self.scenario.clone();
        scenario.overrides.flag(key, &next.name());
        if of_the_other.as_ref() == Some(next) {
            // Figures cannot run down, so anything else takes the place.
            let stand_in =
                choices.iter().find(|choice| ![next, &Dimension::Figures].contains(choice));
            match Some(&current).filter(|current| **current != Dimension::Figures).or(stand_in) {
                Some(swapped) => scenario.overrides.flag(other, &swapped.name()),
                None => scenario = scenario.with_none_of(&[other]),
            }
        }
        self.present(scenario)
    }
}

impl Session {
    /// Gives the rows or the columns, as `key` says, the choice after their current one.
    pub(super) fn next_dimension(&mut self, key: &Key) -> Result<(), InputError> {
        let (current, choices) = self.lab.dimension(key);
        let place =
            choices.iter().position(|choice| *choice == current).map_or(0, |place| place + 1);
        let next = &choices[place % choices.len()];
        if *next == current {
            refuse!("only the search varies here; give a setting a list in the Settings view, 5");
        }
        self.edit(|lab| lab.arrange(key, next))?;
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
