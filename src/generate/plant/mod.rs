//! Puzzles for the patterns that never turn up by chance. Givens are chosen to make the pattern, and then changed a few
//! at a time, with the pattern kept, until the puzzle is hard enough to need it.

mod plot;

use std::sync::Arc;

use self::plot::{PLANTED, Plot};
use super::dig::is_needed;
use super::{Goal, Symmetry};
use crate::board::{Candidate, Cell, Digit, Digits, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::random::Random;
use crate::search::{self, Solutions};
use crate::step::{Level, Technique, Techniques};

/// Tries at a first puzzle for a plot, and then at each harder one.
const FIRST_TRIES: usize = 20;
const TRIES: usize = 300;
/// A neighbour may have this much less promise, so that the climb can leave a low peak.
const SLACK: usize = 15;
/// With less promise than this, a puzzle is not worth grading.
const FEWEST: usize = 120;
const SEARCH_EFFORT: u64 = 3_000;

type Givens = [Option<Digit>; 81];

/// A puzzle, symmetric under a half turn, whose simplest path needs a technique before any harder one.
pub struct Planted {
    pub technique: Technique,
    pub puzzle: Position,
    /// Where the path needs it.
    pub drill: Position,
    /// Whether the lower levels and this one technique finish the puzzle.
    pub is_enough: bool,
}

/// How many techniques are planted.
pub const KINDS: usize = PLANTED.len();

/// What the `index`th of a seed is grown for. The techniques take turns.
pub fn technique(index: u64) -> Technique {
    PLANTED[index as usize % KINDS].0
}

/// The `index`th of a seed. Each takes from seconds to minutes.
pub fn grow(seed: u64, index: u64, budget: &Budget) -> Result<Planted, Stopped> {
    let ((technique, lay_out), mut random) = (PLANTED[index as usize % KINDS], Random::stream(seed, index));
    loop {
        let plot = Plot::random(lay_out, &mut random);
        if let Some(puzzle) = Bed::new(plot, &mut random, budget).climb_to(technique)? {
            let drill = logic::advance(&puzzle, Techniques::ALL.filter(|earlier| earlier < technique), budget)?;
            let is_enough = logic::advance(&puzzle, Goal::Technique(technique).enough(), budget)?.is_solved();
            return Ok(Planted { technique, puzzle, drill, is_enough });
        }
    }
}

/// A plot, and the givens that it allows.
struct Bed<'a> {
    rules: Arc<Rules>,
    barred: Vec<Candidate>,
    /// By cell: what may be given there.
    allowed: [Digits; 81],
    /// The groups of cells that the symmetry ties together, less those that must stay empty.
    orbits: Vec<Vec<Cell>>,
    random: &'a mut Random,
    budget: &'a Budget,
}

impl<'a> Bed<'a> {
    fn new(plot: Plot, random: &'a mut Random, budget: &'a Budget) -> Self {
        let rules = Rules::classic();
        let mut allowed = [rules.digits(); 81];
        let forbidden = plot.kept.iter().flat_map(|&kept| rules.ruled_out_by(kept)).chain(plot.barred.iter().copied());
        forbidden.for_each(|Candidate { cell, digit }| allowed[cell.index()].remove(digit));
        let mut orbits = Symmetry::HalfTurn.orbits(&rules);
        orbits.retain(|orbit| !orbit.iter().any(|cell| plot.empty.contains(cell)));
        Self { rules, barred: plot.barred, allowed, orbits, random, budget }
    }

