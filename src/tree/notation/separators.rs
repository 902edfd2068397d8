//! Commas and spaces that may stand inside a number, not between two.

use super::found::Found;
use super::syntax::{Form, Gap, Item};
use crate::input::{self, InputError, refuse};

/// A comma with no space after it.
fn is_tight_comma(gap: Gap) -> bool {
    gap == Gap { comma: true, marks: 1, ..Gap::default() }
}

fn is_space(gap: Gap) -> bool {
    (gap.blank || gap.thin) && !gap.has_mark() && gap.line_ends == 0
}

/// The digits before any decimal point of a bare number, with its sign if it has one.
fn whole_part<'a>(item: &Item<'a>) -> Option<&'a str> {
    let Form::Word(word) = item.form else { return None };
    let whole = word.split('.').next()?;
    whole.ends_with(|c: char| c.is_ascii_digit()).then_some(whole)
}

/// Whether two neighbours could be the parts of one number.
fn could_join(before: &Item, after: &Item) -> bool {
    let is_whole = matches!(before.form, Form::Word(word) if !word.contains('.'));
    let is_unsigned =
        whole_part(after).is_some_and(|digits| digits.starts_with(|c: char| c.is_ascii_digit()));
    before.is_number() && is_whole && is_unsigned
}

/// Whether a run of numbers reads as one with its thousands marked, as `12,500,000` does.
fn is_thousands(run: &[Item]) -> bool {
    let first = input::plain_signs(whole_part(&run[0]).unwrap_or_default());
    let first = first.trim_start_matches(['+', '-']);
    let is_group = |item: &Item| whole_part(item).is_some_and(|digits| digits.len() == 3);
    (1..=3).contains(&first.len()) && !first.starts_with('0') && run[1..].iter().all(is_group)
}

/// The runs of two numbers or more that are joined by gaps of one kind.
fn runs<'t, 'a>(items: &'t [Item<'a>], joins: fn(Gap) -> bool) -> Vec<&'t [Item<'a>]> {
    let all = items.chunk_by(|before, after| joins(after.gap) && could_join(before, after));
    all.filter(|run| run.len() > 1).collect()
}

/// Refuses a list whose commas or spaces may be thousands separators or decimal commas.
pub(super) fn check(items: &[Item], found: &mut Found) -> Result<(), InputError> {
    // The gaps between one number and the next say how this list parts its leaves.
    let any_gap = |wanted: fn(Gap) -> bool| {
        items
            .windows(2)
            .any(|pair| pair[0].is_number() && pair[1].is_number() && wanted(pair[1].gap))
    };
    let parted_by_spaces = any_gap(is_space);
    let parted_by_semicolons = any_gap(|gap| gap.semicolon);
    let parted_by_loose_commas = any_gap(|gap| gap.comma && gap.blank && gap.line_ends == 0);
    let parted_by_lines = any_gap(|gap| gap.line_ends > 0 && !gap.has_mark());

    let comma_runs = runs(items, is_tight_comma);
    let space_runs = runs(items, is_space);
    check_thousands(
        &comma_runs,
        parted_by_spaces || parted_by_semicolons || parted_by_loose_commas,
    )?;
    check_thousands(&space_runs, parted_by_loose_commas)?;

    let Some(first_run) = comma_runs.first() else { return Ok(()) };
    let spot = first_run[0].spot;
    let only_pairs = comma_runs.iter().all(|run| run.len() == 2);
    if parted_by_spaces || parted_by_semicolons && only_pairs {
        refuse!(
            "{spot}: the comma after this number may be a decimal comma; write decimals with a point, and separate all leaves alike"
        );
    }
    if only_pairs && (parted_by_loose_commas || parted_by_lines) {
        found.note("comma", || {
            format!("{spot}: each comma was read as standing between two leaves; write a decimal with a point, and thousands with no separator")
        });
    }
    Ok(())
}

/// `parted_otherwise` says that the list also has another kind of gap, which would then be the
/// real separator.
fn check_thousands(runs: &[&[Item]], parted_otherwise: bool) -> Result<(), InputError> {
    // Nobody writes the leaf `000`, and a thin space parts nothing else.
    let is_certain = |pair: &&[Item]| {
        let padded = whole_part(&pair[1]).is_some_and(|digits| digits.starts_with('0'));
        is_thousands(pair) && (padded || pair[1].gap.thin)
    };
    let is_padded_list = runs
        .iter()
        .flat_map(|run| run.iter())
        .all(|item| whole_part(item).is_some_and(|digits| digits.len() == 3));
    let certain = runs.iter().flat_map(|run| run.windows(2)).find(is_certain);
    let certain = certain.filter(|_| !is_padded_list || runs.iter().all(|run| run.len() == 2));
    let likely = runs
        .first()
        .copied()
        .filter(|_| parted_otherwise && runs.iter().all(|run| is_thousands(run)));
    match certain.or(likely) {
        Some(run) => refuse!(
            "{}: this number seems to have a thousands separator; write 1000 for 1,000, and put a comma and a space between all leaves",
            run[0].spot
        ),
        None => Ok(()),
    }
}
