//! A solver for boards with clues. It keeps each cell's digits as well as each digit's cells, since sums and lines are
//! about the digits of a few cells.

use rustc_hash::FxHashMap;

use super::Solutions;
use super::marks::Marks;
use super::narrowing::Narrowing;
use crate::board::{Candidate, Cell, CellSet, Digits, House, Masks, Narrow, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// Each failure counts this much more than the one before, so that old ones fade.
const FADING: f32 = 1.001;
const HEAVIEST: f32 = 1e20;

/// What a change in a cell bears on.
#[derive(Clone, Default)]
struct Around {
    /// As bits.
    houses: u64,
    /// The cells whose digits clash with its own by a clue, each with its table in `partners`.
    ties: Vec<(Cell, usize)>,
    /// The narrowings that look at it, as bits.
    watchers: Vec<u64>,
}

struct ClueSolver<'a> {
    rules: &'a Rules,
    masks: &'a Masks<Narrow>,
    narrowings: Vec<Narrowing>,
    /// By cell.
    around: Vec<Around>,
    /// By the digits of one cell, those that a tied cell may hold.
    partners: Vec<[u16; 512]>,
    /// The narrowings that are due to run, as bits. The cheapest have the lowest.
    due: Vec<u64>,
    /// How often each cell has been part of a failure. The search branches where failures gather.
    failures: Vec<f32>,
    /// What the next failure adds.
    weight: f32,
    limit: u64,
    random: Option<&'a mut Random>,
    budget: &'a Budget,
    found: Solutions,
}

pub(super) fn search(
    position: &Position,
    limit: u64,
    random: Option<&mut Random>,
    budget: &Budget,
) -> Result<Solutions, Stopped> {
    let rules = &**position.rules();
    let mut narrowings = Narrowing::all(rules);
    let (mut around, mut failures) = (vec![Around::default(); rules.cell_count()], vec![1.0; rules.cell_count()]);
    for house in rules.houses() {
        match 1_u64.checked_shl(house.index() as u32) {
            Some(bit) => rules.cells_of(house).iter().for_each(|cell| around[cell.index()].houses |= bit),
            None => narrowings.push(Narrowing::sets(rules.cells_of(house).to_vec(), |set| set == rules.digits())),
        }
    }
    budget.spend(200 + narrowings.len() as u64 * 10)?;
    let words = narrowings.len().div_ceil(64);
    around.iter_mut().for_each(|it| it.watchers = vec![0; words]);
    for (index, narrowing) in narrowings.iter().enumerate() {
        for cell in narrowing.cells.iter() {
            around[cell.index()].watchers[index / 64] |= 1 << (index % 64);
            failures[cell.index()] += 2.0 * rules.size() as f32 / narrowing.cells.len() as f32;
        }
    }
    let partners = tie(rules, &mut around);
    failures.iter_mut().zip(&around).for_each(|(failures, it)| *failures += (6 + rules.size() * it.ties.len()) as f32);
    let (masks, due, found) = (Narrow::masks(rules), vec![0; words], Solutions::default());
    let mut search = ClueSolver {
        rules,
        masks,
        narrowings,
        around,
        partners,
        due,
        failures,
        weight: 1.0,
        limit,
        random,
        budget,
        found,
    };
    search.explore(Marks::new(position), None)?;
    Ok(search.found)
}

/// Notes each cell's ties, and gives their tables. Ties of one kind share one.
fn tie(rules: &Rules, around: &mut [Around]) -> Vec<[u16; 512]> {
    let (mut tables, mut numbers) = (Vec::new(), FxHashMap::default());
    for cell in rules.cells() {
        let lost = |digit| rules.extra_clashes(cell.with(digit)).iter();
        for other in Narrow::from_cells(rules.digits().iter().flat_map(lost).map(|lost| lost.cell)).iter() {
            let mut partners = [rules.digits(); 9];
            for digit in rules.digits() {
                lost(digit).filter(|it| it.cell == other).for_each(|it| partners[digit.index()].remove(it.digit));
                partners[digit.index()] -= rules.sees(cell, other).then_some(digit).into_iter().collect();
            }
            let number = *numbers.entry(partners).or_insert_with(|| {
                let mut table = [0; 512];
                for bits in 1..512_usize {
                    table[bits] = table[bits & (bits - 1)] | partners[bits.trailing_zeros() as usize].bits() as u16;
                }
                tables.push(table);
                tables.len() - 1
            });
            around[cell.index()].ties.push((other, number));
        }
    }
    tables
}

