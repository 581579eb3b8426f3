//! Draws what lies behind and between the digits: shades, lines, labels and the cursor's frame.

use ratatui::style::{Color, Modifier, Style};

use super::clues::Clues;
use super::geometry::Geometry;
use super::look::CellStyles;
use super::raster::arms::{self, DOWN, LEFT, RIGHT, UP};
use super::raster::{Point, Raster, RasterLayer};
use super::{BoardLayout, cages, margin};
use crate::board::Cell;
use crate::step::Role;

pub(super) fn draw(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let backgrounds = looks.view.rules.cells().map(|cell| looks.background(cell)).collect();
    let mut grid = GridLines { raster, layout, looks, backgrounds };
    grid.shades();
    let (rows, columns) = (&layout.rows.shown, &layout.columns.shown);
    for row in rows.start..=rows.end {
        for column in columns.start..=columns.end {
            if looks.has_cages() { grid.walls(row, column) } else { grid.edges(row, column) }
        }
    }
    grid.labels();
    grid.scroll_signs();
    Clues { raster: grid.raster, layout, looks }.shades();
    grid.cursor();
    grid.selection();
    if looks.has_cages() {
        cages::sums(raster, layout, looks);
    }
    margin::draw(raster, layout, looks);
    Clues { raster, layout, looks }.signs();
}

/// Where rows have no line between them, an underline ends a jigsaw's region, or parts two crowded cells.
pub(super) fn underline_regions(raster: &mut Raster, layout: &BoardLayout, looks: &CellStyles) {
    let rules = &looks.view.rules;
    for cell in layout.shown_cells() {
        let (row, column) = (rules.row_of(cell), rules.column_of(cell));
        let below = rules.cell_at(row + 1, column);
        let is_crowded = below.is_some_and(|below| looks.run_together(cell, below));
        if layout.rows.line_before(row + 1).is_some() || !(is_crowded || parted(looks, Some(cell), below)) {
            continue;
        }
        let (left, top) = layout.origin(cell);
        for x in left..left + layout.geometry.width + i32::from(!is_crowded) {
            let point = (x, top + layout.geometry.height - 1);
            if let Some(spot) = raster.spot(point).filter(|_| x > layout.columns.start && x < layout.columns.end()) {
                if spot.layer == RasterLayer::Blank && matches!(spot.symbol, ' ' | '·' | '.' | '╵') {
                    (spot.symbol, spot.fg) = (' ', looks.theme.palette.mark);
                } else if spot.fg == looks.theme.palette.faint {
                    // An underline takes its letter's colour, and the border must not recede with the marks.
                    spot.fg = looks.theme.palette.mark;
                }
                spot.modifier -= Modifier::DIM;
                spot.modifier |= Modifier::UNDERLINED;
            }
        }
    }
}

/// Whether a box's border runs between two neighbours, either of which may be off the board.
pub(super) fn parted(looks: &CellStyles, a: Option<Cell>, b: Option<Cell>) -> bool {
    let box_of = |cell| looks.view.rules.box_of(cell);
    a.map(box_of) != b.map(box_of)
}

pub(super) struct GridLines<'a> {
    pub raster: &'a mut Raster,
    pub layout: &'a BoardLayout,
    pub looks: &'a CellStyles<'a>,
    backgrounds: Vec<Color>,
}

