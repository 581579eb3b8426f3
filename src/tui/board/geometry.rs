//! The sizes that a cell can take, and where its marks go.

use super::raster::Point;
use crate::board::{Digit, Look, Rules};
use crate::picture::Places;

/// The inside of a cell. One column always parts it from the next, and a row does too if it is ruled or ends a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Geometry {
    pub width: i32,
    pub height: i32,
    /// A line between every two cells.
    pub ruled: bool,
    /// None where marks have no fixed places, and as many as fit are listed.
    pub marks: Option<MarkGrid>,
    /// The width of a digit: 2 where those after 9 are numbers, and otherwise 1.
    pub figures: i32,
    pub room: Room,
}

/// What a board needs room for, besides its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Room {
    None,
    /// The signs between cells.
    Signs,
    /// The sums of cages, and perhaps signs too.
    Sums,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MarkGrid {
    columns: i32,
    rows: i32,
    /// From one mark to the next along a row.
    step: i32,
}

impl Geometry {
    pub const SMALLEST: Self = Self { width: 1, height: 1, ruled: false, marks: None, figures: 1, room: Room::None };

    /// Every geometry for a board, the roomiest first.
    pub fn choices(rules: &Rules, numbers: bool) -> Vec<Self> {
        let size = rules.size() as i32;
        let looks = rules.shape().pictured().filter_map(|clue| clue.rule.look);
        let sketched = rules.rough_drawings().iter().map(|it| it.look).filter(|_| !rules.shape().sketches.is_empty());
        let looks = looks.chain(sketched).chain(rules.loose_sketches().first().map(|_| Look::Corner));
        let among_cells = looks.filter(|look| !matches!(look, Look::Outside(_)));
        let room = match among_cells.map(|look| look == Look::Cage).max() {
            None => Room::None,
            Some(false) => Room::Signs,
            Some(true) => Room::Sums,
        };
        let grid = |columns: i32, step| MarkGrid { columns, rows: (size + columns - 1) / columns, step };
        let side = Places::marks_across(rules.size()) as i32;
        let figures = if numbers && size > 9 { 2 } else { 1 };
        let mut choices = Vec::new();
        let mut add = |width, height, marks, rulings: &[bool]| {
            choices.extend(rulings.iter().map(|&ruled| Self { width, height, ruled, marks, figures, room }));
        };
        let (ruled, open, either) = (&[true], &[false], &[true, false]);
        let spaced = grid(side, 2);
        // Clues stand on the lines between cells, so those are worth smaller cells.
        let clued = room != Room::None;
        let usual = if clued { &ruled[..] } else { either };
        match size {
            ..=6 => {
                add(15, 6, Some(grid(side, 4)), ruled);
                add(11, 4, Some(grid(side, if size == 4 { 4 } else { 3 })), ruled);
                add(7, 3, Some(spaced), usual);
                add(7, 2, Some(spaced), usual);
                add(5, 2, Some(if clued { grid(5, 1) } else { spaced }), open);
            }
            7..=9 if clued => {
                add(11, 5, Some(grid(3, 3)), ruled);
                add(11, 4, Some(grid(3, 3)), ruled);
                add(7, 3, Some(spaced), ruled);
                add(5, 3, Some(grid(3, 1)), ruled);
                add(7, 2, Some(grid(5, 1)), ruled);
                add(5, 2, Some(grid(5, 1)), either);
            }
            7..=9 => {
                add(11, 5, Some(grid(3, 3)), either);
                add(7, 3, Some(spaced), either);
                add(5, 3, Some(grid(3, 1)), either);
                add(5, 2, Some(grid(5, 1)), either);
            }
            _ if numbers => {
                add(3 * side + 1, spaced.rows, Some(grid(side, 3)), either);
                add(3 * side - 1, spaced.rows, Some(grid(side, 3)), either);
                for (width, height) in [(8, 3), (8, 2), (5, 2), (4, 2), (5, 1), (4, 1), (3, 1), (2, 1)] {
                    add(width, height, None, if height == 1 && width < 4 { open } else { either });
                }
            }
            _ => {
                add(2 * side + 1, spaced.rows, Some(spaced), either);
                for rows in (2..=spaced.rows).rev() {
                    let columns = (size + rows - 1) / rows;
                    add(columns | 1, rows, Some(grid(columns, 1)), either);
                    add(columns, rows, Some(grid(columns, 1)), open);
                }
                for (width, height) in [(5, 2), (4, 2), (3, 2), (5, 1), (4, 1), (3, 1), (2, 1), (1, 1)] {
                    add(width, height, None, if height == 1 && width < 4 { open } else { either });
                }
            }
        }
        choices
    }

    /// The fixed place of a digit's mark, from the cell's top left.
    pub fn mark_place(self, digit: Digit) -> Option<(i32, i32)> {
        let MarkGrid { columns, rows, step } = self.marks?;
        let index = digit.index() as i32;
        if let Some(notch) = self.notch() {
            let index = index + i32::from(index >= notch);
            return Some((index % columns, index / columns));
        }
        let left = (self.width - (columns - 1) * step - self.figures) / 2;
        // Two rows of marks in an odd height, or in a tall cell, leave the middle clear.
        let down = if rows == 2 && self.height != 4 { self.height / 2 + self.height % 2 } else { 1 };
        let top = (self.height - (rows - 1) * down) / 2;
        Some((left + index % columns * step, top + index / columns * down))
    }

    /// With no line above a cell to hold a sum or a sign, the marks leave this place of their top row free.
    fn notch(self) -> Option<i32> {
        match self.room {
            Room::Sums if !self.ruled => Some(0),
            Room::Signs if !self.ruled => Some(self.centre().0),
            _ => None,
        }
    }

    /// Whether corner marks go one to a corner. In a lesser cell they would mingle with the next cell's.
    pub fn has_corners(self) -> bool {
        self.height >= 3 && (self.ruled || self.width >= 11)
    }

    /// Where corner marks can go, the best first: any corners, then along the top and the bottom, then the sides.
    pub fn corner_places(self) -> Vec<Point> {
        // A large cell has room for a margin.
        let left = i32::from(self.height >= 5 && self.width >= 11 && self.figures == 1);
        let (right, bottom) = (self.width - self.figures - left, self.height - 1);
        let step = if self.has_corners() && self.width >= 7 || self.figures > 1 { self.figures + 1 } else { 1 };
        let along = |y| (left..=right).step_by(step as usize).map(move |x| (x, y));
        let sides = (1..bottom).flat_map(|y| [(left, y), (right, y)]);
        let mut places: Vec<_> = along(0).chain(along(bottom)).chain(sides).collect();
        if self.has_corners() {
            places.sort_by_key(|&(x, y)| (y != 0 && y != bottom, x != left && x + step <= right));
        }
        places
    }

    pub fn name(self, digit: Digit) -> String {
        digit.name(self.figures > 1)
    }

    /// Whether every mark has a blank beside it.
    pub fn is_spaced(self) -> bool {
        self.marks.is_some_and(|marks| marks.step > self.figures)
    }

    /// The place of the value. Where there are clues, it keeps clear of the top.
    pub fn centre(self) -> (i32, i32) {
        ((self.width - 1) / 2, (self.height - i32::from(self.room == Room::None)) / 2)
    }
}
