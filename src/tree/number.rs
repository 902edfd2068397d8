//! A leaf's number, kept as typed and compared exactly, however many digits it has.

use std::cmp::Ordering;

use crate::input::{self, InputError, quote, refuse};

const LONGEST: usize = 60;
const LARGEST_EXPONENT: i32 = 300;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Number {
    /// As typed, with a typeset minus made plain.
    pub text: String,
    sign: i8,
    /// The power of ten of the first digit. It is the highest for infinity.
    exponent: i32,
    /// With no zero at either end.
    digits: String,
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

    pub(crate) fn parse(typed: &str) -> Result<Self, InputError> {
        let text = input::plain_signs(typed.trim());
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text).to_lowercase();
        if is_infinity(&unsigned) {
            return Ok(Self { text, sign, exponent: i32::MAX, digits: String::new() });
        }
        let (mantissa, power) = unsigned.split_once('e').unwrap_or((&unsigned, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = [whole, fraction].concat();
        let (Ok(power), false, true) =
            (power.parse::<i16>(), all.is_empty(), all.bytes().all(|byte| byte.is_ascii_digit()))
        else {
            return Err(not_a_number(typed.trim()));
        };
        if text.len() > LONGEST {
            refuse!("the leaf {} is longer than the limit of {LONGEST} characters", quote(typed));
        }
        let significant = all.trim_start_matches('0');
        let exponent = i32::from(power) + significant.len() as i32 - fraction.len() as i32 - 1;
        let digits = significant.trim_end_matches('0').to_owned();
        match exponent.abs() {
            _ if digits.is_empty() => Ok(Self { text, sign: 0, exponent: 0, digits }),
            ..=LARGEST_EXPONENT => Ok(Self { text, sign, exponent, digits }),
            _ => refuse!(
                "the leaf {} is past the limits of 1e-300 to 1e300; write `inf` for infinity",
                quote(typed)
            ),
        }
    }

    pub(crate) fn infinity(positive: bool) -> Self {
        let (text, sign) = if positive { ("inf", 1) } else { ("-inf", -1) };
        Self { text: text.into(), sign, exponent: i32::MAX, digits: String::new() }
    }

    /// The number as the other side sees it.
    pub(crate) fn negated(&self) -> Self {
        let unsigned = self.text.trim_start_matches(['+', '-']);
        let text = format!("{}{unsigned}", if self.sign > 0 { "-" } else { "" });
        Self { text, sign: -self.sign, ..self.clone() }
    }

    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let size = (self.exponent, &self.digits).cmp(&(other.exponent, &other.digits));
        self.sign.cmp(&other.sign).then(if self.sign < 0 { size.reverse() } else { size })
    }

    pub(crate) fn sign(&self) -> i8 {
        self.sign
    }

    pub(crate) fn is_infinite(&self) -> bool {
        self.exponent == i32::MAX
    }

    /// The exact value as JSON: a number, `"inf"` or `"-inf"`.
    pub(crate) fn json(&self) -> String {
        let (minus, digits) = (if self.sign < 0 { "-" } else { "" }, &self.digits);
        let whole_digits = self.exponent.saturating_add(1);
        match whole_digits {
            _ if self.is_infinite() => format!("\"{minus}inf\""),
            _ if self.sign == 0 => "0".into(),
            ..=0 => format!("{minus}0.{}{digits}", "0".repeat(-whole_digits as usize)),
            width if width as usize >= digits.len() => {
                format!("{minus}{digits:0<0$}", width as usize)
            }
            width => format!("{minus}{}.{}", &digits[..width as usize], &digits[width as usize..]),
        }
    }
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

fn not_a_number(typed: &str) -> InputError {
    let is_mark = |c: char| ",.'’_".contains(c) || c.is_whitespace();
    let is_grouped = typed
        .split(is_mark)
        .skip(1)
        .any(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()));
    let advice = if is_placeholder(typed) {
        ": it is a placeholder, and every leaf needs a value"
    } else if is_grouped {
        ": write it with no thousands separator"
    } else {
        ""
    };
    InputError::new(format!("the leaf {} is not a number{advice}", quote(typed)))
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self::parse(&value.to_string()).expect("every 64-bit integer is a valid leaf")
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
            "9007199254740992",
            "9007199254740993",
            "+Inf",
        ];
        for pair in rising.map(|text| Number::parse(text).unwrap()).windows(2) {
            assert_eq!(pair[0].compare(&pair[1]), Ordering::Less, "{pair:?}");
        }
        assert_eq!(Number::parse("+05.0").unwrap().compare(&5.into()), Ordering::Equal);
    }

    #[test]
    fn json_keeps_every_digit() {
        let json = ["+5", "-.025", "1.50e3", "12.5", "-0.0", "-inf"]
            .map(|text| Number::parse(text).unwrap().json());
        assert_eq!(json, ["5", "-0.025", "1500", "12.5", "0", "\"-inf\""]);
    }
}
