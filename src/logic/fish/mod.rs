//! Fish: some base houses whose places for a digit all lie in as many cover houses, but for any fins.

mod pattern;

use super::effects::Effects;
use std::ops::RangeInclusive;

use self::pattern::{Fish, tell};
use super::board::Board;
use super::sink::{Flow, Sink};
use super::templates::{in_no_template, promising_digits};
use crate::board::{CellSet, Digit, House, HouseKind};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Species {
    /// Rows against columns.
    Basic,
    Finned,
    /// Boxes may join either side.
    Franken,
    /// Any houses on either side.
    Mutant,
}

struct FishSearch<'a, 'b, S> {
    board: &'a Board<'a, S>,
    sink: &'a mut Sink<'b>,
    species: Species,
    /// The kind of line that may be a base, and the kind that may be a cover.
    lines: [HouseKind; 2],
    size: usize,
    fish: Fish<S>,
    /// The candidates that have been removed by a fish of this size.
    caught: S,
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink, species: Species, sizes: RangeInclusive<usize>) -> Flow {
    const LAYOUTS: [[HouseKind; 2]; 2] = [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]];
    let layouts = if species == Species::Mutant { &LAYOUTS[..1] } else { &LAYOUTS[..] };
    let mut prey = [S::EMPTY; Digit::MAX];
    let news = board.news(sink.technique).digits;
    let digits = match (species, sizes.end()) {
        (Species::Basic, 2) => news.iter().filter(|&digit| has_matching_pairs(board, digit)).collect(),
        _ => news & promising_digits(board),
    };
    for digit in digits {
        let is_large = board.rules.size() > 9;
        let cells =
            if species == Species::Basic && is_large { board.cells_with(digit) } else { in_no_template(board, digit) };
        prey[digit.index()] = sink.wanted_among(digit, cells);
    }
    for (size, digit) in sizes.flat_map(|size| board.rules.digits().iter().map(move |digit| (size, digit))) {
        let victims = prey[digit.index()];
        for &lines in layouts.iter().filter(|_| !victims.is_empty()) {
            let fish = Fish { digit, bases: Vec::new(), covers: Vec::new(), body: S::EMPTY, fins: S::EMPTY };
            let mut search = FishSearch { board, sink, species, lines, size, fish, caught: S::EMPTY };
            let most = if species == Species::Basic { size } else { usize::MAX };
            let usable =
                |&house: &House| search.allows(house, 0) && (2..=most).contains(&board.spots(house, digit).len());
            let bases: Vec<House> = board.rules.houses().filter(usable).collect();
            search.add_base(&bases, S::EMPTY, victims)?;
            prey[digit.index()] -= search.caught;
        }
    }
    Ok(())
}

/// Whether two lines have the digit in the same two places, and something else has it too. That is far quicker to see
/// than its templates.
fn has_matching_pairs<S: CellSet>(board: &Board<S>, digit: Digit) -> bool {
    let rules = board.rules;
    // For each row and then each column, its places as bits.
    let mut places = [[0_u32; Digit::MAX]; 2];
    for cell in board.cells_with(digit).iter() {
        let [row, column] = [0, 1].map(|kind| rules.houses_of(cell)[kind].index() - kind * rules.size());
        places[0][row] |= 1 << column;
        places[1][column] |= 1 << row;
    }
    let has_match =
        |lines: &[u32]| (1..lines.len()).any(|at| lines[at].count_ones() == 2 && lines[..at].contains(&lines[at]));
    board.cells_with(digit).len() > 4 && places.iter().any(|lines| has_match(&lines[..rules.size()]))
}

impl<S: CellSet> FishSearch<'_, '_, S> {
    /// `side` is 0 for a base and 1 for a cover.
    fn allows(&self, house: House, side: usize) -> bool {
        let kind = self.board.rules.kind(house);
        match self.species {
            Species::Basic | Species::Finned => kind == self.lines[side],
            Species::Franken => kind != self.lines[1 - side],
            Species::Mutant => true,
        }
    }

