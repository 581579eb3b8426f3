//! A theme's colours, for a board that is drawn in pixels.

use ratatui::style::Color;

use super::{Hue, Theme};
use crate::picture::{Dye, Inks, Rgb};

/// A theme for pixels has only true colours. `None` is the terminal's own.
pub fn rgb(colour: Color) -> Option<Rgb> {
    if let Color::Rgb(red, green, blue) = colour { Some(Rgb(u32::from_be_bytes([0, red, green, blue]))) } else { None }
}

impl Theme {
    pub fn dye(&self, dye: Dye) -> Hue {
        let palette = &self.palette;
        match dye {
            Dye::Blue => palette.blue,
            Dye::Orange => palette.orange,
            Dye::Green => palette.green,
            Dye::Pink => palette.pink,
            Dye::Yellow => palette.yellow,
            Dye::Violet => palette.violet,
            Dye::Red => palette.red,
            Dye::Teal => palette.teal,
            Dye::Grey => palette.grey,
        }
    }

    pub fn inks(&self) -> Inks {
        let (palette, rgb) = (&self.palette, |colour| rgb(colour).unwrap_or_default());
        Inks {
            paper: rgb(palette.paper),
            strong: rgb(palette.strong),
            entry: rgb(palette.blue.ink),
            mark: rgb(palette.mark),
            sum: rgb(palette.sum),
            line: rgb(palette.line).mixed(rgb(palette.strong), 0.25),
            thin_line: rgb(palette.thin_line).mixed(rgb(palette.line), 0.2),
            cursor: rgb(palette.cursor),
            tints: Some(palette.cages.map(rgb)),
            dyes: Dye::ALL.map(|dye| self.dye(dye)).map(|hue| [hue.ink, hue.cell, hue.house].map(rgb)),
        }
    }
}
