//! What a finished game adds to the learner's progress.

use super::progress::{FinishedGame, GameTally, milliseconds};
use super::schedule::Timestamp;
use crate::budget::Budget;
use crate::formats::puzzle_line;
use crate::game::review::{self, TechniqueTally};
use crate::game::{Action, Game};
use crate::step::{Technique, Techniques};

/// Quitting waits for the review, so it is kept short. A game too long for this still counts for its time.
const REVIEW_WORK: u64 = 100_000_000;

/// The arguments of [`Progress::add_game`](super::progress::Progress::add_game).
pub fn summarise(game: &Game, in_use: Techniques, now: Timestamp) -> (FinishedGame, Vec<(Technique, GameTally)>) {
    let (start, puzzle) = (game.start(), game.start().puzzle());
    let comparable = game.rules().is_classic() && start.values().eq(puzzle.values()) && !game.is_copied();
    let finished = FinishedGame {
        puzzle: puzzle_line::write(&puzzle),
        level: game.level.filter(|_| comparable).map(|level| level.id().to_owned()),
        finished: now,
        ms: milliseconds(game.elapsed()),
        hints: hints_taken(game),
    };
    let tallies = review::review(game, in_use, &Budget::new(REVIEW_WORK)).unwrap_or_default().tallies();
    let used = |TechniqueTally { found, helped, missed, time }| GameTally {
        found: count(found),
        missed: count(helped + missed),
        ms: milliseconds(time),
    };
    (finished, tallies.into_iter().map(|(technique, tally)| (technique, used(tally))).collect())
}

pub fn hints_taken(game: &Game) -> u32 {
    let applied = game.moves().take(game.played()).filter(|made| matches!(made.action, Action::Hint { .. })).count();
    count(game.hint_requests().len().max(applied))
}

fn count(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}
