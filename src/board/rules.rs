//! Rules as data: a list of houses and a table of peers.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::{Boxes, Candidate, Cell, Digits, House, HouseKind, Masks, Narrow, Notation, Shape, ShapeError, Wide};

struct HouseEntry {
    kind: HouseKind,
    number: usize,
    cells: Vec<Cell>,
}

/// A checked [`Shape`], with its houses and peers worked out.
// Aligned so that reading it does not share a cache line with the count of the `Arc` that every position bumps.
#[repr(align(128))]
pub struct Rules {
    shape: Shape,
    classic: bool,
    houses: Vec<HouseEntry>,
    houses_of: Vec<Vec<House>>,
    peers: Vec<Vec<Cell>>,
    pub(super) narrow: OnceLock<Masks<Narrow>>,
    pub(super) wide: OnceLock<Masks<Wide>>,
}

impl Rules {
    pub fn new(shape: Shape) -> Result<Arc<Self>, ShapeError> {
        if shape == Shape::plain(9) { Ok(Self::classic()) } else { Self::build(shape).map(Arc::new) }
    }

    /// Ordinary 9x9 Sudoku.
    pub fn classic() -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Rules>> =
            LazyLock::new(|| Arc::new(Rules::build(Shape::plain(9)).expect("9x9 is a valid shape")));
        Arc::clone(&CLASSIC)
    }

    fn build(mut shape: Shape) -> Result<Self, ShapeError> {
        let boxes = shape.box_numbers()?;
        if let Boxes::Jigsaw(labels) = &mut shape.boxes {
            labels.clone_from(&boxes);
        }
        let houses = list_houses(&shape, &boxes);
        let size = shape.size;
        let mut houses_of = vec![Vec::new(); size * size];
        let mut peers = vec![Vec::new(); size * size];
        for (index, house) in houses.iter().enumerate() {
            for cell in &house.cells {
                houses_of[cell.index()].push(House::new(index));
                peers[cell.index()].extend(house.cells.iter().filter(|&other| other != cell));
            }
        }
        for (a, peers) in peers.iter_mut().enumerate() {
            if shape.anti_knight {
                let leap = |&b: &usize| (a / size).abs_diff(b / size) * (a % size).abs_diff(b % size) == 2;
                peers.extend((0..size * size).filter(leap).map(Cell::new));
            }
            peers.sort_unstable();
            peers.dedup();
        }
        let classic = shape == Shape::plain(9);
        Ok(Self { shape, classic, houses, houses_of, peers, narrow: OnceLock::new(), wide: OnceLock::new() })
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn is_classic(&self) -> bool {
        self.classic
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.shape.size
    }

    pub fn cell_count(&self) -> usize {
        self.peers.len()
    }

    pub fn candidate_count(&self) -> usize {
        self.cell_count() * self.size()
    }

    /// The candidate's place in a table of [`candidate_count`](Self::candidate_count) items.
    pub fn candidate_index(&self, candidate: Candidate) -> usize {
        candidate.cell.index() * self.size() + candidate.digit.index()
    }

    /// Whether swapping the digits of a deadly pattern always gives another solution.
    pub fn keeps_deadly_patterns(&self) -> bool {
        !self.shape.anti_knight
    }

    pub fn digits(&self) -> Digits {
        Digits::all(self.size())
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The cell at a row and column counted from 0, if the board has one there.
    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        (row < self.size() && column < self.size()).then(|| Cell::new(row * self.size() + column))
    }

    /// Counted from 0.
    pub fn row_of(&self, cell: Cell) -> usize {
        cell.index() / self.size()
    }

    /// Counted from 0.
    pub fn column_of(&self, cell: Cell) -> usize {
        cell.index() % self.size()
    }

    /// The cell's box, or its region in a jigsaw.
    pub fn box_of(&self, cell: Cell) -> House {
        self.houses_of[cell.index()][2]
    }

    pub fn house_count(&self) -> usize {
        self.houses.len()
    }

    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        (0..self.house_count()).map(House::new)
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        self.houses().filter(move |&house| self.kind(house) == kind)
    }

    /// The cell's row, column and box, and then any extra houses that it lies in.
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index()]
    }

    /// The houses that hold both cells.
    pub fn shared_houses(&self, a: Cell, b: Cell) -> impl Iterator<Item = House> {
        self.houses_of(a).iter().copied().filter(move |house| self.houses_of(b).contains(house))
    }

    /// In reading order.
    pub fn cells_of(&self, house: House) -> &[Cell] {
        &self.houses[house.index()].cells
    }

    pub fn kind(&self, house: House) -> HouseKind {
        self.houses[house.index()].kind
    }

    /// The house's place among those of its kind, counted from 0.
    pub fn number(&self, house: House) -> usize {
        self.houses[house.index()].number
    }

    /// The cells that cannot hold the same digit as this one.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers(a).binary_search(&b).is_ok()
    }

    /// Whether two candidates cannot both be true.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.sees(a.cell, b.cell) } else { a.cell == b.cell }
    }

    pub fn cell_name(&self, cell: Cell, notation: Notation) -> String {
        notation.cell(self.row_of(cell), self.column_of(cell))
    }

    /// The fixed id of the command line: `r1`, `b5`, `d2`.
    pub fn house_id(&self, house: House) -> String {
        format!("{}{}", self.kind(house).letter(), self.number(house) + 1)
    }

    /// What follows the noun in a house's name: the `3` of "row 3".
    pub fn house_label(&self, house: House, notation: Notation) -> String {
        match self.kind(house) {
            HouseKind::Column => notation.column(self.number(house)),
            _ => (self.number(house) + 1).to_string(),
        }
    }

    /// "row 3", "box 5", "the main diagonal".
    pub fn house_name(&self, house: House, notation: Notation) -> String {
        match (self.kind(house), self.number(house)) {
            (HouseKind::Diagonal, 0) => "the main diagonal".to_owned(),
            (HouseKind::Diagonal, _) => "the rising diagonal".to_owned(),
            (kind, _) => format!("{} {}", kind.noun(), self.house_label(house, notation)),
        }
    }
}

