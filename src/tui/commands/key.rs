//! Keys by name.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::board::Digit;

/// A key press, by the name that tables and the manual use: `t`, `Enter`, `Space`, `Shift+Up`, `Ctrl+Z`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    name: String,
    /// The digit that was pressed with Shift to type this, where the terminal tells.
    shifted_digit: Option<Digit>,
}

impl Key {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), shifted_digit: None }
    }

    #[cfg(any(unix, test))]
    pub fn shifted(typed: char, digit: Digit) -> Self {
        Self { name: typed.into(), shifted_digit: Some(digit) }
    }

    pub fn shifted_digit(&self) -> Option<Digit> {
        self.shifted_digit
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
            KeyCode::Char(symbol) if symbol.is_uppercase() => format!("Alt+Shift+{symbol}"),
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
            | KeyCode::Insert
            | KeyCode::Home
            | KeyCode::End
            | KeyCode::PageUp
            | KeyCode::PageDown => format!("{:?}", event.code),
            _ => return None,
        };
        Some(Self::named(&name))
    }

    /// Reads a name as people write them: `ctrl-r`, `f5`, `Escape`. `None` unless a terminal can send that very key.
    pub fn read(text: &str) -> Option<Self> {
        let (mut held, mut rest) = (KeyModifiers::NONE, if text == " " { text } else { text.trim() });
        while let Some((word, after)) = rest.split_once(['+', '-']) {
            held |= match word.trim().to_lowercase().as_str() {
                "ctrl" | "control" => KeyModifiers::CONTROL,
                "alt" | "option" | "meta" => KeyModifiers::ALT,
                "shift" => KeyModifiers::SHIFT,
                _ => break,
            };
            rest = after.trim();
        }
        let is_shifted = held.contains(KeyModifiers::SHIFT);
        let code = match read_code(rest)? {
            KeyCode::Tab if held == KeyModifiers::SHIFT => KeyCode::BackTab,
            // These arrive as Tab and Enter, and Ctrl with what is not a letter as some other key or none.
            KeyCode::Char(symbol)
                if held.contains(KeyModifiers::CONTROL)
                    && (!symbol.is_ascii_alphabetic() || "iImM".contains(symbol)) =>
            {
                return None;
            }
            KeyCode::Char(letter) if letter.is_ascii_alphabetic() && held == KeyModifiers::SHIFT => {
                return Some(Self::named(&letter.to_ascii_uppercase().to_string()));
            }
            KeyCode::Char(symbol) if is_shifted => KeyCode::Char(symbol.to_ascii_uppercase()),
            KeyCode::Char(symbol) if !held.is_empty() => KeyCode::Char(symbol.to_ascii_lowercase()),
            code => code,
        };
        let key = Self::from_event(KeyEvent::new(code, held))?;
        let kept = ["Ctrl+", "Alt+", "Shift+"].iter().filter(|modifier| key.name.contains(**modifier)).count();
        (kept == held.iter().count()).then_some(key)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The character that the key types, if it types one.
    pub fn character(&self) -> Option<char> {
        if self.name == "Space" { Some(' ') } else { self.name.parse().ok() }
    }
}

/// The ASCII digit for a decimal digit of any script. Unicode lays each script's out in a row, from zero.
pub(super) fn ascii_digit(symbol: char) -> Option<char> {
    let row = ('\0'..=symbol).rev().take_while(|it| it.general_category() == GeneralCategory::DecimalNumber);
    ('0'..='9').nth(row.count().checked_sub(1)? % 10)
}

fn read_code(name: &str) -> Option<KeyCode> {
    if let Ok(symbol) = name.parse::<char>() {
        return (!symbol.is_control()).then_some(KeyCode::Char(symbol));
    }
    Some(match name.to_lowercase().replace([' ', '-', '_'], "").replace("arrow", "").as_str() {
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "enter" | "return" => KeyCode::Enter,
        "esc" | "escape" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "backspace" => KeyCode::Backspace,
        "delete" | "del" => KeyCode::Delete,
        "insert" | "ins" => KeyCode::Insert,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "pageup" | "pgup" => KeyCode::PageUp,
        "pagedown" | "pgdown" | "pgdn" => KeyCode::PageDown,
        "space" | "spacebar" => KeyCode::Char(' '),
        "plus" => KeyCode::Char('+'),
        "minus" => KeyCode::Char('-'),
        other => KeyCode::F(other.strip_prefix('f')?.parse().ok().filter(|number| (1..=24).contains(number))?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_people_write_them() {
        for (text, name) in [
            ("ctrl+r", "Ctrl+R"),
            ("Control - R", "Ctrl+R"),
            ("f5", "F5"),
            ("Escape", "Esc"),
            ("page-down", "PageDown"),
            ("shift+tab", "Shift+Tab"),
            ("shift+u", "U"),
            ("Alt+X", "Alt+x"),
            ("Alt+Shift+X", "Alt+Shift+X"),
            ("ctrl+left arrow", "Ctrl+Left"),
            ("alt++", "Alt++"),
            ("-", "-"),
            (" ", "Space"),
            ("é", "é"),
        ] {
            assert_eq!(Key::read(text), Some(Key::named(name)), "{text}");
        }
        for text in ["", "ctrl+", "F0", "uu", "Ctrl+Enter", "Ctrl+I", "Ctrl+H", "Ctrl+1", "Shift+1", "Ctrl+Shift+Z"] {
            assert_eq!(Key::read(text), None, "{text}");
        }
    }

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
