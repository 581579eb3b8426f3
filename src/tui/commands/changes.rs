//! Defaults that have changed since players could bind keys. What a player bound before still holds.

use super::Command::{self, *};
use super::{Key, Keymap, Layer, layers, meet};

/// Default keys that give way to the player's own.
const NEW_KEYS: &[Command] =
    &[Palette, HelpMenu, FindIt, Keep, Challenge, Pixels, NameDrawings, EditPuzzle, MakeRegion, NamePuzzle];
/// These once shared the glossary's key, and may still.
const LEFT_THE_GLOSSARY: &[Command] = &[Keep, Challenge];
/// Commands that joined a screen. They come last in its stack, so an earlier binding of their key goes first.
const JOINED: &[(&Layer, &[Command])] = &[
    (layers::PLAY, &[ReadOn]),
    (layers::DRILL, &[ReadOn]),
    (layers::IDEA, &[ReadOn, Export]),
    (layers::TYPE_IN, &[Export]),
    (layers::WALK, &[Export]),
    (layers::STEPS, &[Export]),
    (layers::VIEWER, &[ReadOn]),
    (layers::LESSON, &[First, Last]),
    (layers::KNIGHTS, &[First, Last]),
    (layers::REVIEW, &[NextPart, ReadOn, PreviousPart, Export]),
];
const NEW_SCREENS: &[&Layer] =
    &[layers::HELP_MENU, layers::PALETTE, layers::DRAWINGS, layers::RULE_LIST, layers::DRAFTS, layers::CREDITS];

impl Keymap {
    /// Whether two commands with one key on this screen were in order before the defaults changed.
    pub(super) fn predates(&self, pair: [Command; 2], layer: &Layer) -> bool {
        let has = |commands: &[Command]| pair.iter().any(|command| commands.contains(command));
        pair.iter().any(|&command| self.has_new_keys(command))
            || has(&[Glossary]) && has(LEFT_THE_GLOSSARY)
            || JOINED.iter().any(|(joined, commands)| joined.title == layer.title && has(commands))
            || NEW_SCREENS.iter().any(|new| new.title == layer.title)
    }

    fn has_new_keys(&self, command: Command) -> bool {
        NEW_KEYS.contains(&command) && self.own.iter().all(|(other, _)| *other != command)
    }

    /// Takes each new default from its command, if the player has another use for the key on the same screen.
    pub(super) fn yielding(self) -> Self {
        let mut yielded = self.clone();
        for &command in NEW_KEYS.iter().filter(|&&command| self.has_new_keys(command)) {
            let rivals: Vec<_> = self.own.iter().filter(|(other, _)| meet(command, *other)).collect();
            yielded.drop_keys(command, |key| rivals.iter().any(|(_, keys)| keys.contains(key)));
        }
        yielded
    }

    /// The keys on a board whose digits run into the capitals. A digit is always a digit, so it opens no help.
    pub fn beside_digits(&self, is_digit: impl Fn(&Key) -> bool) -> Self {
        let mut keymap = self.clone();
        [HelpMenu, FindIt].into_iter().for_each(|command| keymap.drop_keys(command, &is_digit));
        keymap
    }

    fn drop_keys(&mut self, command: Command, is_lost: impl Fn(&Key) -> bool) {
        let (lost, kept): (Vec<_>, Vec<_>) = self.keys(command).into_iter().map(Key::named).partition(is_lost);
        if !lost.is_empty() {
            self.own.retain(|(other, _)| *other != command);
            self.own.push((command, kept));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::store::Settings;

    fn with(keys: &serde_json::Value) -> Settings {
        Settings { keys: keys.clone(), ..Settings::default() }
    }

    #[test]
    fn a_binding_from_before_a_new_default_wins_without_a_fault() {
        for (entries, key, layer, meaning) in [
            (json!({"undo": ["W"]}), "W", layers::PLAY, Undo),
            (json!({"up": ["Up", "ctrl+p"]}), "Ctrl+P", layers::PLAY, Up),
            (json!({"hint": ["F2"]}), "F2", layers::PLAY, Hint),
            (json!({"keep": ["g"]}), "g", layers::PLAY, Keep),
            (json!({"challenge": ["g"]}), "g", layers::KNIGHTS, Challenge),
            (json!({"heat-map": ["C"]}), "C", layers::KNIGHTS, HeatMap),
            (json!({"play-from-here": ["]"]}), "]", layers::REVIEW, PlayFromHere),
            (json!({"read-on": ["Ctrl+X"]}), "Ctrl+X", layers::PLAY, ClearColours),
        ] {
            let (keymap, faults) = Keymap::read(&with(&entries));
            assert_eq!(faults, [], "{entries}");
            assert_eq!(keymap.meanings(&Key::named(key), layer)[0], meaning, "{entries}");
        }
        let keymap = Keymap::read(&with(&json!({"up": ["Up", "ctrl+p"], "undo": ["C"]}))).0;
        assert_eq!(keymap.fill("{palette} {challenge}"), "\\ C");
    }
}
