//! Leapers, square by square. A state is the set of coming squares that are attacked, and it carries a polynomial:
//! how many ways lead to it with each number of pieces.

use num_bigint::{BigInt, BigUint};

use super::board::Symmetry;
use super::graph::{Field, Orbit, orbits};
use super::numbers::{Counts, ln_binomial, multiply};
use super::task::{Method, Progress, Task};
use super::{Piece, Square};
use crate::budget::Stopped;

/// A state looks this many squares ahead. Its sign bit is kept for [`FULL`].
const WINDOW: u64 = 62;
/// The state of placements that have all their pieces. Shifting leaves it as it is.
const FULL: i64 = -1;
const NONE: u32 = u32::MAX;
/// Estimated for one layer of states. Two are held at a time.
const MOST_BYTES: f64 = 1e9;
/// Should an estimate be wrong, the sweep stops before a layer's polynomials pass 1.25 GiB.
const MOST_WORDS: usize = 160 << 20;
const MOST_SQUARES: u128 = 1 << 21;

/// The counts up to `limit` pieces.
pub fn board(field: &Field, limit: usize) -> Option<Task<Counts>> {
    Some(strips(field, limit, field.board.rows)?.map(|mut counts| counts.pop().unwrap_or_default()))
}

/// The counts up to `limit` pieces on the first `from_rows` rows, and then on each row more.
pub fn strips(field: &Field, limit: usize, from_rows: u64) -> Option<Task<Vec<Counts>>> {
    // The two colours are swept apart if they cannot meet, which takes the square root of the states.
    let apart = field.piece.keeps_colour() && field.symmetry == Symmetry::Identity;
    let cost = cost(field, limit, apart)?;
    let colours: &[Option<bool>] = if apart { &[Some(false), Some(true)] } else { &[None] };
    let parts = colours.iter().map(|&colour| {
        let field = field.clone();
        Task::new(Method::Sweep, cost, move |progress| {
            let keep =
                |square: Square| colour.is_none_or(|dark| square.is_dark() == dark) && field.is_open(square, None);
            run(&orbits(&field, keep), limit, from_rows..=field.board.rows, progress)
        })
    });
    let join = move |left: Vec<Counts>, right: Vec<Counts>| {
        left.iter().zip(&right).map(|(left, right)| multiply(left, right, limit)).collect()
    };
    Some(Task::all(parts)?.map(move |parts| parts.into_iter().reduce(join).unwrap_or_default()))
}

/// The states at their most on a long strip are near `factor * growth ^ width`. Measured, with the colours together.
fn states(piece: Piece, width: f64) -> f64 {
    let (factor, growth): (f64, f64) = match piece {
        Piece::Knight => (1.6, 2.37),
        Piece::Camel => (1.6, 3.7),
        Piece::Zebra => (1.0, 4.2),
        Piece::Fers => (1.2, 1.76),
        Piece::King => (1.3, 1.57),
        _ => (1.2, 1.62),
    };
    factor * growth.powf(width)
}

fn cost(field: &Field, limit: usize, apart: bool) -> Option<f64> {
    let Field { piece, board, symmetry, .. } = *field;
    let share = if apart { 2 } else { 1 };
    let window = match symmetry {
        Symmetry::Identity => (piece.reach() * (board.cols + 1)).div_ceil(share) + share,
        _ => (piece.reach() + 1) * board.cols,
    };
    if piece.is_rider() || window > WINDOW || board.squares() > MOST_SQUARES {
        return None;
    }
    let squares = board.squares() as f64 / share as f64;
    let sites = squares / symmetry.order() as f64;
    let width = if symmetry == Symmetry::Mirror { board.cols.div_ceil(2) } else { board.cols } as f64;
    let behind = piece.reach() as f64 * width / share as f64 + 1.0;
    let few_pieces: f64 =
        (0..limit.div_ceil(symmetry.order()).min(64)).map(|k| ln_binomial(behind, k as f64).exp()).sum();
    let states = states(piece, width).powf(1.0 / share as f64).min(few_pieces + 1.0).min((sites / 2.5 + 1.0).exp2());
    let crowd = if board.cols <= piece.reach() { 1.0 } else { 0.5 };
    let terms = (limit as f64).min(squares * crowd);
    let bits = (ln_binomial(sites, terms.min(sites / 2.0)) / std::f64::consts::LN_2).min(sites * (0.1 + crowd));
    let limbs = (bits / 60.0).ceil().max(1.0);
    // Most states need several pieces, which leaves their polynomials short.
    let words = (terms - behind / 4.0).max(1.0) * limbs;
    let joining = if apart { terms * terms * (30.0 + limbs * limbs) } else { 0.0 };
    (states * (words * 6.0 + 48.0) <= MOST_BYTES).then_some(sites * (300.0 + states * (25.0 + 0.7 * words)) + joining)
}

