//! Houses: the groups of cells that hold each digit once.

/// A house, by its place in the [`Rules`](super::Rules): rows, then columns, then boxes, then the extra houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The most that a board can have.
    pub const MAX: usize = 1 << u8::BITS;

    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw's stand-in for a box.
    Region,
    Extra(&'static ExtraKind),
}

/// A kind of house that a rule adds.
#[derive(Debug, Eq)]
pub struct ExtraKind {
    /// No two kinds share one.
    pub letter: char,
    pub noun: &'static str,
    pub plural: &'static str,
    /// A name for each house, or none where they go by number.
    pub names: &'static [&'static str],
    /// Whether it crosses boxes as a row does.
    pub is_straight: bool,
}

// By letter alone: the search for fish compares kinds in its inner loop.
impl PartialEq for ExtraKind {
    fn eq(&self, other: &Self) -> bool {
        self.letter == other.letter
    }
}

impl HouseKind {
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// A row, a column, or an extra house that runs as they do.
    pub const fn is_straight(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Extra(ExtraKind { is_straight: true, .. }))
    }

    /// A digit is "in" a row, but "on" a diagonal.
    pub const fn preposition(self) -> &'static str {
        if self.is_straight() && !self.is_line() { "on" } else { "in" }
    }

    /// A name for each house, or none where they go by number.
    pub const fn names(self) -> &'static [&'static str] {
        if let Self::Extra(kind) = self { kind.names } else { &[] }
    }

    /// The first letter of a house's id, as in `b5`.
    pub const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box | Self::Region => 'b',
            Self::Extra(kind) => kind.letter,
        }
    }

    pub const fn noun(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Extra(kind) => kind.noun,
        }
    }

    pub const fn plural(self) -> &'static str {
        match self {
            Self::Row => "rows",
            Self::Column => "columns",
            Self::Box => "boxes",
            Self::Region => "regions",
            Self::Extra(kind) => kind.plural,
        }
    }
}
