//! The puzzles that have been found, in order. What follows a grid may yet belong to it: moves, marks, regions, or its
//! solution.

use std::collections::VecDeque;

use super::exact::sdk::{self, Headers, Section};
use super::exact::simple_sudoku;
use super::rule_words::RuleWords;
use super::saved::{self, Saved};
use super::{Content, Entry, Reading, cells};
use crate::board::{Cell, Digit, Digits, Position};
use crate::formats::{Fault, printable};

const LONGEST_TITLE: usize = 60;

pub struct FoundPuzzle {
    pub line: usize,
    pub position: Reading,
    /// The cells and the rules of a grid. They are kept, since the cells may clash until more rules come.
    pub grid: Option<(Form, RuleWords)>,
}

pub enum Form {
    Digits(Vec<Option<Digit>>),
    Marks(Vec<Digits>),
    Saved(Vec<Saved>),
    /// Rows that make no grid.
    Broken(Fault),
}

impl FoundPuzzle {
    pub fn broken(line: usize, fault: Fault) -> Self {
        Self::grid(line, Form::Broken(fault), &RuleWords::default())
    }

    pub fn grid(line: usize, form: Form, words: &RuleWords) -> Self {
        let position = match &form {
            Form::Digits(givens) => cells::puzzle(givens, words),
            Form::Marks(marks) => words.rules(marks.len().isqrt()).and_then(|rules| cells::from_marks(rules, marks)),
            Form::Saved(cells) => words.rules(9).and_then(|rules| saved::position(&rules, cells)),
            Form::Broken(fault) => Err(fault.clone()),
        };
        Self { line, position, grid: Some((form, words.clone())) }
    }
}

#[derive(Default)]
pub struct Puzzles {
    ready: VecDeque<Entry>,
    /// The last grid, to which more may be added.
    held: Option<Entry>,
    /// What it was read from, while rules can be added.
    grid: Option<(Form, RuleWords)>,
    /// The grid before that, if the held one may be the same game with its entries.
    givens: Option<Entry>,
    /// The last puzzle, so that its solution is known for one.
    last: Option<Entry>,
    /// Some puzzle so far was not a full grid.
    any_open: bool,
    /// A heading has announced solutions, and no open puzzle has come since.
    in_solutions: bool,
    /// For the next puzzle.
    pub title: Option<String>,
    headers: Headers,
    pub section: Section,
}

impl Puzzles {
    pub fn pop(&mut self) -> Option<Entry> {
        self.ready.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.last.is_none()
    }

    /// Whether a puzzle that came now would be one of its own.
    pub fn is_idle(&self) -> bool {
        !self.in_solutions && self.section == Section::Puzzle
    }

    pub fn read_title(&mut self, text: &str) {
        self.note_heading(text);
        let title = text.trim_matches(|c: char| c.is_whitespace() || ",;:|\"*`".contains(c));
        // Delimiters make it a table's header, unless a space follows them as in prose.
        let is_header = title.contains(['\t', '[', '<']) || title.replace(", ", "").contains([',', ';']);
        if !title.is_empty() && !text.trim_start().starts_with("```") && !is_header {
            self.title = Some(printable(title, LONGEST_TITLE));
        }
    }

    pub fn read_comment(&mut self, line: &str) {
        match self.headers.read(line) {
            Some(description) => self.title = description.map(|text| printable(text, LONGEST_TITLE)),
            None => self.read_title(line.trim_start_matches(['#', '/'])),
        }
    }

    pub fn note_heading(&mut self, text: &str) {
        self.in_solutions |=
            pattern!(r"(?i)^[^a-z]*([a-z]+[^a-z]+)?(solutions?|solved|answers?)([^a-z]|$)").is_match(text);
    }

    pub fn accept(&mut self, FoundPuzzle { line, position, grid }: FoundPuzzle) {
        if self.section == Section::State {
            self.section = Section::Puzzle;
            if self.held.is_some() {
                return self.amend(Some(line), |puzzle| sdk::apply_state(puzzle, &position?));
            }
        }
        let is_grid = grid.is_some();
        if let (Ok(marks), Some((Form::Marks(_), _))) = (&position, &grid)
            && self.add_marks(marks)
        {
            return;
        }
        if let (Ok(grid), Some(last)) = (&position, &self.last)
            && grid.is_solved()
            && ((self.in_solutions && self.any_open) || (is_grid && solves(grid, last)))
        {
            return;
        }
        self.in_solutions &= position.as_ref().is_ok_and(Position::is_solved);
        let adds_entries = matches!((self.held_digits(), &position), (Some(held), Ok(next)) if extends(next, held));
        let givens = self.held.take_if(|_| adds_entries && is_grid);
        self.emit(match (&position, &grid) {
            (Ok(game), Some((Form::Saved(cells), _))) => Entry::prefaced(line, saved::game(game.rules(), cells)),
            _ => Entry::new(line, position),
        });
        if is_grid {
            (self.held, self.givens, self.grid) = (self.ready.pop_back(), givens, grid);
        }
    }

