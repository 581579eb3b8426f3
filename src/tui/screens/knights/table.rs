//! The table of the count on n x n against n.

use std::sync::LazyLock;

use num_bigint::BigInt;

use super::*;
use crate::knights::{self, BoardSize, Pieces, grouped};

static SIDES: LazyLock<Vec<u64>> =
    LazyLock::new(|| (1..=30).chain([50, 100, 1000, 1_000_000, 1_000_000_000]).collect());

#[derive(Default)]
pub struct Table {
    counts: Work<Vec<BigInt>>,
    menu: Menu,
    /// Where the question's own board has been put in as a row, if it is not among the others.
    extra: Option<usize>,
}

impl Table {
    /// The place among the sides of a row that is not the extra one.
    fn side_of(&self, row: usize) -> Option<usize> {
        (self.extra != Some(row)).then(|| row - usize::from(self.extra.is_some_and(|extra| extra < row)))
    }

    fn ask_for_row(&self, question: &mut Question) {
        if let Some(&side) = self.side_of(self.menu.chosen()).and_then(|place| SIDES.get(place)) {
            question.board = BoardSize::square(side);
        }
    }
}

impl View for Table {
    fn act(&mut self, command: Command, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        match self.counts.value() {
            Some(counts) if command == Command::CopyPlain => {
                // A b-file has no gaps.
                let last = SIDES.iter().zip(1..).take_while(|(side, n)| *side == n).count().min(counts.len());
                cx.copy(knights::b_file(&SIDES[..last], counts) + "\n");
                cx.toast(format!("Copied n = 1 to {last} as a b-file, if your terminal allows it."));
            }
            Some(_) if scrolls(command) => {
                self.menu.go(command);
                self.ask_for_row(&mut inquiry.question);
            }
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: Mouse, question: &mut Question) {
        if self.counts.value().is_some() && (self.menu.mouse(mouse) || matches!(mouse.gesture, Gesture::Scroll(_))) {
            self.ask_for_row(question);
        }
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        (scrolls(command) || command == Command::CopyPlain) && self.counts.value().is_some()
    }

    fn bar(&self) -> Vec<Button> {
        buttons![NextGroup = "setting", Up, Down, CopyPlain = "copy b-file"]
    }

    fn prepare(&mut self, Inquiry { question, jobs, .. }: &mut Inquiry, cx: &mut Context<Knights>) {
        let any_board = question.on_whole(BoardSize::square(1));
        self.counts.ask(any_board, |question, budget| knights::by_side(question, &SIDES, budget), jobs, cx);
        let listed = &SIDES[..self.counts.value().map_or(0, Vec::len)];
        let place = listed.partition_point(|&side| side < question.board.rows);
        let is_listed = listed.get(place).is_some_and(|&side| *question == question.on_whole(BoardSize::square(side)));
        self.extra = (!is_listed).then_some(place);
        self.menu.set_len(listed.len() + usize::from(!is_listed));
        self.menu.choose(place);
    }

    fn draw(&mut self, Inquiry { question, jobs, answer, .. }: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, (top, rest)) = (canvas.theme, split_top(area, 1));
        let Some(counts) = self.counts.value() else { return canvas.put(self.counts.waiting(jobs, canvas), rest) };
        let row = |row: usize| {
            let (name, question, count) = match self.side_of(row) {
                Some(place) => {
                    (grouped(&SIDES[place]), question.on_whole(BoardSize::square(SIDES[place])), counts.get(place))
                }
                None => {
                    let size = text::plain(&question.board.to_string().replace('x', " × "), theme);
                    let name = if size.chars().count() > 13 || !question.without.is_empty() {
                        "this board".to_owned()
                    } else {
                        size
                    };
                    (name, question.clone(), answer.value().map(|answer| &answer.count))
                }
            };
            let number = count.map(|count| text::number(count, area.width.saturating_sub(37)));
            [name, number.unwrap_or_default(), count.and_then(|count| question.share(count)).unwrap_or_default()]
        };
        let rows: Vec<[String; 3]> = (0..counts.len() + usize::from(self.extra.is_some())).map(row).collect();
        let width = rows.iter().map(|row| row[1].len()).max().unwrap_or(0).max(19);
        let on = text::plain("placements on n × n", theme);
        let peaceful = if question.distinct || question.pieces == Pieces::Most { "" } else { "peaceful" };
        canvas.put(Line::styled(format!("  {:>13}  {on:>width$}  {peaceful:>16}", "n"), theme.dim), top);
        let (list, note) = split_bottom(rest, u16::from(counts.len() < SIDES.len()));
        canvas.put(Line::styled("  Larger boards would take long to count, so they are left out.", theme.dim), note);
        let row = |row: usize| {
            Line::from(vec![
                Span::styled(format!("{:>13}  ", rows[row][0]), theme.dim),
                Span::styled(format!("{:>width$}", rows[row][1]), theme.text),
                Span::styled(format!("  {:>16}", rows[row][2]), theme.dim),
            ])
        };
        let list = Rect { width: list.width.min(cells(width + 37)), ..list };
        self.menu.draw(list, canvas, row);
    }
}
