//! Picks the cheapest method for a question.

use num_bigint::BigInt;
use num_traits::Zero;

use super::board::Symmetry;
use super::graph::Field;
use super::numbers::{Counts, binomial, ln_binomial};
use super::task::{Method, Task, extrapolate};
use super::{Board, Piece, Pieces, Question, lattice, riders, search, sweep};

/// The count for each number of pieces if the question asks for all, and otherwise the one count.
pub fn question(question: &Question) -> Option<Task<Counts>> {
    let plain = Field::new(question.piece, question.board.upright());
    let fixed = |symmetry| {
        let field = Field { symmetry, ..plain.clone() };
        match &question.pieces {
            Pieces::All => by_size(&field, u64::MAX),
            pieces => Some(exactly(&field, pieces)?.map(|count| vec![count])),
        }
    };
    if !question.distinct {
        return fixed(Symmetry::Identity);
    }
    // Burnside's lemma: the number of classes is the mean number of placements that a symmetry leaves unchanged.
    let kinds = Symmetry::kinds(plain.board);
    let mean = move |fixed: Vec<Counts>| {
        let mut sums = vec![BigInt::zero(); fixed[0].len()];
        for (counts, (_, times)) in fixed.into_iter().zip(kinds) {
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count * times);
        }
        sums.into_iter().map(|sum| sum / kinds.iter().map(|kind| kind.1).sum::<u32>()).collect()
    };
    Some(Task::all(kinds.iter().map(|&(symmetry, _)| fixed(symmetry)))?.map(mean).named(Method::Burnside))
}

/// The counts up to `limit` pieces. Those at the end that are 0 may be left out.
pub fn by_size(field: &Field, limit: u64) -> Option<Task<Counts>> {
    let limit = field.piece.ceiling(field.board).min(limit.into()) as u64;
    let own = match field.piece {
        _ if !field.is_plain() => None,
        Piece::Rook => riders::rooks(field.board, 0, limit),
        Piece::Bishop => riders::bishops(field.board, limit as usize),
        Piece::Queen => riders::queens(field.board, limit as usize),
        _ => None,
    };
    Task::cheapest([own, sweep::board(field, limit as usize), search::peaceful(field, limit as usize)])
}

/// The placements of so many pieces, or of such armies.
pub fn exactly(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let most = if pieces.is_armies() { field.board.squares() } else { field.piece.ceiling(field.board) };
    match pieces.total() {
        0 => Task::known(Method::ClosedForm, BigInt::from(1)),
        total if u128::from(total) > most => Task::known(Method::TooMany, BigInt::zero()),
        _ if field.is_plain() => {
            closed_form(field, pieces).or_else(|| Task::cheapest([on_board(field, pieces), far(field, pieces)]))
        }
        _ if field.placed.is_empty() => Task::cheapest([on_board(field, pieces), far_symmetric(field, pieces)]),
        _ => on_board(field, pieces),
    }
}

/// By a method that visits every square.
pub fn on_board(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    match *pieces {
        Pieces::Exactly(count) => {
            Some(by_size(field, count)?.map(move |counts| counts.into_iter().nth(count as usize).unwrap_or_default()))
        }
        _ => search::armies(field, pieces.sizes()),
    }
}

fn closed_form(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let Field { piece, board, .. } = *field;
    let (sizes, total, edges) = (pieces.sizes().to_vec(), pieces.total(), piece.edges(board));
    let armies = sizes.iter().filter(|&&size| size > 0).count();
    let no_attacks = edges.is_zero() || total == 1 || pieces.is_armies() && armies == 1;
    if no_attacks || total == 2 {
        let squares = board.squares() as f64;
        let steps: f64 = sizes.iter().map(|&size| (size as f64).min(squares - size as f64)).sum();
        let words = 1.0 + sizes.iter().map(|&size| ln_binomial(squares, size as f64)).sum::<f64>() / 44.0;
        let clashes = if no_attacks { BigInt::zero() } else { edges * armies };
        // This cannot be cancelled, so it is held to a second or so.
        return Task::new(Method::ClosedForm, (steps + words) * words * 200.0, move |_| {
            let mut free = board.squares();
            let place = |&size: &u64| {
                free -= u128::from(size);
                binomial(free + u128::from(size), size)
            };
            Ok(sizes.iter().map(place).product::<BigInt>() - clashes)
        });
    }
    match (piece, pieces) {
        (Piece::Rook, Pieces::Armies(_)) => riders::rook_armies(board, &sizes),
        (Piece::Rook, _) => Some(riders::rooks(board, total, total)?.map(|mut counts| counts.remove(0))),
        _ => None,
    }
}

/// By a method whose cost does not grow with the board.
pub fn far(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let Field { piece, board, .. } = *field;
    if !piece.is_rider() {
        return Some(lattice::weights(piece, pieces, board)?.map(move |weights| weights.count(board)));
    }
    let total = pieces.total();
    let on = |board| on_board(&Field::new(piece, board), pieces);
    match piece {
        _ if total > 100 => None,
        // The count of bishops on a square has period 2 (Chaiken, Hanusa and Zaslavsky, "A q-queens problem").
        Piece::Bishop if board.rows == board.cols => {
            extrapolate(board.rows, 1, 2 * total, |side| on(Board::square(side)))
        }
        // On a narrow board a diagonal is short, so clusters of pieces are too.
        _ if board.short() <= 64 => {
            extrapolate(board.long(), total * board.short(), total, |rows| on(Board { rows, cols: board.short() }))
        }
        _ => None,
    }
}

/// Once no cluster can reach from an axis to the edge, a symmetric count is a polynomial in sides of the same parity.
pub fn far_symmetric(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let total = pieces.total();
    let from = match field.piece {
        _ if total > 12 => return None,
        Piece::Queen | Piece::Bishop if total > 1 => return None,
        Piece::Queen | Piece::Bishop | Piece::Rook => 1,
        leaper => leaper.reach() * total + 2,
    };
    let on = |board| on_board(&Field { board, ..field.clone() }, pieces);
    let Board { rows, cols } = field.board;
    if rows == cols {
        return extrapolate(rows, from, total, |side| on(Board::square(side)));
    }
    extrapolate(rows, from, total, |rows| extrapolate(cols, from, total, |cols| on(Board { rows, cols })))
}
