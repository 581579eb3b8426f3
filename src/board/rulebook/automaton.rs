//! A small layered automaton: it reads a clue's digits in order, and every path through it is a way to fill the clue.

use std::hash::Hash;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Placed, Rule};
use crate::board::{Cell, Digit, Digits};

/// Before equal states are merged. A sandwich has under 5,000.
const MOST_STATES: usize = 20_000;
const MOST_CACHED: usize = 1_000;
/// How many cells ahead a state remembers what may not be repeated: nine bits for each.
const FORESIGHT: usize = 14;

/// The rule, the size, the value, and for each cell those ahead that share a house with it.
type Recipe = (Rule, usize, Option<usize>, Vec<u128>);

static CACHE: LazyLock<Mutex<FxHashMap<Recipe, Option<Arc<Automaton>>>>> = LazyLock::new(Mutex::default);

/// A state: the digits that it takes, and where each leads in the next layer.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    takes: Digits,
    next: [u16; 9],
}

/// A layer for each cell, whose first state is the start. Every state leads to the end.
pub struct Automaton(Vec<Vec<State>>);

impl Automaton {
    /// `None` if it would be over the cap.
    pub(super) fn of<S: Copy + Eq + Hash>(
        it: &Placed,
        cells: &[Cell],
        start: S,
        step: &dyn Fn(S, usize, usize) -> Option<S>,
        accepts: &dyn Fn(S) -> bool,
    ) -> Option<Arc<Self>> {
        let seen_from = |at: usize| {
            let ahead = cells[at + 1..].iter().take(FORESIGHT).enumerate();
            ahead.filter(|&(_, &other)| it.share_a_house(cells[at], other)).map(|(steps, _)| 1 << (9 * steps)).sum()
        };
        let recipe = (it.rule, it.size, it.value, Vec::from_iter((0..cells.len()).map(seen_from)));
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cache().get(&recipe) {
            return known.clone();
        }
        // The houses forbid repeats anyway, so it may forget them to stay small.
        let build = |seen: &[u128]| Self::build(it.size, seen, start, step, accepts);
        let built = build(&recipe.3).or_else(|| build(&vec![0; cells.len()])).map(Arc::new);
        let mut cache = cache();
        if cache.len() == MOST_CACHED {
            cache.clear();
        }
        cache.insert(recipe, built.clone());
        built
    }

    fn build<S: Copy + Eq + Hash>(
        size: usize,
        seen: &[u128],
        start: S,
        step: &dyn Fn(S, usize, usize) -> Option<S>,
        accepts: &dyn Fn(S) -> bool,
    ) -> Option<Self> {
        let (mut layers, mut front, mut count) = (Vec::new(), vec![(start, 0_u128)], 0);
        for (place, seen) in seen.iter().enumerate() {
            let (mut layer, mut ahead, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
            for (own, barred) in front {
                let mut state = State::default();
                for digit in Digits::all(size) - Digits::from_bits(barred as u32) {
                    let Some(own) = step(own, place, digit.value()) else { continue };
                    let next = (own, barred >> 9 | seen << digit.index());
                    state.takes.insert(digit);
                    state.next[digit.index()] = *numbers.entry(next).or_insert_with(|| {
                        ahead.push(next);
                        (ahead.len() - 1) as u16
                    });
                }
                layer.push(state);
                if count + ahead.len() > MOST_STATES {
                    return None;
                }
            }
            layers.push(layer);
            (count, front) = (count + ahead.len(), ahead);
        }
        // From the end back, drop the states that lead nowhere and merge those that lead alike.
        let mut merged: Vec<Option<u16>> = front.into_iter().map(|(own, _)| accepts(own).then_some(0)).collect();
        for layer in layers.iter_mut().rev() {
            let (mut kept, mut numbers) = (Vec::new(), FxHashMap::default());
            let renumber = |old: &State| {
                let mut state = State::default();
                for digit in old.takes {
                    let Some(next) = merged[usize::from(old.next[digit.index()])] else { continue };
                    (state.takes, state.next[digit.index()]) = (state.takes.with(digit), next);
                }
                (!state.takes.is_empty()).then(|| {
                    *numbers.entry(state).or_insert_with(|| {
                        kept.push(state);
                        (kept.len() - 1) as u16
                    })
                })
            };
            merged = layer.iter().map(renumber).collect();
            *layer = kept;
        }
        Some(Self(layers))
    }

    /// Whether no digits at all would do.
    pub fn is_empty(&self) -> bool {
        self.0.iter().any(Vec::is_empty)
    }

    /// Keeps in each place the digits that some path has. Says whether there is one, and adds to the `work` done.
    pub fn narrow(&self, digits: &mut [Digits], work: &mut u64) -> bool {
        let mut walk = AutomatonRun {
            layers: &self.0,
            digits,
            used: vec![Digits::NONE; digits.len()],
            leads_on: vec![None; self.0.iter().map(Vec::len).sum()],
            visits: 0,
        };
        let has_path = !self.is_empty() && walk.visit(0, 0, 0);
        *work += 2 + walk.visits / 2;
        let used = walk.used;
        digits.copy_from_slice(&used);
        has_path
    }

    /// Shows each path through these digits, until `visit` has had enough or `work` steps are taken.
    pub fn each_path(
        &self,
        digits: &[Digits],
        mut work: usize,
        visit: &mut dyn FnMut(&[Digit]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut path, mut stack) = (Vec::new(), Vec::new());
        stack.extend(self.0.first().and_then(|layer| layer.first()).map(|it| (it, (it.takes & digits[0]).iter())));
        while let Some((state, untried)) = stack.last_mut() {
            let Some(digit) = untried.next() else {
                stack.pop();
                continue;
            };
            let (next, place) = (usize::from(state.next[digit.index()]), stack.len());
            path.truncate(place - 1);
            path.push(digit);
            work = work.checked_sub(1).map_or(ControlFlow::Break(()), ControlFlow::Continue)?;
            match self.0.get(place) {
                Some(layer) => stack.push((&layer[next], (layer[next].takes & digits[place]).iter())),
                None => visit(&path)?,
            }
        }
        ControlFlow::Continue(())
    }
}

struct AutomatonRun<'a> {
    layers: &'a [Vec<State>],
    digits: &'a [Digits],
    used: Vec<Digits>,
    /// By state, layer after layer.
    leads_on: Vec<Option<bool>>,
    visits: u64,
}

impl AutomatonRun<'_> {
    /// `before` counts the states of the earlier layers.
    fn visit(&mut self, place: usize, before: usize, number: usize) -> bool {
        let Some(layer) = self.layers.get(place) else { return true };
        if let Some(known) = self.leads_on[before + number] {
            return known;
        }
        let (state, mut used) = (&layer[number], Digits::NONE);
        for digit in state.takes & self.digits[place] {
            if self.visit(place + 1, before + layer.len(), state.next[digit.index()].into()) {
                used.insert(digit);
            }
        }
        self.visits += 1;
        self.used[place] |= used;
        self.leads_on[before + number] = Some(!used.is_empty());
        !used.is_empty()
    }
}
