//! The ladder: every technique's id, name, level and base score, simplest first.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Extreme"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }
}

/// How hard a step is, in tenths, on a scale like Sudoku Explainer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub u8);

impl Score {
    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

struct Row {
    id: &'static str,
    name: &'static str,
    level: Level,
    score: Score,
}

macro_rules! ladder {
    ($($variant:ident $id:literal $name:literal $level:ident $score:literal,)*) => {
        /// Ordered from the simplest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        const TABLE: &[Row] = &[$(Row { id: $id, name: $name, level: Level::$level, score: Score($score) },)*];
    };
}

ladder! {
    FullHouse "full-house" "Full House" Easy 10,
    HiddenSingle "hidden-single" "Hidden Single" Easy 15,
    NakedSingle "naked-single" "Naked Single" Easy 23,
    Pointing "pointing" "Pointing" Medium 26,
    Claiming "claiming" "Claiming" Medium 28,
    NakedPair "naked-pair" "Naked Pair" Medium 30,
    HiddenPair "hidden-pair" "Hidden Pair" Medium 34,
    NakedTriple "naked-triple" "Naked Triple" Medium 36,
    HiddenTriple "hidden-triple" "Hidden Triple" Medium 40,
    XWing "x-wing" "X-Wing" Hard 32,
    Swordfish "swordfish" "Swordfish" Hard 38,
    Skyscraper "skyscraper" "Skyscraper" Hard 40,
    TwoStringKite "two-string-kite" "Two-String Kite" Hard 41,
    TurbotFish "turbot-fish" "Turbot Fish" Hard 42,
    EmptyRectangle "empty-rectangle" "Empty Rectangle" Hard 43,
    XyWing "xy-wing" "XY-Wing" Hard 42,
    XyzWing "xyz-wing" "XYZ-Wing" Hard 44,
    WWing "w-wing" "W-Wing" Hard 44,
    ColourTrap "colour-trap" "Colour Trap" Hard 47,
    ColourWrap "colour-wrap" "Colour Wrap" Hard 47,
    RemotePair "remote-pair" "Remote Pair" Hard 45,
    UniqueRectangle1 "unique-rectangle-1" "Unique Rectangle 1" Hard 45,
    UniqueRectangle2 "unique-rectangle-2" "Unique Rectangle 2" Hard 45,
    UniqueRectangle3 "unique-rectangle-3" "Unique Rectangle 3" Hard 46,
    UniqueRectangle4 "unique-rectangle-4" "Unique Rectangle 4" Hard 45,
    UniqueRectangle5 "unique-rectangle-5" "Unique Rectangle 5" Hard 46,
    UniqueRectangle6 "unique-rectangle-6" "Unique Rectangle 6" Hard 46,
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" Hard 47,
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Hard 47,
    NakedQuad "naked-quad" "Naked Quad" Hard 50,
    HiddenQuad "hidden-quad" "Hidden Quad" Hard 54,
    Jellyfish "jellyfish" "Jellyfish" Hard 52,
    Bug "bug" "BUG+1" Hard 56,
    FinnedXWing "finned-x-wing" "Finned X-Wing" Expert 50,
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" Expert 55,
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" Expert 57,
    WxyzWing "wxyz-wing" "WXYZ-Wing" Expert 55,
    SueDeCoq "sue-de-coq" "Sue de Coq" Expert 60,
    MultiColours "multi-colours" "Multi-Colours" Expert 64,
    XChain "x-chain" "X-Chain" Expert 66,
    XyChain "xy-chain" "XY-Chain" Expert 69,
    Medusa "medusa" "3D Medusa" Expert 70,
    Aic "aic" "Alternating Inference Chain" Expert 70,
    GroupedAic "grouped-aic" "Grouped AIC" Expert 74,
    AlsXz "als-xz" "ALS-XZ" Expert 75,
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" Expert 78,
    FrankenFish "franken-fish" "Franken Fish" Expert 78,
    AlsChain "als-chain" "ALS Chain" Extreme 80,
    AlsAic "als-aic" "AIC with ALS" Extreme 80,
    DeathBlossom "death-blossom" "Death Blossom" Extreme 82,
    MutantFish "mutant-fish" "Mutant Fish" Extreme 82,
    Template "template" "Template" Extreme 82,
    ForcingChain "forcing-chain" "Forcing Chain" Extreme 83,
    ForcingNet "forcing-net" "Forcing Net" Extreme 88,
    NestedNet "nested-net" "Nested Net" Extreme 96,
}

impl Technique {
    pub const fn id(self) -> &'static str {
        TABLE[self as usize].id
    }

    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    pub const fn level(self) -> Level {
        TABLE[self as usize].level
    }

    /// The score of its shortest instance.
    pub const fn score(self) -> Score {
        TABLE[self as usize].score
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// Whether it holds only for a puzzle known to have one solution.
    pub fn needs_uniqueness(self) -> bool {
        self == Self::Bug || (Self::UniqueRectangle1..=Self::AvoidableRectangle).contains(&self)
    }
}

/// A set of techniques. Iterates from the simplest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u64);

impl Techniques {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    pub const fn only(technique: Technique) -> Self {
        Self(1 << technique as u32)
    }

    pub fn of_level(level: Level) -> Self {
        Self::ALL.iter().filter(|technique| technique.level() == level).collect()
    }

    /// Those of every lower level.
    pub fn below(level: Level) -> Self {
        Self::ALL.iter().filter(|technique| technique.level() < level).collect()
    }

    /// Those of this level and every lower one.
    pub fn up_to(level: Level) -> Self {
        Self::below(level) | Self::of_level(level)
    }

    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u32))
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let technique = *Technique::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(technique)
        })
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitOr for Techniques {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Techniques {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Techniques {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
