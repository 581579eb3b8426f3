//! Which terminals show pictures, and the bytes that send them one.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::{Rect, Size};

use super::indexed::Indexed;
use super::sixel;
use crate::picture::pixels::Image;

/// Asks for the terminal's name, the size of a character and the number of sixel colours. Kitty's own question is left
/// out, since some terminals print it.
#[cfg(any(unix, test))]
pub const QUESTION: &str = "\x1b[>q\x1b[16t\x1b[?1;1;0S";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm,
    Sixel,
}

/// What the terminal has said of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Claims {
    /// With its version: `kitty(0.41.1)`.
    pub name: String,
    pub has_sixel: bool,
    pub sixel_colours: Option<usize>,
    pub character: Option<Size>,
}

impl Claims {
    fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.to_lowercase().starts_with(name))
    }

    /// Only one that is known to work.
    pub fn protocol(&self) -> Option<Protocol> {
        let version = self.name.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u32>().ok());
        match () {
            _ if self.is(&["tmux", "zellij", "konsole", "warp"]) => None,
            _ if self.is(&["kitty"]) => version.ge([0, 28]).then_some(Protocol::Kitty),
            _ if self.is(&["ghostty"]) => Some(Protocol::Kitty),
            _ if self.is(&["iterm2", "wezterm", "rio"]) => Some(Protocol::Iterm),
            _ => {
                (self.has_sixel && self.sixel_colours.is_none_or(|it| it >= sixel::COLOURS)).then_some(Protocol::Sixel)
            }
        }
    }

    /// Whether it can tell the pixel that is clicked.
    pub fn tells_pixels(&self) -> bool {
        self.is(&["kitty", "ghostty", "foot", "xterm(", "wezterm"])
    }
}

/// Whether the environment shows a terminal that must not be asked: a multiplexer would answer for one that it hides.
#[cfg(any(unix, test))]
pub fn is_ruled_out(variable: impl Fn(&'static str) -> String) -> bool {
    ["TMUX", "STY", "ZELLIJ", "KONSOLE_VERSION"].into_iter().any(|name| !variable(name).is_empty())
        || ["screen", "tmux", "linux", "Eterm"].iter().any(|name| variable("TERM").starts_with(name))
        || ["WarpTerminal", "Apple_Terminal"].contains(&&*variable("TERM_PROGRAM"))
}

impl Protocol {
    /// Takes all pictures away. Those of the other protocols go when characters are written over them.
    pub fn wipe(self) -> &'static str {
        if self == Self::Kitty { "\x1b_Ga=d,d=A,q=2\x1b\\" } else { "" }
    }

    /// Shows an image over these characters, and over the `layer` images that came before it.
    pub fn show(self, image: &Image, area: Rect, layer: usize, out: &mut String) {
        let Rect { width, height, .. } = area;
        _ = write!(out, "\x1b[{};{}H", area.y + 1, area.x + 1);
        let png = || BASE64_STANDARD.encode(Indexed::new(image, 256, 10).png());
        match self {
            Self::Sixel => sixel::write(image, out),
            Self::Iterm => {
                let keys = format!("inline=1;width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1");
                _ = write!(out, "\x1b]1337;File={keys}:{}\x07", png());
            }
            Self::Kitty => {
                const CHUNK: usize = 4096;
                // The same few ids are used again and again, so the terminal's memory stays flat.
                let (png, mut keys) =
                    (png(), format!("a=T,f=100,q=2,C=1,i={},z={layer},c={width},r={height},", layer + 1));
                for start in (0..png.len()).step_by(CHUNK) {
                    let (end, keys) = (png.len().min(start + CHUNK), std::mem::take(&mut keys));
                    _ = write!(out, "\x1b_G{keys}m={};{}\x1b\\", u8::from(end < png.len()), &png[start..end]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_are_sent_only_where_they_are_known_to_work() {
        use Protocol::*;
        for (name, has_sixel, sixel_colours, wanted) in [
            ("kitty(0.41.1)", false, None, Some(Kitty)),
            ("kitty(0.26.5)", false, None, None),
            ("kitty(1.0.0)", false, None, Some(Kitty)),
            ("WezTerm 20240203", true, Some(65536), Some(Iterm)),
            ("XTerm(379)", true, Some(256), Some(Sixel)),
            ("XTerm(379)", true, Some(16), None),
            ("tmux 3.4", true, Some(1024), None),
            ("", true, None, Some(Sixel)),
            ("", false, None, None),
        ] {
            let claims = Claims { name: name.to_owned(), has_sixel, sixel_colours, character: None };
            assert_eq!(claims.protocol(), wanted, "{name}");
        }
        let with =
            |set: &'static str, value: &'static str| is_ruled_out(|it| if it == set { value } else { "" }.to_owned());
        assert!(with("TMUX", "/tmp/socket,1,0") && with("TERM", "tmux-256color") && !with("TERM", "foot"));
    }
}
