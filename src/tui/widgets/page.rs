//! The words beside a board: a title, a frame's text and legend, and the keys that go on from there.

use super::{key_bar, write};
use crate::board::Rules;
use crate::step::{Frame, Phrase, Text};
use crate::tui::facts::{self, Spacing};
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
    /// That is shown only to those who have asked for the chain link by link, or for brief hints.
    pub hides_eureka: bool,
    pub buttons: Vec<Button>,
    /// It is part of an argument, and is set a fact to a line.
    pub is_argument: bool,
    /// If it is the whole of one, the conclusion alone, for those who want it brief.
    pub conclusion: Option<Text>,
}

impl Page {
    pub fn new(tone: Tone, title: &'static str, text: impl Phrase) -> Self {
        Self::of_frame(tone, title, Frame::new(text.into_text()))
    }

    pub fn of_frame(tone: Tone, title: &'static str, frame: Frame) -> Self {
        Self {
            tone,
            title,
            subtitle: None,
            earlier: Text::default(),
            frame,
            eureka: None,
            hides_eureka: false,
            buttons: Vec::new(),
            is_argument: false,
            conclusion: None,
        }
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

    /// The earlier words and the frame's own, each in the pieces that are best not parted.
    fn words(&self, rules: &Rules, width: u16, spacing: Spacing, canvas: &Canvas) -> [Vec<Vec<Line<'static>>>; 2] {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let set = |text: &Text, is_dim: bool| {
            let plain = if is_dim { theme.dim } else { theme.text };
            if self.is_argument {
                let mut parts = facts::parts(text, rules, notation, theme);
                parts.iter_mut().filter(|_| is_dim).for_each(|part| part.dim(plain));
                return facts::set(&parts, plain, width, spacing);
            }
            let mut spans = prose::spans(text, rules, notation, theme);
            spans.iter_mut().filter(|_| is_dim).for_each(|span| span.style = plain);
            vec![prose::wrap(spans, width)]
        };
        let own = match self.conclusion.as_ref().filter(|_| canvas.settings.brief_hints) {
            Some(conclusion) => {
                let chain =
                    self.eureka.iter().flat_map(|chain| [paragraph(chain, theme.text, width), vec![Line::default()]]);
                chain.chain(set(conclusion, false)).collect()
            }
            None => set(&self.frame.text.lettered(theme.letters(&self.frame)), self.tone == Tone::Quiet),
        };
        [set(&self.earlier, true), own]
    }

    /// The freest that leaves room for the title, the legend and the keys. Only a whole argument has gaps.
    fn spacing(&self, rules: &Rules, area: Rect, canvas: &Canvas) -> Spacing {
        let with_gap = |rows: usize| rows + usize::from(rows > 0);
        // A key to signs needs a gap, or it reads as more of the conclusion.
        let [legend, short] =
            [u16::MAX, 0].map(|rows| prose::legend(&self.frame, canvas.theme, area.width, rows).len());
        // The gaps between parts help more than all but the key to colours.
        let (legend, short) = (legend + usize::from(legend > 1), if short > 1 { short + 1 } else { 0 });
        let notation = self.eureka.as_ref().filter(|_| !self.hides_eureka).map_or(0, |it| it.len().div_ceil(16));
        let others = 2 + usize::from(self.subtitle.is_some()) + with_gap(self.buttons.len()) + with_gap(notation);
        let rows = |spacing| self.words(rules, area.width, spacing, canvas).concat().concat().len();
        let fits = |&spacing: &Spacing| {
            let needed = others + rows(spacing) + if spacing == Spacing::Airy { legend } else { short };
            // At a pinch, the gap under the title goes too.
            needed - usize::from(spacing == Spacing::Snug) <= area.height.into()
        };
        let is_whole = self.conclusion.is_some() && !canvas.settings.brief_hints;
        let with_gaps =
            [Spacing::Airy, Spacing::Grouped, Spacing::Framed, Spacing::Snug].into_iter().filter(|_| is_whole);
        with_gaps.chain([Spacing::Phrased]).find(fits).unwrap_or(Spacing::Tight)
    }

