//! The puzzles that have been found, in order. What follows a grid may yet belong to it: moves, marks, regions, or its
//! solution.

use std::collections::VecDeque;

use super::exact::jigsaw::Regions;
use super::exact::sdk::{self, Headers, Section};
use super::exact::simple_sudoku;
use super::rule_words::RuleWords;
use super::{Content, Entry, Reading, cells};
use crate::board::{Digit, Position};
use crate::formats::{Fault, printable};

const LONGEST_TITLE: usize = 60;

pub struct Found {
    pub line: usize,
    pub position: Reading,
    pub form: Form,
}

/// How a puzzle was written.
pub enum Form {
    /// Nothing can be added to it.
    Whole,
    /// A grid of givens. They are kept, since they may clash only until their regions come.
    Digits(Vec<Option<Digit>>, RuleWords),
    Marks,
    /// Rows that make no grid.
    Broken,
}

impl Found {
    pub fn whole(line: usize, position: Reading) -> Self {
        Self { line, position, form: Form::Whole }
    }
}

#[derive(Default)]
pub struct Puzzles {
    ready: VecDeque<Entry>,
    /// The last grid, to which more may be added.
    held: Option<Entry>,
    /// Its form, until it has regions.
    form: Option<Form>,
    /// The grid before that, if the held one may be the same game with its entries.
    givens: Option<Entry>,
    /// For the next grid.
    regions: Option<Regions>,
    /// The last puzzle, so that its solution is known for one.
    last: Option<Content>,
    /// Some puzzle so far was not a full grid.
    any_open: bool,
    /// A heading has announced solutions, and no open puzzle has come since.
    in_solutions: bool,
    title: Option<String>,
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
        !self.in_solutions && self.section == Section::Puzzle && self.regions.is_none()
    }

    pub fn read_title(&mut self, text: &str) {
        self.note_heading(text);
        let title = text.trim_matches(|c: char| c.is_whitespace() || ",;:|\"*`".contains(c));
        // Delimiters make it a table's header, unless a space follows them as in prose.
        let is_header = title.contains(['\t', '[']) || title.replace(", ", "").contains([',', ';']);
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

    pub fn forget_title(&mut self) {
        self.title = None;
    }

    pub fn note_heading(&mut self, text: &str) {
        let keys = ["solution", "solutions", "solved", "answer", "answers"];
        let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(2);
        self.in_solutions |= words.any(|word| keys.iter().any(|key| key.eq_ignore_ascii_case(word)));
    }

    pub fn accept(&mut self, Found { line, mut position, form }: Found) {
        if self.section == Section::State {
            self.section = Section::Puzzle;
            if self.held.is_some() {
                return self.amend(line, |puzzle| sdk::apply_state(puzzle, &position?));
            }
        }
        let is_grid = !matches!(form, Form::Whole);
        let regions = self.regions.take_if(|_| is_grid);
        self.refuse_stray_regions();
        if let Some(regions) = &regions {
            position = with_regions(position, &form, regions);
        }
        if let (Ok(marks), Form::Marks) = (&position, &form)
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
        self.emit(Entry::new(line, position));
        if is_grid {
            (self.held, self.givens) = (self.ready.pop_back(), givens);
            self.form = regions.is_none().then_some(form);
        }
    }

    /// Past all that could join it to another.
    pub fn emit(&mut self, mut entry: Entry) {
        self.release();
        self.any_open = self.any_open || !entry.clone().into_position().is_ok_and(|grid| grid.is_solved());
        self.last = Some(entry.content.clone());
        (entry.title, self.headers) = (self.title.take(), Headers::default());
        self.ready.push_back(entry);
    }

    pub fn refuse(&mut self, line: usize, cause: &str) {
        self.emit(Entry::new(line, Err(Fault::Other(cause.to_owned()))));
    }

    /// Nothing more will be added to the last grid.
    pub fn release(&mut self) {
        if self.held.is_some() || self.givens.is_some() {
            self.ready.extend(self.givens.take().into_iter().chain(self.held.take()));
            self.form = None;
        }
    }

    /// Opens the last puzzle to changes, even if it was no grid.
    pub fn hold_last(&mut self) {
        self.held = self.held.take().or_else(|| self.ready.pop_back());
    }

    pub fn held_line(&self) -> Option<usize> {
        self.held.as_ref().map(|held| held.line)
    }

    /// Changes the last grid. If that fails, the fault takes its place.
    pub fn amend(&mut self, line: usize, change: impl FnOnce(&mut Position) -> Result<(), Fault>) {
        match &mut self.held {
            Some(Entry { content: Content::Read(Ok(position)), .. }) => {
                if let Err(fault) = change(position) {
                    self.held = Some(Entry::new(line, Err(fault)));
                }
            }
            Some(_) => {}
            None => self.held = Some(Entry::new(line, Err(Fault::Other("these moves follow no grid".to_owned())))),
        }
    }

    /// The held grid, if it is a legal one of digits.
    fn held_digits(&self) -> Option<&Position> {
        self.held.as_ref()?.position().filter(|_| matches!(self.form, Some(Form::Digits(..))))
    }

    /// Says whether the pencil marks are those of the grid or two before them.
    fn add_marks(&mut self, marks: &Position) -> bool {
        let Some(last) = self.held_digits() else { return false };
        let first = self.givens.as_ref().and_then(Entry::position);
        let Some(game) = simple_sudoku::join(first.unwrap_or(last), first.map(|_| last), marks) else { return false };
        let entry = self.givens.take().or(self.held.take());
        self.held = entry.map(|entry| Entry { content: Content::Read(game), ..entry });
        (self.form, self.title) = (Some(Form::Marks), None);
        true
    }

    /// They are for the grid just before, unless there is none or it has some.
    pub fn add_regions(&mut self, regions: Regions) {
        // Rows of letters have passed for titles.
        self.title.take_if(|title| title.chars().filter(char::is_ascii_alphabetic).count() == 9);
        self.refuse_stray_regions();
        let Some((form, held)) = self.form.take().and_then(|form| Some((form, self.held.take()?))) else {
            self.release();
            return self.regions = Some(regions);
        };
        let line = if regions.rules.is_ok() { held.line } else { regions.line };
        let title = held.title.clone();
        let entry = Entry { title, ..Entry::new(line, with_regions(held.into_position(), &form, &regions)) };
        (self.last, self.title) = (Some(entry.content.clone()), None);
        self.held = Some(entry);
    }

    pub fn refuse_stray_regions(&mut self) {
        if let Some(Regions { line, rules }) = self.regions.take() {
            let stray = Fault::Other("these jigsaw regions have no grid of digits above or below them".to_owned());
            self.emit(Entry::new(line, rules.and(Err(stray))));
        }
    }
}

fn with_regions(position: Reading, form: &Form, regions: &Regions) -> Reading {
    match form {
        Form::Digits(givens, words) => cells::puzzle(givens, &words.and(&regions.rules.clone()?)),
        Form::Marks => Err(Fault::Other("for pencil marks, write the regions on one line, after regions=".to_owned())),
        Form::Whole | Form::Broken => position,
    }
}

/// Whether `later` has every digit of `earlier`.
fn extends(later: &Position, earlier: &Position) -> bool {
    let keeps = |(before, after): (Option<Digit>, Option<Digit>)| before.is_none() || before == after;
    later.rules().size() == earlier.rules().size() && earlier.values().zip(later.values()).all(keeps)
}

fn solves(grid: &Position, puzzle: &Content) -> bool {
    let puzzle = Entry { line: 0, title: None, content: puzzle.clone() }.into_position();
    puzzle.is_ok_and(|puzzle| !puzzle.is_solved() && extends(grid, &puzzle))
}