fn run(
    orbits: &[Orbit],
    limit: usize,
    rows: impl Iterator<Item = u64>,
    progress: Progress,
) -> Result<Vec<Counts>, Stopped> {
    let mut sweep = Sweep::new(limit);
    let mut coming = orbits.iter().enumerate().peekable();
    let mut strips = Vec::new();
    for rows in rows {
        while let Some((index, orbit)) = coming.next_if(|(_, orbit)| orbit.square.row < rows) {
            progress.spend(sweep.now.states.len())?;
            progress.report(index as f64 / orbits.len() as f64);
            let ahead = orbit.attacks.iter().filter_map(|other| other.checked_sub(index));
            sweep.step(ahead.fold(0, |mask, distance| mask | 1 << distance), orbit.size as u32)?;
        }
        strips.push(sweep.counts());
    }
    Ok(strips)
}

#[derive(Clone, Copy)]
struct State {
    /// Bit 0 is the next square.
    attacked: i64,
    /// The polynomial has terms for `least..=most` pieces.
    least: u32,
    most: u32,
}

impl State {
    fn terms(self) -> usize {
        (self.most - self.least) as usize + 1
    }
}

/// The states between two squares, with their polynomials end to end.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    /// The first term of each state.
    starts: Vec<u32>,
    words: Vec<u64>,
}

struct Sweep {
    limit: u32,
    now: Layer,
    next: Layer,
    /// An open-addressed index of `next.states`.
    slots: Vec<u32>,
    /// Where each state goes if the square is left empty, and if it is filled.
    targets: Vec<[u32; 2]>,
    /// Words to a coefficient.
    limbs: usize,
    /// The sum of all coefficients can double this often and still fit.
    headroom: u32,
}

impl Sweep {
    fn new(limit: usize) -> Self {
        let now = Layer { states: vec![State { attacked: 0, least: 0, most: 0 }], starts: vec![0], words: vec![1] };
        let limit = limit.min(MOST_SQUARES as usize) as u32;
        Self { limit, now, next: Layer::default(), slots: Vec::new(), targets: Vec::new(), limbs: 1, headroom: 0 }
    }

    /// Passes a square that takes `pieces` pieces, which attack the squares in `attacks`.
    fn step(&mut self, attacks: i64, pieces: u32) -> Result<(), Stopped> {
        self.make_headroom()?;
        self.find_targets(attacks, pieces);
        let (next, limbs) = (&mut self.next, self.limbs);
        next.starts.clear();
        let mut terms = 0;
        for state in &next.states {
            next.starts.push(terms as u32);
            terms += state.terms();
        }
        zeroed(&mut next.words, terms * limbs)?;
        match limbs {
            1 => self.carry_over(pieces, add_words),
            2 => self.carry_over(pieces, add_pairs),
            _ => self.carry_over(pieces, add_with_carry),
        }
        std::mem::swap(&mut self.now, &mut self.next);
        Ok(())
    }

