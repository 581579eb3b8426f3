//! What the panel beside the board says.

use std::borrow::Cow;

use super::actions::{Action, KEYS};
use super::attempt::{Marked, Showing};
use super::run::Source;
use super::{DrillScreen, Mode};
use crate::game::{Hint, Stage, Stride};
use crate::learn::course::Topic;
use crate::learn::drill::{ClaimKind, Drill, Task};
use crate::learn::marking::{Marking, WhyWrong};
use crate::learn::progress::Grade;
use crate::step::phrases::and;
use crate::step::{Technique, Text, say};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Page, Tone, clock};

/// The sentence that opens the technique's lesson, since today's practice may come before the lesson does.
pub fn idea(drill: &Drill) -> String {
    let Task::Named(technique) = drill.task else { return String::new() };
    let summary = Topic::of(technique).lesson().map(|lesson| lesson.summary).unwrap_or_default();
    summary.into_iter().map(|run| run.words).collect()
}

impl DrillScreen {
    pub(super) fn page(&self) -> Page<'_> {
        match (&self.attempt.showing, &self.attempt.hint) {
            _ if self.choosing_filter => {
                Page::new(Tone::Plain, "Which digit?", "Press a digit to pick out its candidates.")
            }
            (Showing::Waiting { .. }, _) => Page::new(Tone::Plain, "Looking...", "Esc stops the search."),
            (Showing::Help, Some(hint)) => self.help_page(hint),
            (Showing::Marked(marked), _) => self.mark_page(marked),
            (Showing::Summary, _) => self.summary_page(),
            _ if self.mode() == Mode::Colour => {
                let page = Page::new(
                    Tone::Plain,
                    "Colouring",
                    "A digit colours its mark. Colours are no part of your answer.",
                );
                let keys = [
                    (Action::Paint, "colour the cell"),
                    (Action::StepColour(1), "next colour"),
                    (Action::Colour, "done"),
                ];
                self.offering(page, keys)
            }
            _ => self.task_page(),
        }
    }

    /// Adds those of the keys that can be pressed now.
    fn offering<'a>(&self, page: Page<'a>, keys: impl IntoIterator<Item = (Action, &'static str)>) -> Page<'a> {
        let offered = keys.into_iter().filter(|&(action, _)| self.offers(action));
        offered.fold(page, |page, (action, label)| page.button(KEYS.button(action), label))
    }

    fn onward(&self) -> (Action, &'static str) {
        (Action::GoOn, if self.run.is_at_last() { "finish" } else { "next position" })
    }

    fn task_page(&self) -> Page<'_> {
        let goal = match (self.drill.task, super::first_claim(&self.drill)) {
            (Task::Named(_), ClaimKind::Place) => "Find one here, and place the digit that it proves.",
            (Task::Named(_), ClaimKind::Strike) => "Find one here, and strike out all that it removes.",
            (_, ClaimKind::Place) => "Find a digit that must go in, and place it.",
            (_, ClaimKind::Strike) => "Find the next step. Strike out what it removes, or place what it proves.",
        };
        let words = if self.idea.is_empty() { goal.to_owned() } else { format!("{}\n\n{goal}", self.idea) };
        let mut page = Page::new(Tone::Plain, "Your turn", words);
        let answer = &self.attempt.pad.now.answer;
        let count = |claim, verb| {
            Some(answer.those(claim).len()).filter(|&count| count > 0).map(|count| format!("{count} {verb}"))
        };
        let counts: Vec<String> =
            [count(ClaimKind::Strike, "struck"), count(ClaimKind::Place, "placed")].into_iter().flatten().collect();
        if !counts.is_empty() {
            page.subtitle = Some(counts.join(", "));
        } else if self.run.index == 0 {
            page.frame.to_mut().text.push(" Type a digit in its cell, or click it.");
        }
        self.offering(page, [(Action::Submit, "submit"), (Action::Help, "a hint"), (Action::Lesson, "the lesson")])
    }

    fn help_page<'a>(&self, hint: &'a Hint) -> Page<'a> {
        let (title, more) = match hint.stage() {
            Stage::Where if matches!(self.drill.task, Task::Named(_)) => ("Where to look", "show the pattern"),
            Stage::Where => ("Where to look", "name the technique"),
            Stage::Name => (hint.step().technique.name(), "show the pattern"),
            Stage::Pattern => ("The pattern", "show the answer"),
            Stage::Conclusion => ("The answer", "next part"),
        };
        let mut page = Page::of_frame(Tone::Plain, title, Cow::Borrowed(hint.frame()));
        page.subtitle = hint.progress().map(|(part, parts)| format!("part {part}/{parts}"));
        let more = (!hint.is_at_end()).then_some((Action::Help, more));
        self.offering(page, more.into_iter().chain([(Action::Submit, "submit"), self.onward()]))
    }

    fn mark_page<'a>(&self, marked: &'a Marked) -> Page<'a> {
        let ways_on = [(Action::Retry, "try again"), self.onward()];
        if let Some(walk) = marked.walk_on_show() {
            let more = walk.reach(Stride::Forward).map(|_| (Action::Help, "next part"));
            return self.offering(Page::of_walk(walk), more.into_iter().chain(ways_on));
        }
        let tone = match (&marked.mark, marked.mark.grade()) {
            (_, Grade::Right) => Tone::Good,
            (Marking::Wrong { fault: WhyWrong::False(_) | WhyWrong::DoesNotFollow, .. }, _) => Tone::Bad,
            _ => Tone::Warning,
        };
        let mut page = Page::of_frame(tone, marked.mark.title(), Cow::Borrowed(&marked.frame));
        page.subtitle = match self.attempt.grade.filter(|_| tone == Tone::Good) {
            Some(Grade::Right) => Some(format!("in {}", clock(self.attempt.time))),
            Some(Grade::Helped(_)) => Some("with a hint".to_owned()),
            Some(Grade::Partly | Grade::Wrong) => Some("not counted".to_owned()),
            None => None,
        };
        let why = (Action::Help, if marked.walk.is_some() { "show why" } else { "a hint" });
        self.offering(page, [why, (Action::Lesson, "the lesson")].into_iter().chain(ways_on))
    }

    fn summary_page(&self) -> Page<'_> {
        let mut techniques: Vec<Technique> = self.run.results.iter().filter_map(|&(technique, _)| technique).collect();
        techniques.sort_unstable();
        techniques.dedup();
        let days = |technique| {
            self.standing.progress.record(technique).review.map(|review| review.days_left(self.standing.now))
        };
        let mut waits: Vec<u64> = techniques.iter().filter_map(|&technique| days(technique)).collect();
        waits.sort_unstable();
        waits.dedup();
        let sentence = |wait: u64| {
            let names =
                and(techniques.iter().filter(|&&technique| days(technique) == Some(wait)).map(|one| one.name()));
            match wait {
                0 => say!("Still due: {}.", names),
                1 => say!("Back tomorrow: {}.", names),
                _ => say!("Back in {} days: {}.", wait.to_string(), names),
            }
        };
        let mut page = Page::new(Tone::Good, "Practice done", Text::join(waits.into_iter().map(sentence), " "));
        page.subtitle = Some(self.run.score());
        self.offering(page, [(Action::GoOn, "finish")])
    }

    /// The drill's name, and how far the run has got.
    pub(super) fn heading(&self) -> (String, String) {
        let name = match (self.drill.task, &self.run.source) {
            _ if matches!(self.attempt.showing, Showing::Summary) => {
                return ("Today's practice".to_owned(), String::new());
            }
            (Task::Named(technique), _) => technique.name().to_owned(),
            (_, Source::Mixed(level, _)) => format!("{}, mixed", level.name()),
            _ => "Drill".to_owned(),
        };
        let progress = match &self.run.source {
            Source::Practice(techniques) => format!("drill {} of {}", self.run.index + 1, techniques.len()),
            Source::Given => "from a game".to_owned(),
            _ if self.run.results.is_empty() => "drill".to_owned(),
            _ => self.run.score(),
        };
        (name, progress)
    }
}
