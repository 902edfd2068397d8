//! What the Lab's controls do. Each makes the terminal UI's change in a copy of the lab, whose
//! settings then become the new address.

use super::address::Address;
use super::lab_limits;
use crate::experiment::models::BRANCHING;
use crate::experiment::presentation::{COLUMNS, ROWS};
use crate::experiment::setting::{DEPTH, Key, ORDER, Value};
use crate::input::{self, InputError, refuse};
use crate::state::Lab;

pub(super) const ACCURACY: &str = "accuracy:";
/// The settings that have a slider.
pub(super) static SLID: [&Key; 2] = [&BRANCHING.key, &DEPTH.key];

/// The values of a whole-number setting in the plan, ascending.
pub(super) fn numbers(lab: &Lab, key: &Key) -> Vec<u64> {
    let whole = |value: &Value| if let Value::Whole(number) = *value { Some(number) } else { None };
    let mut numbers: Vec<u64> = lab.plan().values(key).into_iter().filter_map(whole).collect();
    numbers.sort_unstable();
    numbers
}

/// Where an address keeps the list that a slider has cut short.
fn former(key: &Key) -> String {
    format!("was-{}", key.name)
}

fn changed(
    lab: &Lab,
    change: impl FnOnce(&mut Lab) -> Result<(), InputError>,
) -> Result<Lab, InputError> {
    let mut copy = Lab::new(lab.scenario.clone())?;
    copy.selected = lab.selected;
    change(&mut copy)?;
    Ok(copy)
}

/// The address of the `new` lab. It keeps the former lists of the settings that are as they were.
fn address_of(new: &Lab, old: &Lab, old_address: &Address) -> Address {
    let mut address = Address::of("lab").with("scenario", &new.scenario.source);
    for (key, given) in new.scenario.overrides.iter() {
        address = address.with(key.name, &given.text);
    }
    for key in SLID.into_iter().filter(|key| numbers(new, key) == numbers(old, key)) {
        address = address.with(&former(key), old_address.get(&former(key)).unwrap_or_default());
    }
    address
}

/// The address that a control leads to.
pub(super) fn act(
    lab: &Lab,
    address: &Address,
    name: &str,
    value: &str,
) -> Result<Address, InputError> {
    let value = value.trim();
    let new = match name {
        "scenario" => return Ok(Address::of("lab").with(name, value)),
        "reset" => return Ok(Address::of("lab").with("scenario", &lab.scenario.source)),
        "cell" => return Ok(address.clone().with(name, value)),
        "slide-branching" => return slid(lab, address, &BRANCHING, value),
        "slide-depth" => return slid(lab, address, &DEPTH, value),
        "slide-accuracy" => {
            changed(lab, |lab| replace_ordering(lab, ACCURACY, &format!("{ACCURACY}{value}")))?
        }
        "down" => changed(lab, |lab| arrange(lab, &ROWS, value))?,
        "across" => changed(lab, |lab| arrange(lab, &COLUMNS, value))?,
        "add" if value.is_empty() => refuse!("type an ordering to add, such as killer+history"),
        "add" => {
            lab_limits::setting(ORDER.name, value)?;
            changed(lab, |lab| add(lab, value))?
        }
        "remove-term" => {
            changed(lab, |lab| share_among(lab, |terms| terms.retain(|term| term != value)))?
        }
        "remove" => changed(lab, |lab| {
            lab.selected = input::whole(value, 0..=lab.plan().entries.len() as u64 - 1)? as usize;
            lab.remove_selected()
        })?,
        "make-baseline" => changed(lab, Lab::make_baseline)?,
        _ => {
            let key = lab_limits::setting(name, value)?;
            changed(lab, |lab| lab.set(key, value))?
        }
    };
    Ok(address_of(&new, lab, address))
}

/// The terms whose shares are measured, if any are.
pub(super) fn shared_terms(lab: &Lab) -> &[String] {
    lab.plan().subsets.first().map_or(&[], |subsets| &subsets.terms)
}

/// Changes the terms of the first `subsets:` ordering.
fn share_among(lab: &mut Lab, change: impl FnOnce(&mut Vec<String>)) -> Result<(), InputError> {
    let mut terms = shared_terms(lab).to_vec();
    change(&mut terms);
    if terms.is_empty() {
        refuse!("the last term cannot be removed; add another first");
    }
    replace_ordering(lab, "subset", &format!("subsets:{}", terms.join("+")))
}

/// Where terms share a saving, one more term is meant to get its share too.
fn add(lab: &mut Lab, ordering: &str) -> Result<(), InputError> {
    let is_a_yardstick = ["natural", "random", "perfect", "worst"].contains(&ordering);
    let is_a_term = lab.usable_terms().contains(&ordering.into()) && !is_a_yardstick;
    let among_them = |lab: &mut Lab| share_among(lab, |terms| terms.push(ordering.into()));
    if is_a_term && !shared_terms(lab).is_empty() && among_them(lab).is_ok() {
        return Ok(());
    }
    lab.add_ordering(ordering)
}

fn arrange(lab: &mut Lab, key: &Key, name: &str) -> Result<(), InputError> {
    match lab.dimension(key).1.iter().find(|choice| choice.name() == name) {
        Some(choice) => lab.arrange(key, choice),
        None => refuse!("{} does not vary in this table", input::quote(name)),
    }
}

/// Puts `ordering` in the place of the first one that has this `start`, or else adds it.
fn replace_ordering(lab: &mut Lab, start: &str, ordering: &str) -> Result<(), InputError> {
    let current = lab.current(&ORDER);
    let mut orderings: Vec<&str> = current.split(',').map(str::trim).collect();
    let Some(place) = orderings.iter().position(|own| own.starts_with(start)) else {
        return lab.add_ordering(ordering);
    };
    orderings[place] = ordering;
    lab.set(&ORDER, &orderings.join(","))
}

fn is_a_range(list: &[u64]) -> bool {
    list.len() > 1 && list.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

fn with_commas(list: &[u64]) -> String {
    list.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

/// A slider moves the top of a list. Sliding back gives the list that it started from.
fn slid(lab: &Lab, address: &Address, key: &Key, value: &str) -> Result<Address, InputError> {
    let number = |typed| input::whole(typed, 0..=1000).map_err(|error| error.at(key.name));
    let top = number(value)?;
    let whole_list = match address.get(&former(key)) {
        Some(list) => list.split(',').map(number).collect::<Result<_, _>>()?,
        None => numbers(lab, key),
    };
    let mut list: Vec<u64> = match whole_list[..] {
        [] | [_] => Vec::new(),
        [first, ..] if is_a_range(&whole_list) => (first..top).collect(),
        _ => whole_list.iter().copied().filter(|&own| own < top).collect(),
    };
    list.push(top);
    let text = if is_a_range(&list) { format!("{}..{top}", list[0]) } else { with_commas(&list) };
    // With its own list again, the scenario has its title and its words again.
    let new = match changed(lab, |lab| lab.set(key, "")) {
        Ok(as_written) if numbers(&as_written, key) == list => as_written,
        _ => changed(lab, |lab| lab.set(key, &text))?,
    };
    let tells_the_whole =
        whole_list.len() < 2 || list == whole_list || is_a_range(&whole_list) && is_a_range(&list);
    let kept = if tells_the_whole { String::new() } else { with_commas(&whole_list) };
    Ok(address_of(&new, lab, address).with(&former(key), kept))
}
