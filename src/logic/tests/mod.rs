//! Seeded property tests: every step of every finder is proven, and agrees with the solution.

mod cases;
mod clues;
mod constraints;
mod exotic;
mod short;
mod told;
mod unfit;
mod uniqueness;

use std::collections::BTreeSet;

use super::*;
use crate::board::{Boxes, Digit, Notation, Shape};
use crate::formats::{library_line, puzzle_line};
use crate::generate::{self, Request, bank};
use crate::proof::{self, Flaw};
use crate::search::{self, Verdict};
use crate::step::{Frame, Level, Role, Target, Technique};

fn puzzle(shape: &Shape, level: Level, index: u64) -> Position {
    generate::puzzle(&Request { shape: shape.clone(), ..Request::new(level) }, 2026, index, &Budget::unlimited())
        .unwrap()
}

fn solution(position: &Position) -> Vec<Digit> {
    match search::verdict(position, &Budget::unlimited()).unwrap() {
        Verdict::Unique(grid) => grid,
        other => panic!("{other:?}"),
    }
}

/// The position before each step of a puzzle's path, with that step.
fn walk(puzzle: &Position) -> Vec<(Position, Step)> {
    let path = path(puzzle, Techniques::ALL, &Budget::unlimited()).unwrap();
    assert!(path.solved, "{}", puzzle_line::write(puzzle));
    let mut position = puzzle.clone();
    let before = |step: Step| {
        let before = position.clone();
        step.apply(&mut position);
        (before, step)
    };
    path.steps.into_iter().map(before).collect()
}

fn check(position: &Position, step: &Step) -> Result<(), Flaw> {
    proof::check(position, step, &Budget::unlimited()).unwrap()
}

fn assert_sound(position: &Position, solution: &[Digit], step: &Step) {
    let text = step.text().plain(position.rules(), Notation::RowColumn);
    let context =
        || format!("{text}\n{}", library_line::write(position).unwrap_or_else(|| puzzle_line::write(position)));
    assert_eq!(check(position, step), Ok(()), "{}", context());
    assert!(step.place.iter().all(|c| solution[c.cell.index()] == c.digit), "{}", context());
    assert!(step.remove.iter().all(|c| solution[c.cell.index()] != c.digit), "{}", context());

    assert!(step.frames.len() >= 2 && step.frames.iter().all(|frame| !frame.text.is_empty()), "{}", context());
    let is_conclusion = |(_, role): &&(Target, Role)| matches!(role, Role::Place | Role::Remove);
    let shown = |frame: &Frame| frame.marks.iter().filter(is_conclusion).count();
    assert_eq!(shown(&step.nudge) + shown(&step.frames[0]), 0, "gives the conclusion away: {}", context());
    assert_eq!(shown(step.frames.last().unwrap()), step.place.len() + step.remove.len(), "{}", context());
}

/// Checks the puzzle's path, and every step of `listed` wherever singles have run out. Gives the techniques met.
fn check_puzzle(puzzle: &Position, listed: Techniques) -> BTreeSet<Technique> {
    let solution = solution(puzzle);
    let mut met = BTreeSet::new();
    for (position, step) in walk(puzzle) {
        let mut steps = vec![step];
        if steps[0].technique.level() > Level::Easy {
            steps.extend(all_steps(&position, listed, &Budget::unlimited()).unwrap());
        }
        for step in &steps {
            assert_sound(&position, &solution, step);
            met.insert(step.technique);
        }
    }
    met
}

#[test]
fn every_finder_gives_only_proven_steps() {
    for &technique in Technique::ALL {
        let banked = if technique == Technique::NestedNet { Technique::ForcingNet } else { technique };
        for index in 0..4 {
            let position = bank::position(banked, 1, index).unwrap();
            let steps = all_steps(&position, Techniques::only(technique), &Budget::unlimited()).unwrap();
            assert!(!steps.is_empty() && steps.iter().all(|step| step.technique == technique), "{technique:?}");
            let solution = solution(&position);
            steps.iter().for_each(|step| assert_sound(&position, &solution, step));
        }
    }
}

#[test]
fn paths_and_listings_are_proven_at_every_level() {
    for (index, level) in (0..3).flat_map(|index| Level::ALL.map(|level| (index, level))) {
        let met = check_puzzle(&puzzle(&Shape::plain(9), level, index), Techniques::up_to(Level::Expert));
        assert!(met.iter().any(|technique| technique.level() == level));
    }
}

#[test]
fn steps_are_proven_under_every_size_and_rule() {
    let plain = Shape::plain;
    let boards = [
        (plain(4), false, Level::Easy),
        (Shape::under(4, "diagonal"), true, Level::Easy),
        (Shape { boxes: Boxes::Regular { rows: 3, columns: 2 }, ..plain(6) }, false, Level::Hard),
        (Shape::under(6, "diagonal"), true, Level::Hard),
        (Shape::under(8, "anti-knight"), false, Level::Hard),
        (Shape::under(9, "diagonal"), false, Level::Expert),
        (Shape::under(9, "windoku"), false, Level::Expert),
        (Shape::under(9, "anti-knight"), false, Level::Expert),
        (plain(9), true, Level::Expert),
        (Shape::under(9, "diagonal,windoku"), true, Level::Hard),
        (plain(12), false, Level::Hard),
        (plain(15), true, Level::Medium),
        (Shape::under(16, "diagonal"), false, Level::Medium),
        (plain(25), false, Level::Easy),
    ];
    for (shape, jigsaw, level) in boards {
        let listed = if shape.size <= 9 {
            Techniques::ALL.without(Technique::NestedNet)
        } else {
            Techniques::up_to(Level::Hard)
        };
        let puzzle =
            generate::puzzle(&Request { shape, jigsaw, ..Request::new(level) }, 1, 0, &Budget::unlimited()).unwrap();
        assert!(check_puzzle(&puzzle, listed).iter().any(|technique| technique.level() == level));
    }
}

