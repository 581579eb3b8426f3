//! Positions that were generated ahead of time, because they take too long to find on demand.

use super::shuffle::Shuffle;
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::{library_line, puzzle_line};
use crate::logic;
use crate::random::Random;
use crate::step::{Technique, Techniques};

/// A technique's id, a tab and a library line on each row. `pencilmark bank` writes it.
const DRILLS: &str = include_str!("../../assets/drills.tsv");

/// The same with whole puzzles, symmetric under a half turn, that the generator took long to find.
const PUZZLES: &str = include_str!("../../assets/practice.tsv");

pub(super) fn rows_of(bank: &'static str, technique: Technique) -> Vec<&'static str> {
    bank.lines().filter_map(|row| row.strip_prefix(technique.id())?.strip_prefix('\t')).collect()
}

/// The technique's drills as they were banked.
pub fn lines(technique: Technique) -> Vec<&'static str> {
    rows_of(DRILLS, technique)
}

/// A position where the technique applies and no lower level has a move, or `None` if it has no drills.
///
/// Successive indices go through every banked puzzle before one comes round again in a new guise.
pub fn position(technique: Technique, seed: u64, index: u64) -> Option<Position> {
    if !technique.is_classic() {
        return super::clue_bank::position(technique, seed, index);
    }
    let mut lines = lines(technique);
    Random::new(seed).shuffle(&mut lines);
    let banked = library_line::read(lines.get(index.checked_rem(lines.len() as u64)? as usize)?).ok()?;
    let mut random = Random::stream(seed, index);
    // Which of two equally short chains is met first can depend on the guise, and with it the step's name.
    let mut guises = (0..20).map(|_| Shuffle::random(&mut random).position(&banked));
    Some(guises.find(|guise| is_drill(guise, technique)).unwrap_or_else(|| banked.clone()))
}

/// One of the technique's drills, shuffled so that its givens stay symmetric under a half turn.
pub(super) fn half_turn_drill(technique: Technique, random: &mut Random) -> Option<Position> {
    let banked = library_line::read(random.pick(&lines(technique))?).ok()?;
    Some(Shuffle::keeping_half_turn(random).position(&banked))
}

pub fn is_drill(position: &Position, technique: Technique) -> bool {
    let has_step = |techniques| {
        logic::next_technique(position, techniques, &Budget::new(Budget::LOGIC)).map(|found| found.is_some())
    };
    has_step(Techniques::only(technique)) == Ok(true) && has_step(Techniques::below(technique.level())) == Ok(false)
}

pub(super) fn has_puzzles(technique: Technique) -> bool {
    !rows_of(PUZZLES, technique).is_empty()
}

/// Whether the puzzle's simplest path uses the technique.
pub(super) fn uses(puzzle: &Position, technique: Technique, budget: &Budget) -> Result<bool, Stopped> {
    Ok(logic::tally(puzzle, budget)?.is_some_and(|tally| tally.uses.contains_key(&technique)))
}

/// One of the technique's whole puzzles, in a new guise under which the simplest path still uses it.
pub(super) fn puzzle(technique: Technique, random: &mut Random, budget: &Budget) -> Result<Option<Position>, Stopped> {
    let Some(Ok(banked)) = random.pick(&rows_of(PUZZLES, technique)).map(|line| puzzle_line::read(line)) else {
        return Ok(None);
    };
    for _ in 0..10 {
        let guise = Shuffle::keeping_half_turn(random).position(&banked);
        if uses(&guise, technique, budget)? {
            return Ok(Some(guise));
        }
    }
    Ok(Some(banked))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_simplest_path_of_every_whole_puzzle_uses_its_technique() {
        for (id, line) in PUZZLES.lines().map(|row| row.split_once('\t').unwrap()) {
            let tally = logic::tally(&puzzle_line::read(line).unwrap(), &Budget::unlimited()).unwrap().unwrap();
            assert!(tally.uses.contains_key(&Technique::from_id(id).unwrap()), "{id}: {line}");
        }
    }
}
