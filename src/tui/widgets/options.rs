//! Rows of options, each stepped through its values with the arrows or the mouse.

use crate::tui::prelude::*;

/// The rows under the list that explain the chosen option, with a blank one first.
const HELP_ROWS: u16 = 3;

/// One option of some value `T`.
pub struct OptionRow<T> {
    pub label: &'static str,
    pub show: fn(&T) -> String,
    /// Steps to the next value for 1, and to the one before for -1.
    pub step: fn(&mut T, isize),
    pub help: fn(&T) -> &'static str,
}

/// An option, for those that are made from a list and cannot be written out as an [`OptionRow`].
pub trait Row<T> {
    fn label(&self) -> &'static str;
    fn show(&self, value: &T) -> String;
    fn step(&self, value: &mut T, by: isize);
    fn help(&self, value: &T) -> &'static str;
}

impl<T> Row<T> for OptionRow<T> {
    fn label(&self) -> &'static str {
        self.label
    }

    fn show(&self, value: &T) -> String {
        (self.show)(value)
    }

    fn step(&self, value: &mut T, by: isize) {
        (self.step)(value, by);
    }

    fn help(&self, value: &T) -> &'static str {
        (self.help)(value)
    }
}

/// The value `by` places from `current` in `all`, going round at the ends.
pub fn cycle<V: Copy + PartialEq>(all: &[V], current: V, by: isize) -> V {
    let place = all.iter().position(|&value| value == current).unwrap_or(0).cast_signed();
    all[(place + by).rem_euclid(all.len().cast_signed()).cast_unsigned()]
}

pub struct Options<T: 'static> {
    rows: Vec<&'static dyn Row<T>>,
    menu: Menu,
    /// The column of the arrows that step backwards.
    back_x: u16,
}

impl<T> Options<T> {
    pub fn new(rows: &'static [OptionRow<T>]) -> Self {
        Self { rows: Vec::new(), menu: Menu::new(0), back_x: 0 }.and(rows)
    }

    /// With more rows below.
    pub fn and(mut self, rows: &'static [impl Row<T>]) -> Self {
        self.rows.extend(rows.iter().map(|row| row as &dyn Row<T>));
        Self { menu: Menu::new(self.rows.len()), ..self }
    }

    /// The rows that it takes to show all.
    pub fn height(&self) -> u16 {
        cells(self.rows.len()) + HELP_ROWS
    }

    /// Chooses an option, or steps the chosen one.
    pub fn act(&mut self, command: Command, value: &mut T) {
        match command {
            Command::Left | Command::Right | Command::Open => self.chosen().step(value, command.direction()),
            _ => self.menu.go(command),
        }
    }

    /// Whether a command would go up from the first option, or down from the last.
    pub fn runs_off(&self, command: Command) -> bool {
        let place = self.menu.chosen();
        command == Command::Up && place == 0 || command == Command::Down && place + 1 == self.rows.len()
    }

    /// The last, if there are not that many.
    pub fn choose(&mut self, index: usize) {
        self.menu.choose(index);
    }

    pub fn rows(&self) -> &[&'static dyn Row<T>] {
        &self.rows
    }

    pub fn chosen(&self) -> &dyn Row<T> {
        self.rows[self.menu.chosen()]
    }

    /// Chooses a clicked row, and gives the command that a click on its arrows or its value asks for.
    pub fn mouse(&mut self, mouse: Mouse) -> Option<Command> {
        let on_value = self.menu.mouse(mouse) && mouse.at.x + 1 >= self.back_x;
        on_value.then_some(if mouse.at.x <= self.back_x + 1 { Command::Left } else { Command::Right })
    }

    pub fn draw(&mut self, value: &T, area: Rect, canvas: &mut Canvas) {
        let (theme, rows) = (canvas.theme, &self.rows);
        let (list, help) = split_bottom(area, HELP_ROWS);
        let label_width = rows.iter().map(|row| row.label().len()).max().unwrap_or(0) + 2;
        self.back_x = area.x + 2 + cells(label_width);
        self.menu.draw(list, canvas, |index| {
            Line::from(vec![
                Span::styled(format!("{:label_width$}", rows[index].label()), theme.text),
                Span::styled(theme.glyph("‹ ", "< "), theme.dim),
                Span::styled(format!("{:^12}", rows[index].show(value)), theme.accent),
                Span::styled(theme.glyph(" ›", " >"), theme.dim),
            ])
        });
        let words = paragraph(&canvas.keys.fill(self.chosen().help(value)), theme.dim, help.width);
        canvas.put(Paragraph::new(words), split_bottom(help, HELP_ROWS - 1).1);
    }
}
