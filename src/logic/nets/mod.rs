//! Proof by contradiction: templates, forcing chains, forcing nets, and nets within nets.

mod clues;
mod facts;
mod graph;
mod net;
mod tell;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;

use self::graph::{CandidateGraph, Node};
use self::net::{Net, Refutation};
use super::board::Board;
use super::effects::Effects;
use super::sink::{Flow, Sink};
use super::templates::in_no_template;
use super::{exotic, rings, uniqueness};
use crate::board::{Cell, CellSet, Digits};
use crate::budget::{Budget, Stopped};
use crate::step::Technique;

/// How many nested nets to work out before taking the best. Each is costly, and the likeliest are tried first.
const NESTED_CHOICE: usize = 4;

/// The most rings, and the most deadly patterns, that a net may choose from. A large board can have very many.
const MOST_LINKS: usize = 1_000;

/// The patterns that a net may take as links. Each kind includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PatternLinks {
    Exotic,
    Rings,
    Deadly,
}

/// Every digit, with patterns as links.
fn whole_graph<S: CellSet>(
    board: &Board<S>,
    links: PatternLinks,
    budget: &Budget,
) -> Result<Rc<CandidateGraph>, Stopped> {
    let graphs = board.remembered(<[OnceCell<Rc<CandidateGraph>>; 3]>::default);
    if let Some(graph) = graphs[links as usize].get() {
        return Ok(Rc::clone(graph));
    }
    let mut patterns = Vec::new();
    // Under clues, the sums take the patterns' place.
    if board.rules.treats_digits_alike() {
        patterns.extend_from_slice(&exotic::links(board, budget)?);
        if links >= PatternLinks::Rings {
            patterns.extend(rings::links(board, budget)?.iter().take(MOST_LINKS).cloned());
        }
        if links >= PatternLinks::Deadly {
            patterns.extend(uniqueness::chain::links(board, budget)?.iter().take(MOST_LINKS).cloned());
        }
    }
    let graph = Rc::new(CandidateGraph::new(board, board.rules.digits(), patterns));
    Ok(Rc::clone(graphs[links as usize].get_or_init(|| graph)))
}

/// Only a refutation of a size to bear the technique's name is taken.
fn report<S: CellSet>(board: &Board<S>, sink: &mut Sink, graph: &CandidateGraph, refutation: &Refutation) {
    let technique = sink.technique;
    let least = if technique == Technique::Template { 1 } else { 2 };
    let fits = || (least..=technique.properties().most_premises).contains(&graph.premise_count(refutation.units()));
    if sink.would_take(refutation.units().len()) && fits() {
        let candidate = graph.candidates[usize::from(refutation.supposed)];
        let effects = if refutation.as_true { Effects::removing([candidate]) } else { Effects::placing(candidate) };
        sink.consider(refutation.units().len(), effects, |effects| {
            tell::net(board, graph, refutation, technique, effects)
        });
    }
}

fn wanted<S: CellSet>(board: &Board<S>, graph: &CandidateGraph, sink: &Sink) -> Vec<Node> {
    let is_suspect = |candidate| sink.wants(candidate) && !board.is_known_true(candidate);
    (0..).zip(&graph.candidates).filter(|&(_, &candidate)| is_suspect(candidate)).map(|(node, _)| node).collect()
}

pub fn template<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for digit in board.rules.digits() {
        let ruled_out = in_no_template(board, digit);
        let is_in_all = |&cell: &Cell| (board.spots(board.rules.box_of(cell), digit) - ruled_out) == S::only(cell);
        let certain = S::from_cells(board.cells_with(digit).iter().filter(is_in_all));
        if (ruled_out | certain).is_empty() {
            continue;
        }
        let graph = CandidateGraph::new(board, Digits::only(digit), Vec::new());
        let mut net = Net::new(&graph, false);
        for (node, candidate) in (0..).zip(&graph.candidates).filter(|(_, c)| (ruled_out | certain).contains(c.cell)) {
            let settle = if ruled_out.contains(candidate.cell) { Net::refute } else { Net::prove };
            let shallowest = (0..=2).find_map(|nesting| settle(&mut net, node, nesting, sink.budget).transpose());
            if let Some(refutation) = shallowest.transpose()? {
                report(board, sink, &graph, &refutation);
            }
        }
    }
    Ok(())
}

