//! Counts the ways to place chess pieces so that none attacks another. It knows nothing of Sudoku.
//!
//! Each method offers a `Task` with an estimate of its cost, or none if it would cost too much, and `plan` takes the
//! cheapest. So [`count`] knows before it starts whether it will finish.

pub mod benchmark;
mod board;
mod derivation;
mod families;
mod formula;
mod graph;
mod lattice;
mod layers;
mod numbers;
mod piece;
pub mod placement;
mod plan;
mod question;
mod refusal;
mod riders;
mod search;
mod sweep;
mod task;
#[cfg(test)]
mod tests;
mod typeset;

use num_bigint::BigInt;
use num_traits::Zero;

pub use board::{Board, Square};
pub use derivation::{Derivation, Rhombus, Term};
pub use families::{ByPieces, by_pieces, by_side};
pub use formula::{Formula, formula};
pub use graph::Placed;
pub use numbers::{grouped, log10};
pub use piece::Piece;
pub use question::{Pieces, Question};
pub use refusal::Error;
pub use task::Method;
pub use typeset::Script;

use self::task::Progress;
use crate::budget::Budget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub count: BigInt,
    /// For [`Pieces::All`], the count for each number of pieces up to the most that fit. Otherwise empty.
    pub by_k: Vec<BigInt>,
    pub method: Method,
}

pub fn count(question: &Question, budget: &Budget) -> Result<Answer, Error> {
    let task = plan::question(question).ok_or_else(|| refusal::beyond_reach(question))?;
    let method = task.method;
    let mut by_k = task.run(Progress::new(budget))?;
    let count = by_k.iter().sum();
    while by_k.last().is_some_and(|last| last.is_zero() || question.pieces != Pieces::All) {
        by_k.pop();
    }
    Ok(Answer { count, by_k, method })
}
