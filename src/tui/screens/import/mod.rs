//! Bringing puzzles in: pasted, from a file, or typed.

mod board;
mod collection;
mod files;
mod opening;
#[cfg(test)]
mod tests;
mod text;

pub use files::expand;
pub use opening::Opening;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Menu, Movement, split_top};

type Way = (&'static str, &'static str, fn(&mut Context<Import>));

const WAYS: [Way; 3] = [
    ("Open a file", "one puzzle or a collection", |cx| cx.open(files::Files::default())),
    ("Type on a board", "copy one from a newspaper", |cx| cx.open(board::TypeIn::new())),
    ("Text field", "if pasting does nothing here", |cx| cx.open(text::TextEntry::default())),
];
const ADVICE: &str = "Or just paste, here or on any other screen: a line, a grid, pencil marks, a table or a link.";

pub struct Import {
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Open,
}

impl Import {
    pub fn new() -> Self {
        Self { menu: Menu::new(WAYS.len()) }
    }
}

impl Screen for Import {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Import",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Open, &["Enter"], "open", "Bring a puzzle in that way"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Go(movement) => self.menu.go(movement),
            Action::Open => (WAYS[self.menu.chosen()].2)(cx),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Action::Open, cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Open]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (list, rest) = split_top(widgets::panel("Import", 56, 10, area, canvas), 4);
        self.menu.draw(list, canvas, |index| {
            let (name, about, _) = WAYS[index];
            Line::from(vec![Span::styled(format!("{name:18}"), theme.title), Span::styled(about, theme.dim)])
        });
        canvas.put(Paragraph::new(widgets::paragraph(ADVICE, theme.dim, rest.width)), rest);
    }
}
