//! `saves`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::json;
use super::output::{Outcome, Output, Record, warn};
use crate::board::Candidate;
use crate::formats::printable;
use crate::store::{Store, Summary};

/// More than any path.
const LONGEST: usize = 5000;

pub fn list(output: &Output, store: &Store) -> Result<Outcome> {
    let listing = store.list()?;
    output.print(listing.games.iter().map(|game| if output.is_json() { as_json(game) } else { as_text(game) }))?;
    // Problems go to standard error, so that every line of standard output is a game.
    for problem in &listing.problems {
        warn(&printable(&problem.error.to_string(), LONGEST))?;
    }
    if listing.games.is_empty() && listing.problems.is_empty() && !output.is_json() {
        writeln!(io::stderr(), "No saved games in {}.", shown(store.folder()))?;
    }
    Ok(if listing.problems.is_empty() { Outcome::Fine } else { Outcome::Trouble })
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy(), LONGEST)
}

fn as_json(game: &Summary) -> Record {
    let rules = game.sheet.rules();
    let marks: Vec<Candidate> = game.sheet.marks().collect();
    Record::json(&json!({
        "id": game.id,
        "path": game.path.to_string_lossy(),
        "puzzle": game.puzzle,
        "grid": game.grid,
        "marks": json::candidates(rules, &marks),
        "corner_marks": json::candidates(rules, &game.sheet.corner_marks().collect::<Vec<_>>()),
        "solved": game.solved,
        "level": game.level.map(|level| level.id()),
        "seconds": game.elapsed.as_secs(),
    }))
}

fn as_text(game: &Summary) -> Record {
    let state = if game.solved { "solved".to_owned() } else { format!("{} to go", game.grid.matches('.').count()) };
    let (level, seconds) = (game.level.map_or("-", |level| level.id()), game.elapsed.as_secs());
    Record::text(format!("{level:<8}{state:<10}{:>4}:{:02}  {}", seconds / 60, seconds % 60, shown(&game.path)))
}
