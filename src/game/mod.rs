//! One game: moves, marks, undo, the clock and hints. There is no I/O here, and time is passed in.
//!
//! - **Draw** from [`Game::sheet`], which has a [`SheetCell`] for each cell.
//! - **Play** with [`Game::act`], [`Game::undo`] and [`Game::redo`], and feed the clock with [`Game::tick`].
//! - **Solve off the key path.** A clone of a game is a cheap snapshot: hand one to a background job that calls
//!   [`SoundPosition::of`] or [`check`], and drop the answer if the game has changed meanwhile.
//! - **Log a hint** with [`Game::note_hint`], and take it with [`Intent::ApplyAll`].
//!   [`review::review`] goes through a whole game.

mod action;
mod advice;
mod claim;
mod clues;
mod coach;
mod contradiction;
mod corners;
mod drawings;
mod hint;
mod history;
mod imported;
mod intent;
mod mistake;
mod posed;
pub mod review;
mod rules_told;
mod sheet;
mod study;
#[cfg(test)]
pub mod tests;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use crate::picture::{Colour, Colours};
pub use action::{Action, Move};
pub use advice::{Advice, Check, check};
pub use claim::TakenBack;
pub use clues::{Combination, SumSoFar, cage_at, cages, clashes, has_sums};
pub use coach::{Preferences, Suggestion, is_the_moment, suggest};
pub use contradiction::Contradiction;
pub use drawings::{meaning_name, meaning_told};
pub use hint::{HintRequest, Stage};
pub use intent::Intent;
pub use mistake::Mistake;
pub use posed::{posed, rule_in_title};
pub use sheet::{Sheet, SheetCell};
pub use study::{SoundPosition, Why, why};

use crate::board::{Position, Rules};
use crate::budget::Budget;
use crate::formats::Setter;
use crate::generate::{self, Request};
use crate::random::Random;
use crate::search::Verdict;
use crate::step::{Level, Technique};
use history::History;

/// A starting position, a list of timed moves, and how many of them stand.
#[derive(Clone, Debug)]
pub struct Game {
    pub level: Option<Level>,
    pub title: Option<String>,
    /// The technique that the course made it for.
    pub practises: Option<Technique>,
    pub setter: Option<Arc<Setter>>,
    start: Position,
    history: History,
    hint_requests: Vec<HintRequest>,
    /// Not those of the moves that are still there to redo.
    taken_back: Vec<TakenBack>,
    elapsed: Duration,
    paused: bool,
    /// About the [`posed`] puzzle. Clones share it, so a puzzle is solved once however many hints are asked for.
    verdict: Arc<OnceLock<Verdict>>,
}

impl Game {
    /// If `start` has struck-out candidates, the game opens with the rest pencilled in; otherwise with no marks.
    pub fn new(start: Position) -> Self {
        Self {
            level: None,
            title: None,
            practises: None,
            setter: None,
            history: History::new(Sheet::new(&start)),
            start,
            hint_requests: Vec::new(),
            taken_back: Vec::new(),
            elapsed: Duration::ZERO,
            paused: false,
            verdict: Arc::default(),
        }
    }

    /// A game of a puzzle that has never been seen before.
    pub fn fresh(request: &Request, budget: &Budget) -> Result<Self, generate::Error> {
        Ok(Self::new(generate::puzzle(request, Random::fresh_seed(), 0, budget)?)
            .with_level(Some(request.goal.level())))
    }

    /// Rebuilds a game from its record, with the first `played` moves standing and the rest there to redo.
    /// Fails with the index of the first move that does not fit the board.
    pub fn replay(
        start: Position,
        moves: Vec<Move>,
        played: usize,
        hint_requests: Vec<HintRequest>,
        elapsed: Duration,
    ) -> Result<Self, usize> {
        if let Some(index) = moves.iter().position(|made| !made.action.fits(start.rules())) {
            return Err(index);
        }
        let mut game = Self { hint_requests, elapsed, ..Self::new(start) };
        moves.into_iter().for_each(|made| game.history.push(made));
        game.history.go_to(played);
        Ok(game)
    }

    #[must_use]
    pub fn with_level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// For a game that is being rebuilt: see [`played_over`](Self::played_over).
    #[must_use]
    pub fn with_played_over(self, taken_back: Vec<TakenBack>) -> Self {
        Self { taken_back, ..self }
    }

