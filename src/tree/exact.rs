//! Values that are never rounded: fractions of any size, and the two infinities.

use std::sync::LazyLock;

use num_bigint::{BigInt, BigUint};
#[cfg(feature = "front")]
use num_traits::ToPrimitive;
use num_traits::{One, Signed, Zero};

use crate::input::{InputError, refuse};

/// Above and below the line. Sums of unlike fractions grow without end, and so would their cost.
const MOST_DIGITS: u32 = 400;
static TOO_LARGE: LazyLock<BigUint> = LazyLock::new(|| BigUint::from(10u8).pow(MOST_DIGITS));

pub(crate) type Fraction = num_rational::BigRational;

/// The variants stand in rising order, so the derived comparison is the right one.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exact {
    MinusInfinity,
    Finite(Fraction),
    Infinity,
}

pub(crate) fn whole(number: i64) -> Fraction {
    Fraction::from_integer(number.into())
}

/// Refuses a fraction that has grown past the limit.
pub(crate) fn check_size(fraction: &Fraction) -> Result<(), InputError> {
    if [fraction.numer(), fraction.denom()].iter().any(|part| *part.magnitude() >= *TOO_LARGE) {
        refuse!(
            "the exact fraction at this chance node passes the limit of {MOST_DIGITS} digits; use rounder probabilities or a smaller tree"
        );
    }
    Ok(())
}

impl Exact {
    pub(crate) fn finite(&self) -> Option<&Fraction> {
        if let Self::Finite(fraction) = self { Some(fraction) } else { None }
    }

    pub(super) fn negated(&self) -> Self {
        match self {
            Self::MinusInfinity => Self::Infinity,
            Self::Finite(fraction) => Self::Finite(-fraction),
            Self::Infinity => Self::MinusInfinity,
        }
    }

    /// `3`, `7/2` or `-inf`.
    pub(crate) fn as_fraction(&self) -> String {
        match self {
            Self::MinusInfinity => "-inf".into(),
            Self::Finite(fraction) => fraction.to_string(),
            Self::Infinity => "inf".into(),
        }
    }

    /// Every digit, if the digits come to an end as those of 7/2 do and those of 1/3 do not.
    pub(super) fn as_decimal(&self) -> Option<String> {
        let fraction = self.finite()?;
        let mut other_factors = fraction.denom().clone();
        let mut places = 0;
        for factor in [2u8, 5] {
            let mut times = 0;
            while (&other_factors % factor).is_zero() {
                other_factors /= factor;
                times += 1;
            }
            places = places.max(times);
        }
        if !other_factors.is_one() {
            return None;
        }
        let digits =
            fraction.numer().abs() * BigInt::from(10).pow(places as u32) / fraction.denom();
        let mut text = format!("{digits:0>0$}", places + 1);
        if places > 0 {
            text.insert(text.len() - places, '.');
        }
        Some(if fraction.is_negative() { format!("-{text}") } else { text })
    }

    /// A JSON number with every digit, or the nearest one if they never end. JSON has no infinity,
    /// so those are the strings `"inf"` and `"-inf"`.
    #[cfg(feature = "front")]
    pub(crate) fn json(&self) -> String {
        let nearest =
            || self.finite()?.to_f64().filter(|near| near.is_finite()).map(|near| near.to_string());
        self.as_decimal().or_else(nearest).unwrap_or_else(|| format!("\"{}\"", self.as_fraction()))
    }
}
