//! The board view: pieces placed by hand or found, what they attack, and the ways to go on.

use num_bigint::BigInt;

use super::chessboard::{Chessboard, Look, symbol};
use super::*;
use crate::budget::Budget;
use crate::knights::{Error, Pieces, Placed, Square, placement};
use crate::random::Random;
use crate::tui::theme::{Hue, PLAYER_COLOUR_NAMES};
use crate::tui::widgets::paragraph;

const SIDE_WIDTH: u16 = 30;

#[derive(Default)]
pub struct BoardView {
    pub heat_map: bool,
    placed: Vec<Placed>,
    cursor: Square,
    /// Whose piece is placed next.
    army: usize,
    chessboard: Chessboard,
    completions: Work<BigInt, (Question, Vec<Placed>)>,
    finding: Work<Vec<Placed>, Search>,
}

/// From a placement, forwards, back, or with no direction at random.
type Search = (Question, Vec<Placed>, isize);

fn find((question, from, direction): &Search, budget: &Budget) -> Result<Vec<Placed>, Error> {
    match direction {
        0 => placement::random(question, &mut Random::new(Random::fresh_seed()), budget),
        _ => placement::step(question, from, *direction > 0, budget),
    }
}

impl View for BoardView {
    fn act(&mut self, command: Command, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        use Command::*;
        let (question, by) = (&inquiry.question, command.direction() as i64);
        match command {
            Left | Right => self.move_cursor(0, by, question),
            Up | Down => self.move_cursor(by, 0, question),
            PageUp | PageDown => self.move_cursor(by * 10, 0, question),
            PlacePiece => self.place_or_lift(question),
            Army => self.army = (self.army + 1) % question.pieces.armies(),
            ClearPieces => self.show(Vec::new(), question),
            HeatMap => self.heat_map ^= true,
            NextPlacement | PreviousPlacement | RandomPlacement => {
                let mut question = question.clone();
                if question.pieces == Pieces::All {
                    // As many as are on the board, or else the most that fit.
                    let most = inquiry.answer.value().map_or(1, |answer| answer.by_k.len() - 1);
                    question.pieces =
                        Pieces::Exactly(if self.placed.is_empty() { most } else { self.placed.len() } as u64);
                }
                inquiry.jobs.cancelled = false;
                self.finding.ask((question, self.placed.clone(), command.direction()), find, &mut inquiry.jobs, cx);
            }
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse, question: &mut Question) {
        match (mouse.gesture, self.chessboard.square_at(mouse.at)) {
            (Gesture::Scroll(turns), _) => self.move_cursor(turns as i64, 0, question),
            (Gesture::Click, Some(square)) => {
                self.cursor = square;
                self.place_or_lift(question);
            }
            _ => {}
        }
    }

    fn offers(&self, command: Command, question: &Question) -> bool {
        command != Command::Scale && (command != Command::Army || question.pieces.is_armies())
    }

    fn bar(&self) -> Vec<Button> {
        buttons![
            NextGroup = "setting",
            RandomPlacement,
            NextPlacement,
            HeatMap,
            ClearPieces,
            Army,
            PreviousPlacement,
            PlacePiece
        ]
    }

    fn prepare(&mut self, Inquiry { question, jobs, .. }: &mut Inquiry, cx: &mut Context<Knights>) {
        if let Some(error) = self.finding.error() {
            cx.toast(text::sentence(error));
            self.finding = Work::default();
        } else if let Some(placed) = self.finding.value() {
            self.show(placed.clone(), question);
        }
        if self.placed.is_empty() {
            self.completions = Work::default();
        } else {
            let asked = (question.clone(), self.placed.clone());
            self.completions.ask(asked, |asked, budget| placement::completions(&asked.0, &asked.1, budget), jobs, cx);
        }
    }

    fn draw(&mut self, inquiry: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, question, degrees) = (canvas.theme, &inquiry.question, degrees(&inquiry.question));
        let mut chessboard = std::mem::take(&mut self.chessboard);
        let room = Rect { width: area.width.saturating_sub(SIDE_WIDTH + 2), ..area };
        let look = |square| self.look(question, square, degrees, theme);
        let used = chessboard.draw(question.board, self.cursor, room, canvas, look) + 3;
        self.chessboard = chessboard;
        let side = Rect::new(area.x + used, area.y + 1, area.width.saturating_sub(used).min(48), area.height - 1);
        let parts = [
            self.roll(question, theme),
            self.outlook(inquiry, canvas, side.width),
            self.legend(question, theme, side.width),
        ];
        canvas.put(Paragraph::new(parts.join(&Line::default())), side);
    }
}

