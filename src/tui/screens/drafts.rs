//! The puzzles that the player is setting.

use crate::board::Rules;
use crate::formats::Fault;
use crate::store::{Draft, Setting, Store, Typed};
use crate::tui::prelude::*;

#[derive(Default)]
pub struct Drafts {
    /// The latest first. The menu has a line for a new one before them.
    boards: Vec<Result<Typed, Fault>>,
    menu: Menu,
    is_read: bool,
}

impl Drafts {
    fn chosen(&self) -> Option<&Result<Typed, Fault>> {
        self.boards.get(self.menu.chosen().checked_sub(1)?)
    }

    fn load(cx: &mut Context<Self>) {
        cx.try_store(Store::load::<Draft>, |screen, draft, _| {
            screen.boards = draft.being_set();
            screen.menu = Menu::new(screen.boards.len() + 1);
        });
    }
}

impl Screen for Drafts {
    const KEYS: &Layer = layers::DRAFTS;
    const BAR: &[Button] = &bar![Open, DeleteGame];

    fn shown(&mut self, cx: &mut Context<Self>) {
        if !std::mem::replace(&mut self.is_read, true) {
            Self::load(cx);
        }
    }

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let blank = || Ok(Typed { setting: Some(Setting::default()), ..Typed::blank(Rules::classic()) });
        match (command, self.chosen().cloned().unwrap_or_else(blank)) {
            (Command::Open, Ok(board)) => {
                self.is_read = false;
                cx.open(Route::Bench(board));
            }
            (Command::DeleteGame, Ok(board)) => {
                cx.confirm("Delete", "Delete this draft? This cannot be undone.".to_owned(), |_, cx| {
                    cx.update_document(move |draft: &mut Draft| draft.reset(&board, None));
                    Self::load(cx);
                });
            }
            (Command::Open | Command::DeleteGame, Err(fault)) => cx.toast(format!("It cannot be read: {fault}.")),
            _ => self.menu.go(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::DeleteGame || self.chosen().is_some()
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse_twice(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, rows) = (canvas.theme, cells(self.boards.len().min(15)));
        let (list, below) = split_bottom(widgets::panel("Set a puzzle", 70, 7 + rows, area, canvas), 2);
        self.menu.draw(list, canvas, |index| match index.checked_sub(1).map(|index| &self.boards[index]) {
            None => Line::styled("A new puzzle", theme.title),
            Some(Err(_)) => Line::styled("A draft that cannot be read", theme.error),
            Some(Ok(Typed { rules, givens, setting, .. })) => {
                let title = setting.as_ref().and_then(Setting::credit).unwrap_or("Untitled".to_owned());
                let clues = widgets::count(givens.iter().flatten().count() + rules.clues().count(), "clue");
                let about = format!("  {clues}  {}", widgets::rules_name(rules));
                Line::from(vec![Span::styled(title, theme.text), Span::styled(about, theme.dim)])
            }
        });
        let advice = canvas.keys.fill("To start from any other puzzle, press {edit-puzzle} in its game.");
        widgets::write(&advice, theme.dim, after_gap(below), canvas);
    }
}
