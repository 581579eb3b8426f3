//! A saved game of GNOME Sudoku: JSON with a list of the `cells` that are not empty.

use super::json::Json;
use crate::board::{Digit, Rules};
use crate::formats::Fault;
use crate::formats::read::Reading;
use crate::formats::read::saved::{self, Saved};

pub fn read(game: &Json) -> Option<Reading> {
    let listed = game.field("cells")?.items();
    listed.first()?.field("position")?;
    let mut cells = [Saved::BLANK; 81];
    for (number, cell) in (1..).zip(listed) {
        let Some((index, saved)) = read_cell(cell) else {
            let cause = format!("item {number} of the cells needs a position, a value and earmarks of a 9x9 board");
            return Some(Err(Fault::Other(cause)));
        };
        cells[index] = saved;
    }
    Some(saved::position(&Rules::classic(), &cells))
}

fn read_cell(cell: &Json) -> Option<(usize, Saved)> {
    let [row, column] = cell.field("position")?.items() else { return None };
    let [row, column] = [row, column].map(|place| place.whole().filter(|&place| place < 9));
    let marks = cell.field("earmarks").map_or(&[][..], Json::items).iter();
    let marks = marks.map(|mark| Digit::new(mark.whole()?)).collect::<Option<_>>()?;
    let (value, is_given) = (cell.field("value").map_or(Some(0), Json::whole)?, cell.flag("fixed") == Some(true));
    Some((row? * 9 + column?, Saved::new(value, is_given, marks, 9)?))
}
