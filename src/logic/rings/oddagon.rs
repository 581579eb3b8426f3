//! The Oddagon: an odd ring of cells, each seeing the next, cannot be filled with two digits.

use std::rc::Rc;

use super::{SHORTEST, make_a_ring, neighbours, one_is_true};
use crate::board::{Cell, CellSet, Digit, Digits, Position};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::explanation::{Explanation, conclude, look_at_pairs};
use crate::logic::extras::{self, Extras};
use crate::logic::guarded::{Case, Guarded, most_cases};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, number};
use crate::step::{Frame, Link, Phrase, Premise, Role, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let longest = if board.rules.size() <= 9 { 15 } else { 9 };
    walk(board, sink.budget, longest, |extras| extras.have_victims(board), &mut |ring, pair, extras| {
        sink.consider(ring.len(), extras.effects(board), |effects| {
            let mut told = tell(board.position(), ring, pair);
            told.frames.push(conclude(&told.frames[0], extras.reason(), effects));
            told
        });
    })?;
    Ok(())
}

pub(super) fn links<S: CellSet>(board: &Board<S>, budget: &Budget) -> Result<Vec<Guarded>, Stopped> {
    let (mut links, most) = (Vec::new(), most_cases(board.rules));
    walk(board, budget, 9, |extras| extras.count <= most, &mut |ring, pair, _| {
        let ring = ring.to_vec();
        links.push(Guarded {
            name: "the Oddagon",
            cases: extras::beyond(board.position(), ring.iter().copied(), pair).into_iter().map(Case::Is).collect(),
            premises: ring.len(),
            tell: Rc::new(move |position| tell(position, &ring, pair)),
        });
    })?;
    Ok(links)
}

type Report<'a, S> = &'a mut dyn FnMut(&[Cell], [Digit; 2], Extras<S>);

/// Reports each ring that has a cell with no extras, and no short cut: that would leave a smaller odd ring.
fn walk<S: CellSet>(
    board: &Board<S>,
    budget: &Budget,
    longest: usize,
    is_of_use: impl Fn(Extras<S>) -> bool,
    report: Report<S>,
) -> Result<(), Stopped> {
    let bare = board.singles_and_pairs().1;
    let mut walk = Walk { board, budget, longest, is_of_use, report, ring: Vec::new() };
    for (pair, mut free) in extras::pairs(board) {
        for start in (free & bare).iter() {
            free = free.without(start);
            let mut ends = free & board.masks.peers(start);
            // The ring leaves by the earlier of the start's two neighbours, and so is met in one direction only.
            while let Some(second) = ends.pop() {
                walk.ring = vec![start];
                walk.enter(second, pair, Extras::none(pair), free - board.masks.peers(start), ends)?;
            }
        }
    }
    Ok(())
}

struct Walk<'a, 'b, S, F> {
    board: &'a Board<'a, S>,
    budget: &'a Budget,
    longest: usize,
    is_of_use: F,
    report: Report<'b, S>,
    ring: Vec<Cell>,
}

impl<S: CellSet, F: Fn(Extras<S>) -> bool> Walk<'_, '_, S, F> {
    /// No cell of the ring sees those that are `free`, and only its start sees the `ends`.
    fn enter(&mut self, cell: Cell, pair: [Digit; 2], extras: Extras<S>, free: S, ends: S) -> Result<(), Stopped> {
        let (extras, peers) = (extras.with(self.board, cell), self.board.masks.peers(cell));
        if !(self.is_of_use)(extras) {
            return Ok(());
        }
        self.budget.spend(2)?;
        self.ring.push(cell);
        let length = self.ring.len() + 1;
        for end in (ends & peers).iter().filter(|_| length >= SHORTEST && length % 2 == 1) {
            let extras = extras.with(self.board, end);
            if extras.count > 0 && (self.is_of_use)(extras) {
                (self.report)(&[&self.ring[..], &[end]].concat(), pair, extras);
            }
        }
        if length < self.longest && !ends.is_subset(peers) {
            for next in (free & peers).iter() {
                self.enter(next, pair, extras, free - peers, ends - peers)?;
            }
        }
        self.ring.pop();
        Ok(())
    }
}

fn tell(position: &Position, ring: &[Cell], pair: [Digit; 2]) -> Explanation {
    let guardians = extras::beyond(position, ring.iter().copied(), pair);
    let sides =
        neighbours(ring).map(|[from, to]| Link { from: from.with(pair[0]), to: to.with(pair[0]), strong: false });
    let stage = Frame::default().mark(Role::Base, ring.iter().copied()).link(sides);
    let pattern = stage
        .then(say!(
            "{} cells on {}, each seeing the next. Beyond those two digits it has {}: {}.",
            make_a_ring(ring),
            and(pair).role(Role::Base),
            if guardians.len() == 1 { "one guardian" } else { "guardians" },
            extras::listed(&guardians)
        ))
        .mark(Role::Base, ring.iter().flat_map(|cell| pair.map(|digit| cell.with(digit))))
        .mark(Role::Fin, guardians.iter().copied());
    let turns: Vec<_> = ring.iter().zip(pair.into_iter().cycle()).map(|(cell, digit)| cell.with(digit)).collect();
    let by_turns = stage
        .then(say!(
            "Suppose {}. Neighbours must differ, so the ring takes {} by turns. If {}, then {}.",
            "no guardian is true".role(Role::Off),
            and(pair),
            say!("{} is {}", ring[0], pair[0]).role(Role::Assumed),
            and(turns[1..].iter().map(|it| say!("{} is {}", it.cell, it.digit))).role(Role::On)
        ))
        .mark(Role::Off, guardians.iter().copied())
        .mark(Role::On, turns.iter().copied())
        .mark(Role::Assumed, [turns[0]]);
    let ends = [turns[0], turns[turns.len() - 1]];
    let clash = by_turns
        .then(say!(
            "{} is odd, so the ring ends as it began: {}, yet they see each other. Starting with {} fails in the same way. {}",
            number(ring.len()),
            say!("{} are both {}", and(ends.map(|end| end.cell)), pair[0]).role(Role::Conflict),
            pair[1],
            one_is_true(guardians.len())
        ))
        .mark(Role::Conflict, ends)
        .mark(Role::Fin, guardians);
    let premises = ring.iter().copied().map(Premise::Cell);
    Explanation::new(premises, look_at_pairs(Digits::from_iter(pair)), vec![pattern, by_turns, clash])
}
