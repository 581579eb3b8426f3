use std::collections::BTreeSet;
use std::fmt::Write;

use super::*;

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");

/// The manual's page as it should be: its opening words, and a table for each of the screens with many keys.
fn manual() -> String {
    use layers::*;
    let page = std::fs::read_to_string(MANUAL).unwrap().replace('\r', "");
    let (mut page, keymap) = (page.split("\n## ").next().unwrap().to_owned(), Keymap::default());
    for layer in [EVERYWHERE, CURSOR, EDITOR, VIEWER, PLAY, IDEA, TYPE_IN, KNIGHTS] {
        write!(page, "\n## {}\n\n| Keys | Action |\n|---|---|\n", layer.title).unwrap();
        for (commands, help) in layer.lines().filter(|(commands, _)| !keymap.is_spare(commands[0])) {
            let mut keys: Vec<&str> = Vec::new();
            for key in commands.iter().flat_map(|&command| keymap.keys(command)) {
                keys.extend((!keys.contains(&key)).then_some(key));
            }
            // Arrows before letters reads better than the two interleaved.
            keys.sort_by_key(|key| matches!(*key, "h" | "j" | "k" | "l"));
            writeln!(page, "| `{}` | {help} |", keys.join("` `").replace('|', "\\|")).unwrap();
        }
    }
    page
}

#[test]
fn the_manual_has_the_keys_as_they_are() {
    let page = std::fs::read_to_string(MANUAL).unwrap().replace('\r', "");
    assert!(page == manual(), "docs/keys.md is out of date: run `cargo test --lib write_key_tables -- --ignored`");
}

#[test]
#[ignore = "writes docs/keys.md"]
fn write_key_tables() {
    std::fs::write(MANUAL, manual()).unwrap();
}

#[test]
fn every_command_has_its_own_id_and_some_screen_takes_it() {
    let ids: BTreeSet<_> = Command::ALL.iter().map(|command| command.row().id).collect();
    assert_eq!(ids.len(), Command::ALL.len());
    for command in Command::ALL {
        assert!(layers::ALL.iter().any(|layer| layer.has(*command)), "{command:?}");
    }
}

#[test]
fn a_key_means_what_the_stack_says_in_order() {
    let meanings = |key, layer| Keymap::default().meanings(&Key::named(key), layer);
    assert_eq!(
        meanings("Enter", layers::PLAY),
        [Command::Next, Command::StrikeCombination, Command::Apply, Command::Rewind, Command::Put, Command::Paint]
    );
    assert_eq!(meanings("k", layers::HOME), [Command::Up]);
    assert_eq!(meanings("k", layers::FILES), [Command::Letter('k')]);
    assert_eq!(Keymap::default().fill("Press {undo}, or {back}."), "Press u, or Esc.");
}
