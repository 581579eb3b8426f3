use std::time::Duration;

use super::*;
use crate::learn::guide::{Assignment, Stretch};
use crate::learn::progress::{FinishedGame, GameTally, Grade};
use Technique as T;

fn day(number: u64) -> Timestamp {
    Timestamp((20_000 + number) * DAY)
}

fn drill(progress: &mut Progress, technique: Technique, grades: &[Grade], on: u64) {
    grades.iter().for_each(|&grade| progress.add_drill(technique, grade, Duration::from_secs(20), day(on)));
}

fn wait(progress: &Progress, technique: Technique, on: u64) -> u64 {
    progress.record(technique).review.unwrap().days_left(day(on))
}

#[test]
fn right_answers_on_time_lengthen_the_wait_and_a_wrong_one_ends_it() {
    let (mut progress, mut today, mut waits) = (Progress::default(), 0, Vec::new());
    for _ in 0..7 {
        drill(&mut progress, T::XWing, &[Grade::Right; 2], today);
        let days = wait(&progress, T::XWing, today);
        today += days;
        assert!(Plan::new(&progress, day(today - 1)).due.is_empty());
        assert_eq!(Plan::new(&progress, day(today)).due, [T::XWing]);
        waits.push(days);
    }
    assert_eq!(waits, [1, 3, 7, 16, 35, 90, 90]);
    assert_eq!(progress.mastery(T::XWing), 79);
    drill(&mut progress, T::XWing, &[Grade::Helped(1)], today);
    assert_eq!(wait(&progress, T::XWing, today), 7);
    drill(&mut progress, T::XWing, &[Grade::Wrong], today);
    assert_eq!(wait(&progress, T::XWing, today), 0);
}

#[test]
fn cramming_earns_neither_mastery_nor_a_longer_wait() {
    let mut progress = Progress::default();
    drill(&mut progress, T::XWing, &[Grade::Right; 4], 0);
    assert_eq!((progress.standing(T::XWing), wait(&progress, T::XWing, 0)), (Standing::Practised, 1));
    assert_eq!(progress.record(T::XWing).drills.pace(), Some(Duration::from_secs(20)));
}

#[test]
fn more_help_earns_less_and_never_mastery() {
    let after = |grade| {
        let mut progress = Progress::default();
        drill(&mut progress, T::XWing, &[grade; 30], 0);
        progress.mastery(T::XWing)
    };
    assert_eq!([1, 2, 3].map(|stage| after(Grade::Helped(stage))), [60, 45, 25]);
    assert_eq!([Grade::Right, Grade::Partly, Grade::Wrong].map(after), [60, 60, 0]);
}

#[test]
fn a_beginner_starts_with_the_singles_and_then_meets_one_technique_a_day() {
    let mut progress = Progress::default();
    let singles = [T::FullHouse, T::HiddenSingle, T::NakedSingle];
    let drills = Plan::new(&progress, day(0)).drills();
    assert_eq!(drills, singles.repeat(2));
    drills.into_iter().for_each(|technique| drill(&mut progress, technique, &[Grade::Right], 0));
    let done = Plan::new(&progress, day(0));
    assert_eq!((done.summary().as_str(), done.drills().len()), ("all done for today", 6));
    let next = Plan::new(&progress, day(1));
    assert_eq!(
        (next.summary().as_str(), &next.due[..], &next.new[..]),
        ("3 due, 1 new", &singles[..], &[T::Pointing][..])
    );
}

#[test]
fn an_expert_is_not_sent_back_to_the_start_and_a_lesson_read_comes_first() {
    let mut progress = Progress::default();
    drill(&mut progress, T::XyChain, &[Grade::Right; 3], 0);
    assert_eq!(Plan::new(&progress, day(1)).new, [T::Medusa]);
    progress.mark_read("x-wing");
    assert_eq!(Plan::new(&progress, day(1)).new, [T::XWing]);
}

#[test]
fn a_technique_that_is_off_is_neither_due_nor_new() {
    let mut progress = Progress::default();
    drill(&mut progress, T::XWing, &[Grade::Right; 3], 0);
    assert_eq!(Plan::new(&progress, day(9)).drills(), [T::XWing, T::Swordfish].repeat(2));
    let in_use = Techniques::ALL.without(T::XWing).without(T::Swordfish);
    assert_eq!(Plan::among(in_use, &progress, day(9)).drills(), [T::Skyscraper; 3]);
}

#[test]
fn the_weakest_come_first_and_a_backlog_holds_back_new_work() {
    let mut progress = Progress::default();
    let techniques = [T::Swordfish, T::XWing, T::NakedPair, T::Claiming, T::Pointing];
    for (rights, technique) in techniques.into_iter().enumerate() {
        drill(&mut progress, technique, &vec![Grade::Right; rights + 1], 0);
    }
    let plan = Plan::new(&progress, day(2));
    assert_eq!((plan.drills(), plan.summary().as_str()), (techniques[..4].repeat(2), "5 techniques due"));
}

