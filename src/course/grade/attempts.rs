//! The order in which a student sent several responses.

use std::collections::BTreeSet;
use std::str::FromStr;

use crate::course::table::times::{Stamp, holds_times};
use crate::course::table::{Row, folded, is_column_of};
use crate::input::{self, InputError};

/// Which response counts, where a student gave several.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Repeats {
    First,
    Last,
    Best,
}

impl FromStr for Repeats {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        input::choose(
            "rule",
            typed,
            &[("first", Self::First), ("last", Self::Last), ("best", Self::Best)],
        )
    }
}

/// What a row says about when it was sent.
#[derive(Debug, Clone, Default)]
pub(super) struct Sent {
    attempt: Option<u64>,
    stamp: Option<Stamp>,
}

/// The columns that say when a response was sent.
#[derive(Debug)]
pub(super) struct When {
    attempt: Option<usize>,
    time: Option<usize>,
    /// Each choice of day first or month first under which all the times are dates.
    readings: Vec<bool>,
}

impl When {
    pub(super) fn find(heading: &Row, rows: &[Row]) -> Self {
        let columns = 0..heading.cells.len();
        // Nothing but its heading tells an attempt's number from a score.
        let counts_attempts = |&column: &usize| {
            let words = folded(heading.cell(column), " ");
            words.split(' ').any(|word| word == "attempt")
                && is_column_of(rows, column, |cell| cell.parse::<u64>().is_ok())
        };
        let stamps =
            |column: usize| rows.iter().filter_map(move |row| Stamp::read(row.cell(column)));
        // A column such as a due date is the same for everybody. Of the others, the end comes last.
        let worth = |&column: &usize| {
            let varies = rows.iter().any(|row| row.cell(column) != rows[0].cell(column));
            (varies, stamps(column).count())
        };
        let time = columns.clone().filter(|&column| holds_times(rows, column)).max_by_key(worth);
        let gives_dates = |&is_day_first: &bool| {
            time.is_some_and(|column| {
                stamps(column).all(|stamp| stamp.moment(is_day_first).is_some())
            })
        };
        let readings = [true, false].into_iter().filter(gives_dates).collect();
        Self { attempt: columns.into_iter().find(counts_attempts), time, readings }
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = usize> {
        self.attempt.into_iter().chain(self.time)
    }

    pub(super) fn of(&self, row: &Row) -> Sent {
        Sent {
            attempt: self.attempt.and_then(|column| row.cell(column).parse().ok()),
            stamp: self.time.and_then(|column| Stamp::read(row.cell(column))),
        }
    }

    /// The places of these rows from the earliest to the latest, unless their times leave that open.
    pub(super) fn order(&self, rows: &[&Sent]) -> Option<Vec<usize>> {
        let attempts: Option<Vec<u64>> = rows.iter().map(|sent| sent.attempt).collect();
        let attempts = attempts.unwrap_or(vec![0; rows.len()]);
        let are_distinct = attempts.iter().collect::<BTreeSet<_>>().len() == rows.len();
        if are_distinct || self.time.is_none() {
            return Some(rising(&attempts));
        }
        let stamps: Vec<&Stamp> =
            rows.iter().map(|sent| sent.stamp.as_ref()).collect::<Option<_>>()?;
        let order_if = |&is_day_first: &bool| {
            rising(&stamps.iter().map(|stamp| stamp.moment(is_day_first)).collect::<Vec<_>>())
        };
        let mut orders: Vec<Vec<usize>> = self.readings.iter().map(order_if).collect();
        if orders.is_empty() {
            let seconds = stamps.iter().map(|stamp| stamp.second_on_the_day_of(stamps[0]));
            return Some(rising(&seconds.collect::<Option<Vec<_>>>()?));
        }
        orders.dedup();
        orders.pop().filter(|_| orders.is_empty())
    }
}

/// The places of the `keys` in rising order. Equal ones keep the order of their rows.
fn rising<T: Ord>(keys: &[T]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..keys.len()).collect();
    places.sort_by_key(|&place| &keys[place]);
    places
}
