//! How cages and the other clues look.

use ratatui::style::{Color, Style};

use super::{Scheme, Theme};
use crate::board::ClueKind;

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
    pub fn clue(&self, kind: ClueKind) -> Style {
        let (palette, ink) = (&self.palette, |colour| Style::new().fg(colour));
        match kind {
            // On dark paper a filled dot would be the white one.
            ClueKind::White | ClueKind::Black if self.has_shades() && self.scheme == Scheme::Dark => {
                ink(palette.on_ink).bg(palette.receded[0])
            }
            ClueKind::White | ClueKind::Black => ink(palette.strong),
            ClueKind::X | ClueKind::V => ink(palette.pink.ink).bold(),
            ClueKind::Whisper => ink(palette.green.ink),
            ClueKind::Renban => ink(palette.violet.ink),
            ClueKind::Arrow => ink(palette.arrow),
            _ => ink(palette.dim),
        }
    }

    /// A line's band, or a shape's fill.
    pub fn clue_shade(&self, kind: ClueKind) -> Color {
        let [grey, green, violet, brown] = self.palette.bands;
        match kind {
            ClueKind::Whisper => green,
            ClueKind::Renban => violet,
            ClueKind::Arrow => brown,
            _ => grey,
        }
    }
}
