//! Seeded property tests: every step of every finder is proven, and agrees with the solution.

use std::collections::BTreeSet;

use super::*;
use crate::board::{Digit, Notation, Shape};
use crate::formats::{library_line, puzzle_line};
use crate::generate::{self, Request};
use crate::proof::{self, Flaw};
use crate::search::{self, Verdict};
use crate::step::{Level, Role, Target, Technique};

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

fn assert_sound(position: &Position, solution: &[Digit], step: &Step) {
    let text = step.text().plain(position.rules(), Notation::RowColumn);
    let context =
        || format!("{text}\n{}", library_line::write(position).unwrap_or_else(|| puzzle_line::write(position)));
    assert_eq!(proof::check(position, step), Ok(()), "{}", context());
    assert!(step.place.iter().all(|c| solution[c.cell.index()] == c.digit), "{}", context());
    assert!(step.remove.iter().all(|c| solution[c.cell.index()] != c.digit), "{}", context());

    assert!(step.frames.len() >= 2 && step.frames.iter().all(|frame| !frame.text.is_empty()), "{}", context());
    let is_conclusion = |(_, role): &&(Target, Role)| matches!(role, Role::Place | Role::Remove);
    let shown = |frame: &crate::step::Frame| frame.marks.iter().filter(is_conclusion).count();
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
    let met: BTreeSet<_> =
        (0..12).flat_map(|i| check_puzzle(&puzzle(&Shape::plain(9), Level::Hard, i), Techniques::ALL)).collect();
    assert!(met.len() > 40, "{met:?}");
}

#[test]
fn the_checker_rejects_spoiled_steps() {
    let puzzle = puzzle(&Shape::plain(9), Level::Hard, 0);
    let solution = solution(&puzzle);
    for (position, step) in walk(&puzzle) {
        let spoiled = |change: &dyn Fn(&mut Step)| {
            let mut step = step.clone();
            change(&mut step);
            proof::check(&position, &step)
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
        assert!(matches!(proof::check(&after, &step), Err(Flaw::NotOpen(_))));
    }
}

#[test]
fn a_rating_follows_the_explained_path() {
    for (index, level) in Level::ALL.into_iter().take(3).enumerate() {
        let puzzle = puzzle(&Shape::plain(9), level, index as u64);
        let rating = rate(&puzzle, &Budget::unlimited()).unwrap().unwrap();
        let steps: Vec<Step> = walk(&puzzle).into_iter().map(|(_, step)| step).collect();
        assert_eq!(rating.level, level);
        assert_eq!(Some(rating.score), steps.iter().map(|step| step.score).max());
        for (&technique, &uses) in &rating.uses {
            assert_eq!(uses as usize, steps.iter().filter(|step| step.technique == technique).count());
        }
    }
}

#[test]
fn running_out_of_budget_is_not_reported_as_no_step() {
    let puzzle = puzzle(&Shape::plain(9), Level::Easy, 0);
    assert_eq!(next_step(&puzzle, Techniques::ALL, &Budget::new(1)), Err(Stopped::OutOfBudget));
}