impl BoardView {
    fn move_cursor(&mut self, down: i64, right: i64, Question { board, .. }: &Question) {
        self.cursor.row = self.cursor.row.saturating_add_signed(down).min(board.rows - 1);
        self.cursor.col = self.cursor.col.saturating_add_signed(right).min(board.cols - 1);
    }

    /// Keeps what is on the board within it, after the question has changed.
    pub fn fit_to(&mut self, question: &Question) {
        let (board, armies) = (question.board, question.pieces.armies());
        self.placed
            .retain(|Placed { army, square }| *army < armies && square.row < board.rows && square.col < board.cols);
        self.move_cursor(0, 0, question);
        self.take_turns(self.army, question);
    }

    fn strength(&self, army: usize) -> u64 {
        self.placed.iter().filter(|placed| placed.army == army).count() as u64
    }

    /// After a change: chooses the first army from this one on that is still short of pieces, and drops any search.
    fn take_turns(&mut self, from: usize, Question { pieces, .. }: &Question) {
        let short = |&army: &usize| pieces.sizes().get(army).is_some_and(|&size| self.strength(army) < size);
        let mut turns = (0..pieces.armies()).map(|turn| (from + turn) % pieces.armies());
        self.army = turns.find(short).unwrap_or(from % pieces.armies());
        self.finding = Work::default();
    }

    fn place_or_lift(&mut self, question: &Question) {
        match self.placed.iter().position(|placed| placed.square == self.cursor) {
            Some(index) => self.army = self.placed.remove(index).army,
            None => self.placed.push(Placed { army: self.army, square: self.cursor }),
        }
        self.take_turns(self.army, question);
    }

    fn show(&mut self, placed: Vec<Placed>, question: &Question) {
        // On a board that scrolls, the cursor brings the last piece into view.
        if let Some(last) = placed.last().filter(|_| !self.chessboard.shows_all(question.board)) {
            self.cursor = last.square;
        }
        self.placed = placed;
        self.take_turns(0, question);
    }

    fn clashes(&self, question: &Question, placed: Placed) -> usize {
        self.placed.iter().filter(|&&other| question.clash(placed, other)).count()
    }

    fn look(&self, question: &Question, square: Square, degrees: (u64, u64), theme: &Theme) -> Look {
        let Question { piece, board, .. } = *question;
        let mut look = Look::empty(square, theme);
        let tint = |hue: Hue| if square.is_dark() { hue.house } else { hue.cell };
        if self.heat_map {
            look = heat(piece.degree(board, square), degrees, theme);
        } else if let Some(by) = self.placed.iter().find(|placed| piece.attacks(placed.square, square)) {
            let hue =
                if question.pieces.is_armies() { theme.palette.player(by.army as u8) } else { theme.palette.orange };
            look = Look { shade: tint(hue), text: theme.glyph("×", "x").into(), style: Style::new().fg(hue.ink) };
        }
        let Some(&placed) = self.placed.iter().find(|placed| placed.square == square) else { return look };
        let Span { content, style } = token(question, placed.army, theme);
        match self.clashes(question, placed) {
            0 if self.heat_map => look.with(content, theme.title),
            0 => Look::empty(square, theme).with(content, style),
            _ => Look { shade: theme.palette.red.cell, text: format!("{content}!"), style },
        }
    }

