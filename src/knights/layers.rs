//! The sweep's states. A state is the set of coming squares that are attacked, and it carries a polynomial: how many
//! ways lead to it with each number of pieces.

use num_bigint::{BigInt, BigUint};

use super::numbers::Counts;
use super::task::Progress;
use crate::budget::Stopped;

/// The state of placements that have all their pieces. Shifting leaves it as it is.
const FULL: i64 = -1;
const NONE: u32 = u32::MAX;
/// Should an estimate be wrong, the sweep stops before a layer's polynomials pass 1.25 GiB.
const MOST_WORDS: usize = 160 << 20;
/// A row is recorded only if its states times its sites are no more than this. Each takes up to 24 bytes.
const MOST_RECORDED: usize = 12 << 20;
/// With more pieces than this, the additions take so long that planning them afresh hardly matters.
const FEW_PIECES: usize = 16;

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
    steps: Vec<Step>,
    after: Layout,
}

#[derive(Default)]
struct Step {
    /// The terms of all polynomials after it.
    terms: usize,
    /// Where each goes, where it comes from, and its terms.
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
    pub fn new(limit: u32) -> Self {
        let now = Layout { states: vec![State { attacked: 0, least: 0, most: 0 }], starts: vec![0] };
        Self { limit, now, words: vec![1], limbs: 1, ..Self::default() }
    }

    pub fn row(&mut self, sites: &[Site], progress: Progress) -> Result<(), Stopped> {
        let few = self.limit as usize <= FEW_PIECES && self.now.states.len() * sites.len() <= MOST_RECORDED;
        if few {
            return self.recorded_row(sites, progress);
        }
        for (index, &site) in sites.iter().enumerate() {
            progress.spend(self.now.states.len())?;
            progress.report(index as f64 / sites.len() as f64);
            let terms = self.lay_out(site);
            self.clear_sums(terms)?;
            let Self { now, next, targets, words, sums, limbs, .. } = self;
            additions(now, next, targets, site, |to, from, terms| add(sums, words, [to, from], terms, *limbs));
            std::mem::swap(now, next);
            std::mem::swap(words, sums);
        }
        Ok(())
    }

    fn recorded_row(&mut self, sites: &[Site], progress: Progress) -> Result<(), Stopped> {
        let mut recording = std::mem::take(&mut self.recording);
        let replays = recording.sites == sites && recording.before == self.now;
        if !replays {
            (recording.sites, recording.before) = (sites.to_vec(), self.now.clone());
            recording.steps.resize_with(sites.len(), Step::default);
        }
        for (index, (&site, step)) in sites.iter().zip(&mut recording.steps).enumerate() {
            progress.spend(self.now.states.len())?;
            progress.report(index as f64 / sites.len() as f64);
            if !replays {
                step.terms = self.lay_out(site);
                step.additions.clear();
                let note = |to, from, terms: usize| step.additions.push([to, from, terms as u32]);
                additions(&self.now, &self.next, &self.targets, site, note);
                std::mem::swap(&mut self.now, &mut self.next);
            }
            self.clear_sums(step.terms)?;
            let (sums, words, limbs) = (&mut self.sums[..], &self.words[..], self.limbs);
            if limbs == 1 {
                step.additions.iter().for_each(|&addition| add_short(sums, words, addition));
            } else {
                step.additions
                    .iter()
                    .for_each(|&[to, from, terms]| add(sums, words, [to, from], terms as usize, limbs));
            }
            std::mem::swap(&mut self.words, &mut self.sums);
        }
        if !replays {
            // In order, so that the same states are seen to be the same.
            let mut order: Vec<_> = self.now.states.iter().copied().zip(self.now.starts.iter().copied()).collect();
            order.sort_unstable_by_key(|(state, _)| state.attacked);
            (recording.after.states, recording.after.starts) = order.into_iter().unzip();
        }
        (self.now, self.recording) = (recording.after.clone(), recording);
        Ok(())
    }

    /// Finds the states after a site, and gives the number of their terms.
    fn lay_out(&mut self, site: Site) -> usize {
        self.find_targets(site.attacks, site.pieces);
        self.next.starts.clear();
        let mut terms = 0;
        for state in &self.next.states {
            self.next.starts.push(terms as u32);
            terms += state.terms();
        }
        terms
    }

    fn clear_sums(&mut self, terms: usize) -> Result<(), Stopped> {
        self.make_headroom()?;
        zeroed(&mut self.sums, terms * self.limbs)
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

    /// A step at most doubles the sum of all coefficients, so they need looking at only now and then.
    fn make_headroom(&mut self) -> Result<(), Stopped> {
        if self.headroom == 0 {
            let tops = self.words.chunks(self.limbs).map(|limbs| u128::from(limbs[self.limbs - 1]) + 1);
            self.headroom = tops.sum::<u128>().leading_zeros().saturating_sub(64);
            if self.headroom < 3 {
                zeroed(&mut self.sums, self.words.len() / self.limbs * (self.limbs + 1))?;
                for (wide, narrow) in self.sums.chunks_mut(self.limbs + 1).zip(self.words.chunks(self.limbs)) {
                    wide[..self.limbs].copy_from_slice(narrow);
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

fn zeroed(words: &mut Vec<u64>, len: usize) -> Result<(), Stopped> {
    words.clear();
    if len > MOST_WORDS || words.try_reserve_exact(len).is_err() {
        return Err(Stopped::OutOfBudget);
    }
    words.resize(len, 0);
    Ok(())
}

/// Tells where each polynomial is added, where it comes from, and how many of its terms are kept.
fn additions(now: &Layout, next: &Layout, targets: &[[u32; 2]], site: Site, mut add: impl FnMut(u32, u32, usize)) {
    for ((state, &start), &[empty, filled]) in now.states.iter().zip(&now.starts).zip(targets) {
        let place = |target: u32, least: u32| next.starts[target as usize] + least - next.states[target as usize].least;
        add(place(empty, state.least), start, state.terms());
        if filled != NONE {
            let least = state.least + site.pieces;
            let room = next.states[filled as usize].most - least + 1;
            add(place(filled, least), start, state.terms().min(room as usize));
        }
    }
}

#[inline(always)]
fn add(sums: &mut [u64], words: &[u64], [to, from]: [u32; 2], terms: usize, limbs: usize) {
    let (sums, words) =
        (&mut sums[to as usize * limbs..][..terms * limbs], &words[from as usize * limbs..][..terms * limbs]);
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
        _ => add(sums, words, [to, from], terms, 1),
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
