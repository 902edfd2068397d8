//! Numbers as people type them.

use std::ops::RangeInclusive;

use super::{InputError, quote, refuse};

/// A whole number within `range`. It may be written `10_000` or `1e6`.
pub(crate) fn whole(typed: &str, range: RangeInclusive<u64>) -> Result<u64, InputError> {
    let digits = typed.trim().replace('_', "");
    let number = match (digits.parse::<i128>(), digits.parse::<f64>()) {
        (Ok(number), _) => number,
        (_, Ok(number)) if number.fract() == 0.0 => number as i128,
        _ if digits.split('-').all(|end| end.parse::<u64>().is_ok()) => {
            refuse!(
                "{} is not a whole number; where a range is allowed, write {}",
                quote(typed),
                quote(&digits.replace('-', ".."))
            )
        }
        _ => refuse!("{} is not a whole number; write one such as 12", quote(typed)),
    };
    match u64::try_from(number) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => refuse!(
            "{} is outside the limits of {} to {}; choose a value within them",
            quote(typed),
            range.start(),
            range.end()
        ),
    }
}

/// A finite number within `range`.
pub(crate) fn decimal(typed: &str, range: RangeInclusive<f64>) -> Result<f64, InputError> {
    match typed.trim().replace('_', "").parse::<f64>() {
        Ok(number) if range.contains(&number) => Ok(number + 0.0),
        Ok(number) if !number.is_nan() => {
            refuse!(
                "{} is outside the limits of {} to {}; choose a value within them",
                quote(typed),
                range.start(),
                range.end()
            )
        }
        _ => refuse!("{} is not a number; write one such as 3 or 0.5", quote(typed)),
    }
}

/// Turns the minus signs and dashes of typeset text into hyphens.
pub(crate) fn plain_signs(typed: &str) -> String {
    typed.replace(['−', '–', '—', '‐', '‑'], "-")
}
