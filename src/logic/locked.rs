//! Pointing and claiming: every place for a digit in one house sees the same cells outside it.

use super::board::Board;
use super::effects::{Effects, candidates_of};
use super::explanation::{Explanation, conclude, look_at_digit};
use super::sink::{Flow, Sink};
use crate::board::{CellSet, Digit, House};
use crate::step::phrases::{or, within};
use crate::step::{Frame, Phrase, Premise, Role, Technique, say};

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let digits = board.news(sink.technique).digits;
    for house in board.rules.houses().filter(|&house| board.masks.house(house).meets(board.open())) {
        if board.rules.kind(house).is_straight() != (sink.technique == Technique::Claiming) {
            continue;
        }
        for digit in digits {
            let spots = board.spots(house, digit);
            if spots.len() < 2 {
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
    let places =
        say!("{}, {} fits only in {}", within(rules, house).role(Role::Base), digit, or(spots.iter()).role(Role::Base));
    let (opening, reason) = match cover {
        Some(cover) => (
            say!(
                "{}, and {} lie {}.",
                places,
                if spots.len() == 2 { "both" } else { "all of them" },
                within(rules, cover).role(Role::Cover)
            ),
            say!("Whichever it is, {} gets its {} there, and cannot have another.", cover.role(Role::Cover), digit),
        ),
        None => (say!("{}.", places), say!("Whichever it is, a cell that sees them all cannot be {}.", digit)),
    };
    let pattern = Frame::new(opening)
        .mark(Role::Cover, cover)
        .mark(Role::Base, [house])
        .mark(Role::Base, candidates_of(digit, spots));
    let last = conclude(&pattern, reason, effects);
    Explanation::new([Premise::House(house, digit)], look_at_digit(digit), vec![pattern, last])
}
