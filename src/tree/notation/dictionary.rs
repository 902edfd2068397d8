//! The adjacency dictionary: each name with a value or a list of its children's names.

use std::collections::{HashMap, HashSet};

use super::shape::Draft;
use super::tokens::{Spot, Token, Tokens, closer};
use super::{DEEPEST, MOST_NODES, Number};
use crate::input::{InputError, quote, refuse};

/// A word, and where it stands.
type Word = (String, Spot);

enum Definition {
    Leaf(Word),
    Children(Vec<Word>),
}

/// The tokens after the opening brace, and after any `name =` before it.
fn body(text: &str) -> Option<Tokens<'_>> {
    let mut tokens = Tokens::new(text).ok()?;
    if tokens.skip(|token| matches!(token, Token::Word(_))).ok()? {
        tokens.skip(|token| *token == Token::Colon).ok()?;
    }
    tokens.skip(|token| *token == Token::Open('{')).ok()?.then_some(tokens)
}

pub(super) fn is_dictionary(text: &str) -> bool {
    body(text).is_some_and(|mut tokens| word(&mut tokens).is_ok() && tokens.token == Token::Colon)
}

fn word(tokens: &mut Tokens) -> Result<Word, InputError> {
    let spot = tokens.spot;
    match tokens.advance()? {
        Token::Word(word) | Token::Quoted(word) => Ok((word, spot)),
        Token::End => refuse!("{spot}: the text ends with a bracket unclosed"),
        _ => refuse!("{spot}: a name or a number must stand here"),
    }
}

fn definitions(mut tokens: Tokens) -> Result<Vec<(Word, Definition)>, InputError> {
    let comma = |token: &Token| matches!(token, Token::Comma(_));
    let (mut found, mut words) = (Vec::new(), 0);
    while !tokens.skip(|token| *token == Token::Close('}'))? {
        let name = word(&mut tokens)?;
        if !tokens.skip(|token| *token == Token::Colon)? {
            refuse!("{}: a `:` must follow {}", tokens.spot, quote(&name.0));
        }
        let definition = if let Token::Open(opener) = tokens.token {
            tokens.advance()?;
            let mut children = Vec::new();
            while children.len() <= MOST_NODES
                && !tokens.skip(|token| *token == Token::Close(closer(opener)))?
            {
                children.push(word(&mut tokens)?);
                tokens.skip(comma)?;
            }
            words += children.len();
            Definition::Children(children)
        } else {
            Definition::Leaf(word(&mut tokens)?)
        };
        if words.max(found.len()) >= MOST_NODES {
            refuse!("{}: the tree passes the limit of {MOST_NODES} nodes", name.1);
        }
        found.push((name, definition));
        tokens.skip(comma)?;
    }
    match tokens.token {
        Token::End => Ok(found),
        _ => refuse!("{}: text follows the end of the dictionary", tokens.spot),
    }
}

struct Builder<'a> {
    defined: HashMap<&'a str, &'a Definition>,
    used: HashSet<&'a str>,
    path: Vec<&'a str>,
}

impl<'a> Builder<'a> {
    fn node(&mut self, (name, spot): &'a Word) -> Result<Draft, InputError> {
        let leaf = |(text, spot): &Word| {
            Number::parse(text).map(Draft::leaf).map_err(|error| error.at(spot))
        };
        let Some(&definition) = self.defined.get(name.as_str()) else {
            if !Number::is_meant(name) {
                refuse!("{spot}: {} has no entry of its own", quote(name));
            }
            return leaf(&(name.clone(), *spot));
        };
        if !self.used.insert(name) {
            match self.path.iter().position(|above| above == name) {
                Some(start) => refuse!(
                    "{spot}: there is a cycle: {}",
                    quote(&format!("{} -> {name}", self.path[start..].join(" -> ")))
                ),
                None => refuse!("{spot}: {} has two parents, so this is not a tree", quote(name)),
            }
        }
        let node = match definition {
            Definition::Leaf(value) => leaf(value)?,
            Definition::Children(children) if children.is_empty() => {
                refuse!("{spot}: the node {} is empty: it has no children", quote(name))
            }
            _ if self.path.len() >= DEEPEST => {
                refuse!("{spot}: the tree is nested deeper than the limit of {DEEPEST}")
            }
            Definition::Children(children) => {
                self.path.push(name);
                let children =
                    children.iter().map(|child| self.node(child)).collect::<Result<_, _>>()?;
                self.path.pop();
                Draft::over(children)
            }
        };
        Ok(Draft { name: name.clone(), ..node })
    }
}

pub(super) fn read(text: &str) -> Result<Draft, InputError> {
    let entries = definitions(
        body(text).ok_or_else(|| InputError::new("a dictionary must start with `{`"))?,
    )?;
    let mut builder = Builder { defined: HashMap::new(), used: HashSet::new(), path: Vec::new() };
    let mut children = HashSet::new();
    for ((name, spot), definition) in &entries {
        if builder.defined.insert(name, definition).is_some() {
            refuse!("{spot}: {} is defined twice", quote(name));
        }
        if let Definition::Children(own) = definition {
            children.extend(own.iter().map(|(child, _)| child));
        }
    }
    // If every name has a parent there is a cycle, and starting anywhere on it finds it.
    let names = || entries.iter().map(|(name, _)| name);
    let inner = entries
        .iter()
        .find(|(_, definition)| matches!(definition, Definition::Children(_)))
        .map(|(name, _)| name);
    let Some(root) = names().find(|(name, _)| !children.contains(name)).or(inner) else {
        refuse!("the tree is empty")
    };
    let tree = builder.node(root)?;
    match names().find(|(name, _)| !builder.used.contains(name.as_str())) {
        Some((name, spot)) => refuse!(
            "{spot}: {} is not connected to the root {}: it is a second root or on a cycle",
            quote(name),
            quote(&root.0)
        ),
        None => Ok(tree),
    }
}
