//! Unique Loops: cells on one pair of digits, two or none in every house. The rectangle is the smallest.

use crate::board::{Cell, CellSet, Digit, Digits, House, Position};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude, look_at_pairs};
use crate::logic::extras::{self, Extras};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, houses, number, or, within};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, say};

#[derive(Clone, Copy)]
pub struct Loop<S> {
    pub pair: [Digit; 2],
    /// The cells that take the same digit as each other. A house has one of each half, or none.
    pub halves: [S; 2],
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    if board.fixed_cells(sink.budget)?.is_none() {
        return Ok(());
    }
    let is_of_use = |extras: Extras<S>| match extras.cells.pair() {
        Some([first, second]) if board.rules.sees(first, second) => true,
        _ => extras.have_victims(board),
    };
    walk(board, sink.budget, board.singles_and_pairs().1, is_of_use, &mut |found, extras| {
        if found.cells().len() > 4 {
            sink.consider(found.cells().len(), extras.effects(board), |effects| {
                let mut told = found.tell(board.position());
                told.frames.push(conclude(&told.frames[0], extras.reason(), effects));
                told
            });
            locked_side(board, sink, found, extras.cells);
        }
    })?;
    Ok(())
}

/// The two cells with extras are a house's only places for one digit of the pair.
fn locked_side<S: CellSet>(board: &Board<S>, sink: &mut Sink, found: Loop<S>, roof: S) {
    let Some(ends) = roof.pair() else { return };
    for [locked, other] in [found.pair, [found.pair[1], found.pair[0]]] {
        let Some(house) = board.houses_holding(roof).find(|&house| board.spots(house, locked) == roof) else {
            continue;
        };
        sink.consider(found.cells().len(), Effects::clearing(other, roof), |effects| {
            let mut told = found.tell(board.position());
            let [from, to] = ends.map(|cell| cell.with(locked));
            let link = told.frames[0]
                .then(say!(
                    "{}, {} has just two places, {}: a strong link. One of those two cells must be {}.",
                    within(board.rules, house).role(Role::Cover),
                    locked.role(Role::Pivot),
                    and(ends),
                    locked
                ))
                .mark(Role::Cover, [house])
                .mark(Role::Pivot, [from, to]);
            let link = Frame { links: vec![Link { from, to, strong: true }], ..link };
            let reason = say!(
                "If the other were {}, the whole loop would be {}, with no way out. Either of the two may be that other one.",
                other,
                or(found.pair)
            );
            told.frames.extend([link.clone(), conclude(&link, reason, effects)]);
            told.premises.push(Premise::House(house, locked));
            told
        });
    }
}

type Report<'a, S> = &'a mut dyn FnMut(Loop<S>, Extras<S>);

