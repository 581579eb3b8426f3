//! Colours, attributes and glyphs, by what they mean. No other module names a colour.

mod clues;
mod inks;
mod palette;
mod roles;
mod terms;
#[cfg(test)]
mod tests;

use ratatui::layout::Size;
use ratatui::style::{Color, Modifier, Style};

pub use inks::rgb;
pub use palette::{Hue, Palette};

use crate::board::Digit;
use crate::step::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    #[default]
    Dark,
    Light,
    /// `Color::Reset` everywhere: attributes and glyphs do all the work.
    NoColour,
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    /// 256
    #[default]
    Indexed,
    /// 16
    Basic,
}

/// The styles of the whole program. Paint `background` over the screen first: most others set no background.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub scheme: Scheme,
    pub depth: Depth,
    /// Draw with ASCII alone.
    pub ascii: bool,
    /// Write 10 to 25 in place of letters.
    pub numbers: bool,
    /// The pixels of a character, where boards are drawn as pictures.
    pub pixels: Option<Size>,
    pub palette: Palette,
    pub background: Style,
    pub text: Style,
    pub dim: Style,
    pub title: Style,
    pub accent: Style,
    /// The name of a key.
    pub key: Style,
    pub good: Style,
    pub warning: Style,
    pub error: Style,
    /// The chosen row of a list.
    pub selected: Style,
    /// A mode that must not be missed, such as PENCIL.
    pub badge: Style,
    pub border: Style,
    pub given: Style,
    pub entry: Style,
    pub what_if: Style,
    pub mark: Style,
    /// A corner mark.
    pub corner: Style,
}

impl Theme {
    pub fn new(scheme: Scheme, depth: Depth, ascii: bool) -> Self {
        let palette = Palette::new(scheme, depth);
        let ink = |colour| Style::new().fg(colour);
        let dim = quiet(palette.dim);
        let selected = match palette.cursor {
            Color::Reset => ink(Color::Reset).reversed(),
            cursor => ink(palette.strong).bg(cursor),
        };
        Self {
            scheme,
            depth,
            ascii,
            numbers: false,
            pixels: None,
            background: ink(palette.text).bg(palette.paper),
            text: ink(palette.text),
            dim,
            title: ink(palette.strong).bold(),
            accent: ink(palette.blue.ink).bold(),
            key: ink(palette.yellow.ink).bold(),
            good: ink(palette.green.ink).bold(),
            warning: ink(palette.orange.ink).bold(),
            error: ink(palette.red.ink).bold(),
            selected: selected.bold(),
            badge: chip(&palette, palette.yellow),
            border: ink(palette.faint),
            given: ink(palette.strong).bold(),
            entry: if scheme == Scheme::NoColour { ink(Color::Reset) } else { ink(palette.blue.ink).bold() },
            what_if: ink(palette.violet.ink).bold().italic(),
            mark: quiet(palette.mark),
            corner: ink(palette.orange.ink).bold(),
            palette,
        }
    }

    /// Whether there are tints to put behind text. Without them, textures and glyphs stand in.
    pub fn has_shades(&self) -> bool {
        self.palette.paper != Color::Reset
    }

    pub fn has_colour(&self) -> bool {
        self.scheme != Scheme::NoColour
    }

    /// Whether there are small digits and half lines. The consoles that have only 16 colours lack them.
    pub fn has_fine_glyphs(&self) -> bool {
        !self.ascii && self.depth != Depth::Basic
    }

    /// A digit as the player has chosen to read it.
    pub fn digit(&self, digit: Digit) -> String {
        digit.name(self.numbers)
    }

    /// Whichever of the two this theme may draw: `theme.glyph("→", "->")`.
    pub fn glyph<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// The lines of a ratatui `Block`.
    pub fn border_set(&self) -> ratatui::symbols::border::Set<'static> {
        use ratatui::symbols::border::{ROUNDED, Set};
        let ascii = Set {
            top_left: "+",
            top_right: "+",
            bottom_left: "+",
            bottom_right: "+",
            vertical_left: "|",
            vertical_right: "|",
            horizontal_top: "-",
            horizontal_bottom: "-",
        };
        self.glyph(ROUNDED, ascii)
    }

    /// The levels run from cool to hot.
    pub fn level(&self, level: Level) -> Style {
        let Palette { green, blue, yellow, orange, red, .. } = self.palette;
        Style::new().fg([green, blue, yellow, orange, red][level as usize].ink)
    }

    /// A digit or a label in one of the player's colours.
    pub fn player(&self, colour: u8) -> Style {
        chip(&self.palette, self.palette.player(colour))
    }

    /// What stands for one of the player's colours where colours cannot be told apart.
    pub fn player_cue(&self, colour: u8) -> char {
        let cues = self.glyph(['●', '▲', '■', '◆', '○', '△'], ['a', 'b', 'c', 'd', 'e', 'f']);
        cues[usize::from(colour) % cues.len()]
    }

    /// Bold text on a hue's ink, or reversed where there is no colour.
    pub fn chip(&self, hue: Hue) -> Style {
        chip(&self.palette, hue)
    }

    /// A value or a mark that matches the cursor's or the filter's: softer than a chip.
    pub fn highlight(&self, hue: Hue) -> Style {
        match self.scheme {
            _ if !self.has_shades() => self.chip(hue),
            Scheme::Light => self.given.bg(hue.cell),
            _ => self.given.fg(hue.ink).bg(hue.cell),
        }
    }

    /// A shade as it is on the odd squares of the chequer. Only true colour has steps that fine.
    pub fn chequer(&self, shade: Color) -> Color {
        let step = |level: u8| level.saturating_add_signed(if self.scheme == Scheme::Light { -9 } else { 9 });
        match shade {
            Color::Rgb(red, green, blue) => Color::Rgb(step(red), step(green), step(blue)),
            _ => shade,
        }
    }

    /// A cage's or a region's tint in the cursor's houses: further from the paper, and still unlike its neighbours.
    pub fn lit(&self, tint: Color) -> Color {
        match (tint, self.scheme == Scheme::Light) {
            (Color::Rgb(red, green, blue), false) => Color::Rgb(red + 16, green + 18, blue + 22),
            (Color::Rgb(red, green, blue), true) => Color::Rgb(red - 22, green - 19, blue - 14),
            (Color::Indexed(grey), false) => Color::Indexed(grey + 3),
            (Color::Indexed(230), true) => Color::Indexed(187),
            (Color::Indexed(231), true) => Color::Indexed(189),
            (Color::Indexed(grey), true) => Color::Indexed(grey - 2),
            _ => tint,
        }
    }

    /// What has receded under a hint.
    pub fn faint(&self) -> Style {
        quiet(self.palette.faint)
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::new(Scheme::default(), Depth::default(), false)
    }
}

fn quiet(colour: Color) -> Style {
    Style::new().fg(colour).add_modifier(if colour == Color::Reset { Modifier::DIM } else { Modifier::empty() })
}

fn chip(palette: &Palette, hue: Hue) -> Style {
    match hue.ink {
        Color::Reset => Style::new().fg(Color::Reset).bold().reversed(),
        ink => Style::new().fg(palette.on_ink).bg(ink).bold(),
    }
}
