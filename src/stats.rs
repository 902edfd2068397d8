//! Means, intervals and percentiles of a stream of trials.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The running mean and deviation of a sample (Welford's method).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Moments {
    count: u64,
    sum: f64,
    running_mean: f64,
    squares: f64,
    cubes: f64,
}

impl Moments {
    /// Adds one observation.
    pub(crate) fn push(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        let step = value - self.running_mean;
        let (count, shift) = (self.count as f64, step / self.count as f64);
        self.cubes +=
            step * shift * shift * (count - 1.0) * (count - 2.0) - 3.0 * shift * self.squares;
        self.running_mean += shift;
        self.squares += step * (value - self.running_mean);
    }

    /// The mean, if there is an observation.
    pub(crate) fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }

    /// The sample standard deviation. One observation has none.
    pub(crate) fn deviation(&self) -> Option<f64> {
        (self.count > 1).then(|| (self.squares / (self.count - 1) as f64).sqrt())
    }

    /// Student's 95% confidence interval for the mean.
    pub(crate) fn interval(&self) -> Option<(f64, f64)> {
        let error = self.deviation()? / (self.count as f64).sqrt();
        let (mean, reach) = (self.mean()?, error * quantile_975(self.count - 1));
        Some((mean - reach, mean + reach))
    }

    /// As `interval`, for a mean that cannot lie outside `least..=most`.
    pub(crate) fn interval_within(&self, least: f64, most: f64) -> Option<(f64, f64)> {
        let (low, high) = self.interval()?;
        Some((low.max(least), high.min(most)))
    }

    /// Why Student's interval would cover the mean of these non-negative values too seldom.
    pub(crate) fn doubt(&self) -> Option<Doubt> {
        let deviation = self.deviation().filter(|deviation| *deviation > 0.0)?;
        if self.count < FEWEST_TRIALS {
            return Some(Doubt::TooFew);
        }
        let spread = deviation / self.mean()?;
        // A small sample has seldom met its long tail. A gamma distribution with its spread has.
        let skew = self.skew().max(2.0 * spread);
        let is_skewed = spread > NARROW_SPREAD && (self.count as f64) < COCHRAN * skew * skew;
        is_skewed.then_some(Doubt::TooSkewed)
    }

    fn skew(&self) -> f64 {
        (self.count as f64).sqrt() * self.cubes / (self.squares * self.squares.sqrt())
    }

    /// Wilson's 95% interval, for observations that are each 0 or 1.
    pub(crate) fn rate_interval(&self) -> Option<(f64, f64)> {
        let (rate, count) = (self.mean()?, self.count as f64);
        let pull = quantile_975(u64::MAX).powi(2) / count;
        let middle = (rate + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt() / (1.0 + pull);
        Some(((middle - reach).clamp(0.0, rate), (middle + reach).clamp(rate, 1.0)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    TooFew,
    TooSkewed,
}

impl Doubt {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::TooFew => "few",
            Self::TooSkewed => "skewed",
        }
    }
}

/// Fewer trials than this say nothing of the shape of their distribution.
const FEWEST_TRIALS: u64 = 5;
/// A deviation below this share of the mean leaves no room for a long tail.
const NARROW_SPREAD: f64 = 0.5;
/// Cochran's rule asks for this many trials, times the squared skew.
const COCHRAN: f64 = 25.0;

/// Above this, statrs's Student quantile drifts, and the normal one is as good.
const MOST_DEGREES_OF_FREEDOM: u64 = 10_000;

fn quantile_975(freedom: u64) -> f64 {
    let quantile = match StudentsT::new(0.0, 1.0, freedom as f64) {
        Ok(student) if freedom <= MOST_DEGREES_OF_FREEDOM => student.inverse_cdf(0.975),
        _ => Normal::standard().inverse_cdf(0.975),
    };
    // statrs calls the system's logarithm, whose last bits differ between platforms.
    (quantile * 1e6).round() / 1e6
}

/// How often each count occurred. Its size follows the distinct counts, not the trials.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    pub(crate) fn push(&mut self, value: u64) {
        *self.0.entry(value).or_default() += 1;
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.iter().map(|(&value, &times)| (value, times))
    }

    /// The value that `share` of the sample lies below, interpolated between neighbours.
    pub(crate) fn percentile(&self, share: f64) -> Option<f64> {
        let rank = self.0.values().sum::<u64>().checked_sub(1)? as f64 * share;
        let (low, high) = (self.nth(rank.floor() as u64)?, self.nth(rank.ceil() as u64)?);
        Some(low + (high - low) * rank.fract())
    }

    /// A 95% interval for the median, which holds for any distribution. Each trial falls below the
    /// true median as a coin falls heads, so the ends are the trials at the ranks which that allows.
    pub(crate) fn median_interval(&self) -> Option<(f64, f64)> {
        let count = self.0.values().sum::<u64>();
        let reach = quantile_975(u64::MAX) * (count as f64).sqrt() / 2.0;
        let outside = (((count + 1) as f64 / 2.0 - reach) as u64).checked_sub(1)?;
        Some((self.nth(outside)?, self.nth(count - 1 - outside)?))
    }

    fn nth(&self, rank: u64) -> Option<f64> {
        let mut seen = 0;
        let found = self.iter().find(|(_, times)| {
            seen += times;
            seen > rank
        });
        found.map(|(value, _)| value as f64)
    }
}

