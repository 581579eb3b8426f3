//! The code of the killer forums: `3x3::k:` and a number for each cell, which is 256 times its cage's sum plus the
//! cage's number. `3x3:d:k:` has the diagonals too.

use std::collections::BTreeMap;

use crate::board::{Cell, Clue, Position, Rules, Shape};
use crate::formats::read::Reading;
use crate::formats::{Fault, quoted};

pub fn read(word: &str) -> Option<Reading> {
    word.contains(":k:").then_some(())?;
    let parts = pattern!(r"3x3:(d?):k:(.*)").captures(word)?;
    Some(puzzle(&parts[1] == "d", parts[2].trim_end_matches([':', '.', ','])))
}

/// Whether the line is such a code, broken off before its last cell.
pub fn is_unfinished(line: &str) -> bool {
    line.split_once(":k:").is_some_and(|(_, cells)| is_part(cells) && cells.matches(':').count() < 81)
}

pub fn is_part(line: &str) -> bool {
    line.contains(':') && line.trim().bytes().all(|byte| byte == b':' || byte.is_ascii_digit())
}

fn puzzle(is_diagonal: bool, numbers: &str) -> Reading {
    let count = numbers.split(':').count();
    if count != 81 {
        return Err(Fault::Other(format!("this killer code has {count} numbers, where 81 cells have one each")));
    }
    let mut cages = BTreeMap::<usize, Vec<Cell>>::new();
    for (index, number) in numbers.split(':').enumerate() {
        let fault = |_| Fault::Other(format!("{} in this killer code is not a number", quoted(number)));
        cages.entry(number.parse().map_err(fault)?).or_default().push(Cell::new(index));
    }
    let mut shape = Shape::plain(9).with_variants(|word| is_diagonal && word == "diagonal");
    // A sum of 0 is no cage.
    shape.clues = cages.split_off(&256).into_iter().map(|(code, cells)| Clue::cage(cells, code / 256)).collect();
    shape.clues.sort_by_key(Clue::head);
    Ok(Position::empty(Rules::new(shape)?))
}
