//! The one key map. It drives dispatch, the footer and the help.

use crossterm::event::KeyCode::{self, *};

use crate::experiment::models::BRANCHING;
use crate::experiment::setting::{DEPTH, SEED};
use crate::state::{Action, SIDE_BY_SIDE, Session, Teach, View};

pub(super) struct Binding {
    /// Empty for every view.
    views: &'static [View],
    pub label: &'static str,
    /// A word for the footer. Empty keeps it to the help.
    pub hint: &'static str,
    pub help: &'static str,
    keys: &'static [(KeyCode, Action)],
}

impl Binding {
    /// Its first action, which stands for them all.
    pub(super) fn action(&self) -> Option<Action> {
        self.keys.first().map(|&(_, action)| action)
    }

    /// Whether it chooses what the results show. Those keys have a line of their own.
    pub(super) fn arranges(&self) -> bool {
        use Action::*;
        matches!(
            self.action(),
            Some(
                NextRows
                    | NextColumns
                    | NextFigure
                    | TurnPage(_)
                    | TogglePublished
                    | SideBySide
                    | Words
            )
        )
    }
}

const fn bind(
    views: &'static [View],
    label: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { views, label, hint, help, keys }
}

#[rustfmt::skip]
static BINDINGS: &[Binding] = {
    use Action::*;
    use Teach::*;
    const RESULTS: &[View] = &[View::Table, View::Chart, View::Watch, View::Why];
    const ARRANGED: &[View] = &[View::Table, View::Chart];
    const LISTS: &[View] = &[View::Settings, View::Scenarios, View::Export];
    const LESSON: &[View] = &[View::Lesson];
    const PRUNING: &[View] = &[View::Game];
    const PLAYOUTS: &[View] = &[View::Playouts];
    const GAME: &[View] = &[View::Game, View::Playouts];
    const UP_DOWN: &[(KeyCode, Action)] = &[(Up, Move(-1, 0)), (Down, Move(1, 0)), (Char('k'), Move(-1, 0)), (Char('j'), Move(1, 0))];
    const LEFT_RIGHT: &[(KeyCode, Action)] = &[(Left, Move(0, -1)), (Right, Move(0, 1)), (Char('h'), Move(0, -1)), (Char('l'), Move(0, 1))];
    &[
        bind(&[View::Chart], "c", "next chart", "Lines, bars, heat map, spread", &[(Char('c'), NextChart)]),
        bind(&[View::Watch], "n/p", "trial", "Next or previous trial", &[(Char('n'), Trial(1)), (Char('p'), Trial(-1))]),
        bind(&[View::Watch], "Space", "pause", "Pause or play", &[(Char(' '), Play)]),
        bind(&[View::Watch], "r", "replay", "Play from the start", &[(Char('r'), Restart)]),
        bind(&[View::Why, View::Chart, View::Watch], "↑↓←→", "cell", "Choose a cell (also h j k l)", &[]),
        bind(&[View::Table], "↑↓←→", "", "Choose a cell (also h j k l)", &[]),
        bind(RESULTS, "", "", "", UP_DOWN),
        bind(RESULTS, "", "", "", LEFT_RIGHT),
        bind(RESULTS, "b/B", "branching", "Raise or lower the branching", &[(Char('b'), Nudge(&BRANCHING.key, 1)), (Char('B'), Nudge(&BRANCHING.key, -1))]),
        bind(RESULTS, "d/D", "depth", "Raise or lower the depth", &[(Char('d'), Nudge(&DEPTH.key, 1)), (Char('D'), Nudge(&DEPTH.key, -1))]),
        bind(RESULTS, "s/S", "seed", "Next or previous seed", &[(Char('s'), Nudge(&SEED.key, 1)), (Char('S'), Nudge(&SEED.key, -1))]),
        bind(RESULTS, "a", "add", "Add an ordering", &[(Char('a'), AddOrdering)]),
        bind(&[View::Table, View::Chart, View::Why], "p", "pin", "Pin these results; P unpins", &[(Char('p'), Pin), (Char('P'), Unpin)]),
        bind(ARRANGED, "r", "rows", "Change what runs down", &[(Char('r'), NextRows)]),
        bind(ARRANGED, "t", "columns", "Change what runs across", &[(Char('t'), NextColumns)]),
        bind(ARRANGED, "n", "figure", "Show the next figure", &[(Char('n'), NextFigure)]),
        bind(ARRANGED, "[ ]", "page", "Turn the table's pages", &[(Char('['), TurnPage(-1)), (Char(']'), TurnPage(1))]),
        bind(&[View::Table], "v", "published", "Published beside measured", &[(Char('v'), TogglePublished)]),
        bind(ARRANGED, "i", "with heuristics", "Random, heuristic and perfect", &[(Char('i'), SideBySide)]),
        bind(RESULTS, "w", "words", "Read every note in full", &[(Char('w'), Words)]),
        bind(RESULTS, "L", "", "Step through one trial of it", &[(Char('L'), CellAsLesson)]),
        bind(RESULTS, "m", "", "Correlated trees, and back", &[(Char('m'), ToggleModel)]),
        bind(RESULTS, "x", "", "Remove the chosen search", &[(Char('x'), Remove), (Delete, Remove)]),
        bind(RESULTS, "=", "", "Make it the baseline", &[(Char('='), MakeBaseline)]),
        bind(RESULTS, "f", "full", "Search formula cells, or stop", &[(Char('f'), SearchAll)]),
        bind(RESULTS, "e", "CSV", "Export the summary as CSV", &[(Char('e'), ExportCsv)]),
        bind(&[View::Table], "Enter", "", "Explain this cell", &[(Enter, Show(View::Why))]),
        bind(LISTS, "↑↓", "choose", "Choose (also j k)", UP_DOWN),
        bind(&[View::Settings], "Enter", "edit", "Type a value or a list", &[(Enter, Activate)]),
        bind(&[View::Settings], "←→", "change", "Step the value (also h l)", LEFT_RIGHT),
        bind(&[View::Settings], "x", "reset", "Back to the scenario's value", &[(Char('x'), Reset), (Delete, Reset)]),
        bind(&[View::Settings], "w", "save", "Save the settings as a scenario", &[(Char('w'), Save)]),
        bind(&[View::Scenarios], "Enter", "open", "Run the scenario", &[(Enter, Activate)]),
        bind(&[View::Scenarios], "o", "open a file", "Open results or a scenario", &[(Char('o'), Open)]),
        bind(RESULTS, "o", "", "Open results or a scenario", &[(Char('o'), Open)]),
        bind(&[View::Export], "Enter", "export", "Write it to a file", &[(Enter, Activate)]),
        bind(LESSON, "←→", "step", "Step back or on (also h l)", LEFT_RIGHT),
        bind(LESSON, "c", "cut", "On to the next cutoff", &[(Char('c'), Lesson(NextCut))]),
        bind(LESSON, "Space", "play", "Play or pause", &[(Char(' '), Play)]),
        bind(LESSON, "↑↓", "pick", "Pick a node (also j k)", UP_DOWN),
        bind(LESSON, "e", "edit", "Edit the picked node", &[(Char('e'), Lesson(EditNode)), (Enter, Lesson(EditNode))]),
        bind(LESSON, "o", "order", "Order: worst, random, best", &[(Char('o'), Lesson(Order))]),
        bind(LESSON, "a", "algo", "Minimax or alpha-beta", &[(Char('a'), Lesson(Algorithm))]),
        bind(LESSON, "< >", "swap", "Swap it with a sibling", &[(Char('<'), Lesson(Swap(false))), (Char('>'), Lesson(Swap(true)))]),
        bind(LESSON, "t", "overlay", "Windows, types, true values", &[(Char('t'), Lesson(Overlay))]),
        bind(LESSON, "z", "fold", "Fold or unfold it", &[(Char('z'), Lesson(Fold))]),
        bind(LESSON, "n", "new", "Type another tree", &[(Char('n'), Lesson(NewTree))]),
        bind(LESSON, "u", "quiz", "Start a quiz", &[(Char('u'), Lesson(Quiz))]),
        bind(LESSON, "w", "", "Save the tree or a figure", &[(Char('w'), Lesson(Export))]),
        bind(LESSON, "r", "", "Root: MAX or MIN", &[(Char('r'), Lesson(Root))]),
        bind(LESSON, "i", "", "Ties: cut or search", &[(Char('i'), Lesson(Ties))]),
        bind(LESSON, "f", "", "Fail soft or hard", &[(Char('f'), Lesson(Fail))]),
        bind(LESSON, "b", "", "Bound moves before a cut", &[(Char('b'), Lesson(BoundUpdate))]),
        bind(LESSON, "d", "", "Direction", &[(Char('d'), Lesson(Direction))]),
        bind(LESSON, "p", "", "Deep cutoffs on or off", &[(Char('p'), Lesson(DeepCutoffs))]),
        bind(LESSON, "v", "", "Deepening on or off", &[(Char('v'), Lesson(Deepening))]),
        bind(LESSON, "x", "", "Next range of the unknown", &[(Char('x'), Lesson(NextRange))]),
        bind(LESSON, "m", "", "MAX and MIN, or negamax", &[(Char('m'), Lesson(Negamax))]),
        bind(GAME, "←→", "step", "Step back or on (also h l)", LEFT_RIGHT),
        bind(PRUNING, "s", "over", "Step over a subtree", &[(Char('s'), Lesson(StepOver))]),
        bind(PRUNING, "c", "cut", "On to the next cutoff", &[(Char('c'), Lesson(NextCut))]),
        bind(PLAYOUTS, "s/S", "playout", "A playout on or back", &[(Char('s'), Lesson(Playouts(1))), (Char('S'), Lesson(Playouts(-1)))]),
        bind(PLAYOUTS, "c/C", "100", "A hundred on or back", &[(Char('c'), Lesson(Playouts(100))), (Char('C'), Lesson(Playouts(-100)))]),
        bind(GAME, "o", "order", "An ordering, or two as a,b", &[(Char('o'), Lesson(Order))]),
        bind(GAME, "m", "move", "Play moves from the root", &[(Char('m'), Lesson(PlayMoves))]),
        bind(GAME, "↑↓", "pick", "Pick a node (also j k)", UP_DOWN),
        bind(GAME, "r", "root", "Make that node the root", &[(Char('r'), Lesson(Root)), (Enter, Lesson(Root))]),
        bind(GAME, "b", "", "Take a move back", &[(Char('b'), Lesson(TakeBack)), (Backspace, Lesson(TakeBack))]),
        bind(GAME, "Space", "", "Play or pause", &[(Char(' '), Play)]),
        bind(PRUNING, "d/D", "", "Raise or lower the depth", &[(Char('d'), Nudge(&DEPTH.key, 1)), (Char('D'), Nudge(&DEPTH.key, -1))]),
        bind(PRUNING, "v", "", "Deepening on or off", &[(Char('v'), Lesson(Deepening))]),
        bind(PRUNING, "t", "", "Table cutoffs on or off", &[(Char('t'), Lesson(Table))]),
        bind(GAME, "e", "", "Set any other setting", &[(Char('e'), Lesson(Setting))]),
        bind(GAME, "n", "", "Another example, or a tree", &[(Char('n'), Lesson(NewTree))]),
        bind(GAME, "u", "", "Quiz: what comes next?", &[(Char('u'), Lesson(Quiz))]),
        bind(GAME, "w", "", "Save the tree or a figure", &[(Char('w'), Lesson(Export))]),
        bind(&[View::Lesson, View::Game, View::Playouts], "M", "", "Alpha-beta or Monte Carlo", &[(Char('M'), Lesson(MonteCarlo))]),
        bind(RESULTS, "", "", "", &[(Char('u'), Undo)]),
        bind(LISTS, "", "", "", &[(Char('u'), Undo)]),
        bind(&[], "U/R", "", "Undo or redo a change", &[(Char('U'), Undo), (Char('R'), Redo)]),
        bind(&[], "Home/End", "", "Start or end (also g G)", &[(Home, JumpToStart), (End, JumpToEnd), (Char('g'), JumpToStart), (Char('G'), JumpToEnd)]),
        bind(&[], "PgUp/Dn", "", "A page back or on", &[(PageUp, Page(-1)), (PageDown, Page(1))]),
        bind(&[], "Tab", "", "Next view; Shift goes back", &[(Tab, Cycle(1)), (BackTab, Cycle(-1))]),
        bind(&[], "1-8", "", "Go to a view", &[
            (Char('1'), Show(View::Table)), (Char('2'), Show(View::Chart)), (Char('3'), Show(View::Watch)), (Char('4'), Show(View::Why)),
            (Char('5'), Show(View::Settings)), (Char('6'), Show(View::Scenarios)), (Char('7'), Show(View::Export)), (Char('8'), Show(View::Lesson)),
        ]),
        bind(&[], "Esc", "", "Cancel, or back to the table", &[(Esc, Back)]),
        bind(&[], "?", "help", "This help", &[(Char('?'), Help), (F(1), Help)]),
        bind(&[], "q", "quit", "Quit (also Ctrl-C)", &[(Char('q'), Quit)]),
    ]
};

