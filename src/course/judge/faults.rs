//! The mistakes that students are known to make, and what to tell a student about each.

use crate::lesson::Conventions;
use crate::tree::Player;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Slip {
    OtherAlgorithm,
    OtherTieRule,
    OtherDeepCutoffs,
    BoundNotCarried,
    BestStartsAtZero,
    BoundStartsAtZero,
    ZeroIsUnset,
    OtherDirection,
    OtherRoot,
    Clamps,
    NoCuts,
    FirstChildOnly,
    BoundOverwritten,
    CutsOnlyAfterLeaves,
    CutsOnlyAfterInnerNodes,
    /// Negamax passes `(-alpha, -beta)`.
    WindowNotSwapped,
    /// Negamax passes `(beta, alpha)`.
    WindowNotNegated,
    /// Negamax passes `(alpha, beta)`.
    WindowUnchanged,
    Rounds(Rounding),
    InfinityIs(f64),
    /// The root's window ends here, although the best value starts at infinity.
    FirstWindowIs(f64),
    /// MAX and MIN take turns, whatever the layers say.
    IgnoresLayers,
    SumsAtChance,
    RoundsAverages(Rounding),
    WindowThroughChance,
    /// A later child replaces the move when it only ties with the best value.
    MoveOnTie,
    MoveFromOne,
    MoveNeverChanges,
    /// Every child replaces the move.
    MoveAlwaysChanges,
    NoMove,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Rounding {
    TowardsZero,
    Down,
    Up,
    HalfToEven,
    HalfFromZero,
    HalfUp,
}

impl Rounding {
    pub(super) const ALL: [Self; 6] = [
        Self::TowardsZero,
        Self::Down,
        Self::Up,
        Self::HalfToEven,
        Self::HalfFromZero,
        Self::HalfUp,
    ];

    pub(super) fn of(self, value: f64) -> f64 {
        match self {
            Self::TowardsZero => value.trunc(),
            Self::Down => value.floor(),
            Self::Up => value.ceil(),
            Self::HalfToEven => value.round_ties_even(),
            Self::HalfFromZero => value.round(),
            Self::HalfUp => (value + 0.5).floor(),
        }
    }
}

/// A slip, and whose it is. A program with a function for each player can have it in just one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Fault {
    pub slip: Slip,
    pub only: Option<Player>,
}

impl From<Slip> for Fault {
    fn from(slip: Slip) -> Self {
        Self { slip, only: None }
    }
}

fn bound_of(player: Player) -> &'static str {
    if player == Player::Max { "Alpha" } else { "Beta" }
}

