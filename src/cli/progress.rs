//! The progress bar: on standard error, on a terminal only, and only for work that takes a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use rayon::ThreadPool;

/// Time spent waiting for input does not count.
const WORK_BEFORE_SHOWING: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    worked: Duration,
    puzzles: usize,
    share: Option<(u64, u64)>,
}

impl Progress {
    /// Does the work in the pool, and keeps the bar moving meanwhile, since one puzzle can take many seconds.
    pub fn during<T: Send>(&mut self, pool: &ThreadPool, work: impl FnOnce() -> T + Send) -> T {
        let (mut result, (working, ended)) = (None, mpsc::channel::<()>());
        pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let _working = working;
                result = Some(work());
            });
            let mut since = Instant::now();
            loop {
                let goes_on = ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout);
                self.worked += std::mem::replace(&mut since, Instant::now()).elapsed();
                if !goes_on {
                    break;
                }
                self.draw();
            }
        });
        result.expect("the scope waits for the work, and passes on its panic")
    }

    /// `share` is how much of the whole has been done, in any unit.
    pub fn show(&mut self, puzzles: usize, share: Option<(u64, u64)>) {
        (self.puzzles, self.share) = (puzzles, share);
        self.draw();
    }

    fn draw(&mut self) {
        if self.bar.is_none() && self.worked > WORK_BEFORE_SHOWING && io::stderr().is_terminal() {
            self.bar = Some(ProgressBar::no_length().with_elapsed(self.worked).with_finish(ProgressFinish::AndClear));
        }
        let Some(bar) = &self.bar else { return };
        let template = match self.share {
            _ if self.puzzles == 0 => "{spinner} Working on the first puzzle, {elapsed}",
            Some(_) => "{spinner} {wide_bar} {percent:>3}%  {msg}, {eta} left",
            None => "{spinner} {msg}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid").tick_chars("|/-\\ "));
        if let Some((done, whole)) = self.share {
            bar.set_length(whole);
            bar.set_position(done);
        }
        bar.set_message(format!("{} puzzles", HumanCount(self.puzzles as u64)));
        bar.tick();
    }

    /// Takes the bar off the screen while something is printed.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
