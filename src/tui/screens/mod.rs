//! The screens, each in a file or a folder of its own.

mod course;
mod drill;
mod export;
mod help;
mod home;
mod import;
mod knights;
mod lesson;
mod new_game;
mod play;
mod review;
mod saved_games;
mod settings;
mod standings;
mod statistics;
mod study;
mod techniques;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use drill::DrillScreen;
pub use help::Help;
pub use home::Home;
pub use import::Opening;
pub use knights::Knights;
pub use new_game::make_game;
pub use play::Play;