/// Reports each loop, rectangles included, that passes through one of `starts` and has the whole pair in every cell.
pub fn walk<S: CellSet>(
    board: &Board<S>,
    budget: &Budget,
    starts: S,
    is_of_use: impl Fn(Extras<S>) -> bool,
    report: Report<S>,
) -> Result<(), Stopped> {
    let longest = if board.rules.size() <= 9 { 14 } else { 8 };
    let mut walk = Walk { board, budget, longest, is_of_use, report };
    for (pair, mut free) in extras::pairs(board) {
        for start in (free & starts).iter() {
            walk.enter(start, 0, Loop { pair, halves: [S::EMPTY; 2] }, Extras::none(pair), [free; 2])?;
            free = free.without(start);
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
}

impl<S: CellSet, F: Fn(Extras<S>) -> bool> Walk<'_, '_, S, F> {
    /// Adds the cell to one half. `free` are the cells that each half may yet take.
    fn enter(
        &mut self,
        cell: Cell,
        half: usize,
        mut found: Loop<S>,
        extras: Extras<S>,
        mut free: [S; 2],
    ) -> Result<(), Stopped> {
        let (board, extras) = (self.board, extras.with(self.board, cell));
        if !(self.is_of_use)(extras) {
            return Ok(());
        }
        self.budget.spend(4)?;
        found.halves[half] = found.halves[half].with(cell);
        free = free.map(|cells| cells.without(cell));
        free[half] -= board.masks.peers(cell);
        // Of the houses that still lack a second cell, the one with the least choice goes first.
        let lacking = [0, 1].into_iter().flat_map(|half| {
            let own = found.halves[1 - half].iter().flat_map(|cell| board.rules.houses_of(cell));
            let cells = own.map(|&house| board.masks.house(house));
            cells.filter(move |cells| !cells.meets(found.halves[half])).map(move |cells| (half, cells & free[half]))
        });
        match lacking.min_by_key(|(_, choice)| choice.len()) {
            None if extras.count > 0 => (self.report)(found, extras),
            Some((half, choice)) if found.cells().len() < self.longest => {
                choice.iter().try_for_each(|next| self.enter(next, half, found, extras, free))?;
            }
            _ => {}
        }
        Ok(())
    }
}

impl<S: CellSet> Loop<S> {
    pub fn cells(self) -> S {
        self.halves[0] | self.halves[1]
    }

    /// The pattern, and why one of its extras is true.
    pub fn tell(self, position: &Position) -> Explanation {
        let (rules, cells, pair) = (position.rules(), self.cells(), self.pair);
        let escapes = extras::beyond(position, cells.iter(), pair);
        let inside = |house: House| (S::masks(rules).house(house) & cells).pair();
        let touched: Vec<House> = rules.houses().filter(|&house| inside(house).is_some()).collect();
        let lines = touched.iter().filter(|&&house| rules.kind(house).is_line()).filter_map(|&house| inside(house));
        let sides = lines.map(|[from, to]| Link { from: from.with(pair[0]), to: to.with(pair[0]), strong: false });
        let is_rectangle = cells.len() == 4;
        let stage = Frame::default().mark(Role::Base, cells.iter()).link(sides.filter(|_| !is_rectangle));
        let is_open = |cell: Cell| position.value(cell).is_none();
        let own = pair.into_iter().flat_map(|digit| candidates_of(digit, cells)).filter(|&it| position.has(it));
        let pattern = stage
            .then(say!(
                "{} make a {} on {}. Beyond those two digits it has {}: {}.{}",
                and(cells.iter()).role(Role::Base),
                if is_rectangle { "rectangle" } else { "loop" },
                and(pair).role(Role::Base),
                if escapes.len() == 1 { "one extra" } else { "extras" },
                extras::listed(&escapes),
                if cells.iter().all(is_open) { "" } else { " None of the cells is a given." }
            ))
            .mark(Role::Base, own)
            .mark(Role::Fin, escapes.iter().copied());
        let kinds = touched.chunk_by(|&a, &b| rules.kind(a) == rules.kind(b)).map(|alike| houses(rules, alike));
        let balanced = pattern.then(say!(
            "Every house that the loop enters has exactly two of its {} cells: {}.",
            number(cells.len()),
            Text::join(kinds, "; ")
        ));
        let filling =
            |turn: usize| [0, 1].into_iter().flat_map(move |half| candidates_of(pair[half ^ turn], self.halves[half]));
        let two_ways = stage
            .then(say!(
                "If these cells held only {}, they could be filled {} or, with the two swapped, {}, and both would fit. The puzzle has one solution, not two, so there must be a way out: {} is true.",
                and(pair),
                "one way".role(Role::ColourA),
                "the other".role(Role::ColourB),
                if escapes.len() == 1 { "the extra" } else { "at least one extra" }.role(Role::Fin)
            ))
            .mark(Role::ColourA, filling(0))
            .mark(Role::ColourB, filling(1))
            .mark(Role::Fin, escapes);
        let frames = [Some(pattern), (!is_rectangle).then_some(balanced), Some(two_ways)];
        let deadly = Premise::Deadly(cells.iter().map(|cell| (cell, pair)).collect());
        Explanation::new([deadly], look_at_pairs(Digits::from_iter(pair)), frames.into_iter().flatten().collect())
    }
}
