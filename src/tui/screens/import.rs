//! Bringing puzzles in: pasted, from a file, or typed.

use crate::tui::prelude::*;
use crate::tui::widgets::{self, Menu, split_top};

type Way = (&'static str, &'static str, fn() -> Route);

const WAYS: [Way; 3] = [
    ("Open a file", "one puzzle or a collection", || Route::Files),
    ("Type on a board", "copy one from a newspaper", || Route::TypeIn),
    ("Text field", "if pasting does nothing here", || Route::TextEntry),
];
const ADVICE: &str = "Or just paste, here or on any other screen: a line, a grid, pencil marks, a table or a link.";

pub struct Import {
    menu: Menu,
}

impl Import {
    pub fn new() -> Self {
        Self { menu: Menu::new(WAYS.len()) }
    }
}

impl Screen for Import {
    const KEYS: &Layer = layers::IMPORT;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Open => cx.open(WAYS[self.menu.chosen()].2()),
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Open]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (list, rest) = split_top(widgets::panel("Import", 56, 10, area, canvas), 4);
        self.menu.draw(list, canvas, |index| {
            let (name, about, _) = WAYS[index];
            Line::from(vec![Span::styled(format!("{name:18}"), theme.title), Span::styled(about, theme.dim)])
        });
        widgets::write(ADVICE, theme.dim, rest, canvas);
    }
}
