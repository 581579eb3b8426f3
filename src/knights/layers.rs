//! The sweep's states. A state is the set of coming squares that are attacked, and it carries a polynomial: how many
//! ways lead to it with each number of pieces.

use std::hint::black_box;

use num_bigint::{BigInt, BigUint};
use rayon::prelude::*;

use super::numbers::Counts;
use super::task::Progress;
use crate::budget::Stopped;

/// The state of placements that have all their pieces. Shifting leaves it as it is.
const FULL: i64 = -1;
const NONE: u32 = u32::MAX;
/// A row is recorded only if its states times its sites are no more than this. Each takes about 16 bytes.
const MOST_RECORDED: usize = 100 << 20;
/// With no more pieces than this, polynomials have all their terms from the start, so that rows are soon alike.
const FEW_PIECES: u32 = 24;
/// A part of a layer has about this many words, so that it stays in a core's cache while it is summed.
const PART_WORDS: usize = 32 << 10;
/// A layer with fewer parts is not worth sharing among cores.
const PARTS_TO_SHARE: usize = 16;

/// A square, or several that are filled together.
#[derive(Clone, Copy, PartialEq)]
pub struct Site {
    /// The coming sites that it attacks. Bit 0 is itself.
    pub attacks: i64,
    pub pieces: u32,
}

/// The additions that a row made. Far from the ends of a strip, they are the same in every row.
#[derive(Default)]
struct Recording {
    sites: Vec<Site>,
    before: Layout,
    steps: Vec<LayerStep>,
    after: Layout,
}

/// The additions that make the next layer, by the part of it that they add to.
type LayerStep = Vec<LayerPart>;

#[derive(Default)]
struct LayerPart {
    terms: usize,
    /// Where in the part each goes, where in the layer before it comes from, and its terms.
    additions: Vec<[u32; 3]>,
}

#[derive(Clone, Copy, PartialEq)]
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

/// The states between two sites. Their polynomials lie end to end.
#[derive(Clone, Default, PartialEq)]
struct Layout {
    states: Vec<State>,
    /// The first term of each state.
    starts: Vec<u32>,
}

#[derive(Default)]
pub struct Sweep {
    limit: u32,
    /// The width of a row, if a state has the same future as its mirror image, so that the two can be merged.
    mirror: Option<u32>,
    now: Layout,
    next: Layout,
    /// The polynomials of `now`, and room for those of `next`.
    words: Vec<u64>,
    sums: Vec<u64>,
    /// An open-addressed index of `next.states`.
    slots: Vec<u32>,
    /// Where each state goes if the square is left empty, and if it is filled.
    targets: Vec<[u32; 2]>,
    /// Words to a coefficient.
    limbs: usize,
    /// The sum of all coefficients can double this often and still fit.
    headroom: u32,
    recording: Recording,
}

impl Sweep {
    pub fn new(limit: u32, mirror: Option<u32>) -> Self {
        let most = if limit <= FEW_PIECES { limit } else { 0 };
        let now = Layout { states: vec![State { attacked: 0, least: 0, most }], starts: vec![0] };
        let words = (0..=most).map(|pieces| (pieces == 0).into()).collect();
        Self { limit, mirror, now, words, limbs: 1, ..Self::default() }
    }

    pub fn row(&mut self, sites: &[Site], progress: Progress) -> Result<(), Stopped> {
        let mut recording = std::mem::take(&mut self.recording);
        let replays = recording.sites == sites && recording.before == self.now && !sites.is_empty();
        // Until every polynomial has reached the limit, they grow from row to row.
        let settled = || self.now.states.iter().all(|state| state.most == self.limit);
        let records = replays || self.now.states.len() * sites.len() <= MOST_RECORDED && settled();
        // `None` merges mirror images.
        let turns: Vec<Option<Site>> = sites.iter().copied().map(Some).chain(self.mirror.map(|_| None)).collect();
        if !replays {
            (recording.sites, recording.before) =
                if records { (sites.to_vec(), self.now.clone()) } else { Default::default() };
            recording.steps.resize_with(if records { turns.len() } else { 1 }, LayerStep::new);
        }
        for (index, &site) in turns.iter().enumerate() {
            progress.spend(self.now.states.len())?;
            progress.report(index as f64 / turns.len() as f64);
            let step = &mut recording.steps[if records { index } else { 0 }];
            if !replays {
                self.plan(site, step)?;
            }
            self.add_up(step)?;
        }
        if !replays {
            // In order, so that the same states are seen to be the same, and like ones lie together.
            let mut order: Vec<_> = self.now.states.iter().copied().zip(self.now.starts.iter().copied()).collect();
            order.sort_unstable_by_key(|(state, _)| state.attacked);
            (recording.after.states, recording.after.starts) = order.into_iter().unzip();
        }
        self.now.clone_from(&recording.after);
        self.recording = recording;
        Ok(())
    }

