//! What clues add to a net: sums that turn off the digits which no longer fit, and cells or houses whose last few
//! candidates all clash with some other.

use std::sync::Arc;

use super::graph::{CandidateGraph, Node, Unit};
use crate::board::{CellSet, Digits, Rules};
use crate::logic::board::Board;
use crate::logic::clues::{self, CellSum, Demand};
use crate::logic::lists::Lists;

pub struct ClueChecks {
    rules: Arc<Rules>,
    /// By unit: each candidate that a clue sets against it, with a bit for each member that it does not clash with.
    rivals: Lists<(Node, u32)>,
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
        let (mut sums, mut demands) = (clues::sums(board), clues::demands(board));
        sums.extend(demands.iter().filter_map(|demand| Some((demand.premise(), demand.tally()?))));
        demands.retain(|demand| demand.tally().is_none());
        let units = sums.iter().map(|(premise, tally)| (premise.clone(), tally.cells()));
        for (premise, cells) in units.chain(demands.iter().map(|demand| (demand.premise(), demand.open))) {
            graph.members.push((0..).zip(&graph.candidates).filter(|(_, it)| cells.contains(it.cell)).map(|it| it.0));
            graph.units.push(premise);
        }
        let sums = sums.into_iter().map(|(_, tally)| tally).collect();
        let watching = (0..graph.units.len()).filter(|&unit| unit >= first_sum || !rivals[unit].is_empty());
        let pairs = watching.flat_map(|unit| graph.members[unit].iter().map(move |&it| (u32::from(it), unit as Unit)));
        let watchers = Lists::grouping(graph.candidates.len(), &pairs.collect::<Vec<_>>());
        Some(Self { rules: Arc::clone(board.position().rules()), rivals, first_sum, sums, demands, watchers })
    }

    pub fn is_sum(&self, unit: Unit) -> bool {
        usize::from(unit) >= self.first_sum
    }

    /// The total that a unit stands for, if it is a sum.
    pub fn tally(&self, unit: Unit) -> Option<CellSum> {
        usize::from(unit).checked_sub(self.first_sum).and_then(|at| self.sums.get(at).copied())
    }

    pub fn demand(&self, unit: Unit) -> Option<&Demand> {
        self.demands.get(usize::from(unit).checked_sub(self.first_sum + self.sums.len())?)
    }

    /// The live candidates that the unit now rules out, or `None` if it is a sum that cannot be met.
    pub fn misfits(&self, graph: &CandidateGraph, unit: Unit, is_live: impl Fn(Node) -> bool) -> Option<Vec<Node>> {
        let members = &graph.members[unit.into()];
        if let Some(demand) = self.demand(unit) {
            let live =
                members.iter().copied().filter(|&it| is_live(it)).map(|it| (it, graph.candidates[usize::from(it)]));
            let mut marks = [Digits::NONE; 81];
            live.clone().for_each(|(_, it)| marks[it.cell.index()].insert(it.digit));
            let kept = demand.support(&self.rules, &|cell| marks[cell.index()], &mut 0)?;
            demand.open.iter().zip(kept).for_each(|(cell, kept)| marks[cell.index()] = kept);
            return Some(live.filter(|(_, it)| !marks[it.cell.index()].contains(it.digit)).map(|it| it.0).collect());
        }
        let Some(tally) = self.tally(unit) else {
            let live: u32 = (0..).zip(members).filter(|&(_, &it)| is_live(it)).map(|(at, _)| 1 << at).sum();
            let rivals = self.rivals[unit.into()].iter().filter(|&&(it, spared)| spared & live == 0 && is_live(it));
            return Some(rivals.map(|rival| rival.0).collect());
        };
        let candidate = |&node: &Node| graph.candidates[usize::from(node)];
        let by_cell = || members.chunk_by(|a, b| candidate(a).cell == candidate(b).cell);
        let live =
            |nodes: &[Node]| nodes.iter().filter(|&&it| is_live(it)).map(|it| candidate(it).digit).collect::<Digits>();
        let kept = tally.support(&self.rules, by_cell().map(live))?;
        let each = by_cell()
            .zip(kept)
            .flat_map(|(nodes, kept)| nodes.iter().filter(move |it| !kept.contains(candidate(it).digit)));
        Some(each.copied().filter(|&node| is_live(node)).collect())
    }
}
