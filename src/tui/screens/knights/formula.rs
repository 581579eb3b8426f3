//! The formula in n.

use num_bigint::BigInt;

use super::*;
use crate::knights::{self, Board, Error, Formula, grouped};
use crate::tui::widgets::{TextPanel, after_gap, cells};

#[derive(Default)]
pub struct FormulaView {
    formula: Work<Formula>,
    scroll: TextPanel,
}

impl View for FormulaView {
    fn act(&mut self, command: Command, _: &mut Inquiry, _: &mut Context<Knights>) {
        self.scroll.go(command);
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Question) {
        self.scroll.mouse(mouse);
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        scrolls(command) && self.scroll.overflows()
    }

    fn bar(&self) -> Vec<Button> {
        buttons![NextGroup = "setting", Up, Down]
    }

    fn prepare(&mut self, Inquiry { question, jobs, .. }: &mut Inquiry, cx: &mut Context<Knights>) {
        self.formula.ask(question.with_board(Board::square(1)), knights::formula, jobs, cx);
    }

    fn refusal(&self) -> Option<&Error> {
        self.formula.error()
    }

    fn draw(&mut self, inquiry: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let offer = |nearest: &Question| {
            format!("\n{{accept}} shows the formula for {}.", nearest.pieces.describe(nearest.piece))
        };
        self.scroll.draw(after_gap(area), canvas, |width, canvas| match (self.formula.value(), self.formula.error()) {
            (Some(formula), _) => typeset(formula, &inquiry.question, canvas.theme, width),
            (_, Some(error)) => text::refusal(error, offer, canvas, width),
            _ => vec![self.formula.waiting(&inquiry.jobs, canvas)],
        });
    }
}

fn typeset(formula: &Formula, question: &Question, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (pieces, from) = (question.pieces.describe(question.piece), formula.valid_from());
    let mut lines = marked(
        &format!("On an n × n board with {{n ≥ {from}}}, the number of ways to place {pieces} is"),
        theme,
        width,
    );
    lines.push(Line::default());
    let numerator =
        marked(&format!("[{}]", text::sum(&formula.terms(text::script(theme)))), theme, width.saturating_sub(4));
    let length = numerator.iter().map(Line::width).max().unwrap_or(0) + 2;
    let indent = |line: Line<'static>| Line::from_iter([Span::raw("  ")].into_iter().chain(line.spans));
    lines.extend(numerator.into_iter().map(indent));
    if formula.denominator != BigInt::from(1) {
        lines.push(Line::styled(format!(" {}", theme.glyph("─", "-").repeat(length)), theme.text));
        let denominator = text::number_lines(&formula.denominator, cells(length.max(8)), usize::MAX);
        lines.extend(denominator.iter().map(|part| Line::styled(format!(" {part:^length$}"), theme.palette.teal.ink)));
    }
    let Board { rows, cols } = question.board;
    let mut words = String::new();
    if rows == cols && rows >= from {
        words += &format!("\nPut n = {rows}, and it gives {{{}}}.\n", text::number(&formula.count(rows), 200));
    }
    if from > 1 {
        let counts: Vec<String> =
            formula.exceptions.iter().zip(1..).map(|(count, n)| format!("n = {n}: {{{}}}", grouped(count))).collect();
        let counts = text::sum(&counts).replace(' ', "   ");
        words += &format!(
            "\nSmaller boards are too cramped for every cluster of attacks to fit. Their counts are:\n{counts}\n"
        );
    }
    let degree = formula.numerator.len() - 1;
    words += &format!(
        "\nThe polynomial has degree {degree}, two for each piece, so exact counts on {} of enough size fix it.",
        text::counted(degree + 1, "board")
    );
    lines.extend(marked(&words, theme, width));
    lines
}
