//! Opening a game, and keeping it on disk.

use super::Play;
use super::note::{Note, Tone};
use crate::game::{Game, Intent};
use crate::learn::finished;
use crate::learn::progress::Progress;
use crate::store::{self, Opened, Settings, Slot, Store};
use crate::tui::context::Context;

const FORKED: &str = "This game is open in another window, so what you play here is saved as a game of its own.";

pub struct Saving {
    slot: Slot,
    /// A copy of another save is not kept until it differs, so that looking at one adds nothing to the list.
    wanted: bool,
}

impl Saving {
    pub fn keep(&mut self) {
        self.wanted = true;
    }
}

impl Play {
    /// A game that has just been made.
    pub fn begin(mut game: Game, slot: Slot, settings: &Settings) -> Self {
        if settings.fill_marks_at_start {
            game.act(Intent::Fill);
        }
        Self::with(game, Saving { slot, wanted: true })
    }

    /// A game from the data folder.
    pub fn resume(Opened { game, slot, forked }: Opened) -> Self {
        let note = forked.then(|| Note::words(Tone::Warning, "A copy", FORKED));
        Self { note, ..Self::with(game, Saving { slot, wanted: !forked }) }
    }

    /// A game from a file that is to be left as it is.
    pub fn copy(Opened { game, slot, .. }: Opened) -> Self {
        Self::with(game, Saving { slot, wanted: false })
    }

    /// On the disk's thread, so that it is done even if the player quits at once.
    pub(super) fn record_if_solved(&self, cx: &mut Context<Self>) {
        if !self.game.is_solved() {
            return;
        }
        let (game, in_use) = (self.game.clone(), cx.settings().techniques());
        let record = move |store: &Store| {
            let (finished, uses) = finished::summarise(&game, in_use, store::now());
            store.update(|progress: &mut Progress| progress.add_game(finished, uses)).err()
        };
        cx.ask_store(record, |_, failure, cx| {
            if let Some(error) = failure {
                cx.toast(format!("This game is not in your statistics: {error}"));
            }
        });
    }

    /// The game, if it is meant to be on disk.
    #[cfg(test)]
    pub fn kept_game(&self) -> Option<&Game> {
        self.saving.wanted.then_some(&self.game)
    }

    pub(super) fn save(&self, cx: &mut Context<Self>) {
        if self.saving.wanted {
            let (slot, game) = (self.saving.slot.clone(), self.game.clone());
            cx.write(move |_| slot.save(&game).map(drop));
        }
    }
}
