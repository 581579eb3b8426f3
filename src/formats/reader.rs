//! Finds the puzzles in a stream of text: puzzle lines, library lines and plain grids.

use std::io::{self, BufRead};

use super::{Fault, library_line, puzzle_line};
use crate::board::Position;

/// One puzzle of the input, or why it could not be read.
#[derive(Debug)]
pub struct Entry {
    /// Counted from 1.
    pub line: usize,
    pub position: Result<Position, Fault>,
}

pub struct Reader<R> {
    lines: io::Lines<R>,
    line: usize,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { lines: input.lines(), line: 0 }
    }

    fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        let mut grid = String::new();
        while let Some(text) = self.lines.next().transpose()? {
            self.line += 1;
            let text = text.trim();
            let row: String = text.chars().filter(|symbol| !" \t|+-".contains(*symbol)).collect();
            let position = match row.len() {
                0 => continue,
                _ if text.starts_with('#') => continue,
                9 => {
                    grid.push_str(&row);
                    if grid.len() < 81 {
                        continue;
                    }
                    puzzle_line::read(&grid)
                }
                found if !grid.is_empty() => Err(Fault::Other(format!("this row has {found} cells, not 9"))),
                _ if text.starts_with(':') => library_line::read(text),
                _ => puzzle_line::read(text),
            };
            return Ok(Some(Entry { line: self.line, position }));
        }
        Ok((!grid.is_empty()).then(|| Entry { line: self.line, position: Err(Fault::CellCount(grid.len())) }))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().transpose()
    }
}
