//! A saved game of GNOME Sudoku: JSON with a list of the `cells` that are not empty.

use serde_json::Value;

use super::json::{items, whole};
use crate::board::{Digit, Rules};
use crate::formats::Fault;
use crate::formats::read::Prefaced;
use crate::formats::read::saved::{self, Saved};

pub fn read(game: &Value) -> Option<Prefaced> {
    let listed = items(&game["cells"]);
    listed.first()?.get("position")?;
    let mut cells = [Saved::BLANK; 81];
    for (number, cell) in (1..).zip(listed) {
        let Some((index, saved)) = read_cell(cell) else {
            let cause = format!("item {number} of the cells needs a position, a value and earmarks of a 9x9 board");
            return Some(saved::or_fault(Err(Fault::Other(cause))));
        };
        cells[index] = saved;
    }
    Some(saved::game(&Rules::classic(), &cells))
}

fn read_cell(cell: &Value) -> Option<(usize, Saved)> {
    let [row, column] = items(&cell["position"]) else { return None };
    let [row, column] = [row, column].map(|place| whole(place).filter(|&place| place < 9));
    let marks = items(&cell["earmarks"]).iter().map(|mark| Digit::new(whole(mark)?)).collect::<Option<_>>()?;
    let (value, is_given) = (cell.get("value").map_or(Some(0), whole)?, cell["fixed"] == true);
    Some((row? * 9 + column?, Saved::new(value, is_given, marks, 9)?))
}
