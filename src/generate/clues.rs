//! Draws lines, dots and marks that a known grid obeys. Cages are in [`killer`](super::killer).

use crate::board::{Cell, CellSet, Clue, ClueKind, Digit, Narrow, Rules, Shape};
use crate::random::Random;
use crate::step::Level;

/// A kind of puzzle whose clues are drawn afresh each time.
#[derive(Debug, PartialEq, Eq)]
pub struct Genre {
    /// As `generate --variant` takes it. Where it is also a variant's word, every such clue is drawn.
    pub word: &'static str,
    pub name: &'static str,
    pub kinds: &'static [ClueKind],
}

pub static GENRES: [Genre; 10] = {
    use ClueKind::*;
    const fn genre(word: &'static str, name: &'static str, kinds: &'static [ClueKind]) -> Genre {
        Genre { word, name, kinds }
    }
    [
        genre("killer", "Killer", &[Cage]),
        genre("thermo", "Thermo", &[Thermo]),
        genre("arrow", "Arrow", &[Arrow]),
        genre("kropki", "Kropki", &[White, Black]),
        genre("all-dots", "Kropki, all dots", &[White, Black]),
        genre("xv", "XV", &[X, V]),
        genre("all-xv", "XV, all drawn", &[X, V]),
        genre("whisper", "Whispers", &[Whisper]),
        genre("renban", "Renban", &[Renban]),
        genre("even-odd", "Odd-even", &[Even, Odd]),
    ]
};

/// The rules that a grid must keep to before its clues are drawn.
pub fn before_drawing(shape: &Shape) -> Shape {
    let mut shape = shape.clone();
    shape.constraints.retain(|variant| GENRES.iter().all(|genre| genre.word != variant.word()));
    shape
}

pub fn beside(rules: &Rules, cell: Cell) -> Vec<Cell> {
    let (row, column) = (rules.row_of(cell), rules.column_of(cell));
    let next = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
    next.into_iter().filter_map(|(row, column)| rules.cell_at(row, column)).collect()
}

pub struct Pen<'a> {
    pub rules: &'a Rules,
    pub solution: &'a [Digit],
    pub level: Level,
    pub random: &'a mut Random,
    /// Lines and marks keep clear of each other, so that each can be read.
    pub used: Narrow,
}

impl Pen<'_> {
    /// Adds clues of the kind to the shape.
    pub fn draw(&mut self, kind: ClueKind, shape: &mut Shape) {
        let size = self.rules.size();
        match kind {
            ClueKind::Cage => {}
            _ if kind.rule().on_a_side => self.draw_on_sides(kind, shape),
            ClueKind::Even | ClueKind::Odd => {
                let fits =
                    |cell: &Cell| self.solution[cell.index()].value().is_multiple_of(2) == (kind == ClueKind::Even);
                let mut cells: Vec<_> = self.rules.cells().filter(fits).filter(|&it| !self.used.contains(it)).collect();
                self.random.shuffle(&mut cells);
                cells.truncate(size);
                cells.sort_unstable();
                shape.clues.extend((!cells.is_empty()).then(|| Clue::new(kind, cells)));
            }
            _ => {
                let longest = if kind == ClueKind::Arrow { size / 3 + 1 } else { size / 2 + 1 }.max(3);
                for line in 0..size - 1 {
                    let lengths = 3..=(longest - line / 3).max(3 + usize::from(size == 9 && kind != ClueKind::Arrow));
                    shape.clues.extend(lengths.rev().find_map(|length| (0..300).find_map(|_| self.line(kind, length))));
                }
            }
        }
    }

    fn draw_on_sides(&mut self, kind: ClueKind, shape: &mut Shape) {
        let rules = self.rules;
        let asks_for_all = |word| GENRES.iter().any(|genre| genre.word == word && genre.kinds.contains(&kind));
        let are_all_drawn = shape.constraints.iter().any(|variant| asks_for_all(variant.word()));
        let sides =
            rules.cells().flat_map(|a| beside(rules, a).into_iter().filter(move |&b| a < b).map(move |b| [a, b]));
        let is_rival = |other: &Clue| !are_all_drawn || other.kind.rule().puzzle == kind.rule().puzzle;
        let is_free = |clue: &Clue| !shape.clues.iter().any(|other| other.cells == clue.cells && is_rival(other));
        let mut fitting: Vec<_> = sides.map(|side| Clue::new(kind, side)).filter(|it| self.obeys(it, 2)).collect();
        fitting.retain(is_free);
        if !are_all_drawn {
            self.random.shuffle(&mut fitting);
            fitting.truncate(rules.cell_count() / if self.level == Level::Easy { 6 } else { 8 });
            fitting.sort_by_key(Clue::head);
        }
        shape.clues.append(&mut fitting);
    }

    /// One random walk, side to side, since that is what a terminal draws best.
    fn line(&mut self, kind: ClueKind, length: usize) -> Option<Clue> {
        let start = Cell::new(self.random.below(self.rules.cell_count()));
        let (mut line, mut used) = (Clue::new(kind, vec![start; length]), self.used.with(start));
        for place in 1..length {
            let mut next = beside(self.rules, line.cells[place - 1]);
            self.random.shuffle(&mut next);
            let cell = next.into_iter().filter(|&cell| !used.contains(cell)).find(|&cell| {
                line.cells[place] = cell;
                self.obeys(&line, place + 1)
            })?;
            used = used.with(cell);
        }
        let adds_up = line.equation().is_none_or(|sum| sum.given(|cell| Some(self.solution[cell.index()])).total == 0);
        (adds_up && !self.used.contains(start)).then_some(line).inspect(|_| self.used = used)
    }

    /// Whether the last of the clue's first `count` cells goes with each before it.
    fn obeys(&self, clue: &Clue, count: usize) -> bool {
        let at = |place: usize| (place, self.solution[clue.cells[place].index()]);
        (0..count - 1).all(|earlier| clue.allows(self.rules.size(), at(earlier), at(count - 1)))
    }
}
