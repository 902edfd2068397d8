//! Bracketed notations: nested lists, Lisp, tuples, named lists, formulas and flat rows.

use super::shape::Draft;
use super::tokens::{Spot, Token, Tokens, closer};
use super::{DEEPEST, MOST_LEAVES, MOST_NODES, Number, Player};
use crate::input::{InputError, quote, refuse};

/// What stands between two separators.
enum Item {
    Node(Draft),
    /// A word that can only be a name, for the list that it heads.
    Name(String, Spot),
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    /// The root's player, as the first `max` or `min` implies.
    root: Option<Player>,
    leaves: usize,
    lists: usize,
}

pub(super) fn read(text: &str) -> Result<(Draft, Option<Player>), InputError> {
    let mut reader = Reader { tokens: Tokens::new(text)?, root: None, leaves: 0, lists: 0 };
    let mut nodes = Vec::new();
    for (item, spot) in reader.items(None, 0)? {
        let node = node_of(item)?;
        if nodes.first().is_some_and(|first: &Draft| first.leaf.is_none() || node.leaf.is_none()) {
            refuse!(
                "{spot}: a second tree starts here; put one pair of brackets around the root's children"
            );
        }
        nodes.push(node);
    }
    match nodes.len() {
        0 => refuse!("the tree is empty"),
        1 => Ok((nodes.remove(0), reader.root)),
        _ => Ok((Draft::over(nodes), None)),
    }
}

fn node_of(item: Item) -> Result<Draft, InputError> {
    match item {
        Item::Node(node) => Ok(node),
        Item::Name(word, spot) => refuse!("{spot}: the leaf {} is not a number", quote(&word)),
    }
}

fn player(word: &str) -> Option<Player> {
    [Player::Max, Player::Min].into_iter().find(|player| player.name().eq_ignore_ascii_case(word))
}

