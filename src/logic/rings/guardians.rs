//! Guardians: an odd ring of one digit's places cannot give each of its houses that digit just once.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{SHORTEST, ended, is_odd, neighbours};
use crate::board::{Candidate, Cell, CellSet, Digit, House, Position};
use crate::budget::{Budget, Stopped};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, look_at_digit};
use crate::logic::guarded::{Case, Guarded, most_cases};
use crate::logic::sink::{Flow, Sink};
use crate::logic::templates::promising_digits;
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Link, Phrase, Premise, Role, say};

const LONGEST: usize = 7;

#[derive(Clone)]
struct Ring {
    digit: Digit,
    cells: Vec<Cell>,
    /// Each holds its cell, the next, and no other cell of the ring.
    houses: Vec<House>,
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for digit in promising_digits(board) & board.news(sink.technique).digits {
        walk(board, sink.budget, digit, Some(board.cells_with(digit)), &mut |ring, guardians| {
            let effects = match guardians.single() {
                Some(lone) => Effects::placing(lone.with(digit)),
                None => Effects::clearing(digit, board.victims(digit, guardians)),
            };
            sink.consider(ring.cells.len(), effects, |effects| {
                let ends = Vec::from_iter(candidates_of(digit, guardians));
                ended(board.rules, ring.tell(board.position()), &ends, effects)
            });
        })?;
    }
    Ok(())
}

/// The shortest ring for each set of guardians.
pub(super) fn links<S: CellSet>(board: &Board<S>, budget: &Budget) -> Result<Vec<Guarded>, Stopped> {
    // Most steps leave most digits' places as they were.
    let known = board.lasting(RefCell::<FxHashMap<(Digit, S), Vec<Guarded>>>::default);
    let (mut known, mut links) = (known.borrow_mut(), Vec::new());
    for digit in board.rules.digits() {
        links.extend_from_slice(match known.entry((digit, board.cells_with(digit))) {
            Entry::Occupied(its) => its.into_mut(),
            Entry::Vacant(its) => its.insert(links_on(board, digit, budget)?),
        });
    }
    Ok(links)
}

fn links_on<S: CellSet>(board: &Board<S>, digit: Digit, budget: &Budget) -> Result<Vec<Guarded>, Stopped> {
    let (mut rings, mut places) = (Vec::<(Ring, S)>::new(), FxHashMap::default());
    walk(board, budget, digit, None, &mut |ring, guardians| {
        let place = *places.entry(guardians).or_insert(rings.len());
        match rings.get_mut(place) {
            Some((known, _)) if known.cells.len() > ring.cells.len() => known.clone_from(ring),
            Some(_) => {}
            None => rings.push((ring.clone(), guardians)),
        }
    })?;
    let link = |(ring, guardians): (Ring, S)| Guarded {
        name: "the ring",
        cases: candidates_of(ring.digit, guardians).map(Case::Is).collect(),
        premises: ring.houses.len(),
        tell: Rc::new(move |position| ring.tell(position)),
    };
    Ok(rings.into_iter().map(link).collect())
}

type Report<'a, S> = &'a mut dyn FnMut(&Ring, S);

/// Reports each ring of the digit once, with its guardians. Given `victims`, one of them must see every guardian.
fn walk<S: CellSet>(
    board: &Board<S>,
    budget: &Budget,
    digit: Digit,
    victims: Option<S>,
    report: Report<S>,
) -> Result<(), Stopped> {
    let ring = Ring { digit, cells: Vec::new(), houses: Vec::new() };
    let mut walk = RingSearch { board, budget, most_guardians: most_cases(board.rules), report, ring };
    let mut free = board.cells_with(digit);
    while let Some(start) = free.pop() {
        walk.enter(start, Way { behind: S::EMPTY, free, homes: S::EMPTY, guardians: S::EMPTY, victims })?;
    }
    Ok(())
}

struct RingSearch<'a, 'b, S> {
    board: &'a Board<'a, S>,
    budget: &'a Budget,
    most_guardians: usize,
    report: Report<'b, S>,
    ring: Ring,
}

/// How a walk stands.
#[derive(Clone, Copy)]
struct Way<S> {
    /// The ring's cells so far.
    behind: S,
    /// Those that may yet join it.
    free: S,
    /// Those from which it could come home.
    homes: S,
    guardians: S,
    victims: Option<S>,
}

impl<S: CellSet> Way<S> {
    fn guarded_by(self, board: &Board<S>, more: S) -> Option<Self> {
        let victims = self.victims.map(|victims| victims & board.masks.seen_by_all(more));
        (victims != Some(S::EMPTY)).then_some(Self { guardians: self.guardians | more, victims, ..self })
    }
}

