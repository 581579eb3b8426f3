//! Pointing and claiming: every place for a digit in one house sees the same cells outside it.

use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::{Explanation, conclude, conclude_saying, joined, look_at_digit, sees_all};
use super::sink::{Flow, Sink};
use crate::board::{CellSet, Digit, House};
use crate::step::phrases::{places, within};
use crate::step::{Frame, Phrase, Premise, Role, Technique, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let digits = board.news(sink.technique).digits;
    for house in board.rules.houses().filter(|&house| board.masks.house(house).meets(board.open())) {
        if board.rules.kind(house).is_straight() != (sink.technique == Technique::Claiming) {
            continue;
        }
        for digit in digits {
            let spots = board.spots(house, digit);
            if !spots.has_several() {
                continue;
            }
            let victims = board.victims(digit, spots);
            if !victims.is_empty() {
                sink.offer(0, Effects::clearing(digit, victims), |effects| tell(board, house, digit, effects))?;
            }
        }
    }
    Ok(())
}

fn tell<S: CellSet>(board: &Board<S>, house: House, digit: Digit, effects: &Effects) -> Explanation {
    let rules = board.rules;
    let spots = board.spots(house, digit);
    // Under extra rules a cell can see all the spots without sharing one house with them.
    let cover = board.houses_holding(spots | board.victims(digit, spots)).next();
    let own: Vec<_> = candidates_of(digit, spots).collect();
    let pattern = Frame::new(say!("{}.", places(house, digit, spots.iter(), Role::Base)))
        .mark(Role::Cover, cover)
        .mark(Role::Base, [house])
        .mark(Role::Base, own.iter().copied());
    let last = match cover {
        Some(cover) => {
            let all = if spots.len() == 2 { "Both cells" } else { "All these cells" };
            let there = within(rules, cover).role(Role::Cover);
            conclude(&pattern, say!("{} are {}. So no other cell {} can be {}.", all, &there, &there, digit), effects)
        }
        None => {
            joined(conclude_saying(&pattern, sees_all(rules, &own, &effects.remove), effects), &own, &effects.remove)
        }
    };
    Explanation::new([Premise::House(house, digit)], look_at_digit(digit), vec![pattern, last])
}
