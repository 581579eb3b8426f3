//! A result that is worked out in the background.

use crate::knights::Error;
use crate::tui::prelude::*;

#[derive(Default)]
pub enum Work<T> {
    /// Not begun, or cancelled.
    #[default]
    Idle,
    Running(Job),
    Done(T),
    Failed(Error),
}

impl<T> Work<T> {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    /// A result that has already come is kept.
    pub fn cancel(&mut self) {
        if self.is_running() {
            *self = Self::Idle;
        }
    }

    pub fn value(&self) -> Option<&T> {
        if let Self::Done(value) = self { Some(value) } else { None }
    }

    pub fn error(&self) -> Option<&Error> {
        if let Self::Failed(error) = self { Some(error) } else { None }
    }

    /// What to show in place of a value. Work that has only just begun shows nothing, so that quick work does not flash.
    pub fn waiting(&self, slow: bool, theme: &Theme) -> Line<'static> {
        const WIDTH: usize = 12;
        match self {
            Self::Idle => Line::styled("Cancelled.", theme.dim),
            Self::Running(job) if slow => {
                let filled = (job.progress() * WIDTH as f32) as usize;
                Line::from(vec![
                    Span::styled("Counting ", theme.dim),
                    Span::styled(theme.glyph("■", "#").repeat(filled), theme.accent),
                    Span::styled(theme.glyph("·", ".").repeat(WIDTH - filled), theme.faint()),
                    Span::styled(format!(" {:.0}%  ", job.progress() * 100.0), theme.dim),
                    Span::styled("Esc", theme.key),
                    Span::styled(" cancel", theme.dim),
                ])
            }
            _ => Line::default(),
        }
    }
}
