//! Where everything goes: a pure function of area, rules and scroll, for drawing and for mouse hits alike.

use std::ops::Range;

use ratatui::layout::Rect;

use super::geometry::{Geometry, Room};
use super::margin::Margin;
use crate::board::{Boxes, Cell, Digit, Digits, Rules};

const SIDE_WIDTHS: Range<u16> = 22..52;
/// The columns that are kept from the board.
const KEPT: u16 = SIDE_WIDTHS.start + 1;
/// A board that scrolls shows at least this many rows and columns.
const FEWEST_SHOWN: usize = 9;

/// The first row and column on show. Any value is safe: the layout keeps it on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    pub row: usize,
    pub column: usize,
    /// On a large board, show every mark and scroll, rather than shrink the cells to show the whole board.
    pub zoom: bool,
    /// Cells have room for 10 to 25 in place of letters.
    pub numbers: bool,
}

/// What lies under a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    /// The digit whose mark has its place there, pencilled or not.
    pub digit: Option<Digit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub board: Rect,
    pub side: Rect,
}

/// The least area that would do. Add the rows and columns that the caller kept back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall {
    pub width: u16,
    pub height: u16,
}

/// Shares an area (without the key bar) between the roomiest board that fits and a side panel of 22 columns or more.
pub fn split(area: Rect, rules: &Rules, scroll: Scroll) -> Result<Split, TooSmall> {
    let board = BoardLayout::new(room_for_board(area), rules, scroll).area();
    if board.is_empty() {
        let least = BoardLayout::least(rules, scroll);
        return Err(TooSmall { width: least.width + KEPT, ..least });
    }
    Ok(arrange(area, board))
}

pub(super) fn room_for_board(area: Rect) -> Rect {
    Rect { width: area.width.saturating_sub(KEPT), ..area }
}

/// Centres a board and its panel across the area.
pub(super) fn arrange(area: Rect, board: Rect) -> Split {
    let spare = area.width - board.width;
    let gap = (1 + (spare - KEPT) / 3).min(3);
    let width = (spare - gap - gap / 2).min(SIDE_WIDTHS.end);
    let board = Rect { x: area.x + (spare - gap - width) / 2, ..board };
    // A short board must not cost the panel its room.
    let top = board.y.min(area.bottom().saturating_sub(23)).max(area.y);
    Split { board, side: Rect::new(board.right() + gap, top, width, area.bottom() - top) }
}

/// The rows or the columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    /// The length of a cell.
    cell: i32,
    /// Where each cell starts along the unscrolled board.
    offsets: Vec<i32>,
    pub shown: Range<usize>,
    /// The screen position of the leading border.
    pub start: i32,
    /// With both borders. It is the same however far the board has scrolled.
    room: i32,
}

impl Axis {
    /// A line comes before every `period` cells.
    fn new(size: usize, cell: i32, period: usize, room: i32, first: usize) -> Self {
        let offsets: Vec<i32> = (0..size).map(|index| index as i32 * cell + (index / period) as i32).collect();
        let mut axis = Self { cell, offsets, shown: 0..0, start: 0, room };
        axis.room = (0..size).map(|first| axis.length(&axis.window(first))).max().unwrap_or(0);
        let last_first = (0..size).find(|&first| axis.window(first).end == size).unwrap_or(0);
        axis.shown = axis.window(first.min(last_first));
        axis
    }

    fn window(&self, first: usize) -> Range<usize> {
        let fits = |&end: &usize| self.length(&(first..end)) <= self.room;
        first..(first + 1..=self.offsets.len()).take_while(fits).last().unwrap_or(first)
    }

    fn length(&self, cells: &Range<usize>) -> i32 {
        if cells.is_empty() { 0 } else { self.offsets[cells.end - 1] - self.offsets[cells.start] + self.cell + 2 }
    }

    /// The screen position of a cell, on show or not.
    pub fn at(&self, index: usize) -> i32 {
        self.start + 1 + self.offsets[index] - self.offsets[self.shown.start]
    }

    /// The screen position of the trailing border.
    pub fn end(&self) -> i32 {
        self.start + self.length(&self.shown) - 1
    }

    /// The position of the line before a cell, or after the last on show, if there is room for one.
    pub fn line_before(&self, index: usize) -> Option<i32> {
        if index == self.shown.end {
            return Some(self.end());
        }
        (index == self.shown.start || self.offsets[index] - self.offsets[index - 1] > self.cell)
            .then(|| self.at(index) - 1)
    }

