//! The glossary, with the terms of the screen beneath first.

use crate::learn::glossary;
use crate::learn::lesson::Block;
use crate::tui::prelude::*;
use crate::tui::typeset;

const WIDTH: u16 = 90;

pub struct GlossaryScreen {
    blocks: Vec<Block>,
    text: TextPanel,
}

impl GlossaryScreen {
    pub fn new(words_on_show: &str) -> Self {
        Self { blocks: glossary::blocks(words_on_show), text: TextPanel::default() }
    }
}

impl Screen for GlossaryScreen {
    const KEYS: &Layer = layers::GLOSSARY;
    const BAR: &[Button] = &bar![Accept = "close", Down = "scroll", ReadOn = "next page"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Glossary | Command::Accept => cx.close(),
            _ => self.text.go(if command == Command::ReadOn { Command::PageDown } else { command }),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let inside = widgets::panel("Glossary", WIDTH, area.height, area, canvas);
        self.text.draw(inside, canvas, |width, canvas| typeset::lines(&self.blocks, canvas, width));
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        self.text.mouse(mouse);
    }
}
