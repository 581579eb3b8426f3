//! `keys`.

use anyhow::Result;
use serde_json::json;

use super::output::{Outcome, Output, Record};
use crate::tui::{Command, Keymap};

pub fn list(output: &Output) -> Result<Outcome> {
    let keymap = Keymap::default();
    output.print(Command::ALL.iter().map(|&command| {
        let (row, keys) = (command.row(), keymap.keys(command));
        if output.is_json() {
            Record::json(&json!({"id": row.id, "keys": keys, "help": row.help}))
        } else {
            Record::text(format!("{:<20}{:<20}{}", row.id, keys.join(" "), row.help))
        }
    }))
}
