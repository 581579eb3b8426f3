//! The words beside a board: a title, a frame's text and legend, and the keys that go on from there.

use super::{key_bar, write};
use crate::board::Rules;
use crate::step::{Frame, Phrase, Text};
use crate::tui::prelude::*;

/// How much of the argument so far stays in view where the panel is short of room.
const LINES_KEPT: usize = 4;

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

#[derive(Clone)]
pub struct Page {
    pub tone: Tone,
    pub title: &'static str,
    /// A quiet line under the title.
    pub subtitle: Option<String>,
    /// The argument so far, which stays in view above the frame's own words.
    pub earlier: Text,
    /// Its picture goes on the board.
    pub frame: Frame,
    /// A chain in Eureka notation.
    pub eureka: Option<String>,
    pub buttons: Vec<Button>,
}

impl Page {
    pub fn new(tone: Tone, title: &'static str, text: impl Phrase) -> Self {
        Self::of_frame(tone, title, Frame::new(text.into_text()))
    }

    pub fn of_frame(tone: Tone, title: &'static str, frame: Frame) -> Self {
        Self { tone, title, subtitle: None, earlier: Text::default(), frame, eureka: None, buttons: Vec::new() }
    }

    /// While an answer is worked out.
    pub fn looking() -> Self {
        Self::new(Tone::Plain, "Looking...", "").with(buttons![Back = "stop the search"])
    }

    /// Adds keys, under words that suit this page.
    #[must_use]
    pub fn with(mut self, buttons: Vec<Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    /// Keeps only the keys that can be pressed now.
    #[must_use]
    pub fn offered(mut self, screen: &impl Screen) -> Self {
        self.buttons.retain(|button| button.command == Command::Back || screen.offers(button.command));
        self
    }

    /// `text` keeps the scroll of words that do not fit.
    pub fn draw(&self, rules: &Rules, text: &mut TextPanel, area: Rect, canvas: &mut Canvas) {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let rest = write(self.title, self.tone.style(theme), area, canvas);
        let rest = after_gap(write(self.subtitle.as_deref().unwrap_or_default(), theme.dim, rest, canvas));
        let dimmed =
            |text: &Text, width| paragraph(&text.in_numbers(theme.numbers).plain(rules, notation), theme.dim, width);
        let lines = |width| {
            let mut lines = dimmed(&self.earlier, width);
            lines.extend(match self.tone {
                Tone::Quiet => dimmed(&self.frame.text, width),
                _ => prose::lines(&self.frame.text, rules, notation, theme, width),
            });
            let eureka = paragraph(self.eureka.as_deref().unwrap_or_default(), theme.dim, width);
            for part in [eureka, prose::legend(&self.frame, theme, width)] {
                lines.extend((!part.is_empty()).then(Line::default));
                lines.extend(part);
            }
            lines
        };
        let needed = height(&lines(rest.width));
        // The keys have a row each, unless the words need the room.
        let roomy = usize::from(needed) + self.buttons.len() < rest.height.into();
        let rows = key_bar::pack(&self.buttons, if roomy { 0 } else { rest.width }, canvas.keys);
        let room = rest.height.saturating_sub(cells(rows.len() + usize::from(!rows.is_empty())));
        let (words, below) = split_top(rest, needed.min(room));
        // The last of the earlier lines come before the legend, but not before the frame's own words.
        let [earlier, own] =
            [&self.earlier, &self.frame.text].map(|text| dimmed(text, rest.width.saturating_sub(1)).len());
        text.open_at(earlier.saturating_sub(usize::from(words.height).saturating_sub(own).min(LINES_KEPT)));
        text.draw(words, canvas, |width, _| lines(width));
        for (buttons, row) in rows.into_iter().zip(below.rows().skip(1)) {
            key_bar::row(buttons, row, canvas);
        }
    }
}
