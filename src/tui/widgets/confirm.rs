//! A question that must be answered before something is lost.

use ratatui::layout::Rect;
use ratatui::widgets::Paragraph;

use super::{height, key_bar, panel, paragraph, split_bottom};
use crate::tui::context::{Context, Reply};
use crate::tui::keys::{KeyTable, bind};
use crate::tui::screen::{Canvas, Screen};

const WIDTH: u16 = 50;

pub struct Confirm {
    title: &'static str,
    question: String,
    on_yes: Option<Reply<()>>,
}

impl Confirm {
    pub fn new(title: &'static str, question: String, on_yes: Reply<()>) -> Self {
        Self { title, question, on_yes: Some(on_yes) }
    }
}

impl Screen for Confirm {
    type Action = bool;

    const DIALOG: bool = true;
    const KEYS: KeyTable<bool> = KeyTable {
        title: "A question",
        bindings: &[bind(true, &["y"], "yes", "Go ahead"), bind(false, &["n"], "no", "Leave things as they are")],
    };

    fn act(&mut self, yes: bool, cx: &mut Context<Self>) {
        cx.close();
        if let Some(reply) = self.on_yes.take().filter(|_| yes) {
            cx.answer(reply, ());
        }
    }

    fn bar(&self) -> Vec<bool> {
        vec![true, false]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let lines = paragraph(&self.question, canvas.theme.text, WIDTH.min(area.width).saturating_sub(6));
        let (words, answers) = split_bottom(panel(self.title, WIDTH, height(&lines) + 6, area, canvas), 1);
        canvas.put(Paragraph::new(lines), words);
        let buttons: Vec<_> = self.bar().into_iter().filter_map(|answer| Self::KEYS.button(answer)).collect();
        key_bar::row(&buttons, answers, canvas);
    }
}
