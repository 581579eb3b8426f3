//! A vector solver for ordinary 9x9 Sudoku.
//!
//! A 32-bit lane holds one digit's candidates in one band: three rows of nine bits, each with a guard bit above it
//! that catches carries. A vector holds two digits of three bands and a spare lane each, so five vectors hold the
//! board, and a round of propagation has no branch in it. The instruction set is chosen at run time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u32x8};

use super::Solutions;
use crate::board::{Cell, Digit, Position};
use crate::budget::{Budget, Stopped};

/// The first bit of each row.
const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
const BAND: u32 = 0x1FF * ROW_STARTS;
const GUARDS: u32 = ROW_STARTS << 9;
/// The first column of each box, within one row.
const BOX_STARTS: u32 = 0b001_001_001;

type Lanes = [u32; 8];
type Bitboard = [Lanes; 5];

const FULL: Lanes = [BAND, BAND, BAND, 0, BAND, BAND, BAND, 0];

const fn bit_of(cell: usize) -> u32 {
    1 << (cell % 27 / 9 * 10 + cell % 9)
}

/// Each cell's peers, band by band, indexed by the cell's band and bit.
static PEERS: [[[u32; 3]; 32]; 3] = {
    let mut peers = [[[0; 3]; 32]; 3];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)) {
            peers[a / 27][bit_of(a).trailing_zeros() as usize][b / 27] |= bit_of(b);
        }
        pair += 1;
    }
    peers
};

#[inline(always)]
fn lane(board: &mut Bitboard, digit: usize, band: usize) -> &mut u32 {
    &mut board.as_flattened_mut()[digit * 4 + band]
}

pub(super) fn search(position: &Position, limit: u64, budget: &Budget) -> Result<Solutions, Stopped> {
    dispatch!(Level::new(), simd => explore(simd, position, limit, budget))
}

#[inline(always)]
fn load(position: &Position) -> Bitboard {
    let mut board = Bitboard::default();
    for band in 0..3 {
        let mut planes = [0; 9];
        for index in band * 27..band * 27 + 27 {
            let cell = Cell::new(index);
            let digits = position.candidates(cell).bits() | position.value(cell).map_or(0, |digit| 1 << digit.index());
            for (digit, plane) in planes.iter_mut().enumerate() {
                *plane |= if digits & 1 << digit == 0 { 0 } else { bit_of(index) };
            }
        }
        for (digit, plane) in planes.into_iter().enumerate() {
            *lane(&mut board, digit, band) = plane;
        }
    }
    board
}

#[inline(always)]
fn explore<S: Simd>(simd: S, position: &Position, limit: u64, budget: &Budget) -> Result<Solutions, Stopped> {
    let mut found = Solutions::default();
    let mut board = load(position);
    let mut untried: Vec<Bitboard> = Vec::new();
    loop {
        budget.spend(8)?;
        match propagate(simd, &mut board) {
            Some(Open { cells: [0, 0, 0], .. }) => {
                found.count += 1;
                found.first.get_or_insert_with(|| read_grid(&mut board));
            }
            Some(open) => {
                found.guesses += 1;
                untried.push(guess(&mut board, &open));
                continue;
            }
            None => {}
        }
        match untried.pop() {
            Some(next) if found.count < limit => board = next,
            _ => return Ok(found),
        }
    }
}

fn read_grid(board: &mut Bitboard) -> Vec<Digit> {
    let mut grid = vec![Digit::from_index(0); 81];
    for digit in 1..9 {
        for row in 0..9 {
            let column = (*lane(board, digit, row / 3) >> (row % 3 * 10)).trailing_zeros();
            grid[row * 9 + column as usize] = Digit::from_index(digit);
        }
    }
    grid
}

/// The cells that are still open, band by band.
struct Open {
    cells: [u32; 3],
    /// Those of them with two candidates.
    pairs: [u32; 3],
}

/// Places a digit on `board`, and gives the board on which that digit is struck out instead.
#[inline(always)]
fn guess(board: &mut Bitboard, open: &Open) -> Bitboard {
    // The cell with the most open peers sets off the most.
    let choices = if open.pairs == [0; 3] { open.cells } else { open.pairs };
    let mut best = 0;
    for (band, mut cells) in choices.into_iter().enumerate() {
        while cells != 0 {
            let bit = cells.trailing_zeros();
            cells &= cells - 1;
            let [top, middle, bottom] = PEERS[band][bit as usize];
            let upper = u64::from(top & open.cells[0]) << 32 | u64::from(middle & open.cells[1]);
            let reach = upper.count_ones() + (bottom & open.cells[2]).count_ones();
            best = best.max(reach << 7 | (band as u32) << 5 | bit);
        }
    }
    let (band, bit) = ((best >> 5 & 3) as usize, best & 31);
    let digits = (0..9).fold(0, |digits, digit| digits | (*lane(board, digit, band) >> bit & 1) << digit);
    let rest_of_row = 0x1FF << (bit / 10 * 10) & !(1 << bit);
    let (first, others) = (digits.trailing_zeros() as usize, digits & (digits - 1));
    let mut other = *board;
    *lane(board, first, band) &= !rest_of_row;
    *lane(&mut other, first, band) &= !(1 << bit);
    if others.is_power_of_two() {
        *lane(&mut other, others.trailing_zeros() as usize, band) &= !rest_of_row;
    }
    other
}

