//! Odd rings: nothing can alternate round one, so one of its guardians is true.

pub mod guardians;
pub mod oddagon;

use std::rc::Rc;

use super::board::Board;
use super::chains::cases;
use super::effects::Effects;
use super::explanation::{Explanation, conclude, conclude_saying, joined, sees_all};
use super::guarded::{Guarded, MOST_FURTHER_PREMISES};
use super::sink::{Flow, Sink};
use crate::board::{Candidate, Cell, CellSet, Rules};
use crate::budget::{Budget, Stopped};
use crate::step::phrases::number;
use crate::step::{Text, say};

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

/// Turns a ring's last frame, which says that one of the `guardians` is true, into the conclusion.
fn ended(rules: &Rules, mut told: Explanation, guardians: &[Candidate], effects: &Effects) -> Explanation {
    let verdict = told.frames.pop().unwrap_or_default();
    told.frames.push(match guardians.iter().all(|it| it.cell == guardians[0].cell) {
        true if effects.remove.is_empty() => conclude(&verdict, Text::default(), effects),
        true => conclude(&verdict, verdict.text.clone(), effects),
        false => {
            let text = say!("{} {}", &verdict.text, sees_all(rules, guardians, &effects.remove));
            joined(conclude_saying(&verdict, text, effects), guardians, &effects.remove)
        }
    });
    told
}

/// Each cell with the next, and the last with the first.
fn neighbours(ring: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&cell, &next)| [cell, next])
}

/// Why nothing can go round the ring by turns.
fn is_odd(ring: &[Cell]) -> Text {
    say!("But {} is odd, so two neighbours would match.", number(ring.len()))
}
