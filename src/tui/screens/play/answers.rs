//! Asking about the game, and what comes of the answers.

use super::Play;
use super::note::Note;
use super::questions::{Answer, Question};
use crate::game::{Intent, Preferences, Stage};
use crate::learn::progress::Progress;
use crate::step::{Step, Technique, Techniques};
use crate::tui::prelude::*;
use crate::tui::widgets::count;

impl Play {
    /// Asks the player first, until they have once agreed to it.
    pub(super) fn play_on(&mut self, cx: &mut Context<Self>) {
        if cx.settings().play_on_agreed {
            return self.ask(Question::PlayOn { finish: matches!(self.note, Some(Note::OnlyRoutineLeft)) }, cx);
        }
        let question = "This plays all the routine steps for you, which can be much of the puzzle. \
                        After a yes, you are not asked again.";
        cx.confirm("Play on?", question.to_owned(), |play, cx| {
            cx.change_settings(|settings| settings.play_on_agreed = true);
            play.play_on(cx);
        });
    }

    /// The same, while there is something to spoil.
    pub(super) fn show_path(&mut self, cx: &mut Context<Self>) {
        if cx.settings().path_agreed || self.session.game.is_solved() {
            return self.ask(Question::Path, cx);
        }
        let question = "This shows every step from here to the end. After a yes, you are not asked again.";
        cx.confirm("Show the solution?", question.to_owned(), |play, cx| {
            cx.change_settings(|settings| settings.path_agreed = true);
            play.show_path(cx);
        });
    }

    pub(super) fn ask(&mut self, question: Question, cx: &mut Context<Self>) {
        let (game, settings) = (self.session.game.clone(), cx.settings());
        let wanted =
            Preferences { allowed: settings.techniques(), known: self.player.known, simplest: settings.simplest_hints };
        let work = move |budget: &Budget| question.answer(&game, wanted, budget);
        let job = cx.spawn(Budget::LOGIC, work, move |play, answer, cx| {
            let queue = play.waiting.take().map(|waiting| waiting.queue).unwrap_or_default();
            let stays_here = matches!(answer, Answer::Say(_) | Answer::Play(_));
            play.take(answer, cx);
            if matches!(question, Question::Hint) {
                play.log_note(cx);
            }
            // Keys typed ahead were not meant for another screen.
            play.catch_up(if stays_here { queue } else { Vec::new() }, cx);
        });
        (self.note, self.waiting) = (None, Some(job.awaited()));
    }

    fn take(&mut self, answer: Answer, cx: &mut Context<Self>) {
        let on_apply = cx.reply(|play, steps: Vec<Step>, cx| play.apply(&steps, false, cx));
        match answer {
            Answer::Say(note) => {
                let mut note = *note;
                if let Note::Hint(hint) = &mut note {
                    hint.asked_from = Some(self.editor.cursor.cell);
                    hint.is_new = !self.player.met.contains(hint.viewer.step().technique);
                }
                self.note = Some(note);
            }
            // Under another screen, the player has moved on.
            _ if !cx.is_on_top() => {}
            Answer::Walk(heading, viewer, rest) => {
                self.log(viewer.steps().iter().map(|step| step.technique).max(), Stage::Conclusion, cx);
                let on_apply = (!self.session.game.is_solved()).then_some(on_apply);
                cx.open(Route::Walk { heading, viewer, rest, on_apply });
            }
            Answer::List(sound) => {
                self.log(None, Stage::Conclusion, cx);
                cx.open(Route::AllSteps(sound, on_apply));
            }
            Answer::Play(steps) => {
                self.log(None, Stage::Conclusion, cx);
                self.apply(&steps, true, cx);
            }
        }
    }

    pub(super) fn log(&mut self, technique: Option<Technique>, stage: Stage, cx: &mut Context<Self>) {
        if !self.session.game.is_solved() {
            self.session.game.note_hint(technique, stage);
            self.session.save(cx);
        }
    }

    pub(super) fn log_note(&mut self, cx: &mut Context<Self>) {
        if let Some((technique, stage)) = self.note.as_ref().map(Note::help_given) {
            self.log(technique, stage, cx);
            if let Some(new) = technique.filter(|&it| stage >= Stage::Name && !self.player.met.contains(it)) {
                self.player.met = self.player.met | Techniques::only(new);
                cx.update_document(move |progress: &mut Progress| progress.meet(new));
            }
        }
    }

    /// Turns a page of the note on show, or else asks the question.
    pub(super) fn turn_or_ask(&mut self, command: Command, question: Question, cx: &mut Context<Self>) {
        if self.note.as_mut().is_some_and(|note| note.turn(command)) {
            self.log_note(cx)
        } else {
            self.ask(question, cx)
        }
    }

    pub(super) fn apply(&mut self, steps: &[Step], fill_all: bool, cx: &mut Context<Self>) {
        self.intend(Intent::ApplyAll { steps, fill_all, clear_peers: cx.settings().auto_clear_marks }, "", cx);
        if steps.len() > 1 {
            cx.advise(&format!("Played {}. Press {{undo}} to take them back.", count(steps.len(), "step")));
        }
        let changed = steps.iter().rev().flat_map(|step| step.place.iter().chain(&step.remove));
        self.editor.pane.reveal(changed.map(|candidate| candidate.cell).collect());
    }

    /// Applies the hint on show, or takes back the mistake.
    pub(super) fn accept(&mut self, cx: &mut Context<Self>) {
        match self.note.take() {
            Some(Note::Hint(hint)) => self.apply(hint.viewer.steps(), false, cx),
            Some(Note::Mistake { mistake, .. }) => match mistake.rewind_to {
                Some(played) => {
                    let undone = self.session.game.played().saturating_sub(played);
                    self.change(|game| game.go_to(played), "", cx);
                    cx.advise(&format!("Rewound {}. Press {{redo}} to redo.", count(undone, "move")));
                }
                None => self.intend(Intent::Erase { cells: &mistake.cells() }, "", cx),
            },
            other => self.note = other,
        }
    }
}
