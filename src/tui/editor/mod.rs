//! The one way of writing on a board. It turns keys and clicks into [`Edit`]s, and the screen decides what they mean.

mod cursor;
mod mouse;
mod reach;
mod sheet;
mod status;

use std::sync::Arc;

use ratatui::layout::{Rect, Size};

use self::cursor::Cursor;
pub use self::mouse::ABOUT_THE_MOUSE;
use self::mouse::Pointer;
pub use self::sheet::view_of;
pub use self::status::draw_digits;
use super::board::{BoardView, CellView, DigitOrigin, Filter};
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
    /// Centre marks.
    Pencil,
    Corner,
    Colour,
}

/// What the player means to do to some cells: the selection, or just the cursor's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Enter(Vec<Cell>, Digit),
    Mark(Vec<Cell>, Digit),
    Corner(Vec<Cell>, Digit),
    Erase(Vec<Cell>),
    EraseCorners(Vec<Cell>),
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
    Select,
    /// One mark of this kind.
    Mark(Mode),
    /// A cell to go to, with the first half of its name once that is typed.
    Cell(Option<Digit>),
}

pub struct Editor {
    rules: Arc<Rules>,
    pub cursor: Cursor,
    /// Digits or marks. Colour mode lies over it, and gives it back.
    pub pen: Mode,
    /// The kind of mark last used, which a right click makes.
    marking: Mode,
    pub digit_first: bool,
    /// With digit first, the digit that goes into each cell.
    in_hand: Option<Digit>,
    pub colouring: bool,
    colour: Colour,
    pub filter: Filter,
    pub prompt: Option<Prompt>,
    pub pane: BoardPane,
    pointer: Pointer,
    /// The place among the cursor's houses of the one that was just selected, and the selection before it.
    house: Option<(usize, Vec<Cell>)>,
    /// As they were last drawn, since a click or a jump goes by what the player saw.
    drawn: Vec<CellView>,
}

