//! Clues on a sheet: the digits that break them, a cage's combinations, and what some cells add up to.

use super::Sheet;
use crate::board::{Cell, ClueId, Digit, Digits, Equation, House, Part, Rules, Sum};
use crate::logic;

/// One way to make a cage's sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination {
    pub digits: Digits,
    /// It has every digit that is in the cage.
    pub fits: bool,
    /// By the player.
    pub struck: bool,
}

/// What is known of the sum of some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumSoFar {
    pub entries: usize,
    /// The whole cages among them, and what those add up to.
    pub cages: usize,
    pub caged: usize,
    /// Of them all, if each is filled or in one of those cages.
    pub total: Option<usize>,
    /// The whole houses among them, less those cages and the entries: the innies and outies.
    pub leftover: Option<Equation>,
}

/// The cages that have a sum, each with its cells and that sum.
pub fn cages(rules: &Rules) -> impl Iterator<Item = (ClueId, &[Cell], usize)> {
    rules.clues().filter_map(|(id, clue)| Some((id, &clue.cells[..], clue.cage_sum()?)))
}

pub fn cage_at(rules: &Rules, cell: Cell) -> Option<(ClueId, &[Cell], usize)> {
    cages(rules).find(|(_, cells, _)| cells.contains(&cell))
}

/// Whether any clue has a sum.
pub fn has_sums(rules: &Rules) -> bool {
    rules.clues().any(|(id, _)| !rules.facts(id).sums.is_empty())
}

/// Whether the cell's digit clashes with another digit, with its cell's mark, or with a clue.
pub fn clashes(rules: &Rules, cell: Cell, value: impl Fn(Cell) -> Option<Digit> + Copy) -> bool {
    value(cell).is_some_and(|digit| {
        rules.blocker(cell.with(digit), value).is_some()
            || !rules.admitted(cell).contains(digit)
            || rules.clues_of(cell).any(|(id, _)| is_broken(rules, id, value))
    })
}

/// Whether the clue's own digits put it out of reach. Marks, and the rest of the board, play no part.
pub(super) fn is_broken(rules: &Rules, id: ClueId, value: impl Fn(Cell) -> Option<Digit> + Copy) -> bool {
    let facts = rules.facts(id);
    // An automaton refuses a repeat too, which is shown on its two cells and not on the whole clue.
    let repeats = |&cell: &Cell| {
        value(cell).is_some() && facts.reach.iter().any(|&other| rules.sees(cell, other) && value(other) == value(cell))
    };
    facts.is_more_than_pairs()
        && !(facts.automaton.is_some() && facts.reach.iter().any(repeats))
        && !logic::can_be_met(rules, id, &|cell| value(cell).map_or(rules.digits(), Digits::only))
}

/// None for any clue but a cage with a sum.
pub(super) fn ways_to_make(rules: &Rules, cage: ClueId) -> impl Iterator<Item = Digits> {
    let found = cages(rules).find(|&(id, ..)| id == cage);
    found.into_iter().flat_map(|(_, cells, total)| rules.digits().combinations(cells.len(), total as i32))
}

/// Past this many, a sum's combinations are no help, and are not looked for.
const MOST_COMBINATIONS: usize = 12;

