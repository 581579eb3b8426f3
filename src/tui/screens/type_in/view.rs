//! Draws the typing board, and what its side says of the puzzle so far.

use std::sync::Arc;

use super::TypeIn;
use crate::board::Cell;
use crate::game;
use crate::search::Verdict;
use crate::step::Phrase;
use crate::tui::board::{BoardView, CellView, DigitOrigin};
use crate::tui::editor::view_of;
use crate::tui::prelude::*;

const NO_SOLUTION: &str = "No solution";

impl TypeIn {
    /// What is known of the solutions, and what to do about it.
    pub(super) fn standing(&self, canvas: &Canvas) -> (&'static str, Style, String) {
        let theme = canvas.theme;
        let things = if self.rules.shape().clues.is_empty() { "givens" } else { "givens or clues" };
        let (verdict, style, advice) = match (self.puzzle(), &self.verdict) {
            (Err(clash), _) => (NO_SOLUTION, theme.error, format!("{clash}.")),
            _ if self.is_blank() && self.setting.is_some() => {
                ("", theme.text, "Type a given, or press {variant} to choose a rule.".into())
            }
            (_, Some(Ok(Verdict::NoSolution))) if self.setting.is_some() => {
                (NO_SOLUTION, theme.error, "Press {undo} to take that back.".into())
            }
            _ if self.is_blank() => {
                ("", theme.text, "Type the rows from left to right, with {blank} for a blank.".into())
            }
            (_, Some(Ok(Verdict::Unique(_)))) => (
                "Exactly one solution",
                theme.good,
                "Press {accept} to play. If you have begun it, {next-group} adds your entries and marks.".into(),
            ),
            (_, Some(Ok(Verdict::Several))) => {
                ("Several solutions", theme.warning, format!("Some {things} are still missing."))
            }
            (_, Some(Ok(Verdict::NoSolution))) => {
                (NO_SOLUTION, theme.error, format!("One of the {things} is wrong or out of place."))
            }
            (_, Some(Err(_))) => ("Not known yet", theme.warning, format!("There are too few {things} to tell.")),
            (_, None) => ("Counting...", theme.dim, String::new()),
        };
        (verdict, style, canvas.keys.fill(&advice))
    }

    pub(super) fn draw_board_and_side(&mut self, area: Rect, canvas: &mut Canvas) {
        if self.scanned.is_some() {
            return self.draw_scanned(area, canvas);
        }
        if let Some(game) = self.progress.as_ref().filter(|_| !self.is_on_givens) {
            let side = self.editor.draw(
                &mut self.editor.dress(view_of(game.sheet(), canvas.settings), canvas.settings),
                area,
                canvas,
            );
            let words = canvas.keys.fill("Type your own digits in reading order, with {blank} for a blank. The cursor passes over the givens. Centre marks count as all that a cell can be.");
            let keys =
                buttons![Check = "what went wrong?", Hint = "a hint", Accept = "play on", NextGroup = "the givens"];
            let page = Page::new(Tone::Plain, "Your entries and marks", words).with(keys);
            return self.editor.pane.draw_page(&page, &self.rules, widgets::after_gap(side), canvas);
        }
        let (theme, marks, frame) = (canvas.theme, self.findings.marks.as_ref(), self.spares_frame());
        let cell_view = |cell: Cell| CellView {
            value: self.givens[cell.index()],
            kind: DigitOrigin::Given,
            marks: marks.map(|marks| marks.digits[cell.index()]).unwrap_or_default(),
            clash: game::clashes(&self.rules, cell, |cell| self.givens[cell.index()]),
            ..CellView::default()
        };
        let view = BoardView {
            cells: self.rules.cells().map(cell_view).collect(),
            frame: frame.as_ref(),
            recede: false,
            ..BoardView::new(Arc::clone(&self.rules))
        };
        let mut view = self.editor.dress(view, canvas.settings);
        // The cursor's houses would hide which cells still have no cage.
        view.highlight_peers &= self.drawing.is_none();
        let side = self.editor.draw(&mut view, area, canvas);
        let ((verdict, style, advice), size) = (self.standing(canvas), self.rules.size());
        let title = match &self.setting {
            Some(setting) => setting.credit().unwrap_or("Your puzzle".to_owned()),
            None => if self.drawing.is_some() { "Type in the clues" } else { "Type in a puzzle" }.to_owned(),
        };
        let kind = format!("{}{}", if size == 9 { "9x9 " } else { "" }, widgets::rules_name(&self.rules));
        let mut rest = widgets::write(&title, theme.title, after_gap(side), canvas);
        rest = widgets::write(&kind, theme.dim, rest, canvas);
        if self.setting.is_none() {
            let givens = (format!("Givens: {}", self.given_count()), theme.dim);
            for (words, style) in [givens].into_iter().chain(self.cage_count(canvas)) {
                rest = widgets::write(&words, style, rest, canvas);
            }
        }
        rest = widgets::write(self.counted().as_deref().unwrap_or(verdict), style, after_gap(rest), canvas);
        let is_told = self.setting.is_some() && !self.is_blank() && verdict != NO_SOLUTION;
        let told = if is_told { self.findings_told() } else { advice.into_text() };
        let page = match &self.drawing {
            Some(drawing) => self.clue_page(drawing, is_told.then_some(told), canvas),
            None if self.setting.is_some() => Page::new(Tone::Plain, "", told),
            None => Page::new(Tone::Plain, "", told).with(buttons![TypeClues = "cages", NextRules = "other rules"]),
        };
        self.editor.pane.draw_page(&page.offered(self), &self.rules, rest, canvas);
    }
}
