//! Takes a run from one position to the next, and keeps its results.

use super::attempt::{Attempt, Showing};
use super::{DrillScreen, editor_for, page};
use crate::game::Stage;
use crate::learn::drill::Drill;
use crate::learn::guide;
use crate::learn::lesson::Question;
use crate::learn::progress::{Grade, Progress};
use crate::learn::ramp::Rung;
use crate::learn::run::{Run, Source};
use crate::step::Technique;
use crate::tui::asking::{FindRequest, FindResult};
use crate::tui::prelude::*;

impl DrillScreen {
    /// Fits a position to the learner's rung, in the background. The last one stays on show until then.
    pub(super) fn deal(&mut self, drill: Drill, cx: &mut Context<Self>) {
        let (pose, plain) = (self.run.posing(drill.clone(), &self.standing.progress), drill);
        let job = cx.spawn(Budget::LOGIC, pose, |screen, posed, cx| {
            let Showing::Waiting(waiting) = std::mem::take(&mut screen.attempt.showing) else { return };
            screen.lay_out(posed.unwrap_or(plain));
            if !screen.guide(cx) {
                screen.catch_up(waiting.queue, cx);
            }
        });
        (self.attempt.showing, self.is_dealt) = (Showing::Waiting(job.awaited()), false);
    }

    /// On the first rung, the learner is led to build the pattern. Says whether they are.
    fn guide(&mut self, cx: &mut Context<Self>) -> bool {
        let drill = &self.attempt.drill;
        let Some(step) = drill.pattern_on_show().filter(|step| Question::can_guide(step) && cx.is_on_top()) else {
            return false;
        };
        let on_found = cx.reply(|screen, FindResult { shown, .. }, cx| {
            let grade = if shown == 0 { Grade::Right } else { Grade::Helped(Stage::Pattern.number()) };
            screen.keep_result(screen.attempt.drill.technique(), grade, cx);
            screen.go_on(cx);
        });
        cx.open(Route::Find(FindRequest {
            position: drill.position.clone(),
            step: step.clone(),
            done: page::onward(&self.run),
            on_found,
            subtitle: Some(format!("{}\n{}", Rung::Guided.name(), self.run.progress())),
            on_left: Some(cx.reply(|_, (), cx| cx.close())),
        }));
        true
    }

    pub(super) fn lay_out(&mut self, drill: Drill) {
        let cell = self.editor.cursor.cell;
        (self.editor, self.first_cell, self.is_dealt) = (editor_for(&drill), Some(cell), true);
        self.editor.cursor.jump(cell);
        self.attempt = Attempt::new(drill);
    }

    pub(super) fn go_on(&mut self, cx: &mut Context<Self>) {
        // In a test, a position that is passed over is a miss.
        if self.attempt.help.is_some() || self.run.exam().is_some() {
            self.keep_result(self.attempt.drill.technique(), Grade::Wrong, cx);
        }
        self.run.index += 1;
        match self.run.drill() {
            Some(drill) => self.deal(drill, cx),
            None if !self.run.counts() || self.run.results.is_empty() => cx.close(),
            None => self.finish(cx),
        }
    }

    pub(super) fn finish(&mut self, cx: &mut Context<Self>) {
        let passed: Vec<String> = match &self.run.source {
            Source::Exam(exam) => exam.passed(&self.run.grades()).into_iter().map(|it| it.milestone()).collect(),
            &Source::Set(technique, _) => guide::settled_by_a_set(technique).into_iter().collect(),
            _ => Vec::new(),
        };
        let (round, score, has_practised) = (self.run.round(), self.run.rights(), !self.run.results.is_empty());
        self.best_before = round.map_or(0, |round| self.standing.progress.best_score(round));
        cx.update_document_at(move |progress: &mut Progress, now| {
            if has_practised {
                progress.note_practice(now);
            }
            round.into_iter().for_each(|round| progress.add_score(round, score));
            passed.into_iter().for_each(|milestone| progress.pass(milestone));
        });
        Self::read_progress(cx);
        self.attempt.showing = Showing::Summary;
    }

    pub(super) fn play_again(&mut self, cx: &mut Context<Self>) {
        self.run.round().into_iter().for_each(|round| self.run = Run::new(Source::Timed(round)));
        self.run.drill().into_iter().for_each(|drill| self.deal(drill, cx));
    }

    /// Only the first result of a position is kept.
    pub(super) fn keep_result(&mut self, technique: Option<Technique>, grade: Grade, cx: &mut Context<Self>) {
        if self.attempt.grade.is_some() {
            return;
        }
        self.attempt.grade = Some(grade);
        self.run.results.push((technique, grade));
        let Some(technique) = technique.filter(|_| self.run.counts()) else { return };
        let (rung, time) = (self.attempt.drill.rung, self.attempt.time);
        let add = move |progress: &mut Progress, now| match rung {
            Some(rung) => progress.add_drill_on(rung, technique, grade, time, now),
            None => progress.add_drill(technique, grade, time, now),
        };
        cx.update_document_at(add);
        // The next position may be dealt before the disk answers.
        add(&mut self.standing.progress, self.standing.now);
        Self::read_progress(cx);
        let reached = self.standing.progress.rung(technique);
        if rung.is_some_and(|rung| rung != reached) {
            cx.toast(reached.news());
        }
    }
}
