//! What the disk has refused. It is kept and tried again, and meanwhile the store reads as if it had been written.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};
use std::time::SystemTime;

use super::slot::Place;
use super::{Document, Error, SaveSlot, Store};
use crate::game::Game;

#[derive(Default)]
pub(super) struct Unsaved {
    games: Vec<UnsavedGame>,
    /// By file name.
    documents: BTreeMap<&'static str, UnsavedChanges>,
    /// How many games have needed a name because they have never had a file.
    nameless: usize,
    /// A game in play has moved to a new save, because another copy changed its file.
    pub forked: bool,
}

struct UnsavedGame {
    place: Place,
    /// What it is listed as.
    path: PathBuf,
    game: Game,
    changed_at: SystemTime,
    cause: Error,
}

type Change = Box<dyn Fn(&mut dyn Any) + Send>;

/// Changes and not contents, so that what another running copy writes meanwhile still counts.
struct UnsavedChanges {
    changes: Vec<Change>,
    write: fn(&Store, Vec<Change>),
    cause: Error,
}

impl fmt::Debug for Unsaved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} games and {} documents", self.games.len(), self.documents.len())
    }
}

impl Unsaved {
    pub fn apply_to<D: Document>(&self, document: &mut D) {
        self.documents.get(D::FILE).iter().flat_map(|unsaved| &unsaved.changes).for_each(|change| change(document));
    }

    /// When each game was last changed, and what it is listed as.
    pub fn games(&self) -> impl Iterator<Item = (SystemTime, PathBuf)> {
        self.games.iter().map(|unsaved| (unsaved.changed_at, unsaved.path.clone()))
    }

    pub fn game(&self, path: &Path) -> Option<(&Game, &Place)> {
        self.games.iter().find(|unsaved| unsaved.path == path).map(|unsaved| (&unsaved.game, &unsaved.place))
    }

    pub fn forget_game(&mut self, place: &Place) {
        self.games.retain(|unsaved| unsaved.place != *place);
    }
}

impl Store {
    /// `file` is where the game was to go, if it got that far.
    pub(super) fn keep_game(&self, place: &Place, file: Option<PathBuf>, game: &Game, cause: Error) {
        let mut unsaved = self.unsaved();
        let earlier = unsaved.games.iter().find(|earlier| earlier.place == *place).map(|earlier| earlier.path.clone());
        let path = file.or(earlier).unwrap_or_else(|| {
            unsaved.nameless += 1;
            self.saves_folder().join(format!("unsaved-{}.json", unsaved.nameless))
        });
        unsaved.forget_game(place);
        let (place, game) = (place.clone(), game.clone());
        unsaved.games.push(UnsavedGame { place, path, game, changed_at: SystemTime::now(), cause });
    }

    pub(super) fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Like [`update`](Self::update), but a change that cannot be written is kept for [`retry`](Self::retry).
    pub fn amend<D: Document>(&self, change: impl FnOnce(&mut D) + Clone + Send + 'static) {
        let change = move |document: &mut dyn Any| document.downcast_mut().map_or((), change.clone());
        let earlier = self.unsaved().documents.remove(D::FILE);
        let mut changes = earlier.map(|unsaved| unsaved.changes).unwrap_or_default();
        changes.push(Box::new(change));
        self.write_changes::<D>(changes);
    }

    fn write_changes<D: Document>(&self, changes: Vec<Change>) {
        if let Err(cause) = self.update(|document: &mut D| changes.iter().for_each(|change| change(document))) {
            let unsaved = UnsavedChanges { changes, write: Self::write_changes::<D>, cause };
            self.unsaved().documents.insert(D::FILE, unsaved);
        }
    }

    /// Tries again to write all that is unsaved. Call it on the thread that makes the saves.
    pub fn retry(&self) {
        // Oldest first, which keeps the order of the list.
        let games: Vec<_> =
            self.unsaved().games.iter().map(|unsaved| (unsaved.place.clone(), unsaved.game.clone())).collect();
        for (place, game) in games {
            let _ = SaveSlot::at(self, place).save(&game);
        }
        let documents = std::mem::take(&mut self.unsaved().documents);
        for UnsavedChanges { changes, write, .. } in documents.into_values() {
            write(self, changes);
        }
    }

    /// Whether a game in play has gone on as a new save since this was last asked. It touches no file.
    pub fn take_fork_notice(&self) -> bool {
        std::mem::take(&mut self.unsaved().forked)
    }

    /// Why something is unsaved, if anything is.
    pub fn failure(&self) -> Option<Error> {
        let unsaved = self.unsaved();
        let games = unsaved.games.iter().map(|game| &game.cause);
        games.chain(unsaved.documents.values().map(|document| &document.cause)).next().cloned()
    }
}
