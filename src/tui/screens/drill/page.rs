//! What the panel beside the board says.

use super::DrillScreen;
use super::attempt::{Attempt, Marked, Showing};
use crate::game::Stage;
use crate::learn::course::Topic;
use crate::learn::drill::{ClaimKind, Drill, Task};
use crate::learn::marking::{Marking, WhyWrong};
use crate::learn::progress::Grade;
use crate::learn::run::Run;
use crate::step::phrases::and;
use crate::step::{Technique, Text, say};
use crate::store::Settings;
use crate::tui::commands::buttons;
use crate::tui::standings::Standings;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{Page, Tone, clock};

/// The sentence that opens the technique's lesson, since today's practice may come before the lesson does.
pub fn idea(drill: &Drill) -> String {
    let Task::Named(technique) = drill.task else { return String::new() };
    let summary = Topic::of(technique).lesson().map(|lesson| lesson.summary).unwrap_or_default();
    summary.into_iter().map(|run| run.words).collect()
}

pub fn on_show(DrillScreen { run, attempt, editor, standing, .. }: &DrillScreen, settings: &Settings) -> Page {
    let onward = if run.is_at_last() { "finish" } else { "next position" };
    editor.prompt_page().unwrap_or_else(|| match (&attempt.showing, &attempt.hint) {
        (Showing::Waiting(_), _) => Page::looking(),
        (Showing::Help, Some(hint)) => help_page(attempt, hint).with(buttons![Submit, GoOn = onward]),
        (Showing::Marked(marked), _) => mark_page(attempt, marked).with(buttons![Retry, GoOn = onward]),
        (Showing::Summary, _) => summary_page(run, standing, settings).with(buttons![Next]),
        _ => editor.colour_page().unwrap_or_else(|| task_page(attempt, run)),
    })
}

fn task_page(attempt: &Attempt, run: &Run) -> Page {
    let goal = match (attempt.drill.task, super::first_claim(&attempt.drill)) {
        (Task::Named(_), ClaimKind::Place) => "Find one here, and place the digit that it proves.",
        (Task::Named(_), ClaimKind::Strike) => "Find one here, and strike out all that it removes.",
        (_, ClaimKind::Place) => "Find a digit that must go in, and place it.",
        (_, ClaimKind::Strike) => "Find the next step. Strike out what it removes, or place what it proves.",
    };
    let words = if attempt.idea.is_empty() { goal.to_owned() } else { format!("{}\n\n{goal}", attempt.idea) };
    let mut page = Page::new(Tone::Plain, "Your turn", words);
    let answer = &attempt.pad.now.answer;
    let count =
        |claim, verb| Some(answer.those(claim).len()).filter(|&count| count > 0).map(|count| format!("{count} {verb}"));
    let counts: Vec<String> =
        [count(ClaimKind::Strike, "struck"), count(ClaimKind::Place, "placed")].into_iter().flatten().collect();
    if !counts.is_empty() {
        page.subtitle = Some(counts.join(", "));
    } else if run.index == 0 {
        page.frame.text.push(" Go to its cell, and type the digit or click it.");
    }
    page.with(buttons![Submit, Hint = "a hint", Lesson = "the lesson"])
}

fn help_page(attempt: &Attempt, hint: &Viewer) -> Page {
    let page = hint.page();
    let (title, more) = match hint.stage() {
        Stage::Where if !matches!(attempt.drill.task, Task::Named(_)) => (page.title, "name the technique"),
        Stage::Where | Stage::Name => (page.title, "show the pattern"),
        Stage::Pattern => ("The pattern", "show the answer"),
        Stage::Conclusion => ("The answer", "next part"),
    };
    Page { title, ..page }.with(if hint.parts_left() > 0 { buttons![Hint = more] } else { Vec::new() })
}

fn mark_page(attempt: &Attempt, marked: &Marked) -> Page {
    if let Some(reasons) = marked.reasons.as_ref().filter(|reasons| reasons.has_begun()) {
        let mut more = buttons![Hint = "next part"];
        more.retain(|button| reasons.offers(button.command));
        return reasons.page().with(more);
    }
    let tone = match (&marked.mark, marked.mark.grade()) {
        (_, Grade::Right) => Tone::Good,
        (Marking::Wrong { fault: WhyWrong::False(_) | WhyWrong::DoesNotFollow, .. }, _) => Tone::Bad,
        _ => Tone::Warning,
    };
    let mut page = Page::of_frame(tone, marked.mark.title(), marked.frame.clone());
    page.subtitle = match attempt.grade.filter(|_| tone == Tone::Good) {
        Some(Grade::Right) => Some(format!("in {}", clock(attempt.time))),
        Some(Grade::Helped(_)) => Some("with a hint".to_owned()),
        Some(Grade::Partly | Grade::Wrong) => Some("not counted".to_owned()),
        None => None,
    };
    page.with(buttons![Hint = if marked.reasons.is_some() { "show why" } else { "a hint" }, Lesson = "the lesson"])
}

fn summary_page(run: &Run, standing: &Standings, settings: &Settings) -> Page {
    let mut techniques: Vec<Technique> = run.results.iter().filter_map(|&(technique, _)| technique).collect();
    techniques.sort_unstable();
    techniques.dedup();
    let days = |technique| standing.progress.record(technique).review.map(|review| review.days_left(standing.now));
    let mut waits: Vec<u64> = techniques.iter().filter_map(|&technique| days(technique)).collect();
    waits.sort_unstable();
    waits.dedup();
    let sentence = |wait: u64| {
        let names = and(techniques.iter().filter(|&&technique| days(technique) == Some(wait)).map(|one| one.name()));
        match wait {
            0 => say!("Still due: {}.", names),
            1 => say!("Back tomorrow: {}.", names),
            _ => say!("Back in {} days: {}.", wait.to_string(), names),
        }
    };
    let mut page = match run.exam() {
        Some(exam) => Page::new(Tone::Plain, "Test done", exam.verdict(&run.grades())),
        None => Page::new(Tone::Good, "Practice done", Text::join(waits.into_iter().map(sentence), " ")),
    };
    let streak = standing.progress.practice_streak(standing.now);
    if streak > 1 {
        page.frame.text.push(format!(" That is {streak} days in a row."));
    }
    page.frame.text.push(format!("\n\nNext: {}.", standing.next(settings).title()));
    page.subtitle = Some(run.score());
    page
}
