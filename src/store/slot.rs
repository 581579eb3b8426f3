//! The place where one game in play is saved.

use std::sync::{Arc, Mutex, PoisonError};

use super::lock::FileLock;
use super::record::{FORMAT, GameRecord};
use super::saves::id_of;
use super::{Error, Store};
use crate::game::Game;

/// One save file, which no other slot or running copy can write or delete until every clone of this is dropped.
/// Where locks fail to keep another copy out, the slot moves to a new file as soon as its own has been changed.
/// Clones are the same slot: send one to a background thread with a clone of the game.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    store: Store,
    place: Place,
}

/// The lock on a slot's file, which is `None` until a new game is first saved.
#[derive(Clone, Debug)]
pub(super) struct Place(Arc<Mutex<Option<FileLock>>>);

impl Place {
    /// For the store's own clone: whether a slot has it too.
    pub fn is_in_play(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for SaveSlot {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl SaveSlot {
    pub(super) fn new(store: &Store, lock: Option<FileLock>) -> Self {
        Self::at(store, Place(Arc::new(Mutex::new(lock))))
    }

    pub(super) fn at(store: &Store, place: Place) -> Self {
        Self { store: store.clone(), place }
    }

    /// Writes the game whole and gives its id, or leaves the earlier save as it was and keeps the game for
    /// [`Store::retry`]. It waits for the disk, and the last call wins, so make saves in order on one background thread.
    pub fn save(&self, game: &Game) -> Result<String, Error> {
        let mut held = self.place.0.lock().unwrap_or_else(PoisonError::into_inner);
        let saved = self.write(&mut held, game);
        let file = held.as_ref().map(|lock| lock.path().to_owned());
        match &saved {
            Ok(_) => self.store.unsaved().forget_game(&self.place),
            Err(cause) => self.store.keep_game(&self.place, file, game, cause.clone()),
        }
        saved
    }

    fn write(&self, held: &mut Option<FileLock>, game: &Game) -> Result<String, Error> {
        let lock = match held.take() {
            Some(lock) if lock.is_intact() => lock,
            // The folder was removed under us, and the name may be another game's by now.
            _ => self.store.claim_new_save()?,
        };
        let (mut lock, record) = (held.insert(lock), GameRecord::of(game));
        let is_first = !lock.has_written();
        while let Err(error) = FORMAT.write(self.store.disk, lock, &record) {
            let Error::Changed(_) = error else { return Err(error) };
            let forked = lock.has_seen_a_file();
            // The old file is no longer this game's, even if no new one can be had yet.
            *held = None;
            self.store.unsaved().forked |= forked;
            lock = held.insert(self.store.claim_new_save()?);
        }
        if is_first && lock.has_written() {
            self.store.put_first(lock.path());
        }
        Ok(id_of(lock.path()))
    }
}
