//! The four colours, by the names that sentences and the legend call them.

use crate::step::phrases::number;
use crate::step::{Phrase, Role, Text, say};

/// Counted from 0. After the fourth they come round again.
#[derive(Clone, Copy)]
pub struct Colour(pub usize);

impl Colour {
    pub fn role(self) -> Role {
        [Role::ColourA, Role::ColourB, Role::ColourC, Role::ColourD][self.0 % 4]
    }

    /// "blue"
    pub fn name(self) -> Text {
        ["blue", "orange", "teal", "pink"][self.0 % 4].role(self.role())
    }

    /// "blue r1c1"
    pub fn of(self, what: impl Phrase) -> Text {
        say!("{} {}", self.name(), what).role(self.role())
    }

    /// "case one", as the heading of what follows in this colour.
    pub fn case(self) -> Text {
        say!("case {}", number(self.0 + 1)).role(self.role())
    }

    /// "a blue", "an orange"
    pub fn one(self) -> Text {
        say!("{} {}", if self.role() == Role::ColourB { "an" } else { "a" }, self.name())
    }

    /// "blues"
    pub fn plural(self) -> Text {
        say!("{}s", self.name()).role(self.role())
    }

    /// "all the blues"
    pub fn all(self) -> Text {
        say!("all the {}", self.plural())
    }
}
