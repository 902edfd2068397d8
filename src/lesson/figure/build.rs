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
}

impl FromStr for Steps {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        input::choose("value", typed, &[("all", Self::All), ("cuts", Self::Cuts)])
    }
}

/// The frames that lead up to the `finished` scene.
pub(crate) fn frames(finished: Scene, wanted: Steps) -> Result<Vec<Scene>, InputError> {
    let (steps, nodes) = (&finished.trace.steps, finished.trace.tree.nodes.len());
    let is_shown = |&taken: &usize| {
        wanted == Steps::All
            || taken == 0
            || taken == steps.len()
            || matches!(steps[taken - 1].action, Action::Cut { .. })
    };
    let shown: Vec<usize> = (0..=steps.len()).filter(is_shown).collect();
    if nodes > MOST_NODES {
        refuse!(
            "--steps: a slide has a limit of {MOST_NODES} nodes, and this tree has {nodes}; use a smaller tree"
        );
    } else if shown.len() > MOST_FRAMES {
        let advice = if wanted == Steps::All { "`--steps cuts`" } else { "`--step N`" };
        refuse!(
            "--steps: the build would have {} frames, and the limit is {MOST_FRAMES}; try {advice}",
            shown.len()
        );
    }
    let frames: Vec<Scene> = shown.into_iter().map(|taken| finished.after(taken)).collect();
    let outcome_lines = svg::outcome_lines(&frames);
    Ok(frames.into_iter().map(|frame| Scene { outcome_lines, ..frame }).collect())
}

/// A frame's file, such as `step-07.svg`. The number is that of `--step`.
pub(crate) fn file_name(frame: &Scene, extension: &str) -> String {
    let digits = frame.trace.steps.len().to_string().len();
    format!("step-{:0digits$}.{extension}", frame.steps_taken())
}

/// Whether a file has the name of some build's frame.
pub(crate) fn is_frame(name: &str, extension: &str) -> bool {
    let number =
        name.strip_prefix("step-").and_then(|rest| rest.strip_suffix(extension)?.strip_suffix('.'));
    number.is_some_and(|number| number.parse::<usize>().is_ok())
}
