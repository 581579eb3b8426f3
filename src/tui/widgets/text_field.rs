//! Text that is typed at its end.

use ratatui::text::{Line, Span};

use crate::formats::printable;
use crate::tui::keys::Key;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Backspace,
    Clear,
}

impl Edit {
    pub fn from_key(key: &Key) -> Option<Self> {
        key.character().map(Self::Type)
    }

    pub fn apply(self, text: &mut String) {
        match self {
            Self::Type(letter) => text.push(letter),
            Self::Backspace => drop(text.pop()),
            Self::Clear => text.clear(),
        }
    }
}

/// As much of the end of the text as fits, and the caret.
pub fn field(text: &str, width: u16, theme: &Theme) -> Line<'static> {
    let hidden = (text.chars().count() + 1).saturating_sub(width.into());
    let shown: String = text.chars().skip(hidden).collect();
    Line::from(vec![
        Span::styled(printable(&shown, width.into()), theme.text),
        Span::styled(" ", theme.text.reversed()),
    ])
}
