//! A value or a reward in a sentence.

/// It has at most three decimals.
pub(super) fn number(value: f64) -> String {
    if value.is_infinite() {
        return value.to_string();
    }
    // Adding zero turns -0 into 0.
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}
