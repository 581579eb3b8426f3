//! The panel beside the board: level, clock, mode, the digits left, and the page on show.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{Mode, Play};
use crate::board::Digit;
use crate::step::Level;
use crate::tui::board::Filter;
use crate::tui::keys::Key;
use crate::tui::prose;
use crate::tui::screen::Canvas;
use crate::tui::theme::{PLAYER_COLOUR_NAMES, Theme};
use crate::tui::widgets::{self, cells, clock, paragraph, rules_name, split_top};

const LEFT_LABEL: &str = "left";
/// The cursor's marks keep this room even when there are none, so that the panel stays still as the cursor moves.
const ROWS_FOR_MARKS: u16 = 3;

impl Play {
    /// Draws the top of the panel and gives the room under it. `marks` are the cursor's, if the board cannot show them.
    /// The digits left give way unless `wanted` rows remain.
    pub(super) fn draw_status(&self, marks: Option<Vec<Span>>, wanted: u16, area: Rect, canvas: &mut Canvas) -> Rect {
        let theme = canvas.theme;
        let rules = paragraph(&rules_name(self.game.rules()), theme.text, area.width);
        let (heading, rest) = split_top(area, 1 + widgets::height(&rules));
        let level = Line::styled(self.game.level.map_or("Sudoku", Level::name), theme.title);
        canvas.put(Paragraph::new([vec![level], rules].concat()), heading);
        if canvas.settings.show_clock {
            canvas.put(Line::styled(clock(self.game.elapsed()), theme.text).right_aligned(), heading);
        }
        let (modes, mut rest) = split_top(rest, 2);
        canvas.put(self.focus_line(canvas).right_aligned(), modes);
        canvas.put(Paragraph::new(self.mode_line(theme)), modes);
        if self.game.is_paused() || self.game.is_solved() {
            return rest;
        }
        if let Some(marks) = marks {
            let lines = prose::wrap([Span::styled("marks ", theme.dim)].into_iter().chain(marks), rest.width);
            let (place, below) = split_top(rest, widgets::height(&lines).max(ROWS_FOR_MARKS));
            canvas.put(Paragraph::new(lines), place);
            rest = below;
        }
        if canvas.settings.show_digits_left { self.draw_digits_left(wanted, rest, canvas) } else { rest }
    }

    fn mode_line(&self, theme: &Theme) -> Line<'static> {
        let colour = self.colour.index();
        let mode = match self.mode {
            Mode::Digit => Span::styled("Digits", theme.entry),
            Mode::Pencil => Span::styled(" Pencil ", theme.badge),
            Mode::Colour => {
                let (cue, name) = (theme.player_cue(colour as u8), PLAYER_COLOUR_NAMES[colour]);
                Span::styled(format!(" {cue} {name} "), theme.player(colour as u8))
            }
        };
        let what_if = self.game.sheet().in_what_if().then(|| Span::styled(" what-if", theme.what_if));
        [mode].into_iter().chain(what_if).collect()
    }

    /// What is picked out: a selection, a filter or just the cursor's cell.
    fn focus_line(&self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        match (self.cursor.selection.len(), self.filter) {
            (count @ 2.., _) => Line::styled(format!("{count} cells"), theme.accent),
            (_, Filter::Digit(digit)) => Line::styled(format!("only {digit}"), theme.accent),
            (_, Filter::Pairs) => Line::styled("pairs", theme.accent),
            _ => Line::styled(self.game.rules().cell_name(self.cursor.cell, canvas.settings.notation), theme.dim),
        }
    }

    /// Each digit, which a click types, over how many of it are still to enter.
    fn draw_digits_left(&self, wanted: u16, area: Rect, canvas: &mut Canvas) -> Rect {
        let theme = canvas.theme;
        let digits: Vec<Digit> = self.game.rules().digits().iter().collect();
        let room = usize::from(area.width).saturating_sub(LEFT_LABEL.len());
        let width = (room / digits.len()).clamp(if digits.len() > 9 { 3 } else { 2 }, 4);
        let rows = digits.chunks((room / width).max(1));
        let (table, rest) = split_top(area, cells(rows.len() * 2 + 1));
        if rest.height < wanted {
            return area;
        }
        for (row, y) in rows.zip((table.y..table.bottom().saturating_sub(1)).step_by(2)) {
            canvas.put(Span::styled(LEFT_LABEL, theme.dim), Rect { y: y + 1, height: 1, ..table });
            for (column, &digit) in row.iter().enumerate() {
                let (style, count) = match self.game.sheet().left(digit) {
                    0 => (theme.faint(), theme.glyph("·", ".").to_owned()),
                    left if self.filter == Filter::Digit(digit) => (theme.accent.underlined(), left.to_string()),
                    left => (theme.title, left.to_string()),
                };
                let place = Rect::new(table.x + cells(LEFT_LABEL.len() + column * width), y, cells(width), 2);
                let lines = vec![Span::styled(digit.to_string(), style).into(), Span::styled(count, theme.dim).into()];
                canvas.put(Paragraph::new(lines).right_aligned(), place);
                canvas.clickable(place, Key::named(&digit.to_string()));
            }
        }
        rest
    }
}
