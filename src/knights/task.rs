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
    InclusionExclusion,
    Recurrence,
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
            Self::InclusionExclusion => "inclusion-exclusion",
            Self::Recurrence => "a recurrence from small boards",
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
    /// An estimate of the work, in nanoseconds of processor time.
    pub cost: f64,
    /// And of the most memory that it holds.
    pub bytes: f64,
    run: Run<T>,
}

/// How much work may be begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// About a minute, in under 4 GiB.
    #[default]
    Ordinary,
    /// Whatever could end within a year.
    Forced,
}

const ORDINARY_COST: f64 = 60e9;
const ORDINARY_BYTES: f64 = 3.6e9;
const MOST_COST: f64 = 3e16;

impl<T: 'static> Task<T> {
    /// `None` if it costs too much.
    pub fn new(method: Method, cost: f64, run: impl FnOnce(Progress) -> Result<T, Stopped> + 'static) -> Option<Self> {
        (cost <= MOST_COST).then(|| Self { method, cost: cost.max(1.0), bytes: 0.0, run: Box::new(run) })
    }

    pub fn known(method: Method, value: T) -> Option<Self> {
        Self::new(method, 0.0, |_| Ok(value))
    }

    pub fn run(self, progress: Progress) -> Result<T, Stopped> {
        (self.run)(progress)
    }

    pub fn map<U>(self, then: impl FnOnce(T) -> U + 'static) -> Task<U> {
        let Self { method, cost, bytes, run } = self;
        Task { method, cost, bytes, run: Box::new(|progress| run(progress).map(then)) }
    }

    /// Goes on with work that can be stopped, and that costs so much more.
    pub fn then<U: 'static>(
        self,
        cost: f64,
        then: impl FnOnce(T, Progress) -> Result<U, Stopped> + 'static,
    ) -> Option<Task<U>> {
        let (bytes, share) = (self.bytes, self.cost / (self.cost + cost));
        let task = Task::new(self.method, self.cost + cost, move |progress| {
            then(self.run(progress.part(0.0, share))?, progress.part(share, 1.0 - share))
        });
        Some(task?.holding(bytes))
    }

    /// This and then the other, under this one's name.
    pub fn and<U: 'static>(self, other: Task<U>) -> Option<Task<(T, U)>> {
        self.holding(other.bytes).then(other.cost, |first, progress| Ok((first, other.run(progress)?)))
    }

    pub fn holding(self, bytes: f64) -> Self {
        Self { bytes: bytes.max(self.bytes), ..self }
    }

    pub fn is_ordinary(&self) -> bool {
        self.is_within(ORDINARY_COST)
    }

    pub fn is_within(&self, cost: f64) -> bool {
        self.cost <= cost && self.bytes <= ORDINARY_BYTES
    }

    pub fn named(self, method: Method) -> Self {
        Self { method, ..self }
    }

    pub fn cheapest(tasks: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        tasks.into_iter().flatten().min_by(|a, b| b.is_ordinary().cmp(&a.is_ordinary()).then(a.cost.total_cmp(&b.cost)))
    }

    /// One after another, under the name of the last.
    pub fn all(tasks: impl IntoIterator<Item = Option<Self>>) -> Option<Task<Vec<T>>> {
        let tasks: Vec<Self> = tasks.into_iter().collect::<Option<_>>()?;
        let cost: f64 = tasks.iter().map(|task| task.cost).sum();
        let bytes = tasks.iter().map(|task| task.bytes).fold(0.0, f64::max);
        let task = Task::new(tasks.last().map_or(Method::ClosedForm, |last| last.method), cost, move |progress| {
            let mut done = 0.0;
            let run = |task: Self| {
                let part = progress.part(done, task.cost / cost);
                done += task.cost / cost;
                part.spend(1)?;
                task.run(part)
            };
            tasks.into_iter().map(run).collect()
        });
        Some(task?.holding(bytes))
    }
}

/// The value at `size` of a count that, from size `from` on, is a polynomial for each remainder of the size by `period`.
pub(super) fn extrapolate(
    size: u64,
    from: u64,
    (degree, period): (u64, u64),
    at: impl Fn(u64) -> Option<Task<BigInt>>,
) -> Option<Task<BigInt>> {
    if size < from + period * (degree + 1) {
        return at(size);
    }
    let first = from + (size - from) % period;
    let steps = u128::from((size - first) / period);
    let samples = Task::all((0..=degree).map(|i| at(first + period * i)))?;
    Some(samples.map(move |values| differences(values).into_iter().zip(0..).map(|(d, i)| d * binomial(steps, i)).sum()))
}
