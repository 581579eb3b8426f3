//! Words and pictures that the explanations of clues share.

use std::collections::BTreeSet;

use super::sets::{in_all, in_any};
use super::{ClueBoard, cells_of};
use crate::board::{Candidate, Cell, CellSet, Clue, Digit, Digits, House, Narrow, Notation, Part, Rules};
use crate::logic::effects::{Effects, candidates_of, digits_at};
pub use crate::logic::explanation::sentences;
use crate::logic::explanation::{conclude_saying, joined, sees_all};
use crate::step::phrases::{self, a, and, conclusion, number, or};
use crate::step::{Frame, Phrase, Role, Text, say};

/// A conclusion of more letters than this is read sooner from the picture.
const LONGEST_CONCLUSION: usize = 80;
/// One this short says what goes. What is left may lack a digit for a reason that was not given.
const SHORT_CONCLUSION: usize = 34;
/// After a reason of so many letters, there is room only to say what is left.
const LONG_REASON: usize = 40;
/// A list of more combinations than this is only counted.
pub const MOST_LISTED: usize = 8;

/// In letters, for choosing the shorter of two ways to say a thing.
pub fn length(rules: &Rules, text: &Text) -> usize {
    text.plain(rules, Notation::RowColumn).len()
}

pub fn figure(number: i32) -> Text {
    number.to_string().into_text()
}

/// "1+2+4"
pub fn added(digits: impl IntoIterator<Item = Digit>) -> Text {
    Text::join(digits, "+")
}

/// "1+2+4 = 7", or a lone digit.
pub fn sum_of(digits: impl Iterator<Item = Digit>) -> Text {
    let digits = Vec::from_iter(digits);
    let total = figure(digits.iter().map(|digit| digit.value() as i32).sum());
    if digits.len() > 1 { say!("{} = {}", added(digits), total) } else { total }
}

pub fn at(is_most: bool) -> &'static str {
    if is_most { "at most" } else { "at least" }
}

/// "1+6, 2+5 or 3+4", or "one of eleven combinations".
pub fn combinations(sets: &[Digits]) -> Text {
    match sets.len() {
        ..=MOST_LISTED => or(sets.iter().map(|&set| added(set))),
        count => say!("one of {} combinations", number(count)),
    }
}

/// "3 + 4 + 5 = 12", or just "12".
pub fn addition(terms: impl IntoIterator<Item = i32>) -> Text {
    let terms: Vec<i32> = terms.into_iter().collect();
    let total = figure(terms.iter().sum());
    // Spaced out, more would not fit on a line.
    let plus = if terms.len() > 3 { "+" } else { " + " };
    if terms.len() < 2 { total } else { say!("{} = {}", Text::join(terms.into_iter().map(figure), plus), total) }
}

pub fn cells(cells: Narrow, role: Role) -> Text {
    and(cells.iter()).role(role)
}

pub fn name(clue: &Clue) -> Text {
    phrases::clue_in_short(clue).role(Role::Base)
}

/// What the clue asks, as a sentence.
pub fn demand(scene: &ClueBoard, clue: &Clue) -> Text {
    say!("{}.", phrases::demand(scene.rules, clue, name(clue)))
}

/// What is left of one of a clue's sums: "By the arrow, r1c2 + r1c3 = r1c1." The `earlier` sums have just been told.
pub fn tell_sum(scene: &ClueBoard, part: Part, earlier: &[Part]) -> Text {
    let (Part::Clue(id, _), Some(sum)) = (part, part.equation(scene.rules)) else { return Text::default() };
    // Its cells say which one it is.
    let rule = scene.rules.clue(id).rule;
    let is_alike =
        |it: &Part| matches!(*it, Part::Clue(other, _) if other != id && scene.rules.clue(other).rule == rule);
    let name = say!("{} {}", if earlier.iter().any(is_alike) { "another" } else { "the" }, rule.noun).role(Role::Base);
    let left = sum.given(|cell| scene.position.value(cell));
    let placed = scene.placed(Narrow::from_cells(sum.cells()));
    // A circle, or a zipper's middle, that is all that has been filled.
    let taken_off = Vec::from_iter(sum.terms.iter().filter(|term| term.1 < 0));
    match taken_off[..] {
        _ if left.is_plain() && earlier.iter().any(|it| matches!(*it, Part::Clue(own, _) if own == id)) => {
            say!("Likewise, {}.", phrases::equation(&left))
        }
        _ if left == sum => say!("By {}, {}.", name, phrases::equation(&left)),
        [&(cell, -1)] if sum.total == 0 && left.terms.len() + 1 == sum.terms.len() && !scene.open.contains(cell) => {
            say!("By {}, {} = {}.", name, phrases::equation(&sum), figure(left.total))
        }
        [] if sum.is_plain() => {
            let (rest, less) = (and(left.cells()), Text::join(placed, " - "));
            say!("{} leaves {} - {} = {} for {}.", name, figure(sum.total), less, figure(left.total), rest)
        }
        _ => say!("{} still needs {}.", name, phrases::equation(&left)),
    }
}