    /// Past all that could join it to another.
    pub fn emit(&mut self, mut entry: Entry) {
        self.release();
        self.any_open = self.any_open || !entry.clone().into_position().is_ok_and(|grid| grid.is_solved());
        self.last = Some(entry.clone());
        let own_title = entry.preface.as_ref().and_then(|preface| preface.title.clone());
        (entry.title, self.headers) = (own_title.or(self.title.take()), Headers::default());
        self.ready.push_back(entry);
    }

    pub fn refuse(&mut self, line: usize, cause: &str) {
        self.emit(Entry::new(line, Err(Fault::Other(cause.to_owned()))));
    }

    /// Nothing more will be added to the last grid.
    pub fn release(&mut self) {
        self.ready.extend(self.givens.take().into_iter().chain(self.held.take()));
        self.grid = None;
    }

    /// Changes the last grid. If that fails, the fault takes its place, at the `line` if there is one.
    pub fn amend(&mut self, line: Option<usize>, change: impl FnOnce(&mut Position) -> Result<(), Fault>) {
        self.grid = None;
        let stray = || Entry::new(line.unwrap_or(1), Err(Fault::Other("these moves follow no grid".to_owned())));
        let held = self.held.get_or_insert_with(stray);
        if let Content::Read(Ok(position)) = &mut held.content
            && let Err(fault) = change(position)
        {
            *held = Entry::new(line.unwrap_or(held.line), Err(fault));
        }
    }

    /// Gives the last grid a player's marks for each cell.
    pub fn add_notes(&mut self, marks: &[Digits]) {
        let Some(held) = &mut self.held else { return };
        let Some(game) = held.position().filter(|game| game.rules().cell_count() == marks.len()) else { return };
        let saved = |cell: Cell| Saved::of(game.value(cell), game.is_given(cell), marks[cell.index()]);
        let game = saved::game(game.rules(), &game.rules().cells().map(saved).collect::<Vec<_>>());
        *held = Entry { title: held.title.take(), ..Entry::prefaced(held.line, game) };
    }

    /// The held grid, if it is a legal one of digits.
    fn held_digits(&self) -> Option<&Position> {
        self.held.as_ref()?.position().filter(|_| matches!(self.grid, Some((Form::Digits(_), _))))
    }

    /// Says whether the pencil marks are those of the grid or two before them.
    fn add_marks(&mut self, marks: &Position) -> bool {
        let Some(last) = self.held_digits() else { return false };
        let first = self.givens.as_ref().and_then(Entry::position);
        let Some(game) = simple_sudoku::join(first.unwrap_or(last), first.map(|_| last), marks) else { return false };
        let entry = self.givens.take().or(self.held.take());
        self.held = entry.map(|entry| Entry { content: Content::Read(game), ..entry });
        (self.grid, self.title) = (None, None);
        true
    }

    /// The rules of the last grid, while more can be added.
    pub fn held_rules(&self) -> Option<&RuleWords> {
        self.grid.as_ref().map(|(_, words)| words)
    }

    /// Reads the last grid again, under more rules.
    pub fn add_rules(&mut self, more: &RuleWords) {
        if let (Some((form, words)), Some(held)) = (self.grid.take(), &mut self.held) {
            let found = FoundPuzzle::grid(held.line, form, &words.and(more));
            (held.content, held.preface, self.grid) = (Content::Read(found.position), None, found.grid);
            self.last = Some(held.clone());
        }
    }
}

/// Whether `later` has every digit of `earlier`.
fn extends(later: &Position, earlier: &Position) -> bool {
    let keeps = |(before, after): (Option<Digit>, Option<Digit>)| before.is_none() || before == after;
    later.rules().size() == earlier.rules().size() && earlier.values().zip(later.values()).all(keeps)
}

fn solves(grid: &Position, puzzle: &Entry) -> bool {
    puzzle.clone().into_position().is_ok_and(|puzzle| !puzzle.is_solved() && extends(grid, &puzzle))
}
