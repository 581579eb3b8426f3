//! The board on screen. It draws plain data, and knows neither the game nor any technique.
//!
//! ```text
//! let Split { board, side } = split(area, &rules, scroll)?;
//! scroll = BoardLayout::new(board, &rules, scroll).reveal([cursor]);
//! let layout = BoardLayout::new(board, &rules, scroll);
//! let corners = BoardView { cursor: Some(cursor), ..BoardView::from_position(&position) }.render(&layout, &theme, buffer);
//! let hit = corners.hit(x, y).or(layout.hit(x, y));
//! ```

mod cages;
mod cells;
mod clues;
mod geometry;
mod grid;
mod in_pixels;
mod layout;
mod lettering;
mod links;
mod look;
mod margin;
mod marks;
mod raster;
mod route;
#[cfg(test)]
mod samples;
mod sketches;
#[cfg(test)]
mod tests;
mod view;

pub use cells::CornerMarks;
pub use in_pixels::PixelBoard;
pub use layout::{BoardLayout, Hit, Scroll, Split, split};
pub use view::frame_cells;

pub use crate::picture::{BoardView, CellView, DigitOrigin, Filter};
