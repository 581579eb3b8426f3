//! Lines of text that scroll.

use super::menu::reach;
use crate::tui::prelude::*;

#[derive(Debug, Default)]
pub struct TextPanel {
    top: usize,
    last_top: usize,
    area: Rect,
}

impl TextPanel {
    pub fn go(&mut self, command: Command) {
        self.top = reach(command, self.top, self.last_top, self.area.height);
    }

    pub fn mouse(&mut self, mouse: Mouse) {
        if let Gesture::Scroll(turns) = mouse.gesture {
            self.top = self.top.saturating_add_signed(turns * 2).min(self.last_top);
        }
    }

    /// Whether the text was too long for its area when last drawn.
    pub fn overflows(&self) -> bool {
        self.last_top > 0
    }

    /// Opens the text at a line, or as near as its end allows. It does nothing once the text has been drawn.
    pub fn open_at(&mut self, line: usize) {
        if self.area.is_empty() {
            self.top = line;
        }
    }

    /// Whether some of the text lies above what is on show.
    pub fn has_earlier(&self) -> bool {
        self.top > 0
    }

    /// Whether some of the text lies below what is on show.
    pub fn has_more(&self) -> bool {
        self.top < self.last_top
    }

    /// `lines` wraps the text to a width. It is asked again if a scroll bar needs a column.
    pub fn draw(&mut self, area: Rect, canvas: &mut Canvas, lines: impl Fn(u16, &Canvas) -> Vec<Line<'static>>) {
        let mut text = lines(area.width, canvas);
        if text.len() > area.height.into() {
            text = lines(area.width.saturating_sub(1), canvas);
        }
        let len = text.len();
        self.area = area;
        self.last_top = len.saturating_sub(area.height.into());
        self.top = self.top.min(self.last_top);
        for (line, place) in text.into_iter().skip(self.top).zip(area.rows()) {
            canvas.put(line, place);
        }
        scroll_bar(self.top, len, area, canvas);
    }
}

/// In the last column, and only if `len` rows do not fit.
pub(super) fn scroll_bar(top: usize, len: usize, area: Rect, canvas: &mut Canvas) {
    let shown = usize::from(area.height);
    if len <= shown || area.is_empty() {
        return;
    }
    let size = (shown * shown / len).max(1);
    let start = top * (shown - size) / (len - shown);
    let (theme, thumb) = (canvas.theme, Span::styled(canvas.theme.glyph("┃", "#"), canvas.theme.accent));
    for (index, row) in area.rows().enumerate() {
        let is_thumb = (start..start + size).contains(&index);
        let piece = if is_thumb { thumb.clone() } else { Span::styled(theme.glyph("│", "|"), theme.border) };
        canvas.put(piece, Rect { x: area.right() - 1, width: 1, ..row });
    }
}
