//! Decides how each cell and digit looks, apart from where it goes.

use ratatui::style::{Color, Modifier, Style};

use super::geometry::Geometry;
use super::{BoardView, Filter, Kind};
use crate::board::{Boxes, Candidate, Cell, Decoration, Digit, Digits, House};
use crate::step::{Frame, Role, Target};
use crate::tui::theme::Theme;

/// How a digit is drawn.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub style: Style,
    /// Some for a chip, which spreads into the blanks beside it and shows this there.
    pub cue: Option<char>,
    /// It matters now, so it is listed first where not all marks fit.
    pub picked: bool,
}

/// What a frame and the cursor say of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub house: Option<Role>,
    /// The role of a second house, if it differs.
    pub crossing: Option<Role>,
    pub role: Option<Role>,
    /// The candidates that the frame names.
    pub named: Digits,
    pub peer: bool,
    pub selected: bool,
}

pub(super) struct Looks<'a> {
    pub view: &'a BoardView<'a>,
    pub theme: &'a Theme,
    pub frame: Option<&'a Frame>,
    pub cursor: Option<Cell>,
    parts: Vec<Part>,
    digit_roles: [Option<Role>; Digit::MAX],
    same: Option<Digit>,
    filter: Filter,
    geometry: Geometry,
}

