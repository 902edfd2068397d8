//! Notations in which a bracket is a node: nested and named lists, formulas, tuples and rows.

use std::borrow::Cow;

use super::found::{Found, Notation};
use super::rows::{self, Setting};
use super::syntax::{Form, Item};
use super::tuples::{self, Contents};
use super::{separators, wrapper};
use crate::input::{InputError, quote, refuse};
use crate::tree::chances::{is_part_of_one, share};
use crate::tree::draft::{Draft, Tally};
use crate::tree::number::is_placeholder;
use crate::tree::player::Kind;
use crate::tree::spot::Spot;
use crate::tree::statics;

struct Reader<'f> {
    found: &'f mut Found,
    tally: Tally,
    /// `-b` was given, so the leaves are one list however they are laid out.
    shaped: bool,
    /// The kind of tuples that the whole tree is written in, if any.
    tuples: Option<Notation>,
    /// The first name that heads a list, and how many lists have a head and how many none.
    first_head: Option<(String, Spot)>,
    headed_lists: usize,
    headless_lists: usize,
    /// The headed lists that are a leaf with its name.
    named_leaves: usize,
}

pub(super) fn read(items: &[Item], shaped: bool, found: &mut Found) -> Result<Draft, InputError> {
    let unwrapped = wrapper::unwrap(items)?;
    let tuples = tuples::recognise(unwrapped.items);
    found.inside = unwrapped.inside;
    found.notation = tuples.unwrap_or_default();
    let mut reader = Reader {
        found,
        tally: Tally::default(),
        shaped,
        tuples,
        first_head: None,
        headed_lists: 0,
        headless_lists: 0,
        named_leaves: 0,
    };
    let mut root = reader.whole_text(unwrapped.items)?;
    reader.note_lone_name();

    // `tree = [...]` is a variable, not the root's name.
    let root_name = unwrapped.root_name.and_then(Item::text);
    if let Some(name) = root_name.filter(|name| !name.to_lowercase().contains("tree")) {
        root = labelled(root, &name)?;
    }
    if let Some(size) = unwrapped.declared_size
        && size != root.leaf_count()
        && size != root.children.len()
    {
        refuse!(
            "the declaration has room for {size} leaves, but {} are listed; make the two agree",
            root.leaf_count()
        );
    }
    if root.is_flat() && found.notation == Notation::NestedLists {
        found.notation = Notation::FlatList;
    }
    Ok(root)
}

/// The only node, or else a root over all of them.
fn one_or_over(mut nodes: Vec<Draft>, spot: Spot) -> Draft {
    match nodes.len() {
        1 => nodes.remove(0),
        _ => Draft { spot, ..Draft::over(nodes) },
    }
}

/// Gives a node the word before it: as its kind, or else as its name if it has none.
fn labelled(node: Draft, word: &str) -> Result<Draft, InputError> {
    match Kind::of_word(word).filter(|_| node.leaf.is_none()) {
        Some(kind) if node.kind.is_some_and(|own| own != kind) => {
            refuse!("{}: this node has two labels, which disagree; keep one", node.spot)
        }
        Some(kind) => Ok(Draft { kind: Some(kind), ..node }),
        None if node.name.is_empty() => node.named(word),
        // In `B=max@5(...)` the static value comes before the name is known.
        None if let (label, Some(value)) = statics::split(&node.name)
            && node.leaf.is_none() =>
        {
            let named = format!("{word}@{value}");
            Draft { kind: node.kind.or(Kind::of_word(&label)), ..node }.named(&named)
        }
        None => Ok(node),
    }
}

/// The function's name, if the items start with a call such as `max(3, 5)` or `vec![3, 5]`.
fn called<'a>(items: &[Item<'a>]) -> Option<Cow<'a, str>> {
    let [function, arguments, ..] = items else { return None };
    let name =
        function.name().filter(|_| arguments.list().is_some() && arguments.gap.is_empty())?;
    (is_known_function(&name) || arguments.list_in('(').is_some()).then_some(name)
}

fn is_known_function(name: &str) -> bool {
    Kind::of_word(&statics::split(name).0).is_some() || wrapper::makes_a_list(name)
}

/// Whether the first item is a name for the list that it is in.
fn has_head(bracket: char, items: &[Item]) -> bool {
    let [first, rest @ ..] = items else { return false };
    // `(A(B 3 5)(C 2 9))` is Lisp with its spaces left out.
    let is_tight_lisp = || {
        let is_formula = first.name().is_some_and(|name| is_known_function(&name));
        let only_lists = rest.iter().all(|item| item.list_in('(').is_some() && item.gap.is_empty());
        bracket == '(' && (!is_formula || only_lists && rest.len() > 1)
    };
    first.name().is_some()
        && !rest.first().is_some_and(Item::is_colon)
        && (called(items).is_none() || is_tight_lisp())
}