impl Editor {
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self {
            rules: Arc::clone(rules),
            cursor: Cursor::default(),
            pen: Mode::Digit,
            marking: Mode::Pencil,
            digit_first: false,
            in_hand: None,
            colouring: false,
            colour: Colour::ALL[0],
            filter: Filter::None,
            prompt: None,
            pane: BoardPane::default(),
            pointer: Pointer::default(),
            house: None,
            drawn: Vec::new(),
        }
    }

    pub fn mode(&self) -> Mode {
        if self.colouring { Mode::Colour } else { self.pen }
    }

    /// True of any command that is not its own.
    pub fn offers(&self, command: Command) -> bool {
        match command {
            Command::Digit(_) if self.prompt == Some(Prompt::Cell(None)) => true,
            Command::AltDigit(digit) if self.colouring => digit.index() < Colour::ALL.len(),
            Command::Digit(digit) | Command::AltDigit(digit) => self.rules.digits().contains(digit),
            Command::CornerDigit(digit) | Command::CentreDigit(digit) => self.rules.digits().contains(digit),
            Command::SelectCage => crate::game::cages(&self.rules).next().is_some(),
            Command::Put => self.in_hand.is_some() && !self.colouring,
            Command::Paint | Command::NextColour | Command::PreviousColour => self.colouring,
            _ => self.pane.offers(command),
        }
    }

    /// Give it every command, its own or not: any but a move calls off a prompt.
    pub fn act(&mut self, command: Command, settings: &Settings) -> Option<Edit> {
        let (prompt, house, by) = (self.prompt.take(), self.house.take(), command.direction());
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
            Command::BoxLeft => self.jump_box(0, -1),
            Command::BoxRight => self.jump_box(0, 1),
            Command::BoxUp => self.jump_box(-1, 0),
            Command::BoxDown => self.jump_box(1, 0),
            Command::NextEmpty | Command::PreviousEmpty => self.jump_to_empty(command == Command::NextEmpty),
            Command::GoTo => self.prompt = Some(Prompt::Cell(None)),
            Command::SelectAlike => self.select_alike(),
            Command::SelectHouse => self.select_house(house),
            Command::SelectCage => self.select_cage(),
            Command::Select => self.cursor.pick(self.cursor.cell),
            Command::Digit(digit) => match prompt {
                Some(Prompt::Filter) => self.filter = Filter::Digit(digit),
                Some(Prompt::Candidate) => return Some(Edit::Pick(self.cursor.cell.with(digit))),
                Some(Prompt::Select) => self.select_digit(digit),
                Some(Prompt::Mark(mode)) => return Some(self.write(digit, mode)),
                Some(Prompt::Cell(first)) => self.type_cell(first, digit),
                None if self.digit_first && !self.colouring => {
                    self.in_hand = Some(digit).filter(|_| self.in_hand != Some(digit))
                }
                None => return Some(self.write(digit, self.mode())),
            },
            Command::AltDigit(digit) if self.colouring => self.colour = Colour::ALL[digit.index()],
            Command::AltDigit(digit) => return Some(self.write(digit, self.marking)),
            Command::CornerDigit(digit) => return Some(self.write(digit, Mode::Corner)),
            Command::CentreDigit(digit) => return Some(self.write(digit, Mode::Pencil)),
            Command::DigitMode => self.take_mode(Mode::Digit),
            Command::CornerMode => self.take_mode(Mode::Corner),
            Command::CentreMode => self.take_mode(Mode::Pencil),
            Command::ColourMode => self.take_mode(Mode::Colour),
            Command::NextMode => {
                self.take_mode(cycle(&[Mode::Digit, Mode::Corner, Mode::Pencil, Mode::Colour], self.mode(), 1))
            }
            Command::OneMark => self.prompt = Some(Prompt::Mark(Mode::Pencil)),
            Command::OneCorner => self.prompt = Some(Prompt::Mark(Mode::Corner)),
            Command::DigitFirst => (self.digit_first, self.in_hand) = (!self.digit_first, None),
            Command::Put => return self.put(),
            Command::Erase if self.mode() == Mode::Corner && self.has_corners() => {
                return Some(Edit::EraseCorners(self.cursor.targets()));
            }
            Command::Erase if self.colouring => return Some(Edit::ColourCells(self.cursor.targets(), None)),
            Command::Erase => return Some(Edit::Erase(self.cursor.targets())),
            Command::Paint => return Some(self.paint()),
            Command::ClearColours => return Some(Edit::ClearColours),
            Command::Pencil => self.switch_pen(Mode::Pencil),
            Command::CornerMarks => self.switch_pen(Mode::Corner),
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

    fn take_mode(&mut self, mode: Mode) {
        self.colouring = mode == Mode::Colour;
        match mode {
            Mode::Digit => self.pen = mode,
            Mode::Pencil | Mode::Corner => (self.pen, self.marking) = (mode, mode),
            Mode::Colour => {}
        }
    }

    fn switch_pen(&mut self, mode: Mode) {
        self.pen = if self.mode() == mode { Mode::Digit } else { mode };
        (self.marking, self.colouring) = (mode, false);
    }

    fn drawn(&self, cell: Cell) -> CellView {
        self.drawn.get(cell.index()).copied().unwrap_or_default()
    }

    fn has_corners(&self) -> bool {
        self.cursor.selection.iter().chain([&self.cursor.cell]).any(|&cell| !self.drawn(cell).corners.is_empty())
    }

    /// Writes the digit in hand. An entry that is already there goes, and a given is taken in hand instead.
    fn put(&mut self) -> Option<Edit> {
        let (digit, CellView { value, kind, .. }) = (self.in_hand?, self.drawn(self.cursor.cell));
        match value.filter(|_| self.cursor.selection.is_empty()) {
            Some(value) if value == digit && self.pen == Mode::Digit => Some(Edit::Erase(self.cursor.targets())),
            Some(value) if kind == DigitOrigin::Given || self.pen != Mode::Digit => {
                self.in_hand = Some(value);
                None
            }
            _ => Some(self.write(digit, self.pen)),
        }
    }

    fn write(&mut self, digit: Digit, mode: Mode) -> Edit {
        if matches!(mode, Mode::Pencil | Mode::Corner) {
            self.marking = mode;
        }
        let cells = self.cursor.targets();
        match mode {
            Mode::Digit => Edit::Enter(cells, digit),
            Mode::Pencil => Edit::Mark(cells, digit),
            Mode::Corner => Edit::Corner(cells, digit),
            Mode::Colour => Edit::ColourMarks(cells, digit, self.colour),
        }
    }

    fn paint(&mut self) -> Edit {
        Edit::ColourCells(self.cursor.targets(), Some(self.colour))
    }

    /// Puts away one thing, and says whether there was one.
    pub fn back(&mut self) -> bool {
        self.house = None;
        self.prompt.take().is_some()
            || self.cursor.deselect()
            || std::mem::take(&mut self.colouring)
            || self.in_hand.take().is_some()
            || std::mem::take(&mut self.filter) != Filter::None
    }

    pub fn least_size(&self) -> Size {
        self.pane.least_size(&self.rules)
    }

    /// Adds the cursor, the selection and the filter to a view.
    pub fn dress<'a>(&self, view: BoardView<'a>, settings: &Settings) -> BoardView<'a> {
        BoardView {
            cursor: Some(self.cursor.cell),
            pencil: matches!(self.mode(), Mode::Pencil | Mode::Corner),
            digit: self.in_hand,
            selection: self.cursor.selection.clone(),
            highlight_peers: settings.highlight_peers,
            highlight_same: settings.highlight_same_digit,
            filter: self.filter,
            ..view
        }
    }

    /// Gives the room beside the board.
    pub fn draw(&mut self, view: &mut BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
        self.drawn.clone_from(&view.cells);
        self.pane.draw(view, area, canvas)
    }
}
