//! Asking for hints and checks, and acting on them.

use super::Play;
use super::actions::Action;
use super::note::{Note, Tone};
use crate::budget::{Budget, Stopped};
use crate::game::{self, Advice, Check, Hint, Intent, Stage};
use crate::learn::course::Topic;
use crate::logic;
use crate::search::Verdict;
use crate::tui::context::Context;
use crate::tui::message::Job;
use crate::tui::screen::Screen;
use crate::tui::screens::course::CourseMap;
use crate::tui::screens::lesson::LessonScreen;
use crate::tui::widgets::count;

/// An answer that is being worked out, and the keys that were pressed ahead of it.
pub struct Pending {
    _job: Job,
    queue: Vec<Action>,
}

impl Pending {
    /// Keeps an action that needs the answer, or that follows one which will change the board. Others go ahead.
    pub fn holds(&mut self, action: Action) -> bool {
        let turns = matches!(action, Action::HintBack | Action::HintForward | Action::HintFirst | Action::HintLast);
        let needs_answer =
            turns || matches!(action, Action::Hint | Action::Apply | Action::Check | Action::PlayOn | Action::Lesson);
        let held = needs_answer || self.queue.contains(&Action::Apply);
        if held {
            self.queue.push(action);
        }
        held
    }
}

impl Play {
    pub(super) fn hint(&mut self, cx: &mut Context<Self>) {
        match &mut self.note {
            Some(Note::Hint(hint)) => _ = hint.forward(),
            Some(Note::Mistake { located, .. }) => *located = true,
            _ => {
                let allowed = cx.settings().techniques();
                let advise = move |game: &game::Game, budget: &Budget| game::advise(game, allowed, budget);
                return self.ask(advise, cx, |play, advice, cx| {
                    play.say(advice.into());
                    play.log_hint(cx);
                });
            }
        }
        self.turn_page();
        self.log_hint(cx);
    }

    pub(super) fn turn_hint(&mut self, turn: impl FnOnce(&mut Hint), cx: &mut Context<Self>) {
        if let Some(Note::Hint(hint)) = &mut self.note {
            turn(hint);
            self.turn_page();
            self.log_hint(cx);
        }
    }

    pub(super) fn open_lesson(&mut self, cx: &mut Context<Self>) {
        let Some(Note::Hint(hint)) = &self.note else { return cx.open(CourseMap::default()) };
        LessonScreen::open(Topic::of(hint.step().technique), None, cx);
        // The lesson gives the name away, so that much of the hint counts as seen.
        if hint.name().is_none() {
            self.hint(cx);
        }
    }

    pub(super) fn check(&mut self, cx: &mut Context<Self>) {
        if let Some(Note::Mistake { .. }) = self.note {
            return self.hint(cx);
        }
        let check = |game: &game::Game, budget: &Budget| match game::check(game, budget) {
            Ok(Check::AllRight | Check::Solved) => Note::words(Tone::Good, "Check", "All is right so far."),
            Ok(Check::Mistake(mistake)) => Advice::Mistake(mistake).into(),
            Ok(Check::NoSolution) => Advice::NoSolution.into(),
            Err(stopped) => Advice::Stopped(stopped).into(),
        };
        self.ask(check, cx, |play, note, _| play.say(note));
    }

    /// Applies the hint on show, or takes back the mistake.
    pub(super) fn accept(&mut self, cx: &mut Context<Self>) {
        match self.note.take() {
            Some(Note::Hint(hint)) => {
                let step = hint.step();
                self.edit(Intent::Apply { step, clear_peers: cx.settings().auto_clear_marks }, cx);
                if let Some(changed) = step.place.first().or(step.remove.first()) {
                    self.pane.reveal(vec![changed.cell]);
                }
            }
            Some(Note::Mistake { mistake, .. }) => match mistake.rewind_to {
                Some(played) => {
                    let undone = self.game.played().saturating_sub(played);
                    self.change(|game| game.go_to(played), cx);
                    cx.toast(format!("Rewound {}. Press r to redo.", count(undone, "move")));
                }
                None => self.edit(Intent::Erase { cells: &mistake.cells() }, cx),
            },
            other => self.note = other,
        }
    }

    pub(super) fn put_note_away(&mut self) {
        (self.note, self.pending) = (None, None);
        self.turn_page();
    }

    pub(super) fn say(&mut self, note: Note) {
        self.note = Some(note);
        self.turn_page();
    }

