//! What every constraint must keep to, and what each clue rules out.

use std::sync::Arc;

use super::{Clue, ClueKind, VARIANTS};
use crate::board::{Cell, Digit, Position, Rules, SIZES, Shape};

impl Shape {
    /// The usual board under some variants, with commas between.
    pub fn under(size: usize, words: &str) -> Self {
        Self::plain(size).with_variants(|word| words.split(',').any(|wanted| wanted == word))
    }
}

#[test]
fn every_variant_has_whole_houses_and_mutual_clashes() {
    for variant in VARIANTS.iter() {
        for size in SIZES.into_iter().filter(|size| variant.sizes().contains(size)) {
            let rules = Rules::new(Shape { constraints: vec![Arc::clone(variant)], ..Shape::plain(size) }).unwrap();
            let is_whole = |cells: &[Cell]| cells.len() == size && cells.is_sorted_by(|a, b| a < b);
            assert!(rules.houses().all(|house| is_whole(rules.cells_of(house))), "{variant:?}");
            for held in Position::empty(Arc::clone(&rules)).open_candidates() {
                assert!(rules.ruled_out_by(held).all(|other| rules.clash(other, held)), "{variant:?} {held:?}");
            }
            assert!(rules.has_only_houses() || !rules.keeps_deadly_patterns(), "{variant:?}");
        }
    }
}

#[test]
fn a_position_goes_by_clashes_between_different_digits() {
    let rules = Rules::new(Shape::under(6, "non-consecutive")).unwrap();
    let mut givens = [None; 36];
    givens[0] = Digit::new(3);
    let position = Position::new(Arc::clone(&rules), &givens).unwrap();
    let left = |index| position.candidates(Cell::new(index)).iter().map(Digit::symbol).collect::<String>();
    assert_eq!([left(1), left(2), left(6), left(14)], ["156", "12456", "156", "123456"]);

    givens[1] = Digit::new(4);
    let error = Position::new(rules, &givens).unwrap_err();
    assert_eq!(error.to_string(), "r1c1 and r1c2 clash: they hold 3 and 4, and they are side by side");
}

fn clue(kind: ClueKind, cells: &[usize]) -> Clue {
    Clue::new(kind, cells.iter().copied().map(Cell::new))
}

/// The candidates of the next three cells, with a digit in r1c1.
fn left_after(digit: usize, variants: &str, clues: Vec<Clue>) -> String {
    let mut position = Position::empty(Rules::new(Shape { clues, ..Shape::under(9, variants) }).unwrap());
    position.enter(Cell::new(0).with(Digit::new(digit).unwrap())).unwrap();
    [1, 2, 3].map(|index| position.candidates(Cell::new(index)).to_string()).join(" ")
}

#[test]
fn each_clue_rules_out_what_its_rule_says() {
    use ClueKind::*;
    for (kind, cells, digit, left) in [
        (Thermo, &[0, 1, 2][..], 6, "789 89 12345789"),
        (Thermo, &[2, 1, 0], 4, "123 12 12356789"),
        (White, &[0, 1], 4, "35 12356789 12356789"),
        (Black, &[1, 0], 4, "28 12356789 12356789"),
        (X, &[0, 1], 4, "6 12356789 12356789"),
        (V, &[0, 1], 4, "1 12356789 12356789"),
        (Whisper, &[0, 1, 2], 3, "89 12456789 12456789"),
        (Whisper, &[0, 9, 10, 1, 0], 3, "89 12456789 12456789"),
        (Renban, &[0, 1, 3], 4, "2356 12356789 2356"),
        (Even, &[1, 3], 4, "268 12356789 268"),
        (Odd, &[2], 4, "12356789 13579 12356789"),
    ] {
        assert_eq!(left_after(digit, "", vec![clue(kind, cells)]), left, "{kind:?}");
    }
}

#[test]
fn a_drawn_clue_frees_its_cells_from_the_rule_that_all_are_drawn() {
    let beside = |digit, variant, clues| left_after(digit, variant, clues).split(' ').next().unwrap().to_owned();
    assert_eq!(beside(2, "all-dots", vec![]), "56789");
    assert_eq!(beside(2, "all-dots", vec![clue(ClueKind::Black, &[0, 1])]), "14");
    assert_eq!(beside(2, "all-xv", vec![]), "145679");
    assert_eq!(beside(2, "all-xv", vec![clue(ClueKind::V, &[1, 0])]), "3");
}

#[test]
fn a_cage_as_large_as_a_row_is_a_house_by_its_own_number() {
    let clues = vec![clue(ClueKind::Cage, &[0]), clue(ClueKind::Cage, &[5, 6, 10, 9])];
    let rules = Rules::new(Shape { clues, ..Shape::plain(4) }).unwrap();
    assert_eq!(rules.houses().skip(12).map(|house| rules.house_id(house)).collect::<Vec<_>>(), ["k2"]);
}

#[test]
fn a_clue_that_cannot_be_is_named() {
    let fault = |clue| Rules::new(Shape { clues: vec![clue], ..Shape::plain(9) }).unwrap_err().to_string();
    let why = "the cage at r1c2 cannot be: its sum is 18, and 2 different digits make 3 to 17";
    assert_eq!(fault(Clue::cage([2, 1].map(Cell::new), 18)), why);
    assert_eq!(fault(clue(ClueKind::Thermo, &[4, 5, 4])), "the thermometer at r1c5 cannot be: it names r1c5 twice");
    assert_eq!(fault(clue(ClueKind::X, &[8, 9])), "the X at r1c9 cannot be: it needs two cells that share a side");
}