    /// A game of its own, as this one was when `played` moves stood and the clock showed `at`.
    #[must_use]
    pub fn as_it_stood(&self, played: usize, at: Duration) -> Self {
        let mut game = Self { elapsed: at, paused: false, ..self.clone() };
        game.history.go_to(played);
        game.history.forget_undone();
        game.hint_requests.retain(|request| request.after < played);
        game.taken_back.retain(|undone| undone.after < played);
        game
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.start.rules()
    }

    /// The givens, with any entries and removals that came with them.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// What is on the board now.
    pub fn sheet(&self) -> &Sheet {
        self.history.sheet()
    }

    /// What was on the board after the first `moves` moves.
    pub fn sheet_after(&self, moves: usize) -> Sheet {
        self.history.sheet_after(moves)
    }

    /// Whether some of it was played elsewhere, and copied in.
    pub fn is_copied(&self) -> bool {
        self.moves().any(|made| matches!(made.action, Action::Copy { .. }))
    }

    /// Does what the player means as one move, and says whether that changed anything.
    pub fn act(&mut self, intent: Intent<'_>) -> bool {
        // A stray key should not reopen a finished game.
        let would_spoil = matches!(intent, Intent::Enter { .. } | Intent::Erase { .. }) && self.is_solved();
        !would_spoil && intent.action(self.sheet()).is_some_and(|action| self.play(action))
    }

    /// Makes a move, which drops the moves that were there to redo and ends a pause.
    /// An action that would change nothing, or does not fit the board, is no move and gives `false`.
    pub fn play(&mut self, action: Action) -> bool {
        if !action.fits(self.rules()) || !self.sheet().is_changed_by(&action) {
            return false;
        }
        let played = self.played();
        self.hint_requests.iter_mut().for_each(|request| request.after = request.after.min(played));
        self.taken_back = self.taken_back();
        self.history.push(Move { at: self.elapsed, action });
        self.paused = false;
        true
    }

    /// Every move: first the [`played`](Self::played) ones, then those there to redo.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Move> + DoubleEndedIterator {
        self.history.moves()
    }

    /// Those that stand.
    pub fn played_moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.moves().take(self.played())
    }

    /// The claims that were undone and then played over, oldest first.
    pub fn played_over(&self) -> &[TakenBack] {
        &self.taken_back
    }

    /// Those, and the player's claims among the moves that are there to redo. A what-if's trials claim nothing.
    fn taken_back(&self) -> Vec<TakenBack> {
        let after = self.played();
        let earlier = self.taken_back.iter().map(|&undone| TakenBack { after: undone.after.min(after), ..undone });
        let (mut all, mut sheet): (Vec<_>, _) = (earlier.collect(), self.sheet().clone());
        for made in self.moves().skip(after) {
            let claims = sheet.apply_claiming(&made.action);
            if !sheet.in_what_if() && !matches!(made.action, Action::Hint { own: false, .. }) {
                all.extend(claims.into_iter().map(|claim| TakenBack { at: made.at, after, claim }));
            }
        }
        all.sort_by_key(|undone| undone.at);
        all
    }

    /// How many moves stand.
    pub fn played(&self) -> usize {
        self.history.played()
    }

    /// `false` if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.go_to(self.played().saturating_sub(1))
    }

    /// `false` if there is nothing to redo.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.played() + 1)
    }

    /// Undoes or redoes until `played` moves stand, as for [`Mistake::rewind_to`]. Says whether that went anywhere.
    pub fn go_to(&mut self, played: usize) -> bool {
        let before = self.played();
        self.history.go_to(played);
        self.played() != before
    }

    /// Adds the time since the last tick to the clock, unless the game is paused or solved.
    /// Moves are stamped with the clock, so tick before acting.
    pub fn tick(&mut self, passed: Duration) {
        if !self.paused && !self.is_solved() {
            self.elapsed = self.elapsed.saturating_add(passed);
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Logs that a hint is on show at `stage`. Call it at every stage: one hint is logged once, at its furthest.
    /// `technique` is `None` where the hint was about a mistake or found no step.
    pub fn note_hint(&mut self, technique: Option<Technique>, stage: Stage) {
        let after = self.played();
        match self.hint_requests.last_mut() {
            Some(last) if (last.after, last.technique) == (after, technique) => last.stage = last.stage.max(stage),
            _ => self.hint_requests.push(HintRequest { at: self.elapsed, after, technique, stage }),
        }
    }

    /// The hints that were asked for, oldest first.
    pub fn hint_requests(&self) -> &[HintRequest] {
        &self.hint_requests
    }
}