    fn roll(&self, question: &Question, theme: &Theme) -> Vec<Line<'static>> {
        let row = |army: usize| {
            let wanted = question.pieces.sizes().get(army).map_or(String::new(), |size| format!(" of {size}"));
            let mut words = format!(" {}{wanted} placed", self.strength(army));
            if question.pieces.is_armies() {
                words = format!(" {}:{words}", if theme.has_shades() { PLAYER_COLOUR_NAMES[army] } else { "army" });
            }
            let turn =
                if question.pieces.is_armies() && army == self.army { theme.glyph(" ◂ next", " < next") } else { "" };
            Line::from(vec![
                token(question, army, theme),
                Span::styled(words, theme.title),
                Span::styled(turn, theme.dim),
            ])
        };
        (0..question.pieces.armies()).map(row).collect()
    }

    fn outlook(&self, Inquiry { question, jobs, .. }: &Inquiry, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        let say = |words: &str, style| paragraph(words, style, width);
        let clashes = self.placed.iter().map(|&placed| self.clashes(question, placed)).sum::<usize>() / 2;
        let remaining = question.remaining(&self.placed);
        match (self.completions.value(), remaining) {
            _ if self.finding.is_running() && jobs.slow => say("Looking for a placement...", theme.dim),
            _ if self.placed.is_empty() => {
                let words = "Press {place-piece} or click to place a piece, or {random-placement} for a random peaceful placement.";
                text::advice(words, canvas, width)
            }
            _ if clashes == 1 => say("1 pair attacks. Lift one of the pieces marked !", theme.error),
            _ if clashes > 1 => say(&format!("{clashes} pairs attack. Lift some of the pieces marked !"), theme.error),
            (_, None) => say("That is too many. Lift some, or raise k.", theme.warning),
            (_, Some(left)) if left != Pieces::All && left.total() == 0 => say("A peaceful placement.", theme.good),
            (Some(ways), _) if ways.bits() == 0 => say("No way to complete this: the rest do not fit.", theme.warning),
            (Some(ways), _) => {
                let mut lines: Vec<_> =
                    text::number_lines(ways, width, 3).into_iter().map(|l| Line::styled(l, theme.accent)).collect();
                let apart = if question.distinct { ", mirror images counted apart" } else { "" };
                let ways = if ways.bits() == 1 { "way" } else { "ways" };
                lines.extend(say(&format!("{ways} to complete this{apart}"), theme.text));
                lines
            }
            _ if let Some(error) = self.completions.error() => say(&text::sentence(error), theme.dim),
            _ => vec![self.completions.waiting(jobs, canvas), Line::default()],
        }
    }

    fn legend(&self, question: &Question, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let Question { piece, board, .. } = *question;
        let (Square { row, col }, moves) = (self.cursor, text::counted(piece.degree(board, self.cursor), "move"));
        let words = format!("From row {}, column {}, a {} has {{{moves}}}.", row + 1, col + 1, piece.name());
        let mut lines = marked(&words, theme, width);
        lines.push(Line::default());
        if self.heat_map {
            let (least, most) = degrees(question);
            let swatch = |hue: Hue| Span::styled("  ", Style::new().bg(hue.cell));
            let mut spans = vec![Span::styled(format!("{least} "), theme.dim)];
            spans.extend(heat_hues(theme).map(swatch).into_iter().filter(|_| theme.has_shades()));
            let to = if theme.has_shades() { "" } else { "to" };
            spans.push(Span::styled(format!("{to} {most} moves"), theme.dim));
            lines.push(Line::from(spans));
        } else if !self.placed.is_empty() {
            lines.push(Line::styled(text::plain("× attacked square", theme), theme.dim));
        }
        if question.pieces.is_armies() {
            lines.extend(paragraph("Only pieces of different armies must not attack.", theme.dim, width));
        }
        lines
    }
}

/// The piece, with its army's number where colour cannot tell.
fn token(question: &Question, army: usize, theme: &Theme) -> Span<'static> {
    let armies = question.pieces.is_armies();
    let number = if armies && !theme.has_shades() { (army + 1).to_string() } else { String::new() };
    let style = if armies { theme.title.fg(theme.palette.player(army as u8).ink) } else { theme.title };
    Span::styled(format!("{}{number}", symbol(question.piece, theme)), style)
}

/// The fewest and the most moves, which are found in a corner and at the centre.
fn degrees(&Question { piece, board, .. }: &Question) -> (u64, u64) {
    let near = |size: u64| (0..size.min(4)).chain([size / 2]);
    let squares = || near(board.rows).flat_map(|row| near(board.cols).map(move |col| Square { row, col }));
    let degrees = || squares().map(|square| piece.degree(board, square));
    (degrees().min().unwrap_or(0), degrees().max().unwrap_or(0))
}

fn heat_hues(theme: &Theme) -> [Hue; 6] {
    let palette = &theme.palette;
    [palette.blue, palette.teal, palette.green, palette.yellow, palette.orange, palette.red]
}

/// A square with so many moves, from cool for the least to hot for the most.
pub fn heat(degree: u64, (least, most): (u64, u64), theme: &Theme) -> Look {
    let warmth = degree.saturating_sub(least) as f64 / (most - least).max(1) as f64;
    let hue = heat_hues(theme)[((warmth * 5.0).round() as usize).min(5)];
    let text = if degree < 1000 { degree.to_string() } else { String::new() };
    Look {
        shade: hue.cell,
        text,
        style: Style::new().fg(if theme.has_shades() { theme.palette.strong } else { hue.ink }),
    }
}
