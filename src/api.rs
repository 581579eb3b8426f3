//! The library's public face. All of it is a promise, so it is small and hides the types behind it.

use std::fmt;
use std::str::FromStr;

use crate::board::{Candidate, Digit, Notation, Position, Rules};
use crate::budget::{Budget, Stopped};
use crate::formats::{Reader, library_line, puzzle_line, svg};
use crate::judge::{self, Idea, read};
use crate::knights::{self, Pieces, Question};
use crate::picture::{Scene, Telling, page, pixels};
use crate::search::Verdict;
use crate::step::{Claim, Level, Step, Techniques};
use crate::{generate, logic};

/// A Sudoku of any supported size and rules, with the entries and removals made so far.
///
/// It is read from a puzzle line or a library line, and displayed as a puzzle line of its givens and entries.
/// A puzzle line may hold cages and other clues.
///
/// ```
/// let killer: pencilmark::Puzzle = "................ cage=3:r1c1,r1c2 thermo=r3c1,r3c2,r3c3".parse()?;
/// assert!(killer.to_string().ends_with("cage=3:r1c1,r1c2 thermo=r3c1,r3c2,r3c3"));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Puzzle(Position, Solutions);

/// A step keeps a puzzle's one solution, so only the first of a run of hints need search for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Solutions {
    Uncounted,
    One,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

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

/// Whether an argument holds. It owes nothing to the puzzle's solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// Whether the conclusion follows.
    pub valid: bool,
    /// The id of the simplest technique that fits a valid argument.
    pub technique: Option<&'static str>,
    /// Digits that meet every premise and defeat the conclusion. A chain with a false link may have none.
    pub counterexample: Option<Vec<Mark>>,
    /// The verdict, in English. Its wording may change between releases.
    pub text: String,
}

/// The number of ways that some knights can stand on a board with none attacking another, in decimal digits. A count
/// that would take over a minute is refused as [`Error::Invalid`].
///
/// ```
/// assert_eq!(pencilmark::count_knights(8, 8, 4)?, "376560");
/// # Ok::<(), pencilmark::Error>(())
/// ```
pub fn count_knights(rows: u64, columns: u64, count: u64) -> Result<String, Error> {
    let board = format!("{rows}x{columns}").parse().map_err(Error::Invalid)?;
    let pieces: Pieces = count.to_string().parse().map_err(Error::Invalid)?;
    let question = Question::new(knights::Piece::Knight, board, pieces);
    let answer = knights::count(&question, knights::Effort::Ordinary, &Budget::unlimited());
    Ok(answer.map_err(invalid)?.count.to_string())
}

fn invalid(cause: impl ToString) -> Error {
    Error::Invalid(cause.to_string())
}

fn halted(stopped: Stopped) -> Error {
    if stopped == Stopped::Unproven { Error::Unproven } else { Error::WorkLimit }
}

