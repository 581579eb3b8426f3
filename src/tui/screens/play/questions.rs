//! What the player can ask about a game, and the answers. They can be slow, so they are worked out in the background.

use super::note::Note;
use crate::board::Candidate;
use crate::budget::Budget;
use crate::game::{self, Advice, Check, Game, Preferences, SoundPosition, Why};
use crate::logic;
use crate::search::Verdict;
use crate::step::{Level, Phrase, Role, Step, Techniques, Text, say};
use crate::tui::commands::buttons;
use crate::tui::viewer::{Lead, Viewer};
use crate::tui::widgets::{Page, Tone};

#[derive(Clone, Copy)]
pub enum Question {
    Hint,
    Check,
    Why(Candidate),
    AllSteps,
    Path,
    /// A stray key should not end the game, so where the routine steps would, it takes a second press.
    PlayOn {
        finish: bool,
    },
}

pub enum Answer {
    Say(Box<Note>),
    /// With the techniques that carry it on to the solution, if it is a path.
    Walk(Text, Viewer, Option<Techniques>),
    List(SoundPosition),
    Play(Vec<Step>),
}

impl Answer {
    fn say(note: Note) -> Self {
        Self::Say(Box::new(note))
    }
}

impl Question {
    /// A mistake on the board comes before any answer.
    pub fn answer(self, game: &Game, wanted: Preferences, budget: &Budget) -> Answer {
        self.work_out(game, wanted, budget).unwrap_or_else(|advice| Answer::say(Note::from(*advice)))
    }

    fn work_out(self, game: &Game, wanted: Preferences, budget: &Budget) -> Result<Answer, Box<Advice>> {
        let sound = |game| SoundPosition::of(game, wanted.allowed, budget);
        Ok(match self {
            Self::Hint => Answer::say(Note::hint(game::suggest(game, wanted, budget)?, game.sheet())),
            Self::Check => Answer::say(match game::check(game, budget)? {
                Check::AllRight | Check::Solved => Note::words(Tone::Good, "Check", "All is right so far."),
                Check::AsTheSetter => {
                    Note::words(Tone::Good, "Check", "So far, all agrees with the setter's solution.")
                }
                Check::NoClash => {
                    Note::words(Tone::Plain, "Check", "Nothing clashes. The setter's other rules cannot be checked.")
                }
                Check::Mistake(mistake) => Advice::Mistake(mistake).into(),
                Check::NoSolution => Advice::NoSolution.into(),
            }),
            Self::Why(target) => match game::why(game, target, wanted.allowed, budget)? {
                Why::Plain(frame) => Answer::say(Note::reason(frame)),
                Why::Steps(position, mut steps) => {
                    let answer = if steps.iter().any(|step| step.place.contains(&target)) { "Yes" } else { "No" };
                    steps.last_mut().into_iter().for_each(|last| lead_back(last, target));
                    let viewer = Viewer::through(position, steps, Lead::None).ok_or(Advice::Solved)?;
                    Answer::Walk(say!("Can {} be {}? {}.", target.cell, target.digit, answer), viewer, None)
                }
            },
            Self::AllSteps => Answer::List(sound(game)?),
            // From where the player is, or from the start once the game is over.
            Self::Path => {
                let from = game.as_it_stood(if game.is_solved() { 0 } else { game.played() }, game.elapsed());
                let sound = sound(&from)?;
                let short = if wanted.simplest {
                    None
                } else {
                    logic::short_step(&sound.position, sound.allowed, wanted.known, budget)?
                };
                let step = short.map_or_else(|| sound.next_step(budget), Ok)?;
                Answer::Walk(say!("Solution path"), Viewer::new(sound.position, step, Lead::None), Some(sound.allowed))
            }
            Self::PlayOn { finish } => match sound(game)?.routine_steps(game.level, budget)? {
                path if path.steps.is_empty() => Answer::say(Note::no_routine_left()),
                path if path.solved && !finish => Answer::say(Note::OnlyRoutineLeft),
                path => Answer::Play(path.steps),
            },
        })
    }
}

/// Where the last step fills a cell, says how that rules out the mark that was asked about.
fn lead_back(last: &mut Step, target @ Candidate { cell, digit }: Candidate) {
    let (Some(&placed), Some(frame)) = (last.place.iter().find(|&&it| it != target), last.frames.last_mut()) else {
        return;
    };
    if !last.place.contains(&target) && !last.remove.contains(&target) {
        let lost = say!("{} cannot be {}", cell, digit).role(Role::Remove);
        frame.text.push(match placed.cell == cell {
            true => say!(" So {}.", lost),
            false => say!(" {} sees it, so {}.", cell, lost),
        });
        frame.marks.push((target.into(), Role::Remove));
    }
}

/// Finds the level of a puzzle that came without, or warns of one that has not exactly one solution.
pub fn survey(game: &Game, budget: &Budget) -> (Option<Level>, Option<Note>) {
    const SEVERAL: &str = "This puzzle has more than one solution, so logic alone cannot finish it. \
                           You can still play it, and any solution counts.";
    if let Some(caveat) = game.understood(budget).ok().and_then(|understood| game.caveat(understood)) {
        return (
            None,
            Some(Note::Words(
                Page::new(Tone::Warning, "The setter's rules", caveat).with(buttons![Rules, NameDrawings]),
            )),
        );
    }
    match game.verdict(budget) {
        Ok(Verdict::Unique(_)) if game.level.is_none() => {
            let rating = game::posed(game.start(), budget).and_then(|(puzzle, _)| logic::rate(&puzzle, budget));
            (rating.ok().flatten().map(|rating| rating.level), None)
        }
        Ok(Verdict::Several) => (None, Some(Note::words(Tone::Warning, "Several solutions", SEVERAL))),
        Ok(Verdict::NoSolution) => (None, Some(Advice::NoSolution.into())),
        Ok(Verdict::Unique(_)) | Err(_) => (None, None),
    }
}