    /// Works out an answer in the background. Any change to the board drops the job.
    pub(super) fn ask<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&game::Game, &Budget) -> T + Send + 'static,
        cx: &mut Context<Self>,
        then: impl FnOnce(&mut Self, T, &mut Context<Self>) + 'static,
    ) {
        let game = self.game.clone();
        let answer = move |play: &mut Self, answer, cx: &mut Context<Self>| {
            let queue = play.pending.take().map(|pending| pending.queue).unwrap_or_default();
            let revision = play.game.revision();
            then(play, answer, cx);
            // With neither a note nor a move, the answer was another screen, which those keys were not meant for.
            if play.note.is_some() || play.game.revision() != revision {
                play.catch_up(queue, cx);
            }
        };
        self.put_note_away();
        let job = cx.spawn(Budget::LOGIC, move |budget| work(&game, budget), answer);
        self.pending = Some(Pending { _job: job, queue: Vec::new() });
    }

    fn catch_up(&mut self, queue: Vec<Action>, cx: &mut Context<Self>) {
        for action in queue {
            // An Enter typed ahead meant "apply": it must not rewind past a mistake that the player has not yet seen.
            if self.offers(action) {
                self.act(action, cx);
            }
        }
    }

    /// The note has new words: read them from the top, with their cells in view.
    fn turn_page(&mut self) {
        self.note_text = Default::default();
        if let Some(note) = &self.note {
            self.pane.reveal_frame(&note.frame(), self.game.rules());
        }
    }

    fn log_hint(&mut self, cx: &mut Context<Self>) {
        match &self.note {
            Some(Note::Hint(hint)) => self.game.note_hint(Some(hint.step().technique), hint.stage()),
            Some(Note::Mistake { located: true, .. }) => self.game.note_hint(None, Stage::Pattern),
            _ => self.game.note_hint(None, Stage::Where),
        }
        self.save(cx);
    }

    /// Warns of a puzzle without exactly one solution, and finds the level of one that came without.
    pub(super) fn begin_survey(&mut self, cx: &mut Context<Self>) {
        let game = self.game.clone();
        let survey = move |budget: &Budget| match game.verdict(budget) {
            Ok(Verdict::Unique(_)) if game.level.is_none() => {
                (logic::rate(&game.start().puzzle(), budget).ok().flatten().map(|rating| rating.level), None)
            }
            Ok(Verdict::Several) => (None, Some(Note::words(Tone::Warning, "Several solutions", SEVERAL))),
            Ok(Verdict::NoSolution) => (None, Some(Advice::NoSolution.into())),
            Ok(Verdict::Unique(_)) | Err(_) => (None, None),
        };
        self.survey = Some(cx.spawn(Budget::LOGIC, survey, |play, (level, warning), cx| {
            if play.note.is_none() && !play.game.is_solved() {
                play.note = warning;
            }
            if level.is_some() {
                play.game.level = level;
                play.save(cx);
            }
        }));
    }
}

const SEVERAL: &str = "This puzzle has more than one solution, so logic alone cannot finish it. \
                       You can still play it, and any solution counts.";

impl From<Advice> for Note {
    fn from(advice: Advice) -> Self {
        let (tone, title, text) = match advice {
            Advice::Step(step) => return Self::Hint(Box::new(Hint::new(step))),
            Advice::Mistake(mistake) => return Self::Mistake { mistake, located: false },
            Advice::NoTechnique { several: true } => (
                Tone::Warning,
                "No hint",
                "No technique applies here. This puzzle has several solutions, so you may simply have to choose.",
            ),
            Advice::NoTechnique { several: false } => (
                Tone::Warning,
                "No hint",
                "All is right so far, but no technique in use applies here. \
                 The settings may have some turned off. Or press w to try a digit as a what-if, and see where it leads.",
            ),
            Advice::Solved => (Tone::Good, "No hint", "There is nothing left to find."),
            Advice::NoSolution => (Tone::Bad, "No solution", "No grid fits these givens. Is one of them mistyped?"),
            Advice::Stopped(Stopped::Unproven) => {
                (Tone::Bad, "No hint", "The next step failed its proof. That is a fault in pencilmark.")
            }
            Advice::Stopped(_) => (Tone::Warning, "No answer", "The search reached its limit before it had an answer."),
        };
        Self::words(tone, title, text)
    }
}
