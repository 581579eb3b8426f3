//! Draws a view in characters.

use ratatui::buffer::Buffer;
use ratatui::text::Span;

use super::clues::Clues;
use super::geometry::Geometry;
use super::lettering::Small;
use super::look::{CellStyles, Glyph};
use super::marks::TICK;
use super::raster::Raster;
use super::{BoardLayout, CornerMarks, cages, cells, grid, links, sketches};
use crate::board::{Candidate, Cell, Rules};
use crate::picture::{BoardView, Filter};
use crate::step::{Frame, Target};
use crate::tui::theme::Theme;
use crate::tui::widgets::cycle;

impl Filter {
    /// The next or the previous digit's, with none between the last digit and the first.
    #[must_use]
    pub fn step(self, by: isize, rules: &Rules) -> Self {
        let filters: Vec<_> = [Self::None].into_iter().chain(rules.digits().iter().map(Self::Digit)).collect();
        cycle(&filters, self, by)
    }
}

impl BoardView<'_> {
    /// Draws inside `layout.area()`. The layout must be one for the same rules.
    pub fn render(&self, layout: &BoardLayout, theme: &Theme, buffer: &mut Buffer) -> CornerMarks {
        if layout.area().is_empty() || layout.size() != self.rules.size() {
            return CornerMarks::default();
        }
        let looks = CellStyles::new(self, theme, layout.geometry);
        let mut raster = Raster::new(layout.area(), theme);
        grid::draw(&mut raster, layout, &looks);
        let corners = cells::draw(&mut raster, layout, &looks);
        sketches::draw(&mut raster, layout, &looks);
        Clues { raster: &mut raster, layout, looks: &looks }.strokes();
        match looks.has_cages() {
            true => cages::underline(&mut raster, layout, &looks),
            false => grid::underline_regions(&mut raster, layout, &looks),
        }
        links::draw(&mut raster, layout, &looks);
        raster.copy_to(buffer);
        corners
    }

    /// A cell's corner marks and then its centre marks, styled as on the board and with spaces between, for `prose::wrap`.
    /// The side panel shows them when [`BoardLayout::shows_all_marks`] is false.
    pub fn mark_spans(&self, cell: Cell, theme: &Theme) -> Vec<Span<'static>> {
        let looks =
            CellStyles::new(self, theme, Geometry { figures: 1 + i32::from(theme.numbers), ..Geometry::SMALLEST });
        let span = |glyph: Glyph, name: String| {
            let text: String = glyph.cue.filter(|&cue| cue != ' ').into_iter().chain(name.chars()).collect();
            [Span::styled(text, glyph.style), Span::raw(" ")]
        };
        let corners = looks.corners(cell).iter().flat_map(|digit| {
            let name = theme.digit(digit);
            let name = if looks.can_shrink() { Small::Raised.write(&name) } else { format!("{name}{TICK}") };
            span(looks.corner(cell.with(digit)), name)
        });
        let centres = looks.marks(cell).iter().flat_map(|digit| span(looks.mark(cell.with(digit)), theme.digit(digit)));
        corners.chain(centres).collect()
    }
}

/// The cells that a frame speaks of, those that matter most first, for [`BoardLayout::reveal`].
pub fn frame_cells(frame: &Frame, rules: &Rules) -> Vec<Cell> {
    // A frame's latest marks are its news.
    let targets = || frame.marks.iter().rev().map(|&(target, _)| target);
    let named = targets().filter_map(|target| match target {
        Target::Cell(cell) | Target::Candidate(Candidate { cell, .. }) => Some(cell),
        Target::House(_) | Target::Digit(_) => None,
    });
    let housed = targets().flat_map(|target| match target {
        Target::House(house) => rules.cells_of(house),
        _ => &[],
    });
    named.chain(housed.copied()).collect()
}
