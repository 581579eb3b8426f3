//! A picture's place among the characters of the window. The runtime sends it to the terminal.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::message::Mouse;
use crate::picture::pixels::Fit;
use crate::picture::{self, Scene};

/// The most pixels along a side of a board, which bounds the work and the bytes of a frame.
const LONGEST_SIDE: f32 = 1600.0;

/// Where a scene goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PixelArea {
    pub area: Rect,
    /// The pixels of one character.
    pub character: Size,
    pub fit: Fit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub slot: PixelArea,
    pub scene: Scene,
    /// The parts of its area that nothing has been drawn over.
    pub visible: Vec<Rect>,
    /// The characters that stand in for it, row by row.
    beneath: Vec<Cell>,
}

impl PixelArea {
    /// The largest with square cells at the top left of `room`, for a scene that starts at `corner` and has that size.
    pub fn within(room: Rect, character: Size, corner: picture::Point, size: picture::Point) -> Self {
        let (wide, tall) = (f32::from(character.width), f32::from(character.height));
        let unit = |length: u16, each: f32, cells: f32| (f32::from(length) * each).min(LONGEST_SIDE) / cells;
        let unit = unit(room.width, wide, size.0).min(unit(room.height, tall, size.1)).floor();
        let (width, height) = ((size.0 * unit / wide).ceil(), (size.1 * unit / tall).ceil());
        let start = ((width * wide - size.0 * unit) / 2.0, (height * tall - size.1 * unit) / 2.0);
        Self {
            area: Rect { width: room.width.min(width as u16), height: room.height.min(height as u16), ..room },
            character,
            fit: Fit::new(corner, unit, start),
        }
    }

    pub fn pixels(self) -> (usize, usize) {
        self.offset(Point::new(self.area.right(), self.area.bottom()))
    }

    /// The pixel of the picture at which a character starts.
    pub fn offset(self, at: Point) -> (usize, usize) {
        let pixels = |from: u16, to: u16, each: u16| usize::from(to - from) * usize::from(each);
        (pixels(self.area.x, at.x, self.character.width), pixels(self.area.y, at.y, self.character.height))
    }

    /// The point of the scene under the pointer: the middle of its character, unless the terminal tells the pixel.
    pub fn point_under(self, mouse: Mouse) -> Option<picture::Point> {
        let (x, y) = self.area.contains(mouse.at).then(|| self.offset(mouse.at))?;
        let within = mouse.within.unwrap_or(Point::new(self.character.width / 2, self.character.height / 2));
        Some(self.fit.point((x as f32 + f32::from(within.x), y as f32 + f32::from(within.y))))
    }

    /// The character at a point of the scene.
    pub fn character_at(self, point: picture::Point) -> Rect {
        let (x, y) = self.fit.pixel(point);
        Rect::new(self.area.x + x as u16 / self.character.width, self.area.y + y as u16 / self.character.height, 1, 1)
    }
}

impl Overlay {
    /// `way_out` shows only where the picture fails to.
    pub fn lay(slot: PixelArea, scene: Scene, way_out: Line, buffer: &mut Buffer) -> Self {
        // No widget writes blanks like these, so whatever takes their place is sent to the terminal, and wipes the picture.
        buffer.set_style(slot.area, Style::new().italic());
        way_out.centered().render(Rect { y: slot.area.bottom().saturating_sub(1), height: 1, ..slot.area }, buffer);
        Self { slot, scene, visible: Vec::new(), beneath: slot.area.positions().map(|at| buffer[at].clone()).collect() }
    }

    /// Notes what has been drawn over it since, once the window is complete.
    pub fn settle(&mut self, buffer: &Buffer) {
        let area = self.slot.area;
        let is_bare: Vec<_> = area.positions().zip(&self.beneath).map(|(at, own)| (at, buffer[at] == *own)).collect();
        for run in is_bare.chunk_by(|a, b| a.0.y == b.0.y && a.1 == b.1).filter(|run| run[0].1) {
            let run = Rect::new(run[0].0.x, run[0].0.y, run.len() as u16, 1);
            match self
                .visible
                .iter_mut()
                .find(|above| (above.x, above.width, above.bottom()) == (run.x, run.width, run.y))
            {
                Some(above) => above.height += 1,
                None => self.visible.push(run),
            }
        }
    }
}
