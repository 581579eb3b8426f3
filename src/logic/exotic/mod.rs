//! The large patterns of the hardest puzzles. They are sought only on a 9x9 board with ordinary boxes, under any rules.

pub mod exocet;
pub mod msls;
pub mod sk_loop;
mod supply;
pub mod tridagon;

use std::rc::Rc;

use super::board::Board;
use super::guarded::Guarded;
use crate::board::{Boxes, Cell, CellSet, House, Rules};
use crate::budget::{Budget, Stopped};

/// The Tridagons and what the Exocets imply, as links for the nets.
pub fn links<S: CellSet>(board: &Board<S>, budget: &Budget) -> Result<Rc<Vec<Guarded>>, Stopped> {
    struct ExoticLinks(Rc<Vec<Guarded>>);
    if !S::IS_NARROW {
        return Ok(Rc::default());
    }
    budget.spend(board.pass_cost())?;
    let links = board.remembered(|| ExoticLinks(Rc::new([tridagon::links(board), exocet::links(board)].concat())));
    Ok(Rc::clone(&links.0))
}

fn has_ordinary_boxes(rules: &Rules) -> bool {
    rules.shape().boxes == Boxes::Regular { rows: 3, columns: 3 }
}

/// The board as it stands, or with rows and columns exchanged, so that a pattern is written one way round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Upright,
    Turned,
}

impl View {
    fn cell(self, row: usize, column: usize) -> Cell {
        Cell::new(if self == Self::Upright { row * 9 + column } else { column * 9 + row })
    }

    fn row(self, row: usize) -> House {
        House::new(if self == Self::Upright { row } else { 9 + row })
    }

    fn column(self, column: usize) -> House {
        House::new(if self == Self::Upright { 9 + column } else { column })
    }

    fn band(self) -> &'static str {
        if self == Self::Upright { "band" } else { "stack" }
    }
}

/// The other two of the three that go together: the lines of a band, or the bands of the board.
fn mates(line: usize) -> [usize; 2] {
    [[1, 2], [0, 2], [0, 1]][line % 3].map(|mate| line / 3 * 3 + mate)
}
