//! Chooses the theme from the settings and from what the terminal can do.

use std::env;

use super::theme::{Depth, Scheme, Theme};
use crate::store::{Settings, ThemeChoice};

#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub depth: Depth,
    pub no_colour: bool,
    pub ascii: bool,
    /// The terminal's own background is light.
    pub light: bool,
}

impl Abilities {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|value| !value.is_empty());
        Self {
            depth: match supports_color::on(supports_color::Stream::Stdout) {
                Some(colours) if colours.has_16m => Depth::TrueColour,
                // Windows consoles have 256 colours, and no variable that says so.
                Some(colours) if !colours.has_256 && !cfg!(windows) => Depth::Basic,
                _ => Depth::Indexed,
            },
            no_colour: !variable("NO_COLOR").is_empty(),
            // Many UTF-8 terminals run with no locale set.
            ascii: locale.is_some_and(|name| rules_out_unicode(&name)),
            light: matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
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
        Theme { numbers: settings.show_numbers, ..Theme::new(scheme, self.depth, self.ascii || settings.ascii) }
    }
}

fn rules_out_unicode(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX") || (locale.contains('.') && !locale.to_lowercase().contains("utf"))
}