    fn find_targets(&mut self, attacks: i64, pieces: u32) {
        let Self { limit, now, next, slots, targets, .. } = self;
        let size = (now.states.len() * 3).next_power_of_two();
        slots.clear();
        slots.resize(size, NONE);
        next.states.clear();
        targets.clear();
        let shift = 64 - size.trailing_zeros();
        let mut find = |state: State| {
            let mut slot = ((state.attacked as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize;
            loop {
                let Some(known) = next.states.get_mut(slots[slot] as usize) else {
                    slots[slot] = next.states.len() as u32;
                    next.states.push(state);
                    return slots[slot];
                };
                if known.attacked == state.attacked {
                    (known.least, known.most) = (known.least.min(state.least), known.most.max(state.most));
                    return slots[slot];
                }
                slot = (slot + 1) & (size - 1);
            }
        };
        for &state in &now.states {
            let empty = find(State { attacked: state.attacked >> 1, ..state });
            let (attacked, least) = (state.attacked | attacks, state.least + pieces);
            let filled = if attacked & 1 == 0 && least <= *limit {
                let attacked = if least == *limit { FULL } else { attacked >> 1 };
                find(State { attacked, least, most: (state.most + pieces).min(*limit) })
            } else {
                NONE
            };
            targets.push([empty, filled]);
        }
    }

    fn carry_over(&mut self, pieces: u32, add: impl Fn(&mut [u64], &[u64])) {
        let Self { now, next, targets, limbs, .. } = self;
        for ((state, &start), &[empty, filled]) in now.states.iter().zip(&now.starts).zip(&*targets) {
            let mut send = |target: usize, least: u32| {
                let to = next.states[target];
                let words = state.terms().min((to.most - least) as usize + 1) * *limbs;
                let place = (next.starts[target] + least - to.least) as usize * *limbs;
                add(&mut next.words[place..][..words], &now.words[start as usize * *limbs..][..words]);
            };
            send(empty as usize, state.least);
            if filled != NONE {
                send(filled as usize, state.least + pieces);
            }
        }
    }

    /// A step at most doubles the sum of all coefficients, so they need looking at only now and then.
    fn make_headroom(&mut self) -> Result<(), Stopped> {
        if self.headroom == 0 {
            let tops = self.now.words.chunks(self.limbs).map(|limbs| u128::from(limbs[self.limbs - 1]) + 1);
            self.headroom = tops.sum::<u128>().leading_zeros().saturating_sub(64);
            if self.headroom < 3 {
                zeroed(&mut self.next.words, self.now.words.len() / self.limbs * (self.limbs + 1))?;
                for (wide, narrow) in self.next.words.chunks_mut(self.limbs + 1).zip(self.now.words.chunks(self.limbs))
                {
                    wide[..self.limbs].copy_from_slice(narrow);
                }
                std::mem::swap(&mut self.now.words, &mut self.next.words);
                (self.limbs, self.headroom) = (self.limbs + 1, 64);
            }
        }
        self.headroom -= 1;
        Ok(())
    }

    fn counts(&self) -> Counts {
        let most = self.now.states.iter().map(|state| state.most as usize).max().unwrap_or(0);
        let mut sums = vec![0; (most + 1) * self.limbs];
        for (state, &start) in self.now.states.iter().zip(&self.now.starts) {
            let words = &self.now.words[start as usize * self.limbs..][..state.terms() * self.limbs];
            add_with_carry(&mut sums[state.least as usize * self.limbs..], words);
        }
        let number = |limbs: &[u64]| limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect::<Vec<_>>();
        sums.chunks(self.limbs).map(|limbs| BigInt::from(BigUint::from_bytes_le(&number(limbs)))).collect()
    }
}

fn zeroed(words: &mut Vec<u64>, len: usize) -> Result<(), Stopped> {
    words.clear();
    if len > MOST_WORDS || words.try_reserve_exact(len).is_err() {
        return Err(Stopped::OutOfBudget);
    }
    words.resize(len, 0);
    Ok(())
}

fn add_words(sums: &mut [u64], words: &[u64]) {
    sums.iter_mut().zip(words).for_each(|(sum, word)| *sum = sum.wrapping_add(*word));
}

fn add_pairs(sums: &mut [u64], words: &[u64]) {
    for (sum, pair) in sums.as_chunks_mut::<2>().0.iter_mut().zip(words.as_chunks::<2>().0) {
        let (low, carry) = sum[0].overflowing_add(pair[0]);
        *sum = [low, sum[1].wrapping_add(pair[1]).wrapping_add(carry.into())];
    }
}

/// No coefficient overflows, so a whole polynomial can be added as one long number.
fn add_with_carry(sums: &mut [u64], words: &[u64]) {
    let mut carry = false;
    for (sum, &word) in sums.iter_mut().zip(words) {
        (*sum, carry) = sum.carrying_add(word, carry);
    }
}
