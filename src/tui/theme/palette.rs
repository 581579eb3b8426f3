//! The colours of each scheme, chosen by eye for each depth: the nearest of the 256 to a dark tint is a plain grey.
//! Hues that colour-blind eyes confuse differ in lightness too, as the tests require.

use ratatui::style::Color;

use super::{Depth, Scheme};

/// One colour as RGB and as a place in the 256 palette.
#[derive(Clone, Copy)]
struct Tone(u32, u8);

/// A family of colours that mean one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    /// For words, and behind a single digit.
    pub ink: Color,
    /// Behind a cell.
    pub cell: Color,
    /// Behind a whole house: the faintest.
    pub house: Color,
}

/// Every colour of a theme. Where the terminal has no shades, all backgrounds are `Color::Reset`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    pub paper: Color,
    pub text: Color,
    pub strong: Color,
    pub dim: Color,
    /// Pencil marks, which are read all the time and yet must not pass for digits.
    pub mark: Color,
    /// What has receded under a hint.
    pub faint: Color,
    /// A given and an entry under a hint: quieter than before, and yet no marks.
    pub receded: [Color; 2],
    /// Text on a hue's ink.
    pub on_ink: Color,
    pub line: Color,
    pub thin_line: Color,
    /// The two shades of the chequer.
    pub tiles: [Color; 2],
    /// A jigsaw's regions.
    pub regions: [Color; 4],
    pub cages: [Color; 4],
    /// A cage's outline, and its sum.
    pub wall: Color,
    pub sum: Color,
    pub arrow: Color,
    /// Behind a thermometer, a whisper, a renban and an arrow.
    pub bands: [Color; 4],
    pub peers: [Color; 2],
    /// Diagonals and windows.
    pub extra: [Color; 2],
    /// Where houses of two roles cross.
    pub crossing: Color,
    pub cursor: Color,
    pub blue: Hue,
    pub orange: Hue,
    pub green: Hue,
    pub red: Hue,
    pub yellow: Hue,
    pub violet: Hue,
    pub pink: Hue,
    pub teal: Hue,
    pub grey: Hue,
}

