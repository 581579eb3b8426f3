//! Follows a supposition until some cell or house has nothing left, and keeps only the steps that this used.

use std::collections::VecDeque;
use std::rc::Rc;

use super::graph::{CandidateGraph, Node, Unit};
use crate::board::Digits;
use crate::budget::{Budget, Stopped};

/// Under clues, only so many of a net's side tests are each the best of all. The rest are the best of those known to work.
const CHOSEN_TESTS: usize = 2;

/// Why a supposition fails.
pub struct Refutation {
    pub supposed: Node,
    /// Whether the candidate was supposed true, and not false.
    pub as_true: bool,
    pub moves: Vec<Inference>,
    /// The unit that is left with no candidate, or the sum that cannot be met.
    pub emptied: Unit,
    /// What it takes as off from the suppositions around it.
    borrows: Vec<Node>,
}

pub enum Inference {
    /// The last candidate of a unit is true.
    Forced(Node, Unit),
    /// Under clues: what is left of a unit rules these candidates out.
    Misfits(Vec<Node>, Unit),
    /// A further supposition fails, so its candidate is off.
    Refuted(Rc<Refutation>),
}

impl Refutation {
    /// What its own side tests suppose.
    pub fn tests(&self) -> Vec<Node> {
        let supposed = |step: &Inference| if let Inference::Refuted(test) = step { Some(test.supposed) } else { None };
        self.moves.iter().filter_map(supposed).collect()
    }

    /// The units that it rests on, in order of use, with repeats.
    pub fn units(&self) -> Vec<Unit> {
        let each = self.moves.iter().flat_map(|step| match step {
            Inference::Forced(_, unit) | Inference::Misfits(_, unit) => vec![*unit],
            Inference::Refuted(inner) => inner.units(),
        });
        each.chain([self.emptied]).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    On,
    Off,
}

#[derive(Clone, Copy)]
enum Cause {
    Supposed,
    LastIn(Unit),
    ClashWith(Node),
    MisfitIn(Unit),
    /// Its refutation is in [`Net::refutations`].
    Refuted,
}

pub struct Net<'a> {
    graph: &'a CandidateGraph,
    /// Whether a unit forces its last candidate only if it had two to begin with, as in a chain.
    pairs_only: bool,
    states: Vec<State>,
    /// How many of each unit's candidates are not off.
    left: Vec<u8>,
    causes: Vec<Cause>,
    refutations: Vec<Option<Rc<Refutation>>>,
    /// The nodes that no side test may suppose.
    is_barred: Vec<bool>,
    /// The nodes that are on or off, in the order that they became so.
    trail: Vec<Node>,
    queue: Vec<(Node, Cause)>,
    /// The work done on clues, and not yet paid for.
    owed: u64,
    /// Under clues, by cell: the digits that are not off, as far as the clues have been told.
    live: Vec<Digits>,
    /// The units that have a clue to check, and the same by unit.
    waiting: VecDeque<Unit>,
    is_waiting: Vec<bool>,
}

impl<'a> Net<'a> {
    pub fn new(graph: &'a CandidateGraph, pairs_only: bool) -> Self {
        let count = graph.node_count();
        let mut live = Vec::new();
        for candidate in graph.candidates.iter().filter(|_| graph.clues.is_some()) {
            live.resize(candidate.cell.index() + 1, Digits::NONE);
            live[candidate.cell.index()].insert(candidate.digit);
        }
        Self {
            graph,
            pairs_only,
            states: vec![State::Open; count],
            left: (0..graph.unit_count()).map(|unit| graph.members[unit].len() as u8).collect(),
            causes: vec![Cause::Supposed; count],
            refutations: vec![None; count],
            is_barred: vec![false; count],
            trail: Vec::new(),
            queue: Vec::new(),
            owed: 0,
            live,
            waiting: VecDeque::new(),
            is_waiting: vec![false; graph.units.len()],
        }
    }

    /// How many candidates are decided by supposing this one, or `None` if that alone ends in a contradiction.
    pub fn reach(&mut self, node: Node) -> Option<usize> {
        let mark = self.trail.len();
        let reach = self.suppose(node).ok().map(|()| self.trail.len() - mark);
        self.undo(mark);
        reach
    }

    /// How many candidates are decided by removing this one.
    pub fn gain(&mut self, node: Node) -> usize {
        let mark = self.trail.len();
        let gain = self.deny(node, Cause::Supposed).map_or(self.states.len() * 4, |()| self.trail.len() - mark);
        self.undo(mark);
        gain
    }

