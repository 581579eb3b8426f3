//! BUG+1: one candidate stands between the position and a grave of cells with two candidates.

use crate::board::{Candidate, CellSet};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::{Frame, Phrase, Premise, Role, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let Some(cell) = (board.open() - board.singles_and_pairs().1).single() else { return Ok(()) };
    if board.candidates(cell).len() != 3 {
        return Ok(());
    }
    for extra in board.candidates(cell) {
        let is_balanced = |house| {
            board.rules.digits().iter().all(|digit| {
                let spots = board.spots(house, digit);
                matches!(if digit == extra { spots.without(cell) } else { spots }.len(), 0 | 2)
            })
        };
        if board.rules.houses().all(is_balanced) && board.fixed_cells(sink.budget)?.is_some() {
            sink.offer(0, Effects::placing(cell.with(extra)), |effects| tell(board, cell.with(extra), effects))?;
        }
    }
    Ok(())
}

fn tell<S: CellSet>(board: &Board<S>, escape: Candidate, effects: &Effects) -> Explanation {
    let Candidate { cell, digit } = escape;
    let pattern = Frame::new(say!(
        "{} has two candidates, but for {}, which has three. Without its {}, every candidate would appear just twice in each of its houses.",
        "every empty cell".role(Role::Base),
        cell.role(Role::Pivot),
        digit.role(Role::Fin)
    ))
    .mark(Role::Base, board.open().iter())
    .mark(Role::Pivot, [cell])
    .mark(Role::Fin, [escape]);
    let reason = say!(
        "Any solution of such a position would have a twin, with each cell switched to its other candidate. The puzzle has one solution, so it needs that {}.",
        digit.role(Role::Fin)
    );
    let pair =
        |other| if other == cell { board.candidates(cell).without(digit) } else { board.candidates(other) }.pair();
    let deadly = Premise::Deadly(board.open().iter().filter_map(|other| Some((other, pair(other)?))).collect());
    let nudge = Frame::new(say!("Count the candidates in each empty cell."));
    Explanation::new([deadly], nudge, vec![pattern.clone(), conclude(&pattern, reason, effects)])
}
