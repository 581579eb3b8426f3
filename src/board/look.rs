//! How rules are drawn. The screen and paper draw these few looks, and know no rule.

use super::motif::motifs;
use super::sketch::Form;
use super::{Cell, Clue, Rules, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Through the middles of its cells, in their order.
    Line { colour: Tint, stroke: Stroke, start: End, end: End },
    /// A dashed outline, with the label in its first cell.
    Cage,
    /// On the side that its two cells share.
    Side(Dot),
    /// A circle round the label, on the corner that its four cells share.
    Corner,
    /// In each of its cells.
    Shape(Figure, Tint),
    /// The label, in the margin at [`Drawing::outside`].
    Outside(Badge),
    /// Behind the whole of each of its cells.
    Shade(Tint),
}

/// Each back end has its own shade of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Grey,
    Green,
    Purple,
    Blue,
    Red,
    Orange,
    Peach,
    Yellow,
    Teal,
    Lavender,
}

impl Tint {
    pub const ALL: [Self; 10] = {
        use Tint::*;
        [Grey, Green, Purple, Blue, Red, Orange, Peach, Yellow, Teal, Lavender]
    };

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The broadest first, which is the order to draw them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// A thin outline round the cells' digits, as wide as [`End::Circle`].
    Pill,
    /// A thermometer's.
    Broad,
    /// Broad with a pale middle, to be told from a solid line where there is no colour.
    Hollow,
    Solid,
    /// An arrow's.
    Thin,
    /// A diagonal's: part of the grid, more than a clue.
    Hair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Plain,
    /// A filled disc.
    Bulb,
    /// A ring round the digit, at whose rim the line stops.
    Circle,
    /// As a circle.
    Diamond,
    /// It stops where a circle's rim would be, since a pill is drawn there.
    Rim,
    Arrowhead,
    /// It runs on through the cell, to the far corner.
    Corner,
}

/// Each has the label in it, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    White,
    Black,
    /// The label alone.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Square,
    Circle,
    /// A shade, with a chevron that points out at each side which no other such cell shares.
    Outward,
    /// The same, pointing in.
    Inward,
}

/// What goes with a label outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Plain,
    /// It points at the first cell.
    Arrow,
    Circle,
    Square,
}

/// One look, on particular cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub look: Look,
    /// Never empty. A line and a side have two or more. Those of a label outside run inward from it.
    pub cells: Vec<Cell>,
    /// Empty where there is none.
    pub label: String,
}

/// A place in the margin. Rows and columns are counted from 0, so one of them is -1 or the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outside {
    pub row: isize,
    pub column: isize,
    /// The step into the grid: -1, 0 or 1.
    pub down: isize,
    pub across: isize,
}

impl Look {
    /// A line with nothing at its ends.
    pub const fn line(colour: Tint, stroke: Stroke) -> Self {
        Self::Line { colour, stroke, start: End::Plain, end: End::Plain }
    }

    /// "Solid green line", for a line that has no shape to tell it by.
    pub fn name(self) -> Option<String> {
        let Self::Line { colour, stroke, start: End::Plain, end: End::Plain } = self else { return None };
        let stroke = if stroke == Stroke::Hollow { "Hollow" } else { "Solid" };
        Some(format!("{stroke} {} line", colour.name()))
    }

    /// A line's start and end.
    pub fn ends(self) -> Option<(End, End)> {
        if let Self::Line { start, end, .. } = self { Some((start, end)) } else { None }
    }

    /// What is drawn first lies lowest.
    fn depth(self) -> (u8, Option<Stroke>) {
        match self {
            Self::Shade(_) => (0, None),
            Self::Shape(..) => (1, None),
            Self::Line { stroke, .. } => (2, Some(stroke)),
            Self::Cage => (3, None),
            Self::Side(_) | Self::Corner | Self::Outside(_) => (4, None),
        }
    }
}

impl Drawing {
    pub fn new(look: Look, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { look, cells: cells.into_iter().collect(), label: String::new() }
    }

    /// Whether these are its cells, in any order.
    pub fn is_on(&self, cells: &[Cell]) -> bool {
        self.cells.len() == cells.len() && cells.iter().all(|cell| self.cells.contains(cell))
    }

    /// Where the label stands, if it is outside the grid.
    pub fn outside(&self, size: usize) -> Option<Outside> {
        Outside::before(&self.cells, size).filter(|_| matches!(self.look, Look::Outside(_)))
    }
}

impl Outside {
    /// The place from which these cells run inward. One cell alone is a corner's diagonal, seen from above or below.
    pub fn before(cells: &[Cell], size: usize) -> Option<Self> {
        let place = |cell: &Cell| ((cell.index() / size) as isize, (cell.index() % size) as isize);
        let (row, column) = place(cells.first()?);
        let (down, across) = match cells.get(1).map(place) {
            Some(next) => (next.0 - row, next.1 - column),
            None => (if row == 0 { 1 } else { -1 }, if column == 0 { -1 } else { 1 }),
        };
        let outside = Self { row: row - down, column: column - across, down, across };
        (down.abs().max(across.abs()) == 1 && outside.cell(size, 0).is_none()).then_some(outside)
    }

