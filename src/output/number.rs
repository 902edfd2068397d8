//! Numbers as people read them.

use super::Datum;

/// How a number is shown to people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Text,
    Count,
    Rate,
    Ratio,
}

/// From here on a count is written with an exponent.
const LONGEST_COUNT: f64 = 1e15;

pub(crate) fn thousands(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// A count, or a mean of counts: one decimal below a hundred, unless it is whole.
pub(crate) fn count(number: f64) -> String {
    match number.abs() {
        size if size >= LONGEST_COUNT => format!("{number:.3e}"),
        size if size < 99.95 && size.fract() != 0.0 => format!("{number:.1}"),
        size => {
            format!("{}{}", if number < 0.0 { "-" } else { "" }, thousands(size.round() as u128))
        }
    }
}

/// Three significant digits.
pub(crate) fn ratio(number: f64) -> String {
    if number == 0.0 || number.abs() >= 99.95 {
        return count(number.round());
    }
    let (_, exponent) = significant(number, 3);
    if exponent < -5 {
        format!("{number:.2e}")
    } else {
        format!("{number:.*}", (2 - exponent) as usize)
    }
}

pub(crate) fn ratio_range((low, high): (f64, f64)) -> String {
    format!("{}-{}", ratio(low), ratio(high))
}

pub(crate) fn percent(rate: f64) -> String {
    if rate == 0.0 || rate == 1.0 {
        format!("{}%", rate * 100.0)
    } else {
        format!("{:.1}%", (rate * 100.0).min(99.9))
    }
}

/// The first `digits` of a number, rounded, and the power of ten of the first.
fn significant(number: f64, digits: usize) -> (u32, i32) {
    let text = format!("{:.*e}", digits - 1, number.abs());
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    (mantissa.replace('.', "").parse().unwrap_or(0), exponent.parse().unwrap_or(0))
}

/// The savings of searching this `share` of a tree. The share is rounded to two significant
/// digits first, so savings never round up to 100%.
pub(crate) fn savings(share: f64) -> String {
    let (digits, exponent) = significant(share, 2);
    let decimals = match exponent {
        -1.. => return format!("{}%", 100.0 - f64::from(digits) * 10f64.powi(exponent + 1)),
        -2 => format!("{}.{}", (1000 - digits) / 10, (1000 - digits) % 10),
        _ => format!("99.{}{:02}", "9".repeat((-3 - exponent) as usize), 100 - digits),
    };
    format!("{}%", decimals.trim_end_matches('0').trim_end_matches('.'))
}

pub(crate) fn styled(datum: &Datum, style: Style) -> String {
    match (datum.number(), style) {
        (None, _) | (_, Style::Text) => datum.to_string(),
        (Some(number), Style::Count) => count(number),
        (Some(number), Style::Rate) => percent(number),
        (Some(number), Style::Ratio) => ratio(number),
    }
}

/// A value of a swept setting.
pub(crate) fn setting(value: f64) -> String {
    if value.fract() == 0.0 { count(value) } else { value.to_string() }
}

/// "1 leaf", "2 leaves".
pub(crate) fn counted(number: u64, one: &str, many: &str) -> String {
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn perfect_savings_read_as_published() {
        let shown = (1..=10).map(|depth| {
            savings(
                crate::theory::minimal_leaves(10, depth).unwrap() as f64 / 10f64.powi(depth as i32),
            )
        });
        let published = "0% 81% 89% 98% 98.9% 99.8% 99.89% 99.98% 99.989% 99.998%";
        assert_eq!(shown.collect::<Vec<_>>().join(" "), published);
    }

    #[test]
    fn savings_never_reach_a_hundred_and_may_be_negative() {
        assert_eq!(savings(1e-20), format!("99.{}%", "9".repeat(18)));
        assert_eq!([0.996, 1.23, 0.1, 0.0999].map(savings), ["0%", "-20%", "90%", "90%"]);
    }

    #[test]
    fn counts_and_ratios_are_short() {
        assert_eq!(
            [55.96, 999.97, 1983.3, 1e10, 2.5e20].map(count),
            ["56.0", "1,000", "1,983", "10,000,000,000", "2.500e20"]
        );
        assert_eq!([0.07612, 1.0, 0.9996, 1234.5].map(ratio), ["0.0761", "1.00", "1.00", "1,235"]);
    }
}
