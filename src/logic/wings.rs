//! Patterns on cells with two candidates: the XY-, XYZ- and W-Wings, and the remote pair.

use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::{Explanation, conclude_by_ends, conclude_saying, joined, sees_so_loses, unusual_sights};
use super::sink::{Flow, Sink};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House};
use crate::step::phrases::{a, and, or, places};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, say};

/// An XY-Wing has a pivot of two candidates, and an XYZ-Wing one of three.
pub fn pivoted<S: CellSet>(board: &Board<S>, sink: &mut Sink, pivot_size: usize) -> Flow {
    let pairs = board.singles_and_pairs().1;
    for pivot in (board.undecided_up_to(pivot_size) - board.undecided_up_to(pivot_size - 1)).iter() {
        // A pincer shares one digit with a pivot of two, and both with a pivot of three.
        let (mut once, mut twice) = (S::EMPTY, S::EMPTY);
        for digit in board.candidates(pivot) {
            twice |= once & board.cells_with(digit);
            once |= board.cells_with(digit);
        }
        let mut pincers = pairs & board.masks.peers(pivot) & if pivot_size == 2 { once - twice } else { twice };
        while let Some(first) = pincers.pop() {
            for second in pincers.iter() {
                let (one, other) = (board.candidates(first), board.candidates(second));
                let Some(z) = (one & other).single() else { continue };
                if (one | other).without(z) != board.candidates(pivot).without(z) {
                    continue;
                }
                let holders = S::from_cells([pivot, first, second]) & board.cells_with(z);
                let effects = Effects::clearing(z, board.victims(z, holders));
                sink.offer(0, effects, |effects| tell_pivoted(board, pivot, [first, second], z, effects))?;
            }
        }
    }
    Ok(())
}

fn tell_pivoted<S: CellSet>(
    board: &Board<S>,
    pivot: Cell,
    pincers: [Cell; 2],
    z: Digit,
    effects: &Effects,
) -> Explanation {
    let cells = [pivot, pincers[0], pincers[1]];
    let role = |cell| if cell == pivot { Role::Pivot } else { Role::Base };
    let described = cells.map(|cell| say!("{} is {}.", cell.role(role(cell)), or(board.candidates(cell))));
    let pattern = cells.into_iter().fold(Frame::new(Text::join(described, " ")), |picture, cell| {
        picture.mark(role(cell), [cell]).mark(role(cell), board.candidates(cell).iter().map(|digit| cell.with(digit)))
    });
    let mut frames = vec![pattern.clone()];
    for x in board.candidates(pivot).without(z) {
        let pincer = pincers[usize::from(!board.candidates(pincers[0]).contains(x))];
        frames.push(forcing(board, &pattern, pivot.with(x), pincer.with(z)));
    }
    if board.candidates(pivot).contains(z) {
        let text = say!("Otherwise {} is {}.", pivot.role(Role::Pivot), z);
        frames.push(pattern.then(text).mark(Role::Assumed, [pivot.with(z)]));
    }
    frames.push(one_is(board, &pattern, z, S::from_cells(cells) & board.cells_with(z), effects));
    let digits = board.digits_in(S::from_cells(cells));
    let nudge = Frame::new(say!("Look for three cells with only {} between them.", and(digits).role(Role::Focus)));
    Explanation::new(cells.map(Premise::Cell), nudge.mark(Role::Focus, digits), frames)
}

/// One case of a wing: a digit leaves a cell of two candidates with its other one.
fn forcing<S: CellSet>(board: &Board<S>, pattern: &Frame, supposed: Candidate, forced: Candidate) -> Frame {
    let (x, lost) = (supposed.digit, forced.cell.with(supposed.digit));
    let (cause, cell) = (supposed.cell.role(Role::Pivot), forced.cell.role(Role::Base));
    let text = say!("If {} is {}, {} sees that {} and must be {}.", cause, x, cell, x, forced.digit);
    pattern
        .then(Text::join(unusual_sights(board.rules, &[supposed], &[lost]).chain([text]), " "))
        .mark(Role::Assumed, [supposed])
        .mark(Role::Off, [lost])
        .mark(Role::On, [forced])
        .link([Link { from: supposed, to: lost, strong: false }])
}

/// The last frame of a wing: one of the `ends` is `z`.
fn one_is<S: CellSet>(board: &Board<S>, pattern: &Frame, z: Digit, ends: S, effects: &Effects) -> Frame {
    let either = say!("So {}.", say!("{} is {}", or(ends.iter()), z).role(Role::Either));
    conclude_by_ends(board.rules, pattern, either, &candidates_of(z, ends).collect::<Vec<_>>(), effects)
}

fn look_at_twins(digits: Digits) -> Frame {
    Frame::new(say!("Look at the cells that have only {}.", and(digits).role(Role::Focus))).mark(Role::Focus, digits)
}