    /// The cell at a position. A line belongs to the cell before it.
    fn find(&self, position: i32) -> Option<usize> {
        self.shown.clone().rev().find(|&index| self.at(index) <= position).filter(|_| position < self.end())
    }

    /// The nearest scroll that shows the first of `wanted`, and then as many of the others as it can.
    fn reveal(&self, wanted: impl Iterator<Item = usize>) -> usize {
        let mut firsts: Vec<usize> = (0..self.offsets.len()).collect();
        for index in wanted {
            let shows = |first: &usize| self.window(*first).contains(&index);
            if firsts.iter().any(shows) {
                firsts.retain(shows);
            }
        }
        firsts.into_iter().min_by_key(|first| first.abs_diff(self.shown.start)).unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    area: Rect,
    zoom: bool,
    pub(super) margin: Margin,
    pub(super) geometry: Geometry,
    pub(super) rows: Axis,
    pub(super) columns: Axis,
}

impl BoardLayout {
    /// The roomiest board that fits, centred in `area`. If none does, its own area is empty and it draws nothing.
    pub fn new(area: Rect, rules: &Rules, scroll: Scroll) -> Self {
        let (tight, margin) = (Self::without_margin(area, rules, scroll), Margin::of(rules));
        if margin == Margin::default() {
            return tight;
        }
        // A margin is worth smaller cells, but not the marks.
        let inner = Self::without_margin(margin.inside(area), rules, scroll);
        let is_as_good = !inner.area.is_empty() && inner.shows_all_marks() == tight.shows_all_marks();
        if is_as_good { Self { area: margin.around(inner.area), margin, ..inner } } else { tight }
    }

    fn without_margin(area: Rect, rules: &Rules, scroll: Scroll) -> Self {
        let size = rules.size();
        let mut choices = Geometry::choices(rules, scroll.numbers);
        if scroll.zoom {
            choices.retain(|geometry| geometry.marks.is_some());
        }
        let fits = |geometry, rows, columns| {
            let needed = extent(rules, geometry, rows, columns);
            needed.width <= area.width && needed.height <= area.height
        };
        if rules.shape().is_jigsaw() {
            // Real lines show regions better than underlines do, and are worth smaller cells.
            choices.sort_by_key(|geometry| (geometry.marks.is_none(), !geometry.ruled));
        }
        let whole = choices.iter().copied().find(|&geometry| fits(geometry, size, size));
        let scrolled = || {
            let mut open = choices.iter().copied().filter(|geometry| !geometry.ruled && size > FEWEST_SHOWN);
            if scroll.zoom {
                return open.rfind(|&geometry| geometry.height >= 3 && fits(geometry, 3, 3));
            }
            // Rather one direction to scroll in than two.
            let mut flat = open.filter(|&geometry| geometry.height == 1 && fits(geometry, FEWEST_SHOWN, FEWEST_SHOWN));
            flat.clone().find(|&geometry| fits(geometry, FEWEST_SHOWN, size)).or(flat.next_back())
        };
        match whole.or_else(scrolled) {
            Some(geometry) => Self::place(area, rules, geometry, scroll),
            None if scroll.zoom => {
                Self { zoom: true, ..Self::without_margin(area, rules, Scroll { zoom: false, ..scroll }) }
            }
            None => Self::place(Rect { width: 0, height: 0, ..area }, rules, Geometry::SMALLEST, scroll),
        }
    }

    fn place(area: Rect, rules: &Rules, geometry: Geometry, scroll: Scroll) -> Self {
        let (size, labels) = (rules.size(), label_width(rules));
        let mut columns = Axis::new(size, geometry.width, 1, i32::from(area.width) - labels, scroll.column);
        let mut rows =
            Axis::new(size, geometry.height, period(rules, geometry), i32::from(area.height) - 1, scroll.row);
        let (width, height) = (area.width.min((columns.room + labels) as u16), area.height.min(rows.room as u16 + 1));
        let area = Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height);
        columns.start = i32::from(area.x) + labels;
        rows.start = i32::from(area.y) + 1;
        Self { area, zoom: scroll.zoom, margin: Margin::default(), geometry, rows, columns }
    }

    /// The least area in which the board can be drawn.
    pub fn least(rules: &Rules, scroll: Scroll) -> TooSmall {
        let shown = rules.size().min(FEWEST_SHOWN);
        extent(rules, Geometry::choices(rules, scroll.numbers).pop().unwrap_or(Geometry::SMALLEST), shown, shown)
    }

