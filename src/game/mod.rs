//! One game: moves, marks, undo, the clock and hints. There is no I/O here, and time is passed in.
//!
//! - **Draw** from [`Game::sheet`], which has a [`Square`] for each cell.
//! - **Play** with [`Game::act`], [`Game::undo`] and [`Game::redo`], and feed the clock with [`Game::tick`].
//! - **Solve off the key path.** A clone of a game is a cheap snapshot: hand one to a background job that calls
//!   [`advise`] or [`check`], and drop the answer if [`Game::revision`] has changed meanwhile.
//! - **Show a step** with [`Hint`], log it with [`Game::note_hint`], and take it with [`Intent::Apply`].

mod action;
mod advice;
mod hint;
mod history;
mod intent;
mod sheet;
#[cfg(test)]
pub mod tests;
mod trouble;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use action::{Action, Move};
pub use advice::{Advice, Check, advise, check};
pub use hint::{Hint, HintRequest, Stage};
pub use intent::Intent;
pub use sheet::{Colour, Sheet, Square};
pub use trouble::{Contradiction, Mistake};

use crate::board::{Position, Rules};
use crate::search::Verdict;
use crate::step::{Level, Technique};
use history::History;

/// A starting position, a list of timed moves, and how many of them stand.
#[derive(Clone, Debug)]
pub struct Game {
    pub level: Option<Level>,
    pub title: Option<String>,
    start: Position,
    history: History,
    hint_requests: Vec<HintRequest>,
    elapsed: Duration,
    paused: bool,
    revision: u64,
    /// About the givens. Clones share it, so a puzzle is solved once however many hints are asked for.
    verdict: Arc<OnceLock<Verdict>>,
}

impl Game {
    /// If `start` has struck-out candidates, the game opens with the rest pencilled in; otherwise with no marks.
    pub fn new(start: Position) -> Self {
        Self {
            level: None,
            title: None,
            history: History::new(Sheet::new(&start)),
            start,
            hint_requests: Vec::new(),
            elapsed: Duration::ZERO,
            paused: false,
            revision: 0,
            verdict: Arc::default(),
        }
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

    /// Full and legal, whichever solution that is.
    pub fn is_solved(&self) -> bool {
        self.sheet().is_solved()
    }

    /// Changes whenever the board does, by a move, an undo or a redo. The clock does not change it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Does what the player means as one move, and says whether that changed anything.
    pub fn act(&mut self, intent: Intent<'_>) -> bool {
        intent.action(self.sheet()).is_some_and(|action| self.play(action))
    }

    /// Makes a move, which drops the moves that were there to redo and ends a pause.
    /// An action that would change nothing, or does not fit the board, is no move and gives `false`.
    pub fn play(&mut self, action: Action) -> bool {
        if !action.fits(self.rules()) || !self.sheet().is_changed_by(&action) {
            return false;
        }
        let played = self.played();
        self.hint_requests.iter_mut().for_each(|request| request.after = request.after.min(played));
        self.history.push(Move { at: self.elapsed, action });
        self.paused = false;
        self.revision += 1;
        true
    }

    /// Every move: first the [`played`](Self::played) ones, then those there to redo.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Move> + DoubleEndedIterator {
        self.history.moves()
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
        let moved = self.played() != before;
        self.revision += u64::from(moved);
        moved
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
