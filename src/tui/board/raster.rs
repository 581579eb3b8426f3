//! A scratch grid of characters. It clips, so that drawing code can use signed positions and never panics.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::tui::theme::Theme;

pub(super) type Point = (i32, i32);

/// What a place holds, and so what may be drawn over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RasterLayer {
    Blank,
    Line,
    Link,
    /// A digit or a cue, which no link may hide.
    Ink,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub symbol: char,
    pub fg: Color,
    pub bg: Color,
    pub modifier: Modifier,
    pub layer: RasterLayer,
}

pub(super) struct Raster {
    area: Rect,
    spots: Vec<Spot>,
}

impl Raster {
    pub fn new(area: Rect, theme: &Theme) -> Self {
        let (fg, bg) = (theme.palette.text, theme.palette.paper);
        let blank = Spot { symbol: ' ', fg, bg, modifier: Modifier::empty(), layer: RasterLayer::Blank };
        Self { area, spots: vec![blank; area.area() as usize] }
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let (x, y, width) = (x - i32::from(self.area.x), y - i32::from(self.area.y), i32::from(self.area.width));
        ((0..width).contains(&x) && (0..self.area.height.into()).contains(&y)).then(|| (y * width + x) as usize)
    }

    pub fn spot(&mut self, point: Point) -> Option<&mut Spot> {
        self.index(point).map(|index| &mut self.spots[index])
    }

    pub fn layer(&self, point: Point) -> RasterLayer {
        self.index(point).map_or(RasterLayer::Blank, |index| self.spots[index].layer)
    }

    /// Whether a digit of one character stands there, as against a stroke of a large one or a chip's margin.
    pub fn has_digit(&self, point: Point) -> bool {
        self.index(point).is_some_and(|index| self.spots[index].symbol.is_alphanumeric())
    }

    /// The style's attributes replace those there; its colours do only if it has them.
    pub fn put(&mut self, point: Point, symbol: char, style: Style, layer: RasterLayer) {
        if let Some(spot) = self.spot(point) {
            let (fg, bg) = (style.fg.unwrap_or(spot.fg), style.bg.unwrap_or(spot.bg));
            *spot = Spot { symbol, fg, bg, modifier: style.add_modifier, layer };
        }
    }

    pub fn write(&mut self, (x, y): Point, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, symbol)| self.put((x, y), symbol, style, RasterLayer::Ink));
    }

    pub fn copy_to(&self, buffer: &mut Buffer) {
        for (position, spot) in self.area.positions().zip(&self.spots) {
            if let Some(cell) = buffer.cell_mut(position) {
                cell.set_char(spot.symbol).set_fg(spot.fg).set_bg(spot.bg).modifier = spot.modifier;
            }
        }
    }
}

/// The arms of a piece of line.
pub(super) mod arms {
    pub const UP: usize = 1;
    pub const DOWN: usize = 2;
    pub const LEFT: usize = 4;
    pub const RIGHT: usize = 8;

    /// The arm that points to a place one step away, unless that is slantwise.
    pub fn towards(across: i32, down: i32) -> Option<usize> {
        match (across, down) {
            (0, -1) => Some(UP),
            (0, 1) => Some(DOWN),
            (-1, 0) => Some(LEFT),
            (1, 0) => Some(RIGHT),
            _ => None,
        }
    }

    /// Sets of glyphs, indexed by arms.
    pub type Set = [char; 16];
    pub const LIGHT: Set = [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];
    pub const HEAVY: Set = [' ', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    pub const DOUBLE: Set = [' ', '║', '║', '║', '═', '╝', '╗', '╣', '═', '╚', '╔', '╠', '═', '╩', '╦', '╬'];
    pub const DASHED: Set = [' ', '╎', '╎', '╎', '╌', '╯', '╮', '┤', '╌', '╰', '╭', '├', '╌', '┴', '┬', '┼'];
    pub const ROUNDED: Set = [' ', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼'];
    pub const HEAVY_DASHED: Set = [' ', '╏', '╏', '╏', '╸', '┛', '┓', '┫', '╸', '┗', '┏', '┣', '╸', '┻', '┳', '╋'];
    pub const DOTTED: Set = [' ', '┊', '┊', '┊', '┈', '·', '·', '·', '┈', '·', '·', '·', '┈', '·', '·', '·'];
    pub const ASCII_HEAVY: Set = [' ', '#', '#', '#', '=', '#', '#', '#', '=', '#', '#', '#', '=', '#', '#', '#'];
    pub const ASCII_SPECKS: Set = ['.'; 16];
    pub const ASCII_DOUBLE: Set = [' ', '|', '|', '|', '=', '+', '+', '+', '=', '+', '+', '+', '=', '+', '+', '+'];
    pub const ASCII: Set = [' ', '|', '|', '|', '-', '+', '+', '+', '-', '+', '+', '+', '-', '+', '+', '+'];
    pub const ASCII_DOTTED: Set = [' ', ':', ':', ':', '.', '.', '.', ':', '.', '.', '.', ':', '.', '.', '.', '.'];
}