fn of_view(view: View) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.views.is_empty() || binding.views.contains(&view))
}

/// The bindings to tell the user of: those that do something here and now.
pub(super) fn shown(session: &Session) -> impl Iterator<Item = &'static Binding> {
    let cell = &session.lab.entry().cell;
    let applies = move |binding: &&Binding| match binding.keys.first() {
        _ if session.keyed_view().is_of_a_game() => !binding.label.is_empty(),
        Some((
            _,
            Action::Nudge(..) | Action::AddOrdering | Action::SearchAll | Action::ToggleModel,
        )) if session.lab.opened.is_some() => false,
        Some((_, Action::Nudge(key, _))) => !cell.setting(key).is_empty(),
        Some((_, Action::ToggleModel)) => cell.shape().is_some(),
        Some((_, Action::TogglePublished)) => {
            session.lab.plan().entries.iter().any(|entry| entry.published.is_some())
        }
        Some((_, Action::SideBySide)) => session.lab.scenario.source != SIDE_BY_SIDE,
        Some((_, Action::Play | Action::Restart)) if session.view == View::Watch => {
            cell.shape().is_some() || cell.mcts().is_some()
        }
        _ => !binding.label.is_empty(),
    };
    of_view(session.keyed_view()).filter(applies)
}

pub(super) fn action(view: View, pressed: KeyCode) -> Option<Action> {
    of_view(view)
        .flat_map(|binding| binding.keys)
        .find(|(key, _)| *key == pressed)
        .map(|&(_, action)| action)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_does_two_things_in_one_view() {
        for view in View::ALL.into_iter().chain([View::Game, View::Playouts]) {
            let mut seen = std::collections::HashSet::new();
            for (key, _) in of_view(view).flat_map(|binding| binding.keys) {
                assert!(seen.insert(key), "{key:?} in {view:?}");
            }
        }
    }
}
