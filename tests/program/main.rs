//! The tests from outside the library, as one program, so that they are linked once.

mod cli;
mod layers;
#[cfg(unix)]
mod terminal;
