//! LaTeX's `forest` package: `[content, options [child] [child]]`. The document around it, and the
//! options that only style a node, say nothing about the tree.

use super::found::{Found, Notation};
use crate::input::{InputError, quote, refuse};
use crate::tree::chances::share;
use crate::tree::draft::{Draft, Tally};
use crate::tree::number::Number;
use crate::tree::player::Kind;
use crate::tree::spot::Cursor;

const BEGIN: &str = r"\begin{forest}";
const END: &str = r"\end{forest}";
/// Commands that change only how their text looks. Any other stays, so `\frac{1}{2}` is no number.
const STYLING: [&str; 20] = [
    "textbf",
    "textit",
    "texttt",
    "textsf",
    "textsc",
    "textrm",
    "text",
    "mathbf",
    "mathrm",
    "mathit",
    "emph",
    "fbox",
    "boxed",
    "strut",
    "tiny",
    "scriptsize",
    "footnotesize",
    "small",
    "large",
    "bfseries",
];

pub(super) fn recognises(text: &str) -> bool {
    text.contains(BEGIN)
}

pub(super) fn read(text: &str, found: &mut Found) -> Result<Draft, InputError> {
    found.notation = Notation::Forest;
    let text = uncommented(text);
    let mut reader = Reader { cursor: Cursor::new(&text), tally: Tally::default() };
    let Some(start) = text.find(BEGIN) else {
        refuse!("the forest is commented out; remove the `%` signs")
    };
    reader.cursor.take(start + BEGIN.len());
    reader.up_to_bracket()?;
    if reader.cursor.peek() != Some('[') {
        refuse!("{}: the forest has no tree; put one in brackets inside it", reader.cursor.spot);
    }
    let root = reader.node(0)?;
    let rest = reader.cursor.rest;
    let after_tree = rest.trim_start();
    let second = if after_tree.starts_with('[') {
        Some(rest.len() - after_tree.len())
    } else {
        rest.find(BEGIN)
    };
    if let Some(distance) = second {
        reader.cursor.take(distance);
        refuse!("{}: a second tree starts here; give one tree", reader.cursor.spot);
    }
    // Drawing commands may follow the tree, but nothing that could be a node.
    if !after_tree.starts_with('\\') || !rest.contains(END) {
        refuse!("{}: `{END}` must follow the tree", reader.cursor.spot);
    }
    Ok(root)
}

/// The text without its `%` comments. Its lines keep their numbers.
fn uncommented(text: &str) -> String {
    let code = |line: &str| {
        let comment = line.match_indices('%').find(|&(at, _)| !line[..at].ends_with('\\'));
        format!("{}\n", &line[..comment.map_or(line.len(), |(at, _)| at)])
    };
    text.lines().map(code).collect()
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    tally: Tally,
}

impl<'a> Reader<'a> {
    /// The comma-separated parts up to the next square bracket. Braces protect what is in them.
    fn up_to_bracket(&mut self) -> Result<Vec<&'a str>, InputError> {
        let mut parts = Vec::new();
        let (text, mut start, mut braces) = (self.cursor.rest, 0, 0usize);
        for (at, c) in text.char_indices() {
            match c {
                _ if text[..at].ends_with('\\') && !text[..at].ends_with("\\\\") => {}
                '{' => braces += 1,
                '}' => braces = braces.saturating_sub(1),
                ',' | '[' | ']' if braces == 0 => {
                    parts.push(text[start..at].trim());
                    start = at + 1;
                    if c != ',' {
                        self.cursor.take(at);
                        return Ok(parts);
                    }
                }
                _ => {}
            }
        }
        refuse!("{}: a bracket or a brace is missing after this point; add it", self.cursor.spot)
    }

    /// The node at the cursor.
    fn node(&mut self, ply: usize) -> Result<Draft, InputError> {
        let spot = self.cursor.spot;
        self.tally.add_node(spot, ply)?;
        self.cursor.take(1);
        let mut options = self.up_to_bracket()?;
        let content = plain(options.remove(0));
        let mut children = Vec::new();
        while self.cursor.peek() == Some('[') {
            children.push(self.node(ply + 1)?);
            options.extend(self.up_to_bracket()?);
        }
        self.cursor.take(1);

        if let Some(odd) =
            options.iter().find(|option| Number::is_meant(option) || **option == "phantom")
        {
            refuse!(
                "{spot}: the option {} cannot be read; give each leaf brackets of its own, with no thousands separator or decimal comma",
                quote(odd)
            );
        }
        let node = if children.is_empty() {
            Draft::parse_leaf(&content, spot)?
        } else {
            let kind = options.iter().find_map(|option| kind_in(option));
            let static_value = Number::parse(&content).ok();
            let name = if static_value.is_some() { "" } else { &content };
            Draft { kind, spot, static_value, ..Draft::over(children) }.named(name)?
        };
        let edge_label = Some(edge_label(&options)).filter(|label| share(label).is_some());
        Ok(Draft { edge_label, ..node })
    }
}

/// The kind that a style such as `min node`, or a `label=left:MIN`, gives its node.
fn kind_in(option: &str) -> Option<Kind> {
    match option.strip_prefix("label") {
        Some(label) => Kind::in_name(&plain(label.rsplit(['=', ':', ']']).next()?)),
        None => Kind::of_word(&option.replace(' ', "")),
    }
}

/// The words of `edge label={node[...]{words}}`, with a fraction written as `1/2`.
fn edge_label(options: &[&str]) -> String {
    let option = options.iter().find(|option| option.starts_with("edge label"));
    let words = option.and_then(|option| option.rsplit([']', '=']).next()).unwrap_or_default();
    let words = words.trim_start_matches(['{', ' ']).trim_start_matches("node");
    plain(&words.replace("}{", "/").replace(r"\frac", ""))
}

/// The first line of a node's content, without its styling.
fn plain(content: &str) -> String {
    let first_line = content.split(r"\\").next().unwrap_or_default();
    let mut pieces = first_line.split('\\');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let length = piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len());
        match piece.split_at(length) {
            ("bigtriangleup" | "triangle", rest) => text += &format!(" ▲ {rest}"),
            ("bigtriangledown" | "triangledown", rest) => text += &format!(" ▼ {rest}"),
            ("bigcirc", rest) => text += &format!(" ● {rest}"),
            ("max" | "min", _) => text += piece,
            (command, rest) if STYLING.contains(&command) => text += rest,
            ("", rest) => text += &rest.replacen([',', ';'], " ", 1),
            _ => text += &format!("\\{piece}"),
        }
    }
    text.replace(['{', '}', '$'], "").split_whitespace().collect::<Vec<_>>().join(" ")
}
