//! A board that another program spells out region by region and cage by cage.

use crate::board::{Boxes, Cell, Clue, ClueKind, Rules, Shape};
use crate::formats::{Fault, pad_link};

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
        let adds_nothing = clue.kind == ClueKind::Cage && clue.total.is_none_or(|total| total == size * (size + 1) / 2);
        adds_nothing && clue.cells.len() == size && house.iter().all(|cell| clue.cells.contains(cell))
    };
    // SudokuPad's form has diagonals only as cages.
    let is_caged = |house: &Vec<Cell>| clues.iter().any(|clue| is_house(clue, house));
    let is_spelled_out = |word: &str| {
        let houses = if ["windoku", "diagonal"].contains(&word) { pad_link::houses_of(word, size) } else { Vec::new() };
        !houses.is_empty() && houses.iter().all(is_caged)
    };
    shape = shape.with_variants(|word| variants.contains(&word) || is_spelled_out(word));
    let rules = Rules::new(shape.clone())?;
    let is_known = |clue: &Clue| rules.houses().any(|house| is_house(clue, rules.cells_of(house)));
    shape.clues = clues.iter().filter(|clue| !is_known(clue)).take(Clue::MOST + 1).cloned().collect();
    Ok(shape)
}
