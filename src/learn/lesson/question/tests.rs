use super::*;
use crate::board::Notation;
use crate::learn::course::Topic;
use crate::learn::lesson::Lesson;
use crate::learn::lesson::ask::QuestionKind;
use crate::search::{self, Verdict};
use crate::step::{Level, Role, Technique};

impl Question {
    /// What a reader who knew the engine's step would say.
    pub fn right_responses(&self) -> Vec<Response> {
        let (mut workings, mut responses) = (Workings::default(), Vec::new());
        while !workings.is_settled() {
            let response = self.right_response(&workings).expect("an open question has an answer");
            self.respond(response, &mut workings);
            responses.push(response);
            assert!(responses.len() < 100, "{:?}", workings.remark);
        }
        responses
    }

    fn answered(&self, responses: &[Response]) -> Workings {
        let mut workings = Workings::default();
        responses.iter().for_each(|&response| self.respond(response, &mut workings));
        workings
    }

    fn words(&self, frame: &Frame) -> String {
        frame.text.plain(self.position().rules(), Notation::RowColumn)
    }
}

pub fn questions(id: &str) -> Vec<(QuestionKind, Question)> {
    let lesson = Topic::named(id).unwrap().lesson().unwrap();
    let make = |page: usize| {
        let kind = lesson.pages[page].asks()?;
        let question = lesson.question(page, &Budget::new(Budget::LOGIC)).unwrap();
        Some((kind, question.unwrap_or_else(|| panic!("{id}: page {page} finds nothing to ask"))))
    };
    (0..lesson.pages.len()).filter_map(make).collect()
}

/// The solver, which the marking never asks, says which last responses are wrong.
fn wrong_endings(question: &Question, workings: &Workings) -> Vec<Response> {
    let position = question.position();
    let Ok(Verdict::Unique(solution)) = search::verdict(position, &Budget::unlimited()) else { panic!("unsolvable") };
    let is_true = |candidate: &Candidate| solution[candidate.cell.index()] == candidate.digit;
    let places = match &question.now(workings).task {
        Task::Verdict(holds, _) => return vec![Response::Holds(!holds)],
        Task::Finding(_) | Task::Colours(_) => return Vec::new(),
        Task::Conclusion(step) => !step.place.is_empty(),
        Task::Fill(_) => true,
    };
    let is_open = |it: &Candidate| workings.entries.iter().all(|entry| entry.cell != it.cell);
    position.open_candidates().filter(|it| is_true(it) != places && is_open(it)).map(Response::Digit).collect()
}

#[test]
fn every_question_takes_its_answer_and_gives_a_wrong_one_a_reason_and_another_try() {
    let outcome = |workings: &Workings| workings.remark.as_ref().map(|remark| remark.outcome);
    for id in Topic::all().map(Topic::id) {
        for (kind, question) in questions(id) {
            let right = question.right_responses();
            let (&last, before) = right.split_last().unwrap();
            assert_eq!(outcome(&question.answered(&right)), Some(Outcome::Right), "{id}: {kind:?}");
            let almost = question.answered(before);
            assert_eq!(outcome(&almost), None, "{id}: {kind:?}");
            for wrong in wrong_endings(&question, &almost) {
                let mut workings = almost.clone();
                question.respond(wrong, &mut workings);
                assert_eq!(outcome(&workings), Some(Outcome::Wrong), "{id}: {wrong:?}");
                assert!(question.words(&workings.remark.as_ref().unwrap().frame).ends_with('.'), "{id}: {wrong:?}");
                question.respond(last, &mut workings);
                assert_eq!(outcome(&workings), Some(Outcome::Right), "{id}: after {wrong:?}");
            }
            let mut shown = Workings::default();
            right.iter().for_each(|_| question.show(&mut shown));
            assert_eq!(outcome(&shown), Some(Outcome::Shown), "{id}: {kind:?}");
        }
    }
}

#[test]
fn one_verdict_does_not_give_the_other_away() {
    let verdicts = |topic: Topic| {
        let asked = topic.lesson().unwrap().pages.into_iter().filter_map(|page| page.ask.map(|ask| ask.kind));
        asked.filter(|kind| matches!(kind, QuestionKind::Sighting | QuestionKind::NearMiss)).collect::<Vec<_>>()
    };
    let pairs: Vec<_> = Topic::all().map(verdicts).filter(|kinds| kinds.len() == 2).collect();
    let alike = pairs.iter().filter(|kinds| kinds[0] == kinds[1]).count();
    assert!((pairs.len() / 3..=pairs.len() * 2 / 3).contains(&alike), "{alike} of {}", pairs.len());
}

