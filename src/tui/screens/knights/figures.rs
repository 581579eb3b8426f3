//! The pictures and tables of the derivation.

use super::chessboard::{SquareStyle, figure, symbol};
use super::lesson::{Lesson, NAMES};
use super::squares::heat;
use super::*;
use crate::knights::{Band, BoardSize, Rhombus, Scheme, Square, grouped};

/// The longest side of a board that is drawn.
const LARGEST: u64 = 9;

/// Each shape in two rows, in the order of the terms. Letters stand for the pieces.
const SKETCHES: [[&str; 2]; 7] = [
    ["A B C D", ""],
    ["A─B C D", ""],
    ["A─B─C D", ""],
    ["A─B C─D", ""],
    ["B─A─C", "  ╰─D"],
    ["A─B─C─D", ""],
    ["╭A─B╮", "╰D─C╯"],
];

fn name(piece: usize, scheme: &Scheme, theme: &Theme) -> Span<'static> {
    let army = if scheme.pieces.is_armies() { piece % 2 } else { 0 };
    Span::styled(NAMES[piece].to_string(), theme.title.fg(theme.palette.player(army as u8).ink))
}

fn sketch(term: usize, scheme: &Scheme, theme: &Theme) -> [Line<'static>; 2] {
    let span = |mark: char| match NAMES.iter().position(|&name| name == mark) {
        Some(piece) if piece as u64 >= scheme.pieces.total() => Span::raw(" "),
        Some(piece) => name(piece, scheme, theme),
        None if theme.ascii && mark != ' ' => Span::styled(if mark == '─' { "-" } else { "+" }, theme.error),
        None => Span::styled(mark.to_string(), theme.error),
    };
    SKETCHES[term].map(|row| format!("{row:7}").chars().map(span).collect())
}

/// A term's shape as a graph, and on a board.
pub fn shape(term: usize, scheme: &Scheme, lesson: &Lesson) -> Vec<Line<'static>> {
    let (theme, (board, squares)) =
        (lesson.theme, scheme.terms[term].shape.example(scheme.pieces.total() as usize, lesson.piece));
    let look = |square| match squares.iter().position(|&other| other == square).map(|index| name(index, scheme, theme))
    {
        Some(name) => SquareStyle::empty(square, theme).with(name.content, name.style),
        None => SquareStyle::empty(square, theme),
    };
    let named = |(index, square): (usize, &Square)| {
        Line::from(vec![name(index, scheme, theme), Span::styled(format!(" on {square}"), theme.text)])
    };
    let is_drawn = board.rows.max(board.cols) <= LARGEST;
    let example = if is_drawn { figure(board, look) } else { squares.iter().enumerate().map(named).collect() };
    [sketch(term, scheme, theme).to_vec(), vec![Line::default(), Line::styled("For example:", theme.dim)], example]
        .concat()
}

/// The piece's moves, on squares coloured so that each move changes colour.
pub fn moves(&Lesson { piece, theme, .. }: &Lesson) -> Vec<Line<'static>> {
    let (side, Some(sides)) = (2 * piece.reach().max(2) + 1, piece.sides()) else { return Vec::new() };
    let centre = Square { row: side / 2, col: side / 2 };
    let look = |square| match SquareStyle::empty(Square { row: 0, col: sides.is_dark(square).into() }, theme) {
        look if square == centre => look.with(symbol(piece, theme), theme.title),
        look if piece.attacks(centre, square) => look.with(theme.glyph("×", "x"), theme.warning),
        look => look,
    };
    if side <= LARGEST { figure(BoardSize::square(side), look) } else { Vec::new() }
}