    /// Moves on to the states after a site, and lists the additions that give their polynomials.
    fn plan(&mut self, site: Option<Site>, step: &mut LayerStep) -> Result<(), Stopped> {
        self.find_targets(site);
        let Self { now, next, targets, .. } = self;
        let (mut terms, mut starts) = (0_u32, std::mem::take(&mut next.starts));
        starts.clear();
        for state in &next.states {
            starts.push(terms);
            terms = terms.checked_add(state.terms() as u32).ok_or(Stopped::OutOfBudget)?;
        }
        let shift = (PART_WORDS * starts.len() / (terms as usize * self.limbs)).max(1).ilog2();
        step.resize_with(starts.len().div_ceil(1 << shift), LayerPart::default);
        for (index, part) in step.iter_mut().enumerate() {
            part.terms = (starts.get((index + 1) << shift).unwrap_or(&terms) - starts[index << shift]) as usize;
            part.additions.clear();
        }
        for ((state, &from), &[empty, filled]) in now.states.iter().zip(&now.starts).zip(&*targets) {
            let mut note = |target: u32, least: u32| {
                let (target, part) = (target as usize, target as usize >> shift);
                let to = starts[target] - starts[part << shift] + least - next.states[target].least;
                let room = next.states[target].most - least + 1;
                step[part].additions.push([to, from, room.min(state.terms() as u32)]);
            };
            note(empty, state.least);
            if let Some(site) = site.filter(|_| filled != NONE) {
                note(filled, state.least + site.pieces);
            }
        }
        if step.len() >= PARTS_TO_SHARE {
            step.iter_mut().for_each(|part| part.additions.shrink_to_fit());
        }
        next.starts = starts;
        std::mem::swap(now, next);
        Ok(())
    }

    fn add_up(&mut self, step: &LayerStep) -> Result<(), Stopped> {
        self.make_headroom()?;
        let (words, limbs) = (&self.words[..], self.limbs);
        resize(&mut self.sums, step.iter().map(|part| part.terms * limbs).sum())?;
        let mut rest = &mut self.sums[..];
        let parts = step.iter().filter_map(|part| Some((part, rest.split_off_mut(..part.terms * limbs)?)));
        let add_part = |(part, sums): (&LayerPart, &mut [u64])| {
            sums.fill(0);
            match limbs {
                1 => part.additions.iter().for_each(|&addition| add_short(sums, words, addition)),
                _ => part.additions.iter().for_each(|&addition| add(sums, words, addition, limbs)),
            }
        };
        match step.len() {
            ..PARTS_TO_SHARE => parts.for_each(add_part),
            _ => parts.collect::<Vec<_>>().into_par_iter().for_each(add_part),
        }
        std::mem::swap(&mut self.words, &mut self.sums);
        Ok(())
    }

