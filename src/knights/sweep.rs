//! Leapers, square by square: what a sweep would cost, and the squares that it passes.

use std::ops::RangeInclusive;

use super::board::Symmetry;
use super::graph::{Field, Orbit, orbits};
use super::layers::{Site, Sweep};
use super::numbers::{Counts, ln_binomial, multiply};
use super::task::{Method, Progress, Task};
use super::{Piece, Square};
use crate::budget::Stopped;

/// A state looks this many squares ahead. Its sign bit has another use.
const WINDOW: u64 = 62;
/// The terms of a layer are numbered in 32 bits.
const MOST_BYTES: f64 = 48e9;
/// The share of the states that is left where mirror images merge.
const MERGED: f64 = 0.58;
const PROGRAM_BYTES: f64 = 12e6;
const MOST_SQUARES: u128 = 1 << 21;

/// The counts up to `limit` pieces.
pub fn board(field: &Field, limit: usize) -> Option<Task<Counts>> {
    Some(strips(field, limit, field.board.rows)?.map(|mut counts| counts.pop().unwrap_or_default()))
}

/// The counts up to `limit` pieces on the first `from_rows` rows, and then on each row more.
pub fn strips(field: &Field, limit: usize, from_rows: u64) -> Option<Task<Vec<Counts>>> {
    // The two colours are swept apart if they cannot meet, which takes the square root of the states.
    let apart = field.piece.keeps_colour()
        && field.symmetry == Symmetry::Identity
        && field.wrapped_sides().all(|side| side % 2 == 0);
    let fits = field.board.cols.saturating_mul(field.piece.reach() * (1 + u64::from(field.wrap.rows))) <= WINDOW;
    let mirror = (field.is_bare() && !apart && fits).then_some(field.board.cols as u32);
    let (cost, bytes) = cost(field, limit, apart, mirror.is_some())?;
    let colours: &[Option<bool>] = if apart { &[Some(false), Some(true)] } else { &[None] };
    let parts = colours.iter().map(|&colour| {
        let field = field.clone();
        Task::new(Method::Sweep, cost, move |progress| {
            let keep =
                |square: Square| colour.is_none_or(|dark| square.is_dark() == dark) && field.is_open(square, None);
            let sweep = Sweep::new(limit.min(MOST_SQUARES as usize) as u32, mirror);
            run(&orbits(&field, keep), sweep, from_rows..=field.board.rows, progress)
        })
    });
    let join = move |left: Vec<Counts>, right: Vec<Counts>| {
        left.iter().zip(&right).map(|(left, right)| multiply(left, right, limit)).collect()
    };
    Some(Task::all(parts)?.holding(bytes).map(move |parts| parts.into_iter().reduce(join).unwrap_or_default()))
}

/// The states at their most on a long strip are near `factor * growth ^ width`. Measured, with the colours together.
fn states(piece: Piece, width: f64) -> f64 {
    let (factor, growth): (f64, f64) = match piece {
        Piece::Knight => (1.6, 2.37),
        Piece::Camel => (1.6, 3.7),
        Piece::Zebra => (1.0, 4.2),
        Piece::Fers => (1.2, 1.76),
        Piece::King => (1.3, 1.57),
        _ => (1.2, 1.62_f64.powi(piece.reach() as i32)),
    };
    factor * growth.powf(width)
}

/// The time and the memory.
fn cost(field: &Field, limit: usize, apart: bool, mirrored: bool) -> Option<(f64, f64)> {
    let Field { piece, board, symmetry, wrap, .. } = *field;
    if piece.is_rider() || board.squares() > MOST_SQUARES {
        return None;
    }
    let share = if apart { 2 } else { 1 };
    // Rows that wrap are swept from both ends at once.
    let fronts = if wrap.rows && !matches!(symmetry, Symmetry::Flip | Symmetry::HalfTurn) { 2 } else { 1 };
    let window = match symmetry {
        Symmetry::Identity if field.is_flat() => (piece.reach() * (board.cols + 1)).div_ceil(share) + share,
        Symmetry::Diagonal | Symmetry::OtherDiagonal if wrap.rows => u64::MAX,
        _ => (fronts * piece.reach() + 1) * board.cols.div_ceil(share),
    };
    if window.min(board.squares() as u64) > WINDOW {
        return None;
    }
    let squares = board.squares() as f64 / share as f64;
    let sites = squares / symmetry.order() as f64;
    let width = if symmetry == Symmetry::Mirror { board.cols.div_ceil(2) } else { board.cols } as f64 * fronts as f64;
    let behind = piece.reach() as f64 * width / share as f64 + 1.0;
    let few_pieces: f64 =
        (0..limit.div_ceil(symmetry.order()).min(64)).map(|k| ln_binomial(behind, k as f64).exp()).sum();
    let states = (states(piece, width) * if wrap.cols { 0.6 } else { 1.0 })
        .powf(1.0 / share as f64)
        .min(few_pieces + 1.0)
        .min((sites / 2.5 + 1.0).exp2())
        * if mirrored { MERGED } else { 1.0 };
    let crowd = if board.cols <= piece.reach() { 1.0 } else { 0.5 };
    let terms = (limit as f64).min(squares * crowd);
    let bits = (ln_binomial(sites, terms.min(sites / 2.0)) / std::f64::consts::LN_2).min(sites * (0.1 + crowd));
    let limbs = (bits / 60.0).ceil().max(1.0);
    // Most states need several pieces, which leaves their polynomials short.
    let words = (terms - behind / 4.0).max(1.0) * limbs;
    let joining = if apart { terms * terms * (30.0 + limbs * limbs) } else { 0.0 };
    let bytes = PROGRAM_BYTES + states * (words * 12.0 + 96.0 + if terms < squares / 8.0 { 16.0 * width } else { 0.0 });
    (bytes <= MOST_BYTES).then_some((sites * (1000.0 + states * (25.0 + 0.7 * words)) + joining, bytes))
}

fn run(
    orbits: &[Orbit],
    mut sweep: Sweep,
    rows: RangeInclusive<u64>,
    progress: Progress,
) -> Result<Vec<Counts>, Stopped> {
    let site = |(index, orbit): (usize, &Orbit)| {
        let ahead = orbit.attacks.iter().filter_map(|other| other.checked_sub(index));
        Site { attacks: ahead.fold(0, |mask, distance| mask | 1 << distance), pieces: orbit.size as u32 }
    };
    let mut coming = orbits.iter().enumerate().peekable();
    let mut strips = Vec::new();
    for row in 0..*rows.end() {
        let sites: Vec<Site> =
            std::iter::from_fn(|| coming.next_if(|(_, orbit)| orbit.line == row)).map(site).collect();
        let total = orbits.len().max(1) as f64;
        let done = 1.0 - (coming.len() + sites.len()) as f64 / total;
        sweep.row(&sites, progress.part(done, sites.len() as f64 / total))?;
        strips.extend(rows.contains(&(row + 1)).then(|| sweep.counts()));
    }
    Ok(strips)
}
