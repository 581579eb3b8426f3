//! Why there is no answer, and what to ask instead.

use thiserror::Error;

use super::{Board, Pieces, Question, plan};
use crate::budget::Stopped;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    /// Given before any work is done.
    #[error("{reason}")]
    Refused {
        reason: String,
        /// Questions like it that can be answered, the nearest first.
        nearest: Vec<Question>,
    },
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Error {
    pub(super) fn refused(reason: impl Into<String>, nearest: impl IntoIterator<Item = Question>) -> Self {
        Self::Refused { reason: reason.into(), nearest: nearest.into_iter().collect() }
    }

    pub fn nearest(&self) -> &[Question] {
        match self {
            Self::Refused { nearest, .. } => nearest,
            Self::Stopped(_) => &[],
        }
    }
}

pub(super) fn beyond_reach(question: &Question) -> Error {
    let can = |question: &Question| plan::question(question).is_some();
    let (fewer, smaller) = (fewer_pieces(question, can), smaller_board(question, can));
    let nearest = if question.pieces == Pieces::All { [smaller, fewer] } else { [fewer, smaller] };
    let reason = format!("counting {question} would take too much time or memory");
    Error::refused(reason, nearest.into_iter().flatten())
}

/// The same question with as many of its pieces as `can` allows, taken from each army in turn.
pub(super) fn fewer_pieces(question: &Question, can: impl Fn(&Question) -> bool) -> Option<Question> {
    let sizes = if question.pieces == Pieces::All { &[u64::MAX] } else { question.pieces.sizes() };
    let with = |turns: u64| {
        let armies = sizes.len() as u64;
        let share = |(&size, army): (&u64, u64)| size.min((turns + armies - 1 - army) / armies);
        question.with_pieces(Pieces::of_sizes(sizes.iter().zip(0..).map(share).collect()))
    };
    let most = question.piece.ceiling(question.board).max(sizes.len() as u128).min(Board::LONGEST.into());
    largest(most as u64, |turns| can(&with(turns))).map(with)
}

/// The same question with the sides cut down, if the pieces might still fit.
fn smaller_board(question: &Question, can: impl Fn(&Question) -> bool) -> Option<Question> {
    let Board { rows, cols } = question.board;
    let with = |side: u64| question.with_board(Board { rows: rows.min(side), cols: cols.min(side) });
    let smaller = with(largest(rows.max(cols), |side| can(&with(side)))?);
    (u128::from(question.pieces.total()) <= smaller.piece.ceiling(smaller.board)).then_some(smaller)
}

/// A number up to `most` that passes, where the next does not: found by doubling from 1, and then halving.
fn largest(most: u64, passes: impl Fn(u64) -> bool) -> Option<u64> {
    let (mut good, mut bad) = (0, 1);
    while bad <= most && passes(bad) {
        (good, bad) = (bad, bad * 2);
    }
    bad = bad.min(most + 1);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if passes(middle) { good = middle } else { bad = middle }
    }
    (good > 0).then_some(good)
}
