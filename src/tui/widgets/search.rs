//! A text field over a list of what its words find.

use super::TextField;
use crate::formats::printable;
use crate::tui::prelude::*;

const MOST_PASTED: usize = 60;

type Find<T> = Box<dyn Fn(&str) -> Vec<T>>;

pub struct Search<T> {
    find: Find<T>,
    typed: TextField,
    found: Vec<T>,
    pub menu: Menu,
}

impl<T> Search<T> {
    /// `find` gives the best first.
    pub fn new(find: impl Fn(&str) -> Vec<T> + 'static) -> Self {
        let found = find("");
        Self { find: Box::new(find), typed: TextField::default(), menu: Menu::new(found.len()), found }
    }

    pub fn chosen(&self) -> Option<&T> {
        self.found.get(self.menu.chosen())
    }

    pub fn act(&mut self, command: Command) {
        match command {
            Command::Up | Command::Down | Command::PageUp | Command::PageDown => self.menu.go(command),
            _ => self.edit(|typed| typed.act(command)),
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.edit(|typed| typed.paste(&printable(text.trim(), MOST_PASTED)));
    }

    fn edit(&mut self, change: impl FnOnce(&mut TextField)) {
        change(&mut self.typed);
        self.found = (self.find)(self.typed.text().trim());
        self.menu = Menu::new(self.found.len());
    }

    /// Gives the list's place.
    pub fn draw(&mut self, label: &str, area: Rect, canvas: &mut Canvas, row: impl Fn(&T) -> Line<'static>) -> Rect {
        let (top, list) = split_top(area, 2);
        self.typed.draw(label, top, canvas);
        self.menu.draw(list, canvas, |index| row(&self.found[index]));
        list
    }
}
