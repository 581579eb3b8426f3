//! What the player's record has to say about this game.

use super::Play;
use crate::learn::progress::Progress;
use crate::learn::{first_puzzle, pace};
use crate::step::Techniques;
use crate::store::Store;
use crate::tui::prelude::*;

#[derive(Default)]
pub struct Player {
    /// The techniques that they have read about or found.
    pub known: Techniques,
    /// Those, and the ones that a hint has introduced.
    pub met: Techniques,
    /// How long the puzzle should take them.
    pub minutes: Option<u32>,
    /// Kept afterwards, so that it is done once.
    timing: Option<Job>,
}

/// A record that cannot be read counts as empty.
pub fn read(cx: &mut Context<Play>) {
    cx.ask_store(Store::load::<Progress>, |Play { player, session, tutor, .. }, progress, cx| {
        let (progress, puzzle) = (progress.unwrap_or_default(), session.game.start().puzzle());
        (player.known, player.met) = (progress.known(), progress.met());
        tutor.read(&progress);
        // The model was fitted to ordinary 9x9 puzzles, and a beginner needs no time to beat.
        if player.timing.is_none() && puzzle.rules().is_classic() && !first_puzzle::is(&session.game) {
            let work = move |budget: &Budget| pace::minutes(&puzzle, &progress, budget).ok().flatten();
            player.timing = Some(cx.spawn(Budget::LOGIC, work, |play, minutes, _| {
                play.player.minutes = minutes.map(|minutes| minutes.round().max(1.0) as u32);
            }));
        }
    });
}
