//! Decides how each cell and digit looks, apart from where it goes.

use std::cell::OnceCell;

use ratatui::style::{Color, Style};

use super::geometry::{Geometry, Room};
use super::raster::Point;
use super::{BoardView, DigitOrigin, Filter, cages};
use crate::board::{Boxes, Candidate, Cell, Digits, Drawing, Look};
use crate::picture::{Emphasis, tints};
use crate::step::{Role, Tracing};
use crate::tui::theme::{Hue, Theme};

/// How a digit is drawn.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub style: Style,
    /// Some for a chip, which spreads into the blanks beside it and shows this there.
    pub cue: Option<char>,
    /// It matters now, so it is listed first where not all marks fit.
    pub picked: bool,
}

/// How size tells a value from a mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    LargeValues,
    SmallMarks,
    /// It cannot: letters and ASCII have one size.
    Even,
}

#[derive(derive_more::Deref)]
pub(super) struct CellStyles<'a> {
    #[deref]
    emphasis: Emphasis<'a>,
    pub theme: &'a Theme,
    pub scale: Scale,
    /// See [`cages::groups`]. Empty where no cage is on show.
    cages: Vec<Option<usize>>,
    /// The tint of each cell's cage, or else of its region where only underlines part those.
    tints: Vec<Option<usize>>,
    /// By cell. Every piece of every wall asks.
    in_lit_cage: OnceCell<Vec<bool>>,
    geometry: Geometry,
}

impl<'a> CellStyles<'a> {
    pub fn new(view: &'a BoardView<'a>, theme: &'a Theme, geometry: Geometry) -> Self {
        let (rules, emphasis) = (&view.rules, Emphasis::new(view));
        let on_show = emphasis.frame.and_then(|frame| frame.drawings.as_deref());
        let are_idle = on_show.is_some_and(|drawings| drawings.iter().all(|it| it.look != Look::Cage));
        let cages =
            if geometry.room == Room::Sums && !view.hidden && !are_idle { cages::groups(rules) } else { Vec::new() };
        let tints = match rules.shape().boxes {
            Boxes::Jigsaw(_) if cages.is_empty() && !geometry.ruled => {
                tints(rules, &Vec::from_iter(rules.cells().map(|cell| Some(rules.box_of(cell).index()))))
            }
            _ => tints(rules, &cages),
        };
        Self {
            emphasis,
            theme,
            scale: match geometry.height {
                _ if rules.size() > 9 || !theme.has_fine_glyphs() => Scale::Even,
                3.. => Scale::LargeValues,
                _ => Scale::SmallMarks,
            },
            cages,
            tints,
            in_lit_cage: OnceCell::new(),
            geometry,
        }
    }

    /// Where a mark is drawn. The few that a hint leaves in a low cell stand apart, and below the values.
    pub fn mark_place(&self, Candidate { cell, digit }: Candidate) -> Option<Point> {
        let geometry = self.geometry;
        let is_gathered = self.is_sparse() && (geometry.width, geometry.height, geometry.figures) == (5, 2, 1);
        let gathered = || {
            let [upper, lower] = self.rows_of_marks(cell)?;
            let (row, y) = if upper.contains(digit) { (upper, 0) } else { (lower, 1) };
            let places: &[i32] = match (row.len(), y) {
                // The top row leaves room for a sum or a sign.
                (3, 0) if geometry.room == Room::Sums => &[2, 3, 4],
                // Chips that stand one above the other run together.
                (1, 0) if lower.len() < 3 => &[2],
                (2, 0) if lower.len() < 3 || geometry.room == Room::Sums => &[2, 4],
                (1, _) => &[3],
                (2, _) => &[1, 3],
                (3, _) => &[0, 2, 4],
                (4, _) => &[1, 2, 3, 4],
                _ => &[0, 1, 2, 3, 4],
            };
            let at = row.iter().position(|it| it == digit)?;
            Some((*places.get(if self.is_turned(cell, row) { 1 - at } else { at })?, y))
        };
        is_gathered.then(gathered).flatten().or(geometry.mark_place(digit))
    }

