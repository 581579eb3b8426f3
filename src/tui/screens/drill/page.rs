//! What the panel beside the board says.

use std::collections::BTreeSet;

use super::DrillScreen;
use super::attempt::{Attempt, Marked, Showing};
use crate::board::Notation;
use crate::game::Stage;
use crate::learn::course;
use crate::learn::drill::{Drill, Task};
use crate::learn::guide::Assignment;
use crate::learn::marking::{Marking, WhyWrong};
use crate::learn::progress::Grade;
use crate::learn::ramp::Rung;
use crate::learn::run::Run;
use crate::step::phrases::{and, number};
use crate::step::{Claim, Frame, Techniques, Text, say};
use crate::tui::commands::buttons;
use crate::tui::standings::Standings;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{Page, Tone, clock};

/// The sentence that opens the technique's lesson, since today's practice may come before the lesson does.
pub fn idea(drill: &Drill) -> String {
    let Task::Named(technique) = drill.task else { return String::new() };
    course::idea_in_words(technique)
}

pub fn onward(run: &Run) -> &'static str {
    if run.is_at_last() { "finish" } else { "next position" }
}

pub fn on_show(screen: &DrillScreen) -> Page {
    let DrillScreen { run, attempt, editor, standing, .. } = screen;
    let onward = onward(run);
    editor.prompt_page().unwrap_or_else(|| match (&attempt.showing, &attempt.hint) {
        _ if !screen.is_dealt => Page::new(Tone::Plain, "", ""),
        (Showing::Waiting(_), _) => Page::looking(),
        (Showing::Help, Some(hint)) => help_page(attempt, hint).with(buttons![Submit, NoneHere, GoOn = onward]),
        // The argument needs the panel's every row, so its keys are in the bar.
        (Showing::Marked(_), _) if let Some(argument) = attempt.argument() => {
            Page { tone: Tone::Good, title: "Right", subtitle: worth(attempt), ..argument.page() }
        }
        (Showing::Marked(marked), _) => mark_page(attempt, marked).with(buttons![Retry, GoOn = onward]),
        (Showing::Summary, _) if run.round().is_some() => round_page(run, screen.best_before),
        (Showing::Summary, _) => summary_page(run, standing, screen.next.as_ref()).with(buttons![Next, SkipNext]),
        _ => editor.colour_page().unwrap_or_else(|| task_page(attempt, run)),
    })
}

/// What is asked, over the picture of what the rung gives away.
fn question(Attempt { drill, idea, .. }: &Attempt, run: &Run) -> Frame {
    let places = super::asks_to_place(drill);
    let deed = match places {
        true => "place the digit that it proves",
        false if drill.shows_marks => "strike out all that it removes",
        false => "type a digit that it rules out of a cell",
    };
    let (picture, mut goal) = match (&drill.given, drill.rung, drill.task) {
        (Some(step), Some(Rung::Guided), _) => {
            (step.frames[0].clone(), say!("{}\n\nNow {}.", &step.frames[0].text, deed))
        }
        (Some(step), ..) => {
            (step.nudge.clone(), say!("{} Find the {}, and {}.", &step.nudge.text, step.technique.name(), deed))
        }
        (_, Some(Rung::NearMisses), Task::Named(technique)) => {
            let text = "This board may have only a near miss. If it has a true {}, {}.";
            (Frame::default(), say!(text, technique.name(), deed))
        }
        (.., Task::Named(technique)) => (Frame::default(), say!("Find the {}, and {}.", technique.name(), deed)),
        _ if places => (Frame::default(), say!("Find a digit that must go in, and place it.")),
        _ => (Frame::default(), say!("Find the next step. Strike out what it removes, or place what it proves.")),
    };
    if run.index == 0 {
        goal.push(" Go to the cell, and type the digit.");
    }
    // The rule comes last, since it is what a short panel can best spare.
    if !idea.is_empty() && !matches!(drill.rung, Some(Rung::Guided | Rung::NearMisses)) {
        goal.push(format!("\n\n{idea}"));
    }
    if run.index == 0 && run.exam().is_some_and(|exam| !exam.names_techniques()) {
        goal = say!("A test does not name the techniques, and a hint counts as a miss.\n\n{}", goal);
    }
    picture.then(goal)
}