#[test]
fn why_settles_any_candidate_by_proven_steps() {
    for level in [Level::Medium, Level::Expert] {
        let puzzle = puzzle(&Shape::plain(9), level, 0);
        let solution = solution(&puzzle);
        let whole_path = walk(&puzzle).len();
        for target in puzzle.open_candidates().step_by(9) {
            let steps = why(&puzzle, target, Techniques::ALL, &Budget::unlimited()).unwrap();
            let mut position = puzzle.clone();
            for step in &steps {
                assert!(position.has(target) && step.technique.level() <= level);
                assert_sound(&position, &solution, step);
                step.apply(&mut position);
            }
            assert!(!position.has(target) && steps.len() <= whole_path);
        }
    }
}

#[test]
fn why_gives_one_step_where_one_is_enough() {
    let position = bank::position(Technique::XWing, 1, 0).unwrap();
    let next = next_step(&position, Techniques::ALL, &Budget::unlimited()).unwrap().unwrap();
    let steps = why(&position, next.remove[0], Techniques::ALL, &Budget::unlimited()).unwrap();
    assert_eq!(steps, [next]);
}

#[test]
fn the_checker_rejects_spoiled_steps() {
    let puzzle = puzzle(&Shape::plain(9), Level::Hard, 0);
    let solution = solution(&puzzle);
    for (position, step) in walk(&puzzle) {
        let spoiled = |change: &dyn Fn(&mut Step)| {
            let mut step = step.clone();
            change(&mut step);
            check(&position, &step)
        };
        for candidate in position.open_candidates() {
            let is_true = solution[candidate.cell.index()] == candidate.digit;
            let add_falsehood =
                |step: &mut Step| if is_true { &mut step.remove } else { &mut step.place }.push(candidate);
            assert_eq!(spoiled(&add_falsehood), Err(Flaw::DoesNotFollow(candidate)));
        }
        assert!(matches!(spoiled(&|step| step.premises.clear()), Err(Flaw::DoesNotFollow(_))));
        assert_eq!(spoiled(&|step| (step.place, step.remove) = (vec![], vec![])), Err(Flaw::NoConclusion));

        let mut after = position.clone();
        step.apply(&mut after);
        assert!(matches!(check(&after, &step), Err(Flaw::NotOpen(_))));
    }
}

#[test]
fn a_rating_follows_the_explained_path() {
    for (index, level) in Level::ALL.into_iter().enumerate() {
        let puzzle = puzzle(&Shape::plain(9), level, index as u64);
        let Tally { rating, uses } = tally(&puzzle, &Budget::unlimited()).unwrap().unwrap();
        let steps: Vec<Step> = walk(&puzzle).into_iter().map(|(_, step)| step).collect();
        assert_eq!(rating.level, level);
        assert_eq!(Some(rating.score), steps.iter().map(|step| step.score).max());
        for (&technique, &uses) in &uses {
            assert_eq!(uses as usize, steps.iter().filter(|step| step.technique == technique).count());
        }
    }
}

#[test]
fn taking_singles_by_the_handful_changes_no_rating() {
    let classics = Level::ALL.into_iter().flat_map(|level| (0..8).map(move |n| puzzle(&Shape::plain(9), level, n)));
    let with_clues = Techniques::ALL - Techniques::CLASSIC;
    let others = with_clues.iter().filter_map(|technique| Some(bank::position(technique, 1, 0)?.puzzle()));
    for puzzle in classics.chain(others) {
        let one_by_one = tally(&puzzle, &Budget::unlimited()).unwrap().unwrap().rating;
        assert_eq!(rate(&puzzle, &Budget::unlimited()), Ok(Some(one_by_one)), "{}", puzzle_line::write(&puzzle));
    }
}

#[test]
fn running_out_of_budget_is_not_reported_as_no_step() {
    let puzzle = puzzle(&Shape::plain(9), Level::Easy, 0);
    assert_eq!(next_step(&puzzle, Techniques::ALL, &Budget::new(1)), Err(Stopped::OutOfBudget));
}

#[test]
fn any_budget_gives_the_right_step_or_says_that_it_ran_out() {
    let (position, only) = (bank::position(Technique::XWing, 1, 0).unwrap(), Techniques::only(Technique::XWing));
    let step = next_step(&position, only, &Budget::unlimited()).unwrap().unwrap();
    assert_eq!(proof::check(&position, &step, &Budget::new(0)), Err(Stopped::OutOfBudget));
    let is_enough = |units: &u64| next_step(&position, only, &Budget::new(*units)) != Err(Stopped::OutOfBudget);
    let least = (0..).find(is_enough).unwrap();
    assert_eq!(next_step(&position, only, &Budget::new(least)), Ok(Some(step)));
    // The last of that work was the checker's.
    assert_eq!(next_technique(&position, only, &Budget::new(least - 1)), Ok(Some(Technique::XWing)));
}

#[test]
#[should_panic(expected = "a step is not proven, as a conclusion does not follow")]
fn a_step_that_fails_the_checker_fails_the_tests() {
    let position = bank::position(Technique::XWing, 1, 0).unwrap();
    let mut step = next_step(&position, Techniques::ALL, &Budget::unlimited()).unwrap().unwrap();
    step.premises.pop();
    let _ = ladder::require_proof(&position, &step, &Budget::unlimited());
}
