//! What the givens must do for each planted pattern to be there. Cells are laid out to suit a half turn.

use crate::board::{Candidate, Cell, Digit, Digits};
use crate::random::Random;
use crate::step::Technique;

pub type LayOut = fn(&mut Plot, &mut Random);

pub const PLANTED: [(Technique, LayOut); 8] = [
    (Technique::SkLoop, Plot::sk_loop),
    (Technique::Msls, Plot::msls),
    (Technique::Exocet, Plot::exocet),
    (Technique::Tridagon, Plot::tridagon),
    (Technique::Fireworks, Plot::fireworks),
    // The mutants that nothing simpler replaces have no one shape, so the climb alone finds them.
    (Technique::MutantFish, |_, _| ()),
    (Technique::NestedNet, Plot::well_guarded_tridagon),
    (Technique::DeadlyNet, Plot::well_guarded_tridagon),
];

#[derive(Default)]
pub struct Plot {
    /// Some given must rule out each of these.
    pub barred: Vec<Candidate>,
    /// No given may rule out any of these.
    pub kept: Vec<Candidate>,
    pub empty: Vec<Cell>,
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row * 9 + column)
}

fn some_of(digits: Digits, count: usize, random: &mut Random) -> Digits {
    let mut digits: Vec<Digit> = digits.iter().collect();
    random.shuffle(&mut digits);
    digits.into_iter().take(count).collect()
}

const ALL: Digits = Digits::all(9);

impl Plot {
    pub fn random(lay_out: LayOut, random: &mut Random) -> Self {
        let mut plot = Self::default();
        lay_out(&mut plot, random);
        plot
    }

    fn bar(&mut self, cell: Cell, digits: Digits) {
        self.barred.extend(digits.iter().map(|digit| cell.with(digit)));
    }

    fn keep(&mut self, cell: Cell, digits: Digits) {
        self.empty.push(cell);
        self.kept.extend(digits.iter().map(|digit| cell.with(digit)));
    }

    /// The cell stays empty, with no other candidates.
    fn confine(&mut self, cell: Cell, digits: Digits) {
        self.empty.push(cell);
        self.bar(cell, ALL - digits);
    }

    /// Each box offers two of four digits, and each line two of the other five.
    fn sk_loop(&mut self, random: &mut Random) {
        let of_boxes = some_of(ALL, 4, random);
        let [rows, columns] = [(); 2].map(|()| [(); 2].map(|()| some_of(ALL - of_boxes, 2, random)));
        for (band, stack) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (row, column, offer) = (1 + 6 * band, 1 + 6 * stack, some_of(of_boxes, 2, random));
            for beside in [column - 1, column + 1] {
                self.confine(cell(row, beside), offer | rows[band]);
            }
            for beside in [row - 1, row + 1] {
                self.confine(cell(beside, column), offer | columns[stack]);
            }
        }
    }

    /// Each row offers two of four digits, and each column two of the other five.
    fn msls(&mut self, random: &mut Random) {
        let of_rows = some_of(ALL, 4, random);
        let [rows, columns] = [of_rows, ALL - of_rows].map(|digits| {
            let second = [1, 3][random.below(2)];
            [0, second, 8 - second, 8].map(|line| (line, some_of(digits, 2, random)))
        });
        for (row, across) in rows {
            columns.iter().for_each(|&(column, down)| self.confine(cell(row, column), across | down));
        }
    }

    /// The base is in the middle box. Each base digit is left one row of the cross-lines in each other band.
    fn exocet(&mut self, random: &mut Random) {
        let digits = some_of(ALL, 3 + random.below(2), random);
        for column in [3, 5] {
            self.confine(cell(4, column), digits);
            self.keep(cell(4, column), digits);
        }
        for (row, column) in [(3, 1), (5, 7)] {
            let strangers = random.below(2).max(usize::from(row == 3));
            self.keep(cell(row, column), digits | some_of(ALL - digits, strangers, random));
            self.bar(cell(8 - row, column), digits);
        }
        let above: Vec<usize> = digits.iter().map(|_| random.below(3)).collect();
        for ((digit, &above), &below) in digits.iter().zip(&above).zip(above.iter().rev()) {
            for row in [0, 1, 2, 6, 7, 8].into_iter().filter(|&row| row != above && row != 8 - below) {
                [1, 4, 7].into_iter().for_each(|column| self.bar(cell(row, column), Digits::only(digit)));
            }
        }
    }

    /// The crossing is in the first box, and keeps a stranger to lose.
    fn fireworks(&mut self, random: &mut Random) {
        let digits = some_of(ALL, 3, random);
        let [row, column, far_row, far_column] = [(0, 3), (0, 3), (3, 6), (3, 6)].map(|(at, of)| at + random.below(of));
        let wings = [cell(row, far_column), cell(far_row, column)];
        let beyond_the_box = (3..9).flat_map(|line| [cell(row, line), cell(line, column)]);
        beyond_the_box.filter(|cell| !wings.contains(cell)).for_each(|cell| self.bar(cell, digits));
        wings.into_iter().for_each(|wing| self.keep(wing, digits));
        self.keep(cell(row, column), digits | some_of(ALL - digits, 1, random));
    }

    fn tridagon(&mut self, random: &mut Random) {
        self.tridagon_with(1, random);
    }

    /// No plain net sees round a Tridagon, and with so many guardians it is of little use as a link.
    fn well_guarded_tridagon(&mut self, random: &mut Random) {
        self.tridagon_with(3, random);
    }

    /// In the corner boxes, with so many guardians or sometimes one more.
    fn tridagon_with(&mut self, guardians: usize, random: &mut Random) {
        let (digits, mut cells) = (some_of(ALL, 3, random), Vec::new());
        for (top, left, slope) in [(0, 0, 1), (6, 6, 1), (6, 0, 1), (0, 6, 2)] {
            let start = if top == left { 0 } else { random.below(3) };
            cells.extend((0..3).map(|row| cell(top + row, left + (start + row * slope) % 3)));
        }
        random.shuffle(&mut cells);
        let guardians = guardians + usize::from(random.below(4) == 0);
        for (place, cell) in cells.into_iter().enumerate() {
            let marks = digits | some_of(ALL - digits, usize::from(place < guardians), random);
            self.confine(cell, marks);
            self.keep(cell, marks);
        }
    }
}
