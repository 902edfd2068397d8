//! The scales of a chart.

use crate::output::number::{self, Style};

/// A scale from `low` to `high`, with labelled ticks.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Axis {
    low: f64,
    high: f64,
    pub logarithmic: bool,
    pub ticks: Vec<(f64, String)>,
}

const MOST_TICKS: usize = 11;

impl Axis {
    pub(crate) fn logarithmic(low: f64, high: f64) -> Self {
        let (first, last) = (libm::log10(low).floor() as i32, libm::log10(high).ceil() as i32);
        let steps: &[f64] = if high / low <= 200.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let marks: Vec<f64> = (first..=last + 1)
            .flat_map(|power| steps.iter().map(move |step| step * libm::exp10(power.into())))
            .collect();
        let start = marks.iter().rposition(|&mark| mark <= low).unwrap_or(0);
        let end = marks.iter().position(|&mark| mark >= high).unwrap_or(0).max(start + 1);
        let label = |mark: f64| {
            if (0.001..1e6).contains(&mark) {
                number::setting((mark * 1e6).round() / 1e6)
            } else {
                format!("{mark:.0e}")
            }
        };
        let ticks = marks[start..=end].iter().step_by((end - start + 1).div_ceil(MOST_TICKS));
        Self {
            low: marks[start],
            high: marks[end],
            logarithmic: true,
            ticks: ticks.map(|&mark| (mark, label(mark))).collect(),
        }
    }

    pub(crate) fn linear(low: f64, high: f64, style: Style) -> Self {
        // Labels have twelve decimals, so a narrower range counts as a single value.
        let rough = if high - low > 1e-11 { (high - low) / 6.0 } else { 0.2 };
        let unit = libm::exp10(libm::log10(rough).floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .into_iter()
            .map(|step| step * unit)
            .find(|&step| step >= rough)
            .unwrap_or(rough);
        let first = (low / step).floor() as i64;
        let last = ((high / step - 1e-9).ceil() as i64).max(first + 1);
        let tidy = |mark: f64| (mark * 1e12).round() / 1e12;
        let label = |mark: f64| {
            if style == Style::Rate {
                format!("{}%", tidy(mark * 100.0))
            } else {
                number::setting(tidy(mark))
            }
        };
        let ticks = (first..=last)
            .map(|index| index as f64 * step)
            .map(|mark| (mark, label(mark)))
            .collect();
        Self { low: first as f64 * step, high: last as f64 * step, logarithmic: false, ticks }
    }

    /// An axis with a tick at each swept value, or at as many as have room.
    pub(crate) fn swept(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let (low, high) =
            (values.first().copied().unwrap_or(0.0), values.last().copied().unwrap_or(1.0));
        let crowded_low = values.len() > 2 && values[values.len() / 2] - low < (high - low) / 4.0;
        let mut axis = Self { low, high, logarithmic: low > 0.0 && crowded_low, ticks: Vec::new() };
        for value in values {
            let apart = |last: &(f64, String)| axis.fraction(value) - axis.fraction(last.0) > 0.06;
            if axis.ticks.last().is_none_or(apart) {
                axis.ticks.push((value, number::setting(value)));
            }
        }
        axis
    }

    /// An axis of things that are not numbers, at 0, 1, 2 and so on.
    pub(crate) fn named(names: Vec<String>) -> Self {
        let high = names.len().saturating_sub(1) as f64;
        Self {
            low: 0.0,
            high,
            logarithmic: false,
            ticks: (0..).map(f64::from).zip(names).collect(),
        }
    }

    /// An axis from one labelled value to another, with nothing to spare at its ends.
    pub(crate) fn between(low: (f64, String), high: (f64, String), logarithmic: bool) -> Self {
        Self { low: low.0, high: high.0, logarithmic, ticks: vec![low, high] }
    }

    /// Where a value lies, from 0 to 1.
    pub(crate) fn fraction(&self, value: f64) -> f64 {
        self.place(value).clamp(0.0, 1.0)
    }

    pub(super) fn holds(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// As `fraction`, but below 0 or above 1 for a value that is off the axis.
    pub(super) fn place(&self, value: f64) -> f64 {
        let scaled = |value: f64| {
            if self.logarithmic { libm::log(value.max(f64::MIN_POSITIVE)) } else { value }
        };
        if self.high <= self.low {
            return 0.5;
        }
        (scaled(value) - scaled(self.low)) / (scaled(self.high) - scaled(self.low))
    }
}
