//! A field for terminals that send a paste as keys, so every key that a puzzle can hold is only text here.

use crate::tui::prelude::*;
use crate::tui::widgets::TextField;

#[derive(Default)]
pub struct TextEntry {
    text: TextField,
}

impl Screen for TextEntry {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::TEXT_ENTRY;
    const BAR: &[Button] = &bar![ReadText, ClearText];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::ReadText => cx.open(Route::ReadText(self.text.text().to_owned())),
            _ => self.text.act(command),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.text.paste(&text.replace("\r\n", "\n").replace('\r', "\n"));
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let inside = widgets::panel("Text field", 96, 24, area, canvas);
        let advice = canvas.keys.fill("Paste or type a puzzle, then press {read-text}.");
        let rest = widgets::write(&advice, canvas.theme.dim, inside, canvas);
        self.text.draw("", widgets::after_gap(rest), canvas);
    }
}
