//! Cells, digits, houses, rules and positions. Knows no technique.

mod cell;
mod cell_set;
mod digit;
mod house;
mod position;
mod rules;
mod shape;

pub use cell::{Candidate, Cell, Notation};
pub use cell_set::{CellSet, Masks, Narrow, Wide};
pub use digit::{Digit, Digits};
pub use house::{House, HouseKind};
pub use position::{Clash, Position};
pub use rules::Rules;
pub use shape::{Boxes, SIZES, Shape, ShapeError};
