//! A link that cannot be opened. It is shown setting by setting, so that it can be corrected.

use minijinja::context;

use super::address::Address;
use crate::input;
use crate::output::template;

/// Each field is named by its place, since a link may give one setting twice.
const FIELD: &str = "link-";

/// The link after a change to one of its fields. An empty field takes its setting out.
pub(super) fn corrected(mut link: Address, name: &str, value: &str) -> Address {
    let place = name.strip_prefix(FIELD).and_then(|place| place.parse().ok());
    match place.filter(|&place: &usize| place < link.settings.len()) {
        Some(place) if value.trim().is_empty() => _ = link.settings.remove(place),
        Some(place) => link.settings[place].1 = value.into(),
        None => {}
    }
    link
}

pub(super) fn html(link: &Address) -> String {
    let field = |(place, (name, value)): (usize, &(String, String))| {
        context! {
            id => format!("{FIELD}{place}"),
            name => input::printable(name),
            value => value.clone(),
            has_lines => value.contains('\n'),
        }
    };
    let shown = if link.is_too_long() { &[] } else { &link.settings[..] };
    let fields: Vec<_> = shown.iter().enumerate().map(field).collect();
    template::html(include_str!("html/bad_link.html"), context! { fields })
}
