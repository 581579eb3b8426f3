use super::*;
use crate::board::Notation;
use crate::learn::course::Topic;
use crate::learn::lesson::{Kind, Lesson};
use crate::search::{self, Verdict};
use crate::step::{Level, Technique};

impl Question {
    /// What a reader who knew the engine's step would say.
    pub fn right_responses(&self) -> Vec<Response> {
        match &self.task {
            Task::Conclusion if self.places() => vec![Response::Digit(self.step.place[0])],
            Task::Conclusion => self.step.remove.iter().copied().map(Response::Digit).collect(),
            Task::Pattern(pattern) => {
                let cells = pattern::cells(self.position(), &self.step);
                cells[cells.len() - pattern.wanted()..].iter().copied().map(Response::Cell).collect()
            }
            Task::Verdict(miss) => vec![Response::Holds(miss.is_none())],
        }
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

pub fn questions(id: &str) -> Vec<(Kind, Question)> {
    let lesson = Topic::named(id).unwrap().lesson().unwrap();
    let make = |page: usize| {
        let kind = lesson.pages[page].asks()?;
        let question = lesson.question(page, &Budget::new(Budget::LOGIC)).unwrap();
        Some((kind, question.unwrap_or_else(|| panic!("{id}: page {page} finds nothing to ask"))))
    };
    (0..lesson.pages.len()).filter_map(make).collect()
}

/// Whole answers that are wrong. The solver, which the marking never asks, says which digits are.
fn wrong_answers(question: &Question) -> Vec<Vec<Response>> {
    let position = question.position();
    let Ok(Verdict::Unique(solution)) = search::verdict(position, &Budget::unlimited()) else { panic!("unsolvable") };
    let is_true = |candidate: &Candidate| solution[candidate.cell.index()] == candidate.digit;
    match &question.right_responses()[..] {
        [Response::Holds(holds)] => vec![vec![Response::Holds(!holds)]],
        [Response::Cell(_), rest @ ..] => {
            // A cell that has no part in any proof of the conclusion.
            let own = pattern::cells(position, &question.step);
            let given = position.rules().cells().find(|&cell| position.is_given(cell) && !own.contains(&cell));
            vec![[rest, &[Response::Cell(given.unwrap())]].concat()]
        }
        _ => {
            let wrong = position.open_candidates().filter(|candidate| is_true(candidate) != question.places());
            wrong.map(|candidate| vec![Response::Digit(candidate)]).collect()
        }
    }
}

#[test]
fn every_question_takes_its_answer_and_gives_a_wrong_one_a_reason_and_another_try() {
    for id in Topic::all().map(Topic::id) {
        let asked = questions(id);
        for (index, (kind, question)) in asked.iter().enumerate() {
            let right = question.right_responses();
            let outcome = |workings: &Workings| workings.remark.as_ref().map(|remark| remark.outcome);
            assert_eq!(outcome(&question.answered(&right)), Some(Outcome::Right), "{id}: {kind:?}");
            assert_eq!(outcome(&question.answered(&right[1..])), None, "{id}: {kind:?}");
            for wrong in wrong_answers(question) {
                let mut workings = question.answered(&wrong);
                assert_eq!(outcome(&workings), Some(Outcome::Wrong), "{id}: {wrong:?}");
                assert!(question.words(&workings.remark.as_ref().unwrap().frame).ends_with('.'), "{id}: {wrong:?}");
                let kept = workings.picked.clone();
                for &response in right.iter().filter(|it| !matches!(it, Response::Cell(cell) if kept.contains(cell))) {
                    question.respond(response, &mut workings);
                }
                assert_eq!(outcome(&workings), Some(Outcome::Right), "{id}: after {wrong:?}");
            }
            let repeats = |(_, other): &(Kind, Question)| {
                (other.position(), &other.step) == (question.position(), &question.step)
            };
            assert!(!asked[..index].iter().any(repeats), "{id} asks the same twice");
        }
        let has = |wanted| asked.iter().any(|(kind, _)| *kind == wanted);
        assert!(asked.iter().filter(|(kind, _)| kind.is_yes_or_no()).count() < 2 || has(Kind::Sighting), "{id}");
        let has_miss = asked.iter().any(|(_, question)| matches!(question.task, Task::Verdict(Some(_))));
        assert_eq!(has_miss, has(Kind::NearMiss), "{id}");
    }
}

#[test]
fn a_technique_gets_its_questions_from_its_row_alone() {
    for &technique in Technique::ALL {
        let needed = if technique.level() == Level::Extreme { 1 } else { 3 };
        let mut bare = Lesson::parse("# Title\n\nA summary.").unwrap();
        bare.add_questions(technique);
        let lesson = Topic::of(technique).lesson().unwrap();
        assert!(bare.questions() >= needed && lesson.questions() >= needed, "{technique:?}");
        assert_eq!(lesson.pages.last().unwrap().asks(), None);
    }
}

fn reason(question: &Question, responses: &[Response]) -> (&'static str, String) {
    let remark = question.answered(responses).remark.unwrap();
    (remark.title, question.words(&remark.frame))
}

#[test]
fn a_wrong_entry_is_told_what_is_wrong_with_it() {
    let (_, question) = questions("scanning").remove(0);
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
fn a_wrong_strike_or_pick_is_told_which_error_it_is() {
    let asked = questions("x-wing");
    let of = |wanted| &asked.iter().find(|(kind, _)| *kind == wanted).unwrap().1;
    let (strike, pick) = (of(Kind::Conclusion), of(Kind::Pattern));
    let corner = crate::judge::options(strike.position(), &strike.step.premises[0])[0];
    assert!(
        reason(strike, &[Response::Digit(corner)]).1.contains("is part of the pattern, and may be true. Suppose r")
    );

    let mut picks = pick.right_responses();
    picks[0] = Response::Cell(pick.step.remove[0].cell);
    let (_, words) = reason(pick, &picks);
    assert!(words.starts_with("Every house of ") && words.ends_with("You keep the three that belong."), "{words}");
}
