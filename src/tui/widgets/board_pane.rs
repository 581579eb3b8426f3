//! A board and the words beside it, each with its own scroll. It keeps the cursor and each new frame in view.

use crate::board::{Cell, Rules};
use crate::step::Frame;
use crate::tui::board::{self, BoardLayout, BoardView, CornerMarks, Hit, PixelBoard, Scroll, Split, frame_cells};
use crate::tui::prelude::*;
use crate::tui::spoken::Narrator;

#[derive(Debug, Default)]
pub struct BoardPane {
    pub text: TextPanel,
    scroll: Scroll,
    /// The cells last asked for.
    wanted: Vec<Cell>,
    /// They have been brought into view, and the wheel may take them out again.
    revealed: bool,
    /// As they were last drawn.
    cursor: Option<Cell>,
    frame: Frame,
    layout: Option<BoardLayout>,
    corners: CornerMarks,
    /// In place of the layout, where the board is a picture.
    in_pixels: Option<PixelBoard>,
    /// While the setting asks for plain lines.
    narrator: Option<Narrator>,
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

    /// True of any command that is not its own.
    pub fn offers(&self, command: Command) -> bool {
        match command {
            Command::Zoom => self.layout.as_ref().is_some_and(|layout| layout.size() > 9),
            Command::ReadRow | Command::ReadColumn | Command::ReadBox => self.narrator.is_some(),
            Command::PageUp => self.text.has_earlier(),
            Command::PageDown => self.text.has_more(),
            _ => true,
        }
    }

    pub fn act(&mut self, command: Command) {
        match command {
            Command::Zoom => (self.scroll.zoom, self.revealed) = (!self.scroll.zoom, false),
            Command::PageUp | Command::PageDown => self.text.go(command),
            _ => self.narrator.iter_mut().for_each(|narrator| narrator.act(command)),
        }
    }

    pub fn hit(&self, mouse: Mouse) -> Option<Hit> {
        if let Some(board) = &self.in_pixels {
            return board.hit(mouse);
        }
        self.corners.hit(mouse.at.x, mouse.at.y).or(self.layout.as_ref()?.hit(mouse.at.x, mouse.at.y))
    }

    /// The wheel scrolls a board that does not fit, and otherwise the words.
    pub fn wheel(&mut self, mouse: Mouse) {
        let scrolls = self.hit(mouse).is_some() && self.layout.as_ref().is_some_and(BoardLayout::scrolls_down);
        match mouse.gesture {
            Gesture::Scroll(rows) if scrolls => self.scroll.row = self.scroll.row.saturating_add_signed(rows),
            _ => self.text.mouse(mouse),
        }
    }

    /// As it was last drawn.
    pub fn shows_all_marks(&self) -> bool {
        self.layout.as_ref().is_none_or(BoardLayout::shows_all_marks)
    }

    /// Gives the room beside the board, which is empty if there was none for the board either.
    pub fn draw(&mut self, view: &mut BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
        view.notation = canvas.settings.notation;
        self.scroll.numbers = canvas.theme.numbers;
        self.follow(view);
        self.in_pixels = None;
        if let Some((board, side)) = PixelBoard::draw(view, area, canvas) {
            (self.in_pixels, self.layout, self.narrator) = (Some(board), None, None);
            return side;
        }
        let Ok(Split { board, side }) = board::split(area, &view.rules, self.scroll) else { return Rect::ZERO };
        let mut layout = BoardLayout::new(board, &view.rules, self.scroll);
        let resized = self.layout.as_ref().is_some_and(|last| last.area() != layout.area());
        if !std::mem::replace(&mut self.revealed, true) || resized {
            layout = BoardLayout::new(board, &view.rules, layout.reveal(self.wanted.iter().copied()));
        }
        self.corners = view.render(&layout, canvas.theme, canvas.buffer);
        view.cursor.and_then(|cell| layout.middle(cell)).into_iter().for_each(|place| canvas.rest_caret(place));
        self.narrator = canvas.settings.spoken_lines.then(|| self.narrator.take().unwrap_or_default());
        if let Some(narrator) = &mut self.narrator {
            narrator.see_board(view, canvas.theme);
            canvas.spoken = Some(narrator.line().to_owned());
        }
        (self.scroll, self.layout) = (layout.scroll(), Some(layout));
        side
    }

    pub fn draw_page(&mut self, page: &Page, rules: &Rules, area: Rect, canvas: &mut Canvas) {
        page.draw(rules, &mut self.text, area, canvas);
        if let Some(narrator) = &mut self.narrator {
            narrator.see_page(page, rules, canvas);
            canvas.spoken = Some(narrator.line().to_owned());
        }
    }

    /// New words are read from the top, with their cells in view.
    fn follow(&mut self, view: &BoardView) {
        if std::mem::replace(&mut self.cursor, view.cursor) != view.cursor {
            self.reveal(Vec::from_iter(view.cursor));
        }
        if let Some(frame) = view.frame.filter(|&frame| *frame != self.frame) {
            (self.frame, self.text) = (frame.clone(), TextPanel::default());
            if !frame.marks.is_empty() {
                self.reveal(frame_cells(frame, &view.rules));
            }
        }
    }
}
