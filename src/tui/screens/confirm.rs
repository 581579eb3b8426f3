//! A question that must be answered before something is lost.

use crate::tui::prelude::*;
use crate::tui::widgets::{key_bar, panel};

const WIDTH: u16 = 50;
const BUTTON_WIDTH: u16 = 7;

pub struct Confirm {
    title: &'static str,
    question: String,
    on_yes: Option<Reply<()>>,
    /// The answer that Enter gives. It starts as no, so that a hasty Enter loses nothing.
    chosen: bool,
}

impl Confirm {
    pub fn new(title: &'static str, question: String, on_yes: Reply<()>) -> Self {
        Self { title, question, on_yes: Some(on_yes), chosen: false }
    }
}

impl Screen for Confirm {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::CONFIRM;
    const BAR: &[Button] = &bar![Yes, No, NextGroup = "other answer", Open = "choose"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let yes = match command {
            Command::Yes => true,
            Command::No => false,
            Command::Open => self.chosen,
            _ => return self.chosen = !self.chosen,
        };
        cx.finish(self.on_yes.take().filter(|_| yes), ());
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let lines = paragraph(&self.question, canvas.theme.text, WIDTH.min(area.width).saturating_sub(6));
        let (words, answers) = split_bottom(panel(self.title, WIDTH, height(&lines) + 6, area, canvas), 1);
        canvas.put(Paragraph::new(lines), words);
        for (yes, x) in [(true, answers.x), (false, answers.x + BUTTON_WIDTH + 1)] {
            let place = Rect { x, width: BUTTON_WIDTH, ..answers }.intersection(answers);
            key_bar::row(&if yes { buttons![Yes] } else { buttons![No] }, place.inner(Margin::new(1, 0)), canvas);
            if yes == self.chosen {
                canvas.buffer.set_style(place, canvas.theme.selected);
                canvas.rest_caret(place);
            }
        }
    }
}
