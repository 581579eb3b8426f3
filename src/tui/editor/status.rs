//! What the editor has to say beside the board.

use super::{Editor, Mode, Prompt};
use crate::board::{Digit, Digits};
use crate::game::Colour;
use crate::tui::board::{BoardView, Filter};
use crate::tui::prelude::*;

/// Digits along a row, from `indent` on. A click on one types it.
pub fn draw_digits(digits: Digits, style: Style, row: Rect, indent: u16, canvas: &mut Canvas) {
    for (digit, x) in digits.iter().zip((row.x + indent..row.right()).step_by(2)) {
        let place = Rect { x, width: 1, ..row };
        canvas.put(Span::styled(digit.to_string(), style), place);
        canvas.clickable(place, Command::Digit(digit));
    }
}

impl Editor {
    pub fn prompt_page(&self) -> Option<Page> {
        let (title, words) = match self.prompt? {
            Prompt::Filter => ("Which digit?", "Press a digit to pick out its candidates."),
            Prompt::Select => ("Which digit?", "Press a digit to select the cells that have it."),
            Prompt::Mark(Mode::Corner) => ("One corner mark", "Press its digit."),
            Prompt::Mark(_) => ("One centre mark", "Press its digit."),
            Prompt::Cell(None) => ("Go to a cell", "Press its row, and then its column."),
            Prompt::Cell(Some(_)) => ("Go to a cell", "Now the other half of its name."),
            Prompt::Candidate => return None,
        };
        Some(Page::new(Tone::Plain, title, words))
    }

    /// How to go on, while digit first has no digit.
    pub fn digit_first_page(&self) -> Option<Page> {
        let words = "Press or click a digit to take it in hand. It then goes into each cell that you click or confirm.";
        let page = || Page::new(Tone::Plain, "Digit first", words).with(buttons![DigitFirst = "cell first"]);
        (self.digit_first && self.in_hand.is_none()).then(page)
    }

    pub fn in_hand(&self) -> Option<Digit> {
        self.in_hand
    }

    pub fn colour_page(&self) -> Option<Page> {
        let words = "A digit colours its mark. The same again takes the colour off.";
        let page = Page { subtitle: Some(self.colour.name().to_owned()), ..Page::new(Tone::Plain, "Colouring", words) };
        self.colouring.then(|| page.with(buttons![Paint, NextColour, Colour = "done"]))
    }

    /// The colours, with the one in hand picked out. They close up to leave room for the [`focus`](Self::focus).
    pub fn draw_palette(&self, area: Rect, canvas: &mut Canvas) {
        let (theme, mut x) = (canvas.theme, area.x);
        let room = usize::from(area.width).saturating_sub(self.focus(canvas).width() + 1);
        let each = (room.saturating_sub("[ ]".len()) / (Colour::ALL.len() - 1)).clamp(1, 3);
        for colour in Colour::ALL {
            let (index, cue) = (colour.index(), theme.player_cue(colour.index() as u8));
            let words = if colour == self.colour { format!("[{cue}]") } else { format!("{cue:^each$}") };
            let place = Rect::new(x, area.y, cells(words.chars().count()), 1).intersection(area);
            canvas.put(Span::styled(words, theme.player(index as u8)), place);
            canvas.clickable(place, Command::AltDigit(Digit::from_index(index)));
            x = place.right();
        }
    }

    /// The modes side by side, for a click to choose.
    pub fn draw_modes(&self, area: Rect, canvas: &mut Canvas) {
        let to_digits = match self.mode() {
            Mode::Corner => Command::CornerMarks,
            Mode::Colour => Command::Colour,
            _ => Command::Pencil,
        };
        let modes = [
            (Mode::Digit, "Digit", to_digits),
            (Mode::Pencil, "Pencil", Command::Pencil),
            (Mode::Corner, "Corner", Command::CornerMarks),
            (Mode::Colour, "Colour", Command::Colour),
        ];
        let mut x = area.x;
        for (mode, name, command) in modes {
            let place = Rect::new(x, area.y, cells(name.len() + 1), area.height.min(1));
            if place.right() > area.right() + 1 {
                break;
            }
            canvas.put(
                Span::styled(name, if mode == self.mode() { canvas.theme.badge } else { canvas.theme.dim }),
                place,
            );
            if mode != self.mode() {
                canvas.clickable(place, command);
            }
            x = place.right() + 1;
        }
    }

    /// The cursor's marks, where the board is too small to show them all.
    pub fn hidden_marks(&self, view: &BoardView, theme: &Theme) -> Option<Vec<Span<'static>>> {
        let any = || view.cells.iter().any(|cell| !(cell.marks | cell.corners).is_empty());
        let marks = || [vec![Span::styled("marks ", theme.dim)], view.mark_spans(self.cursor.cell, theme)].concat();
        (!self.pane.shows_all_marks() && any()).then(marks)
    }

    /// What is picked out: a selection, a filter or just the cursor's cell.
    pub fn focus(&self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        match (self.cursor.selection.len(), self.filter) {
            (count @ 2.., _) => Line::styled(format!("{count} cells"), theme.accent),
            (_, Filter::Digit(digit)) => Line::styled(format!("only {}", theme.digit(digit)), theme.accent),
            (_, Filter::Pairs) => Line::styled("pairs", theme.accent),
            _ => Line::styled(self.rules.cell_name(self.cursor.cell, canvas.settings.notation), theme.dim),
        }
    }
}
