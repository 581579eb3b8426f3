//! A solver for boards with clues. It keeps each cell's digits, where the plain one keeps each digit's cells, since
//! sums and lines are about the digits of a few cells.

use super::Solutions;
use super::narrowing::{CellDigits, Narrowing};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, Narrow, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::random::Random;

/// Failures count half after this many guesses, since they tell little about another part of the search.
const HALF_LIFE: usize = 1_000;

struct ClueSolver<'a> {
    rules: &'a Rules,
    narrowings: Vec<Narrowing>,
    /// By cell: the narrowings that look at it, as bits.
    watchers: Vec<Vec<u64>>,
    /// The narrowings that are due to run, as bits. The cheapest have the lowest.
    due: Vec<u64>,
    /// How often each cell has been part of a failure. The search branches where failures gather.
    failures: Vec<u32>,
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
    let narrowings = Narrowing::all(rules);
    budget.spend(narrowings.len() as u64 * 10)?;
    let words = narrowings.len().div_ceil(64);
    let (mut watchers, mut failures) = (vec![vec![0; words]; rules.cell_count()], vec![1; rules.cell_count()]);
    for (index, narrowing) in narrowings.iter().enumerate() {
        for cell in narrowing.cells.iter() {
            watchers[cell.index()][index / 64] |= 1 << (index % 64);
            failures[cell.index()] += (2 * rules.size() / narrowing.cells.len()) as u32;
        }
    }
    let (due, found) = (vec![0; words], Solutions::default());
    let mut search = ClueSolver { rules, narrowings, watchers, due, failures, limit, random, budget, found };
    search.explore(CellDigits::new(position))?;
    Ok(search.found)
}

impl ClueSolver<'_> {
    fn explore(&mut self, mut board: CellDigits) -> Result<(), Stopped> {
        while self.found.count < self.limit {
            if let Err(cells) = self.propagate(&mut board)? {
                cells.iter().for_each(|cell| self.failures[cell.index()] += 1);
                break;
            }
            let Some(Candidate { cell, digit }) = self.choose(&board) else {
                self.found.count += 1;
                self.found.first.get_or_insert_with(|| self.rules.cells().flat_map(|cell| board[cell]).collect());
                break;
            };
            self.found.guesses += 1;
            if self.found.guesses.is_multiple_of(HALF_LIFE) {
                self.failures.iter_mut().for_each(|failures| *failures = *failures / 2 + 1);
            }
            let mut branch = board;
            branch.keep(cell, Digits::only(digit));
            self.explore(branch)?;
            board.keep(cell, board[cell].without(digit));
        }
        Ok(())
    }

    /// Narrows the board until nothing changes. On failure, gives the cells that are to blame.
    fn propagate(&mut self, board: &mut CellDigits) -> Result<Result<(), Narrow>, Stopped> {
        let (masks, mut work) = (Narrow::masks(self.rules), 10);
        self.due.fill(0);
        let outcome = loop {
            if let Some(cell) = board.take_changed() {
                self.due.iter_mut().zip(&self.watchers[cell.index()]).for_each(|(due, watchers)| *due |= watchers);
                if board[cell].is_empty() {
                    break Err(Narrow::only(cell));
                } else if board[cell].single().is_some() {
                    board.strike(masks.peers(cell), board[cell]);
                    work += 1;
                }
            } else if let Some(word) = self.due.iter().position(|&word| word != 0) {
                let narrowing = &self.narrowings[word * 64 + self.due[word].trailing_zeros() as usize];
                self.due[word] &= self.due[word] - 1;
                work += 1;
                if !narrowing.apply(board, masks, &mut work) {
                    break Err(narrowing.cells);
                }
            } else {
                break Ok(());
            }
        };
        self.budget.spend(work).map(|()| outcome)
    }

    /// A digit of the cell with the fewest for its failures; `None` on a full board.
    fn choose(&mut self, board: &CellDigits) -> Option<Candidate> {
        let urgency = |&cell: &Cell| (u64::from(self.failures[cell.index()]) << 8) / board[cell].len() as u64;
        let cell = self.rules.cells().filter(|&cell| board[cell].len() > 1).max_by_key(urgency)?;
        let choice = self.random.as_mut().map_or(0, |random| random.below(board[cell].len()));
        board[cell].iter().nth(choice).map(|digit: Digit| cell.with(digit))
    }
}
