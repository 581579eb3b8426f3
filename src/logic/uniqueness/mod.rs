//! Techniques that rely on the puzzle having one solution.

pub mod bug;
pub mod chain;
pub mod loops;
pub mod rectangle;

use self::rectangle::Rectangle;
use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::Explanation;
use super::sink::{Flow, Sink};
use super::subsets::{candidate_masks, cells_at, for_each_subset};
use crate::board::{Cell, CellSet, Digit, Digits, House};
use crate::step::phrases::{a, and, houses, number, or, within};
use crate::step::{Frame, Link, Phrase, Premise, Role, Technique, say};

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
        let reason = say!("Only {} has a way out, so it must take it.", and(rectangle.roof.iter()));
        rectangle.tell(board, [], effects, |pattern| vec![pattern.then(reason)])
    })
}

fn one_extra<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    let Some(extra) = rectangle.extras.single() else { return Ok(()) };
    sink.offer(0, Effects::clearing(extra, board.victims(extra, rectangle.roof)), |effects| {
        let reason = say!(
            "One of those corners is {}, and a cell that sees them all cannot be {}.",
            extra.role(Role::Fin),
            extra
        );
        rectangle.tell(board, [], effects, |pattern| vec![pattern.then(reason)])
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
                    let count = number(size + 1);
                    let reason = say!(
                        "Whichever corner takes the way out, it and {} are {} cells {} with only {} digits, {}, so they use them all.",
                        and(helpers.iter()).role(Role::Pivot),
                        &count,
                        within(board.rules, house).role(Role::Cover),
                        &count,
                        and(digits)
                    );
                    rectangle.tell(board, helpers.iter().map(Premise::Cell), effects, |pattern| {
                        let picture = pattern.then(reason).mark(Role::Cover, [house]).mark(Role::Pivot, helpers.iter());
                        vec![picture.mark(Role::Pivot, board.candidates_in(helpers, digits))]
                    })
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
            let link = say!(
                "{}, {} has just two places, {}: a strong link. One of those two corners must be {}.",
                within(board.rules, house).role(Role::Cover),
                locked.role(Role::Pivot),
                and(rectangle.roof.iter()),
                locked
            );
            let reason = say!(
                "If the other were {}, all four corners would be {}, with no way out. Either of the two may be that other one, so neither can be {}.",
                other,
                or(rectangle.pair),
                other
            );
            tell_locked(board, rectangle, &[house], locked, effects, |picture| {
                vec![picture.then(link), picture.then(reason)]
            })
        })?;
    }
    Ok(())
}

fn locked_lines<S: CellSet>(board: &Board<S>, sink: &mut Sink, rectangle: &Rectangle<S>) -> Flow {
    for (digit, direction) in rectangle.pair.into_iter().flat_map(|digit| [(digit, 0), (digit, 1)]) {
        let lines: Vec<House> = rectangle.roof.iter().map(|corner| board.rules.houses_of(corner)[direction]).collect();
        if lines.iter().all(|&line| is_locked(board, rectangle, line, digit)) {
            sink.offer(0, Effects::clearing(digit, rectangle.roof), |effects| {
                let reason = say!(
                    "In {}, {} fits only in the corners, so it takes two opposite ones. If those were {}, there would be no way out.",
                    houses(board.rules, &lines).role(Role::Cover),
                    digit.role(Role::Pivot),
                    and(rectangle.roof.iter())
                );
                tell_locked(board, rectangle, &lines, digit, effects, |picture| vec![picture.then(reason)])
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
                    tell_hidden(board, rectangle, far, [locked, other], effects)
                })?;
            }
        }
    }
    Ok(())
}

fn tell_hidden<S: CellSet>(
    board: &Board<S>,
    rectangle: &Rectangle<S>,
    far: Cell,
    [locked, other]: [Digit; 2],
    effects: &Effects,
) -> Explanation {
    let (floor, lines) = (rectangle.opposite(far), &board.rules.houses_of(far)[..2]);
    let sides = rectangle.cells().without(far).without(floor);
    let links = say!(
        "{} has no extras, so look at the opposite corner, {}. In {}, {} fits only in the rectangle: two strong links.",
        floor,
        far,
        houses(board.rules, lines).role(Role::Cover),
        locked.role(Role::Pivot)
    );
    let supposing = say!(
        "Suppose {}. Its row and its column still need {}, so {}. That leaves {}.",
        say!("{} is {}", far, other).role(Role::Assumed),
        a(locked),
        say!("{} are both {}", and(sides.iter()), locked).role(Role::On),
        say!("only {} for {}", other, floor).role(Role::On)
    );
    let reason = say!("All four corners would then be {}, with no way out.", or(rectangle.pair));
    tell_locked(board, rectangle, lines, locked, effects, |picture| {
        let forced = candidates_of(locked, sides).chain([floor.with(other)]);
        let supposed = picture.then(supposing).mark(Role::On, forced).mark(Role::Assumed, [far.with(other)]);
        vec![picture.then(links), supposed.clone(), supposed.then(reason)]
    })
}

/// Explains a type that leans on one digit of the pair having no place in some houses but the corners. `rest` makes its
/// frames from a picture of those strong links.
fn tell_locked<S: CellSet>(
    board: &Board<S>,
    rectangle: &Rectangle<S>,
    houses: &[House],
    digit: Digit,
    effects: &Effects,
    rest: impl FnOnce(&Frame) -> Vec<Frame>,
) -> Explanation {
    rectangle.tell(board, houses.iter().map(|&house| Premise::House(house, digit)), effects, |pattern| {
        let spots = houses.iter().flat_map(|&house| candidates_of(digit, board.spots(house, digit)));
        let links = houses.iter().filter_map(|&house| {
            let [from, to] = board.spots(house, digit).pair()?.map(|cell| cell.with(digit));
            Some(Link { from, to, strong: true })
        });
        rest(&pattern.clone().mark(Role::Cover, houses.iter().copied()).mark(Role::Pivot, spots).link(links))
    })
}
