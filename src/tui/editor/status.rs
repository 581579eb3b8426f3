//! What the editor has to say beside the board.

use super::{Editor, Prompt};
use crate::tui::board::{BoardView, Filter};
use crate::tui::prelude::*;
use crate::tui::theme::PLAYER_COLOUR_NAMES;
use crate::tui::widgets::{Page, Tone};

impl Editor {
    pub fn filter_page(&self) -> Option<Page> {
        let page = || Page::new(Tone::Plain, "Which digit?", "Press a digit to pick out its candidates.");
        (self.prompt == Some(Prompt::Filter)).then(page)
    }

    pub fn colour_page(&self) -> Option<Page> {
        let words = "A digit colours its mark. The same again takes the colour off.";
        let page = || Page::new(Tone::Plain, "Colouring", words).with(buttons![Paint, NextColour, Colour = "done"]);
        self.colouring.then(page)
    }

    /// The colour in hand, in colour mode.
    pub fn swatch(&self, theme: &Theme) -> Option<Span<'static>> {
        let colour = self.colour.index();
        let words = format!(" {} {} ", theme.player_cue(colour as u8), PLAYER_COLOUR_NAMES[colour]);
        self.colouring.then(|| Span::styled(words, theme.player(colour as u8)))
    }

    /// The cursor's marks, where the board is too small to show them all.
    pub fn hidden_marks(&self, view: &BoardView, theme: &Theme) -> Option<Vec<Span<'static>>> {
        let any = || view.cells.iter().any(|cell| !cell.marks.is_empty());
        let marks = || [vec![Span::styled("marks ", theme.dim)], view.mark_spans(self.cursor.cell, theme)].concat();
        (!self.pane.shows_all_marks() && any()).then(marks)
    }

    /// What is picked out: a selection, a filter or just the cursor's cell.
    pub fn focus(&self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        match (self.cursor.selection.len(), self.filter) {
            (count @ 2.., _) => Line::styled(format!("{count} cells"), theme.accent),
            (_, Filter::Digit(digit)) => Line::styled(format!("only {digit}"), theme.accent),
            (_, Filter::Pairs) => Line::styled("pairs", theme.accent),
            _ => Line::styled(self.rules.cell_name(self.cursor.cell, canvas.settings.notation), theme.dim),
        }
    }
}
