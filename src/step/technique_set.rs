//! Sets of techniques.

use std::ops::{BitAnd, BitOr, Sub};
use std::{array, iter};

use super::difficulty::Level;
use super::technique::{Family, Technique};
use crate::board::Rules;

const BITS: usize = u32::BITS as usize;
const WORDS: usize = Technique::ALL.len().div_ceil(BITS);

/// A bit for each row of the table, however long that is. Iterates from the simplest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Techniques([u32; WORDS]);

/// [`Techniques::filter`] for constants, which cannot call a closure.
macro_rules! those {
    (|$technique:ident| $condition:expr) => {{
        let (mut set, mut rest) = (Techniques::NONE, Technique::ALL);
        while let &[$technique, ref others @ ..] = rest {
            (set, rest) = (if $condition { set.with($technique) } else { set }, others);
        }
        set
    }};
}

/// Every classic technique that has drills.
pub const DRILLED: Techniques = those!(|technique| technique.properties().has_drills && technique.is_classic());

impl Techniques {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = those!(|technique| true);
    pub const CLASSIC: Self = those!(|technique| technique.is_classic());
    pub const SINGLES: Self = those!(|technique| technique.is_single());
    const OF_LEVEL: [Self; Level::ALL.len()] = {
        let (mut sets, mut level) = ([Self::NONE; Level::ALL.len()], 0);
        while level < sets.len() {
            sets[level] = those!(|technique| technique.properties().level as usize == level);
            level += 1;
        }
        sets
    };

    /// Those that have something to work on under the rules.
    pub fn under(rules: &Rules) -> Self {
        if rules.is_classic() || rules.size() > 9 {
            return Self::CLASSIC;
        }
        let (in_use, is_jigsaw) = (rules.shape().rules_in_use(), rules.shape().is_jigsaw());
        let is_served = |it: Technique| {
            in_use.iter().any(|&rule| it.serves(rule)) || is_jigsaw && it.properties().also_on.contains(&"jigsaw")
        };
        Self::CLASSIC | (Self::ALL - Self::CLASSIC).filter(is_served)
    }

    /// Those that are not classic, a family at a time.
    pub fn by_family_of_clues() -> impl Iterator<Item = Technique> {
        [Family::Killer, Family::OtherClues, Family::SettersIdeas].into_iter().flat_map(|it| Self::of_family(it).iter())
    }

    pub const fn only(technique: Technique) -> Self {
        Self::NONE.with(technique)
    }

    pub fn of_level(level: Level) -> Self {
        Self::OF_LEVEL[level as usize]
    }

    pub fn of_family(family: Family) -> Self {
        Self::ALL.filter(|technique| technique.properties().family == family)
    }

    /// Those of every lower level.
    pub fn below(level: Level) -> Self {
        Self::OF_LEVEL[..level as usize].iter().fold(Self::NONE, |all, &more| all | more)
    }

    /// Those of this level and every lower one.
    pub fn up_to(level: Level) -> Self {
        Self::below(level) | Self::of_level(level)
    }

    pub const fn contains(self, technique: Technique) -> bool {
        self.0[technique as usize / BITS] >> (technique as usize % BITS) & 1 != 0
    }

    #[must_use]
    pub const fn with(mut self, technique: Technique) -> Self {
        self.0[technique as usize / BITS] |= 1 << (technique as usize % BITS);
        self
    }

    #[cfg(test)]
    pub fn without(self, technique: Technique) -> Self {
        self - Self::only(technique)
    }

    #[must_use]
    pub fn filter(self, keep: impl Fn(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| keep(technique)).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let (mut left, mut word) = (self.0, 0);
        iter::from_fn(move || {
            while *left.get(word)? == 0 {
                word += 1;
            }
            let index = word * BITS + left[word].trailing_zeros() as usize;
            left[word] &= left[word] - 1;
            Some(Technique::ALL[index])
        })
    }

    fn combine(self, other: Self, words: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|index| words(self.0[index], other.0[index])))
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
        self.combine(other, u32::bitor)
    }
}

impl BitAnd for Techniques {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, u32::bitand)
    }
}

impl Sub for Techniques {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & !theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_technique_has_a_bit_of_its_own_in_whichever_word() {
        assert!(Techniques::ALL.iter().eq(Technique::ALL.iter().copied()));
        for &technique in Technique::ALL {
            let (one, others) = (Techniques::only(technique), Techniques::ALL.without(technique));
            assert!(one.iter().eq([technique]));
            assert_eq!((one & others, one | others), (Techniques::NONE, Techniques::ALL));
        }
    }
}