impl GridLines<'_> {
    fn shades(&mut self) {
        for cell in self.layout.shown_cells() {
            let (left, top) = self.layout.origin(cell);
            for line in 0..self.layout.geometry.height {
                let (symbol, style) = self.looks.texture(cell, line).unwrap_or((' ', Style::new()));
                for x in 0..self.layout.geometry.width {
                    let shade = self.looks.stripe(cell, (x, line)).unwrap_or(self.backgrounds[cell.index()]);
                    self.raster.put((left + x, top + line), symbol, style.bg(shade), RasterLayer::Blank);
                }
            }
        }
    }

    /// The shade of a line among some cells: one that they share, so that a house is an unbroken band.
    pub fn shared_shade(&self, cells: &[Option<Cell>]) -> Color {
        let (looks, palette) = (self.looks, &self.looks.theme.palette);
        let all = |test: &dyn Fn(Cell) -> bool| cells.iter().all(|cell| cell.is_some_and(test));
        let Some(first) = cells[0] else { return palette.paper };
        let own = self.backgrounds[first.index()];
        if all(&|cell| self.backgrounds[cell.index()] == own) {
            return own;
        }
        // A lit cage runs on across a line, and no house shows between two lit cages.
        if looks.has_cages() && all(&|cell| looks.part(cell).role.is_some()) {
            let lit = cells.iter().flatten().find(|&&cell| looks.part(cell).role == Some(Role::Base));
            let is_one_cage = all(&|cell| looks.share_a_cage(Some(first), Some(cell)));
            return lit.filter(|_| is_one_cage).map_or(palette.paper, |cell| self.backgrounds[cell.index()]);
        }
        let roles = |cell| [looks.part(cell).house, looks.part(cell).crossing];
        let shared = roles(first).into_iter().flatten().find(|&role| all(&|cell| roles(cell).contains(&Some(role))));
        match shared {
            Some(role) => looks.theme.hue(role).house,
            None if all(&|cell| looks.part(cell).peer || looks.cursor == Some(cell)) => looks.between_peers(),
            None => palette.paper,
        }
    }

    /// The shade of a horizontal line. Half blocks cannot cross one, so a band would be notched if it did.
    fn rule_shade(&self, cells: &[Option<Cell>]) -> Color {
        if self.layout.geometry.ruled { self.shared_shade(cells) } else { self.looks.theme.palette.paper }
    }

    /// The cells that meet at a cell's top left corner: itself, and those to its west, north and north-west.
    pub fn cells_at_corner(&self, row: usize, column: usize) -> [Option<Cell>; 4] {
        let at = |up, left| self.looks.view.rules.cell_at(row.checked_sub(up)?, column.checked_sub(left)?);
        [at(0, 0), at(0, 1), at(1, 0), at(1, 1)]
    }

    pub fn thin_style(&self) -> Style {
        let theme = self.looks.theme;
        if theme.has_shades() { Style::new().fg(theme.palette.thin_line) } else { theme.faint() }
    }

    /// Draws the left edge, top edge and top left corner of a cell, which may be one past the last on show.
    fn edges(&mut self, row: usize, column: usize) {
        let (layout, looks) = (self.layout, self.looks);
        let [here, west, north, north_west] = self.cells_at_corner(row, column);
        let (rows, columns) = (&layout.rows.shown, &layout.columns.shown);
        let Some(x) = layout.columns.line_before(column) else { return };
        if row < rows.end {
            let shade = self.shared_shade(&[here, west]);
            let outlined = looks.underlines_are_borders() && looks.theme.has_fine_glyphs();
            for y in (layout.rows.at(row)..).take(layout.geometry.height as usize) {
                match (west, here) {
                    // At the edge of its column, a border meets the ends of the underlines exactly.
                    (Some(west), Some(_)) if outlined && parted(looks, Some(west), here) => {
                        let style = Style::new().fg(looks.theme.palette.mark).bg(self.backgrounds[west.index()]);
                        self.raster.put((x, y), '▕', style, RasterLayer::Line)
                    }
                    _ if parted(looks, west, here) => self.line((x, y), UP | DOWN, 0, shade),
                    (Some(west), Some(here)) if !layout.geometry.ruled => {
                        self.gap((x, y), west, here, y - layout.rows.at(row))
                    }
                    _ => self.line((x, y), 0, UP | DOWN, shade),
                }
            }
        }
        let Some(y) = layout.rows.line_before(row) else { return };
        if column < columns.end {
            let shade = self.rule_shade(&[here, north]);
            let border = if parted(looks, north, here) { LEFT | RIGHT } else { 0 };
            (1..=layout.geometry.width).for_each(|step| self.line((x + step, y), border, LEFT | RIGHT, shade));
        }
        let (mut border, mut thin) = (0, 0);
        for (arm, a, b) in [(UP, north_west, north), (DOWN, west, here), (LEFT, north_west, west), (RIGHT, north, here)]
        {
            border |= if parted(looks, a, b) { arm } else { 0 };
            thin |= if a.is_some() && (layout.geometry.ruled || arm >= LEFT) { arm } else { 0 };
        }
        self.line((x, y), border, thin, self.rule_shade(&[here, west, north, north_west]));
    }

    /// A piece of a box's border if it has arms, and otherwise of a thin line.
    fn line(&mut self, point: Point, border: usize, thin: usize, shade: Color) {
        let (theme, ruled) = (self.looks.theme, self.layout.geometry.ruled);
        let (symbol, style) = if border == 0 {
            (theme.glyph(&arms::LIGHT, &arms::ASCII_DOTTED)[thin], self.thin_style())
        } else {
            let set = theme.glyph(if ruled { &arms::HEAVY } else { &arms::LIGHT }, &arms::ASCII);
            (set[border], Style::new().fg(theme.palette.line))
        };
        self.raster.put(point, symbol, style.bg(shade), RasterLayer::Line);
    }

    /// The unruled column between two cells of a box. A half block lets their shades meet in its middle.
    fn gap(&mut self, point: Point, west: Cell, east: Cell, line: i32) {
        let (looks, theme) = (self.looks, self.looks.theme);
        let (left, right) = (self.backgrounds[west.index()], self.backgrounds[east.index()]);
        let left = looks.stripe(west, (self.layout.geometry.width - 1, line)).unwrap_or(left);
        let texture = looks.texture(west, line).filter(|&texture| Some(texture) == looks.texture(east, line));
        // Where there is no chequer, a stroke parts the cells, and its ends part the rows.
        let Geometry { height, width, .. } = self.layout.geometry;
        let tick = match line {
            _ if !theme.has_fine_glyphs() || height == 1 => ' ',
            0 => '╷',
            _ if line == height - 1 => '╵',
            _ => '│',
        };
        let (symbol, style) = match texture {
            Some(texture) => texture,
            None if !theme.has_shades() => (tick, theme.faint()),
            None if theme.ascii || looks.underlines_are_borders() => {
                (tick, Style::new().fg(theme.palette.thin_line).bg(self.shared_shade(&[Some(west), Some(east)])))
            }
            None if [west, east].into_iter().all(|it| looks.is_full(it)) && width > 2 => {
                (' ', Style::new().bg(theme.palette.paper))
            }
            None if left == right && width > 2 => ('│', Style::new().fg(theme.palette.paper).bg(left)),
            None => ('▌', Style::new().fg(left).bg(right)),
        };
        self.raster.put(point, symbol, style, RasterLayer::Blank);
    }

    fn labels(&mut self) {
        let (layout, looks) = (self.layout, self.looks);
        let (rules, theme) = (&looks.view.rules, looks.theme);
        // A cell's first two houses are its row and its column.
        let style = |cell: Cell, axis: usize| {
            let house = rules.houses_of(cell)[axis];
            match (looks.house_role(house), looks.cursor) {
                (Some(role), _) => theme.role_chip(role).remove_modifier(Modifier::CROSSED_OUT),
                (None, Some(cursor)) if rules.houses_of(cursor)[axis] == house && looks.frame.is_none() => {
                    theme.selected
                }
                (None, Some(cursor)) if rules.houses_of(cursor)[axis] == house => theme.title,
                _ => theme.faint(),
            }
        };
        let (x, y) = layout.geometry.centre();
        for row in layout.rows.shown.clone() {
            let label = (row + 1).to_string();
            let point = (
                layout.columns.start - 1 - i32::from(layout.margin.left) - label.len() as i32,
                layout.rows.at(row) + y,
            );
            self.raster.write(point, &format!("{label} "), style(Cell::new(row * rules.size()), 0));
        }
        // Where labels would run together, every other one is left out, and those that stand out are drawn last.
        let mut columns: Vec<_> = layout.columns.shown.clone().map(|at| (at, style(Cell::new(at), 1))).collect();
        columns.sort_by_key(|&(_, style)| style != theme.faint());
        for (column, style) in columns {
            let label = looks.view.notation.column(column);
            let (left, top) = (layout.columns.at(column) + x, layout.rows.start - 1 - i32::from(layout.margin.top));
            let crowded = layout.geometry.width == 1 && label.len() > 1;
            if crowded && style != theme.faint() {
                self.raster.write((left - 2, top), "      ", theme.background);
            } else if crowded && column % 2 == 1 {
                continue;
            }
            match layout.geometry.width {
                ..=3 => self.raster.write((left, top), &label, style),
                _ => self.raster.write((left - 1, top), &format!(" {label} "), style),
            }
        }
    }

    /// Arrows on each side beyond which there is more.
    fn scroll_signs(&mut self) {
        let (rows, columns, theme) = (&self.layout.rows, &self.layout.columns, self.looks.theme);
        let [up, down, left, right] = theme.glyph(['▲', '▼', '◀', '▶'], ['^', 'v', '<', '>']);
        for quarter in [1, 3] {
            let column = columns.shown.start + columns.shown.len() * quarter / 4;
            let (x, y) = (columns.at(column) - 1, rows.start + (rows.end() - rows.start) * quarter as i32 / 4);
            for (more, point, arrow) in [
                (rows.shown.start > 0, (x, rows.start), up),
                (rows.shown.end < self.layout.size(), (x, rows.end()), down),
                (columns.shown.start > 0, (columns.start, y), left),
                (columns.shown.end < self.layout.size(), (columns.end(), y), right),
            ] {
                if more {
                    self.raster.put(point, arrow, theme.key, RasterLayer::Ink);
                }
            }
        }
    }

    /// Bars beside the selected cells whose shade is taken.
    fn selection(&mut self) {
        let (layout, looks, theme) = (self.layout, self.looks, self.looks.theme);
        let bar = theme.glyph(if theme.has_shades() { '┃' } else { '▒' }, '%');
        for cell in layout.shown_cells().filter(|&cell| looks.hides_selection(cell)) {
            let (left, top) = layout.origin(cell);
            for (x, y) in
                (top..top + layout.geometry.height).flat_map(|y| [(left - 1, y), (left + layout.geometry.width, y)])
            {
                // The cursor keeps the shape of its frame, where colour can tell the rest.
                let is_frame = looks.cursor == Some(cell) && theme.has_shades();
                let symbol = self.raster.spot((x, y)).filter(|_| is_frame).map_or(bar, |spot| spot.symbol);
                self.raster.put((x, y), symbol, Style::new().fg(theme.palette.teal.ink).bold(), RasterLayer::Ink);
            }
        }
    }

    /// A bright frame in the lines around the cursor, which no shade can hide.
    fn cursor(&mut self) {
        let (layout, theme) = (self.layout, self.looks.theme);
        let Some(cell) = self.looks.cursor.filter(|&cursor| layout.shows(cursor)) else {
            return;
        };
        let (x, y) = layout.origin(cell);
        let (left, right, top, bottom) = (x - 1, x + layout.geometry.width, y - 1, y + layout.geometry.height);
        let ruled = layout.geometry.ruled;
        if let Some(gap) = self.raster.spot((left, y)).filter(|gap| gap.symbol == '▌').map(|gap| gap.fg) {
            // The bar takes the right half of the gap, and the neighbour's shade must keep the left.
            (y..bottom).for_each(|y| self.raster.put((left, y), ' ', Style::new().bg(gap), RasterLayer::Blank));
        }
        let pencil = self.looks.view.pencil;
        let mut put = |point, symbol| {
            self.raster.put(point, symbol, if pencil { theme.key } else { theme.title }, RasterLayer::Ink)
        };
        let doubled = ruled && !theme.has_shades();
        let sides = theme.glyph(
            if pencil && !theme.has_shades() {
                ['┇'; 2]
            } else if doubled {
                ['║'; 2]
            } else if ruled {
                ['┃'; 2]
            } else {
                ['▐', '▌']
            },
            if pencil { ['{', '}'] } else { ['[', ']'] },
        );
        // The frame is dotted where the cell's cage goes on, so that it hides nothing of the outline.
        let (looks, rules) = (self.looks, &self.looks.view.rules);
        let side = |down, across, solid| {
            let (row, column) = (rules.row_of(cell), rules.column_of(cell));
            let next = rules.cell_at(row.wrapping_add_signed(down), column.wrapping_add_signed(across));
            let dotted = if down == 0 { theme.glyph('┊', ':') } else { theme.glyph('·', '.') };
            if looks.share_a_cage(Some(cell), next) { dotted } else { solid }
        };
        for y in y..bottom {
            put((left, y), side(0, -1, sides[0]));
            put((right, y), side(0, 1, sides[1]));
        }
        if ruled {
            let unicode =
                if doubled { ['═', '╔', '╗', '╚', '╝'] } else { ['━', '┏', '┓', '┗', '┛'] };
            let [across, corners @ ..] = theme.glyph(unicode, ['=', '#', '#', '#', '#']);
            for x in x..right {
                put((x, top), side(-1, 0, across));
                put((x, bottom), side(1, 0, across));
            }
            for (point, corner) in [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(corners)
            {
                put(point, corner);
            }
        }
    }
}