    /// `text` keeps the scroll of words that do not fit.
    pub fn draw(&self, rules: &Rules, text: &mut TextPanel, area: Rect, canvas: &mut Canvas) {
        let (theme, spacing) = (canvas.theme, self.spacing(rules, area, canvas));
        // A whole argument that is a few rows too long is run together, so that none of it is out of sight.
        if self.is_argument && self.conclusion.is_some() {
            let rows = |page: &Self| height(&page.words(rules, area.width, spacing, canvas).concat().concat());
            let (room, together) = (area.height.saturating_sub(2), Self { is_argument: false, ..self.clone() });
            if rows(self) > room + u16::from(self.subtitle.is_none()) && rows(&together) < room {
                return together.draw(rules, text, area, canvas);
            }
        }
        let rest = write(self.title, self.tone.style(theme), area, canvas);
        let mut rest = write(self.subtitle.as_deref().unwrap_or_default(), theme.dim, rest, canvas);
        let words = |width, canvas: &Canvas| self.words(rules, width, spacing, canvas).concat().concat();
        let mut needed = height(&words(rest.width, canvas));
        // The words come first. The gap, the legend and a chain's notation take what room is left, in that order.
        let key_rows = |width| key_bar::pack(&self.buttons, width, canvas.keys);
        let for_keys = |rows: usize| cells(rows + usize::from(rows > 0));
        let mut spare = rest.height.saturating_sub(for_keys(key_rows(rest.width).len()) + needed);
        // That marks are hidden matters more than the gap.
        if spare > u16::from(self.frame.only.is_some()) || !self.is_argument {
            (rest, spare) = (after_gap(rest), spare.saturating_sub(1));
        }
        let notation =
            self.eureka.as_deref().filter(|_| !canvas.settings.brief_hints && !self.hides_eureka).unwrap_or_default();
        let mut notes = Vec::new();
        for part in [prose::legend(&self.frame, theme, rest.width, spare), paragraph(notation, theme.dim, rest.width)] {
            if !part.is_empty() && height(&part) <= spare {
                // Being dim, it can do without a gap better than the argument can.
                let part = Vec::from_iter((height(&part) < spare).then(Line::default).into_iter().chain(part));
                (spare, needed) = (spare - height(&part), needed + height(&part));
                notes.extend(part);
            }
        }
        // The keys have a row each, unless the words need the room.
        let rows = key_rows(if usize::from(needed) + self.buttons.len() < rest.height.into() { 0 } else { rest.width });
        let (mut place, below) = split_top(rest, needed.min(rest.height.saturating_sub(for_keys(rows.len()))));
        for (buttons, row) in rows.into_iter().zip(below.rows().skip(1)) {
            key_bar::row(buttons, row, canvas);
        }
        // The conclusion of a long argument stays in view while the rest scrolls.
        let [earlier, mut own] = self.words(rules, rest.width.saturating_sub(1), spacing, canvas);
        let last =
            own.pop_if(|last| self.conclusion.is_some() && needed > place.height && height(last) * 2 < place.height);
        if let Some(last) = last {
            // Without a rule, it would be read as the end of the sentence above it.
            let rule = Line::styled(theme.glyph("─", "-").repeat(place.width.into()), theme.dim);
            let last = [vec![rule], last].concat();
            let foot;
            (place, foot) = split_bottom(place, height(&last));
            last.into_iter().zip(foot.rows()).for_each(|(line, row)| canvas.put(line, row));
            return text.draw(place, canvas, |_, _| own.concat());
        }
        // The last of the earlier lines stay in view, but not before the frame's own words.
        let [earlier, own] = [earlier, own].map(|pieces| pieces.concat().len());
        text.open_at(earlier.saturating_sub(usize::from(place.height).saturating_sub(own).min(LINES_KEPT)));
        text.draw(place, canvas, |width, canvas| [words(width, canvas), notes.clone()].concat());
    }
}
