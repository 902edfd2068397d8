//! What can be written to a file. The lab has the same writers as `plylab run`.

use std::path::Path;

use super::lab::Lab;
use super::lesson_export::LessonExport;
use super::overview;
use crate::experiment::PositionSet;
use crate::experiment::setting::POSITIONS;
use crate::input::{InputError, refuse};
use crate::platform;
use crate::report::{self, Format};
use crate::scenario::{self, Scenario};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Export {
    Summary(Format),
    Raw,
    Plot,
    Scenario,
    Lesson(LessonExport),
}

impl Export {
    /// CSV comes first, as the most wanted, and plain text last among the summaries.
    pub(crate) fn all() -> Vec<Self> {
        let others =
            Format::ALL.iter().filter(|format| ![Format::Csv, Format::Text].contains(format));
        let mut all = vec![Self::Summary(Format::Csv), Self::Raw];
        all.extend(others.map(|&format| Self::Summary(format)));
        all.extend([Self::Summary(Format::Text), Self::Plot, Self::Scenario]);
        all.extend(LessonExport::ALL.map(Self::Lesson));
        all
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Summary(format) => format.label().title,
            Self::Raw => "CSV of trials",
            Self::Plot => "Plot (SVG or PNG)",
            Self::Scenario => "Scenario",
            Self::Lesson(export) => export.words().0,
        }
    }

    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::Summary(format) => format.label().description,
            Self::Raw => {
                "A row for each trial. The trials are not kept in memory, so this searches them all again in the background."
            }
            Self::Plot => {
                "The chart as a figure, with intervals, theory lines and a legend. It reads in greyscale too. A file name that ends in .png gives a PNG."
            }
            Self::Scenario => "The current settings, to run again with plylab run FILE.",
            Self::Lesson(export) => export.words().1,
        }
    }

    /// Whether it is made from the results so far, and so can be unfinished.
    pub(crate) fn shows_results(self) -> bool {
        matches!(self, Self::Summary(_) | Self::Plot)
    }
}

impl Lab {
    pub(super) fn usual_file_name(&self, export: Export) -> String {
        let stem = self.scenario.about.name.replace(|c: char| !c.is_alphanumeric(), "-");
        let stem = stem.trim_matches('-');
        match export {
            Export::Summary(format) => format!("{stem}.{}", format.label().extension),
            Export::Raw => format!("{stem}-raw.csv"),
            Export::Plot => format!("{stem}.svg"),
            // A file gives its name to a scenario that has none.
            Export::Scenario if scenario::has_left_a_built_in(self.plan()) => {
                "my-scenario.toml".into()
            }
            Export::Scenario => format!("{stem}.toml"),
            Export::Lesson(export) => export.words().2.into(),
        }
    }

    /// Refuses what opened results hold too little for.
    pub(crate) fn can_export(&self, export: Export) -> Result<(), InputError> {
        match export {
            Export::Raw if self.opened.is_some() => {
                refuse!(
                    "opened results are not searched again; `plylab merge --raw` gives the trials of shards"
                )
            }
            Export::Scenario if self.results.is_stored() => {
                refuse!(
                    "a summary does not hold the scenario that made it; export it as a summary instead"
                )
            }
            _ => Ok(()),
        }
    }

    /// What a file would hold. The trials are not kept, so their CSV has to be searched again.
    pub(crate) fn content(&self, export: Export) -> Option<String> {
        match export {
            Export::Summary(format) => Some(match &self.comparison {
                Some(comparison) => overview::summary_beside(&self.results, comparison, format),
                None => overview::summary(&self.results, format),
            }),
            Export::Plot => Some(report::plot::svg(&self.overview().picture(None))),
            Export::Scenario => Some(self.portable_scenario()),
            Export::Raw | Export::Lesson(_) => None,
        }
    }

    /// The scenario in a form that works from any folder, without what no longer holds of it.
    fn portable_scenario(&self) -> String {
        let plan = self.plan();
        if self.opened.is_some() {
            let recipe = Scenario::from_toml("plan", &plan.recipe);
            return recipe
                .map_or(plan.recipe.clone(), |recipe| recipe.still_true_of(plan).to_toml());
        }
        let mut scenario = self.scenario.still_true_of(plan);
        if let Some(file) = self.scenario.setting(&POSITIONS)
            && PositionSet::is_a_file(file)
        {
            let path = platform::read::absolute(Path::new(file));
            scenario.overrides.flag(&POSITIONS, &path.to_string_lossy());
        }
        scenario.to_toml()
    }
}
