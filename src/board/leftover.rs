//! The rule of 45: what is left of some whole houses once the cages in them are taken away.

use rustc_hash::FxHashSet;

use super::{CellSet, ClueId, Equation, House, Narrow, Rules};

/// Cells that a clue gives a plain total. Nothing here takes their digits to differ.
#[derive(Clone, Copy)]
pub struct Total {
    pub id: ClueId,
    pub cells: Narrow,
    pub total: i32,
}

/// Some whole houses, and the totals that reach into them.
pub struct Area {
    /// They do not overlap, and lie side by side.
    pub houses: Vec<House>,
    pub cells: Narrow,
    inner: Vec<Total>,
    /// Its cells that are in no inner total, and what they add up to.
    rim: Narrow,
    rim_total: i32,
    crossing: Vec<Total>,
}

/// Which of the totals that cross an area's edge are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    /// Those with nothing open outside, which leaves innies.
    Fewest,
    /// Those with anything open inside, which leaves outies.
    Most,
    /// Those that are mostly inside, which leaves as few cells as can be.
    Nearest,
}

/// The innies' digits less the outies' make `total`.
#[derive(Clone, Copy, Debug)]
pub struct Leftover {
    /// In the houses, and in nothing that is counted.
    pub innies: Narrow,
    /// Counted, and in none of the houses.
    pub outies: Narrow,
    pub total: i32,
}

/// A leftover with more cells tells next to nothing.
const MOST_CELLS: usize = 9;

impl Total {
    /// Less any that overlaps an earlier one.
    pub fn apart(totals: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut apart: Vec<Self> = Vec::new();
        for total in totals {
            apart.extend(apart.iter().all(|other| !other.cells.meets(total.cells)).then_some(total));
        }
        apart
    }
}

impl Area {
    /// The totals must lie [apart](Total::apart).
    pub fn new(rules: &Rules, houses: Vec<House>, totals: &[Total]) -> Self {
        let cells = houses.iter().fold(Narrow::EMPTY, |cells, &house| cells | Narrow::masks(rules).house(house));
        let touching = totals.iter().filter(|it| it.cells.meets(cells));
        let (inner, crossing): (Vec<Total>, _) = touching.partition(|it| it.cells.is_subset(cells));
        let rim = inner.iter().fold(cells, |rim, it| rim - it.cells);
        let rim_total = (houses.len() * rules.digits().sum()) as i32 - inner.iter().map(|it| it.total).sum::<i32>();
        Self { houses, cells, inner, rim, rim_total, crossing }
    }

    /// A total whose cells outside the area are all filled no longer sticks out of it.
    fn crossing(&self, open: Narrow, count: Count) -> impl Iterator<Item = &Total> {
        self.crossing.iter().filter(move |it| {
            let (inside, outside) = (it.cells & open & self.cells, (it.cells & open) - self.cells);
            match count {
                Count::Fewest => outside.is_empty() && !inside.is_empty(),
                Count::Most => !inside.is_empty(),
                Count::Nearest => inside.len() > outside.len(),
            }
        })
    }

    pub fn counted(&self, open: Narrow, count: Count) -> impl Iterator<Item = &Total> {
        self.inner.iter().chain(self.crossing(open, count))
    }

    /// With its filled cells too. `None` where nothing is counted.
    pub fn rest(&self, open: Narrow, count: Count) -> Option<Leftover> {
        let (covered, total) =
            self.crossing(open, count).fold((Narrow::EMPTY, 0), |all, it| (all.0 | it.cells, all.1 + it.total));
        let rest = Leftover { innies: self.rim - covered, outies: covered - self.cells, total: self.rim_total - total };
        (rest.innies != self.cells).then_some(rest)
    }
}

impl Leftover {
    pub fn equation(self) -> Equation {
        let [innies, outies] = [self.innies, self.outies].map(|cells| Vec::from_iter(cells.iter()));
        Equation { total: self.total, ..Equation::balancing(&innies, &outies) }
    }

    /// The small ones of an empty board, each with its houses, the fewest first.
    pub(super) fn all(rules: &Rules) -> Vec<(Vec<House>, Self)> {
        let plain = |(id, _)| match &rules.facts(id).sums[..] {
            [sum] if sum.is_plain() => Some(Total { id, cells: Narrow::from_cells(sum.cells()), total: sum.total }),
            _ => None,
        };
        let totals = Total::apart(rules.clues().filter_map(plain));
        let (mut leftovers, mut met) = (Vec::new(), FxHashSet::default());
        for (houses, _) in if totals.is_empty() { Vec::new() } else { areas(rules) } {
            let (area, open) = (Area::new(rules, houses, &totals), Narrow::from_cells(rules.cells()));
            for rest in [Count::Fewest, Count::Most, Count::Nearest].into_iter().filter_map(|it| area.rest(open, it)) {
                let is_small = (1..=MOST_CELLS).contains(&(rest.innies | rest.outies).len());
                if is_small && met.insert((rest.innies, rest.outies)) {
                    leftovers.push((area.houses.clone(), rest));
                }
            }
        }
        leftovers
    }
}

/// Each house, each run of rows or of columns, and up to four boxes that touch.
pub fn areas(rules: &Rules) -> Vec<(Vec<House>, Narrow)> {
    let (size, masks) = (rules.size(), Narrow::masks(rules));
    let mut areas: Vec<_> = rules.houses().map(|house| (vec![house], masks.house(house))).collect();
    let touch = |a: House, b: House| {
        rules.cells_of(a).iter().flat_map(|&cell| rules.beside(cell)).any(|next| masks.house(b).contains(next))
    };
    let neighbours: Vec<Vec<House>> = (0..3 * size)
        .map(|index| (0..size).map(move |number| (House::new(index), House::new(index / size * size + number))))
        .map(|pairs| pairs.filter(|&(a, b)| a != b && touch(a, b)).map(|(_, b)| b).collect())
        .collect();
    let (mut met, mut grown) = (FxHashSet::default(), 0);
    while let Some((houses, cells)) = areas.get(grown).cloned() {
        grown += 1;
        if houses.len() == if rules.kind(houses[0]).is_line() { size - 1 } else { 4 } {
            continue;
        }
        for &next in houses.iter().filter_map(|house| neighbours.get(house.index())).flatten() {
            if !houses.contains(&next) && met.insert(cells | masks.house(next)) {
                let mut larger = [&houses[..], &[next]].concat();
                larger.sort_unstable();
                areas.push((larger, cells | masks.house(next)));
            }
        }
    }
    areas
}
