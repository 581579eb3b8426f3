//! Patterns on cells with two candidates: the XY-, XYZ- and W-Wings, and the remote pair.

use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::{Explanation, conclude, look_at_pairs};
use super::sink::{Flow, Sink};
use crate::board::{Cell, CellSet, Digit, Digits, House};
use crate::step::phrases::{a, and, or};
use crate::step::{Frame, Link, Phrase, Premise, Role, say};

/// An XY-Wing has a pivot of two candidates, and an XYZ-Wing one of three.
pub fn pivoted<S: CellSet>(board: &Board<S>, sink: &mut Sink, pivot_size: usize) -> Flow {
    let pairs = board.singles_and_pairs().1;
    for pivot in board.open().iter().filter(|&cell| board.candidates(cell).len() == pivot_size) {
        let mut pincers = pairs & board.masks.peers(pivot);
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
    let described = |cell: Cell, role| say!("{} ({})", cell, or(board.candidates(cell))).role(role);
    let own = |cell: Cell| board.candidates_in(S::only(cell), board.rules.digits());
    let pattern = Frame::new(say!(
        "The pivot {} sees two pincers, {}. Both pincers have {}, and each has a different one of the pivot's other digits.",
        described(pivot, Role::Pivot),
        and(pincers.map(|cell| described(cell, Role::Base))),
        a(z)
    ))
    .mark(Role::Pivot, [pivot])
    .mark(Role::Base, pincers)
    .mark(Role::Pivot, own(pivot))
    .mark(Role::Base, pincers.into_iter().flat_map(own));
    let mut frames = vec![pattern.clone()];
    for pincer in pincers {
        let Some(x) = board.candidates(pincer).without(z).first() else { continue };
        let (supposed, forced) = (say!("{} is {}", pivot, x), say!("{} is {}", pincer, z));
        let case =
            say!("If {}, then {} cannot be {}, so {}.", supposed.role(Role::Assumed), pincer, x, forced.role(Role::On));
        let case = Frame::new(case).mark(Role::Pivot, [pivot]).mark(Role::Base, pincers);
        let case = case
            .mark(Role::Assumed, [pivot.with(x)])
            .mark(Role::Off, [pincer.with(x)])
            .mark(Role::On, [pincer.with(z)]);
        frames.push(case.link([Link { from: pivot.with(x), to: pincer.with(x), strong: false }]));
    }
    let reason = if board.candidates(pivot).contains(z) {
        say!(
            "Otherwise the pivot itself is {}. One of the three is {} in every case, and a cell that sees all three cannot be {}.",
            z,
            z,
            z
        )
    } else {
        say!("One of the pincers is {} either way, and a cell that sees both cannot be {}.", z, z)
    };
    frames.push(conclude(&pattern, reason, effects));
    let cells = [pivot, pincers[0], pincers[1]];
    Explanation::new(cells.map(Premise::Cell), look_at_pairs(Digits::only(z)), frames)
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
    let stage = Frame::default().mark(Role::Cover, [house]).mark(Role::Base, twins);
    let pattern = stage
        .then(say!(
            "{} are twins: each is {}. {} has a strong link on {}, between {}, and each of those sees one of the twins.",
            and(twins).role(Role::Base),
            or(digits),
            house.role(Role::Cover),
            x,
            and(spots.iter()).role(Role::Pivot)
        ))
        .mark(Role::Base, board.candidates_in(S::from_cells(twins), digits))
        .mark(Role::Pivot, candidates_of(x, spots))
        .link(spots.iter().map(|spot| Link { from: spot.with(x), to: twin_of(spot).with(x), strong: false }));
    let mut frames = vec![pattern.clone()];
    frames.extend(spots.iter().map(|spot| {
        let (twin, supposed) = (twin_of(spot), say!("{} is {}", spot, x).role(Role::Assumed));
        let case = stage.then(say!(
            "If {}, then {} cannot be {}, so {}.",
            supposed,
            twin,
            x,
            say!("{} is {}", twin, z).role(Role::On)
        ));
        case.mark(Role::Assumed, [spot.with(x)]).mark(Role::Off, [twin.with(x)]).mark(Role::On, [twin.with(z)])
    }));
    frames.push(conclude(
        &pattern,
        say!("One of the twins is {} either way, and a cell that sees both cannot be {}.", z, z),
        effects,
    ));
    Explanation::new(
        [Premise::Cell(twins[0]), Premise::House(house, x), Premise::Cell(twins[1])],
        look_at_pairs(digits),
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
    let draw = |text, count: usize| {
        let links = cells[..count].windows(2).filter_map(|pair| {
            Some(Link { from: pair[0].with(digits.first()?), to: pair[1].with(digits.first()?), strong: true })
        });
        cells[..count].iter().enumerate().fold(Frame::new(text).link(links), |picture, (index, &cell)| {
            picture.mark(role(index), [cell]).mark(role(index), digits.iter().map(|digit| cell.with(digit)))
        })
    };
    let names = and(cells.iter().enumerate().map(|(index, cell)| cell.role(role(index))));
    let whole = draw(
        say!("{} are each {}, and each sees the next, so the two digits take turns along them.", names, or(digits)),
        cells.len(),
    );
    let mut frames = vec![whole.clone()];
    frames.extend((1..cells.len()).map(|index| {
        let verdict = if index % 2 == 0 { "matches" } else { "differs from" };
        let (cell, before) = (cells[index].role(role(index)), cells[index - 1].role(role(index - 1)));
        draw(say!("{} sees {}, so it {} {}.", cell, before, verdict, cells[0].role(role(0))), index + 1)
    }));
    let reason = say!("The two ends hold {} between them, and a cell that sees both can have neither.", and(digits));
    frames.push(conclude(&whole, reason, effects));
    Explanation::new(cells.iter().copied().map(Premise::Cell), look_at_pairs(digits), frames)
}
