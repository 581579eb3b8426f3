//! What any clue asks of several cells at once, read from its facts alone: a sum, its automaton, or all its pairs.

use std::ops::ControlFlow;

use super::filling::Filling;
use super::tally::CellSum;
use super::{MOST_CELLS, each};
use crate::board::{Cell, CellSet, ClueId, Digit, Digits, Equation, Gist, Narrow, Part, Position, Rules, Sum};
use crate::step::Premise;

/// The digits that each cell may hold.
pub type Marks<'a> = &'a dyn Fn(Cell) -> Digits;

/// In steps through an automaton. Ways that take longer to go through are not listed.
const WORK_ON_A_LIST: usize = 50_000;
/// The same, for a sum or for pairs.
const MOST_FILLINGS: usize = 200;

pub struct Demand {
    pub id: ClueId,
    pub open: Narrow,
    ask: Ask,
}

enum Ask {
    /// Which of the clue's sums, and what is left of it.
    Sum(usize, Equation),
    /// What each cell of the reach holds already.
    Automaton(Vec<Option<Digit>>),
    Pairs,
}

impl Demand {
    /// A sum with too many open cells to search waits until some are filled.
    pub fn all(rules: &Rules, id: ClueId, value: &dyn Fn(Cell) -> Option<Digit>) -> Vec<Self> {
        let facts = rules.facts(id);
        let sums = facts.sums.iter().map(|sum| sum.given(value)).enumerate();
        let sums = sums.filter(|(_, left)| left.terms.len() <= MOST_CELLS);
        let sums =
            sums.map(|(nth, left)| Self { id, open: Narrow::from_cells(left.cells()), ask: Ask::Sum(nth, left) });
        let automaton = facts.automaton.as_ref().map(|_| Self {
            id,
            open: Narrow::from_cells(facts.reach.iter().copied().filter(|&cell| value(cell).is_none())),
            ask: Ask::Automaton(facts.reach.iter().map(|&cell| value(cell)).collect()),
        });
        sums.chain(automaton).collect()
    }

    /// That a few cells do not clash.
    pub fn pairs(id: ClueId, open: Narrow) -> Option<Self> {
        (open.len() <= MOST_CELLS).then_some(Self { id, open, ask: Ask::Pairs })
    }

    pub fn premise(&self) -> Premise {
        match self.ask {
            Ask::Sum(nth, _) => Premise::Sum(Sum::of(Part::Clue(self.id, nth))),
            _ => Premise::Clue(self.id),
        }
    }

    /// Its sum, with the filled cells too.
    pub fn whole<'a>(&self, rules: &'a Rules) -> Option<&'a Equation> {
        if let Ask::Sum(nth, _) = self.ask { rules.facts(self.id).sums.get(nth) } else { None }
    }

    /// What is left of its sum.
    pub fn equation(&self) -> Option<&Equation> {
        if let Ask::Sum(_, left) = &self.ask { Some(left) } else { None }
    }

    /// A sum whose cells are only added and taken away, so that its arithmetic can be shown.
    pub fn tally(&self) -> Option<CellSum> {
        CellSum::of(self.equation()?)
    }

    fn filling<'a>(&self, rules: &'a Rules, marks: Marks) -> Filling<'a> {
        let filling = Filling::new(rules, self.open, each(self.open.iter().map(marks)));
        self.equation().map_or(filling, |left| filling.meeting(left))
    }

    /// By place in the reach: the digits on some path through the automaton.
    fn narrowed(&self, rules: &Rules, held: &[Option<Digit>], marks: Marks, work: &mut u64) -> Option<Vec<Digits>> {
        let facts = rules.facts(self.id);
        let own = |(&cell, held): (&Cell, &Option<Digit>)| held.map_or_else(|| marks(cell), Digits::only);
        let mut digits: Vec<Digits> = facts.reach.iter().zip(held).map(own).collect();
        facts.automaton.as_ref()?.narrow(&mut digits, work).then_some(digits)
    }

    /// For each open cell, the digits that it has in some way to meet the demand. `None` if there is no way.
    pub fn support(&self, rules: &Rules, marks: Marks, work: &mut u64) -> Option<Vec<Digits>> {
        let Ask::Automaton(held) = &self.ask else {
            *work += 20 * self.open.len().pow(2) as u64;
            return Some(self.filling(rules, marks).quick_support()?[..self.open.len()].to_vec());
        };
        let (digits, reach) = (self.narrowed(rules, held, marks, work)?, &rules.facts(self.id).reach);
        // A line may pass through a cell twice.
        let kept = |cell| reach.iter().zip(&digits).filter(|it| *it.0 == cell).fold(marks(cell), |all, it| all & *it.1);
        Some(self.open.iter().map(kept).collect())
    }

    pub fn can_be_met(&self, rules: &Rules, marks: Marks, work: &mut u64) -> bool {
        match &self.ask {
            Ask::Automaton(held) => self.narrowed(rules, held, marks, work).is_some(),
            _ => {
                *work += 4 * self.open.len().pow(2) as u64;
                self.filling(rules, marks).is_possible()
            }
        }
    }

    /// The ways to meet it in the rule's own words, or else as the open cells' digits, which may be in no order.
    /// `None` if there are too many.
    pub fn ways(&self, rules: &Rules, marks: Marks, most: usize, is_ordered: bool) -> Option<Vec<Gist>> {
        let plainly = |mut way: Vec<Digit>| {
            if !is_ordered {
                way.sort_unstable();
            }
            let digits = Vec::from_iter(way.iter().map(Digit::to_string)).join(",");
            Gist { digits: if way.len() > 1 { format!("({digits})") } else { digits }, place: String::new() }
        };
        let mut ways = Vec::new();
        let mut add = |way| {
            ways.extend((!ways.contains(&way)).then_some(way));
            if ways.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let (facts, clue) = (rules.facts(self.id), rules.placed(rules.clue(self.id)));
        let flow = match &self.ask {
            Ask::Automaton(held) => {
                let digits = self.narrowed(rules, held, marks, &mut 0)?;
                facts.automaton.as_ref()?.each_path(&digits, WORK_ON_A_LIST, &mut |path| {
                    let in_cell = |cell| Some(path[facts.reach.iter().position(|&own| own == cell)?]);
                    add(match clue.rule.gist {
                        Some(gist) => gist(&clue, &Vec::from_iter(path.iter().map(|digit| digit.value()))),
                        None => plainly(Vec::from_iter(self.open.iter().filter_map(in_cell))),
                    })
                })
            }
            _ => self.filling(rules, marks).at_most(MOST_FILLINGS)?.into_iter().map(plainly).try_for_each(add),
        };
        flow.is_continue().then_some(ways)
    }
}

/// Whether the clue's sums and automaton can each be met from these marks. Its pairs are plain clashes, and not asked.
pub fn can_be_met(rules: &Rules, id: ClueId, marks: Marks) -> bool {
    let reach = &rules.facts(id).reach;
    let seen = |cell| reach.iter().filter(|&&it| rules.sees(cell, it)).filter_map(|&it| marks(it).single()).collect();
    let demands = Demand::all(rules, id, &|cell| marks(cell).single());
    demands.iter().all(|demand| demand.can_be_met(rules, &|cell| marks(cell) - seen(cell), &mut 0))
}

/// Those that still have an open cell.
pub fn open_demands(position: &Position, id: ClueId) -> impl Iterator<Item = Demand> {
    Demand::all(position.rules(), id, &|cell| position.value(cell)).into_iter().filter(|it| !it.open.is_empty())
}
