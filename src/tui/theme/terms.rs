//! The legend's word for each role. The singles have their own, and are known by the shape of their pictures.

use crate::step::{Frame, Role, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Terms {
    /// Placed digits cross out the cells of a house.
    Scan,
    /// A house and its one empty cell.
    Gap,
    /// A cell, its houses, and the digits that it sees in them.
    Sight,
    General,
}

impl Terms {
    pub(super) fn of(frame: &Frame) -> Self {
        let targets = |wanted| frame.marks.iter().filter(move |&&(_, role)| role == wanted).map(|&(target, _)| target);
        let houses = |role| targets(role).filter(|target| matches!(target, Target::House(_))).count();
        let cells = |role| targets(role).filter(|target| matches!(target, Target::Cell(_))).count();
        match (houses(Role::Base), houses(Role::Cover), cells(Role::Pivot)) {
            (1, _, 1..) if cells(Role::Off) > 0 => Self::Scan,
            (1, 0, 1) if cells(Role::Base) == 0 => Self::Gap,
            (0, 1.., 1..) if cells(Role::Base) == 1 && targets(Role::Base).count() == 1 => Self::Sight,
            _ => Self::General,
        }
    }

    pub(super) fn name(self, target: Target, role: Role) -> &'static str {
        match (role, self) {
            (Role::Focus, _) | (Role::Base, Self::Scan | Self::Gap | Self::Sight) => "look here",
            (Role::Base, Self::General) => "pattern",
            (Role::Cover, Self::Scan | Self::Sight) => "seen",
            (Role::Cover, _) => "house",
            (Role::Fin, _) => "extra",
            (Role::Pivot, Self::Scan) => "same digit",
            (Role::Pivot, Self::Gap) => "empty cell",
            (Role::Pivot, Self::Sight) => "digit seen",
            (Role::Pivot, _) if matches!(target, Target::Cell(_)) => "key cell",
            (Role::Pivot, _) => "key mark",
            (Role::ColourA, _) => "blue",
            (Role::ColourB, _) => "orange",
            (Role::ColourC, _) => "teal",
            (Role::ColourD, _) => "pink",
            (Role::Green, _) => "green",
            (Role::Yellow, _) => "yellow",
            (Role::Violet, _) => "violet",
            (Role::Either, _) => "one is true",
            (Role::On, _) if matches!(target, Target::Cell(_)) => "if so, one of these",
            (Role::On, _) => "if so, true",
            (Role::Off, _) if matches!(target, Target::Cell(_)) => "crossed out",
            (Role::Off, _) => "if so, false",
            (Role::Assumed, _) => "supposed",
            (Role::Conflict, _) => "conflict",
            (Role::Place, _) => "place",
            (Role::Remove, _) => "remove",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::learn::drill::Drill;
    use crate::step::Technique as T;

    #[test]
    fn each_family_is_known_by_its_picture() {
        let families: [(Terms, &[T]); 4] = [
            (Terms::Gap, &[T::FullHouse]),
            (Terms::Sight, &[T::NakedSingle]),
            (Terms::Scan, &[T::HiddenSingle]),
            (Terms::General, &[T::Pointing, T::HiddenPair, T::XWing, T::XyWing, T::WWing, T::Bug, T::LastInCage]),
        ];
        for (terms, techniques) in families {
            for &technique in techniques {
                let drill = Drill::named(technique, 1, 0).unwrap();
                let step = drill.model_answer(&Budget::new(u64::MAX)).unwrap().unwrap();
                assert_eq!(Terms::of(&step.frames[0]), terms, "{technique:?}");
            }
        }
    }
}
