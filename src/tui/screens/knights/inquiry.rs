//! The question and its count, which stands above every view.

use super::*;
use crate::knights::{self, Answer};
use crate::tui::widgets::paragraph;

pub struct Inquiry {
    pub question: Question,
    pub answer: Work<Answer>,
    pub jobs: Jobs,
}

impl Inquiry {
    pub fn new(question: Question) -> Self {
        Self { question, answer: Work::default(), jobs: Jobs::default() }
    }

    pub fn count(&mut self, cx: &mut Context<Knights>) {
        self.answer.ask(self.question.clone(), knights::count, &mut self.jobs, cx);
    }

    /// With the digits on up to `most` lines.
    pub fn lines(&self, canvas: &Canvas, width: u16, most: usize) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        if let Some(error) = self.answer.error() {
            return text::refusal(error, |nearest| format!("{{accept}} counts {nearest} instead."), canvas, width);
        }
        let Some(answer) = self.answer.value() else { return vec![self.answer.waiting(&self.jobs, canvas)] };
        let digits = text::number_lines(&answer.count, width, most);
        let mut lines: Vec<Line> = digits.into_iter().map(|part| Line::from(Span::styled(part, theme.good))).collect();
        let noun = if answer.count.bits() == 1 { "peaceful placement" } else { "peaceful placements" };
        let share = self.question.share(&answer.count).map(|share| format!(" · {{{share}}} of all"));
        let beside = marked(&format!("{noun}{}", share.unwrap_or_default()), theme, width);
        match (&mut lines[..], &beside[..]) {
            ([number], [words]) if number.width() + 1 + words.width() <= width.into() => {
                number.extend([Span::raw(" ")].into_iter().chain(words.spans.clone()));
            }
            _ => lines.extend(beside),
        }
        let fit = answer.by_k.len().checked_sub(1).map_or(String::new(), |most| format!(" At most {most} fit."));
        let classes = if self.question.distinct { "Up to rotation and reflection, by" } else { "Counted by" };
        lines.extend(paragraph(&format!("{classes} {}.{fit}", answer.method.name()), theme.dim, width));
        lines
    }
}
