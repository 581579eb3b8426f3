//! Full houses, hidden singles and naked singles.

use super::board::Board;
use super::effects::Effects;
use super::explanation::{Explanation, conclude, conclude_saying, grouped, is_unusual_sight, look_at_house};
use super::sink::{Flow, Sink};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, HouseKind, Position, Site};
use crate::budget::{Budget, Stopped};
use crate::step::phrases::{a, and, clash_reason};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// Whether the candidate is the last of its cell, or its digit's last in some house.
pub fn is_single(position: &Position, candidate: Candidate) -> bool {
    let (rules, Candidate { cell, digit }) = (position.rules(), candidate);
    let alone_in =
        |&house| rules.cells_of(house).iter().all(|&other| other == cell || !position.has(other.with(digit)));
    position.has(candidate) && (position.candidates(cell).len() == 1 || rules.houses_of(cell).iter().any(alone_in))
}

/// Places singles until none is left.
pub fn place_all<S: CellSet>(board: &mut Board<S>, budget: &Budget) -> Result<(), Stopped> {
    while place_some(board) {
        budget.spend(board.pass_cost())?;
    }
    Ok(())
}

/// Places the singles that one pass over the board meets, and says whether there were any.
fn place_some<S: CellSet>(board: &mut Board<S>) -> bool {
    let before = board.open();
    for cell in board.singles_and_pairs().0.iter() {
        if let Some(digit) = board.candidates(cell).single() {
            board.place(cell.with(digit));
        }
    }
    // Naked singles are much the cheaper to find, so they go on alone while they last.
    if board.open() == before {
        for house in board.rules.houses() {
            for digit in lone_digits(board, house) {
                if let Some(cell) = board.spots(house, digit).first() {
                    board.place(cell.with(digit));
                }
            }
        }
    }
    board.open() != before
}

/// The digits that have one place left in a house.
fn lone_digits<S: CellSet>(board: &Board<S>, house: House) -> Digits {
    let (once, twice) = once_and_twice(board.rules.cells_of(house).iter().map(|&cell| board.candidates(cell)));
    once - twice
}

/// The digits that are in at least one of the sets, and those that are in at least two.
#[inline]
pub fn once_and_twice(sets: impl Iterator<Item = Digits>) -> (Digits, Digits) {
    sets.fold((Digits::NONE, Digits::NONE), |(once, twice), digits| (once | digits, twice | (once & digits)))
}

pub fn full_house<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    if board.singles_and_pairs().0.is_empty() {
        return Ok(());
    }
    for house in board.rules.houses() {
        let Some(cell) = (board.open() & board.masks.house(house)).single() else { continue };
        let Some(digit) = board.candidates(cell).single() else { continue };
        sink.offer(0, Effects::placing(cell.with(digit)), |effects| {
            let text = say!("{} has just one empty cell, {}.", house.role(Role::Base), cell.role(Role::Pivot));
            let pattern = Frame::new(text).mark(Role::Base, [house]).mark(Role::Pivot, [cell]);
            let last = conclude(&pattern, say!("The only digit missing from {} is {}.", house, digit), effects);
            Explanation::new([Premise::House(house, digit)], look_at_house(house), vec![pattern, last])
        })?;
    }
    Ok(())
}

pub fn hidden<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let rules = board.rules;
    let is_box = |&house: &House| matches!(rules.kind(house), HouseKind::Box | HouseKind::Region);
    let changed = board.news(sink.technique).cells;
    let of_kind = |boxes| rules.houses().filter(move |house| is_box(house) == boxes);
    for house in of_kind(true).chain(of_kind(false)).filter(|&house| board.masks.house(house).meets(changed)) {
        for digit in lone_digits(board, house) {
            if let Some(cell) = board.spots(house, digit).first() {
                let single = cell.with(digit);
                let size = usize::from(!is_box(&house));
                sink.offer(size, Effects::placing(single), |effects| tell_hidden(board, house, single, effects))?;
            }
        }
    }
    Ok(())
}

