//! The board in plain words, for a screen reader: one line that tells what has just happened.

use ratatui::widgets::Clear;

use super::board::{BoardView, CellView, DigitOrigin};
use super::prelude::*;
use crate::board::{Cell, Clue, Digits, Notation, Rules, Site};
use crate::picture::Colour;
use crate::step::{Frame, Role, Target};

/// Past this many, the cells that a move has changed are counted and not named.
const MOST_NAMED: usize = 3;

/// Compares each drawing of a board and its page with the last, so every screen with a board speaks alike.
#[derive(Debug, Default)]
pub struct Narrator {
    line: String,
    /// As they were last drawn.
    cells: Vec<CellView>,
    at_cursor: String,
    page: String,
    /// In the drawing that is under way, a page has been seen, and the board has had news.
    has_page: bool,
    has_news: bool,
    /// The place among the cursor's houses of the one to read out.
    wanted: Option<usize>,
}

impl Narrator {
    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn act(&mut self, command: Command) {
        self.wanted = [Command::ReadRow, Command::ReadColumn, Command::ReadBox].iter().position(|&it| it == command);
    }

    pub fn see_board(&mut self, view: &BoardView, theme: &Theme) {
        if !std::mem::take(&mut self.has_page) {
            self.page.clear();
        }
        self.has_news = false;
        if view.hidden {
            self.at_cursor.clear();
            return;
        }
        let words = Words { view, theme };
        let mut news = words.changes(&std::mem::replace(&mut self.cells, view.cells.clone()));
        let at_cursor = view.cursor.map(|cell| words.cell(cell)).unwrap_or_default();
        if !at_cursor.is_empty() && at_cursor != self.at_cursor {
            news.insert(0, at_cursor.clone());
        }
        self.at_cursor = at_cursor;
        news.extend(self.wanted.take().zip(view.cursor).map(|(place, cell)| words.house(cell, place)));
        if !news.is_empty() {
            (self.line, self.has_news) = (news.join(". "), true);
        }
    }

    /// Call it after [`see_board`](Self::see_board). A tip is not news.
    pub fn see_page(&mut self, page: &Page, rules: &Rules, canvas: &Canvas) {
        let notation = canvas.settings.notation;
        let text = Line::from(prose::spans(&page.frame.text, rules, notation, canvas.theme)).to_string();
        let colours = colours_named(&page.frame, rules, notation);
        let parts = [page.title, page.subtitle.as_deref().unwrap_or_default(), colours.as_str(), text.as_str()];
        let words = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(". ");
        let words = Vec::from_iter(words.split_whitespace()).join(" ");
        self.has_page = true;
        if words != self.page && page.tone != Tone::Quiet {
            self.line = if self.has_news { format!("{}. {words}", self.line) } else { words.clone() };
        }
        self.page = words;
    }
}

/// A hint may call its cells only by their colours, so this says which they are: "Blue is r4c5, r5c5".
fn colours_named(frame: &Frame, rules: &Rules, notation: Notation) -> String {
    let colours =
        [(Role::ColourA, "Blue"), (Role::ColourB, "Orange"), (Role::ColourC, "Teal"), (Role::ColourD, "Pink")];
    let named = colours.into_iter().filter_map(|(role, colour)| {
        let marks = frame.marks.iter().filter(|mark| mark.1 == role);
        let names = Vec::from_iter(marks.filter_map(|&(target, _)| match target {
            Target::Cell(cell) => Some(rules.cell_name(cell, notation)),
            Target::Candidate(mark) => Some(format!("{} in {}", mark.digit, rules.cell_name(mark.cell, notation))),
            Target::House(_) | Target::Digit(_) => None,
        }));
        (!names.is_empty()).then(|| format!("{colour} is {}", names.join(", ")))
    });
    Vec::from_iter(named).join(". ")
}

struct Words<'a> {
    view: &'a BoardView<'a>,
    theme: &'a Theme,
}

