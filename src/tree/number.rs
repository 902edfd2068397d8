//! A leaf's number, kept as typed and compared exactly, however many digits it has.

use num_bigint::BigInt;
use num_traits::Zero;

use super::exact::{Exact, Fraction, whole};
use crate::input::{self, InputError, quote, refuse};

const LONGEST: usize = 60;
const LARGEST_EXPONENT: i32 = 300;
pub(crate) const UNKNOWN: &str = "?";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Number {
    /// As typed, with a typeset minus made plain.
    pub text: String,
    pub value: Exact,
}

impl Number {
    /// Whether a word is meant as a number, even a bad one, and not as a name.
    pub(super) fn is_meant(word: &str) -> bool {
        let word = input::plain_signs(word).to_lowercase();
        let unsigned = word.trim_start_matches(['+', '-']);
        unsigned.len() < word.len()
            || unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            || is_infinity(unsigned)
            || unsigned == "nan"
    }

    /// A decimal, a fraction such as `7/2`, or an infinity.
    pub(crate) fn parse(typed: &str) -> Result<Self, InputError> {
        let typed = typed.trim();
        let text = input::plain_signs(typed);
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text).to_lowercase();
        let size = match unsigned.split_once('/') {
            _ if is_infinity(&unsigned) => Exact::Infinity,
            Some((above, below)) => Exact::Finite(fraction(above, below, typed)?),
            None => Exact::Finite(decimal(&unsigned, typed)?),
        };
        Ok(Self { value: if text.starts_with('-') { size.negated() } else { size }, text })
    }

    /// A number, or the unknown. That has no value of its own, so a search puts one in its place.
    pub(crate) fn parse_leaf(typed: &str) -> Result<Self, InputError> {
        if typed.trim() == UNKNOWN { Ok(Self::unknown()) } else { Self::parse(typed) }
    }

    pub(crate) fn unknown() -> Self {
        Self { text: UNKNOWN.into(), ..Self::from(0) }
    }

    pub(crate) fn is_unknown(&self) -> bool {
        self.text == UNKNOWN
    }

    /// A value that was worked out, written as a decimal if that is wanted and exact.
    pub(crate) fn computed(value: Exact, as_decimal: bool) -> Self {
        let decimal = as_decimal.then(|| value.as_decimal()).flatten();
        Self { text: decimal.unwrap_or_else(|| value.as_fraction()), value }
    }

    pub(crate) fn infinity(positive: bool) -> Self {
        Self::computed(if positive { Exact::Infinity } else { Exact::MinusInfinity }, false)
    }

    /// The number as the other side sees it.
    pub(crate) fn negated(&self) -> Self {
        let unsigned = self.text.trim_start_matches(['+', '-']);
        let minus = if self.value > Exact::Finite(whole(0)) { "-" } else { "" };
        Self { text: format!("{minus}{unsigned}"), value: self.value.negated() }
    }

    #[cfg(feature = "front")]
    pub(crate) fn is_negative(&self) -> bool {
        self.value < Exact::Finite(whole(0))
    }

    /// The nearest float to a finite number.
    #[cfg(feature = "front")]
    pub(crate) fn roughly(&self) -> f64 {
        self.value.finite().and_then(num_traits::ToPrimitive::to_f64).unwrap_or(f64::NAN)
    }

    pub(crate) fn is_infinite(&self) -> bool {
        self.value.finite().is_none()
    }
}

/// The whole number that `digits` spell. They are a part of `typed`, which errors quote.
fn natural(digits: &str, typed: &str) -> Result<BigInt, InputError> {
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_number(typed));
    }
    if typed.chars().count() > LONGEST {
        refuse!(
            "the leaf {} is longer than the limit of {LONGEST} characters; round it",
            quote(typed)
        );
    }
    digits.parse().map_err(|_| not_a_number(typed))
}

