//! Rules as data: a list of houses, a table of peers, and a table of the clashes that peers do not cover.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::constraints::CAGE_HOUSE;
use super::{
    Boxes, Candidate, Cell, Clue, ClueId, Constraint, Decoration, Digit, Digits, House, HouseKind, Leftover, Masks,
    Narrow, Notation, Shape, ShapeError, Wide,
};

struct HouseEntry {
    kind: HouseKind,
    number: usize,
    cells: Vec<Cell>,
}

/// A checked [`Shape`], with its constraints worked out into tables.
// Aligned so that reading it does not share a cache line with the count of the `Arc` that every position bumps.
#[repr(align(128))]
pub struct Rules {
    shape: Shape,
    classic: bool,
    houses: Vec<HouseEntry>,
    houses_of: Vec<Vec<House>>,
    peers: Vec<Vec<Cell>>,
    /// By candidate. The table itself is empty where no candidate has any.
    extra_clashes: Vec<Vec<Candidate>>,
    only_houses: bool,
    /// By cell: the candidates that it starts with.
    admitted: Vec<Digits>,
    decorations: Vec<Vec<Decoration>>,
    leftovers: OnceLock<Vec<Leftover>>,
    pub(super) drawings: OnceLock<Vec<super::Drawing>>,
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
        let mut decorations = vec![Vec::new(); size * size];
        for (cell, decoration) in shape.constraints.iter().flat_map(|constraint| constraint.drawing(size)) {
            decorations[cell.index()].push(decoration);
        }
        let admitted = |cell| {
            Digits::all(size).iter().filter(|&digit| shape.all_constraints().all(|it| it.admits(cell, digit))).collect()
        };
        let mut rules = Self {
            admitted: (0..size * size).map(Cell::new).map(admitted).collect(),
            only_houses: shape.clues.is_empty(),
            classic: shape == Shape::plain(9),
            shape,
            houses,
            houses_of,
            peers,
            extra_clashes: Vec::new(),
            decorations,
            leftovers: OnceLock::new(),
            drawings: OnceLock::new(),
            narrow: OnceLock::new(),
            wide: OnceLock::new(),
        };
        rules.cells().for_each(|cell| rules.add_ties(cell));
        Ok(rules)
    }

    /// A tied cell that can share no digit with this one becomes its peer. Every other clash is an extra one.
    fn add_ties(&mut self, cell: Cell) {
        let (size, digits) = (self.size(), self.digits());
        let mut clashes = Vec::new();
        for constraint in self.shape.all_constraints() {
            for other in ties(&self.shape, constraint, cell) {
                self.only_houses = false;
                let lost = |digit| constraint.rules_out(size, cell.with(digit), other);
                let is_peer = digits.iter().all(|digit| lost(digit).contains(digit));
                self.peers[cell.index()].extend(is_peer.then_some(other));
                for digit in digits {
                    let lost = if is_peer { lost(digit).without(digit) } else { lost(digit) };
                    clashes.extend(lost.iter().map(|lost| (cell.with(digit), other.with(lost))));
                }
            }
        }
        self.peers[cell.index()].sort_unstable();
        self.peers[cell.index()].dedup();
        for (held, lost) in clashes {
            if !self.clash(held, lost) {
                let index = self.candidate_index(held);
                self.extra_clashes.resize(self.candidate_count(), Vec::new());
                self.extra_clashes[index].push(lost);
            }
        }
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
        self.shape.all_constraints().all(|constraint| constraint.keeps_deadly_patterns())
    }

    /// Whether every clash between cells is owed to a house.
    pub fn has_only_houses(&self) -> bool {
        self.only_houses
    }

    /// Whether a solution stays one when its digits are relabelled.
    pub fn treats_digits_alike(&self) -> bool {
        self.extra_clashes.is_empty() && self.shape.clues.is_empty()
    }

    pub fn clue(&self, id: ClueId) -> &Clue {
        &self.shape.clues[id.index()]
    }

    pub fn clues(&self) -> impl Iterator<Item = (ClueId, &Clue)> + Clone {
        self.shape.clues.iter().enumerate().map(|(index, clue)| (ClueId::new(index), clue))
    }

    /// The clues that the cell is part of.
    pub fn clues_of(&self, cell: Cell) -> impl Iterator<Item = (ClueId, &Clue)> + Clone {
        self.clues().filter(move |(_, clue)| clue.cells.contains(&cell))
    }

    /// The innies and outies of the cages.
    pub fn leftovers(&self) -> &[Leftover] {
        self.leftovers.get_or_init(|| Leftover::all(self))
    }

    /// The candidates that the cell starts with: every digit, unless it is marked even or odd.
    pub fn admitted(&self, cell: Cell) -> Digits {
        self.admitted[cell.index()]
    }

    /// What the constraints draw in the cell.
    pub fn decorations(&self, cell: Cell) -> &[Decoration] {
        &self.decorations[cell.index()]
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

    /// The candidates of other cells that clash with this one, apart from its own digit in its peers.
    #[inline]
    pub fn extra_clashes(&self, candidate: Candidate) -> &[Candidate] {
        if self.extra_clashes.is_empty() { &[] } else { &self.extra_clashes[self.candidate_index(candidate)] }
    }

    /// Every candidate of another cell that clashes with this one.
    pub fn ruled_out_by(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let in_peers = self.peers(candidate.cell).iter().map(move |peer| peer.with(candidate.digit));
        in_peers.chain(self.extra_clashes(candidate).iter().copied())
    }

    /// A digit in another cell that rules the candidate out, given what each cell holds.
    pub fn blocker(&self, candidate: Candidate, value: impl Fn(Cell) -> Option<Digit>) -> Option<Candidate> {
        self.ruled_out_by(candidate).find(|other| value(other.cell) == Some(other.digit))
    }

    /// Whether two candidates cannot both be true.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        let plainly = if a.digit == b.digit { self.sees(a.cell, b.cell) } else { a.cell == b.cell };
        plainly || self.extra_clashes(a).contains(&b)
    }

    /// The house that makes two candidates clash, if one does.
    pub fn clash_house(&self, a: Candidate, b: Candidate) -> Option<House> {
        self.shared_houses(a.cell, b.cell).next().filter(|_| a.digit == b.digit)
    }

    /// Why candidates of two cells clash, to follow "they are": "in row 3", "a knight's move apart".
    pub fn relation(&self, a: Candidate, b: Candidate) -> String {
        if let Some(house) = self.clash_house(a, b) {
            return format!("in {}", self.house_name(house, Notation::RowColumn));
        }
        self.cause(a, b).map_or("unrelated", |constraint| constraint.relation()).to_owned()
    }

    /// The first variant or clue under which candidates of two cells clash.
    pub fn cause(&self, a: Candidate, b: Candidate) -> Option<&dyn Constraint> {
        self.shape.all_constraints().find(|&constraint| {
            ties(&self.shape, constraint, a.cell).contains(&b.cell)
                && constraint.rules_out(self.size(), a, b.cell).contains(b.digit)
        })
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
        match self.kind(house).names().get(self.number(house)) {
            Some(&name) => name.to_owned(),
            // A cage's number is not on the board.
            None if self.kind(house) == CAGE_HOUSE => {
                format!("the cage at {}", self.cell_name(self.cells_of(house)[0], notation))
            }
            None => format!("{} {}", self.kind(house).noun(), self.house_label(house, notation)),
        }
    }
}

