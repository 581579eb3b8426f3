//! The table of the count on n x n against n.

use std::sync::LazyLock;

use num_bigint::BigInt;

use super::*;
use crate::knights::{self, Board, grouped};
use crate::tui::widgets::{Menu, cells, split_bottom};

static SIDES: LazyLock<Vec<u64>> =
    LazyLock::new(|| (1..=30).chain([50, 100, 1000, 1_000_000, 1_000_000_000]).collect());

#[derive(Default)]
pub struct Table {
    counts: Work<Vec<BigInt>>,
    menu: Menu,
}

impl View for Table {
    fn act(&mut self, command: Command, inquiry: &mut Inquiry, _: &mut Context<Knights>) {
        if self.offers(command, &inquiry.question) {
            self.menu.go(command);
            inquiry.question.board = Board::square(SIDES[self.menu.chosen()]);
        }
    }

    fn mouse(&mut self, mouse: Mouse, question: &mut Question) {
        if self.counts.value().is_some() && (self.menu.mouse(mouse) || matches!(mouse.gesture, Gesture::Scroll(_))) {
            question.board = Board::square(SIDES[self.menu.chosen()]);
        }
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        scrolls(command) && self.counts.value().is_some()
    }

    fn bar(&self) -> Vec<Button> {
        buttons![NextGroup = "setting", Up, Down]
    }

    fn prepare(&mut self, Inquiry { question, jobs, .. }: &mut Inquiry, cx: &mut Context<Knights>) {
        let any_board = question.with_board(Board::square(1));
        self.counts.ask(any_board, |question, budget| knights::by_side(question, &SIDES, budget), jobs, cx);
        self.menu.set_len(self.counts.value().map_or(0, Vec::len));
        self.menu.choose(SIDES.partition_point(|&side| side < question.board.rows));
    }

    fn draw(&mut self, Inquiry { question, jobs, .. }: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, (top, rest)) = (canvas.theme, split_top(area, 1));
        let Some(counts) = self.counts.value() else { return canvas.put(self.counts.waiting(jobs, canvas), rest) };
        let share = |row: usize| question.with_board(Board::square(SIDES[row])).share(&counts[row]).unwrap_or_default();
        let room = area.width.saturating_sub(37);
        let numbers: Vec<String> = counts.iter().map(|count| text::number(count, room)).collect();
        let width = numbers.iter().map(String::len).max().unwrap_or(0).max(19);
        let (on, peaceful) =
            (text::plain("placements on n × n", theme), if question.distinct { "" } else { "peaceful" });
        canvas.put(Line::styled(format!("  {:>13}  {on:>width$}  {peaceful:>16}", "n"), theme.dim), top);
        let (list, note) = split_bottom(rest, u16::from(counts.len() < SIDES.len()));
        canvas.put(Line::styled("  Larger boards would take long to count, so they are left out.", theme.dim), note);
        let row = |row: usize| {
            Line::from(vec![
                Span::styled(format!("{:>13}  ", grouped(&SIDES[row])), theme.dim),
                Span::styled(format!("{:>width$}", numbers[row]), theme.text),
                Span::styled(format!("  {:>16}", share(row)), theme.dim),
            ])
        };
        let list = Rect { width: list.width.min(cells(width + 37)), ..list };
        self.menu.draw(list, canvas, row);
    }
}
