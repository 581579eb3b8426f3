//! Chooses the theme from the settings and from what the terminal can do.

use std::env;

use ratatui::layout::Size;

use super::theme::{Depth, Scheme, Theme};
use crate::store::{Settings, ThemeChoice};

#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub depth: Depth,
    pub no_colour: bool,
    pub ascii: bool,
    /// The terminal's own background is light.
    pub light: bool,
    /// The pixels of a character, if the terminal shows pictures.
    pub pixels: Option<Size>,
}

impl Abilities {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|value| !value.is_empty());
        Self {
            depth: depth(variable),
            no_colour: !variable("NO_COLOR").is_empty(),
            // Many UTF-8 terminals run with no locale set.
            ascii: locale.is_some_and(|name| rules_out_unicode(&name)),
            light: matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
            pixels: None,
        }
    }

    /// Whether it is worth asking the terminal for its background.
    pub fn follows_background(self, settings: &Settings) -> bool {
        settings.theme == ThemeChoice::Auto && !self.no_colour
    }

    /// A theme chosen in the settings overrides `NO_COLOR`, as that convention asks.
    pub fn theme(self, settings: &Settings) -> Theme {
        let scheme = match settings.theme {
            ThemeChoice::Auto if self.no_colour => Scheme::NoColour,
            ThemeChoice::Auto if self.light => Scheme::Light,
            ThemeChoice::Auto | ThemeChoice::Dark => Scheme::Dark,
            ThemeChoice::Light => Scheme::Light,
            ThemeChoice::NoColour => Scheme::NoColour,
        };
        // A picture has no way to do without colour, and a screen reader cannot read one.
        let is_wanted = settings.pixels && scheme != Scheme::NoColour && !settings.spoken_lines && !settings.ascii;
        let pixels = self.pixels.filter(|_| is_wanted);
        // The words must have the picture's own colours, and a terminal with pictures takes any.
        let depth = if pixels.is_some() { Depth::TrueColour } else { self.depth };
        Theme { numbers: settings.show_numbers, pixels, ..Theme::new(scheme, depth, self.ascii || settings.ascii) }
    }
}

/// Terminals that always have true colour, as `TERM` or `TERM_PROGRAM` names them. `ssh` and `sudo` drop `COLORTERM`.
const TRUE_COLOUR: [&str; 11] =
    ["truecolor", "24bit", "direct", "alacritty", "contour", "foot", "ghostty", "iterm", "kitty", "rio", "wezterm"];

/// `FORCE_COLOR` names the least depth, so it never lowers what the terminal has.
fn depth(variable: impl Fn(&'static str) -> String) -> Depth {
    let [term, colorterm, program, forced] = ["TERM", "COLORTERM", "TERM_PROGRAM", "FORCE_COLOR"].map(variable);
    let says_true = |name: &str| name.to_lowercase().split(['-', '.', '+']).any(|word| TRUE_COLOUR.contains(&word));
    // GNU screen passes on the name of the terminal around it, but not its colours.
    let is_screen = term.starts_with("screen");
    if forced == "3" || says_true(&colorterm) || !is_screen && (says_true(&term) || says_true(&program)) {
        Depth::TrueColour
    // Windows consoles have 256 colours, and no variable that says so.
    } else if forced == "2" || term.contains("256") || term.is_empty() || program == "Apple_Terminal" || cfg!(windows) {
        Depth::Indexed
    } else {
        Depth::Basic
    }
}

fn rules_out_unicode(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX") || (locale.contains('.') && !locale.to_lowercase().contains("utf"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_depth_is_all_that_the_terminal_has() {
        let depth_with = |variables: &str| {
            let value = |name| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
            depth(|name| value(name).unwrap_or_default().to_owned())
        };
        for (variables, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::TrueColour),
            ("TERM=xterm-kitty", Depth::TrueColour),
            ("TERM=alacritty", Depth::TrueColour),
            ("TERM=foot-extra", Depth::TrueColour),
            ("TERM=xterm-ghostty", Depth::TrueColour),
            ("TERM=wezterm", Depth::TrueColour),
            ("TERM=xterm-direct", Depth::TrueColour),
            ("TERM=xterm-256color TERM_PROGRAM=WezTerm", Depth::TrueColour),
            ("TERM=xterm-256color TERM_PROGRAM=iTerm.app", Depth::TrueColour),
            ("TERM=screen-256color TERM_PROGRAM=WezTerm", Depth::Indexed),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=xterm", Depth::Basic),
            ("TERM=linux", Depth::Basic),
        ] {
            for forced in ["", "FORCE_COLOR=0", "FORCE_COLOR=1", "FORCE_COLOR=true", "CLICOLOR_FORCE=1"] {
                assert_eq!(depth_with(&format!("{variables} {forced}")), expected, "{variables} {forced}");
            }
        }
        assert_eq!(depth_with("TERM=xterm FORCE_COLOR=2"), Depth::Indexed);
        assert_eq!(depth_with("TERM=foot FORCE_COLOR=2"), Depth::TrueColour);
        assert_eq!(depth_with("TERM=xterm FORCE_COLOR=3"), Depth::TrueColour);
    }
}
