//! Reads a classic 9x9 from a screenshot or a photograph.
//!
//! `lattice` and `grid` find the grid, `tile` finds the ink in each cell, and `digits` and `marks` read it.

mod decode;
mod digits;
mod drawings;
mod geometry;
mod givens;
mod glyph;
mod grid;
mod holes;
mod lattice;
mod marks;
mod network;
mod picture;
mod plane;
mod settle;
mod shape;
#[cfg(test)]
pub mod tests;
mod tile;
mod unruled;

use crate::board::{Cell, Digit, Digits};
pub use decode::{MAX_BYTES, MAX_MEGAPIXELS, is_picture};
use digits::Page;
use grid::Found;
pub use picture::Picture;

/// The cells along a side.
const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
/// Fewer clear digits than this are a keypad or chance, and not a puzzle.
const FEWEST_DIGITS: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanError {
    #[error("the picture is damaged, or is not a PNG, JPEG, WebP or GIF")]
    Damaged,
    #[error("the picture is too large: the limits are {MAX_MEGAPIXELS} megapixels and {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("no Sudoku grid was found in the picture")]
    NoGrid,
    #[error("the grid in the picture has {rows} rows and {columns} columns, and only a whole 9x9 can be read")]
    OtherSize { rows: usize, columns: usize },
    #[error("the grid in the picture has too few digits that can be read: it is empty, blurred or not a Sudoku")]
    NoDigits,
    #[error("the grid in the picture has irregular regions, and only a classic Sudoku can be read")]
    Regions,
    #[error("the grid in the picture has cages, and only a classic Sudoku can be read")]
    Cages,
    #[error("the grid in the picture has lines or dots drawn on it, and only a classic Sudoku can be read")]
    Lines,
}

/// What was read in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// The large digit.
    pub digit: Option<Digit>,
    /// Whether the digit is the setter's, and not the player's.
    pub is_given: bool,
    pub marks: Digits,
    /// From 0 to 1: how likely `digit` is, or that there is none.
    pub confidence: f32,
    /// Whether the player should check `digit`.
    pub is_doubtful: bool,
    /// The other digits that a doubtful cell could hold.
    pub others: Digits,
    /// Whether there is small ink that could not be read, so that a mark may be missing.
    pub has_unread_marks: bool,
}

/// What was read, clashes and all.
#[derive(Clone, Debug)]
pub struct Scan {
    readings: [Reading; CELLS],
    /// The grid alone, square and upright, with each cell a ninth of the side.
    pub picture: Picture,
}

impl Scan {
    pub fn reading(&self, cell: Cell) -> &Reading {
        &self.readings[cell.index()]
    }

    /// All 81, in reading order.
    pub fn readings(&self) -> impl Iterator<Item = (Cell, &Reading)> + Clone {
        self.readings.iter().enumerate().map(|(index, reading)| (Cell::new(index), reading))
    }

    pub fn doubtful(&self) -> impl Iterator<Item = Cell> + Clone {
        self.readings().filter(|(_, reading)| reading.is_doubtful).map(|(cell, _)| cell)
    }

    /// Whether a doubt is left that could change a hint. Those that the rules settled cannot, nor can unread marks.
    pub fn has_doubt_that_matters(&self) -> bool {
        self.doubtful().next().is_some()
    }
}

/// Reads the bytes of a PNG, JPEG, WebP or GIF file.
pub fn read(bytes: &[u8]) -> Result<Scan, ScanError> {
    read_picture(&decode::decode(bytes)?)
}

fn read_picture(picture: &Picture) -> Result<Scan, ScanError> {
    let page = find_page(picture)?;

    let mut guesses = digits::read(&page);
    givens::tell(&page, &mut guesses);
    let mut readings = settle::settle(&guesses, page.is_photograph());
    drawings::refuse(&page, settle::is_proper(&settle::givens(&readings)))?;
    marks::read(&page, &mut readings);
    Ok(Scan { readings, picture: page.picture })
}

/// The first grid that is full of digits, or else the one with most.
fn find_page(picture: &Picture) -> Result<Page, ScanError> {
    let (mut best, mut error): (Option<Page>, _) = (None, ScanError::NoGrid);
    for found in grid::find(picture) {
        match found {
            // The lines of a 6x6 also divide it in thirds.
            Found::Grid(grid) if !grid.is_ruled && error == (ScanError::OtherSize { rows: 6, columns: 6 }) => {}
            Found::Grid(grid) => {
                let page = Page::upright(picture, &grid);
                let is_plain = page.legible > 16.0 && page.legible > 0.8 * page.inked;
                if is_plain || grid.is_ruled && page.legible >= FEWEST_DIGITS && page.legible > 0.4 * page.inked {
                    if best.as_ref().is_none_or(|best| page.legible > best.legible + 0.5) {
                        best = Some(page);
                    }
                    if is_plain {
                        break;
                    }
                } else if grid.is_ruled && error == ScanError::NoGrid {
                    error = drawings::refuse(&page, false).err().unwrap_or(ScanError::NoDigits);
                }
            }
            // Part of a larger grid would read well, and be wrong.
            Found::Other { rows, columns } if rows > SIZE && best.is_none() => {
                return Err(ScanError::OtherSize { rows, columns });
            }
            Found::Other { rows, columns } if error == ScanError::NoGrid => {
                error = ScanError::OtherSize { rows, columns };
            }
            Found::Other { .. } => {}
        }
    }
    best.ok_or(error)
}
