use std::thread;
use std::time::Duration;

use super::*;

#[test]
fn reading_creates_nothing() {
    let (_home, store) = empty_store();
    assert_eq!((store.list(), store.latest_unfinished()), (Ok(Listing::default()), Ok(None)));
    assert_eq!(store.load(), Ok(Settings::default()));
    assert_eq!(store.delete("../x"), Err(Error::NoSuchGame("../x".into())));
    assert!(!store.folder().exists());
}

#[test]
fn solved_damaged_and_newer_saves_do_not_hide_the_latest_game() {
    let (_home, store) = empty_store();
    let solved = Game::new(puzzle_line::read("1234341221434321").unwrap());
    for game in [new_game(), new_game(), solved] {
        store.new_slot().save(&game).unwrap();
    }
    let bad = [("4", "{"), ("5", r#"{"format": "pencilmark-save", "version": 9}"#)];
    let path = |id| store.folder().join(format!("saves/{id}.json"));
    bad.iter().for_each(|(id, text)| fs::write(path(id), text).unwrap());
    assert_eq!(store.latest_unfinished().unwrap().unwrap().id, "2");
    let listing = store.list().unwrap();
    assert_eq!((listing.games.len(), listing.problems.len()), (3, 2));
    assert_eq!(store.new_slot().save(&new_game()).unwrap(), "6");
    for (id, text) in &bad {
        assert!(matches!(store.resume(id), Err(Error::Unreadable { .. })));
        assert_eq!(fs::read_to_string(path(id)).unwrap(), *text);
        store.delete(id).unwrap();
    }
    assert_eq!(store.list().unwrap().problems, []);
}

#[test]
fn a_second_copy_of_a_game_goes_on_as_a_new_save() {
    let (_home, store) = empty_store();
    let first = store.new_slot();
    first.save(&new_game()).unwrap();
    let mut second = store.resume_latest().unwrap().unwrap();
    second.game.act(Intent::Fill);
    assert_eq!((second.forked, second.slot.save(&second.game)), (true, Ok("2".into())));
    assert!(matches!(store.delete("1"), Err(Error::InUse(_))));
    drop(first);
    let again = store.resume("1").unwrap();
    assert_eq!((again.forked, again.game.played(), again.slot.save(&again.game)), (false, 0, Ok("1".into())));
}

#[test]
fn copies_that_write_at_once_lose_nothing() {
    let (_home, store) = empty_store();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                store.new_slot().save(&new_game()).unwrap();
                store.update(|settings: &mut Settings| settings.new_game.size += 1).unwrap();
            });
        }
    });
    assert_eq!((store.list().unwrap().games.len(), store.load::<Settings>().unwrap().new_game.size), (4, 9 + 4));
}

#[test]
fn a_failed_write_keeps_the_earlier_save_and_can_be_tried_again() {
    let (_home, store) = empty_store();
    let (slot, mut game) = (store.new_slot(), new_game());
    slot.save(&game).unwrap();
    game.act(Intent::Fill);
    let obstacle = store.folder().join("saves/.work/1.json.draft");
    fs::create_dir(&obstacle).unwrap();
    assert!(slot.save(&game).unwrap_err().to_string().starts_with("cannot write "));
    let next_run = Store::open(Some(store.folder().to_owned())).unwrap();
    let moves = || [&store, &next_run].map(|store| store.list().unwrap().games[0].moves);
    assert_eq!(moves(), [1, 0]);
    fs::remove_dir(obstacle).unwrap();
    store.retry();
    assert_eq!(moves(), [1, 1]);
}

#[test]
fn saving_goes_on_after_the_folder_is_removed() {
    let (_home, store) = empty_store();
    let slot = store.new_slot();
    slot.save(&new_game()).unwrap();
    fs::remove_dir_all(store.folder()).unwrap();
    slot.save(&new_game()).unwrap();
    assert_eq!(store.list().unwrap().games.len(), 1);
}

#[test]
fn what_a_killed_copy_left_is_swept_up() {
    let (_home, store) = empty_store();
    let work = store.folder().join("saves/.work");
    fs::create_dir_all(&work).unwrap();
    let litter = ["7.json.lock", "7.json.draft"].map(|name| work.join(name));
    litter.iter().for_each(|path| fs::write(path, "{").unwrap());
    store.new_slot().save(&new_game()).unwrap();
    assert!(!litter.iter().any(|path| path.exists()));
}

#[test]
fn damaged_or_newer_settings_are_never_overwritten() {
    let (_home, store) = empty_store();
    store.update(|_: &mut Settings| {}).unwrap();
    for text in ["", "[]", r#"{"format": "pencilmark-settings", "version": 2}"#] {
        fs::write(store.path_of::<Settings>(), text).unwrap();
        assert!(matches!(store.update(|_: &mut Settings| {}), Err(Error::Unreadable { .. })));
        assert_eq!(fs::read_to_string(store.path_of::<Settings>()).unwrap(), text);
    }
}