/// The cells that a constraint ties to this one, less any that a drawn clue frees from it.
fn ties(shape: &Shape, constraint: &dyn Constraint, cell: Cell) -> Vec<Cell> {
    let mut tied = constraint.tied_to(shape.size, cell);
    for &kind in constraint.needs_drawn() {
        let drawn = shape.clues.iter().filter(|clue| clue.kind == kind && clue.cells.contains(&cell));
        drawn.for_each(|clue| tied.retain(|other| !clue.cells.contains(other)));
    }
    tied
}

fn list_houses(shape: &Shape, boxes: &[u8]) -> Vec<HouseEntry> {
    let size = shape.size;
    let mut houses = Vec::new();
    let mut add = |kind, number_of: &dyn Fn(usize) -> usize| {
        houses.extend((0..size).map(|number| {
            let cells = (0..size * size).filter(|&index| number_of(index) == number).map(Cell::new).collect();
            HouseEntry { kind, number, cells }
        }));
    };
    let box_kind = if matches!(shape.boxes, Boxes::Jigsaw(_)) { HouseKind::Region } else { HouseKind::Box };
    add(HouseKind::Row, &|index| index / size);
    add(HouseKind::Column, &|index| index % size);
    add(box_kind, &|index| boxes[index].into());
    for (kind, cells) in shape.constraints.iter().flat_map(|constraint| constraint.houses(size, boxes)) {
        let number = houses.iter().filter(|house| house.kind == kind).count();
        houses.push(HouseEntry { kind, number, cells });
    }
    for (number, clue) in shape.clues.iter().enumerate() {
        houses.extend(clue.houses(size, boxes).into_iter().map(|(kind, cells)| HouseEntry { kind, number, cells }));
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
        assert_eq!(peers_of_centre(Shape::under(9, "diagonal")), 32);
        assert_eq!(peers_of_centre(Shape::under(9, "anti-knight")), 28);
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
        let error = Rules::new(Shape::under(6, "windoku")).unwrap_err();
        assert_eq!(error.to_string(), "windoku needs a 9x9 board, not 6x6");
        let uneven = Boxes::Jigsaw(b"aaabbbbbccccdddd".to_vec());
        let error = Rules::new(Shape { boxes: uneven, ..Shape::plain(4) }).unwrap_err();
        assert_eq!(error.to_string(), "the region that starts at r1c1 has 3 cells, not 4");
    }
}
