//! The progress bar: on standard error, on a terminal only, and only for work that takes a while.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

/// Time spent waiting for input does not count.
const WORK_BEFORE_SHOWING: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    worked: Duration,
}

impl Progress {
    /// `share` is how much of the whole has been done, in any unit.
    pub fn show(&mut self, puzzles: usize, share: Option<(u64, u64)>, worked: Duration) {
        self.worked += worked;
        if self.bar.is_none() && self.worked > WORK_BEFORE_SHOWING && io::stderr().is_terminal() {
            let template =
                if share.is_some() { "{wide_bar} {percent:>3}%  {msg}, {eta} left" } else { "{spinner} {msg}" };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            self.bar = Some(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            if let Some((done, whole)) = share {
                bar.set_length(whole);
                bar.set_position(done);
            }
            bar.set_message(format!("{} puzzles", HumanCount(puzzles as u64)));
        }
    }

    /// Takes the bar off the screen while something is printed.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