/// The moves from each square: of the board that has been put in, or of any large one, with the sizes of its regions.
pub fn degrees(lesson: &Lesson) -> Vec<Line<'static>> {
    let (theme, survey) = (lesson.theme, lesson.survey.as_ref().unwrap_or(lesson.in_n.large()));
    let (board, least, most) = (survey.board, survey.p1.keys().next(), survey.p1.keys().last());
    let look = |square| {
        let ([least, most], degree) =
            ([least, most].map(|end| end.map_or(0.0, |&end| end as f64)), lesson.piece.degree(board, square));
        heat(degree as f64, (least, most), degree.to_string(), theme)
    };
    if lesson.survey.is_some() {
        let shown = BoardSize { rows: board.rows.min(8), cols: board.cols.min(8) };
        let note = (shown != board).then(|| Line::styled("top left corner", theme.dim));
        return figure(shown, look).into_iter().chain(note).collect();
    }
    let bands = Band::all(lesson.piece, board.rows, 1);
    let is_middle = |band: &Band| 2 * band.start + band.width == board.rows;
    let size = |band: &Band| {
        text::plain(&if is_middle(band) { format!("n−{}", 2 * band.start) } else { band.width.to_string() }, theme)
    };
    let wide = |band: &Band| if is_middle(band) { 9 } else { 3 };
    let margin = bands.iter().map(|band| size(band).chars().count()).max().unwrap_or(0);
    let widths: String = bands.iter().map(|band| format!("{:^1$}", size(band), wide(band))).collect();
    let mut lines = vec![Line::styled(format!("{:margin$} {widths}", ""), theme.dim)];
    for rows in &bands {
        for &labelled in if is_middle(rows) { &[false, true, false][..] } else { &[true] } {
            let show = |text: String| if labelled { text } else { String::new() };
            let region = |cols: &Band| {
                let SquareStyle { shade, text, style } = look(Square { row: rows.start, col: cols.start });
                Span::styled(format!("{:^1$}", show(text), wide(cols)), style.bg(shade))
            };
            let label = Span::styled(format!("{:>margin$} ", show(size(rows))), theme.dim);
            lines.push([label].into_iter().chain(bands.iter().map(region)).collect());
        }
    }
    lines
}

/// Side by side, as many to a row as fit, each under the size of its box.
pub fn rhombi(lesson: &Lesson, width: u16) -> Vec<Line<'static>> {
    let theme = lesson.theme;
    let draw = |Rhombus { corners, size, .. }: &Rhombus| {
        let dot = |square| match SquareStyle::empty(square, theme) {
            look if corners.contains(&square) => look.with(theme.glyph("●", "o"), theme.accent),
            look => look,
        };
        // Two columns to a square, so that a knight's six fit across the screen.
        let mut lines = if size.rows.max(size.cols) <= LARGEST { figure(*size, dot) } else { Vec::new() };
        let squares = lines.iter_mut().flat_map(|line| &mut line.spans);
        squares.for_each(|span| span.content = span.content[1..].to_owned().into());
        lines.insert(0, Line::styled(text::plain(&format!("{} × {}", size.rows, size.cols), theme), theme.dim));
        lines
    };
    let (mut lines, mut row) = (Vec::new(), Vec::<Line>::new());
    for drawing in lesson.in_n.large().rhombi.iter().map(draw) {
        let mut start = row.iter().map(|line| line.width() + 2).max().unwrap_or(0);
        if start + drawing.iter().map(Line::width).max().unwrap_or(0) > width.into() {
            lines.append(&mut row);
            start = 0;
        }
        row.resize(row.len().max(drawing.len()), Line::default());
        for (line, part) in row.iter_mut().zip(drawing) {
            line.push_span(" ".repeat(start - line.width()));
            line.extend(part.spans.into_iter().map(|span| Span::styled(span.content, part.style.patch(span.style))));
        }
    }
    [lines, row].concat()
}

/// Each term beside its shape and its factor: in n, or in numbers once a board has been put in.
pub fn terms(lesson: &Lesson, width: u16) -> Vec<Line<'static>> {
    const MARGIN: u16 = 21;
    let (theme, scheme, mut lines) = (lesson.theme, &lesson.four, Vec::new());
    for (index, term) in scheme.terms.iter().enumerate().filter(|(_, term)| term.factor != 0) {
        let value = match &lesson.survey {
            Some(survey) => format!("[{}]", grouped(&scheme.value(term, survey))),
            None => {
                let terms = lesson.in_n.formula(|survey| scheme.value(term, survey)).terms(text::script(theme));
                format!("[({})]", text::sum(&terms))
            }
        };
        let [mut upper, mut lower] = sketch(index, scheme, theme);
        upper.push_span(Span::styled(format!("  {:5}", term.shape.id), theme.dim));
        let factor = text::plain(&format!("{:+4} × ", term.factor).replace('-', "−"), theme);
        upper.push_span(Span::styled(factor, if term.factor < 0 { theme.warning } else { theme.good }));
        lower.push_span(" ".repeat(usize::from(MARGIN) - 7));
        let mut rows = vec![upper, lower];
        let value = marked(&value, theme, width.saturating_sub(MARGIN));
        let sketch_rows = 1 + usize::from(!SKETCHES[index][1].is_empty());
        rows.resize(value.len().max(sketch_rows), Line::raw(" ".repeat(MARGIN.into())));
        rows.iter_mut().zip(value).for_each(|(row, value)| row.extend(value.spans));
        lines.extend(rows);
    }
    lines
}
