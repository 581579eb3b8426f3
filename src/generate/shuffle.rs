//! The symmetries of ordinary 9x9 Sudoku, which change a position's look and keep its logic.

use crate::board::{Candidate, Cell, Digit, Position, Rules};
use crate::random::Random;
use crate::search::Grid;

pub struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [usize; 9],
    transposed: bool,
}

fn permutation<const N: usize>(random: &mut Random) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    random.shuffle(&mut order);
    order
}

impl Shuffle {
    pub fn random(random: &mut Random) -> Self {
        Self::with_lines(random, |random| {
            let (bands, within) = (permutation::<3>(random), [(); 3].map(|()| permutation::<3>(random)));
            std::array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
        })
    }

    /// One that keeps a pattern of givens symmetric under a half turn.
    pub fn keeping_half_turn(random: &mut Random) -> Self {
        Self::with_lines(random, |random| {
            let (outer, band, middle) = (permutation::<3>(random), random.below(2) * 6, 3 + random.below(2) * 2);
            let half = [band + outer[0], band + outer[1], band + outer[2], middle, 4];
            std::array::from_fn(|line| if line < 5 { half[line] } else { 8 - half[8 - line] })
        })
    }

    fn with_lines(random: &mut Random, lines: impl Fn(&mut Random) -> [usize; 9]) -> Self {
        Self {
            rows: lines(random),
            columns: lines(random),
            digits: permutation(random),
            transposed: random.below(2) == 1,
        }
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        let cell = Cell::new(if self.transposed { column * 9 + row } else { row * 9 + column });
        cell.with(Digit::from_index(self.digits[digit.index()]))
    }

    pub fn grid(&self, grid: &[Digit]) -> Grid {
        let mut shuffled = grid.to_vec();
        for (index, &digit) in grid.iter().enumerate() {
            let moved = self.candidate(Cell::new(index).with(digit));
            shuffled[moved.cell.index()] = moved.digit;
        }
        shuffled
    }

    pub fn position(&self, position: &Position) -> Position {
        let rules = Rules::classic();
        let (mut givens, mut entries) = ([None; 81], Vec::new());
        for cell in rules.cells() {
            match position.value(cell).map(|digit| self.candidate(cell.with(digit))) {
                Some(moved) if position.is_given(cell) => givens[moved.cell.index()] = Some(moved.digit),
                entry => entries.extend(entry),
            }
        }
        let mut shuffled = Position::new(rules, &givens).expect("a symmetry makes no clash");
        entries.into_iter().for_each(|entry| shuffled.place(entry));
        position.struck_out().into_iter().for_each(|struck| shuffled.remove(self.candidate(struck)));
        shuffled
    }
}
