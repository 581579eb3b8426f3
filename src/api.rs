//! The library's public face. All of it is a promise, so it is small and hides the types behind it.

use std::fmt;
use std::str::FromStr;

use crate::board::{Candidate, Notation, Position};
use crate::budget::{Budget, Stopped};
use crate::formats::{library_line, puzzle_line};
use crate::search::Verdict;
use crate::step::{Level, Step, Techniques};
use crate::{generate, logic};

/// A Sudoku of any supported size and rules, with the entries and removals made so far.
///
/// It is read from a puzzle line or a library line, and displayed as a puzzle line of its givens and entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Position);

/// One deduction, checked against its premises.
#[derive(Clone, Debug)]
pub struct Hint {
    step: Step,
    position: Position,
}

/// A digit in a cell. All three numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
    /// From 1 to the board's size.
    pub digit: usize,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// From 1.0 to about 12, on a scale like Sudoku Explainer's.
    pub score: f64,
    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    pub level: &'static str,
    /// The id of the hardest technique needed, such as `x-wing`.
    pub hardest: &'static str,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a puzzle, or not a level. The message names the cause.
    #[error("{0}")]
    Invalid(String),
    /// No grid agrees with the puzzle.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// More than one grid agrees with the puzzle.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
    /// The fixed limit on work was reached first.
    #[error("the work limit was reached before an answer")]
    WorkLimit,
    /// The step that was found failed the checker, which is a fault in this library.
    #[error("a step failed its proof, which is a fault in pencilmark")]
    Unproven,
}

impl Puzzle {
    /// An ordinary 9x9 puzzle of a level, from `easy` to `extreme`. A seed gives the same one on every machine.
    pub fn generate(level: &str, seed: u64) -> Result<Self, Error> {
        let level = Level::from_id(level).ok_or_else(|| Error::Invalid(format!("{level:?} is not a level")))?;
        generate::puzzle(&generate::Request::new(level), seed, 0, &Budget::unlimited())
            .map(Self)
            .or(Err(Error::WorkLimit))
    }

    /// The puzzle with every cell filled, if it has exactly one solution.
    pub fn solve(&self) -> Result<Self, Error> {
        match logic::verdict(&self.0, &Budget::new(Budget::SEARCH)).or(Err(Error::WorkLimit))? {
            Verdict::NoSolution => Err(Error::NoSolution),
            Verdict::Several => Err(Error::SeveralSolutions),
            Verdict::Unique(grid) => {
                let mut solved = self.0.clone();
                let open = self.0.rules().cells().filter(|&cell| self.0.value(cell).is_none());
                open.for_each(|cell| solved.place(cell.with(grid[cell.index()])));
                Ok(Self(solved))
            }
        }
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// The simplest next step, or `None` once the puzzle is solved. It must have exactly one solution.
    pub fn hint(&self) -> Result<Option<Hint>, Error> {
        self.hint_by(|budget| logic::next_step(&self.0, Techniques::ALL, budget))
    }

    /// As [`Self::hint`], but the next step of a path with few steps above medium.
    pub fn short_hint(&self) -> Result<Option<Hint>, Error> {
        self.hint_by(|budget| logic::short_step(&self.0, Techniques::ALL, Techniques::ALL, budget))
    }

    fn hint_by(&self, find: impl FnOnce(&Budget) -> Result<Option<Step>, Stopped>) -> Result<Option<Hint>, Error> {
        self.solve()?;
        let step = find(&Budget::new(Budget::LOGIC))
            .map_err(|stopped| if stopped == Stopped::Unproven { Error::Unproven } else { Error::WorkLimit })?;
        Ok(step.map(|step| Hint { step, position: self.0.clone() }))
    }

    /// The difficulty of what is left. The puzzle must have exactly one solution.
    pub fn rate(&self) -> Result<Rating, Error> {
        self.solve()?;
        let rating = logic::rate(&self.0, &Budget::new(Budget::LOGIC)).ok().flatten().ok_or(Error::WorkLimit)?;
        Ok(Rating { score: rating.score.as_f64(), level: rating.level.id(), hardest: rating.hardest.id() })
    }

    /// The minutes that a regular player can expect to take over what is left. It must have exactly one solution.
    pub fn minutes(&self) -> Result<f64, Error> {
        self.solve()?;
        logic::minutes(&self.0, &Budget::new(Budget::LOGIC)).ok().flatten().ok_or(Error::WorkLimit)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let read = if line.trim_start().starts_with(':') { library_line::read } else { puzzle_line::read };
        read(line).map(Self).map_err(|fault| Error::Invalid(fault.to_string()))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", puzzle_line::write_cells(self.0.values()), puzzle_line::write_rules(self.0.rules()))
    }
}

impl Hint {
    /// The technique's id, such as `x-wing`.
    pub fn technique(&self) -> &'static str {
        self.step.technique.id()
    }

    /// The explanation, in English. Its wording may change between releases.
    pub fn text(&self) -> String {
        self.step.text().plain(self.position.rules(), Notation::RowColumn)
    }

    /// The digits that it places.
    pub fn placements(&self) -> Vec<Mark> {
        self.marks(&self.step.place)
    }

    /// The candidates that it removes.
    pub fn removals(&self) -> Vec<Mark> {
        self.marks(&self.step.remove)
    }

    /// The puzzle that the hint was given for, with the step taken.
    pub fn apply(mut self) -> Puzzle {
        self.step.apply(&mut self.position);
        Puzzle(self.position)
    }

    fn marks(&self, candidates: &[Candidate]) -> Vec<Mark> {
        let rules = self.position.rules();
        let mark = |c: &Candidate| Mark {
            row: rules.row_of(c.cell) + 1,
            column: rules.column_of(c.cell) + 1,
            digit: c.digit.value(),
        };
        candidates.iter().map(mark).collect()
    }
}
