//! The parts of an explanation that every finder shares.
//!
//! An explanation speaks of this board, and says each thing once. Each sentence is one fact, and is shown on a line of
//! its own. Why the technique works in general is for its lesson's opening sentence.

use super::effects::{Effects, digits_at};
use crate::board::{Candidate, CellSet, Digit, Digits, House, HouseKind, Rules};
use crate::step::phrases::{a, all_of, and, clash_reason, conclusion, or, plurals, within};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, say};

/// A step's proof and explanation, built only when they are wanted.
pub struct Explanation {
    pub premises: Vec<Premise>,
    pub nudge: Frame,
    pub frames: Vec<Frame>,
    pub eureka: Option<String>,
}

impl Explanation {
    pub fn new(premises: impl IntoIterator<Item = Premise>, nudge: Frame, frames: Vec<Frame>) -> Self {
        let mut distinct = Vec::new();
        for premise in premises {
            if !distinct.contains(&premise) {
                distinct.push(premise);
            }
        }
        Self { premises: distinct, nudge, frames, eureka: None }
    }
}

pub fn sentences(all: impl IntoIterator<Item = Text>) -> Text {
    Text::join(all.into_iter().filter(|text| !text.is_empty()), " ")
}

/// The items of which the same is to be said, with that, in the order that they first come.
pub fn grouped<T: Copy, K: PartialEq>(items: impl IntoIterator<Item = T>, of: impl Fn(T) -> K) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = of(item);
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

pub fn look_at_digit(digit: Digit) -> Frame {
    Frame::new(say!("Look at where the {} can go.", say!("{}s", digit).role(Role::Focus))).mark(Role::Focus, [digit])
}

pub fn look_at_house(house: House) -> Frame {
    Frame::new(say!("Look at {}.", house.role(Role::Focus))).mark(Role::Focus, [house])
}

/// Points to the cells with few candidates that have these digits among them.
pub fn look_at_pairs(digits: Digits) -> Frame {
    let text = say!("Look at the cells that have {} and little else.", and(digits).role(Role::Focus));
    Frame::new(text).mark(Role::Focus, digits)
}

/// "7 in r1c1 and r1c5", or "3 and 7 in r1c1; 4 in r1c5". The candidates are in order.
pub fn marks(candidates: &[Candidate]) -> Text {
    let cells = candidates.chunk_by(|a, b| a.cell == b.cell).map(|own| own[0].cell);
    let alike = grouped(cells, |cell| digits_at(candidates, cell)).into_iter();
    Text::join(alike.map(|(digits, cells)| say!("{} in {}", and(digits), and(cells))), "; ")
}

/// "r1c1 or r1c5 is 7", or "r1c1 is 3 or 7, or r1c5 is 4". Those of several digits are in order.
pub fn one_of(candidates: &[Candidate]) -> Text {
    let in_cell = |own: &[Candidate]| say!("{} is {}", own[0].cell, or(own.iter().map(|it| it.digit)));
    match Digits::of(candidates).single() {
        Some(digit) => say!("{} is {}", or(candidates.iter().map(|it| it.cell)), digit),
        None => Text::join(candidates.chunk_by(|a, b| a.cell == b.cell).map(in_cell), ", or "),
    }
}

/// Two houses have a digit in `start` or `near`, and in `far` or `left`. `near` sees `far`, plainly or for a `reason`.
pub fn handing_on<S: CellSet>([start, near, far, left]: [S; 4], digit: Digit, reason: Option<Text>) -> Text {
    let [start, left] = [start, left].map(|cells| or(cells.iter()).role(Role::Base));
    let [near, far] = [near, far].map(|cells| and(cells.iter()).role(Role::Pivot));
    let joint = reason.map_or(say!(", so"), |reason| say!(", as {}. So", reason));
    let case = say!("If {} is {}, that rules out {}{} {} is {}.", &near, digit, far, joint, left, digit);
    Text::paused([&case, &say!("If {} is not {}, {} is {}.", near, digit, start, digit)])
}

/// The last frame: the picture with the conclusions drawn in, under a reason and "Remove 5 from r1c1."
pub fn conclude(picture: &Frame, reason: Text, effects: &Effects) -> Frame {
    conclude_saying(picture, Text::join([reason, conclusion(&effects.place, &effects.remove)], " "), effects)
}

/// The same, under words that say the conclusion themselves.
pub fn conclude_saying(picture: &Frame, text: Text, effects: &Effects) -> Frame {
    picture
        .then(text)
        .mark(Role::Remove, effects.remove.iter().copied())
        .mark(Role::Place, effects.place.iter().copied())
}

