//! What clues add to a net: sums that turn off the digits which no longer fit, and cells or houses whose last few
//! candidates all clash with some other.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::graph::{CandidateGraph, Node, Unit};
use crate::board::{Cell, CellSet, Digits, Rules};
use crate::logic::board::Board;
use crate::logic::clues::{self, CellSum, Demand};
use crate::logic::lists::Lists;

const MOST_REMEMBERED: usize = 400_000;

/// The most cells whose digits fit in a key of [`Misfits`].
const MOST_KEYED: usize = 14;

/// By a sum and the live digits of its cells, as bits: those that do not fit it.
type Misfits = FxHashMap<(Unit, u128), Option<Box<[Node]>>>;

pub struct ClueChecks {
    known: RefCell<Misfits>,
    rules: Arc<Rules>,
    /// By unit: each candidate that a clue sets against it, with a bit for each member that it does not clash with.
    rivals: Lists<(Node, u32)>,
    /// By unit: the most members that one rival clashes with. While more are live, it rules nothing out.
    most_beaten: Vec<u8>,
    /// By sum or demand: its open cells.
    cells: Lists<Cell>,
    /// The sums are the graph's last units, from this one on.
    first_sum: usize,
    sums: Vec<CellSum>,
    /// After the sums come the demands that are no such total.
    demands: Vec<Demand>,
    /// By node: the units that have something to check when it goes off.
    pub watchers: Lists<Unit>,
}

impl ClueChecks {
    /// Adds the sums to the graph's units. `None` on a board without clues.
    pub fn new<S: CellSet>(board: &Board<S>, graph: &mut CandidateGraph) -> Option<Self> {
        let rules = board.rules;
        if rules.treats_digits_alike() {
            return None;
        }
        let node = |candidate| graph.candidates.binary_search(&candidate).ok().map(|at| at as Node);
        let (mut rivals, first_sum) = (Lists::default(), graph.units.len());
        for unit in 0..first_sum {
            let members = graph.members[unit].iter().map(|&member| graph.candidates[usize::from(member)]);
            let mut others: Vec<_> = members.clone().flat_map(|member| board.extra_victims(member)).collect();
            others.sort_unstable();
            others.dedup();
            let spared = |other| {
                (0..).zip(members.clone()).filter(|&(_, it)| !rules.clash(other, it)).map(|(at, _)| 1 << at).sum()
            };
            let each = others.into_iter().filter_map(|other| Some((node(other)?, spared(other))));
            // One that clashes with a single member is turned off when that member is the last.
            rivals.push(each.filter(|&(_, spared): &(_, u32)| members.len() - spared.count_ones() as usize > 1));
        }
        let beaten = |unit: usize| {
            let fewest_spared = rivals[unit].iter().map(|rival| rival.1.count_ones() as usize).min();
            fewest_spared.map_or(0, |spared| (graph.members[unit].len() - spared) as u8)
        };
        let (most_beaten, mut open_cells) = ((0..first_sum).map(beaten).collect(), Lists::default());
        let (mut sums, mut demands) = (clues::sums(board), clues::demands(board));
        sums.extend(demands.iter().filter_map(|demand| Some((demand.premise(), demand.tally()?))));
        demands.retain(|demand| demand.tally().is_none());
        let units = sums.iter().map(|(premise, tally)| (premise.clone(), tally.cells()));
        for (premise, cells) in units.chain(demands.iter().map(|demand| (demand.premise(), demand.open))) {
            graph.members.push((0..).zip(&graph.candidates).filter(|(_, it)| cells.contains(it.cell)).map(|it| it.0));
            graph.units.push(premise);
            open_cells.push(cells.iter());
        }
        let sums = sums.into_iter().map(|(_, tally)| tally).collect();
        let watching = (0..graph.units.len()).filter(|&unit| unit >= first_sum || !rivals[unit].is_empty());
        let pairs = watching.flat_map(|unit| graph.members[unit].iter().map(move |&it| (u32::from(it), unit as Unit)));
        let watchers = Lists::grouping(graph.candidates.len(), &pairs.collect::<Vec<_>>());
        Some(Self {
            known: RefCell::default(),
            rules: Arc::clone(board.position().rules()),
            rivals,
            most_beaten,
            cells: open_cells,
            first_sum,
            sums,
            demands,
            watchers,
        })
    }

