//! What a board shows, as plain data, and the one scene that SVG, PDF and pixels draw of it.

pub mod board;
pub mod clues;
mod colour;
mod emphasis;
mod inks;
mod links;
pub mod original;
pub mod page;
pub mod pixels;
mod places;
mod scene;
mod sketches;
#[cfg(test)]
mod tests;
mod tints;
mod view;

pub use board::Manner;
pub use colour::{Colour, Colours};
pub use emphasis::Emphasis;
pub use inks::{Dye, Inks, Rgb};
pub use page::Telling;
pub use places::Places;
pub use scene::{Element, FIGURE_HEIGHT, FIGURE_WIDTH, Point, Scene, arrowhead};
pub use tints::tints;
pub use view::{BoardView, CellView, DigitOrigin, Filter};
