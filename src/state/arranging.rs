//! The keys that change how the results are shown. Each sets the setting that its flag would.

use super::session::Session;
use crate::experiment::presentation::{CHART, ChartKind};
use crate::experiment::setting::Named;
use crate::input::InputError;

impl Session {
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
