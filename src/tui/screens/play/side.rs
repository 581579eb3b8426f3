//! The panel beside the board: level, clock, mode, the digits left, and the page on show.

use crate::board::Digit;
use crate::game::Game;
use crate::tui::board::{BoardView, Filter};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;
use crate::tui::widgets::{clock, level_name, rules_name};

const LEFT_LABEL: &str = "left";
/// The cursor's marks keep this room even when there are none, so that the panel stays still as the cursor moves.
const ROWS_FOR_MARKS: usize = 3;

/// Draws the top of the panel and gives the room under it.
pub fn draw_status(
    game: &Game,
    editor: &Editor,
    view: &BoardView,
    minutes: Option<u32>,
    area: Rect,
    canvas: &mut Canvas,
) -> Rect {
    let theme = canvas.theme;
    let rest = widgets::write(level_name(game.level), theme.title, area, canvas);
    if canvas.settings.show_clock {
        let expected =
            minutes.filter(|_| !game.is_solved()).map(|minutes| format!(" of ~{minutes}m")).unwrap_or_default();
        let time = vec![Span::styled(clock(game.elapsed()), theme.text), Span::styled(expected, theme.dim)];
        canvas.put(Line::from(time).right_aligned(), area);
    }
    let (modes, rest) = split_top(widgets::write(&rules_name(game.rules()), theme.text, rest, canvas), 1);
    let (state, mut rest) = split_top(rest, 1 + u16::from(area.height > 24));
    editor.draw_modes(modes, canvas);
    canvas.put(editor.focus(canvas).right_aligned(), state);
    if editor.colouring {
        editor.draw_palette(state, canvas);
    } else if let Some(digit) = editor.in_hand() {
        canvas.put(Span::styled(format!("{} in hand", theme.digit(digit)), theme.accent), state);
    } else if game.sheet().in_what_if() {
        canvas.put(Span::styled("what-if", theme.what_if), state);
    }
    if game.is_paused() || game.is_solved() {
        return rest;
    }
    if let Some(marks) = editor.hidden_marks(view, theme) {
        let mut lines = prose::wrap(marks, rest.width);
        lines.resize(lines.len().max(ROWS_FOR_MARKS), Line::default());
        rest = widgets::heading(lines, rest, canvas);
    }
    rest
}

/// Each digit, which a click types, over how many of it are still to enter. They give way unless `wanted` rows remain.
pub fn draw_digits_left(game: &Game, editor: &Editor, wanted: u16, area: Rect, canvas: &mut Canvas) -> Rect {
    let theme = canvas.theme;
    let digits: Vec<Digit> = game.rules().digits().iter().collect();
    let room = usize::from(area.width).saturating_sub(LEFT_LABEL.len());
    let width = (room / digits.len()).clamp(if digits.len() > 9 { 3 } else { 2 }, 4);
    let rows = digits.chunks((room / width).max(1));
    let (table, rest) = split_top(area, cells(rows.len() * 2 + 1));
    if rest.height < wanted {
        return area;
    }
    let rubber = Rect::new(table.x, table.y, cells(LEFT_LABEL.len()), 1);
    canvas.put(Span::styled("del", theme.key), rubber);
    canvas.clickable(rubber, Command::Erase);
    for (row, y) in rows.zip((table.y..table.bottom().saturating_sub(1)).step_by(2)) {
        canvas.put(Span::styled(LEFT_LABEL, theme.dim), Rect { y: y + 1, height: 1, ..table });
        for (column, &digit) in row.iter().enumerate() {
            let (style, count) = match game.sheet().left(digit) {
                0 => (theme.faint(), theme.glyph("·", ".").to_owned()),
                left if editor.in_hand() == Some(digit) => (theme.badge, left.to_string()),
                left if editor.filter == Filter::Digit(digit) => (theme.accent.underlined(), left.to_string()),
                left => (theme.title, left.to_string()),
            };
            let place = Rect::new(table.x + cells(LEFT_LABEL.len() + column * width), y, cells(width), 2);
            let lines = vec![Span::styled(theme.digit(digit), style).into(), Span::styled(count, theme.dim).into()];
            canvas.put(Paragraph::new(lines).right_aligned(), place);
            canvas.clickable(place, Command::Digit(digit));
        }
    }
    rest
}
