//! A list with one row chosen, that scrolls and takes the mouse.

use super::text_panel::scroll_bar;
use crate::tui::prelude::*;

/// Where a command leads from `place` in a list or a text, going no further than `last`.
pub(super) fn reach(command: Command, place: usize, last: usize, page: u16) -> usize {
    let page = usize::from(page).saturating_sub(1).max(1).cast_signed();
    let reached = match command {
        Command::Up | Command::Down => place.saturating_add_signed(command.direction()),
        Command::PageUp | Command::PageDown => place.saturating_add_signed(command.direction() * page),
        Command::First => 0,
        Command::Last => last,
        _ => place,
    };
    reached.min(last)
}

/// The nearest wanted item after `here`, or before it for a command that goes back.
pub fn seek<T>(items: &[T], here: usize, command: Command, wanted: impl Fn(&T) -> bool) -> Option<usize> {
    let wanted = |&index: &usize| wanted(&items[index]);
    if command.direction() > 0 { (here + 1..items.len()).find(wanted) } else { (0..here).rfind(wanted) }
}

/// Holds the choice and the scroll. The screen holds the items, and tells it how many there are.
#[derive(Debug, Default)]
pub struct Menu {
    len: usize,
    chosen: usize,
    top: usize,
    area: Rect,
}

impl Menu {
    pub fn new(len: usize) -> Self {
        Self { len, ..Self::default() }
    }

    pub fn set_len(&mut self, len: usize) {
        self.len = len;
        self.choose(self.chosen);
    }

    /// 0 in an empty list.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.len.saturating_sub(1));
    }

    /// Scrolls so that the row above the chosen one, which may be its heading, is on show too.
    pub fn show_row_above(&mut self) {
        self.top = self.top.min(self.chosen.saturating_sub(1));
    }

    /// A single step past one end comes round to the other.
    pub fn go(&mut self, command: Command) {
        let last = self.len.saturating_sub(1);
        self.chosen = match command {
            Command::Up if self.chosen == 0 => last,
            Command::Down if self.chosen == last => 0,
            _ => reach(command, self.chosen, last, self.area.height),
        };
    }

    /// Follows the wheel and chooses a clicked row. Says whether a row was clicked.
    pub fn mouse(&mut self, mouse: Mouse) -> bool {
        let row = self.top + usize::from(mouse.at.y.saturating_sub(self.area.y));
        let clicked = mouse.gesture == Gesture::Click && self.area.contains(mouse.at) && row < self.len;
        if clicked {
            self.choose(row);
        } else if let Gesture::Scroll(rows) = mouse.gesture {
            self.choose(self.chosen.saturating_add_signed(rows));
        }
        clicked
    }

    /// The same, but says whether the row that was already chosen was clicked: a first click only previews.
    pub fn mouse_twice(&mut self, mouse: Mouse) -> bool {
        let before = self.chosen;
        self.mouse(mouse) && self.chosen == before
    }

    /// Asks `row` only for the rows on show. They start two columns in.
    pub fn draw<'a>(&mut self, area: Rect, canvas: &mut Canvas, mut row: impl FnMut(usize) -> Line<'a>) {
        self.area = area;
        let shown = usize::from(area.height).max(1);
        self.top = self.top.clamp((self.chosen + 1).saturating_sub(shown), self.chosen);
        self.top = self.top.min(self.len.saturating_sub(shown));
        for (index, place) in (self.top..self.len).zip(area.rows()) {
            let mut line = row(index);
            let pointer = if index == self.chosen { canvas.theme.glyph("▸ ", "> ") } else { "  " };
            line.spans.insert(0, Span::raw(pointer));
            let place = Rect { width: place.width.saturating_sub(cells(usize::from(self.len > shown))), ..place };
            canvas.put(line, place);
            if index == self.chosen {
                canvas.buffer.set_style(place, canvas.theme.selected);
                canvas.rest_caret(place);
            }
        }
        scroll_bar(self.top, self.len, area, canvas);
    }
}
