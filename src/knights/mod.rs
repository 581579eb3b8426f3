//! Counts the ways to place chess pieces so that none attacks another. It knows nothing of Sudoku.
//!
//! Each method offers a `Task` with an estimate of its cost, or none if it is out of the question, and `plan` takes
//! the cheapest. So [`count`] knows before it starts how long it will take.

pub mod benchmark;
mod board;
pub mod challenge;
mod derivation;
mod families;
mod finder;
mod formula;
mod graph;
mod lattice;
mod layers;
mod numbers;
mod piece;
pub mod placement;
mod plan;
mod polynomial;
mod question;
mod recurrence;
mod refusal;
mod riders;
mod search;
mod survey;
mod sweep;
mod task;
#[cfg(test)]
mod tests;
mod typeset;

use num_bigint::BigInt;

pub use board::{BoardSize, Square, Topology};
pub use derivation::{Scheme, Term};
pub use families::{ByPieces, b_file, by_pieces, by_side, sequence};
pub use formula::{Family, Formula, formula};
pub use graph::Placed;
pub use numbers::{grouped, log10};
pub use piece::Piece;
pub use polynomial::Polynomial;
pub use question::{Pieces, Question};
pub use refusal::Error;
pub use survey::{Band, InN, Rhombus, Survey};
pub use task::{Effort, Method};
pub use typeset::Script;

use self::task::Progress;
use crate::budget::Budget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub count: BigInt,
    /// For [`Pieces::All`], the count for each number of pieces up to the most that fit. Otherwise empty.
    pub by_k: Vec<BigInt>,
    /// The most that fit, unless the number of pieces was fixed.
    pub most: Option<u64>,
    pub method: Method,
}

pub fn count(question: &Question, effort: Effort, budget: &Budget) -> Result<Answer, Error> {
    let work = format!("counting {question}");
    let task = refusal::admit(plan::question(question), effort, work, || refusal::within_reach(question))?;
    Ok(task.run(Progress::new(budget))?)
}