#[test]
fn a_technique_gets_its_questions_from_its_row_alone() {
    for &technique in Technique::ALL {
        let needed = if technique.level() == Level::Extreme { 1 } else { 3 };
        let mut bare = Lesson::parse("# Title\n\nA summary.").unwrap();
        bare.add_questions(technique);
        let lesson = Topic::of(technique).lesson().unwrap();
        assert!(bare.questions() >= needed && lesson.questions() >= needed, "{technique:?}");
    }
}

fn reason(question: &Question, responses: &[Response]) -> (&'static str, String) {
    let remark = question.answered(responses).remark.unwrap();
    (remark.title, question.words(&remark.frame))
}

#[test]
fn a_wrong_entry_is_told_what_is_wrong_with_it() {
    let (_, question) = questions("hidden-single").remove(0);
    let title = |row: usize, column: usize, digit| {
        let cell = question.position().rules().cell_at(row - 1, column - 1).unwrap();
        reason(&question, &[Response::Digit(cell.with(crate::board::Digit::new(digit).unwrap()))]).0
    };
    assert_eq!(
        [title(1, 2, 7), title(1, 1, 7), title(4, 2, 3), title(7, 2, 8), title(4, 1, 7)],
        ["Not there", "That breaks a rule", "That is a guess", "True as well", "Right"]
    );
    let outside = question.position().rules().cell_at(0, 0).unwrap().with(crate::board::Digit::new(1).unwrap());
    assert!(reason(&question, &[Response::Digit(outside)]).1.starts_with("The question is about box 4, not r1c1."));
}

#[test]
fn an_odd_digit_in_an_even_square_breaks_a_rule() {
    let (_, question) = questions("even-odd").remove(0);
    let entry = crate::judge::read::candidates(question.position().rules(), "9r2c3").unwrap()[0];
    let (title, words) = reason(&question, &[Response::Digit(entry)]);
    assert_eq!((title, &*words), ("That breaks a rule", "r2c3 holds a 9, but it must be even."));
}

fn guided(id: &str) -> Question {
    questions(id).into_iter().rfind(|(kind, _)| *kind == QuestionKind::Finding).unwrap().1
}

#[test]
fn a_fish_is_built_line_by_line_and_a_wrong_pick_is_told_why() {
    let question = guided("x-wing");
    let right = question.right_responses();
    let asked = |picks: usize| question.words(&question.prompt(&question.answered(&right[..picks])));
    assert!(asked(0).contains("with just two places for"), "{}", asked(0));
    assert!(asked(1).contains("Now find another") && asked(2).contains("What goes?"), "{}", asked(1));

    let Response::Digit(victim) = right[2] else { panic!("not a mark") };
    let mut workings = question.answered(&[right[0], Response::Digit(victim)]);
    let remark = workings.remark.clone().unwrap();
    assert!(remark.outcome != Outcome::Right && question.words(&remark.frame).contains(&victim.digit.to_string()));
    right[1..].iter().for_each(|&response| question.respond(response, &mut workings));
    assert!(workings.is_settled() && workings.shown == 0);

    let (_, words) = reason(&question, &[right[0], right[1], right[0]]);
    assert!(words.contains("is part of the pattern, and may be true."), "{words}");
}

#[test]
fn colours_alternate_by_themselves_and_an_unforced_one_is_refused() {
    let question = guided("colour-trap");
    let right = question.right_responses();
    let [Response::Digit(first), Response::Digit(second), .., Response::Digit(victim)] = right[..] else { panic!() };
    let picture = question.prompt(&question.answered(&right[..2]));
    assert_eq!([first, second].map(|mark| picture.role_of(mark)), [Some(Role::ColourA), Some(Role::ColourB)]);
    let (title, words) = reason(&question, &[right[0], Response::Digit(victim)]);
    assert!(title == "Not forced" && (words.contains("not two") || words.contains("shares no")), "{words}");
}
