//! How cages and the other clues look.

use ratatui::style::{Color, Style};

use super::palette::Hue;
use super::{Scheme, Theme};
use crate::board::look::{Dot, Look, Stroke, Tint};

impl Theme {
    /// A cage's outline.
    pub fn wall(&self) -> Style {
        Style::new().fg(self.palette.wall)
    }

    /// A cage's sum. Among marks it stands on a tab, unless its size alone must set it apart.
    pub fn sum(&self, among_marks: bool) -> Style {
        let ink = Style::new().fg(self.palette.sum);
        match among_marks {
            true if self.has_shades() => ink.bg(self.palette.grey.cell),
            true if !self.has_fine_glyphs() => ink.reversed(),
            _ => ink.bold(),
        }
    }

    /// A clue's signs and strokes.
    pub fn clue(&self, look: Look) -> Style {
        let (palette, ink) = (&self.palette, |colour| Style::new().fg(colour));
        match look {
            Look::Side(Dot::Bare) => ink(palette.pink.ink).bold(),
            // On dark paper a filled dot would be the white one.
            Look::Side(_) | Look::Corner if self.has_shades() && self.scheme == Scheme::Dark => {
                ink(palette.on_ink).bg(palette.receded[0])
            }
            Look::Side(_) => ink(palette.strong),
            Look::Corner | Look::Outside(_) | Look::Cage => ink(palette.sum).bold(),
            Look::Line { colour: Tint::Grey, stroke: Stroke::Thin | Stroke::Pill, .. } => ink(palette.arrow),
            Look::Line { colour, .. } | Look::Shape(_, colour) | Look::Shade(colour) => {
                ink(self.tint(colour).map_or(palette.dim, |hue| hue.ink))
            }
        }
    }

    /// A line's band, or a shape's fill.
    pub fn clue_shade(&self, look: Look) -> Color {
        let [grey, green, violet, brown] = self.palette.bands;
        match look {
            Look::Line { colour: Tint::Green, .. } => green,
            Look::Line { colour: Tint::Purple, .. } => violet,
            Look::Line { colour: Tint::Grey, stroke: Stroke::Thin | Stroke::Pill, .. } => brown,
            // A hint's cells have the stronger shade of blue.
            Look::Line { colour: Tint::Blue, .. } => self.palette.blue.house,
            Look::Line { colour, .. } | Look::Shape(_, colour) => self.tint(colour).map_or(grey, |hue| hue.cell),
            _ => grey,
        }
    }

    /// `None` for grey.
    pub fn tint(&self, tint: Tint) -> Option<Hue> {
        let palette = &self.palette;
        Some(match tint {
            Tint::Grey => return None,
            Tint::Green => palette.green,
            Tint::Purple | Tint::Lavender => palette.violet,
            Tint::Blue => palette.blue,
            Tint::Red => palette.red,
            Tint::Orange | Tint::Peach => palette.orange,
            Tint::Yellow => palette.yellow,
            Tint::Teal => palette.teal,
        })
    }
}
