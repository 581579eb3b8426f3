//! Picks the cheapest method for a question.

use num_bigint::BigInt;
use num_traits::Zero;

use super::board::Symmetry;
use super::derivation::Scheme;
use super::graph::{Field, Placed};
use super::numbers::{Counts, ln_binomial};
use super::survey::Survey;
use super::task::{Method, Task, extrapolate};
use super::{Answer, BoardSize, Piece, Pieces, Question, Square, lattice, recurrence, riders, search, sweep};

pub fn question(question: &Question) -> Option<Task<Answer>> {
    let pieces = question.pieces.clone();
    let all = counts(question).map(|task| {
        let method = task.method;
        task.map(move |mut by_k| {
            if pieces.is_fixed() {
                return Answer { count: by_k.remove(0), by_k, most: None, method };
            }
            by_k.truncate(by_k.iter().rposition(|count| !count.is_zero()).unwrap_or(0) + 1);
            let most = by_k.len() - 1;
            let count = if pieces == Pieces::All { by_k.iter().sum() } else { std::mem::take(&mut by_k).remove(most) };
            Answer { count, by_k, most: Some(most as u64), method }
        })
    });
    // Where it is known how many fit, the counts for fewer are not needed.
    let known =
        question.pieces == Pieces::Most && Field::of(question).is_plain() && question.piece.fills(question.board);
    let most = u64::try_from(question.piece.ceiling(question.board)).ok().filter(|_| known);
    let fullest = most.and_then(|most| self::question(&question.with_pieces(Pieces::Exactly(most))));
    Task::cheapest([all, fullest.map(|task| task.map(move |answer| Answer { most, ..answer }))])
}

/// Whether it can be counted with ordinary effort.
pub fn is_ordinary(asked: &Question) -> bool {
    question(asked).is_some_and(|task| task.is_ordinary())
}

/// The one count if the number of pieces is fixed, and otherwise the count for each number.
fn counts(question: &Question) -> Option<Task<Counts>> {
    let fixed = |symmetry| {
        let field = Field { symmetry, ..Field::of(question) }.upright();
        match question.pieces.is_fixed() {
            true => Some(exactly(&field, &question.pieces)?.map(|count| vec![count])),
            false => by_size(&field, 0, u64::MAX),
        }
    };
    if !question.distinct {
        return fixed(Symmetry::Identity);
    }
    // Burnside's lemma: the number of classes is the mean number of placements that a symmetry leaves unchanged.
    let group = question.symmetries();
    let kinds: Vec<&[Symmetry]> = group.chunk_by(|a, b| group.len() == 8 && a.kind() == b.kind()).collect();
    let weighted = |kind: &&[Symmetry]| {
        let times = kind.len();
        Some(fixed(kind[0])?.map(move |counts| (counts, times)))
    };
    let order = group.len();
    let mean = move |fixed: Vec<(Counts, usize)>| {
        let mut sums = vec![BigInt::zero(); fixed[0].0.len()];
        for (counts, times) in fixed {
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count * times);
        }
        sums.into_iter().map(|sum| sum / order).collect()
    };
    Some(Task::all(kinds.iter().map(weighted))?.map(mean).named(Method::Burnside))
}

/// The counts up to `limit` pieces. Those for fewer than `least` may fall short, and 0s at the end may be left out.
pub fn by_size(field: &Field, least: u64, limit: u64) -> Option<Task<Counts>> {
    let limit = field.piece.ceiling(field.board).min(limit.into()) as usize;
    let least = limit.min(least as usize);
    let own = match field.piece {
        _ if field.wrap.rows != field.wrap.cols => sweep::board(&field.transposed(), limit),
        _ if !field.is_plain() => None,
        Piece::Rook => riders::rooks(field.board, 0, limit as u64),
        Piece::Bishop => riders::bishops(field.board, limit),
        Piece::Queen => riders::queens(field.board, least, limit),
        _ => None,
    };
    Task::cheapest([own, sweep::board(field, limit), search::peaceful(field, least, limit)])
}

/// The placements of so many pieces, or of such armies.
pub fn exactly(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let most = if pieces.is_armies() { field.board.squares() } else { field.piece.ceiling(field.board) };
    match pieces.total() {
        0 => Task::known(Method::ClosedForm, BigInt::from(1)),
        total if u128::from(total) > most => Task::known(Method::TooMany, BigInt::zero()),
        _ if field.symmetry != Symmetry::Identity => {
            Task::cheapest([on_board(field, pieces), far_symmetric(field, pieces)])
        }
        _ => closed_form(field, pieces).or_else(|| Task::cheapest([on_board(field, pieces), far(field, pieces)])),
    }
}

/// By a method that visits every square.
pub fn on_board(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let Pieces::Exactly(count) = *pieces else { return search::armies(field, pieces.sizes()) };
    let only = |field, count| {
        let pick = move |counts: Counts| counts.into_iter().nth(count as usize).unwrap_or_default();
        Some(by_size(field, count, count)?.map(pick))
    };
    // On a torus all squares are alike, so it is enough to count the placements that use the first.
    let first = Field { placed: vec![Placed { army: 0, square: Square::default() }], ..field.clone() };
    let (alike, squares) = (field.is_bare() && field.wrap.rows && field.wrap.cols && count > 0, field.board.squares());
    let from_first = alike.then(|| only(&first, count - 1)).flatten();
    Task::cheapest([only(field, count), from_first.map(|task| task.map(move |ways| ways * squares / count))])
}

