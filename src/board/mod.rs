//! Cells, digits, houses, rules and positions. Knows no technique.

mod cell;
mod cell_set;
mod constraints;
mod digit;
mod house;
mod position;
mod rules;
mod shape;

pub use cell::{Candidate, Cell, Notation};
pub use cell_set::{CellSet, Masks, Narrow, Wide};
#[cfg(test)]
pub use constraints::tests::non_consecutive;
pub use constraints::{Constraint, Decoration, VARIANTS};
pub use digit::{Digit, Digits};
pub use house::{ExtraKind, House, HouseKind};
pub use position::{Clash, Position};
pub use rules::Rules;
pub use shape::{Boxes, SIZES, Shape, ShapeError};
