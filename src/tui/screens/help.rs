//! The keys of the screen beneath, from its own layers.

use crate::tui::prelude::*;

const WIDTH: u16 = 96;
const KEY_COLUMN: u16 = 20;

pub struct Help {
    about: &'static [&'static str],
    keys: &'static Layer,
    text: TextPanel,
}

impl Help {
    pub fn new(keys: &'static Layer, about: &'static [&'static str]) -> Self {
        Self { about, keys, text: TextPanel::default() }
    }
}

impl Screen for Help {
    const KEYS: &Layer = layers::HELP;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Help | Command::Accept => cx.close(),
            Command::ReadOn => self.text.go(Command::PageDown),
            _ => self.text.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, _cx: &mut Context<Self>) {
        self.text.mouse(mouse);
    }

    fn bar(&self) -> Vec<Button> {
        if self.text.overflows() { buttons![Down = "scroll", ReadOn = "next page"] } else { buttons![Accept = "close"] }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let lines = |width, canvas: &Canvas| {
            let mut lines = Vec::new();
            for layer in self.keys.stack().into_iter().chain([layers::EVERYWHERE]) {
                lines.extend(key_lines(layer, canvas, width));
                lines.push(Line::default());
            }
            for words in self.about {
                lines.extend(paragraph(words, theme.text, width));
                lines.push(Line::default());
            }
            lines.pop();
            lines
        };
        let height = widgets::height(&lines(WIDTH.min(area.width).saturating_sub(6), canvas)) + 4;
        let inside = widgets::panel("Help", WIDTH, height, area, canvas);
        self.text.draw(inside, canvas, lines);
    }
}

fn key_lines(layer: &'static Layer, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let (theme, column) = (canvas.theme, KEY_COLUMN.min(width / 2));
    let mut lines = vec![Line::styled(layer.title, theme.accent)];
    for (keys, help) in canvas.keys.rows(layer) {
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