pub fn w_wing<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let mut pairs = board.singles_and_pairs().1;
    while let Some(first) = pairs.pop() {
        let Some([a, b]) = board.candidates(first).pair() else { continue };
        for second in ((pairs & board.cells_with(a) & board.cells_with(b)) - board.masks.peers(first)).iter() {
            let seen = board.masks.peers(first) | board.masks.peers(second);
            for (bridge, z) in [(a, b), (b, a)] {
                let victims = board.victims(z, S::from_cells([first, second]));
                let joins = |&house: &House| {
                    board.spots(house, bridge).pair().is_some() && board.spots(house, bridge).is_subset(seen)
                };
                if let Some(house) = board.rules.houses().take_while(|_| !victims.is_empty()).find(joins) {
                    let tell = |effects: &_| tell_w_wing(board, [first, second], house, [bridge, z], effects);
                    sink.offer(0, Effects::clearing(z, victims), tell)?;
                }
            }
        }
    }
    Ok(())
}

fn tell_w_wing<S: CellSet>(
    board: &Board<S>,
    twins: [Cell; 2],
    house: House,
    [x, z]: [Digit; 2],
    effects: &Effects,
) -> Explanation {
    let (spots, digits) = (board.spots(house, x), Digits::only(x).with(z));
    let twin_of = |spot: Cell| if board.rules.sees(spot, twins[0]) { twins[0] } else { twins[1] };
    let text = "{} are each {}. {}.";
    let pattern =
        Frame::new(say!(text, and(twins).role(Role::Base), or(digits), places(house, x, spots.iter(), Role::Pivot)))
            .mark(Role::Pivot, [house])
            .mark(Role::Base, twins)
            .mark(Role::Base, board.candidates_in(S::from_cells(twins), digits))
            .mark(Role::Pivot, candidates_of(x, spots));
    let mut frames = vec![pattern.clone()];
    frames.extend(spots.iter().map(|spot| forcing(board, &pattern, spot.with(x), twin_of(spot).with(z))));
    frames.push(one_is(board, &pattern, z, S::from_cells(twins), effects));
    Explanation::new(
        [Premise::Cell(twins[0]), Premise::House(house, x), Premise::Cell(twins[1])],
        look_at_twins(digits),
        frames,
    )
}

pub fn remote_pair<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let pairs = board.singles_and_pairs().1;
    for start in pairs.iter() {
        let digits = board.candidates(start);
        let mut unvisited = digits.iter().fold(pairs.without(start), |cells, digit| cells & board.cells_with(digit));
        // The cells at each distance from the start.
        let mut rings = vec![S::only(start)];
        while let Some(ring) =
            rings.last().map(|&ring| board.masks.seen_by_any(ring) & unvisited).filter(|ring| !ring.is_empty())
        {
            unvisited -= ring;
            rings.push(ring);
            for end in ring.iter().filter(|&end| end > start && rings.len() >= 4 && rings.len() % 2 == 0) {
                let victims = board.masks.peers(start) & board.masks.peers(end);
                let effects = Effects::removing(board.candidates_in(victims, digits));
                sink.consider(rings.len(), effects, |effects| tell_remote_pair(board, &rings, end, effects));
            }
        }
    }
    Ok(())
}

fn tell_remote_pair<S: CellSet>(board: &Board<S>, rings: &[S], end: Cell, effects: &Effects) -> Explanation {
    let mut cells = vec![end];
    for &ring in rings.iter().rev().skip(1) {
        cells.extend((ring & board.masks.peers(cells[cells.len() - 1])).first());
    }
    cells.reverse();
    let digits = board.candidates(end);
    let role = |index: usize| [Role::ColourA, Role::ColourB][index % 2];
    let own = |cell: Cell| digits.iter().map(move |digit| cell.with(digit));
    let names = and(cells.iter().enumerate().map(|(index, cell)| cell.role(role(index))));
    let links = cells
        .windows(2)
        .filter_map(|pair| Some(Link { from: own(pair[0]).next()?, to: own(pair[1]).next()?, strong: true }));
    let opening = Frame::new(say!("{} are each {}.", names, or(digits)));
    let pattern = cells
        .iter()
        .enumerate()
        .fold(opening, |picture, (index, &cell)| picture.mark(role(index), [cell]).mark(role(index), own(cell)));
    let run = |skip| Text::join(digits.iter().cycle().skip(skip).take(cells.len()), "-");
    let turns = pattern.then(say!("Each cell sees the next, so they run {} or {}.", run(0), run(1))).link(links);

    let ends = and([cells[0].role(Role::ColourA), end.role(Role::ColourB)]);
    let loss = sees_so_loses(&effects.remove, say!("both ends"));
    let text = say!("Either way, the ends {} hold {}. {}", ends, and(digits.iter().map(a)), loss);
    let seen = [cells[0], end].map(|cell| cell.with(effects.remove[0].digit));
    let last = joined(conclude_saying(&pattern, text, effects), &seen, &effects.remove);
    Explanation::new(cells.iter().copied().map(Premise::Cell), look_at_twins(digits), vec![pattern, turns, last])
}
