//! Plain text on a page.

use crate::input::printable;

/// The width of a page, in characters.
pub(crate) const PAGE: usize = 80;

/// Fills a paragraph to the page.
pub(crate) fn wrapped(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let options = textwrap::Options::new(PAGE)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&printable(&words.join(" ")), options)
}