fn closed_form(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    /// Longer numbers take too long to write out.
    const MOST_WORDS: f64 = 20_000.0;
    let Field { piece, board, .. } = *field;
    let (sizes, total) = (pieces.sizes().to_vec(), pieces.total());
    let armies = sizes.iter().filter(|&&size| size > 0).count();
    let edges = field.is_plain().then(|| piece.edges(board));
    let clashes = match edges {
        _ if !field.placed.is_empty() => None,
        _ if total == 1 || pieces.is_armies() && armies == 1 => Some(BigInt::zero()),
        edges => edges.filter(|edges| total == 2 || edges.is_zero()).map(|edges| edges * armies),
    };
    if let Some(clashes) = clashes {
        let mut free = board.squares() - field.holes.len() as u128;
        let squares = board.squares() as f64;
        let steps: f64 = sizes.iter().map(|&size| (size as f64).min(squares - size as f64)).sum();
        let words = 1.0 + sizes.iter().map(|&size| ln_binomial(squares, size as f64)).sum::<f64>() / 44.0;
        let task = Task::new(Method::ClosedForm, (steps + words) * words * 6.0, move |progress| {
            let mut ways = BigInt::from(1);
            for size in sizes {
                let Some(left) = free.checked_sub(size.into()) else { return Ok(BigInt::zero()) };
                for taken in 0..left.min(size.into()) {
                    progress.spend(words as usize)?;
                    progress.report(taken as f64 / steps);
                    ways = ways * (free - taken) / (taken + 1);
                }
                free = left;
            }
            Ok(ways - clashes)
        });
        return task.filter(|_| words <= MOST_WORDS);
    }
    match (piece, pieces) {
        _ if !field.is_plain() => None,
        (Piece::Rook, Pieces::Armies(_)) => riders::rook_armies(board, &sizes),
        (Piece::Rook, _) => Some(riders::rooks(board, total, total)?.map(|mut counts| counts.remove(0))),
        _ => None,
    }
}

/// By a method whose cost does not grow with the board.
pub fn far(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let (piece, board, total) = (field.piece, field.board, pieces.total());
    if !piece.is_rider() && lattice::serves(field, total) {
        let own = field.clone();
        let by_weights =
            lattice::weights(piece, pieces, board).map(|task| task.map(move |weights| weights.count(&own)));
        let scheme = Scheme::new(pieces).filter(|_| field.is_flat() && piece.leap().is_some());
        let count = |scheme: Scheme| {
            Task::new(Method::InclusionExclusion, 1e7, move |_| Ok(scheme.count(&Survey::new(piece, board))))
        };
        return Task::cheapest([by_weights, scheme.and_then(count)]);
    }
    // Many pieces on a wide board would need too many smaller boards, each too large.
    let stretches = total <= if board.short() <= 12 { 100 } else { 12 };
    if total > 100 {
        return None;
    }
    let on_squares = || match piece {
        // The count of bishops on a square has period 2 (Chaiken, Hanusa and Zaslavsky, "A q-queens problem").
        Piece::Bishop if field.is_flat() => {
            extrapolate(board.rows, 1, (2 * total, 2), |side| on_board(&field.on(BoardSize::square(side)), pieces))
        }
        _ => {
            Some(recurrence::formula(field, pieces)?.map(move |formula| formula.count(board.rows).unwrap_or_default()))
        }
    };
    let on_squares = (piece.is_rider() && field.is_bare() && board.rows == board.cols).then(on_squares).flatten();
    let stretched = || {
        stretch(field, total, |field| stretch(&field.transposed(), total, |field| on_board(&field.upright(), pieces)))
    };
    Task::cheapest([on_squares, stretches.then(stretched).flatten()])
}

/// A count is a polynomial in the length of a run of bare rows, once no cluster of pieces can reach across the run.
/// So the longest run is cut short.
fn stretch(field: &Field, total: u64, at: impl Fn(&Field) -> Option<Task<BigInt>>) -> Option<Task<BigInt>> {
    let (BoardSize { rows, cols }, Some(reach)) = (field.board, field.reach_down()) else { return at(field) };
    let mut marked: Vec<u64> =
        field.placed.iter().map(|placed| &placed.square).chain(&field.holes).map(|square| square.row).collect();
    marked.sort_unstable();
    let starts = [0].into_iter().chain(marked.iter().map(|row| row + 1));
    let (start, end) =
        starts.zip(marked.iter().copied().chain([rows])).max_by_key(|(start, end)| end.saturating_sub(*start))?;
    // A piece at each end of the run reaches into it.
    let from = reach * (total + u64::from(field.wrap.rows || start > 0 && end < rows));
    extrapolate(end - start, from, (total, 1), |length| {
        let cut = end - start - length;
        let shift = |Square { row, col }| Square { row: if row < start { row } else { row - cut }, col };
        at(&field.moved(BoardSize { rows: rows - cut, cols }, shift))
    })
}

/// Once no cluster can reach from an axis to the edge, a symmetric count is a polynomial in sides of the same parity.
pub fn far_symmetric(field: &Field, pieces: &Pieces) -> Option<Task<BigInt>> {
    let total = pieces.total();
    let from = match field.piece {
        _ if total > 12 || !field.holes.is_empty() => return None,
        piece if piece == Piece::Rook || total == 1 => 1,
        leaper if !leaper.is_rider() => leaper.reach() * total + 2,
        _ => return None,
    };
    let (BoardSize { rows, cols }, growth) = (field.board, (total, 2));
    let on = |board| on_board(&field.on(board), pieces);
    if rows == cols {
        return extrapolate(rows, from, growth, |side| on(BoardSize::square(side)));
    }
    extrapolate(rows, from, growth, |rows| extrapolate(cols, from, growth, |cols| on(BoardSize { rows, cols })))
}
