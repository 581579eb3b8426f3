//! What a net works on: the open candidates, the units that they compete for, and which of them clash.

use std::ops::Range;

use super::clues::ClueChecks;
use crate::board::{Candidate, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::effects::candidates_of;
use crate::logic::guarded::{Case, Guarded};
use crate::logic::lists::Lists;
use crate::step::Premise;

/// An open candidate, by its place in [`CandidateGraph::candidates`]. After those come the denials that patterns need.
pub type Node = u16;
/// A cell, a digit in a house or a sum, by its place in [`CandidateGraph::units`]. After those come the patterns.
pub type Unit = u16;

pub struct CandidateGraph {
    pub candidates: Vec<Candidate>,
    /// Each stands for "this candidate is false", and clashes with it alone.
    denials: Vec<Candidate>,
    pub units: Vec<Premise>,
    patterns: Vec<Guarded>,
    pub members: Lists<Node>,
    pub units_of: Lists<Unit>,
    pub clashes: Lists<Node>,
    pub clues: Option<ClueChecks>,
}

impl CandidateGraph {
    /// Over `digits`. Cells count as units only where that is every digit.
    pub fn new<S: CellSet>(board: &Board<S>, digits: Digits, patterns: Vec<Guarded>) -> Self {
        let rules = board.rules;
        let candidates: Vec<Candidate> = board.candidates_in(board.open(), digits).collect();
        let mut nodes = vec![0; rules.candidate_count()];
        (0..).zip(&candidates).for_each(|(node, &candidate)| nodes[rules.candidate_index(candidate)] = node);
        let node = |candidate| nodes[rules.candidate_index(candidate)];

        let (mut units, mut members) = (Vec::new(), Lists::default());
        for cell in board.open().iter().filter(|_| digits == rules.digits()) {
            units.push(Premise::Cell(cell));
            members.push(board.candidates_in(S::only(cell), digits).map(node));
        }
        for (digit, house) in digits.iter().flat_map(|digit| rules.houses().map(move |house| (digit, house))) {
            if !board.spots(house, digit).is_empty() {
                units.push(Premise::House(house, digit));
                members.push(candidates_of(digit, board.spots(house, digit)).map(node));
            }
        }
        let mut denials = Vec::new();
        for pattern in &patterns {
            members.push(pattern.cases.iter().map(|&case| match case {
                Case::Is(guardian) => node(guardian),
                Case::IsNot(denied) => {
                    denials.extend((!denials.contains(&denied)).then_some(denied));
                    (candidates.len() + denials.iter().take_while(|&&other| other != denied).count()) as Node
                }
            }));
        }
        let memberships = (0..units.len() + patterns.len())
            .flat_map(|unit| members[unit].iter().map(move |&node| (u32::from(node), unit as Unit)));
        let units_of = Lists::grouping(candidates.len() + denials.len(), &memberships.collect::<Vec<_>>());
        let mut clashes = Lists::default();
        for &Candidate { cell, digit } in &candidates {
            let in_peers = candidates_of(digit, board.victims(digit, S::only(cell)));
            let extra = board.extra_victims(cell.with(digit)).filter(|other| digits.contains(other.digit));
            let denial = denials.iter().position(|&denied| denied == cell.with(digit));
            let others = board.candidates_in(S::only(cell), digits.without(digit)).chain(in_peers).chain(extra);
            clashes.push(others.map(node).chain(denial.map(|place| (candidates.len() + place) as Node)));
        }
        denials.iter().for_each(|&denied| clashes.push([node(denied)]));
        let mut graph = Self { candidates, denials, units, patterns, members, units_of, clashes, clues: None };
        if digits == rules.digits() && graph.patterns.is_empty() {
            graph.clues = ClueChecks::new(board, &mut graph);
        }
        graph
    }

    /// Those that are candidates.
    pub fn nodes(&self) -> Range<Node> {
        0..self.candidates.len() as Node
    }

    pub fn node_count(&self) -> usize {
        self.candidates.len() + self.denials.len()
    }

    pub fn unit_count(&self) -> usize {
        self.units.len() + self.patterns.len()
    }

    /// What it means for the node to be on.
    pub fn case(&self, node: Node) -> Case {
        match usize::from(node).checked_sub(self.candidates.len()) {
            Some(denial) => Case::IsNot(self.denials[denial]),
            None => Case::Is(self.candidates[usize::from(node)]),
        }
    }

    pub fn pattern(&self, unit: Unit) -> Option<&Guarded> {
        self.patterns.get(usize::from(unit).checked_sub(self.units.len())?)
    }

    /// At most this many premises lie behind the units.
    pub fn premise_count(&self, mut units: Vec<Unit>) -> usize {
        units.sort_unstable();
        units.dedup();
        units.into_iter().map(|unit| self.pattern(unit).map_or(1, |pattern| pattern.premises)).sum()
    }
}