/// A sequence of counts at a byte or two each (LEB128), so that long runs can still be paired.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Series(Vec<u8>);

impl Series {
    pub(crate) fn push(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = u64> {
        let join = |value: u64, byte: &u8| value << 7 | u64::from(byte & 0x7f);
        self.0.split_inclusive(|byte| *byte < 0x80).map(move |bytes| bytes.iter().rfold(0, join))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moments(values: impl IntoIterator<Item = f64>) -> Moments {
        let mut moments = Moments::default();
        values.into_iter().for_each(|value| moments.push(value));
        moments
    }

    #[test]
    fn quantiles_match_the_printed_tables() {
        for (freedom, printed) in [(1, 12.706), (7, 2.365), (30, 2.042), (100_000_000, 1.960)] {
            assert!((quantile_975(freedom) - printed).abs() < 1e-3, "{freedom}");
        }
    }

    #[test]
    fn one_observation_has_no_spread() {
        let one = moments([3.0]);
        assert_eq!((one.mean(), one.deviation(), one.interval()), (Some(3.0), None, None));
    }

    #[test]
    fn the_interval_of_a_worked_example() {
        let (low, high) = moments([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]).interval().unwrap();
        assert!((low - 3.2125).abs() < 1e-3 && (high - 6.7875).abs() < 1e-3, "{low} {high}");
    }

    #[test]
    fn a_medians_interval_has_the_ranks_of_the_printed_tables() {
        let of_ranks = |count: u64| {
            let mut histogram = Histogram::default();
            (1..=count).for_each(|rank| histogram.push(rank));
            histogram.median_interval()
        };
        assert_eq!(of_ranks(5), None);
        assert_eq!(
            [6, 10, 20, 100].map(|count| of_ranks(count).unwrap()),
            [(1.0, 6.0), (2.0, 9.0), (6.0, 15.0), (40.0, 61.0)]
        );
    }

    #[test]
    fn few_or_skewed_trials_are_doubted() {
        // Three values at 1 and one at 5 have a skew of 2 / sqrt(3).
        assert!((moments([1.0, 5.0, 1.0, 1.0]).skew() - 2.0 / 3f64.sqrt()).abs() < 1e-12);
        assert_eq!(moments([9.0, 10.0, 11.0]).doubt(), Some(Doubt::TooFew));
        assert_eq!(moments([7.0; 3]).doubt(), None);
        let repeated = |values: [f64; 5], times| moments(values.repeat(times)).doubt();
        assert_eq!(repeated([8.0, 9.0, 10.0, 11.0, 13.0], 1), None);
        assert_eq!(repeated([1.0, 1.0, 2.0, 3.0, 90.0], 20), Some(Doubt::TooSkewed));
        assert_eq!(repeated([1.0, 1.0, 2.0, 3.0, 90.0], 200), None);
    }

    #[test]
    fn a_rate_of_zero_still_has_an_interval() {
        let (low, high) = moments([0.0; 10]).rate_interval().unwrap();
        assert!(low == 0.0 && (high - 0.2775).abs() < 1e-3, "{low} {high}");
    }

    #[test]
    fn percentiles_interpolate() {
        let mut histogram = Histogram::default();
        assert_eq!(histogram.percentile(0.5), None);
        [10, 1, 1, 4].into_iter().for_each(|value| histogram.push(value));
        let found = [0.0, 0.5, 1.0].map(|share| histogram.percentile(share).unwrap());
        assert_eq!(found, [1.0, 2.5, 10.0]);
    }

    #[test]
    fn a_series_returns_what_it_was_given() {
        let values = [0, 127, 128, 300, 1 << 40, u64::MAX];
        let mut series = Series::default();
        values.into_iter().for_each(|value| series.push(value));
        assert_eq!(series.iter().collect::<Vec<_>>(), values);
    }
}
