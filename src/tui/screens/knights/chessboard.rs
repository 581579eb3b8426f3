//! Draws a chessboard of any size, or the part of it that fits.

use ratatui::style::Color;

use super::chess_scene;
use crate::knights::{BoardSize, Piece, Square, Topology};
use crate::tui::pixels::PixelArea;
use crate::tui::prelude::*;

/// The columns and rows that a square can take, largest first.
const SCALES: [(u16, u16); 3] = [(7, 3), (5, 2), (3, 1)];

/// How one square is drawn.
pub struct SquareStyle {
    pub shade: Color,
    /// Up to three columns.
    pub text: String,
    pub style: Style,
}

impl SquareStyle {
    pub fn empty(square: Square, theme: &Theme) -> Self {
        let shade = if square.is_dark() { theme.palette.tiles[1] } else { theme.palette.grey.cell };
        let text = if square.is_dark() && !theme.has_shades() { theme.glyph("·", ".") } else { "" };
        Self { shade, text: text.to_owned(), style: theme.faint() }
    }

    #[must_use]
    pub fn with(self, text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style, ..self }
    }
}

pub fn symbol(piece: Piece, theme: &Theme) -> char {
    let figurines =
        [(Piece::Knight, '♞'), (Piece::King, '♚'), (Piece::Queen, '♛'), (Piece::Rook, '♜'), (Piece::Bishop, '♝')];
    let figurine = figurines.into_iter().find(|figurine| figurine.0 == piece && !theme.ascii);
    figurine.map_or(piece.letter(), |figurine| figurine.1)
}

/// A small board to set among words, one line to a row.
pub fn figure(board: BoardSize, look: impl Fn(Square) -> SquareStyle) -> Vec<Line<'static>> {
    let span =
        |SquareStyle { shade, text, style }| Span::styled(format!("{text:^3}"), Style::new().bg(shade).patch(style));
    (0..board.rows).map(|row| (0..board.cols).map(|col| span(look(Square { row, col }))).collect()).collect()
}

#[derive(Default)]
pub struct Chessboard {
    /// The first square on show, and how many are.
    corner: Square,
    shown: (u16, u16),
    scale: (u16, u16),
    area: Rect,
    /// Where it was last drawn in pixels.
    slot: Option<PixelArea>,
}

impl Chessboard {
    pub fn square_at(&self, mouse: Mouse) -> Option<Square> {
        let point = mouse.at;
        if let Some(slot) = self.slot {
            let (x, y) = slot.point_under(mouse)?;
            let line = |at: f32, shown: u16| (0.0..f32::from(shown)).contains(&at).then_some(at as u64);
            return Some(Square { row: line(y, self.shown.1)?, col: line(x, self.shown.0)? });
        }
        self.area.contains(point).then(|| Square {
            row: self.corner.row + u64::from(((point.y - self.area.y) / self.scale.1).min(self.shown.1 - 1)),
            col: self.corner.col + u64::from((point.x - self.area.x) / self.scale.0),
        })
    }

    /// Marks the edges that are joined, after the board has been drawn in `room`.
    fn draw_joins(&self, topology: Topology, room: Rect, canvas: &mut Canvas) {
        let (theme, (wide, tall)) = (canvas.theme, self.scale);
        let mark = |unicode, ascii| Span::styled(theme.glyph(unicode, ascii), theme.palette.teal.ink);
        for down in (0..self.shown.1).filter(|_| topology != Topology::Flat) {
            canvas.put(mark("↔", "="), Rect::new(self.area.right(), self.area.y + down * tall + tall / 2, 1, 1));
        }
        for across in (0..self.shown.0).filter(|_| topology == Topology::Torus && self.area.bottom() < room.bottom()) {
            canvas.put(mark("↕", "="), Rect::new(self.area.x + across * wide + wide / 2, self.area.bottom(), 1, 1));
        }
    }

    pub fn shows_all(&self, board: BoardSize) -> bool {
        (board.cols, board.rows) == (self.shown.0.into(), self.shown.1.into())
    }