fn marks(rules: &Rules, candidates: &[Candidate]) -> Vec<Mark> {
    let mark = |c: &Candidate| Mark {
        row: rules.row_of(c.cell) + 1,
        column: rules.column_of(c.cell) + 1,
        digit: c.digit.value(),
    };
    candidates.iter().map(mark).collect()
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what was asked for, such as a puzzle or a level. The message names the cause.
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
    fn new(position: Position) -> Self {
        Self(position, Solutions::Uncounted)
    }

    /// An ordinary 9x9 puzzle of a level, from `easy` to `extreme`. A seed gives the same one on every machine.
    pub fn generate(level: &str, seed: u64) -> Result<Self, Error> {
        Self::generate_variant(&[], level, seed)
    }

    /// A 9x9 puzzle with some of the rules and clues that `generate --variant` takes.
    ///
    /// ```
    /// let killer = pencilmark::Puzzle::generate_variant(&["killer"], "medium", 7)?;
    /// assert!(killer.to_string().contains("cage="));
    /// assert_eq!(killer.rate()?.level, "medium");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn generate_variant(variants: &[&str], level: &str, seed: u64) -> Result<Self, Error> {
        let level = Level::from_id(level).ok_or_else(|| invalid(format!("{level:?} is not a level")))?;
        if let Some(unknown) = variants.iter().find(|word| !generate::Request::words().contains(word)) {
            return Err(invalid(format!("{unknown:?} is not a variant")));
        }
        let request = generate::Request::new(level).with_words(|word| variants.contains(&word));
        generate::puzzle(&request, seed, 0, &Budget::unlimited()).map(Self::new).map_err(|error| match error {
            generate::Error::NotFound | generate::Error::Stopped(_) => Error::WorkLimit,
            refusal => invalid(refusal),
        })
    }

    /// The classic 9x9 in a screenshot or a photograph: the bytes of a PNG, JPEG, WebP or GIF. A digit that is in
    /// doubt is never guessed: the error names its cell.
    ///
    /// ```
    /// use pencilmark::Puzzle;
    ///
    /// let puzzle = Puzzle::generate("easy", 7)?;
    /// let screenshot: Vec<u8> = puzzle.png();
    /// assert_eq!(Puzzle::from_picture(&screenshot)?.to_string(), puzzle.to_string());
    /// assert!(Puzzle::from_picture(b"12..............").is_err());
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn from_picture(bytes: &[u8]) -> Result<Self, Error> {
        let entry = Reader::new(bytes).next().transpose().map_err(invalid)?.filter(|entry| entry.scan.is_some());
        entry.ok_or_else(|| invalid("the bytes are not a picture"))?.into_position().map(Self::new).map_err(invalid)
    }

    /// A picture of the board, as the bytes of a PNG.
    pub fn png(&self) -> Vec<u8> {
        pixels::png(&page::position(&self.0, None), self.0.rules().size())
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
                Ok(Self::new(solved))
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
    ///
    /// ```
    /// let hint = pencilmark::Puzzle::generate("hard", 7)?.short_hint()?.expect("it is not solved");
    /// assert!(!hint.text().is_empty());
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn short_hint(&self) -> Result<Option<Hint>, Error> {
        self.hint_by(|budget| logic::short_step(&self.0, Techniques::ALL, Techniques::ALL, budget))
    }

    /// A whole path with few steps above medium, and none that nothing later uses. It must have exactly one solution.
    ///
    /// ```
    /// let mut path = pencilmark::Puzzle::generate("hard", 7)?.short_path()?;
    /// assert!(path.pop().is_some_and(|last| last.apply().is_solved()));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn short_path(&self) -> Result<Vec<Hint>, Error> {
        self.solve()?;
        let path = logic::short_path(&self.0, Techniques::ALL, &Budget::new(Budget::LOGIC)).map_err(halted)?;
        let mut position = self.0.clone();
        let hint = |step: Step| {
            let before = position.clone();
            step.apply(&mut position);
            Hint { step, position: before }
        };
        Ok(path.steps.into_iter().map(hint).collect())
    }

    /// Whether some premises, written as for `judge --because`, place and remove these candidates. With no
    /// conclusion, it says what follows.
    ///
    /// ```
    /// use pencilmark::{Mark, Puzzle};
    ///
    /// let puzzle: Puzzle = "12..............".parse()?;
    /// let three = |row, column| [Mark { row, column, digit: 3 }];
    /// assert_eq!(puzzle.judge("3r1", &[], &three(2, 3))?.technique, Some("claiming"));
    /// assert!(puzzle.judge("3r1", &[], &three(3, 3))?.counterexample.is_some());
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn judge(&self, premises: &str, place: &[Mark], remove: &[Mark]) -> Result<Judgement, Error> {
        let rules = self.0.rules();
        let candidate = |mark: &Mark| {
            let cell = rules.cell_at(mark.row.wrapping_sub(1), mark.column.wrapping_sub(1));
            let digit = Digit::new(mark.digit).filter(|&digit| rules.digits().contains(digit));
            cell.zip(digit)
                .map(|(cell, digit)| cell.with(digit))
                .ok_or_else(|| invalid(format!("{mark:?} is off the board")))
        };
        let claims = remove.iter().map(|it| candidate(it).map(Claim::Remove));
        let claims = claims.chain(place.iter().map(|it| candidate(it).map(Claim::Place))).collect::<Result<_, _>>()?;
        self.weigh(&Idea { premises: read::premises(&self.0, premises).map_err(invalid)?, claims, ..Idea::default() })
    }

    /// The same for a chain in Eureka notation, with its conclusions after `=>`.
    ///
    /// ```
    /// let puzzle: pencilmark::Puzzle = "12..............".parse()?;
    /// assert!(puzzle.judge_chain("(3)r1c3 = (3)r1c4 => r2c3<>3")?.valid);
    /// assert!(!puzzle.judge_chain("(3)r3c1 = (3)r3c2 => r4c1<>3")?.valid);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn judge_chain(&self, eureka: &str) -> Result<Judgement, Error> {
        self.weigh(&read::eureka(&self.0, eureka, &Budget::new(judge::WORK)).map_err(invalid)?)
    }

    fn weigh(&self, idea: &Idea) -> Result<Judgement, Error> {
        let (rules, verdict) =
            (self.0.rules(), judge::judge(&self.0, idea, &Budget::new(judge::WORK)).map_err(halted)?);
        let (technique, counterexample) = match &verdict {
            judge::Verdict::Sound(finding) => (Some(finding.step.technique.id()), None),
            judge::Verdict::Idle(_) => (None, None),
            judge::Verdict::Unsound(objection) => (None, objection.counterexample.as_ref().map(|it| marks(rules, it))),
        };
        let text = verdict.text(&self.0, idea).plain(rules, Notation::RowColumn);
        Ok(Judgement { valid: technique.is_some(), technique, counterexample, text })
    }

    fn hint_by(&self, find: impl FnOnce(&Budget) -> Result<Option<Step>, Stopped>) -> Result<Option<Hint>, Error> {
        if self.1 == Solutions::Uncounted {
            self.solve()?;
        }
        let step = find(&Budget::new(Budget::LOGIC)).map_err(halted)?;
        Ok(step.map(|step| Hint { step, position: self.0.clone() }))
    }

    /// The difficulty of what is left. The puzzle must have exactly one solution.
    pub fn rate(&self) -> Result<Rating, Error> {
        self.solve()?;
        let rating = logic::rate(&self.0, &Budget::new(Budget::LOGIC)).map_err(halted)?.ok_or(Error::WorkLimit)?;
        Ok(Rating { score: rating.score.as_f64(), level: rating.level.id(), hardest: rating.hardest.id() })
    }

    /// The minutes that a regular player can expect to take over what is left. It must have exactly one solution.
    ///
    /// ```
    /// use pencilmark::Puzzle;
    ///
    /// assert!(Puzzle::generate("easy", 7)?.minutes()? < Puzzle::generate("expert", 7)?.minutes()?);
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn minutes(&self) -> Result<f64, Error> {
        self.solve()?;
        logic::minutes(&self.0, &Budget::new(Budget::LOGIC)).map_err(halted)?.ok_or(Error::WorkLimit)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let read = if line.trim_start().starts_with(':') { library_line::read } else { puzzle_line::read };
        read(line).map(Self::new).map_err(invalid)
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
        marks(self.position.rules(), &self.step.place)
    }

    /// The candidates that it removes.
    pub fn removals(&self) -> Vec<Mark> {
        marks(self.position.rules(), &self.step.remove)
    }

    /// The step in colour on the board, with its explanation beside it, as an SVG document.
    ///
    /// ```
    /// let hint = pencilmark::Puzzle::generate("easy", 7)?.hint()?.expect("it is not solved");
    /// assert!(hint.svg().contains("<svg") && hint.svg().contains("Single"));
    /// assert!(hint.png().starts_with(b"\x89PNG"));
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn svg(&self) -> String {
        svg::write(&self.scene(), self.step.technique.name())
    }

    /// The same picture as the bytes of a PNG.
    pub fn png(&self) -> Vec<u8> {
        pixels::png(&self.scene(), self.position.rules().size())
    }

    fn scene(&self) -> Scene {
        page::told(&self.position, &Telling::from(&self.step))
    }

    /// The puzzle that the hint was given for, with the step taken.
    pub fn apply(mut self) -> Puzzle {
        self.step.apply(&mut self.position);
        Puzzle(self.position, Solutions::One)
    }
}
