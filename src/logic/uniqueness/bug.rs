//! BUG+1: one candidate stands between the position and a grave of cells with two candidates. A few
//! such candidates make a link.

use std::rc::Rc;

use crate::board::{Candidate, Cell, CellSet, Digits, Position};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying, one_of};
use crate::logic::guarded::{Case, Guarded};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::removals;
use crate::step::{Frame, Phrase, Premise, Role, say};

const TWIN: &str = "Then switching every cell to its other mark would give the puzzle a second solution.";

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let Some(&[escape]) = escapes(board, 1).as_deref() else { return Ok(()) };
    if board.fixed_cells(sink.budget)?.is_some() {
        sink.offer(0, Effects::placing(escape), |effects| tell(board, escape, effects))?;
    }
    Ok(())
}

/// A grave with up to `most` ways out, as a link.
pub fn link<S: CellSet>(board: &Board<S>, most: usize) -> Option<Guarded> {
    let (escapes, cells) = (escapes(board, most)?, board.open());
    let cases = escapes.iter().copied().map(Case::Is).collect();
    let tell = move |position: &Position| {
        let pattern = Frame::new(say!(
            "Suppose we remove {}. {} would have two marks. Each digit left would have two places in each house.",
            removals(&escapes).role(Role::Fin),
            "every empty cell".role(Role::Base)
        ))
        .mark(Role::Base, cells.iter())
        .mark(Role::Fin, escapes.iter().copied());
        let twin = pattern.then(say!("{} So {}.", TWIN, one_of(&escapes).role(Role::Fin)));
        Explanation::new([grave(position, &escapes)], nudge(), vec![pattern, twin])
    };
    Some(Guarded { name: "the grave", cases, premises: 1, tell: Rc::new(tell) })
}

/// The candidates, one to `most` of them, without which the position is a grave.
fn escapes<S: CellSet>(board: &Board<S>, most: usize) -> Option<Vec<Candidate>> {
    let count = board.candidate_count().checked_sub(2 * board.open().len()).filter(|it| (1..=most).contains(it))?;
    let (singles, pairs) = board.singles_and_pairs();
    if !singles.is_empty() {
        return None;
    }
    let is_spare =
        |it: &Candidate| board.rules.houses_of(it.cell).iter().all(|&house| board.spots(house, it.digit).len() > 2);
    let spare: Vec<_> = board.candidates_in(board.open() - pairs, board.rules.digits()).filter(is_spare).collect();
    let leaves_a_grave = |escapes: &Vec<Candidate>| {
        let in_cell = |cell| board.candidates(cell).len() - escapes.iter().filter(|it| it.cell == cell).count();
        let is_balanced = |digit| {
            let lost = S::from_cells(escapes.iter().filter(|it| it.digit == digit).map(|it| it.cell));
            board.rules.houses().all(|house| matches!((board.spots(house, digit) - lost).len(), 0 | 2))
        };
        (board.open() - pairs).iter().all(|cell| in_cell(cell) == 2) && board.rules.digits().iter().all(is_balanced)
    };
    let choices = (0..1_u32 << spare.len()).filter(|choice| choice.count_ones() as usize == count);
    let chosen = |choice: u32| (0..).zip(&spare).filter(|(bit, _)| choice >> bit & 1 == 1).map(|(_, &it)| it).collect();
    choices.map(chosen).find(leaves_a_grave)
}

fn grave(position: &Position, escapes: &[Candidate]) -> Premise {
    let pair = |cell: Cell| {
        let kept = position.candidates(cell).iter().filter(|&digit| !escapes.contains(&cell.with(digit)));
        Some((cell, kept.collect::<Digits>().pair()?))
    };
    Premise::Deadly(position.rules().cells().filter_map(pair).collect())
}

fn nudge() -> Frame {
    Frame::new(say!("Count the candidates in each empty cell."))
}

fn tell<S: CellSet>(board: &Board<S>, escape: Candidate, effects: &Effects) -> Explanation {
    let Candidate { cell, digit } = escape;
    let text = say!("{} has two marks, except {}.", "every empty cell".role(Role::Base), cell.role(Role::Pivot));
    let pattern = Frame::new(text).mark(Role::Base, board.open().iter()).mark(Role::Pivot, [cell]);
    let text = "Without the {} in {}, each digit left would have exactly two places in each house. {}";
    let twin = pattern.then(say!(text, digit, cell.role(Role::Pivot), TWIN)).mark(Role::Off, [escape]);
    let text = say!("A puzzle has only one solution, so {}.", say!("{} is {}", cell, digit).role(Role::Place));
    let frames = vec![pattern.clone(), twin, conclude_saying(&pattern, text, effects)];
    Explanation::new([grave(board.position(), &[escape])], nudge(), frames)
}
