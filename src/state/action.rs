//! Everything that a person can ask for.

use tui_input::InputRequest;

use super::overview::Spot;
use super::view::View;
use crate::experiment::setting::Key;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// By rows, and by columns.
    Move(isize, isize),
    Page(isize),
    JumpToStart,
    JumpToEnd,
    /// A line of a list.
    Select(usize),
    /// A spot in the table of results.
    Choose(Spot),
    Show(View),
    Cycle(isize),
    Activate,
    Back,
    Help,
    Quit,
    /// Steps a setting up or down.
    Nudge(&'static Key, i64),
    AddOrdering,
    MakeBaseline,
    Remove,
    Pin,
    Unpin,
    SearchAll,
    ExportCsv,
    NextChart,
    NextRows,
    NextColumns,
    NextFigure,
    /// Through the pages of the table.
    TurnPage(isize),
    TogglePublished,
    ToggleModel,
    SideBySide,
    /// Shows every sentence about the results.
    Words,
    Play,
    Restart,
    Trial(i64),
    Reset,
    Save,
    Open,
    Undo,
    Redo,
    /// Steps through a trial of the selected cell.
    CellAsLesson,
    Lesson(Teach),
}

/// What only the lesson does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Teach {
    NextCut,
    EditNode,
    Swap(bool),
    Order,
    Overlay,
    Fold,
    NewTree,
    Export,
    Quiz,
    Algorithm,
    Root,
    Ties,
    Fail,
    BoundUpdate,
    Direction,
    DeepCutoffs,
    Deepening,
    NextRange,
    Negamax,
    StepOver,
    /// On or back by so many playouts.
    Playouts(isize),
    /// From alpha-beta to Monte Carlo search, or back.
    MonteCarlo,
    PlayMoves,
    TakeBack,
    Table,
    Setting,
}

/// What a key means while text is being typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keystroke {
    Char(char),
    /// A move of the cursor or a deletion, by a character, a word or the line.
    Edit(InputRequest),
    Up,
    Down,
    Enter,
    Esc,
    Other,
}