fn tell_hidden<S: CellSet>(board: &Board<S>, house: House, single: Candidate, effects: &Effects) -> Explanation {
    let Candidate { cell, digit } = single;
    let others = (board.open() & board.masks.house(house)).without(cell);
    let placed: Vec<Cell> = board.rules.cells().filter(|&cell| board.value(cell) == Some(digit)).collect();
    let (mut crossed_by, mut uncrossed) = (Vec::new(), others);
    while let Some(&best) = placed.iter().max_by_key(|&&cell| (board.masks.peers(cell) & uncrossed).len()) {
        if !board.masks.peers(best).meets(uncrossed) {
            break;
        }
        crossed_by.push((best, uncrossed & board.masks.peers(best)));
        uncrossed -= board.masks.peers(best);
    }
    let mut blockers: Vec<Cell> = crossed_by.iter().map(|&(blocker, _)| blocker).collect();

    let crossings = crossed_by.iter().flat_map(|&(blocker, cells)| {
        let (by, held) = (say!("the {} in {}", digit, blocker).role(Role::Pivot), blocker.with(digit));
        // Only a house crosses out with no more said.
        let (by_rule, plain): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|it| is_unusual_sight(board.rules, held, it.with(digit)));
        let plain = (!plain.is_empty()).then(|| say!("{} crosses out {}", &by, and(plain).role(Role::Off)));
        plain.into_iter().chain(by_rule.into_iter().map(move |cell| {
            say!(
                "{} crosses out {}, as {}",
                &by,
                cell.role(Role::Off),
                clash_reason(board.rules, held, cell.with(digit))
            )
        }))
    });
    let mut reasons: Vec<Text> = crossings.collect();
    for (bar, cells) in grouped(uncrossed.iter(), |other| Bar::of(board.position(), other.with(digit))) {
        let Some(bar) = bar else { continue };
        uncrossed -= S::from_cells(cells.iter().copied());
        blockers.extend(bar.cell());
        reasons.push(bar.tell(&cells, and(cells.iter().copied()).role(Role::Off)));
    }
    let by_steps = S::from_cells(uncrossed.iter().filter(|other| board.started_with(other.with(digit))));
    for (cells, words) in [(uncrossed - by_steps, "the marks rule out {}"), (by_steps, "earlier steps ruled out {}")] {
        reasons.extend((!cells.is_empty()).then(|| say!(words, and(cells.iter()).role(Role::Off))));
    }
    let reason =
        if reasons.is_empty() { say!("Its other cells are filled.") } else { say!("{}.", Text::join(reasons, ". ")) };
    let beams = crossed_by.iter().flat_map(|&(blocker, cells)| {
        let crosses = move |&beam: &House| board.masks.house(beam).meets(cells);
        board.rules.houses_of(blocker).iter().copied().filter(crosses)
    });
    let pattern = Frame::new(say!("{} needs {}. {}", house.role(Role::Base), a(digit), reason))
        .mark(Role::Cover, beams)
        .mark(Role::Base, [house])
        .mark(Role::Off, others.iter())
        .mark(Role::Pivot, blockers.iter().copied());
    let last = only_one("cell", &pattern, single, effects);
    Explanation::new([Premise::House(house, digit)], look_at_house(house), vec![pattern, last])
}

/// "Only one cell is left: r1c1 is 5."
fn only_one(thing: &'static str, pattern: &Frame, single: Candidate, effects: &Effects) -> Frame {
    let placed = say!("{} is {}", single.cell, single.digit).role(Role::Place);
    conclude_saying(pattern, say!("Only one {} is left: {}.", thing, placed), effects)
}