impl Reader<'_> {
    /// Outside all brackets stands one tree, or a list of leaves.
    fn whole_text(&mut self, items: &[Item]) -> Result<Draft, InputError> {
        let Some(first) = items.first() else {
            refuse!("the tree is empty; write one such as [[3,5],[2,9]]")
        };
        if items.iter().all(|item| item.list().is_none()) {
            self.found.notation = Notation::FlatList;
            rows::check_cells(items)?;
            rows::refuse_labels(items)?;
            return Ok(one_or_over(self.children(items, Setting::Bare, 1)?, first.spot));
        }
        let mut nodes: Vec<Draft> = Vec::new();
        let mut rest = items;
        while let Some(next) = rest.first() {
            let node;
            (node, rest) = self.first_node(rest, 0)?;
            // Leaves with names, such as `(x 3) (y 5)`, are still one list.
            if nodes.first().is_some_and(|first| first.leaf.is_none() || node.leaf.is_none()) {
                refuse!(
                    "{}: a second tree starts here; give one tree, or put one pair of brackets around the root's children",
                    next.spot
                );
            }
            nodes.push(node);
        }
        Ok(one_or_over(nodes, first.spot))
    }

    /// The nodes that these items make at `ply`.
    fn children(
        &mut self,
        mut items: &[Item],
        setting: Setting,
        ply: usize,
    ) -> Result<Vec<Draft>, InputError> {
        separators::check(items, self.found)?;
        let mut nodes = Vec::new();
        if !self.shaped
            && let Some(rows) = rows::split(items, setting, self.found)?
        {
            self.found.notation = Notation::Rows;
            for row in rows {
                let leaves = self.children(row, Setting::Nested, ply + 1)?;
                nodes.push(Draft { spot: row[0].spot, ..Draft::over(leaves) });
            }
            return Ok(nodes);
        }
        while !items.is_empty() {
            let (node, rest) = self.first_node(items, ply)?;
            nodes.push(node);
            items = rest;
        }
        Ok(nodes)
    }

    /// The node that the items start with, and the items after it.
    fn first_node<'t, 'a>(
        &mut self,
        items: &'t [Item<'a>],
        ply: usize,
    ) -> Result<(Draft, &'t [Item<'a>]), InputError> {
        if let [name, colon, rest @ ..] = items
            && let (Some(label), true) = (name.text(), colon.is_colon())
        {
            // A probability may have a name after it, as in `0.25: B = 8`.
            let may_be_a_probability =
                matches!(name.form, Form::Word(_)) && share(&label).is_some();
            let has_a_name_next = may_be_a_probability
                && rest.first().is_some_and(|next| {
                    !matches!(next.form, Form::Word(_)) || next.name().is_some()
                });
            if rest.first().is_none_or(|value| value.gap.has_mark() || value.is_colon())
                || rest.get(1).is_some_and(Item::is_colon) && !has_a_name_next
            {
                refuse!("{}: {} has no value; give it one", name.spot, quote(&label));
            }
            if !is_part_of_one(&label) {
                self.recognise(Notation::NamedLists);
            }
            let (mut node, rest) = self.first_node(rest, ply)?;
            if may_be_a_probability {
                (node.edge_label, node.spot) = (Some(label.to_string()), name.spot);
            }
            return Ok((labelled(node, &label)?, rest));
        }
        let first = &items[0];
        self.tally.add_node(first.spot, ply)?;
        if let Some(function) = called(items) {
            return Ok((self.call(&function, first.spot, &items[1], ply)?, &items[2..]));
        }
        let node = match (&first.form, first.text()) {
            (Form::List(bracket, inside), _) => {
                self.list(*bracket, inside, first.spot, ply, None)?
            }
            (_, Some(text)) => Draft::parse_leaf(&text, first.spot)?,
            (_, None) => refuse!("{}: `:` and `=` may only follow a name; remove it", first.spot),
        };
        Ok((node, &items[1..]))
    }

    fn call(
        &mut self,
        function: &str,
        spot: Spot,
        arguments: &Item,
        ply: usize,
    ) -> Result<Draft, InputError> {
        let kind = Kind::of_word(&statics::split(function).0);
        if function == "float" {
            refuse!("{spot}: write a leaf as a plain number, and infinity as `inf` or `-inf`");
        } else if kind.is_none() && !wrapper::makes_a_list(function) {
            refuse!(
                "{spot}: {} is a constructor or function call, and plylab cannot know which of its arguments are children; keep only the lists and leaves",
                quote(&format!("{function}(...)"))
            );
        }
        // `max([3, 5])` means `max(3, 5)`.
        let arguments = match arguments.list_in('(') {
            Some([only]) if kind.is_some() && only.list_in('[').is_some() => only,
            _ => arguments,
        };
        let Form::List(bracket, inside) = &arguments.form else {
            refuse!("{spot}: a list must follow")
        };
        if kind.is_none() {
            return self.list(*bracket, inside, spot, ply, None);
        }
        self.recognise(Notation::Formula);
        let node = self.list(*bracket, inside, spot, ply, kind)?;
        labelled(node, function)
    }

    /// `called` is the kind that a function's name before the list gives it.
    fn list(
        &mut self,
        bracket: char,
        items: &[Item],
        spot: Spot,
        ply: usize,
        called: Option<Kind>,
    ) -> Result<Draft, InputError> {
        let (heads, body) = self.take_heads(bracket, items)?;
        let contents = if heads.is_empty() {
            Contents::Children(body)
        } else {
            tuples::contents(bracket, body, self.tuples, spot)?
        };
        let is_label = |head: &Cow<str>| Kind::of_word(head).is_some();
        let children = match contents {
            // `('D', 3)` is a leaf with a name, but `(max 3)` has one child.
            Contents::Value(value) if heads.iter().all(is_label) => std::slice::from_ref(value),
            Contents::Value(value) => {
                self.named_leaves += 1;
                let leaf = Draft::parse_leaf(&value.text().unwrap_or_default(), value.spot)?;
                return heads
                    .iter()
                    .filter(|head| !is_label(head))
                    .try_fold(leaf, |leaf, name| leaf.named(name));
            }
            Contents::ChildList(children) => {
                self.recognise(Notation::ChildTuples);
                children
            }
            Contents::Children(children) => children,
        };
        if children.is_empty() {
            refuse!(
                "{spot}: this node is empty: it has no children; give it a child, or make it a leaf"
            );
        }
        let kind = called.or(heads.iter().find_map(|head| Kind::in_name(head)));
        let are_weighted = tuples::are_weighted(children, kind == Some(Kind::Chance), self.found);
        if heads.is_empty() {
            tuples::note_value_first(bracket, children, self.found);
        }
        let could_be_a_matrix = ply == 0 && heads.is_empty() && bracket != '(';
        let setting = if could_be_a_matrix { Setting::Outermost } else { Setting::Nested };
        let children = if are_weighted {
            self.outcomes(children, ply + 1)?
        } else {
            self.children(children, setting, ply + 1)?
        };
        let node = Draft { spot, ..Draft::over(children) };
        heads.iter().try_fold(node, |node, head| labelled(node, head))
    }

    /// The nodes in `(probability, node)` pairs.
    fn outcomes(&mut self, pairs: &[Item], ply: usize) -> Result<Vec<Draft>, InputError> {
        let mut nodes = Vec::new();
        for (probability, outcome) in pairs.iter().filter_map(tuples::weighted) {
            let (node, rest) = self.first_node(outcome, ply)?;
            if let Some(extra) = rest.first() {
                refuse!(
                    "{}: only one node may follow a probability; give each its own",
                    extra.spot
                );
            }
            nodes.push(Draft { edge_label: Some(probability.into()), ..node });
        }
        Ok(nodes)
    }

    /// Splits off the name and the label that a list may start with, in either order.
    fn take_heads<'t, 'a>(
        &mut self,
        bracket: char,
        items: &'t [Item<'a>],
    ) -> Result<(Vec<Cow<'a, str>>, &'t [Item<'a>]), InputError> {
        let Some(first) = items.first().and_then(Item::name).filter(|_| has_head(bracket, items))
        else {
            self.headless_lists += 1;
            return Ok((Vec::new(), items));
        };
        // Either of these is meant as a leaf, and reading it as one gives the cause.
        if is_placeholder(&first) || items.len() == 1 {
            Draft::parse_leaf(&first, items[0].spot)?;
        }
        self.recognise(Notation::NamedLists);
        self.headed_lists += 1;
        let is_label = |word: &str| Kind::of_word(word).is_some();
        let second = items.get(1).and_then(Item::name).filter(|second| {
            is_label(&first) != is_label(second)
                && !is_placeholder(second)
                && items.get(2).is_some_and(|third| !third.is_colon() && !third.gap.is_empty())
        });
        let name_at = usize::from(is_label(&first));
        let heads: Vec<_> = [Some(first), second].into_iter().flatten().collect();
        if let (None, Some(name)) = (&self.first_head, heads.get(name_at)) {
            self.first_head = Some((name.to_string(), items[name_at].spot));
        }
        let body = &items[heads.len()..];
        Ok((heads, body))
    }

    /// Calls the text by the most particular notation seen in it.
    fn recognise(&mut self, seen: Notation) {
        let known = self.found.notation;
        if known == Notation::NestedLists
            || known == Notation::NamedLists && seen == Notation::ChildTuples
        {
            self.found.notation = seen;
        }
    }

    /// Unless every list has a name, one at the head of a list may be an unknown leaf.
    fn note_lone_name(&mut self) {
        let is_tuples = matches!(self.found.notation, Notation::ChildTuples | Notation::NoneTuples);
        if let Some((name, spot)) = &self.first_head
            && (self.headed_lists == 1 || self.headless_lists > 0)
            && !is_tuples
            && self.named_leaves < 2
        {
            self.found.note("lone name", || {
                format!(
                    "{spot}: {} was read as the name of its list, not as a leaf; if it is a leaf, give it a number, or write `?` for an unknown",
                    quote(name)
                )
            });
        }
    }
}