    /// What the board covers, with its labels.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// If not, show the cursor's marks elsewhere: see [`super::BoardView::mark_spans`].
    pub fn shows_all_marks(&self) -> bool {
        self.geometry.marks.is_some()
    }

    /// Whether some rows are out of view.
    pub fn scrolls_down(&self) -> bool {
        self.rows.shown.len() < self.size()
    }

    /// The scroll in force, kept within the board.
    pub fn scroll(&self) -> Scroll {
        Scroll {
            row: self.rows.shown.start,
            column: self.columns.shown.start,
            zoom: self.zoom,
            numbers: self.geometry.figures > 1,
        }
    }

    /// The least change of scroll that shows the first of `cells`, and as many of the rest as fit, in order.
    /// Pass the cursor, or [`super::frame_cells`].
    pub fn reveal(&self, cells: impl IntoIterator<Item = Cell>) -> Scroll {
        let size = self.size();
        if self.rows.shown.len() == size && self.columns.shown.len() == size {
            return self.scroll();
        }
        let cells: Vec<usize> = cells.into_iter().map(Cell::index).collect();
        Scroll {
            row: self.rows.reveal(cells.iter().map(|index| index / size)),
            column: self.columns.reveal(cells.iter().map(|index| index % size)),
            ..self.scroll()
        }
    }

    /// The cell at a point of the screen. The lines inside the board count, so that a drag never falls between cells.
    pub fn hit(&self, x: u16, y: u16) -> Option<Hit> {
        let (x, y) = (i32::from(x), i32::from(y));
        // A sum stands on a line before its cell, so among cages the lines go with the cell after them.
        let find = |axis: &Axis, at, is_lined: bool| {
            axis.find(at + 1).filter(|_| is_lined && self.geometry.room == Room::Sums).or(axis.find(at))
        };
        let (row, column) = (find(&self.rows, y, self.geometry.ruled)?, find(&self.columns, x, true)?);
        let (x, y) = (x - self.columns.at(column), y - self.rows.at(row));
        let covers = |(left, top)| top == y && (left..left + self.geometry.figures).contains(&x);
        let digit = Digits::all(self.size()).iter().find(|&digit| self.geometry.mark_place(digit).is_some_and(covers));
        Some(Hit { cell: Cell::new(row * self.size() + column), digit })
    }

    pub fn size(&self) -> usize {
        self.rows.offsets.len()
    }

    /// The character where a cell's digit stands, if the cell is on show.
    pub fn middle(&self, cell: Cell) -> Option<Rect> {
        let (x, y) = self.shows(cell).then(|| self.centre(cell))?;
        Some(Rect::new(x.try_into().ok()?, y.try_into().ok()?, 1, 1))
    }

    /// The screen position of a cell's digit, on show or not.
    pub(super) fn centre(&self, cell: Cell) -> (i32, i32) {
        let ((left, top), (x, y)) = (self.origin(cell), self.geometry.centre());
        (left + x, top + y)
    }

    pub(super) fn shows(&self, cell: Cell) -> bool {
        let (row, column) = (cell.index() / self.size(), cell.index() % self.size());
        self.rows.shown.contains(&row) && self.columns.shown.contains(&column)
    }

    /// The screen position of a cell's top left, on show or not.
    pub(super) fn origin(&self, cell: Cell) -> (i32, i32) {
        (self.columns.at(cell.index() % self.size()), self.rows.at(cell.index() / self.size()))
    }

    pub(super) fn shown_cells(&self) -> impl Iterator<Item = Cell> {
        let in_row = move |row| self.columns.shown.clone().map(move |column| Cell::new(row * self.size() + column));
        self.rows.shown.clone().flat_map(in_row)
    }
}

fn label_width(rules: &Rules) -> i32 {
    if rules.size() > 9 { 3 } else { 2 }
}

/// How many rows of cells lie between two horizontal lines.
fn period(rules: &Rules, geometry: Geometry) -> usize {
    match rules.shape().boxes {
        _ if geometry.ruled => 1,
        Boxes::Regular { rows, .. } => rows,
        Boxes::Jigsaw(_) => rules.size(),
    }
}

/// The room that so many rows and columns take, with borders and labels.
fn extent(rules: &Rules, geometry: Geometry, rows: usize, columns: usize) -> TooSmall {
    let width = label_width(rules) + columns as i32 * (geometry.width + 1) + 1;
    let height = 1 + rows as i32 * geometry.height + rows.div_ceil(period(rules, geometry)) as i32 + 1;
    TooSmall { width: width as u16, height: height as u16 }
}