#[test]
fn a_file_system_without_locks_is_no_reason_not_to_save() {
    const ENOLCK: i32 = 37;
    assert!(!lock::is_anothers(Err(fs::TryLockError::Error(std::io::Error::from_raw_os_error(ENOLCK)))));
    assert!(lock::is_anothers(Err(fs::TryLockError::WouldBlock)));
}

#[test]
fn a_game_that_has_no_file_yet_can_be_resumed_or_deleted() {
    let (_home, store) = empty_store();
    fs::write(store.folder(), "in the way").unwrap();
    for _ in 0..2 {
        store.new_slot().save(&new_game()).unwrap_err();
    }
    store.delete("unsaved-2").unwrap();
    let mut opened = store.resume_latest().unwrap().unwrap();
    assert!(!opened.forked && store.resume("unsaved-1").unwrap().forked);
    opened.game.act(Intent::Fill);
    opened.slot.save(&opened.game).unwrap_err();
    fs::remove_file(store.folder()).unwrap();
    store.retry();
    let games = store.list().unwrap().games;
    assert_eq!((store.failure(), games.len(), games[0].id.as_str(), games[0].moves), (None, 1, "1", 1));
}

/// Opens save 1 as a copy would that cannot see the lock on it.
fn resume_past_the_lock(store: &Store) -> Opened {
    fs::remove_file(store.folder().join("saves/.work/1.json.lock")).unwrap();
    store.resume("1").unwrap()
}

fn with_row(row: &str) -> Game {
    Game::new(puzzle_line::read(&format!("{row:.<4}341221434321")).unwrap())
}

fn first_rows(store: &Store) -> Vec<String> {
    store.list().unwrap().games.iter().map(|game| format!("{} {}", game.id, &game.grid[..4])).collect()
}

#[test]
fn without_locks_a_game_that_another_copy_has_changed_goes_on_as_a_new_save() {
    let (_home, store) = empty_store();
    let first = store.new_slot();
    first.save(&new_game()).unwrap();
    let second = resume_past_the_lock(&store).slot;
    assert_eq!((second.save(&with_row("1")), store.take_fork_notice()), (Ok("1".into()), false));
    assert_eq!((first.save(&with_row(".2")), store.take_fork_notice()), (Ok("2".into()), true));
    assert_eq!((second.save(&with_row("12")), first.save(&with_row(".23"))), (Ok("1".into()), Ok("2".into())));
    assert_eq!((first_rows(&store), store.take_fork_notice()), (vec!["2 .23.".into(), "1 12..".into()], false));
}

#[test]
fn without_locks_a_copy_that_only_looks_makes_no_new_save() {
    let (_home, store) = empty_store();
    let player = store.new_slot();
    player.save(&new_game()).unwrap();
    let mut looker = resume_past_the_lock(&store);
    for row in ["1", "12"] {
        looker.game.tick(Duration::from_secs(5));
        looker.slot.save(&looker.game).unwrap();
        player.save(&with_row(row)).unwrap();
    }
    looker.slot.save(&looker.game).unwrap();
    assert_eq!(first_rows(&store), ["1 12.."]);
}

#[test]
fn without_locks_both_copies_changes_to_a_document_count() {
    let (_home, store) = empty_store();
    let (other, once) =
        (Store::open(Some(store.folder().to_owned())).unwrap(), std::sync::Arc::new(std::sync::Once::new()));
    store.amend(move |settings: &mut Settings| {
        settings.ascii = true;
        once.call_once(|| {
            fs::remove_file(other.folder().join(".work/settings.json.lock")).unwrap();
            other.update(|settings: &mut Settings| settings.digit_first = true).unwrap();
        });
    });
    store.retry();
    let settings: Settings = store.load().unwrap();
    assert_eq!((store.failure(), settings.ascii, settings.digit_first), (None, true, true));
}

#[cfg(unix)]
fn date_ahead(path: &Path, hours: u64) {
    fs::File::open(path).unwrap().set_modified(std::time::SystemTime::now() + Duration::from_hours(hours)).unwrap();
}

#[test]
#[cfg(unix)]
fn a_save_from_the_future_never_passes_the_game_just_played() {
    let (_home, store) = empty_store();
    for row in ["1", "12"] {
        store.new_slot().save(&with_row(row)).unwrap();
    }
    date_ahead(&store.folder().join("saves/2.json"), 24);
    assert_eq!(first_rows(&store), ["1 1...", "2 12.."]);
    let played = store.resume_latest().unwrap().unwrap();
    assert_eq!(played.slot.save(&played.game), Ok("1".into()));
    let games = store.list().unwrap().games;
    assert!(games[0].id == "1" && games[0].saved_at > games[1].saved_at);
}

#[test]
#[cfg(unix)]
fn a_disk_whose_clock_is_ahead_keeps_its_order() {
    let (_home, store) = empty_store();
    for row in ["1", "12"] {
        store.new_slot().save(&with_row(row)).unwrap();
    }
    for name in ["saves/2.json", "saves/.work"] {
        date_ahead(&store.folder().join(name), 1);
    }
    assert_eq!(first_rows(&store), ["2 12..", "1 1..."]);
}
