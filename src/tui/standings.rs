//! The learner's progress, as the screens read it.

use crate::generate::Request;
use crate::learn::exam::Exam;
use crate::learn::guide::{self, Assignment};
use crate::learn::progress::Progress;
use crate::learn::run::Source;
use crate::learn::schedule::{Plan, Timestamp};
use crate::step::Technique;
use crate::store::{Settings, Store};
use crate::tui::prelude::*;
use crate::tui::route::Origin;

/// The stored progress, and when it was read.
#[derive(Default)]
pub struct Standings {
    pub progress: Progress,
    pub now: Timestamp,
}

impl Standings {
    /// A file that cannot be read is reported, and then counts as empty.
    pub fn read<S: Screen>(cx: &mut Context<S>, then: impl FnOnce(&mut S, Self, &mut Context<S>) + 'static) {
        cx.read_store(Store::load, Store::now, |screen, progress, now, cx| then(screen, Self { progress, now }, cx));
    }

    pub fn open_practice<S: Screen>(cx: &mut Context<S>) {
        Self::read(cx, |_, standings, cx| {
            cx.open(Route::Drill(Source::Practice(standings.plan(cx.settings()).drills())))
        });
    }

    pub fn next(&self, settings: &Settings) -> Assignment {
        Assignment::next(&self.progress, settings.techniques(), self.now)
    }

    /// Goes to whatever the course has next.
    pub fn open_next<S: Screen>(cx: &mut Context<S>) {
        Self::read(cx, |_, standings, cx| {
            let settings = cx.settings();
            cx.switch_to(match standings.next(settings) {
                Assignment::Review => {
                    Route::Drill(Source::Practice(Plan { new: Vec::new(), ..standings.plan(settings) }.drills()))
                }
                Assignment::Lesson(topic) => Route::Lesson(topic, Origin::Guide),
                Assignment::Drills(technique) => Route::Drill(Source::Set(technique, guide::set_length(technique))),
                Assignment::Puzzle(technique) => Route::Puzzle(Request::needing(technique), Some(technique)),
                Assignment::Test(stretch) => Route::Drill(Source::Exam(Exam::of(stretch, settings.techniques()))),
                Assignment::Play => Route::NewGame,
            });
        });
    }

    pub fn skip<S: Screen>(assignment: Option<&Assignment>, cx: &mut Context<S>) {
        if let Some(milestone) = assignment.and_then(Assignment::milestone) {
            cx.update_document(|progress: &mut Progress| progress.pass(milestone));
        }
    }

    pub fn plan(&self, settings: &Settings) -> Plan {
        Plan::among(settings.techniques(), &self.progress, self.now)
    }

    /// When the technique comes back: "due", "1 day" or "7 days". Empty if it is not in the schedule.
    pub fn next_review(&self, technique: Technique) -> String {
        match self.progress.review(technique).map(|review| review.days_left(self.now)) {
            None => String::new(),
            Some(0) => "due".to_owned(),
            Some(days) => widgets::count(days as usize, "day"),
        }
    }
}
