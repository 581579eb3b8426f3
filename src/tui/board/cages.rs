//! Draws a board that has cages: its lines, which are walls between cages and gaps within them, and the sums.

use ratatui::style::{Modifier, Style};

use super::BoardLayout;
use super::grid::{GridLines, parted};
use super::look::CellStyles;
use super::raster::arms::{self, DOWN, LEFT, RIGHT, UP};
use super::raster::{Point, Raster, RasterLayer};
use super::sketches::narrow;
use crate::board::{Cell, Rules};
use crate::picture::clues;

/// For each cell in a cage, a number that it shares with the cells that lie in just the same cages.
pub(super) fn groups(rules: &Rules) -> Vec<Option<usize>> {
    let mut held = vec![Vec::new(); rules.cell_count()];
    for (index, cage) in clues::cages(rules).into_iter().enumerate() {
        cage.cells.iter().for_each(|cell| held[cell.index()].push(index));
    }
    held.iter().map(|own| held.iter().position(|other| other == own).filter(|_| !own.is_empty())).collect()
}

/// What lies between two neighbours, the faintest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    /// They share a cage.
    Open,
    /// Neither is in a cage.
    Thin,
    Wall,
    /// A box's border, which their cage crosses.
    Crossed,
    Border,
}

impl Edge {
    fn between(looks: &CellStyles, a: Option<Cell>, b: Option<Cell>) -> Self {
        match (parted(looks, a, b), looks.share_a_cage(a, b)) {
            (true, true) => Self::Crossed,
            (true, false) => Self::Border,
            (false, true) => Self::Open,
            _ if looks.cage(a) == looks.cage(b) => Self::Thin,
            _ => Self::Wall,
        }
    }
}

impl GridLines<'_> {
    /// Draws the left edge, top edge and top left corner of a cell, which may be one past the last.
    pub(super) fn walls(&mut self, row: usize, column: usize) {
        let (layout, looks) = (self.layout, self.looks);
        let [here, west, north, north_west] = self.cells_at_corner(row, column);
        let Some(x) = layout.columns.line_before(column) else { return };
        if row < layout.size() {
            // A hint's marks would read on from one cell of a cage into the next.
            let has_marks = |cell: Option<Cell>| cell.is_some_and(|it| looks.keeps_marks(it));
            let is_crowded = has_marks(west) && has_marks(here) && looks.theme.has_shades() && !looks.theme.ascii;
            for y in (layout.rows.at(row)..).take(layout.geometry.height as usize) {
                match Edge::between(looks, west, here) {
                    Edge::Open if is_crowded && !layout.geometry.ruled => {
                        let style = Style::new().fg(looks.theme.palette.paper).bg(self.shared_shade(&[here]));
                        self.raster.put((x, y), '┃', style, RasterLayer::Blank)
                    }
                    edge => self.wall((x, y), edge, UP | DOWN, &[here, west]),
                }
            }
        }
        let Some(y) = layout.rows.line_before(row) else { return };
        for step in (1..=layout.geometry.width).filter(|_| column < layout.size()) {
            self.wall((x + step, y), Edge::between(looks, north, here), LEFT | RIGHT, &[here, north]);
        }
        let sides = [(UP, north_west, north), (DOWN, west, here), (LEFT, north_west, west), (RIGHT, north, here)];
        let sides = sides.map(|(arm, a, b)| (arm, Edge::between(looks, a, b)));
        let boldest = sides.iter().map(|&(_, edge)| edge).fold(Edge::Open, Edge::max);
        let drawn = sides.iter().filter(|&&(_, edge)| edge >= boldest.min(Edge::Crossed));
        self.wall((x, y), boldest, drawn.map(|&(arm, _)| arm).sum(), &[here, west, north, north_west]);
    }

    fn wall(&mut self, point: Point, edge: Edge, arms: usize, among: &[Option<Cell>]) {
        let (looks, theme, ruled) = (self.looks, self.looks.theme, self.layout.geometry.ruled);
        let (faint, border) = (self.thin_style(), Style::new().fg(theme.palette.line));
        let (symbol, style) = match edge {
            Edge::Open if !theme.has_shades() || theme.ascii => (' ', faint),
            Edge::Open | Edge::Thin => (theme.glyph(&arms::DOTTED, &arms::ASCII_SPECKS)[arms], faint),
            // At the edge of its column, a wall meets the ends of the underlines exactly.
            Edge::Wall if !ruled && theme.has_fine_glyphs() && !looks.is_jigsaw() => ('▏', theme.wall()),
            Edge::Wall => (theme.glyph(&arms::ROUNDED, &arms::ASCII)[arms], theme.wall()),
            Edge::Crossed if !theme.has_fine_glyphs() => (theme.glyph(arms::DASHED[arms], ':'), theme.faint()),
            Edge::Crossed => (arms::HEAVY_DASHED[arms], theme.faint()),
            Edge::Border => (theme.glyph(&arms::HEAVY, &arms::ASCII_HEAVY)[arms], border),
        };
        // Lit cages are alike in shade, so their outlines must tell them apart.
        let is_lit = edge == Edge::Wall && among.iter().any(|&cell| looks.is_in_lit_cage(cell));
        let style = if is_lit { style.fg(theme.palette.strong) } else { style };
        let is_inside = !ruled && edge < Edge::Crossed;
        let shade = self.shared_shade(if is_inside { &among[..1] } else { among });
        let layer = if is_inside && edge != Edge::Wall { RasterLayer::Blank } else { RasterLayer::Line };
        self.raster.put(point, symbol, style.bg(shade), layer);
    }
}

