//! The derivation view: pages with a figure beside their words, and the sum that they lead to.

use super::board::heat;
use super::chessboard::{Look, figure, symbol};
use super::lesson::{self, NAMES, Page};
use super::*;
use crate::knights::{Board, Derivation, Rhombus, Square, Term, grouped};
use crate::tui::widgets::{TextPanel, cells};

const CONTENTS_WIDTH: u16 = 29;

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

/// Of this question, or of the nearest that has one.
fn derive(question: &Question) -> Option<Derivation> {
    Derivation::new(question).map_or_else(|error| Derivation::new(error.nearest().first()?).ok(), Some)
}

#[derive(Default)]
pub struct Why {
    page: usize,
    contents: Rect,
    scroll: TextPanel,
}

impl Why {
    fn turn_to(&mut self, page: usize) {
        (self.page, self.scroll) = (page % Page::ALL.len(), TextPanel::default());
    }
}

impl View for Why {
    fn act(&mut self, command: Command, _: &mut Inquiry, _: &mut Context<Knights>) {
        match command {
            Command::Left | Command::Right => {
                self.turn_to((self.page + Page::ALL.len()).saturating_add_signed(command.direction()))
            }
            _ => self.scroll.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Question) {
        if mouse.gesture == Gesture::Click && self.contents.contains(mouse.at) {
            self.turn_to((mouse.at.y - self.contents.y).into());
        }
        self.scroll.mouse(mouse);
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        matches!(command, Command::Left | Command::Right) || scrolls(command) && self.scroll.overflows()
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Left, Right, Down, NextGroup = "setting"]
    }

    fn draw(&mut self, Inquiry { question, .. }: &Inquiry, mut area: Rect, canvas: &mut Canvas) {
        let Some(derivation) = derive(question) else { return };
        let (theme, page) = (canvas.theme, Page::ALL[self.page]);
        self.contents = Rect::default();
        if area.width >= 76 + CONTENTS_WIDTH {
            self.contents =
                Rect::new(area.x, area.y + 1, CONTENTS_WIDTH - 3, cells(Page::ALL.len())).intersection(area);
            for (&other, row) in Page::ALL.iter().zip(self.contents.rows()) {
                let style = if other == page { theme.selected } else { theme.dim };
                canvas.put(Line::styled(format!(" {}", lesson::title(other, &derivation)), style), row);
            }
            area =
                Rect::new(area.x + CONTENTS_WIDTH, area.y + 1, (area.width - CONTENTS_WIDTH).min(96), area.height - 1);
        }
        let (top, body) = split_top(area, if page == Page::Sum && area.height < 20 { 1 } else { 2 });
        let mut title = vec![Span::styled(lesson::title(page, &derivation), theme.accent)];
        if derivation.question != *question {
            let shown = derivation.question.pieces.describe(derivation.question.piece);
            title.push(Span::styled(format!("  shown for {shown}"), theme.warning));
        }
        canvas.put(Line::from(title), top);
        let pager =
            format!("{} {:>2}/{} {}", theme.glyph('◂', '<'), self.page + 1, Page::ALL.len(), theme.glyph('▸', '>'));
        let place = Rect::new(top.right().saturating_sub(9), top.y, 9, 1);
        canvas.put(Line::styled(pager, theme.key), place);
        canvas.clickable(Rect { width: 3, ..place }, Command::Left);
        canvas.clickable(Rect { x: place.x + 6, width: 3, ..place }, Command::Right);

        let picture = picture(page, &derivation, theme);
        let taken = cells(picture.iter().map(|line| line.width() + 3).max().unwrap_or(0));
        canvas.put(Paragraph::new(picture), body);
        let words = Rect { x: body.x + taken, width: body.width.saturating_sub(taken), ..body };
        self.scroll.draw(words, canvas, |width, _| match page {
            Page::Sum => sum(&derivation, theme, width),
            Page::Rhombi => {
                let mut lines = marked(&lesson::words(page, &derivation, theme), theme, width);
                let gap = lines.iter().position(|line| line.width() == 0).unwrap_or(0);
                lines.splice(gap..gap, rhombi(&derivation, theme, width));
                lines
            }
            _ => marked(&lesson::words(page, &derivation, theme), theme, width),
        });
    }
}

fn name(piece: usize, derivation: &Derivation, theme: &Theme) -> Span<'static> {
    let army = if derivation.question.pieces.is_armies() { piece % 2 } else { 0 };
    Span::styled(NAMES[piece].to_string(), theme.title.fg(theme.palette.player(army as u8).ink))
}

fn sketch(term: usize, derivation: &Derivation, theme: &Theme) -> [Line<'static>; 2] {
    let span = |mark: char| match NAMES.iter().position(|&name| name == mark) {
        Some(piece) => name(piece, derivation, theme),
        None if theme.ascii && mark != ' ' => Span::styled(if mark == '─' { "-" } else { "+" }, theme.error),
        None => Span::styled(mark.to_string(), theme.error),
    };
    SKETCHES[term].map(|row| format!("{row:7}").chars().map(span).collect())
}

