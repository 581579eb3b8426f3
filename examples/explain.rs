//! Rates a puzzle and prints each step beyond the singles: `cargo run --example explain [PUZZLE]`.

use pencilmark::{Error, Puzzle};

fn main() -> Result<(), Error> {
    let mut puzzle = match std::env::args().nth(1) {
        Some(line) => line.parse()?,
        None => Puzzle::generate("hard", 1)?,
    };
    let rating = puzzle.rate()?;
    println!("{puzzle}\n{}, rated {}", rating.level, rating.score);
    while let Some(hint) = puzzle.hint()? {
        if hint.placements().is_empty() {
            println!("\n{}: {}", hint.technique(), hint.text());
        }
        puzzle = hint.apply();
    }
    println!("\n{puzzle}");
    Ok(())
}
