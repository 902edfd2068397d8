//! Values that are never rounded: fractions of any size, and the two infinities.

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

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
    pub(crate) fn json(&self) -> String {
        let nearest = || Some(self.finite()?.to_f64()?.to_string());
        self.as_decimal().or_else(nearest).unwrap_or_else(|| format!("\"{}\"", self.as_fraction()))
    }
}