impl Palette {
    pub fn new(scheme: Scheme, depth: Depth) -> Self {
        let light = scheme == Scheme::Light;
        // Each colour is given for dark, for light, and then for a terminal of 16 colours, dark and light.
        let pick = |tones: [Tone; 2], basic: [Color; 2]| {
            let Tone(rgb, index) = tones[usize::from(light)];
            match (scheme, depth) {
                (Scheme::NoColour, _) => Color::Reset,
                (_, Depth::TrueColour) => Color::from_u32(rgb),
                (_, Depth::Indexed) => Color::Indexed(index),
                (_, Depth::Basic) => basic[usize::from(light)],
            }
        };
        let shade = |dark, light| pick([dark, light], [Color::Reset; 2]);
        let grey = |dark, light| pick([dark, light], [Color::DarkGray; 2]);
        let hue = |dark: [Tone; 3], light: [Tone; 3], basic| Hue {
            ink: pick([dark[0], light[0]], basic),
            cell: shade(dark[1], light[1]),
            house: shade(dark[2], light[2]),
        };
        Self {
            paper: shade(Tone(0x14161b, 233), Tone(0xfbfaf7, 231)),
            text: shade(Tone(0xd5dae3, 253), Tone(0x2a2e36, 235)),
            strong: shade(Tone(0xf6f8fb, 231), Tone(0x0c0e12, 16)),
            dim: grey(Tone(0x959eae, 247), Tone(0x626a78, 241)),
            mark: pick([Tone(0xc6cdd9, 252), Tone(0x454c59, 238)], [Color::Gray, Color::DarkGray]),
            faint: grey(Tone(0x727b8c, 243), Tone(0x878d98, 245)),
            receded: [shade(Tone(0xb4bbc8, 250), Tone(0x4a505c, 239)), shade(Tone(0x5b9bd5, 68), Tone(0x3f7cc8, 32))],
            on_ink: pick([Tone(0x0c0e12, 16), Tone(0xffffff, 231)], [Color::Black, Color::White]),
            line: shade(Tone(0x7b8598, 245), Tone(0x555c69, 240)),
            thin_line: grey(Tone(0x363c49, 238), Tone(0xcfcfcb, 251)),
            tiles: [shade(Tone(0x14161b, 233), Tone(0xfbfaf7, 231)), shade(Tone(0x20232b, 234), Tone(0xf0eee8, 255))],
            regions: [
                shade(Tone(0x14161b, 233), Tone(0xfbfaf7, 231)),
                shade(Tone(0x26221f, 235), Tone(0xf6eedd, 254)),
                shade(Tone(0x172523, 234), Tone(0xe9f3e6, 255)),
                shade(Tone(0x251c29, 232), Tone(0xf7eaf0, 230)),
            ],
            cages: [
                shade(Tone(0x22242a, 235), Tone(0xefeeea, 255)),
                shade(Tone(0x1a2522, 234), Tone(0xedf5e9, 254)),
                shade(Tone(0x27221d, 233), Tone(0xf9f1e1, 231)),
                shade(Tone(0x251d27, 232), Tone(0xf8edf2, 255)),
            ],
            wall: pick([Tone(0x6fa39b, 109), Tone(0x4a857d, 66)], [Color::Green; 2]),
            sum: pick([Tone(0x9fe3d3, 122), Tone(0x08594f, 23)], [Color::Green; 2]),
            arrow: pick([Tone(0xcdb08a, 180), Tone(0x86602c, 94)], [Color::Yellow; 2]),
            bands: [
                shade(Tone(0x41454e, 238), Tone(0xcfd0d3, 252)),
                shade(Tone(0x27482f, 22), Tone(0xbfe3b8, 157)),
                shade(Tone(0x4b3262, 53), Tone(0xe0c8f0, 225)),
                shade(Tone(0x463a2a, 52), Tone(0xeadbc0, 187)),
            ],
            peers: [shade(Tone(0x222c40, 236), Tone(0xe2ebf8, 189)), shade(Tone(0x2b364d, 237), Tone(0xd8e2f2, 189))],
            extra: [shade(Tone(0x33263f, 17), Tone(0xf0e4f5, 230)), shade(Tone(0x433860, 18), Tone(0xd9d0f0, 187))],
            crossing: shade(Tone(0x3d5a55, 65), Tone(0xb5d6b4, 150)),
            cursor: shade(Tone(0x3a5687, 25), Tone(0xa9c8f7, 153)),
            blue: hue(
                [Tone(0x6cbcff, 75), Tone(0x1f5185, 25), Tone(0x183553, 24)],
                [Tone(0x0f5fc2, 26), Tone(0xa6cdf7, 117), Tone(0xd0e5fb, 153)],
                [Color::LightCyan, Color::Blue],
            ),
            orange: hue(
                [Tone(0xffab4d, 215), Tone(0x75481a, 130), Tone(0x44311b, 94)],
                [Tone(0xb35300, 130), Tone(0xfacb94, 216), Tone(0xfce7c8, 223)],
                [Color::Yellow, Color::Yellow],
            ),
            green: hue(
                [Tone(0x69e09b, 84), Tone(0x1d5c3b, 28), Tone(0x193a2a, 22)],
                [Tone(0x0b7a43, 29), Tone(0xa9e5bf, 157), Tone(0xd7f2df, 194)],
                [Color::LightGreen, Color::Green],
            ),
            red: hue(
                [Tone(0xff6f6f, 203), Tone(0x74252b, 88), Tone(0x452025, 52)],
                [Tone(0xc8253a, 88), Tone(0xf9b9b9, 217), Tone(0xfcdede, 224)],
                [Color::LightRed, Color::Red],
            ),
            yellow: hue(
                [Tone(0xf7dc6f, 221), Tone(0x675b2f, 58), Tone(0x39351d, 58)],
                [Tone(0x655200, 58), Tone(0xf7e58a, 228), Tone(0xfaf2c4, 230)],
                [Color::LightYellow, Color::Yellow],
            ),
            violet: hue(
                [Tone(0xb88ddf, 140), Tone(0x574497, 55), Tone(0x322850, 54)],
                [Tone(0x6033c8, 129), Tone(0xbfa9dc, 140), Tone(0xe9dffb, 189)],
                [Color::LightMagenta, Color::Magenta],
            ),
            pink: hue(
                [Tone(0xff8ec0, 212), Tone(0x722c58, 89), Tone(0x432138, 53)],
                [Tone(0xc43484, 162), Tone(0xfbc2e5, 218), Tone(0xfce0f0, 225)],
                [Color::Magenta, Color::LightMagenta],
            ),
            teal: hue(
                [Tone(0x5fdcd8, 37), Tone(0x106062, 23), Tone(0x16393c, 23)],
                [Tone(0x00757a, 23), Tone(0xa2e2e0, 152), Tone(0xd3f1f0, 195)],
                [Color::Cyan, Color::Cyan],
            ),
            grey: hue(
                [Tone(0xb6c4d8, 250), Tone(0x363b46, 238), Tone(0x292d36, 236)],
                [Tone(0x5d5f6d, 238), Tone(0xd9dadc, 252), Tone(0xe7e7e6, 254)],
                [Color::Gray, Color::DarkGray],
            ),
        }
    }

    /// The player's own colours, in the order of [`Colour::ALL`](crate::picture::Colour::ALL).
    pub fn player(&self, colour: u8) -> Hue {
        let hues = [self.blue, self.orange, self.green, self.pink, self.yellow, self.violet];
        hues[usize::from(colour) % hues.len()]
    }
}
