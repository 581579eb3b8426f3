//! The sizes of a digit other than the font's own: large for values, and small for marks.

use super::geometry::Geometry;
use super::raster::Point;
use crate::board::Digit;

/// Three columns for each digit. Lines end in the middle of a character, which leaves a margin all round.
const HEAVY: [&str; 3] = [
    "╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓", //
    " ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
    "╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛",
];
const LIGHT: [&str; 3] = [
    "╶╮ ╶─╮╶─╮╷ ╷╭─╴╭─╴╶─┐╭─╮╭─╮", //
    " │ ╭─╯ ─┤╰─┤╰─╮├─╮  │├─┤╰─┤",
    "╶┴╴╰─╴╶─╯  ╵╶─╯╰─╯  ╵╰─╯╶─╯",
];

/// Five columns for each digit, and two of these rows to a line.
const PIXELS: [&str; 7] = [
    "  #   ###  ###    # ##### ### ##### ###  ### ",
    " ##  #   ##   #  ## #    #        ##   ##   #",
    "  #      #    # # # #### #       # #   ##   #",
    "  #     #   ## #  #     #####   #   ###  ####",
    "  #    #      ######    ##   #  #  #   #    #",
    "  #   #   #   #   # #   ##   #  #  #   #    #",
    " ### ##### ###    #  ###  ###   #   ###  ### ",
];

/// A digit from 1 to 9 that fills a cell's height of three lines or more.
#[derive(Clone, Copy)]
pub(super) struct Large {
    pub digit: Digit,
    pub geometry: Geometry,
    /// In thin lines, which tell an entry from a given without colour.
    pub light: bool,
}

impl Large {
    fn is_solid(self) -> bool {
        self.geometry.height > 3
    }

    pub fn width(self) -> i32 {
        if self.is_solid() { 5 } else { 3 }
    }

    /// Every character, with its place from the cell's top left.
    pub fn pieces(self) -> impl Iterator<Item = (Point, char)> {
        let left = (self.geometry.width - self.width()) / 2;
        let line = move |y| (0..self.width()).map(move |x| ((left + x, y), self.piece(x, y)));
        (0..self.geometry.height).flat_map(line)
    }

    fn piece(self, column: i32, line: i32) -> char {
        let column = self.digit.index() * self.width() as usize + column as usize;
        if !self.is_solid() {
            return if self.light { LIGHT } else { HEAVY }[line as usize].chars().nth(column).unwrap_or(' ');
        }
        let top = (2 * self.geometry.height - PIXELS.len() as i32 + 1) / 2;
        let lit = |pixel: i32| {
            let row = usize::try_from(pixel - top).ok().and_then(|row| PIXELS.get(row));
            row.and_then(|row| row.as_bytes().get(column)) == Some(&b'#')
        };
        match (lit(2 * line), lit(2 * line + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        }
    }
}

/// Where a small digit sits in its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Small {
    Raised,
    Lowered,
}

impl Small {
    pub fn write(self, text: &str) -> String {
        let figures = match self {
            Self::Raised => ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'],
            Self::Lowered => ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'],
        };
        text.chars().map(|symbol| symbol.to_digit(10).map_or(symbol, |figure| figures[figure as usize])).collect()
    }
}
