//! Positions that were generated ahead of time, because they take too long to find on demand.

use super::shuffle::Shuffle;
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::library_line;
use crate::logic;
use crate::random::Random;
use crate::step::{Technique, Techniques};

/// A technique's id, a tab and a library line on each row. `pencilmark bank` writes it.
const DRILLS: &str = include_str!("../../assets/drills.tsv");

/// The technique's drills as they were banked.
pub fn lines(technique: Technique) -> Vec<&'static str> {
    DRILLS.lines().filter_map(|row| row.strip_prefix(technique.id())?.strip_prefix('\t')).collect()
}

/// A position where the technique applies and no lower level has a move, or `None` if it has no drills.
///
/// Successive indices go through every banked puzzle before one comes round again in a new guise.
pub fn position(technique: Technique, seed: u64, index: u64) -> Option<Position> {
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

/// A whole puzzle whose path uses the technique, among others: for practising one that almost never suffices alone.
pub(super) fn puzzle_using(
    technique: Technique,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>, Stopped> {
    for drill in (0..200).map_while(|_| half_turn_drill(technique, random)) {
        let puzzle = drill.puzzle();
        if logic::rate(&puzzle, budget)?.is_some_and(|rating| rating.uses.contains_key(&technique)) {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}
