//! Boards, games, times and counts in a few words.

use std::time::Duration;

use crate::board::{Rules, Shape};
use crate::formats::printable;
use crate::step::Level;
use crate::store::Summary;

/// `6x6 jigsaw, diagonal`, or nothing for the usual board.
pub fn rules_name(rules: &Rules) -> String {
    let shape @ &Shape { size, .. } = rules.shape();
    let jigsaw = shape.is_jigsaw().then_some("Jigsaw");
    let mut names: Vec<_> = jigsaw.into_iter().chain(shape.rules_in_use().iter().map(|it| it.name)).collect();
    names = (0..names.len()).filter(|&at| !names[..at].contains(&names[at])).map(|at| names[at]).collect();
    let extras: Vec<_> = names.iter().map(|name| name.to_lowercase().replace("xv", "XV")).collect();
    let size = if size == 9 { String::new() } else { format!("{size}x{size}") };
    format!("{size} {}", extras.join(", ")).trim().to_owned()
}

/// The same, but `9x9` for the usual board.
pub fn board_name(rules: &Rules) -> String {
    Some(rules_name(rules)).filter(|name| !name.is_empty()).unwrap_or("9x9".into())
}

pub fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("Sudoku", Level::name)
}

/// `23 to go`
pub fn game_progress(game: &Summary) -> String {
    if game.solved { "solved".to_owned() } else { format!("{} to go", game.sheet.empty_cells()) }
}

/// `Hard, 12:41, 23 to go`
pub fn describe_game(game: &Summary) -> String {
    format!("{}, {}, {}", level_name(game.level), clock(game.elapsed), game_progress(game))
}

/// `1 move`, `2 moves`
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `12:41`, or `1:02:41` from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Cut to `room` characters, the dots included.
pub fn shortened(text: &str, room: usize) -> String {
    printable(text, if text.chars().count() > room { room.saturating_sub(3) } else { room })
}
