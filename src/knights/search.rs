//! Any piece on a small board, by trying sets of squares. The last piece or the last army is counted, not placed.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::BoardSize;
use super::board::Symmetry;
use super::graph::{Field, MOST_LISTED, Orbit, orbits};
use super::numbers::{Counts, binomial, ln_binomial};
use super::task::{Method, Progress, Task};
use crate::budget::Stopped;

/// The search recurses once for each piece.
const MOST_DEPTH: usize = 200;
/// The sizes that an orbit can have.
const SIZES: [usize; 3] = [1, 2, 4];

/// The counts up to `limit` pieces, none attacking another. Those for fewer than `least` may fall short.
pub fn peaceful(field: &Field, least: usize, limit: usize) -> Option<Task<Counts>> {
    if field.board.squares() > MOST_LISTED || limit > MOST_DEPTH {
        return None;
    }
    task(field, peaceful_sets(field, least, limit), move |field, progress| {
        let mut sets = Sets::new(orbits(field, |square| field.is_open(square, None)));
        if one_to_a_row(field) {
            sets.room =
                sets.orbits.iter().map(|orbit| (field.board.rows - orbit.line) as usize + limit - least).collect();
        }
        let mut counts = vec![0; limit + 1];
        counts[0] = 1;
        let mut stack = sets.of(|index, orbit| !orbit.attacks.contains(&index));
        stack.resize(sets.words * (limit + 2), 0);
        sets.extend(&mut stack, &mut counts, Some(progress), progress)?;
        Ok(counts.into_iter().map(BigInt::from).collect())
    })
}

fn one_to_a_row(field: &Field) -> bool {
    field.piece.holds_lines() && field.symmetry == Symmetry::Identity
}

/// About how many peaceful placements of fewer than `limit` pieces a search meets, if attacks were independent.
pub fn peaceful_sets(field: &Field, least: usize, limit: usize) -> f64 {
    let (placed, order) = (field.placed.len() as f64, field.symmetry.order() as f64);
    let pairs = |pieces: usize| pieces as f64 * ((pieces as f64 - 1.0) / 2.0 + placed) / order;
    if one_to_a_row(field) {
        // They stand as rooks do, in the rows that leave room for the rest, and then must escape the other attacks.
        let danger = |part: &Field| {
            let (down, across) = (part.board.rows as f64 - 1.0, part.board.cols as f64 - 1.0);
            ((part.mean_degree() - down - across) / (down * across).max(1.0)).clamp(0.0, 0.99)
        };
        let whole = danger(field);
        let ways = |pieces: usize| {
            let rows = (field.board.rows + pieces as u64).saturating_sub(least as u64).clamp(1, field.board.rows);
            let danger = if field.is_flat() {
                danger(&Field::new(field.piece, BoardSize { rows, ..field.board }))
            } else {
                whole
            };
            let columns = |taken: usize| (field.board.cols as f64 - placed - taken as f64).max(0.0).ln();
            ln_binomial(rows as f64, pieces as f64)
                + (0..pieces).map(columns).sum::<f64>()
                + pairs(pieces) * (-danger).ln_1p()
        };
        return (0..limit).map(|pieces| ways(pieces).exp()).sum();
    }
    // A leaper that always changes sides is at peace on any squares of one side, however many.
    let side = if field.piece.leap().is_some() { (field.board.squares() as f64 / 2.0 / order).floor() } else { 0.0 };
    let ln_peace = field.ln_peace();
    let ways = |pieces| {
        sets(field, pieces) * (pairs(pieces) * ln_peace).exp() + ln_binomial(side, pieces as f64 / order).exp()
    };
    (0..limit).map(ways).sum()
}

/// About how many symmetric sets have so many squares.
fn sets(field: &Field, squares: usize) -> f64 {
    let (order, axis) = (field.symmetry.order(), field.symmetry.axis(field.board) as f64);
    let whole = (field.board.squares() as f64 - axis) / order as f64;
    let ways = |orbits: usize| ln_binomial(whole, orbits as f64) + ln_binomial(axis, (squares - orbits * order) as f64);
    (0..=squares / order).map(|orbits| ways(orbits).exp()).sum()
}

