//! Screens that show steps on the board without touching the game.

mod steps;
#[cfg(test)]
mod tests;
mod walk;

pub use steps::StepsScreen;
pub use walk::WalkScreen;
