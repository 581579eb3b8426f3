//! The way from denying a claim to a contradiction, among the player's own premises. It names an idea, and tells it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Checker, add_new, all_options, left_of, options};
use crate::board::{Candidate, Cell, ClueId, Digits, Equation};
use crate::budget::Stopped;
use crate::logic;
use crate::step::{Claim, Premise};

/// Almost locked sets are sought among this many cells of a house.
const LARGEST_SET: usize = 10;

/// Once `off` are false, the premises leave `on`.
#[derive(Clone, Debug)]
pub struct Hop {
    /// One, or the cells of an almost locked set.
    pub premises: Vec<Premise>,
    pub off: Vec<Candidate>,
    pub on: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub struct Trail {
    pub claim: Claim,
    pub hops: Vec<Hop>,
    /// Where nothing more is forced: the premises still to be met, with what is left of each.
    pub stuck: Vec<Hop>,
    /// The sums among the premises, with what is left of each. Their cells count as premises of their own.
    pub sums: Vec<(Premise, Equation)>,
    /// The clues among the premises, whose cells count likewise.
    clues: Vec<ClueId>,
    /// What has been supposed or forced.
    truths: Vec<Candidate>,
}

/// Which links a chain may use. Each allows those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AllowedLinks {
    Plain,
    Groups,
    Sets,
}

impl AllowedLinks {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Groups, Self::Sets];
}

/// What a chain can pass through: each premise, and each almost locked set among them.
pub struct StrongLinks<'a> {
    checker: Checker<'a>,
    links: AllowedLinks,
    all: Vec<(Vec<Candidate>, Vec<Premise>)>,
}

impl<'a> StrongLinks<'a> {
    pub fn new(checker: Checker<'a>, premises: &[Premise], links: AllowedLinks) -> Self {
        let (position, rules) = (checker.position, checker.position.rules());
        let mut sets: Vec<Vec<Premise>> = premises.iter().map(|premise| vec![premise.clone()]).collect();
        for house in rules.houses().filter(|_| links == AllowedLinks::Sets) {
            let is_premise = |cell: &Cell| premises.contains(&Premise::Cell(*cell)) && position.value(*cell).is_none();
            let cells: Vec<_> = rules.cells_of(house).iter().copied().filter(is_premise).take(LARGEST_SET).collect();
            for subset in (1..1u32 << cells.len()).filter(|subset| subset.count_ones() > 1) {
                let set = || cells.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1).map(|(_, &cell)| cell);
                if set().flat_map(|cell| position.candidates(cell)).collect::<Digits>().len() == set().count() + 1 {
                    sets.push(set().map(Premise::Cell).collect());
                }
            }
        }
        let all = sets.into_iter().map(|set| (all_options(position, &set), set)).collect();
        Self { checker, links, all }
    }

    /// Whether the candidate is false if any of `on` is true.
    pub fn rules_out(&self, on: &[Candidate], candidate: Candidate) -> bool {
        on.iter().all(|&each| self.checker.position.rules().clash(each, candidate))
    }

    /// The strong links that start from candidates which are false.
    pub fn hops(&self, is_off: impl Fn(Candidate) -> bool) -> Vec<Hop> {
        let mut hops = Vec::new();
        for (options, premises) in &self.all {
            let may_link = options.len() == 2 || self.links > AllowedLinks::Plain;
            let (off, on): (Vec<_>, Vec<_>) = options.iter().partition(|&&option| is_off(option));
            let hop = |off, on| Hop { premises: premises.clone(), off, on };
            if premises.len() > 1 {
                let Some(lost) = (Digits::of(&off) - Digits::of(&on)).first() else { continue };
                let of = |digit| options.iter().copied().filter(|option| option.digit == digit).collect::<Vec<_>>();
                hops.extend(Digits::of(options).without(lost).iter().map(|digit| hop(of(lost), of(digit))));
            } else if Digits::of(&off).len() == 1 && Digits::of(&on).len() == 1 && may_link {
                hops.push(hop(off, on));
            }
        }
        hops
    }

    /// The shortest alternating chain that proves the claim.
    pub fn chain(&self, claim: Claim) -> Result<Option<Trail>, Stopped> {
        let target = claim.candidate();
        let is_denied = |candidate| match claim {
            Claim::Place(_) => candidate == target,
            Claim::Remove(_) => self.rules_out(&[target], candidate),
        };
        let mut queue: VecDeque<_> = self.hops(is_denied).into_iter().map(|hop| vec![hop]).collect();
        let mut seen = FxHashSet::default();
        while let Some(hops) = queue.pop_front() {
            let on = &hops[hops.len() - 1].on;
            if on.iter().all(|&candidate| is_denied(candidate)) {
                return Ok(Some(Trail { hops, ..Trail::towards(claim) }));
            }
            if seen.insert(on.clone()) {
                self.checker.budget.spend(self.all.len() as u64 * 8)?;
                let next = self.hops(|candidate| self.rules_out(on, candidate));
                queue.extend(next.into_iter().map(|hop| [&hops[..], &[hop]].concat()));
            }
        }
        Ok(None)
    }
}

