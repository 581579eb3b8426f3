//! What the side panel says: a hint, a mistake, or what the state of the game calls for.

use std::borrow::Cow;

use super::actions::{Action, KEYS};
use super::{Mode, Play, Question};
use crate::game::{Hint, Mistake, Stage};
use crate::step::{Frame, Text};
use crate::store::Settings;
pub use crate::tui::widgets::Tone;
use crate::tui::widgets::{Page, clock};

/// An answer that stays on show until the board changes.
pub enum Note {
    Hint(Box<Hint>),
    /// It says where only on request.
    Mistake {
        mistake: Mistake,
        located: bool,
    },
    /// A "why" that takes no technique.
    Reason(Frame),
    /// Playing on would finish the puzzle.
    OnlyRoutineLeft,
    Words {
        tone: Tone,
        title: &'static str,
        text: &'static str,
    },
}

/// Lets a page offer the play screen's keys.
pub trait Offer {
    fn offer(self, action: Action, label: &'static str) -> Self;
}

impl Offer for Page<'_> {
    fn offer(self, action: Action, label: &'static str) -> Self {
        self.button(KEYS.button(action), label)
    }
}

impl Note {
    pub fn words(tone: Tone, title: &'static str, text: &'static str) -> Self {
        Self::Words { tone, title, text }
    }

    pub fn frame(&self) -> Cow<'_, Frame> {
        self.page().frame
    }

    fn page(&self) -> Page<'_> {
        match self {
            Self::Hint(hint) => hint_page(hint),
            Self::Mistake { mistake, located } => {
                let mut page = Page::new(Tone::Bad, "A mistake", mistake.summary());
                if *located {
                    page.frame = Cow::Owned(mistake.frame());
                } else {
                    page = page.offer(Action::Hint, "show where");
                }
                page.offer(Action::Rewind, if mistake.rewind_to.is_some() { "rewind to before" } else { "erase it" })
            }
            Self::Reason(frame) => Page::of_frame(Tone::Plain, "Why", Cow::Borrowed(frame)),
            Self::OnlyRoutineLeft => {
                Page::new(Tone::Good, "Plain sailing", "Routine steps finish the puzzle from here.")
                    .offer(Action::PlayOn, "finish it for me")
            }
            Self::Words { tone, title, text } => Page::new(*tone, title, *text),
        }
    }
}

fn hint_page(hint: &Hint) -> Page<'_> {
    let mut subtitle = format!("hint {}/{}", hint.stage().number(), Stage::ALL.len());
    if let Some((frame, frames)) = hint.progress() {
        subtitle += &format!(", part {frame}/{frames}");
    }
    let mut page = Page::new(Tone::Plain, hint.name().unwrap_or("Where to look"), Text::default());
    (page.subtitle, page.frame) = (Some(subtitle), Cow::Borrowed(hint.frame()));
    page.eureka = hint.step().eureka.as_deref().filter(|_| hint.is_at_end());
    if !hint.is_at_end() {
        let more = match hint.stage() {
            Stage::Where => "name the technique",
            Stage::Name => "show the pattern",
            Stage::Pattern => "show what follows",
            Stage::Conclusion => "read on",
        };
        page = page.offer(Action::Hint, more);
    }
    if hint.stage() == Stage::Conclusion {
        page = page.offer(Action::HintBack, "go back");
    }
    if hint.progress().is_some_and(|(frame, frames)| frames - frame > 1) {
        page = page.offer(Action::HintLast, "last part");
    }
    page.offer(Action::Apply, "apply").offer(Action::Lesson, "lesson")
}

impl Play {
    /// The most pressing thing that there is to say.
    pub(super) fn page(&self, settings: &Settings) -> Option<Page<'_>> {
        let sheet = self.game.sheet();
        Some(if self.game.is_paused() {
            Page::new(Tone::Plain, "Paused", "The clock has stopped.").offer(Action::Resume, "resume")
        } else if self.game.is_solved() {
            Page::new(Tone::Good, "Solved", self.result())
                .offer(Action::Review, "review the game")
                .offer(Action::NewGame, "new game")
        } else if self.question == Some(Question::Why) {
            Page::new(
                Tone::Plain,
                "Why which digit?",
                "Press a digit, or click any mark, to see why it is true or false there.",
            )
        } else if self.question == Some(Question::Filter) {
            Page::new(Tone::Plain, "Which digit?", "Press a digit to pick out its candidates.")
        } else if let Some(note) = &self.note {
            note.page()
        } else if self.pending.is_some() {
            Page::new(Tone::Plain, "Looking...", "Esc stops the search.")
        } else if sheet.in_what_if() {
            let mut page = Page::new(Tone::Plain, "What if?", "Your entries are trials until you keep them.");
            if let Some(contradiction) = sheet.contradiction() {
                (page.tone, page.title) = (Tone::Bad, "Contradiction");
                page.frame = Cow::Owned(contradiction.frame(self.game.rules()));
            }
            page.offer(Action::Discard, "discard the trials").offer(Action::Keep, "keep them")
        } else if self.mode == Mode::Colour {
            Page::new(Tone::Plain, "Colouring", "A digit colours its mark. The same again takes the colour off.")
                .offer(Action::Paint, "colour the cell")
                .offer(Action::StepColour(1), "next colour")
                .offer(Action::Colour, "done")
        } else if sheet.empty_cells() == 0 {
            Page::new(Tone::Warning, "Not quite", "The board is full, but digits clash.").offer(Action::Check, "check")
        } else if self.game.moves().len() == 0 {
            self.opening_page()
        } else if settings.show_tips {
            self.tip()
        } else {
            return None;
        })
    }

    fn result(&self) -> String {
        let hints = match self.game.hint_requests().len() {
            0 => "no hints".to_owned(),
            1 => "one hint".to_owned(),
            count => format!("{count} hints"),
        };
        format!("You finished in {}, with {hints}.", clock(self.game.elapsed()))
    }
}
