//! Cells, digits, houses, rules and positions. Knows no technique.

mod cell;
mod cell_set;
mod constraints;
mod digit;
mod house;
mod leftover;
pub mod look;
mod position;
mod rules;
mod shape;
mod sum;

pub use cell::{Candidate, Cell, Notation};
pub use cell_set::{CellSet, Masks, Narrow, Wide};
pub use constraints::{Clue, ClueId, ClueKind, Constraint, Decoration, VARIANTS};
pub use digit::{Digit, Digits};
pub use house::{ExtraKind, House, HouseKind};
pub use leftover::Leftover;
pub use look::{Drawing, Look};
pub use position::{Clash, Position};
pub use rules::Rules;
pub use shape::{Boxes, SIZES, Shape, ShapeError};
pub use sum::{Equation, Part, Sum};
