//! The player's own keys: the `keys` of the settings, read and checked.

use std::fmt;

use serde_json::Value;

use super::{Command, Key, Keymap, LETTERS, Layer, layers, meet, takes};
use crate::formats::printable;
use crate::store::Settings;

const MOST_KEYS: usize = 6;

/// Why an entry is ignored, so that its command keeps the default keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyFault {
    /// `None` if the entry names no command.
    command: Option<Command>,
    pub cause: String,
}

impl fmt::Display for KeyFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.command {
            Some(command) => write!(out, "{} keeps its default keys: {}", command.row().id, self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

/// A key that is wanted for one command, and that another has on some screen.
pub struct KeyClash {
    pub key: String,
    pub rival: Command,
    pub screen: &'static str,
}

/// A change of keys that would hold.
pub struct Rebinding {
    /// For the `keys` of the settings.
    pub entries: Value,
    /// The keys that it takes from other commands.
    pub taken: Vec<KeyClash>,
}

impl Keymap {
    /// Every entry that is sound takes effect, and each of the others gives a fault.
    pub fn read(settings: &Settings) -> (Self, Vec<KeyFault>) {
        let (entries, mut keymap, mut faults) = (&settings.keys, Self::ready_made(settings), Vec::new());
        if !entries.is_object() && !entries.is_null() {
            faults.push(KeyFault { command: None, cause: r#""keys" should look like {"undo": ["F5"]}"#.to_owned() });
        }
        for (id, names) in entries.as_object().into_iter().flatten() {
            let command = Command::from_id(id);
            let unknown = || format!("no command has the id \"{}\"", printable(id, 40));
            match command.ok_or_else(unknown).and_then(|command| Ok((command, read_keys(names)?))) {
                Ok(entry) => keymap.own.push(entry),
                Err(cause) => faults.push(KeyFault { command, cause }),
            }
        }
        // A command that goes back to its defaults can clash with an entry that had taken one of them.
        loop {
            let fault = |&(command, _): &(Command, _)| {
                keymap.objection(command).map(|cause| KeyFault { command: Some(command), cause })
            };
            let mut found: Vec<_> = keymap.own.iter().filter_map(fault).collect();
            if found.is_empty() {
                return (keymap.yielding(), faults);
            }
            keymap.own.retain(|&(command, _)| found.iter().all(|fault| fault.command != Some(command)));
            faults.append(&mut found);
        }
    }

    /// Gives a command these keys, taking them from whichever have them; or else says why that would not do.
    pub fn rebind(settings: &Settings, command: Command, keys: &[&str]) -> Result<Rebinding, String> {
        let (now, known) = Self::read(settings);
        let mut entries = settings.keys.as_object().cloned().unwrap_or_default();
        let mut give = |command: Command, keys: &[&str]| {
            entries.remove(command.row().id);
            if keys != now.defaults(command) {
                entries.insert(command.row().id.to_owned(), keys.into());
            }
        };
        give(command, keys);
        let taken = now.clashes(command, keys, |_, _| false);
        for &KeyClash { ref key, rival, .. } in &taken {
            if rival.is_typed() {
                return Err(format!("{key} is needed for typing numbers"));
            }
            let mut kept = now.keys(rival);
            kept.retain(|name| !taken.iter().any(|clash| clash.rival == rival && clash.key == *name));
            give(rival, &kept);
        }
        let changed = Settings { keys: entries.into(), ..settings.clone() };
        let is_its_own = |fault: &KeyFault| fault.command == Some(command);
        let faults = Self::read(&changed).1.into_iter().filter(|fault| is_its_own(fault) || !known.contains(fault));
        // A command that cannot spare its key keeps it, and that is why the key is still taken.
        match faults.min_by_key(is_its_own) {
            None => Ok(Rebinding { entries: changed.keys, taken }),
            Some(KeyFault { command: Some(other), cause }) if other != command => {
                Err(format!("{} would be changed too, but {cause}", other.row().id))
            }
            Some(fault) => Err(fault.cause),
        }
    }

    /// Every command that stands in the way of these keys, once for each key.
    fn clashes(&self, command: Command, keys: &[&str], is_excused: impl Fn(Command, &Layer) -> bool) -> Vec<KeyClash> {
        let mut clashes: Vec<KeyClash> = Vec::new();
        for &name in keys {
            for &layer in layers::ALL.iter().filter(|layer| takes(layer, command)) {
                for rival in [layer, layers::EVERYWHERE].map(|layer| self.meanings(&Key::named(name), layer)).concat() {
                    let is_known = clashes.iter().any(|clash| clash.rival == rival && clash.key == name);
                    if !is_known && !self.may_share(command, rival, name) && !is_excused(rival, layer) {
                        let screen = if takes(layers::EVERYWHERE, rival) { layers::EVERYWHERE } else { layer }.title;
                        clashes.push(KeyClash { key: name.to_owned(), rival, screen });
                    }
                }
            }
        }
        clashes
    }

    fn objection(&self, command: Command) -> Option<String> {
        let (keys, defaults) = (self.keys(command), self.defaults(command));
        if keys.is_empty() && matches!(command, Command::Back | Command::Quit) {
            return Some("it cannot do without a key".to_owned());
        }
        let is_text = |name: &&str| Key::named(name).character().is_some();
        if keys.iter().all(is_text) && !defaults.iter().any(is_text) && meet(command, LETTERS) {
            return Some("it is needed in text fields, so one of its keys must not type a character".to_owned());
        }
        let tell = |KeyClash { key, rival, screen }| format!("{key} is taken by {} ({screen})", rival.row().id);
        let is_old = |rival, layer: &Layer| self.predates([command, rival], layer);
        let clashes: Vec<_> = self.clashes(command, &keys, is_old).into_iter().map(tell).collect();
        (!clashes.is_empty()).then(|| clashes.join("; "))
    }

    /// Commands that share a key by default are told apart by what the screen offers, whichever key they share.
    fn may_share(&self, command: Command, other: Command, key: &str) -> bool {
        let defaults = self.defaults(command);
        match other {
            Command::Letter(_) => true,
            _ if other.is_typed() => defaults.contains(&key),
            _ => other == command || self.defaults(other).iter().any(|key| defaults.contains(key)),
        }
    }
}

/// A list of names, or one alone.
fn read_keys(names: &Value) -> Result<Vec<Key>, String> {
    let names = names.as_array().map_or(std::slice::from_ref(names), Vec::as_slice);
    if names.len() > MOST_KEYS {
        return Err(format!("a command can have at most {MOST_KEYS} keys"));
    }
    let mut keys = Vec::new();
    for name in names {
        let name = name.as_str().map_or_else(|| name.to_string(), str::to_owned);
        let key =
            Key::read(&name).ok_or_else(|| format!("\"{}\" is not a key that can be bound", printable(&name, 40)))?;
        keys.extend((!keys.contains(&key)).then_some(key));
    }
    Ok(keys)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(entries: &Value) -> (Keymap, Vec<KeyFault>) {
        Keymap::read(&Settings { keys: entries.clone(), ..Settings::default() })
    }

    #[test]
    fn a_key_is_taken_from_all_that_have_it_unless_one_cannot_spare_it() {
        let rebind = |command, key| Keymap::rebind(&Settings::default(), command, &[key]);
        let Rebinding { entries, taken } = rebind(Command::Hint, "f").unwrap();
        assert_eq!(taken.iter().map(|clash| clash.rival).collect::<Vec<_>>(), [Command::Fill, Command::PickCells]);
        assert_eq!(entries, json!({"hint": ["f"], "fill": [], "pick-cells": []}));
        assert_eq!(rebind(Command::Undo, "q").unwrap().entries, json!({"undo": ["q"], "quit": ["Ctrl+C"]}));
        assert_eq!(rebind(Command::Undo, "5").err().unwrap(), "5 is needed for typing numbers");
        assert!(rebind(Command::Undo, "Esc").err().unwrap().starts_with("back would be changed too"));
        let cause = &read(&json!({"hint": "f"})).1[0].cause;
        assert_eq!(cause, "f is taken by fill (Playing); f is taken by pick-cells (Try my idea)");
    }

    #[test]
    fn the_defaults_pass_as_the_player_s_own() {
        let entries = Command::ALL.iter().map(|command| (command.row().id.to_owned(), json!(command.row().keys)));
        let (keymap, faults) = read(&Value::Object(entries.collect()));
        assert_eq!(faults, []);
        assert!(Command::ALL.iter().all(|&command| keymap.keys(command) == command.row().keys));
    }

    #[test]
    fn keys_can_be_swapped_dropped_and_shared_where_no_screen_is_in_doubt() {
        let entries = json!({"what-if": "z", "play-on": ["w", "ctrl+y"], "restart": [], "heat-map": ["u"],
            "apply": ["f9"], "rewind": ["F9"]});
        let (keymap, faults) = read(&entries);
        assert_eq!(faults, []);
        assert_eq!(keymap.meanings(&Key::named("w"), layers::PLAY), [Command::PlayOn]);
        assert_eq!(keymap.meanings(&Key::named("Ctrl+R"), layers::PLAY), []);
        assert_eq!(keymap.fill("{what-if} {apply}"), "z F9");
    }

    #[test]
    fn a_fault_is_named_and_the_defaults_stand() {
        for (entries, words) in [
            (json!({"undo": ["F5", "f"]}), "undo keeps its default keys: f is taken by fill (Playing)"),
            (json!({"undo": ["q"]}), "q is taken by quit"),
            (json!({"quit": ["u"]}), "u is taken by undo"),
            (json!({"undo": [5]}), "5 is taken by digit"),
            (json!({"undo": ["F5"], "redo": ["F5"]}), "F5 is taken by undo"),
            (json!({"undo": ["r"], "redo": ["f"]}), "f is taken by fill"),
            (json!({"undo": ["Hyper+\u{1b}"]}), "\"Hyper+?\" is not a key"),
            (json!({"undoo": ["F5"]}), "no command has the id \"undoo\""),
            (json!({"back": ["~"]}), "text fields"),
            (json!({"quit": []}), "cannot do without"),
            (json!(["undo"]), "should look like"),
        ] {
            let (keymap, faults) = read(&entries);
            assert!(faults.iter().any(|fault| fault.to_string().contains(words)), "{entries}: {faults:?}");
            assert_eq!(keymap.own, [], "{entries}");
        }
        assert_eq!(read(&json!({"undo": ["f"], "redo": ["F5"]})).0.fill("{undo} {redo}"), "u F5");
    }
}
