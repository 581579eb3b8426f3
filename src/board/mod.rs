//! Cells, digits, houses, rules and positions. Knows no technique.

mod bounds;
mod cell;
mod cell_set;
mod digit;
mod house;
mod leftover;
pub mod look;
mod motif;
mod naming;
mod position;
mod rulebook;
mod rules;
mod shape;
pub mod sketch;
mod sum;

pub use bounds::{Batch, Extreme};
pub use cell::{Candidate, Cell, Notation};
pub use cell_set::{CellSet, Masks, Narrow, Wide};
pub use digit::{Digit, Digits};
pub use house::{ExtraKind, House, HouseKind};
pub use leftover::{Area, Count, Leftover, Total, areas};
pub use look::{Drawing, Look};
pub use naming::Lookalikes;
pub use position::{Clash, Position};
pub use rulebook::{
    Argument, Automaton, Clue, ClueId, Facts, Fixed, Gist, Key, List, Placed, Revisit, Rule, Site, Tie, Value,
};
pub use rules::Rules;
pub use shape::{ALL_SIZES, Boxes, SIZES, Shape, ShapeError};
pub use sketch::Meaning;
pub use sum::{Equation, Part, Sum};
