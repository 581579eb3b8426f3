//! Keys by name.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// A key press, by the name that tables and the manual use: `t`, `Enter`, `Space`, `Shift+Up`, `Ctrl+Z`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(String);

impl Key {
    pub fn named(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// `None` for a release, and for keys that nothing can be bound to.
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        let name = match event.code {
            // Some terminals send Backspace as byte 08.
            KeyCode::Char('h') if control && !alt => "Backspace".to_owned(),
            KeyCode::Char(' ') => "Space".to_owned(),
            // Windows reports AltGr as Ctrl with Alt, and the character is then an ordinary one.
            KeyCode::Char(symbol) if control == alt => symbol.to_string(),
            KeyCode::Char(symbol) if control => format!("Ctrl+{}", symbol.to_ascii_uppercase()),
            KeyCode::Char(symbol) => format!("Alt+{symbol}"),
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => {
                let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
                let held = [(is_shifted, "Shift+"), (control, "Ctrl+"), (alt, "Alt+")]
                    .into_iter()
                    .find(|&(is_held, _)| is_held);
                format!("{}{:?}", held.map_or("", |(_, name)| name), event.code)
            }
            KeyCode::BackTab => "Shift+Tab".to_owned(),
            KeyCode::F(number) => format!("F{number}"),
            KeyCode::Enter
            | KeyCode::Esc
            | KeyCode::Tab
            | KeyCode::Backspace
            | KeyCode::Delete
            | KeyCode::Home
            | KeyCode::End
            | KeyCode::PageUp
            | KeyCode::PageDown => format!("{:?}", event.code),
            _ => return None,
        };
        Some(Self(name))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// The character that the key types, if it types one.
    pub fn character(&self) -> Option<char> {
        if self.0 == "Space" { Some(' ') } else { self.0.parse().ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_get_the_names_that_tables_use() {
        for (code, modifiers, name) in [
            (KeyCode::Char('A'), KeyModifiers::SHIFT, "A"),
            (KeyCode::Char('z'), KeyModifiers::CONTROL, "Ctrl+Z"),
            (KeyCode::Char('h'), KeyModifiers::CONTROL, "Backspace"),
            (KeyCode::Char('['), KeyModifiers::CONTROL | KeyModifiers::ALT, "["),
            (KeyCode::Left, KeyModifiers::SHIFT, "Shift+Left"),
            (KeyCode::PageDown, KeyModifiers::NONE, "PageDown"),
        ] {
            assert_eq!(Key::from_event(KeyEvent::new(code, modifiers)), Some(Key::named(name)));
        }
    }

    #[test]
    fn a_release_is_not_a_press() {
        let release = KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Key::from_event(release), None);
    }
}