pub fn picture(clue: &Clue, text: Text) -> Frame {
    Frame::new(text).mark(Role::Base, cells_of(clue).iter())
}

/// Adds a house to a picture, with its places for a digit.
pub fn with_places(scene: &ClueBoard, picture: Frame, house: House, digit: Digit) -> Frame {
    let spots = scene.spots(scene.masks.house(house), digit);
    picture.mark(Role::Cover, [house]).mark(Role::Either, candidates_of(digit, spots))
}

pub fn look_at(clue: &Clue) -> Frame {
    Frame::new(say!("Look at {}.", phrases::clue(clue).role(Role::Focus))).mark(Role::Focus, cells_of(clue).iter())
}

pub fn removed_digits(effects: &Effects) -> Digits {
    Digits::of(&effects.remove)
}

pub fn removed_from(effects: &Effects) -> Narrow {
    Narrow::from_cells(effects.remove.iter().map(|candidate| candidate.cell))
}

/// The last frame: a reason, and then what goes or what is left, whichever is shorter.
pub fn ending(scene: &ClueBoard, picture: &Frame, reason: Text, effects: &Effects) -> Frame {
    let left = |cell| scene.candidates(cell) - digits_at(&effects.remove, cell);
    let (mut losers, mut kept) = (removed_from(effects), Vec::new());
    // A digit that one cell lost earlier is beside the point, and would need a reason of its own.
    let in_all = losers.iter().fold(Digits::NONE, |all, cell| all | left(cell));
    let is_one_list = in_all.len() <= 4 && (removed_digits(effects) & in_all).is_empty();
    let told = |cell| if is_one_list { in_all } else { left(cell) };
    while let Some(first) = losers.first() {
        let alike = Narrow::from_cells(losers.iter().filter(|&cell| told(cell) == told(first)));
        let verb = if alike.len() == 1 { "is" } else { "can only be" };
        kept.push(say!("{} {} {}", and(alike.iter()), verb, or(told(first))));
        losers -= alike;
    }
    let length = |text: &Text| length(scene.rules, text);
    let rest = if length(&reason) < LONG_REASON {
        say!(" Remove {}.", "the rest".role(Role::Remove))
    } else {
        Text::default()
    };
    let (kept, gone) = (say!("So {}.", Text::join(kept, "; ")), conclusion(&[], &effects.remove));
    // On a board with a mistake in it, a cell may be left with nothing.
    let is_shorter = effects.remove.len() > 2
        && (length(&gone) > SHORT_CONCLUSION || removed_from(effects).iter().all(|cell| left(cell).len() == 1))
        && length(&kept) < length(&gone)
        && removed_from(effects).iter().all(|cell| !left(cell).is_empty());
    let mut last = if is_shorter { say!("{}{}", kept, rest) } else { gone };
    if length(&last) > LONGEST_CONCLUSION {
        let settled =
            removed_from(effects).iter().filter_map(|cell| Some(say!("{} is {}", cell, left(cell).single()?)));
        let settled = Some(Vec::from_iter(settled)).filter(|it| (1..=2).contains(&it.len()));
        let rest = say!("Remove {}.", "the marks that do not fit".role(Role::Remove));
        last = sentences(settled.map(|it| say!("So {}.", and(it))).into_iter().chain([rest]));
    }
    let few_left = removed_from(effects).iter().filter(|&cell| is_shorter && (is_one_list || left(cell).len() <= 3));
    let picture = few_left.fold(picture.clone(), |picture, cell| {
        let role = picture.role_of(cell).unwrap_or(Role::Base);
        picture.mark(role, left(cell).iter().map(|digit| cell.with(digit)))
    });
    conclude_saying(&picture, sentences([reason, last]), effects)
}

/// "Each way has a 1." One way alone shows its digits plainly enough.
pub fn each_has(ways: usize, needed: Digits) -> Text {
    match needed.single() {
        _ if ways == 1 => Text::default(),
        Some(digit) => say!("Each way has {}.", a(digit)),
        None => say!("Each way has {}.", and(needed)),
    }
}

