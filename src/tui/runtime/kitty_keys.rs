//! Keys as kitty's keyboard protocol reports them: `CSI key:shifted:base ; modifiers ; text u`.
//!
//! `terminput` drops the text, which alone is right under Caps Lock and AltGr, and drops the digit under Shift.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::board::Digit;
use crate::tui::commands::Key;

const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
/// Without Caps Lock and Num Lock.
const HELD: u32 = 0b11_1111;

/// Reads what lies between `CSI` and `u`. `None` leaves the key to `terminput`.
pub fn read(report: &str) -> Option<Key> {
    let number = |field, part| report.split(';').nth(field)?.split(':').nth(part)?.parse::<u32>().ok();
    let symbol = |field, part| number(field, part).and_then(char::from_u32).filter(|symbol| !symbol.is_control());
    let held = number(1, 0).unwrap_or(1).saturating_sub(1) & HELD;
    // What the key in that place is on a US keyboard.
    let place = symbol(0, 2).or(symbol(0, 0));
    let plain = |symbol, modifiers| Key::from_event(KeyEvent::new(KeyCode::Char(symbol), modifiers));
    match (held, symbol(2, 0), place) {
        (SHIFT, Some(typed), Some(digit @ '1'..='9')) if !typed.is_numeric() => {
            Some(Key::shifted(typed, Digit::from_symbol(digit)?))
        }
        (CONTROL, _, Some(digit @ '1'..='9')) => plain(digit, KeyModifiers::CONTROL),
        // Ctrl+Z, where the letters are not Latin.
        (CONTROL, _, Some(letter @ 'a'..='z')) if !symbol(0, 0)?.is_ascii() => plain(letter, KeyModifiers::CONTROL),
        (0 | SHIFT, Some(typed), _) => plain(typed, KeyModifiers::NONE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_is_known_under_shift_and_control_on_any_layout() {
        assert_eq!(read("50:64;130;64"), Some(Key::shifted('@', Digit::from_index(1))));
        for (report, name) in [
            ("49;5", "Ctrl+1"),
            ("233::50;5", "Ctrl+2"),
            ("233:50:50;2;50", "2"),
            ("1103::122;5", "Ctrl+Z"),
            ("97;65;65", "A"),
            ("32;;32", "Space"),
            ("0;;229", "å"),
        ] {
            assert_eq!(read(report), Some(Key::named(name)), "{report}");
        }
        assert!(["13", "27", "9;2", "57441;2", "122::119;5", "120;3", ""].iter().all(|report| read(report).is_none()));
    }
}
