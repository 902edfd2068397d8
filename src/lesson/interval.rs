//! Sets of values for the unknown leaf, written as exams write them: `3 < ? <= 4`.

use std::fmt;
use std::str::FromStr;

use crate::input::{InputError, quote, refuse};
use crate::tree::{Exact, Number, whole};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct End {
    pub number: Number,
    pub included: bool,
}

impl End {
    fn infinite(positive: bool) -> Self {
        Self { number: Number::infinity(positive), included: false }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Interval {
    pub low: End,
    pub high: End,
}

impl Interval {
    /// The number line cut at these finite `points`: each point alone, and the gaps around them.
    pub(super) fn pieces(mut points: Vec<Number>) -> Vec<Self> {
        points.sort_by(|one, other| one.value.cmp(&other.value));
        points.dedup_by(|one, other| one.value == other.value);
        let mut pieces = Vec::new();
        let mut low = End::infinite(false);
        for number in points {
            let point = End { number, included: true };
            let beside = End { included: false, ..point.clone() };
            pieces.push(Self { low, high: beside.clone() });
            pieces.push(Self { low: point.clone(), high: point });
            low = beside;
        }
        pieces.push(Self { low, high: End::infinite(true) });
        pieces
    }

    pub(super) fn is_point(&self) -> bool {
        self.low.number.value == self.high.number.value
    }

    #[cfg(feature = "front")]
    pub(super) fn contains(&self, value: &Exact) -> bool {
        let (low, high) = (&self.low.number.value, &self.high.number.value);
        (low < value || self.low.included && low == value)
            && (value < high || self.high.included && value == high)
    }

    /// A number inside it, and a whole one where that is possible.
    pub(super) fn sample(&self) -> Number {
        let inside = match (self.low.number.value.finite(), self.high.number.value.finite()) {
            _ if self.is_point() => return self.low.number.clone(),
            (None, None) => whole(0),
            (None, Some(high)) => high.ceil() - whole(1),
            (Some(low), Some(high)) if low.floor() + whole(1) >= *high => (low + high) / whole(2),
            (Some(low), _) => low.floor() + whole(1),
        };
        Number::computed(Exact::Finite(inside), true)
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = [&self.low, &self.high].map(|end| &end.number.text);
        let [at_low, at_high] =
            [&self.low, &self.high].map(|end| if end.included { "=" } else { "" });
        match (self.low.number.is_infinite(), self.high.number.is_infinite()) {
            _ if self.is_point() => write!(out, "? = {low}"),
            (true, true) => write!(out, "any ?"),
            (true, false) => write!(out, "? <{at_high} {high}"),
            (false, true) => write!(out, "? >{at_low} {low}"),
            (false, false) => write!(out, "{low} <{at_low} ? <{at_high} {high}"),
        }
    }
}

impl FromStr for Interval {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let malformed = || {
            InputError::new(format!(
                "{} is not a range such as `?<=3`, `3<?<=4`, `?=3`, `always` or `never`",
                quote(typed.trim())
            ))
        };
        let text = typed.replace(' ', "").replace('≤', "<=").replace('≥', ">=").replace("==", "=");
        let (before, after) = text.split_once(['?', 'x']).ok_or_else(malformed)?;
        let (mut low, mut high) = (None, None);
        // A `<` after the unknown sets the high end, and one before it sets the low end.
        for (side, below) in
            [(before, '>'), (after, '<')].into_iter().filter(|(side, _)| !side.is_empty())
        {
            let digits = if below == '<' {
                side.trim_start_matches(['<', '>', '='])
            } else {
                side.trim_end_matches(['<', '>', '='])
            };
            let sign = side.replace(digits, "");
            let end = End {
                number: Number::parse(digits).map_err(|_| malformed())?,
                included: sign.ends_with('='),
            };
            let is_repeated = match sign.as_str() {
                "=" => low.replace(end.clone()).is_some() || high.replace(end).is_some(),
                "<" | "<=" | ">" | ">=" if sign.starts_with(below) => high.replace(end).is_some(),
                "<" | "<=" | ">" | ">=" => low.replace(end).is_some(),
                _ => return Err(malformed()),
            };
            if is_repeated {
                return Err(malformed());
            }
        }
        if low.is_none() && high.is_none() {
            return Err(malformed());
        }
        let (low, high) =
            (low.unwrap_or(End::infinite(false)), high.unwrap_or(End::infinite(true)));
        if low.number.value > high.number.value {
            refuse!("the range {} runs backwards; put the smaller end first", quote(typed.trim()));
        }
        Ok(Self { low, high })
    }
}

/// The values that lie in any of some intervals.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Condition(pub Vec<Interval>);

impl Condition {
    /// Adds an interval that lies above all the others, and joins it to the last if they touch.
    pub(super) fn add(&mut self, next: &Interval) {
        match self.0.last_mut() {
            Some(last)
                if last.high.number == next.low.number
                    && last.high.included != next.low.included =>
            {
                last.high = next.high.clone()
            }
            _ => self.0.push(next.clone()),
        }
    }
}

#[cfg(feature = "front")]
impl Condition {
    pub(super) fn contains(&self, value: &Exact) -> bool {
        self.0.iter().any(|interval| interval.contains(value))
    }

    /// A number that meets one of the conditions and not the other, if there is one.
    pub(super) fn difference(&self, other: &Self) -> Option<Number> {
        let ends =
            self.0.iter().chain(&other.0).flat_map(|interval| [&interval.low, &interval.high]);
        let points = ends.map(|end| end.number.clone()).filter(|number| !number.is_infinite());
        let mut samples =
            Interval::pieces(points.collect()).into_iter().map(|piece| piece.sample());
        samples.find(|sample| self.contains(&sample.value) != other.contains(&sample.value))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<String> = self.0.iter().map(Interval::to_string).collect();
        out.write_str(&if parts.is_empty() { "no ?".into() } else { parts.join(" or ") })
    }
}

impl FromStr for Condition {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        match typed.trim().to_lowercase().as_str() {
            "never" | "none" | "no ?" => Ok(Self::default()),
            "always" | "any ?" => Ok(Self(Interval::pieces(Vec::new()))),
            text => text.split("or").map(str::parse).collect::<Result<_, _>>().map(Self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_reads_the_same_from_either_side_or_is_refused() {
        let cases = [
            ("?<=3", "? <= 3"),
            ("3 ≥ X", "? <= 3"),
            ("-1/2 < x", "? > -1/2"),
            ("4>=?>3", "3 < ? <= 4"),
            ("? == 2 or ?>=5", "? = 2 or ? >= 5"),
            ("Always", "any ?"),
            ("never", "no ?"),
        ];
        for (typed, read) in cases {
            assert_eq!(typed.parse::<Condition>().unwrap().to_string(), read);
        }
        for typed in ["", "3", "?", "?3", "3<?>4", "4<?<3", "?<>3", "?<3<4", "1<?=3", "?<three"] {
            assert!(typed.parse::<Condition>().is_err(), "{typed}");
        }
    }
}