fn fraction(above: &str, below: &str, typed: &str) -> Result<Fraction, InputError> {
    let (above, below) = (natural(above, typed)?, natural(below, typed)?);
    if below.is_zero() {
        refuse!(
            "the leaf {} is not a number: it divides by zero; write infinity as `inf`",
            quote(typed)
        );
    }
    Ok(Fraction::new(above, below))
}

fn decimal(unsigned: &str, typed: &str) -> Result<Fraction, InputError> {
    let (mantissa, power) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
    let Ok(power) = power.parse::<i16>() else { return Err(not_a_number(typed)) };
    let (before_point, after_point) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [before_point, after_point].concat();
    let number = Fraction::from_integer(natural(&digits, typed)?);
    if number.is_zero() {
        return Ok(number);
    }
    let power_of_last = i32::from(power) - after_point.len() as i32;
    let power_of_first = power_of_last + digits.trim_start_matches('0').len() as i32 - 1;
    if power_of_first.abs() > LARGEST_EXPONENT {
        refuse!(
            "the leaf {} is past the limits of 1e-300 to 1e300; write `inf` for infinity",
            quote(typed)
        );
    }
    Ok(if power_of_last == 0 { number } else { number * whole(10).pow(power_of_last) })
}

fn is_infinity(unsigned: &str) -> bool {
    ["inf", "infinity", "∞", "\\infty", "math.inf", "np.inf"].contains(&unsigned)
}

/// Whether a word stands for a value that is missing.
pub(super) fn is_placeholder(word: &str) -> bool {
    let word = word.trim().to_lowercase();
    let words = ["null", "none", "nil", "n/a", "n.a.", "undefined", "true", "false"];
    let only_marks = !word.is_empty() && word.chars().all(|c| "?_.…-–—".contains(c));
    words.contains(&word.as_str())
        || only_marks
        || input::starts_with_cell_error(&word.to_uppercase())
}

/// A name such as `x` or `y2`, as exercises give to a leaf that is not seen.
fn is_a_letter(typed: &str) -> bool {
    let name = typed.trim().trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    name.chars().count() == 1 && name.chars().all(char::is_alphabetic)
}

fn not_a_number(typed: &str) -> InputError {
    let is_mark = |c: char| ",.'’_".contains(c) || c.is_whitespace();
    let is_grouped = typed
        .split(is_mark)
        .skip(1)
        .any(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()));
    let advice = if is_placeholder(typed) {
        ": it is a placeholder, and every leaf needs a value, or `?` for one unknown"
    } else if is_a_letter(typed) {
        ": for a leaf that is never examined any number will do, and one unknown leaf may be `?`"
    } else if is_grouped {
        ": write it with no thousands separator"
    } else {
        ""
    };
    InputError::new(format!("the leaf {} is not a number{advice}", quote(typed)))
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self { text: value.to_string(), value: Exact::Finite(whole(value)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_that_floats_would_confuse_stay_in_order() {
        let rising = [
            "-∞",
            "-1e3",
            "−2.5",
            "-0",
            "1e-20",
            ".1",
            "0.10000000000000000001",
            "0.33333333333333333333",
            "1/3",
            "9007199254740992",
            "9007199254740993",
            "+Inf",
        ];
        for pair in rising.map(|text| Number::parse(text).unwrap()).windows(2) {
            assert!(pair[0].value < pair[1].value, "{pair:?}");
        }
        assert_eq!(Number::parse("+05.0").unwrap().value, Number::parse("10/2").unwrap().value);
    }

    #[test]
    fn json_keeps_every_digit() {
        let json = ["+5", "-.025", "1.50e3", "12.5", "-0.0", "-inf", "-7/2", "1/3"]
            .map(|text| Number::parse(text).unwrap().value.json());
        assert_eq!(
            json,
            ["5", "-0.025", "1500", "12.5", "0", "\"-inf\"", "-3.5", "0.3333333333333333"]
        );
    }
}
