//! `play`, and the bare command.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::batch::NO_PUZZLE;
use super::input::Input;
use super::output::{Outcome, refuse};
use crate::store::{self, Store};
use crate::tui::{self, Start};

/// A save says what it is well within this.
const HEAD_BYTES: u64 = 4096;

pub fn open(data_dir: Option<PathBuf>, start: Start) -> Result<Outcome> {
    tui::run(Store::open(data_dir)?, start).map(|()| Outcome::Fine)
}

pub fn play(data_dir: Option<PathBuf>, input: &Input) -> Result<Outcome> {
    match &input.source {
        None => return open(data_dir, Start::Latest),
        Some(path) if is_save_file(path) => return open(data_dir, Start::SaveFile(path.clone())),
        Some(_) => {}
    }
    let entry = input.open()?.next().context(NO_PUZZLE)??;
    if let Some(scan) = entry.scan {
        return open(data_dir, Start::Picture(scan));
    }
    let game = match store::game_of(entry.clone()) {
        Ok(game) => game,
        Err(fault) => return refuse(&format!("line {}: {fault}", entry.line)),
    };
    if game.is_hopeless() {
        return refuse("this puzzle has no solution: no givens clash, but no grid fits them all");
    }
    let is_bare = entry.preface.is_none() && entry.title.is_none();
    open(data_dir, if is_bare { Start::Puzzle(game.start().clone()) } else { Start::HandSet(entry) })
}

/// Only a regular file is looked into: a pipe can be read just once.
fn is_save_file(path: &Path) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
        && store::is_save(&head)
}
