//! What a board shows, as plain data, and the one scene that SVG, PDF and pixels draw of it.

pub mod board;
pub mod clues;
mod emphasis;
mod inks;
mod links;
pub mod page;
pub mod pixels;
mod places;
mod scene;
#[cfg(test)]
mod tests;
mod view;

pub use board::Manner;
pub use emphasis::Emphasis;
pub use inks::{Inks, Rgb, Dye};
pub use page::Telling;
pub use places::Places;
pub use scene::{FIGURE_HEIGHT, FIGURE_WIDTH, Element, Point, Scene};
pub use view::{BoardView, CellView, Filter, Kind};
