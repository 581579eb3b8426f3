//! Sums: whole houses and the sums of clues added together, and the equation that is left.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Cell, ClueId, Digit, Digits, House, Rules};

/// Something whose digits have a known total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::From)]
pub enum Part {
    #[from]
    House(House),
    /// One of a clue's sums, counted from 0.
    Clue(ClueId, usize),
}

impl From<ClueId> for Part {
    fn from(id: ClueId) -> Self {
        Self::Clue(id, 0)
    }
}

/// Parts, each taken a number of times: box 1 less two cages is `[(b1, 1), (k1, -1), (k2, -1)]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sum(pub Vec<(Part, i32)>);

/// The digits of some cells, each times its weight, make a total.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Equation {
    /// In reading order. No weight is 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Sum {
    pub fn of(part: impl Into<Part>) -> Self {
        Self(vec![(part.into(), 1)])
    }

    /// `None` if a part has no total, as a thermometer has none.
    pub fn equation(&self, rules: &Rules) -> Option<Equation> {
        self.0.iter().try_fold(Equation::default(), |sum, &(part, times)| Some(sum.plus(&part.equation(rules)?, times)))
    }

    /// Whole houses against as many others balance digit by digit, and not only in total.
    pub fn is_balance(&self) -> bool {
        self.0.iter().all(|it| matches!(it.0, Part::House(_))) && self.0.iter().map(|it| it.1).sum::<i32>() == 0
    }

    /// The houses that it counts so many times.
    pub fn houses(&self, times: i32) -> Vec<House> {
        let counted = self.0.iter().filter(|it| it.1 == times);
        counted.filter_map(|it| if let Part::House(house) = it.0 { Some(house) } else { None }).collect()
    }

    /// Whether it has only houses and cages, as the rule of 45 does.
    pub fn is_of_houses_and_cages(&self, rules: &Rules) -> bool {
        self.0.iter().all(|it| if let Part::Clue(id, _) = it.0 { rules.clue(id).is_cage() } else { true })
    }

    /// The cells of its equation.
    pub fn cells(&self, rules: &Rules) -> Vec<Cell> {
        self.equation(rules).unwrap_or_default().cells().collect()
    }
}

impl Part {
    pub fn equation(self, rules: &Rules) -> Option<Equation> {
        match self {
            Self::House(house) => Some(Equation::adding(rules.cells_of(house), rules.digits().sum())),
            Self::Clue(id, nth) => {
                rules.shape().clues.get(id.index()).and_then(|_| rules.facts(id).sums.get(nth)).cloned()
            }
        }
    }

    /// The fixed id of the command line: `b1`, `k3`, and `k3.2` for its second sum.
    pub fn id(self, rules: &Rules) -> String {
        match self {
            Self::House(house) => rules.house_id(house),
            Self::Clue(id, 0) => format!("k{}", id.index() + 1),
            Self::Clue(id, nth) => format!("k{}.{}", id.index() + 1, nth + 1),
        }
    }
}

impl Equation {
    /// A cell that is named twice counts twice.
    pub fn adding(cells: &[Cell], total: usize) -> Self {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        Self { terms: cells.chunk_by(Cell::eq).map(|same| (same[0], same.len() as i32)).collect(), total: total as i32 }
    }

    /// Some cells add up to the same as some others.
    pub fn balancing(some: &[Cell], others: &[Cell]) -> Self {
        Self::adding(some, 0).plus(&Self::adding(others, 0), -1)
    }

