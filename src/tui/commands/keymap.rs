//! The keys in force.

use super::{Command, Key, LETTERS, Layer};
use crate::board::Digit;

#[derive(Clone, Debug, Default)]
pub struct Keymap {
    /// The player's keys, which replace these commands' defaults.
    pub(super) own: Vec<(Command, Vec<Key>)>,
}

impl Keymap {
    pub fn keys(&self, command: Command) -> Vec<&str> {
        let own = self.own.iter().find(|(other, _)| *other == command);
        own.map_or_else(|| command.row().keys.to_vec(), |(_, keys)| keys.iter().map(Key::name).collect())
    }

    /// The key to tell the player of.
    pub fn name(&self, command: Command) -> &str {
        self.keys(command).first().copied().unwrap_or("(no key)")
    }

    /// Every command in the stack that the key can mean, in order. What a field takes as text means nothing else.
    pub fn meanings(&self, key: &Key, layer: &'static Layer) -> Vec<Command> {
        let typed = key.character();
        if let Some(letter) = typed.filter(|_| takes_text(layer)) {
            return vec![Command::Letter(letter)];
        }
        let meaning = |command| match command {
            Command::Digit(_) => typed.and_then(Digit::from_symbol).map(Command::Digit),
            Command::AltDigit(_) => {
                Digit::from_symbol(key.name().strip_prefix("Alt+")?.trim_start_matches("Shift+").parse().ok()?)
                    .map(Command::AltDigit)
            }
            Command::Figure(_) => typed.filter(|&symbol| symbol.is_ascii_digit() || symbol == ',').map(Command::Figure),
            _ => self.keys(command).contains(&key.name()).then_some(command),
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

    /// One layer as the reader sees it: keys, and what they do.
    #[cfg(test)]
    pub fn rows(&self, layer: &'static Layer) -> Vec<(Vec<&str>, &'static str)> {
        let row = |commands: &[Command], help: Option<&'static str>| {
            let mut keys: Vec<&str> = Vec::new();
            for key in commands.iter().flat_map(|&command| self.keys(command)) {
                let is_text = takes_text(layer) && Key::named(key).character().is_some();
                keys.extend((!is_text && !keys.contains(&key)).then_some(key));
            }
            // Arrows before letters reads better than the two interleaved.
            keys.sort_by_key(|key| matches!(*key, "h" | "j" | "k" | "l"));
            (keys, help.unwrap_or(commands[0].row().help))
        };
        let rows = layer.groups.iter().flat_map(|&(commands, help)| {
            commands.chunks(if help.is_some() { commands.len() } else { 1 }).map(move |commands| row(commands, help))
        });
        rows.collect()
    }
}

fn takes_text(layer: &'static Layer) -> bool {
    layer.commands().any(|command| command == LETTERS)
}
