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

/// A paragraph in lines of at most `width`. A name such as `mvv-lva` is not parted at its hyphen.
pub(crate) fn lines(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(Into::into).collect()
}
