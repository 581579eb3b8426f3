//! Positions that were generated ahead of time, because they take too long to find on demand.

use super::clue_bank;
use super::shuffle::Shuffle;
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::{library_line, puzzle_line};
use crate::logic;
use crate::random::Random;
use crate::step::{Technique, Techniques};

/// A file with a technique's id, a tab and a position on each row.
pub(super) struct Bank {
    rows: &'static str,
    read: fn(&str) -> Option<Position>,
}

/// `pencilmark bank` writes it.
const DRILLS: Bank = Bank { rows: include_str!("../../assets/drills.tsv"), read: |line| library_line::read(line).ok() };

/// Whole puzzles, symmetric under a half turn, that the generator took long to find.
const PUZZLES: Bank = Bank::of_puzzles(include_str!("../../assets/practice.tsv"));

/// `pencilmark bank --clues` writes it.
pub(super) const CLUE_PUZZLES: Bank = Bank::of_puzzles(include_str!("../../assets/clue-drills.tsv"));

impl Bank {
    const fn of_puzzles(rows: &'static str) -> Self {
        Self { rows, read: |line| puzzle_line::read(line).ok() }
    }

    pub fn lines(&self, technique: Technique) -> Vec<&'static str> {
        self.rows.lines().filter_map(|row| row.strip_prefix(technique.id())?.strip_prefix('\t')).collect()
    }

    /// Successive indices go through all the technique's rows before one comes round again.
    pub fn nth(&self, technique: Technique, seed: u64, index: u64) -> Option<Position> {
        let mut lines = self.lines(technique);
        Random::new(seed).shuffle(&mut lines);
        (self.read)(lines[index.checked_rem(lines.len() as u64)? as usize])
    }
}

/// The technique's drills as they were banked.
pub fn lines(technique: Technique) -> Vec<&'static str> {
    DRILLS.lines(technique)
}

/// A position where the technique applies and no lower level has a move, or `None` if it has no drills.
///
/// Successive indices go through every banked puzzle before one comes round again, shuffled afresh.
pub fn position(technique: Technique, seed: u64, index: u64) -> Option<Position> {
    if !technique.is_classic() {
        return clue_bank::position(technique, seed, index);
    }
    let banked = DRILLS.nth(technique, seed, index)?;
    let mut random = Random::stream(seed, index);
    // Which of two equally short chains is met first can depend on the shuffle, and with it the step's name.
    let mut shuffles = (0..20).map(|_| Shuffle::random(&mut random).position(&banked));
    Some(shuffles.find(|shuffled| is_drill(shuffled, technique)).unwrap_or_else(|| banked.clone()))
}

pub fn is_drill(position: &Position, technique: Technique) -> bool {
    let has_step = |techniques| {
        logic::next_technique(position, techniques, &Budget::new(Budget::LOGIC)).map(|found| found.is_some())
    };
    has_step(Techniques::only(technique)) == Ok(true) && has_step(Techniques::below(technique.level())) == Ok(false)
}

pub(super) fn has_puzzles(technique: Technique) -> bool {
    !PUZZLES.lines(technique).is_empty()
}

/// Whether the puzzle's simplest path uses the technique.
pub(super) fn uses(puzzle: &Position, technique: Technique, budget: &Budget) -> Result<bool, Stopped> {
    Ok(logic::tally(puzzle, budget)?.is_some_and(|tally| tally.uses.contains_key(&technique)))
}

/// One of the technique's whole puzzles, shuffled in a way under which the simplest path still uses it.
pub(super) fn puzzle(technique: Technique, random: &mut Random, budget: &Budget) -> Result<Option<Position>, Stopped> {
    let (bank, tries) = if technique.is_classic() { (PUZZLES, 10) } else { (CLUE_PUZZLES, 1) };
    let Some(banked) = random.pick(&bank.lines(technique)).and_then(|line| (bank.read)(line)) else { return Ok(None) };
    for _ in 0..tries {
        let shuffled = match technique.is_classic() {
            true => Some(Shuffle::keeping_half_turn(random).position(&banked)),
            false => clue_bank::turned(&banked, random),
        };
        if let Some(shuffled) = shuffled
            && uses(&shuffled, technique, budget)?
        {
            return Ok(Some(shuffled));
        }
    }
    Ok(Some(banked))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rare_technique_has_whole_puzzles() {
        let lacking = Techniques::CLASSIC.filter(|technique| technique.properties().rare && !has_puzzles(technique));
        assert_eq!(lacking.iter().collect::<Vec<_>>(), []);
    }

    #[test]
    fn the_simplest_path_of_every_whole_puzzle_uses_its_technique() {
        for (id, line) in PUZZLES.rows.lines().map(|row| row.split_once('\t').unwrap()) {
            let tally = logic::tally(&puzzle_line::read(line).unwrap(), &Budget::unlimited()).unwrap().unwrap();
            assert!(tally.uses.contains_key(&Technique::from_id(id).unwrap()), "{id}: {line}");
        }
    }
}
