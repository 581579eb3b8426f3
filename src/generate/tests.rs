use super::*;
use crate::logic;
use crate::search::{self, Verdict};
use crate::step::Level;

fn make(request: &Request, index: u64) -> Position {
    let puzzle = puzzle(request, 7, index, &Budget::unlimited()).unwrap();
    assert!(matches!(search::verdict(&puzzle, &Budget::unlimited()), Ok(Verdict::Unique(_))));
    puzzle
}

#[test]
fn puzzles_have_the_level_asked_for() {
    for level in Level::ALL.into_iter().take(3) {
        for index in 0..3 {
            let rating = logic::rate(&make(&Request::new(level), index), &Budget::unlimited()).unwrap().unwrap();
            assert_eq!(rating.level, level);
        }
    }
}

#[test]
fn a_seed_and_an_index_fix_the_puzzle() {
    let request = Request::new(Level::Medium);
    assert_eq!(make(&request, 1), make(&request, 1));
    assert_ne!(make(&request, 1), make(&request, 2));
}

#[test]
fn clues_have_the_symmetry_asked_for() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 5] = [
        (Symmetry::HalfTurn, |row, column| (8 - row, 8 - column)),
        (Symmetry::QuarterTurn, |row, column| (8 - column, row)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Flip, |row, column| (8 - row, column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for (symmetry, image) in images {
        let puzzle = make(&Request { symmetry, ..Request::new(Level::Easy) }, 0);
        let is_clue = |(row, column)| puzzle.is_given(puzzle.rules().cell_at(row, column).unwrap());
        assert!((0..81).all(|i| is_clue((i / 9, i % 9)) == is_clue(image(i / 9, i % 9))), "{symmetry:?}");
    }
}
