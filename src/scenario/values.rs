//! A setting's text into its list of checked values.

use super::subsets;
use crate::experiment::setting::{Key, Kind, Value, WITHOUT, Word};
use crate::experiment::{Extensions, Figure};
use crate::input::{self, InputError, quote, refuse};
use crate::mcts::Schedule;
use crate::order::Ordering;

/// The most cells in a plan, and so the most values in a list.
pub(super) const MOST_CELLS: usize = 10_000;

pub(super) fn expand(
    key: &Key,
    text: &str,
    extensions: &Extensions,
) -> Result<Vec<Value>, InputError> {
    let mut values = Vec::new();
    // No name at all takes back a scenario's own `without`.
    if key.is(&WITHOUT) && text.is_empty() {
        return Ok(values);
    }
    let items: Vec<&str> = match key.kind {
        Kind::Text => vec![text],
        _ => text.trim().trim_start_matches('[').trim_end_matches([']', ',']).split(',').collect(),
    };
    for item in items.into_iter().map(str::trim) {
        if item.is_empty() {
            refuse!("a value is missing in {}; remove the spare comma", quote(text));
        }
        let more = expand_item(key, item, values.last(), extensions)?;
        values.extend(more);
        if values.len() > MOST_CELLS {
            refuse!("the list passes the limit of {MOST_CELLS} values; give fewer");
        }
    }
    let mut seen = std::collections::HashSet::new();
    values.retain(|value| seen.insert(value.clone()));
    Ok(values)
}

fn expand_item(
    key: &Key,
    item: &str,
    last: Option<&Value>,
    extensions: &Extensions,
) -> Result<Vec<Value>, InputError> {
    let value = match key.kind {
        Kind::Whole(least, most) => {
            if last.is_some() && item.len() == 3 && item.starts_with('0') {
                refuse!("a comma separates values; write thousands as 10000 or 10_000");
            }
            return whole_range(item, least, most);
        }
        Kind::Decimal(least, most) => return decimals(item, least, most),
        Kind::FirstPlay if item.starts_with(char::is_alphabetic) => {
            let words = [("open", "open"), ("parent", "parent")];
            let hint = |error| InputError::new(format!("{error}; or give a reward from 0 to 1"));
            Value::Word(input::choose(key.name, item, &words).map_err(hint)?)
        }
        Kind::FirstPlay => return decimals(item, 0.0, 1.0),
        Kind::Ordering => return orderings(item, last, extensions),
        Kind::Choice(words) => Value::Word(word(key, item, &words())?),
        Kind::Switch | Kind::Flag => Value::Switch(switch(item)?),
        Kind::Game(built_in) => {
            let custom = extensions.games.iter().map(|(name, _)| name.as_str());
            let names: Vec<_> = custom.chain(built_in()).map(|name| (name, name)).collect();
            let chosen = input::choose(key.name, item, &names);
            if chosen.is_err() && item.contains(".py") {
                refuse!(
                    "a Python game is opened with `--game FILE.py:NAME`, by the plylab command that pip installs"
                );
            }
            Value::Text(chosen?.into())
        }
        Kind::Schedule => Value::Schedule(Schedule::parse(item, &extensions.schedules)?),
        Kind::Figure => Value::Figure(figure(item)?),
        Kind::Text => Value::Text(item.into()),
    };
    Ok(vec![value])
}

fn word(key: &Key, typed: &str, words: &[Word]) -> Result<&'static str, InputError> {
    let keyword = input::keyword(typed);
    if let Some(word) = words.iter().find(|word| word.aliases.contains(&keyword.as_str())) {
        return Ok(word.name);
    }
    if let Some(word) = words.iter().find(|word| word.relatives.contains(&keyword.as_str())) {
        refuse!("unknown {} {}; its nearest relative is `{}`", key.name, quote(typed), word.name);
    }
    let names: Vec<_> = words.iter().map(|word| (word.name, word.name)).collect();
    // A choice that extends a switch takes the switch's other spellings too.
    match (&names[..], switch(typed)) {
        ([("off", _), ("on", _), ..], Ok(on)) => Ok(if on { "on" } else { "off" }),
        _ => input::choose(key.name, typed, &names),
    }
}

fn switch(typed: &str) -> Result<bool, InputError> {
    match input::keyword(typed).as_str() {
        "on" | "true" | "yes" => Ok(true),
        "off" | "false" | "no" => Ok(false),
        _ => refuse!("{} is neither `on` nor `off`", quote(typed)),
    }
}