/// What in some cells' marks rules sets out at a glance: the digits that none has, and the cells that have too few.
pub fn at_a_glance(cells: Narrow, marks: &dyn Fn(Cell) -> Digits, sets: &mut Vec<Digits>) -> (Digits, Vec<Cell>) {
    let missing = in_any(sets.iter().copied()) - in_any(cells.iter().map(marks));
    sets.retain(|&set| (set & missing).is_empty());
    let is_choosy = |&cell: &Cell| sets.extract_if(.., |set| (*set & marks(cell)).is_empty()).count() > 0;
    (missing, cells.iter().filter(is_choosy).collect())
}

/// Drops the sets that the cells' marks rule out at a glance, and says what in the marks does so.
pub fn narrowing(scene: &ClueBoard, cells: Narrow, sets: &mut Vec<Digits>) -> Text {
    let all = sets.clone();
    let (missing, choosy) = at_a_glance(cells, &|cell| scene.candidates(cell), sets);
    let none = if cells.len() == 2 { "neither cell" } else { "none of these cells" };
    let choice = |cell: Cell| {
        let own = scene.candidates(cell);
        // In a long list, the reader would have to hunt for what is not there.
        match in_any(all.iter().copied().filter(|&set| (set & (own | missing)).is_empty())) {
            lacking if lacking.len() < own.len() || all.len() == 1 => say!("{} has no mark for {}.", cell, or(lacking)),
            _ => say!("{} is {}.", cell, or(own)),
        }
    };
    let absent = (!missing.is_empty()).then(|| say!("{} has a mark for {}.", none, or(missing)));
    sentences(absent.into_iter().chain(choosy.into_iter().map(choice)))
}

/// Why marks go although some of the sets have their digits: the other cells could not take the rest of such a set.
pub fn misplaced(scene: &ClueBoard, cells: Narrow, sets: &[Digits], effects: &Effects) -> Text {
    // What holds of all the ways comes first, while they are fresh in mind.
    let (mut of_all, mut crowded) = (Vec::new(), BTreeSet::new());
    let tell = |cell: Cell| {
        let lost = digits_at(&effects.remove, cell) & in_any(sets.iter().copied());
        let with_lost = || sets.iter().copied().filter(|&set| !(set & lost).is_empty());
        let rests = |digit| with_lost().filter(move |set| set.contains(digit)).map(move |set| set.without(digit));
        let rests: Vec<Digits> = lost.iter().flat_map(rests).collect();
        // The digits of those sets that no other cell can take: one that they all have, or else a few.
        let own = in_any(with_lost()) - lost - scene.digits_in(cells.without(cell));
        let needed = (own & in_all(with_lost())).first().map_or(own, Digits::only);
        let has_needed = |set: Digits| needed.len() <= 3 && !(set & needed).is_empty();
        match rests[..] {
            [] => Text::default(),
            _ if sets.len() > 1 && sets.iter().copied().all(has_needed) => {
                of_all.push(say!("Each way has {}, which only {} can hold.", or(needed.iter().map(a)), cell));
                Text::default()
            }
            _ if sets.len() == 1 && has_needed(sets[0]) => say!("Only {} can hold the {}.", cell, and(needed)),
            _ if let [set] = Vec::from_iter(with_lost())[..]
                && has_needed(set) =>
            {
                let text = "If {} is {}, the {} of {} has no cell.";
                say!(text, cell, or(lost), or(needed), added(set))
            }
            _ if with_lost().all(has_needed) => {
                say!(
                    "If {} is {}, no cell is left for {}.",
                    cell,
                    or(lost),
                    or(needed.iter().map(|it| say!("the {}", it)))
                )
            }
            _ if let [set] = *sets
                && let Some(crowds) = lost.iter().map(|it| using_up(scene, cells.without(cell), set, it)).collect() =>
            {
                crowded.extend::<Vec<_>>(crowds);
                Text::default()
            }
            [rest]
                if let Some(bare) = cells.without(cell).iter().find(|&it| (scene.candidates(it) & rest).is_empty()) =>
            {
                match lost.single().filter(|_| sets.len() > 1) {
                    Some(digit) => {
                        let text = "{} in {} means {}, but {} has no {}.";
                        say!(text, a(digit), cell, added(rest.with(digit)), bare, or(rest))
                    }
                    None => say!("If {} is {}, {} has no {} to take.", cell, or(lost), bare, or(rest)),
                }
            }
            [rest] => say!("If {} is {}, the other cells cannot take {}.", cell, or(lost), and(rest)),
            [_, _] | [_, _, _] => {
                let rests = or(rests.iter().map(|&rest| say!("({})", Text::join(rest, ","))));
                say!("If {} is {}, the other cells cannot take {}.", cell, or(lost), rests)
            }
            _ => say!("If {} is {}, the other cells cannot take the rest.", cell, or(lost)),
        }
    };
    let told = sentences(removed_from(effects).iter().map(tell));
    let crowded = crowded.into_iter().map(|(cells, digits): (Narrow, Digits)| match cells.single() {
        Some(cell) => say!("{} must be the {}.", cell, and(digits)),
        None => say!("{} use up {}.", and(cells.iter()), and(digits)),
    });
    sentences(of_all.into_iter().chain(crowded).chain([told]))
}

