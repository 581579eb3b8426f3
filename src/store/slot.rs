//! The place where one game in play is saved.

use std::sync::{Arc, Mutex, PoisonError};

use super::lock::FileLock;
use super::record::{FORMAT, GameRecord};
use super::saves::id_of;
use super::{Error, Store};
use crate::game::Game;

/// One save file, which no other slot or running copy can write or delete until every clone of this is dropped.
/// Clones are the same slot: send one to a background thread with a clone of the game.
#[derive(Clone, Debug)]
pub struct Slot {
    store: Store,
    /// `None` until a new game is first saved.
    lock: Arc<Mutex<Option<FileLock>>>,
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lock, &other.lock)
    }
}

impl Slot {
    pub(super) fn new(store: &Store, lock: Option<FileLock>) -> Self {
        Self { store: store.clone(), lock: Arc::new(Mutex::new(lock)) }
    }

    /// Writes the game whole and gives its id, or leaves the earlier save as it was; after an error, try again.
    /// It waits for the disk, and the last call wins, so make a slot's saves in order on one background thread.
    pub fn save(&self, game: &Game) -> Result<String, Error> {
        let record = GameRecord::of(game);
        let mut held = self.lock.lock().unwrap_or_else(PoisonError::into_inner);
        let lock = match held.take() {
            Some(lock) if lock.is_intact() => lock,
            // The folder was removed under us, and the name may be another game's by now.
            _ => self.store.claim_new_save()?,
        };
        let lock = held.insert(lock);
        FORMAT.write(lock, &record)?;
        Ok(id_of(lock.path()))
    }
}