    /// The total that a unit stands for, if it is a sum.
    pub fn tally(&self, unit: Unit) -> Option<CellSum> {
        usize::from(unit).checked_sub(self.first_sum).and_then(|at| self.sums.get(at).copied())
    }

    pub fn demand(&self, unit: Unit) -> Option<&Demand> {
        self.demands.get(usize::from(unit).checked_sub(self.first_sum + self.sums.len())?)
    }

    /// Whether a cell or a house with so many live candidates is sure to rule nothing out. What clashes with its last
    /// one is turned off without it.
    #[inline]
    pub fn is_idle(&self, unit: Unit, left: &[u8]) -> bool {
        self.most_beaten.get(usize::from(unit)).is_some_and(|&most| !(2..=most).contains(&left[usize::from(unit)]))
    }

    /// Puts in `found` the live candidates that the unit now rules out, where `live` has each cell's digits. Gives the
    /// work done, or `None` if it is a sum that cannot be met.
    pub fn misfits(&self, graph: &CandidateGraph, unit: Unit, live: &[Digits], found: &mut Vec<Node>) -> Option<u64> {
        let members = &graph.members[unit.into()];
        let is_live = |node: Node| {
            let candidate = graph.candidates[usize::from(node)];
            live[candidate.cell.index()].contains(candidate.digit)
        };
        let Some(sum) = usize::from(unit).checked_sub(self.first_sum) else {
            let left = members.iter().rev().fold(0, |bits, &it| bits << 1 | u32::from(is_live(it)));
            let rivals = self.rivals[unit.into()].iter().filter(|&&(it, spared)| spared & left == 0 && is_live(it));
            found.extend(rivals.map(|rival| rival.0));
            return Some(1 + self.rivals[unit.into()].len() as u64 / 3);
        };
        // A search comes back to the same few marks time and again.
        let (mut known, cells) = (self.known.borrow_mut(), &self.cells[sum]);
        if known.len() > MOST_REMEMBERED {
            known.clear();
        }
        let key = (unit, cells.iter().fold(0, |bits, cell| bits << 9 | u128::from(live[cell.index()].bits())));
        if cells.len() > MOST_KEYED {
            known.remove(&key);
        }
        let mut work = 3;
        let misfits = known.entry(key).or_insert_with(|| {
            work = 20 * members.len() as u64;
            self.work_out(graph, unit, &is_live, &mut work)
        });
        found.extend_from_slice(misfits.as_ref()?);
        Some(work)
    }

    fn work_out(
        &self,
        graph: &CandidateGraph,
        unit: Unit,
        is_live: &dyn Fn(Node) -> bool,
        work: &mut u64,
    ) -> Option<Box<[Node]>> {
        let members = graph.members[unit.into()].iter().copied();
        let live = members.filter(|&it| is_live(it)).map(|it| (it, graph.candidates[usize::from(it)]));
        let mut marks = [Digits::NONE; 81];
        live.clone().for_each(|(_, it)| marks[it.cell.index()].insert(it.digit));
        let (cells, kept) = match (self.tally(unit), self.demand(unit)) {
            (Some(tally), _) => {
                (tally.cells(), tally.support(&self.rules, tally.cells().iter().map(|it| marks[it.index()]))?.to_vec())
            }
            (_, demand) => (demand?.open, demand?.support(&self.rules, &|cell| marks[cell.index()], work)?),
        };
        cells.iter().zip(kept).for_each(|(cell, kept)| marks[cell.index()] = kept);
        Some(live.filter(|(_, it)| !marks[it.cell.index()].contains(it.digit)).map(|it| it.0).collect())
    }
}
