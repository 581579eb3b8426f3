//! Rules as data: a list of houses, a table of peers, and a table of the clashes that peers do not cover.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::rulebook::CAGE_HOUSE;
use super::{
    Boxes, Candidate, Cell, Clue, ClueId, Digit, Digits, Facts, House, HouseKind, Leftover, Masks, Narrow, Notation,
    Placed, Rule, Shape, ShapeError, Wide,
};

struct HouseEntry {
    kind: HouseKind,
    number: usize,
    cells: Vec<Cell>,
}

/// A checked [`Shape`], with its variants and clues worked out into tables.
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
    /// By cell.
    boxes: Vec<u8>,
    /// Each as a clue with no cells.
    variants: Vec<Clue>,
    /// Those of the variants, and then of each clue.
    facts: Vec<Facts>,
    leftovers: OnceLock<Vec<(Vec<House>, Leftover)>>,
    pub(super) drawings: OnceLock<super::look::Pictured>,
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
        let variants: Vec<Clue> = shape.variants.iter().map(|&rule| Clue::new(rule, [])).collect();
        let facts = variants.iter().chain(&shape.clues).map(|clue| facts_of(shape.placed(clue, &boxes)));
        let facts = facts.collect::<Result<Vec<_>, _>>()?;
        let houses = list_houses(&shape, &boxes, &facts);
        let size = shape.size;
        let mut houses_of = vec![Vec::new(); size * size];
        let mut peers = vec![Vec::new(); size * size];
        for (index, house) in houses.iter().enumerate() {
            for cell in &house.cells {
                houses_of[cell.index()].push(House::new(index));
                peers[cell.index()].extend(house.cells.iter().filter(|&other| other != cell));
            }
        }
        let mut admitted = vec![Digits::all(size); size * size];
        facts.iter().flat_map(|it| &it.admitted).for_each(|&(cell, digits)| admitted[cell.index()] &= digits);
        let mut rules = Self {
            admitted,
            only_houses: shape.clues.is_empty() && facts.iter().all(|it| it.ties.is_empty()),
            classic: shape == Shape::plain(9),
            shape,
            houses,
            houses_of,
            peers,
            extra_clashes: Vec::new(),
            boxes,
            variants,
            facts,
            leftovers: OnceLock::new(),
            drawings: OnceLock::new(),
            narrow: OnceLock::new(),
            wide: OnceLock::new(),
        };
        rules.add_ties();
        Ok(rules)
    }

    /// A tied cell that can share no digit with another becomes its peer. Every other clash is an extra one.
    fn add_ties(&mut self) {
        let (digits, mut clashes) = (self.digits(), Vec::new());
        for tie in self.facts.iter().flat_map(|it| &it.ties) {
            let is_peer = digits.iter().all(|digit| tie.rules_out(digit).contains(digit));
            self.peers[tie.from.index()].extend(is_peer.then_some(tie.to));
            for digit in digits {
                let lost = if is_peer { tie.rules_out(digit).without(digit) } else { tie.rules_out(digit) };
                clashes.extend(lost.iter().map(|lost| (tie.from.with(digit), tie.to.with(lost))));
            }
        }
        for peers in &mut self.peers {
            peers.sort_unstable();
            peers.dedup();
        }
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
        self.shape.clues.is_empty() && self.shape.variants.iter().all(|rule| rule.only_houses)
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

    pub fn facts(&self, id: ClueId) -> &Facts {
        &self.facts[self.variants.len() + id.index()]
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = (Rule, &Facts)> {
        self.shape.variants.iter().copied().zip(&self.facts)
    }

    /// A clue on this board, whether or not it is one of the puzzle's.
    pub fn placed<'a>(&'a self, clue: &'a Clue) -> Placed<'a> {
        self.shape.placed(clue, &self.boxes)
    }

    /// The innies and outies of the clues that have a plain total, each with its houses.
    pub fn leftovers(&self) -> &[(Vec<House>, Leftover)] {
        self.leftovers.get_or_init(|| Leftover::all(self))
    }

    /// The candidates that the cell starts with: every digit, unless it is marked, as an even one is.
    pub fn admitted(&self, cell: Cell) -> Digits {
        self.admitted[cell.index()]
    }

    /// What the cell is marked as, if that bars the digit: "even".
    pub fn barring_mark(&self, Candidate { cell, digit }: Candidate) -> Option<&'static str> {
        let bars = |facts: &Facts| facts.admitted.iter().any(|&(own, digits)| own == cell && !digits.contains(digit));
        self.first_with(bars).map(|clue| clue.rule.relation)
    }

    fn first_with(&self, is_wanted: impl Fn(&Facts) -> bool) -> Option<&Clue> {
        self.variants.iter().chain(&self.shape.clues).zip(&self.facts).find(|(_, it)| is_wanted(it)).map(|it| it.0)
    }

    /// The cells that share a side with this one, in reading order.
    pub fn beside(&self, cell: Cell) -> Vec<Cell> {
        let (row, column) = (self.row_of(cell), self.column_of(cell));
        let next = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
        next.into_iter().filter_map(|(row, column)| self.cell_at(row, column)).collect()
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

    /// The rule that makes two candidates clash, unless a house does that can be seen on the board.
    pub(crate) fn unseen_rule(&self, a: Candidate, b: Candidate) -> Option<Rule> {
        match self.clash_house(a, b) {
            Some(house) => {
                let owner = self.variants().find(|(_, facts)| facts.houses.iter().any(|it| it.0 == self.kind(house)));
                owner.map(|(rule, _)| rule).filter(|rule| rule.look.is_none())
            }
            None => self.cause(a, b).map(|clue| clue.rule),
        }
    }

    /// Why candidates of two cells clash, to follow "they are": "in row 3", "a knight's move apart".
    pub fn relation(&self, a: Candidate, b: Candidate) -> String {
        if let Some(house) = self.clash_house(a, b) {
            return format!("in {}", self.house_name(house, Notation::RowColumn));
        }
        self.cause(a, b).map_or("unrelated", |cause| cause.rule.relation).to_owned()
    }

    /// The first variant or clue under which candidates of two cells clash.
    pub fn cause(&self, a: Candidate, b: Candidate) -> Option<&Clue> {
        self.first_with(|facts| facts.clash(a, b))
    }

    /// The digit that a mark in an indexer of this rule would put in another cell.
    pub(crate) fn pointed_to(&self, rule: Rule, mark: Candidate) -> Option<Candidate> {
        let (_, clue) = self.clues().find(|(_, clue)| clue.rule == rule && clue.cells == [mark.cell])?;
        (rule.points_to)(&self.placed(clue), mark.digit).filter(|&target| target != mark)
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

fn facts_of(clue: Placed) -> Result<Facts, ShapeError> {
    let facts = clue.facts();
    match &facts.automaton {
        _ if facts.is_too_intricate => Err(ShapeError::Clue(clue.cannot_be("it has too many cases to follow"))),
        Some(automaton) if automaton.is_empty() => Err(ShapeError::Clue(clue.cannot_be("no digits meet it"))),
        _ => Ok(facts),
    }
}

fn list_houses(shape: &Shape, boxes: &[u8], facts: &[Facts]) -> Vec<HouseEntry> {
    let size = shape.size;
    let mut houses = Vec::new();
    let mut add = |kind, number_of: &dyn Fn(usize) -> usize| {
        houses.extend((0..size).map(|number| {
            let cells = (0..size * size).filter(|&index| number_of(index) == number).map(Cell::new).collect();
            HouseEntry { kind, number, cells }
        }));
    };
    let box_kind = if shape.is_jigsaw() { HouseKind::Region } else { HouseKind::Box };
    add(HouseKind::Row, &|index| index / size);
    add(HouseKind::Column, &|index| index % size);
    add(box_kind, &|index| boxes[index].into());
    for (at, facts) in facts.iter().enumerate() {
        for (kind, cells) in facts.houses.iter().cloned() {
            // A clue's house has the clue's number.
            let earlier = || houses.iter().filter(|house| house.kind == kind).count();
            let number = at.checked_sub(shape.variants.len()).unwrap_or_else(earlier);
            houses.push(HouseEntry { kind, number, cells });
        }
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
        assert_eq!(Rules::new(Shape::plain(7)).unwrap_err(), ShapeError::NoBoxes(7));
        let error = Rules::new(Shape::under(6, "windoku")).unwrap_err();
        assert_eq!(error.to_string(), "windoku needs a 9x9 board, not 6x6");
        let uneven = Boxes::Jigsaw(b"aaabbbbbccccdddd".to_vec());
        let error = Rules::new(Shape { boxes: uneven, ..Shape::plain(4) }).unwrap_err();
        assert_eq!(error.to_string(), "the region that starts at r1c1 has 3 cells, not 4");
    }
}
