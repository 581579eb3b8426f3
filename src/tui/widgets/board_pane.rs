//! A board with room for words beside it, which keeps its own scroll.
//!
//! ```text
//! let view = BoardView { frame: Some(walk.frame()), ..BoardView::from_position(walk.position()) };
//! let side = pane.draw(&view, area, canvas);
//! Page::of_walk(&walk).draw(rules, &mut text, side, canvas);
//! ```

use ratatui::layout::{Rect, Size};

use crate::board::{Cell, Rules};
use crate::step::Frame;
use crate::tui::board::{self, BoardLayout, BoardView, Hit, Scroll, Split, frame_cells};
use crate::tui::message::{Gesture, Mouse};
use crate::tui::screen::Canvas;

#[derive(Debug, Default)]
pub struct BoardPane {
    scroll: Scroll,
    /// The cells last asked for.
    wanted: Vec<Cell>,
    /// They have been brought into view, and the wheel may take them out again.
    revealed: bool,
    /// From the last frame.
    layout: Option<BoardLayout>,
}

impl BoardPane {
    /// For [`Screen::least_size`](crate::tui::screen::Screen::least_size).
    pub fn least_size(&self, rules: &Rules) -> Size {
        let split = board::split(Rect::ZERO, rules, self.scroll);
        split.err().map_or(Size::ZERO, |least| Size::new(least.width, least.height + 1))
    }

    /// Brings the first of the cells into view at the next draw, and as many of the others as fit.
    pub fn reveal(&mut self, cells: Vec<Cell>) {
        (self.wanted, self.revealed) = (cells, false);
    }

    pub fn reveal_frame(&mut self, frame: &Frame, rules: &Rules) {
        self.reveal(frame_cells(frame, rules));
    }

    /// On a large board, changes between every mark and every cell.
    pub fn zoom(&mut self) {
        (self.scroll.zoom, self.revealed) = (!self.scroll.zoom, false);
    }

    pub fn hit(&self, mouse: Mouse) -> Option<Hit> {
        self.layout.as_ref()?.hit(mouse.at.x, mouse.at.y)
    }

    /// Follows the wheel over a board that does not fit, and says whether it did.
    pub fn wheel(&mut self, mouse: Mouse) -> bool {
        let scrolls = self.hit(mouse).is_some() && self.layout.as_ref().is_some_and(BoardLayout::scrolls_down);
        match mouse.gesture {
            Gesture::Scroll(rows) if scrolls => self.scroll.row = self.scroll.row.saturating_add_signed(rows),
            _ => return false,
        }
        true
    }

    /// As it was last drawn.
    pub fn shows_all_marks(&self) -> bool {
        self.layout.as_ref().is_none_or(BoardLayout::shows_all_marks)
    }

    /// Gives the room beside the board, which is empty if there was none for the board either.
    pub fn draw(&mut self, view: &BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
        let Ok(Split { board, side }) = board::split(area, &view.rules, self.scroll) else { return Rect::ZERO };
        let mut layout = BoardLayout::new(board, &view.rules, self.scroll);
        let resized = self.layout.as_ref().is_some_and(|last| last.area() != layout.area());
        if !std::mem::replace(&mut self.revealed, true) || resized {
            layout = BoardLayout::new(board, &view.rules, layout.reveal(self.wanted.iter().copied()));
        }
        view.render(&layout, canvas.theme, canvas.buffer);
        (self.scroll, self.layout) = (layout.scroll(), Some(layout));
        side
    }
}
