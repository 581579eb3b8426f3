//! The one search behind every kind of chain.
//!
//! Suppose a victim is true. The nodes that it excludes are off, their strong partners are on, and so on; a chain is
//! found when a node that excludes the victim comes on. The search is breadth first, so that chain is a shortest one,
//! and it follows many victims at once, one to a bit.

use std::mem;

use super::chain::{Chain, Strong};
use super::graph::{Graph, Kinds};
use crate::board::{Candidate, CellSet, Digit};
use crate::logic::board::Board;
use crate::logic::lists::Lists;
use crate::logic::sink::{Flow, Sink};

/// A set of victims, by their places in a batch.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Victims(u128);

impl Victims {
    const MOST: usize = u128::BITS as usize;

    fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn contains(self, victim: usize) -> bool {
        self.0 >> victim & 1 != 0
    }

    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let victim = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(victim)
        })
    }
}

/// Gives `report` the shortest chains, of two to `most_links` strong links, against each candidate that the sink wants.
pub fn shortest_chains<S: CellSet>(
    board: &Board<S>,
    sink: &mut Sink,
    kinds: Kinds,
    most_links: usize,
    report: impl Fn(&mut Sink, Chain<S>),
) -> Flow {
    let graph = Graph::of(board, kinds);
    if graph.nodes.is_empty() {
        return Ok(());
    }
    let is_victim = |&candidate: &Candidate| sink.wants(candidate) && !board.is_known_true(candidate);
    let mut victims = Vec::with_capacity(board.candidate_count());
    board.candidates_in(board.open(), board.rules.digits()).filter(is_victim).for_each(|it| victims.push(it));
    for batch in victims.chunks(Victims::MOST) {
        let (excludes, layers) = (exclusions(board, &graph, kinds, batch), Lists::with_room(8, graph.nodes.len() * 4));
        ChainSearch { excludes, graph: &graph, layers }.run(sink, most_links, &report)?;
    }
    Ok(())
}

/// For each node, the victims that clash with it.
fn exclusions<S: CellSet>(board: &Board<S>, graph: &Graph<S>, kinds: Kinds, batch: &[Candidate]) -> Vec<Victims> {
    let rules = board.rules;
    let (mut in_cell, mut of_digit) = (vec![Victims::default(); rules.cell_count()], [Victims::default(); Digit::MAX]);
    let mut in_house = vec![Victims::default(); rules.house_count()];
    for (place, victim) in batch.iter().enumerate() {
        in_cell[victim.cell.index()].add(Victims(1 << place));
        of_digit[victim.digit.index()].add(Victims(1 << place));
    }
    for cell in board.open().iter() {
        rules.houses_of(cell).iter().for_each(|house| in_house[house.index()].add(in_cell[cell.index()]));
    }
    let mut seen_from = vec![Victims::default(); rules.cell_count()];
    for cell in board.open().iter() {
        let (mut seen, mut other_peers) = (Victims::default(), board.masks.peers(cell));
        for &house in rules.houses_of(cell) {
            seen.add(in_house[house.index()]);
            other_peers -= board.masks.house(house);
        }
        other_peers.iter().for_each(|peer| seen.add(in_cell[peer.index()]));
        seen_from[cell.index()] = seen.without(in_cell[cell.index()]);
    }
    let excluded = graph.nodes.iter().map(|node| {
        let alike = of_digit[node.digit.index()];
        let mut victims = node.cells.iter().fold(alike, |seen, cell| seen.among(seen_from[cell.index()]));
        if let Some(single) = node.single().filter(|_| kinds.victims_within_cells) {
            victims.add(in_cell[single.cell.index()].without(alike));
            for other in rules.extra_clashes(single) {
                victims.add(in_cell[other.cell.index()].among(of_digit[other.digit.index()]));
            }
        }
        victims
    });
    excluded.collect()
}

/// The nodes that have gained victims since they were last looked at, and those victims.
fn news(now: &[Victims], before: &mut [Victims]) -> impl Iterator<Item = (usize, Victims)> {
    let changed = now.iter().zip(before).enumerate().filter(|(_, (now, before))| now != before);
    changed.map(|(node, (&now, before))| (node, now.without(mem::replace(before, now))))
}

struct ChainSearch<'a, S> {
    graph: &'a Graph<S>,
    excludes: Vec<Victims>,
    /// For each length of chain, the nodes in order, with the victims that first turn them on at that length.
    layers: Lists<(usize, Victims)>,
}

impl<S: CellSet> ChainSearch<'_, S> {
    fn run(&mut self, sink: &mut Sink, most_links: usize, report: &impl Fn(&mut Sink, Chain<S>)) -> Flow {
        let graph = self.graph;
        // By node: every victim that turns it off, or on. A victim has nothing to gain from doing so again, so `was`
        // has those that have been followed.
        let (mut off, mut was_off) = (self.excludes.clone(), vec![Victims::default(); graph.nodes.len()]);
        let (mut on, mut was_on) = (was_off.clone(), was_off.clone());
        let mut caught = Victims::default();
        for length in 1..=most_links {
            sink.budget.spend((graph.strong.total() + graph.weak.total()) as u64 / 16)?;
            for (node, new) in news(&off, &mut was_off) {
                graph.strong[node].iter().for_each(|&(partner, _)| on[partner as usize].add(new));
            }
            self.layers.push(news(&on, &mut was_on));
            // A single link that catches a victim is a case of pointing or claiming.
            if length > 1 {
                caught.add(self.report_catches(length, sink, report));
            }
            if length == most_links || !sink.would_take(length + 1) {
                break;
            }
            let mut any_on = false;
            for &(node, new) in &self.layers[length - 1] {
                let new = new.without(caught);
                if !new.is_empty() {
                    any_on = true;
                    graph.weak[node].iter().for_each(|&excluded| off[excluded as usize].add(new));
                }
            }
            if !any_on {
                break;
            }
        }
        Ok(())
    }

    fn report_catches(&self, length: usize, sink: &mut Sink, report: &impl Fn(&mut Sink, Chain<S>)) -> Victims {
        let mut caught = Victims::default();
        for &(node, new) in &self.layers[length - 1] {
            let victims = new.among(self.excludes[node]);
            caught.add(victims);
            for victim in victims.iter() {
                if let Some(chain) = sink.would_take(length).then(|| self.trace(length, node, victim)).flatten() {
                    report(sink, chain);
                }
            }
        }
        caught
    }

    /// Walks back from the node that caught a victim.
    fn trace(&self, length: usize, mut node: usize, victim: usize) -> Option<Chain<S>> {
        let graph = self.graph;
        let is_on = |layer: &[(usize, Victims)], node| {
            layer.binary_search_by_key(&node, |&(node, _)| node).is_ok_and(|at| layer[at].1.contains(victim))
        };
        let mut links = Vec::with_capacity(length);
        for depth in (0..length).rev() {
            let turned_off_by = |off: usize| match depth {
                0 => self.excludes[off].contains(victim).then_some(off),
                _ => graph.weak[off].iter().map(|&on| on as usize).find(|&on| is_on(&self.layers[depth - 1], on)),
            };
            let (off, reason, earlier) = graph.strong[node]
                .iter()
                .find_map(|&(off, reason)| Some((off as usize, reason as usize, turned_off_by(off as usize)?)))?;
            links.push(Strong { from: graph.nodes[off], to: graph.nodes[node], reason: graph.reasons[reason] });
            node = earlier;
        }
        links.reverse();
        Some(Chain { links })
    }
}
