//! What a setter wants to know of a puzzle in the making.

use crate::board::{Cell, ClueId, Digit, Digits, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::random::Random;
use crate::search::{self, Grid, Verdict};

/// The work on one question, such as whether a digit can stand in a cell. Past it, the question stays open.
const ONE_SEARCH: u64 = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueMarks {
    /// By cell. No digit that some solution has there is missing.
    pub digits: Vec<Digits>,
    /// Whether each of them is known to be in a solution.
    pub is_exact: bool,
}

/// What a puzzle keeps its one solution without. To take out one may make the others needed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spares {
    pub givens: Vec<Cell>,
    pub clues: Vec<ClueId>,
}

pub fn true_marks(puzzle: &Position, budget: &Budget) -> Result<TrueMarks, Stopped> {
    let (mut puzzle, mut random, mut is_exact) = (puzzle.clone(), Random::new(0), true);
    let mut seen = vec![Digits::NONE; puzzle.rules().cell_count()];
    for candidate in Vec::from_iter(puzzle.open_candidates()) {
        if !seen[candidate.cell.index()].contains(candidate.digit) {
            let mut trial = puzzle.clone();
            trial.place(candidate);
            // A solution drawn at random vouches for more new digits than the first one would.
            match budget.at_most(ONE_SEARCH, |budget| search::random_solution(&trial, &mut random, budget))? {
                Some(Some(grid)) => seen.iter_mut().zip(grid).for_each(|(seen, digit)| seen.insert(digit)),
                Some(None) => puzzle.remove(candidate),
                None => is_exact = false,
            }
        }
    }
    Ok(TrueMarks { digits: puzzle.rules().cells().map(|cell| puzzle.candidates(cell)).collect(), is_exact })
}

pub fn spares(puzzle: &Position, solution: &Grid, budget: &Budget) -> Result<Spares, Stopped> {
    let (rules, givens, struck) = (puzzle.rules(), Vec::from_iter(puzzle.values()), puzzle.struck_out());
    let is_enough = |rules, givens: &[Option<Digit>]| {
        let Ok(mut lesser) = Position::new(rules, givens) else { return Ok(false) };
        struck.iter().for_each(|&candidate| lesser.remove(candidate));
        let verdict = budget.at_most(ONE_SEARCH, |budget| logic::verdict(&lesser, budget))?;
        Ok::<_, Stopped>(matches!(verdict, Some(Verdict::Unique(grid)) if grid == *solution))
    };
    let mut spares = Spares::default();
    for cell in rules.cells().filter(|&cell| puzzle.is_given(cell)) {
        let mut fewer = givens.clone();
        fewer[cell.index()] = None;
        spares.givens.extend(is_enough(rules.clone(), &fewer)?.then_some(cell));
    }
    for (id, _) in rules.clues() {
        let mut shape = rules.shape().clone();
        shape.clues.remove(id.index());
        spares.clues.extend(Rules::new(shape).map_or(Ok(false), |rules| is_enough(rules, &givens))?.then_some(id));
    }
    Ok(spares)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::puzzle_line;

    #[test]
    fn true_marks_are_those_of_some_solution() {
        let budget = Budget::unlimited();
        let puzzle = puzzle_line::read("1............... thermo=r2c1,r2c2,r2c3 cage=5:r3c4,r4c4").unwrap();
        let marks = true_marks(&puzzle, &budget).unwrap();
        let mut false_ones = 0;
        for candidate in puzzle.open_candidates() {
            let mut trial = puzzle.clone();
            trial.place(candidate);
            let is_true = search::count(&trial, 1, &budget).unwrap().count == 1;
            assert_eq!(marks.digits[candidate.cell.index()].contains(candidate.digit), is_true, "{candidate:?}");
            false_ones += usize::from(!is_true);
        }
        assert!(marks.is_exact && false_ones > 5, "{false_ones}");
    }

    #[test]
    fn a_clue_that_repeats_the_givens_is_spare() {
        let budget = Budget::unlimited();
        let spare_in = |line| {
            let puzzle = puzzle_line::read(line).unwrap();
            let Ok(Verdict::Unique(solution)) = logic::verdict(&puzzle, &budget) else { panic!("{line}") };
            spares(&puzzle, &solution, &budget).unwrap()
        };
        assert_eq!(spare_in(".2....1.2......3"), Spares::default());
        assert_eq!(
            spare_in(".2....1.2......3 cage=2:r1c2"),
            Spares { givens: vec![Cell::new(1)], clues: vec![ClueId::new(0)] }
        );
    }
}
