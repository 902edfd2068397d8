//! Splits a typed tree into tokens, each with its line and column.

use std::fmt;
use std::iter::Peekable;
use std::str::Chars;

use crate::input::{InputError, printable, refuse};

const LONGEST_WORD: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Token {
    Open(char),
    Close(char),
    /// A comma or a semicolon.
    Comma(char),
    /// `:` or `=`.
    Colon,
    Word(String),
    Quoted(String),
    End,
}

pub(super) struct Tokens<'a> {
    chars: Peekable<Chars<'a>>,
    here: Spot,
    /// The token ahead, and where it starts.
    pub token: Token,
    pub spot: Spot,
    /// Nothing stands between the token ahead and the one before it.
    pub adjacent: bool,
}

pub(super) fn closer(opener: char) -> char {
    match opener {
        '(' => ')',
        '[' => ']',
        _ => '}',
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || ['\u{feff}', '\u{200b}', '\0', '\u{1a}'].contains(&c)
}

impl<'a> Tokens<'a> {
    /// Starts at the first token of `text`.
    pub(super) fn new(text: &'a str) -> Result<Self, InputError> {
        let here = Spot { line: 1, column: 1 };
        let mut tokens = Self {
            chars: text.chars().peekable(),
            here,
            token: Token::End,
            spot: here,
            adjacent: false,
        };
        tokens.advance()?;
        Ok(tokens)
    }

    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let c = self.chars.next_if(|&c| wanted(c))?;
        let Spot { line, column } = self.here;
        self.here = if c == '\n' {
            Spot { line: line + 1, column: 1 }
        } else {
            Spot { line, column: column + 1 }
        };
        Some(c)
    }

    fn at_comment(&self) -> bool {
        let mut ahead = self.chars.clone();
        matches!(
            (ahead.next(), ahead.next()),
            (Some('#'), _) | (Some('/'), Some('/')) | (Some(';'), Some(';'))
        )
    }

    /// Moves on, and returns the token that was ahead.
    pub(super) fn advance(&mut self) -> Result<Token, InputError> {
        let before = self.here;
        loop {
            while self.take_if(is_blank).is_some() {}
            if !self.at_comment() {
                break;
            }
            while self.take_if(|c| c != '\n').is_some() {}
        }
        (self.spot, self.adjacent) = (self.here, self.here == before);
        let next = match self.take_if(|_| true) {
            None => Token::End,
            // Lisp's quote mark.
            Some('\'') if self.chars.peek() == Some(&'(') => return self.advance(),
            Some(c @ ('(' | '[' | '{')) => Token::Open(c),
            Some(c @ (')' | ']' | '}')) => Token::Close(c),
            Some(c @ (',' | ';')) => Token::Comma(c),
            Some(':' | '=') => Token::Colon,
            Some(c @ ('"' | '\'' | '“' | '‘')) => Token::Quoted(self.quoted(c)?),
            Some(first) => {
                let mut word = String::from(first);
                while let Some(c) = self.take_if(|c| !is_blank(c) && !"()[]{},;:=#\"".contains(c)) {
                    word.push(c);
                }
                Token::Word(printable(&word))
            }
        };
        if matches!(&next, Token::Word(text) | Token::Quoted(text) if text.chars().count() > LONGEST_WORD)
        {
            refuse!(
                "{}: this word is longer than the limit of {LONGEST_WORD} characters",
                self.spot
            );
        }
        Ok(std::mem::replace(&mut self.token, next))
    }

    fn quoted(&mut self, opener: char) -> Result<String, InputError> {
        let closer = match opener {
            '“' => '”',
            '‘' => '’',
            plain => plain,
        };
        let mut text = String::new();
        loop {
            match self.take_if(|c| c != '\n') {
                None => refuse!("{}: this quotation mark is never closed", self.spot),
                Some(c) if c == closer => return Ok(printable(&text)),
                Some('\\') => text.push(self.take_if(|c| c == closer || c == '\\').unwrap_or('\\')),
                Some(c) => text.push(c),
            }
        }
    }

    /// Moves past the token ahead if it is of the `wanted` kind.
    pub(super) fn skip(&mut self, wanted: impl Fn(&Token) -> bool) -> Result<bool, InputError> {
        let found = wanted(&self.token);
        if found {
            self.advance()?;
        }
        Ok(found)
    }
}
