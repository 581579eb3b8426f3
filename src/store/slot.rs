//! The place where one game in play is saved.

use std::sync::{Arc, Mutex, PoisonError};

use super::claim::Claim;
use super::record::{FORMAT, Record};
use super::saves::id_of;
use super::{Error, Store};
use crate::game::Game;

/// One save file, which no other slot or running copy can write or delete until every clone of this is dropped.
/// Clones are the same slot: send one to a background thread with a clone of the game.
#[derive(Clone, Debug)]
pub struct Slot {
    store: Store,
    /// `None` until a new game is first saved.
    claim: Arc<Mutex<Option<Claim>>>,
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.claim, &other.claim)
    }
}

impl Slot {
    pub(super) fn new(store: &Store, claim: Option<Claim>) -> Self {
        Self { store: store.clone(), claim: Arc::new(Mutex::new(claim)) }
    }

    /// Writes the game whole and gives its id, or leaves the earlier save as it was; after an error, try again.
    /// It waits for the disk, and the last call wins, so make a slot's saves in order on one background thread.
    pub fn save(&self, game: &Game) -> Result<String, Error> {
        let record = Record::of(game);
        let mut held = self.claim.lock().unwrap_or_else(PoisonError::into_inner);
        let claim = match held.take() {
            Some(claim) if claim.is_intact() => claim,
            // The folder was removed under us, and the name may be another game's by now.
            _ => self.store.claim_new_save()?,
        };
        let claim = held.insert(claim);
        FORMAT.write(claim, &record)?;
        Ok(id_of(claim.path()))
    }
}
