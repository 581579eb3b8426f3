//! What Simple Sudoku and HoDoKu put after a grid: moves in a file, and more grids on the clipboard.

use crate::board::{Candidate, Cell, Digit, Digits, Position};
use crate::formats::read::Reading;
use crate::formats::read::saved::{self, Saved};
use crate::formats::{Fault, quoted};

/// Whether the line has the look of `I405` or `E40005`.
pub fn is_move(line: &str) -> bool {
    pattern!(r"^[IE]\d{2,7}$").is_match(line)
}

pub fn apply_move(position: &mut Position, text: &str) -> Result<(), Fault> {
    let enters = text.starts_with('I');
    let candidate = || -> Option<Candidate> {
        let cell = text[1..3].parse().ok().filter(|&cell| cell < 81 && position.rules().size() == 9)?;
        let digit = text[3..].parse().ok().filter(|&digit| digit <= 9).and_then(Digit::new)?;
        (text.len() == if enters { 4 } else { 6 }).then_some(Cell::new(cell).with(digit))
    };
    let form = "a move on a 9x9 grid is Innd or Ennddd, with a cell from 00 to 80 and one digit";
    let candidate = candidate().ok_or_else(|| Fault::Other(format!("{} cannot be read: {form}", quoted(text))))?;
    if enters {
        position.enter(candidate)?;
    } else {
        position.remove(candidate);
    }
    Ok(())
}

/// One game from its givens, perhaps the same grid with entries, and its pencil marks. `None` if they disagree.
pub fn join(puzzle: &Position, played: Option<&Position>, marks: &Position) -> Option<Reading> {
    let (rules, last) = (puzzle.rules(), played.unwrap_or(puzzle));
    (rules == marks.rules() && puzzle.values().any(|digit| digit.is_some())).then_some(())?;
    let saved = |cell| {
        let listed = marks.possible(cell);
        // Where no grid tells the entries, they are the lone digits that no peer lists.
        match last.value(cell).or(marks.value(cell).filter(|_| played.is_none())) {
            Some(digit) if listed != Digits::only(digit) => None,
            digit => Some(Saved::of(digit, puzzle.is_given(cell), listed)),
        }
    };
    Some(saved::position(rules, &rules.cells().map(saved).collect::<Option<Vec<_>>>()?))
}