impl Words<'_> {
    /// "row 2, column 3"
    fn place(&self, cell: Cell) -> String {
        let rules = &self.view.rules;
        format!("row {}, column {}", rules.row_of(cell) + 1, self.view.notation.column(rules.column_of(cell)))
    }

    fn value(&self, cell: Cell) -> String {
        self.view.cells[cell.index()].value.map_or("empty".to_owned(), |digit| self.theme.digit(digit))
    }

    /// "row 2, column 3: empty, marks 4 7"
    fn cell(&self, cell: Cell) -> String {
        let (view, own) = (self.view, self.view.cells[cell.index()]);
        let list = |name: &str, digits: Digits| {
            let names = Vec::from_iter(digits.iter().map(|digit| self.theme.digit(digit)));
            (own.value.is_none() && !names.is_empty()).then(|| format!("{name} {}", names.join(" ")))
        };
        let mut facts = vec![match own.value.map(|_| own.kind) {
            Some(DigitOrigin::Given) => format!("given {}", self.value(cell)),
            Some(DigitOrigin::WhatIf) => format!("trial {}", self.value(cell)),
            _ => self.value(cell),
        }];
        let struck = view.claims.iter().filter(|&&(mark, role)| mark.cell == cell && role == Role::Remove);
        let struck: Digits = struck.map(|(mark, _)| mark.digit).collect();
        let lists = [("marks", own.marks - struck), ("corner marks", own.corners), ("struck out", struck)];
        facts.extend(lists.into_iter().filter_map(|(name, digits)| list(name, digits)));
        let states = [(own.clash, "clashes"), (own.wrong, "wrong"), (view.selection.contains(&cell), "selected")];
        facts.extend(states.into_iter().filter(|&(holds, _)| holds).map(|(_, word)| word.to_owned()));
        facts.extend(own.colours.iter().map(|colour| colour.name().to_owned()));
        for &(mark, colour) in view.mark_colours.iter().filter(|(mark, _)| mark.cell == cell) {
            facts.push(format!("{} in {}", self.theme.digit(mark.digit), Colour::ALL[usize::from(colour)].name()));
        }
        facts.extend(view.rules.shape().pictured().filter_map(|clue| self.clue(clue, cell)));
        format!("{}: {}", self.place(cell), facts.join(", "))
    }

    fn clue(&self, clue: &Clue, cell: Cell) -> Option<String> {
        let (at, rule) = (clue.cells.iter().position(|&other| other == cell)?, clue.rule);
        let total = clue.value.map(|total| format!(" of {total}")).unwrap_or_default();
        Some(match rule.site {
            Site::Cells => rule.relation.to_owned(),
            Site::Side => format!("{}{total} with {}", rule.noun, self.place(clue.cells[1 - at])),
            _ => format!("cell {} of {} in the {}{total}", at + 1, clue.cells.len(), rule.noun),
        })
    }

    /// "row 2: 5, empty, 3, …"
    fn house(&self, cell: Cell, place: usize) -> String {
        let rules = &self.view.rules;
        let house = rules.houses_of(cell)[place];
        let values = Vec::from_iter(rules.cells_of(house).iter().map(|&cell| self.value(cell)));
        format!("{}: {}", rules.house_name(house, self.view.notation), values.join(", "))
    }

    /// What has changed away from the cursor: the digits, or else the marks and colours.
    fn changes(&self, before: &[CellView]) -> Vec<String> {
        let view = self.view;
        let changed = |differs: fn(&CellView, &CellView) -> bool| {
            let cells = view.rules.cells().zip(before.iter().zip(&view.cells));
            Vec::from_iter(cells.filter(|(_, (old, new))| differs(old, new)).map(|(cell, _)| cell))
        };
        let mut cells = changed(|old, new| old.value != new.value);
        // A hint lends the board marks, which are no move.
        if cells.is_empty() && view.frame.is_none_or(|frame| frame.marks.is_empty()) {
            cells = changed(|old, new| (old.marks, old.corners, old.colours) != (new.marks, new.corners, new.colours));
        }
        if cells.len() > MOST_NAMED {
            return vec![format!("{} cells changed", cells.len())];
        }
        cells.into_iter().filter(|&cell| view.cursor != Some(cell)).map(|cell| self.cell(cell)).collect()
    }
}

/// Draws the line across the foot of the area, clear of the board's characters. Gives the room above it.
pub fn draw(area: Rect, canvas: &mut Canvas) -> Rect {
    let Some(line) = canvas.spoken.take().filter(|line| !line.is_empty()) else { return area };
    let lines = paragraph(&line, canvas.theme.text, area.width);
    let (above, place) = split_bottom(area, height(&lines));
    canvas.put(Clear, place);
    canvas.put(Paragraph::new(lines).style(canvas.theme.background), place);
    above
}
