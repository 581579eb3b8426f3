mod examples;
mod format;
mod fuzz;
mod progress;
mod safety;

use std::fs;

use tempfile::TempDir;

use super::record::read_save;
use super::*;
use crate::formats::puzzle_line;
use crate::game::{Game, Intent};

fn empty_store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::open(Some(home.path().join("data"))).unwrap();
    (home, store)
}

fn new_game() -> Game {
    Game::new(puzzle_line::read("....341221434321").unwrap())
}

fn text_of(game: &Game) -> String {
    String::from_utf8(print_save(game).unwrap()).unwrap()
}
