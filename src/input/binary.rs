//! Tells a binary file from text, so that it is named and not read as nonsense.

use infer::MatcherType;

use super::{InputError, refuse};

/// Only the start of a file is looked at.
const SAMPLE: usize = 8192;

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), InputError> {
    if encoding_rs::Encoding::for_bom(bytes).is_some() {
        return Ok(());
    }
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let count = |wanted: fn(u8) -> bool| sample.iter().filter(|&&byte| wanted(byte)).count();
    let zeros = count(|byte| byte == 0);
    let controls = count(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31));
    // Some signatures are two letters, with which a name could start too.
    let known = infer::get(bytes).filter(|kind| {
        kind.matcher_type() != MatcherType::Text
            && (zeros + controls > 0 || ["pdf", "rtf"].contains(&kind.extension()))
    });
    if let Some(kind) = known {
        refuse!(
            "is a binary file ({}), not text; save or export it as plain text or CSV",
            kind.extension()
        );
    }
    // Test suites of chess end each line with a zero byte, and a label may hold a control character.
    let is_not_utf8 = std::str::from_utf8(sample).is_err_and(|error| error.error_len().is_some());
    if 3 * zeros > sample.len().max(4) || 50 * controls > sample.len() && (is_not_utf8 || zeros > 0)
    {
        refuse!("is a binary file, or UTF-16 with no byte-order mark; save it as UTF-8 text");
    }
    Ok(())
}