/// The fewest cells that must take a digit of the set between them, and all that they take.
fn using_up(scene: &ClueBoard, cells: Narrow, set: Digits, digit: Digit) -> Option<(Narrow, Digits)> {
    let within =
        |digits: Digits| Narrow::from_cells(cells.iter().filter(|&it| (scene.candidates(it) & set).is_subset(digits)));
    let parts = (1..set.bits()).map(Digits::from_bits).filter(|part| part.is_subset(set) && part.contains(digit));
    parts.map(|part| (within(part), part)).filter(|(cells, part)| cells.len() == part.len()).min_by_key(|it| it.1.len())
}

/// The last frame where some cells must hold the digits that go: their places, and what sees them all.
pub fn pointing(scene: &ClueBoard, picture: &Frame, cells: Narrow, effects: &Effects) -> Frame {
    const MOST_NAMED: usize = 4;
    let needed = removed_digits(effects);
    let ends = |digit| candidates_of(digit, scene.spots(cells, digit)).collect::<Vec<Candidate>>();
    let victims = |digit| effects.remove.iter().copied().filter(|it| it.digit == digit).collect::<Vec<_>>();
    let is_named = needed.len() <= 2 && effects.remove.len() <= MOST_NAMED;
    let (mut untold, mut told) = (needed, Vec::new());
    while let Some(digit) = untold.first() {
        let spots = scene.spots(cells, digit);
        let alike: Digits = untold.iter().filter(|&it| scene.spots(cells, it) == spots).collect();
        told.push(match alike.len() {
            1 if untold != needed => say!("Likewise, {} is in {}.", a(digit), or(spots.iter()).role(Role::Either)),
            1 if spots != cells => say!("Only {} can hold the {}.", or(spots.iter()).role(Role::Either), digit),
            1 => say!("So {} is in {}.", a(digit), or(spots.iter()).role(Role::Either)),
            _ => say!("So {} must include {}.", self::cells(spots, Role::Either), and(alike.iter().map(a))),
        });
        if is_named && alike.len() == 1 {
            told.push(sees_all(scene.rules, &ends(digit), &victims(digit)));
        } else {
            let gone = Vec::from_iter(alike.iter().flat_map(victims));
            let (gone, lost) = (and(alike).role(Role::Remove), Narrow::from_cells(gone.iter().map(|it| it.cell)));
            let holds = |&house: &_| spots.is_subset(scene.masks.house(house)) && scene.masks.house(house).meets(lost);
            let houses = Vec::from_iter(scene.rules.houses().filter(holds));
            let shares_houses = |cell| spots.iter().all(|spot| scene.rules.shared_houses(cell, spot).next().is_some());
            let these = if spots.len() == 2 { "both cells" } else { "all those cells" };
            told.push(match houses.iter().fold(lost, |lost, &house| lost - scene.masks.house(house)).is_empty() {
                true if alike == needed => {
                    say!("{} are in {}. Remove {} from the rest of {}.", these, and(houses.clone()), gone, and(houses))
                }
                true => say!("Remove {} from the rest of {}.", gone, and(houses)),
                false if lost.iter().all(shares_houses) => say!("Remove {} from every cell that sees {}.", gone, these),
                false => say!("Remove {} from every cell that sees {}, by a house or a clue.", gone, these),
            });
        }
        untold -= alike;
    }
    let picture = picture.clone().mark(Role::Either, needed.iter().flat_map(ends));
    let last = conclude_saying(&picture, sentences(told), effects);
    needed.single().into_iter().fold(last, |last, digit| joined(last, &ends(digit), &effects.remove))
}