fn task<T: 'static>(
    field: &Field,
    nodes: f64,
    run: impl FnOnce(&Field, Progress) -> Result<T, Stopped> + 'static,
) -> Option<Task<T>> {
    let (squares, degree) = (field.board.squares() as f64, field.mean_degree());
    let words = (squares / field.symmetry.order() as f64 / 64.0).ceil();
    let cost = squares * (600.0 + 10.0 * words + 40.0 * degree) + nodes * (12.0 + 2.5 * words);
    let field = field.clone();
    Some(Task::new(Method::Search, cost, move |progress| run(&field, progress))?.holding(squares * degree * 16.0))
}

/// The placements of armies of these sizes, where only pieces of different armies must not attack.
pub fn armies(field: &Field, sizes: &[u64]) -> Option<Task<BigInt>> {
    let mut armies: Vec<(u64, usize)> = sizes.iter().copied().zip(0..).collect();
    armies.sort_unstable();
    let placed = &armies[..armies.len() - 1];
    if field.board.squares() > MOST_LISTED || placed.iter().map(|army| army.0).sum::<u64>() > MOST_DEPTH as u64 {
        return None;
    }
    let (ln_peace, half) = (field.ln_peace() / field.symmetry.order() as f64, field.board.squares() as usize / 2);
    let (mut nodes, mut ways, mut before) = (1.0, 1.0, 0.0);
    for &(size, _) in placed {
        // The search passes through every smaller set, and those of half the board are the most.
        let most = (0..=(size as usize).min(half)).map(|size| sets(field, size)).fold(1.0, f64::max);
        ways *= most * (before * size as f64 * ln_peace).exp();
        (nodes, before) = (nodes + ways, before + size as f64);
    }
    task(field, nodes * 1.5, move |field, progress| {
        let sets = Sets::new(orbits(field, |_| true));
        let army = |&(size, army)| (size as usize, sets.of(|_, orbit| field.is_open(orbit.square, Some(army))));
        let armies: Vec<_> = armies.iter().map(army).collect();
        let mut stack = sets.of(|_, _| true);
        stack.resize(sets.words * (2 * (before as usize + armies.len()) + 3), 0);
        let mut muster = Muster { sets: &sets, progress, tally: FxHashMap::default() };
        muster.begin(&armies, &mut stack, true)?;
        let last = armies[armies.len() - 1].0 as u64;
        Ok(muster.tally.into_iter().map(|(safe, times)| subsets(safe, last) * times).sum())
    })
}

/// The ways to take `squares` squares from so many orbits of each size.
fn subsets([ones, twos, fours]: [u32; 3], squares: u64) -> BigInt {
    let choose = |from: u32, count| binomial(from.into(), count);
    let rest = |left: u64| -> BigInt {
        (0..=(left / 2).min(twos.into())).map(|count| choose(twos, count) * choose(ones, left - 2 * count)).sum()
    };
    (0..=(squares / 4).min(fours.into())).map(|count| choose(fours, count) * rest(squares - 4 * count)).sum()
}

/// Orbits as the bits of sets that are `words` long.
struct Sets {
    orbits: Vec<Orbit>,
    words: usize,
    /// For each orbit, the others that it does not attack.
    spared: Vec<Vec<u64>>,
    /// The orbits of each size that occurs, by its place in [`SIZES`].
    by_size: Vec<(usize, Vec<u64>)>,
    /// For each orbit, a bound on the pieces that can stand from there on, plus those that need not be placed.
    room: Vec<usize>,
}

impl Sets {
    fn new(orbits: Vec<Orbit>) -> Self {
        let words = orbits.len().div_ceil(64).max(1);
        let spared = |(index, orbit): (usize, &Orbit)| {
            let mut set = vec![u64::MAX; words];
            orbit.attacks.iter().chain([&index]).for_each(|other| set[other / 64] &= !(1 << (other % 64)));
            set
        };
        let (spared, room) = (orbits.iter().enumerate().map(spared).collect(), vec![usize::MAX; orbits.len()]);
        let mut sets = Self { spared, orbits, words, by_size: vec![], room };
        let by_size = (0..SIZES.len()).map(|kind| (kind, sets.of(|_, orbit| orbit.size == SIZES[kind])));
        sets.by_size = by_size.filter(|(_, set)| set.iter().any(|&word| word != 0)).collect();
        sets
    }

