//! A puzzle's title and its author, which are kept as one line.

use super::Setter;

const NO_TITLE: &str = "A puzzle";

/// "Tea by Ann"
pub fn title_by(title: &str, author: &str) -> Option<String> {
    match (Setter::name(title), Setter::name(author)) {
        (title, Some(author)) => Some(format!("{} by {author}", title.as_deref().unwrap_or(NO_TITLE))),
        (title, None) => title,
    }
}

/// What goes with a position where a format has a place for it.
#[derive(Clone, Copy, Default)]
pub struct Credits<'a> {
    pub title: Option<&'a str>,
    pub setter: Option<&'a Setter>,
}

impl<'a> Credits<'a> {
    pub fn author(self) -> Option<&'a str> {
        self.setter?.author.as_deref()
    }

    /// Without its author.
    pub fn bare_title(self) -> Option<&'a str> {
        let bare = self.author().and_then(|author| self.title?.strip_suffix(author)?.strip_suffix(" by "));
        bare.or(self.title).filter(|&title| title != NO_TITLE)
    }
}
