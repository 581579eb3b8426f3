//! Results that are worked out in the background.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use super::Knights;
use crate::knights::{Error, Question};
use crate::tui::prelude::*;

/// Work shows its progress once it has taken this long, and as often.
pub const SLOW: Duration = Duration::from_millis(150);

/// All the screen's work that is under way.
#[derive(Default)]
pub struct Jobs {
    /// Each is kept for as long as some [`Work`] waits for it.
    running: Vec<Rc<Job>>,
    began: Duration,
    pub slow: bool,
    /// The player has stopped the work, which waits to be asked for again.
    pub cancelled: bool,
}

impl Jobs {
    pub fn update(&mut self, now: Duration) {
        self.running.retain(|job| Rc::weak_count(job) > 0);
        self.slow = self.is_busy() && now >= self.began + SLOW;
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn cancel(&mut self) {
        (self.running, self.cancelled) = (Vec::new(), true);
    }

    pub fn keep_only<T, Asked>(&mut self, work: &Work<T, Asked>) {
        self.running = work.job.upgrade().into_iter().collect();
    }
}

/// The answer to the last thing that was asked.
pub struct Work<T, Asked = Question> {
    asked: Option<Asked>,
    job: Weak<Job>,
    result: Rc<OnceCell<Result<T, Error>>>,
}

impl<T, Asked> Default for Work<T, Asked> {
    fn default() -> Self {
        Self { asked: None, job: Weak::new(), result: Rc::default() }
    }
}

pub type Worker<T, Asked> = fn(&Asked, &Budget) -> Result<T, Error>;

impl<T: Send + 'static, Asked: Clone + PartialEq + Send + 'static> Work<T, Asked> {
    /// Forgets any other answer, and begins on this one unless it is under way or done.
    pub fn ask(&mut self, asked: Asked, work: Worker<T, Asked>, jobs: &mut Jobs, cx: &mut Context<Knights>) {
        if self.asked.as_ref() != Some(&asked) {
            *self = Self { asked: Some(asked.clone()), ..Self::default() };
        }
        if self.result.get().is_some() {
            self.job = Weak::new();
        } else if !self.is_running() && !jobs.cancelled {
            let slot = Rc::clone(&self.result);
            let done = move |screen: &mut Knights, result, cx: &mut Context<Knights>| {
                slot.get_or_init(|| result);
                screen.start_work(cx);
            };
            let job = Rc::new(cx.spawn(u64::MAX, move |budget| work(&asked, budget), done));
            (self.job, jobs.began) = (Rc::downgrade(&job), if jobs.is_busy() { jobs.began } else { cx.now() });
            jobs.running.push(job);
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.strong_count() > 0
    }

    pub fn value(&self) -> Option<&T> {
        self.result.get()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&Error> {
        self.result.get()?.as_ref().err()
    }

    /// What to show in place of a value. Work that has only just begun shows nothing, so that quick work does not flash.
    pub fn waiting(&self, jobs: &Jobs, canvas: &Canvas) -> Line<'static> {
        const WIDTH: usize = 12;
        let theme = canvas.theme;
        let Some(progress) = self.job.upgrade().map(|job| job.progress()) else {
            return Line::styled("Cancelled.", theme.dim);
        };
        let [lit, unlit] = widgets::meter::gauge((progress * WIDTH as f32) as usize, WIDTH, theme.accent, theme);
        let spans = [
            Span::styled("Counting ", theme.dim),
            lit,
            unlit,
            Span::styled(format!(" {:.0}%  ", progress * 100.0), theme.dim),
            Span::styled(canvas.keys.name(Command::Back).to_owned(), theme.key),
            Span::styled(" cancel", theme.dim),
        ];
        spans.into_iter().filter(|_| jobs.slow).collect()
    }
}