    /// Whether two marks change places, as a domino is turned, so that a link leaves on the side that it heads for.
    fn is_turned(&self, cell: Cell, row: Digits) -> bool {
        let (Some(frame), Some([low, _])) = (self.frame, row.pair()) else { return false };
        let column = |mark: Candidate| self.view.rules.column_of(mark.cell);
        let is_drawn = self.theme.draws(frame);
        // A line to a mark that goes can hop over the other mark, unless a letter is there.
        let drawn = frame
            .links
            .iter()
            .filter(|it| is_drawn(it) && (frame.in_characters == Tracing::Letters || !frame.is_join(it)));
        let ends = drawn.flat_map(|it| [(it.from, it.to), (it.to, it.from)]);
        let across =
            ends.filter(|&(own, far)| own.cell == cell && row.contains(own.digit) && column(own) != column(far));
        let is_level = |far: Candidate| self.view.rules.row_of(far.cell) == self.view.rules.row_of(cell);
        let first = across.min_by_key(|&(_, far)| !is_level(far));
        first.is_some_and(|(own, far)| (own.digit == low) == (column(own) < column(far)))
    }

    /// A cell's upper and lower row: lit marks apart from the rest, or else those that go from those that stay.
    fn rows_of_marks(&self, cell: Cell) -> Option<[Digits; 2]> {
        let marks = self.marks(cell);
        let those = |test: &dyn Fn(Option<Role>) -> bool| -> Digits {
            marks.iter().filter(|&digit| test(self.mark_role(cell.with(digit)))).collect()
        };
        let first = |count| marks.iter().take(count).collect();
        let halves = first(marks.len() / 2);
        let goes = those(&|role| role == Some(Role::Remove));
        // The lower digits first, where that parts them just as well.
        let goes = if goes.first() > (marks - goes).iter().last() { marks - goes } else { goes };
        let quiet = those(&|role| role.is_none());
        let choices = [quiet, goes];
        let choices = choices.into_iter().flat_map(|some| [some, marks - some]).chain([halves, first(3)]);
        // A line to a mark that goes needs the lower row to itself.
        let is_joined = self.frame.is_some_and(|frame| {
            frame.links.iter().any(|it| it.to.cell == cell && frame.is_join(it) && self.theme.draws(frame)(it))
        });
        let one_row = (!is_joined).then_some(Digits::NONE);
        let rows = one_row.into_iter().chain(choices).map(|upper| [upper, marks - upper]);
        // Spaced out if they can be.
        let fit = |upper, lower| rows.clone().find(|rows| rows[0].len() <= upper && rows[1].len() <= lower);
        let spaced = if self.geometry.room == Room::Sums { 2 } else { 3 };
        // Small marks can stand closer than chips.
        let above = (self.geometry.room != Room::Sums && quiet.len() <= 5 && (marks - quiet).len() <= 3)
            .then_some([quiet, marks - quiet]);
        fit(spaced, 3).or(above).or_else(|| fit(3, 5))
    }

    /// Whether the marks of two cells of a pattern, one under the other, would run together as one block.
    pub fn run_together(&self, cell: Cell, below: Cell) -> bool {
        let is_lit = |cell| self.frame.is_some_and(|frame| frame.role_of(cell).is_some());
        let is_chip_on_top = |digit| {
            let mark = below.with(digit);
            self.mark_role(mark).is_some() && self.mark_place(mark).is_some_and(|place| place.1 == 0)
        };
        let is_low = self.is_sparse() && self.geometry.height == 2 && !self.underlines_are_borders();
        is_low && is_lit(cell) && is_lit(below) && self.marks(below).iter().any(is_chip_on_top)
    }

    /// Whether a hint's chips reach the edges of the cell, and would read on into those of its neighbour.
    pub fn is_full(&self, cell: Cell) -> bool {
        self.is_sparse() && self.marks(cell).iter().filter(|&it| self.mark_role(cell.with(it)).is_some()).count() > 2
    }

    /// Whether a hint has hidden the marks that it does not need.
    pub fn is_sparse(&self) -> bool {
        self.frame.is_some_and(|frame| frame.only.is_some())
    }

    /// Whether such a hint leaves the cell some.
    pub fn keeps_marks(&self, cell: Cell) -> bool {
        self.is_sparse() && !self.marks(cell).is_empty()
    }