impl Trail {
    fn towards(claim: Claim) -> Self {
        Self { claim, hops: Vec::new(), stuck: Vec::new(), sums: Vec::new(), clues: Vec::new(), truths: Vec::new() }
    }

    /// Denies the claim, and takes whatever is forced until a premise cannot be met or nothing more is.
    pub fn forced(checker: Checker, premises: &[Premise], claim: Claim) -> Self {
        let start =
            |it: &Premise| Hop { premises: vec![it.clone()], off: Vec::new(), on: options(checker.position, it) };
        let (mut choices, mut sums, mut clues) = (Vec::new(), Vec::new(), Vec::new());
        for premise in premises {
            if let Premise::Sum(sum) = premise {
                let left = left_of(checker.position, sum);
                add_new(&mut choices, left.cells().map(Premise::Cell));
                sums.push((premise.clone(), left));
            } else if let &Premise::Clue(id) = premise {
                let reach = checker.position.rules().facts(id).reach.iter().copied();
                add_new(&mut choices, reach.filter(|&cell| checker.position.value(cell).is_none()).map(Premise::Cell));
                clues.push(id);
            } else {
                add_new(&mut choices, [premise.clone()]);
            }
        }
        let mut trail = Self { stuck: choices.iter().map(start).collect(), sums, clues, ..Self::towards(claim) };
        match claim {
            Claim::Place(entry) => trail.strike(|option| option == entry),
            Claim::Remove(victim) => trail.suppose(checker, victim),
        }
        trail.run_on(checker)
    }

    /// Whether trying each option of one premise is enough to finish it.
    pub fn needs_one_fork_at_most(&self, checker: Checker) -> bool {
        let fails = |&option: &Candidate| {
            let mut fork = Self { hops: Vec::new(), ..self.clone() };
            fork.suppose(checker, option);
            fork.run_on(checker).stuck.is_empty()
        };
        self.stuck.is_empty() || self.stuck.iter().any(|hop| hop.on.iter().all(fails))
    }

    fn run_on(mut self, checker: Checker) -> Self {
        while let Some(hop) = self.broken_clue(checker).or_else(|| self.next_forced()) {
            let forced = hop.on.first().copied();
            self.hops.push(hop);
            let Some(forced) = forced else { return Self { stuck: Vec::new(), ..self } };
            self.suppose(checker, forced);
        }
        self
    }

    fn broken_clue(&self, checker: Checker) -> Option<Hop> {
        let (position, rules) = (checker.position, checker.position.rules());
        let marks = |cell: Cell| {
            let known = self.truths.iter().find(|truth| truth.cell == cell).map(|truth| truth.digit);
            let own = self.stuck.iter().find(|hop| hop.premises == [Premise::Cell(cell)]);
            let left = own.map_or(rules.digits(), |hop| Digits::of(&hop.on));
            position.value(cell).or(known).map_or(left, Digits::only)
        };
        let &id = self.clues.iter().find(|&&id| !logic::can_be_met(rules, id, &marks))?;
        Some(Hop { premises: vec![Premise::Clue(id)], off: Vec::new(), on: Vec::new() })
    }

    /// A premise with one option left or none. A sum is one when it is down to its last cell, or is missed.
    fn next_forced(&self) -> Option<Hop> {
        let by_sum = self.sums.iter().filter_map(|(premise, left)| {
            let on = match left.terms[..] {
                [] if left.total != 0 => Vec::new(),
                [(cell, weight)] => {
                    let open = self.stuck.iter().find(|hop| hop.premises == [Premise::Cell(cell)])?.on.iter().copied();
                    open.filter(|option| weight * option.digit.value() as i32 == left.total).collect()
                }
                _ => return None,
            };
            Some(Hop { premises: vec![premise.clone()], off: Vec::new(), on })
        });
        self.stuck.iter().filter(|hop| hop.on.len() < 2).cloned().chain(by_sum).min_by_key(|hop| hop.on.len())
    }

    fn suppose(&mut self, checker: Checker, truth: Candidate) {
        self.truths.push(truth);
        self.stuck.retain(|hop| !hop.on.contains(&truth));
        for (_, left) in &mut self.sums {
            *left = left.given(|cell| (cell == truth.cell).then_some(truth.digit));
        }
        self.strike(|option| checker.position.rules().clash(truth, option));
    }

    fn strike(&mut self, is_off: impl Fn(Candidate) -> bool) {
        for hop in &mut self.stuck {
            hop.off.extend(hop.on.extract_if(.., |option| is_off(*option)));
        }
    }
}