fn task_page(attempt: &Attempt, run: &Run) -> Page {
    let mut page = Page::of_frame(Tone::Plain, "Your turn", question(attempt, run));
    let [placed, struck] = Claim::split(&attempt.pad.now.answer.claims());
    let counts = [(struck.len(), "mark", "struck"), (placed.len(), "digit", "placed")];
    let counts = counts.into_iter().filter(|&(count, ..)| count > 0);
    let counts = counts
        .map(|(count, noun, verb)| say!("{} {}{} {}", number(count), noun, if count > 1 { "s" } else { "" }, verb));
    let counts = Text::join(counts, "\n").plain(attempt.drill.position.rules(), Notation::default());
    page.subtitle = (!counts.is_empty()).then(|| counts.to_lowercase());
    page.with(match attempt.drill.pattern_on_show() {
        Some(_) => buttons![Submit, Hint = "show me"],
        None => buttons![Submit, NoneHere, Hint = "a hint", Lesson = "the lesson"],
    })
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
        let mut more = buttons![Hint = if reasons.shows_all() { "next step" } else { "read on" }];
        more.retain(|button| reasons.offers(button.command));
        return reasons.page().with(more);
    }
    let tone = match (&marked.mark, marked.mark.grade()) {
        (_, Grade::Right) => Tone::Good,
        (Marking::Wrong { fault: WhyWrong::OtherTechnique(_), .. }, _) | (_, Grade::Partly) => Tone::Warning,
        _ => Tone::Bad,
    };
    let mut page = Page::of_frame(tone, marked.mark.title(), marked.frame.clone());
    page.subtitle = worth(attempt).filter(|_| tone == Tone::Good);
    page.with(buttons![Hint = if marked.reasons.is_some() { "show why" } else { "a hint" }, Lesson = "the lesson"])
}

/// What a right answer counts for.
fn worth(attempt: &Attempt) -> Option<String> {
    match attempt.grade {
        Some(Grade::Right) if attempt.drill.rung.is_some_and(Rung::is_helped) => Some("a warm-up".to_owned()),
        Some(Grade::Right) => Some(format!("in {}", clock(attempt.time))),
        Some(Grade::Helped(_)) => Some("with a hint".to_owned()),
        Some(Grade::Partly | Grade::Wrong) => Some("but only a first answer scores".to_owned()),
        None => None,
    }
}

fn round_page(run: &Run, best_before: usize) -> Page {
    let (tone, words) = match (run.rights(), best_before) {
        (0, 0) => (Tone::Plain, "No score yet. The drills without a clock begin with a guided warm-up.".to_owned()),
        (score, 0) => (Tone::Good, format!("Your best score is now {score}.")),
        (score, best) if score > best => (Tone::Good, format!("A new best score: {score}. It was {best}.")),
        (_, best) => (Tone::Plain, format!("Your best score is {best}.")),
    };
    Page { subtitle: Some(run.score()), ..Page::new(tone, "Time is up", words) }
        .with(buttons![TimedRound = "another round", Back = "done"])
}

fn summary_page(run: &Run, standing: &Standings, next: Option<&Assignment>) -> Page {
    let drilled: Techniques = run.results.iter().filter_map(|&(technique, _)| technique).collect();
    // One whose drills go on now is not said to be back another day.
    let techniques = drilled.filter(|technique| next != Some(&Assignment::Drills(technique)));
    let days = |technique| standing.progress.review(technique).map(|review| review.days_left(standing.now));
    let waits: BTreeSet<u64> = techniques.iter().filter_map(days).collect();
    let sentence = |wait: u64| {
        let names = and(techniques.iter().filter(|&technique| days(technique) == Some(wait)).map(|one| one.name()));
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
        page.frame.text = Text::join([page.frame.text, say!("That is {} days in a row.", streak.to_string())], " ");
    }
    if let Some(next) = next {
        let title = if techniques == drilled { next.title() } else { "more of these drills".to_owned() };
        let words = [format!("Next: {title}.")].into_iter().chain(next.pass_mark(&standing.progress));
        page.frame.text = Text::join([page.frame.text, Text::join(words, " ")], "\n\n");
    }
    page.subtitle = Some(run.final_score());
    page
}