    /// Whether each cell is just added.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.1 == 1)
    }

    #[must_use]
    pub fn plus(mut self, other: &Self, times: i32) -> Self {
        for &(cell, weight) in &other.terms {
            match self.terms.binary_search_by_key(&cell, |term| term.0) {
                Ok(at) => self.terms[at].1 += weight * times,
                Err(at) => self.terms.insert(at, (cell, weight * times)),
            }
        }
        self.terms.retain(|&(_, weight)| weight != 0);
        self.total += other.total * times;
        self
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.terms.iter().map(|term| term.0)
    }

    /// What is left of it once the cells that hold a digit are taken off its total.
    #[must_use]
    pub fn given(&self, value: impl Fn(Cell) -> Option<Digit>) -> Self {
        let known = self.terms.iter().filter_map(|&(cell, weight)| Some(weight * value(cell)?.value() as i32));
        let terms = self.terms.iter().copied().filter(|&(cell, _)| value(cell).is_none()).collect();
        Self { terms, total: self.total - known.sum::<i32>() }
    }

    /// Its cells in groups of one weight whose digits must all differ. A cage is one such group.
    pub fn groups(&self, rules: &Rules) -> Vec<(Vec<Cell>, i32)> {
        let mut groups: Vec<(Vec<Cell>, i32)> = Vec::new();
        for &(cell, weight) in &self.terms {
            match groups.iter_mut().find(|(cells, its)| *its == weight && cells.iter().all(|&it| rules.sees(it, cell)))
            {
                Some((cells, _)) => cells.push(cell),
                None => groups.push((vec![cell], weight)),
            }
        }
        groups
    }
}

/// Every set of the digits 1 to 9, by how many it has and then by what they add up to.
static COMBINATIONS: LazyLock<Vec<Vec<Vec<Digits>>>> = LazyLock::new(|| {
    let mut table = vec![vec![Vec::new(); Digits::all(9).sum() + 1]; 10];
    for digits in (0..1 << 9).map(Digits::from_bits) {
        table[digits.len()][digits.sum()].push(digits);
    }
    table.iter_mut().flatten().for_each(|sets| sets.sort_by(|a, b| a.iter().cmp(b.iter())));
    table
});

impl Digits {
    pub fn sum(self) -> usize {
        self.iter().map(Digit::value).sum()
    }

    /// The least and the most that `count` of these digits make, if there are so many.
    pub fn sum_range(self, count: usize) -> Option<RangeInclusive<usize>> {
        let spare = self.len().checked_sub(count)?;
        let values = || self.iter().map(Digit::value);
        Some(values().take(count).sum()..=values().skip(spare).sum())
    }

    /// The [combinations](Self::combinations) that make `total` when each digit counts `weight` times.
    #[inline]
    pub fn weighing(self, count: usize, weight: i32, total: i32) -> impl Iterator<Item = Self> + Clone {
        let plain = match weight {
            1 | -1 => total * weight,
            _ if total % weight == 0 => total / weight,
            _ => -1,
        };
        self.combinations(count, plain)
    }

    /// The ways to make `total` from `count` of these digits, as players list them: 19, 28, 37, 46. Up to 9x9.
    pub fn combinations(self, count: usize, total: i32) -> impl Iterator<Item = Self> + Clone {
        let sets = usize::try_from(total).ok().and_then(|total| COMBINATIONS.get(count)?.get(total));
        sets.into_iter().flatten().copied().filter(move |set| set.is_subset(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Clue, Shape};

    #[test]
    fn combinations_come_as_players_list_them() {
        let list =
            |size, count, total| format!("{:?}", Digits::all(size).combinations(count, total).collect::<Vec<_>>());
        assert_eq!(list(9, 2, 10), "[{19}, {28}, {37}, {46}]");
        assert_eq!(list(6, 3, 13), "[{256}, {346}]");
        assert_eq!([list(9, 2, -3), list(9, 10, 45), list(9, 9, 46)], ["[]"; 3]);
        assert_eq!(Digits::all(9).sum_range(3), Some(6..=24));
    }

    #[test]
    fn a_house_less_its_cages_leaves_the_innies() {
        let clues = vec![Clue::cage([0, 1].map(Cell::new), 3), Clue::cage([2, 6].map(Cell::new), 5)];
        let rules = Rules::new(Shape { clues, ..Shape::plain(4) }).unwrap();
        let sum = Sum(vec![(House::new(0).into(), 1), (ClueId::new(0).into(), -1), (ClueId::new(1).into(), -1)]);
        let innie_less_outie = Equation { terms: vec![(Cell::new(3), 1), (Cell::new(6), -1)], total: 2 };
        assert_eq!(sum.equation(&rules), Some(innie_less_outie));
        assert_eq!(Sum::of(ClueId::new(2)).equation(&rules), None);
    }
}
