//! A work counter and a cancel flag, for everything slow.
//!
//! Budgets count work and not seconds, so that a seed or a rating means the same on every machine.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use thiserror::Error;

/// Why work ended with no answer. Never to be shown as "no step" or "not unique".
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Stopped {
    #[error("the work limit was reached before an answer")]
    OutOfBudget,
    #[error("cancelled")]
    Cancelled,
    #[error("a step failed its proof, which is a fault in pencilmark")]
    Unproven,
}

/// Lets another thread cancel some work and watch its progress.
#[derive(Clone, Debug, Default)]
pub struct Handle(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

impl Handle {
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.0.progress.load(Relaxed))
    }
}

/// One unit is roughly one pass over a 9x9 board: a few tens of nanoseconds.
#[derive(Debug)]
pub struct Budget {
    left: Cell<u64>,
    handle: Option<Handle>,
}

impl Budget {
    /// For solving or counting one puzzle.
    pub const SEARCH: u64 = 200_000_000;
    /// For the hints, the path or the rating of one puzzle.
    pub const LOGIC: u64 = 2_000_000_000;

    pub fn new(units: u64) -> Self {
        Self { left: Cell::new(units), handle: None }
    }

    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    #[must_use]
    pub fn watched_by(self, handle: Handle) -> Self {
        Self { handle: Some(handle), ..self }
    }

    #[inline]
    pub fn spend(&self, units: u64) -> Result<(), Stopped> {
        if self.handle.as_ref().is_some_and(Handle::is_cancelled) {
            return Err(Stopped::Cancelled);
        }
        let left = self.left.get().checked_sub(units);
        self.left.set(left.unwrap_or(0));
        left.map(drop).ok_or(Stopped::OutOfBudget)
    }

    /// Runs a part of the work under a tighter limit, and gives `None` if only that limit stops it.
    pub fn at_most<T>(&self, units: u64, work: impl FnOnce(&Self) -> Result<T, Stopped>) -> Result<Option<T>, Stopped> {
        let allowed = units.min(self.left.get());
        let part = Self { left: Cell::new(allowed), handle: self.handle.clone() };
        let outcome = work(&part);
        self.spend(allowed - part.left.get())?;
        match outcome {
            Err(Stopped::OutOfBudget) if allowed == units => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Tells whoever is watching how far the work has come, from 0 to 1.
    pub fn report(&self, progress: f32) {
        if let Some(handle) = &self.handle {
            handle.0.progress.store(progress.clamp(0.0, 1.0).to_bits(), Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_runs_out_costs_only_its_share() {
        let budget = Budget::new(10);
        assert_eq!(budget.at_most(4, |part| part.spend(5)), Ok(None));
        assert_eq!(budget.spend(6), Ok(()));
        assert_eq!(budget.at_most(4, |part| part.spend(1)), Err(Stopped::OutOfBudget));
    }

    #[test]
    fn cancelling_stops_work_that_has_budget_left() {
        let handle = Handle::default();
        let budget = Budget::unlimited().watched_by(handle.clone());
        handle.cancel();
        assert_eq!(budget.spend(1), Err(Stopped::Cancelled));
    }
}
