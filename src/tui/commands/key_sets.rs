//! Ready-made keys for other habits. They lie between the table's defaults and the player's own keys.

use super::Command::{self, *};
use super::{Key, meet};
use crate::store::KeySet;

type Entries = &'static [(Command, &'static [&'static str])];

const SUDOKUPAD: Entries = &[
    (DigitMode, &["z"]),
    (CornerMode, &["x"]),
    (CentreMode, &["c"]),
    (ColourMode, &["v"]),
    (NextMode, &["Space"]),
    (Undo, &["Ctrl+Z", "u"]),
    (UndoPick, &["Ctrl+Z", "u", "Backspace"]),
    (Redo, &["Ctrl+Y", "r"]),
    (Pause, &["Alt+p"]),
    (Suspend, &["Alt+Shift+Z"]),
    // Their usual keys are digits with Shift, on many keyboards.
    (SelectAlike, &["Alt+a", "*"]),
    (SelectHouse, &["Alt+h", "@"]),
    (SelectCage, &["Alt+g", "#"]),
];

const WASD: Entries =
    &[(Up, &["Up", "w", "k"]), (Left, &["Left", "a", "h"]), (Down, &["Down", "s", "j"]), (Right, &["Right", "d", "l"])];

/// For the commands whose usual keys are in AZERTY's top row.
const BESIDE_AZERTY_DIGITS: Entries = &[(OneMark, &["ù"]), (OneCorner, &["%"]), (Combinations, &[")"]), (Less, &[")"])];

/// What the keys from 0 to 9 type without Shift. Belgian and Apple keyboards differ at 6 and 8.
const AZERTY_ROW: [&str; 10] = ["à", "&", "é", "\"", "'", "(", "-§", "è", "_!", "ç"];

/// The digit on the key of AZERTY's top row that types this.
pub fn azerty_digit(typed: char) -> Option<char> {
    ('0'..='9').zip(AZERTY_ROW).find_map(|(digit, symbols)| symbols.contains(typed).then_some(digit))
}

/// The commands whose keys are not the table's. One that loses a letter to the set has Alt with that letter instead.
pub fn changes(set: KeySet, azerty_digits: bool) -> Vec<(Command, Vec<Key>)> {
    let entries = match set {
        KeySet::Standard => &[],
        KeySet::Sudokupad => SUDOKUPAD,
        KeySet::Wasd => WASD,
    };
    let is_lost = |loser: Command, name: &str| {
        let takers = entries.iter().filter(|(_, keys)| name.len() == 1 && keys.contains(&name));
        let mut takers = takers.map(|&(taker, _)| taker).filter(|taker| !taker.row().keys.contains(&name));
        takers.any(|taker| meet(taker, loser))
    };
    let given = entries.iter().chain(if azerty_digits { BESIDE_AZERTY_DIGITS } else { &[] });
    let mut changes: Vec<(_, Vec<_>)> =
        given.map(|&(command, keys)| (command, keys.iter().copied().map(Key::named).collect())).collect();
    for &command in Command::ALL {
        let defaults = command.row().keys;
        if changes.iter().all(|&(other, _)| other != command) && defaults.iter().any(|name| is_lost(command, name)) {
            let key = |name: &&str| Key::named(&format!("{}{name}", if is_lost(command, name) { "Alt+" } else { "" }));
            changes.push((command, defaults.iter().map(key).collect()));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Digit as Value;
    use crate::store::Settings;
    use crate::tui::commands::{Keymap, layers, takes};
    use crate::tui::harness::{Harness, SMALL};

    fn settings(key_set: KeySet, azerty_digits: bool) -> Settings {
        Settings { key_set, azerty_digits, ..Settings::default() }
    }

    #[test]
    fn no_set_leaves_a_command_without_a_key_or_makes_a_clash() {
        for (set, azerty) in KeySet::ALL.into_iter().flat_map(|set| [(set, false), (set, true)]) {
            let keymap = Keymap::read(&settings(set, azerty)).0;
            for (&layer, &command) in
                layers::ALL.iter().flat_map(|layer| Command::ALL.iter().map(move |it| (layer, it)))
            {
                let (keys, defaults) = (keymap.keys(command), command.row().keys);
                assert!(!keys.is_empty() || defaults.is_empty(), "{set:?} {command:?}");
                for name in keys.into_iter().filter(|_| takes(layer, command)) {
                    assert_eq!(Key::read(name), Some(Key::named(name)));
                    let meanings = [layer, layers::EVERYWHERE].map(|layer| keymap.meanings(&Key::named(name), layer));
                    for other in meanings.concat() {
                        // Changing mode shares Space as pausing did.
                        let did_share = defaults.iter().any(|key| other.row().keys.contains(key)) || name == "Space";
                        let was_typed = other.is_typed()
                            && defaults.contains(&name)
                            && azerty_digit(name.parse().unwrap_or(' ')).is_none();
                        let is_fine = other == command || did_share || was_typed || matches!(other, Letter(_));
                        assert!(is_fine, "{set:?}: {name} is {command:?} and {other:?} in {}", layer.title);
                    }
                }
            }
        }
    }

    #[test]
    fn sudokupad_s_keys_choose_a_mode_and_keep_it() {
        let mut ui = Harness::playing_with(SMALL, &settings(KeySet::Sudokupad, false));
        ui.press("x x").shows("CORNER").press("c c").shows("PENCIL").press("v v").shows("COLOUR");
        ui.press("z").lacks("COLOUR").lacks("PENCIL");
        ui.press("Space").shows("CORNER").press("Space").shows("PENCIL").press("Space").shows("COLOUR");
        ui.press("Space Ctrl+2 Ctrl+4 Ctrl+Z Ctrl+Z Ctrl+Y");
        ui.send(crate::tui::message::Message::Key(Key::shifted('#', Value::from_index(2))));
        let sheet = ui.saved().sheet;
        assert_eq!(sheet.marks().map(|mark| mark.digit.value()).collect::<Vec<_>>(), [2]);
        assert_eq!(sheet.corner_marks().map(|mark| mark.digit.value()).collect::<Vec<_>>(), [3]);
        ui.press("t t Space").lacks("CORNER").press("Esc");
        assert_eq!(ui.press("Alt+x").app.title(), "Export");
    }

    #[test]
    fn wasd_moves_and_what_it_displaces_takes_alt() {
        let mut ui = Harness::playing_with(SMALL, &settings(KeySet::Wasd, false));
        ui.press("d d s").shows("r2c3").press("w a").shows("r1c2").press("Alt+w").shows("WHAT-IF");
    }

    #[test]
    fn other_digits_are_digits_except_in_text() {
        let meanings =
            |azerty, key, layer| Keymap::read(&settings(KeySet::Standard, azerty)).0.meanings(&Key::named(key), layer);
        let four = Value::from_index(3);
        for key in ["٤", "۴", "४", "４", "๔", "𝟜"] {
            assert_eq!(meanings(false, key, layers::PLAY), [Digit(four)], "{key}");
            assert_eq!(meanings(false, key, layers::KNIGHTS), [Figure('4')], "{key}");
        }
        assert_eq!([meanings(false, "٠", layers::PLAY), meanings(true, "à", layers::PLAY)], [[Erase]; 2]);
        assert_eq!([meanings(false, "'", layers::PLAY), meanings(true, "ù", layers::PLAY)], [[OneMark]; 2]);
        assert_eq!(meanings(true, "'", layers::PLAY), [Digit(four)]);
        assert_eq!(meanings(true, "Alt+'", layers::PLAY), [AltDigit(four)]);
        assert_eq!(meanings(true, "é", layers::FILES), [Letter('é')]);
        assert!(["é", "²", "½", "Ⅳ"].iter().all(|key| meanings(false, key, layers::PLAY).is_empty()));
    }
}
