//! Markup that cannot be mistaken for text, nor text for markup.

use std::fmt::{self, Display};

#[derive(Clone, Default)]
pub struct Html(pub(super) String);

/// Like `format!`, but every argument that is not `Html` is escaped. `concat!` rules out
/// `{name}` in the template, which would get past the escaping.
macro_rules! html {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::cli::preview::page::html::Html(
            format!(concat!($template) $(, $crate::cli::preview::page::html::Markup::markup(&$argument))*)
        )
    };
}
pub(super) use html;

pub trait Markup {
    fn markup(&self) -> String;
}

impl Markup for Html {
    fn markup(&self) -> String {
        self.0.clone()
    }
}

impl<T: Display> Markup for T {
    fn markup(&self) -> String {
        let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
        entities.into_iter().fold(self.to_string(), |text, (character, entity)| text.replace(character, entity))
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<I: IntoIterator<Item = Html>>(parts: I) -> Html {
        Html(parts.into_iter().map(|part| part.0).collect())
    }
}

/// A number with so many decimals.
pub struct Fixed(pub f64, pub usize);

impl Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}", self.1, self.0)
    }
}
