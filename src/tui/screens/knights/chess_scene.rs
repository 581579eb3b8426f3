//! A chessboard in pixels.

use super::chessboard::SquareStyle;
use crate::knights::{BoardSize, Square, Topology};
use crate::picture::{Dye, Scene};
use crate::tui::pixels::PixelArea;
use crate::tui::prelude::*;
use crate::tui::theme::rgb;

/// The pixels of the smallest square that is worth drawing. A board that would need smaller ones scrolls, in characters.
const LEAST_SQUARE: f32 = 18.0;
/// For the numbers before the board, and the signs of joined edges after it.
const MARGIN: f32 = 0.6;

pub fn draw(
    (board, topology): (BoardSize, Topology),
    cursor: Square,
    area: Rect,
    canvas: &mut Canvas,
    look: impl Fn(Square) -> SquareStyle,
) -> Option<PixelArea> {
    let (inks, (cols, rows)) = (canvas.theme.inks(), (board.cols as f32, board.rows as f32));
    let mut scene = Scene::new((-MARGIN, -MARGIN), (cols + 2.0 * MARGIN, rows + 2.0 * MARGIN), inks.paper);
    let slot = PixelArea::within(area, canvas.theme.pixels?, scene.corner, scene.size);
    (slot.fit.unit >= LEAST_SQUARE).then_some(())?;
    for square in board.iter() {
        let (SquareStyle { shade, text, style }, (x, y)) = (look(square), (square.col as f32, square.row as f32));
        scene.block((x, y), (1.0, 1.0), rgb(shade).unwrap_or(inks.paper));
        let (letters, is_figurine) = (text.chars().count() as f32, text.starts_with(|it| ('♚'..='♟').contains(&it)));
        let size = if is_figurine { 0.95 / letters.sqrt() } else { (1.3 / letters).min(0.5) };
        scene.label(text, (x + 0.5, y + 0.5), size, style.fg.and_then(rgb).unwrap_or(inks.strong), false);
    }
    let (size, joined) = ((14.0 / slot.fit.unit).clamp(0.24, 0.5), inks.ink(Dye::Teal));
    let ink = |at: u64, on: u64| if at == on { inks.entry } else { inks.faded(inks.mark, 0.3) };
    for row in 0..board.rows {
        scene.label((row + 1).to_string(), (-MARGIN / 2.0, row as f32 + 0.5), size, ink(row, cursor.row), false);
        if topology != Topology::Flat {
            scene.label("↔", (cols + MARGIN / 2.0, row as f32 + 0.5), 0.5, joined, false);
        }
    }
    for col in 0..board.cols {
        scene.label((col + 1).to_string(), (col as f32 + 0.5, -MARGIN / 2.0), size, ink(col, cursor.col), false);
        if topology == Topology::Torus {
            scene.label("↕", (col as f32 + 0.5, rows + MARGIN / 2.0), 0.5, joined, false);
        }
    }
    scene.frame((cursor.col as f32, cursor.row as f32), 1.0, 0.07, inks.ink(Dye::Yellow));
    canvas.lay(slot, scene);
    Some(slot)
}
