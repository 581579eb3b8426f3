//! How each role of an explanation looks: a hue, and a cue that needs no colour.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::terms::Terms;
use super::{Hue, Scheme, Theme};
use crate::step::{Frame, Role, Target};

impl Theme {
    /// Roles that meet in one picture lie across the blue-orange axis, which most colour-blind eyes keep.
    pub fn hue(&self, role: Role) -> Hue {
        let palette = &self.palette;
        match role {
            Role::Focus | Role::Assumed => palette.yellow,
            Role::Base | Role::ColourA => palette.blue,
            Role::Cover | Role::ColourB => palette.orange,
            Role::Fin | Role::ColourD => palette.pink,
            Role::Pivot => palette.violet,
            Role::ColourC => palette.teal,
            Role::On | Role::Place => palette.green,
            Role::Off => palette.grey,
            Role::Conflict | Role::Remove => palette.red,
        }
    }

    /// The glyph that stands beside a digit in this role. The pattern itself goes bare.
    pub fn cue(&self, role: Role) -> char {
        match role {
            Role::Base => ' ',
            Role::Focus => self.glyph('›', '>'),
            Role::Cover => '~',
            Role::Fin => '^',
            Role::Pivot => '*',
            Role::ColourA => self.player_cue(0),
            Role::ColourB => self.player_cue(1),
            Role::ColourC => self.player_cue(2),
            Role::ColourD => self.player_cue(3),
            Role::On => '+',
            Role::Off => '-',
            Role::Assumed => '?',
            Role::Conflict => '!',
            Role::Place => self.glyph('✓', '='),
            Role::Remove => self.glyph('×', 'x'),
        }
    }

    /// The sign of a cell that is crossed out.
    pub fn cross(&self) -> char {
        self.glyph('✕', 'x')
    }

    /// What fills the blanks of a house in this role, where there are no shades.
    pub fn texture(&self, role: Role) -> char {
        match role {
            Role::Focus | Role::Base => self.glyph('░', ':'),

            _ => self.cue(role),
        }
    }

    /// A digit on the board in this role.
    pub fn role_chip(&self, role: Role) -> Style {
        let chip = self.chip(self.hue(role));
        let plain = self.scheme == Scheme::NoColour;
        match role {
            Role::Remove if plain => chip.crossed_out(),
            Role::Off if plain => Style::new().bold().crossed_out(),

            Role::ColourB | Role::ColourD | Role::Cover | Role::Fin if plain => chip.underlined(),
            _ => chip,
        }
    }

    /// Words that name something in this role.
    pub fn role_text(&self, role: Role) -> Style {
        let second = matches!(role, Role::Cover | Role::ColourB | Role::ColourD | Role::Remove | Role::Off);
        let cue = if second && self.scheme == Scheme::NoColour { Modifier::UNDERLINED } else { Modifier::empty() };
        Style::new().fg(self.hue(role).ink).bold().add_modifier(cue)
    }

    /// A sample, two columns wide, and a name for each role and each kind of line that the frame draws.
    /// See `prose::legend`.
    pub fn legend(&self, frame: &Frame) -> Vec<(Span<'static>, &'static str)> {
        let linked = |strong| frame.links.iter().any(|link| link.strong == strong && link.from.cell != link.to.cell);
        let lines = [
            (linked(true), Span::styled(self.glyph("══", "=="), self.link()), "strong"),
            (linked(false), Span::styled(self.glyph("╌╌", ".."), self.link()), "weak"),
            (!frame.diagonals.is_empty(), Span::styled(self.glyph("╳ ", "X "), self.diagonal()), "one diagonal true"),
        ];
        let lines = lines.into_iter().filter_map(|(drawn, sample, name)| drawn.then_some((sample, name)));
        self.role_legend(frame).into_iter().chain(lines).collect()
    }

    pub fn link(&self) -> Style {
        Style::new().fg(self.palette.yellow.ink)
    }

    /// The X of an X-Wing, in the colour of the candidates that it joins.
    pub fn diagonal(&self) -> Style {
        Style::new().fg(self.hue(Role::Base).ink).bold()
    }

    fn role_legend(&self, frame: &Frame) -> Vec<(Span<'static>, &'static str)> {
        // The words already wear a lone colour, and a single house or cell is no pattern.
        if frame.marks.iter().all(|&(_, role)| role == Role::Base) {
            return Vec::new();
        }
        let terms = Terms::of(frame);
        let rank = |target| match target {
            Target::Candidate(_) | Target::Digit(_) => 0,
            Target::Cell(_) => 1,
            Target::House(_) => 2,
        };
        let mut marks = frame.marks.clone();
        marks.sort_by_key(|&(target, role)| (role, rank(target)));
        // With shades, a role's houses and digits are plainly of one family.
        marks.dedup_by_key(|&mut (target, role)| (role, matches!(target, Target::House(_)) && !self.has_shades()));
        marks.into_iter().map(|(target, role)| (self.sample(target, role), terms.name(target, role))).collect()
    }

    fn sample(&self, target: Target, role: Role) -> Span<'static> {
        let hue = self.hue(role);
        let shaded = Style::new().fg(hue.ink).bg(hue.cell);
        let (symbols, style) = match target {
            Target::House(_) if self.has_shades() => ([' '; 2], shaded),
            Target::House(_) => ([self.texture(role); 2], shaded),
            Target::Cell(_) if role == Role::Off => ([self.cross(), ' '], shaded),
            _ => ([self.cue(role), ' '], self.role_chip(role).remove_modifier(Modifier::CROSSED_OUT)),
        };
        Span::styled(String::from_iter(symbols), style)
    }
}