    /// Characters have no room for the clues that have no part in a hint.
    pub fn drawings(&self) -> &'a [Drawing] {
        self.frame.and_then(|frame| frame.drawings.as_deref()).unwrap_or(self.view.rules.rough_drawings())
    }

    pub fn shows(&self, drawing: &Drawing) -> bool {
        !self.view.hidden && self.drawings().contains(drawing)
    }

    /// Whether every digit has a small form. Few fonts have small letters.
    pub fn can_shrink(&self) -> bool {
        self.theme.has_fine_glyphs() && (self.view.rules.size() <= 9 || self.geometry.figures > 1)
    }

    /// Whether a value stands on a tile of its own, since its size does not tell it from a mark.
    pub fn is_tiled(&self, cell: Cell) -> bool {
        let (view, Geometry { width, height, .. }) = (self.view.cell(cell), self.geometry);
        let shaded = view.clash || view.wrong || self.cursor == Some(cell);
        self.scale == Scale::Even && self.theme.has_shades() && width >= 3 && width * height > 3 && !shaded
    }

    /// The colour at one place of a cell. Several stand side by side, or in reading order if the cell is too narrow.
    fn colour_at(&self, cell: Cell, (x, y): Point) -> Option<u8> {
        let (Geometry { width, height, .. }, count) = (self.geometry, self.colours(cell).count() as i32);
        let (at, places) = if count <= width { (x, width) } else { (y * width + x, width * height) };
        self.colours(cell).nth(((2 * at + 1) * count / (2 * places)) as usize)
    }

    /// The shade there, where the cell's colours decide it.
    pub fn stripe(&self, cell: Cell, place: Point) -> Option<Color> {
        let view = self.view.cell(cell);
        let colour = self.colour_at(cell, place).filter(|_| !view.wrong && !view.clash)?;
        Some(self.theme.palette.player(colour).cell)
    }

    /// Whether the cell is selected, and its shade or texture cannot say so because it has something else to say.
    pub fn hides_selection(&self, cell: Cell) -> bool {
        let (view, is_reversed) = (self.view.cell(cell), self.cursor == Some(cell) && !self.theme.has_shades());
        let is_taken = self.frame.is_some() || view.clash || view.wrong || !view.colours.is_empty() || is_reversed;
        is_taken && self.cursor.is_some() && self.view.selection.contains(&cell)
    }

    /// The shade of the lines among the cells that the cursor sees.
    pub fn between_peers(&self) -> Color {
        let palette = &self.theme.palette;
        if self.tints.iter().any(Option::is_some) { self.theme.lit(palette.paper) } else { palette.peers[0] }
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }

    /// Of a cell that may be off the board.
    pub fn cage(&self, cell: Option<Cell>) -> Option<usize> {
        *self.cages.get(cell?.index())?
    }

    pub fn share_a_cage(&self, a: Option<Cell>, b: Option<Cell>) -> bool {
        self.cage(a).is_some() && self.cage(a) == self.cage(b)
    }

    /// Whether a hint lights the whole of the cell's cage, as far as it is open.
    pub fn is_in_lit_cage(&self, cell: Option<Cell>) -> bool {
        let is_lit = |cell: Cell| {
            let cage = || self.view.rules.cells().filter(|&it| self.share_a_cage(Some(cell), Some(it)));
            let is_unlit = |it: Cell| self.recedes(it) && (it == cell || self.view.cell(it).value.is_none());
            // Not just for cells that are left over, taken off or lose a mark.
            let is_counted =
                |it: Cell| self.part(it).role.is_some_and(|role| !matches!(role, Role::Yellow | Role::Pivot));
            !cage().any(is_unlit) && cage().any(is_counted)
        };
        let all = || self.in_lit_cage.get_or_init(|| self.view.rules.cells().map(is_lit).collect());
        self.frame.is_some() && cell.is_some_and(|cell| all()[cell.index()])
    }

    pub fn is_jigsaw(&self) -> bool {
        self.view.rules.shape().is_jigsaw()
    }

    /// True of a jigsaw or a killer with no lines between its rows.
    pub fn underlines_are_borders(&self) -> bool {
        (self.is_jigsaw() || self.has_cages()) && !self.geometry.ruled
    }

    /// The shade of the houses that a frame marks at a cell.
    pub fn house_shade(&self, cell: Cell) -> Option<Color> {
        let part = self.part(cell);
        // That colour lies between the pattern's own and another.
        let crossing = part.crossing.filter(|&role| role == Role::Base || part.house == Some(Role::Base));
        crossing.map(|_| self.theme.palette.crossing).or(part.house.map(|role| self.theme.hue(role).house))
    }

    /// 1 on the odd squares of the chequer, which would fight with outlines.
    fn square(&self, cell: Cell) -> usize {
        let rules = &self.view.rules;
        let chequered = !self.geometry.ruled && !self.underlines_are_borders();
        usize::from(chequered && (rules.row_of(cell) + rules.column_of(cell)) % 2 == 1)
    }

    /// The shade that a hint, a mistake or the player gives a cell.
    pub fn telling_shade(&self, cell: Cell) -> Option<Color> {
        let (view, part, palette) = (self.view.cell(cell), self.part(cell), &self.theme.palette);
        // A filled cell wears its role on its digit, and leaves the house behind it whole, unless that would cut a cage.
        let role =
            part.role.filter(|_| view.value.is_none() || part.house.is_none() || self.cage(Some(cell)).is_some());
        // A lone mark is easily given to the wrong row, so it lights its cell, unless a house of its own does that.
        let role = role.or_else(|| {
            let of_marks = self.frame.filter(|_| self.is_sparse())?.colour_of(cell, Some(Role::Either));
            of_marks.filter(|&it| part.house.is_none() || !matches!(it, Role::Base | Role::Cover))
        });
        if let Some(shade) = role.map(|role| self.theme.hue(role).cell).or(self.house_shade(cell)) {
            // Twice the step, so that the cells or the cages of a pattern do not run together.
            let tint = self.tints.get(cell.index()).copied().flatten().filter(|_| role == Some(Role::Base));
            // Where a lit cage shows its marks, its cells must be told apart instead.
            let (rules, has_marks) = (&self.view.rules, self.has_cages() && self.keeps_marks(cell));
            let tint = if has_marks { Some((rules.row_of(cell) + rules.column_of(cell)) % 2) } else { tint };
            let steps = tint.unwrap_or(self.square(cell)) * if role.is_some() { 2 } else { 1 };
            Some((0..steps).fold(shade, |shade, _| self.theme.chequer(shade)))
        } else if view.wrong || view.clash {
            Some(palette.red.cell)
        } else if let Some(colour) = self.colours(cell).next() {
            Some(palette.player(colour).cell)
        } else if part.selected {
            Some(palette.teal.cell)
        } else if self.frame.is_none() && self.cursor == Some(cell) {
            Some(palette.cursor)
        } else {
            self.passes_filter(cell).then_some(palette.green.house)
        }
    }

    pub fn background(&self, cell: Cell) -> Color {
        let (part, palette) = (self.part(cell), &self.theme.palette);
        if let Some(shade) = self.telling_shade(cell) {
            shade
        } else if let Some(tint) = self.shading(cell) {
            self.theme.tint(tint).map_or(palette.extra[usize::from(part.peer)], |hue| hue.house)
        } else if let Some(&Some(tint)) = self.tints.get(cell.index()).filter(|_| self.frame.is_none()) {
            let shades = if self.has_cages() { palette.cages } else { palette.regions };
            let shade = shades[tint % shades.len()];
            if part.peer { self.theme.lit(shade) } else { shade }
        } else if part.peer {
            palette.peers[self.square(cell)]
        } else {
            palette.tiles[self.square(cell)]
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
        } else if let Some(colour) = self.colours(cell).cycle().nth(line as usize) {
            Some((shading, ink(theme.palette.player(colour).ink)))
        } else {
            // Under a hint, whose own textures must stand out, the sign in the corner does alone.
            self.extra_house(cell)
                .filter(|_| self.frame.is_none())
                .map(|symbol| (symbol, ink(theme.palette.violet.ink)))
        }
    }

    fn chip(&self, role: Role) -> Glyph {
        Glyph { style: self.theme.role_chip(role), cue: Some(self.theme.mark_cue(role)), picked: true }
    }

    /// Whether a mark only shares the colour of its cell with others. Chips would say nothing there, and run together.
    fn needs_no_chip(&self, cell: Cell, role: Role) -> bool {
        let is_pattern = matches!(role, Role::Base | Role::Pivot | Role::ColourA | Role::ColourB);
        let is_shaded = self.theme.has_shades() && self.part(cell).role == Some(role);
        self.is_sparse() && is_pattern && is_shaded && self.marks(cell).len() > 1
    }

    pub fn value(&self, candidate: Candidate) -> Glyph {
        let Candidate { cell, digit } = candidate;
        let (theme, view) = (self.theme, self.view.cell(cell));
        let large = self.scale == Scale::LargeValues;
        // A lit cage's shade says enough of a digit that it merely holds.
        let is_just_held =
            self.cage(Some(cell)).is_some() && !self.part(cell).named.contains(digit) && theme.has_shades();
        let role = self.value_role(candidate).filter(|&role| role != Role::Base || !is_just_held);
        match role {
            // A whole cell of a chip's colour would glare.
            Some(role) if large => return Glyph { style: theme.highlight(theme.hue(role)), ..self.chip(role) },
            Some(role) => return self.chip(role),
            None => {}
        }
        let own = match view.kind {
            DigitOrigin::Given => theme.given,
            DigitOrigin::Entry => theme.entry,
            DigitOrigin::WhatIf => theme.what_if,
        };
        let style = if view.wrong || view.clash {
            if theme.has_shades() { own.fg(theme.palette.strong) } else { theme.error }
        } else if self.is_sparse() && theme.has_shades() {
            // An entry's blue would pass for the pattern's.
            own.fg(if self.recedes(cell) { theme.palette.dim } else { theme.palette.text }).not_bold()
        } else if self.recedes(cell) && theme.has_shades() {
            own.fg(theme.palette.receded[usize::from(view.kind != DigitOrigin::Given)])
        } else if self.frame.is_some() && large && !theme.has_shades() {
            // Strokes must not pass for links.
            own.dim()
        } else if self.cursor != Some(cell) && self.picks_out(digit) {
            let hue = if self.same.is_some() { theme.palette.yellow } else { theme.palette.green };
            // A given and an entry still differ.
            let lit = theme.highlight(hue);
            let style = if view.kind != DigitOrigin::Given && theme.has_shades() { lit.patch(own) } else { lit };
            return Glyph { style, cue: Some(' '), picked: true };
        } else {
            own
        };
        Glyph { style, cue: None, picked: false }
    }

    /// A corner mark is picked out and recedes as a centre mark does, and otherwise has an ink of its own.
    pub fn corner(&self, candidate: Candidate) -> Glyph {
        let (glyph, theme) = (self.mark(candidate), self.theme);
        let receded =
            self.recedes(candidate.cell) || self.filter != Filter::None && !self.passes_filter(candidate.cell);
        let style = match (glyph.picked, glyph.cue) {
            (true, None) if theme.has_shades() => glyph.style.patch(theme.corner),
            (true, _) => glyph.style,
            _ if receded => theme.faint().bold(),
            _ => theme.corner,
        };
        Glyph { style, ..glyph }
    }

    pub fn mark(&self, candidate: Candidate) -> Glyph {
        let Candidate { cell, digit } = candidate;
        let theme = self.theme;
        let plain = |style| Glyph { style, cue: None, picked: false };
        let picked = |hue: Hue| Glyph { style: theme.highlight(hue), cue: None, picked: true };
        if let Some(role) = self.mark_role(candidate) {
            let bold = Glyph { style: Style::new().fg(theme.palette.strong).bold(), cue: Some(' '), picked: true };
            return if self.needs_no_chip(cell, role) { bold } else { self.chip(role) };
        }
        if self.frame.is_some() {
            return match self.digit_role(digit) {
                Some(role) => picked(theme.hue(role)),
                None if self.recedes(cell) => plain(theme.faint()),
                None => plain(theme.mark.not_dim()),
            };
        }
        if let Some(colour) = self.mark_colour(candidate) {
            return Glyph { style: theme.player(colour), cue: Some(theme.player_cue(colour)), picked: true };
        }
        let view = self.view.cell(cell);
        let lit = self.cursor == Some(cell) || self.part(cell).selected || !view.colours.is_empty() || view.wrong;
        match self.filter {
            Filter::Digit(wanted) if wanted == digit => picked(theme.palette.green),
            Filter::Pairs if self.passes_filter(cell) => picked(theme.palette.green),
            _ if self.same == Some(digit) && (self.geometry.marks.is_some() || view.corners.contains(digit)) => {
                picked(theme.palette.yellow)
            }
            _ if lit => plain(theme.text),
            Filter::None if self.part(cell).peer && !theme.has_shades() => plain(theme.text),
            // Small digits are quiet enough as they are.
            Filter::None if self.scale == Scale::SmallMarks => plain(theme.mark.not_dim()),
            Filter::None => plain(theme.mark),
            _ if self.passes_filter(cell) => plain(theme.mark),
            _ => plain(theme.faint()),
        }
    }
}
