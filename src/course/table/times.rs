//! Dates and times, as forms and spreadsheets write them.

use super::cells::{is_column_of, numbers_in};
use super::rows::Row;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Year, month, day and second of the day, so that later is greater.
pub(crate) type Moment = [u32; 4];

/// A date with a time of day.
#[derive(Debug, Clone)]
pub(crate) struct Stamp {
    /// What stands before the time, in lower case.
    date: String,
    second: u32,
}

fn month_in(text: &str) -> Option<u32> {
    let is_named = |month: &&str| {
        text.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(*month))
    };
    MONTHS.iter().position(is_named).map(|place| place as u32 + 1)
}

impl Stamp {
    /// Reads `2027-02-01 09:00:00 UTC`, `2/1/27 9:00 PM` or `1 February 2027, 9:00`.
    pub(crate) fn read(cell: &str) -> Option<Self> {
        let lower = cell.to_lowercase();
        let before_the_hour =
            lower[..lower.find(':')?].trim_end_matches(|c: char| c.is_ascii_digit());
        let (date, time) = lower.split_at(before_the_hour.len());
        let (clock, after) = time
            .split_at(time.find(|c: char| !c.is_ascii_digit() && c != ':').unwrap_or(time.len()));
        let (hour, minute, second) = match numbers_in(clock)[..] {
            [hour, minute] => (hour, minute, 0),
            [hour, minute, second] => (hour, minute, second),
            _ => return None,
        };
        let has_a_year = |parts: &[u32]| parts.len() == 3 || parts.len() == 2 && parts[1] > 1900;
        if hour > 24 || minute > 59 || second > 60 || !has_a_year(&numbers_in(date)) {
            return None;
        }
        let half = after.replace(['.', ' '], "");
        let hour = match half.get(..2) {
            Some("am") => hour % 12,
            Some("pm") => hour % 12 + 12,
            _ => hour,
        };
        Some(Self { date: date.into(), second: (hour * 60 + minute) * 60 + second })
    }

    /// Where the cell does not show which comes first, `is_day_first` says. There is no moment if
    /// that gives no date, or if the month has a name that is not English.
    pub(crate) fn moment(&self, is_day_first: bool) -> Option<Moment> {
        let [year, month, day] = match numbers_in(&self.date)[..] {
            [day, year] => [year, month_in(&self.date)?, day],
            [year, month, day] if year > 31 => [year, month, day],
            [day, month, year] if is_day_first => [year, month, day],
            [month, day, year] => [year, month, day],
            _ => return None,
        };
        (month <= 12 && day <= 31).then_some([year, month, day, self.second])
    }

    /// The second of the day, if this is the day of the `other`.
    pub(crate) fn second_on_the_day_of(&self, other: &Self) -> Option<u32> {
        (self.date == other.date).then_some(self.second)
    }
}

pub(crate) fn holds_times(rows: &[Row], column: usize) -> bool {
    // Moodle writes a dash for an attempt that has not ended.
    is_column_of(rows, column, |cell| cell == "-" || Stamp::read(cell).is_some())
        && !is_column_of(rows, column, |cell| cell == "-")
}

/// Whether a cell is as a spreadsheet saves `11/2` or `4-5`, once it has taken that for a date.
pub(crate) fn is_like_a_date(cell: &str) -> bool {
    // A spreadsheet counts days from 1900. These are the years from 2009 to 2064.
    let is_a_day_number = cell.parse().is_ok_and(|day: u32| (40_000..60_000).contains(&day));
    let is_spelt_so = match numbers_in(cell)[..] {
        [_] | [_, _] => month_in(&cell.to_lowercase()).is_some() && cell.len() <= 12,
        [first, _, last] => first.max(last) >= 1899 && !cell.contains(','),
        _ => false,
    };
    is_a_day_number || is_spelt_so || Stamp::read(cell).is_some()
}
