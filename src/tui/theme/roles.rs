//! How each role of an explanation looks: a hue, and a cue that needs no colour.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::terms::Terms;
use super::{Hue, Scheme, Theme};
use crate::board::Cell;
use crate::picture::Dye;
use crate::step::{Frame, Link, Role, Target, Tracing};

impl Theme {
    pub fn hue(&self, role: Role) -> Hue {
        self.dye(Dye::of(role))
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
            Role::ColourC | Role::Green => self.player_cue(2),
            Role::ColourD => self.player_cue(3),
            Role::Yellow => self.player_cue(4),
            Role::Violet => self.player_cue(5),
            Role::Either => '&',
            Role::On => '+',
            Role::Off => '-',
            Role::Assumed => '?',
            Role::Conflict => '!',
            Role::Place => self.glyph('✓', '='),
            Role::Remove => self.glyph('×', 'x'),
        }
    }

    /// The cue beside a mark. Among other marks a sign is hard to read, so colour does alone wherever it can.
    pub fn mark_cue(&self, role: Role) -> char {
        let is_needed = matches!(role, Role::Assumed | Role::Conflict | Role::Place);
        if role != Role::Off && (is_needed || !self.has_shades()) { self.cue(role) } else { ' ' }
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
            Role::Off if plain => Style::new().bold().crossed_out(),
            Role::Off | Role::Remove => chip.crossed_out(),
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
        let is_drawn = self.draws(frame);
        let drawn = || frame.links.iter().filter(|link| is_drawn(link));
        let linked = |strong| {
            drawn().any(|link| link.strong == strong && link.from.cell != link.to.cell && !frame.is_join(link))
        };
        let lines = [
            (
                linked(true) && (frame.in_characters != Tracing::Told || self.ascii),
                Span::styled(if self.pixels.is_some() { "━━" } else { self.glyph("══", "==") }, self.link()),
                "one end is true",
            ),
            (linked(false), Span::styled(self.glyph("╌╌", ".."), self.link()), "not both"),
            (
                // In colour it is as red as the sentence that says so.
                !self.has_shades() && drawn().any(|link| frame.is_join(link)),
                Span::styled(if self.pixels.is_some() { "╌╌" } else { self.glyph("──", "--") }, self.join()),
                "sees",
            ),
        ];
        let lines = lines.into_iter().filter_map(|(drawn, sample, name)| drawn.then_some((sample, name)));
        self.role_legend(frame).into_iter().chain(lines).collect()
    }

    /// Which of a frame's links are drawn. Lines of characters bend through other cells, so more than two to the marks
    /// that go are a tangle too.
    pub fn draws(&self, frame: &Frame) -> impl Fn(&Link) -> bool {
        let has_joins = !frame.omits_joins && frame.links.iter().filter(|link| frame.is_join(link)).count() <= 2;
        let has_lines = match frame.in_characters {
            Tracing::Lines | Tracing::Told => true,
            Tracing::Shades => !self.has_shades(),
            Tracing::Letters => false,
        };
        move |link| self.pixels.is_some() || if frame.is_join(link) { has_joins } else { has_lines }
    }

    /// The letters that stand in for a chain's lines.
    pub fn letters(&self, frame: &Frame) -> impl Iterator<Item = (Cell, char)> {
        frame.stops().filter(|_| self.pixels.is_none())
    }

    pub fn link(&self) -> Style {
        Style::new().fg(self.palette.strong)
    }

    /// A line to a mark that goes.
    pub fn join(&self) -> Style {
        Style::new().fg(self.hue(Role::Remove).ink)
    }

    pub fn role_legend(&self, frame: &Frame) -> Vec<(Span<'static>, &'static str)> {
        // The words already wear a lone colour, and a single house or cell is no pattern.
        if frame.marks.iter().all(|&(_, role)| role == Role::Base) {
            return Vec::new();
        }
        // Words in colour are their own legend, but for what is supposed and what the teller has named.
        let (terms, speaks_for_itself) = (Terms::of(frame), frame.text.has_roles() && self.has_shades());
        let name = |target, role| {
            let is_supposed = matches!(role, Role::Assumed | Role::On | Role::Off);
            let own = frame.keys.iter().rfind(|&&(other, _)| other == role).map(|&(_, words)| words);
            own.or((is_supposed || !speaks_for_itself).then(|| terms.name(target, role)))
        };
        let rank = |target| match target {
            Target::Candidate(_) | Target::Digit(_) => 0,
            Target::Cell(_) => 1,
            Target::House(_) => 2,
        };
        let mut marks = frame.marks.clone();
        marks.retain(|&(target, role)| frame.role_of(target) == Some(role));
        marks.sort_by_key(|&(target, role)| (role, rank(target)));
        // With shades, a role's houses and digits are plainly of one family.
        marks.dedup_by_key(|&mut (target, role)| {
            let is_apart = match target {
                Target::House(_) => !self.has_shades(),
                Target::Cell(_) => role == Role::On,
                _ => false,
            };
            (role, is_apart)
        });
        marks.into_iter().filter_map(|(target, role)| Some((self.sample(target, role), name(target, role)?))).collect()
    }

    fn sample(&self, target: Target, role: Role) -> Span<'static> {
        let hue = self.hue(role);
        let shaded = Style::new().fg(hue.ink).bg(hue.cell);
        let (symbols, style) = match target {
            Target::House(_) if self.has_shades() => ([' '; 2], shaded),
            Target::House(_) => ([self.texture(role); 2], shaded),
            Target::Cell(_) if role == Role::Off => ([self.cross(), ' '], shaded),
            Target::Cell(_) if role == Role::On && self.has_shades() => ([' '; 2], shaded),
            Target::Cell(_) if self.pixels.is_some() => ([' '; 2], shaded),
            _ if self.pixels.is_some() => ([disc(role), ' '], Style::new().fg(hue.ink)),
            _ if role == Role::Off => return Span::styled("  ", self.role_chip(role)),
            _ => ([self.mark_cue(role), ' '], self.role_chip(role).remove_modifier(Modifier::CROSSED_OUT)),
        };
        Span::styled(String::from_iter(symbols), style)
    }
}

/// As a mark in this role is drawn in pixels.
fn disc(role: Role) -> char {
    match role {
        Role::On => '○',
        Role::Assumed => '◎',
        Role::Off => 'Ø',
        Role::Place | Role::Conflict => '◉',
        _ => '●',
    }
}