    /// Whether [`refute`](Self::refute) would succeed. It takes every side test as it comes and keeps no record, which
    /// is many times quicker.
    pub fn fails(&mut self, node: Node, nesting: usize, budget: &Budget) -> Result<bool, Stopped> {
        let mark = self.trail.len();
        let fails = self.suppose(node).is_err() || (nesting > 0 && self.side_tests_fail(nesting - 1, budget)?);
        self.pay(mark, budget)?;
        if nesting > 0 && !fails {
            // For `note_safe`, since the side tests have used the queue.
            let held = self.trail[mark..].iter().filter(|&&it| self.states[usize::from(it)] == State::On);
            self.queue = held.map(|&it| (it, Cause::Supposed)).collect();
        }
        self.undo(mark);
        Ok(fails)
    }

    /// For all that was decided since `mark`. Under clues each candidate has many more units to tell.
    fn pay(&mut self, mark: usize, budget: &Budget) -> Result<(), Stopped> {
        let decided = (self.trail.len() - mark) as u64;
        let work = if self.graph.clues.is_some() { decided * 2 } else { decided / 4 };
        budget.spend(1 + work + std::mem::take(&mut self.owed))
    }

    /// Goes round the candidates, turning off each that fails, until a unit is emptied or a whole round changes nothing.
    fn side_tests_fail(&mut self, nesting: usize, budget: &Budget) -> Result<bool, Stopped> {
        if nesting > 0 && self.side_tests_fail(nesting - 1, budget)? {
            return Ok(true);
        }
        let (nodes, mut unchanged) = (self.graph.nodes(), 0);
        let mut is_safe = vec![false; self.states.len()];
        for node in nodes.clone().cycle() {
            unchanged += 1;
            if unchanged > nodes.len() {
                break;
            } else if self.states[usize::from(node)] != State::Open || is_safe[usize::from(node)] {
            } else if self.fails(node, nesting, budget)? {
                if self.deny(node, Cause::Supposed).is_err()
                    || (nesting > 0 && self.side_tests_fail(nesting - 1, budget)?)
                {
                    return Ok(true);
                }
                unchanged = 0;
                is_safe.fill(false);
            } else {
                self.note_safe(&mut is_safe);
            }
        }
        Ok(false)
    }

    /// Tries to refute a candidate, with up to `nesting` further suppositions inside one another.
    pub fn refute(&mut self, node: Node, nesting: usize, budget: &Budget) -> Result<Option<Refutation>, Stopped> {
        self.follow(|net| net.suppose(node), nesting, budget)
    }

    /// Likewise tries to refute the supposition that a candidate is false.
    pub fn prove(&mut self, node: Node, nesting: usize, budget: &Budget) -> Result<Option<Refutation>, Stopped> {
        self.follow(|net| net.deny(node, Cause::Supposed), nesting, budget)
    }

    fn follow(
        &mut self,
        start: impl FnOnce(&mut Self) -> Result<(), Unit>,
        nesting: usize,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        let mark = self.trail.len();
        let emptied = match start(self) {
            Err(unit) => Some(unit),
            Ok(()) => self.probe(nesting, budget)?,
        };
        self.pay(mark, budget)?;
        let refutation = emptied.map(|unit| self.trim(mark, unit));
        self.undo(mark);
        Ok(refutation)
    }

    /// Turns off whatever a side test can refute, the cheapest kinds first, until a unit is emptied or nothing falls.
    fn probe(&mut self, nesting: usize, budget: &Budget) -> Result<Option<Unit>, Stopped> {
        // Refuting one of a unit's last two candidates places the other, so those come first and keep the net small.
        let mut kinds = (0..nesting).flat_map(|inner| [(inner, true), (inner, false)]);
        let all_kinds = kinds.clone();
        let (mut were_safe, mut made) = (vec![Vec::new(); 2 * nesting], 0);
        while let Some((inner, in_pair)) = kinds.next() {
            let (is_safe, mut test) = (&mut were_safe[2 * inner + usize::from(in_pair)], None);
            // What stood before mostly stands still, so a long net under clues tries that last.
            if self.graph.clues.is_some() && made >= CHOSEN_TESTS && !is_safe.is_empty() {
                test = self.best_test(inner, in_pair, is_safe, budget)?;
            }
            if test.is_none() {
                *is_safe = vec![false; self.states.len()];
                test = self.best_test(inner, in_pair, is_safe, budget)?;
            }
            if let Some(test) = test {
                made += 1;
                let node = test.supposed;
                self.refutations[usize::from(node)] = Some(Rc::new(test));
                if let Err(unit) = self.deny(node, Cause::Refuted) {
                    return Ok(Some(unit));
                }
                kinds = all_kinds.clone();
            }
        }
        Ok(None)
    }

