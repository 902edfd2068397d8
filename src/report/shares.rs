//! Shapley shares in words.

use crate::experiment::Results;
#[cfg(feature = "front")]
use crate::experiment::Share;
use crate::output::number;

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

#[cfg(feature = "front")]
pub(crate) fn in_words(share: &Share) -> String {
    match (share.share, share.share_interval) {
        (Some(own), Some((low, high))) => {
            format!("{} ({} to {})", percent(own), percent(low), percent(high))
        }
        (Some(own), None) => percent(own),
        (None, _) => "no clear saving".into(),
    }
}

/// What shares and factors are, and why some are missing.
pub(crate) fn explanation(results: &Results) -> String {
    let mut said = "A term's factor is what adding it does, on average over every order of adding the terms. The factors multiply to the whole, and the shares are their parts of it on a log scale.".to_owned();
    let wholes = || {
        results
            .sharing()
            .into_iter()
            .map(|entry| results.row(entry).map_or(&[][..], |row| row.shares))
    };
    if wholes().flatten().any(|share| share.share.is_none()) {
        said += " Where the terms together save nothing clear, there are no shares.";
    }
    let missing = wholes().filter(|shares| shares.is_empty()).count() as u64;
    if missing > 0 {
        let cases = number::counted(missing, "case has", "cases have");
        said += &format!(" {cases} no Shapley shares, since they need every subset searched.");
    }
    said
}
