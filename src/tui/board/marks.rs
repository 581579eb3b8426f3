//! Draws a cell's marks. Centre marks have fixed places, and corner marks take the edge that those leave free.

use ratatui::style::{Modifier, Style};

use super::cells::Pen;
use super::geometry::Geometry;
use super::lettering::Small;
use super::look::{Glyph, Scale};
use super::raster::Point;
use crate::board::{Digit, Digits};
use crate::step::Role;

/// Follows a corner mark that neither size nor colour sets apart.
pub(super) const TICK: char = '\'';

impl Pen<'_> {
    pub(super) fn fixed_marks(&mut self) {
        let (looks, geometry, cell) = (self.looks, self.geometry, self.cell);
        let place = |digit| looks.mark_place(cell.with(digit)).unwrap_or_default();
        let marks = looks.marks(cell);
        let mut chips = Vec::new();
        for digit in marks {
            let glyph = looks.mark(cell.with(digit));
            let text = match (looks.scale, glyph.cue, place(digit)) {
                // The two rows lean together, which parts them from the marks above and below.
                (Scale::SmallMarks, None, (_, 0)) => Small::Lowered.write(&self.name(digit)),
                (Scale::SmallMarks, None, _) => Small::Raised.write(&self.name(digit)),
                _ => self.name(digit),
            };
            self.write(place(digit), &text, glyph.style);
            if geometry.mark_place(digit) != Some(place(digit)) {
                self.corner_places.push((self.on_screen(place(digit)), cell.with(digit)));
            }
            chips.extend(glyph.cue.map(|cue| (digit, cue, glyph.style)));
        }
        // Cues claim their blanks before corner marks do, and those before padding.
        for &(digit, cue, style) in chips.iter().filter(|&&(_, cue, _)| cue != ' ') {
            self.cue(digit, cue, style);
        }
        self.corner_marks();
        for &(digit, _, style) in chips.iter().filter(|_| geometry.is_spaced()) {
            let (x, y) = place(digit);
            for x in [x - 1, x + geometry.figures].into_iter().filter(|x| (0..geometry.width).contains(x)) {
                self.offer((x, y), ' ', style.remove_modifier(Modifier::CROSSED_OUT));
            }
        }
        // Where marks are the size of values and there is no chequer, dots show that a cell holds marks.
        let bare = looks.scale == Scale::Even && !looks.theme.has_shades() && looks.texture(cell, 0).is_none();
        for digit in (looks.view.rules.digits() - marks).iter().filter(|_| bare && !marks.is_empty()) {
            let (x, y) = place(digit);
            self.fill((x + geometry.figures - 1, y), looks.theme.glyph('·', '.'), looks.theme.faint());
        }
    }

    /// A digit, padded to the width of a mark's place.
    fn name(&self, digit: Digit) -> String {
        let name = self.geometry.name(digit);
        if name.len() < self.geometry.figures as usize { format!(" {name}") } else { name }
    }

    /// Puts a cue by its mark, and away from the others if it can, lest it be read with them.
    fn cue(&mut self, digit: Digit, cue: char, style: Style) {
        let Geometry { width, height, figures, .. } = self.geometry;
        let (x, y) = self.looks.mark_place(self.cell.with(digit)).unwrap_or_default();
        let is_other = |at: i32, line: i32| self.has_ink((at, line)) && !(line == y && (x..x + figures).contains(&at));
        let is_apart = |&(at, line): &Point| {
            (0..width).contains(&at)
                && (0..height).contains(&line)
                && !is_other(at - 1, line)
                && !is_other(at + 1, line)
        };
        let free = |places: [Point; 2]| places.into_iter().filter(|&place| self.is_free(place));
        let beside = free([(x - 1, y), (x + figures, y)]);
        let (apart, plain) = (beside.clone().find(is_apart), style.remove_modifier(Modifier::CROSSED_OUT));
        if cue != self.looks.theme.cue(Role::Remove) {
            match apart.or(beside.min()) {
                Some(place) => self.put(place, cue, plain),
                None => self.offer_corner(cue, plain),
            }
        } else if let Some((x, y)) = apart.or(free([(x, y + 1), (x, y - 1)]).find(is_apart)) {
            self.put((x, y), cue, plain);
            // Corner marks must keep their distance too.
            for x in [x - 1, x + 1].into_iter().filter(|x| (0..width).contains(x)) {
                if !self.looks.corners(self.cell).is_empty() {
                    self.offer((x, y), ' ', Style::new());
                }
            }
        } else {
            // A cross would seem to strike out its other neighbour too, so a line goes through the mark.
            self.write((x, y), &self.name(digit), style.crossed_out());
        }
    }

    /// They read in the order of their digits.
    fn corner_marks(&mut self) {
        let (looks, geometry, cell) = (self.looks, self.geometry, self.cell);
        let mut corners = looks.corners(cell);
        if corners.is_empty() {
            return;
        }
        let mut places: Vec<Point> =
            geometry.corner_places().into_iter().filter(|&place| self.is_clear(place)).collect();
        // In a crowded cell, a digit that is marked both ways is drawn once, in its fixed place, and underlined.
        let shared: Digits =
            (corners & looks.marks(cell)).iter().take(corners.len().saturating_sub(places.len())).collect();
        for digit in shared.iter().filter(|&digit| looks.mark(cell.with(digit)).cue.is_none()) {
            self.corner_mark(digit, looks.mark_place(cell.with(digit)).unwrap_or_default(), Modifier::UNDERLINED);
        }
        corners -= shared;
        if corners.len() > places.len() {
            // The rest are no centre marks, so their fixed places are free.
            places = corners.iter().filter_map(|digit| geometry.mark_place(digit)).collect();
        }
        if !geometry.has_corners() {
            // Side by side, they read as a group, and not as part of the centre marks.
            let count = corners.len().max(1);
            let together = |run: &[Point]| run.windows(2).all(|pair| pair[1] == (pair[0].0 + 1, pair[0].1));
            let runs = places.windows(count).enumerate().filter(|(_, run)| together(run));
            let best = runs.min_by_key(|(_, run)| run[0].0 > 0 && run[count - 1].0 < geometry.width - 1);
            places.drain(..best.map_or(0, |(start, _)| start));
        }
        places.truncate(corners.len());
        places.sort_unstable_by_key(|&(x, y)| (y, x));
        for (digit, &place) in corners.iter().zip(&places) {
            self.corner_mark(digit, place, Modifier::empty());
        }
        for (digit, &(x, y)) in corners.iter().zip(&places) {
            let glyph = looks.corner(cell.with(digit));
            let tick = (!looks.theme.has_colour() && looks.scale == Scale::Even && !self.is_small()).then_some(TICK);
            let inward = if x + geometry.figures + 1 < geometry.width { x + geometry.figures } else { x - 1 };
            if let Some(sign) = glyph.cue.filter(|&cue| cue != ' ').or(tick) {
                self.offer((inward, y), sign, glyph.style.remove_modifier(Modifier::UNDERLINED));
            }
        }
    }

    /// Whether a mark would fit there.
    fn is_clear(&self, (x, y): Point) -> bool {
        (x..x + self.geometry.figures).all(|x| self.is_free((x, y)))
    }

    /// A corner mark has its full size only where that cannot be taken for a value or a centre mark.
    fn is_small(&self) -> bool {
        let alone = self.looks.marks(self.cell).is_empty() || self.geometry.height >= 5;
        self.looks.can_shrink() && !(self.looks.scale == Scale::LargeValues && alone)
    }

    fn corner_mark(&mut self, digit: Digit, (x, y): Point, modifier: Modifier) {
        let Glyph { mut style, .. } = self.looks.corner(self.cell.with(digit));
        let text = match self.is_small() {
            true if y > 0 && y == self.geometry.height - 1 => Small::Lowered.write(&self.name(digit)),
            true => Small::Raised.write(&self.name(digit)),
            false => self.name(digit),
        };
        let raised = self.is_small() && self.looks.scale != Scale::SmallMarks;
        if !self.looks.theme.has_colour() && !self.looks.underlines_are_borders() && !raised {
            style = style.underlined();
        }
        self.write((x, y), &text, style.add_modifier(modifier));
        for x in x..x + self.geometry.figures {
            self.corner_places.push((self.on_screen((x, y)), self.cell.with(digit)));
        }
    }

    /// As many marks as fit, corner marks first, and an ellipsis for the rest. Those that matter now go last of all.
    pub(super) fn listed_marks(&mut self) {
        let (looks, cell, Geometry { width, height, figures, .. }) = (self.looks, self.cell, self.geometry);
        let corners = looks.corners(cell).iter().map(|digit| (digit, looks.corner(cell.with(digit)), true));
        let centres = looks.marks(cell).iter().map(|digit| (digit, looks.mark(cell.with(digit)), false));
        let mut marks: Vec<_> = corners.chain(centres).collect();
        // Numbers need a space between them.
        let step = 2 * figures - 1;
        let across = (width + figures - 1) / step;
        let (room, narrow) = ((across * height) as usize, width * height < 3);
        let place = |index: usize| (index as i32 % across * step, index as i32 / across);
        let mut more = None;
        // In the narrowest cells an ordinary mark would pass for a value.
        if marks.len() > room || narrow && !marks.is_empty() {
            let picked = marks.iter().filter(|(_, glyph, _)| glyph.picked).count();
            let quiet = marks.iter().find(|(_, glyph, _)| !glyph.picked).map(|(_, glyph, _)| glyph.style);
            let kept = if narrow || picked > 0 { picked.min(room) } else { room - 1 };
            marks.sort_by_key(|(_, glyph, _)| (glyph.cue.is_none(), !glyph.picked));
            marks.truncate(kept);
            let symbol = if room < 3 { looks.theme.glyph('·', '.') } else { looks.theme.glyph('…', '+') };
            more = quiet.filter(|_| kept < room).map(|style| (symbol, style));
        }
        let cue_of = |glyph: &Glyph| glyph.cue.filter(|&cue| cue != ' ');
        let with_cues = figures == 1 && marks.len() + marks.iter().filter_map(|it| cue_of(&it.1)).count() <= room;
        let mut index = 0;
        for &(digit, glyph, is_corner) in &marks {
            if let Some(cue) = cue_of(&glyph).filter(|_| with_cues) {
                self.put(place(index), cue, glyph.style.remove_modifier(Modifier::CROSSED_OUT));
                index += 1;
            }
            match is_corner {
                true => self.corner_mark(digit, place(index), Modifier::empty()),
                false => self.write(place(index), &self.name(digit), glyph.style),
            }
            index += 1;
        }
        if let Some((symbol, style)) = more.filter(|_| index < room) {
            self.put(place(index), symbol, style);
        }
        if let (false, Some((_, Glyph { cue: Some(cue), style, .. }, _))) = (with_cues, marks.first()) {
            self.offer((-1, 0), *cue, *style);
        }
    }
}
