//! Rooks, bishops and queens, each by a method of its own.

use std::f64::consts::LN_2;

use num_bigint::BigInt;
use num_traits::Zero;
use rustc_hash::FxHashMap;

use super::graph::Field;
use super::numbers::{Counts, binomial, ln_binomial, multiply};
use super::task::{Method, Progress, Task};
use super::{BoardSize, Piece, search};
use crate::budget::Stopped;

/// Choose the rows, choose the columns, and pair them off. Gives the counts from `from` to `limit` rooks.
pub fn rooks(board: BoardSize, from: u64, limit: u64) -> Option<Task<Counts>> {
    let (most, kept) = (limit.min(board.short()).max(1) as f64, (limit - from + 1) as f64);
    let ln_count =
        ln_binomial(board.rows as f64, most) + ln_binomial(board.cols as f64, most) + most * most.ln() - most;
    let words = 1.0 + ln_count.max(0.0) / LN_2 / 64.0;
    // Writing a number out in decimal costs more than finding it.
    let cost = limit as f64 * (100.0 + words * 3.3) + kept * words.powf(1.3) * 38.0;
    let task = Task::new(Method::ClosedForm, cost, move |progress| {
        let (mut count, mut counts) = (BigInt::from(1), Vec::new());
        for placed in 0..=limit {
            progress.spend(words as usize)?;
            progress.report(placed as f64 / (limit + 1) as f64);
            if placed >= from {
                counts.push(count.clone());
            }
            count = count * board.fits(placed + 1, placed + 1) / (placed + 1);
        }
        Ok(counts)
    });
    Some(task?.holding(kept * words * 40.0))
}

/// Each army of rooks has rows and columns of its own, and stands on every one of them.
pub fn rook_armies(board: BoardSize, sizes: &[u64]) -> Option<Task<BigInt>> {
    let total: u64 = sizes.iter().sum();
    let lines = (total.min(board.rows) + 1) as f64 * (total.min(board.cols) + 1) as f64;
    let sizes = sizes.to_vec();
    let cost = lines * (lines + total as f64) * sizes.len() as f64 * (300.0 + 100.0 * total as f64);
    Task::new(Method::ClosedForm, cost, move |progress| {
        let choose = |from: u64, count| binomial(from.into(), count);
        let boxes = |size: u64| BoardSize { rows: size.min(board.rows) + 1, cols: size.min(board.cols) + 1 }.iter();
        let mut by_lines_left = FxHashMap::from_iter([((board.rows, board.cols), BigInt::from(1))]);
        for size in sizes {
            let mut covers: Vec<(u64, u64, BigInt)> = Vec::new();
            let mut next = FxHashMap::<_, BigInt>::default();
            for (rows, cols) in boxes(size).map(|corner| (corner.row, corner.col)) {
                progress.spend(covers.len() + by_lines_left.len())?;
                let narrower: BigInt =
                    covers.iter().map(|(r, c, ways)| choose(rows, *r) * choose(cols, *c) * ways).sum();
                let ways = choose(rows * cols, size) - narrower;
                if ways.is_zero() {
                    continue;
                }
                for (&(r, c), before) in by_lines_left.iter().filter(|((r, c), _)| *r >= rows && *c >= cols) {
                    *next.entry((r - rows, c - cols)).or_default() +=
                        before * &ways * choose(r, rows) * choose(c, cols);
                }
                covers.push((rows, cols, ways));
            }
            by_lines_left = next;
        }
        Ok(by_lines_left.into_values().sum())
    })
}

/// The bishops of one colour are rooks on a board whose rows are the diagonals.
pub fn bishops(board: BoardSize, limit: usize) -> Option<Task<Counts>> {
    let is_square = board.rows == board.cols;
    let (terms, width) = (limit as f64 + 1.0, board.short() as f64);
    let words = 1.0 + terms * (board.long() as f64).log2() / 64.0;
    let states = if is_square { 1.0 } else { (0..=limit.min(64)).map(|k| ln_binomial(width, k as f64).exp()).sum() };
    if !is_square && (board.short() > 60 || states * terms * (words + 4.0) > 4e7) {
        return None;
    }
    let steps = (board.rows + board.cols) as f64 * if is_square { 2.0 } else { states * width / 2.0 };
    // A colour holds a bishop to a diagonal at most, and its counts are on average half as long as the last.
    let own = terms.min((board.rows + board.cols) as f64 / 2.0 + 1.0);
    let words = 1.0 + (words - 1.0) * own / terms / 2.0;
    let cost = steps * (100.0 + own * (15.0 + words)) + own * own * (50.0 + words * words * 0.8);
    Task::new(Method::Diagonals, cost, move |progress| {
        let colour = |colour: u64| {
            let progress = progress.part(colour as f64 / 2.0, 0.5);
            if is_square { nested(board.rows, colour, limit, progress) } else { banded(board, colour, limit, progress) }
        };
        Ok(multiply(&colour(0)?, &colour(1)?, limit))
    })
}

