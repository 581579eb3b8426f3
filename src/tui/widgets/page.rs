//! The words beside a board: a title, a frame's text and legend, and the keys that go on from there.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{TextPanel, cells, height, key_bar, paragraph, split_top};
use crate::board::Rules;
use crate::game::Walk;
use crate::step::{Frame, Phrase};
use crate::tui::keys::Button;
use crate::tui::prose;
use crate::tui::screen::Canvas;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Not to be noticed unless it is looked for.
    Quiet,
    Plain,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Quiet => theme.dim,
            Self::Plain => theme.accent,
            Self::Good => theme.good,
            Self::Warning => theme.warning,
            Self::Bad => theme.error,
        }
    }
}

pub struct Page<'a> {
    pub tone: Tone,
    pub title: &'a str,
    /// A quiet line under the title.
    pub subtitle: Option<String>,
    /// Its picture goes on the board.
    pub frame: Cow<'a, Frame>,
    /// A chain in Eureka notation.
    pub eureka: Option<&'a str>,
    pub buttons: Vec<Button>,
}

impl<'a> Page<'a> {
    pub fn new(tone: Tone, title: &'a str, text: impl Phrase) -> Self {
        Self::of_frame(tone, title, Cow::Owned(Frame::new(text.into_text())))
    }

    pub fn of_frame(tone: Tone, title: &'a str, frame: Cow<'a, Frame>) -> Self {
        Self { tone, title, subtitle: None, frame, eureka: None, buttons: Vec::new() }
    }

    /// The frame on show, under its technique's name.
    pub fn of_walk(walk: &'a Walk) -> Self {
        let (step, (_, frame)) = (walk.step(), walk.place());
        Self {
            subtitle: Some(format!("part {}/{}", frame + 1, step.frames.len())),
            eureka: step.eureka.as_deref().filter(|_| frame + 1 == step.frames.len()),
            ..Self::of_frame(Tone::Plain, step.technique.name(), Cow::Borrowed(walk.frame()))
        }
    }

    /// Adds a key, under words that suit this page.
    #[must_use]
    pub fn button(mut self, button: Option<Button>, label: &'static str) -> Self {
        self.buttons.extend(button.map(|button| Button { label, ..button }));
        self
    }

    /// `text` keeps the scroll of words that do not fit.
    pub fn draw(&self, rules: &Rules, text: &mut TextPanel, area: Rect, canvas: &mut Canvas) {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let mut heading = paragraph(self.title, self.tone.style(theme), area.width);
        heading.extend(self.subtitle.iter().flat_map(|subtitle| paragraph(subtitle, theme.dim, area.width)));
        let (top, rest) = split_top(area, height(&heading) + 1);
        canvas.put(Paragraph::new(heading), top);

        let lines = |width| {
            let mut lines = prose::lines(&self.frame.text, rules, notation, theme, width);
            if self.tone == Tone::Quiet {
                lines.iter_mut().flat_map(|line| &mut line.spans).for_each(|span| span.style = theme.dim);
            }
            let eureka = paragraph(self.eureka.unwrap_or_default(), theme.dim, width);
            for part in [eureka, prose::legend(&self.frame, theme, width)] {
                lines.extend((!part.is_empty()).then(Line::default));
                lines.extend(part);
            }
            lines
        };
        let needed = height(&lines(rest.width));
        // The keys have a row each, unless the words need the room.
        let roomy = usize::from(needed) + self.buttons.len() < rest.height.into();
        let rows = key_bar::pack(&self.buttons, if roomy { 0 } else { rest.width });
        let room = rest.height.saturating_sub(cells(rows.len() + usize::from(!rows.is_empty())));
        let (words, below) = split_top(rest, needed.min(room));
        text.draw(words, canvas, lines);
        for (buttons, row) in rows.into_iter().zip(below.rows().skip(1)) {
            key_bar::row(buttons, row, canvas);
        }
    }
}
