//! The keys of the screen beneath, from its own table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::context::Context;
use crate::tui::keys::{COMMON, KeyPage, KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{self, Movement, TextPanel, paragraph};

const WIDTH: u16 = 96;
const KEY_COLUMN: u16 = 20;

pub struct Help {
    about: &'static [&'static str],
    keys: KeyPage,
    text: TextPanel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Close,
}

impl Help {
    pub fn new(about: &'static [&'static str], keys: KeyPage) -> Self {
        Self { about, keys, text: TextPanel::default() }
    }
}

impl Screen for Help {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Help",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Scroll"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "scroll", ""),
            bind(Action::Go(Movement::PageUp), &["PageUp"], "page up", "Scroll a page"),
            bind(Action::Go(Movement::PageDown), &["Space", "PageDown"], "next page", ""),
            bind(Action::Go(Movement::First), &["Home"], "top", "Go to the top or the end"),
            bind(Action::Go(Movement::Last), &["End"], "end", ""),
            bind(Action::Close, &["?", "F1", "Enter"], "close", "Close the help"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Go(movement) => self.text.go(movement),
            Action::Close => cx.close(),
        }
    }

    fn mouse(&mut self, mouse: Mouse, _cx: &mut Context<Self>) {
        self.text.mouse(mouse);
    }

    fn bar(&self) -> Vec<Action> {
        if self.text.overflows() {
            [Movement::Down, Movement::PageDown].map(Action::Go).into()
        } else {
            vec![Action::Close]
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let lines = |width| {
            let mut lines = Vec::new();
            for page in [&self.keys, &COMMON.page()] {
                lines.extend(key_lines(page, theme, width));
                lines.push(Line::default());
            }
            for words in self.about {
                lines.extend(paragraph(words, theme.text, width));
                lines.push(Line::default());
            }
            lines.pop();
            lines
        };
        let height = widgets::height(&lines(WIDTH.min(area.width).saturating_sub(6))) + 4;
        let inside = widgets::panel("Help", WIDTH, height, area, canvas);
        self.text.draw(inside, canvas, lines);
    }
}

fn key_lines(page: &KeyPage, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let column = KEY_COLUMN.min(width / 2);
    let mut lines = vec![Line::styled(page.title, theme.accent)];
    for (keys, help) in &page.rows {
        let keys = paragraph(&keys.join(" "), theme.key, column.saturating_sub(1));
        let help = paragraph(help, theme.text, width - column);
        for row in 0..keys.len().max(help.len()) {
            let mut line = keys.get(row).cloned().unwrap_or_default();
            line.push_span(Span::raw(" ".repeat(usize::from(column).saturating_sub(line.width()))));
            line.extend(help.get(row).cloned().unwrap_or_default());
            lines.push(line);
        }
    }
    lines
}
