//! The piece of a program that stands around a pasted list: an assignment, a declaration or a call.

use super::syntax::{Form, Item};
use crate::input::{InputError, quote, refuse};
use crate::tree::player::Kind;

/// A text with its wrappers taken off.
#[derive(Debug, Default)]
pub(super) struct Unwrapped<'t, 'a> {
    pub items: &'t [Item<'a>],
    /// The outermost wrapper, such as "an assignment".
    pub inside: Option<&'static str>,
    /// In `A = [...]`, `A [...]` and `A(...)`, the one word names the root.
    pub root_name: Option<&'t Item<'a>>,
    /// The number of elements that a declaration such as `int leaves[2][4]` promises.
    pub declared_size: Option<usize>,
}

/// Whether calling this function only makes a list of its arguments.
pub(super) fn makes_a_list(function: &str) -> bool {
    let makers =
        ["c", "list", "List", "listOf", "List.of", "Arrays.asList", "asList", "arrayOf", "vec!"];
    makers.contains(&function)
}

pub(super) fn unwrap<'t, 'a>(items: &'t [Item<'a>]) -> Result<Unwrapped<'t, 'a>, InputError> {
    let mut unwrapped = Unwrapped { items, ..Unwrapped::default() };
    unwrapped.lisp_definition();
    unwrapped.assignment();
    unwrapped.type_before_list();
    while unwrapped.call()? {}
    unwrapped.name_before_list();
    Ok(unwrapped)
}

fn is_label(item: &Item) -> bool {
    item.text().is_some_and(|text| Kind::of_numbered_word(&text).is_some())
}

fn is_function_of_a_player(name: &str) -> bool {
    matches!(Kind::in_name(name), Some(Kind::Max | Kind::Min))
}

/// Whether an item could be a part of a type or of a variable's name.
fn declares(item: &Item) -> bool {
    match &item.form {
        Form::Word(_) => !item.is_number() && !is_label(item),
        Form::Colon => true,
        // `[]`, `[8]`, `[int]` or `[i32; 8]`.
        Form::List('[', inside) => match &inside[..] {
            [size] if size.is_number() => item.gap.is_empty(),
            [_, size] if size.gap.semicolon => true,
            inside => inside.iter().all(declares),
        },
        Form::List(..) | Form::Quoted(_) => false,
    }
}

/// Whether the items are one declaration, such as `static int leaves[8]` or `tree: list[int]`.
fn is_declaration(items: &[Item]) -> bool {
    let follows_on = |item: &Item| item.gap.line_ends == 0 && !item.gap.has_mark();
    // In `x: [1] y`, the list is a value.
    let is_value = |pair: &[Item]| {
        pair[0].is_colon() && matches!(pair[1].list(), Some([only]) if only.is_number())
    };
    items.iter().all(declares)
        && items.iter().skip(1).all(follows_on)
        && !items.windows(2).any(is_value)
}

impl<'t, 'a> Unwrapped<'t, 'a> {
    fn peel(&mut self, wrapper: &'static str, inner: &'t [Item<'a>]) {
        self.inside.get_or_insert(wrapper);
        self.items = inner;
    }

    /// `(define tree '(...))`.
    fn lisp_definition(&mut self) {
        let definers = ["define", "def", "defvar", "defparameter", "setq", "setf"];
        if let [whole] = self.items
            && let Some([Item { form: Form::Word(word), .. }, name, value]) = whole.list_in('(')
            && definers.contains(word)
            && name.name().is_some()
            && value.list().is_some()
        {
            self.peel("a definition", std::slice::from_ref(value));
        }
    }

    /// `tree = ...`, `tree <- ...` or `int leaves[8] = ...`.
    fn assignment(&mut self) {
        let is_sign = |item: &Item| item.is_colon() || matches!(item.form, Form::Word("<-"));
        let Some(sign) = self.items.iter().rposition(is_sign) else { return };
        match (&self.items[..sign], &self.items[sign + 1..]) {
            ([], _) | (_, []) => {}
            ([name], [list]) if name.text().is_some() && list.list().is_some() => {
                self.root_name = Some(name);
                self.peel("an assignment", &self.items[sign + 1..]);
            }
            // In `x=1, 8` the name belongs to the first leaf.
            ([_], [first, ..]) if first.is_number() => {}
            (declaration, value) if is_declaration(declaration) => {
                self.declare(declaration);
                self.peel(
                    if declaration.len() > 1 { "a declaration" } else { "an assignment" },
                    value,
                );
            }
            _ => {}
        }
    }

    /// `new int[][] {...}`, `[]int{...}` or `vector<int> leaves {...}`.
    fn type_before_list(&mut self) {
        if let [declaration @ .., list] = self.items
            && declaration.len() > 1
            && list.list_in('{').is_some()
            && is_declaration(declaration)
        {
            self.declare(declaration);
            self.peel("a declaration", std::slice::from_ref(list));
        }
    }

    fn declare(&mut self, declaration: &[Item]) {
        let size = |item: &Item| item.list()?.last()?.text()?.parse::<usize>().ok();
        let lists = declaration.iter().filter(|item| item.list().is_some());
        let sizes: Option<Vec<usize>> = lists.map(size).collect();
        self.declared_size =
            sizes.and_then(|sizes| sizes.into_iter().reduce(usize::saturating_mul));
    }

    /// `np.array([...])` or `print(minimax([...]))`. Returns whether it took a call off.
    fn call(&mut self) -> Result<bool, InputError> {
        let [function, arguments] = self.items else { return Ok(false) };
        if !arguments.gap.is_empty() {
            return Ok(false);
        }
        let (Form::Word(name), Some(arguments)) = (&function.form, arguments.list_in('(')) else {
            return Ok(false);
        };
        if function.is_number() || is_label(function) {
            return Ok(false);
        }
        let arguments = match arguments {
            [kept @ .., Item { form: Form::Word("dtype"), .. }, _, _] => kept,
            all => all,
        };
        let verbs = [
            ".", "minimax", "negamax", "alpha", "search", "solve", "prun", "best", "print",
            "matrix",
        ];
        let is_function =
            verbs.iter().any(|verb| name.to_lowercase().contains(verb)) && !makes_a_list(name);
        match arguments {
            [only] if only.list_in('[').or(only.list_in('{')).is_some() => {}
            [only] if is_function && only.list().is_some() => {}
            [inner, list] if is_function && inner.name().is_some() && list.list().is_some() => {}
            _ if is_function
                && arguments.iter().any(|argument| argument.list().is_some())
                && arguments.iter().any(|argument| argument.list().is_none()) =>
            {
                refuse!(
                    "{}: the call of {} has other arguments beside the tree; give the tree alone",
                    function.spot,
                    quote(name)
                )
            }
            _ => return Ok(false),
        }
        // `min_value([...])` says who moves first.
        if is_function_of_a_player(name) {
            self.root_name = Some(function);
        }
        self.peel("a call", arguments);
        Ok(true)
    }

    /// `A [...]` or `A(...)`.
    fn name_before_list(&mut self) {
        if let [word, list] = self.items
            && let (Some(name), Some(_)) = (word.name(), list.list())
            && !(list.gap.is_empty() && (makes_a_list(&name) || Kind::of_word(&name).is_some()))
        {
            self.root_name = Some(word);
            self.items = std::slice::from_ref(list);
        }
    }
}
