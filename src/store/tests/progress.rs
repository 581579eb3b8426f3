use std::thread;
use std::time::Duration;

use super::*;
use crate::learn::progress::{DrillTally, GameTally, Grade, Progress, Standing};
use crate::learn::ramp::Rung;
use crate::learn::run::Round;
use crate::learn::schedule::{Plan, Timestamp};
use crate::step::{Level, Technique};

const EXAMPLE: &str = include_str!("../../../saves/progress/progress.json");

fn store_with(text: &str) -> (TempDir, Store) {
    let (home, store) = empty_store();
    fs::create_dir_all(store.folder()).unwrap();
    fs::write(store.path_of::<Progress>(), text).unwrap();
    (home, store)
}

fn add_drill(store: &Store) -> Result<Progress, Error> {
    store.update(|progress: &mut Progress| {
        progress.add_drill(Technique::XWing, Grade::Right, Duration::from_secs(9), store.now())
    })
}

#[test]
fn the_example_opens_whole() {
    let (_home, store) = store_with(EXAMPLE);
    let progress: Progress = store.load().unwrap();
    let (single, fish) = (progress.record(Technique::HiddenSingle), progress.record(Technique::XWing));
    assert_eq!(
        (single.standing(), single.games),
        (Standing::Mastered, GameTally { found: 41, missed: 2, ms: 430_000 })
    );
    assert_eq!(
        (fish.mastery(), fish.drills),
        (21, DrillTally { right: 1, partly: 1, helped: 2, wrong: 3, ms: 95_000 })
    );
    let rungs = [Technique::XWing, Technique::Swordfish].map(|technique| progress.rung(technique));
    assert_eq!(rungs, [Rung::Unaided, Rung::Guided]);
    assert!(progress.has_read("x-wing") && !progress.has_read("swordfish"));
    let game = progress.games_of(Level::Easy)[0];
    assert_eq!(
        (game.time().as_secs(), game.hints, game.finished, game.puzzle.len()),
        (551, 2, Timestamp(1_797_550_000), 81)
    );
    let due = |time| Plan::new(&progress, Timestamp(time)).due;
    assert_eq!(due(1_797_700_000), [Technique::XWing]);
    assert_eq!(due(1_797_900_000), [Technique::XWing, Technique::HiddenSingle]);
}

#[test]
fn two_running_copies_both_count() {
    let (_home, store) = empty_store();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| (0..5).for_each(|_| _ = add_drill(&store).unwrap()));
        }
    });
    assert_eq!(store.load::<Progress>().unwrap().record(Technique::XWing).drills.right, 10);
}

#[test]
fn a_damaged_or_newer_file_is_left_as_it_is() {
    for text in [&EXAMPLE[..200], &EXAMPLE.replace("\"version\": 1", "\"version\": 3")] {
        let (_home, store) = store_with(text);
        assert!(matches!(add_drill(&store), Err(Error::Unreadable { .. })));
        assert_eq!(fs::read_to_string(store.path_of::<Progress>()).unwrap(), text);
    }
}

#[test]
fn an_unknown_technique_is_kept_and_extreme_figures_do_no_harm() {
    let extreme = r#""x-wing": {"mastery": 255, "review": {"since": 18446744073709551615, "rung": 255}, "drills": {"right": 4294967295}}"#;
    let (_home, store) = store_with(&format!(
        r#"{{"format": "pencilmark-progress", "version": 1, "techniques": {{"exocet": {{"mastery": 70}}, {extreme}}}}}"#
    ));
    let record = add_drill(&store).unwrap().record(Technique::XWing);
    assert_eq!((record.mastery(), record.review.unwrap().days_left(store.now())), (79, 90));
    assert!(fs::read_to_string(store.path_of::<Progress>()).unwrap().contains(r#""exocet": {"mastery": 70"#));
}

#[test]
fn the_example_of_version_2_opens_whole() {
    let (_home, store) = store_with(include_str!("../../../saves/progress-2/progress.json"));
    let (progress, then) = (store.load::<Progress>().unwrap(), Timestamp(20_800 * 86_400 + 43_200));
    assert_eq!((progress.mastery(Technique::Pointing), progress.practice_streak(then)), (75, 2));
    let best = progress.best_score(Round::Technique(Technique::Pointing));
    assert_eq!((progress.rung(Technique::Pointing), best), (Rung::NearMisses, 6));
    assert!(progress.has_passed("test:rules") && progress.points_on(20_799) == 60);
}
