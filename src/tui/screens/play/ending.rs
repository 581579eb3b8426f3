//! The end of a game: what it adds to the player's record, and how it compares.

use std::cmp::Ordering;

use super::Play;
use super::tutor::Tool;
use crate::formats::puzzle_line;
use crate::game::Game;
use crate::learn::daily::{Daily, Diary};
use crate::learn::finished::{self, SolvedBy};
use crate::learn::guide::{Assignment, Place};
use crate::learn::progress::{FinishedGame, Progress, best_time, usual_time};
use crate::step::Techniques;
use crate::store::Store;
use crate::tui::prelude::*;
use crate::tui::results;
use crate::tui::widgets::{clock, count, level_name};

#[derive(Default)]
pub struct Ending {
    /// `None` for a game whose time compares with no other.
    earlier: Option<Earlier>,
    /// This puzzle's first solve, if that was another.
    first_solve: Option<Duration>,
    daily: Option<Daily>,
    streak: usize,
    /// It is their first game, and they have not seen a review.
    teaches_review: bool,
    /// What they can now do, if it ends a chapter.
    skill: Option<&'static str>,
}

/// The games of the same level that were finished before.
struct Earlier {
    usual: Option<Duration>,
    best: Option<Duration>,
}

/// Enters a game that has just been solved in the statistics, and in the diary if it is a daily of the player's.
pub fn record(game: &Game, in_use: Techniques, store: &Store) {
    let (finished, uses) = finished::summarise(game, in_use, store.now());
    let is_daily = store.load::<Diary>().is_ok_and(|diary| diary.with_puzzle(&finished.puzzle).is_some());
    if is_daily && SolvedBy::of(game) != SolvedBy::Program {
        let finished = finished.clone();
        store.amend(move |diary: &mut Diary| diary.finish(&finished));
    }
    let milestone = game.practises.and_then(|technique| Assignment::Puzzle(technique).milestone());
    store.amend(|progress: &mut Progress| {
        progress.add_game(finished, uses);
        milestone.into_iter().for_each(|milestone| progress.pass(milestone));
    });
}

impl Play {
    /// Call it after [`record`], whose work it reads.
    pub(super) fn read_ending(&mut self, cx: &mut Context<Self>) {
        self.ending = Ending::default();
        if self.session.game.is_solved() {
            let (game, in_use) = (self.session.game.clone(), cx.settings().techniques());
            cx.ask_store(move |store| Ending::read(&game, in_use, store), |play, ending, _| play.ending = ending);
        }
    }

    pub(super) fn copy_result(&self, cx: &mut Context<Self>) {
        self.ending.daily.iter().for_each(|daily| results::copy(daily, cx));
    }
}

impl Ending {
    /// Whether it is a daily with a result to copy.
    pub fn is_daily(&self) -> bool {
        self.daily.as_ref().is_some_and(|daily| daily.solved.is_some())
    }

    /// A file that cannot be read only leaves the page shorter.
    fn read(game: &Game, in_use: Techniques, store: &Store) -> Self {
        let (progress, diary) =
            (store.load::<Progress>().unwrap_or_default(), store.load::<Diary>().unwrap_or_default());
        let line = puzzle_line::write(&game.start().puzzle());
        let place = progress.games().iter().position(|finished| finished.puzzle == line);
        let entry = place.map(|place| (&progress.games()[..place], &progress.games()[place]));
        let entry = entry.filter(|(_, own)| own.level.is_some());
        let first_solve = entry.map(|(_, own)| own.time()).filter(|time| time.as_secs() != game.elapsed().as_secs());
        let earlier = entry.filter(|_| first_solve.is_none()).map(|(before, own)| {
            let games: Vec<&FinishedGame> = before.iter().filter(|other| other.level == own.level).collect();
            Earlier { usual: usual_time(&games), best: best_time(&games) }
        });
        let finished = Place::of(&progress, in_use).and_then(|place| place.just_finished);
        let finished = finished.filter(|stretch| game.practises.is_some_and(|it| stretch.techniques().contains(it)));
        Self {
            earlier,
            first_solve,
            daily: diary.with_puzzle(&line).cloned(),
            streak: diary.streak(store.today()),
            teaches_review: place == Some(0) && progress.games().len() == 1 && Tool::Review.is_new_to(&progress),
            skill: finished.map(|stretch| stretch.skill()),
        }
    }