fn list_houses(shape: &Shape, boxes: &[u8]) -> Vec<HouseEntry> {
    let size = shape.size;
    let mut houses = Vec::new();
    let mut add = |kind, count, holds: &dyn Fn(usize, usize, usize) -> bool| {
        houses.extend((0..count).map(|number| {
            let cells = (0..size * size).filter(|i| holds(number, i / size, i % size)).map(Cell::new).collect();
            HouseEntry { kind, number, cells }
        }));
    };
    let box_kind = if matches!(shape.boxes, Boxes::Jigsaw(_)) { HouseKind::Region } else { HouseKind::Box };
    add(HouseKind::Row, size, &|number, row, _| row == number);
    add(HouseKind::Column, size, &|number, _, column| column == number);
    add(box_kind, size, &|number, row, column| usize::from(boxes[row * size + column]) == number);
    if shape.diagonal {
        add(HouseKind::Diagonal, 2, &|number, row, column| column == if number == 0 { row } else { size - 1 - row });
    }
    if shape.windoku {
        let spans = [1..4, 5..8];
        add(HouseKind::Window, 4, &|number, row, column| {
            spans[number / 2].contains(&row) && spans[number % 2].contains(&column)
        });
    }
    houses
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peers_of_centre(shape: Shape) -> usize {
        Rules::new(shape).unwrap().peers(Cell::new(40)).len()
    }

    #[test]
    fn extra_rules_add_peers() {
        assert_eq!(peers_of_centre(Shape::plain(9)), 20);
        assert_eq!(peers_of_centre(Shape { diagonal: true, ..Shape::plain(9) }), 32);
        assert_eq!(peers_of_centre(Shape { anti_knight: true, ..Shape::plain(9) }), 28);
    }

    #[test]
    fn boxes_are_numbered_in_reading_order_either_way_round() {
        let tall = Rules::new(Shape { boxes: Boxes::Regular { rows: 3, columns: 2 }, ..Shape::plain(6) }).unwrap();
        let wide = Rules::new(Shape::plain(6)).unwrap();
        let r4c3 = Cell::new(20);
        assert_eq!(tall.house_id(tall.box_of(r4c3)), "b5");
        assert_eq!(wide.house_id(wide.box_of(r4c3)), "b3");
    }

    #[test]
    fn bad_shapes_name_their_fault() {
        assert_eq!(Rules::new(Shape::plain(7)).unwrap_err(), ShapeError::Size(7));
        assert_eq!(Rules::new(Shape { windoku: true, ..Shape::plain(6) }).unwrap_err(), ShapeError::Windoku(6));
        let uneven = Boxes::Jigsaw(b"aaabbbbbccccdddd".to_vec());
        let error = Rules::new(Shape { boxes: uneven, ..Shape::plain(4) }).unwrap_err();
        assert_eq!(error.to_string(), "the region that starts at r1c1 has 3 cells, not 4");
    }
}
