//! JSON through serde, laid out for people, with every digit of its numbers.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

use crate::input::is_unprintable;

/// JSON that is already written, and goes into a larger value as it is.
pub(crate) type Written = Box<RawValue>;

/// A number with exactly these digits. A float would round them.
pub(crate) fn digits(number: String) -> serde_json::Result<Written> {
    RawValue::from_string(number)
}

/// JSON with no spaces.
#[cfg(feature = "front")]
pub(crate) fn compact(value: &impl Serialize) -> serde_json::Result<Written> {
    RawValue::from_string(escaped(&serde_json::to_string(value)?))
}

/// Gives each item of the outer `levels` a line of its own. Anything deeper stays on one line.
pub(crate) fn write(out: &mut dyn Write, value: &impl Serialize, levels: usize) -> io::Result<()> {
    let layout = Layout { levels, depth: 0 };
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, layout))?)
}

/// Escapes each character that serde leaves, and that a terminal must not get.
fn escaped(json: &str) -> String {
    let mut escaped = String::new();
    for c in json.chars() {
        if is_unprintable(c) {
            escaped.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

struct Layout {
    levels: usize,
    depth: usize,
}

impl Layout {
    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        self.depth += 1;
        write!(out, "{bracket}")
    }

    fn next_item<W: Write + ?Sized>(&self, out: &mut W, is_first: bool) -> io::Result<()> {
        if self.depth <= self.levels {
            write!(out, "{}\n{}", if is_first { "" } else { "," }, "  ".repeat(self.depth))
        } else {
            write!(out, "{}", if is_first { "" } else { ", " })
        }
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        self.depth -= 1;
        if self.depth < self.levels {
            write!(out, "\n{}", "  ".repeat(self.depth))?;
        }
        write!(out, "{bracket}")
    }
}

impl Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '[')
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.next_item(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, ']')
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '{')
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.next_item(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, '}')
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        out.write_all(escaped(text).as_bytes())
    }
}
