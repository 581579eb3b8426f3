//! The colours of a scene, by name.

use crate::step::Role;

/// As `0xRRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn levels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// With a share of another colour in it.
    #[must_use]
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let level = |at: usize| f32::from(self.levels()[at]) * (1.0 - share) + f32::from(other.levels()[at]) * share;
        Self((0..3).fold(0, |rgb, at| rgb << 8 | level(at).round() as u32))
    }
}

/// A family of colours that mean one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dye {
    Blue,
    Orange,
    Green,
    Pink,
    Yellow,
    Violet,
    Red,
    Teal,
    Grey,
}

impl Dye {
    /// The first six are the player's own, in their order.
    pub const ALL: [Self; 9] = {
        use Dye::*;
        [Blue, Orange, Green, Pink, Yellow, Violet, Red, Teal, Grey]
    };

    /// Roles that meet in one picture lie across the blue-orange axis, which most colour-blind eyes keep.
    pub fn of(role: Role) -> Self {
        match role {
            Role::Focus | Role::Assumed | Role::On | Role::Yellow => Self::Yellow,
            Role::Base | Role::ColourA => Self::Blue,
            Role::Cover | Role::ColourB => Self::Orange,
            Role::Fin | Role::ColourD => Self::Pink,
            Role::Pivot | Role::Violet => Self::Violet,
            Role::ColourC => Self::Teal,
            Role::Either | Role::Place | Role::Green => Self::Green,
            Role::Off => Self::Grey,
            Role::Conflict | Role::Remove => Self::Red,
        }
    }

    pub fn of_player(colour: usize) -> Self {
        Self::ALL[colour % 6]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inks {
    pub paper: Rgb,
    /// Givens, and all else that must stand out from the paper.
    pub strong: Rgb,
    pub entry: Rgb,
    pub mark: Rgb,
    /// The labels of clues.
    pub sum: Rgb,
    pub line: Rgb,
    pub thin_line: Rgb,
    pub cursor: Rgb,
    /// Behind cages and regions. Paper has none.
    pub tints: Option<[Rgb; 4]>,
    /// Of each dye: for words and chips, behind a cell, and behind a house.
    pub dyes: [[Rgb; 3]; 9],
}

impl Inks {
    /// For pictures that leave the program.
    pub const PAPER: Self = {
        const fn dye(ink: u32, cell: u32, house: u32) -> [Rgb; 3] {
            [Rgb(ink), Rgb(cell), Rgb(house)]
        }
        Self {
            paper: Rgb(0xffffff),
            strong: Rgb(0x000000),
            entry: Rgb(0x3d5a96),
            mark: Rgb(0x454c59),
            sum: Rgb(0x000000),
            line: Rgb(0x000000),
            thin_line: Rgb(0x9a9fa8),
            cursor: Rgb(0xa9c8f7),
            tints: None,
            dyes: [
                dye(0x1769c7, 0xbcd9f9, 0xdfecfc),
                dye(0xc75f00, 0xfbd7ab, 0xfdeed7),
                dye(0x18843b, 0xb9eaca, 0xdff5e6),
                dye(0xc2338a, 0xfbcbe9, 0xfce6f3),
                dye(0x9a7400, 0xf9eba3, 0xfbf5d2),
                dye(0x7446c9, 0xd5c6ec, 0xeee6fc),
                dye(0xd22730, 0xfac6c6, 0xfce4e4),
                dye(0x00838a, 0xb3e7e6, 0xdcf4f3),
                dye(0x6a707d, 0xd9dadc, 0xececec),
            ],
        }
    };

    pub fn ink(&self, dye: Dye) -> Rgb {
        self.dyes[dye as usize][0]
    }

    pub fn cell(&self, dye: Dye) -> Rgb {
        self.dyes[dye as usize][1]
    }

    pub fn house(&self, dye: Dye) -> Rgb {
        self.dyes[dye as usize][2]
    }

    /// A colour with a share of the paper's in it.
    pub fn faded(&self, colour: Rgb, share: f32) -> Rgb {
        colour.mixed(self.paper, share)
    }

    pub fn is_dark(&self) -> bool {
        self.paper.levels()[1] < 128
    }
}
