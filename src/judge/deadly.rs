//! The deadly pattern that a player means by some cells.

use crate::board::{Cell, Digit, Digits, Position};
use crate::proof;
use crate::step::Premise;

pub const WHAT_IS_DEADLY: &str = "A deadly pattern is cells whose two digits could swap without breaking a rule, such as \
    four corners in two rows, two columns and two boxes. None of them can be a given.";

/// The cells with the two digits that they share best, if that is deadly. One cell stands for a BUG: all the empty cells,
/// each with the two candidates that its row has twice.
pub fn deadly_pattern(position: &Position, cells: &[Cell]) -> Option<Premise> {
    let rules = position.rules();
    let live = |cell| position.possible(cell);
    let mut pattern: Vec<(Cell, [Digit; 2])> = if cells.len() > 1 {
        let digits = rules.digits();
        let pairs =
            digits.iter().flat_map(|a| digits.iter().filter(move |&b| a < b).map(move |b| Digits::only(a).with(b)));
        let shared = pairs.filter(|&pair| cells.iter().all(|&cell| !(live(cell) & pair).is_empty()));
        // The fewer cells have a way out, the more the pattern says.
        let fit = |&pair: &Digits| {
            let held: usize = cells.iter().map(|&cell| (live(cell) & pair).len()).sum();
            (held, cells.iter().filter(|&&cell| live(cell).is_subset(pair)).count())
        };
        let pair = shared.max_by_key(fit)?.pair()?;
        cells.iter().map(|&cell| (cell, pair)).collect()
    } else {
        let twice = |cell: Cell| {
            let row = rules.cells_of(rules.houses_of(cell)[0]);
            let is_twice = |&digit: &Digit| row.iter().filter(|other| position.has(other.with(digit))).count() == 2;
            live(cell).iter().filter(is_twice).collect::<Digits>().pair()
        };
        let empty = rules.cells().filter(|&cell| position.value(cell).is_none());
        empty.map(|cell| Some((cell, live(cell).pair().or_else(|| twice(cell))?))).collect::<Option<_>>()?
    };
    pattern.sort_unstable();
    Some(Premise::Deadly(pattern)).filter(|premise| proof::options(position, premise).is_ok())
}
