//! Chains through a pattern: each way out of it starts a chain, and every one of them rules out the same candidate.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chain::{Chain, Node, Reason, Strong};
use super::graph::{Graph, Kinds};
use super::tell;
use crate::board::{Candidate, CellSet};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::guarded::{Case, Guarded};
use crate::logic::lists::Lists;
use crate::logic::sink::{Flow, Sink};

/// The most premises in the chain of one case.
const LONGEST_BRANCH: usize = 14;
const NEVER: u8 = u8::MAX;

/// What follows from one case, by chains of every kind.
struct Consequences {
    /// By victim: the fewest premises that rule it out. At 0 the case itself does.
    lengths: Vec<u8>,
    /// By victim: the node that then does.
    ends: Vec<u32>,
    /// By node: the node that is off and the reason that turn it on.
    turned_on: Vec<Option<(u32, u32)>>,
    /// By node: the node that turns it off, or `None` for the case itself.
    turned_off: Vec<Option<Option<u32>>>,
}

struct CaseGraph<S> {
    graph: Rc<Graph<S>>,
    /// Every open candidate. A victim is known by its place here.
    victims: Vec<Candidate>,
    /// By candidate: that place.
    places: Vec<u32>,
    /// By node: the victims that it rules out.
    ruled_out: Lists<u32>,
    /// By victim: the nodes that start with it.
    starting: Lists<u32>,
    /// By reason: its premises.
    costs: Vec<usize>,
    followed: RefCell<FxHashMap<Case, Rc<Consequences>>>,
    /// By length: nodes to turn on, each with the node that is off and the reason. Each case uses the same room.
    due: RefCell<[Vec<(u32, u32, u32)>; LONGEST_BRANCH + 1]>,
}

/// Reports what every case of a pattern rules out, by chains of up to `most_premises` in all. The size of an instance
/// is the number of its premises, the pattern's included.
pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink, patterns: &[Guarded], most_premises: usize) -> Flow {
    if patterns.is_empty() {
        return Ok(());
    }
    let links = board.remembered(|| CaseGraph::new(board));
    // By victim: the size of the smallest instance, and its pattern.
    let mut best = vec![None::<(usize, usize)>; links.victims.len()];
    let mut lengths = vec![0_u8; links.victims.len()];
    for (number, pattern) in patterns.iter().enumerate().filter(|(_, pattern)| !pattern.cases.is_empty()) {
        let room = sink.technique.properties().most_premises.saturating_sub(pattern.premises);
        let most = u8::try_from(most_premises.min(room)).unwrap_or(NEVER).min(NEVER - 1);
        lengths.fill(0);
        for &case in &pattern.cases {
            let each = links.follow(board, case, sink.budget)?;
            lengths.iter_mut().zip(&each.lengths).for_each(|(sum, &length)| *sum = sum.saturating_add(length));
        }
        sink.budget.spend(1 + (pattern.cases.len() * lengths.len()) as u64 / 256)?;
        if lengths.iter().fold(NEVER, |least, &length| least.min(length)) <= most {
            for (best, &length) in best.iter_mut().zip(&lengths).filter(|&(_, &length)| length <= most) {
                let new = (pattern.premises + usize::from(length), number);
                *best = Some(best.map_or(new, |known| known.min(new)));
            }
        }
    }
    let mut caught: Vec<_> = best.into_iter().enumerate().filter_map(|(victim, best)| Some((best?, victim))).collect();
    caught.sort_unstable();
    for ((size, number), victim) in caught {
        if !sink.wants(links.victims[victim]) || !sink.would_take(size) {
            continue;
        }
        let pattern = &patterns[number];
        let trace = |&case| links.follow(board, case, sink.budget).map(|each| links.trace(&each, victim));
        let branches = pattern.cases.iter().map(trace).collect::<Result<Vec<_>, _>>()?;
        let is_ruled_out = |&other: &Candidate| {
            pattern.cases.iter().zip(&branches).all(|(&case, chain)| match (chain.links.last(), case) {
                (Some(last), _) => last.to.candidates().all(|end| board.rules.clash(end, other)),
                (None, Case::Is(guardian)) => board.rules.clash(guardian, other),
                (None, Case::IsNot(off)) => off == other,
            })
        };
        let effects = Effects::removing(links.victims.iter().copied().filter(is_ruled_out));
        sink.consider(size, effects, |effects| tell::cases(board, pattern, &branches, effects));
    }
    Ok(())
}

/// The open candidates that are false if the node is true.
fn victims_of<S: CellSet>(board: &Board<S>, node: Node<S>, reach: S) -> impl Iterator<Item = Candidate> {
    let in_cell = node.single().into_iter().flat_map(move |on| {
        board.candidates_in(node.cells, board.rules.digits().without(on.digit)).chain(board.extra_victims(on))
    });
    candidates_of(node.digit, reach).chain(in_cell)
}

