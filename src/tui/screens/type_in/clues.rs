//! Cages and the other clues, copied from paper: select the cells, and type the sum.

use std::sync::Arc;

use super::TypeIn;
use crate::board::look::End;
use crate::board::{Boxes, Cell, Clue, Look, Rule, Rules, Shape, Site, Value};
use crate::game;
use crate::step::phrases::and;
use crate::step::{Phrase, Role, Text, say};
use crate::tui::prelude::*;
use crate::tui::widgets::{count, cycle};

/// Past this many, the cells with no cage are counted and not named.
const MOST_NAMED: usize = 3;

pub struct ClueEditor {
    pub kind: Rule,
    /// The figures so far of a value that may need more.
    tens: Option<usize>,
    /// Why the last clue was not taken.
    fault: Option<String>,
}

impl ClueEditor {
    pub fn new(kind: Rule) -> Self {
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
                let clue = Clue { rule: kind, cells, value: Some(total) }.spelled_out(before.size()).remove(0);
                if may_go_on(&before, &clue) {
                    drawing.tens = Some(total);
                    return false;
                }
                self.clues_with(clue)
            }
            Command::MakeRegion => return self.make_region(cx),
            Command::Accept => self.clues_with(Clue { rule: kind, cells, value: tens }),
            Command::DeleteBack | Command::DeleteAhead if tens.is_none() => self.clues_without(kind, command),
            Command::NextClue | Command::PreviousClue => {
                drawing.kind =
                    cycle(&Vec::from_iter(Rule::of_clues()), kind, if command == Command::NextClue { 1 } else { -1 });
                return false;
            }
            _ => {
                self.editor.act(if command == Command::PickCell { Command::Select } else { command }, cx.settings());
                return false;
            }
        };
        let is_removal = matches!(command, Command::DeleteBack | Command::DeleteAhead);
        let mut shape = Shape { clues, ..before.shape().clone() };
        // Where there is no clue to remove, there may be one of the setter's drawings.
        if is_removal && shape == *before.shape() {
            let here = self.editor.cursor.cell;
            let drawn = shape.sketches.iter().rposition(|it| it.meaning.is_none() && it.form.touches(here, shape.size));
            drawn.map(|place| shape.sketches.remove(place));
        }
        let built = Rules::new(shape);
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

    /// The selection takes the place of the region that has most of it, whose other cells fill the gaps that it leaves.
    fn make_region(&mut self, cx: &mut Context<Self>) -> bool {
        let (rules, selection) = (Arc::clone(&self.rules), self.editor.cursor.selection.clone());
        let label_of = |cell: &Cell| rules.number(rules.box_of(*cell)) as u8;
        let mut labels = Vec::from_iter(rules.cells().map(|cell| label_of(&cell)));
        let share = |label: &u8| selection.iter().filter(|cell| label_of(cell) == *label).count();
        let Some(own) = selection.iter().map(label_of).max_by_key(share).filter(|_| selection.len() == rules.size())
        else {
            cx.toast(format!("Select the {} cells of a region first.", rules.size()));
            return false;
        };
        let leaving = rules.cells().filter(|cell| label_of(cell) == own && !selection.contains(cell));
        for (old, new) in leaving.zip(selection.iter().filter(|cell| label_of(cell) != own)) {
            labels.swap(old.index(), new.index());
        }
        match Rules::new(Shape { boxes: Boxes::Jigsaw(labels), ..rules.shape().clone() }) {
            Ok(rules) => self.rules = rules,
            Err(error) => cx.toast(format!("That cannot be: {error}.")),
        }
        self.editor.cursor.jump(self.editor.cursor.cell);
        self.rules != rules
    }

    /// The selection. Without one, a new sum corrects the cursor's cage.
    fn cells_in_hand(&self) -> Vec<Cell> {
        let cursor = &self.editor.cursor;
        let is_on_cages = self.drawing.as_ref().is_some_and(|drawing| drawing.kind == Clue::CAGE);
        match self.rules.clues_of(cursor.cell).find(|(_, clue)| clue.is_cage() && is_on_cages) {
            _ if !cursor.selection.is_empty() => cursor.selection.clone(),
            Some((_, cage)) => cage.cells.clone(),
            None => vec![cursor.cell],
        }
    }

    /// A cage takes the place of those that it overlaps, and a new value that of the old.
    fn clues_with(&self, mut new: Clue) -> Vec<Clue> {
        if new.is_cage() {
            new.cells.sort_unstable();
        }
        let mut clues = self.rules.shape().clues.clone();
        for new in new.spelled_out(self.rules.size()) {
            let overlaps = |old: &Clue| new.is_cage() && old.cells.iter().any(|cell| new.cells.contains(cell));
            clues.retain(|old| old.rule != new.rule || old.cells != new.cells && !overlaps(old));
            clues.push(new);
        }
        clues
    }

    /// Less the cursor's clue, of this kind if it has one. Where it has none, erasing backwards takes the latest.
    fn clues_without(&self, kind: Rule, command: Command) -> Vec<Clue> {
        let (mut clues, here) = (self.rules.shape().clues.clone(), self.editor.cursor.cell);
        let own = clues.iter().rposition(|clue| clue.rule == kind && clue.cells.contains(&here));
        let latest = clues.iter().rposition(|clue| clue.rule == kind).filter(|_| command == Command::DeleteBack);
        let other =
            clues.iter().rposition(|clue| clue.cells.contains(&here)).filter(|_| command == Command::DeleteAhead);
        own.or(latest).or(other).map(|place| clues.remove(place));
        clues
    }

    fn uncaged(&self) -> Vec<Cell> {
        let is_caged = |cell| self.rules.clues_of(cell).any(|(_, clue)| clue.is_cage());
        self.rules.cells().filter(|&cell| !is_caged(cell)).collect()
    }

    /// After a cage, the next begins at the first cell that has none.
    pub(super) fn go_to_uncaged(&mut self, kind: Rule) {
        let next = self.uncaged().first().copied().filter(|_| kind == Clue::CAGE && self.setting.is_none());
        self.editor.cursor.jump(next.unwrap_or(self.editor.cursor.cell));
    }

    /// How far the cages have come, and whether their sums make the board's.
    pub(super) fn cage_count(&self, canvas: &Canvas) -> Vec<(String, Style)> {
        let (rules, theme, uncaged) = (&self.rules, canvas.theme, self.uncaged());
        let cages = rules.clues().filter(|(_, clue)| clue.is_cage()).count();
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
    pub(super) fn clue_page(&self, drawing: &ClueEditor, findings: Option<Text>, canvas: &Canvas) -> Page {
        let how = how_to_type(drawing.kind);
        let words = match (&drawing.fault, drawing.tens) {
            (Some(fault), _) => format!("{fault}.").role(Role::Conflict),
            (_, Some(tens)) => {
                let (noun, cells) = (drawing.kind.value.noun().unwrap_or_default(), self.cells_in_hand().len());
                format!("{noun}: {tens}_ in {}", count(cells, "cell")).into_text()
            }
            _ => say!("Next {}: {}", drawing.kind.noun.role(Role::Focus), canvas.keys.fill(&how)),
        };
        let words =
            findings.filter(|it| *it != Text::default()).map_or(words.clone(), |it| say!("{}\n\n{}", it, words));
        let mut keys = buttons![NextRules = "other clues", DeleteAhead = "remove"];
        keys.extend(
            buttons![MakeRegion].into_iter().filter(|_| self.editor.cursor.selection.len() == self.rules.size()),
        );
        Page::new(Tone::Plain, "", words).with(keys)
    }
}