    /// Of the side tests that succeed, the one that decides the most for its length. Deep ones are too dear to compare.
    fn best_test(
        &mut self,
        nesting: usize,
        in_pair: bool,
        is_safe: &mut [bool],
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        let mut best: Option<(usize, Refutation)> = None;
        for node in self.graph.nodes() {
            let index = usize::from(node);
            if self.states[index] != State::Open
                || self.is_barred[index]
                || is_safe[index]
                || self.is_in_pair(node) != in_pair
            {
                continue;
            }
            if nesting > 0 && !self.fails(node, nesting, budget)? {
                self.note_safe(is_safe);
                continue;
            }
            let Some(test) = self.refute(node, nesting, budget)? else {
                if nesting == 0 {
                    self.note_safe(is_safe);
                }
                continue;
            };
            if nesting > 0 {
                return Ok(Some(test));
            }
            let worth = self.gain(node) * 64 / (test.moves.len() + 2);
            if best.as_ref().is_none_or(|(most, _)| worth > *most) {
                best = Some((worth, test));
            }
        }
        Ok(best.map(|(_, test)| test))
    }

    /// Tries the refutation again without each of its side tests in turn, and keeps whatever comes out shorter.
    pub fn shorten(&mut self, mut best: Refutation, budget: &Budget) -> Result<Refutation, Stopped> {
        for dropped in best.tests() {
            self.is_barred.fill(true);
            best.tests().into_iter().for_each(|test| self.is_barred[usize::from(test)] = test == dropped);
            let shorter =
                self.refute(best.supposed, 1, budget)?.filter(|other| other.units().len() < best.units().len());
            best = shorter.unwrap_or(best);
        }
        self.is_barred.fill(false);
        Ok(best)
    }

    /// After a supposition that led to no contradiction: what came true in it would lead to none either.
    pub fn note_safe(&self, is_safe: &mut [bool]) {
        self.queue.iter().for_each(|&(forced, _)| is_safe[usize::from(forced)] = true);
    }

    fn is_in_pair(&self, node: Node) -> bool {
        self.graph.units_of[node.into()].iter().any(|&unit| self.left[usize::from(unit)] == 2)
    }

    fn suppose(&mut self, node: Node) -> Result<(), Unit> {
        self.queue.clear();
        self.queue.push((node, Cause::Supposed));
        self.settle(self.trail.len())
    }

    fn deny(&mut self, node: Node, cause: Cause) -> Result<(), Unit> {
        self.queue.clear();
        self.turn_off(node, cause)?;
        self.settle(self.trail.len() - 1)
    }

    /// Follows the queue. Clues are dearer, so each is checked only once nothing plainer is left.
    fn settle(&mut self, mut checked: usize) -> Result<(), Unit> {
        self.propagate(0)?;
        let graph = self.graph;
        let Some(clues) = graph.clues.as_ref().filter(|_| !self.pairs_only) else { return Ok(()) };
        // An earlier contradiction may have left some.
        self.waiting.drain(..).for_each(|unit| self.is_waiting[usize::from(unit)] = false);
        let mut misfits = Vec::new();
        loop {
            for &node in self.trail[checked..].iter().filter(|&&node| self.states[usize::from(node)] == State::Off) {
                let candidate = graph.candidates[usize::from(node)];
                self.live[candidate.cell.index()] -= Digits::only(candidate.digit);
                self.owed += clues.watchers[node.into()].len() as u64 / 3;
                for &unit in &clues.watchers[node.into()] {
                    if !self.is_waiting[usize::from(unit)] && !clues.is_idle(unit, &self.left) {
                        self.is_waiting[usize::from(unit)] = true;
                        self.waiting.push_back(unit);
                    }
                }
            }
            checked = self.trail.len();
            let Some(unit) = self.waiting.pop_front() else { return Ok(()) };
            self.is_waiting[usize::from(unit)] = false;
            let next = self.queue.len();
            self.owed += clues.misfits(graph, unit, &self.live, &mut misfits).ok_or(unit)?;
            for node in misfits.drain(..) {
                self.turn_off(node, Cause::MisfitIn(unit))?;
            }
            self.propagate(next)?;
        }
    }