/// On a square, each diagonal crosses all that a shorter one does, so each earlier bishop takes just one square from it.
fn nested(side: u64, colour: u64, limit: usize, progress: Progress) -> Result<Counts, Stopped> {
    let mut counts = vec![BigInt::from(1)];
    for length in (1 + colour..=side).step_by(2) {
        progress.spend(counts.len())?;
        progress.report(length as f64 / side as f64);
        for _ in 0..if length == side { 1 } else { 2 } {
            counts.resize((counts.len() + 1).min(limit + 1), BigInt::zero());
            for before in (0..counts.len() - 1).rev() {
                let ways = &counts[before] * length.saturating_sub(before as u64);
                counts[before + 1] += ways;
            }
        }
    }
    Ok(counts)
}

/// On a rectangle, the state is which squares of the next diagonal are attacked.
fn banded(board: BoardSize, colour: u64, limit: usize, progress: Progress) -> Result<Counts, Stopped> {
    let add = |sums: &mut Counts, counts: &Counts, shift: usize| {
        sums.resize(sums.len().max(counts.len() + shift).min(limit + 1), BigInt::zero());
        sums.iter_mut().skip(shift).zip(counts).for_each(|(sum, count)| *sum += count);
    };
    let (width, diagonals) = (board.short(), board.rows + board.cols - 1);
    let mut states = FxHashMap::from_iter([(0_u64, vec![BigInt::from(1)])]);
    for diagonal in (colour..diagonals).step_by(2) {
        progress.report(diagonal as f64 / diagonals as f64);
        let mut next = FxHashMap::<u64, Counts>::default();
        for (attacked, counts) in &states {
            progress.spend(counts.len())?;
            add(next.entry(attacked >> 1).or_default(), counts, 0);
            let places = (width - 1).saturating_sub(diagonal)..width.min(diagonals - diagonal);
            for place in places.filter(|place| attacked >> place & 1 == 0 && (attacked.count_ones() as usize) < limit) {
                add(next.entry((attacked | 1 << place) >> 1).or_default(), counts, 1);
            }
        }
        states = next;
    }
    let mut total = Vec::new();
    states.values().for_each(|counts| add(&mut total, counts, 0));
    Ok(total)
}

/// Row by row, with the attacked columns and diagonals as bits. The counts for fewer than `least` may fall short.
pub fn queens(board: BoardSize, least: usize, limit: usize) -> Option<Task<Counts>> {
    if board.long() > 64 {
        return None;
    }
    let field = Field::new(Piece::Queen, BoardSize { rows: board.short(), cols: board.long() });
    // On a crowded board attacks overlap less than by chance, and so leave fewer placements.
    let thinning = 1.0 - 0.72 * (limit as f64 / board.short() as f64).min(1.0).powi(2);
    let cost = search::peaceful_sets(&field, least, limit) * thinning * if limit < 6 { 8.0 } else { 3.0 };
    Task::new(Method::RowSearch, cost, move |progress| {
        let (rows, cols) = (board.short(), board.long());
        let mut counts = vec![BigInt::zero(); limit + 1];
        counts[0] += 1;
        // The first queen stands in the left half, and the mirror image is counted with it.
        let firsts =
            BoardSize { rows: if limit == 0 { 0 } else { rows + 1 - least.max(1) as u64 }, cols: cols.div_ceil(2) };
        for first in firsts.iter() {
            let done = firsts.index(first) as f64 / firsts.squares() as f64;
            progress.report(1.0 - (1.0 - done).powi(limit.min(firsts.rows as usize) as i32));
            let mut tally = vec![0; limit];
            let queen = 1 << first.col;
            tally[0] = 1;
            let free = u64::MAX >> (64 - cols) ^ queen;
            let needed = least.saturating_sub(1) as u64;
            more_queens(rows - 1 - first.row, needed, [free, queen << 1, queen >> 1], &mut tally[1..], progress)?;
            let images: u64 = if 2 * first.col + 1 == cols { 1 } else { 2 };
            counts[1..].iter_mut().zip(tally).for_each(|(count, ways)| *count += ways * images);
        }
        Ok(counts)
    })
}

/// Adds to `tally[k]` the ways to put `k + 1` more queens on the rows that are left, leaving room for those `needed`.
fn more_queens(rows: u64, needed: u64, lines: [u64; 3], tally: &mut [u64], progress: Progress) -> Result<(), Stopped> {
    let Some((count, deeper)) = tally.split_first_mut() else { return Ok(()) };
    if rows > 3 {
        progress.spend(1)?;
    }
    let ([free, mut left, mut right], needed) = (lines, needed.saturating_sub(1));
    for below in (needed..rows).rev() {
        let mut open = free & !(left | right);
        *count += u64::from(open.count_ones());
        while open != 0 && below > 0 && !deeper.is_empty() {
            let queen = open & open.wrapping_neg();
            open ^= queen;
            let lines = [free ^ queen, (left | queen) << 1, (right | queen) >> 1];
            match below {
                1 => deeper[0] += u64::from((lines[0] & !(lines[1] | lines[2])).count_ones()),
                _ => more_queens(below, needed, lines, deeper, progress)?,
            }
        }
        (left, right) = (left << 1, right >> 1);
    }
    Ok(())
}