#[test]
fn a_game_counts_once_and_brings_back_what_went_badly() {
    let mut progress = Progress::default();
    let game = FinishedGame { puzzle: "a puzzle".to_owned(), finished: day(0), ..FinishedGame::default() };
    let uses = [
        (T::HiddenSingle, GameTally { found: 30, missed: 1, ms: 62_000 }),
        (T::XWing, GameTally { found: 0, missed: 1, ms: 0 }),
    ];
    progress.add_game(game.clone(), uses);
    progress.add_game(game, uses);
    assert_eq!((progress.games().len(), progress.record(T::HiddenSingle).games), (1, uses[0].1));
    progress.mark_read("x-wing");
    assert_eq!(Plan::new(&progress, day(0)).due, [T::XWing]);
}

#[test]
fn a_clock_that_was_years_fast_does_not_hide_a_technique() {
    let mut progress = Progress::default();
    drill(&mut progress, T::XWing, &[Grade::Right], 3000);
    assert_eq!(Plan::new(&progress, day(0)).due, [T::XWing]);
}

#[test]
fn mastery_takes_three_days_and_a_game_and_a_game_counts_by_its_uses() {
    let game = |on: u64| FinishedGame { puzzle: on.to_string(), finished: day(on), ..FinishedGame::default() };
    let (mut progress, singles) = (Progress::default(), GameTally { found: 44, missed: 5, ms: 0 });
    let mut after_game = |on| {
        progress.add_game(game(on), [(T::HiddenSingle, singles)]);
        drill(&mut progress, T::XWing, &[Grade::Right; 4], on);
        [T::HiddenSingle, T::XWing].map(|technique| progress.mastery(technique))
    };
    assert_eq!([0, 1, 2].map(&mut after_game), [[60, 60], [75, 75], [89, 79]]);
    assert_eq!((progress.weakest(), progress.points_on(day(1).day()), progress.points_on(0)), (None, 150, 0));
    progress.add_game(game(3), [(T::XWing, GameTally { found: 1, missed: 0, ms: 0 })]);
    assert_eq!(progress.standing(T::XWing), Standing::Mastered);
}

#[test]
fn a_streak_lasts_through_today_and_ends_with_a_day_missed() {
    let mut progress = Progress::default();
    [0, 2, 3].into_iter().for_each(|on| progress.note_practice(day(on)));
    assert_eq!([3, 4, 5].map(|on| progress.practice_streak(day(on))), [2, 2, 0]);
}

fn play(progress: &mut Progress, technique: Technique, found: u32, missed: u32) {
    let game = FinishedGame { puzzle: progress.games().len().to_string(), finished: day(0), ..FinishedGame::default() };
    progress.add_game(game, [(technique, GameTally { found, missed, ms: 0 })]);
}

#[test]
fn the_weakest_is_the_one_most_often_missed_and_never_one_that_is_always_found() {
    let mut progress = Progress::default();
    play(&mut progress, T::Pointing, 2, 0);
    play(&mut progress, T::HiddenSingle, 40, 1);
    assert_eq!(progress.weakest(), None);
    play(&mut progress, T::Claiming, 2, 1);
    play(&mut progress, T::NakedSingle, 10, 10);
    assert!(progress.mastery(T::Claiming) < progress.mastery(T::NakedSingle));
    assert_eq!(progress.weakest(), Some(T::NakedSingle));
}

#[test]
fn a_technique_missed_in_a_game_or_a_test_is_not_due_before_its_lesson() {
    let mut progress = Progress::default();
    play(&mut progress, T::XWing, 1, 1);
    drill(&mut progress, T::Pointing, &[Grade::Wrong], 0);
    assert_eq!(Plan::new(&progress, day(1)).due, []);
    assert!(matches!(Assignment::next(&progress, Techniques::ALL, day(1)), Assignment::Lesson(_)));
    progress.mark_read("pointing");
    assert_eq!(Plan::new(&progress, day(1)).due, [T::Pointing]);
    progress.pass(Stretch::all().find(|it| it.techniques().contains(T::XWing)).unwrap().milestone());
    assert_eq!(Plan::new(&progress, day(1)).due, [T::Pointing, T::XWing]);
}

#[test]
fn after_the_rules_the_full_house_is_neither_new_nor_due_from_a_game() {
    let mut progress = Progress::default();
    progress.mark_read("rules");
    play(&mut progress, T::FullHouse, 0, 3);
    assert!(!Plan::new(&progress, day(1)).drills().contains(&T::FullHouse));
}