    /// `shared` is the places that lie in two bases, and `victims` the candidates that see every fin so far.
    fn add_base(&mut self, choices: &[House], shared: S, victims: S) -> Flow {
        let (board, body) = (self.board, self.fish.body);
        self.sink.budget.spend(1)?;
        // One cover holds the victim, and covers only what that sees. The others must do for all that it does not.
        let has_prey = match self.species {
            Species::Basic => self.could_cover(body, self.size),
            _ => victims.iter().any(|victim| self.could_cover(body - board.masks.peers(victim), self.size - 1)),
        };
        if !has_prey {
            return Ok(());
        }
        if self.fish.bases.len() == self.size {
            let spare = if self.species == Species::Basic { S::EMPTY } else { board.masks.seen_by_any(victims) };
            return self.add_cover(body - shared, spare, shared, victims);
        }
        for (index, &house) in choices.iter().enumerate() {
            let spots = board.spots(house, self.fish.digit);
            let victims = (victims - spots) & board.masks.seen_by_all(body & spots);
            if !victims.is_empty() && !spots.is_subset(body) {
                self.fish.body = body | spots;
                self.fish.bases.push(house);
                self.add_base(&choices[index + 1..], shared | (body & spots), victims)?;
                self.fish.bases.pop();
            }
        }
        Ok(())
    }

    /// False if some of the cells, of which no two share a cover, outnumber the covers.
    fn could_cover(&self, mut cells: S, covers: usize) -> bool {
        for _ in 0..covers {
            let Some(cell) = cells.pop() else { break };
            // A cell's houses start with its row and its column.
            let (masks, houses) = (self.board.masks, self.board.rules.houses_of(cell));
            if self.species != Species::Mutant {
                cells -= masks.house(houses[usize::from(self.lines[1] == HouseKind::Column)]);
            }
            let more = match self.species {
                Species::Basic | Species::Finned => &[],
                Species::Franken => &houses[2..],
                Species::Mutant => houses,
            };
            more.iter().for_each(|&house| cells -= masks.house(house));
        }
        cells.is_empty()
    }

    /// `spare` is the cells that could be left as fins.
    fn add_cover(&mut self, uncovered: S, spare: S, shared: S, victims: S) -> Flow {
        let board = self.board;
        self.sink.budget.spend(1)?;
        let Some(cell) = (uncovered - spare).first().or(uncovered.first()) else { return self.report(shared) };
        let covers_left = self.size - self.fish.covers.len();
        if !self.could_cover(uncovered - spare, covers_left) {
            return Ok(());
        }
        for &house in board.rules.houses_of(cell) {
            if covers_left > 0 && self.allows(house, 1) && !self.fish.bases.contains(&house) {
                self.fish.covers.push(house);
                self.add_cover(uncovered - board.masks.house(house), spare, shared, victims)?;
                self.fish.covers.pop();
            }
        }
        let victims = victims & board.masks.peers(cell);
        if spare.contains(cell) && !victims.is_empty() {
            self.add_cover(uncovered.without(cell), spare, shared, victims)?;
        }
        Ok(())
    }

    fn report(&mut self, shared: S) -> Flow {
        let board = self.board;
        let covered = self.fish.covers.iter().fold(S::EMPTY, |covered, &house| covered | board.masks.house(house));
        self.fish.fins = (self.fish.body - covered) | shared;
        let fish = &self.fish;
        let victims = (covered - fish.body) & board.victims(fish.digit, fish.fins);
        if fish.covers.len() < self.size || victims.is_empty() || self.simplest_species() != self.species {
            return Ok(());
        }
        self.caught |= victims;
        let size = if self.species >= Species::Franken { self.size } else { 0 };
        self.sink.offer(size, Effects::clearing(fish.digit, victims), |effects| tell(board, fish, effects))
    }

    fn simplest_species(&self) -> Species {
        let has = |houses: &[House], kind| houses.iter().any(|&house| self.board.rules.kind(house) == kind);
        let Fish { bases, covers, fins, .. } = &self.fish;
        let crosses = |base, cover| has(bases, base) || has(covers, cover);
        if crosses(HouseKind::Row, HouseKind::Column) && crosses(HouseKind::Column, HouseKind::Row) {
            Species::Mutant
        } else if bases.iter().chain(covers).any(|&house| !self.board.rules.kind(house).is_line()) {
            Species::Franken
        } else if fins.is_empty() {
            Species::Basic
        } else {
            Species::Finned
        }
    }
}
