//! An answer that stays beside the board until the board changes.

use crate::board::{Candidate, Cell};
use crate::budget::Stopped;
use crate::formats::Understood;
use crate::game::{Advice, Mistake, Sheet, Stage, Suggestion};
use crate::learn::course;
use crate::learn::lesson::Question;
use crate::step::{Frame, Level, Phrase, Technique, Text, say};
use crate::tui::commands::{Button, Command, buttons};
use crate::tui::viewer::{Lead, Viewer};
use crate::tui::widgets::{Page, Tone, count};

pub enum Note {
    Hint(Box<Hint>),
    /// It says where only on request.
    Mistake {
        mistake: Mistake,
        located: bool,
    },
    /// Playing on would finish the puzzle.
    OnlyRoutineLeft,
    Words(Page),
}

pub struct Hint {
    pub viewer: Viewer,
    /// The marks that it needs and the board lacks, and the words that ask for them.
    unmarked: Vec<Candidate>,
    what_to_mark: Text,
    /// What it takes from the player's own marks.
    credit: Text,
    /// Where the digit that it says to look at can go, if the board lacks marks.
    places: Vec<Candidate>,
    /// What it opens up, if it is more than a single.
    gain: Option<String>,
    /// The player has not met the technique, so why it works is told with its name.
    pub is_new: bool,
    /// They have asked why it works.
    pub shows_idea: bool,
    /// Where the cursor stood.
    pub asked_from: Option<Cell>,
}

impl Note {
    pub fn hint(suggestion: Suggestion, sheet: &Sheet) -> Self {
        let (unmarked, what_to_mark) = (suggestion.unmarked(sheet), suggestion.what_to_mark(sheet));
        let credit = suggestion.credit();
        let Suggestion { position, step, unlocks, .. } = suggestion;
        let gain = match unlocks + step.place.len() {
            _ if step.technique.level() == Level::Easy => None,
            0 => Some("It fills no cell yet.".to_owned()),
            cells if cells == sheet.empty_cells() => Some("After it, the rest is routine.".to_owned()),
            cells => Some(format!("It lets you fill {}.", count(cells, "cell"))),
        };
        let followed = step.nudge.lone_digit().filter(|_| !unmarked.is_empty());
        let places = position.open_candidates().filter(|mark| Some(mark.digit) == followed).collect();
        let viewer = Viewer::new(position, step, Lead::Hint);
        Self::Hint(Box::new(Hint {
            viewer,
            unmarked,
            what_to_mark,
            credit,
            places,
            gain,
            is_new: false,
            shows_idea: false,
            asked_from: None,
        }))
    }

    pub fn words(tone: Tone, title: &'static str, text: &'static str) -> Self {
        Self::Words(Page::new(tone, title, text))
    }

    /// A "why" that takes no technique.
    pub fn reason(frame: Frame) -> Self {
        Self::Words(Page::of_frame(Tone::Plain, "Why", frame))
    }

    pub fn moment(technique: Technique) -> Self {
        let words = say!(
            "Nothing easier fills a cell now. This is where the puzzle needs what you have learned: {}.",
            technique.name()
        );
        Self::Words(
            Page::new(Tone::Good, "The moment has come", words)
                .with(buttons![Fill = "fill in the marks", Hint = "a hint"]),
        )
    }

    pub fn no_routine_left() -> Self {
        let page = Page::new(Tone::Plain, "Over to you", "No routine step is left here.");
        Self::Words(page.with(buttons![Hint = "a hint"]))
    }

    /// Shows more of it, or less. Says whether it is a note that does so.
    pub fn turn(&mut self, command: Command) -> bool {
        match self {
            Self::Hint(hint) if command != Command::Check => {
                // From the page on why it works, a key only comes back.
                if !std::mem::take(&mut hint.shows_idea) {
                    hint.viewer.act(command);
                }
            }
            Self::Mistake { located, .. } => *located = true,
            _ => return false,
        }
        true
    }

    /// How much help it has given, for the game's record.
    pub fn help_given(&self) -> (Option<Technique>, Stage) {
        match self {
            Self::Hint(hint) => (Some(hint.viewer.step().technique), hint.viewer.stage()),
            Self::Mistake { located: true, .. } => (None, Stage::Pattern),
            _ => (None, Stage::Where),
        }
    }