impl ClueSolver<'_> {
    fn explore(&mut self, mut marks: Marks, mut guessed: Option<Cell>) -> Result<(), Stopped> {
        while self.found.count < self.limit {
            if let Err(cells) = self.propagate(&mut marks)? {
                self.blame(cells.iter().chain(guessed));
                break;
            }
            let Some(Candidate { cell, digit }) = self.choose(&marks) else {
                self.found.count += 1;
                self.found.first.get_or_insert_with(|| self.rules.cells().flat_map(|cell| marks[cell]).collect());
                break;
            };
            self.found.guesses += 1;
            let mut branch = marks;
            branch.keep(cell, Digits::only(digit));
            guessed = Some(cell);
            self.explore(branch, guessed)?;
            marks.keep(cell, marks[cell].without(digit));
        }
        Ok(())
    }

    fn blame(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.failures[cell.index()] += self.weight);
        self.weight *= FADING;
        if self.weight > HEAVIEST {
            self.weight /= HEAVIEST;
            self.failures.iter_mut().for_each(|failures| *failures = (*failures + 1.0) / HEAVIEST);
        }
    }

    /// Narrows the marks until nothing changes. On failure, gives the cells that are to blame.
    fn propagate(&mut self, marks: &mut Marks) -> Result<Result<(), Narrow>, Stopped> {
        let (masks, mut work) = (self.masks, 10);
        // By digit, the houses in which it has lost a place.
        let (mut thinned, mut digits) = ([0_u64; 9], Digits::NONE);
        self.due.fill(0);
        let outcome = 'narrowing: loop {
            while let Some((cell, lost)) = marks.take_change() {
                let (around, own) = (&self.around[cell.index()], marks[cell]);
                let Some(digit) = own.first() else { break 'narrowing Err(Narrow::only(cell)) };
                if own.len() == 1 {
                    marks.strike(masks.peers(cell), digit);
                    work += 1;
                }
                for &(other, table) in &around.ties {
                    marks.keep(other, Digits::from_bits(self.partners[table][own.bits() as usize].into()));
                }
                lost.iter().for_each(|digit| thinned[digit.index()] |= around.houses);
                digits |= lost;
                self.due.iter_mut().zip(&around.watchers).for_each(|(due, watchers)| *due |= watchers);
            }
            if !digits.is_empty() {
                for digit in std::mem::take(&mut digits) {
                    let mut houses = std::mem::take(&mut thinned[digit.index()]);
                    while houses != 0 {
                        let house = masks.house(House::new(houses.trailing_zeros() as usize));
                        houses &= houses - 1;
                        let mut spots = marks.places(digit) & house;
                        let Some(first) = spots.pop() else { break 'narrowing Err(house) };
                        if spots.is_empty() {
                            marks.keep(first, Digits::only(digit));
                        } else if spots.len() < 3 {
                            marks.strike(masks.peers(first) & masks.seen_by_all(spots), digit);
                        }
                    }
                    work += 1;
                }
            } else if let Some(word) = self.due.iter().position(|&word| word != 0) {
                let narrowing = &self.narrowings[word * 64 + self.due[word].trailing_zeros() as usize];
                self.due[word] &= self.due[word] - 1;
                work += 1;
                if !narrowing.apply(marks, masks, &mut work) {
                    break Err(narrowing.cells);
                }
            } else {
                break Ok(());
            }
        };
        self.budget.spend(work).map(|()| outcome)
    }

    /// One of the fewest alternatives for their failures: a cell's digits, or a digit's places in a house. `None` on a
    /// full board.
    fn choose(&mut self, marks: &Marks) -> Option<Candidate> {
        let (mut cell, mut top) = (None, 0.0);
        for open in self.rules.cells().filter(|&cell| marks[cell].len() > 1) {
            let urgency = self.failures[open.index()] / marks[open].len() as f32;
            if urgency > top {
                (cell, top) = (Some(open), urgency);
            }
        }
        let (cell, own) = (cell?, marks[cell?]);
        if let Some(random) = &mut self.random {
            return own.iter().nth(random.below(own.len())).map(|digit| cell.with(digit));
        }
        let mut chosen = own.first().map(|digit| cell.with(digit));
        for house in self.rules.houses().filter(|_| own.len() > 2) {
            for digit in self.rules.digits() {
                let spots = marks.places(digit) & self.masks.house(house);
                if (2..=3).contains(&spots.len()) {
                    let failures: f32 = spots.iter().map(|spot| self.failures[spot.index()]).sum();
                    let urgency = failures / spots.len().pow(2) as f32;
                    if urgency > top {
                        (chosen, top) = (spots.first().map(|spot| spot.with(digit)), urgency);
                    }
                }
            }
        }
        chosen
    }
}