    fn find_targets(&mut self, site: Option<Site>) {
        let Self { limit, mirror, now, next, slots, targets, .. } = self;
        let size = (now.states.len() * 3).next_power_of_two();
        slots.clear();
        slots.resize(size, NONE);
        next.states.clear();
        targets.clear();
        let shift = 64 - size.trailing_zeros();
        let home = |state: State| ((state.attacked as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize;
        let after = |&state: &State| {
            let Some(Site { attacks, pieces }) = site else {
                let attacked =
                    mirror.map_or(state.attacked, |width| state.attacked.min(mirrored(state.attacked, width)));
                return [Some(State { attacked, ..state }), None];
            };
            let (attacked, least) = (state.attacked | attacks, state.least + pieces);
            let ahead = if least == *limit { FULL } else { attacked >> 1 };
            let filled = State { attacked: ahead, least, most: (state.most + pieces).min(*limit) };
            let empty = State { attacked: state.attacked >> 1, ..state };
            [Some(empty), (attacked & 1 == 0 && least <= *limit).then_some(filled)]
        };
        for batch in now.states.chunks(64) {
            // Reading ahead, with no branch on what is read, lets the waits for memory overlap.
            if size > 1 << 18 && !next.states.is_empty() {
                let mut known = [0; 128];
                let pairs = batch.iter().map(after);
                let homes = pairs.flat_map(|[empty, filled]| [empty, filled.or(empty)]).flatten().map(home);
                known.iter_mut().zip(homes).for_each(|(known, home)| *known = slots[home]);
                let last = next.states.len() - 1;
                black_box(known.iter().fold(0, |all, &index| all ^ next.states[last.min(index as usize)].least));
            }
            let mut find = |state: State| {
                let mut slot = home(state);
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
            for state in batch {
                let [empty, filled] = after(state);
                targets.push([empty.map_or(NONE, &mut find), filled.map_or(NONE, &mut find)]);
            }
        }
    }

    /// A step at most doubles the sum of all coefficients, so they need looking at only now and then.
    fn make_headroom(&mut self) -> Result<(), Stopped> {
        if self.headroom == 0 {
            let tops = self.words.chunks(self.limbs).map(|limbs| u128::from(limbs[self.limbs - 1]) + 1);
            self.headroom = tops.sum::<u128>().leading_zeros().saturating_sub(64);
            if self.headroom < 3 {
                resize(&mut self.sums, self.words.len() / self.limbs * (self.limbs + 1))?;
                for (wide, narrow) in self.sums.chunks_mut(self.limbs + 1).zip(self.words.chunks(self.limbs)) {
                    wide[..self.limbs].copy_from_slice(narrow);
                    wide[self.limbs] = 0;
                }
                std::mem::swap(&mut self.words, &mut self.sums);
                (self.limbs, self.headroom) = (self.limbs + 1, 64);
            }
        }
        self.headroom -= 1;
        Ok(())
    }

    pub fn counts(&self) -> Counts {
        let most = self.now.states.iter().map(|state| state.most as usize).max().unwrap_or(0);
        let mut sums = vec![0; (most + 1) * self.limbs];
        for (state, &start) in self.now.states.iter().zip(&self.now.starts) {
            let words = &self.words[start as usize * self.limbs..][..state.terms() * self.limbs];
            add_with_carry(&mut sums[state.least as usize * self.limbs..], words);
        }
        let number = |limbs: &[u64]| limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect::<Vec<_>>();
        sums.chunks(self.limbs).map(|limbs| BigInt::from(BigUint::from_bytes_le(&number(limbs)))).collect()
    }
}

/// Each row of the state from right to left.
fn mirrored(attacked: i64, width: u32) -> i64 {
    let rows = (0..64 - attacked.leading_zeros()).step_by(width as usize);
    let turn = |start: u32| ((attacked as u64 >> start).reverse_bits() >> (64 - width) << start) as i64;
    if attacked == FULL { FULL } else { rows.map(turn).sum() }
}

/// Fails where the system has not the memory.
fn resize(words: &mut Vec<u64>, len: usize) -> Result<(), Stopped> {
    words.try_reserve_exact(len.saturating_sub(words.len())).map_err(|_| Stopped::OutOfBudget)?;
    words.resize(len, 0);
    Ok(())
}

#[inline(always)]
fn add(sums: &mut [u64], words: &[u64], addition: [u32; 3], limbs: usize) {
    let [to, from, length] = addition.map(|terms| terms as usize * limbs);
    let (sums, words) = (&mut sums[to..][..length], &words[from..][..length]);
    match limbs {
        1 => sums.iter_mut().zip(words).for_each(|(sum, word)| *sum = sum.wrapping_add(*word)),
        2 => add_pairs(sums, words),
        _ => add_with_carry(sums, words),
    }
}

/// Adds a whole block under a mask, since a loop whose length keeps changing is mispredicted.
#[inline(always)]
fn add_short(sums: &mut [u64], words: &[u64], [to, from, terms]: [u32; 3]) {
    const BLOCK: usize = 6;
    const MASKS: [u64; 2 * BLOCK] = [!0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0];
    let terms = terms as usize;
    match (sums[to as usize..].first_chunk_mut::<BLOCK>(), words[from as usize..].first_chunk::<BLOCK>()) {
        (Some(sums), Some(words)) if terms <= BLOCK => {
            let masked = words.iter().zip(&MASKS[BLOCK - terms..][..BLOCK]).map(|(word, mask)| word & mask);
            sums.iter_mut().zip(masked).for_each(|(sum, word)| *sum = sum.wrapping_add(word));
        }
        _ => add(sums, words, [to, from, terms as u32], 1),
    }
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
