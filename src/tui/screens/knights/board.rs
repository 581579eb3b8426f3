//! The board view: pieces placed by hand or found, what they attack, and the ways to go on.

use super::chessboard::{Look, symbol};
use super::text::{self, counted, marked};
use super::work::Work;
use super::{Knights, Slot};
use crate::budget::Budget;
use crate::knights::{Error, Pieces, Placed, Question, Square, placement};
use crate::random::Random;
use crate::tui::prelude::*;
use crate::tui::theme::{Hue, PLAYER_COLOUR_NAMES};
use crate::tui::widgets::paragraph;

const SIDE_WIDTH: u16 = 30;

impl Knights {
    pub(super) fn move_cursor(&mut self, down: i64, right: i64) {
        let (board, Square { row, col }) = (self.question.board, self.cursor);
        self.cursor.row = row.saturating_add_signed(down).min(board.rows - 1);
        self.cursor.col = col.saturating_add_signed(right).min(board.cols - 1);
    }

    /// Keeps what is on the board within it, after the question has changed.
    pub(super) fn fit_to_question(&mut self) {
        let (board, armies) = (self.question.board, self.armies());
        self.placed
            .retain(|Placed { army, square }| *army < armies && square.row < board.rows && square.col < board.cols);
        self.move_cursor(0, 0);
        self.choose_army(self.army);
    }

    pub(super) fn armies(&self) -> usize {
        self.question.pieces.sizes().len().max(1)
    }

    fn strength(&self, army: usize) -> u64 {
        self.placed.iter().filter(|placed| placed.army == army).count() as u64
    }

    /// The first from this one on that is still short of pieces.
    fn choose_army(&mut self, from: usize) {
        let short =
            |&army: &usize| self.question.pieces.sizes().get(army).is_some_and(|&size| self.strength(army) < size);
        let mut turns = (0..self.armies()).map(|turn| (from + turn) % self.armies());
        self.army = turns.find(short).unwrap_or(from % self.armies());
    }

    pub(super) fn place_or_lift(&mut self) {
        match self.placed.iter().position(|placed| placed.square == self.cursor) {
            Some(index) => self.army = self.placed.remove(index).army,
            None => self.placed.push(Placed { army: self.army, square: self.cursor }),
        }
        self.choose_army(self.army);
        self.placement_changed();
    }

    pub(super) fn placement_changed(&mut self) {
        (self.completions, self.finding) = (Work::Idle, Work::Idle);
    }

    /// Steps forwards or back, or with no direction draws at random.
    pub(super) fn find_placement(&mut self, forwards: Option<bool>, cx: &mut Context<Self>) {
        let mut question = self.question.clone();
        if question.pieces == Pieces::All {
            // As many as are on the board, or else the most that fit.
            let most = self.answer.value().map_or(1, |answer| answer.by_k.len() - 1);
            question.pieces = Pieces::Exactly(if self.placed.is_empty() { most } else { self.placed.len() } as u64);
        }
        let from = self.placed.clone();
        let find = move |budget: &Budget| match forwards {
            Some(forwards) => placement::step(&question, &from, forwards, budget),
            None => placement::random(&question, &mut Random::new(Random::fresh_seed()), budget),
        };
        let job = cx.spawn(u64::MAX, find, |screen, found: Result<Vec<Placed>, Error>, cx| {
            screen.finding = Work::Idle;
            match found {
                Ok(placed) => screen.show_placement(placed),
                Err(error) => cx.toast(text::sentence(&error)),
            }
            screen.start_work(cx);
        });
        (self.finding, self.began) = (Work::Running(job), cx.now());
    }

    pub(super) fn show_placement(&mut self, placed: Vec<Placed>) {
        // On a board that scrolls, the cursor brings the last piece into view.
        if let Some(last) = placed.last().filter(|_| !self.chessboard.shows_all(self.question.board)) {
            self.cursor = last.square;
        }
        self.placed = placed;
        self.choose_army(0);
        self.placement_changed();
    }

    pub(super) fn count_completions(&mut self, cx: &mut Context<Self>) {
        let placed = self.placed.clone();
        let slot: Slot<_> = |screen| &mut screen.completions;
        self.begin(slot, move |question, budget| placement::completions(question, &placed, budget), cx);
    }

    fn clashes(&self, placed: Placed) -> usize {
        self.placed.iter().filter(|&&other| self.question.clash(placed, other)).count()
    }

    fn army_style(&self, army: usize, theme: &Theme) -> Style {
        if self.armies() == 1 { theme.title } else { theme.title.fg(theme.palette.player(army as u8).ink) }
    }

    /// The piece, with its army's number where colour cannot tell.
    fn token(&self, army: usize, theme: &Theme) -> String {
        let number = if self.armies() > 1 && !theme.has_shades() { (army + 1).to_string() } else { String::new() };
        format!("{}{number}", symbol(self.question.piece, theme))
    }

    /// The fewest and the most moves, which are found in a corner and at the centre.
    fn degrees(&self) -> (u64, u64) {
        let Question { piece, board, .. } = self.question;
        let near = |size: u64| (0..size.min(4)).chain([size / 2]);
        let squares = || near(board.rows).flat_map(|row| near(board.cols).map(move |col| Square { row, col }));
        let degrees = || squares().map(|square| piece.degree(board, square));
        (degrees().min().unwrap_or(0), degrees().max().unwrap_or(0))
    }

