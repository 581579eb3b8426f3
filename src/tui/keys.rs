//! Keys by name, and the tables that bind them to actions.
//!
//! One [`KeyTable`] feeds a screen's key map, its key bar, its help page and its list in the manual.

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
                let shift = if event.modifiers.contains(KeyModifiers::SHIFT) { "Shift+" } else { "" };
                format!("{shift}{:?}", event.code)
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

    /// The character that the key types, if it types one.
    pub fn character(&self) -> Option<char> {
        if self.0 == "Space" { Some(' ') } else { self.0.parse().ok() }
    }
}

/// One row of a [`KeyTable`].
#[derive(Debug)]
pub struct Binding<A> {
    pub action: A,
    /// Key names. A range such as `1-9` is only shown: [`Screen::read_key`](super::screen::Screen::read_key) reads it.
    pub keys: &'static [&'static str],
    /// A word or two for the key bar.
    pub label: &'static str,
    /// A line for the help page and the manual. Rows that follow with an empty one share it.
    pub help: &'static str,
}

pub const fn bind<A>(action: A, keys: &'static [&'static str], label: &'static str, help: &'static str) -> Binding<A> {
    Binding { action, keys, label, help }
}

#[derive(Debug)]
pub struct KeyTable<A: 'static> {
    pub title: &'static str,
    pub bindings: &'static [Binding<A>],
}

impl<A: Copy + PartialEq> KeyTable<A> {
    /// Every action that the key is bound to, in the table's order.
    pub fn actions(&self, key: &Key) -> impl Iterator<Item = A> {
        self.bindings.iter().filter(|binding| binding.keys.contains(&key.0.as_str())).map(|binding| binding.action)
    }

    pub fn button(&self, action: A) -> Option<Button> {
        let binding = self.bindings.iter().find(|binding| binding.action == action)?;
        Some(Button { key: binding.keys.first()?, label: binding.label })
    }

    pub fn page(&self) -> KeyPage {
        let mut rows: Vec<(Vec<&'static str>, &'static str)> = Vec::new();
        for binding in self.bindings {
            match rows.last_mut() {
                Some((keys, _)) if binding.help.is_empty() => {
                    keys.extend(binding.keys.iter().filter(|key| !keys.contains(key)).collect::<Vec<_>>());
                }
                _ => rows.push((binding.keys.to_vec(), binding.help)),
            }
        }
        // Arrows before letters reads better than the two interleaved.
        rows.iter_mut().for_each(|(keys, _)| keys.sort_by_key(|key| matches!(*key, "h" | "j" | "k" | "l")));
        KeyPage { title: self.title, rows }
    }
}

/// A key on show, which a click presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub key: &'static str,
    pub label: &'static str,
}

/// A table as the reader sees it: keys, and what they do.
#[derive(Clone, Debug)]
pub struct KeyPage {
    pub title: &'static str,
    pub rows: Vec<(Vec<&'static str>, &'static str)>,
}

/// What every screen can do, unless its own table takes the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    Help,
    Back,
    Quit,
    Suspend,
    Repaint,
}

pub const COMMON: KeyTable<Common> = KeyTable {
    title: "Everywhere",
    bindings: &[
        bind(Common::Help, &["?", "F1"], "help", "Show the keys of this screen"),
        bind(Common::Back, &["Esc"], "back", "Put away what is on show, or go back a screen"),
        bind(Common::Quit, &["q", "Ctrl+C"], "quit", "Quit; everything is already saved"),
        bind(Common::Suspend, &["Ctrl+Z"], "suspend", "Suspend to the shell, with the clock stopped"),
        bind(Common::Repaint, &["Ctrl+L"], "repaint", "Draw the window afresh"),
    ],
};

#[cfg(test)]
impl KeyPage {
    /// Fails unless `manual` holds this table in Markdown, and prints the table to paste in.
    pub fn assert_documented(&self, manual: &str) {
        let mut table = "| Keys | Action |\n|---|---|\n".to_owned();
        for (keys, help) in &self.rows {
            table += &format!("| `{}` | {help} |\n", keys.join("` `"));
        }
        let manual = manual.replace('\r', "") + "\n";
        assert!(manual.contains(&format!("{table}\n")), "the manual lacks this table for {}:\n{table}", self.title);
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