impl<S: CellSet> CaseGraph<S> {
    fn new(board: &Board<S>) -> Self {
        let (graph, rules) = (Graph::of(board, Kinds::ALL), board.rules);
        let victims: Vec<_> = board.position().open_candidates().collect();
        let mut places = vec![0; rules.candidate_count()];
        (0..).zip(&victims).for_each(|(place, &victim)| places[rules.candidate_index(victim)] = place);
        let place = |victim| places[rules.candidate_index(victim)];
        let mut ruled_out = Lists::with_room(graph.nodes.len(), graph.nodes.len() * 8);
        for (&node, &reach) in graph.nodes.iter().zip(&graph.reach) {
            ruled_out.push(victims_of(board, node, reach).map(place));
        }
        let firsts =
            (0..).zip(&graph.nodes).filter_map(|(number, node)| Some((place(node.candidates().next()?), number)));
        let starting = Lists::grouping(victims.len(), &firsts.collect::<Vec<_>>());
        let cost = |reason: &Reason<S>| if let Reason::Als(cells) = reason { cells.len() } else { 1 };
        let costs = graph.reasons.iter().map(cost).collect();
        Self {
            graph,
            victims,
            places,
            ruled_out,
            starting,
            costs,
            followed: RefCell::default(),
            due: RefCell::default(),
        }
    }

    fn follow(&self, board: &Board<S>, case: Case, budget: &Budget) -> Result<Rc<Consequences>, Stopped> {
        Ok(Rc::clone(match self.followed.borrow_mut().entry(case) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Rc::new(self.work_out(board, case, budget)?)),
        }))
    }

    /// Cheapest first, so that each consequence comes by the fewest premises.
    fn work_out(&self, board: &Board<S>, case: Case, budget: &Budget) -> Result<Consequences, Stopped> {
        let graph = &self.graph;
        let mut found = Consequences {
            lengths: vec![NEVER; self.victims.len()],
            ends: vec![0; self.victims.len()],
            turned_on: vec![None; graph.nodes.len()],
            turned_off: vec![None; graph.nodes.len()],
        };
        let place = |victim| self.places[board.rules.candidate_index(victim)] as usize;
        let direct: Vec<usize> = match case {
            Case::Is(Candidate { cell, digit }) => {
                let cells = S::only(cell);
                victims_of(board, Node { digit, cells }, board.victims(digit, cells)).map(place).collect()
            }
            Case::IsNot(off) => board.position().has(off).then(|| place(off)).into_iter().collect(),
        };
        direct.iter().for_each(|&victim| found.lengths[victim] = 0);
        let due = &mut *self.due.borrow_mut();
        let mut turn_off = |off: u32, by: Option<u32>, length: usize, due: &mut [Vec<_>]| {
            if found.turned_off[off as usize].is_none() {
                found.turned_off[off as usize] = Some(by);
                for &(on, reason) in &graph.strong[off as usize] {
                    if let Some(due) = due.get_mut(length + self.costs[reason as usize]) {
                        due.push((on, off, reason));
                    }
                }
            }
        };
        for &number in direct.iter().flat_map(|&victim| &self.starting[victim]) {
            if graph.nodes[number as usize].candidates().all(|candidate| found.lengths[place(candidate)] == 0) {
                turn_off(number, None, 0, due);
            }
        }
        let mut work = graph.nodes.len() / 4;
        for length in 1..=LONGEST_BRANCH {
            let mut now = std::mem::take(&mut due[length]);
            for (on, off, reason) in now.drain(..) {
                if found.turned_on[on as usize].is_none() {
                    found.turned_on[on as usize] = Some((off, reason));
                    for &victim in &self.ruled_out[on as usize] {
                        if found.lengths[victim as usize] == NEVER {
                            (found.lengths[victim as usize], found.ends[victim as usize]) = (length as u8, on);
                        }
                    }
                    graph.weak[on as usize].iter().for_each(|&next| turn_off(next, Some(on), length, due));
                    work += 16 + graph.weak[on as usize].len();
                }
            }
            due[length] = now;
        }
        budget.spend(work as u64 / 16)?;
        Ok(found)
    }

    /// The chain from a case to a victim. It has no links where the case itself rules the victim out.
    fn trace(&self, consequences: &Consequences, victim: usize) -> Chain<S> {
        let (graph, length, end) = (&self.graph, consequences.lengths[victim], consequences.ends[victim]);
        let (mut links, mut next) = (Vec::new(), Some(end).filter(|_| length > 0));
        while let Some((on, (off, reason))) = next.and_then(|on| Some((on, consequences.turned_on[on as usize]?))) {
            let [from, to] = [off, on].map(|node| graph.nodes[node as usize]);
            links.push(Strong { from, to, reason: graph.reasons[reason as usize] });
            next = consequences.turned_off[off as usize].flatten();
        }
        links.reverse();
        Chain { links }
    }
}
