//! A row of bars, each as wide as its share of a whole, with one of them chosen.

use std::ops::Range;

use crate::step::Technique;
use crate::tui::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub weight: f64,
    /// On any scale: the tallest bar fills the chart.
    pub height: f64,
    pub style: Style,
    /// Drawn under the bar, however narrow that is.
    pub flag: Option<(char, Style)>,
}

impl Bar {
    /// As tall as the technique is hard, and in its level's colour.
    pub fn of(technique: Technique, theme: &Theme) -> Self {
        let height = technique.score().as_f64();
        Self { weight: 1.0, height, style: theme.level(technique.level()), flag: None }
    }
}

#[derive(Debug, Default)]
pub struct Timeline {
    area: Rect,
    /// The bar that each column showed when last drawn.
    shown: Vec<usize>,
}

impl Timeline {
    /// The rows that it takes of the panel beside a board.
    pub fn rows_in(side: Rect) -> u16 {
        2 + side.height / 30 * 2
    }

    /// The bar that is clicked or dragged over.
    pub fn mouse(&self, mouse: Mouse) -> Option<usize> {
        let pressed = matches!(mouse.gesture, Gesture::Click | Gesture::Drag) && self.area.contains(mouse.at);
        self.shown.get(usize::from(mouse.at.x.checked_sub(self.area.x)?)).copied().filter(|_| pressed)
    }

    /// The last row holds the flags and the pointer.
    pub fn draw(&mut self, bars: &[Bar], chosen: usize, area: Rect, canvas: &mut Canvas) {
        (self.area, self.shown) = (area, Vec::new());
        if area.is_empty() {
            return;
        }
        let theme = canvas.theme;
        let blocks =
            theme.glyph([' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'], [' ', '_', '_', '_', '=', '=', '=', '#', '#']);
        let tallest = bars.iter().map(|bar| bar.height).fold(f64::MIN_POSITIVE, f64::max);
        let spans = spans(bars, area.width);
        for column in 0..area.width {
            let here = (0..bars.len()).filter(|&index| spans[index].contains(&column));
            let rank = |&index: &usize| (bars[index].flag.is_some(), (bars[index].height * 100.0) as u32);
            let Some(index) = here.max_by_key(rank) else { break };
            self.shown.push(index);
            let mut put = |up: u16, symbol: char, style| {
                let place = Rect::new(area.x + column, area.bottom() - 1 - up, 1, 1);
                canvas.put(Span::styled(symbol.to_string(), style), place);
            };
            let (bar, rows) = (bars[index], area.height - 1);
            let eighths = ((bar.height / tallest * f64::from(rows * 8)) as u16).max(1);
            // A gap parts a wide bar from the next, which may look the same.
            let is_gap = spans[index].len() >= 3 && spans[index].end == column + 1;
            for row in (0..rows).filter(|_| !is_gap) {
                put(row + 1, blocks[usize::from(eighths.saturating_sub(row * 8).min(8))], bar.style);
            }
            if spans.get(chosen).is_some_and(|span| middle(span) == column) {
                put(0, theme.glyph('▲', '^'), theme.title);
            } else if let Some((flag, style)) = bar.flag.filter(|_| middle(&spans[index]) == column) {
                put(0, flag, style);
            }
        }
    }
}

fn middle(span: &Range<u16>) -> u16 {
    (span.start + span.end - 1) / 2
}

/// The columns of each bar: one at least, which narrow neighbours share.
fn spans(bars: &[Bar], width: u16) -> Vec<Range<u16>> {
    let total: f64 = bars.iter().map(|bar| bar.weight).sum();
    let column = |weight: f64| (weight / total * f64::from(width)).round() as u16;
    let mut passed = 0.0;
    let span = |bar: &Bar| {
        let start = column(passed).min(width - 1);
        passed += bar.weight;
        start..column(passed).max(start + 1)
    };
    bars.iter().map(span).collect()
}