fn picture(page: Page, derivation: &Derivation, theme: &Theme) -> Vec<Line<'static>> {
    let Question { piece, board, .. } = derivation.question;
    let caption = |words: &str| Line::styled(words.to_owned(), theme.dim);
    match page {
        Page::Shape(term) => {
            let (board, squares) = derivation.terms[term].shape.example(piece);
            let look = |square| match squares.iter().position(|&other| other == square) {
                Some(index) => {
                    let name = name(index, derivation, theme);
                    Look::empty(square, theme).with(name.content, name.style)
                }
                None => Look::empty(square, theme),
            };
            let sketch = sketch(term, derivation, theme).to_vec();
            [sketch, vec![Line::default(), caption("For example:")], figure(board, look)].concat()
        }
        Page::Triangles => {
            let (board, centre) = (Board::square(7), Square { row: 3, col: 3 });
            let look = |square| match Look::empty(square, theme) {
                look if square == centre => look.with(symbol(piece, theme), theme.title),
                look if piece.attacks(centre, square) => look.with(theme.glyph("×", "x"), theme.warning),
                look => look,
            };
            figure(board, look)
        }
        Page::Degrees => {
            let shown = Board { rows: board.rows.min(8), cols: board.cols.min(8) };
            let mut degrees = derivation.p1.keys().copied();
            let least = degrees.next().unwrap_or(0);
            let range = (least, degrees.next_back().unwrap_or(least));
            let mut lines = figure(shown, |square| heat(piece.degree(board, square), range, theme));
            lines.extend((shown != board).then(|| caption("top left corner")));
            lines
        }
        Page::Idea | Page::Signs | Page::Sum | Page::Rhombi => Vec::new(),
    }
}

/// Side by side, as many to a row as fit, each over the number of places that it has.
fn rhombi(derivation: &Derivation, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let draw = |rhombus: &Rhombus| {
        let dot = |square| match Look::empty(square, theme) {
            look if rhombus.corners.contains(&square) => look.with(theme.glyph("●", "o"), theme.accent),
            look => look,
        };
        // Two columns to a square, so that a knight's six fit across the screen.
        let mut lines = figure(rhombus.size, dot);
        lines
            .iter_mut()
            .flat_map(|line| &mut line.spans)
            .for_each(|span| span.content = span.content[1..].to_owned().into());
        lines.insert(0, Line::styled(text::counted(rhombus.places, "place"), theme.dim));
        lines
    };
    let (mut lines, mut row) = (Vec::new(), Vec::<Line>::new());
    for drawing in derivation.rhombi.iter().map(draw) {
        let mut start = row.iter().map(|line| line.width() + 2).max().unwrap_or(0);
        if start + drawing.iter().map(Line::width).max().unwrap_or(0) > width.into() {
            lines.append(&mut row);
            start = 0;
        }
        lines.extend(row.is_empty().then(Line::default));
        row.resize(row.len().max(drawing.len()), Line::default());
        for (line, part) in row.iter_mut().zip(drawing) {
            line.push_span(" ".repeat(start - line.width()));
            line.extend(part.spans.into_iter().map(|span| Span::styled(span.content, part.style.patch(span.style))));
        }
    }
    [lines, row].concat()
}

fn sum(derivation: &Derivation, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let plain = |words: String| text::plain(&words.replace('-', "−"), theme);
    let product = |term: &Term| {
        plain(format!("{}{}", if term.factor < 0 { "" } else { "+" }, grouped(&(&term.value * term.factor))))
    };
    let terms = || derivation.terms.iter().enumerate().filter(|(_, term)| term.factor != 0);
    let digits = terms().map(|(_, term)| product(term).chars().count()).max().unwrap_or(0).max(7);
    // Long numbers leave no room for the products, and then take a line of their own.
    let (wide, count) = (47 + 2 * digits <= width.into(), grouped(&derivation.count()));
    let mut lines = Vec::new();
    if wide {
        let heading = format!("{:9}{:28}{:>5}   {:>digits$}  {:>digits$}", "shape", "", "ways", "value", "adds");
        lines.push(Line::styled(heading, theme.dim));
    }
    for (index, term) in terms() {
        let [mut upper, lower] = sketch(index, derivation, theme);
        let style = if term.factor < 0 { theme.warning } else { theme.good };
        upper.push_span(Span::styled(format!("  {:5} ", term.shape.id), theme.dim));
        upper.push_span(Span::styled(format!("{:22}", term.shape.name), theme.text));
        upper.push_span(Span::styled(plain(format!("{:+5} × ", term.factor)), style));
        let value = grouped(&term.value);
        if wide {
            upper.push_span(Span::styled(format!("{value:>digits$}  "), theme.text));
            upper.push_span(Span::styled(format!("{:>digits$}", product(term)), style));
        }
        lines.extend([upper, lower]);
        if !wide {
            lines.pop_if(|lower| lower.to_string().trim().is_empty());
            let parts = text::number_lines(&term.value, width.saturating_sub(9), usize::MAX);
            lines.extend(parts.into_iter().map(|part| Line::styled(format!("{:9}{part}", ""), theme.text)));
            lines.push(Line::default());
        }
    }
    let (sum, divisor) = (grouped(&derivation.sum()), derivation.divisor);
    let words = format!("These add up to [{sum}] placements of named pieces, and ÷ {divisor} = {{{count}}}");
    lines.extend(marked(&words, theme, width));
    lines
}
