//! The Oddagon: an odd ring of cells, each seeing the next, cannot be filled with two digits.

use std::rc::Rc;

use super::{SHORTEST, ended, is_odd, neighbours};
use crate::board::{Cell, CellSet, Digit, Digits, Position};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::explanation::{Explanation, look_at_pairs, marks};
use crate::logic::extras::{self, Extras};
use crate::logic::guarded::{Case, Guarded, most_cases};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Link, Phrase, Premise, Role, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let longest = if board.rules.size() <= 9 { 15 } else { 9 };
    walk(board, sink.budget, longest, |extras| extras.have_victims(board), &mut |ring, pair, extras| {
        sink.consider(ring.len(), extras.effects(board), |effects| {
            let ends = extras::beyond(board.position(), ring.iter().copied(), pair);
            ended(board.rules, tell(board.position(), ring, pair), &ends, effects)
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
    let mut walk = OddagonSearch { board, budget, longest, is_of_use, report, ring: Vec::new() };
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

struct OddagonSearch<'a, 'b, S, F> {
    board: &'a Board<'a, S>,
    budget: &'a Budget,
    longest: usize,
    is_of_use: F,
    report: Report<'b, S>,
    ring: Vec<Cell>,
}

impl<S: CellSet, F: Fn(Extras<S>) -> bool> OddagonSearch<'_, '_, S, F> {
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
            "{} make a ring, each seeing the next. Besides {}, they have only {}.",
            say!("{} cells", number(ring.len())).role(Role::Base),
            and(pair).role(Role::Base),
            marks(&guardians).role(Role::Fin)
        ))
        .mark(Role::Base, ring.iter().flat_map(|cell| pair.map(|digit| cell.with(digit))))
        .mark(Role::Fin, guardians.iter().copied());
    let turns: Vec<_> = ring.iter().zip(pair.into_iter().cycle()).map(|(cell, digit)| cell.with(digit)).collect();
    let by_turns = stage
        .then(say!("With just {}, the ring would take them by turns.", and(pair)))
        .mark(Role::Off, guardians.iter().copied())
        .mark(Role::On, turns.iter().copied());
    let clash = by_turns.then(is_odd(ring)).mark(Role::Conflict, [turns[0], turns[turns.len() - 1]]);
    let digits = Digits::of(&guardians);
    let ways_out = match (digits.single(), guardians.iter().all(|it| it.cell == guardians[0].cell)) {
        (_, true) => say!("{} is {}", guardians[0].cell, or(digits)).role(Role::Fin),
        (Some(digit), _) => say!("{} is {}", or(guardians.iter().map(|it| it.cell)), digit).role(Role::Fin),
        _ => say!("one of {} is true", "the extra marks".role(Role::Fin)),
    };
    let verdict = pattern.then(say!("So {}.", ways_out));
    let premises = ring.iter().copied().map(Premise::Cell);
    Explanation::new(premises, look_at_pairs(Digits::from_iter(pair)), vec![pattern, by_turns, clash, verdict])
}
