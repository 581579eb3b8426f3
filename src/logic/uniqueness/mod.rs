//! Techniques that rely on the puzzle having one solution.

pub mod bug;
pub mod chain;
pub mod loops;
pub mod rectangle;
mod tell;

use self::rectangle::Rectangle;
use super::board::Board;
use super::effects::Effects;
use super::sink::{Flow, Sink};
use super::subsets::{candidate_masks, cells_at, for_each_subset};
use crate::board::{CellSet, Digit, Digits, House};
use crate::step::Technique;

pub fn rectangles<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    use Technique as T;
    let Some(fixed) = board.fixed_cells(sink.budget)? else { return Ok(()) };
    for rectangle in rectangle::all(board, fixed, sink.budget)?.iter() {
        let roof = rectangle.roof.len();
        let side_roof = roof == 2 && !rectangle.has_diagonal_roof();
        match sink.technique {
            technique if rectangle.is_avoidable != (technique == T::AvoidableRectangle) => {}
            T::UniqueRectangle1 | T::AvoidableRectangle if roof == 1 => one_corner(board, sink, rectangle)?,
            T::UniqueRectangle2 if side_roof => one_extra(board, sink, rectangle)?,
            T::UniqueRectangle5 if roof > 1 && !side_roof => one_extra(board, sink, rectangle)?,
            T::AvoidableRectangle if roof > 1 => one_extra(board, sink, rectangle)?,
            T::UniqueRectangle3 if side_roof => naked_set(board, sink, rectangle)?,
            T::UniqueRectangle4 if side_roof => locked_side(board, sink, rectangle)?,
            T::UniqueRectangle6 if rectangle.has_diagonal_roof() => locked_lines(board, sink, rectangle)?,
            T::HiddenRectangle if roof > 1 => hidden(board, sink, rectangle)?,
            _ => {}
        }
    }
    Ok(())
}

/// Whether the digit's places in the house are two corners.
fn is_locked<S: CellSet>(board: &Board<S>, rectangle: &Rectangle<S>, house: House, digit: Digit) -> bool {
    board.spots(house, digit) == board.masks.house(house) & rectangle.cells()
}

fn one_corner<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    sink.offer(0, Effects::removing(board.candidates_in(rectangle.roof, rectangle.digits())), |effects| {
        rectangle.as_loop().tell_extras(board, effects)
    })
}

fn one_extra<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    let Some(extra) = rectangle.extras.single() else { return Ok(()) };
    sink.offer(0, Effects::clearing(extra, board.victims(extra, rectangle.roof)), |effects| {
        rectangle.as_loop().tell_extras(board, effects)
    })
}

/// The roof acts as one cell that holds an extra digit, in a naked set with some other cells.
fn naked_set<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    for house in board.houses_holding(rectangle.roof) {
        let others = (board.open() & board.masks.house(house)) - rectangle.roof;
        let masks = candidate_masks(board, house, others)
            .map(|mask| if mask == 0 { 0 } else { mask | rectangle.extras.bits() });
        for size in 1..others.len().min(6) {
            for_each_subset(&masks[..board.rules.size()], size, size + 1, &mut |places, digits| {
                let (helpers, digits): (S, _) = (cells_at(board, house, places), Digits::from_bits(digits));
                let set = helpers | rectangle.roof;
                let reach = board.houses_holding(set).fold(S::EMPTY, |reach, house| reach | board.masks.house(house));
                if digits.len() <= size || rectangle.extras.len() < 2 {
                    return Ok(());
                }
                sink.consider(size, Effects::removing(board.candidates_in(reach - set, digits)), |effects| {
                    rectangle.as_loop().tell_naked_set(board, rectangle.roof, helpers, effects)
                });
                Ok(())
            })?;
        }
    }
    Ok(())
}

fn locked_side<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    for [locked, other] in rectangle.either_way() {
        let Some(house) =
            board.houses_holding(rectangle.roof).find(|&house| is_locked(board, rectangle, house, locked))
        else {
            continue;
        };
        sink.offer(0, Effects::clearing(other, rectangle.roof & board.cells_with(other)), |effects| {
            rectangle.as_loop().tell_locked_side(board, house, [locked, other], effects)
        })?;
    }
    Ok(())
}

fn locked_lines<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    for (pair @ [digit, _], direction) in rectangle.either_way().into_iter().flat_map(|pair| [(pair, 0), (pair, 1)]) {
        let lines: Vec<House> = rectangle.roof.iter().map(|corner| board.rules.houses_of(corner)[direction]).collect();
        if lines.iter().all(|&line| is_locked(board, rectangle, line, digit)) {
            sink.offer(0, Effects::clearing(digit, rectangle.roof), |effects| {
                rectangle.as_loop().tell_locked_lines(board, &lines, rectangle.roof, pair, effects)
            })?;
        }
    }
    Ok(())
}

fn hidden<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    for floor in (rectangle.cells() - rectangle.roof).iter() {
        let far = rectangle.opposite(floor);
        let lines = &board.rules.houses_of(far)[..2];
        for [locked, other] in rectangle.either_way() {
            if board.cells_with(other).contains(far)
                && lines.iter().all(|&line| is_locked(board, rectangle, line, locked))
            {
                sink.offer(0, Effects::removing([far.with(other)]), |effects| {
                    rectangle.as_loop().tell_hidden(board, [floor, far], [locked, other], effects)
                })?;
            }
        }
    }
    Ok(())
}