    pub fn page(&self, game: &Game) -> Page {
        let (time, hints) = (game.elapsed(), finished::hints_taken(game));
        let solver = SolvedBy::of(game);
        let mut parts = vec![format!("You finished in {}, with {}.", clock(time), results::hints(hints))];
        parts.extend(match solver {
            SolvedBy::Player => None,
            SolvedBy::Program if self.daily.is_some() && !self.is_daily() => Some(
                "Most of it was played for you, so it counts for no time or streak. Restart it to solve it yourself."
                    .to_owned(),
            ),
            SolvedBy::Both | SolvedBy::Program => {
                Some("Most of it was played for you, so its time is not kept.".to_owned())
            }
        });
        parts.extend(
            self.first_solve.map(|first| format!("Your first solve, in {}, is the one that counts.", clock(first))),
        );
        parts.extend(self.earlier.as_ref().map(|earlier| earlier.compare(time, hints, level_name(game.level))));
        let buttons = buttons![Next = "go on", Review = "review the game", Copy = "copy the result", NewGame];
        if self.daily.as_ref().is_some_and(|daily| daily.solved.is_some() && !daily.late) && self.streak > 0 {
            parts.push(format!("Your streak is {}.", count(self.streak, "day")));
        }
        parts.extend(self.skill.or(self.teaches_review.then(|| Tool::Review.words())).map(str::to_owned));
        let subtitle = self.daily.as_ref().map(|daily| results::title(daily.date));
        Page { subtitle, ..Page::new(Tone::Good, "Solved", parts.join("\n\n")).with(buttons) }
    }
}

impl Earlier {
    fn compare(&self, time: Duration, hints: u32, level: &str) -> String {
        let Some(usual) = self.usual else { return format!("That is your first {level} game.") };
        let against = |other: Duration, name: &str| {
            let (seconds, others) = (time.as_secs(), other.as_secs());
            let gap = clock(Duration::from_secs(seconds.abs_diff(others)));
            match seconds.cmp(&others) {
                Ordering::Less => format!("{gap} under your {name} {}.", clock(other)),
                Ordering::Equal => format!("Level with your {name}."),
                Ordering::Greater => format!("{gap} over your {name} {}.", clock(other)),
            }
        };
        let best = match self.best {
            None if hints == 0 => "Your first without hints.".to_owned(),
            None => String::new(),
            Some(best) if hints > 0 => format!("Your best without hints is {}.", clock(best)),
            Some(best) if time.as_secs() < best.as_secs() => format!("A new best! It was {}.", clock(best)),
            Some(best) => against(best, "best"),
        };
        format!("{}\n{best}", against(usual, "usual")).trim_end().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::learn::progress::{FinishedGame, Progress};
    use crate::tui::harness::Harness;

    const LAST_CELL: &str = ".47612859926458731581397624239786415168543972475921386793165248652874193814239567";

    /// Solved after this long, with easy games of these seconds and hints behind it.
    fn solved(seconds: u64, keys: &str, earlier: &[(u64, u32)]) -> Harness {
        let mut ui = Harness::playing(LAST_CELL);
        for &(seconds, hints) in earlier {
            let (puzzle, level) = (seconds.to_string(), Some("easy".to_owned()));
            let game = FinishedGame { puzzle, level, ms: seconds * 1000, hints, ..FinishedGame::default() };
            ui.store.update(|progress: &mut Progress| progress.add_game(game, [])).unwrap();
        }
        ui.resize(120, 40).wait(seconds).press(keys).shows("Solved").shows("review the game").lacks("copy");
        ui
    }

    #[test]
    fn the_time_is_set_against_the_usual_and_the_best_of_earlier_games() {
        let earlier = [(100, 0), (300, 0), (20, 1)];
        solved(90, "3", &[]).shows("your first Easy game").shows("A review replays");
        solved(90, "3", &earlier).shows("0:10 under your usual 1:40").shows("A new best!").lacks("replays");
        solved(130, "3", &earlier).shows("0:30 over your usual 1:40").shows("0:30 over your best 1:40");
        solved(5, "t Enter", &earlier).shows("with 1 hint").shows("played for you").lacks("your");
        solved(130, "3", &earlier).press("u").wait(5).press("3").shows("Your first solve, in 2:10").lacks("usual");
    }
}
