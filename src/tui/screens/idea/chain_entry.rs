//! A field for a chain, since not every terminal can tell a paste from keys.

use crate::tui::prelude::*;
use crate::tui::widgets::TextField;

pub struct ChainEntry {
    text: TextField,
    on_accept: Option<Reply<String>>,
}

impl ChainEntry {
    pub fn new(on_accept: Reply<String>) -> Self {
        Self { text: TextField::default(), on_accept: Some(on_accept) }
    }
}

impl Screen for ChainEntry {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::CHAIN_ENTRY;
    const BAR: &[Button] = &bar![Accept = "judge it", ClearText];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Accept => cx.finish(self.on_accept.take(), self.text.text().to_owned()),
            _ => self.text.act(command),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.text.paste(&text.replace(['\r', '\n'], " "));
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        const HOW: &str = "In Eureka notation, = is a strong link and - a weak one:\n\
                           (5)r1c1 = r1c5 - (5=3)r2c4 - (3=5)r2c8 => r1c9<>5";
        let inside = widgets::panel("Type a chain", 96, 9, area, canvas);
        let rest = widgets::write(HOW, canvas.theme.dim, inside, canvas);
        self.text.draw("", after_gap(rest), canvas);
    }
}
