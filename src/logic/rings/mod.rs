//! Odd rings: nothing can alternate round one, so one of its guardians is true.

pub mod guardians;
pub mod oddagon;

use std::rc::Rc;

use super::board::Board;
use super::chains::cases;
use super::guarded::{Guarded, MOST_FURTHER_PREMISES};
use super::sink::{Flow, Sink};
use crate::board::{Cell, CellSet};
use crate::budget::{Budget, Stopped};
use crate::step::phrases::{and, number};
use crate::step::{Phrase, Role, Text, say};

/// A ring of three lies in one house, or is an empty rectangle's corner.
const SHORTEST: usize = 5;

/// The Oddagon Chain.
pub fn chain<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    cases::find(board, sink, &links(board, sink.budget)?, MOST_FURTHER_PREMISES)
}

/// The odd rings, of two digits and of one, that have few enough guardians to serve as links.
pub fn links<S: CellSet>(board: &Board<S>, budget: &Budget) -> Result<Rc<Vec<Guarded>>, Stopped> {
    struct Known(Rc<Vec<Guarded>>);
    let known = board.try_remembered(|| {
        let mut links = oddagon::links(board, budget)?;
        links.append(&mut guardians::links(board, budget)?);
        Ok(Known(Rc::new(links)))
    })?;
    Ok(Rc::clone(&known.0))
}

/// Each cell with the next, and the last with the first.
fn neighbours(ring: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&cell, &next)| [cell, next])
}

/// "r1c1, r1c5, r4c5, r5c4 and r5c1 make a ring of five"
fn make_a_ring(ring: &[Cell]) -> Text {
    say!("{} make a ring of {}", and(ring.iter().copied()).role(Role::Base), number(ring.len()))
}

fn one_is_true(guardians: usize) -> Text {
    say!("So {} is true.", if guardians == 1 { "the guardian" } else { "at least one guardian" }.role(Role::Fin))
}
