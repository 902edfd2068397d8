//! A build: the frames that show one search growing, for slides.

use std::str::FromStr;

use super::{Scene, svg};
use crate::input::{self, InputError, refuse};
use crate::lesson::Action;

const MOST_FRAMES: usize = 300;
const MOST_NODES: usize = 500;

/// The steps that get a frame, besides the unsolved tree and the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Steps {
    All,
    Cuts,
    Playouts,
}

impl FromStr for Steps {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        input::choose(
            "value",
            typed,
            &[("all", Self::All), ("cuts", Self::Cuts), ("playouts", Self::Playouts)],
        )
    }
}

impl Steps {
    /// For each frame of a search of so many `steps`, the number of steps taken. The search has
    /// cuts or playouts, as `kind` says, and `is_one` knows the steps that end one.
    pub(crate) fn of(
        self,
        steps: usize,
        kind: Self,
        is_one: impl Fn(usize) -> bool,
    ) -> Result<Vec<usize>, InputError> {
        let fewer = if kind == Self::Cuts { "`--steps cuts`" } else { "`--steps playouts`" };
        if ![Self::All, kind].contains(&self) {
            refuse!("--steps: this search has none of those; give `--steps all` or {fewer}");
        }
        let is_shown =
            |&taken: &usize| self == Self::All || taken == 0 || taken == steps || is_one(taken - 1);
        let shown: Vec<usize> = (0..=steps).filter(is_shown).collect();
        if shown.len() > MOST_FRAMES {
            let advice = match self {
                _ if kind == Self::Playouts => "fewer `--visits`, `--steps playouts` or `--step N`",
                Self::All => fewer,
                Self::Cuts | Self::Playouts => "`--step N`",
            };
            refuse!(
                "--steps: the build would have {} frames, and the limit is {MOST_FRAMES}; try {advice}",
                shown.len()
            );
        }
        Ok(shown)
    }
}

/// The frames that lead up to the `finished` scene.
pub(crate) fn frames(finished: Scene, wanted: Steps) -> Result<Vec<Scene>, InputError> {
    let (steps, nodes) = (&finished.trace.steps, finished.trace.tree.nodes.len());
    if nodes > MOST_NODES {
        refuse!(
            "--steps: a slide has a limit of {MOST_NODES} nodes, and this tree has {nodes}; use a smaller tree"
        );
    }
    let shown = wanted
        .of(steps.len(), Steps::Cuts, |index| matches!(steps[index].action, Action::Cut { .. }))?;
    let frames: Vec<Scene> = shown.into_iter().map(|taken| finished.after(taken)).collect();
    let outcome_lines = svg::outcome_lines(&frames);
    Ok(frames.into_iter().map(|frame| Scene { outcome_lines, ..frame }).collect())
}

/// A frame's file, such as `step-07.svg`. The number is that of `--step`.
pub(crate) fn file_name(taken: usize, steps: usize, extension: &str) -> String {
    let digits = steps.to_string().len();
    format!("step-{taken:0digits$}.{extension}")
}

/// Whether a file has the name of some build's frame.
pub(crate) fn is_frame(name: &str, extension: &str) -> bool {
    let number =
        name.strip_prefix("step-").and_then(|rest| rest.strip_suffix(extension)?.strip_suffix('.'));
    number.is_some_and(|number| number.parse::<usize>().is_ok())
}
