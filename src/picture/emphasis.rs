//! What stands out in a view and what recedes, however it is drawn.

use super::{BoardView, Filter};
use crate::board::{Candidate, Cell, Digit, Digits, House};
use crate::step::{Frame, Role, Target};

/// What a frame and the cursor say of one cell.
#[derive(Clone, Copy, Default)]
pub struct CellEmphasis {
    pub house: Option<Role>,
    /// The role of a second house, if it differs.
    pub crossing: Option<Role>,
    pub role: Option<Role>,
    /// The candidates that the frame names.
    pub named: Digits,
    /// Those that its argument rests on.
    read: Digits,
    pub peer: bool,
    pub selected: bool,
}

pub struct Emphasis<'a> {
    pub view: &'a BoardView<'a>,
    /// `None` if it marks nothing.
    pub frame: Option<&'a Frame>,
    pub cursor: Option<Cell>,
    /// The digit that is picked out wherever it stands.
    pub same: Option<Digit>,
    pub filter: Filter,
    parts: Vec<CellEmphasis>,
    digit_roles: [Option<Role>; Digit::MAX],
}

impl<'a> Emphasis<'a> {
    pub fn new(view: &'a BoardView<'a>) -> Self {
        let rules = &view.rules;
        let frame = view.frame.filter(|frame| !(view.hidden || frame.marks.is_empty() && frame.links.is_empty()));
        let cursor = view.cursor.filter(|cell| !view.hidden && cell.index() < rules.cell_count());
        let plain = frame.is_none() && !view.hidden;
        let filter = if plain { view.filter } else { Filter::None };
        let highlighting = cursor.filter(|_| plain && filter == Filter::None);
        let under_cursor = highlighting.filter(|_| view.highlight_same).and_then(|cell| view.cell(cell).value);
        let same = view.digit.filter(|_| plain && filter == Filter::None).or(under_cursor);
        let (parts, digit_roles) = (vec![CellEmphasis::default(); rules.cell_count()], [None; Digit::MAX]);
        let mut emphasis = Self { view, frame, cursor, same, filter, parts, digit_roles };
        for &peer in cursor
            .filter(|_| plain && view.highlight_peers && filter == Filter::None)
            .map_or(&[][..], |cell| rules.peers(cell))
        {
            emphasis.change(peer, |part| part.peer = true);
        }
        for &cell in view.selection.iter().filter(|_| plain) {
            emphasis.change(cell, |part| part.selected = true);
        }
        if let Some(frame) = frame {
            emphasis.read(frame);
        }
        emphasis
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut CellEmphasis)) {
        self.parts.get_mut(cell.index()).map(change);
    }

    fn read(&mut self, frame: &Frame) {
        let rules = &self.view.rules;
        for &(target, role) in &frame.marks {
            match target {
                Target::House(house) if house.index() < rules.house_count() && self.house_role(house) == Some(role) => {
                    for &cell in rules.cells_of(house) {
                        // Where two houses cross, a cell without a mark must not look like a place of the pattern.
                        let has_mark = frame.only.is_none() || frame.rests_on.iter().any(|it| it.cell == cell);
                        let is_open = has_mark && self.view.cell(cell).value.is_none();
                        self.change(cell, |part| {
                            part.crossing = part.house.filter(|&other| is_open && other != role).or(part.crossing);
                            part.house = Some(role);
                        });
                    }
                }
                Target::House(_) => {}
                Target::Cell(cell) => self.change(cell, |part| part.role = Some(role)),
                Target::Candidate(Candidate { cell, digit }) => self.change(cell, |part| part.named.insert(digit)),
                Target::Digit(digit) => self.digit_roles[digit.index()] = Some(role),
            }
        }
        for read in &frame.rests_on {
            self.change(read.cell, |part| part.read.insert(read.digit));
        }
        for end in frame.links.iter().flat_map(|link| [link.from, link.to]) {
            self.change(end.cell, |part| part.named.insert(end.digit));
        }
    }

    pub fn part(&self, cell: Cell) -> CellEmphasis {
        self.parts[cell.index()]
    }

    fn role_of(&self, target: Target) -> Option<Role> {
        self.frame?.role_of(target)
    }

    pub fn house_role(&self, house: House) -> Option<Role> {
        self.role_of(house.into())
    }

    fn named_role(&self, candidate: Candidate) -> Option<Role> {
        let named = self.part(candidate.cell).named.contains(candidate.digit);
        named.then(|| self.role_of(candidate.into()).unwrap_or(Role::Base))
    }

    /// A crossed-out cell shows the cross alone, which beside a mark would seem to strike out that mark.
    pub fn is_crossed_out(&self, cell: Cell) -> bool {
        let part = self.part(cell);
        part.role == Some(Role::Off) && part.named.is_empty()
    }

    fn drawn(&self, cell: Cell, marks: Digits) -> Digits {
        let covered = self.view.cell(cell).value.is_some() || self.is_crossed_out(cell);
        if covered { Digits::NONE } else { marks & self.view.rules.digits() }
    }

    fn wanted(&self, cell: Cell, marks: Digits) -> Digits {
        self.frame.map_or(marks, |frame| frame.leaves(cell, marks))
    }

    /// The marks to draw in their fixed places: the player's, and those that the frame names or rests on.
    pub fn marks(&self, cell: Cell) -> Digits {
        self.drawn(cell, self.wanted(cell, self.view.cell(cell).marks) | self.part(cell).named | self.part(cell).read)
    }

    /// The corner marks to draw. One that the frame names moves to its fixed place, where links can reach it.
    pub fn corners(&self, cell: Cell) -> Digits {
        self.drawn(cell, self.wanted(cell, self.view.cell(cell).corners) - self.part(cell).named - self.part(cell).read)
    }

    /// The player's colours on a cell.
    pub fn colours(&self, cell: Cell) -> impl Iterator<Item = u8> + Clone {
        self.view.cell(cell).colours.iter().filter(|_| self.frame.is_none()).map(|colour| colour.index() as u8)
    }

    pub fn passes_filter(&self, cell: Cell) -> bool {
        let marks = self.marks(cell) | self.corners(cell);
        match self.filter {
            Filter::None => false,
            Filter::Digit(digit) => marks.contains(digit),
            Filter::Pairs => marks.len() == 2,
        }
    }

    /// Whether a frame is on show that has nothing to do with the cell.
    pub fn recedes(&self, cell: Cell) -> bool {
        let part = self.part(cell);
        self.frame.is_some() && self.view.recede && part.house.is_none() && part.role.is_none() && part.named.is_empty()
    }

    pub fn digit_role(&self, digit: Digit) -> Option<Role> {
        self.digit_roles[digit.index()]
    }

    pub fn value_role(&self, value: Candidate) -> Option<Role> {
        self.named_role(value).or(self.part(value.cell).role).or(self.digit_role(value.digit))
    }

    /// The player's own claim comes before the frame's.
    pub fn mark_role(&self, mark: Candidate) -> Option<Role> {
        self.view.claims.iter().find(|&&(other, _)| other == mark).map(|&(_, role)| role).or(self.named_role(mark))
    }

    pub fn mark_colour(&self, mark: Candidate) -> Option<u8> {
        let painted = self.view.mark_colours.iter().rfind(|&&(other, _)| other == mark);
        painted.map(|&(_, colour)| colour).filter(|_| self.frame.is_none())
    }

    /// Whether the cursor or a filter lights the cells that hold this digit.
    pub fn picks_out(&self, digit: Digit) -> bool {
        self.same == Some(digit) || self.filter == Filter::Digit(digit)
    }
}