/// The ways in which cells can make a total, each as its digits from the least. They repeat where the cells may.
fn ways_with_repeats(rules: &Rules, left: &Equation) -> Option<Vec<String>> {
    let sign = left.terms.first()?.1;
    (left.terms.len() > 1 && sign.abs() == 1 && left.terms.iter().all(|term| term.1 == sign)).then_some(())?;
    let groups = left.groups(rules);
    let mut ways = vec![Vec::<Digit>::new()];
    for (at, (cells, _)) in groups.iter().enumerate() {
        let range = |cells: &[Cell]| rules.digits().sum_range(cells.len()).unwrap_or(0..=0).into_inner();
        let (least, most) = groups[at + 1..].iter().map(|it| range(&it.0)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let longer = |way: &Vec<Digit>| {
            let to_go = left.total * sign - way.iter().map(|digit| digit.value() as i32).sum::<i32>();
            let sets = (least..=most).flat_map(|rest| rules.digits().combinations(cells.len(), to_go - rest as i32));
            Vec::from_iter(sets.map(|set| Vec::from_iter(way.iter().copied().chain(set))))
        };
        ways = ways.iter().flat_map(longer).collect();
        ways.iter_mut().for_each(|way| way.sort_unstable());
        ways.sort_unstable();
        ways.dedup();
        (ways.len() <= 4 * MOST_COMBINATIONS).then_some(())?;
    }
    Some(ways.iter().map(|way| way.iter().map(Digit::to_string).collect()).collect())
}

impl Sheet {
    /// For a clue that is no cage: how its number, or what is left of its sum at this cell, can be made, if in few ways.
    pub fn ways_at(&self, id: ClueId, cell: Cell) -> Vec<String> {
        let (rules, clue) = (self.rules(), self.rules().placed(self.rules().clue(id)));
        let sums = rules.facts(id).sums.iter().filter(|sum| sum.terms.len() > 2 && sum.cells().any(|it| it == cell));
        let mut plain = sums.filter_map(|sum| ways_with_repeats(rules, &sum.given(|cell| self[cell].value)));
        let ways =
            plain.next().unwrap_or_else(|| (clue.rule.combinations)(&clue).iter().map(Digits::to_string).collect());
        if ways.len() <= MOST_COMBINATIONS { ways } else { Vec::new() }
    }

    pub fn combinations(&self, cage: ClueId) -> Vec<Combination> {
        let held: Digits = self.rules().clue(cage).cells.iter().filter_map(|&cell| self[cell].value).collect();
        let standing = |digits| Combination {
            digits,
            fits: held.is_subset(digits),
            struck: self.struck_combinations.contains(&(cage, digits)),
        };
        ways_to_make(self.rules(), cage).map(standing).collect()
    }

    pub fn tally(&self, cells: &[Cell]) -> SumSoFar {
        let rules = self.rules();
        let entries = |cells: &[Cell]| cells.iter().filter_map(|&cell| self[cell].value).map(Digit::value).sum();
        let (mut loose, mut whole, mut caged) = (cells.to_vec(), Vec::new(), 0);
        for (id, own, total) in cages(rules) {
            if take_all(&mut loose, own) {
                whole.push((Part::from(id), -1));
                caged += total;
            }
        }
        let houses = whole_houses(rules, cells);
        let sum = Sum(houses.iter().map(|&house| (house.into(), 1)).chain(whole.iter().copied()).collect());
        let leftover = sum.equation(rules).filter(|_| !houses.is_empty()).map(|it| it.given(|cell| self[cell].value));
        SumSoFar {
            entries: entries(cells),
            cages: whole.len(),
            caged,
            total: loose.iter().all(|&cell| self[cell].value.is_some()).then(|| caged + entries(&loose)),
            leftover: leftover.filter(|equation| !equation.terms.is_empty()),
        }
    }
}

/// Takes the cells out of the list, if all of them are in it.
fn take_all(list: &mut Vec<Cell>, cells: &[Cell]) -> bool {
    let has_all = cells.iter().all(|cell| list.contains(cell));
    list.retain(|cell| !has_all || !cells.contains(cell));
    has_all
}

/// As many as lie among the cells without overlapping, whether lines or boxes are taken first.
fn whole_houses(rules: &Rules, cells: &[Cell]) -> Vec<House> {
    let from = |first: usize| {
        let (mut left, houses) = (cells.to_vec(), rules.houses().skip(first).chain(rules.houses().take(first)));
        houses.filter(|&house| take_all(&mut left, rules.cells_of(house))).collect::<Vec<_>>()
    };
    (0..3).map(|kind| from(kind * rules.size())).max_by_key(Vec::len).unwrap_or_default()
}
