//! The tests from outside the library, as one program, so that they are linked once.

mod cli;
mod layers;
#[cfg(unix)]
mod terminal;

/// Its first row is 347612859.
const EASY: &str = "....12..9....5873.......62....78.41..6.....7..75.21....93.......5287....8..23....";