/// The last frame where one of the `ends` is true, and all that goes is their digit: the ends alike and joined to what
/// goes, under a reason and "r9c7 sees both: remove its 6."
pub fn conclude_by_ends(rules: &Rules, picture: &Frame, reason: Text, ends: &[Candidate], effects: &Effects) -> Frame {
    let text = Text::paused([&reason, &sees_all(rules, ends, &effects.remove)]);
    joined(
        conclude_saying(&picture.clone().mark(Role::Either, ends.iter().copied()), text, effects),
        ends,
        &effects.remove,
    )
}

/// Draws a line from each end to what goes, unless they would be a tangle.
pub fn joined(frame: Frame, ends: &[Candidate], victims: &[Candidate]) -> Frame {
    const MOST: usize = 6;
    let victims = victims.iter().filter(|_| ends.len() * victims.len() <= MOST);
    frame.link(victims.flat_map(|&to| ends.iter().map(move |&from| Link { from, to, strong: false })))
}

/// "r9c7 sees both: remove its 6." The victims have one digit, and each clashes with all the ends.
pub fn sees_all(rules: &Rules, ends: &[Candidate], victims: &[Candidate]) -> Text {
    if victims.is_empty() {
        return Text::default();
    }
    if let [victim] = *victims
        && ends.iter().any(|&end| is_worth_telling(rules, victim, end))
        && let Some(sights) = sights(rules, ends, victim)
    {
        return sees_so_loses(victims, sights);
    }
    let last = sees_so_loses(victims, all_of(ends.len()).into_text());
    Text::join(unusual_sights(rules, ends, victims).chain([last]), " ")
}

/// "r1c2 in column 2, and r2c1 and r2c3 by a knight's move". `None` if one takes more words than that.
fn sights(rules: &Rules, ends: &[Candidate], victim: Candidate) -> Option<Text> {
    let way = |end| match rules.unseen_rule(victim, end) {
        Some(rule) => (!rule.sight.is_empty()).then(|| rule.sight.into_text()),
        None => rules.clash_house(victim, end).map(|house| within(rules, house)),
    };
    let each = grouped(ends.iter().copied(), way).into_iter();
    let each = each.map(|(way, ends)| Some(say!("{} {}", and(ends.iter().map(|it| it.cell)), way?)));
    Some(Text::join(each.collect::<Option<Vec<_>>>()?, ", and "))
}

/// "r3c3 sees every 4 in both sets: remove its 4."
pub fn sees_so_loses(victims: &[Candidate], seen: Text) -> Text {
    let mut cells = Vec::from_iter(victims.iter().map(|it| it.cell));
    cells.sort_unstable();
    cells.dedup();
    let (sees, gone) = match (cells.len(), Digits::of(victims)) {
        (1, lost) => ("sees", say!("its {}", and(lost))),
        (_, lost) => ("each see", say!("their {}", plurals(lost))),
    };
    say!("{} {} {}: remove {}.", and(cells).role(Role::Remove), sees, seen, gone.role(Role::Remove))
}

/// Whether two candidates that clash do so by a clue or an extra rule, which the board does not make plain.
pub fn is_unusual_sight(rules: &Rules, one: Candidate, other: Candidate) -> bool {
    one.cell != other.cell && (rules.clash_house(one, other).is_none() || rules.unseen_rule(one, other).is_some())
}

/// The same, or by a window, a diagonal or a cage, which a hint's colours may cover.
fn is_worth_telling(rules: &Rules, one: Candidate, other: Candidate) -> bool {
    let is_extra = |house| matches!(rules.kind(house), HouseKind::Extra(_));
    is_unusual_sight(rules, one, other) || rules.clash_house(one, other).is_some_and(is_extra)
}

/// The sentences for each victim whose clash with an end is [worth telling](is_worth_telling).
pub fn unusual_sights(rules: &Rules, ends: &[Candidate], victims: &[Candidate]) -> impl Iterator<Item = Text> {
    victims.iter().flat_map(move |&victim| {
        let unusual = Vec::from_iter(ends.iter().copied().filter(|&end| is_worth_telling(rules, victim, end)));
        if let Some(sights) = sights(rules, &unusual, victim).filter(|sights| !sights.is_empty()) {
            return vec![say!("{} sees {}.", victim.cell, sights)];
        }
        Vec::from_iter(unusual.into_iter().map(|end| {
            let reason = clash_reason(rules, victim, end);
            match victim.digit == end.digit {
                true => say!("{} sees {}, as {}.", victim.cell, end.cell, reason),
                false => {
                    say!(
                        "{} in {} rules out {} in {}: {}.",
                        a(end.digit),
                        end.cell,
                        a(victim.digit),
                        victim.cell,
                        reason
                    )
                }
            }
        }))
    })
}
