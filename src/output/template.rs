//! Fills HTML and LaTeX templates. Every value is escaped, unless it is marked as [`markup`].

#[cfg(feature = "front")]
use minijinja::context;
use minijinja::syntax::{SyntaxConfig, SyntaxConfigBuilder};
use minijinja::{Environment, UndefinedBehavior, Value};

use super::escape;

const BUILT_IN: &str = "templates are built in, and the tests fill every one";

/// Text that is already HTML or LaTeX, and must not be escaped again.
pub(crate) fn markup(text: impl Into<String>) -> Value {
    Value::from_safe_string(text.into())
}

/// Fills a template that has `{{ values }}` and `{% blocks %}`.
#[cfg(feature = "front")]
pub(crate) fn html(template: &str, values: Value) -> String {
    fill(template, values, &mut SyntaxConfig::builder(), escape::xml)
}

/// Fills a template that has `<< values >>` and `<% blocks %>`, since braces are LaTeX's own.
pub(crate) fn latex(template: &str, values: Value) -> String {
    let mut syntax = SyntaxConfig::builder();
    syntax
        .variable_delimiters("<<", ">>")
        .block_delimiters("<%", "%>")
        .comment_delimiters("<#", "#>");
    fill(template, values, &mut syntax, escape::latex)
}

/// A whole HTML page around `body`, with the shared style and any `more_style`.
#[cfg(feature = "front")]
pub(crate) fn page(title: &str, more_style: &str, body: &str) -> String {
    let style = markup([include_str!("page.css"), more_style].concat());
    html(include_str!("page.html"), context! { title, style, body => markup(body) })
}

fn fill(
    template: &str,
    values: Value,
    syntax: &mut SyntaxConfigBuilder,
    escape: fn(&str) -> String,
) -> String {
    let mut environment = Environment::empty();
    let syntax = syntax.trim_blocks(true).keep_trailing_newline(true).build();
    environment.set_syntax(syntax.expect(BUILT_IN));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_formatter(move |out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { escape(&text) })?)
    });
    environment.render_str(template, values).expect(BUILT_IN)
}
