//! The words and brackets of a text, before any notation gives them a meaning.

use std::borrow::Cow;

use crate::input::{self, InputError, refuse};
use crate::tree::draft::{DEEPEST, LONGEST_NAME, MOST_NODES};
use crate::tree::number::{Number, UNKNOWN};
use crate::tree::spot::{Cursor, Spot};

/// A dictionary takes four items for a node. A few more may stand around the tree.
const MOST_ITEMS: usize = 4 * MOST_NODES + 100;
/// Objects and tuples take two brackets for a ply.
const MOST_BRACKETS_OPEN: usize = 2 * DEEPEST + 8;

/// What stands between an item and the one before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Gap {
    pub comma: bool,
    pub semicolon: bool,
    pub blank: bool,
    /// A thin space, which typesetters put between thousands.
    pub thin: bool,
    pub line_ends: u8,
    /// The commas and semicolons on the item's own line.
    pub marks: u8,
}

impl Gap {
    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn has_mark(self) -> bool {
        self.comma || self.semicolon
    }
}

#[derive(Debug)]
pub(super) enum Form<'a> {
    Word(&'a str),
    /// With its quotation marks.
    Quoted(&'a str),
    /// `:` or `=`.
    Colon,
    /// The opening bracket, and what stands inside.
    List(char, Vec<Item<'a>>),
}

#[derive(Debug)]
pub(super) struct Item<'a> {
    pub form: Form<'a>,
    pub spot: Spot,
    pub gap: Gap,
}

impl<'a> Item<'a> {
    /// The text of a word, without any quotation marks.
    pub(super) fn text(&self) -> Option<Cow<'a, str>> {
        match self.form {
            Form::Word(word) => Some(word.into()),
            Form::Quoted(quoted) => Some(unquoted(quoted).into()),
            Form::Colon | Form::List(..) => None,
        }
    }

    /// The text of a word that is not meant as a number.
    pub(super) fn name(&self) -> Option<Cow<'a, str>> {
        self.text().filter(|_| !self.is_number())
    }

    pub(super) fn is_number(&self) -> bool {
        self.text().is_some_and(|text| Number::is_meant(&text) || text == UNKNOWN)
    }

    pub(super) fn is_colon(&self) -> bool {
        matches!(self.form, Form::Colon)
    }

    pub(super) fn list(&self) -> Option<&[Item<'a>]> {
        if let Form::List(_, items) = &self.form { Some(items) } else { None }
    }

    /// What stands inside, if it is a list in this kind of bracket.
    pub(super) fn list_in(&self, bracket: char) -> Option<&[Item<'a>]> {
        self.list().filter(|_| matches!(self.form, Form::List(opener, _) if opener == bracket))
    }

    /// The keys and values, if it is `{key: value, ...}` and nothing else.
    pub(super) fn entries(&self) -> Option<Vec<(&Item<'a>, &Item<'a>)>> {
        pairs(self.list_in('{')?)
    }
}

/// The keys and values, if the items are `key: value` over and over.
pub(super) fn pairs<'t, 'a>(items: &'t [Item<'a>]) -> Option<Vec<(&'t Item<'a>, &'t Item<'a>)>> {
    let pair = |three: &'t [Item<'a>]| match three {
        [key, colon, value] if key.text().is_some() && colon.is_colon() && !value.is_colon() => {
            Some((key, value))
        }
        _ => None,
    };
    items.chunks(3).map(pair).collect::<Option<Vec<_>>>().filter(|pairs| !pairs.is_empty())
}

/// The items that stand outside every bracket.
pub(super) fn parse(text: &str) -> Result<Vec<Item<'_>>, InputError> {
    Parser { cursor: Cursor::new(text), count: 0 }.items(None, 0)
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    count: usize,
}