impl Reader<'_> {
    /// The items, which stand at `ply`, up to the closer of `opened` or else the end of the text.
    fn items(
        &mut self,
        opened: Option<(char, Spot)>,
        ply: usize,
    ) -> Result<Vec<(Item, Spot)>, InputError> {
        let (mut items, mut separated) = (Vec::<(Item, Spot)>::new(), true);
        // A list that joins digits by a comma, yet parts its items otherwise, has decimal commas.
        let (mut tight_comma, mut loose_gap) = (None, false);
        loop {
            let spot = self.tokens.spot;
            match (self.tokens.token.clone(), opened) {
                (Token::End, Some((opener, at))) => {
                    refuse!("{at}: this `{opener}` is unclosed; it needs a `{}`", closer(opener))
                }
                (Token::End, None) => break,
                (Token::Close(c), Some((opener, _))) if c == closer(opener) => break,
                (Token::Close(c), Some((opener, at))) => {
                    refuse!("{spot}: `{c}` does not close the `{opener}` at {at}")
                }
                (Token::Close(c), None) => refuse!("{spot}: this `{c}` closes nothing"),
                (Token::Comma(_), Some(_)) if separated => {
                    refuse!("{spot}: a leaf is missing before this comma")
                }
                (Token::Comma(mark), _) => {
                    let after_leaf = self.tokens.adjacent
                        && matches!(
                            items.last(),
                            Some((Item::Node(Draft { leaf: Some(_), .. }), _))
                        );
                    self.tokens.advance()?;
                    let digit_follows = matches!(&self.tokens.token, Token::Word(word) if word.starts_with(|c: char| c.is_ascii_digit()));
                    if mark == ',' && after_leaf && digit_follows && self.tokens.adjacent {
                        tight_comma.get_or_insert(spot);
                    }
                    loose_gap |= mark == ';' && digit_follows;
                    separated = true;
                }
                (Token::Colon, _) => refuse!("{spot}: `:` and `=` may only follow a name"),
                _ => {
                    let same_line = matches!(items.last(), Some((Item::Node(_), last)) if last.line == spot.line);
                    loose_gap |= !separated && same_line;
                    let item = self.item(ply)?;
                    if let (true, Some(_), Item::Name(word, _)) = (items.is_empty(), opened, &item)
                    {
                        self.check_level(word, spot, ply - 1)?;
                    }
                    items.push((item, spot));
                    separated = false;
                }
            }
        }
        if let (Some(spot), true) = (tight_comma, loose_gap) {
            refuse!(
                "{spot}: this comma may be a decimal comma; write decimals with a point, and separate all leaves alike"
            );
        }
        self.tokens.advance()?;
        Ok(items)
    }

    fn item(&mut self, ply: usize) -> Result<Item, InputError> {
        let spot = self.tokens.spot;
        let word = match self.tokens.advance()? {
            Token::Open(opener) => return self.list(opener, spot, ply).map(Item::Node),
            Token::Word(word) | Token::Quoted(word) => word,
            _ => refuse!("{spot}: a number or a bracket must stand here"),
        };
        let labels = self.tokens.skip(|token| *token == Token::Colon)?;
        if Number::is_meant(&word) && !labels {
            self.leaves += 1;
            if self.leaves > MOST_LEAVES {
                refuse!("{spot}: the tree passes the limit of {MOST_LEAVES} leaves");
            }
            return Number::parse(&word)
                .map(|number| Item::Node(Draft::leaf(number)))
                .map_err(|error| error.at(spot));
        }
        // `max(3, 5)` and `A = [3, 5]` name what follows; `(A 3 5)` names what it is in.
        let call = matches!(self.tokens.token, Token::Open(_))
            && (self.tokens.adjacent && player(&word).is_some() || ply == 0);
        if !labels && !call {
            return Ok(Item::Name(word, spot));
        }
        let named = !self.check_level(&word, spot, ply)?;
        let at = self.tokens.spot;
        let node = match self.tokens.advance()? {
            Token::Open(opener) => self.list(opener, at, ply)?,
            Token::Word(text) | Token::Quoted(text) => {
                Draft::leaf(Number::parse(&text).map_err(|error| error.at(at))?)
            }
            _ => refuse!("{at}: {} has no value", quote(&word)),
        };
        self.leaves += usize::from(node.leaf.is_some());
        // `tree = [...]` is a variable, not the root's name.
        let variable = ply == 0 && word.to_lowercase().contains("tree");
        Ok(Item::Node(if named && !variable && node.name.is_empty() {
            Draft { name: word, ..node }
        } else {
            node
        }))
    }

    /// If `word` is `max` or `min`, checks that the levels alternate, and says that it is.
    fn check_level(&mut self, word: &str, spot: Spot, ply: usize) -> Result<bool, InputError> {
        let Some(said) = player(word) else { return Ok(false) };
        let due = self.root.get_or_insert(said.after(ply)).after(ply);
        if due != said {
            refuse!(
                "{spot}: this level should be {}, since the players alternate",
                due.name().to_lowercase()
            );
        }
        Ok(true)
    }

    /// A node at `ply`, from just after its opening bracket.
    fn list(&mut self, opener: char, spot: Spot, ply: usize) -> Result<Draft, InputError> {
        self.lists += 1;
        if ply > DEEPEST {
            refuse!("{spot}: the tree is nested deeper than the limit of {DEEPEST}");
        } else if self.lists > MOST_NODES {
            refuse!("{spot}: the tree passes the limit of {MOST_NODES} nodes");
        }
        let mut items =
            self.items(Some((opener, spot)), ply + 1)?.into_iter().map(|(item, _)| item).peekable();
        let head = items.next_if(|item| matches!(item, Item::Name(..)));
        let mut children = items.map(node_of).collect::<Result<Vec<_>, _>>()?;
        let name = match head {
            Some(name) if children.is_empty() => return node_of(name),
            Some(Item::Name(word, _)) if player(&word).is_none() => word,
            _ if children.is_empty() => refuse!("{spot}: this node is empty: it has no children"),
            _ => String::new(),
        };
        // `('D', 3)` is a leaf with a name.
        if let (false, '(', [Draft { leaf: Some(_), name: inner, .. }]) =
            (name.is_empty(), opener, &children[..])
            && inner.is_empty()
        {
            return Ok(Draft { name, ..children.remove(0) });
        }
        Ok(Draft { name, ..Draft::over(children) })
    }
}
