//! The settings of the shared search, and what each algorithm needs of them.

use crate::experiment::lab_game::Profile;
use crate::experiment::setting::{Choice, DEPTH, named, settings};
use crate::input::{InputError, refuse};
use crate::order::{Ordering, Term};
use crate::search::{Algorithm, Rules, TableCutoffs};

settings! {
    DEEPENING("deepening", AlphaBeta, Switch):
        "Iterative deepening. Off unless the ordering or algorithm needs it";
    TABLE_CUTOFFS("table-cutoffs", AlphaBeta, Choice(TableCutoffs)):
        "Reuse values of equal depth (on), or of greater too (deeper). Off unless needed";
    DEEP_CUTOFFS("deep-cutoffs", AlphaBeta, Switch = true):
        "Pass bounds down from every ancestor, not only the parent";
    TABLE_MB("table-mb", AlphaBeta, Whole(1, 4096)):
        "Table memory for each search. The default is 16, and 64 for the solver";
    ASPIRATION_WINDOW("aspiration-window", AlphaBeta, Decimal(1e-12, 1e9)):
        "How far aspiration's first window reaches. The default suits the game";
}

named!(TableCutoffs { Off: "off", On: "on", Deeper: "deeper" });

pub(super) fn read_rules(
    choice: &mut Choice,
    algorithm: Algorithm,
    game: &Profile,
    ordering: &Ordering,
) -> Result<Rules, InputError> {
    let mut rules = Rules { quiescence: game.quiescence, ..Rules::plain(algorithm) };
    if !algorithm.prunes {
        return Ok(rules);
    }
    let needs_deepening = algorithm.needs_a_guess || ordering.has(&Term::Hash);
    rules.deepening = choice.read_or(&DEEPENING, needs_deepening);
    let usual = if algorithm.needs_a_table { TableCutoffs::On } else { TableCutoffs::Off };
    rules.table_cutoffs = choice.read_or(&TABLE_CUTOFFS, usual);
    rules.deep_cutoffs = choice.read(&DEEP_CUTOFFS);
    if algorithm.has_a_reach {
        rules.aspiration = choice.read_or(&ASPIRATION_WINDOW, game.reach);
    }
    check(&rules, game, ordering)?;
    if rules.deepening && choice.peek(&DEPTH).is_none() && !game.knows_its_length {
        refuse!("iterative deepening needs a `depth` to stop at");
    }
    Ok(rules)
}

fn check(rules: &Rules, game: &Profile, ordering: &Ordering) -> Result<(), InputError> {
    let Algorithm { name, .. } = rules.algorithm;
    if rules.algorithm.needs_a_guess && !rules.deepening {
        refuse!(
            "`{name}` starts from the last iteration's value, so it cannot run with `--deepening off`"
        );
    }
    if ordering.has(&Term::Hash) && !rules.deepening && !game.offers.transpositions {
        refuse!(
            "`hash` takes its move from the last iteration, so it cannot run with `--deepening off`; try killer, history or eval"
        );
    }
    if rules.algorithm.needs_a_table && rules.table_cutoffs == TableCutoffs::Off {
        refuse!(
            "`{name}` repeats its search unless the table remembers it, so it cannot run with `--table-cutoffs off`"
        );
    }
    if rules.table_cutoffs != TableCutoffs::Off && !game.offers.keys {
        refuse!("table cutoffs need position keys, which `{}` does not offer", game.name);
    }
    if rules.algorithm.narrows_windows && !rules.deep_cutoffs {
        refuse!(
            "`{name}` passes narrow windows all the way down, so `--deep-cutoffs off` needs `alpha-beta`"
        );
    }
    Ok(())
}