/// Whether another figure could follow those of the clue's value.
fn may_go_on(rules: &Rules, clue: &Clue) -> bool {
    let so_far = clue.number();
    match clue.rule.value {
        Value::Number { range, .. } => {
            let (least, most) = range(&rules.placed(clue)).into_inner();
            so_far < 10 && (so_far < least || (1..=most / 10).contains(&so_far))
        }
        _ => clue.listed().len() < clue.cells.len().min(4),
    }
}

fn how_to_type(rule: Rule) -> String {
    let cells = match (rule.site, rule.look) {
        (Site::Area, _) => "cells by dragging, Shift and an arrow, or {pick-cell}",
        (Site::Line(_), Some(Look::Line { start: End::Bulb, .. })) => "its cells from the bulb on",
        (Site::Line(_), _) => "its cells in order",
        (Site::Arrow, _) => "its cells from the circle on",
        (Site::Pill, _) => "the pill and then the shaft",
        (Site::Twins, _) => "one area, and then the other in the same order",
        (Site::Corner, _) => "the four cells round it",
        (Site::Outside | Site::Diagonal, _) => "the cell next to it and the one beyond",
        (Site::Board | Site::Cell | Site::Cells | Site::Side, _) => "its cells",
    };
    match rule.value.noun() {
        Some(noun) => format!("select {cells}. Then type the {noun}."),
        None => format!("select {cells}, and press {{accept}}."),
    }
}
