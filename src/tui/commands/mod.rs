//! Commands, and the keys that give them. Key bars, help pages, lessons and the manual all ask here.

mod changes;
mod key;
mod key_sets;
mod keymap;
pub mod layers;
mod offer;
mod own_keys;
mod purposes;
mod table;
#[cfg(test)]
mod tests;

pub use key::Key;
pub use keymap::Keymap;
pub use layers::Layer;
pub use offer::Offer;
pub use own_keys::Rebinding;
pub use table::Command;

use crate::board::Digit;

/// Each stands in a layer, or on a button, for all of its kind.
pub const DIGITS: Command = Command::Digit(Digit::from_index(0));
const ALT_DIGITS: Command = Command::AltDigit(Digit::from_index(0));
const CORNER_DIGITS: Command = Command::CornerDigit(Digit::from_index(0));
const CENTRE_DIGITS: Command = Command::CentreDigit(Digit::from_index(0));
const LETTERS: Command = Command::Letter(' ');
const FIGURES: Command = Command::Figure('0');

impl Command {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|command| command.row().id == id)
    }

    /// Whether it is typed, as a digit is, rather than bound to a key.
    pub fn is_typed(self) -> bool {
        use Command::*;
        matches!(self, Digit(_) | AltDigit(_) | CornerDigit(_) | CentreDigit(_) | Letter(_) | Figure(_))
    }

    /// 1 for a command that goes on through something, -1 for one that goes back, and 0 for the rest.
    pub fn direction(self) -> isize {
        use Command::*;
        match self {
            Down | Right | PageDown | NextGroup | NextDigit | NextColour | NextPlacement | More | Open => 1,
            Up | Left | PageUp | PreviousGroup | PreviousDigit | PreviousColour | PreviousPlacement | Less => -1,
            _ => 0,
        }
    }
}

/// Whether a screen with this layer has the command.
fn takes(layer: &'static Layer, command: Command) -> bool {
    layer.has(command) || layers::EVERYWHERE.has(command)
}

/// Whether some screen takes both.
fn meet(one: Command, other: Command) -> bool {
    layers::ALL.iter().any(|layer| takes(layer, one) && takes(layer, other))
}

/// A command on show beside its key. A click gives it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub command: Command,
    pub label: &'static str,
}

/// `buttons![Undo, Open = "resume"]`: each under its usual label, unless it is given another.
macro_rules! buttons {
    ($($buttons:tt)*) => { $crate::tui::commands::bar![$($buttons)*].to_vec() };
}

/// The same as an array, which can be a constant.
macro_rules! bar {
    ($($name:ident $(= $label:expr)?),* $(,)?) => {{
        use $crate::tui::commands::{Button, Command};
        [$(Button { command: Command::$name, label: [$($label,)? Command::$name.row().label][0] }),*]
    }};
}
pub(super) use {bar, buttons};