    /// Scrolls to keep the cursor on show, and gives the columns that it took.
    pub fn draw(
        &mut self,
        (board, topology): (BoardSize, Topology),
        cursor: Square,
        area: Rect,
        canvas: &mut Canvas,
        look: impl Fn(Square) -> SquareStyle,
    ) -> u16 {
        let theme = canvas.theme;
        self.slot = chess_scene::draw((board, topology), cursor, area, canvas, &look);
        if let Some(slot) = self.slot {
            (self.corner, self.shown) = (Square::default(), (board.cols as u16, board.rows as u16));
            return slot.area.width;
        }
        let margin = cells((cursor.row + u64::from(area.height)).min(board.rows).to_string().len() + 1);
        // Squares two rows tall are drawn half a row down, so that their pieces stand in the middle.
        let offset = |tall: u16| u16::from(tall == 2 && theme.has_shades() && !theme.ascii);
        let room = |(wide, tall): (u16, u16)| {
            let rows = area.height.saturating_sub(offset(tall).max(1)) / tall;
            (area.width.saturating_sub(margin) / wide, rows)
        };
        let fits =
            |&scale: &(u16, u16)| u64::from(room(scale).0) >= board.cols && u64::from(room(scale).1) >= board.rows;
        self.scale = SCALES.into_iter().find(fits).unwrap_or(SCALES[2]);
        let ((wide, tall), (cols, rows)) = (self.scale, room(self.scale));
        let (cols, rows) = (board.cols.min(cols.max(1).into()), board.rows.min(rows.max(1).into()));
        let follow = |first: u64, at: u64, shown: u64, size: u64| {
            // After a long jump, the cursor comes to the middle.
            let first = if at.abs_diff(first) > 2 * shown { at.saturating_sub(shown / 2) } else { first };
            first.clamp((at + 1).saturating_sub(shown), at).min(size - shown)
        };
        self.corner.row = follow(self.corner.row, cursor.row, rows, board.rows);
        self.corner.col = follow(self.corner.col, cursor.col, cols, board.cols);
        self.shown = (cols as u16, rows as u16);
        let height = self.shown.1 * tall + offset(tall);
        let top = area.y + u16::from(height < area.height);
        self.area = Rect::new(area.x + margin, top, self.shown.0 * wide, height);

        let label =
            |at: u64, on: u64| Line::styled((at + 1).to_string(), if at == on { theme.accent } else { theme.faint() });
        for across in 0..self.shown.0 {
            let (col, x) = (self.corner.col + u64::from(across), self.area.x + across * wide);
            // Numbers of three digits would run together, so only the cursor's is written.
            if top > area.y && (col < 99 || col == cursor.col) {
                let place = Rect::new(x, area.y, wide.max(cells((col + 1).to_string().len())), 1);
                canvas.put(label(col, cursor.col).centered(), place);
            }
            let mut above = theme.palette.paper;
            for down in 0..self.shown.1 {
                let (row, y) = (self.corner.row + u64::from(down), top + down * tall);
                let (square, middle) = (Square { row, col }, y + tall / 2);
                let SquareStyle { shade, text, style } = look(square);
                let shade = if square == cursor { theme.palette.cursor } else { shade };
                let place = Rect::new(x, y, wide, tall);
                canvas.buffer.set_style(place, Style::new().bg(shade));
                let mut edge = |y, upper, lower| {
                    let halves = Span::styled("▄".repeat(wide.into()), Style::new().bg(upper).fg(lower));
                    canvas.put(halves, Rect::new(x, y, wide, 1));
                };
                if offset(tall) == 1 {
                    edge(y, above, shade);
                    edge(y + 2, shade, theme.palette.paper);
                }
                above = shade;
                let row_place = Rect { y: middle, height: 1, ..place };
                if square == cursor {
                    let brackets = format!("[{}]", " ".repeat(usize::from(wide) - 2));
                    canvas.put(Span::styled(brackets, theme.key), row_place);
                    canvas.rest_caret(Rect { x: x + wide / 2, ..row_place });
                }
                let width = cells(text.chars().count());
                let indent = (wide + 1).saturating_sub(width.max(2)) / 2;
                canvas.put(Span::styled(text, style), Rect { x: x + indent, width, ..row_place });
                if across == 0 {
                    canvas.put(label(row, cursor.row).right_aligned(), Rect::new(area.x, middle, margin - 1, 1));
                }
            }
        }
        self.draw_joins(topology, area, canvas);
        margin + self.area.width
    }
}
