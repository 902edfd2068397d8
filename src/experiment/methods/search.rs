//! The settings of the shared search, and what each algorithm needs of them.

use crate::experiment::lab_game::Profile;
use crate::experiment::setting::{Choice, DEPTH, named, settings};
use crate::input::{InputError, refuse};
use crate::order::{Ordering, Term};
use crate::search::{Algorithm, Reductions, Rules, TableCutoffs};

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
    FIRST_GUESS("first-guess", AlphaBeta, Decimal(-1e6, 1e6)):
        "The value that mtdf starts from, in place of deepening",
        needs: Some("`--algorithm mtdf`");
    IID("iid", AlphaBeta, Switch = false):
        "Internal iterative deepening: find a missing hash move by a shallower search",
        needs: Some("`hash` in the ordering, and an algorithm that prunes other than `sss` and `dual`");
    ETC("etc", AlphaBeta, Switch = false):
        "Enhanced transposition cutoffs: look up every child before searching any",
        needs: Some("a game with transpositions, such as connect4 or chess, and an algorithm that prunes");
    LATE_MOVES("late-moves", AlphaBeta, Whole(1, 100_000)):
        "Search the moves after this many less deeply. Off by default, and 3 with --reduction",
        needs: Some(FOR_REDUCTIONS);
    REDUCTION("reduction", AlphaBeta, Whole(0, 1000)):
        "Plies taken off a late move. It is 1 with --late-moves", needs: Some(FOR_REDUCTIONS);
}

const FOR_REDUCTIONS: &str = "an algorithm that prunes other than `sss` and `dual`";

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
    if algorithm.takes_a_first_guess {
        rules.first_guess = choice.read(&FIRST_GUESS);
    }
    // These two would have SSS* evaluate a line at more than one depth.
    if !algorithm.keeps_everything {
        rules.iid = ordering.has(&Term::Hash) && choice.read(&IID);
        rules.reductions = read_reductions(choice)?;
    }
    rules.etc = game.offers.transpositions && choice.read(&ETC);
    let needs_deepening = lacks_a_guess(&rules) || ordering.has(&Term::Hash);
    rules.deepening = choice.read_or(&DEEPENING, needs_deepening);
    let usual =
        if algorithm.needs_a_table || rules.etc { TableCutoffs::On } else { TableCutoffs::Off };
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

fn read_reductions(choice: &mut Choice) -> Result<Option<Reductions>, InputError> {
    if choice.peek(&LATE_MOVES).is_none() && choice.peek(&REDUCTION).is_none() {
        return Ok(None);
    }
    if choice.peek(&DEPTH).is_none() {
        refuse!("late move reductions search less deeply, so they need a `--depth`");
    }
    Ok(Some(Reductions {
        full_moves: choice.read_or(&LATE_MOVES, 3) as usize,
        plies: choice.read_or(&REDUCTION, 1) as u32,
    }))
}

fn lacks_a_guess(rules: &Rules) -> bool {
    rules.algorithm.needs_a_guess && rules.first_guess.is_none()
}

fn check(rules: &Rules, game: &Profile, ordering: &Ordering) -> Result<(), InputError> {
    let Algorithm { name, .. } = rules.algorithm;
    if lacks_a_guess(rules) && !rules.deepening {
        let unless =
            if rules.algorithm.takes_a_first_guess { " and no `--first-guess`" } else { "" };
        refuse!(
            "`{name}` starts from the last iteration's value, so it cannot run with `--deepening off`{unless}"
        );
    }
    if ordering.has(&Term::Hash) && !rules.deepening && !rules.iid && !game.offers.transpositions {
        refuse!(
            "`hash` takes its move from the last iteration, so it cannot run with `--deepening off`; try killer, history or eval"
        );
    }
    if rules.algorithm.needs_a_table && rules.table_cutoffs == TableCutoffs::Off {
        refuse!(
            "`{name}` repeats its search unless the table remembers it, so it cannot run with `--table-cutoffs off`"
        );
    }
    if rules.etc && rules.table_cutoffs == TableCutoffs::Off {
        refuse!(
            "`--etc on` takes its cutoffs from the table, so it cannot run with `--table-cutoffs off`"
        );
    }
    if rules.algorithm.keeps_everything && rules.table_cutoffs == TableCutoffs::Deeper {
        refuse!("`{name}` keeps each depth apart, so it cannot run with `--table-cutoffs deeper`");
    }
    if rules.table_cutoffs != TableCutoffs::Off && !game.offers.keys {
        refuse!(
            "`{}` has no table for its cutoffs, since that {}",
            game.name,
            game.offers.want_of_keys()
        );
    }
    if rules.algorithm.narrows_windows && !rules.deep_cutoffs {
        refuse!(
            "`{name}` passes narrow windows all the way down, so `--deep-cutoffs off` needs `alpha-beta`"
        );
    }
    Ok(())
}
