//! Killers: tiles a known grid with cages, and then tiles parts of it again until the puzzle has the level asked for.

use std::sync::Arc;

use super::dig::is_needed;
use super::{Goal, Symmetry};
use crate::board::{Cell, CellSet, Clue, Digit, Digits, Narrow, Position, Rules, Shape};
use crate::budget::{Budget, Stopped};
use crate::random::Random;
use crate::step::{Level, Techniques};
use crate::{logic, search};

const LARGEST_CAGE: usize = 5;
/// The sizes that new cages are drawn from, from the kindest.
const CAGE_SIZES: [&[usize]; 4] = [&[2, 2, 2, 3], &[2, 2, 2, 3, 3, 4], &[2, 2, 3, 3, 3, 4, 4], &[2, 3, 3, 4, 4, 5]];
/// The changes tried on one grid.
const CHANGES: usize = 40;

#[derive(Clone)]
pub struct Tiling<'a> {
    /// With every rule and clue but the cages.
    rules: &'a Rules,
    solution: &'a [Digit],
    symmetry: Symmetry,
    /// By cell.
    cages: Vec<Narrow>,
}

enum TilingGrade {
    TooEasy,
    Right,
    /// The goal's techniques leave these cells open.
    TooHard(Narrow),
}

impl<'a> Tiling<'a> {
    /// `None` if some cell could join no cage.
    pub fn new(
        rules: &'a Rules,
        solution: &'a [Digit],
        symmetry: Symmetry,
        level: Level,
        random: &mut Random,
    ) -> Option<Self> {
        let alone = Self { rules, solution, symmetry, cages: rules.cells().map(Narrow::only).collect() };
        let sizes = CAGE_SIZES[(level as usize).min(2)];
        (0..20).find_map(|_| alone.retiled(Narrow::from_cells(rules.cells()), sizes, random))
    }

    pub fn rules(&self) -> Arc<Rules> {
        let firsts = self.rules.cells().filter(|&cell| self.cages[cell.index()].first() == Some(cell));
        let cages =
            firsts.map(|cell| self.cages[cell.index()]).map(|cage| Clue::cage(cage.iter(), self.digits(cage).sum()));
        let clues = cages.chain(self.rules.shape().clues.iter().cloned()).collect();
        Rules::new(Shape { clues, ..self.rules.shape().clone() }).expect("the cages come from a grid")
    }

    /// A puzzle with no givens, or `None` if this grid does not soon lead to one.
    pub fn tune(mut self, goal: Goal, random: &mut Random, budget: &Budget) -> Result<Option<Position>, Stopped> {
        let everywhere = Narrow::from_cells(self.rules.cells());
        let mut grade = self.grade(goal, budget)?;
        for _ in 0..CHANGES {
            let (cells, sizes) = match grade {
                TilingGrade::Right => return Ok(Some(Position::empty(self.rules()))),
                TilingGrade::TooEasy => (everywhere, CAGE_SIZES[(goal.level() as usize + 1).min(3)]),
                TilingGrade::TooHard(open) if open.len() <= 16 => (open, CAGE_SIZES[1]),
                TilingGrade::TooHard(open) => (open, CAGE_SIZES[0]),
            };
            let Some(changed) = (0..10).find_map(|_| self.changed_near(cells, sizes, random)) else { continue };
            let new = changed.grade(goal, budget)?;
            let is_worse = match (&grade, &new) {
                (TilingGrade::TooHard(before), TilingGrade::TooHard(after)) => after.len() > before.len(),
                (_, new) => matches!(new, TilingGrade::TooHard(_)),
            };
            if !is_worse {
                (self, grade) = (changed, new);
            }
        }
        Ok(None)
    }

