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
    let victims: Vec<Candidate> = board.candidates_in(board.open(), board.rules.digits()).filter(is_victim).collect();
    for batch in victims.chunks(Victims::MOST) {
        let mut search =
            ChainSearch { excludes: exclusions(board, &graph, kinds, batch), graph: &graph, layers: Vec::new() };
        search.run(sink, most_links, &report)?;
    }
    Ok(())
}

/// For each node, the victims that clash with it.
fn exclusions<S: CellSet>(board: &Board<S>, graph: &Graph<S>, kinds: Kinds, batch: &[Candidate]) -> Vec<Victims> {
    let mut places = vec![Victims::default(); board.rules.candidate_count()];
    let mut cells = [S::EMPTY; Digit::MAX];
    for (place, &victim) in batch.iter().enumerate() {
        places[board.rules.candidate_index(victim)] = Victims(1 << place);
        cells[victim.digit.index()] |= S::only(victim.cell);
    }
    let excluded = graph.nodes.iter().zip(&graph.reach).map(|(node, reach)| {
        let mut victims = Victims::default();
        let mut add = |candidate| victims.add(places[board.rules.candidate_index(candidate)]);
        (*reach & cells[node.digit.index()]).iter().for_each(|cell| add(cell.with(node.digit)));
        if let Some(Candidate { cell, digit }) = node.single().filter(|_| kinds.victims_within_cells) {
            board.candidates(cell).without(digit).iter().for_each(|other| add(cell.with(other)));
            board.extra_victims(cell.with(digit)).for_each(add);
        }
        victims
    });
    excluded.collect()
}

struct ChainSearch<'a, S> {
    graph: &'a Graph<S>,
    excludes: Vec<Victims>,
    /// For each length of chain and each node, the victims that first turn it on at that length.
    layers: Vec<Vec<Victims>>,
}

impl<S: CellSet> ChainSearch<'_, S> {
    fn run(&mut self, sink: &mut Sink, most_links: usize, report: &impl Fn(&mut Sink, Chain<S>)) -> Flow {
        let graph = self.graph;
        let mut off = self.excludes.clone();
        // A victim that has turned a node off, or on, has nothing to gain from doing so again.
        let [mut was_off, mut was_on] = [(); 2].map(|()| vec![Victims::default(); off.len()]);
        let mut caught = Victims::default();
        // The nodes that the latest link turned on for some victim. They soon become few.
        let mut lit = Vec::with_capacity(off.len());
        for length in 1..=most_links {
            sink.budget.spend((graph.strong.total() + graph.weak.total()) as u64 / 16)?;
            let mut layer = vec![Victims::default(); off.len()];
            // `off` is never cleared: what is old in it is also in `was_off`.
            for (node, (off, was_off)) in off.iter().zip(&mut was_off).enumerate() {
                if off != was_off {
                    let new = off.without(mem::replace(was_off, *off));
                    graph.strong[node].iter().for_each(|&(partner, _)| layer[partner as usize].add(new));
                }
            }
            lit.clear();
            for (node, (on, was_on)) in layer.iter_mut().zip(&mut was_on).enumerate() {
                if !on.is_empty() {
                    *on = on.without(*was_on);
                    was_on.add(*on);
                    lit.push(node);
                }
            }
            self.layers.push(layer);
            // A single link that catches a victim is a case of pointing or claiming.
            if length > 1 {
                caught.add(self.report_catches(&lit, sink, report));
            }
            if length == most_links || !sink.would_take(length + 1) {
                break;
            }
            let (layer, mut any_on) = (&self.layers[length - 1], false);
            for &node in &lit {
                let on = layer[node].without(caught);
                if !on.is_empty() {
                    any_on = true;
                    graph.weak[node].iter().for_each(|&excluded| off[excluded as usize].add(on));
                }
            }
            if !any_on {
                break;
            }
        }
        Ok(())
    }

    fn report_catches(&self, lit: &[usize], sink: &mut Sink, report: &impl Fn(&mut Sink, Chain<S>)) -> Victims {
        let (layer, mut caught) = (&self.layers[self.layers.len() - 1], Victims::default());
        for &node in lit {
            let victims = Victims(layer[node].0 & self.excludes[node].0);
            if victims.is_empty() {
                continue;
            }
            caught.add(victims);
            for victim in victims.iter() {
                if let Some(chain) = self.trace(node, victim).filter(|chain| sink.would_take(chain.links.len())) {
                    report(sink, chain);
                }
            }
        }
        caught
    }

    /// Walks back from the node that caught a victim.
    fn trace(&self, mut node: usize, victim: usize) -> Option<Chain<S>> {
        let graph = self.graph;
        let mut links = Vec::with_capacity(self.layers.len());
        for depth in (0..self.layers.len()).rev() {
            let turned_off_by = |off: usize| match depth {
                0 => self.excludes[off].contains(victim).then_some(off),
                _ => graph.weak[off]
                    .iter()
                    .map(|&on| on as usize)
                    .find(|&on| self.layers[depth - 1][on].contains(victim)),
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