    /// Breadth first, so that each fact has a short derivation.
    fn propagate(&mut self, mut next: usize) -> Result<(), Unit> {
        while let Some(&(node, cause)) = self.queue.get(next) {
            next += 1;
            if self.states[usize::from(node)] == State::Open {
                self.set(node, State::On, cause);
                for &other in &self.graph.clashes[node.into()] {
                    if self.states[usize::from(other)] == State::Open {
                        self.turn_off(other, Cause::ClashWith(node))?;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn set(&mut self, node: Node, state: State, cause: Cause) {
        self.states[usize::from(node)] = state;
        self.causes[usize::from(node)] = cause;
        self.trail.push(node);
    }

    #[inline]
    fn turn_off(&mut self, node: Node, cause: Cause) -> Result<(), Unit> {
        self.set(node, State::Off, cause);
        let mut outcome = Ok(());
        for &unit in &self.graph.units_of[node.into()] {
            let left = &mut self.left[usize::from(unit)];
            *left -= 1;
            if *left == 0 {
                outcome = Err(unit);
            } else if *left == 1 {
                let members = &self.graph.members[unit.into()];
                if !self.pairs_only || members.len() == 2 {
                    let last = members.iter().find(|&&member| self.states[usize::from(member)] == State::Open);
                    self.queue.extend(last.map(|&last| (last, Cause::LastIn(unit))));
                }
            }
        }
        outcome
    }

    fn undo(&mut self, mark: usize) {
        let told = if self.live.is_empty() { &[] } else { &self.trail[mark..] };
        for &node in told {
            let candidate = self.graph.candidates[usize::from(node)];
            self.live[candidate.cell.index()].insert(candidate.digit);
        }
        for node in self.trail.drain(mark..) {
            if std::mem::replace(&mut self.states[usize::from(node)], State::Open) == State::Off {
                self.graph.units_of[node.into()].iter().for_each(|&unit| self.left[usize::from(unit)] += 1);
            }
        }
    }

    /// The members of a unit whose loss helps it to rule out `misfit`.
    fn losses_behind(&self, unit: Unit, misfit: Node) -> Vec<Node> {
        let is_cause = |&member: &Node| {
            let is_own_doing = matches!(self.causes[usize::from(member)], Cause::MisfitIn(it) if it == unit);
            self.states[usize::from(member)] == State::Off
                && !is_own_doing
                && !self.graph.clashes[misfit.into()].contains(&member)
        };
        self.graph.members[unit.into()].iter().copied().filter(is_cause).collect()
    }

    /// Walks back from the emptied unit to the supposition at `mark`, and keeps what is on the way.
    fn trim(&self, mark: usize, emptied: Unit) -> Refutation {
        let mut needed = vec![false; self.states.len()];
        let need =
            |needed: &mut [bool], nodes: &[Node]| nodes.iter().for_each(|&node| needed[usize::from(node)] = true);
        need(&mut needed, &self.graph.members[emptied.into()]);
        let mut moves = Vec::new();
        for &node in self.trail[mark..].iter().rev() {
            match (needed[usize::from(node)], self.causes[usize::from(node)], &self.refutations[usize::from(node)]) {
                (true, Cause::ClashWith(on), _) => need(&mut needed, &[on]),
                (true, Cause::LastIn(unit), _) => {
                    need(&mut needed, &self.graph.members[unit.into()]);
                    moves.push(Inference::Forced(node, unit));
                }
                (true, Cause::MisfitIn(unit), _) => {
                    need(&mut needed, &self.losses_behind(unit, node));
                    match moves.last_mut() {
                        Some(Inference::Misfits(nodes, same)) if *same == unit => nodes.push(node),
                        _ => moves.push(Inference::Misfits(vec![node], unit)),
                    }
                }
                (true, Cause::Refuted, Some(inner)) => {
                    need(&mut needed, &inner.borrows);
                    moves.push(Inference::Refuted(Rc::clone(inner)));
                }
                _ => {}
            }
        }
        moves.reverse();
        let borrows = self.trail[..mark].iter().copied().filter(|&node| needed[usize::from(node)]).collect();
        let supposed = self.trail[mark];
        Refutation { supposed, as_true: self.states[usize::from(supposed)] == State::On, moves, emptied, borrows }
    }
}
