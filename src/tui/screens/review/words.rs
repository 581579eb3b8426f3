//! What a review says of each moment.

use crate::board::Position;
use crate::game::review::{Label, Moment};
use crate::game::{Stage, Why};
use crate::step::phrases::{and, removals};
use crate::step::{Claim, Frame, Phrase, Role, Step, Text, say};
use crate::tui::prelude::*;
use crate::tui::viewer::{Lead, Viewer};
use crate::tui::widgets::{Bar, clock, count};

const MOST_STEPS_NAMED: usize = 5;

/// A few words for a list: "r1c2 is 5".
pub fn deed(moment: &Moment) -> Text {
    let placed = moment.entries();
    match moment.claims[..] {
        [] => say!("Now"),
        _ if moment.by_corners => say!("Corner {}s", moment.claims[0].candidate().digit),
        [Claim::Place(entry)] => say!("{} is {}", entry.cell, entry.digit),
        [Claim::Remove(mark)] => say!("{} is not {}", mark.cell, mark.digit),
        _ if placed == 0 => count(moment.claims.len(), "removal").into_text(),
        _ => count(placed, "cell").into_text(),
    }
}

pub fn verdict(moment: &Moment) -> (Tone, &'static str) {
    match moment.label {
        Label::Justified(technique) => (Tone::Good, technique.name()),
        Label::Given(_) => (Tone::Plain, "Played for you"),
        Label::Leap => (Tone::Warning, "A leap"),
        Label::Mistake => (Tone::Bad, "A mistake"),
        Label::KnockOn => (Tone::Warning, "A knock-on error"),
        Label::Trial => (Tone::Plain, "A trial"),
        Label::Undecided => (Tone::Plain, "Not judged"),
        Label::Unplayed => (Tone::Plain, "No move yet"),
    }
}

/// The sign of a moment on the timeline and in the list.
pub fn flag(moment: &Moment, theme: &Theme) -> Option<(char, Style)> {
    match moment.label {
        Label::Mistake => Some(('!', theme.error)),
        Label::Leap => Some(('*', theme.warning)),
        Label::Given(_) => Some(('?', theme.accent)),
        _ => moment.hint.map(|_| ('?', theme.accent)),
    }
}

/// As wide and as tall as the thought was long, and in the colour of its technique's level.
pub fn bar(moment: &Moment, theme: &Theme) -> Bar {
    let style = match moment.technique() {
        _ if moment.label == Label::Mistake => theme.error,
        Some(technique) => theme.level(technique.level()),
        None => theme.dim,
    };
    // Moves made in no time at all still share out the width.
    let seconds = moment.thought.as_secs_f64() + 0.01;
    Bar { weight: seconds, height: seconds, style, flag: flag(moment, theme) }
}

/// The moment in words, with its move on the board.
pub fn page(moment: &Moment) -> Page {
    let ((tone, title), [placed, removed], [place, remove]) =
        (verdict(moment), Claim::split(&moment.claims), roles(moment));
    let sentences = [did(moment), judgement(moment), help(moment), chance(moment)];
    let text = Text::join(sentences.into_iter().filter(|it| !it.is_empty()), " ");
    let frame = match (&moment.refutation, &moment.reasons[..]) {
        (Some(Why::Plain(clash)), _) => {
            clash.then(say!("{} {}", did(moment).coloured_as(&Frame::default()), &clash.text))
        }
        (Some(Why::Steps(position, steps)), _) if let [step] = &steps[..] => {
            return Page { tone, title, ..refutation(moment, position, step) };
        }
        // The move is shown within the pattern that makes it.
        (_, [step]) if let Some(last) = step.frames.last() => last.then(text),
        _ => Frame::new(text).mark(remove, removed).mark(place, placed),
    };
    Page::of_frame(tone, title, frame)
}

/// The whole argument of the one step that shows a mistake.
fn refutation(moment: &Moment, position: &Position, step: &Step) -> Page {
    let (mut page, wrong) =
        (Viewer::new(position.clone(), step.clone(), Lead::Glance).page(), moment.claims[0].candidate());
    // A step that places a digit does not say what that rules out.
    if !step.remove.contains(&wrong) && !step.place.contains(&wrong) {
        page.frame.text.push(say!("\nSo {} is not {}.", wrong.cell.role(Role::Remove), wrong.digit));
        page.frame = page.frame.mark(Role::Remove, [wrong]);
    }
    let did = did(moment).coloured_as(&Frame::default());
    page.frame.text = say!("{}\n{} shows why:\n{}", did, step.technique.name(), &page.frame.text);
    page
}

