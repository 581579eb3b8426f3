//! The one way of writing on a board. It turns keys and clicks into [`Edit`]s, and the screen decides what they mean.

mod cursor;
mod mouse;
mod status;

use std::sync::Arc;

use ratatui::layout::{Rect, Size};

use self::cursor::Cursor;
pub use self::mouse::ABOUT_THE_MOUSE;
use self::mouse::Pointer;
use super::board::{BoardView, Filter};
use super::commands::Command;
use super::screen::Canvas;
use super::widgets::{BoardPane, cycle};
use crate::board::{Candidate, Cell, Digit, Rules};
use crate::game::Colour;
use crate::store::Settings;

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Pencil,
    Colour,
}

/// What the player means to do to some cells: the selection, or just the cursor's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Enter(Vec<Cell>, Digit),
    Mark(Vec<Cell>, Digit),
    Erase(Vec<Cell>),
    /// `None` takes the colour off.
    ColourCells(Vec<Cell>, Option<Colour>),
    ColourMarks(Vec<Cell>, Digit, Colour),
    ClearColours,
    /// The answer to [`Prompt::Candidate`].
    Pick(Candidate),
}

/// What the next digit answers, in place of being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Filter,
    Candidate,
}

pub struct Editor {
    rules: Arc<Rules>,
    pub cursor: Cursor,
    /// Digits or marks. Colour mode lies over it, and gives it back.
    pub pen: Mode,
    pub colouring: bool,
    colour: Colour,
    pub filter: Filter,
    pub prompt: Option<Prompt>,
    pub pane: BoardPane,
    pointer: Pointer,
}

impl Editor {
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self {
            rules: Arc::clone(rules),
            cursor: Cursor::default(),
            pen: Mode::Digit,
            colouring: false,
            colour: Colour::ALL[0],
            filter: Filter::None,
            prompt: None,
            pane: BoardPane::default(),
            pointer: Pointer::default(),
        }
    }

    pub fn mode(&self) -> Mode {
        if self.colouring { Mode::Colour } else { self.pen }
    }

    /// True of any command that is not its own.
    pub fn offers(&self, command: Command) -> bool {
        match command {
            Command::Digit(digit) => self.rules.digits().contains(digit),
            Command::Paint | Command::NextColour | Command::PreviousColour => self.colouring,
            _ => self.pane.offers(command),
        }
    }

    /// Give it every command, its own or not: any but a move calls off a prompt.
    pub fn act(&mut self, command: Command, settings: &Settings) -> Option<Edit> {
        let (prompt, by) = (self.prompt.take(), command.direction());
        let toggled = |now, filter| if now == filter { Filter::None } else { filter };
        match command {
            Command::Left | Command::Right | Command::Up | Command::Down => {
                let direction = if matches!(command, Command::Up | Command::Down) { (by, 0) } else { (0, by) };
                self.cursor.step(direction, settings.wrap_cursor, &self.rules);
                self.prompt = prompt.filter(|&prompt| prompt == Prompt::Candidate);
            }
            Command::SelectLeft => self.cursor.extend((0, -1), &self.rules),
            Command::SelectRight => self.cursor.extend((0, 1), &self.rules),
            Command::SelectUp => self.cursor.extend((-1, 0), &self.rules),
            Command::SelectDown => self.cursor.extend((1, 0), &self.rules),
            Command::Select => self.cursor.pick(self.cursor.cell),
            Command::Digit(digit) => match prompt {
                Some(Prompt::Filter) => self.filter = Filter::Digit(digit),
                Some(Prompt::Candidate) => return Some(Edit::Pick(self.cursor.cell.with(digit))),
                None => return Some(self.write(digit, self.mode())),
            },
            Command::Erase if self.colouring => return Some(Edit::ColourCells(self.cursor.targets(), None)),
            Command::Erase => return Some(Edit::Erase(self.cursor.targets())),
            Command::Paint => return Some(self.paint()),
            Command::ClearColours => return Some(Edit::ClearColours),
            Command::Pencil if self.mode() == Mode::Pencil => self.pen = Mode::Digit,
            Command::Pencil => (self.pen, self.colouring) = (Mode::Pencil, false),
            Command::Colour => self.colouring ^= true,
            Command::NextColour | Command::PreviousColour => self.colour = cycle(&Colour::ALL, self.colour, by),
            Command::ShowDigit if matches!(self.filter, Filter::Digit(_)) => self.filter = Filter::None,
            Command::ShowDigit => self.prompt = (prompt != Some(Prompt::Filter)).then_some(Prompt::Filter),
            Command::NextDigit | Command::PreviousDigit => self.filter = self.filter.step(by, &self.rules),
            Command::Pairs => self.filter = toggled(self.filter, Filter::Pairs),
            _ => self.pane.act(command),
        }
        None
    }

    fn write(&mut self, digit: Digit, mode: Mode) -> Edit {
        let cells = self.cursor.targets();
        match mode {
            Mode::Digit => Edit::Enter(cells, digit),
            Mode::Pencil => Edit::Mark(cells, digit),
            Mode::Colour => Edit::ColourMarks(cells, digit, self.colour),
        }
    }

    fn paint(&mut self) -> Edit {
        Edit::ColourCells(self.cursor.targets(), Some(self.colour))
    }

    /// Puts away one thing, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.prompt.take().is_some()
            || self.cursor.deselect()
            || std::mem::take(&mut self.colouring)
            || std::mem::take(&mut self.filter) != Filter::None
    }

    pub fn least_size(&self) -> Size {
        self.pane.least_size(&self.rules)
    }

    /// Adds the cursor, the selection and the filter to a view.
    pub fn dress<'a>(&self, view: BoardView<'a>, settings: &Settings) -> BoardView<'a> {
        BoardView {
            cursor: Some(self.cursor.cell),
            pencil: self.mode() == Mode::Pencil,
            selection: self.cursor.selection.clone(),
            highlight_peers: settings.highlight_peers,
            highlight_same: settings.highlight_same_digit,
            filter: self.filter,
            ..view
        }
    }

    /// Gives the room beside the board.
    pub fn draw(&mut self, view: &mut BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
        self.pointer.cells.clone_from(&view.cells);
        self.pane.draw(view, area, canvas)
    }
}
