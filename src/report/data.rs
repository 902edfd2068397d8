//! The summary for programs: every figure, and every setting needed to run the row again.

use crate::experiment::games::tree::MODEL;
use crate::experiment::games::{self, GAME};
use crate::experiment::keys::{FIRST_RELEASED, KEYS};
use crate::experiment::methods::{ALGORITHM, POLICY, VISITS, WIDENING};
use crate::experiment::models::BRANCHING;
use crate::experiment::setting::{DEPTH, Key, ORDER, SEED, Scope, TRIALS};
use crate::experiment::{Family, Field, Figure, Plan, Results, Row};
use crate::output::Datum;
use crate::output::table::{Column, Table};

/// The columns that say what a row is. They come first.
pub(super) fn leading_fields(plan: &Plan) -> Vec<Field> {
    let mut keys: Vec<&Key> = vec![&GAME, &MODEL, &BRANCHING, &DEPTH, &ALGORITHM, &ORDER];
    if plan.is_mcts() {
        keys.extend([&WIDENING.key, &VISITS.key, &POLICY.key]);
    }
    keys.push(&SEED);
    [Field::Scenario].into_iter().chain(keys.into_iter().map(Field::Setting)).collect()
}

/// The other settings. They come after the figures, and those newer than version 0.1.0 come last.
pub(super) fn trailing_fields(plan: &Plan) -> Vec<Field> {
    let leading = leading_fields(plan);
    let mut fields = vec![Field::Label];
    for &key in KEYS.iter() {
        let field = Field::Setting(key);
        if can_apply(key.scope, plan) && !leading.contains(&field) && !key.is(&TRIALS) {
            fields.push(field);
        }
    }
    fields.sort_by_key(|field| match field {
        Field::Setting(key) if FIRST_RELEASED.contains(&key.name) => 0,
        Field::Scenario | Field::Label => 1,
        Field::Setting(_) => 2,
    });
    fields
}

/// Whether cells of the plan's family of algorithms can have a setting of this scope.
fn can_apply(scope: Scope, plan: &Plan) -> bool {
    match scope {
        Scope::Any | Scope::Trees | Scope::Model(_) | Scope::RealGames => true,
        Scope::Game(name) => {
            !plan.is_mcts()
                || games::built_in(name).is_some_and(|game| game.mcts_scenario.is_some())
        }
        Scope::AlphaBeta => !plan.is_mcts(),
        Scope::Mcts => plan.is_mcts(),
        Scope::Run => false,
    }
}

pub(crate) fn summary(results: &Results, timing: bool) -> Table {
    let plan = &*results.plan;
    let is_wanted = |figure: &Figure| match figure.family() {
        Family::Both | Family::Judged => true,
        Family::Search => !plan.is_mcts(),
        Family::Mcts => plan.is_mcts(),
        Family::Timing => timing,
    };
    let rows: Vec<Row> = results.rows().collect();
    let mut table = Table { columns: Vec::new(), rows: vec![Vec::new(); rows.len()] };
    let mut add = |name: &str, value: &dyn Fn(&Row) -> Datum| {
        table.add_column(Column::named(name), rows.iter().map(value));
    };
    for field in leading_fields(plan) {
        add(&field.name(), &|row| field.value(plan, row.entry));
    }
    // The columns of version 0.1.0 keep their places, and later ones follow them.
    let is_released = |figure: &Figure| {
        figure.is_in_first_release() && (figure.family() != Family::Judged || plan.is_mcts())
    };
    let (released, later): (Vec<Figure>, Vec<Figure>) =
        Figure::ALL.iter().copied().filter(is_wanted).partition(is_released);
    for figure in released {
        add(figure.name(), &|row| row.figure(figure));
    }
    for field in trailing_fields(plan) {
        add(&field.name(), &|row| field.value(plan, row.entry));
    }
    for figure in later {
        add(figure.name(), &|row| row.figure(figure));
    }
    let unfinished = results.unfinished() as u64;
    if unfinished > 0 {
        add("unfinished_cells", &|_| unfinished.into());
    }
    table
}
