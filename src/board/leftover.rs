//! The rule of 45: what is left of some whole houses once the cages in them are taken away.

use rustc_hash::FxHashSet;

use super::{CellSet, ClueId, ClueKind, House, Narrow, Rules, Sum};

/// The innies' digits less the outies' make `total`.
#[derive(Clone, Debug)]
pub struct Leftover {
    /// They do not overlap, and lie side by side.
    pub houses: Vec<House>,
    pub cages: Vec<ClueId>,
    /// In the houses, and in none of the cages.
    pub innies: Narrow,
    /// In the cages, and in none of the houses.
    pub outies: Narrow,
    pub total: i32,
}

/// A leftover with more cells tells next to nothing.
const MOST_CELLS: usize = 9;

struct Cage {
    id: ClueId,
    cells: Narrow,
    total: i32,
}

impl Leftover {
    pub fn sum(&self) -> Sum {
        let houses = self.houses.iter().map(|&house| (house.into(), 1));
        Sum(houses.chain(self.cages.iter().map(|&cage| (cage.into(), -1))).collect())
    }

    /// Those of the fewest houses first. For each area: its innies, its outies, and the smallest mix of both.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let (cages, mut leftovers, mut met) = (cages(rules), Vec::new(), FxHashSet::default());
        for (houses, area) in if cages.is_empty() { Vec::new() } else { areas(rules) } {
            let choices: [fn(usize, usize) -> bool; 3] =
                [|_, outside| outside == 0, |inside, _| inside > 0, |inside, outside| inside > outside];
            for is_taken in choices {
                let taken = cages.iter().filter(|cage| is_taken((cage.cells & area).len(), (cage.cells - area).len()));
                let covered = taken.clone().fold(Narrow::EMPTY, |cells, cage| cells | cage.cells);
                let (innies, outies) = (area - covered, covered - area);
                let is_small = (1..=MOST_CELLS).contains(&(innies | outies).len());
                if is_small && !covered.is_empty() && met.insert((innies, outies)) {
                    let whole = (houses.len() * rules.digits().sum()) as i32;
                    let total = whole - taken.clone().map(|cage| cage.total).sum::<i32>();
                    let cages = taken.map(|cage| cage.id).collect();
                    leftovers.push(Self { houses: houses.clone(), cages, innies, outies, total });
                }
            }
        }
        leftovers
    }
}

/// The clues with a plain total, an X and a V among them, less any that overlaps an earlier one.
fn cages(rules: &Rules) -> Vec<Cage> {
    let mut cages: Vec<Cage> = Vec::new();
    for (id, clue) in rules.clues().filter(|(_, clue)| clue.kind != ClueKind::Arrow) {
        let Some(equation) = clue.equation() else { continue };
        let cells = Narrow::from_cells(equation.cells());
        if !cages.iter().any(|cage| cage.cells.meets(cells)) {
            cages.push(Cage { id, cells, total: equation.total });
        }
    }
    cages
}

/// Each house, each run of rows or of columns, and up to four boxes that touch.
fn areas(rules: &Rules) -> Vec<(Vec<House>, Narrow)> {
    let (size, masks) = (rules.size(), Narrow::masks(rules));
    let mut areas: Vec<_> = rules.houses().map(|house| (vec![house], masks.house(house))).collect();
    let touch = |a: House, b: House| {
        let place = |cell| (rules.row_of(cell), rules.column_of(cell));
        rules.cells_of(a).iter().map(|&cell| place(cell)).any(|(row, column)| {
            let next =
                [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
            next.into_iter()
                .filter_map(|(row, column)| rules.cell_at(row, column))
                .any(|it| masks.house(b).contains(it))
        })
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