    /// Moves from neighbour to neighbour, towards more [promise](Self::promise). `None` if that stalls.
    fn climb_to(mut self, technique: Technique) -> Result<Option<Position>, Stopped> {
        let (mut givens, mut height, mut record, mut patience) = ([None; 81], 0, 0, FIRST_TRIES);
        while patience > 0 {
            patience -= 1;
            let Some(next) = self.neighbour(givens)?.filter(|&next| next != givens) else { continue };
            let puzzle = self.position(&next);
            let stuck = logic::advance(&puzzle, Techniques::up_to(Level::Medium), self.budget)?;
            let (promise, may_end) = self.promise(&stuck, technique)?;
            if promise + SLACK < height {
                continue;
            }
            (givens, height) = (next, promise);
            if promise >= record {
                (record, patience) = (promise + 1, TRIES);
            }
            let is_promising = promise >= FEWEST && search::count(&stuck, 2, self.budget)?.guesses >= 2;
            if is_promising && may_end && is_needed(&stuck, technique, self.budget)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// What the climb seeks more of, in a position where the medium techniques have left off, and whether it may end there.
    fn promise(&self, stuck: &Position, technique: Technique) -> Result<(usize, bool), Stopped> {
        let left = stuck.open_candidates().count();
        match technique {
            // They remove little, and seldom finish a puzzle, so what they unlock counts twice.
            Technique::Fireworks => {
                let after = logic::advance(stuck, Goal::Technique(technique).enough(), self.budget)?;
                Ok((left * 2 - after.open_candidates().count(), after.is_solved()))
            }
            // A candidate that the solver cannot settle without guesses is likely to be beyond a plain net.
            Technique::DeadlyNet | Technique::NestedNet => {
                let mut guesses = 0;
                for candidate in stuck.open_candidates() {
                    let mut trial = stuck.clone();
                    trial.place(candidate);
                    guesses += self.solve(&trial, 2)?.guesses.min(3);
                }
                Ok((guesses, true))
            }
            _ => Ok((left, true)),
        }
    }

    fn position(&self, givens: &Givens) -> Position {
        Position::new(Arc::clone(&self.rules), givens).expect("only candidates are given")
    }

    /// With few givens it can take very long to show that there is no solution, so a long search counts as finding none.
    fn solve(&self, position: &Position, limit: u64) -> Result<Solutions, Stopped> {
        Ok(self.budget.at_most(SEARCH_EFFORT, |part| search::count(position, limit, part))?.unwrap_or_default())
    }

    /// Another puzzle with the pattern, one solution and no given to spare, which shares most of these givens.
    fn neighbour(&mut self, mut givens: Givens) -> Result<Option<Givens>, Stopped> {
        self.random.shuffle(&mut self.orbits);
        let count = 1 + self.random.below(3);
        let dropped: Vec<_> =
            self.orbits.iter().filter(|orbit| givens[orbit[0].index()].is_some()).take(count).collect();
        dropped.into_iter().flatten().for_each(|cell| givens[cell.index()] = None);
        self.random.shuffle(&mut self.orbits);
        if !self.make_pattern(&mut givens)? || !self.make_unique(&mut givens)? {
            return Ok(None);
        }
        self.random.shuffle(&mut self.orbits);
        for orbit in self.orbits.iter().filter(|orbit| givens[orbit[0].index()].is_some()).collect::<Vec<_>>() {
            let mut fewer = givens;
            orbit.iter().for_each(|cell| fewer[cell.index()] = None);
            let position = self.position(&fewer);
            if !self.barred.iter().any(|&it| position.has(it)) && self.solve(&position, 2)?.count == 1 {
                givens = fewer;
            }
        }
        Ok(Some(givens))
    }

    /// Adds the givens that rule out most of what is barred, until none of it is left. A little noise varies them.
    fn make_pattern(&mut self, givens: &mut Givens) -> Result<bool, Stopped> {
        let mut position = self.position(givens);
        loop {
            let left: Vec<_> = self.barred.iter().copied().filter(|&it| position.has(it)).collect();
            if left.is_empty() {
                return Ok(true);
            }
            let mut gains = [[0; 9]; 81];
            for barred in left {
                self.rules.peers(barred.cell).iter().for_each(|cell| gains[cell.index()][barred.digit.index()] += 1);
                gains[barred.cell.index()].iter_mut().for_each(|gain| *gain += 1);
            }
            let mut options = Vec::new();
            for orbit in &self.orbits {
                let (mut picks, mut total, mut gain) = (Vec::new(), 0, 0);
                for &cell in orbit {
                    let digits = position.candidates(cell) & self.allowed[cell.index()];
                    let fitting =
                        digits.iter().filter(|&digit| !picks.iter().any(|&it| self.rules.clash(it, cell.with(digit))));
                    let worth = |digit: Digit| (gains[cell.index()][digit.index()] * 4 + self.random.below(6), digit);
                    let Some((worth, digit)) = fitting.map(worth).max() else { break };
                    (total, gain) = (total + worth, gain + gains[cell.index()][digit.index()]);
                    picks.push(cell.with(digit));
                }
                options.extend((picks.len() == orbit.len() && gain > 0).then_some((total, picks)));
            }
            options.sort_unstable();
            let mut chosen = None;
            for (_, picks) in options.into_iter().rev().take(5) {
                let mut trial = position.clone();
                picks.iter().for_each(|&pick| trial.place(pick));
                self.barred.iter().for_each(|&barred| trial.remove(barred));
                if self.solve(&trial, 1)?.count == 1 {
                    chosen = Some(picks);
                    break;
                }
            }
            let Some(picks) = chosen else { return Ok(false) };
            for pick in picks {
                position.place(pick);
                givens[pick.cell.index()] = Some(pick.digit);
            }
        }
    }

    /// Adds givens from one of the solutions until it is the only one.
    fn make_unique(&mut self, givens: &mut Givens) -> Result<bool, Stopped> {
        let mut position = self.position(givens);
        let mut solutions = self.solve(&position, 2)?;
        for orbit in &self.orbits {
            let Some(mut solution) = solutions.first.clone().filter(|_| solutions.count > 1) else { break };
            // The solver always finds the same solution first, so try to lead it to another.
            let digits: Vec<_> = (position.candidates(orbit[0]) & self.allowed[orbit[0].index()]).iter().collect();
            let Some(&digit) = self.random.pick(&digits) else { continue };
            let mut trial = position.clone();
            trial.place(orbit[0].with(digit));
            solution = self.solve(&trial, 1)?.first.unwrap_or(solution);
            if orbit.iter().all(|cell| self.allowed[cell.index()].contains(solution[cell.index()])) {
                for cell in orbit {
                    givens[cell.index()] = Some(solution[cell.index()]);
                    position.place(cell.with(solution[cell.index()]));
                }
                solutions = self.solve(&position, 2)?;
            }
        }
        Ok(solutions.count == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::bank;

    #[test]
    fn a_planted_puzzle_is_symmetric_has_one_solution_and_needs_its_pattern() {
        let budget = Budget::unlimited();
        let Planted { technique, puzzle, drill, .. } = grow(2, 3, &budget).unwrap();
        assert_eq!(technique, Technique::Tridagon);
        assert!((0..81).all(|at| puzzle.is_given(Cell::new(at)) == puzzle.is_given(Cell::new(80 - at))));
        assert_eq!(search::count(&puzzle, 2, &budget).unwrap().count, 1);
        assert_eq!(logic::next_technique(&drill, Techniques::ALL, &budget), Ok(Some(technique)));
        assert!(bank::is_drill(&drill, technique) && drill.puzzle() == puzzle);
    }
}