/// Applies singles and locked candidates while they fill cells. `None` means a contradiction.
#[inline(always)]
fn propagate<S: Simd>(simd: S, board: &mut Bitboard) -> Option<Open> {
    let zero = u32x8::splat(simd, 0);
    let full = u32x8::load_array(simd, FULL);
    let mut planes = [zero; 5];
    for (plane, lanes) in planes.iter_mut().zip(&*board) {
        *plane = u32x8::load_array_ref(simd, lanes);
    }
    let (mut filled, mut naked) = (zero, zero);
    loop {
        let mut alone = [zero; 5];
        let mut claimed = SeenBits::new(zero);
        for (plane, alone) in planes.iter_mut().zip(&mut alone) {
            *plane = fit_bands(fit_stacks(simd, *plane));
            *alone = *plane & !occupied_rows(*plane & (*plane - ROW_STARTS));
            claimed.add(*alone);
        }
        let claimed = claimed.across_halves();
        let mut held = SeenBits::new(zero);
        for (plane, alone) in planes.iter_mut().zip(alone) {
            *plane = (*plane & !claimed.once) | alone;
            held.add(*plane);
        }
        let held = held.across_halves();

        // The last vector's second digit does not exist.
        let last = planes[4] | u32x8::load_array(simd, [0, 0, 0, 0, 1, 1, 1, 0]);
        let least = planes[0].min(planes[1]).min(planes[2].min(planes[3])).min(last);
        let lost_band = least.simd_eq(zero).select(full, zero);
        // Last round's naked singles are alone in their rows by now, unless two of one digit share a row.
        if (lost_band | claimed.twice | (held.once ^ full) | (naked & !claimed.once)).simd_ne(zero).any_true() {
            return None;
        }
        naked = held.once & !(held.twice | claimed.once);
        if (naked | (claimed.once ^ filled)).simd_eq(zero).all_true() {
            let mut thrice = zero;
            let mut again = SeenBits::new(zero);
            for (plane, lanes) in planes.into_iter().zip(board) {
                plane.store_array(lanes);
                thrice |= again.twice & plane;
                again.add(plane);
            }
            thrice |= again.twice & swap_halves(again.once);
            let pairs = (held.twice & !(thrice | swap_halves(thrice))).to_array();
            let cells = (full ^ filled).to_array();
            return Some(Open { cells: [cells[0], cells[1], cells[2]], pairs: [pairs[0], pairs[1], pairs[2]] });
        }
        filled = claimed.once;
        for plane in &mut planes {
            *plane &= naked | !occupied_rows(*plane & naked);
        }
    }
}

/// The bits seen at least once, and at least twice.
#[derive(Clone, Copy)]
struct SeenBits<S: Simd> {
    once: u32x8<S>,
    twice: u32x8<S>,
}

impl<S: Simd> SeenBits<S> {
    #[inline(always)]
    fn new(zero: u32x8<S>) -> Self {
        Self { once: zero, twice: zero }
    }

    #[inline(always)]
    fn add(&mut self, bits: u32x8<S>) {
        self.twice |= self.once & bits;
        self.once |= bits;
    }

    /// Joins the tallies of the even and the odd digits, and leaves the result in both halves.
    #[inline(always)]
    fn across_halves(self) -> Self {
        let other = swap_halves(self.once);
        Self { once: self.once | other, twice: self.twice | swap_halves(self.twice) | (self.once & other) }
    }
}

#[inline(always)]
fn swap_halves<S: Simd>(vector: u32x8<S>) -> u32x8<S> {
    vector.slide::<4>(vector)
}

/// All nine bits of each row that has any.
#[inline(always)]
fn occupied_rows<S: Simd>(bits: u32x8<S>) -> u32x8<S> {
    let carried = (bits + BAND) & GUARDS;
    carried - (carried >> 9)
}

/// In a band, a digit takes a different box in each row. Keeps the triples of cells that some such choice uses.
#[inline(always)]
fn fit_bands<S: Simd>(plane: u32x8<S>) -> u32x8<S> {
    const TRIPLES: u32 = BOX_STARTS * ROW_STARTS;
    let used = (plane | plane >> 1 | plane >> 2) & TRIPLES;
    // Stray bits land between the triples' first bits, where the last mask drops them.
    let (next_box, last_box) = (used >> 3 | used << 6, used >> 6 | used << 3);
    let two_rows = (next_box & next_row(last_box)) | (last_box & next_row(next_box));
    let possible = next_row(two_rows) & TRIPLES;
    plane & ((possible << 3) - possible)
}

#[inline(always)]
fn next_row<S: Simd>(bits: u32x8<S>) -> u32x8<S> {
    (bits >> 10 & 0xF_FFFF) | bits << 20
}

/// In a stack, a digit takes a different column in each band. Keeps the columns that some such choice uses.
#[inline(always)]
fn fit_stacks<S: Simd>(simd: S, plane: u32x8<S>) -> u32x8<S> {
    let used = plane | plane >> 10 | plane >> 20;
    let next_column = (used >> 1 & (BOX_STARTS * 3)) | (used << 2 & (BOX_STARTS * 4));
    let last_column = (used >> 2 & BOX_STARTS) | (used << 1 & (BOX_STARTS * 6));
    let two_bands = (next_column & next_band(simd, last_column)) | (last_column & next_band(simd, next_column));
    let possible = next_band(simd, two_bands);
    plane & (possible | possible << 10 | possible << 20)
}

#[inline(always)]
fn next_band<S: Simd>(simd: S, bits: u32x8<S>) -> u32x8<S> {
    const BYTES: [u8; 32] =
        [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15, 4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    bits.swizzle_dyn_within_blocks(u8x32::load_array(simd, BYTES))
}