/// A sum stands at its cell's top left: on the line above, or else in the wall and the place that the marks leave free.
pub(super) fn sums(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let (rules, theme, ruled) = (&looks.view.rules, looks.theme, layout.geometry.ruled);
    for cell in rules.cells().filter(|&cell| layout.rows.line_before(rules.row_of(cell)).is_none()) {
        let above = rules.cell_at(rules.row_of(cell) - 1, rules.column_of(cell));
        if looks.share_a_cage(Some(cell), above) && (looks.is_jigsaw() || !theme.has_fine_glyphs()) {
            // A ditto mark joins them where underlines cannot: they are a jigsaw's, or may not show.
            raster.put(layout.origin(cell), '"', Style::new().fg(theme.palette.sum), RasterLayer::Link);
        } else if Edge::between(looks, Some(cell), above) < Edge::Wall && theme.has_shades() {
            // Nothing else shows where an empty cell starts. Under a hint, a dot would pass for a sign.
            let blank = raster.spot(layout.origin(cell)).is_some_and(|spot| spot.symbol == ' ');
            if blank && looks.frame.is_none() {
                raster.put(layout.origin(cell), theme.glyph('˙', '.'), theme.faint(), RasterLayer::Blank);
            }
        }
    }
    for (cell, total) in clues::sums(rules) {
        let ((x, y), text) = (layout.origin(cell), total.chars().map(|it| narrow(it, theme.ascii)));
        // A drawn cage may have words, of which only so many fit.
        let text = String::from_iter(text.take(if ruled { layout.geometry.width as usize } else { 3 }.max(2)));
        let recedes = looks.frame.is_some() && !looks.is_in_lit_cage(Some(cell));
        // Among the few marks that a hint shows, a sum would be read as another.
        let has_marks = |it: Cell| !ruled && looks.keeps_marks(it);
        let west = rules.cell_at(rules.row_of(cell), rules.column_of(cell).wrapping_sub(1));
        if recedes && (has_marks(cell) || west.is_some_and(has_marks)) {
            continue;
        }
        let is_touched =
            has_marks(cell) && looks.marks(cell).iter().any(|it| looks.mark_place(cell.with(it)) == Some((1, 0)));
        let width = (text.chars().count() as i32).max(1 + i32::from(is_touched));
        // Two figures cannot step aside, so they step up, where nothing is in the way.
        let is_raised = is_touched && text.len() > 1 && (-2..=1).all(|by| !raster.has_digit((x + by, y - 1)));
        raster.write(
            if ruled { (x, y - 1) } else { (x + 1 - width, y - i32::from(is_raised)) },
            &text,
            if recedes && theme.has_shades() { theme.wall() } else { theme.sum(!ruled) },
        );
    }
}

/// Where rows have no line between them, an underline is the wall.
pub(super) fn underline(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let (rules, palette) = (&looks.view.rules, &looks.theme.palette);
    for cell in rules.cells().filter(|&cell| layout.rows.line_before(rules.row_of(cell) + 1).is_none()) {
        let below = rules.cell_at(rules.row_of(cell) + 1, rules.column_of(cell));
        let (least, ink) = if looks.is_jigsaw() { (Edge::Crossed, palette.mark) } else { (Edge::Wall, palette.wall) };
        let ink = if [Some(cell), below].into_iter().any(|it| looks.is_in_lit_cage(it)) { palette.strong } else { ink };
        if Edge::between(looks, Some(cell), below) < least {
            continue;
        }
        let (left, top) = layout.origin(cell);
        let west = rules.cell_at(rules.row_of(cell), rules.column_of(cell).wrapping_sub(1));
        for x in left - i32::from(!parted(looks, west, Some(cell)))..left + layout.geometry.width {
            if let Some(spot) = raster.spot((x, top + layout.geometry.height - 1)) {
                // An underline takes its letter's colour.
                if matches!(spot.symbol, ' ' | '┊') && spot.layer == RasterLayer::Blank {
                    (spot.symbol, spot.fg) = (' ', ink);
                } else if spot.symbol == ' ' || looks.is_jigsaw() && spot.fg == palette.faint {
                    spot.fg = ink;
                }
                spot.modifier = (spot.modifier - Modifier::DIM) | Modifier::UNDERLINED;
            }
        }
    }
}
