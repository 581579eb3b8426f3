//! The question and its count, which stands above every view.

use super::*;
use crate::knights::{self, Answer, Effort, Pieces, challenge};

pub struct Inquiry {
    pub question: Question,
    pub answer: Work<Answer, (Question, Effort)>,
    pub jobs: Jobs,
    /// The question that is to be answered however long it takes.
    forced: Option<Question>,
    /// The last challenge, until the player gives up on it.
    pub challenge: Option<Question>,
    pub challenges_set: u64,
}

impl Inquiry {
    pub fn new(stored: &KnightsSettings) -> Self {
        let (question, (answer, jobs)) = (stored.question(), Default::default());
        let last = (question.pieces == Pieces::Most)
            .then(|| challenge::challenge(stored.challenge, &Budget::unlimited()).ok())
            .flatten();
        Self { question, answer, jobs, forced: None, challenge: last, challenges_set: stored.challenge }
    }

    pub fn count(&mut self, cx: &mut Context<Knights>) {
        self.forced.take_if(|forced| *forced != self.question);
        let asked = (self.question.clone(), self.effort());
        let count: Worker<_, (_, _)> = |(question, effort), budget| knights::count(question, *effort, budget);
        self.answer.ask(asked, count, &mut self.jobs, cx);
    }

    pub fn force(&mut self) {
        (self.forced, self.jobs.cancelled) = (Some(self.question.clone()), false);
    }

    pub fn effort(&self) -> Effort {
        if self.forced.is_some() { Effort::Forced } else { Effort::Ordinary }
    }

    pub fn next_challenge(&mut self) {
        self.challenges_set = self.challenges_set.saturating_add(1);
        self.challenge = challenge::challenge(self.challenges_set, &Budget::unlimited()).ok();
        self.question = self.challenge.clone().unwrap_or_default();
    }

    /// Changing the question leaves the challenge.
    pub fn is_challenge(&self) -> bool {
        self.challenge.as_ref() == Some(&self.question)
    }

    /// With the digits on up to `most` lines.
    pub fn lines(&self, canvas: &Canvas, width: u16, most: usize) -> Vec<Line<'static>> {
        let theme = canvas.theme;
        if self.is_challenge() {
            return paragraph(&challenge::task(self.challenges_set, &self.question), theme.title, width);
        }
        if let Some(error) = self.answer.error() {
            return text::refusal(error, |nearest| format!("{{accept}} counts {nearest} instead."), canvas, width);
        }
        let Some(answer) = self.answer.value() else { return vec![self.answer.waiting(&self.jobs, canvas)] };
        let digits = text::number_lines(&answer.count, width, most);
        let mut lines: Vec<Line> = digits.into_iter().map(|part| Line::from(Span::styled(part, theme.good))).collect();
        let noun = if answer.count.bits() == 1 { "peaceful placement" } else { "peaceful placements" };
        let share = self.question.share(&answer.count).map(|share| format!(" · {{{share}}} of all"));
        let most = answer.most.filter(|_| self.question.pieces == Pieces::Most);
        let of = most.map(|most| format!(" of {{{}}}", Pieces::Exactly(most).describe(self.question.piece)));
        let beside = marked(&format!("{noun}{}", share.or(of).unwrap_or_default()), theme, width);
        match (&mut lines[..], &beside[..]) {
            ([number], [words]) if number.width() + 1 + words.width() <= width.into() => {
                number.extend([Span::raw(" ")].into_iter().chain(words.spans.clone()));
            }
            _ => lines.extend(beside),
        }
        let fit = answer.most.map_or(String::new(), |most| format!(" At most {most} fit."));
        let classes = if self.question.distinct { "Up to rotation and reflection, by" } else { "Counted by" };
        lines.extend(paragraph(&format!("{classes} {}.{fit}", answer.method.name()), theme.dim, width));
        lines
    }
}