/// Reports what each of the suspects leads to with no side test, and gives those that lead to no contradiction.
fn try_each<S: CellSet>(
    board: &Board<S>,
    sink: &mut Sink,
    graph: &CandidateGraph,
    suspects: Vec<Node>,
) -> Result<Vec<Node>, Stopped> {
    let (mut net, mut standing) = (Net::new(graph, sink.technique == Technique::ForcingChain), Vec::new());
    let mut is_safe = vec![false; graph.node_count()];
    for node in suspects {
        if is_safe[usize::from(node)] {
            standing.push(node);
        } else if let Some(refutation) = net.refute(node, 0, sink.budget)? {
            report(board, sink, graph, &refutation);
        } else {
            standing.push(node);
            net.note_safe(&mut is_safe);
        }
    }
    Ok(standing)
}

pub fn forcing<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let graph = whole_graph(board, PatternLinks::Exotic, sink.budget)?;
    let standing = try_each(board, sink, &graph, wanted(board, &graph, sink))?;
    // A ring is much to take in, so it is brought in only where plain singles fail. Chains from one have a name of their own.
    sink.enough()?;
    if sink.technique == Technique::ForcingNet && board.rules.treats_digits_alike() {
        try_each(board, sink, &*whole_graph(board, PatternLinks::Rings, sink.budget)?, standing)?;
    }
    Ok(())
}

/// The Deadly Pattern Net: one that needs a way out of a rectangle, a loop or a grave.
pub fn deadly<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    if uniqueness::chain::links(board, sink.budget)?.is_empty() {
        return Ok(());
    }
    let plain = whole_graph(board, PatternLinks::Rings, sink.budget)?;
    let mut net = Net::new(&plain, false);
    let mut suspects = wanted(board, &plain, sink);
    suspects.retain(|&node| net.reach(node).is_some());
    sink.budget.spend(suspects.len() as u64 * 8)?;
    try_each(board, sink, &*whole_graph(board, PatternLinks::Deadly, sink.budget)?, suspects)?;
    Ok(())
}

pub fn nested<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    // The solution only saves trying to refute what is true; the proofs owe it nothing. Without one, there may be
    // nothing to refute at any depth.
    if board.solution(sink.budget)?.is_none() {
        return Ok(());
    }
    let graph = whole_graph(board, PatternLinks::Rings, sink.budget)?;
    let mut net = Net::new(&graph, false);
    let plain_limit = Technique::ForcingNet.properties().most_premises;
    let mut suspects = Vec::new();
    for node in wanted(board, &graph, sink) {
        let is_plain = |refutation: Refutation| graph.premise_count(refutation.units()) <= plain_limit;
        match net.reach(node) {
            None if net.refute(node, 0, sink.budget)?.is_some_and(is_plain) => {}
            reach => suspects.push((Reverse(reach.unwrap_or(usize::MAX / 2) + net.gain(node)), node)),
        }
    }
    suspects.sort_unstable();
    // Each supposition fills a cell, so no net is deeper than this.
    for nesting in 1..=board.open().len() {
        let (mut found, mut is_safe) = (Vec::new(), vec![false; graph.node_count()]);
        for &(_, node) in &suspects {
            if !sink.is_listing() && found.len() >= NESTED_CHOICE {
                break;
            }
            if is_safe[usize::from(node)] {
                continue;
            }
            if net.fails(node, nesting, sink.budget)? {
                found.extend(net.refute(node, nesting, sink.budget)?);
            } else {
                net.note_safe(&mut is_safe);
            }
        }
        if !sink.is_listing() {
            // The fewest premises for what it unlocks.
            let cost = |it: &Refutation| (graph.premise_count(it.units()) << 10) / (net.gain(it.supposed) + 8);
            found.sort_by_cached_key(cost);
            found.truncate(1);
        }
        let is_done = !found.is_empty() || suspects.is_empty();
        for refutation in found {
            report(board, sink, &graph, &net.shorten(refutation, sink.budget)?);
        }
        if is_done {
            break;
        }
    }
    Ok(())
}
