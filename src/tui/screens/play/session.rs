//! The game in hand, and keeping it on disk.

use super::ending;
use crate::game::Game;
use crate::store::SaveSlot;
use crate::tui::prelude::*;

pub struct Session {
    pub game: Game,
    pub slot: SaveSlot,
    /// A copy of another save is not kept until it differs, so that looking at one adds nothing to the list.
    pub kept: bool,
}

impl Session {
    /// Says whether anything changed.
    pub fn change(&mut self, change: impl FnOnce(&mut Game) -> bool, cx: &mut Context<impl Screen>) -> bool {
        let changed = change(&mut self.game);
        if changed {
            self.kept = true;
            self.save(cx);
            self.record_if_solved(cx);
        }
        changed
    }

    pub fn save(&self, cx: &mut Context<impl Screen>) {
        if self.kept {
            cx.save_game(&self.slot, &self.game);
        }
    }

    /// On the disk's thread, so that it is done even if the player quits at once.
    fn record_if_solved(&self, cx: &mut Context<impl Screen>) {
        if !self.game.is_solved() {
            return;
        }
        let (game, in_use) = (self.game.clone(), cx.settings().techniques());
        cx.ask_store(move |store| ending::record(&game, in_use, store), |_, (), _| {});
    }

    pub fn clock_runs(&self) -> bool {
        !self.game.is_paused() && !self.game.is_solved()
    }
}
