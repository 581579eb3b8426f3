//! How each square of the board looks, and the key to that.

use num_bigint::BigInt;

use super::chessboard::{SquareStyle, symbol};
use super::*;
use crate::knights::{BoardSize, Placed, Square, Topology, grouped, log10};
use crate::tui::theme::Hue;

/// What a heat map shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shading {
    Moves,
    Uses,
}

/// How many placements use each square, and how many there are.
pub type Uses = (Vec<BigInt>, BigInt);

pub struct SquareStyler<'a> {
    question: &'a Question,
    placed: &'a [Placed],
    shading: Option<Shading>,
    uses: Option<&'a Uses>,
    /// The coolest and the hottest square's value.
    range: (f64, f64),
    theme: &'a Theme,
}

impl<'a> SquareStyler<'a> {
    pub fn new(
        question: &'a Question,
        placed: &'a [Placed],
        shading: Option<Shading>,
        uses: Option<&'a Uses>,
        theme: &'a Theme,
    ) -> Self {
        let painter = Self { question, placed, shading, uses, range: (0.0, 0.0), theme };
        // On a large board, the extremes are near a corner and at the centre.
        let BoardSize { rows, cols } = question.board;
        let near = |size: u64| (0..if uses.is_some() { size } else { size.min(12) }).chain([size / 2]);
        let squares = near(rows).flat_map(|row| near(cols).map(move |col| Square { row, col }));
        let values =
            squares.filter(|square| !question.without.contains(square)).filter_map(|square| painter.value(square));
        let range = values.map(|value| (value, value)).reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)));
        Self { range: range.unwrap_or_default(), ..painter }
    }

    /// Its moves, or the percentage of placements that use it.
    fn value(&self, square: Square) -> Option<f64> {
        if self.shading? == Shading::Moves {
            return self.question.degree(square).map(|degree| degree as f64);
        }
        let (uses, total) = self.uses.filter(|(_, total)| total.bits() > 0)?;
        Some(100.0 * 10_f64.powf(log10(&uses[self.question.board.index(square)]) - log10(total)))
    }

    /// In up to three columns.
    fn figure(&self, value: f64) -> String {
        match value {
            ..9.95 if self.shading == Some(Shading::Uses) && value > 0.0 => format!("{value:.1}"),
            ..999.5 => format!("{value:.0}"),
            _ => String::new(),
        }
    }

    pub fn look(&self, square: Square) -> SquareStyle {
        let Self { question, theme, .. } = *self;
        let mut look = SquareStyle::empty(square, theme);
        if question.without.contains(&square) {
            return SquareStyle { shade: theme.palette.paper, ..look.with(theme.glyph("░░░", "#"), theme.dim) };
        }
        let value = self.value(square);
        let attackers = || self.placed.iter().filter(|placed| question.attacks(placed.square, square));
        if let Some(value) = value {
            look = heat(value, self.range, self.figure(value), theme);
        } else if let Some(by) = attackers().next() {
            let is_direct = attackers().any(|placed| question.piece.attacks(placed.square, square));
            let (hue, mark) =
                if is_direct { (theme.palette.orange, theme.glyph("×", "x")) } else { (theme.palette.teal, "*") };
            let hue = if question.pieces.is_armies() { theme.palette.player(by.army as u8) } else { hue };
            let shade = if square.is_dark() { hue.house } else { hue.cell };
            look = SquareStyle { shade, text: mark.into(), style: Style::new().fg(hue.ink) };
        }
        let Some(&placed) = self.placed.iter().find(|placed| placed.square == square) else { return look };
        let Span { content, style } = token(question, placed.army, theme);
        match self.placed.iter().any(|&other| question.clash(placed, other)) {
            true => SquareStyle { shade: theme.palette.red.cell, text: format!("{content}!"), style },
            false if value.is_some() => look.with(content, theme.title),
            false => SquareStyle::empty(square, theme).with(content, style),
        }
    }

    pub fn legend(&self, cursor: Square, width: u16) -> Vec<Line<'static>> {
        let Self { question, theme, .. } = *self;
        let place = format!("row {}, column {}", cursor.row + 1, cursor.col + 1);
        let words = match (self.uses, question.degree(cursor)) {
            _ if question.without.contains(&cursor) => format!("{} is a hole.", capitalised(&place)),
            (Some((uses, _)), _) => {
                let used = &uses[question.board.index(cursor)];
                format!("{} is used in {{{}}} of them.", capitalised(&place), text::number(used, width))
            }
            (_, Some(1)) => format!("From {place}, there is {{1\u{a0}move}}."),
            (_, Some(degree)) => format!("From {place}, there are {{{}\u{a0}moves}}.", grouped(&degree)),
            (_, None) => String::new(),
        };
        let mut lines = marked(&words, theme, width);
        lines.push(Line::default());
        let mut note = |words: &str| lines.extend(paragraph(&text::plain(words, theme), theme.dim, width));
        if self.shading.is_none() && !self.placed.is_empty() {
            note("× attacked square");
            if question.topology != Topology::Flat {
                note("* attacked across the edge");
            }
        }
        if question.pieces.is_armies() {
            note("Only pieces of different armies must not attack.");
        }
        if self.value(cursor).is_some() {
            let (least, most) = self.range;
            let ends = match self.shading {
                Some(Shading::Uses) => [format!("{least:.1}%"), format!("{most:.1}%")],
                _ => [least.to_string(), format!("{most} moves")],
            };
            let swatch = |hue: Hue| Span::styled("  ", Style::new().bg(hue.cell));
            let swatches = theme.has_shades().then(|| heat_hues(theme).map(swatch).to_vec());
            let scale = swatches.unwrap_or(vec![Span::styled("to", theme.dim)]);
            let [low, high] =
                [format!("{} ", ends[0]), format!(" {}", ends[1])].map(|end| vec![Span::styled(end, theme.dim)]);
            lines.push(Line::from([low, scale, high].concat()));
        }
        lines
    }
}

/// The piece, with its army's number where colour cannot tell.
pub fn token(question: &Question, army: usize, theme: &Theme) -> Span<'static> {
    let armies = question.pieces.is_armies();
    let number = if armies && !theme.has_shades() { (army + 1).to_string() } else { String::new() };
    let style = if armies { theme.title.fg(theme.palette.player(army as u8).ink) } else { theme.title };
    Span::styled(format!("{}{number}", symbol(question.piece, theme)), style)
}

fn heat_hues(theme: &Theme) -> [Hue; 6] {
    let palette = &theme.palette;
    [palette.blue, palette.teal, palette.green, palette.yellow, palette.orange, palette.red]
}

/// From cool for the least value to hot for the most.
pub fn heat(value: f64, (least, most): (f64, f64), text: String, theme: &Theme) -> SquareStyle {
    let warmth = (value - least) / (most - least).max(1e-9);
    let hue = heat_hues(theme)[((warmth * 5.0).round() as usize).min(5)];
    let ink = if theme.has_shades() { theme.palette.strong } else { hue.ink };
    SquareStyle { shade: hue.cell, text, style: Style::new().fg(ink) }
}
