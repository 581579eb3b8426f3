//! The player's own keys: the `keys` of the settings, read and checked.

use std::fmt;

use serde_json::Value;

use super::{Command, Key, Keymap, LETTERS, Layer, layers};
use crate::formats::printable;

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

impl Keymap {
    /// Every entry that is sound takes effect, and each of the others gives a fault.
    pub fn read(entries: &Value) -> (Self, Vec<KeyFault>) {
        let (mut keymap, mut faults) = (Self::default(), Vec::new());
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

    /// The entries with one command's keys changed, or back at their defaults; or else why that would not do.
    pub fn rebind(entries: &Value, command: Command, keys: &[&str]) -> Result<Value, String> {
        let (row, mut changed) = (command.row(), entries.as_object().cloned().unwrap_or_default());
        changed.remove(row.id);
        if keys != row.keys {
            changed.insert(row.id.to_owned(), keys.into());
        }
        let (changed, known) = (Value::Object(changed), Self::read(entries).1);
        let is_its_own = |fault: &KeyFault| fault.command == Some(command);
        let faults = Self::read(&changed).1.into_iter().filter(|fault| is_its_own(fault) || !known.contains(fault));
        match faults.min_by_key(|fault| !is_its_own(fault)) {
            None => Ok(changed),
            Some(fault) if is_its_own(&fault) => Err(fault.cause),
            Some(fault) => Err(format!("{} has one of those keys now", fault.command.unwrap_or(command).row().id)),
        }
    }

    fn objection(&self, command: Command) -> Option<String> {
        let (keys, defaults) = (self.keys(command), command.row().keys);
        if keys.is_empty() && matches!(command, Command::Back | Command::Quit) {
            return Some("it cannot do without a key".to_owned());
        }
        let is_text = |name: &&str| Key::named(name).character().is_some();
        let is_lost_in_fields = keys.iter().all(is_text) && !defaults.iter().any(is_text);
        let takes = |layer: &'static Layer, wanted| layer.commands().any(|other| other == wanted);
        let mut screens =
            layers::ALL.iter().filter(|layer| takes(layer, command) || takes(layers::EVERYWHERE, command));
        screens.find_map(|&layer| {
            if is_lost_in_fields && takes(layer, LETTERS) {
                return Some("it is needed in text fields, so one of its keys must not type a character".to_owned());
            }
            keys.iter().find_map(|&name| {
                let key = Key::named(name);
                let mut meanings = [layer, layers::EVERYWHERE].into_iter().flat_map(|layer| self.meanings(&key, layer));
                let rival = meanings
                    .find(|&other| !may_share(command, other, name) && !self.predates([command, other], layer))?;
                Some(format!("{name} is taken by {} ({})", rival.row().id, layer.title))
            })
        })
    }
}

/// Commands that share a key by default are told apart by what the screen offers, whichever key they share.
fn may_share(command: Command, other: Command, key: &str) -> bool {
    let defaults = command.row().keys;
    match other {
        Command::Letter(_) => true,
        _ if !Command::ALL.contains(&other) => defaults.contains(&key),
        _ => other == command || defaults.iter().any(|key| other.row().keys.contains(key)),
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

    #[test]
    fn the_defaults_pass_as_the_player_s_own() {
        let entries = Command::ALL.iter().map(|command| (command.row().id.to_owned(), json!(command.row().keys)));
        let (keymap, faults) = Keymap::read(&Value::Object(entries.collect()));
        assert_eq!(faults, []);
        assert!(Command::ALL.iter().all(|&command| keymap.keys(command) == command.row().keys));
    }

    #[test]
    fn keys_can_be_swapped_dropped_and_shared_where_no_screen_is_in_doubt() {
        let entries = json!({"what-if": "z", "play-on": ["w", "ctrl+y"], "restart": [], "heat-map": ["u"],
            "apply": ["f9"], "rewind": ["F9"]});
        let (keymap, faults) = Keymap::read(&entries);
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
            let (keymap, faults) = Keymap::read(&entries);
            assert!(faults.iter().any(|fault| fault.to_string().contains(words)), "{entries}: {faults:?}");
            assert_eq!(keymap.own, [], "{entries}");
        }
        assert_eq!(Keymap::read(&json!({"undo": ["f"], "redo": ["F5"]})).0.fill("{undo} {redo}"), "u F5");
    }
}
