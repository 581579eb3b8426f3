//! Proof by contradiction: templates, forcing chains, forcing nets, and nets within nets.

mod clues;
mod graph;
mod net;
mod tell;

use std::cmp::Reverse;
use std::rc::Rc;

use self::graph::{CandidateGraph, Node};
use self::net::{Net, Refutation};
use super::board::Board;
use super::effects::Effects;
use super::exotic;
use super::sink::{Flow, Sink};
use super::templates::in_no_template;
use crate::board::{Cell, CellSet, Digits};
use crate::budget::Stopped;
use crate::step::Technique;

/// How many nested nets to work out before taking the best. Each is costly, and the likeliest are tried first.
const NESTED_CHOICE: usize = 4;

/// Every digit, with the patterns that serve as links.
fn whole_graph<S: CellSet>(board: &Board<S>, sink: &Sink) -> Result<Rc<CandidateGraph>, Stopped> {
    // Under clues, the sums take the patterns' place.
    let patterns = if board.rules.treats_digits_alike() { exotic::links(board, sink.budget)? } else { Rc::default() };
    Ok(board.remembered(|| CandidateGraph::new(board, board.rules.digits(), &patterns)))
}

/// Only a refutation of a size to bear the technique's name is taken.
fn report<S: CellSet>(board: &Board<S>, sink: &mut Sink, graph: &CandidateGraph, refutation: &Refutation) {
    let technique = sink.technique;
    let least = if technique == Technique::Template { 1 } else { 2 };
    let fits = (least..=technique.properties().most_premises).contains(&graph.premise_count(refutation.units()));
    if fits {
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
        let graph = CandidateGraph::new(board, Digits::only(digit), &[]);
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

pub fn forcing<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let graph = whole_graph(board, sink)?;
    let mut net = Net::new(&graph, sink.technique == Technique::ForcingChain);
    for node in wanted(board, &graph, sink) {
        if let Some(refutation) = net.refute(node, 0, sink.budget)? {
            report(board, sink, &graph, &refutation);
        }
    }
    Ok(())
}

pub fn nested<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    // The solution only saves trying to refute what is true; the proofs owe it nothing. Without one, there may be
    // nothing to refute at any depth.
    if board.solution(sink.budget)?.is_none() {
        return Ok(());
    }
    let graph = whole_graph(board, sink)?;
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
        let mut found = Vec::new();
        for &(_, node) in &suspects {
            if (sink.is_listing() || found.len() < NESTED_CHOICE) && net.fails(node, nesting, sink.budget)? {
                found.extend(net.refute(node, nesting, sink.budget)?);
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
