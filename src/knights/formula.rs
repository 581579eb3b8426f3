//! The count on n x n as a polynomial in n.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::graph::Field;
use super::numbers::{differences, factorial};
use super::refusal::fewer_pieces;
use super::task::{Progress, Task};
use super::{Board, Error, Piece, Pieces, Question, lattice, plan};
use crate::budget::Budget;

const MOST_PIECES: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    /// Highest power first.
    pub numerator: Vec<BigInt>,
    pub denominator: BigInt,
    /// The true counts from n = 1 until the polynomial holds.
    pub exceptions: Vec<BigInt>,
}

impl Formula {
    /// The least n from which the polynomial is always right.
    pub fn valid_from(&self) -> u64 {
        self.exceptions.len() as u64 + 1
    }

    /// The count on n x n, for any n from 1.
    pub fn count(&self, n: u64) -> BigInt {
        self.exceptions.get(n as usize - 1).cloned().unwrap_or_else(|| self.numerator_at(n) / &self.denominator)
    }

    fn numerator_at(&self, n: u64) -> BigInt {
        self.numerator.iter().fold(BigInt::zero(), |sum, term| sum * n + term)
    }

    /// From the counts for n = 1, 2, ..., of which the last `degree + 1` are known to lie on the polynomial.
    fn fit(mut counts: Vec<BigInt>, degree: u64) -> Self {
        let first = counts.len() as u64 - degree;
        let steps = differences(counts.split_off(first as usize - 1));
        // Horner's rule on Newton's form, times degree! so that all is whole.
        let (mut numerator, mut scale) = (Vec::<BigInt>::new(), BigInt::from(1));
        for (order, step) in steps.into_iter().enumerate().rev() {
            numerator.push(step * &scale);
            for place in (1..numerator.len()).rev() {
                let carried = &numerator[place - 1] * (first + order as u64);
                numerator[place] -= carried;
            }
            scale *= order;
        }
        let denominator = factorial(degree);
        let common = numerator.iter().fold(denominator.clone(), |common, term| common.gcd(term));
        let numerator = numerator.into_iter().map(|term| term / &common).collect();
        let mut formula = Self { numerator, denominator: denominator / common, exceptions: Vec::new() };
        while counts.last().is_some_and(|last| last * &formula.denominator == formula.numerator_at(counts.len() as u64))
        {
            counts.pop();
        }
        formula.exceptions = counts;
        formula
    }
}

/// The question's board plays no part.
pub fn formula(question: &Question, budget: &Budget) -> Result<Formula, Error> {
    if let Some(task) = task(question) {
        return Ok(task.run(Progress::new(budget))?);
    }
    let reason = match question.piece {
        _ if question.pieces == Pieces::All => "a formula needs a fixed number of pieces".to_owned(),
        _ if question.distinct => "up to rotation and reflection, odd and even n have different formulas".to_owned(),
        Piece::Queen | Piece::Bishop => {
            format!("no one polynomial counts three or more {}: it changes with n", question.piece.plural())
        }
        piece => format!("the formula for {} would take too much time or memory", question.pieces.describe(piece)),
    };
    let plain = Question { distinct: false, board: Board::square(Board::LONGEST), ..question.clone() };
    let nearest = fewer_pieces(&plain, |question| task(question).is_some());
    Err(Error::refused(reason, nearest.map(|nearest| nearest.with_board(question.board))))
}

pub(super) fn task(question: &Question) -> Option<Task<Formula>> {
    let Question { piece, ref pieces, distinct, .. } = *question;
    let total = pieces.total();
    if distinct || *pieces == Pieces::All || total > MOST_PIECES {
        return None;
    }
    let degree = 2 * total;
    let counts = match piece {
        Piece::Queen | Piece::Bishop if total > 2 => return None,
        _ if piece.is_rider() => {
            Task::all((1..=degree + 1).map(|side| plan::exactly(&Field::new(piece, Board::square(side)), pieces)))?
        }
        _ => {
            let last = lattice::span(piece, total) + degree;
            let weights = lattice::weights(piece, pieces, Board::square(last))?;
            weights.map(move |weights| (1..=last).map(|side| weights.count(Board::square(side))).collect())
        }
    };
    Some(counts.map(move |counts| Formula::fit(counts, degree)))
}
