//! The facts that lie in some cells, and the pattern that a player means by pointing at them.

use std::cmp::Reverse;

use super::name::{self, Named};
use super::{Checker, WORK, add_new, all_options, deadly_pattern, house_premises, options};
use crate::board::{Cell, Position};
use crate::budget::Stopped;
use crate::step::{Claim, Level, Premise};

/// Among more cells than this, a rectangle is there by chance.
const MOST_FOR_A_DEADLY_PATTERN: usize = 16;
/// How many conclusions are tried for a pattern, when the player has named none.
const MOST_GOALS: usize = 24;

/// Each empty cell, each digit that a house has only there, and each sum or other whole clue that is open only there.
pub fn facts(position: &Position, cells: &[Cell]) -> Vec<Premise> {
    let (rules, is_empty) = (position.rules(), |cell: &Cell| position.value(*cell).is_none());
    let lies_in_them = |own: Vec<Cell>| !own.is_empty() && own.iter().all(|it| is_empty(it) && cells.contains(it));
    let houses =
        house_premises(rules).filter(|house| lies_in_them(options(position, house).iter().map(|it| it.cell).collect()));
    let sums = rules.clues().filter(|&(id, clue)| {
        rules.facts(id).is_more_than_pairs() && lies_in_them(clue.cells.iter().copied().filter(is_empty).collect())
    });
    let own = cells.iter().copied().filter(is_empty).map(Premise::Cell);
    own.chain(houses).chain(sums.map(|(id, _)| Premise::of_clue(rules, id))).collect()
}

/// The rectangles among the cells, the loop that they all make, and a BUG if they are all the empty ones.
pub fn deadly_patterns(position: &Position, cells: &[Cell]) -> Vec<Premise> {
    let (rules, mut shapes) = (position.rules(), Vec::new());
    if (4..=MOST_FOR_A_DEADLY_PATTERN).contains(&cells.len()) {
        let place = |cell: Cell| (rules.row_of(cell), rules.column_of(cell));
        let at = |wanted| cells.iter().copied().find(|&cell| place(cell) == wanted);
        let rectangle = |(first, last): (Cell, Cell)| {
            let ((top, left), (bottom, right)) = (place(first), place(last));
            (top < bottom && left < right).then_some(vec![first, at((top, right))?, at((bottom, left))?, last])
        };
        let pairs = cells.iter().flat_map(|&first| cells.iter().map(move |&last| (first, last)));
        shapes.extend(pairs.filter_map(rectangle).chain([cells.to_vec()]));
    }
    if rules.cells().all(|cell| position.value(cell).is_some() || cells.contains(&cell)) {
        shapes.push(Vec::new());
    }
    let mut patterns = Vec::new();
    add_new(&mut patterns, shapes.iter().filter_map(|shape| deadly_pattern(position, shape)));
    patterns
}

/// The cells that none of the premises speaks of.
pub fn unused(position: &Position, cells: &[Cell], premises: &[Premise]) -> Vec<Cell> {
    let mut used: Vec<_> = all_options(position, premises).iter().map(|option| option.cell).collect();
    for premise in premises {
        if let Premise::Deadly(pattern) = premise {
            used.extend(pattern.iter().map(|&(cell, _)| cell));
        }
    }
    cells.iter().copied().filter(|cell| !used.contains(cell)).collect()
}

/// The parts of the facts that simple patterns are made of: the cells, one digit's lines, one digit, one house.
/// Dropping facts one by one from the whole would often pass these by.
fn views(position: &Position, facts: &[Premise]) -> Vec<Vec<Premise>> {
    let (rules, mut views) = (position.rules(), Vec::new());
    let those = |is_in: &dyn Fn(&Premise) -> bool| facts.iter().filter(|it| is_in(it)).cloned().collect::<Vec<_>>();
    views.push(those(&|it| matches!(it, Premise::Cell(_))));
    for fact in facts {
        let &Premise::House(house, digit) = fact else { continue };
        let is_parallel = |other| rules.kind(other) == rules.kind(house);
        let alike = [
            those(&|it| matches!(*it, Premise::House(other, own) if own == digit && is_parallel(other))),
            those(&|it| matches!(*it, Premise::House(_, own) if own == digit)),
            those(&|it| matches!(*it, Premise::House(other, _) if other == house)),
        ];
        add_new(&mut views, alike.into_iter().filter(|view| view.len() > 1));
    }
    views
}

/// The simplest pattern among the facts that proves the claims, all of which must follow.
pub fn proving(checker: Checker, facts: &[Premise], claims: &[Claim]) -> Result<Named, Stopped> {
    let (deadly, plain): (Vec<_>, Vec<_>) = facts.iter().cloned().partition(|it| matches!(it, Premise::Deadly(_)));
    if !checker.proves(&plain, claims)? {
        let mut best = name::simplest(checker, facts, claims)?;
        checker.extra(|checker| {
            for pattern in deadly.iter().filter(|_| deadly.len() > 1) {
                let view = [&plain[..], std::slice::from_ref(pattern)].concat();
                if checker.proves(&view, claims)? {
                    best.keep_simpler(name::simplest(checker, &view, claims)?);
                }
            }
            Ok(())
        })?;
        return Ok(best);
    }
    let mut best = name::by_shapes(checker, &plain, claims)?;
    checker.extra(|checker| {
        for view in views(checker.position, &plain) {
            if checker.proves(&view, claims)? {
                best.keep_simpler(name::by_shapes(checker, &view, claims)?);
            }
        }
        Ok(())
    })?;
    name::refined(checker, &plain, claims, best)
}

/// With no claim to go by: the pattern that uses most of the cells, and of those the simplest. `all` is what follows
/// from the facts, and is not empty.
pub fn meant(checker: Checker, cells: &[Cell], facts: &[Premise], all: &[Claim]) -> Result<Named, Stopped> {
    let position = checker.position;
    let rank = |named: &Named| {
        (unused(position, cells, &named.needed).len(), named.technique, Reverse(named.frames.is_some()))
    };
    let mut found: Vec<Named> = Vec::new();
    checker.budget.at_most(WORK / 2, |budget| {
        // A placement that all the facts make would hide the removals of a part of them.
        let (checker, mut goals) = (Checker { position, budget }, Vec::new());
        for view in views(position, facts) {
            add_new(&mut goals, checker.consequences(&view)?);
        }
        add_new(&mut goals, all.iter().copied());
        'goals: for goal in goals {
            for simple in found.iter().filter(|named| named.technique.level() <= Level::Hard) {
                if checker.proves(&simple.needed, &[goal])? {
                    continue 'goals;
                }
            }
            found.push(proving(checker, facts, &[goal])?);
            if found.len() == MOST_GOALS {
                break;
            }
        }
        Ok(())
    })?;
    found.into_iter().min_by_key(rank).map_or_else(|| proving(checker, facts, &all[..1]), Ok)
}
