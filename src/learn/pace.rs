//! How long a puzzle should take this player.

use super::progress::Progress;
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::puzzle_line;
use crate::logic;

/// The player's pace is read from this many of their latest games.
const GAMES: usize = 9;

/// A regular player's minutes, scaled by the middle one of the player's own ratios. A regular player's ratio of 1 is
/// counted among them, so that one odd game does not decide it.
pub fn minutes(puzzle: &Position, progress: &Progress, budget: &Budget) -> Result<Option<f64>, Stopped> {
    let mut ratios = vec![1.0];
    for game in progress.games().iter().rev().filter(|game| game.level.is_some() && game.hints == 0).take(GAMES) {
        if let Ok(earlier) = puzzle_line::read(&game.puzzle) {
            let usual = logic::minutes(&earlier, budget)?.filter(|&usual| usual > 0.0);
            ratios.extend(usual.map(|usual| game.time().as_secs_f64() / 60.0 / usual));
        }
    }
    ratios.sort_by(f64::total_cmp);
    let pace = (ratios[ratios.len() / 2] * ratios[(ratios.len() - 1) / 2]).sqrt();
    Ok(logic::minutes(puzzle, budget)?.map(|usual| usual * pace))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{self, Request};
    use crate::learn::progress::FinishedGame;
    use crate::step::Level;

    #[test]
    fn a_player_who_takes_twice_as_long_is_told_twice_as_long() {
        let (budget, mut progress) = (Budget::unlimited(), Progress::default());
        let puzzle = |index| generate::puzzle(&Request::new(Level::Easy), 1, index, &budget).unwrap();
        let usual = |index| minutes(&puzzle(index), &Progress::default(), &budget).unwrap().unwrap();
        for (index, times, hints) in [(1, 2.0, 0), (2, 2.0, 0), (3, 0.1, 5), (4, 0.1, 5)] {
            let (puzzle, ms) = (puzzle_line::write(&puzzle(index)), (usual(index) * times * 60_000.0) as u64);
            progress.add_game(FinishedGame { puzzle, ms, hints, level: Some("easy".into()), ..Default::default() }, []);
        }
        assert!((minutes(&puzzle(0), &progress, &budget).unwrap().unwrap() / usual(0) - 2.0).abs() < 0.01);
    }
}
