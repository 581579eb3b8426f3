//! A question that must be answered before something is lost.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Paragraph;

use super::{height, key_bar, panel, paragraph, split_bottom};
use crate::tui::context::{Context, Reply};
use crate::tui::keys::{KeyTable, bind};
use crate::tui::screen::{Canvas, Screen};

const WIDTH: u16 = 50;
const BUTTON_WIDTH: u16 = 7;

pub struct Confirm {
    title: &'static str,
    question: String,
    on_yes: Option<Reply<()>>,
    /// The answer that Enter gives. It starts as no, so that a hasty Enter loses nothing.
    chosen: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Answer(bool),
    Switch,
    Accept,
}

impl Confirm {
    pub fn new(title: &'static str, question: String, on_yes: Reply<()>) -> Self {
        Self { title, question, on_yes: Some(on_yes), chosen: false }
    }
}

impl Screen for Confirm {
    type Action = Action;

    const DIALOG: bool = true;
    const KEYS: KeyTable<Action> = KeyTable {
        title: "A question",
        bindings: &[
            bind(Action::Answer(true), &["y", "Y"], "yes", "Go ahead"),
            bind(Action::Answer(false), &["n", "N"], "no", "Leave things as they are"),
            bind(Action::Switch, &["Tab", "Left", "Right", "h", "l"], "other answer", "Choose the other answer"),
            bind(Action::Accept, &["Enter", "Space"], "choose", "Give the chosen answer"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let yes = match action {
            Action::Answer(yes) => yes,
            Action::Accept => self.chosen,
            Action::Switch => return self.chosen = !self.chosen,
        };
        cx.close();
        if let Some(reply) = self.on_yes.take().filter(|_| yes) {
            cx.answer(reply, ());
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Answer(true), Action::Answer(false), Action::Switch, Action::Accept]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let lines = paragraph(&self.question, canvas.theme.text, WIDTH.min(area.width).saturating_sub(6));
        let (words, answers) = split_bottom(panel(self.title, WIDTH, height(&lines) + 6, area, canvas), 1);
        canvas.put(Paragraph::new(lines), words);
        for (yes, x) in [(true, answers.x), (false, answers.x + BUTTON_WIDTH + 1)] {
            let place = Rect { x, width: BUTTON_WIDTH, ..answers }.intersection(answers);
            key_bar::row(Self::KEYS.button(Action::Answer(yes)).as_slice(), place.inner(Margin::new(1, 0)), canvas);
            if yes == self.chosen {
                canvas.buffer.set_style(place, canvas.theme.selected);
            }
        }
    }
}