impl Fault {
    /// A short name, which is the same under all conventions.
    pub(super) fn name(self) -> &'static str {
        match self.slip {
            Slip::OtherAlgorithm => "algorithm",
            Slip::OtherTieRule => "tie-rule",
            Slip::OtherDeepCutoffs => "deep-cutoffs",
            Slip::BoundNotCarried => "alpha-not-carried",
            Slip::BestStartsAtZero => "best-starts-at-0",
            Slip::BoundStartsAtZero if self.only == Some(Player::Min) => "beta-starts-at-0",
            Slip::BoundStartsAtZero => "alpha-starts-at-0",
            Slip::ZeroIsUnset => "zero-is-false",
            Slip::OtherDirection => "direction",
            Slip::OtherRoot => "root",
            Slip::Clamps => "fail-hard",
            Slip::NoCuts => "one-sided-cuts",
            Slip::FirstChildOnly => "first-child-only",
            Slip::BoundOverwritten => "bound-overwritten",
            Slip::CutsOnlyAfterLeaves => "cut-only-after-leaves",
            Slip::CutsOnlyAfterInnerNodes => "no-cut-after-leaves",
            Slip::WindowNotSwapped | Slip::WindowNotNegated | Slip::WindowUnchanged => {
                "negamax-window"
            }
            Slip::Rounds(_) | Slip::RoundsAverages(_) => "rounding",
            Slip::InfinityIs(_) => "small-infinity",
            Slip::FirstWindowIs(_) => "small-first-window",
            Slip::IgnoresLayers => "layers",
            Slip::SumsAtChance => "no-average",
            Slip::WindowThroughChance => "window-through-chance",
            Slip::MoveOnTie => "move-on-tie",
            Slip::MoveFromOne => "move-from-1",
            Slip::MoveNeverChanges | Slip::MoveAlwaysChanges => "move-not-chosen",
            Slip::NoMove => "no-move",
        }
    }

    pub(super) fn explanation(self, asked: &Conventions) -> String {
        let at = self.only.map_or(String::new(), |player| format!(" at {} nodes", player.name()));
        let bound = self.only.map_or("Alpha or beta", bound_of);
        let range = "Leaves range from -1,000,000 to 1,000,000.";
        let window = "A child's window in negamax is (-beta, -alpha).";
        match self.slip {
            Slip::OtherAlgorithm if asked.prunes() => "No pruning. The program looks at every leaf, as minimax does.".into(),
            Slip::OtherAlgorithm => "Pruning. The program is alpha-beta, but minimax looks at every leaf.".into(),
            Slip::OtherTieRule if asked.cut_ties => format!("The other tie rule{at}. The program searches on when a value equals the bound, but here a tie cuts."),
            Slip::OtherTieRule => format!("The other tie rule{at}. The program cuts when a value equals the bound, but here a tie does not cut."),
            Slip::OtherDeepCutoffs if asked.deep_cutoffs => format!("No deep cutoffs. Only one bound is passed on{at}, but alpha and beta must both pass down from every ancestor."),
            Slip::OtherDeepCutoffs => format!("Deep cutoffs. Both bounds are passed on{at}, but here a node knows only its parent's."),
            Slip::BoundNotCarried => format!(
                "{} is not carried across the root. Each of the root's children is searched with a full window, as if it were the first.",
                bound_of(asked.root)
            ),
            Slip::BestStartsAtZero => format!("The best value starts at 0{at}. It must start at -infinity for MAX, and at +infinity for MIN."),
            Slip::BoundStartsAtZero => format!("{bound} starts at 0. At the root, alpha must start at -infinity and beta at +infinity."),
            Slip::ZeroIsUnset => format!("A best value of 0 counts as unset{at}, so the next child replaces it. Look for a test such as `if not best`."),
            Slip::OtherDirection => format!(
                "The other direction{at}. The children must be tried from the {}.",
                if asked.right_to_left { "right" } else { "left" }
            ),
            Slip::OtherRoot => format!("The wrong player at the root. {} moves first.", asked.root.name()),
            Slip::Clamps => "Values are clamped to the window (fail-hard). A clamped value only ties with the bound, so cuts are lost; return the best value found.".into(),
            Slip::NoCuts => format!("No cutoffs{at}. Both players must test their bound, and both must move it."),
            Slip::FirstChildOnly => format!("Only the first child is searched{at}. Look for a `return` or a `break` that is always reached, or a window that is closed from the start."),
            Slip::BoundOverwritten => format!("{bound} is overwritten{at} with the node's best value, which loses a tighter bound from above. Write alpha = max(alpha, best) and beta = min(beta, best)."),
            Slip::CutsOnlyAfterLeaves => format!("The test for a cut{at} comes only after a child that is a leaf. It must come after every child."),
            Slip::CutsOnlyAfterInnerNodes => format!("The test for a cut{at} is left out after a child that is a leaf. It must come after every child."),
            Slip::WindowNotSwapped => format!("The root's opponent only ever searches one child. Its loop ends too soon, or it gets alpha and beta the wrong way round. {window} With a function for each player, it is (alpha, beta)."),
            Slip::WindowNotNegated => format!("The window is swapped but not negated. {window}"),
            Slip::WindowUnchanged => format!("The window is neither negated nor swapped. {window}"),
            Slip::Rounds(_) => "Decimals are rounded. A value need not be a whole number, so do not keep it in an integer. A course that uses only integers can judge with `--leaves whole`.".into(),
            Slip::InfinityIs(size) if size < 0.01 => format!("Zero or a tiny number stands for infinity{at}. Java's Double.MIN_VALUE and C's DBL_MIN are positive; use a real infinity, with its sign."),
            Slip::InfinityIs(_) => format!("A number that is too small stands for infinity{at}. {range}"),
            Slip::FirstWindowIs(_) => format!("The first window is too small. {bound} must start at infinity, with its sign, at the root. {range}"),
            Slip::IgnoresLayers => format!("MAX and MIN simply take turns. Here the layers are {}, from the root down and repeating.", asked.layers),
            Slip::SumsAtChance => "A chance node returns the sum of its children. It must divide that by their count.".into(),
            Slip::RoundsAverages(_) => "Averages are rounded. Look for a division of integers at a chance node.".into(),
            Slip::WindowThroughChance => "Alpha and beta are passed through a chance node. An average needs exact values, so search each of its children with a full window.".into(),
            Slip::MoveOnTie => "A later move wins a tie. A child that was cut off returns only a bound, and may truly be worse; change the move only when the value is strictly better.".into(),
            Slip::MoveFromOne => "Moves are numbered from 1. The root's leftmost child is move 0.".into(),
            Slip::MoveNeverChanges => "The move is always the first one tried. Change it whenever the best value changes.".into(),
            Slip::MoveAlwaysChanges => "The move is always the last one tried. Change it only when the best value changes.".into(),
            Slip::NoMove => r#"No move is given as a number. Add a whole number such as "move": 0 to each answer, for the root's best child, counted from 0."#.into(),
        }
    }
}