impl<'a> Parser<'a> {
    /// The items up to the closer of `opened`, or else to the end of the text.
    fn items(
        &mut self,
        opened: Option<(char, Spot)>,
        depth: usize,
    ) -> Result<Vec<Item<'a>>, InputError> {
        let mut items = Vec::new();
        loop {
            let gap = self.gap(opened.is_some(), items.is_empty())?;
            let spot = self.cursor.spot;
            match (self.cursor.peek(), opened) {
                (None, None) => return Ok(items),
                (None, Some((opener, at))) => {
                    refuse!("{at}: this `{opener}` is unclosed; it needs a `{}`", closer(opener))
                }
                (Some(c), Some((opener, _))) if c == closer(opener) => {
                    self.cursor.take(1);
                    items.shrink_to_fit();
                    return Ok(items);
                }
                (Some(c @ (')' | ']' | '}')), Some((opener, at))) => {
                    refuse!(
                        "{spot}: `{c}` does not close the `{opener}` at {at}; make the brackets match"
                    )
                }
                (Some(c @ (')' | ']' | '}')), None) => {
                    refuse!("{spot}: this `{c}` closes nothing; remove it")
                }
                (Some(first), _) => items.push(Item { form: self.form(first, depth)?, spot, gap }),
            }
        }
    }

    fn form(&mut self, first: char, depth: usize) -> Result<Form<'a>, InputError> {
        let spot = self.cursor.spot;
        self.count += 1;
        if self.count > MOST_ITEMS {
            refuse!("{spot}: the tree passes the limit of {MOST_NODES} nodes; use a smaller tree");
        }
        match first {
            '(' | '[' | '{' if depth == MOST_BRACKETS_OPEN => {
                refuse!(
                    "{spot}: the tree is nested deeper than the limit of {DEEPEST}; use a shallower tree"
                )
            }
            '(' | '[' | '{' => {
                self.cursor.take(1);
                Ok(Form::List(first, self.items(Some((first, spot)), depth + 1)?))
            }
            ':' | '=' => {
                self.cursor.take(1);
                Ok(Form::Colon)
            }
            '"' | '\'' | '“' | '‘' => self.quoted(first).map(Form::Quoted),
            // Every other `#` has been passed over as a comment.
            '#' => Ok(Form::Word(self.cursor.take_while(|c| c == '#' || is_word_letter(c)))),
            _ => match self.cursor.take_while(is_word_letter) {
                word if word.chars().count() <= LONGEST_NAME => Ok(Form::Word(word)),
                _ => refuse!(
                    "{spot}: this word is longer than the limit of {LONGEST_NAME} characters; shorten it"
                ),
            },
        }
    }

    fn quoted(&mut self, opener: char) -> Result<&'a str, InputError> {
        let (closer, mut escaped) = (closer(opener), false);
        for (at, c) in self.cursor.rest.char_indices().skip(1).take_while(|&(_, c)| c != '\n') {
            if c == closer && !escaped {
                return Ok(self.cursor.take(at + c.len_utf8()));
            }
            escaped = c == '\\' && !escaped;
        }
        refuse!("{}: this quotation mark is never closed; close it", self.cursor.spot)
    }

    /// Passes over blanks, comments and separators.
    fn gap(&mut self, in_brackets: bool, at_start: bool) -> Result<Gap, InputError> {
        let mut gap = Gap::default();
        while let Some(c) = self.cursor.peek() {
            if let Some(length) = comment_length(self.cursor.rest) {
                self.cursor.take(length);
                gap.blank = true;
                continue;
            }
            match c {
                ',' | ';' if in_brackets && (at_start || gap.has_mark()) => {
                    refuse!(
                        "{}: a leaf is missing before this comma; add it, or remove the comma",
                        self.cursor.spot
                    )
                }
                ',' | ';' => {
                    gap.comma |= c == ',';
                    gap.semicolon |= c == ';';
                    gap.marks = gap.marks.saturating_add(1);
                }
                '\n' => gap = Gap { line_ends: gap.line_ends.saturating_add(1), marks: 0, ..gap },
                '\u{2009}' | '\u{202f}' => gap.thin = true,
                // Lisp's quote mark.
                '\'' if self.cursor.rest.starts_with("'(") => gap.blank = true,
                _ if is_blank(c) => gap.blank = true,
                _ => break,
            }
            self.cursor.take(c.len_utf8());
        }
        Ok(gap)
    }
}

/// The length of the comment that starts the text, if one does.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    // In `3;;5` the semicolons stand around an empty cell.
    let after_semicolons = || text.chars().take(LONGEST_NAME).find(|&c| c != ';');
    let is_lisp_comment = text.starts_with(";;")
        && !after_semicolons().is_some_and(|c| c.is_ascii_digit() || c == '-');
    let is_hash_comment = text.starts_with('#') && !input::starts_with_cell_error(text);
    // A Markdown fence and Excel's `sep=` line say nothing about the tree either.
    let other_starts = ["//", "```", "sep=,\n", "sep=;\n", "sep=\t\n"];
    let ends_with_line = is_hash_comment
        || is_lisp_comment
        || other_starts.iter().any(|start| text.starts_with(start));
    ends_with_line.then(|| text.find('\n').unwrap_or(text.len()))
}

fn closer(opener: char) -> char {
    match opener {
        '(' => ')',
        '[' => ']',
        '{' => '}',
        '“' => '”',
        '‘' => '’',
        plain_quote => plain_quote,
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || ['\u{feff}', '\u{200b}', '\0', '\u{1a}'].contains(&c)
}

fn is_word_letter(c: char) -> bool {
    !is_blank(c) && !"()[]{},;:=#\"".contains(c)
}

/// A backslash escapes only itself and the closing mark, so LaTeX in a name stays as typed.
fn unquoted(quoted: &str) -> String {
    let mut inside = quoted.chars();
    inside.next();
    let closer = inside.next_back();
    let mut inside = inside.peekable();
    let mut text = String::new();
    while let Some(c) = inside.next() {
        let escaped = inside.next_if(|&next| c == '\\' && (next == '\\' || Some(next) == closer));
        text.push(escaped.unwrap_or(c));
    }
    text
}
