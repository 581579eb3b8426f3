//! The parts of an explanation that every finder shares.

use super::board::Board;
use super::effects::Effects;
use crate::board::{CellSet, Digit, Digits, House};
use crate::step::phrases::{and, removals};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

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

pub fn look_at_digit(digit: Digit) -> Frame {
    Frame::new(say!("Look at where the {} can go.", say!("{}s", digit).role(Role::Focus))).mark(Role::Focus, [digit])
}

pub fn look_at_house(house: House) -> Frame {
    Frame::new(say!("Look at {}.", house.role(Role::Focus))).mark(Role::Focus, [house])
}

/// Points to the box that some cells start in.
pub fn look_near<S: CellSet>(board: &Board<S>, cells: S) -> Frame {
    let house = board.rules.box_of(cells.first().unwrap_or_default());
    Frame::new(say!("Start from {}, and follow what its cells force.", house.role(Role::Focus)))
        .mark(Role::Focus, [house])
}

/// Points to the cells with few candidates that have these digits among them.
pub fn look_at_pairs(digits: Digits) -> Frame {
    let text = say!("Look at the cells that have {} and little else.", and(digits).role(Role::Focus));
    Frame::new(text).mark(Role::Focus, digits)
}

/// "remove 5 from r5c3 and r9c9", or "r1c1 is 4".
pub fn verdict(effects: &Effects) -> Text {
    let placed = effects.place.iter().map(|c| say!("{} is {}", c.cell, c.digit).role(Role::Place));
    let removed = (!effects.remove.is_empty()).then(|| say!("remove {}", removals(&effects.remove).role(Role::Remove)));
    and(placed.chain(removed))
}

/// The last frame: the picture with the conclusions drawn in, under a reason and the verdict.
pub fn conclude(picture: &Frame, reason: Text, effects: &Effects) -> Frame {
    picture
        .then(Text::join([reason, say!("So {}.", verdict(effects))], " "))
        .mark(Role::Remove, effects.remove.iter().copied())
        .mark(Role::Place, effects.place.iter().copied())
}
