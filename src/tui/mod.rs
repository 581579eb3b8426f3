//! The screens: the only code that touches the terminal.

mod board;
mod prose;
#[cfg(test)]
mod snapshot;
mod theme;
