//! The finite-lattice method: a few leapers on a board of any size.
//!
//! The logarithm of the counting polynomial is a sum over clusters of pieces joined by attacks. A cluster's share
//! depends only on its shape, so the clusters that just fill an a x b box have one weight, which counts once for each
//! place where the box fits. Few pieces make only small boxes, whose weights are found by counting on small boards.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Zero;

use super::graph::Field;
use super::task::{Method, Task};
use super::{BoardSize, Piece, Pieces, search, sweep};

/// A power series with one variable for each army, cut off at the army's size.
type Series = Vec<BigInt>;

const MOST_PIECES: u64 = 300;
const MOST_IN_ARMIES: u64 = 12;

pub struct Weights {
    terms: Terms,
    /// By rows and columns, with no more columns than rows.
    boxes: BTreeMap<(u64, u64), Series>,
}

/// The longest side of a box that a cluster of so many pieces can fill.
fn span(piece: Piece, pieces: u64) -> u64 {
    piece.reach() * pieces.saturating_sub(1) + 1
}

/// Whether the weights count so many pieces here: no cluster of them can reach round the board to meet itself.
pub fn serves(field: &Field, pieces: u64) -> bool {
    field.is_bare() && field.wrapped_sides().all(|side| side > field.piece.reach().saturating_mul(pieces))
}

/// The weights for every board that fits within `largest`.
pub fn weights(piece: Piece, pieces: &Pieces, largest: BoardSize) -> Option<Task<Weights>> {
    let total = pieces.total();
    if piece.is_rider() || !pieces.is_fixed() || total > if pieces.is_armies() { MOST_IN_ARMIES } else { MOST_PIECES } {
        return None;
    }
    let (span, girth) = (span(piece, total), piece.stride() * total.saturating_sub(1) + 2);
    let widths = 1..=largest.short().min(span).min(girth / 2);
    let strips: Vec<BoardSize> =
        widths.map(|cols| BoardSize { rows: largest.long().min(span).min(girth - cols), cols }).collect();
    let sizes = pieces.sizes().to_vec();
    let rectangles = |strip: BoardSize| (strip.cols..=strip.rows).map(move |rows| BoardSize { rows, ..strip });
    let counts = Task::all(strips.iter().map(|&strip| match pieces {
        Pieces::Armies(_) => Task::all(rectangles(strip).map(|board| {
            let field = Field::new(piece, board);
            Task::all(smaller(&sizes).iter().map(|sizes| search::armies(&field, sizes)))
        })),
        _ => sweep::strips(&Field::new(piece, strip), total as usize, strip.cols).or_else(|| {
            Task::all(rectangles(strip).map(|board| search::peaceful(&Field::new(piece, board), 0, total as usize)))
        }),
    }))?;
    let boards: Vec<BoardSize> = strips.into_iter().flat_map(rectangles).collect();
    let products: f64 = sizes.iter().map(|&size| ((size + 1) * (size + 2) / 2) as f64).product();
    let logarithms = (boards.len() + 4) as f64 * products * (60.0 + (total * total) as f64 / 100.0);
    counts.named(Method::FiniteLattice).then(logarithms, move |counts, progress| {
        let terms = Terms::new(&sizes);
        let mut logs = BTreeMap::new();
        for (board, counts) in boards.iter().zip(counts.into_iter().flatten()) {
            progress.spend(products as usize)?;
            progress.report(logs.len() as f64 / boards.len() as f64);
            logs.insert((board.rows, board.cols), terms.log(counts));
        }
        let boxes = logs.keys().map(|&size| (size, second_differences(&logs, size))).collect();
        Ok(Weights { terms, boxes })
    })
}

/// Both ways at once, which leaves only the clusters that touch all four sides.
fn second_differences(logs: &BTreeMap<(u64, u64), Series>, (rows, cols): (u64, u64)) -> Series {
    let steps = |size: u64| (1..=size).rev().zip([1, -2, 1]);
    let mut weight = vec![BigInt::zero(); logs[&(rows, cols)].len()];
    for (a, row_factor) in steps(rows) {
        for (b, col_factor) in steps(cols) {
            add_multiple(&mut weight, &logs[&(a.max(b), a.min(b))], &BigInt::from(row_factor * col_factor));
        }
    }
    weight
}

fn add_multiple(sum: &mut Series, series: &Series, factor: &BigInt) {
    sum.iter_mut().zip(series).for_each(|(sum, term)| *sum += term * factor);
}

impl Weights {
    pub fn count(&self, &Field { board, wrap, .. }: &Field) -> BigInt {
        // Along a side that wraps, a box can begin anywhere.
        let fits = |rows, cols| board.fits(if wrap.rows { 1 } else { rows }, if wrap.cols { 1 } else { cols });
        let mut log = vec![BigInt::zero(); self.terms.0.len()];
        for (&(rows, cols), weight) in &self.boxes {
            let turned = if rows == cols { 0 } else { fits(cols, rows) };
            add_multiple(&mut log, weight, &BigInt::from(fits(rows, cols) + turned));
        }
        self.terms.exp(&log).pop().unwrap_or_default()
    }
}

/// Every choice of armies no larger than these, in mixed radix, so that places subtract as choices do.
fn smaller(sizes: &[u64]) -> Vec<Vec<u64>> {
    sizes.iter().fold(vec![Vec::new()], |choices, &size| {
        choices.iter().flat_map(|choice| (0..=size).map(move |last| [choice, &[last][..]].concat())).collect()
    })
}

/// For each term of a series, its degree and the terms between it and the constant.
struct Terms(Vec<(u64, Vec<usize>)>);

impl Terms {
    fn new(sizes: &[u64]) -> Self {
        let powers = smaller(sizes);
        let divides = |part: usize, whole: usize| powers[part].iter().zip(&powers[whole]).all(|(a, b)| a <= b);
        let term =
            |whole: usize| (powers[whole].iter().sum(), (1..whole).filter(|&part| divides(part, whole)).collect());
        Self((0..powers.len()).map(term).collect())
    }

    /// Newton's identities say that degree * counts[term] = log[term] + this.
    fn cross_terms(&self, term: usize, log: &[BigInt], counts: &[BigInt]) -> BigInt {
        self.0[term].1.iter().map(|&part| &log[part] * &counts[term - part]).sum()
    }

    /// The logarithm with each term times its degree, which keeps it whole.
    fn log(&self, mut counts: Series) -> Series {
        counts.resize(self.0.len(), BigInt::zero());
        let mut log = Vec::new();
        for (term, (degree, _)) in self.0.iter().enumerate() {
            log.push(&counts[term] * degree - self.cross_terms(term, &log, &counts));
        }
        log
    }

    fn exp(&self, log: &Series) -> Series {
        let mut counts = vec![BigInt::from(1)];
        for (term, (degree, _)) in self.0.iter().enumerate().skip(1) {
            counts.push((&log[term] + self.cross_terms(term, log, &counts)) / degree);
        }
        counts
    }
}
