//! What a screen can do at this moment, for the help page and the palette.

use super::{Command, Key, Keymap, Layer, layers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub command: Command,
    /// The first of its keys that would give it now.
    pub key: Option<String>,
    /// What it does on this screen.
    pub help: &'static str,
    /// The line that it shares with others there, if it does.
    pub shared_help: Option<&'static str>,
}

impl Offer {
    /// In the order of the stack, with what works everywhere last.
    pub fn all(layer: &'static Layer, keys: &Keymap, takes: impl Fn(Command) -> bool) -> Vec<Self> {
        let meaning = |name: &str| {
            let key = Key::named(name);
            let own = keys.meanings(&key, layer).into_iter().find(|&command| takes(command));
            own.or_else(|| keys.meanings(&key, layers::EVERYWHERE).first().copied())
        };
        let own = layer.stack().into_iter().flat_map(|layer| layer.groups).map(|group| (group, false));
        let mut offers: Vec<Self> = Vec::new();
        for (&(commands, help), is_common) in own.chain(layers::EVERYWHERE.groups.iter().map(|group| (group, true))) {
            for &command in commands.iter().filter(|&&command| is_common || takes(command) && !keys.is_spare(command)) {
                let gives_it = |name: &&str| command.is_typed() || meaning(name) == Some(command);
                let key = keys.keys(command).into_iter().find(gives_it).map(str::to_owned);
                let (help, shared_help) = if commands.len() == 1 { (help, None) } else { (None, help) };
                if offers.iter().all(|offer| offer.command != command) {
                    offers.push(Self { command, key, help: help.unwrap_or(command.row().help), shared_help });
                }
            }
        }
        offers
    }
}
