//! The drills of the techniques that need clues.
//!
//! A position among clues has hundreds of candidates struck out, so the bank keeps whole puzzles. A drill is a place on
//! the simplest path of one of them where the technique is the next step.

use super::bank::{CLUE_PUZZLES, uses};
use super::{Error, Request};
use crate::board::{Boxes, Cell, Clue, Digit, Position, Rule, Rules, Shape, Site};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::random::Random;
use crate::step::{Technique, Techniques};

/// How many puzzles are kept for each technique.
pub const QUOTA: usize = 12;

/// The positions on a puzzle's simplest path where the technique is the next step.
fn moments(puzzle: &Position, technique: Technique, budget: &Budget) -> Result<Vec<Position>, Stopped> {
    let (mut position, mut moments) = (puzzle.clone(), Vec::new());
    for step in logic::path(puzzle, Techniques::up_to(technique.level()), budget)?.steps {
        moments.extend((step.technique == technique).then(|| position.clone()));
        step.apply(&mut position);
    }
    Ok(moments)
}

pub(super) fn position(technique: Technique, seed: u64, index: u64) -> Option<Position> {
    let banked = CLUE_PUZZLES.nth(technique, seed, index)?;
    let (mut random, budget) = (Random::stream(seed, index), Budget::new(Budget::LOGIC));
    // Which of two steps comes first can depend on how it is turned, and with it whether the technique is needed.
    let versions = [turned(&banked, &mut random), turned(&banked, &mut random), Some(banked)];
    versions.into_iter().flatten().find_map(|puzzle| {
        let moments = moments(&puzzle, technique, &budget).ok()?;
        // Towards the end, a board is nearly full and the answer is plain without the technique.
        random.pick(&moments[..moments.len().div_ceil(2)]).cloned()
    })
}

/// Turned or reflected. A killer may also have each digit d replaced by 10 - d, which other clues would not survive.
pub(super) fn turned(puzzle: &Position, random: &mut Random) -> Option<Position> {
    let shape = puzzle.rules().shape();
    let [flips_rows, flips_columns, transposes, inverts] = [(); 4].map(|()| random.below(2) == 1);
    let inverts = inverts && shape.clues.iter().all(Clue::is_cage);
    let moved = |cell: &Cell| {
        let flip = |flips, line| if flips { 8 - line } else { line };
        let (row, column) = (flip(flips_rows, cell.index() / 9), flip(flips_columns, cell.index() % 9));
        Cell::new(if transposes { column * 9 + row } else { row * 9 + column })
    };
    let redrawn = |clue: &Clue| {
        let mut cells: Vec<Cell> = clue.cells.iter().map(moved).collect();
        if clue.is_cage() || clue.rule.site == Site::Side {
            cells.sort_unstable();
        }
        let value = clue.value.map(|total| if inverts { 10 * cells.len() - total } else { total });
        Clue { rule: clue.rule, cells, value }
    };
    let mut givens = [None; 81];
    for cell in puzzle.rules().cells() {
        let changed = |digit: Digit| if inverts { Digit::from_index(8 - digit.index()) } else { digit };
        givens[moved(&cell).index()] = puzzle.given(cell).map(changed);
    }
    let mut boxes = shape.boxes.clone();
    if let (Boxes::Jigsaw(new), Boxes::Jigsaw(old)) = (&mut boxes, &shape.boxes) {
        puzzle.rules().cells().for_each(|cell| new[moved(&cell).index()] = old[cell.index()]);
    }
    let rules = Rules::new(Shape { boxes, clues: shape.clues.iter().map(redrawn).collect(), ..shape.clone() }).ok()?;
    Position::new(rules, &givens).ok()
}

/// The kinds of puzzle in which the technique is practised, as `generate --variant` names them.
pub(super) fn genres(technique: Technique) -> Vec<&'static str> {
    if let named @ [_, ..] = technique.properties().drilled_on {
        return named.to_vec();
    }
    let drawn = super::GENRES.iter().filter(|genre| genre.all_drawn.is_none() && technique.serves(genre.rules[0]));
    let undrawn = Rule::variants().filter(|&rule| technique.serves(rule));
    drawn.map(|genre| genre.word).chain(undrawn.map(|rule| rule.word)).collect()
}

/// Fresh puzzles of the technique's level whose simplest paths use it, for the bank.
pub fn harvest(technique: Technique, seed: u64, budget: &Budget) -> Result<Vec<Position>, Error> {
    let (genres, mut found) = (genres(technique), Vec::new());
    // A seed of its own for each technique, so that their drills are on different boards.
    let seed = technique.id().bytes().fold(seed, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    for (index, genre) in (0..).zip(genres.into_iter().cycle()) {
        let request = Request::new(technique.level()).with_words(|word| word == genre);
        let puzzle = super::puzzle(&request, seed, index, budget)?;
        found.extend(uses(&puzzle, technique, budget)?.then_some(puzzle));
        if found.len() == QUOTA {
            break;
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::bank;

    #[test]
    fn every_banked_puzzle_gives_a_drill_with_one_solution_however_it_is_turned() {
        let budget = Budget::unlimited();
        for technique in (Techniques::ALL - Techniques::CLASSIC).iter() {
            assert_eq!(CLUE_PUZZLES.lines(technique).len(), QUOTA, "{technique:?}");
            for index in 0..QUOTA as u64 {
                let drill = bank::position(technique, 1, index).unwrap_or_else(|| panic!("{technique:?} {index}"));
                assert!(bank::is_drill(&drill, technique), "{technique:?}");
                assert!(matches!(logic::verdict(&drill, &budget), Ok(crate::search::Verdict::Unique(_))));
            }
        }
    }
}