    fn look(&self, square: Square, degrees: (u64, u64), theme: &Theme) -> Look {
        let Question { piece, board, .. } = self.question;
        let mut look = Look::empty(square, theme);
        let tint = |hue: Hue| if square.is_dark() { hue.house } else { hue.cell };
        if self.heat_map {
            look = heat(piece.degree(board, square), degrees, theme);
        } else if let Some(by) = self.placed.iter().find(|placed| piece.attacks(placed.square, square)) {
            let hue = if self.armies() > 1 { theme.palette.player(by.army as u8) } else { theme.palette.orange };
            look = Look { shade: tint(hue), text: theme.glyph("×", "x").into(), style: Style::new().fg(hue.ink) };
        }
        match self.placed.iter().find(|placed| placed.square == square) {
            Some(&placed) if self.clashes(placed) > 0 => {
                let text = self.token(placed.army, theme) + "!";
                Look { shade: theme.palette.red.cell, text, style: self.army_style(placed.army, theme) }
            }
            Some(placed) if self.heat_map => look.with(self.token(placed.army, theme), theme.title),
            Some(placed) => {
                Look::empty(square, theme).with(self.token(placed.army, theme), self.army_style(placed.army, theme))
            }
            None => look,
        }
    }

    pub(super) fn draw_board(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, degrees) = (canvas.theme, self.degrees());
        let mut chessboard = std::mem::take(&mut self.chessboard);
        let room = Rect { width: area.width.saturating_sub(SIDE_WIDTH + 2), ..area };
        let used =
            chessboard.draw(self.question.board, self.cursor, room, canvas, |square| self.look(square, degrees, theme));
        self.chessboard = chessboard;
        let side =
            Rect::new(area.x + used + 3, area.y + 1, area.width.saturating_sub(used + 3).min(48), area.height - 1);
        let parts = [self.roll(theme), self.outlook(theme, side.width), self.legend(degrees, theme, side.width)];
        canvas.put(Paragraph::new(parts.join(&Line::default())), side);
    }

    fn roll(&self, theme: &Theme) -> Vec<Line<'static>> {
        let row = |army: usize| {
            let wanted = self.question.pieces.sizes().get(army).map_or(String::new(), |size| format!(" of {size}"));
            let mut words = format!(" {}{wanted} placed", self.strength(army));
            if self.armies() > 1 {
                words = format!(" {}:{words}", if theme.has_shades() { PLAYER_COLOUR_NAMES[army] } else { "army" });
            }
            let turn = if self.armies() > 1 && army == self.army { theme.glyph(" ◂ next", " < next") } else { "" };
            let token = Span::styled(self.token(army, theme), self.army_style(army, theme));
            Line::from(vec![token, Span::styled(words, theme.title), Span::styled(turn, theme.dim)])
        };
        (0..self.armies()).map(row).collect()
    }

    fn outlook(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let say = |words: &str, style| paragraph(words, style, width);
        let clashes = self.placed.iter().map(|&placed| self.clashes(placed)).sum::<usize>() / 2;
        let remaining = self.question.remaining(&self.placed);
        match (&self.completions, remaining) {
            _ if matches!(self.finding, Work::Running(_)) && self.slow => say("Looking for a placement...", theme.dim),
            _ if self.placed.is_empty() => {
                let words = "Press {Space} or click to place a piece, or {r} for a random peaceful placement.";
                marked(words, theme, width)
            }
            _ if clashes == 1 => say("1 pair attacks. Lift one of the pieces marked !", theme.error),
            _ if clashes > 1 => say(&format!("{clashes} pairs attack. Lift some of the pieces marked !"), theme.error),
            (_, None) => say("That is too many. Lift some, or raise k.", theme.warning),
            (_, Some(left)) if left != Pieces::All && left.total() == 0 => say("A peaceful placement.", theme.good),
            (Work::Done(ways), _) if ways.bits() == 0 => {
                say("No way to complete this: the rest do not fit.", theme.warning)
            }
            (Work::Done(ways), _) => {
                let mut lines: Vec<_> =
                    text::number_lines(ways, width, 3).into_iter().map(|l| Line::styled(l, theme.accent)).collect();
                let apart = if self.question.distinct { ", mirror images counted apart" } else { "" };
                let ways = if ways.bits() == 1 { "way" } else { "ways" };
                lines.extend(say(&format!("{ways} to complete this{apart}"), theme.text));
                lines
            }
            (Work::Failed(error), _) => say(&text::sentence(error), theme.dim),
            (work, _) => vec![work.waiting(self.slow, theme), Line::default()],
        }
    }

    fn legend(&self, (least, most): (u64, u64), theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let Question { piece, board, .. } = self.question;
        let (Square { row, col }, moves) = (self.cursor, counted(piece.degree(board, self.cursor), "move"));
        let words = format!("From row {}, column {}, a {} has {{{moves}}}.", row + 1, col + 1, piece.name());
        let mut lines = marked(&words, theme, width);
        lines.push(Line::default());
        if self.heat_map {
            let swatch = |hue: Hue| Span::styled("  ", Style::new().bg(hue.cell));
            let mut spans = vec![Span::styled(format!("{least} "), theme.dim)];
            spans.extend(heat_hues(theme).map(swatch).into_iter().filter(|_| theme.has_shades()));
            let to = if theme.has_shades() { "" } else { "to" };
            spans.push(Span::styled(format!("{to} {most} moves"), theme.dim));
            lines.push(Line::from(spans));
        } else if !self.placed.is_empty() {
            lines.push(Line::styled(text::plain("× attacked square", theme), theme.dim));
        }
        if self.armies() > 1 {
            lines.extend(paragraph("Only pieces of different armies must not attack.", theme.dim, width));
        }
        lines
    }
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
