use super::*;
use crate::learn::progress::{FinishedGame, GameTally};

const ALL: Techniques = Techniques::ALL;

/// What is still to come.
fn road(mut progress: Progress) -> Vec<Assignment> {
    let skip = || {
        let next = Assignment::on_the_road(&progress, ALL);
        progress.pass(next.milestone()?);
        Some(next)
    };
    std::iter::from_fn(skip).collect()
}

fn having_passed(milestones: &str) -> Progress {
    let mut progress = Progress::default();
    milestones.split_whitespace().for_each(|milestone| progress.pass(milestone.to_owned()));
    progress
}

fn next(progress: &Progress) -> String {
    Assignment::on_the_road(progress, ALL).milestone().unwrap()
}

#[test]
fn the_main_road_has_a_puzzle_before_any_drill_and_one_to_a_stretch() {
    let expected = "lesson:rules lesson:hidden-single puzzle:hidden-single drills:hidden-single \
        lesson:naked-single drills:naked-single lesson:pencil-marks test:rules \
        lesson:pointing drills:pointing lesson:naked-pair drills:naked-pair puzzle:naked-pair \
        lesson:hidden-pair drills:hidden-pair lesson:naked-triple drills:naked-triple test:pointing \
        lesson:x-wing drills:x-wing puzzle:x-wing \
        lesson:links lesson:colour-trap drills:colour-trap puzzle:colour-trap \
        lesson:colour-wrap drills:colour-wrap test:links lesson:naked-quad";
    let road: Vec<_> = road(Progress::default()).iter().filter_map(Assignment::milestone).take(29).collect();
    assert_eq!(road.join(" "), expected);
}

#[test]
fn every_lesson_but_the_side_pages_is_visited_after_those_that_it_builds_on() {
    let mut read = Vec::new();
    for assignment in road(Progress::default()) {
        if let Assignment::Lesson(topic) = assignment {
            let is_behind = |earlier: Topic| read.contains(&earlier) || earlier.is_aside();
            assert!(topic.builds_on().all(is_behind), "{}", topic.id());
            read.push(topic);
        }
    }
    assert_eq!(read.len() + Topic::all().filter(|it| it.is_aside()).count(), Topic::all().count());
}

#[test]
fn every_stretch_keeps_its_released_milestone_and_says_what_it_teaches() {
    let milestones: Vec<_> = Stretch::all().map(Stretch::milestone).collect();
    let released = "rules pointing x-wing links naked-quad swordfish skyscraper xy-wing uniqueness multi-colours \
        finned-x-wing almost-locked-sets guardians sk-loop template sizes killer thermo kind-colours";
    assert_eq!(milestones.join(" ").replace("test:", ""), released);
    assert!(Stretch::all().all(|stretch| !stretch.skill().is_empty()));
}

#[test]
fn one_who_was_part_of_the_way_along_the_longer_road_is_not_sent_back() {
    let singles = "lesson:rules lesson:full-house drills:full-house lesson:scanning lesson:hidden-single \
        drills:hidden-single lesson:naked-single drills:naked-single lesson:pencil-marks lesson:checking";
    assert_eq!(next(&having_passed(singles)), "puzzle:hidden-single");
    assert_eq!(next(&having_passed(&format!("{singles} puzzle:naked-single"))), "test:rules");
    let pointing = "test:rules lesson:pointing drills:pointing puzzle:pointing lesson:claiming";
    assert_eq!(next(&having_passed(pointing)), "lesson:naked-pair");
    assert_eq!(next(&having_passed("test:rules test:pointing test:x-wing test:links")), "lesson:naked-quad");
}

#[test]
fn a_puzzle_of_their_own_carries_the_learner_past_what_it_needed() {
    let after = |level: Level, hints, found| {
        let game = FinishedGame { level: Some(level.id().to_owned()), hints, ..FinishedGame::default() };
        let mut progress = Progress::default();
        progress.add_game(game, [(Technique::HiddenSingle, GameTally { found, ..GameTally::default() })]);
        next(&progress)
    };
    let expected = ["lesson:rules", "lesson:pointing", "lesson:x-wing", "lesson:x-wing", "lesson:x-wing"];
    assert_eq!(Level::ALL.map(|level| after(level, 2, 40)), expected);
    assert_eq!(after(Level::Hard, 0, 0), "lesson:x-wing");
    assert_eq!([after(Level::Hard, 50, 40), after(Level::Hard, 2, 0)], ["lesson:rules"; 2]);
}

#[test]
fn the_place_counts_along_the_main_road_and_then_along_each_side_road() {
    let place = |progress: &Progress| {
        let place = Place::of(progress, ALL).unwrap();
        (place.to_string(), place.just_finished.map(Stretch::name))
    };
    let mut progress = having_passed("test:rules");
    assert_eq!(place(&progress), ("Pairs and sets: lesson 5 of 12".to_owned(), None));
    progress.mark_read("rules");
    assert_eq!(place(&progress).1, Some("First steps"));
    progress.mark_read("pointing");
    assert_eq!(place(&progress).1, None);
    assert_eq!(
        place(&having_passed("test:rules test:pointing test:x-wing test:links")).0,
        "Pairs and sets: lesson 1 of 2"
    );
}