    /// Marks to show beside the player's own, without which a pattern could not be checked by eye.
    pub fn lent_marks(&self) -> &[Candidate] {
        match self {
            Self::Hint(hint) if hint.viewer.has_begun() => &hint.unmarked,
            Self::Hint(hint) => &hint.places,
            _ => &[],
        }
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Hint(hint) => hint.page(),
            Self::Mistake { mistake, located } => {
                let page = match located {
                    true => Page::of_frame(Tone::Bad, "A mistake", mistake.frame()),
                    false => Page::new(Tone::Bad, "A mistake", mistake.summary()).with(buttons![Hint = "show where"]),
                };
                page.with(buttons![Rewind = if mistake.rewind_to.is_some() { "rewind to before" } else { "erase it" }])
            }
            Self::OnlyRoutineLeft => {
                Page::new(Tone::Good, "Plain sailing", "Routine steps finish the puzzle from here.")
                    .with(buttons![PlayOn = "finish it for me"])
            }
            Self::Words(page) => page.clone(),
        }
    }
}

impl Hint {
    /// Whether why the technique works is on show.
    pub fn tells_idea(&self) -> bool {
        self.shows_idea || self.is_new && self.viewer.stage() == Stage::Name
    }

    /// Whether the player can still be led to its pattern.
    pub fn can_be_found(&self) -> bool {
        !self.viewer.has_begun() && Question::can_guide(self.viewer.step())
    }

    fn page(&self) -> Page {
        let (mut page, stage) = (self.viewer.page(), self.viewer.stage());
        let idea = || course::idea_in_words(self.viewer.step().technique).into_text();
        let paragraphs = |parts: Vec<Text>| Text::join(parts.into_iter().filter(|part| !part.is_empty()), "\n\n");
        if self.shows_idea {
            page = Page::of_frame(Tone::Plain, self.viewer.step().technique.name(), page.frame.then(idea()));
        } else if stage == Stage::Name {
            let (idea, gain) = (self.is_new.then(idea).unwrap_or_default(), self.gain.clone().filter(|_| !self.is_new));
            let look = say!("{} {}", &page.frame.text, &self.what_to_mark);
            page.frame.text = paragraphs(vec![idea, look, gain.unwrap_or_default().into_text()]);
        } else if stage == Stage::Pattern && !self.credit.is_empty() {
            page.frame.text.push(say!(" {}", &self.credit));
        }
        // The whole argument needs the panel's every row, and the key bar has the same keys.
        if page.conclusion.is_some() { page } else { page.with(self.buttons()) }
    }

    pub fn buttons(&self) -> Vec<Button> {
        let on = match self.viewer.stage() {
            _ if self.shows_idea => buttons![Hint = "back to the hint"],
            Stage::Where => buttons![Hint = "name it", FindIt],
            Stage::Name => buttons![Hint = "show it", FindIt],
            _ if self.viewer.shows_all() => Vec::new(),
            _ => buttons![Hint = "read on"],
        };
        let walk =
            if self.viewer.shows_all() && self.viewer.offers(Command::Unfold) { buttons![Unfold] } else { Vec::new() };
        [on, buttons![Apply], walk, buttons![Lesson = if self.tells_idea() { "the lesson" } else { "why it works" }]]
            .concat()
    }
}

impl From<Advice> for Note {
    fn from(advice: Advice) -> Self {
        let no_hint = |text: &'static str| Page::new(Tone::Warning, "No hint", text);
        Self::Words(match advice {
            Advice::Mistake(mistake) => return Self::Mistake { mistake, located: false },
            Advice::NoTechnique { several: true } => no_hint(
                "No technique applies here. This puzzle has several solutions, so you may simply have to choose.",
            ),
            Advice::NoTechnique { several: false } => no_hint(
                "All is right so far, but no technique in use applies here. \
                 The settings may have some turned off. Or try a digit, and see where it leads.",
            )
            .with(buttons![WhatIf]),
            Advice::SettersRule(Understood::No) => {
                no_hint("The setter's rules differ from pencilmark's, so a hint could mislead you.")
                    .with(buttons![Rules])
            }
            Advice::SettersRule(_) => no_hint("The rest needs the setter's own rule, which pencilmark cannot read.")
                .with(buttons![Rules, NameDrawings]),
            Advice::Solved => Page::new(Tone::Good, "No hint", "There is nothing left to find."),
            Advice::NoSolution => {
                Page::new(Tone::Bad, "No solution", "No grid fits these givens. Is one of them mistyped?")
            }
            Advice::Stopped(Stopped::Unproven) => {
                Page::new(Tone::Bad, "No hint", "The next step failed its proof. That is a fault in pencilmark.")
            }
            Advice::Stopped(_) => {
                Page::new(Tone::Warning, "No answer", "The search reached its limit before it had an answer.")
            }
        })
    }
}