impl<S: CellSet> RingSearch<'_, '_, S> {
    fn enter(&mut self, cell: Cell, way: Way<S>) -> Result<(), Stopped> {
        self.budget.spend(2)?;
        self.ring.cells.push(cell);
        let (board, start, length) = (self.board, self.ring.cells[0], self.ring.cells.len());
        let nexts = if length + 1 == LONGEST { way.free & way.homes } else { way.free };
        for &house in board.rules.houses_of(cell) {
            let others = board.spots(house, self.ring.digit).without(cell);
            // It comes home by a later house than it left by, and so is met in one direction only.
            let later = board.rules.houses_of(start).iter().filter(|&&home| home > house);
            let homes =
                if length == 1 { later.fold(S::EMPTY, |all, &it| all | board.masks.house(it)) } else { way.homes };
            let leads_on =
                !others.meets(way.behind) && length < LONGEST && others.meets(nexts) && homes.meets(way.free);
            let closes = length >= SHORTEST && length % 2 == 1 && others & way.behind == S::only(start);
            if !leads_on && !closes {
                continue;
            }
            // All but one of them will be guardians.
            if ((way.guardians | others) - way.behind).len() > self.most_guardians + usize::from(leads_on) {
                continue;
            }
            self.ring.houses.push(house);
            if leads_on {
                let on = Way { behind: way.behind.with(cell), free: way.free - others, homes, ..way };
                let nexts = if homes.meets(on.free) { nexts } else { nexts & homes };
                for next in (others & nexts).iter() {
                    on.guarded_by(board, others.without(next)).map_or(Ok(()), |on| self.enter(next, on))?;
                }
            } else if self.ring.houses[0] < house
                && let Some(home) = way.guarded_by(board, others.without(start))
                && !home.guardians.is_empty()
            {
                (self.report)(&self.ring, home.guardians);
            }
            self.ring.houses.pop();
        }
        self.ring.cells.pop();
        Ok(())
    }
}

impl Ring {
    fn guardians_in(&self, position: &Position, house: House) -> Vec<Candidate> {
        let outside = position.rules().cells_of(house).iter().filter(|cell| !self.cells.contains(cell));
        outside.map(|cell| cell.with(self.digit)).filter(|&it| position.has(it)).collect()
    }

    fn tell(&self, position: &Position) -> Explanation {
        let Self { digit, ref cells, ref houses } = *self;
        let by_house: Vec<_> = houses.iter().map(|&house| (house, self.guardians_in(position, house))).collect();
        let mut guardians: Vec<_> = by_house.iter().flat_map(|(_, own)| own.iter().copied()).collect();
        guardians.sort_unstable();
        guardians.dedup();
        let sides = |all_strong: bool| {
            neighbours(cells).zip(&by_house).map(move |([from, to], (_, own))| Link {
                from: from.with(digit),
                to: to.with(digit),
                strong: all_strong || own.is_empty(),
            })
        };
        let stage = Frame::default().mark(Role::Base, cells.iter().copied());
        let others = match guardians[..] {
            [lone] => say!(
                "The only other {} in these houses is {}.",
                digit,
                say!("the guardian, {}", lone.cell).role(Role::Fin)
            ),
            _ => say!("The other {}s in these houses are {}.", digit, "guardians".role(Role::Fin)),
        };
        let ring = say!("{} {}s", number(cells.len()), digit).role(Role::Base);
        let pattern = stage
            .then(say!("{} make a ring, joined by {}. {}", ring, and(houses.iter().copied()), others))
            .mark(Role::Base, cells.iter().map(|cell| cell.with(digit)))
            .mark(Role::Fin, guardians.iter().copied())
            .key(Role::Fin, "guardian")
            .link(sides(false));
        let every_other = |first: usize| cells[first..].iter().step_by(2).map(move |cell| cell.with(digit));
        let by_turns = stage
            .then(say!("With {}, the ring's {}s are true and false by turns.", "no guardian".role(Role::Off), digit))
            .mark(Role::Off, guardians.iter().copied().chain(every_other(1)))
            .mark(Role::On, every_other(0))
            .link(sides(true));
        let clash = by_turns
            .then(is_odd(cells))
            .mark(Role::Conflict, [cells[0], cells[cells.len() - 1]].map(|cell| cell.with(digit)));
        let places = or(guardians.iter().map(|it| it.cell)).role(Role::Fin);
        let verdict = pattern.then(say!("So a guardian is {}: {}.", digit, places));
        let premises = houses.iter().map(|&house| Premise::House(house, digit));
        Explanation::new(premises, look_at_digit(digit), vec![pattern, by_turns, clash, verdict])
    }
}
