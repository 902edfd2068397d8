//! The one reader of the tables that people bring: rosters, responses and overrides.

mod cells;
mod rows;
pub(super) mod times;

pub(super) use cells::{
    counts_rows, folded, has_digit, is_anonymous, is_column_of, is_like_an_id, numbers_in,
};
pub(super) use rows::{Limits, Row, Table, column_called, width};
