//! A field for terminals that send a paste as keys, so every key that a puzzle can hold is only text here.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::Opening;
use crate::formats::printable;
use crate::tui::context::Context;
use crate::tui::keys::{Key, KeyTable, bind};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Edit, split_top};

#[derive(Default)]
pub struct TextEntry {
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Edit(Edit),
    Read,
}

impl Screen for TextEntry {
    type Action = Action;

    const DIALOG: bool = true;
    const KEYS: KeyTable<Action> = KeyTable {
        title: "The text field",
        bindings: &[
            bind(Action::Read, &["Ctrl+D", "F2"], "read it", "Read the puzzle in the text"),
            bind(Action::Edit(Edit::Type('\n')), &["Enter", "Ctrl+J"], "new line", "Start a new line"),
            bind(Action::Edit(Edit::Type('\t')), &["Tab"], "tab", "Type a tab"),
            bind(Action::Edit(Edit::Backspace), &["Backspace"], "erase", "Erase a letter, or all"),
            bind(Action::Edit(Edit::Clear), &["Ctrl+U"], "clear", ""),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Edit(edit) => edit.apply(&mut self.text),
            Action::Read => cx.open(Opening::text(&self.text)),
        }
    }

    fn read_key(&self, key: &Key) -> Option<Action> {
        Edit::from_key(key).map(Action::Edit)
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.text += &text.replace("\r\n", "\n").replace('\r', "\n");
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Read, Action::Edit(Edit::Clear)]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, body) = split_top(widgets::panel("Text field", 96, 24, area, canvas), 2);
        canvas.put(Line::styled("Paste or type a puzzle, then press Ctrl+D.", theme.dim), top);
        let last_lines = self.text.rsplit('\n').take(body.height.into()).map(|line| line.replace('\t', " "));
        let mut lines: Vec<Line> = (last_lines.enumerate())
            .map(|(from_end, line)| match from_end {
                0 => widgets::field(&line, body.width, theme),
                _ => Line::styled(printable(&line, body.width.into()), theme.text),
            })
            .collect();
        lines.reverse();
        canvas.put(Paragraph::new(lines), body);
    }
}
