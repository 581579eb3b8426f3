//! A board that is drawn as a picture.

use ratatui::layout::Rect;

use super::layout::{Split, arrange, room_for_board};
use super::{BoardView, Hit};
use crate::picture::{Manner, Places, board, original};
use crate::tui::message::Mouse;
use crate::tui::pixels::PixelArea;
use crate::tui::screen::Canvas;

/// The pixels that a mark's place must have. With fewer, characters show more.
const LEAST_MARK: f32 = 8.0;

/// As it was last drawn.
#[derive(Debug)]
pub struct PixelBoard {
    slot: PixelArea,
    places: Places,
}

impl PixelBoard {
    /// With the room beside it. `None` where the board is to be of characters.
    pub fn draw(view: &BoardView, area: Rect, canvas: &mut Canvas) -> Option<(Self, Rect)> {
        let (character, inks, size) = (canvas.theme.pixels?, canvas.theme.inks(), view.rules.size());
        let manner = Manner { inks: &inks, has_labels: true, numbers: canvas.theme.numbers };
        let (margin, side) = manner.extent(&view.rules);
        let fit = |more: f32| {
            let slot = PixelArea::within(room_for_board(area), character, (-margin, -margin), (side + more, side));
            (slot.fit.unit * 0.9 / Places::marks_across(size) as f32 >= LEAST_MARK).then_some(slot)
        };
        let with_original = original::width(view).and_then(fit);
        let mut slot = with_original.or_else(|| fit(0.0))?;
        let Split { board, side } =
            arrange(area, Rect { y: area.y + (area.height - slot.area.height) / 2, ..slot.area });
        slot.area = board;
        let (mut scene, places) = board::scene(view, manner);
        if with_original.is_some() {
            original::add(view, &mut scene);
        }
        canvas.lay(slot, scene);
        if let Some(cell) = view.cursor {
            canvas.rest_caret(
                slot.character_at((view.rules.column_of(cell) as f32 + 0.5, view.rules.row_of(cell) as f32 + 0.5)),
            );
        }
        Some((Self { slot, places }, side))
    }

    pub fn hit(&self, mouse: Mouse) -> Option<Hit> {
        self.places.hit(self.slot.point_under(mouse)?).map(|(cell, digit)| Hit { cell, digit })
    }
}