fn figure(typed: &str) -> Result<Figure, InputError> {
    let is_named = |figure: &&Figure| input::keyword(figure.name()) == input::keyword(typed);
    if let Some(&figure) = Figure::ALL.iter().find(is_named) {
        return Ok(figure);
    }
    let nearest = input::nearest(typed, Figure::ALL.iter().map(|figure| figure.name()));
    refuse!("unknown column {}; the nearest is `{}`", quote(typed), nearest.unwrap_or_default())
}

/// The first, last and step of `A..B` or `A..B by STEP`.
fn range_parts(item: &str) -> Option<(&str, &str, &str)> {
    let (first, rest) = item.split_once("..")?;
    let (last, step) = rest.split_once("by").unwrap_or((rest, "1"));
    Some((first, last.trim_start_matches('='), step))
}

fn check_range(item: &str, backwards: bool, steps: f64) -> Result<(), InputError> {
    if backwards {
        refuse!("the range {} runs backwards; put the smaller end first", quote(item));
    }
    if steps >= MOST_CELLS as f64 {
        refuse!("the range {} passes the limit of {MOST_CELLS} values; give fewer", quote(item));
    }
    Ok(())
}

fn whole_range(item: &str, least: u64, most: u64) -> Result<Vec<Value>, InputError> {
    let (first, last, step) = range_parts(item).unwrap_or((item, item, "1"));
    let (first, last) = (input::whole(first, least..=most)?, input::whole(last, least..=most)?);
    let step = input::whole(step, 1..=u32::MAX.into())?;
    check_range(item, first > last, (last.saturating_sub(first) / step) as f64)?;
    Ok((first..=last).step_by(step as usize).map(Value::Whole).collect())
}

fn decimals(item: &str, least: f64, most: f64) -> Result<Vec<Value>, InputError> {
    // Adding zero turns -0 into 0.
    let checked = |number: &String| Ok(Value::Decimal(input::decimal(number, least..=most)? + 0.0));
    decimal_range(item)?.iter().map(checked).collect()
}

fn decimal_range(item: &str) -> Result<Vec<String>, InputError> {
    const PLACES: f64 = 1e9;
    let Some((first, last, step)) = range_parts(item) else { return Ok(vec![item.into()]) };
    let (first, last) = (input::decimal(first, -1e6..=1e6)?, input::decimal(last, -1e6..=1e6)?);
    let step = input::decimal(step, 1.0 / PLACES..=1e6)?;
    let steps = (last - first) / step + 1.0 / PLACES;
    check_range(item, first > last, steps)?;
    if steps < 1.0 && first < last {
        refuse!("the range {} needs a smaller step, as in 0.1..1by0.1", quote(item));
    }
    // Rounding keeps 0.1 + 2 * 0.1 from becoming 0.30000000000000004.
    let at = |index: u32| ((first + f64::from(index) * step) * PLACES).round() / PLACES;
    Ok((0..=steps as u32).map(|index| at(index).to_string()).collect())
}

/// One item of a list of orderings. A parameter may be a range, and a bare number repeats the
/// ordering before it with that parameter: `accuracy:0.5,0.9`.
fn orderings(
    item: &str,
    last: Option<&Value>,
    extensions: &Extensions,
) -> Result<Vec<Value>, InputError> {
    if let Some(whole) = subsets::parse(item, &extensions.heuristics.names())? {
        return Ok(vec![Value::Subsets(whole)]);
    }
    let is_bare = item.starts_with(|c: char| c.is_ascii_digit() || c == '.') && !item.contains('*');
    let before = last.filter(|_| is_bare).map(Value::to_string).unwrap_or_default();
    let stem = before.rsplit_once(':');
    let item = stem.map_or(item.to_owned(), |(stem, _)| format!("{stem}:{item}"));
    let (start, end) = match item.find("..") {
        None => (0, item.len()),
        Some(dots) => (
            item[..dots].rfind(':').map_or(0, |colon| colon + 1),
            item[dots..].find(['+', ':', '*']).map_or(item.len(), |next| dots + next),
        ),
    };
    let spell = |part: &String| {
        let text = format!("{}{part}{}", &item[..start], &item[end..]);
        Ordering::parse(&text, &extensions.heuristics.names()).map(Value::Ordering)
    };
    decimal_range(&item[start..end])?.iter().map(spell).collect()
}
