//! Work that has been costed and not yet begun.

use num_bigint::BigInt;

use super::numbers::{binomial, differences};
use crate::budget::{Budget, Stopped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    TooMany,
    ClosedForm,
    Sweep,
    FiniteLattice,
    Search,
    Diagonals,
    RowSearch,
    Burnside,
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::TooMany => "a bound on how many fit",
            Self::ClosedForm => "a closed form",
            Self::Sweep => "a sweep, square by square",
            Self::FiniteLattice => "the finite-lattice method",
            Self::Search => "a search over sets of squares",
            Self::Diagonals => "a sweep, diagonal by diagonal",
            Self::RowSearch => "a search, row by row",
            Self::Burnside => "Burnside's lemma",
        }
    }
}

/// A budget, and the stretch of its progress bar that some part of the work fills.
#[derive(Clone, Copy)]
pub(super) struct Progress<'a> {
    budget: &'a Budget,
    from: f64,
    span: f64,
}

impl<'a> Progress<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, from: 0.0, span: 1.0 }
    }

    pub fn spend(self, units: usize) -> Result<(), Stopped> {
        self.budget.spend(units as u64)
    }

    pub fn report(self, done: f64) {
        self.budget.report((self.from + self.span * done) as f32);
    }

    pub fn part(self, from: f64, span: f64) -> Self {
        Self { from: self.from + self.span * from, span: self.span * span, ..self }
    }
}

type Run<T> = Box<dyn FnOnce(Progress) -> Result<T, Stopped>>;

/// Making one is cheap whatever it would cost to run, so that methods can be compared and a question refused at once.
pub(super) struct Task<T> {
    pub method: Method,
    /// An estimate of the work, in units of about a nanosecond.
    pub cost: f64,
    run: Run<T>,
}

/// Nothing dearer than this is begun.
const MOST_COST: f64 = 60e9;

impl<T: 'static> Task<T> {
    /// `None` if it costs too much.
    pub fn new(method: Method, cost: f64, run: impl FnOnce(Progress) -> Result<T, Stopped> + 'static) -> Option<Self> {
        (cost <= MOST_COST).then(|| Self { method, cost: cost.max(1.0), run: Box::new(run) })
    }

    pub fn known(method: Method, value: T) -> Option<Self> {
        Self::new(method, 0.0, |_| Ok(value))
    }

    pub fn run(self, progress: Progress) -> Result<T, Stopped> {
        (self.run)(progress)
    }

    pub fn map<U>(self, then: impl FnOnce(T) -> U + 'static) -> Task<U> {
        Task { method: self.method, cost: self.cost, run: Box::new(|progress| self.run(progress).map(then)) }
    }

    pub fn named(self, method: Method) -> Self {
        Self { method, ..self }
    }

    pub fn cheapest(tasks: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        tasks.into_iter().flatten().min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    /// One after another, under the name of the last.
    pub fn all(tasks: impl IntoIterator<Item = Option<Self>>) -> Option<Task<Vec<T>>> {
        let tasks: Vec<Self> = tasks.into_iter().collect::<Option<_>>()?;
        let cost: f64 = tasks.iter().map(|task| task.cost).sum();
        Task::new(tasks.last()?.method, cost, move |progress| {
            let mut done = 0.0;
            let run = |task: Self| {
                let part = progress.part(done, task.cost / cost);
                done += task.cost / cost;
                part.spend(1)?;
                task.run(part)
            };
            tasks.into_iter().map(run).collect()
        })
    }
}

/// The value at `size` of a count that, from size `from` on, is one polynomial for even sizes and another for odd.
pub(super) fn extrapolate(
    size: u64,
    from: u64,
    degree: u64,
    at: impl Fn(u64) -> Option<Task<BigInt>>,
) -> Option<Task<BigInt>> {
    if size <= from + 1 + 2 * degree {
        return at(size);
    }
    let first = from + (size - from) % 2;
    let steps = u128::from((size - first) / 2);
    let samples = Task::all((0..=degree).map(|i| at(first + 2 * i)))?;
    Some(samples.map(move |values| differences(values).into_iter().zip(0..).map(|(d, i)| d * binomial(steps, i)).sum()))
}
