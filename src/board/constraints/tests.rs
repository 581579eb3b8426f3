//! What every constraint must keep to, and one whose clashes are between different digits.

use std::sync::Arc;

use super::{Constraint, VARIANTS, offset_from};
use crate::board::{Candidate, Cell, Digit, Digits, Position, Rules, SIZES, Shape};

struct NonConsecutive;

impl Constraint for NonConsecutive {
    fn word(&self) -> &str {
        "non-consecutive"
    }

    fn name(&self) -> &'static str {
        "Non-consecutive"
    }

    fn rule(&self) -> &'static str {
        "Neighbours are never consecutive."
    }

    fn tied_to(&self, size: usize, cell: Cell) -> Vec<Cell> {
        offset_from(size, cell, &[(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    fn rules_out(&self, size: usize, held: Candidate, _other: Cell) -> Digits {
        Digits::all(size).iter().filter(|digit| digit.value().abs_diff(held.digit.value()) == 1).collect()
    }

    fn relation(&self) -> &'static str {
        "side by side"
    }
}

pub fn non_consecutive(size: usize) -> Shape {
    Shape { constraints: vec![Arc::new(NonConsecutive)], ..Shape::plain(size) }
}

impl Shape {
    /// The usual board under some variants, with commas between.
    pub fn under(size: usize, words: &str) -> Self {
        Self::plain(size).with_variants(|word| words.split(',').any(|wanted| wanted == word))
    }
}

#[test]
fn every_variant_has_whole_houses_and_mutual_clashes() {
    for variant in VARIANTS.iter().chain(&non_consecutive(9).constraints) {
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
    let rules = Rules::new(non_consecutive(6)).unwrap();
    let mut givens = [None; 36];
    givens[0] = Digit::new(3);
    let position = Position::new(Arc::clone(&rules), &givens).unwrap();
    let left = |index| position.candidates(Cell::new(index)).iter().map(Digit::symbol).collect::<String>();
    assert_eq!([left(1), left(2), left(6), left(14)], ["156", "12456", "156", "123456"]);

    givens[1] = Digit::new(4);
    let error = Position::new(rules, &givens).unwrap_err();
    assert_eq!(error.to_string(), "r1c1 and r1c2 clash: they hold 3 and 4, and they are side by side");
}
