//! Cages and the other clues, copied from paper: select the cells, and type the sum.

use std::sync::Arc;

use super::TypeIn;
use crate::board::{Cell, Clue, ClueKind, Rules, Shape};
use crate::game;
use crate::step::phrases::and;
use crate::step::{Phrase, Role, say};
use crate::tui::prelude::*;
use crate::tui::widgets::{count, cycle};

/// Past this many, the cells with no cage are counted and not named.
const MOST_NAMED: usize = 3;

pub struct Drawing {
    pub kind: ClueKind,
    /// The first figure of a sum that needs two.
    tens: Option<usize>,
    /// Why the last clue was not taken.
    fault: Option<String>,
}

impl Drawing {
    pub fn new(kind: ClueKind) -> Self {
        Self { kind, tens: None, fault: None }
    }

    /// Puts away what is half done, and says whether anything was.
    pub fn back(&mut self) -> bool {
        self.tens.take().is_some() | self.fault.take().is_some()
    }
}

impl TypeIn {
    /// Whether the accept key adds a clue, rather than starting the game.
    pub(super) fn has_clue_in_hand(&self) -> bool {
        self.drawing.as_ref().is_some_and(|drawing| drawing.tens.is_some() || !self.editor.cursor.selection.is_empty())
    }

    /// Says whether the clues have changed.
    pub(super) fn act_on_clues(&mut self, command: Command, cx: &mut Context<Self>) -> bool {
        let (before, cells) = (Arc::clone(&self.rules), self.cells_in_hand());
        let Some(drawing) = &mut self.drawing else { return false };
        let (kind, tens) = (drawing.kind, drawing.tens);
        drawing.back();
        let clues = match command {
            Command::Figure(symbol) => {
                let Some(figure) = symbol.to_digit(10) else { return false };
                let total = tens.unwrap_or(0) * 10 + figure as usize;
                // No cage can have both a sum of one figure and a sum that starts with it.
                if tens.is_none() && total < cells.len() * (cells.len() + 1) / 2 {
                    drawing.tens = Some(total);
                    return false;
                }
                self.clues_with(Clue::cage(cells, total))
            }
            Command::Accept => self.clues_with(Clue { kind, cells, total: tens }),
            Command::DeleteBack | Command::DeleteAhead if tens.is_none() => self.clues_without(kind, command),
            Command::NextClue | Command::PreviousClue => {
                drawing.kind = cycle(&ClueKind::ALL, kind, if command == Command::NextClue { 1 } else { -1 });
                return false;
            }
            _ => {
                self.editor.act(if command == Command::PickCell { Command::Select } else { command }, cx.settings());
                return false;
            }
        };
        let is_removal = matches!(command, Command::DeleteBack | Command::DeleteAhead);
        let built = Rules::new(Shape { clues, ..before.shape().clone() });
        let Some(drawing) = &mut self.drawing else { return false };
        match built {
            Ok(rules) if rules == before => return false,
            Ok(rules) => self.rules = rules,
            Err(error) => {
                drawing.fault = Some(error.to_string());
                return false;
            }
        }
        if !is_removal || command == Command::DeleteBack {
            self.go_to_uncaged(kind);
        }
        true
    }

    /// The selection. Without one, a new sum corrects the cursor's cage.
    fn cells_in_hand(&self) -> Vec<Cell> {
        let cursor = &self.editor.cursor;
        match self.rules.clues_of(cursor.cell).find(|(_, clue)| clue.kind == ClueKind::Cage) {
            _ if !cursor.selection.is_empty() => cursor.selection.clone(),
            Some((_, cage)) => cage.cells.clone(),
            None => vec![cursor.cell],
        }
    }

