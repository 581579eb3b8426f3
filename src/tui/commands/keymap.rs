//! The keys in force.

use super::key::ascii_digit;
use super::{Command, Key, LETTERS, Layer, key_sets};
use crate::board::Digit;
use crate::store::Settings;

#[derive(Clone, Debug, Default)]
pub struct Keymap {
    /// The player's keys, which replace these commands' defaults.
    pub(super) own: Vec<(Command, Vec<Key>)>,
    /// The defaults that the key set changes.
    set: Vec<(Command, Vec<Key>)>,
    has_held_digits: bool,
    azerty_digits: bool,
}

impl Keymap {
    /// The key set, without the player's own keys.
    pub(super) fn ready_made(&Settings { key_set, azerty_digits, .. }: &Settings) -> Self {
        let set = key_sets::changes(key_set, azerty_digits);
        Self { own: Vec::new(), set, has_held_digits: key_set.has_held_digits(), azerty_digits }
    }

    pub fn keys(&self, command: Command) -> Vec<&str> {
        listed(&self.own, command).unwrap_or_else(|| self.defaults(command))
    }

    /// The keys that a command has in the key set.
    pub fn defaults(&self, command: Command) -> Vec<&str> {
        match command {
            Command::CornerDigit(_) if self.has_held_digits => vec!["Shift+1-9"],
            Command::CentreDigit(_) if self.has_held_digits => vec!["Ctrl+1-9"],
            _ => listed(&self.set, command).unwrap_or_else(|| command.row().keys.to_vec()),
        }
    }

    /// The character that a name stands for, with any other way of typing a digit turned into that digit.
    fn symbol(&self, name: &str) -> Option<char> {
        let typed = name.parse().ok()?;
        ascii_digit(typed).or(key_sets::azerty_digit(typed).filter(|_| self.azerty_digits)).or(Some(typed))
    }

    /// The key to tell the player of.
    pub fn name(&self, command: Command) -> &str {
        self.keys(command).first().copied().unwrap_or("(no key)")
    }

    /// Every command in the stack that the key can mean, in order. What a field takes as text means nothing else.
    pub fn meanings(&self, key: &Key, layer: &'static Layer) -> Vec<Command> {
        if let Some(letter) = key.character().filter(|_| layer.has(LETTERS)) {
            return vec![Command::Letter(letter)];
        }
        let typed = self.symbol(key.name());
        let digit_with =
            |held| Digit::from_symbol(self.symbol(key.name().strip_prefix(held)?.trim_start_matches("Shift+"))?);
        let is_pressed = |name: &&str| *name == key.name() || typed.is_some() && name.parse().ok() == typed;
        let meaning = |command| match command {
            Command::Digit(_) => typed.and_then(Digit::from_symbol).map(Command::Digit),
            Command::AltDigit(_) => digit_with("Alt+").map(Command::AltDigit),
            Command::CornerDigit(_) => key.shifted_digit().filter(|_| self.has_held_digits).map(Command::CornerDigit),
            Command::CentreDigit(_) => {
                digit_with("Ctrl+").filter(|digit| self.has_held_digits && digit.value() <= 9).map(Command::CentreDigit)
            }
            Command::Figure(_) => typed.filter(|&symbol| symbol.is_ascii_digit() || symbol == ',').map(Command::Figure),
            _ => self.keys(command).iter().any(is_pressed).then_some(command),
        };
        layer.commands().filter_map(meaning).collect()
    }

    /// Puts keys into our own words: "Press {undo}." becomes "Press u."
    pub fn fill(&self, words: &str) -> String {
        let Some((before, (id, after))) = words.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?))) else {
            return words.to_owned();
        };
        debug_assert!(Command::from_id(id).is_some(), "no command has the id {id}");
        format!("{before}{}{}", Command::from_id(id).map_or(id, |command| self.name(command)), self.fill(after))
    }

    /// Whether a command is there only for another key set, so that no list need show it.
    pub fn is_spare(&self, command: Command) -> bool {
        command.row().keys.is_empty() && self.keys(command).is_empty()
    }
}

fn listed(entries: &[(Command, Vec<Key>)], command: Command) -> Option<Vec<&str>> {
    entries.iter().find(|(other, _)| *other == command).map(|(_, keys)| keys.iter().map(Key::name).collect())
}
