use std::thread;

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
