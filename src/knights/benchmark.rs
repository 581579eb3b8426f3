//! Questions at the edge of the reach that the manual promises, each with a check that does not rest on its method.

use num_bigint::BigInt;

use super::graph::Field;
use super::task::Progress;
use super::{Answer, BoardSize, Effort, Family, Piece, Pieces, Question, Scheme, Survey, formula, lattice, sweep};
use crate::budget::Budget;

pub struct Case {
    pub question: Question,
    check: fn(&Question, &Answer) -> bool,
}

impl Case {
    /// May take longer than the count did.
    pub fn confirms(&self, answer: &Answer) -> bool {
        (self.check)(&self.question, answer)
    }
}

/// In rising order of memory, so that the process's peak after each is that case's own.
pub fn cases() -> Vec<Case> {
    let case = |piece, (rows, cols), pieces, check| Case {
        question: Question::new(piece, BoardSize { rows, cols }, pieces),
        check,
    };
    let huge = (1_000_000_000, 1_000_000_000);
    let mut distinct = case(Piece::Knight, (9, 9), Pieces::All, by_other_methods);
    distinct.question.distinct = true;
    vec![
        case(Piece::Knight, huge, Pieces::Exactly(4), by_inclusion_exclusion),
        case(Piece::Knight, huge, Pieces::Armies(vec![2, 2]), by_inclusion_exclusion),
        case(Piece::Knight, (3, 40), Pieces::All, by_finite_lattice),
        case(Piece::Knight, (6, 20), Pieces::All, by_finite_lattice),
        // OEIS A000170.
        case(Piece::Queen, (12, 12), Pieces::All, |_, answer| answer.by_k.get(12) == Some(&BigInt::from(14_200))),
        case(Piece::Queen, (14, 14), Pieces::Exactly(14), |_, answer| answer.count == BigInt::from(365_596)),
        distinct,
        case(Piece::Knight, huge, Pieces::Exactly(8), by_formula_and_sweep),
        case(Piece::Knight, huge, Pieces::Exactly(10), by_formula_and_sweep),
        case(Piece::Knight, (12, 12), Pieces::All, by_finite_lattice),
        case(Piece::Knight, (14, 14), Pieces::All, by_finite_lattice),
    ]
}

fn by_inclusion_exclusion(question: &Question, answer: &Answer) -> bool {
    Scheme::of(question).is_ok_and(|scheme| scheme.count(&Survey::new(question.piece, question.board)) == answer.count)
}

/// Eight knights by weights, and the two fullest placements: all the light squares, or all the dark.
fn by_finite_lattice(question: &Question, answer: &Answer) -> bool {
    let weights = lattice::weights(question.piece, &Pieces::Exactly(8), question.board);
    let eight = weights.and_then(|task| task.run(Progress::new(&Budget::unlimited())).ok());
    let half = question.board.squares() as usize / 2;
    eight.is_some_and(|weights| answer.by_k.get(8) == Some(&weights.count(&Field::of(question))))
        && answer.by_k.get(half..) == Some(&[BigInt::from(2)])
}

/// The answer lies on the polynomial, whose weights also give what a sweep finds on a board that they never saw.
fn by_formula_and_sweep(question: &Question, answer: &Answer) -> bool {
    let (budget, pieces) = (Budget::unlimited(), question.pieces.total());
    let side = (3 * pieces - 1) / 2 + 1;
    let swept = sweep::board(&Field::new(question.piece, BoardSize::square(side)), pieces as usize);
    let swept = swept.and_then(|task| task.run(Progress::new(&budget)).ok()?.pop());
    formula(question, Family::Square, Effort::Ordinary, &budget).is_ok_and(|formula| {
        formula.valid_from == 2 * pieces - 2
            && formula.count(question.board.rows).as_ref() == Some(&answer.count)
            && formula.count(side) == swept
    })
}

/// Single counts of few pieces come from searches and weights, where all at once come from sweeps.
fn by_other_methods(question: &Question, answer: &Answer) -> bool {
    let single = |k| super::count(&question.with_pieces(Pieces::Exactly(k)), Effort::Ordinary, &Budget::unlimited());
    // OEIS A243719.
    answer.by_k.get(4) == Some(&BigInt::from(136_085))
        && (0..4).all(|k| single(k).is_ok_and(|single| single.count == answer.by_k[k as usize]))
}
