mod clues;
mod drawings;
mod exact;
mod faults;
mod forms;
pub mod fuzz;
mod reported;
mod writing;

use super::{Entry, Reader, library_line, puzzle_line};
use crate::board::{Digits, Position, Rules, Shape};
use crate::budget::Budget;
use crate::random::Random;
use crate::search;

const PUZZLE: &str = ".85.64..3..1......2.3.81..5.7.4.....9...1...4.....5.8.4..89.3.1......4..1..34.25.";
const SOLUTION: &str = "785264913691573842243981675578439126926718534314625789457892361832156497169347258";
const OTHER: &str = ".6.9...2....32..18..3....64..4..31..32.....87..68..4..65....8..48..31....3...7.4.";

/// `PUZZLE` with 7 entered in r1c1, and r2c4 marked 2, 5 and 7.
fn game() -> Position {
    library_line::read(&format!(":0000:x:+7{}:924::", &PUZZLE[1..])).unwrap()
}

fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

fn entry(text: &str) -> Entry {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

/// Each entry as a puzzle line or a message.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |entry: Result<Entry, _>| match entry.map(|entry| (entry.line, entry.into_position())) {
        Ok((_, Ok(position))) => puzzle_line::write(&position),
        Ok((line, Err(fault))) => format!("line {line}: {fault}"),
        Err(error) => format!("stopped: {error}"),
    };
    Reader::new(input.as_ref()).map(describe).collect()
}

fn positions(text: &str) -> Vec<Position> {
    let position = |entry: Entry| entry.into_position().unwrap_or_else(|fault| panic!("{fault} in\n{text}"));
    Reader::new(text.as_bytes()).map(Result::unwrap).map(position).collect()
}

/// The first position, with each cell held to the notes that came with it.
fn with_notes(text: &str) -> Position {
    let mut position = positions(text).remove(0);
    let notes = entry(text).preface.unwrap_or_default().notes;
    for cell in position.rules().cells() {
        let noted: Digits = notes.iter().filter(|note| note.cell == cell).map(|note| note.digit).collect();
        if !(noted & position.candidates(cell)).is_empty() {
            position.restrict(cell, noted);
        }
    }
    position
}

/// Each row's cells between `separator`s, then put through `dress` with its number.
fn rows(puzzle: &str, blank: &str, separator: &str, dress: impl Fn(usize, String) -> String) -> String {
    let cells: Vec<String> = puzzle.chars().map(|c| if c == '.' { blank.to_owned() } else { c.to_string() }).collect();
    let rows = cells.chunks(cells.len().isqrt()).enumerate();
    rows.map(|(index, row)| dress(index + 1, row.join(separator)) + "\n").collect()
}

fn plain(puzzle: &str, blank: &str, separator: &str) -> String {
    rows(puzzle, blank, separator, |_, row| row)
}

/// With `border` under rows 3 and 6.
fn banded(puzzle: &str, blank: &str, separator: &str, border: &str) -> String {
    rows(
        puzzle,
        blank,
        separator,
        |number, row| if number == 3 || number == 6 { format!("{row}\n{border}") } else { row },
    )
}

/// A legal position with about half of its cells given.
fn scattered(shape: Shape, random: &mut Random) -> Position {
    let mut position = Position::empty(Rules::new(shape).unwrap());
    let rules = position.rules().clone();
    let grid =
        (rules.size() == 9).then(|| search::random_solution(&position, random, &Budget::new(100_000)).ok()?).flatten();
    for cell in rules.cells() {
        let open: Vec<_> = position.candidates(cell).iter().collect();
        let digit = grid.as_ref().map(|grid| grid[cell.index()]).or(random.pick(&open).copied());
        if let Some(digit) = digit.filter(|_| random.below(5) < 2) {
            position.place(cell.with(digit));
        }
    }
    Position::new(rules, &position.values().collect::<Vec<_>>()).unwrap()
}