    fn grade(&self, goal: Goal, budget: &Budget) -> Result<TilingGrade, Stopped> {
        budget.spend(10_000)?;
        let too_hard = |stuck: &Position| {
            TilingGrade::TooHard(Narrow::from_cells(self.rules.cells().filter(|&cell| stuck.value(cell).is_none())))
        };
        let cheap = Techniques::up_to(Level::Medium) & goal.too_weak();
        let stuck = logic::advance(&Position::empty(self.rules()), cheap, budget)?;
        // The harder techniques are dearest where they have nothing to find, so a search comes first.
        if !stuck.is_solved()
            && budget.at_most(100_000, |it| search::count(&stuck, 2, it))?.is_none_or(|it| it.count > 1)
        {
            return Ok(too_hard(&stuck));
        }
        let stuck = logic::advance(&stuck, goal.too_weak(), budget)?;
        if stuck.is_solved() {
            return Ok(TilingGrade::TooEasy);
        }
        let end = budget.at_most(Budget::LOGIC / 500, |part| logic::advance(&stuck, goal.enough(), part))?;
        Ok(match (end.as_ref().unwrap_or(&stuck), goal) {
            (end, _) if !end.is_solved() => too_hard(end),
            (_, Goal::Technique(technique)) if !is_needed(&stuck, technique, budget)? => TilingGrade::TooEasy,
            _ => TilingGrade::Right,
        })
    }

    /// With the cages around one of these cells tiled another way.
    fn changed_near(&self, cells: Narrow, sizes: &[usize], random: &mut Random) -> Option<Self> {
        let centre = cells.iter().nth(random.below(cells.len()))?;
        let near = self.rules.beside(centre).into_iter().chain([centre]);
        let mut area = near.fold(Narrow::EMPTY, |area, cell| area | self.cages[cell.index()]);
        for _ in 1..Symmetry::MOST_IMAGES {
            area |= Narrow::from_cells(area.iter().map(|cell| self.symmetry.image(self.rules, cell)));
        }
        self.retiled(area, sizes, random).filter(|changed| changed.cages != self.cages)
    }

    /// `area` is whole cages, and their images.
    fn retiled(&self, area: Narrow, sizes: &[usize], random: &mut Random) -> Option<Self> {
        let mut tiling = self.clone();
        let mut cells: Vec<Cell> = area.iter().collect();
        cells.iter().for_each(|&cell| tiling.cages[cell.index()] = Narrow::only(cell));
        random.shuffle(&mut cells);
        // A cell that is its own image needs room on both sides, so it goes first.
        cells.sort_by_key(|&cell| self.symmetry.image(self.rules, cell) != cell);
        for &cell in &cells {
            let size = (*random.pick(sizes)?).min(self.largest());
            if tiling.cages[cell.index()].len() == 1 {
                while tiling.cages[cell.index()].len() < size && tiling.grow(cell, 1, random) {}
            }
        }
        let mut is_caged = |cell: Cell| {
            tiling.cages[cell.index()].len() > 1 || (2..LARGEST_CAGE).any(|size| tiling.grow(cell, size, random))
        };
        cells.iter().all(|&cell| is_caged(cell)).then_some(tiling)
    }

    /// Joins the cell's cage to one beside it of this size, if any will do.
    fn grow(&mut self, cell: Cell, size: usize, random: &mut Random) -> bool {
        let cage = self.cages[cell.index()];
        let sides = cage.iter().flat_map(|a| self.rules.beside(a).into_iter().map(move |b| (a, b)));
        let mut sides: Vec<_> =
            sides.filter(|&(_, b)| !cage.contains(b) && self.cages[b.index()].len() == size).collect();
        random.shuffle(&mut sides);
        sides.into_iter().find_map(|(a, b)| self.joined(a, b)).map(|cages| self.cages = cages).is_some()
    }

    /// The cages with the wall between two cells gone, and its images too.
    fn joined(&self, mut a: Cell, mut b: Cell) -> Option<Vec<Narrow>> {
        let mut cages = self.cages.clone();
        for _ in 0..Symmetry::MOST_IMAGES {
            let cage = cages[a.index()] | cages[b.index()];
            if cage.len() > self.largest() || self.digits(cage).len() < cage.len() {
                return None;
            }
            cage.iter().for_each(|cell| cages[cell.index()] = cage);
            (a, b) = (self.symmetry.image(self.rules, a), self.symmetry.image(self.rules, b));
        }
        Some(cages)
    }

    /// A cage as large as a row would have a sum that says nothing.
    fn largest(&self) -> usize {
        LARGEST_CAGE.min(self.rules.size() - 1)
    }

    fn digits(&self, cage: Narrow) -> Digits {
        cage.iter().map(|cell| self.solution[cell.index()]).collect()
    }
}
