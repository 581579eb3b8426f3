//! What nearly every screen and widget names.

pub(super) use super::commands::{Button, Command, Layer, bar, buttons, layers};
pub(super) use super::context::{Context, Reply};
pub(super) use super::message::{Gesture, Job, Mouse, Waiting};
pub(super) use super::prose;
pub(super) use super::route::Route;
pub(super) use super::screen::{Canvas, PROGRESS_TICK, Screen};
pub(super) use super::theme::Theme;
pub(super) use super::widgets::{self, Menu, Page, TextPanel, Tone};
pub(super) use super::widgets::{after_gap, cells, centred, height, paragraph, split_bottom, split_top};
pub(super) use crate::budget::{Budget, Stopped};
pub(super) use ratatui::layout::{Margin, Rect, Size};
pub(super) use ratatui::style::Style;
pub(super) use ratatui::text::{Line, Span};
pub(super) use ratatui::widgets::Paragraph;
pub(super) use std::time::Duration;
