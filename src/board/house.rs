//! Houses: the groups of cells that hold each digit once.

/// A house, by its place in the [`Rules`](super::Rules): rows, then columns, then boxes, then the extra houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The most that a board can have: 25 each of rows, columns and boxes, and two diagonals.
    pub const MAX: usize = 77;

    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw's stand-in for a box.
    Region,
    Diagonal,
    Window,
}

impl HouseKind {
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// The first letter of a house's id, as in `b5`.
    pub const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box | Self::Region => 'b',
            Self::Diagonal => 'd',
            Self::Window => 'w',
        }
    }

    pub const fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }

    pub const fn plural(self) -> &'static str {
        match self {
            Self::Row => "rows",
            Self::Column => "columns",
            Self::Box => "boxes",
            Self::Region => "regions",
            Self::Diagonal => "diagonals",
            Self::Window => "windows",
        }
    }
}
