//! A board that another program spells out region by region and cage by cage.

use crate::board::{Boxes, Cell, Clue, Rule, Rules, Shape};
use crate::formats::Fault;

/// The number of the box that the cell with this index usually lies in.
pub fn usual_box(index: usize, size: usize) -> usize {
    let (tall, wide) = Shape::plain(size).box_sides();
    index / size / tall * tall + index % size / wide
}

/// From each cell's region. Regions that are boxes, and cages that are windows or houses, go by their usual names.
pub fn shape(size: usize, regions: &[usize], variants: &[&str], clues: &[Clue]) -> Result<Shape, Fault> {
    let labels = regions.iter().map(|&region| region.min(255) as u8).collect();
    let drawn = Rules::new(Shape { boxes: Boxes::Jigsaw(labels), ..Shape::plain(size) })?;
    let plain = |rows| Shape { boxes: Boxes::Regular { rows, columns: size / rows }, ..Shape::plain(size) };
    let has_same_boxes = |shape: &Shape| {
        Rules::new(shape.clone()).is_ok_and(|rules| rules.cells().all(|cell| rules.box_of(cell) == drawn.box_of(cell)))
    };
    let mut shape = (2..size).map(plain).find(has_same_boxes).unwrap_or_else(|| drawn.shape().clone());

    let is_house = |clue: &Clue, house: &[Cell]| {
        let adds_nothing = clue.is_cage() && clue.value.is_none_or(|total| total == size * (size + 1) / 2);
        adds_nothing && clue.cells.len() == size && house.iter().all(|cell| clue.cells.contains(cell))
    };
    // SudokuPad's form has diagonals only as cages.
    let mut unclaimed = Vec::from_iter(clues);
    for rule in Rule::variants() {
        let houses = if rule.look.is_some() { rule.houses(size, &[]) } else { Vec::new() };
        let is_caged = |house: &[Cell]| unclaimed.iter().any(|clue| is_house(clue, house));
        // One such cage may well be meant as a cage.
        if variants.contains(&rule.word) || houses.len() > 1 && houses.iter().all(|(_, house)| is_caged(house)) {
            unclaimed.retain(|clue| houses.iter().all(|(_, house)| !is_house(clue, house)));
            shape.variants.push(rule);
        }
    }
    let rules = Rules::new(shape.clone())?;
    let is_known = |clue: &Clue| rules.houses().any(|house| is_house(clue, rules.cells_of(house)));
    shape.clues = clues.iter().filter(|clue| !is_known(clue)).take(Clue::MOST + 1).cloned().collect();
    Ok(shape)
}
