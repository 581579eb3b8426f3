//! What a finished game adds to the learner's progress.

use std::collections::BTreeSet;

use super::first_puzzle;
use super::progress::{FinishedGame, GameTally, milliseconds};
use super::schedule::Timestamp;
use crate::budget::Budget;
use crate::formats::puzzle_line;
use crate::game::review::{self, TechniqueTally};
use crate::game::{Action, Game};
use crate::step::{Level, Technique, Techniques};

/// Quitting waits for the review, so it is kept short. A game too long for this still counts for its time.
const REVIEW_WORK: u64 = 100_000_000;

/// The arguments of [`Progress::add_game`](super::progress::Progress::add_game).
pub fn summarise(game: &Game, in_use: Techniques, now: Timestamp) -> (FinishedGame, Vec<(Technique, GameTally)>) {
    let (start, puzzle) = (game.start(), game.start().puzzle());
    let from_givens = start.values().eq(puzzle.values()) && !game.is_copied();
    let is_ordinary = game.rules().is_classic() && !first_puzzle::is(game);
    let comparable = is_ordinary && from_givens && SolvedBy::of(game) == SolvedBy::Player;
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

/// Whose work a solved game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolvedBy {
    /// The player filled at least half of the cells.
    Player,
    /// The program filled most of them, but by routine steps, and the player made all the others that it needs.
    Both,
    Program,
}

impl SolvedBy {
    pub fn of(game: &Game) -> Self {
        let (mut filled, mut hardest) = (BTreeSet::new(), Level::Easy);
        for made in game.played_moves() {
            match &made.action {
                Action::Hint { technique, place, own: false, .. } => {
                    filled.extend(place.iter().map(|entry| entry.cell));
                    hardest = hardest.max(technique.level());
                }
                Action::Hint { place, .. } => place.iter().for_each(|entry| _ = filled.remove(&entry.cell)),
                Action::Enter { cells, .. } => cells.iter().for_each(|cell| _ = filled.remove(cell)),
                Action::Restart => (filled, hardest) = (BTreeSet::new(), Level::Easy),
                _ => {}
            }
        }
        match 2 * filled.len() <= game.start().values().filter(Option::is_none).count() {
            true => Self::Player,
            false if hardest <= Level::Medium && Some(hardest) < game.level => Self::Both,
            false => Self::Program,
        }
    }
}

/// The player's own ideas are no hints.
pub fn hints_taken(game: &Game) -> u32 {
    let applied = game.played_moves().filter(|made| matches!(made.action, Action::Hint { own: false, .. }));
    count(game.hint_requests().len().max(applied.count()))
}

fn count(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Intent;
    use crate::generate::{self, Request};
    use crate::logic;
    use crate::step::Step;

    /// Who solved it, whether its time counts, and its hints, when the player makes these steps as ideas.
    fn verdict(level: Level, is_own: fn(usize, &Step) -> bool) -> (SolvedBy, bool, bool) {
        let budget = Budget::unlimited();
        let mut game =
            Game::new(generate::puzzle(&Request::new(level), 1, 0, &budget).unwrap()).with_level(Some(level));
        for (index, step) in logic::path(game.start(), Techniques::ALL, &budget).unwrap().steps.iter().enumerate() {
            game.act(match is_own(index, step) {
                true => Intent::ApplyIdea { step, clear_peers: true },
                false => Intent::ApplyAll { steps: std::slice::from_ref(step), fill_all: false, clear_peers: true },
            });
        }
        let (finished, _) = summarise(&game, Techniques::ALL, Timestamp(0));
        (SolvedBy::of(&game), finished.level.is_some(), finished.hints > 0)
    }

    #[test]
    fn a_game_is_the_work_of_whoever_filled_most_of_it_or_made_its_key_steps() {
        assert_eq!(verdict(Level::Easy, |_, _| true), (SolvedBy::Player, true, false));
        assert_eq!(verdict(Level::Easy, |index, _| index < 40), (SolvedBy::Player, true, true));
        assert_eq!(verdict(Level::Easy, |index, _| index < 10), (SolvedBy::Program, false, true));
        assert_eq!(
            verdict(Level::Hard, |_, step| step.technique.level() == Level::Hard),
            (SolvedBy::Both, false, true)
        );
        assert_eq!(verdict(Level::Hard, |_, _| false), (SolvedBy::Program, false, true));
    }
}
