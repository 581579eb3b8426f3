//! The formula for squares, strips or rectangles.

use super::*;
use crate::knights::{self, BoardSize, Effort, Family, Formula, Script, Topology};

#[derive(Default)]
pub struct FormulaView {
    /// A strip has as many rows as the question's board.
    family: Family,
    formula: Work<Formula, (Question, Family, Effort)>,
    scroll: TextPanel,
}

impl View for FormulaView {
    fn act(&mut self, command: Command, _: &mut Inquiry, cx: &mut Context<Knights>) {
        match (command, self.formula.value()) {
            (Command::OtherBoards, _) => {
                self.scroll = TextPanel::default();
                self.family = match self.family {
                    Family::Square => Family::Rows(1),
                    Family::Rectangle => Family::Square,
                    _ => Family::Rectangle,
                };
            }
            (Command::CopyPlain | Command::CopyLatex, Some(formula)) => {
                let (script, name) =
                    if command == Command::CopyLatex { (Script::Latex, "LaTeX") } else { (Script::Bare, "text") };
                cx.copy(formula.written(script));
                cx.toast(format!("Copied the formula as {name}, if your terminal allows it."));
            }
            _ => self.scroll.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Question) {
        self.scroll.mouse(mouse);
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        match command {
            Command::CopyPlain | Command::CopyLatex => self.formula.value().is_some(),
            _ => command == Command::OtherBoards || scrolls(command) && self.scroll.overflows(),
        }
    }

    fn bar(&self) -> Vec<Button> {
        buttons![NextGroup = "setting", OtherBoards, CopyPlain, CopyLatex, Down, Up]
    }

    fn prepare(&mut self, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        if let Family::Rows(rows) = &mut self.family {
            *rows = inquiry.question.board.rows;
        }
        let asked = (inquiry.question.on_whole(BoardSize::square(1)), self.family, inquiry.effort());
        let derive: Worker<_, (_, _, _)> =
            |(question, family, effort), budget| knights::formula(question, *family, *effort, budget);
        self.formula.ask(asked, derive, &mut inquiry.jobs, cx);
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
    let (pieces, from, family) = (question.pieces.describe(question.piece), formula.valid_from, formula.family);
    let kind = match question.topology {
        Topology::Flat if question.without.is_empty() => "board",
        Topology::Flat => "board, with no holes and",
        topology => topology.name(),
    };
    let (size, sides) =
        (family.to_string().replace('x', " × "), if family == Family::Rectangle { "m, n" } else { "n" });
    let opening = format!("On the {size} {kind} with {{{sides} ≥ {from}}}, the number of ways to place {pieces} is");
    let (BoardSize { rows, cols }, period) = (question.board, formula.cases.len());
    let mut words = String::new();
    if period > 1 {
        words += &format!("\nwhere r goes by the remainder when n is divided by {period}:\n");
        for (remainder, terms) in formula.remainders(text::script(theme)).iter().enumerate() {
            let remainder = format!("{remainder:>4}").replace(' ', &text::GLUE.to_string());
            words += &format!("{remainder}: [r = {}]\n", text::sum(terms));
        }
    }
    let put = match family {
        Family::Rectangle => (rows.min(cols) >= from).then(|| format!("m = {rows} and n = {cols}")),
        _ => (family.board(cols) == question.board && cols >= from).then(|| format!("n = {cols}")),
    };
    if let Some(put) = put {
        words += &format!("\nPut {put}, and it gives {{{}}}.\n", text::number(&formula.at(rows, cols), 200));
    }
    if !formula.smaller.is_empty() {
        let why = match question.topology {
            Topology::Flat => "Smaller boards are too cramped for every cluster of attacks to fit",
            _ => "On smaller boards, a chain of attacks can reach round and meet itself",
        };
        let which = if formula.smaller.len() as u64 + 1 == from { "Their" } else { "The first" };
        words += &format!("\n{why}. {which} counts are:\n{}\n", text::by_n(&formula.smaller));
    }
    if !formula.is_least {
        words += &format!("\nIt has not been tried at {}, where it may hold too.\n", from - 1);
    }
    if period == 1 && family == Family::Square {
        let degree = formula.cases[0].degree();
        let boards = widgets::count(degree as usize + 1, "board");
        words += &format!(
            "\nThe polynomial has degree {degree}, two for each piece, so exact counts on {boards} of enough size fix it."
        );
    }
    let (opening, fraction) = (marked(&opening, theme, width), text::fraction(formula, theme, width));
    [opening, vec![Line::default()], fraction, marked(&words, theme, width)].concat()
}