impl<'a> Looks<'a> {
    pub fn new(view: &'a BoardView<'a>, theme: &'a Theme, geometry: Geometry) -> Self {
        let rules = &view.rules;
        let frame = view.frame.filter(|frame| !(view.hidden || frame.marks.is_empty() && frame.links.is_empty()));
        let cursor = view.cursor.filter(|cell| !view.hidden && cell.index() < rules.cell_count());
        let plain = frame.is_none() && !view.hidden;
        let filter = if plain { view.filter } else { Filter::None };
        let highlighting = cursor.filter(|_| plain && filter == Filter::None);
        let under_cursor = highlighting.filter(|_| view.highlight_same).and_then(|cell| view.cell(cell).value);
        let mut looks = Self {
            view,
            theme,
            frame,
            cursor,
            parts: vec![Part::default(); rules.cell_count()],
            digit_roles: [None; Digit::MAX],
            same: view.digit.filter(|_| plain && filter == Filter::None).or(under_cursor),
            filter,
            geometry,
        };
        for &peer in cursor
            .filter(|_| plain && view.highlight_peers && filter == Filter::None)
            .map_or(&[][..], |cell| rules.peers(cell))
        {
            looks.change(peer, |part| part.peer = true);
        }
        for &cell in view.selection.iter().filter(|_| plain) {
            looks.change(cell, |part| part.selected = true);
        }
        if let Some(frame) = frame {
            looks.read(frame);
        }
        looks
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Part)) {
        self.parts.get_mut(cell.index()).map(change);
    }

    fn read(&mut self, frame: &Frame) {
        let rules = &self.view.rules;
        for &(target, role) in &frame.marks {
            match target {
                Target::House(house) if house.index() < rules.house_count() && self.house_role(house) == Some(role) => {
                    for &cell in rules.cells_of(house) {
                        self.change(cell, |part| {
                            part.crossing = part.house.filter(|&other| other != role).or(part.crossing);
                            part.house = Some(role);
                        });
                    }
                }
                Target::House(_) => {}
                Target::Cell(cell) => self.change(cell, |part| part.role = Some(role)),
                Target::Candidate(Candidate { cell, digit }) => self.change(cell, |part| part.named.insert(digit)),
                Target::Digit(digit) => self.digit_roles[digit.index()] = Some(role),
            }
        }
        for end in frame.links.iter().flat_map(|link| [link.from, link.to]) {
            self.change(end.cell, |part| part.named.insert(end.digit));
        }
    }

    pub fn part(&self, cell: Cell) -> Part {
        self.parts[cell.index()]
    }

    fn role_of(&self, target: Target) -> Option<Role> {
        self.frame?.marks.iter().rfind(|&&(other, _)| other == target).map(|&(_, role)| role)
    }

    pub fn house_role(&self, house: House) -> Option<Role> {
        self.role_of(house.into())
    }

    fn named_role(&self, candidate: Candidate) -> Option<Role> {
        let named = self.part(candidate.cell).named.contains(candidate.digit);
        named.then(|| self.role_of(candidate.into()).unwrap_or(Role::Base))
    }

    /// The marks to draw: the player's, and those that the frame names.
    pub fn marks(&self, cell: Cell) -> Digits {
        let view = self.view.cell(cell);
        if view.value.is_some() {
            Digits::NONE
        } else {
            (view.marks | self.part(cell).named) & self.view.rules.digits()
        }
    }

    /// The player's colour on a cell.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        self.view.cell(cell).colour.filter(|_| self.frame.is_none())
    }

    fn passes_filter(&self, cell: Cell) -> bool {
        match self.filter {
            Filter::None => false,
            Filter::Digit(digit) => self.marks(cell).contains(digit),
            Filter::Pairs => self.marks(cell).len() == 2,
        }
    }

    /// The glyph of what the constraints draw in a cell. It shows under any colour, and with none.
    pub fn extra_house(&self, cell: Cell) -> Option<char> {
        let (theme, drawn) = (self.theme, self.view.rules.decorations(cell));
        match (drawn.contains(&Decoration::Falling), drawn.contains(&Decoration::Rising)) {
            (true, true) => Some(theme.glyph('╳', '%')),
            (true, false) => Some(theme.glyph('╲', '\\')),
            (false, true) => Some(theme.glyph('╱', '/')),
            (false, false) => drawn.first().map(|_| theme.glyph('▫', '#')),
        }
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.view.rules.shape().boxes, Boxes::Jigsaw(_))
    }

    /// A jigsaw's borders cannot be guessed, so they are brighter.
    pub fn border_colour(&self) -> Color {
        if self.is_jigsaw() { self.theme.palette.strong } else { self.theme.palette.line }
    }

    /// The shade of the houses that a frame marks at a cell.
    pub fn house_shade(&self, cell: Cell) -> Option<Color> {
        let part = self.part(cell);
        part.crossing.map(|_| self.theme.palette.crossing).or(part.house.map(|role| self.theme.hue(role).house))
    }

    pub fn background(&self, cell: Cell) -> Color {
        let (rules, palette) = (&self.view.rules, &self.theme.palette);
        let (view, part) = (self.view.cell(cell), self.part(cell));
        let odd = usize::from(!self.geometry.ruled && (rules.row_of(cell) + rules.column_of(cell)) % 2 == 1);
        // A filled cell wears its role on its digit, and leaves the house behind it whole.
        let role = part.role.filter(|_| view.value.is_none() || part.house.is_none());
        if let Some(shade) = role.map(|role| self.theme.hue(role).cell).or(self.house_shade(cell)) {
            if odd == 1 { self.theme.chequer(shade) } else { shade }
        } else if view.wrong || view.clash {
            palette.red.cell
        } else if let Some(colour) = self.colour(cell) {
            palette.player(colour).cell
        } else if self.frame.is_none() && self.cursor == Some(cell) {
            palette.cursor
        } else if part.selected {
            palette.teal.cell
        } else if self.passes_filter(cell) {
            palette.green.house
        } else if !rules.decorations(cell).is_empty() {
            palette.extra[usize::from(part.peer)]
        } else if part.peer {
            palette.peers[odd]
        } else {
            palette.tiles[odd]
        }
    }

    /// What fills a cell's blanks on one of its lines, where there are no shades.
    pub fn texture(&self, cell: Cell, line: i32) -> Option<(char, Style)> {
        let (part, theme) = (self.part(cell), self.theme);
        let ink = |colour| Style::new().fg(colour).dim();
        let shading = theme.glyph('░', ':');
        if theme.has_shades() {
            None
        } else if let Some(role) = part.crossing.filter(|_| line % 2 == 1).or(part.house) {
            Some((theme.texture(role), ink(theme.hue(role).ink)))
        } else if part.selected {
            Some((shading, ink(theme.palette.teal.ink)))
        } else if let Some(colour) = self.colour(cell) {
            Some((shading, ink(theme.palette.player(colour).ink)))
        } else {
            // Under a hint, whose own textures must stand out, the sign in the corner does alone.
            self.extra_house(cell)
                .filter(|_| self.frame.is_none())
                .map(|symbol| (symbol, ink(theme.palette.violet.ink)))
        }
    }

    fn chip(&self, role: Role) -> Glyph {
        Glyph { style: self.theme.role_chip(role), cue: Some(self.theme.cue(role)), picked: true }
    }

    /// Whether a frame is on show that has nothing to do with the cell.
    fn recedes(&self, cell: Cell) -> bool {
        let part = self.part(cell);
        self.frame.is_some() && self.view.recede && part.house.is_none() && part.role.is_none() && part.named.is_empty()
    }

    pub fn value(&self, candidate: Candidate) -> Glyph {
        let Candidate { cell, digit } = candidate;
        let (theme, view) = (self.theme, self.view.cell(cell));
        let role = self.named_role(candidate).or(self.part(cell).role).or(self.digit_roles[digit.index()]);
        if let Some(role) = role {
            return self.chip(role);
        }
        let own = match view.kind {
            Kind::Given => theme.given,
            Kind::Entry => theme.entry,
            Kind::WhatIf => theme.what_if,
        };
        let style = if view.wrong || view.clash {
            if theme.has_shades() { own.fg(theme.palette.strong) } else { theme.error }
        } else if self.recedes(cell) {
            own.patch(theme.faint())
        } else if self.frame.is_some() {
            own.fg(if self.geometry.height >= 4 { theme.palette.dim } else { theme.palette.text })
        } else if self.cursor != Some(cell) && (self.same == Some(digit) || self.filter == Filter::Digit(digit)) {
            let hue = if self.same.is_some() { theme.palette.yellow } else { theme.palette.green };
            return Glyph { style: theme.highlight(hue), cue: Some(' '), picked: true };
        } else {
            own
        };
        Glyph { style, cue: None, picked: false }
    }

    pub fn mark(&self, candidate: Candidate) -> Glyph {
        let Candidate { cell, digit } = candidate;
        let theme = self.theme;
        let plain = |style| Glyph { style, cue: None, picked: false };
        // Where underlines are borders, they can mean nothing else.
        let taken = if self.is_jigsaw() && !self.geometry.ruled { Modifier::UNDERLINED } else { Modifier::empty() };
        let picked = |hue| Glyph { style: theme.picked(hue).remove_modifier(taken), cue: None, picked: true };
        let claimed = self.view.claims.iter().find(|&&(other, _)| other == candidate).map(|&(_, role)| role);
        if let Some(role) = claimed.or(self.named_role(candidate)) {
            return self.chip(role);
        }
        if self.frame.is_some() {
            return match self.digit_roles[digit.index()] {
                Some(role) => picked(theme.hue(role)),
                None if self.recedes(cell) => plain(theme.faint()),
                None => plain(theme.text),
            };
        }
        if let Some(&(_, colour)) = self.view.mark_colours.iter().rfind(|&&(other, _)| other == candidate) {
            return Glyph { style: theme.player(colour), cue: Some(theme.player_cue(colour)), picked: true };
        }
        let view = self.view.cell(cell);
        let lit = self.cursor == Some(cell) || self.part(cell).selected || view.colour.is_some() || view.wrong;
        match self.filter {
            Filter::Digit(wanted) if wanted == digit => picked(theme.palette.green),
            Filter::Pairs if self.passes_filter(cell) => picked(theme.palette.green),
            _ if self.same == Some(digit) && self.geometry.marks.is_some() => picked(theme.palette.yellow),
            _ if lit => plain(theme.text),
            Filter::None if self.part(cell).peer && !theme.has_shades() => plain(theme.text),
            Filter::None => plain(theme.mark),
            _ if self.passes_filter(cell) => plain(theme.mark),
            _ => plain(theme.faint()),
        }
    }
}