/// What keeps a digit out of a cell under extra rules, with no step needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bar {
    /// The cell is marked as this.
    Mark(&'static str),
    /// Another digit, and how the two cells stand to each other.
    Digit(Candidate, &'static str),
    /// The mark would make a filled cell this other digit, by a clue that reads plainly only that way round.
    Makes([Candidate; 2], Digit, &'static str),
    /// By a clue of one cell, a filled cell leaves the mark's cell just this digit.
    Needs([Candidate; 2], &'static str),
}

impl Bar {
    fn of(position: &Position, lost: Candidate) -> Option<Self> {
        if let Some(mark) = position.rules().barring_mark(lost) {
            return Some(Self::Mark(mark));
        }
        let held = position.blocker(lost)?;
        let (rules, rule) = (position.rules(), position.rules().cause(held, lost)?.rule);
        let partners =
            |mark, cell: Cell| Digits::from_iter(rules.digits().iter().filter(|&it| !rules.clash(mark, cell.with(it))));
        // "Tied by an indexer" would not say how.
        let only = |mark, cell| partners(mark, cell).single().filter(|_| rule.site == Site::Cell);
        Some(match only(lost, held.cell).filter(|_| partners(held, lost.cell).len() + 2 >= rules.size()) {
            Some(digit) => Self::Makes([lost, held.cell.with(digit)], held.digit, rule.noun),
            None if let Some(digit) = only(held, lost.cell) => Self::Needs([held, lost.cell.with(digit)], rule.noun),
            None => Self::Digit(held, rule.relation),
        })
    }

    fn cell(self) -> Option<Cell> {
        if let Self::Digit(held, _) | Self::Makes([_, held], ..) | Self::Needs([held, _], _) = self {
            Some(held.cell)
        } else {
            None
        }
    }

    /// `lost` is the cells that are crossed out, or the digits that one loses.
    fn tell(self, cells: &[Cell], lost: Text) -> Text {
        match self {
            Self::Mark(mark) => say!(
                "{} {} marked as {}",
                and(cells.iter().copied()),
                if cells.len() == 1 { "is" } else { "are" },
                mark
            ),
            Self::Makes([mark, made], held, noun) => {
                let (cell, other) = (mark.cell.role(Role::Off), made.cell.role(Role::Pivot));
                say!(
                    "by the {}, {} in {} would need {} in {}, which is {}",
                    noun,
                    a(mark.digit),
                    cell,
                    a(made.digit),
                    other,
                    held
                )
            }
            Self::Needs([held, made], noun) => {
                let by = say!("the {} in {}", held.digit, held.cell).role(Role::Pivot);
                say!("by the {}, {} needs {} in {}", noun, by, a(made.digit), made.cell)
            }
            Self::Digit(held, relation) => {
                let by = say!("the {} in {}", held.digit, held.cell).role(Role::Pivot);
                say!("{} rules out {}, as the cells are {}", by, lost, relation)
            }
        }
    }
}

pub fn naked<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for cell in board.singles_and_pairs().0.iter() {
        if let Some(digit) = board.candidates(cell).single() {
            let single = cell.with(digit);
            sink.offer(0, Effects::placing(single), |effects| tell_naked(board, single, effects))?;
        }
    }
    Ok(())
}

fn tell_naked<S: CellSet>(board: &Board<S>, Candidate { cell, digit }: Candidate, effects: &Effects) -> Explanation {
    let rules = board.rules;
    let holder = |digit| rules.peers(cell).iter().copied().find(|&peer| board.value(peer) == Some(digit));
    let seen: Digits = rules.digits().iter().filter(|&digit| holder(digit).is_some()).collect();
    let (mut struck, mut bars) = (Digits::NONE, Vec::<(Bar, Digits)>::new());
    for lost in rules.digits().without(digit) - seen {
        match Bar::of(board.position(), cell.with(lost)) {
            Some(bar) if let Some((_, digits)) = bars.iter_mut().find(|(known, _)| *known == bar) => {
                digits.insert(lost)
            }
            Some(bar) => bars.push((bar, Digits::only(lost))),
            None => struck.insert(lost),
        }
    }
    // House by house, as one would scan them.
    let (mut untold, mut scanned, mut holders) = (seen, Vec::new(), Vec::new());
    let mut reasons = vec![say!("What can {} be?", cell.role(Role::Base))];
    for &house in rules.houses_of(cell) {
        let holds_untold = |&peer: &Cell| board.value(peer).is_some_and(|digit| untold.contains(digit));
        let cells: Vec<Cell> = rules.cells_of(house).iter().copied().filter(holds_untold).collect();
        let digits: Digits = cells.iter().filter_map(|&peer| board.value(peer)).collect();
        if !digits.is_empty() {
            reasons.push(say!("{} already has {}.", house.role(Role::Cover), and(digits).role(Role::Pivot)));
            scanned.push(house);
        }
        untold -= digits;
        holders.extend(cells);
    }
    for peer in untold.iter().filter_map(holder) {
        let Some(held) = board.value(peer).map(|digit| peer.with(digit)) else { continue };
        let by = say!("the {} in {}", held.digit, peer).role(Role::Pivot);
        reasons.push(say!("{} sees {}, as {}.", cell, by, clash_reason(rules, held, cell.with(held.digit))));
        holders.push(peer);
    }
    for (bar, digits) in bars {
        holders.extend(bar.cell());
        reasons.push(say!("{}.", bar.tell(&[cell], and(digits))));
    }
    // Whoever took a candidate out before the first step may have had no reason to.
    let by_steps: Digits = struck.iter().filter(|&lost| board.started_with(cell.with(lost))).collect();
    for (digits, words) in [(struck - by_steps, "Its marks rule out {}."), (by_steps, "Earlier steps ruled out {}.")] {
        reasons.extend((!digits.is_empty()).then(|| say!(words, and(digits))));
    }
    let pattern = Frame::new(Text::join(reasons, " "))
        .mark(Role::Cover, scanned)
        .mark(Role::Pivot, holders)
        .mark(Role::Base, [cell]);
    let last = only_one("digit", &pattern, cell.with(digit), effects);
    let nudge = Frame::new(say!("Look at what each cell of {} can still hold.", rules.box_of(cell).role(Role::Focus)));
    Explanation::new([Premise::Cell(cell)], nudge.mark(Role::Focus, [rules.box_of(cell)]), vec![pattern, last])
}
