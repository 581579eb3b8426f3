//! `keys`.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::output::{Outcome, Output, Record, warn};
use crate::store::{Settings, Store};
use crate::tui::{Command, Keymap};

/// Whatever is wrong with the settings, it lists the keys that the screens would take.
pub fn list(output: &Output, data_dir: Option<PathBuf>) -> Result<Outcome> {
    let loaded = Store::open(data_dir).and_then(|store| store.load::<Settings>());
    if let Err(error) = &loaded {
        warn(&format!("these are the default keys: {error}"))?;
    }
    let (keymap, faults) = Keymap::read(&loaded.unwrap_or_default());
    let outcome = output.print(Command::ALL.iter().map(|&command| {
        let (row, keys) = (command.row(), keymap.keys(command));
        if output.is_json() {
            Record::json(&json!({"id": row.id, "keys": keys, "help": row.help}))
        } else {
            Record::text(format!("{:<19} {:<19} {}", row.id, keys.join(" "), row.help))
        }
    }));
    // Last, where a long list does not scroll them away.
    for fault in faults {
        warn(&format!("in settings.json, {fault}"))?;
    }
    outcome
}
