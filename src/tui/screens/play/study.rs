//! The questions that go beyond a hint: why, all steps, the solution path, and playing on.

use super::note::{Note, Tone};
use super::{Play, Question};
use crate::board::Digit;
use crate::budget::Budget;
use crate::game::{self, Advice, Game, Intent, SoundPosition, Stage, Walk, Why};
use crate::step::{Step, Technique};
use crate::tui::context::{Context, Reply};
use crate::tui::screens::study::{StepsScreen, WalkScreen};
use crate::tui::widgets::count;

impl Play {
    /// Asks which candidate, unless the cell leaves no choice.
    pub(super) fn ask_why(&mut self, cx: &mut Context<Self>) {
        let (sheet, cell) = (self.game.sheet(), self.cursor.cell);
        match sheet[cell].value.or(sheet[cell].marks().single()) {
            Some(digit) => self.why(digit, cx),
            None => self.question = Some(Question::Why),
        }
    }

    pub(super) fn why(&mut self, digit: Digit, cx: &mut Context<Self>) {
        let (target, allowed) = (self.cursor.cell.with(digit), cx.settings().techniques());
        let work = move |game: &Game, budget: &Budget| game::why(game, target, allowed, budget);
        self.study(work, cx, move |play, why, cx| match why {
            Why::Plain(frame) => play.say(Note::Reason(frame)),
            Why::Steps(walk) => {
                play.log_study(walk.steps().iter().map(|step| step.technique).max(), cx);
                cx.open(WalkScreen::why(target, walk, Self::on_apply(cx)));
            }
        });
    }

    pub(super) fn list_steps(&mut self, cx: &mut Context<Self>) {
        let allowed = cx.settings().techniques();
        self.study(
            move |game, budget| SoundPosition::of(game, allowed, budget),
            cx,
            |play, sound, cx| {
                play.log_study(None, cx);
                cx.open(StepsScreen::new(sound, Self::on_apply(cx)));
            },
        );
    }

    /// From where the player is, or from the start once the game is over.
    pub(super) fn show_path(&mut self, cx: &mut Context<Self>) {
        let allowed = cx.settings().techniques();
        let work = move |game: &Game, budget: &Budget| {
            let played = if game.is_solved() { 0 } else { game.played() };
            let sound = SoundPosition::of(&game.as_it_stood(played, game.elapsed()), allowed, budget)?;
            Ok((sound.next_step(budget)?, sound))
        };
        self.study(work, cx, |play, (step, sound), cx| {
            play.log_study(Some(step.technique), cx);
            let on_apply = (!play.game.is_solved()).then(|| Self::on_apply(cx));
            cx.open(WalkScreen::path(Walk::new(sound.position, step), sound.allowed, on_apply));
        });
    }

    /// A stray key should not end the game, so where the routine steps would, it takes a second press.
    pub(super) fn play_on(&mut self, cx: &mut Context<Self>) {
        let (allowed, finish) = (cx.settings().techniques(), matches!(self.note, Some(Note::OnlyRoutineLeft)));
        let work = move |game: &Game, budget: &Budget| {
            Ok(SoundPosition::of(game, allowed, budget)?.routine_steps(game.level, budget)?)
        };
        self.study(work, cx, move |play, path, cx| {
            if path.steps.is_empty() {
                play.say(Note::words(Tone::Plain, "Over to you", "No routine step is left here. Press t for a hint."));
            } else if path.solved && !finish {
                play.say(Note::OnlyRoutineLeft);
            } else {
                play.log_study(None, cx);
                play.apply_steps(&path.steps, true, cx);
            }
        });
    }

    /// Works out an answer in the background, and shows a mistake instead if there is one.
    fn study<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Game, &Budget) -> Result<T, Box<Advice>> + Send + 'static,
        cx: &mut Context<Self>,
        then: impl FnOnce(&mut Self, T, &mut Context<Self>) + 'static,
    ) {
        self.ask(work, cx, |play, answer, cx| match answer {
            // Under another screen, the player has moved on.
            Ok(_) if play.ticked.is_none() => {}
            Ok(answer) => then(play, answer, cx),
            Err(advice) => play.say(Note::from(*advice)),
        });
    }

    fn log_study(&mut self, technique: Option<Technique>, cx: &mut Context<Self>) {
        if !self.game.is_solved() {
            self.game.note_hint(technique, Stage::Conclusion);
            self.save(cx);
        }
    }

    fn on_apply(cx: &Context<Self>) -> Reply<Vec<Step>> {
        cx.reply(|play, steps: Vec<Step>, cx| play.apply_steps(&steps, false, cx))
    }

    fn apply_steps(&mut self, steps: &[Step], fill_all: bool, cx: &mut Context<Self>) {
        let intent = Intent::ApplyAll { steps, fill_all, clear_peers: cx.settings().auto_clear_marks };
        if self.change(|game| game.act(intent), cx) && steps.len() > 1 {
            cx.toast(format!("Played {}. Press u to take them back.", count(steps.len(), "step")));
        }
        let changed = steps.iter().rev().flat_map(|step| step.place.iter().chain(&step.remove));
        self.pane.reveal(changed.map(|candidate| candidate.cell).collect());
    }
}