    /// The step down and across that leads straight into the grid from a place in the margin.
    pub fn inward(row: isize, column: isize, size: usize) -> (isize, isize) {
        let step = |at: isize| isize::from(at < 0) - isize::from(at >= size as isize);
        (step(row), step(column))
    }

    /// The cells that it looks along, the nearest first.
    pub fn cells(self, size: usize) -> Vec<Cell> {
        (1..=size as isize).map_while(|steps| self.cell(size, steps)).collect()
    }

    fn cell(self, size: usize, steps: isize) -> Option<Cell> {
        let within = |at: isize| usize::try_from(at).ok().filter(|&at| at < size);
        Some(Cell::new(within(self.row + steps * self.down)? * size + within(self.column + steps * self.across)?))
    }
}

impl Shape {
    /// Its rule's, in the setter's colour if it was made from a drawn line.
    pub fn look_of(&self, clue: &Clue) -> Option<Look> {
        let mut look = clue.rule.look?;
        if let (Look::Line { colour, .. }, Some(paint)) = (&mut look, self.paint_of(clue)) {
            *colour = paint.tint();
        }
        Some(look)
    }
}

/// All that is to be seen of some rules. It is worked out once.
pub(super) struct Pictured {
    exact: Vec<Drawing>,
    rough: Vec<Drawing>,
    loose: Vec<Form>,
}

impl Rules {
    /// All that the variants and clues draw, with the clues and cages that are only drawn. The lowest comes first.
    pub fn drawings(&self) -> &[Drawing] {
        &self.pictured().exact
    }

    /// For a board of characters: those, and the nearest looks to the setter's sketches.
    pub fn rough_drawings(&self) -> &[Drawing] {
        &self.pictured().rough
    }

    /// The sketches that no look comes near.
    pub fn loose_sketches(&self) -> &[Form] {
        &self.pictured().loose
    }

    fn pictured(&self) -> &Pictured {
        self.drawings.get_or_init(|| {
            let (exact, sketches) = (self.drawings_of(|_| true, |_| true), &self.shape().sketches);
            let mut is_loose = Vec::from_iter(sketches.iter().map(|sketch| sketch.meaning.is_none()));
            let mut rough = exact.clone();
            for motif in motifs(sketches, self.size()).iter().filter(|it| sketches[it.parts[0]].meaning.is_none()) {
                motif.parts.iter().for_each(|&part| is_loose[part] &= !motif.has_a_look());
                rough.extend(motif.roughly());
            }
            rough.sort_by_key(|drawing| drawing.look.depth());
            let loose = sketches.iter().zip(is_loose).filter(|it| it.1).map(|it| it.0.form.clone()).collect();
            Pictured { exact, rough, loose }
        })
    }

    /// The [`drawings`](Self::drawings), with only some of the clues and of the variants' houses.
    pub(crate) fn drawings_of(
        &self,
        is_wanted: impl Fn(&Clue) -> bool,
        shows: impl Fn(&[Cell]) -> bool,
    ) -> Vec<Drawing> {
        let (shape, mut drawings) = (self.shape(), Vec::<Drawing>::new());
        for (rule, facts) in self.variants() {
            let houses = rule.look.into_iter().flat_map(|look| facts.houses.iter().map(move |it| (look, &it.1)));
            drawings
                .extend(houses.filter(|it| shows(it.1)).map(|(look, cells)| Drawing::new(look, cells.iter().copied())));
        }
        for clue in shape.pictured().filter(|clue| is_wanted(clue)) {
            let mut own = clue.drawings(self.size());
            own.iter_mut().zip(shape.look_of(clue)).for_each(|(first, look)| first.look = look);
            for new in own {
                // Chevrons go by which cells have the same shape.
                match drawings.iter_mut().find(|old| old.look == new.look && matches!(new.look, Look::Shape(..))) {
                    Some(old) => old.cells.extend(new.cells),
                    None => drawings.push(new),
                }
            }
        }
        for form in shape.unnamed() {
            let Form::Cage { cells, label, .. } = form else { continue };
            // It may only give words to a cage that has no sum.
            drawings.retain(|old| old.look != Look::Cage || !old.label.is_empty() || !old.is_on(cells));
            drawings.push(Drawing { look: Look::Cage, cells: cells.clone(), label: label.clone() });
        }
        drawings.sort_by_key(|drawing| drawing.look.depth());
        drawings
    }

    /// Whether a label stands outside the grid.
    pub fn has_margin(&self) -> bool {
        self.drawings().iter().any(|drawing| matches!(drawing.look, Look::Outside(_)))
    }
}
