//! A field for terminals that send a paste as keys, so every key that a puzzle can hold is only text here.

use crate::tui::prelude::*;
use crate::tui::widgets::{self, TextField};

#[derive(Default)]
pub struct TextEntry {
    text: TextField,
}

impl Screen for TextEntry {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::TEXT_ENTRY;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::ReadText => cx.open(Route::ReadText(self.text.text().to_owned())),
            _ => self.text.act(command),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.text.paste(&text.replace("\r\n", "\n").replace('\r', "\n"));
    }

    fn bar(&self) -> Vec<Button> {
        buttons![ReadText, ClearText]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (inside, advice) = (
            widgets::panel("Text field", 96, 24, area, canvas),
            canvas.keys.fill("Paste or type a puzzle, then press {read-text}."),
        );
        let rest = widgets::write(&advice, canvas.theme.dim, inside, canvas);
        self.text.draw("", widgets::after_gap(rest), canvas);
    }
}