    /// A cage takes the place of those that it overlaps.
    fn clues_with(&self, mut new: Clue) -> Vec<Clue> {
        let is_cage = new.kind == ClueKind::Cage;
        if is_cage {
            new.cells.sort_unstable();
        }
        let overlaps = |old: &Clue| old.kind == new.kind && old.cells.iter().any(|cell| new.cells.contains(cell));
        let mut clues = self.rules.shape().clues.clone();
        clues.retain(|old| *old != new && !(is_cage && overlaps(old)));
        clues.push(new);
        clues
    }

    /// Less the cursor's clue of this kind. Where it has none, erasing backwards takes the latest.
    fn clues_without(&self, kind: ClueKind, command: Command) -> Vec<Clue> {
        let (mut clues, here) = (self.rules.shape().clues.clone(), self.editor.cursor.cell);
        let own = clues.iter().rposition(|clue| clue.kind == kind && clue.cells.contains(&here));
        let latest = clues.iter().rposition(|clue| clue.kind == kind).filter(|_| command == Command::DeleteBack);
        own.or(latest).map(|place| clues.remove(place));
        clues
    }

    fn uncaged(&self) -> Vec<Cell> {
        let is_caged = |cell| self.rules.clues_of(cell).any(|(_, clue)| clue.kind == ClueKind::Cage);
        self.rules.cells().filter(|&cell| !is_caged(cell)).collect()
    }

    /// After a cage, the next begins at the first cell that has none.
    pub(super) fn go_to_uncaged(&mut self, kind: ClueKind) {
        let next = self.uncaged().first().copied().filter(|_| kind == ClueKind::Cage);
        self.editor.cursor.jump(next.unwrap_or(self.editor.cursor.cell));
    }

    /// How far the cages have come, and whether their sums make the board's.
    pub(super) fn cage_count(&self, canvas: &Canvas) -> Vec<(String, Style)> {
        let (rules, theme, uncaged) = (&self.rules, canvas.theme, self.uncaged());
        let cages = rules.clues().filter(|(_, clue)| clue.kind == ClueKind::Cage).count();
        let (whole, made) = (rules.size() * rules.digits().sum(), game::cages(rules).map(|cage| cage.2).sum::<usize>());
        let left = match uncaged.len() {
            _ if cages == 0 => return Vec::new(),
            0 => "none".to_owned(),
            1..=MOST_NAMED => and(uncaged.iter().copied()).plain(rules, canvas.settings.notation),
            many => count(many, "cell"),
        };
        let sums = match uncaged.is_empty() && game::cages(rules).count() == cages {
            true if made == whole => (format!("Sums make {whole}"), theme.good),
            false if made < whole => (format!("Sums: {made} of {whole}"), theme.dim),
            _ if made == whole => (format!("Sums make {whole} too soon"), theme.error),
            _ => (format!("Sums make {made}, not {whole}"), theme.error),
        };
        vec![(format!("Cages: {cages}\nUncaged: {left}"), theme.dim), sums]
    }

    /// What to do next, under the state of the puzzle.
    pub(super) fn clue_page(&self, drawing: &Drawing, canvas: &Canvas) -> Page {
        let how = match drawing.kind {
            ClueKind::Cage => "select cells by dragging, Shift and an arrow, or {pick-cell}. Then type the sum.",
            ClueKind::Thermo => "select its cells from the bulb on, and press {accept}.",
            ClueKind::Arrow => "select its cells from the circle on, and press {accept}.",
            ClueKind::Whisper => "select its cells in order, and press {accept}.",
            _ => "select its cells, and press {accept}.",
        };
        let words = match (&drawing.fault, drawing.tens) {
            (Some(fault), _) => format!("{fault}.").role(Role::Conflict),
            (_, Some(tens)) => format!("Sum: {tens}_ in {}", count(self.cells_in_hand().len(), "cell")).into_text(),
            _ => say!("Next {}: {}", drawing.kind.rule().noun.role(Role::Focus), canvas.keys.fill(how)),
        };
        let page = Page::new(Tone::Plain, "", words);
        page.with(buttons![NextClue, DeleteAhead = "remove", Undo, TypeClues = "the givens"])
    }
}