    fn of(&self, test: impl Fn(usize, &Orbit) -> bool) -> Vec<u64> {
        let mut set = vec![0; self.words];
        for (index, orbit) in self.orbits.iter().enumerate() {
            set[index / 64] |= u64::from(test(index, orbit)) << (index % 64);
        }
        set
    }

    /// How many orbits of each size a set holds.
    fn census(&self, set: &[u64]) -> [u32; 3] {
        let mut census = [0; 3];
        for (kind, members) in &self.by_size {
            census[*kind] = set.iter().zip(members).map(|(a, b)| (a & b).count_ones()).sum();
        }
        census
    }

    /// Adds to `counts[k]` the ways to put `k` more pieces on the open orbits, the first set on the stack.
    fn extend(
        &self,
        stack: &mut [u64],
        counts: &mut [u64],
        top: Option<Progress>,
        work: Progress,
    ) -> Result<(), Stopped> {
        let (open, deeper) = stack.split_at_mut(self.words);
        for (size, ways) in SIZES.into_iter().zip(self.census(open)) {
            counts.get_mut(size).into_iter().for_each(|count| *count += u64::from(ways));
        }
        if counts.len() <= 2 {
            return Ok(());
        }
        work.spend(self.words)?;
        while let Some(index) = take_first(open).filter(|&index| self.room[index] >= counts.len() - 1) {
            let size = self.orbits[index].size;
            if size + 1 < counts.len() {
                top.inspect(|progress| progress.report(self.passed(index, counts.len() - 2)));
                intersect(deeper, open, &self.spared[index]);
                self.extend(deeper, &mut counts[size..], None, work)?;
            }
        }
        Ok(())
    }

    /// The share of all sets of `size` orbits that begin before this one.
    fn passed(&self, index: usize, size: usize) -> f64 {
        1.0 - (1.0 - index as f64 / self.orbits.len() as f64).powi(size.min(8) as i32)
    }
}

/// An army's size, and where it may stand.
type Army = (usize, Vec<u64>);

struct Muster<'a> {
    sets: &'a Sets,
    progress: Progress<'a>,
    /// How often each census of orbits was left for the last army.
    tally: FxHashMap<[u32; 3], u64>,
}

impl Muster<'_> {
    /// The stack begins with the orbits that the earlier armies leave safe.
    fn begin(&mut self, armies: &[Army], stack: &mut [u64], top: bool) -> Result<(), Stopped> {
        let (safe, open) = stack.split_at_mut(self.sets.words);
        intersect(open, safe, &armies[0].1);
        if armies.len() == 1 {
            *self.tally.entry(self.sets.census(open)).or_default() += 1;
            return Ok(());
        }
        self.place(armies, armies[0].0, stack, top)
    }

    /// The stack begins with the orbits that are safe for later armies, and then those open to this one.
    fn place(&mut self, armies: &[Army], left: usize, stack: &mut [u64], top: bool) -> Result<(), Stopped> {
        if left == 0 {
            return self.begin(&armies[1..], stack, top);
        }
        let words = self.sets.words;
        self.progress.spend(words)?;
        let (sets, deeper) = stack.split_at_mut(2 * words);
        let (safe, open) = sets.split_at_mut(words);
        let room: usize =
            self.sets.census(safe).into_iter().zip(SIZES).map(|(count, size)| count as usize * size).sum();
        if room < armies[1..].iter().map(|army| army.0).sum() {
            return Ok(());
        }
        while let Some(index) = take_first(open) {
            let Some(rest) = left.checked_sub(self.sets.orbits[index].size) else { continue };
            if top {
                self.progress.report(self.sets.passed(index, left));
            }
            intersect(deeper, safe, &self.sets.spared[index]);
            if rest > 0 {
                deeper[words..2 * words].copy_from_slice(open);
            }
            self.place(armies, rest, deeper, false)?;
        }
        Ok(())
    }
}

fn take_first(set: &mut [u64]) -> Option<usize> {
    let (place, word) = set.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
    let bit = word.trailing_zeros() as usize;
    *word &= *word - 1;
    Some(place * 64 + bit)
}

fn intersect(into: &mut [u64], left: &[u64], right: &[u64]) {
    into.iter_mut().zip(left).zip(right).for_each(|((word, left), right)| *word = left & right);
}