/// Of its entries and of its removals.
fn roles(moment: &Moment) -> [Role; 2] {
    match moment.label {
        Label::Mistake | Label::KnockOn => [Role::Conflict; 2],
        Label::Trial => [Role::Assumed, Role::Off],
        _ => [Role::Place, Role::Remove],
    }
}

/// The move in a sentence.
pub fn did(moment: &Moment) -> Text {
    let ([placed, removed], [place, remove]) = (Claim::split(&moment.claims), roles(moment));
    let entries = || and(placed.iter().map(|entry| say!("{} in {}", entry.digit, entry.cell))).role(place);
    match (moment.label, placed.len(), removed.len()) {
        (Label::Unplayed, ..) => say!("The game stands here."),
        (Label::Given(technique), 2.., _) | (Label::Given(technique), 1, 1..) => {
            say!("Steps up to {} filled {}.", technique.name(), count(placed.len(), "cell").role(place))
        }
        (Label::Given(technique), 1, _) => say!("A hint ({}) entered {}.", technique.name(), entries()),
        (Label::Given(technique), ..) => {
            say!("A hint ({}) removed {}.", technique.name(), removals(&removed).role(remove))
        }
        _ if moment.by_corners => say!("Your corner marks ruled out {}.", removals(&removed).role(remove)),
        (_, 0, _) => say!("You struck out {}.", removals(&removed).role(remove)),
        _ => say!("You entered {}.", entries()),
    }
}

fn judgement(moment: &Moment) -> Text {
    let undone = if moment.taken_back { " You took it back." } else { "" };
    match (moment.label, &moment.reasons[..]) {
        (Label::Justified(_), []) => say!("That was your own idea, and it held."),
        (Label::Justified(_), [_]) => say!("That follows in one step."),
        (Label::Justified(hardest), steps) if steps.len() > MOST_STEPS_NAMED => {
            say!("It was the next digit to be found: {}, up to {}.", count(steps.len(), "step"), hardest.name())
        }
        (Label::Justified(_), steps) => {
            say!("That follows from {}.", Text::join(steps.iter().map(|step| step.technique.name()), ", then "))
        }
        (Label::Leap, _) => say!("That is right, but it takes more steps to show than can be held in the head."),
        (Label::Mistake, _) if let Some(Why::Steps(_, steps)) = &moment.refutation => {
            let names = steps.iter().map(|step| step.technique.name());
            let how = match moment.technique() {
                Some(hardest) if steps.len() > MOST_STEPS_NAMED => say!("the hardest is {}", hardest.name()),
                _ => Text::join(names, ", then "),
            };
            say!("{} show why that is wrong: {}.{}", count(steps.len(), "step"), how, undone)
        }
        (Label::Mistake, _) if matches!(moment.claims[..], [Claim::Remove(_), ..]) => {
            say!("The solution needs that digit there.{}", undone)
        }
        (Label::Mistake, _) => say!("That is wrong.{}", undone),
        (Label::KnockOn, _) => say!("That is wrong, but an earlier mistake led you to it.{}", undone),
        (Label::Trial, _) => say!("That was part of a what-if."),
        (Label::Undecided, _) => say!("That is right. The search for its reason reached its limit."),
        (Label::Given(_) | Label::Unplayed, _) => Text::default(),
    }
}

fn help(moment: &Moment) -> Text {
    let pause = moment.is_long_pause().then(|| say!("You thought for {}.", clock(moment.thought)));
    let hint = moment.hint.filter(|_| !matches!(moment.label, Label::Given(_))).map(|hint| match hint.stage {
        _ if hint.technique.is_none() => say!("You had asked for help."),
        Stage::Where => say!("A hint had shown where to look."),
        Stage::Name => say!("A hint had named a technique."),
        Stage::Pattern | Stage::Conclusion => say!("A hint had shown the reasoning."),
    });
    Text::join(pause.into_iter().chain(hint), " ")
}

fn chance(moment: &Moment) -> Text {
    let found = |step: &Step| say!("The simplest step to be found: {}.", step.technique.name());
    other_step(moment).map(found).unwrap_or_default()
}

/// What there was to be found, unless that is the move's own reason.
pub fn other_step(moment: &Moment) -> Option<&Step> {
    moment.available.as_ref().filter(|&step| moment.reasons != std::slice::from_ref(step))
}

/// The position that its page speaks of.
pub fn board(moment: &Moment) -> &Position {
    if let Some(Why::Steps(position, _)) = &moment.refutation { position } else { &moment.position }
}
