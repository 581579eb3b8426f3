//! Lets the rules settle doubtful givens. A clear digit and a player's entry are never changed.

use super::digits::Guess;
use super::{CELLS, Reading, SIZE};
use crate::board::{Digit, Position, Rules};
use crate::budget::Budget;
use crate::search::{self, Verdict};

/// A digit that is less likely than this is doubtful.
const CLEAR: f32 = 0.97;
/// How many readings of the doubtful cells are tried, likeliest first.
const TRIES: usize = 400;
/// A reading that is this much less likely than the first is no reading of this picture.
const FARFETCHED: f32 = 1e-4;

/// As a classic. One that takes too long counts as having several.
fn verdict(digits: &[Option<Digit>; CELLS]) -> Verdict {
    let Ok(position) = Position::new(Rules::classic(), digits) else { return Verdict::NoSolution };
    search::verdict(&position, &Budget::new(Budget::SEARCH / 1000)).unwrap_or(Verdict::Several)
}

pub fn is_proper(digits: &[Option<Digit>; CELLS]) -> bool {
    matches!(verdict(digits), Verdict::Unique(_))
}

pub fn is_impossible(digits: &[Option<Digit>; CELLS]) -> bool {
    verdict(digits) == Verdict::NoSolution
}

pub fn givens(readings: &[Reading; CELLS]) -> [Option<Digit>; CELLS] {
    readings.map(|reading| reading.digit.filter(|_| reading.is_given))
}

pub fn settle(guesses: &[Guess], is_photograph: bool) -> [Reading; CELLS] {
    let mut readings: [Reading; CELLS] = std::array::from_fn(|index| as_seen(&guesses[index]));
    let open: Vec<usize> = (0..CELLS).filter(|&index| readings[index].is_doubtful && guesses[index].is_given).collect();
    let mut tries = vec![(givens(&readings), 1.0)];
    for &index in &open {
        let options = &guesses[index].options;
        let vary = |(mut digits, odds): ([Option<Digit>; CELLS], f32)| {
            options.iter().map(move |&(digit, chance)| {
                digits[index] = digit;
                (digits, odds * chance / options[0].1)
            })
        };
        tries = tries.into_iter().flat_map(vary).filter(|&(_, odds)| odds > FARFETCHED).collect();
        tries.sort_by(|a, b| b.1.total_cmp(&a.1));
        tries.truncate(TRIES);
    }
    tries.retain(|(digits, _)| is_proper(digits));
    let Some(&(best, best_odds)) = tries.first() else {
        suspect(guesses, &mut readings, is_photograph);
        return readings;
    };
    let total: f32 = tries.iter().map(|(_, odds)| odds).sum();
    for index in open {
        let (reading, digit) = (&mut readings[index], best[index]);
        let agreeing: f32 = tries.iter().filter(|(digits, _)| digits[index] == digit).map(|(_, odds)| odds).sum();
        // A far-fetched reading may only be making up for a clear digit that is wrong.
        let confidence = if digit == reading.digit || best_odds > 0.02 { agreeing / total } else { 0.5 };
        let others = reading.digit.into_iter().chain(reading.others).filter(|&other| Some(other) != digit);
        let is_doubtful = confidence < 0.9;
        let others = others.filter(|_| is_doubtful).collect();
        *reading = Reading { digit, is_given: digit.is_some(), confidence, is_doubtful, others, ..*reading };
    }
    readings
}

fn as_seen(guess: &Guess) -> Reading {
    let (digit, chance) = guess.options[0];
    let confidence = if guess.is_handwritten { chance.min(0.5) } else { chance };
    let reading = Reading { digit, is_given: guess.is_given && digit.is_some(), confidence, ..Reading::default() };
    if confidence < CLEAR { doubted(reading, guess) } else { reading }
}

fn doubted(reading: Reading, guess: &Guess) -> Reading {
    let rest = guess.options[1..].iter().enumerate().filter(|(rank, (_, chance))| *rank == 0 || *chance > 0.01);
    Reading { is_doubtful: true, others: rest.filter_map(|(_, (digit, _))| *digit).collect(), ..reading }
}

/// Printed givens make a proper puzzle. These do not, so the likeliest culprits are pointed out, and left as read.
fn suspect(guesses: &[Guess], readings: &mut [Reading; CELLS], is_photograph: bool) {
    let givens = givens(readings);
    if !is_impossible(&givens) {
        return;
    }
    for index in (0..CELLS).filter(|&index| givens[index].is_some()) {
        let mends = |&(digit, chance): &(Option<Digit>, f32)| {
            let mut digits = givens;
            digits[index] = digit;
            (is_photograph || chance > 1e-3) && is_proper(&digits)
        };
        if guesses[index].options.iter().take(SIZE / 2).skip(1).any(mends) {
            readings[index] = doubted(readings[index], &guesses[index]);
        }
    }
}
